//! The foundry's valves, targets, lifts and pads.

use super::ironwork::*;
use super::palette::*;
use crate::bake::ramp::STEEL;
use crate::bake::relief::shape::{
    Shape, chamfered, columns, disc, rectangle, rows, spokes, stroke,
};
use crate::bake::relief::{Paint, Relief};
use crate::bake::textures::palette::{ALABASTER, OOZE, RED_LIGHT};
use crate::bake::textures::{blank, machinery};

/// A riveted plate that fills the cell.
fn backplate(paint: Paint) -> Relief {
    let mut wall = blank(GAP);
    wall.plate(chamfered([1, 1, 127, 127], 2), 2.0, paint);
    wall.rivet_seam(rows(-8, 8).with(columns(-8, 8)));
    wall
}

/// A valve: iced up under a red lamp, or turned and thawed under a green one.
pub fn switch(on: bool) -> Relief {
    let mut wall = backplate(Paint(CAST_IRON, 0.42));
    wall.tube(rows(70, 90), 10.0, 0.0, Paint(ENGINE_GREEN, 0.52));
    let housing = chamfered([26, 10, 102, 118], 10);
    wall.bar(housing, 6.0, Paint(ALABASTER, 0.66));
    wall.plate(housing.inset(4.0), -2.0, Paint(STEEL, 0.2));
    let mut wall = wall.wintered(0.08, if on { 0.0 } else { 0.15 });
    let light = if on { Paint(OOZE, 0.88) } else { Paint(RED_LIGHT, 0.86) };
    wall.lamp(stroke([48, 29], [80, 29], 9.0), 6.0, light);
    wall.bar(rectangle([54, 18, 56, 40]).mirrored(64.0), 4.0, DARK_IRON);

    let (dial, turn, knob) = if on { (0.5, 0.25, 104) } else { (0.14, 0.15, 54) };
    wall.fill(disc(64, 79, 25.0), |_, _, texel| texel.light(light.0, dial));
    wall.handwheel([64, 79], 29.0, turn, Paint(RED_LEAD, 0.62));
    wall.tube(disc(64, knob, 6.0), 6.0, 10.0, BRASS);
    if !on {
        wall.plate(
            disc(64, 77, 31.0).outline(6.0).within(rows(40, 62)).ragged(1.0),
            2.0,
            Paint(SNOW, 0.72),
        );
        wall.icicles([46, 82], 105, 22.0, 10.0);
    }
    wall
}

/// A railway signal to be shot: red rings in a cog, or green ones with the lens burst.
pub fn target(on: bool) -> Relief {
    let mut wall = backplate(DARK_IRON);
    wall.bar(cog(64, 64, 52.0, 16.0, 0.25), 4.0, Paint(CAST_IRON, 0.6));
    wall.plate(disc(64, 64, 43.0), -1.5, Paint(SNOW, if on { 0.3 } else { 0.82 }));
    let mut wall = wall.wintered(0.08, 0.1);
    let light = if on { Paint(OOZE, 0.78) } else { Paint(RED_LIGHT, 0.76) };
    wall.lamp(disc(64, 64, 35.0).outline(9.0), 3.0, light);
    wall.lamp(disc(64, 64, 14.0), 12.0, Paint(light.0, 0.95));
    if on {
        wall.coat(spokes(64, 64, 7, 0.1, 2.4).within(disc(64, 64, 25.0)).ragged(1.0), GAP);
    } else {
        wall.icicles([36, 92], 108, 18.0, 6.0);
    }
    wall
}

/// A ribbed platform with a red and white border.
pub fn lift_floor() -> Relief {
    let mut floor = backplate(IRON);
    floor.emboss(rows(2, 6).repeated(128.0, 8.0).within(rectangle([16, 16, 112, 112])), 1.0, 1.0);
    floor.barrier_stripes(rectangle([2, 2, 126, 126]).outline(10.0));
    floor.bar(cog(64, 64, 29.0, 12.0, 0.25), 3.0, BRASS);
    floor.plate(disc(64, 64, 22.0), -1.5, Paint(STEEL, 0.22));
    floor.rime(0.1);
    floor.trodden(0.1).with_lights_of(machinery::lift_floor())
}

/// A cog that climbs between two racks. It repeats every half cell.
pub fn lift_side() -> Relief {
    let mut wall = blank(Paint(CAST_IRON, 0.24));
    let racks = columns(26, 36).with(rectangle([30, 2, 43, 6]).repeated(128.0, 8.0));
    wall.bar(racks.mirrored(64.0), 1.0, Paint(CAST_IRON, 0.58));
    wall.bar(cog(64, 39, 22.0, 14.0, 0.0).repeated(128.0, 64.0), 2.5, BRASS);
    wall.plate(disc(64, 39, 12.0).repeated(128.0, 64.0), -1.5, GAP);
    wall.girder(columns(-16, 16), 3.0, GIRDER);
    wall.rivet_seam(columns(-8, 8));
    wall.bar(rows(0, 14).repeated(128.0, 64.0), 6.0, IRON);
    wall.barrier_stripes(rows(2, 12).repeated(128.0, 64.0));
    wall.wintered(0.08, 0.1).with_lights_of(machinery::lift_side())
}

/// Green arrows on a heated plate, which the snow has melted back from.
pub fn exit_pad(phase: f32) -> Relief {
    let mut floor = backplate(IRON);
    let well = chamfered([17, 17, 111, 111], 16);
    floor.bar(well.inset(-6.0), 3.0, Paint(ENGINE_GREEN, 0.66));
    floor.plate(well, -2.5, Paint(STEEL, 0.24));
    floor.emboss(rows(0, 2).repeated(128.0, 4.0).within(well), 0.6, 1.0);
    floor.mottle(1.0);
    floor.plate(move |at| 4.0 * at.noise(14.0, 1) - 11.0 - well(at), 1.5, Paint(SNOW, 0.66));
    floor.with_lights_of(machinery::exit_pad(phase))
}

/// A violet whirlpool in a turning cog.
pub fn teleport_pad(phase: f32) -> Relief {
    let mut floor = backplate(DARK_IRON);
    floor.rime(0.25);
    floor.bar(cog(64, 64, 58.0, 20.0, phase), 3.0, GIRDER);
    floor.tube(disc(64, 64, 48.0).outline(6.0), 3.0, 4.0, Paint(CAST_IRON, 0.6));
    floor.mottle(1.0);
    floor.with_lights_of(machinery::teleport_pad(phase))
}
