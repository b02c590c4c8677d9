//! The floors and ceilings of the base.

use super::super::ramp::STEEL;
use super::super::relief::math::saturate;
use super::super::relief::shape::{Shape, chamfered, columns, rectangle, rows, stroke};
use super::super::relief::{Paint, Relief};
use super::palette::{ALLOY, CEMENT, CORROSION, DAYLIGHT, DECK, ENAMEL, GRIME};
use super::{Tile, blank};

const QUARTERS: [(i32, i32, f32); 4] = [(0, 0, 0.5), (64, 0, 0.45), (0, 64, 0.46), (64, 64, 0.52)];

impl Relief {
    /// The raised herringbone that keeps boots from slipping.
    pub(super) fn tread(&mut self, shape: impl Shape) {
        let pair = stroke([2, 2], [6, 6], 1.3).with(stroke([10, 14], [14, 10], 1.3));
        let crossed = stroke([10, 6], [14, 2], 1.3).with(stroke([2, 10], [6, 14], 1.3));
        self.emboss(pair.with(crossed).repeated(16.0, 16.0).within(shape), 1.0, 1.0);
    }

    /// Like `weathered`, but nothing runs down a level surface.
    pub(super) fn trodden(mut self, dirt: f32) -> Self {
        self.mottle(1.1);
        self.scratch(70);
        self.tarnish(GRIME, dirt, 30);
        self
    }
}

pub fn tread_plate(tile: Tile) -> Relief {
    let mut floor = tile.filled(Paint(DECK, 0.2));
    for (x, y, tone) in QUARTERS {
        floor.plate(chamfered([x + 1, y + 1, x + 63, y + 63], 2), 1.8, Paint(DECK, tone));
        floor.tread(rectangle([x + 8, y + 8, x + 56, y + 56]));
        floor.rivets(&[x + 5, x + 59], &[y + 5, y + 59]);
    }
    floor.trodden(0.16)
}

pub fn grate() -> Relief {
    let mut floor = blank(Paint(DECK, 0.14));
    floor.tube(rows(22, 42), 10.0, -9.0, Paint(CORROSION, 0.4));
    floor.tube(columns(86, 102), 8.0, -6.0, Paint(ENAMEL, 0.45));
    let bars = rows(0, 3).with(columns(0, 3)).repeated(8.0, 8.0);
    floor.fill(bars, |_, _, texel| {
        texel.coat(Paint(DECK, 0.46));
        (texel.height, texel.gloss) = (1.0, 0.0);
    });
    let frame = chamfered([0, 0, 64, 64], 0).without(chamfered([7, 7, 57, 57], 4));
    floor.fill(frame.repeated(64.0, 64.0), |_, depth, texel| {
        texel.coat(Paint(DECK, 0.5));
        (texel.height, texel.gloss) = (1.0 + 1.5 * saturate(depth / 1.5), 0.0);
    });
    floor.rivets(&[5, 59, 69, 123], &[5, 59, 69, 123]);
    floor.trodden(0.2)
}

pub fn tiles(tile: Tile) -> Relief {
    let mut floor = tile.filled(Paint(CEMENT, 0.25));
    let octagon = chamfered([0, 0, 32, 32], 6).repeated(32.0, 32.0);
    floor.fill(octagon.inset(0.7).ragged(0.4), |at, depth, texel| {
        let own = at.bricks(32.0, 32.0, 0.0);
        let pale = ((at.x / 32.0) as u32 + (at.y / 32.0) as u32).is_multiple_of(2);
        texel.coat(if pale { Paint(CEMENT, 0.56) } else { Paint(ALLOY, 0.5) });
        texel.tone *= 1.0 + 0.06 * own.random(1);
        texel.height = 1.4 * saturate(depth / 1.5) + 0.1 * at.fractal(12.0, 2);
    });
    floor.plate(move |at| -0.6 - octagon(at), 1.2, Paint(ENAMEL, 0.5));
    floor.crack(0.2, 3);
    floor.trodden(0.12)
}

pub fn ceiling_panel(tile: Tile) -> Relief {
    let mut ceiling = tile.filled(Paint(ALLOY, 0.4));
    ceiling.emboss(rectangle([0, 0, 64, 64]).repeated(64.0, 64.0), 1.5, 1.5);
    for (x, y, tone) in QUARTERS {
        let panel = chamfered([x + 6, y + 6, x + 58, y + 58], 6);
        ceiling.plate(panel, -2.0, Paint(CEMENT, tone));
        ceiling.emboss(panel.inset(6.0), 1.0, 1.5);
    }
    ceiling.louvres(rectangle([80, 16, 112, 48]), 4.0);
    ceiling.rivets(&[5, 59, 69, 123], &[5, 59, 69, 123]);
    ceiling.trodden(0.06)
}

pub fn ceiling_light() -> Relief {
    let mut ceiling = blank(Paint(ALLOY, 0.2));
    ceiling.sheet([0, 0, 128, 128], Paint(ALLOY, 0.42));
    ceiling.plate(chamfered([8, 8, 120, 120], 10), -2.0, Paint(CEMENT, 0.48));
    ceiling.plate(chamfered([22, 22, 106, 106], 10), 4.0, Paint(STEEL, 0.42));
    let panes = chamfered([30, 30, 98, 98], 7).without(rows(61, 67)).without(columns(61, 67));
    ceiling.lamp(panes, 8.0, Paint(DAYLIGHT, 1.0));
    ceiling.fill(panes.within(columns(0, 1).repeated(4.0, 4.0)), |_, _, texel| texel.tone *= 0.92);
    ceiling.trodden(0.04)
}
