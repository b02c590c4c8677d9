//! The cache of baked light. Only cells near the player are kept, so neither time nor memory grows
//! with the level.

use std::collections::HashMap;
use std::mem::take;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::prelude::*;

use super::bake::bake;
use super::lamps::{Lamp, Sun, lamps_in};
use super::luxels::SpaceLight;
use crate::level::{Level, Signal};
use crate::math::CellPosition;
use crate::render::camera::MAX_DEPTH;
use crate::render::chunks::{Bounds, CHUNK, Chunks};
use crate::render::geometry::Geometry;
use crate::render::props::Props;
use crate::render::sector::MAX_SLOTS;
use crate::render::vector::Vec3;
use crate::rules::Light;

/// What a frame spends on cells that are out of sight, in the units of [`SpaceLight::cost`]: about
/// what a running player brings into sight.
const SPENT_AHEAD: u32 = 600;
/// Light is dropped this far beyond sight.
const KEPT_BEYOND_SIGHT: f32 = 16.0;

pub struct Lightmap {
    chunks: Chunks<Chunk>,
    props: Arc<Props>,
    sun: Option<Sun>,
    /// Where the cells of each moving sector lie.
    moving: HashMap<u32, Vec<Bounds>>,
    /// The chunk that the eye was last in.
    centre: Option<Bounds>,
    /// The cells whose light is wrong, those that have waited longest first.
    stale: Vec<CellPosition>,
    /// Working memory.
    due: Vec<CellPosition>,
}

#[derive(Default)]
struct Chunk {
    lamps: OnceLock<Vec<Lamp>>,
    cells: OnceLock<Box<[CellLight; CHUNK * CHUNK]>>,
    /// How many of its cells baking ahead has dealt with.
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

impl CellLight {
    /// That of all its light, which is 0 if it has none.
    fn cost(&self) -> u32 {
        let others = self.others.get().into_iter().flat_map(|others| others.iter());
        others.chain([&self.first]).filter_map(|entry| Some(entry.light.get()?.cost)).sum()
    }

    fn drop_light(&mut self) {
        (self.is_stale, self.was_seen) = Default::default();
        let others = self.others.get_mut().into_iter().flat_map(|others| others.iter_mut());
        for entry in others.chain([&mut self.first]) {
            if let Some(light) = entry.light.take() {
                entry.spare = Mutex::new(light.luxels);
            }
        }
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

impl Lightmap {
    pub fn new(geometry: &Geometry, props: Arc<Props>) -> Self {
        let mut moving: HashMap<u32, Vec<Bounds>> = HashMap::new();
        let spaces = geometry
            .cells_laid_out()
            .flat_map(|cell| geometry.sectors_in(cell).map(move |index| (cell, index)));
        for (cell, index) in spaces.filter(|&(_, index)| geometry[index].moves) {
            let areas = moving.entry(index).or_default();
            let cell = Bounds::of_cell(geometry.position(cell));
            // Scattered cells get an area each, so the space between them keeps its light.
            match areas.iter_mut().rev().take(CHUNK).find(|area| area.grown(1.0).overlaps(cell)) {
                Some(area) => *area = area.joined(cell),
                None => areas.push(cell),
            }
        }
        let chunks = Chunks::new(geometry.width, geometry.height);
        let (sun, stale) = (geometry.sky.as_deref().map(Sun::new), Vec::with_capacity(4096));
        Self { chunks, props, sun, moving, centre: None, due: Vec::with_capacity(4096), stale }
    }

    /// The light of the space in one slot of a cell, which is baked now if need be. A cell that
    /// lacks the slot gives its first.
    #[inline(always)]
    pub fn space(&self, geometry: &Geometry, cell: CellPosition, slot: u8) -> &SpaceLight {
        let cells = self.chunks.at(cell).cells.get().filter(|_| slot == 0);
        let light = cells.map(|cells| &cells[index_in_chunk(cell)]).filter(|light| !light.is_stale);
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
    fn bake_cell(&self, geometry: &Geometry, cell: CellPosition) -> u32 {
        let sectors =
            geometry.sectors_in(geometry.cell_at(cell.x, cell.y)).map(|index| &geometry[index]);
        sectors
            .filter(|sector| !sector.is_solid())
            .map(|sector| self.space(geometry, cell, sector.slot).cost)
            .sum()
    }

    fn lamps_reaching(&self, geometry: &Geometry, area: Bounds) -> impl Iterator<Item = &Lamp> {
        self.chunks
            .within(area.grown(Light::MAX_RADIUS))
            .flat_map(move |(place, chunk)| {
                chunk.lamps.get_or_init(|| lamps_in(place, geometry, &self.props))
            })
            .filter(move |lamp| area.distance_squared(lamp.at) < lamp.radius * lamp.radius)
    }

    /// Bakes what is within `reach` cells of `eye`, the nearest first and on all threads, unless that is
    /// called off.
    pub fn bake_around(
        &self,
        geometry: &Geometry,
        eye: Vec3,
        reach: f32,
        is_called_off: &AtomicBool,
    ) {
        let near = self.chunks.within(Bounds::around(eye, reach));
        let cells = near.flat_map(|(area, _)| area.cells());
        let mut open: Vec<_> =
            cells.filter(|cell| !geometry.sector_at(cell.x, cell.y).is_solid()).collect();
        open.sort_by_cached_key(|&cell| Bounds::of_cell(cell).distance_squared(eye) as u32);
        let wanted = open.into_iter().take_while(|_| !is_called_off.load(Ordering::Relaxed));
        wanted.par_bridge().for_each(|cell| _ = self.bake_cell(geometry, cell));
    }

    /// Bakes a few of the nearest cells that have no light yet, and drops far ones.
    pub fn bake_ahead(&mut self, geometry: &Geometry, eye: Vec3) {
        let centre = self.chunks.within(Bounds::around(eye, 0.0)).next().map(|(area, _)| area);
        if std::mem::replace(&mut self.centre, centre) != centre {
            let kept = Bounds::around(eye, MAX_DEPTH + KEPT_BEYOND_SIGHT);
            self.chunks
                .all_mut()
                .filter(|(area, _)| !area.overlaps(kept))
                .for_each(|(_, chunk)| *chunk = Chunk::default());
        }
        let nearest = self
            .chunks
            .within(Bounds::around(eye, MAX_DEPTH))
            .filter(|(area, chunk)| {
                chunk.prepared < CHUNK * CHUNK && area.distance_squared(eye) < MAX_DEPTH * MAX_DEPTH
            })
            .min_by_key(|(area, _)| area.distance_squared(eye) as u32);
        let Some((area, chunk)) = nearest else { return };
        let is_baked = |cell| {
            chunk
                .cells
                .get()
                .is_some_and(|cells| cells[index_in_chunk(cell)].first.light.get().is_some())
        };
        let mut wanted = (area.cells().enumerate().skip(chunk.prepared))
            .filter(|&(_, cell)| !geometry.sector_at(cell.x, cell.y).is_solid() && !is_baked(cell));
        let mut spent = 0;
        while spent < SPENT_AHEAD
            && let Some((_, cell)) = wanted.next()
        {
            spent += self.bake_cell(geometry, cell);
        }
        let prepared = wanted.next().map_or(CHUNK * CHUNK, |(index, _)| index);
        self.chunks.at_mut(area.first_cell()).prepared = prepared;
    }

    /// Lists the cells whose light a sector's move has made wrong: beside it, and in the shadows it casts.
    pub fn sector_moved(&self, geometry: &Geometry, sector: u32, stale: &mut Vec<CellPosition>) {
        for &area in self.moving.get(&sector).into_iter().flatten() {
            let mut near = self.chunks.within(area.grown(Light::MAX_RADIUS));
            if near.all(|(_, chunk)| chunk.cells.get().is_none()) {
                continue;
            }
            // Half a cell for the width of the cell in shadow, and the rest for the lamp's.
            let caster = area.grown(0.75);
            stale.extend(area.grown(1.0).cells());
            for lamp in self.lamps_reaching(geometry, area) {
                let lit = Bounds::around(lamp.at, lamp.radius).cells();
                stale.extend(
                    lit.filter(|&cell| caster.meets_line(Bounds::of_cell(cell).middle(), lamp.at)),
                );
            }
            if let Some(sun) = &self.sun {
                let near = area.grown(Sun::MAX_SHADOW).cells();
                stale.extend(near.filter(|&cell| {
                    let middle = Bounds::of_cell(cell).middle();
                    caster.meets_line(middle, middle + sun.bearing * Sun::MAX_SHADOW)
                }));
            }
        }
    }

    /// Lists the cells lit by the zones and lamps that follow `signal`.
    pub fn light_switched(
        &mut self,
        geometry: &Geometry,
        level: &Level,
        signal: Signal,
        stale: &mut Vec<CellPosition>,
    ) {
        let follows = |zone: u32| {
            level.zones[zone as usize].look.change.is_some_and(|change| change.on == signal)
        };
        let baked = self.chunks.all_mut().filter(|(_, chunk)| chunk.cells.get().is_some());
        for (area, chunk) in baked.map(|(area, chunk)| (area, &mut chunk.prepared)) {
            // So that what is out of sight is baked ahead again.
            *chunk = 0;
            let near = self.props.chunks.within(area.grown(Light::MAX_RADIUS));
            for prop in near.flat_map(|(_, props)| props) {
                let light = prop
                    .light
                    .filter(|_| [prop.switch.on, prop.switch.until].contains(&Some(signal)));
                let reach = light.map(|light| light.radius * light.radius);
                let is_lit = |cell: &CellPosition| {
                    reach.is_some_and(|reach| {
                        Bounds::of_cell(*cell).distance_squared(prop.at) < reach
                    })
                };
                stale.extend(reach.iter().flat_map(|_| area.cells()).filter(is_lit));
            }
            // Ambient light blends into the next cell, and the sun's falls further.
            for cell in area.grown(Sun::MAX_SHADOW).cells() {
                let mut sectors = geometry
                    .sectors_in(geometry.cell_at(cell.x, cell.y))
                    .map(|index| &geometry[index]);
                let near = Bounds::of_cell(cell).grown(1.0);
                match sectors.rfind(|sector| !sector.is_solid() && follows(sector.zone)) {
                    Some(sector) if sector.open_to_sky => {
                        stale.extend(area.cells());
                        break;
                    }
                    Some(_) if near.overlaps(area) => stale.extend(near.cells()),
                    _ => {}
                }
            }
        }
    }

    /// Takes note of the cells in `stale`, and bakes wrong light again for up to `budget`, in the units
    /// of [`SpaceLight::cost`]. So a large change spreads from the eye over some frames.
    pub fn renew(
        &mut self,
        geometry: &Geometry,
        eye: Vec3,
        stale: &mut Vec<CellPosition>,
        budget: u32,
    ) {
        let (waited, mut waiting, mut due) =
            (self.stale.len(), take(&mut self.stale), take(&mut self.due));
        for cell in stale.drain(..) {
            let light = self.baked_mut(geometry, cell).filter(|light| light.cost() > 0);
            if light.is_some_and(|light| !std::mem::replace(&mut light.is_stale, true)) {
                waiting.push(cell);
            }
        }
        let distance = |cell| Bounds::of_cell(cell).distance_squared(eye).to_bits();
        waiting[waited..].sort_unstable_by_key(|&cell| (distance(cell), cell.x, cell.y));
        let costs = waiting.iter().filter_map(|&cell| Some(self.baked_mut(geometry, cell)?.cost()));
        // Then the frame bakes just those that it shows.
        let all_fit = costs.fold(0, u32::saturating_add) <= budget;
        // What is left to spend on those that have not been seen, and on those that have.
        let mut left = [SPENT_AHEAD, budget];
        waiting.retain(|&cell| {
            let Some(light) = self.baked_mut(geometry, cell).filter(|it| it.is_stale) else {
                return false;
            };
            let left = &mut left[usize::from(*light.was_seen.get_mut())];
            if !all_fit {
                if *left == 0 {
                    return true;
                }
                *left = left.saturating_sub(light.cost());
                due.push(cell);
            }
            light.drop_light();
            false
        });
        if !due.is_empty() {
            due.par_iter().with_max_len(1).for_each(|&cell| _ = self.bake_cell(geometry, cell));
            due.clear();
        }
        (self.stale, self.due) = (waiting, due);
    }

    fn baked_mut(&mut self, geometry: &Geometry, cell: CellPosition) -> Option<&mut CellLight> {
        let is_on_map = (cell.x as usize) < geometry.width && (cell.y as usize) < geometry.height;
        let cells = is_on_map.then(|| self.chunks.at_mut(cell).cells.get_mut())??;
        Some(&mut cells[index_in_chunk(cell)])
    }
}
