//! The foundry's floors, its roof and its liquids.

use super::ironwork::*;
use super::palette::*;
use crate::bake::ramp::{FIRE, STEEL};
use crate::bake::relief::math::{gaussian, length, saturate, smoothstep, wave};
use crate::bake::relief::shape::{Shape, chamfered, columns, disc, rectangle, rows};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::liquids::heaving;
use crate::bake::textures::palette::{BASALT, CORROSION, POND, TIMBER, WARNING};
use crate::bake::textures::variants::Mark;
use crate::bake::textures::{Tile, blank};

/// Cast plates, ribbed this way and that, with frost in the grooves.
pub fn plates(tile: Tile) -> Relief {
    let mut floor = tile.filled(Paint(SNOW, 0.45));
    floor.each(|at, texel| {
        let plate = at.bricks(64.0, 64.0, 0.0);
        if plate.depth > 0.9 {
            let lengthwise = (at.x < 64.0) == (at.y < 64.0);
            let ribs = wave(if lengthwise { plate.across } else { plate.down } / 8.0);
            let rim = saturate(9.0 - plate.depth);
            texel.coat(Paint(CAST_IRON, 0.52 + 0.03 * plate.random(1)));
            texel.height = saturate(plate.depth / 2.5) * (1.2 + 0.6 * ribs.max(2.0 * rim - 1.0));
        }
    });
    floor.emboss(
        disc(6, 6, 2.4).mirrored(32.0).with(disc(6, 58, 2.4).mirrored(32.0)).repeated(64.0, 64.0),
        -1.5,
        1.0,
    );
    let mut floor = floor.trodden(0.1);
    floor.rime(0.14);
    floor
}

pub const PLATE_MARKS: &[Mark] =
    &[|floor| floor.tarnish(CORROSION, 0.2, 1), |floor| floor.rime(0.28)];

/// A grating of flat bars, with ice in some of its holes.
pub fn grate() -> Relief {
    let mut floor = blank(Paint(CAST_IRON, 0.1));
    floor.each(|at, texel| {
        if at.fractal(40.0, 1) > 0.22 {
            texel.coat(Paint(ICE, 0.5));
        }
    });
    let mesh = |at: Point2| {
        let slanted = Point2 { x: at.x + at.y, y: at.x - at.y, ..at }.tiled(16.0, 16.0);
        2.6 - (slanted.x - 8.0).abs().min((slanted.y - 8.0).abs())
    };
    floor.bar(mesh, 0.0, Paint(CAST_IRON, 0.56));
    let frame = rows(-8, 8).with(columns(-8, 8));
    floor.bar(frame, 1.5, IRON);
    floor.rivet_seam(frame);
    floor.emboss(rows(0, 1).with(columns(0, 1)), -2.0, 0.5);
    let mut floor = floor.trodden(0.1);
    floor.rime(0.16);
    floor
}

/// Glassy clinker, pitted by gas, with a spark still alive here and there.
pub fn slag(tile: Tile) -> Relief {
    let mut ground = tile.filled(Paint(BASALT, 0.48));
    ground.each(|at, texel| {
        let lump = at.warped(3.0, 14.0, 1).stones(7 * tile.cells, 8 * tile.cells, 1.0, 2);
        let pit = saturate(3.0 * at.noise(3.5, 3) - 1.2);
        texel.height = (2.0 + lump.random(1)) * saturate(lump.depth / 4.0).sqrt() - pit;
        texel.height += lump.tilt(0.15);
        texel.tone *= 1.0 + 0.16 * lump.random(2) - 0.25 * pit;
        texel.gloss = 0.25 * saturate(lump.random(3));
        texel.stain(CAST_IRON, 0.6 + 0.6 * lump.random(4));
        let heat = at.noise(36.0, 4) - 0.45 - 0.3 * lump.depth;
        if heat > 0.0 {
            texel.light(FIRE, 0.2 + heat);
        }
    });
    ground.mottle(1.0);
    ground
}

/// A railway on snowy ballast, running north and south.
pub fn rails() -> Relief {
    railway(|at| at)
}

/// The same railway, running east and west.
pub fn rails_across() -> Relief {
    railway(|at| Point2 { x: at.y, y: at.x, ..at })
}

/// `turned` gives each position as if the line ran from top to bottom.
fn railway(turned: fn(Point2) -> Point2) -> Relief {
    let mut ground = blank(Paint(SLATE, 0.46));
    ground.each(|at, texel| {
        let stone = at.stones(20, 20, 1.0, 1);
        texel.height = saturate(stone.depth / 2.0) - 1.0;
        texel.tone *= 1.0 + 0.25 * stone.random(1);
    });
    let sleepers = chamfered([10, 9, 118, 23], 1).repeated(128.0, 32.0).ragged(0.5);
    ground.fill(
        move |at| sleepers(turned(at)),
        |at, depth, texel| {
            texel.coat(Paint(TIMBER, 0.36 + 0.07 * turned(at).streaks(30.0, 2.0, 2)));
            texel.height = 1.8 * saturate(depth / 1.5);
        },
    );
    ground.each(|at, texel| {
        let verge = ((turned(at).x - 64.0).abs() - 44.0).max(0.0) / 12.0;
        let depth = verge + at.fractal(24.0, 3) - 0.2 - 0.25 * texel.height;
        if depth > 0.0 {
            texel.coat(Paint(SNOW, 0.68 + 0.015 * at.grain(4)));
            texel.height = 0.5 + 1.3 * smoothstep(depth);
        }
    });
    let chairs = rectangle([25, 11, 43, 21]).mirrored(64.0).repeated(128.0, 32.0);
    ground.bar(move |at| chairs(turned(at)), 1.5, Paint(CORROSION, 0.34));
    ground.bar(move |at| columns(29, 39).mirrored(64.0)(turned(at)), 2.0, Paint(CORROSION, 0.28));
    ground.bar(move |at| columns(31, 37).mirrored(64.0)(turned(at)), 4.0, Paint(CAST_IRON, 0.72));
    ground
}

/// A belt of hinged iron slats between guide rails, running north and south.
pub fn conveyor() -> Relief {
    let mut belt = blank(Paint(STEEL, 0.1));
    belt.fill(columns(14, 114), |at, _, texel| {
        let along = (at.y + 0.3 * (at.x - 64.0).abs()) % 16.0;
        texel.coat(Paint(STEEL, if along < 1.5 { 0.2 } else { 0.46 }));
        texel.height = 1.0 + along / 12.0 + 1.2 * gaussian(along - 5.0, 1.5);
    });
    belt.tube(chamfered([7, 2, 17, 14], 2).mirrored(64.0).repeated(128.0, 16.0), 4.0, 0.0, IRON);
    belt.bar(columns(-8, 8), 4.0, Paint(WARNING, 0.5));
    belt.rivet_seam(columns(-8, 8).within(rows(0, 8).repeated(128.0, 32.0)));
    let mut belt = belt.trodden(0.2);
    belt.rime(0.1);
    belt
}

/// Brick vaults between iron joists.
pub fn ceiling(tile: Tile) -> Relief {
    let mut ceiling = tile.filled(Paint(SLATE, 0.5));
    ceiling.each(|at, texel| {
        let brick = at.bricks(128.0 / 12.0, 32.0, 0.0);
        let vault = (at.x % 128.0 - 64.0) / 56.0;
        texel.height = saturate(brick.depth) + 7.0 * vault * vault - 7.0;
        texel.tone *= (0.7 + 0.3 * saturate(brick.depth)) * (1.0 + 0.1 * brick.random(1));
        texel.stain(FIREBRICK, 0.4 + 0.4 * brick.random(2));
    });
    ceiling.tube(rows(62, 66).repeated(128.0, 128.0), 2.0, 0.5, DARK_IRON);
    ceiling.girder(columns(-12, 12).repeated(128.0, 128.0), 3.0, IRON);
    ceiling.rivet_seam(columns(-8, 8).repeated(128.0, 128.0));
    ceiling.mottle(1.2);
    ceiling.rime(0.14);
    ceiling
}

/// White-hot iron, with a skin that wrinkles as it drifts.
pub fn molten(phase: f32) -> Relief {
    let mut pool = blank(Paint(FIRE, 0.7));
    pool.each(|at, texel| {
        let stirred = heaving(at, phase, 2.5);
        let swirled = stirred.shifted(10.0 * stirred.noise(40.0, 2), 10.0 * stirred.noise(40.0, 3));
        let current = swirled.noise(26.0, 4) + 0.25 * swirled.noise(12.0, 5);
        let skin = smoothstep(2.2 * current - 0.1) * (0.8 + 0.2 * wave(5.0 * current));
        let dross = saturate(4.0 * (swirled.noise(5.0, 6) + current - 0.85));
        texel.light(FIRE, 0.6 + 0.22 * gaussian(current + 0.15, 0.12) - 0.18 * skin - 0.2 * dross);
    });
    pool
}

/// Black water on which small floes rock.
pub fn cold_water(phase: f32) -> Relief {
    let mut pool = blank(Paint(POND, 0.34));
    pool.each(|at, texel| {
        let swell = heaving(at, phase, 2.2);
        let ripples = swell.streaks(24.0, 11.0, 2);
        texel.tone += 0.04 * at.noise(50.0, 3) + 0.08 * gaussian(ripples - 0.2, 0.12);
        (texel.height, texel.gloss) = (0.9 * ripples, 0.2);
        let floe = at.shifted((swell.x - at.x) * 0.36, at.noise(8.0, 4)).stones(7, 8, 1.0, 5);
        let inside =
            (floe.depth - 2.5).min(7.0 * floe.random(1) + 1.0 - length(floe.across, floe.down));
        if inside > 0.0 && floe.random(2) > 0.0 {
            texel.coat(Paint(ICE, 0.48 + 0.1 * gaussian(inside, 1.2)));
            texel.height = 0.6;
        }
    });
    pool
}
