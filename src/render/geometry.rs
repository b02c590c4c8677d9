//! The level as the raycaster sees it: a grid of sectors, each a set of cells that look and move
//! alike. A ray crosses a sector without stopping.

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::camera::MAX_DEPTH;
use super::chunks::{Bounds, Chunks};
use super::colour::Rgb;
use super::stains::Stains;
use super::vector::{Vec3, mix};
use crate::art::{Art, Sky, Texture};
use crate::level::{CellKind, DoorShape, Level, Motion, Zone};
use crate::math::{CellPosition, Fixed};
use crate::rules::Light;
use crate::sim::State;

/// Half the thickness of a sliding door, in cells.
pub const LEAF_DEPTH: f32 = 0.125;
/// Light follows a moving door or floor in steps of this many cells.
const RELIGHT_STEP: f32 = 1.0 / 16.0;
/// The optical depth of one cell of the densest fog.
const MAX_FOG: f32 = 0.35;

pub struct Geometry {
    pub width: usize,
    pub height: usize,
    /// For each cell, its index in `sectors`.
    cells: Vec<u32>,
    pub sectors: Vec<Sector>,
    /// One for each of the level's zones.
    styles: Vec<Style>,
    /// The sectors that can change and have cells there: doors, switches and moving floors.
    changing: Chunks<Vec<u32>>,
    pub sky: Option<Arc<Sky>>,
    pub jamb: Arc<Texture>,
    /// Off and on.
    pub switch: [Arc<Texture>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectorKind {
    Room,
    Wall,
    Switch { on: bool },
    Door(DoorShape),
}

/// The open part of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub floor: f32,
    pub ceiling: f32,
    /// Of a door, from 0 to 1. It is 0 for a wall and 1 for a room.
    pub openness: f32,
}

pub struct Sector {
    pub form: SectorKind,
    pub shape: Shape,
    /// The shape that light was last baked for.
    pub lit: Shape,
    pub open_to_sky: bool,
    pub moves: bool,
    /// A pad on the floor, or the face of a wall or a door, where that is not left to the zone.
    pub texture: Option<Arc<Texture>>,
    kind: CellKind,
    pub zone: u32,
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
            ambient: Rgb::linear(look.colour) * look.light.powi(2),
            glow: look.glow.map(Rgb::linear),
            fog: Rgb::shown(look.fog),
            fog_density: MAX_FOG * look.fog_density.powi(2),
            stains: Stains::new(&look.finish),
        }
    }
}

impl Sector {
    fn new(kind: CellKind, zone: u32, level: &Level, art: &Art) -> Self {
        let (form, texture) = match kind {
            CellKind::Floor | CellKind::Diagonal(_) | CellKind::Column(_) | CellKind::Fence(_) => {
                (SectorKind::Room, None)
            }
            CellKind::Exit => (SectorKind::Room, Some("exit_pad")),
            CellKind::Teleporter(_) => (SectorKind::Room, Some("teleport_pad")),
            CellKind::Wall(wall) => {
                let wall = &level.walls[wall as usize];
                let form =
                    wall.sends.map_or(SectorKind::Wall, |_| SectorKind::Switch { on: false });
                (form, wall.texture.as_deref())
            }
            CellKind::Door(door) => {
                let door = &level.doors[door as usize];
                (SectorKind::Door(door.shape), door.texture.as_deref())
            }
        };
        let Zone { span, motion, look, .. } = &level.zones[zone as usize];
        let shape = Shape {
            floor: span.floor.to_num(),
            ceiling: span.ceiling.to_num(),
            openness: if form == SectorKind::Room { 1.0 } else { 0.0 },
        };
        let is_wall = matches!(kind, CellKind::Wall(_));
        Self {
            form,
            shape,
            lit: shape,
            open_to_sky: !is_wall && look.ceiling.is_none(),
            moves: !is_wall && (*motion != Motion::Still || form != SectorKind::Room),
            texture: texture.map(|name| art.texture(name)),
            kind,
            zone,
        }
    }

    #[inline(always)]
    pub fn is_solid(&self) -> bool {
        matches!(self.form, SectorKind::Wall | SectorKind::Switch { .. })
    }

    /// The direction along which its sliding door stands, if it has one.
    #[inline(always)]
    pub fn leaf(&self) -> Option<Vec3> {
        match self.form {
            SectorKind::Door(DoorShape::AlongX) => Some(Vec3::new(1.0, 0.0, 0.0)),
            SectorKind::Door(DoorShape::AlongY) => Some(Vec3::new(0.0, 1.0, 0.0)),
            _ => None,
        }
    }

    /// The picture on its floor, if it is an exit or a teleporter.
    pub fn pad(&self) -> Option<&Texture> {
        self.texture.as_deref().filter(|_| self.form == SectorKind::Room)
    }

    /// Whether light finds no room in it at all.
    pub fn is_filled(&self) -> bool {
        self.is_solid() || (self.lit.ceiling <= self.lit.floor && !self.open_to_sky)
    }

    fn follow(&mut self, level: &Level, state: &State, style: &Style, between_ticks: f32) {
        let eased =
            |previous: Fixed, now: Fixed| mix(previous.to_num(), now.to_num(), between_ticks);
        let floor = &state.floors[self.zone as usize];
        self.shape.floor = eased(floor.previous, floor.height);
        match self.kind {
            CellKind::Wall(wall) => {
                let signal = level.walls[wall as usize].sends;
                self.form = SectorKind::Switch { on: signal.is_some_and(|it| state.has_fired(it)) };
            }
            CellKind::Door(door) => {
                let door = &state.doors[door as usize];
                self.shape.openness = eased(door.previous, door.openness);
            }
            _ => {}
        }
        if self.form == SectorKind::Door(DoorShape::Block) {
            self.shape.ceiling = mix(self.shape.floor, style.heights.1, self.shape.openness);
            self.open_to_sky = style.ceiling.is_none() && self.shape.openness >= 1.0;
        }
    }
}

impl Geometry {
    pub fn new(level: &Level, art: &Art) -> Self {
        let styles: Vec<Style> = level.zones.par_iter().map(|zone| Style::new(zone, art)).collect();
        // The plain cells of each zone come first, so most cells need no search.
        let mut kinds: Vec<_> = (0..styles.len() as u32).map(|at| (CellKind::Floor, at)).collect();
        let mut known = HashMap::new();
        let mut sector_of = |kind, zone| {
            let (key, zone) = match kind {
                CellKind::Floor
                | CellKind::Diagonal(_)
                | CellKind::Column(_)
                | CellKind::Fence(_) => return zone,
                CellKind::Exit => (('x', zone), zone),
                CellKind::Teleporter(_) => (('t', zone), zone),
                CellKind::Door(door) => (('d', door), zone),
                CellKind::Wall(wall) => (('w', wall), 0),
            };
            *known.entry(key).or_insert_with(|| {
                kinds.push((kind, zone));
                kinds.len() as u32 - 1
            })
        };
        let cells: Vec<u32> =
            level.cells.iter().map(|cell| sector_of(cell.kind, cell.zone)).collect();
        let sectors: Vec<Sector> =
            kinds.par_iter().map(|&(kind, zone)| Sector::new(kind, zone, level, art)).collect();
        let mut changing = Chunks::<Vec<u32>>::new(level.width, level.height);
        for (cell, &index) in cells.iter().enumerate() {
            let sector = &sectors[index as usize];
            if sector.moves || matches!(sector.form, SectorKind::Switch { .. }) {
                let listed = changing.at_mut(level.position(cell));
                if !listed.contains(&index) {
                    listed.push(index);
                }
            }
        }
        Self {
            width: level.width,
            height: level.height,
            cells,
            changing,
            sky: sectors.iter().any(|sector| sector.open_to_sky).then(|| art.sky(&level.sky)),
            sectors,
            styles,
            jamb: art.texture("door_jamb"),
            switch: ["switch_off", "switch_on"].map(|name| art.texture(name)),
        }
    }

    /// Brings the doors, floors and switches that can show from `eye` up to date, and lists the
    /// sectors that have moved far enough to need new light.
    pub fn follow(
        &mut self,
        level: &Level,
        state: &State,
        eye: Vec3,
        between: f32,
        moved: &mut Vec<u32>,
    ) {
        let stepped = |value: f32| (value / RELIGHT_STEP).round() * RELIGHT_STEP;
        let near = self.changing.within(Bounds::around(eye, MAX_DEPTH + Light::MAX_RADIUS));
        for &index in near.flat_map(|(_, sectors)| sectors) {
            let sector = &mut self.sectors[index as usize];
            let before = sector.shape;
            sector.follow(level, state, &self.styles[sector.zone as usize], between);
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

    /// The floor and the ceiling that a point lies between.
    pub fn heights_at(&self, place: Vec3) -> Shape {
        self.sector_under(place).shape
    }

    pub fn sector_under(&self, place: Vec3) -> &Sector {
        self.sector_at(place.x as i32, place.y as i32)
    }

    #[inline(always)]
    pub fn position(&self, cell: usize) -> CellPosition {
        let (cell, width) = (cell as u32, self.width as u32);
        CellPosition::new((cell % width) as i32, (cell / width) as i32)
    }

    /// The north-west corner of a cell, at height 0.
    pub fn corner(&self, cell: usize) -> Vec3 {
        let CellPosition { x, y } = self.position(cell);
        Vec3::new(x as f32, y as f32, 0.0)
    }

    pub fn is_border(&self, cell: usize) -> bool {
        let CellPosition { x, y } = self.position(cell);
        x == 0 || y == 0 || x as usize == self.width - 1 || y as usize == self.height - 1
    }
}
