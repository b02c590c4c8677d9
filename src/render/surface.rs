//! The surfaces that a ray can meet, and which texture each one wears.

use super::geometry::{Geometry, Sector, SectorKind, Style};
use super::vector::step;
use crate::art::Texture;
use crate::level::DoorShape;
use crate::math::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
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
    pub part: Part,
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

impl Face {
    /// The index of the cell that holds the surface.
    pub fn owner(self, geometry: &Geometry) -> usize {
        let (x, y) = match self.part {
            Part::Leaf | Part::LeafEdge => (0, 0),
            _ => step(self.side),
        };
        (self.cell as i32 + y * geometry.width as i32 + x) as usize
    }

    /// The sector that it is seen from, and the one that holds it.
    pub fn sectors(self, geometry: &Geometry) -> (&Sector, &Sector) {
        (geometry.sector(self.cell as usize), geometry.sector(self.owner(geometry)))
    }

    pub fn mapping(self, geometry: &Geometry) -> TextureMapping<'_> {
        let (front, back) =
            (geometry.sector(self.cell as usize), geometry.sector(self.owner(geometry)));
        let (room, beyond) = (geometry.style(front), geometry.style(back));
        let own = back.texture.as_deref().unwrap_or(&room.wall);
        let hung = |texture, top| TextureMapping { texture, top, height: 1.0, slide: 0.0 };
        let is_secret = back.form == SectorKind::Door(DoorShape::Block) && back.texture.is_none();
        let door_height = beyond.heights.1 - back.shape.floor;
        match self.part {
            Part::Switch => {
                let on = back.form == SectorKind::Switch { on: true };
                hung(&geometry.switch[usize::from(on)], front.shape.floor)
            }
            Part::Wall if front.leaf().is_some() => hung(&geometry.jamb, room.heights.0),
            Part::Wall => hung(own, wall_base(room)),
            Part::Riser | Part::Lintel if is_secret => hung(own, wall_base(room)),
            Part::Riser => hung(&beyond.side, back.shape.floor),
            Part::Lintel => match &beyond.upper {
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
