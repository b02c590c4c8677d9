//! The decals that a level's text places.

use std::f32::consts::FRAC_PI_2;

use super::decals::{DecalBank, PlacedDecal, VisibleDecals};
use crate::level::shape::{Facing, Probe};
use crate::level::{Decal, Level, Surface};
use crate::math::{Fixed, Line, Point, Vector};
use crate::render::camera::MAX_DEPTH;
use crate::render::chunks::{Bounds, CHUNK, Chunks};
use crate::render::geometry::Geometry;
use crate::render::vector::Vec3;

/// A wall is looked for within this many cells of a decal's point.
const REACH: Fixed = crate::math::ratio(3, 2);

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
            let direction = Vector::new(Fixed::from_num(outwards.x), Fixed::from_num(outwards.y));
            // Where its middle is in the open, as over a low step, it hangs on the cell's edge.
            let (centre, normal) =
                find_wall(level, origin, direction, REACH).unwrap_or_else(|| {
                    let middle =
                        Vec3::from(decal.position.cell().centre().at_height(origin.height));
                    let gap = 0.5 + (middle - origin.into()).dot(outwards);
                    (Vec3::from(origin) + outwards * gap, outwards * -1.0)
                });
            PlacedDecal::on_wall(picture, centre, normal, size)
        }
    })
}

/// Where a level line meets something upright within `reach`, and the normal there. Doors and lifts
/// count as they stand at the start.
pub fn find_wall(
    level: &Level,
    origin: Point,
    direction: Vector,
    reach: Fixed,
) -> Option<(Vec3, Vec3)> {
    let line = Line { origin, direction, slope: Fixed::ZERO };
    let hit = level.shapes().cast(line, reach, Probe::Sight).filter(|hit| hit.distance > 0)?;
    let Facing::Sideways(normal) = hit.facing else { return None };
    Some((line.at(hit.distance).into(), normal.at_height(Fixed::ZERO).into()))
}
