//! Which trims run along a face, and at what height.
//!
//! ```text
//!   ======== cornice     under the ceiling, or on top of a wall under the sky
//!
//!              ____________
//!             | ==== edge      along the lip of a riser
//!   ========  |
//!   skirting__|
//! ```

use super::decals::{DecalBank, DecalId};
use super::materials::{Materials, Trim};
use crate::art::Texture;
use crate::level::DoorShape;
use crate::render::geometry::Geometry;
use crate::render::sector::SectorKind;
use crate::render::surface::{Face, Part};

/// In cells. A lower riser gets no skirting, and a lower lintel no cornice.
const MIN_SKIRTED_HEIGHT: f32 = 0.7;
const MIN_CORNICED_HEIGHT: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct WallTrim {
    pub picture: DecalId,
    /// The height of its top edge at the face's left end and at its right.
    pub tops: [f32; 2],
}

/// The lower trim and the upper one of a face that wears `texture`.
pub fn trims(
    face: Face,
    texture: &Texture,
    geometry: &Geometry,
    materials: &Materials,
    bank: &DecalBank,
) -> [Option<WallTrim>; 2] {
    let (front, back) = face.sectors(geometry);
    let (room, is_bare) = (materials.of(front), materials.is_bare(texture));
    let fitting =
        |trim: Option<Trim>| trim.filter(|it| it.is_chosen || !is_bare).map(|it| it.picture);
    let hanging =
        |picture: Option<DecalId>, top| Some(WallTrim { picture: picture?, tops: [top; 2] });
    let standing =
        |picture: Option<DecalId>, foot: f32| hanging(picture, foot + bank.size(picture?)[1]);
    // The wall beside a lift keeps still.
    let (floor, ceiling) = geometry.style(front).heights;
    let skirting = |rise| standing(fitting(room.skirting).filter(|_| !front.moves), floor + rise);
    let cornice = |rise| hanging(fitting(room.cornice), ceiling + rise);
    // A secret door must look like the wall beside it.
    let is_secret = back.form == SectorKind::Door(DoorShape::Block) && back.texture.is_none();
    match face.part {
        Part::Wall if front.leaf().is_none() => [skirting(0.0), cornice(0.0)],
        Part::Riser | Part::Lintel if is_secret => [skirting(0.0), cornice(0.0)],
        Part::Block if is_secret => {
            let risen = back.shape.ceiling - back.shape.floor;
            [skirting(risen), cornice(risen)]
        }
        Part::Riser => match materials.fall(back, front) {
            Some(fall) => [standing(fall.foam, front.shape.floor), None],
            None => {
                let is_tall = back.shape.floor - floor >= MIN_SKIRTED_HEIGHT && !back.moves;
                let edge = hanging(fitting(materials.of(back).edge), back.shape.floor);
                [skirting(0.0).filter(|_| is_tall), edge]
            }
        },
        Part::Lintel if ceiling - geometry.style(back).heights.1 >= MIN_CORNICED_HEIGHT => {
            [None, cornice(0.0)]
        }
        _ => [None; 2],
    }
}
