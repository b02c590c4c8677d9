//! The ruins' levers, gongs, lifts and pads.

use super::stonework::*;
use crate::bake::relief::math::wave;
use crate::bake::relief::shape::{
    Shape, chamfered, columns, disc, oval, polygon, rectangle, rows, spokes, stroke,
};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::*;
use crate::bake::textures::{blank, machinery};

/// A stone lever in an arched niche: up under a red gem, or down over a green one.
pub fn switch(on: bool) -> Relief {
    let mut wall = blockwork();
    let niche = round_arch(14.0, 29.0, 114.0);
    wall.voussoirs(round_arch(3.0, 40.0, 116.0), 43.0);
    wall.bar(niche, 0.0, DARK_STONE);
    wall.bar(chamfered([20, 114, 108, 123], 2), 7.0, PALE_STONE);
    wall.plate(chamfered([51, 42, 77, 90], 4), 1.5, OLD_BRONZE);
    wall.plate(rectangle([59, 45, 69, 87]), -3.0, RECESS);
    let (grip, red, green) = if on { (82, 0.18, 0.9) } else { (49, 0.88, 0.14) };
    wall.tube(stroke([54, 66], [74, 66], 4.0), 4.0, 1.0, OLD_BRONZE);
    wall.tube(stroke([64, 66], [64, grip], 3.5), 3.5, 4.5, BRIGHT_BRONZE);
    wall.bar(chamfered([44, grip - 6, 84, grip + 6], 4), 8.0, Paint(ALABASTER, 0.76));
    wall.emboss(rectangle([51, grip - 6, 53, grip + 6]).mirrored(64.0), -1.0, 1.0);
    let mut wall = wall.antique(MOSS);
    wall.set_gem(chamfered([49, 22, 79, 37], 6), 4.0, Paint(RED_LIGHT, red));
    wall.set_gem(chamfered([49, 95, 79, 110], 6), 4.0, Paint(OOZE, green));
    wall
}

/// A gong to be shot: a bronze sun with rings that glow red, or green with its boss knocked in.
pub fn target(on: bool) -> Relief {
    let mut wall = blockwork();
    wall.bar(disc(64, 64, 60.0).ragged(0.6), 2.0, DARK_STONE);
    wall.bar(sunburst(64, 64, 16, 60.0), 4.0, BRIGHT_BRONZE);
    wall.bar(disc(64, 64, 41.0), 6.0, Paint(BRONZE, if on { 0.4 } else { 0.7 }));
    wall.fill(disc(64, 64, 39.0), |at, depth, texel| {
        texel.height += 0.25 * wave(depth / 5.0) + 0.25 * at.noise(4.0, 1);
    });
    let mut wall = wall.antique(JADE);
    let light = if on { Paint(OOZE, 0.8) } else { Paint(RED_LIGHT, 0.8) };
    wall.lamp(disc(64, 64, 34.0).outline(8.0).without(spokes(64, 64, 8, 0.0, 3.0)), 3.0, light);
    if on {
        wall.plate(disc(64, 64, 17.0).ragged(1.5), -4.0, RECESS);
    }
    wall.set_gem(polygon(64, 64, if on { 7.0 } else { 13.0 }, 8), 5.0, Paint(light.0, 0.92));
    wall
}

/// A timber platform in a bronze frame.
pub fn lift_floor() -> Relief {
    let mut floor = blank(RECESS);
    floor.planks(|_| 1.0, 16.0, Paint(TIMBER, 0.54));
    floor.bar(
        rectangle([1, 1, 127, 127]).without(chamfered([11, 11, 117, 117], 16)),
        2.5,
        OLD_BRONZE,
    );
    let rings = disc(13, 13, 7.0).with(disc(13, 115, 7.0)).mirrored(64.0);
    floor.tube(rings.outline(3.0), 1.5, 4.0, BRIGHT_BRONZE);
    floor.bar(disc(64, 64, 27.0), 2.5, BRIGHT_BRONZE);
    floor.plate(disc(64, 64, 23.0), -1.0, DARK_STONE);
    floor.trodden(0.1).with_lights_of(machinery::lift_floor())
}

/// Crossed timbers between hoisting chains. It repeats every half cell.
pub fn lift_side() -> Relief {
    let mut wall = blank(Paint(GRANITE, 0.24));
    let braces = stroke([34, 14], [64, 39], 5.0).with(stroke([34, 63], [64, 39], 5.0));
    wall.bar(braces.mirrored(64.0).repeated(128.0, 64.0), 1.0, Paint(TIMBER, 0.5));
    let links = oval(20, 8, 5.5, 7.5).outline(3.0).mirrored(64.0).repeated(128.0, 16.0);
    wall.tube(links, 1.5, 1.0, BRIGHT_BRONZE);
    wall.tube(
        stroke([20, -4], [20, 4], 1.8).mirrored(64.0).repeated(128.0, 16.0),
        1.8,
        2.0,
        OLD_BRONZE,
    );
    wall.bar(rows(0, 13).repeated(128.0, 64.0).with(columns(-8, 8)), 4.0, Paint(TIMBER, 0.56));
    wall.each(|at, texel| texel.tone *= 1.0 + 0.12 * at.streaks(24.0, 2.0, 1));
    let shoes = chamfered([-14, 0, 14, 14], 2).with(disc(64, 39, 12.0));
    wall.bar(shoes.repeated(128.0, 64.0), 5.0, OLD_BRONZE);
    wall.antique(MOSS).with_lights_of(machinery::lift_side())
}

/// Paving round a dark well, whose bronze rim has rays.
fn dais(well: impl Shape) -> Relief {
    let mut floor = blank(RECESS);
    let rays = move |at: Point2| well(at) + 9.0 + 4.0 * wave(20.0 * at.bearing(64.0, 64.0));
    floor.bar(rectangle([2, 2, 126, 126]).ragged(0.8), 2.0, Paint(ALABASTER, 0.6));
    floor.bar(rays, 3.0, BRIGHT_BRONZE);
    floor.plate(well, -2.5, DARK_STONE);
    floor.antique(MOSS)
}

/// Green arrows that run to the middle of a marble dais.
pub fn exit_pad(phase: f32) -> Relief {
    dais(chamfered([17, 17, 111, 111], 16)).with_lights_of(machinery::exit_pad(phase))
}

/// A violet whirlpool in a bronze sun.
pub fn teleport_pad(phase: f32) -> Relief {
    dais(disc(64, 64, 45.0)).with_lights_of(machinery::teleport_pad(phase))
}
