//! Which cells' baked light a moving sector or a switched light has made wrong.

use std::collections::{HashMap, VecDeque};

use super::lamps::Sun;
use super::lightmap::Lightmap;
use crate::level::{Level, Signal};
use crate::math::CellPosition;
use crate::render::chunks::{Bounds, CHUNK};
use crate::render::geometry::Geometry;
use crate::rules::Light;

/// About so many cells are tried against a shadow in a microsecond.
const TRIED_PER_COST: u32 = 100;

pub struct Movers {
    /// By their sectors.
    all: HashMap<u32, Mover>,
    /// The sectors that have areas left, in the order in which they moved.
    moved: VecDeque<u32>,
}

#[derive(Default)]
struct Mover {
    /// Where its cells lie.
    areas: Vec<Bounds>,
    /// The area whose turn it is, and how many have not had one since the last move. The turns go round,
    /// so all get one even if it never stops.
    next: usize,
    left: usize,
}

impl Movers {
    pub fn new(geometry: &Geometry) -> Self {
        let mut all: HashMap<u32, Mover> = HashMap::new();
        let spaces = geometry
            .cells_laid_out()
            .flat_map(|cell| geometry.sectors_in(cell).map(move |index| (cell, index)));
        for (cell, index) in spaces.filter(|&(_, index)| geometry[index].moves) {
            let areas = &mut all.entry(index).or_default().areas;
            let cell = Bounds::of_cell(geometry.position(cell));
            // Scattered cells get an area each, so the space between them keeps its light.
            match areas.iter_mut().rev().take(CHUNK).find(|area| area.grown(1.0).overlaps(cell)) {
                Some(area) => *area = area.joined(cell),
                None => areas.push(cell),
            }
        }
        Self { moved: VecDeque::with_capacity(all.len()), all }
    }

    pub fn note_move(&mut self, sector: u32) {
        if let Some(mover) = self.all.get_mut(&sector)
            && std::mem::replace(&mut mover.left, mover.areas.len()) == 0
        {
            self.moved.push_back(sector);
        }
    }

    /// Lists the cells that the moves have spoilt, for about `budget` microseconds. The rest wait.
    pub fn list_spoilt(
        &mut self,
        lightmap: &Lightmap,
        geometry: &Geometry,
        budget: u32,
        spoilt: &mut Vec<CellPosition>,
    ) {
        let mut tried = 0_u32;
        while tried / TRIED_PER_COST < budget
            && let Some(sector) = self.moved.pop_front()
            && let Some(mover) = self.all.get_mut(&sector)
        {
            let area = mover.areas[mover.next];
            (mover.next, mover.left) = ((mover.next + 1) % mover.areas.len(), mover.left - 1);
            self.moved.extend((mover.left > 0).then_some(sector));
            tried = tried.saturating_add(list_shaded(lightmap, geometry, area, spoilt));
        }
    }
}

/// Lists the cells beside an area, and those in the shadows that it casts. Tells how many were tried.
fn list_shaded(
    lightmap: &Lightmap,
    geometry: &Geometry,
    area: Bounds,
    spoilt: &mut Vec<CellPosition>,
) -> u32 {
    if lightmap.baked_chunks(area.grown(Light::MAX_RADIUS)).next().is_none() {
        return 1;
    }
    spoilt.extend(area.grown(1.0).cells());
    // Half a cell for the width of the cell in shadow, and the rest for the lamp's.
    let (caster, mut tried) = (area.grown(0.75), 0);
    let mut is_shaded = |middle, light| {
        tried += 1;
        caster.meets_line(middle, light)
    };
    for lamp in lightmap.lamps_reaching(geometry, area) {
        let lit = Bounds::around(lamp.at, lamp.radius).cells();
        spoilt.extend(lit.filter(|&cell| is_shaded(Bounds::of_cell(cell).middle(), lamp.at)));
    }
    if let Some(sun) = &lightmap.sun {
        spoilt.extend(area.grown(Sun::MAX_SHADOW).cells().filter(|&cell| {
            let middle = Bounds::of_cell(cell).middle();
            is_shaded(middle, middle + sun.bearing * Sun::MAX_SHADOW)
        }));
    }
    tried
}

/// Lists the cells lit by the zones and lamps that follow `signal`.
pub fn list_switched(
    lightmap: &Lightmap,
    (geometry, level): (&Geometry, &Level),
    signal: Signal,
    spoilt: &mut Vec<CellPosition>,
) {
    let follows = |zone: u32| {
        level.zones[zone as usize].look.change.is_some_and(|change| change.on == signal)
    };
    for area in lightmap.baked_chunks(Bounds::ALL) {
        let near = lightmap.props.chunks.within(area.grown(Light::MAX_RADIUS));
        let switched = (near.flat_map(|(_, props)| props))
            .filter(|prop| [prop.switch.on, prop.switch.until].contains(&Some(signal)));
        for (at, radius) in switched.filter_map(|prop| Some((prop.at, prop.light?.radius))) {
            let is_lit = |&cell: &_| Bounds::of_cell(cell).distance_squared(at) < radius * radius;
            spoilt.extend(area.cells().filter(is_lit));
        }
        // Ambient light blends into the next cell, and the sun's falls further.
        for cell in area.grown(Sun::MAX_SHADOW).cells() {
            let mut sectors =
                geometry.sectors_in(geometry.cell_at(cell.x, cell.y)).map(|index| &geometry[index]);
            let near = Bounds::of_cell(cell).grown(1.0);
            match sectors.rfind(|sector| !sector.is_solid() && follows(sector.zone)) {
                Some(sector) if sector.open_to_sky => {
                    spoilt.extend(area.cells());
                    break;
                }
                Some(_) if near.overlaps(area) => spoilt.extend(near.cells()),
                _ => {}
            }
        }
    }
}
