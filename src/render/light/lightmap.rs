//! The cache of baked light. Only cells near the player are kept, so neither time nor memory grows
//! with the level.

use std::mem::take;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::prelude::*;

use super::bake::bake;
use super::lamps::{Lamp, Sun, lamps_in};
use super::luxels::SpaceLight;
use crate::math::CellPosition;
use crate::render::camera::MAX_DEPTH;
use crate::render::chunks::{Bounds, CHUNK, Chunks};
use crate::render::geometry::Geometry;
use crate::render::props::Props;
use crate::render::sector::{MAX_SLOTS, Sector};
use crate::render::vector::Vec3;
use crate::rules::Light;

/// Light is kept this far round the eye, in cells.
const KEPT: f32 = MAX_DEPTH + 16.0;

pub struct Lightmap {
    chunks: Chunks<Chunk>,
    pub(super) props: Arc<Props>,
    pub(super) sun: Option<Sun>,
}

/// Of a cell whose light is wrong.
pub struct Stale {
    pub cost: u32,
    /// Whether it has been shown since it went wrong.
    pub was_seen: bool,
}

#[derive(Default)]
struct Chunk {
    lamps: OnceLock<Vec<Lamp>>,
    cells: OnceLock<Box<[CellLight; CHUNK * CHUNK]>>,
    /// So many of its first cells need no baking.
    prepared: usize,
}

#[derive(Default)]
struct CellLight {
    first: Entry,
    /// Few cells have more than one space.
    others: OnceLock<Box<[Entry; MAX_SLOTS - 1]>>,
    /// Its light is wrong, and is shown until there is time to bake it again.
    is_stale: bool,
    /// Whether it has been shown since then.
    was_seen: AtomicBool,
}

impl Chunk {
    #[inline(always)]
    fn cell(&self, cell: CellPosition) -> Option<&CellLight> {
        Some(&self.cells.get()?[index_in_chunk(cell)])
    }

    fn cell_mut(&mut self, cell: CellPosition) -> Option<&mut CellLight> {
        Some(&mut self.cells.get_mut()?[index_in_chunk(cell)])
    }
}

impl CellLight {
    fn baked(&self) -> impl Iterator<Item = &SpaceLight> {
        let others = self.others.get().into_iter().flat_map(|others| others.iter());
        others.chain([&self.first]).filter_map(|entry| entry.light.get())
    }
}

#[derive(Default)]
struct Entry {
    light: OnceLock<SpaceLight>,
    /// The memory of light that went stale, so that baking it again does not allocate.
    spare: Mutex<Vec<u32>>,
}

fn index_in_chunk(cell: CellPosition) -> usize {
    cell.y as usize % CHUNK * CHUNK + cell.x as usize % CHUNK
}

/// Those that take light. There are none off the map.
fn open_spaces(geometry: &Geometry, cell: CellPosition) -> impl Iterator<Item = &Sector> {
    let sectors =
        geometry.sectors_in(geometry.cell_at(cell.x, cell.y)).map(|index| &geometry[index]);
    sectors.filter(move |sector| !sector.is_solid() && geometry.is_on_map(cell))
}

impl Lightmap {
    pub fn new(geometry: &Geometry, props: Arc<Props>) -> Self {
        let chunks = Chunks::new(geometry.width, geometry.height);
        Self { chunks, props, sun: geometry.sky.as_deref().map(Sun::new) }
    }

    /// The light of the space in one slot of a cell, which is baked now if need be. A cell that
    /// lacks the slot gives its first.
    #[inline(always)]
    pub fn space(&self, geometry: &Geometry, cell: CellPosition, slot: u8) -> &SpaceLight {
        let light = self.chunks.at(cell).cell(cell).filter(|light| slot == 0 && !light.is_stale);
        match light.and_then(|light| light.first.light.get()) {
            Some(light) => light,
            None => self.find_or_bake(geometry, cell, slot),
        }
    }

    #[inline(never)]
    fn find_or_bake(&self, geometry: &Geometry, cell: CellPosition, slot: u8) -> &SpaceLight {
        let empty = || Box::new(std::array::from_fn(|_| CellLight::default()));
        let light = &self.chunks.at(cell).cells.get_or_init(empty)[index_in_chunk(cell)];
        if light.is_stale {
            light.was_seen.store(true, Ordering::Relaxed);
        }
        let sectors = geometry.sectors_in(geometry.cell_at(cell.x, cell.y));
        let (entry, index) = match usize::from(slot) {
            slot @ 1.. if slot < sectors.len() => {
                (&light.others.get_or_init(Box::default)[slot - 1], sectors.start + slot as u32)
            }
            _ => (&light.first, sectors.start),
        };
        entry.light.get_or_init(|| {
            let memory = take(&mut *entry.spare.lock().unwrap_or_else(PoisonError::into_inner));
            let lamps = self
                .lamps_reaching(geometry, Bounds::of_cell(cell))
                .filter(|lamp| geometry.is_lit(lamp.switch));
            bake(geometry, (cell, index), lamps, self.sun.as_ref(), &self.props, memory)
        })
    }

    /// Tells its cost.
    pub(super) fn bake_cell(&self, geometry: &Geometry, cell: CellPosition) -> u32 {
        open_spaces(geometry, cell).map(|sector| self.space(geometry, cell, sector.slot).cost).sum()
    }

    pub(super) fn lamps_reaching(
        &self,
        geometry: &Geometry,
        area: Bounds,
    ) -> impl Iterator<Item = &Lamp> {
        self.chunks
            .within(area.grown(Light::MAX_RADIUS))
            .flat_map(move |(place, chunk)| {
                chunk.lamps.get_or_init(|| lamps_in(place, geometry, &self.props))
            })
            .filter(move |lamp| area.distance_squared(lamp.at) < lamp.radius * lamp.radius)
    }

    /// Where light is worth keeping. Near the level's edge that reaches further on the other side, so most
    /// levels keep all of theirs, wherever a teleporter leads.
    pub fn kept(geometry: &Geometry, eye: Vec3) -> Bounds {
        Bounds::around(eye, KEPT).moved_onto([geometry.width, geometry.height])
    }

    /// Bakes an area from `eye` outwards, on all threads, unless that is called off.
    pub fn bake_around(
        &self,
        geometry: &Geometry,
        eye: Vec3,
        area: Bounds,
        is_called_off: &AtomicBool,
    ) {
        let near = self.chunks.within(area);
        let cells = near.flat_map(|(area, _)| area.cells());
        let mut open: Vec<_> =
            cells.filter(|&cell| open_spaces(geometry, cell).next().is_some()).collect();
        open.sort_by_cached_key(|&cell| Bounds::of_cell(cell).distance_squared(eye) as u32);
        let wanted = open.into_iter().take_while(|_| !is_called_off.load(Ordering::Relaxed));
        wanted.par_bridge().for_each(|cell| _ = self.bake_cell(geometry, cell));
    }

    /// The cells that lack light, in the chunk of `area` nearest to `eye` that may have such.
    pub(super) fn nearest_unbaked(
        &mut self,
        geometry: &Geometry,
        eye: Vec3,
        area: Bounds,
    ) -> impl Iterator<Item = CellPosition> {
        let lacks = |chunk: &Chunk, cell: CellPosition| {
            let baked = chunk.cell(cell).map_or(0, |light| light.baked().count());
            baked < open_spaces(geometry, cell).count()
        };
        let nearest = (self.chunks.within(area))
            .filter(|(place, chunk)| chunk.prepared < CHUNK * CHUNK && place.overlaps(area))
            .map(|(place, _)| place)
            .min_by_key(|place| place.distance_squared(eye) as u32);
        let rest = nearest.map(|place| {
            let chunk = self.chunks.at_mut(place.first_cell());
            let rest = place.cells().skip(chunk.prepared);
            chunk.prepared += rest.take_while(|&cell| !lacks(chunk, cell)).count();
            let chunk = &*chunk;
            place.cells().skip(chunk.prepared).filter(move |&cell| lacks(chunk, cell))
        });
        rest.into_iter().flatten()
    }

    /// The chunks of `area` that have any light.
    pub(super) fn baked_chunks(&self, area: Bounds) -> impl Iterator<Item = Bounds> {
        let baked = self.chunks.within(area).filter(|(_, chunk)| chunk.cells.get().is_some());
        baked.map(|(place, _)| place)
    }

    pub(super) fn forget_outside(&mut self, area: Bounds) {
        let far = self.chunks.all_mut().filter(|(place, _)| !place.overlaps(area));
        far.for_each(|(_, chunk)| *chunk = Chunk::default());
    }

    /// Notes that a cell's light is wrong. Tells whether it has any, and that was not known.
    pub(super) fn spoil(&mut self, geometry: &Geometry, cell: CellPosition) -> bool {
        geometry.is_on_map(cell)
            && self.chunks.at_mut(cell).cell_mut(cell).is_some_and(|light| {
                light.baked().next().is_some() && !std::mem::replace(&mut light.is_stale, true)
            })
    }

    pub(super) fn stale(&self, cell: CellPosition) -> Option<Stale> {
        let light = self.chunks.at(cell).cell(cell).filter(|light| light.is_stale)?;
        let cost = light.baked().map(|light| light.cost).sum();
        Some(Stale { cost, was_seen: light.was_seen.load(Ordering::Relaxed) })
    }

    /// It is baked again when it is next asked for.
    pub(super) fn drop_light(&mut self, cell: CellPosition) {
        let chunk = self.chunks.at_mut(cell);
        chunk.prepared = chunk.prepared.min(index_in_chunk(cell));
        let Some(light) = chunk.cell_mut(cell) else { return };
        (light.is_stale, light.was_seen) = Default::default();
        let others = light.others.get_mut().into_iter().flat_map(|others| others.iter_mut());
        for entry in others.chain([&mut light.first]) {
            if let Some(light) = entry.light.take() {
                entry.spare = Mutex::new(light.luxels);
            }
        }
    }
}
