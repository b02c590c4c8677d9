//! Rubble, grass and puddles. What lies in a cell follows from its coordinates.

use std::f32::consts::TAU;
use std::ops::Range;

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
/// No piece reaches farther from the middle of its cell.
const REACH: f32 = 1.5;

/// Cells this far apart share a place in [`Scatter::cells`]. No two such are in range together.
const PERIOD: usize = 32;
/// When more pieces are known, all are forgotten.
const MAX_KNOWN: usize = 2048;

/// It remembers the cells that were in view lately.
pub struct Scatter {
    cells: Vec<Option<(CellPosition, Range<u32>)>>,
    pieces: Vec<Piece>,
}

struct Piece {
    at: Vec3,
    scale: f32,
    look: Look,
}

enum Look {
    Standing { kind: usize, frame: f32, mirrored: bool },
    Lying(PlacedDecal),
}

impl Default for Scatter {
    fn default() -> Self {
        Self { cells: vec![None; PERIOD * PERIOD], pieces: Vec::with_capacity(2 * MAX_KNOWN) }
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
        if self.pieces.len() > MAX_KNOWN {
            self.pieces.clear();
            self.cells.fill(None);
        }
        let camera = queue.camera;
        let in_view = camera.view_bounds(RANGE).grown(REACH);
        for cell @ CellPosition { x, y } in
            in_view.within(Bounds::around(camera.eye, RANGE)).cells()
        {
            let known = &mut self.cells[y as usize % PERIOD * PERIOD + x as usize % PERIOD];
            known.take_if(|(own, _)| *own != cell);
            let is_near = || Bounds::of_cell(cell).distance_squared(camera.eye) < RANGE * RANGE;
            if known.as_ref().is_some_and(|(_, pieces)| pieces.is_empty())
                || !camera.may_see(Bounds::of_cell(cell).middle(), REACH)
                || !is_near()
            {
                continue;
            }
            let (_, own) = known.get_or_insert_with(|| {
                let first = self.pieces.len() as u32;
                strew(geometry, materials, bank, cell, &mut self.pieces);
                (cell, first..self.pieces.len() as u32)
            });
            for &Piece { at, scale, ref look } in &self.pieces[own.start as usize..own.end as usize]
            {
                let fade = (RANGE - (at - camera.eye).flattened().length()) / FADE;
                let scale = fade.min(1.0) * scale;
                match *look {
                    _ if scale < 0.05 => {}
                    Look::Standing { kind, frame, mirrored } => {
                        let kind = &materials.of(geometry.sector_at(x, y)).scatter[kind];
                        let Picture::Standing(animation) = &kind.picture else { continue };
                        let billboard =
                            Billboard::new(animation.sprite(frame, 0.0), at, Anchor::Standing);
                        queue.add(Billboard { scale, mirrored, fades_within: 0.6, ..billboard });
                    }
                    Look::Lying(decal) => decals
                        .add(PlacedDecal { size: decal.size.map(|side| side * scale), ..decal }),
                }
            }
        }
    }
}

/// Adds the pieces of one cell. They depend on nothing that moves.
fn strew(
    geometry: &Geometry,
    materials: &Materials,
    bank: &DecalBank,
    cell: CellPosition,
    pieces: &mut Vec<Piece>,
) {
    let (sector, key) = (geometry.sector_at(cell.x, cell.y), (cell.y << 16 | cell.x) as u32);
    let is_clear = sector.texture.is_none() && !matches!(sector.cut, Cut::Column { .. });
    if sector.form != SectorKind::Room || sector.moves || !is_clear {
        return;
    }
    for (number, kind) in materials.of(sector).scatter.iter().enumerate() {
        for piece in 0..kind.count_in(Bounds::of_cell(cell).middle(), key) {
            let chance = |draw: u32| hash(key, kind.seed.wrapping_add(8 * piece + draw));
            let Some(at) = place(geometry, cell, kind.by_walls, [1, 2].map(chance)) else {
                continue;
            };
            let look = match kind.picture {
                Picture::Standing(_) => {
                    Look::Standing { kind: number, frame: chance(4), mirrored: chance(5) < 0.5 }
                }
                Picture::Lying { decals, reflect } => {
                    let Some(picture) = decals.pick(chance(4)) else { continue };
                    let decal =
                        PlacedDecal::on_floor(picture, at, TAU * chance(5), bank.size(picture));
                    Look::Lying(PlacedDecal { reflect, ..decal })
                }
            };
            pieces.push(Piece { at, scale: mix(0.7, 1.2, chance(3)), look });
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
    let middle = Bounds::of_cell(cell).middle().raised(-1e3);
    let floor_at = |at: Vec3| {
        let sector = geometry.sector_under(at);
        (!sector.is_solid()).then(|| sector.shape_at(at).floor)
    };
    let [first, second] = chances.map(|chance| 0.8 * chance - 0.4);
    let at = if by_wall {
        let own = floor_at(middle)?;
        let rises = |way: &Vec3| {
            let beside = middle + *way * 0.55;
            floor_at(beside).is_none_or(|it| it > own + 0.6 && !geometry.sector_under(beside).moves)
        };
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
