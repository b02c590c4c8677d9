//! The furniture that never moves, sorted by place. A level with no lamp of its own gets some.

use super::chunks::{Bounds, Chunks};
use super::colour::Rgb;
use super::noise::hash;
use super::vector::Vec3;
use crate::art::{Art, Sprite, TEXELS_PER_CELL};
use crate::level::{CellKind, Level, Signal, Storey, ThingKind};
use crate::math::{CellPosition, Vector};
use crate::rules::{Colour, Light, PropId, Rules};

/// A level without lamps gets at most one in each square of this many cells.
const FILL_SPACING: i32 = 4;
/// The share of those squares that stay dark, so that the lamps form no grid.
const FILL_GAPS: f32 = 0.2;
/// Mostly warm, and now and then cold.
const FILL_COLOURS: [Colour; 3] =
    [Colour([255, 226, 184]), Colour([255, 238, 214]), Colour([196, 222, 255])];
/// The share of its ambient light that such a level keeps; its lamps make up the rest.
const FILL_AMBIENT: f32 = 0.48;

pub struct Props {
    pub chunks: Chunks<Vec<Prop>>,
    /// Whether lamps have been hung up, because the level has none.
    is_filled: bool,
}

pub struct Prop {
    pub kind: PropId,
    pub cell: CellPosition,
    /// On the floor, as the level begins, of the space that it stands or hangs in.
    pub at: Vec3,
    pub is_on_deck: bool,
    pub hangs: bool,
    pub light: Option<Light>,
    pub switch: LightSwitch,
    /// Of its light, from the floor, or from the ceiling if it hangs.
    pub light_height: f32,
    pub post: Option<Cylinder>,
}

/// A light shines while the first signal is on, and the second is not.
#[derive(Clone, Copy, Default)]
pub struct LightSwitch {
    pub on: Option<Signal>,
    pub until: Option<Signal>,
}

/// The upright cylinder that casts a solid prop's shadow, in cells.
#[derive(Clone, Copy)]
pub struct Cylinder {
    pub radius: f32,
    pub height: f32,
}

impl Cylinder {
    fn of_picture(sprite: &Sprite) -> Self {
        let cells = |texels: usize| texels as f32 / TEXELS_PER_CELL as f32;
        Self { radius: (0.4 * cells(sprite.width)).min(0.28), height: cells(sprite.height) }
    }
}

impl Prop {
    fn new(
        kind: PropId,
        (place, storey): (Vector, Storey),
        light: Option<Light>,
        level: &Level,
        rules: &Rules,
    ) -> Self {
        let row = &rules[kind];
        Self {
            kind,
            cell: place.cell(),
            at: place.at_height(level.shapes().floor_at(place, storey)).into(),
            is_on_deck: storey == Storey::Deck,
            hangs: row.hangs,
            light,
            switch: LightSwitch::default(),
            light_height: row.light_height.to_num(),
            post: None,
        }
    }

    pub fn ground(&self) -> Vec3 {
        self.at.flattened()
    }
}

impl Props {
    pub fn new(level: &Level, rules: &Rules, art: &Art) -> Self {
        let mut props = Self { chunks: Chunks::new(level.width, level.height), is_filled: false };
        for thing in &level.things {
            if let ThingKind::Prop(kind) = thing.kind
                && rules[kind].blast.is_none()
            {
                let row = &rules[kind];
                let casts = row.solid && !row.invisible && !row.hangs && thing.light.is_none();
                let post = casts.then(|| {
                    Cylinder::of_picture(
                        art.animation(&art.first_present(row.looks())).sprite(0.0, 0.0),
                    )
                });
                props.add(Prop {
                    post,
                    switch: LightSwitch { on: thing.lit_on, until: thing.lit_until },
                    ..Prop::new(kind, (thing.position, thing.storey), thing.light, level, rules)
                });
            }
        }
        let is_unlit = level.things.iter().all(|thing| thing.light.is_none());
        if is_unlit && let Some(kind) = rules.find_prop("ceiling_lamp") {
            props.is_filled = true;
            let corners = |size: usize| (0..size as i32).step_by(FILL_SPACING as usize);
            for corner in corners(level.height)
                .flat_map(|y| corners(level.width).map(move |x| CellPosition { x, y }))
            {
                if let Some((cell, light)) = fill_lamp(level, corner) {
                    let storey =
                        if level.zone(cell).deck.is_some() { Storey::Deck } else { Storey::Floor };
                    let look = &level.zone(cell).look;
                    let until = look
                        .change
                        .filter(|change| change.light < look.light)
                        .map(|change| change.on);
                    let lamp = Prop::new(kind, (cell.centre(), storey), Some(light), level, rules);
                    props.add(Prop { switch: LightSwitch { on: None, until }, ..lamp });
                }
            }
        }
        props
    }

    pub fn all(&self) -> impl Iterator<Item = &Prop> {
        self.chunks.within(Bounds::ALL).flat_map(|(_, props)| props)
    }

    /// Multiplies the zones' ambient light.
    pub fn ambient_share(&self) -> f32 {
        if self.is_filled { FILL_AMBIENT } else { 1.0 }
    }

    fn add(&mut self, prop: Prop) {
        self.chunks.at_mut(prop.cell).push(prop);
    }
}

/// A lamp for the square at `corner`, in its most open roofed cell, and as bright as the zone.
fn fill_lamp(level: &Level, corner: CellPosition) -> Option<(CellPosition, Light)> {
    let chance = hash(corner.x as u32, corner.y as u32);
    let is_floor = |cell| level.cell(cell).kind == CellKind::Floor && !level.cell(cell).blocked[0];
    let merit = |cell: &CellPosition| {
        let open = cell.neighbours().into_iter().filter(|&near| is_floor(near)).count() as i32;
        2 * open - (cell.x - corner.x - 2).abs() - (cell.y - corner.y - 2).abs()
    };
    let square =
        (0..FILL_SPACING.pow(2)).map(|at| corner.offset(at % FILL_SPACING, at / FILL_SPACING));
    let roofed = square.filter(|&cell| {
        is_floor(cell) && cell != level.start && level.zone(cell).look.ceiling.is_some()
    });
    let cell = roofed.max_by_key(merit).filter(|_| chance >= FILL_GAPS)?;
    let zone = level.zone(cell);
    let height: f32 = (zone.span.ceiling - zone.span.floor).to_num();
    let light = Light {
        colour: FILL_COLOURS[(chance * 100.0) as usize % FILL_COLOURS.len()],
        radius: (3.0 + height).min(Light::MAX_RADIUS),
        strength: 1.8 * zone.look.light.powi(2) * Rgb::shown(zone.look.colour).brightest(),
        flicker: false,
    };
    Some((cell, light))
}
