//! The level as the raycaster sees it: a grid of [`Sector`]s, in floats, between two ticks.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::camera::MAX_DEPTH;
use super::chunks::{Bounds, Chunks};
use super::colour::Rgb;
use super::layout::Layout;
use super::props::LightSwitch;
use super::sector::{Cut, Driver, Sector, SectorKind, Shape, Storey};
use super::stains::Stains;
use super::vector::{Vec3, mix, step, turned};
use crate::art::{Art, Sky, Texture};
use crate::level::shape::LEAF_HALF_THICKNESS;
use crate::level::{DoorShape, Level, Signal, Zone};
use crate::math::{CellPosition, Fixed, Side};
use crate::rules::{Colour, Light};
use crate::sim::State;

/// Half the thickness of a sliding door, in cells.
pub const LEAF_DEPTH: f32 = LEAF_HALF_THICKNESS.to_bits() as f32 / Fixed::ONE.to_bits() as f32;
/// Light follows a moving door or floor in steps of this many cells.
const RELIGHT_STEP: f32 = 1.0 / 16.0;
/// The optical depth of one cell of the densest fog.
const MAX_FOG: f32 = 0.35;

pub struct Geometry {
    pub width: usize,
    pub height: usize,
    /// That which is laid out. The rest is wall.
    pub area: Bounds,
    /// For each cell, the index of its first sector. In a cell that is half wall, that is the open half.
    cells: Vec<u32>,
    pub sectors: Vec<Sector>,
    /// One for each of the level's zones.
    styles: Vec<Style>,
    /// The sectors that can change and have cells there: doors, switches and moving floors.
    changing: Chunks<Vec<u32>>,
    pub sky: Option<Arc<Sky>>,
    pub jamb: Arc<Texture>,
    /// Off and on, for one that is pressed and for one that is shot.
    pub switches: [[Arc<Texture>; 2]; 2],
    /// The signals that lights follow, in order, and whether each was on when last looked at.
    light_signals: Vec<(Signal, bool)>,
}

/// What a zone looks like.
pub struct Style {
    pub floor: Arc<Texture>,
    /// `None` is the sky.
    pub ceiling: Option<Arc<Texture>>,
    pub wall: Arc<Texture>,
    pub side: Arc<Texture>,
    pub upper: Option<Arc<Texture>>,
    /// Floor and ceiling as the level begins.
    pub heights: (f32, f32),
    /// Linear light.
    pub ambient: Rgb,
    pub glow: Option<Rgb>,
    /// As shown.
    pub fog: Rgb,
    /// Optical depth for each cell.
    pub fog_density: f32,
    pub stains: Stains,
}

impl Style {
    fn new(zone: &Zone, art: &Art) -> Self {
        let look = &zone.look;
        Self {
            floor: art.texture(&look.floor),
            ceiling: look.ceiling.as_deref().map(|name| art.texture(name)),
            wall: art.texture(&look.wall),
            side: art.texture(&look.side),
            upper: look.upper.as_deref().map(|name| art.texture(name)),
            heights: (zone.span.floor.to_num(), zone.span.ceiling.to_num()),
            ambient: ambient(look.colour, look.light),
            glow: look.glow.map(Rgb::linear),
            fog: Rgb::shown(look.fog),
            fog_density: MAX_FOG * look.fog_density.powi(2),
            stains: Stains::new(&look.finish),
        }
    }
}

impl Geometry {
    pub fn new(level: &Level, art: &Art, area: Bounds) -> Self {
        let styles: Vec<Style> = level.zones.par_iter().map(|zone| Style::new(zone, art)).collect();
        let Layout { cells, sectors } = Layout::new(level, art, area);
        let mut changing = Chunks::<Vec<u32>>::new(level.width, level.height);
        for cell in area.indices([level.width, level.height]) {
            let first = cells[cell];
            let own = first..first + u32::from(sectors[first as usize].slot_count);
            for index in own.filter(|&index| can_change(&sectors[index as usize])) {
                let listed = changing.at_mut(level.position(cell));
                if !listed.contains(&index) {
                    listed.push(index);
                }
            }
        }
        let of_zones = level.zones.iter().filter_map(|zone| Some(zone.look.change?.on));
        let of_lamps =
            level.things.iter().flat_map(|thing| [thing.lit_on, thing.lit_until]).flatten();
        let light_signals: BTreeSet<Signal> = of_zones.chain(of_lamps).collect();
        Self {
            width: level.width,
            height: level.height,
            area,
            cells,
            changing,
            sky: sectors.iter().any(|sector| sector.open_to_sky).then(|| art.sky(&level.sky)),
            sectors,
            styles,
            jamb: art.texture("door_jamb"),
            switches: [["switch_off", "switch_on"], ["target", "target_on"]]
                .map(|names| names.map(|name| art.texture(name))),
            light_signals: light_signals.into_iter().map(|signal| (signal, false)).collect(),
        }
    }

    pub fn cells_laid_out(&self) -> impl Iterator<Item = usize> {
        self.area.indices([self.width, self.height])
    }

    /// Takes note of one signal that has changed lights, and returns it.
    pub fn follow_lights(&mut self, level: &Level, state: &State) -> Option<Signal> {
        let (signal, is_on) = self
            .light_signals
            .iter_mut()
            .find(|(signal, was_on)| state.has_fired(*signal) != *was_on)?;
        *is_on ^= true;
        for (style, Zone { look, .. }) in self.styles.iter_mut().zip(&level.zones) {
            if let Some(change) = look.change.filter(|change| change.on == *signal) {
                style.ambient = if *is_on {
                    ambient(change.colour, change.light)
                } else {
                    ambient(look.colour, look.light)
                };
            }
        }
        Some(*signal)
    }

    pub fn is_lit(&self, switch: LightSwitch) -> bool {
        let is_on = |signal| self.light_signals.binary_search(&(signal, true)).is_ok();
        switch.on.is_none_or(is_on) && !switch.until.is_some_and(is_on)
    }

    /// Brings the doors, floors and switches that can show from `eye` up to date, and lists the
    /// sectors that have moved far enough to need new light.
    pub fn follow(&mut self, state: &State, eye: Vec3, between: f32, moved: &mut Vec<u32>) {
        let stepped = |value: f32| (value / RELIGHT_STEP).round() * RELIGHT_STEP;
        let near = self.changing.within(Bounds::around(eye, MAX_DEPTH + Light::MAX_RADIUS));
        for &index in near.flat_map(|(_, sectors)| sectors) {
            let sector = &mut self.sectors[index as usize];
            let before = sector.shape;
            follow(sector, state, &self.styles[sector.zone as usize], between);
            if sector.shape == before {
                continue;
            }
            let Shape { floor, ceiling, openness } = sector.shape;
            let lit = Shape {
                floor: stepped(floor),
                ceiling: stepped(ceiling),
                openness: stepped(openness),
            };
            if std::mem::replace(&mut sector.lit, lit) != lit {
                moved.push(index);
            }
        }
    }

    #[inline(always)]
    pub fn sector_index(&self, cell: usize) -> u32 {
        self.cells[cell]
    }

    #[inline(always)]
    pub fn sector(&self, cell: usize) -> &Sector {
        &self.sectors[self.cells[cell] as usize]
    }

    #[inline(always)]
    pub fn style(&self, sector: &Sector) -> &Style {
        &self.styles[sector.zone as usize]
    }

    pub fn is_on_map(&self, cell: CellPosition) -> bool {
        (cell.x as usize) < self.width && (cell.y as usize) < self.height
    }

    /// The index of the cell at (x, y), or of the nearest one on the map.
    #[inline(always)]
    pub fn cell_at(&self, x: i32, y: i32) -> usize {
        (y.max(0) as usize).min(self.height - 1) * self.width
            + (x.max(0) as usize).min(self.width - 1)
    }

    #[inline(always)]
    pub fn sector_at(&self, x: i32, y: i32) -> &Sector {
        self.sector(self.cell_at(x, y))
    }

    /// The index of the cell on one side of another.
    #[inline(always)]
    pub fn neighbour(&self, cell: usize, side: Side) -> usize {
        let (east, south) = step(side);
        cell.wrapping_add_signed(south as isize * self.width as isize + east as isize)
    }

    /// The indices of all the sectors in a cell.
    pub fn sectors_in(&self, cell: usize) -> Range<u32> {
        self.cells[cell]..self.cells[cell] + u32::from(self.sector(cell).slot_count)
    }

    /// The lowest sector that a ray finds in `cell` when it comes in heading towards `side`.
    #[inline(always)]
    pub fn entered(&self, cell: usize, side: Side) -> u32 {
        match self.sector(cell).cut {
            cut @ Cut::Half { other, .. } if !cut.touches(turned(side, 2)) => other,
            _ => self.cells[cell],
        }
    }

    /// The lowest sector at a point of the map.
    #[inline(always)]
    pub fn lowest_at(&self, place: Vec3) -> u32 {
        let cell = self.cell_at(place.x as i32, place.y as i32);
        match self.sector(cell).cut {
            Cut::Half { side, other }
                if (place - self.corner(cell) - Vec3::MIDDLE).dot(Vec3::towards_corner(side))
                    < 0.0 =>
            {
                other
            }
            _ => self.cells[cell],
        }
    }

    /// The sector on the deck over `lowest`, or else that one itself.
    #[inline(always)]
    pub fn highest(&self, lowest: u32) -> u32 {
        lowest + u32::from(self[lowest].storey == Storey::UnderDeck)
    }

    /// The underside and the top of the deck that a sector lies on or under.
    #[inline(always)]
    pub fn slab(&self, index: u32) -> Option<(f32, f32)> {
        let under = match self[index].storey {
            Storey::Only => return None,
            Storey::UnderDeck => index,
            Storey::OnDeck => index - 1,
        };
        Some((self[under].shape.ceiling, self[under + 1].shape.floor))
    }

    /// Of `lowest` and the sector on its deck, the one that height `z` is in or nearer to.
    #[inline(always)]
    pub fn storey_at(&self, lowest: u32, z: f32) -> u32 {
        lowest + u32::from(self.slab(lowest).is_some_and(|(under, top)| z > under.midpoint(top)))
    }

    #[inline]
    pub fn index_at(&self, place: Vec3) -> u32 {
        self.storey_at(self.lowest_at(place), place.z)
    }

    #[inline]
    pub fn sector_under(&self, place: Vec3) -> &Sector {
        &self[self.index_at(place)]
    }

    /// The floor and the ceiling that a point lies between.
    #[inline]
    pub fn heights_at(&self, place: Vec3) -> Shape {
        self.sector_under(place).shape_at(place)
    }

    #[inline(always)]
    pub fn position(&self, cell: usize) -> CellPosition {
        let (cell, width) = (cell as u32, self.width as u32);
        CellPosition::new((cell % width) as i32, (cell / width) as i32)
    }

    /// The north-west corner of a cell, at height 0.
    #[inline(always)]
    pub fn corner(&self, cell: usize) -> Vec3 {
        let CellPosition { x, y } = self.position(cell);
        Vec3::new(x as f32, y as f32, 0.0)
    }

    pub fn is_border(&self, cell: usize) -> bool {
        let CellPosition { x, y } = self.position(cell);
        x == 0 || y == 0 || x as usize == self.width - 1 || y as usize == self.height - 1
    }
}

impl std::ops::Index<u32> for Geometry {
    type Output = Sector;

    #[inline(always)]
    fn index(&self, index: u32) -> &Sector {
        &self.sectors[index as usize]
    }
}

fn ambient(colour: Colour, light: f32) -> Rgb {
    Rgb::linear(colour) * light.powi(2)
}

fn can_change(sector: &Sector) -> bool {
    let mut fences = sector.fences.iter().flatten();
    sector.moves || sector.driver != Driver::None || fences.any(|fence| fence.removed_by.is_some())
}

fn follow(sector: &mut Sector, state: &State, style: &Style, between_ticks: f32) {
    let eased = |previous: Fixed, now: Fixed| mix(previous.to_num(), now.to_num(), between_ticks);
    if sector.moves && sector.floor().is_level() && sector.storey != Storey::OnDeck {
        let floor = &state.floors[sector.zone as usize];
        sector.shape.floor = eased(floor.previous, floor.height);
    }
    let ceiling = &state.ceilings[sector.zone as usize];
    let top = style.heights.1 + eased(ceiling.previous, ceiling.offset);
    if sector.moves && sector.ceiling().is_level() && sector.storey == Storey::Only {
        sector.shape.ceiling = top.max(sector.shape.floor);
    }
    match sector.driver {
        Driver::None => {}
        Driver::Switch(signal) => {
            if let SectorKind::Switch { on, .. } = &mut sector.form {
                *on = state.has_fired(signal);
            }
        }
        Driver::Door(door) => {
            let door = &state.doors[door as usize];
            sector.shape.openness = eased(door.previous, door.openness);
        }
    }
    for fence in sector.fences.iter_mut().flatten() {
        fence.stands = !fence.removed_by.is_some_and(|signal| state.has_fired(signal));
    }
    if sector.form == SectorKind::Door(DoorShape::Block) {
        sector.shape.ceiling = mix(sector.shape.floor, top, sector.shape.openness);
        sector.open_to_sky = style.ceiling.is_none() && sector.shape.openness >= 1.0;
    }
}
