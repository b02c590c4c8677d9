//! The cavern's doors: valves of shell, set in frames of root.

use super::growth::{Prong, Root, bead, bulb};
use super::palette::*;
use super::plants::earth;
use crate::bake::ramp::Ramp;
use crate::bake::relief::math::{gaussian, saturate, wave};
use crate::bake::relief::shape::{Shape, columns, disc, polygon, rows, spokes};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::{BLUE_LIGHT, RED_LIGHT, YELLOW_LIGHT};
use crate::bake::textures::{SIZE, Tile, blank};

/// Twines roots up both edges of a picture.
pub fn frame(door: &mut Relief) {
    for (seed, x) in (0..).zip([4.0, 7.0, 121.0, 124.0]) {
        Root { x, radius: 3.6, sway: 2.2, level: 7.0, tip: None, seed }.grow(door, SIZE);
    }
}

/// Ridged skin, which stretches away from the middle of the picture.
pub fn puckered(paint: Paint) -> Relief {
    let mut skin = blank(paint);
    skin.each(|at, texel| {
        let crease = wave(14.0 * at.bearing(64.0, 64.0) + 0.25 * at.noise(20.0, 1)).abs().sqrt();
        texel.height = 2.0 * crease + 0.25 * at.noise(4.0, 2);
        texel.tone *= 0.75 + 0.3 * crease;
        texel.gloss = 0.35;
    });
    skin
}

/// Blades that overlap like those of an iris, in a ring of muscle.
fn valve(shell: Paint) -> Relief {
    const BLADES: f32 = 7.0;
    let mut door = puckered(Paint(TISSUE, 0.42));
    let opening = disc(64, 64, 50.0);
    door.fill(opening, |at, depth, texel| {
        let across = (BLADES * at.bearing(64.0, 64.0) + depth / 32.0).fract();
        let growth_lines = wave(depth / 5.0 + 1.5 * across);
        texel.coat(shell);
        texel.height = 1.0 + 4.0 * across.sqrt() + 0.15 * growth_lines;
        texel.tone *= (0.6 + 0.55 * across) * saturate(0.3 + (50.0 - depth) / 12.0);
        texel.stain(RUSSET, 0.8 - 1.4 * across);
    });
    let ring = move |at: Point2| {
        opening.inset(-8.0).outline(10.0)(at) + 0.7 * wave(24.0 * at.bearing(64.0, 64.0))
    };
    door.tube(ring, 5.0, 3.0, Paint(TISSUE, 0.56));
    frame(&mut door);
    door.mottle(0.9);
    door
}

/// A pale valve with a small light at each corner.
pub fn plain() -> Relief {
    let mut door = valve(Paint(LIMESTONE, 0.7));
    for place in [[19.0, 13.0], [109.0, 13.0], [19.0, 115.0], [109.0, 115.0]] {
        bead(&mut door, place, 7.0, 4.0, Paint(TISSUE, 0.5));
        bulb(&mut door, place, 4.2, Paint(FOXFIRE, 0.85));
    }
    door
}

/// A dark valve whose heart has the shape and colour of its key, as have the veins that feed it.
fn locked(colour: Ramp, symbol: impl Shape) -> Relief {
    let mut door = valve(Paint(SLATE, 0.4));
    let veins = |at: Point2| spokes(64, 64, 8, 0.125, 3.6)(at.warped(2.5, 22.0, 3));
    door.fill(veins.within(columns(12, 116)), |_, depth, texel| {
        texel.light(colour, 0.42 + 0.16 * depth);
    });
    door.lamp(disc(64, 64, 50.0).outline(4.0), 2.0, Paint(colour, 0.74));
    door.bar(symbol.inset(-5.0), 7.0, Paint(SLATE, 0.16));
    door.fill(symbol, |_, depth, texel| {
        texel.light(colour, 0.4 + 0.46 * gaussian(depth - 3.5, 4.0));
    });
    for place in [[19.0, 13.0], [109.0, 13.0], [19.0, 115.0], [109.0, 115.0]] {
        bead(&mut door, place, 10.0, 4.0, Paint(SLATE, 0.3));
        bulb(&mut door, place, 7.5, Paint(colour, 0.85));
    }
    door
}

pub fn red() -> Relief {
    locked(RED_LIGHT, polygon(64, 66, 16.0, 3))
}

pub fn blue() -> Relief {
    locked(BLUE_LIGHT, disc(64, 64, 25.0))
}

pub fn yellow() -> Relief {
    locked(YELLOW_LIGHT, polygon(64, 64, 21.0, 4))
}

/// Jaws clenched on a shining throat: something else must open them.
pub fn gate() -> Relief {
    let mut door = blank(Paint(TISSUE, 0.2));
    door.each(|at, texel| texel.light(AMBER, 0.3 + 0.4 * gaussian(at.distance(64.0, 64.0), 50.0)));
    for tooth in 0..9 {
        let (y, turn) = if tooth % 2 == 0 { (22.0, 0.5) } else { (106.0, 0.0) };
        let foot = [16.0 + 12.0 * tooth as f32, y];
        Prong { foot, turn, length: 68.0, radius: 8.0, level: 2.0 }.tooth(&mut door);
    }
    let gums = |at: Point2| {
        rows(-26, 26)(at) + 3.0 * at.offset(0.0, 0.0).1.signum() * wave((at.x - 10.0) / 24.0)
    };
    door.tube(gums, 6.0, 5.0, Paint(TISSUE, 0.52));
    door.fill(gums.inset(6.0), |at, _, texel| texel.height += at.streaks(40.0, 7.0, 4));
    frame(&mut door);
    door.mottle(1.2);
    for x in [40.0, 64.0, 88.0] {
        bulb(&mut door, [x, 12.0], 4.0, Paint(AMBER, 0.8));
    }
    door
}

/// The side of a doorway: two lips round a slit, between roots that bear lights.
pub fn jamb() -> Relief {
    let mut wall = earth(Tile::PLAIN);
    for (seed, x) in (0..).zip([5.0, 16.0, 27.0, 38.0, 90.0, 101.0, 112.0, 123.0]) {
        Root { x, radius: 5.0, sway: 3.0, level: 2.0, tip: None, seed }.grow(&mut wall, SIZE);
    }
    wall.bar(columns(56, 72), -4.0, Paint(TISSUE, 0.14));
    let lip = |at: Point2| columns(45, 60)(at) + 0.7 * wave(at.y / 8.0);
    wall.tube(lip.mirrored(64.0), 7.0, 2.0, Paint(TISSUE, 0.52));
    wall.mottle(1.1);
    for place in [[24.0, 32.0], [104.0, 32.0], [24.0, 96.0], [104.0, 96.0]] {
        bead(&mut wall, place, 8.0, 6.0, Paint(TISSUE, 0.5));
        bulb(&mut wall, place, 5.0, Paint(FOXFIRE, 0.88));
    }
    wall
}
