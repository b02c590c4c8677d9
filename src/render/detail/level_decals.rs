//! The decals that a level's text places.

use std::f32::consts::FRAC_PI_2;

use super::decals::{DecalBank, PlacedDecal, VisibleDecals};
use crate::level::{Decal, Level, Surface};
use crate::math::{Fixed, Point, Vector};
use crate::render::camera::MAX_DEPTH;
use crate::render::chunks::{Bounds, CHUNK, Chunks};
use crate::render::geometry::Geometry;
use crate::render::vector::Vec3;

pub struct LevelDecals(Chunks<Vec<PlacedDecal>>);

impl LevelDecals {
    pub fn new(level: &Level, bank: &mut DecalBank) -> Self {
        let mut chunks = Chunks::<Vec<_>>::new(level.width, level.height);
        for decal in &level.decals {
            chunks.at_mut(decal.position.cell()).extend(place(decal, level, bank));
        }
        Self(chunks)
    }

    pub fn gather(&self, geometry: &Geometry, visible: &mut VisibleDecals) {
        for (bounds, chunk) in self.0.within(Bounds::around(visible.camera.eye, MAX_DEPTH)) {
            if !visible.camera.may_see(bounds.middle(), CHUNK as f32) {
                continue;
            }
            for mut decal in chunk.iter().copied() {
                // It rides with a lift.
                if decal.normal == Vec3::UP && geometry.sector_under(decal.centre).moves {
                    decal.centre.z = geometry.heights_at(decal.centre).floor;
                }
                visible.add(decal);
            }
        }
    }
}

fn place(decal: &Decal, level: &Level, bank: &mut DecalBank) -> Option<PlacedDecal> {
    let picture = bank.load(&decal.picture).pick(0.0)?;
    let size = bank.size(picture).map(|side| side * decal.scale);
    let span = level.shapes().space_at(decal.position, decal.storey).span_at(decal.position);
    let flat = |height, up: f32| {
        let angle = decal.facing.radians() as f32 + FRAC_PI_2 * up;
        let centre = decal.position.at_height(height).into();
        PlacedDecal { normal: Vec3::UP * up, ..PlacedDecal::on_floor(picture, centre, angle, size) }
    };
    Some(match decal.surface {
        Surface::Floor => flat(span.floor, 1.0),
        Surface::Ceiling => flat(span.ceiling, -1.0),
        Surface::Wall(side) => {
            let (origin, outwards) =
                (decal.position.at_height(span.floor + decal.height), Vec3::towards(side));
            // Where its middle is in the open, as over a low step, it hangs on the cell's edge.
            let (centre, normal) = find_wall(level, origin, side.normal(), Decal::REACH)
                .unwrap_or_else(|| {
                    let middle =
                        Vec3::from(decal.position.cell().centre().at_height(origin.height));
                    let gap = 0.5 + (middle - origin.into()).dot(outwards);
                    (Vec3::from(origin) + outwards * gap, outwards * -1.0)
                });
            PlacedDecal::on_wall(picture, centre, normal, size)
        }
    })
}

/// A place on the wall ahead, and its normal. Doors and lifts count as they stand at the start.
pub fn find_wall(
    level: &Level,
    origin: Point,
    direction: Vector,
    reach: Fixed,
) -> Option<(Vec3, Vec3)> {
    let (place, normal) = level.shapes().wall_ahead(origin, direction, reach)?;
    Some((place.into(), normal.at_height(Fixed::ZERO).into()))
}
