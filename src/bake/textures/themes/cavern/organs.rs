//! What the player works, stands on, breaks or is crushed by in the cavern.

use super::doors::{frame, puckered};
use super::growth::{Prong, bead, bulb, threads};
use super::palette::*;
use super::plants::earth;
use super::rock::fractured;
use crate::bake::relief::math::{gaussian, random, saturate, wave};
use crate::bake::relief::shape::{Shape, disc, oval, rows, spokes, stroke};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::{CLAY, GORE, OOZE, RED_LIGHT, VIOLET};
use crate::bake::textures::{Tile, blank, hazards};

/// The place `out` pixels from the middle of a picture, `turn` turns clockwise from the top.
fn round_middle(turn: f32, out: f32) -> [f32; 2] {
    [64.0 + out * wave(turn), 64.0 - out * wave(turn + 0.25)]
}

/// A dark hollow in the rock, inside a wreath of pale roots.
fn hollow(radius: f32) -> Relief {
    let mut rock = fractured(Tile::PLAIN, Paint(SLATE, 0.5), 0.5);
    rock.bar(disc(64, 64, radius), -2.0, Paint(LOAM, 0.2));
    rock.fill(disc(64, 64, radius + 8.0).outline(14.0), |at, _, texel| {
        for strand in [0.0, 0.5] {
            let turn = 6.0 * at.bearing(64.0, 64.0) + strand;
            let aside = at.distance(64.0, 64.0) - radius - 1.0 - 3.0 * wave(turn);
            let height = 5.0 + 1.5 * wave(turn + 0.25) + (12.0 - aside * aside).max(0.0).sqrt();
            if aside * aside < 12.0 && height > texel.height {
                texel.coat(Paint(BARK, 0.66 + 0.06 * at.noise(4.0, 1)));
                texel.height = height;
            }
        }
    });
    rock
}

/// A red bud, which opens into a green flower.
pub fn switch(on: bool) -> Relief {
    let mut wall = hollow(50.0);
    wall.tube(stroke([64, 70], [64, 112], 3.5), 3.5, 0.0, Paint(LIVERWORT, 0.6));
    let leaf = disc(56, 112, 24.0).within(disc(36, 80, 27.0));
    wall.tube(leaf.mirrored(64.0), 5.0, 0.0, Paint(LIVERWORT, 0.58));
    if on {
        for (reach, turn, brightness) in [(44.0, 0.5, 0.5), (32.0, 0.0, 0.7)] {
            wall.fill(disc(64, 60, reach), |at, depth, texel| {
                let aside = ((8.0 * at.bearing(64.0, 60.0) + turn).fract() - 0.5).abs();
                let inside = depth - 90.0 * aside * aside;
                if inside > 0.0 {
                    texel.light(OOZE, brightness - 0.4 * aside + 0.24 * gaussian(inside, 3.0));
                }
            });
        }
        bead(&mut wall, [64.0, 60.0], 12.0, 8.0, Paint(LIVERWORT, 0.2));
        bulb(&mut wall, [64.0, 60.0], 10.0, Paint(OOZE, 1.05));
    } else {
        wall.fill(rows(22, 90), |at, _, texel| {
            let down = (at.y - 22.0) / 68.0;
            let side = (at.x - 64.0) / (23.0 * wave(down.powf(1.5) / 2.0).powf(0.7));
            if side.abs() < 1.0 {
                let seam = gaussian(side.abs() - 0.42, 0.09);
                texel.light(RED_LIGHT, 0.84 - 0.35 * side * side - 0.4 * seam);
            }
        });
        let sepal = disc(64, 68, 25.0).without(disc(66, 56, 22.0)).without(rows(30, 62));
        wall.tube(sepal.mirrored(64.0), 4.0, 5.0, Paint(LIVERWORT, 0.62));
    }
    wall
}

/// A switch to be shot: a blister ringed in red, or burst and ringed in green.
pub fn target(on: bool) -> Relief {
    let light = Paint(if on { OOZE } else { RED_LIGHT }, 0.78);
    let mut wall = puckered(Paint(TISSUE, 0.46));
    wall.tube(disc(64, 64, 48.0), 8.0, 0.0, Paint(FUNGUS, if on { 0.4 } else { 0.82 }));
    wall.tube(disc(64, 64, 55.0).outline(9.0).ragged(0.8), 4.5, 3.0, Paint(TISSUE, 0.58));
    wall.lamp(disc(64, 64, 37.0).outline(9.0).ragged(0.8), 3.0, light);
    if on {
        wall.plate(disc(64, 64, 19.0).ragged(5.0), -5.0, Paint(TISSUE, 0.14));
        bulb(&mut wall, [64.0, 64.0], 8.0, Paint(OOZE, 1.0));
    } else {
        bulb(&mut wall, [64.0, 64.0], 16.0, Paint(RED_LIGHT, 0.98));
    }
    for turn in [0.125, 0.375, 0.625, 0.875] {
        let foot = round_middle(turn, 72.0);
        Prong { foot, turn: turn + 0.5, length: 34.0, radius: 6.0, level: 10.0 }.tooth(&mut wall);
    }
    wall.mottle(0.8);
    wall
}

/// A pale plug of rock, split from its middle by something that shines behind it.
pub fn cracked() -> Relief {
    let mut wall = fractured(Tile::PLAIN, Paint(SLATE, 0.54), 0.8);
    wall.each(|at, texel| {
        let crooked = at.warped(3.5, 18.0, 2);
        let central = saturate(1.0 - crooked.distance(64.0, 64.0) / 66.0);
        let shard = crooked.stones(6, 6, 1.0, 3);
        let fissure = spokes(64, 64, 7, 0.05, 1.0 + 6.0 * central)(crooked);
        let inside = fissure.max(3.2 * central - 0.8 - shard.depth) * saturate(20.0 * central);
        if central > 0.12 {
            texel.coat(Paint(LIMESTONE, 0.62 + 0.1 * shard.random(1)));
            texel.height += 1.0 + shard.tilt(0.2);
        }
        if inside > 1.2 {
            texel.light(AMBER, 0.4 + 0.45 * central);
        } else if inside > 0.0 {
            texel.coat(Paint(LOAM, 0.12));
            texel.height -= 2.0;
        }
    });
    wall
}

/// A broken crust of lime, with threads across the darkness below.
pub fn crumbling() -> Relief {
    let mut floor = hazards::crumbling();
    floor.each(|at, texel| {
        if texel.height > -2.0 {
            texel.coat(Paint(LIMESTONE, 1.15 * texel.tone));
            texel.stain(CLAY, 0.5 * at.noise(30.0, 4));
        } else if threads(at, 14.0, 0.7, 5) > 0.6 {
            texel.light(AMBER, 0.4);
        }
    });
    floor
}

/// Rows of bloody teeth. It repeats every half cell, so a side may be any height.
pub fn crusher() -> Relief {
    let mut jaw = blank(Paint(GORE, 0.2));
    for tooth in 0..16 {
        let (length, radius) = if tooth % 2 == 0 { (52.0, 12.0) } else { (32.0, 6.0) };
        let foot = [16.0 * (tooth % 8) as f32, 10.0 + 64.0 * (tooth / 8) as f32];
        Prong { foot, turn: 0.5, length, radius, level: 0.0 }.tooth(&mut jaw);
    }
    jaw.each(|at, texel| {
        texel.stain(GORE, (at.y % 64.0 - 46.0) / 6.0 + 1.5 * at.streaks(5.0, 24.0, 6));
    });
    let gums = |at: Point2| rows(-1, 17)(at) - 2.0 * wave(at.x / 32.0 + 0.25);
    jaw.tube(gums.repeated(128.0, 64.0), 7.0, 6.0, Paint(TISSUE, 0.52));
    jaw.mottle(1.1);
    jaw.fill(oval(16, 8, 8.0, 3.5).repeated(32.0, 64.0), |_, depth, texel| {
        texel.light(AMBER, 0.55 + 0.1 * depth);
    });
    jaw
}

/// The top of a stump, with growth rings round two shining arrows.
pub fn lift_floor() -> Relief {
    let mut floor = blank(Paint(BARK, 0.62));
    floor.each(|at, texel| {
        let (across, down) = at.offset(64.0, 64.0);
        let out = (across.powi(4) + down.powi(4)).powf(0.25) + 1.5 * at.noise(24.0, 7);
        texel.tone += 0.07 * wave(out / 6.0) - 0.3 * gaussian(out, 26.0);
        if out > 56.0 {
            texel.coat(Paint(BARK, 0.4));
            texel.height = 2.0 + 1.2 * at.noise(5.0, 8);
        } else if out > 53.0 {
            texel.light(FOXFIRE, 0.62);
        }
    });
    let arrows = |at: Point2| {
        let (across, down) = at.offset(64.0, 64.0);
        (down.abs() - 3.0).min((26.0 - down.abs() - across.abs()) * 0.7)
    };
    floor.lamp(arrows.ragged(0.7), 3.0, Paint(FOXFIRE, 0.8));
    floor.mottle(1.0);
    floor
}

/// A stem that stretches like bellows, marked with shining arrows.
pub fn lift_side() -> Relief {
    let mut wall = blank(Paint(FUNGUS, 0.52));
    wall.each(|at, texel| {
        let fold = wave((at.y + 2.0 * at.streaks(40.0, 32.0, 9)) / 32.0).abs().sqrt();
        texel.height = 4.0 * fold + 0.3 * at.streaks(2.5, 20.0, 10);
        texel.stain(TISSUE, 1.2 - fold);
    });
    frame(&mut wall);
    wall.mottle(1.0);
    let arrow = stroke([44, 42], [64, 22], 4.5).mirrored(64.0).repeated(128.0, 64.0);
    wall.lamp(arrow.ragged(0.7), 4.0, Paint(FOXFIRE, 0.82));
    wall
}

/// A fairy ring of green lights, whose arrows run towards its middle.
pub fn exit_pad(phase: f32) -> Relief {
    let mut floor = hollow(56.0);
    for cap in 0..20 {
        let turn = cap as f32 / 20.0;
        let light = Paint(OOZE, 0.88 + 0.1 * wave(phase + 4.0 * turn));
        bulb(&mut floor, round_middle(turn, 48.0), 5.0 + random(cap, 11), light);
    }
    floor.fill(disc(64, 64, 42.0), |at, depth, texel| {
        let aside = -spokes(64, 64, 4, 0.0, 0.0)(at);
        let arrow = (42.0 - depth - aside) / 11.0;
        if (1.4..3.0).contains(&arrow) && aside < 11.0 && arrow.fract() > 0.5 {
            texel.light(OOZE, 0.72 + 0.2 * wave(phase + arrow.floor() / 4.0));
        }
    });
    bulb(&mut floor, [64.0, 64.0], 10.0, Paint(OOZE, 0.95 + 0.1 * wave(phase)));
    floor
}

/// A violet whirl in the mouth of a geode.
pub fn teleport_pad(phase: f32) -> Relief {
    let mut floor = earth(Tile::PLAIN);
    floor.tube(disc(64, 64, 63.0).outline(12.0).ragged(1.5), 6.0, 0.0, Paint(SLATE, 0.58));
    floor.fill(disc(64, 64, 54.0), |at, depth, texel| {
        let arms = wave(3.0 * at.bearing(64.0, 64.0) + depth / 16.0 - phase);
        let swirl = (0.42 + 0.2 * arms) * saturate(depth / 22.0);
        texel.light(VIOLET, swirl + 0.6 * gaussian(depth - 54.0, 13.0));
    });
    for point in 0..22 {
        let (turn, length) = (point as f32 / 22.0, 17.0 + 5.0 * random(point, 12));
        Prong { foot: round_middle(turn, 56.0), turn: turn + 0.5, length, radius: 5.5, level: 6.0 }
            .crystal(&mut floor, Paint(QUARTZ, 0.85));
    }
    floor
}
