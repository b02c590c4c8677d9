//! The foundry's walls of iron: plate, pipes, girders and the sides of machines.

use super::ironwork::*;
use super::masonry::{BRICKWORK, english_bond};
use super::palette::*;
use crate::bake::ramp::{FIRE, STEEL};
use crate::bake::relief::math::{random, saturate, wave};
use crate::bake::relief::shape::{Shape, chamfered, columns, disc, oval, rectangle, rows, stroke};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::{ALABASTER, BRONZE, CORROSION};
use crate::bake::textures::parts::Masonry;
use crate::bake::textures::variants::Mark;
use crate::bake::textures::{Tile, blank};

/// Overlapping plates, riveted like a ship's hull.
pub fn rivet_plate(tile: Tile) -> Relief {
    let staggered = |at: Point2| at.shifted(64.0 * (at.y / 64.0).floor(), 0.0).tiled(128.0, 64.0);
    let mut wall = tile.filled(IRON);
    wall.each(|at, texel| {
        let own = staggered(at);
        let lap = saturate(own.x.min(own.y) / 1.5);
        texel.height = lap * (3.0 - own.x / 128.0 - own.y / 64.0) + 0.35 * at.noise(22.0, 1);
        texel.tone = (0.6 - 0.1 * own.y / 64.0 - 0.04 * own.x / 128.0) * (0.5 + 0.5 * lap);
    });
    wall.rivet_seam(|at| (16.0 - staggered(at).x).max(8.0 - staggered(at).y));
    wall.wintered(0.08, 0.12)
}

pub const PLATE_MARKS: &[Mark] = &[
    |wall| wall.tarnish(CORROSION, 0.22, 1),
    |wall| {
        wall.plate(chamfered([40, 16, 96, 56], 2), 2.0, Paint(RED_LEAD, 0.48));
        wall.rivet_seam(rectangle([40, 16, 96, 56]).outline(8.0));
        wall.mottle(0.8);
    },
];

/// Pipes under snow, with icicles where they leaked.
pub fn frozen_pipes() -> Relief {
    let mut wall = blank(Paint(CAST_IRON, 0.36));
    wall.emboss(columns(1, 31).repeated(32.0, 128.0), 1.0, 1.0);
    wall.tube(columns(14, 26), 6.0, -1.0, Paint(RED_LEAD, 0.5));
    wall.tube(columns(92, 100).with(columns(103, 111)), 4.0, 0.0, Paint(BRONZE, 0.42));
    for (y, radius, paint, joint) in [(28, 15, Paint(ENGINE_GREEN, 0.52), 60), (92, 10, IRON, 120)]
    {
        wall.tube(rows(y - radius, y + radius), radius as f32, 5.0, paint);
        let flange = rectangle([joint - 6, y - radius - 3, joint + 6, y + radius + 3]);
        wall.fill(flange, |at, _, texel| {
            let round = ((radius + 3).pow(2) as f32 - (at.y - y as f32).powi(2)).sqrt();
            let parting = saturate(at.offset(joint as f32, 0.0).0.abs());
            texel.coat(Paint(CAST_IRON, 0.2 + 0.3 * parting));
            (texel.height, texel.seep) = (5.0 + round, 0.5);
        });
    }
    let mut wall = wall.wintered(0.1, 0.16);
    wall.snow_on_ledges(4.5, 6.0);
    wall.icicles([0, 128], 42, 34.0, 6.0);
    wall.icicles([30, 128], 101, 20.0, 6.0);
    wall
}

/// Green corrugated sheets, rusting along their laps.
pub fn corrugated(tile: Tile) -> Relief {
    let mut wall = tile.filled(Paint(ENGINE_GREEN, 0.56));
    wall.each(|at, texel| {
        let down = (at.y + 34.0 + 2.0 * (at.x / 64.0).floor()) % 128.0;
        let (ridge, lap) = (wave(at.x * 12.0 / 128.0), saturate(down / 2.0));
        texel.height = 1.1 * ridge + 2.5 * down / 128.0;
        texel.tone *= (0.6 + 0.4 * lap) * (1.0 + 0.05 * random((at.x / 64.0) as u32, 1));
        let rust = (down - 104.0) / 24.0 + 0.6 * at.streaks(5.0, 24.0, 2) - 0.2 * ridge;
        texel.stain(CORROSION, 0.85 * saturate(rust));
    });
    wall.rivets(&[13, 45, 77, 109], &[24, 84]);
    wall.wintered(0.08, 0.14)
}

pub const SHEET_MARKS: &[Mark] = &[|wall| wall.tarnish(CORROSION, 0.3, 1), |wall| wall.rime(0.3)];

/// A frame of red girders, crossed against the wind, before dark brick.
pub fn girder_wall() -> Relief {
    let infill = Masonry { block: Paint(SLATE, 0.44), mortar: GAP, ..BRICKWORK };
    let mut wall = infill.lay(Tile::PLAIN, english_bond);
    wall.cross_bracing(4.0);
    let mut wall = wall.wintered(0.04, 0.08);
    wall.snow_on_ledges(4.2, 5.0);
    wall
}

impl Relief {
    /// Girders round the edge and from corner to corner, with a gusset where they cross.
    pub(super) fn cross_bracing(&mut self, level: f32) {
        let braces = stroke([0, 0], [64, 64], 5.5).with(stroke([0, 128], [64, 64], 5.5));
        self.girder(braces.mirrored(64.0), level, GIRDER);
        let gusset = chamfered([46, 46, 82, 82], 11);
        self.bar(gusset, level + 1.0, GIRDER);
        self.rivet_seam(rectangle([56, 56, 72, 72]));
        self.girder(columns(-11, 11), level + 2.0, GIRDER);
        self.girder(rows(-11, 11), level + 3.5, GIRDER);
        self.rivet_seam(rows(-8, 8).with(rectangle([-8, 16, 8, 112])));
    }
}

/// A control board: gauges, pilot lights and two valves.
pub fn gauge_wall() -> Relief {
    let mut wall = blank(GAP);
    wall.sheet([1, 1, 127, 79], Paint(ENGINE_GREEN, 0.5));
    wall.sheet([1, 81, 127, 127], Paint(CAST_IRON, 0.42));
    for x in [32, 76, 106] {
        wall.tube(rectangle([x - 2, 30, x + 2, 110]), 2.0, 2.5, Paint(BRONZE, 0.48));
    }
    wall.tube(rows(100, 112), 6.0, 2.0, IRON);
    wall.bar(chamfered([58, 56, 120, 72], 2), 4.0, DARK_IRON);
    let mut wall = wall.wintered(0.08, 0.1);
    for (x, brightness) in [(68, 0.8), (82, 0.2), (96, 0.8), (110, 0.7)] {
        wall.lamp(disc(x, 64, 3.6), 3.0, Paint(FIRE, brightness));
    }
    wall.pressure_gauge([32, 38], 20.0, 0.2);
    wall.pressure_gauge([76, 29], 11.0, 0.85);
    wall.pressure_gauge([106, 29], 11.0, 0.45);
    wall.handwheel([32, 105], 15.0, 0.05, GIRDER);
    wall.handwheel([91, 105], 11.0, 0.13, GIRDER);
    wall
}

/// The ribbed side of an ore wagon, above its wheels.
pub fn wagon_side() -> Relief {
    let mut wall = blank(Paint(STEEL, 0.1));
    for x in [32, 96] {
        wall.bar(disc(x, 107, 21.0), 0.0, IRON);
        wall.plate(disc(x, 107, 16.0), -1.5, DARK_IRON);
    }
    wall.bar(rectangle([18, 101, 110, 109]), 2.5, DARK_IRON);
    wall.bar(chamfered([25, 99, 39, 114], 2).mirrored(64.0), 4.0, IRON);
    wall.bar(rows(0, 86), 3.0, Paint(RED_LEAD, 0.52));
    wall.emboss(oval(32, 46, 24.0, 34.0).mirrored(64.0), 1.5, 20.0);
    let ribs = rectangle([-8, 0, 8, 86]).repeated(64.0, 128.0);
    wall.bar(ribs, 5.5, Paint(RED_LEAD, 0.47));
    wall.girder(rows(84, 97), 8.5, DARK_IRON);
    wall.bar(rows(2, 11), 8.5, Paint(RED_LEAD, 0.44));
    wall.rivet_seam(ribs.within(rows(16, 80)));
    let lozenge = chamfered([20, 28, 44, 52], 12).outline(2.5);
    let tally = rectangle([78, 58, 114, 63]).with(rectangle([78, 66, 102, 70]));
    wall.fill(lozenge.with(tally), |at, _, texel| {
        if at.fractal(8.0, 1) < 0.4 {
            texel.coat(Paint(ALABASTER, 0.68));
        }
    });
    let mut wall = wall.wintered(0.16, 0.14);
    wall.fill(rows(0, 5), |at, _, texel| texel.coat(Paint(SNOW, 0.74 + 0.05 * at.noise(8.0, 2))));
    wall.snow_on_ledges(3.4, 5.0);
    wall.icicles([0, 128], 11, 20.0, 7.5);
    wall
}

/// The shell of a boiler, with brass bands, a bolted manhole and a sight glass.
pub fn boiler() -> Relief {
    let mut wall = blank(Paint(CAST_IRON, 0.46));
    wall.each(|at, texel| texel.tone += 0.05 * wave(at.y / 128.0) + 0.02 * at.noise(20.0, 1));
    wall.plate(rows(-16, 16), 2.0, IRON);
    wall.plate(rectangle([-8, 16, 8, 112]), 1.5, IRON);
    wall.rivet_seam(rows(8, 16).with(rows(112, 120)).with(rectangle([-8, 16, 8, 112])));
    wall.tube(rows(-5, 5), 3.0, 2.0, Paint(BRONZE, 0.5));
    wall.plate(oval(52, 64, 31.0, 25.0), 2.0, DARK_IRON);
    wall.tube(oval(52, 64, 25.0, 19.0), 6.0, 0.5, Paint(ENGINE_GREEN, 0.5));
    wall.bar(stroke([24, 64], [80, 64], 4.0), 7.0, IRON);
    wall.rivets(&[26, 52, 78], &[64]);
    wall.lamp(stroke([103, 44], [103, 84], 2.5), 2.0, Paint(FIRE, 0.62));
    for y in [39, 89] {
        wall.tube(chamfered([97, y - 5, 109, y + 5], 2), 4.0, 1.0, BRASS);
    }
    wall.wintered(0.12, 0.06)
}

/// Four iron risers, with snow blown into their corners.
pub fn step() -> Relief {
    let mut wall = blank(Paint(CAST_IRON, 0.4));
    wall.plate(chamfered([8, 12, 56, 25], 5).repeated(64.0, 32.0), -1.5, DARK_IRON);
    wall.plate(rows(0, 8).repeated(128.0, 32.0), 3.0, Paint(RED_LEAD, 0.52));
    wall.rivet_seam(rows(0, 8).repeated(128.0, 32.0));
    let mut wall = wall.wintered(0.08, 0.14);
    wall.snow_on_ledges(2.0, 3.0);
    wall
}

/// A cast column with ribs and a bolted collar.
pub fn column() -> Relief {
    let mut column = blank(Paint(CAST_IRON, 0.46));
    column.tube(columns(4, 12).repeated(16.0, 128.0), 4.0, -1.0, IRON);
    column.bar(rows(-16, 16), 4.0, GIRDER);
    column.rivet_seam(rows(8, 16).with(rows(112, 120)));
    column.tube(rows(-4, 4), 4.0, 4.0, DARK_IRON);
    let mut column = column.wintered(0.08, 0.16);
    column.snow_on_ledges(2.4, 5.0);
    column.icicles([0, 128], 16, 26.0, 4.0);
    column
}
