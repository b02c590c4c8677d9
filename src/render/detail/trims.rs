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
use crate::render::sector::{HeightPlane, SectorKind, Storey};
use crate::render::surface::{Face, Part, Profile};
use crate::render::vector::Vec3;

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
#[inline(always)]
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
    let ends = match face.profile {
        Profile::Round => [geometry.corner(face.cell as usize) + Vec3::MIDDLE; 2],
        _ => face.ends(geometry),
    };
    let hanging = |picture: Option<DecalId>, top: HeightPlane| {
        Some(WallTrim { picture: picture?, tops: ends.map(|end| top.at(end)) })
    };
    let standing =
        |picture, foot: HeightPlane| hanging(picture, foot.raised(bank.size(picture?)[1]));
    let gap = |lower: HeightPlane, upper: HeightPlane| {
        (upper.at(ends[0]) - lower.at(ends[0])).min(upper.at(ends[1]) - lower.at(ends[1]))
    };
    // The wall beside a lift keeps still, and a deck's underside is no room's ceiling.
    let has_cornice = front.form == SectorKind::Room && front.storey != Storey::UnderDeck;
    let skirting = |rise| {
        standing(fitting(room.skirting).filter(|_| !front.moves), front.floor().raised(rise))
    };
    let cornice =
        |rise| hanging(fitting(room.cornice).filter(|_| has_cornice), front.ceiling().raised(rise));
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
            Some(fall) => [standing(fall.foam, front.floor()), None],
            None => {
                let is_tall = gap(front.floor(), back.floor()) >= MIN_SKIRTED_HEIGHT && !back.moves;
                let edge = hanging(fitting(materials.of(back).edge), back.floor());
                [skirting(0.0).filter(|_| is_tall), edge]
            }
        },
        Part::Lintel
            if back.form != SectorKind::Room
                || gap(back.ceiling(), front.ceiling()) >= MIN_CORNICED_HEIGHT =>
        {
            [None, cornice(0.0)]
        }
        _ => [None; 2],
    }
}
