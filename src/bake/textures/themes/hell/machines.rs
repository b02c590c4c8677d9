//! What the player works, stands on, breaks or is crushed by in hell.

use super::stone::{GLASS, slab};
use super::walls::{BRASS, flame, lancet};
use crate::bake::ramp::FIRE;
use crate::bake::relief::math::{gaussian, saturate, wave};
use crate::bake::relief::shape::{
    Shape, chamfered, columns, disc, oval, polygon, rectangle, rows, spokes, stroke,
};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::hazards;
use crate::bake::textures::palette::*;

/// Stone in a brass border, with a spike in each corner.
fn framed() -> Relief {
    let mut stone = slab();
    stone.plate(chamfered([0, 0, 128, 128], 2).outline(5.0), 2.5, Paint(BRONZE, 0.42));
    for (x, y) in [(12, 12), (116, 12), (12, 116), (116, 116)] {
        stone.spike(x, y, 4.0);
    }
    stone.mottle(1.2);
    stone
}

/// A skull with a ring in its teeth. Pulled, its red eyes turn green and two bowls catch fire.
pub fn switch(on: bool) -> Relief {
    let (light, ring) = if on { (OOZE, 98) } else { (RED_LIGHT, 84) };
    let mut wall = framed();
    let niche = lancet([33, 9, 95, 116]);
    wall.bar(niche.inset(-6.0), 2.0, BRASS);
    wall.bar(niche, -2.0, Paint(GLASS, 0.16));
    wall.fill(niche.outline(3.5), |_, depth, texel| texel.light(light, 0.55 + 0.13 * depth));
    wall.skull([64, 49], 1.8, 2.0, false);
    wall.tube(stroke([64, 70], [64, ring - 10], 2.5), 2.5, 12.0, Paint(BASALT, 0.6));
    wall.tube(disc(64, ring, 14.0).outline(5.0), 2.5, 13.0, Paint(BRONZE, 0.72));
    wall.fill(disc(55, 49, 5.5).mirrored(64.0), |_, depth, texel| {
        texel.light(light, 0.6 + 0.07 * depth);
    });
    if on {
        flame(&mut wall, [16.0, 80.0], 9.0, 50.0, light);
        flame(&mut wall, [112.0, 80.0], 9.0, 50.0, light);
    }
    let bowl = disc(16, 76, 10.0).within(rows(76, 90)).with(rectangle([14, 84, 18, 98]));
    wall.tube(bowl.mirrored(64.0), 4.0, 3.0, BRASS);
    wall
}

/// A switch to be shot: a red eye in burning rings, which shuts and turns them green.
pub fn target(on: bool) -> Relief {
    let light = Paint(if on { OOZE } else { RED_LIGHT }, 0.78);
    let mut wall = framed();
    wall.bar(disc(64, 64, 50.0), 1.0, Paint(IVORY, if on { 0.36 } else { 0.74 }));
    wall.tube(disc(64, 64, 55.0).outline(6.0), 3.0, 2.0, BRASS);
    wall.lamp(disc(64, 64, 42.0).outline(8.0), 3.0, light);
    let barbs =
        |at: Point2| spokes(64, 64, 4, 0.0, 0.0)(at) + 0.22 * (at.distance(64.0, 64.0) - 30.0);
    wall.bar(barbs.within(disc(64, 64, 60.0)), 5.0, Paint(BASALT, 0.4));
    let eye = disc(64, 78, 33.0).within(disc(64, 50, 33.0));
    wall.tube(eye.inset(-3.0), 6.0, 2.0, Paint(MEAT, 0.45));
    if on {
        wall.lamp(disc(64, 30, 42.0).outline(4.0).within(eye), 2.0, light);
    } else {
        wall.coat(eye, Paint(IVORY, 0.8));
        wall.lamp(disc(64, 64, 16.0), 12.0, Paint(RED_LIGHT, 0.92));
        wall.coat(oval(64, 64, 3.0, 13.0), Paint(GLASS, 0.02));
    }
    wall.mottle(0.9);
    wall
}

/// Turns stone to cinder, and lets fire show wherever it is darker than `chink`.
fn charred(mut stone: Relief, chink: f32) -> Relief {
    stone.each(|at, texel| {
        if texel.tone < chink {
            texel.light(FIRE, 0.42 + 0.16 * at.noise(14.0, 1) + 0.9 * (chink - texel.tone));
        } else {
            texel.coat(Paint(if texel.ramp == CLAY { BRIMSTONE } else { CINDER }, texel.tone));
        }
    });
    stone
}

/// Masonry about to burst, with fire in its cracks.
pub fn cracked() -> Relief {
    charred(hazards::cracked(), 0.17)
}

/// Pale, loose shards over a far glow.
pub fn crumbling() -> Relief {
    let mut floor = charred(hazards::crumbling(), 0.08);
    floor.each(|at, texel| {
        if texel.glows {
            texel.light(RED_LIGHT, 0.1 + 0.3 * saturate(at.noise(18.0, 3)));
        } else {
            texel.stain(IVORY, 0.5);
            texel.tone *= 1.1;
        }
    });
    floor
}

/// Bloody fangs under burning stripes. It repeats every half cell, so a side may be any height.
pub fn crusher() -> Relief {
    let mut iron = slab();
    iron.bar(rows(16, 64).repeated(128.0, 64.0), -2.0, Paint(GORE, 0.24));
    let fang = |at: Point2| 0.3 * (62.0 - at.y) - (at.x - 16.0).abs();
    iron.fill(fang.within(rows(16, 64)).repeated(32.0, 64.0), |at, depth, texel| {
        texel.coat(Paint(IVORY, 0.64));
        (texel.height, texel.gloss) = (0.6 * depth, 0.4);
        texel.stain(GORE, (at.y % 64.0 - 42.0) / 6.0 + 1.5 * at.streaks(5.0, 24.0, 2));
    });
    let bands = rows(0, 18).repeated(128.0, 64.0);
    iron.bar(bands, 8.0, Paint(BRONZE, 0.42));
    iron.fill(bands.inset(3.0), |at, _, texel| {
        texel.coat(Paint(GLASS, 0.16));
        if (at.x + at.y) % 16.0 < 7.0 {
            texel.light(FIRE, 0.55);
        }
    });
    iron.mottle(1.3);
    iron
}

/// A brass grating round two burning arrows.
pub fn lift_floor() -> Relief {
    let mut floor = framed();
    let well = disc(64, 64, 54.0);
    floor.bar(well, -3.0, Paint(GORE, 0.25));
    let grating = spokes(64, 64, 16, 0.0, 5.0).with(disc(64, 64, 44.0).outline(4.0));
    floor.bar(grating.within(well), 0.5, Paint(BRONZE, 0.44));
    floor.tube(well.inset(-3.0).outline(6.0), 3.0, 1.0, BRASS);
    floor.bar(disc(64, 64, 30.0), 2.0, Paint(GLASS, 0.3));
    let arrows = |at: Point2| {
        let (across, down) = at.offset(64.0, 64.0);
        (down.abs() - 3.0).min((24.0 - down.abs() - across.abs()) * 0.7)
    };
    floor.lamp(arrows, 3.0, Paint(FIRE, 0.72));
    floor.mottle(1.0);
    floor
}

/// Great chains either side of burning arrows.
pub fn lift_side() -> Relief {
    let mut wall = slab();
    wall.bar(columns(10, 40).mirrored(64.0), -3.0, Paint(GORE, 0.22));
    let link = chamfered([15, 3, 35, 29], 7).outline(6.0);
    wall.tube(link.mirrored(64.0).repeated(128.0, 32.0), 3.0, 0.0, Paint(BASALT, 0.66));
    let edgewise = stroke([25, -6], [25, 6], 3.2);
    wall.tube(edgewise.mirrored(64.0).repeated(128.0, 32.0), 3.2, 2.5, Paint(BASALT, 0.66));
    let arrow = stroke([52, 46], [64, 32], 3.2).mirrored(64.0);
    wall.lamp(arrow.repeated(128.0, 64.0), 3.0, Paint(FIRE, 0.72));
    wall.bar(rows(0, 10).repeated(128.0, 64.0).with(columns(-6, 6)), 6.0, Paint(BRONZE, 0.46));
    wall.rivets(&[16, 48, 80, 112], &[5, 69]);
    wall.mottle(1.3);
    wall
}

/// A seal of green fire, whose arrows run towards its middle.
pub fn exit_pad(phase: f32) -> Relief {
    let mut floor = framed();
    let seal = disc(64, 64, 54.0);
    floor.bar(seal, -1.0, Paint(GLASS, 0.2));
    floor.tube(seal.inset(-5.0).outline(5.0), 2.5, 1.0, BRASS);
    floor.fill(seal, |at, depth, texel| {
        let aside = -spokes(64, 64, 4, 0.0, 0.0)(at);
        let arrow = (54.0 - depth - aside) / 11.0;
        if depth < 5.0 + 4.0 * wave(20.0 * at.bearing(64.0, 64.0) + phase).max(0.0) {
            texel.light(OOZE, 0.8 - 0.04 * depth);
        } else if (1.6..3.7).contains(&arrow) && aside < 12.0 && arrow.fract() > 0.5 {
            texel.light(OOZE, 0.72 + 0.2 * wave(phase + arrow.floor() / 4.0));
        }
    });
    floor.lamp(polygon(64, 64, 10.0, 8), 7.0, Paint(OOZE, 0.9 + 0.1 * wave(phase)));
    floor
}

/// A violet whirl round a black sun, in a ring of fangs.
pub fn teleport_pad(phase: f32) -> Relief {
    let mut floor = framed();
    let pool = disc(64, 64, 52.0);
    floor.fill(pool, |at, depth, texel| {
        let bearing = at.bearing(64.0, 64.0);
        let fang = 0.4 * (13.0 - depth) - 27.0 * ((12.0 * bearing).fract() - 0.5).abs();
        if fang > 0.0 {
            texel.coat(Paint(IVORY, 0.62));
            texel.height = 0.7 * fang;
        } else {
            let arms = 0.42 + 0.2 * wave(3.0 * bearing + depth / 16.0 - phase);
            let corona = 0.55 * gaussian(depth - 41.0, 6.0);
            texel.light(VIOLET, (arms + corona) * saturate(42.0 - depth));
        }
    });
    floor.tube(pool.inset(-6.0).outline(7.0), 3.5, 2.0, BRASS);
    floor
}
