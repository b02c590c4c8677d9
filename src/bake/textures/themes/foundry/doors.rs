//! The foundry's doors: bulkheads of riveted iron.

use super::ironwork::*;
use super::palette::*;
use crate::bake::ramp::{FIRE, Ramp, STEEL};
use crate::bake::relief::shape::{
    Shape, chamfered, columns, disc, polygon, rectangle, rows, stroke,
};
use crate::bake::relief::{Paint, Relief};
use crate::bake::textures::blank;
use crate::bake::textures::palette::{BLUE_LIGHT, RED_LIGHT, YELLOW_LIGHT};

/// A hatch with cut corners in a riveted frame, held by four clamps.
fn bulkhead(leaf: Paint) -> Relief {
    let mut door = blank(Paint(CAST_IRON, 0.4));
    door.rivet_seam(rows(-8, 8).with(columns(-8, 8)));
    let hatch = chamfered([12, 11, 116, 119], 16);
    door.plate(hatch.inset(-2.5), -1.5, GAP);
    door.plate(hatch, 4.0, leaf);
    door.emboss(hatch.inset(6.0), -1.2, 1.5);
    for y in [36, 92] {
        door.bar(chamfered([7, y - 4, 27, y + 4], 2).mirrored(64.0), 4.0, IRON);
        door.rivets(&[22, 106], &[y]);
    }
    door
}

/// A pale green hatch with a lit porthole and a wheel.
pub fn plain() -> Relief {
    let mut door = bulkhead(Paint(ENGINE_GREEN, 0.66));
    door.plate(rectangle([12, 60, 116, 68]), 1.5, Paint(RED_LEAD, 0.56));
    let mut door = door.wintered(0.14, 0.1);
    door.lamp(disc(64, 37, 13.0), 11.0, Paint(LAMPLIGHT, 0.85));
    door.tube(disc(64, 37, 18.0).outline(5.5), 2.7, 3.0, IRON);
    door.icicles([50, 78], 54, 12.0, 4.5);
    door.handwheel([64, 89], 20.0, 0.15, Paint(RED_LEAD, 0.6));
    door
}

/// A hatch in its key's colour, whose symbol shines from the middle of a great cog.
fn locked(colour: Ramp, symbol: impl Shape) -> Relief {
    let mut door = bulkhead(Paint(colour, 0.36));
    door.bar(rows(57, 71), 3.0, IRON);
    door.bar(cog(64, 64, 35.0, 12.0, 0.25), 5.0, Paint(CAST_IRON, 0.58));
    door.plate(disc(64, 64, 28.0), -2.0, Paint(STEEL, 0.14));
    let mut door = door.wintered(0.0, 0.05);
    door.lamp(symbol, 6.0, Paint(colour, 0.88));
    for y in [19, 110] {
        door.lamp(stroke([38, y], [90, y], 3.0), 2.5, Paint(colour, 0.82));
    }
    door.icicles([0, 30], 0, 24.0, 5.0);
    door.icicles([98, 128], 0, 24.0, 5.0);
    door
}

/// Locked by the red triangle.
pub fn red() -> Relief {
    locked(RED_LIGHT, polygon(64, 64, 12.5, 3))
}

/// Locked by the blue circle.
pub fn blue() -> Relief {
    locked(BLUE_LIGHT, disc(64, 64, 20.0))
}

/// Locked by the yellow square.
pub fn yellow() -> Relief {
    locked(YELLOW_LIGHT, polygon(64, 64, 16.5, 4))
}

/// A braced slab on a toothed rack, with no handle: something else must open it.
pub fn gate() -> Relief {
    let mut door = blank(Paint(CAST_IRON, 0.42));
    door.emboss(rows(1, 15).repeated(128.0, 16.0), 1.5, 1.5);
    door.cross_bracing(3.0);
    door.bar(rectangle([1, 105, 7, 118]).repeated(8.0, 128.0).with(rows(111, 118)), 7.0, IRON);
    door.bar(cog(64, 64, 19.0, 10.0, 0.0), 7.0, BRASS);
    let mut door = door.wintered(0.1, 0.1);
    door.lamp(disc(64, 64, 8.0), 7.0, Paint(FIRE, 0.7));
    door.icicles([0, 128], 11, 22.0, 6.0);
    door
}

/// The side of a doorway: two girders with caged lamps, and the door's rack between them.
pub fn jamb() -> Relief {
    let mut wall = blank(GAP);
    wall.girder(columns(1, 50).mirrored(64.0), 3.0, Paint(CAST_IRON, 0.48));
    wall.rivet_seam(columns(8, 16).with(columns(32, 40)).mirrored(64.0));
    wall.plate(rectangle([56, 2, 72, 7]).repeated(128.0, 8.0), 2.0, Paint(RED_LEAD, 0.48));
    let mut wall = wall.wintered(0.1, 0.18);
    let lamps = stroke([24, 22], [24, 42], 4.5).mirrored(64.0).repeated(128.0, 64.0);
    wall.lamp(lamps, 4.0, Paint(LAMPLIGHT, 0.95));
    wall.bar(lamps.inset(-2.0).within(rows(3, 5).repeated(128.0, 8.0)), 3.0, DARK_IRON);
    wall
}
