//! The surfaces that a ray can meet, and which texture each one wears.

use super::geometry::{Geometry, Style};
use super::sector::{Fence, HeightPlane, Sector, SectorKind};
use super::vector::{Vec3, turned};
use crate::art::Texture;
use crate::math::Side;

/// Where a ramp meets a floor, rounding leaves a step lower than this, which is not drawn.
const MIN_RISE: f32 = 0.002;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Surface {
    #[default]
    Sky,
    /// What lies beyond sight.
    Fog,
    Floor {
        sector: u32,
    },
    Ceiling {
        sector: u32,
    },
    Wall(Face),
}

/// An upright surface, seen from `cell` when looking towards `side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub cell: u32,
    pub side: Side,
    /// A straight one goes on to the right, and is alike, for so many cells in all.
    pub length: u8,
    pub part: Part,
    pub profile: Profile,
    /// The sector that it is seen from, and the one that it belongs to.
    pub front: u32,
    pub back: u32,
}

/// A face as seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    Straight,
    /// Across the cell, cutting off the corner at the clockwise end of the face's side.
    Diagonal,
    /// Round the cell's middle. The face's side means nothing.
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Wall,
    /// The lowest cell of a wall that is a switch.
    Switch,
    /// Up to a higher floor.
    Riser,
    /// Down to a lower ceiling.
    Lintel,
    /// A door that fills its cell.
    Block,
    /// A sliding door in the cell itself, and its narrow edge.
    Leaf,
    LeafEdge,
    /// The fence of the sector in front, or of the one behind.
    OwnFence,
    Fence,
}

/// How a texture hangs on a face.
pub struct TextureMapping<'a> {
    pub texture: &'a Texture,
    /// A height at which the texture's top row lies.
    pub top: f32,
    /// The height of one repeat, in cells.
    pub height: f32,
    /// How far it has slid west or north.
    pub slide: f32,
}

impl Surface {
    /// A hash that is quick to make and to compare.
    #[inline(always)]
    pub fn key(self) -> u32 {
        match self {
            Self::Sky | Self::Fog => 0,
            Self::Floor { sector } => sector << 2 | 1,
            Self::Ceiling { sector } => sector << 2 | 2,
            Self::Wall(face) => (face.back << 2 | face.side as u32) << 2 | 3,
        }
    }

    /// One surface for both, if `right` is the same or goes on from where this ends.
    #[inline(always)]
    pub fn joined(self, right: Self, geometry: &Geometry) -> Option<Self> {
        let (Self::Wall(left), Self::Wall(right)) = (self, right) else {
            return Some(self).filter(|&left| left == right);
        };
        let last = Face { cell: left.last_cell(geometry), length: right.length, ..left };
        let length = left.length.checked_add(right.length).filter(|_| last == right)? - 1;
        Some(Self::Wall(Face { length, ..left }))
    }
}

impl Face {
    /// A straight wall.
    #[inline(always)]
    pub fn new(cell: u32, side: Side, [front, back]: [u32; 2]) -> Self {
        Self { cell, side, length: 1, part: Part::Wall, profile: Profile::Straight, front, back }
    }

    #[inline(always)]
    pub fn last_cell(self, geometry: &Geometry) -> u32 {
        let step = geometry.neighbour(0, turned(self.side, 1)) as u32;
        self.cell.wrapping_add(step.wrapping_mul(u32::from(self.length) - 1))
    }

    /// A face for each of its cells, from the left.
    #[inline(always)]
    pub fn pieces(self, geometry: &Geometry) -> impl Iterator<Item = Self> {
        (1..self.length + 1).map(move |length| Self {
            cell: Self { length, ..self }.last_cell(geometry),
            length: 1,
            ..self
        })
    }

    /// The sector that a fence stands in, and the fence.
    pub fn fence(self, geometry: &Geometry) -> Option<(&Sector, &Fence)> {
        let (sector, side) = match self.part {
            Part::OwnFence => (&geometry[self.front], self.side),
            Part::Fence => (&geometry[self.back], turned(self.side, 2)),
            _ => return None,
        };
        Some((sector, sector.fence(side)?))
    }

    pub fn sectors(self, geometry: &Geometry) -> (&Sector, &Sector) {
        (&geometry[self.front], &geometry[self.back])
    }

    /// Whether `upper` lies above `lower` anywhere along it.
    #[inline(always)]
    pub fn rises(self, geometry: &Geometry, lower: HeightPlane, upper: HeightPlane) -> bool {
        if lower.is_level() && upper.is_level() {
            return upper.height > lower.height;
        }
        self.ends(geometry).into_iter().any(|end| upper.at(end) - lower.at(end) > MIN_RISE)
    }

    /// Left and right, at height 0.
    #[inline(always)]
    pub fn ends(self, geometry: &Geometry) -> [Vec3; 2] {
        let middle = geometry.corner(self.cell as usize) + Vec3::MIDDLE;
        let right =
            if self.profile == Profile::Diagonal { turned(self.side, 1) } else { self.side };
        [turned(self.side, 3), right].map(|side| middle + Vec3::towards_corner(side) * 0.5)
    }

    /// The height of the floor in front of the middle of a straight face.
    pub fn foot(self, geometry: &Geometry) -> f32 {
        let middle = geometry.corner(self.cell as usize) + Vec3::MIDDLE;
        geometry[self.front].floor().at(middle + Vec3::towards(self.side) * 0.5)
    }

    #[inline(always)]
    pub fn mapping(self, geometry: &Geometry) -> TextureMapping<'_> {
        let (front, back) = (&geometry[self.front], &geometry[self.back]);
        let (room, beyond) = (geometry.style(front), geometry.style(back));
        let own = back.texture.as_deref().unwrap_or(&room.wall);
        let hung = |texture, top| TextureMapping { texture, top, height: 1.0, slide: 0.0 };
        let is_secret = back.is_secret;
        let door_height = beyond.heights.1 - back.shape.floor;
        match self.part {
            Part::Switch => {
                let SectorKind::Switch { on, is_target } = back.form else {
                    return hung(own, wall_base(room));
                };
                hung(
                    &geometry.switches[usize::from(is_target)][usize::from(on)],
                    self.foot(geometry),
                )
            }
            Part::Wall if front.leaf().is_some() => hung(&geometry.jamb, room.heights.0),
            Part::Wall | Part::OwnFence | Part::Fence => hung(own, wall_base(room)),
            Part::Riser | Part::Lintel if is_secret => hung(&room.wall, wall_base(room)),
            Part::Riser if !back.floor().is_level() => hung(&beyond.side, beyond.heights.0),
            Part::Riser => hung(&beyond.side, back.shape.floor),
            Part::Lintel => match &beyond.upper {
                Some(upper)
                    if back.moves && back.form == SectorKind::Room && back.ceiling().is_level() =>
                {
                    hung(upper, back.shape.ceiling)
                }
                Some(upper) => hung(upper, beyond.heights.1),
                None => hung(&room.wall, wall_base(room)),
            },
            Part::Block if is_secret => hung(own, wall_base(room) + risen(back)),
            Part::Block => TextureMapping { height: door_height, ..hung(own, back.shape.ceiling) },
            Part::Leaf => TextureMapping {
                texture: own,
                top: back.shape.ceiling,
                height: door_height,
                slide: back.shape.openness,
            },
            Part::LeafEdge => hung(&geometry.jamb, room.heights.0),
        }
    }
}

fn risen(door: &Sector) -> f32 {
    door.shape.ceiling - door.shape.floor
}

/// A room that is a whole number of cells high shows whole panels. Elsewhere, as beside stairs,
/// the rows of the texture run on level from zone to zone.
fn wall_base(room: &Style) -> f32 {
    let (floor, ceiling) = room.heights;
    let height = ceiling - floor;
    if height == (height as i32) as f32 { floor } else { 0.0 }
}
