//! A sector: a set of spaces that look and move alike. A ray crosses one without stopping.
//!
//! Most cells hold one space. A diagonal cuts a cell into halves, and a deck stacks two spaces:
//!
//! ```text
//!   from above   +------+      from the side   ----------  ceiling
//!                | 0  / |                          1
//!                |  /   |                      ==========  deck
//!                |/   1 |                          0
//!                +------+                      ----------  floor
//! ```
//!
//! The sectors of a cell have consecutive indices, and the numbers in the drawing are their slots.

use std::sync::Arc;

use super::colour::Rgb;
use super::vector::Vec3;
use crate::art::Texture;
use crate::level::{DoorShape, Signal};
use crate::math::Side;

/// In one cell: two halves, each with a deck.
pub const MAX_SLOTS: usize = 4;

#[derive(Clone)]
pub struct Sector {
    pub form: SectorKind,
    /// Where floor and ceiling slope, these are the heights of their planes at the map's origin.
    pub shape: Shape,
    /// The shape that light was last baked for.
    pub lit: Shape,
    /// What floor and ceiling gain with a cell east and a cell south.
    pub floor_slope: Vec3,
    pub ceiling_slope: Vec3,
    pub cut: Cut,
    pub storey: Storey,
    /// For each side of its cells.
    pub fences: [Option<Fence>; 4],
    pub has_fences: bool,
    /// For each side: whether a ray must stop there even if the next cell is of this sector too.
    pub stops: [bool; 4],
    /// For each side: whether a row of its cells, in all their storeys, is alike all along that side.
    pub is_uniform: [bool; 4],
    pub slot: u8,
    pub slot_count: u8,
    pub open_to_sky: bool,
    pub moves: bool,
    /// A door that passes for a wall.
    pub is_secret: bool,
    /// A pad on the floor, or the face of a wall, a door or a column, where that is not left to
    /// the zone.
    pub texture: Option<Arc<Texture>>,
    /// Of the slab that it lies on or under.
    pub deck: Option<Arc<Texture>>,
    pub driver: Driver,
    pub zone: u32,
    /// The sector whose floor is painted for this one's, and likewise for the ceiling.
    pub shared_floor: u32,
    pub shared_ceiling: u32,
    /// Whether it is painted for any sector that is not the first of its cell. If not, a patch finds
    /// its light without searching each cell for the slot.
    pub stands_for_later_slots: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectorKind {
    Room,
    Wall,
    Switch { on: bool, is_target: bool },
    Door(DoorShape),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub floor: f32,
    pub ceiling: f32,
    /// Of a door, from 0 to 1. It is 0 for a wall and 1 for a room.
    pub openness: f32,
}

/// What it follows in the world's state, besides the floor of its zone.
#[derive(Clone, Copy, PartialEq)]
pub enum Driver {
    None,
    Switch(Signal),
    Door(u32),
}

/// How much of the cell's square it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    Whole,
    /// The triangle along `side` and the next side clockwise. `other` is the lowest sector of the
    /// triangle opposite.
    Half {
        side: Side,
        other: u32,
    },
    /// All but a circle round the middle.
    Column {
        radius: f32,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Storey {
    #[default]
    Only,
    /// The next sector lies on the slab that is its ceiling.
    UnderDeck,
    OnDeck,
}

#[derive(Clone)]
pub struct Fence {
    /// Masked.
    pub texture: Arc<Texture>,
    /// Above the floor. Without one it reaches the ceiling.
    pub height: Option<f32>,
    /// Multiplies what shows through it.
    pub filter: Rgb,
    pub removed_by: Option<Signal>,
    pub stands: bool,
}

/// A floor or a ceiling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeightPlane {
    /// At the map's origin.
    pub height: f32,
    pub slope: Vec3,
}

impl HeightPlane {
    #[inline(always)]
    pub fn at(self, place: Vec3) -> f32 {
        self.height + self.slope.x * place.x + self.slope.y * place.y
    }

    #[inline(always)]
    pub fn is_level(self) -> bool {
        self.slope.x == 0.0 && self.slope.y == 0.0
    }

    pub fn raised(self, by: f32) -> Self {
        Self { height: self.height + by, ..self }
    }

    /// Of length 1, upwards.
    pub fn normal(self) -> Vec3 {
        let normal = Vec3::UP - self.slope;
        normal * normal.length().recip()
    }
}

impl From<f32> for HeightPlane {
    #[inline(always)]
    fn from(height: f32) -> Self {
        Self { height, slope: Vec3::default() }
    }
}

impl Sector {
    /// A plain, level one in the first zone.
    pub fn new(form: SectorKind, shape: Shape) -> Self {
        Self {
            form,
            shape,
            lit: shape,
            floor_slope: Vec3::default(),
            ceiling_slope: Vec3::default(),
            cut: Cut::Whole,
            storey: Storey::Only,
            fences: Default::default(),
            has_fences: false,
            stops: [false; 4],
            is_uniform: [false; 4],
            slot: 0,
            slot_count: 1,
            open_to_sky: false,
            moves: false,
            is_secret: false,
            texture: None,
            deck: None,
            driver: Driver::None,
            zone: 0,
            shared_floor: 0,
            shared_ceiling: 0,
            stands_for_later_slots: false,
        }
    }

    #[inline(always)]
    pub fn is_solid(&self) -> bool {
        matches!(self.form, SectorKind::Wall | SectorKind::Switch { .. })
    }

    #[inline(always)]
    pub fn floor(&self) -> HeightPlane {
        HeightPlane { height: self.shape.floor, slope: self.floor_slope }
    }

    #[inline(always)]
    pub fn ceiling(&self) -> HeightPlane {
        HeightPlane { height: self.shape.ceiling, slope: self.ceiling_slope }
    }

    #[inline(always)]
    pub fn is_level(&self) -> bool {
        self.floor().is_level() && self.ceiling().is_level()
    }

    #[inline(always)]
    pub fn shape_at(&self, place: Vec3) -> Shape {
        self.moved_to(self.shape, place)
    }

    #[inline(always)]
    pub fn lit_at(&self, place: Vec3) -> Shape {
        self.moved_to(self.lit, place)
    }

    #[inline(always)]
    fn moved_to(&self, shape: Shape, place: Vec3) -> Shape {
        Shape {
            floor: HeightPlane { height: shape.floor, slope: self.floor_slope }.at(place),
            ceiling: HeightPlane { height: shape.ceiling, slope: self.ceiling_slope }.at(place),
            ..shape
        }
    }

    /// The direction along which its sliding door stands, if it has one.
    #[inline(always)]
    pub fn leaf(&self) -> Option<Vec3> {
        match self.form {
            SectorKind::Door(DoorShape::AlongX) => Some(Vec3::new(1.0, 0.0, 0.0)),
            SectorKind::Door(DoorShape::AlongY) => Some(Vec3::new(0.0, 1.0, 0.0)),
            _ => None,
        }
    }

    /// The picture on its floor, if it is an exit or a teleporter.
    pub fn pad(&self) -> Option<&Texture> {
        let is_column = matches!(self.cut, Cut::Column { .. });
        self.texture.as_deref().filter(|_| self.form == SectorKind::Room && !is_column)
    }

    /// The deck's picture, if the deck is its floor.
    pub fn deck_below(&self) -> Option<&Texture> {
        self.deck.as_deref().filter(|_| self.storey == Storey::OnDeck)
    }

    /// The picture that takes the place of its zone's floor: a pad's or a deck's.
    pub fn own_floor(&self) -> Option<&Texture> {
        self.pad().or(self.deck_below())
    }

    /// The deck's picture, if the deck is its ceiling.
    pub fn deck_above(&self) -> Option<&Texture> {
        self.deck.as_deref().filter(|_| self.storey == Storey::UnderDeck)
    }

    #[inline(always)]
    pub fn fence(&self, side: Side) -> Option<&Fence> {
        self.fences[side as usize].as_ref().filter(|fence| fence.stands)
    }

    /// Whether light finds no room in it at all.
    pub fn is_filled(&self) -> bool {
        let is_shut = self.lit.ceiling <= self.lit.floor && !self.open_to_sky;
        self.is_solid() || (is_shut && self.is_level() && self.storey == Storey::Only)
    }

    /// A point well inside it, from the corner of any of its cells.
    pub fn middle(&self) -> Vec3 {
        match self.cut {
            Cut::Half { side, .. } => Vec3::MIDDLE + Vec3::towards_corner(side) * (1.0 / 6.0),
            _ => Vec3::MIDDLE,
        }
    }
}

impl Cut {
    /// Whether it lies along that side of its cell.
    #[inline(always)]
    pub fn touches(self, edge: Side) -> bool {
        match self {
            Self::Half { side, .. } => (edge as usize).wrapping_sub(side as usize) % 4 < 2,
            _ => true,
        }
    }
}
