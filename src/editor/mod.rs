//! The level editor, without its window.
//!
//! ```text
//!  file  <-->  Document  -- parse -->  Level  -- another thread -->  Proof
//!                 ^
//!                 +-- edits: plain functions, tried on a copy
//! ```
//!
//! A [`Document`] is the maker's text, and the `Level` is always read from that. So what is shown is
//! what is saved. Edits speak of what a cell or a zone is to be, and never of its character:
//! `legend` and `zones` find one that means it, or define one.

mod area;
mod building;
mod clip;
mod document;
mod encoding;
mod file;
mod flyer;
mod header;
mod history;
mod inspecting;
mod legend;
mod links;
mod objects;
mod painting;
mod palette;
mod picking;
mod placing;
mod proof;
mod subject;
#[cfg(test)]
mod tests;
mod trial;
mod wiring;
mod words;
mod zones;

pub use area::{Area, cell_of};
pub use building::{bridge, corridor, corridor_cells, hall, ramp, room, stairs};
pub use clip::{Clip, Turn, erase, shift, turn};
pub use document::Document;
pub use file::{LevelFile, newest_draft};
pub use flyer::Flyer;
pub use history::{Edit, Editor, Refusal};
pub use inspecting::{Heading, set_property};
pub use painting::{paint, raise, texture_at};
pub use palette::{BARE_LIGHT, Category, Entry, Icon, Piece, choices, palette};
pub use picking::{Face, Marker, Pick};
pub use placing::place;
pub use proof::Prover;
pub use subject::Subject;
pub use trial::{Trial, Waypoint};
pub use wiring::wire;
pub use words::spelt;
