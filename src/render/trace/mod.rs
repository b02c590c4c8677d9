//! The raycaster proper: one ray over the map for each column, front to back.
//!
//! A column starts wholly open. Each sector that its ray crosses takes rows from the bottom for
//! its floor and from the top for its ceiling, and each change of height takes more, until a wall
//! takes what is left. So no pixel of the level is drawn twice.
//!
//! Neighbouring rays mostly cross the same lines, so they travel together as a beam, one in each
//! lane of a vector. Only its outer rays walk the grid; where they part, the beam splits. It stays
//! whole along a straight edge whose cells are alike, so a long wall is one face.
//!
//! At a deck the beam forks: the rows above the slab and those below it go on separately.
//!
//! ```text
//!            ______________________ ceiling
//!       _ - '      upper beam
//!   eye < - - - - #==========  deck     # its edge, drawn as a riser
//!       ` - _      lower beam
//!   _________`_____________________ floor
//! ```
//!
//! A fence takes no rows. It is noted, and blended in later among the sprites.

mod beam;
mod entrance;
mod exit;
#[cfg(test)]
mod tests;
mod tracer;

pub use beam::MIN_DEPTH;
pub use tracer::trace;
