//! Rubble, grass and puddles. What lies in a cell follows from its coordinates.

use std::f32::consts::TAU;

use super::decals::{DecalBank, PlacedDecal, VisibleDecals};
use super::materials::Materials;
use super::scatter_kind::Picture;
use crate::math::{CellPosition, Side};
use crate::render::chunks::Bounds;
use crate::render::geometry::Geometry;
use crate::render::noise::hash;
use crate::render::sector::{Cut, SectorKind};
use crate::render::things::{Anchor, Billboard, RenderQueue};
use crate::render::vector::{Vec3, mix};

/// Pieces show within this many cells, and shrink away over the last few.
const RANGE: f32 = 15.0;
const FADE: f32 = 4.0;

/// Cells this far apart share a place in [`Scatter::bare`]. No two such are in range together.
const PERIOD: usize = 32;

pub struct Scatter {
    /// The keys of cells that were found to hold nothing, as most do.
    bare: [[Option<u32>; PERIOD]; PERIOD],
}

impl Default for Scatter {
    fn default() -> Self {
        Self { bare: [[None; PERIOD]; PERIOD] }
    }
}

impl Scatter {
    pub fn gather(
        &mut self,
        geometry: &Geometry,
        materials: &Materials,
        bank: &DecalBank,
        decals: &mut VisibleDecals,
        queue: &mut RenderQueue,
    ) {
        let camera = queue.camera;
        for cell @ CellPosition { x, y } in Bounds::around(camera.eye, RANGE).cells() {
            let (middle, key) =
                (Vec3::new(x as f32 + 0.5, y as f32 + 0.5, 0.0), (y << 16 | x) as u32);
            let bare = &mut self.bare[y as usize % PERIOD][x as usize % PERIOD];
            let is_near = || Bounds::of_cell(cell).distance_squared(camera.eye) < RANGE * RANGE;
            if *bare == Some(key) || !camera.may_see(middle, 1.5) || !is_near() {
                continue;
            }
            *bare = Some(key);
            let sector = geometry.sector_at(x, y);
            let is_clear = sector.texture.is_none() && !matches!(sector.cut, Cut::Column { .. });
            if sector.form != SectorKind::Room || sector.moves || !is_clear {
                continue;
            }
            for kind in &materials.of(sector).scatter {
                for piece in 0..kind.count_in(middle, key) {
                    *bare = None;
                    let chance = |draw: u32| hash(key, kind.seed.wrapping_add(8 * piece + draw));
                    let Some(at) = place(geometry, cell, kind.by_walls, [1, 2].map(chance)) else {
                        continue;
                    };
                    let fade =
                        (RANGE - (Vec3 { z: camera.eye.z, ..at } - camera.eye).length()) / FADE;
                    let scale = fade.min(1.0) * mix(0.7, 1.2, chance(3));
                    match &kind.picture {
                        _ if scale < 0.05 => {}
                        Picture::Standing(animation) => queue.add(Billboard {
                            scale,
                            mirrored: chance(5) < 0.5,
                            fades_within: 0.6,
                            ..Billboard::new(animation.sprite(chance(4), 0.0), at, Anchor::Standing)
                        }),
                        &Picture::Lying { decals: set, reflect } => {
                            let Some(picture) = set.pick(chance(4)) else { continue };
                            let size = bank.size(picture).map(|side| side * scale);
                            let decal = PlacedDecal::on_floor(picture, at, TAU * chance(5), size);
                            decals.add(PlacedDecal { reflect, ..decal });
                        }
                    }
                }
            }
        }
    }
}

/// A point on the floor of a cell, if it has one to offer.
fn place(
    geometry: &Geometry,
    cell: CellPosition,
    by_wall: bool,
    chances: [f32; 2],
) -> Option<Vec3> {
    // Below any deck.
    let middle = Vec3::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5, -1e3);
    let floor_at = |at: Vec3| {
        let sector = geometry.sector_under(at);
        (!sector.is_solid()).then(|| sector.shape_at(at).floor)
    };
    let [first, second] = chances.map(|chance| 0.8 * chance - 0.4);
    let at = if by_wall {
        let own = floor_at(middle)?;
        let rises = |way: &Vec3| floor_at(middle + *way * 0.55).is_none_or(|it| it > own + 0.6);
        let mut ways = Side::ALL.map(Vec3::towards);
        ways.rotate_left((chances[0] * 4.0) as usize);
        let way = ways.into_iter().find(rises)?;
        middle + way * (0.33 + 0.12 * first) + way.right() * second
    } else {
        middle + Vec3::new(first, second, 0.0)
    };
    let is_own = std::ptr::eq(geometry.sector_under(at), geometry.sector_at(cell.x, cell.y));
    Some(Vec3 { z: floor_at(at).filter(|_| is_own)?, ..at })
}
