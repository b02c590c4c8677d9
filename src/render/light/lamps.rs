//! The sources of baked light: props, surfaces that glow, and the sun.

use crate::art::Sky;
use crate::math::{CellPosition, Side};
use crate::render::chunks::Bounds;
use crate::render::colour::Rgb;
use crate::render::geometry::Geometry;
use crate::render::props::{LightSwitch, Prop, Props};
use crate::render::sector::{Cut, SectorKind, Shape, Storey};
use crate::render::vector::{Vec3, mix, step};

/// A texture that gives off less light than this lights nothing.
const MIN_EMISSION: f32 = 0.004;
/// A lamp stays this far from the floor and the ceiling.
const CLEARANCE: f32 = 0.1;

#[derive(Clone, Copy)]
pub struct Lamp {
    /// Its `z` counts up from the floor or down from the ceiling, so it rides with them.
    pub at: Vec3,
    pub sector: u32,
    pub hangs: bool,
    pub colour: Rgb,
    pub radius: f32,
    pub flickers: bool,
    pub switch: LightSwitch,
    /// The share of its light that goes everywhere, and the way and the share that goes on top of that.
    pub spill: f32,
    pub beam: Vec3,
    /// It is part of a glowing surface, whose other parts soften its shadows.
    pub is_wide: bool,
}

impl Lamp {
    fn of_prop(prop: &Prop, geometry: &Geometry) -> Option<Self> {
        let light = prop.light?;
        Some(Self {
            at: prop.ground().raised(prop.light_height),
            sector: geometry.index_at(prop.at),
            hangs: prop.hangs,
            colour: Rgb::linear(light.colour) * light.strength,
            radius: light.radius,
            flickers: light.flicker,
            switch: prop.switch,
            // A hanging lamp has a shade, and throws a pool of light.
            spill: if prop.hangs { 0.45 } else { 1.0 },
            beam: Vec3::UP * if prop.hangs { -1.3 } else { 0.0 },
            is_wide: false,
        })
    }

    fn of_surface((at, sector): (Vec3, u32), normal: Vec3, colour: Rgb, radius: f32) -> Self {
        Self {
            at,
            sector,
            hangs: normal.z < 0.0,
            colour,
            radius,
            flickers: false,
            switch: LightSwitch::default(),
            spill: 0.6,
            beam: normal * 0.5,
            is_wide: true,
        }
    }

    pub fn place(&self, geometry: &Geometry) -> Vec3 {
        let Shape { floor, ceiling, .. } = geometry[self.sector].lit_at(self.at);
        let z = if self.hangs { ceiling - self.at.z } else { floor + self.at.z };
        Vec3 { z: z.min(ceiling - CLEARANCE).max(floor + CLEARANCE), ..self.at }
    }
}

/// The lamps that stand in one chunk.
pub fn lamps_in(chunk: Bounds, geometry: &Geometry, props: &Props) -> Vec<Lamp> {
    let mut lamps: Vec<_> = props
        .chunks
        .at(chunk.first_cell())
        .iter()
        .filter_map(|prop| Lamp::of_prop(prop, geometry))
        .collect();
    for cell in chunk.cells() {
        let sectors = geometry.sectors_in(geometry.cell_at(cell.x, cell.y));
        for index in sectors.filter(|&index| geometry[index].form == SectorKind::Room) {
            add_glowing_flats(&mut lamps, geometry, cell, index);
            add_glowing_walls(&mut lamps, geometry, cell, index);
        }
    }
    lamps
}

/// The light of a texture. Small bright details count for more than their area, or none would show.
fn emitted(emission: [f32; 3]) -> Option<Rgb> {
    let emission = Rgb::from(emission);
    (emission.brightest() > MIN_EMISSION).then(|| emission.hue() * emission.brightest().sqrt())
}

fn add_glowing_flats(lamps: &mut Vec<Lamp>, geometry: &Geometry, cell: CellPosition, index: u32) {
    let sector = &geometry[index];
    let style = geometry.style(sector);
    let floor = sector.pad().map_or(style.glow.or(emitted(style.floor.emission)), |pad| {
        emitted(pad.emission).map(|light| light * 2.0)
    });
    let ceiling = style.ceiling.as_ref().and_then(|texture| emitted(texture.emission));
    let floor = floor.filter(|_| sector.storey != Storey::OnDeck || sector.pad().is_some());
    let ceiling = ceiling.filter(|_| sector.storey != Storey::UnderDeck);
    if (floor.is_none() && ceiling.is_none()) || matches!(sector.cut, Cut::Column { .. }) {
        return;
    }
    // A wide glow is no brighter than a small one, and every second cell is enough to cast it.
    let around = Bounds::of_cell(cell).grown(1.0).cells();
    let alike = around
        .filter(|near| {
            let mut sectors = geometry.sectors_in(geometry.cell_at(near.x, near.y));
            sectors.any(|near| {
                let near = &geometry[near];
                (near.zone, near.form, near.pad().is_some())
                    == (sector.zone, sector.form, sector.pad().is_some())
            })
        })
        .count();
    let thinning = if alike == 9 { 2 * ((cell.x + cell.y) % 2) } else { 1 };
    if thinning == 0 {
        return;
    }
    let share = thinning as f32 / (alike as f32).powf(0.75);
    // Well off the surface, so that a pool also lights its rim.
    let middle = (Bounds::of_cell(cell).middle() - Vec3::MIDDLE + sector.middle()).raised(0.3);
    let height = style.heights.1 - style.heights.0;
    lamps.extend(floor.map(|light| {
        Lamp::of_surface((middle.raised(0.3), index), Vec3::UP, light * (2.0 * share), 3.5)
    }));
    let radius = (2.5 + height).min(6.0);
    lamps.extend(ceiling.map(|light| {
        Lamp::of_surface((middle, index), Vec3::UP * -1.0, light * (2.4 * share), radius)
    }));
}

fn add_glowing_walls(lamps: &mut Vec<Lamp>, geometry: &Geometry, cell: CellPosition, index: u32) {
    let style = geometry.style(&geometry[index]);
    for side in Side::ALL.into_iter().filter(|&side| geometry[index].cut.touches(side)) {
        let (x, y) = step(side);
        let wall = &geometry[geometry.entered(geometry.cell_at(cell.x + x, cell.y + y), side)];
        let beyond = geometry.style(wall);
        let texture = match wall.form {
            SectorKind::Wall => wall.texture.as_ref().unwrap_or(&style.wall),
            SectorKind::Room
                if !wall.moves
                    && geometry[index].storey != Storey::OnDeck
                    && beyond.heights.0 >= style.heights.0 + 0.75 =>
            {
                &beyond.side
            }
            _ => continue,
        };
        if let Some(light) = emitted(texture.emission) {
            let at = Bounds::of_cell(cell).middle().raised(0.55) + Vec3::towards(side) * 0.4;
            lamps.push(Lamp::of_surface((at, index), Vec3::towards(side) * -1.0, light * 0.9, 2.5));
        }
    }
}

/// The light from the brightest part of the sky.
pub struct Sun {
    /// The level direction towards it.
    pub bearing: Vec3,
    /// For a zone whose ambient light is 1.
    pub colour: Rgb,
}

impl Sun {
    /// The rise of its rays over one cell.
    pub const SLOPE: f32 = 0.75;
    /// In cells.
    pub const MAX_SHADOW: f32 = 10.0;

    pub fn new(sky: &Sky) -> Self {
        let (angle, colour) = sky.brightest();
        let sky = Rgb::from(colour);
        // Paler than the sky, so that things keep their colours; a night sky gives moonlight.
        let colour = mix(sky.hue(), Rgb::WHITE, 0.15) * (0.6 + 3.6 * sky.brightest());
        Self { bearing: Vec3::heading(angle), colour }
    }
}
