//! The one owner of a cell's shape. Movement, sight, shots, paths, sound, light, the checker, the
//! bot and the automap all ask here.
//!
//! A cell holds up to four open [`Space`]s: a diagonal cuts it into two halves, and a deck cuts
//! each into two storeys. A space is a square or a triangle between a floor and a ceiling, which
//! are planes. Two spaces meet at an [`Opening`].
//!
//! ```text
//!   from above                     from the side
//!   +---------+                    ------------------  ceiling
//!   | Corner /|                       Storey::Deck
//!   |     /   |                    ==================  the slab
//!   |  /  Main|                       Storey::Floor
//!   +---------+                    ____....----''''   floor, here a ramp
//! ```
//!
//! | Question | File |
//! |---|---|
//! | Which spaces does a cell hold, and how high are they at a point? | `space` |
//! | Where do two meet, and who gets through? | `opening` |
//! | What does a line hit? | `ray` |
//! | What does a body bump into? | `obstacle` |
//! | Where does a door stand? | `door` |

mod door;
mod obstacle;
mod opening;
mod ray;
mod space;
#[cfg(test)]
mod tests;

pub use door::LEAF_HALF_THICKNESS;
pub use obstacle::nearest_on;
pub use opening::Opening;
pub use ray::{Facing, Leg, Probe};
pub use space::{Half, Part, Plane, Space, SpaceId};

use super::{Level, Signal};
use crate::math::Fixed;

/// Where the moving parts of a level stand.
pub trait Machines: Copy {
    /// `None` where the level puts it.
    fn floor_height(self, zone: u32) -> Option<Fixed>;
    /// How far it is above where the level puts it.
    fn ceiling_offset(self, zone: u32) -> Fixed;
    /// From 0, shut, to 1.
    fn door_openness(self, door: u32) -> Fixed;
    fn has_fired(self, signal: Signal) -> bool;
}

/// Before anything has moved.
#[derive(Clone, Copy)]
pub struct AtStart;

impl Machines for AtStart {
    fn floor_height(self, _: u32) -> Option<Fixed> {
        None
    }

    fn ceiling_offset(self, _: u32) -> Fixed {
        Fixed::ZERO
    }

    fn door_openness(self, _: u32) -> Fixed {
        Fixed::ZERO
    }

    fn has_fired(self, _: Signal) -> bool {
        false
    }
}

/// A level's shapes at one moment.
#[derive(Clone, Copy)]
pub struct Shapes<'a, M> {
    pub level: &'a Level,
    pub machines: M,
}

impl Level {
    pub fn shapes(&self) -> Shapes<'_, AtStart> {
        Shapes { level: self, machines: AtStart }
    }
}
