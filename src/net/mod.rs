//! Games over the network. `docs/network.md` tells why it is built so.
//!
//! ```text
//!  client                                     host
//!  own commands, the last few again   ---->   one command for each player, for each tick
//!  confirmed world  <-- every command -----   the true world
//!     | copied, and played on with guesses       | a digest twice a second
//!  predicted world, which is shown               | a snapshot to whoever joins or differs
//! ```
//!
//! [`Host`] and [`Client`] are told the time and given a wire, so tests run them on a simulated
//! network, faster than life.

mod client;
mod code;
mod discovery;
mod guest;
mod host;
mod identity;
mod ledger;
mod messages;
mod pacing;
mod prediction;
mod rehearsal;
mod simulated;
mod stand_in;
#[cfg(test)]
mod tests;
mod transport;
mod wire;

pub use client::{Client, ClientState};
pub use code::{JoinCode, parse_address};
pub use discovery::{Announcement, Browser, NearbyGame};
pub use guest::GuestId;
pub use host::{Admission, Host};
pub use messages::{ChatLine, Farewell, MAX_CHAT_LENGTH, MAX_SEATS, Member, MemberKind};
pub use rehearsal::Rehearsal;
pub use stand_in::StandIn;
pub use wire::{DEFAULT_BIND, listen, reach};
