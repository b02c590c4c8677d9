//! What bars the way in the ruins: locked doors, a portcullis and bronze fences.

use super::stonework::*;
use crate::bake::ramp::{FIRE, Ramp};
use crate::bake::relief::shape::{
    Shape, chamfered, columns, disc, oval, polygon, rectangle, rows, stroke,
};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::*;
use crate::bake::textures::{blank, transparent};

/// Boards painted in a key's colour and bound in bronze, with a gem cut to that key's shape.
fn locked(colour: Ramp, gem: impl Shape) -> Relief {
    let mut door = blank(RECESS);
    door.planks(|_| 1.0, 16.0, Paint(TIMBER, 0.42));
    door.each(|at, texel| texel.stain(colour, 0.95 - at.streaks(5.0, 30.0, 1).max(0.0)));
    let binding = rows(-9, 9).with(columns(-9, 9)).with(rows(26, 34)).with(rows(94, 102));
    door.bar(binding, 3.0, OLD_BRONZE);
    door.tube(disc(8, 30, 2.6).repeated(16.0, 68.0).within(binding), 2.6, 4.0, BRIGHT_BRONZE);
    door.bar(sunburst(64, 63, 12, 50.0), 4.5, Paint(BRONZE, 0.56));
    door.bar(disc(64, 63, 31.0), 5.5, OLD_BRONZE);
    door.plate(disc(64, 63, 28.0), -1.5, RECESS);
    let mut door = door.antique(JADE);
    door.set_gem(gem, 7.0, Paint(colour, 0.86));
    let studs = chamfered([12, 10, 26, 24], 7).with(chamfered([12, 104, 26, 118], 7));
    door.set_gem(studs.mirrored(64.0), 3.0, Paint(colour, 0.82));
    door
}

/// Locked by the red triangle.
pub fn red() -> Relief {
    locked(RED_LIGHT, polygon(64, 63, 13.0, 3))
}

/// Locked by the blue circle.
pub fn blue() -> Relief {
    locked(BLUE_LIGHT, polygon(64, 63, 20.0, 12))
}

/// Locked by the yellow square.
pub fn yellow() -> Relief {
    locked(YELLOW_LIGHT, polygon(64, 63, 17.0, 4))
}

/// A bronze portcullis before a slab, with no handle: something else must open it.
pub fn gate() -> Relief {
    let mut door = blank(Paint(GRANITE, 0.3));
    door.each(|at, texel| texel.height = 0.6 * at.fractal(14.0, 1));
    let spears = |at: Point2| 3.5_f32.min(0.3 * (126.0 - at.y)) - (at.x % 20.0 - 4.0).abs();
    door.bar(spears, 3.0, Paint(BRONZE, 0.52));
    door.bar(rows(20, 27).repeated(128.0, 26.0).within(rows(10, 110)), 4.5, OLD_BRONZE);
    door.tube(disc(4, 23, 2.6).repeated(20.0, 26.0).within(rows(10, 110)), 2.6, 5.5, BRIGHT_BRONZE);
    door.bar(rows(0, 10).with(columns(-8, 8)).ragged(0.6), 7.0, PALE_STONE);
    door.bar(polygon(64, 62, 15.0, 8), 6.0, OLD_BRONZE);
    let mut door = door.antique(JADE);
    door.set_gem(oval(64, 62, 9.0, 6.0), 3.0, Paint(FIRE, 0.66));
    door
}

/// The side of a doorway: a bronze groove between two oil lamps in niches.
pub fn jamb() -> Relief {
    let mut wall = blockwork();
    wall.bar(columns(51, 77), 4.0, OLD_BRONZE);
    wall.plate(columns(56, 72), -5.0, RECESS);
    let niches = stroke([25, 46], [25, 80], 11.0).within(rows(20, 80)).mirrored(64.0);
    wall.bar(niches.inset(-4.0), 4.0, PALE_STONE);
    wall.plate(niches, -6.0, Paint(CLAY, 0.26));
    wall.tube(oval(25, 70, 8.0, 8.0).within(rows(70, 80)).mirrored(64.0), 3.0, 1.0, BRIGHT_BRONZE);
    let mut wall = wall.antique(MOSS);
    wall.oil_flame([25, 70], 22.0);
    wall.oil_flame([103, 70], 22.0);
    wall
}

/// Bronze rods, tied by a band of rings.
pub fn bars() -> Relief {
    let mut fence = transparent(Paint(BRONZE, 0.2));
    fence.tube(columns(6, 10).repeated(16.0, 128.0), 2.0, 1.0, Paint(BRONZE, 0.52));
    fence.tube(oval(8, 80, 4.0, 6.0).repeated(16.0, 128.0), 4.0, 1.0, Paint(BRONZE, 0.56));
    fence.tube(disc(0, 14, 7.5).outline(2.4).repeated(16.0, 128.0), 1.2, 1.0, BRIGHT_BRONZE);
    fence.bar(rows(-3, 7).with(rows(21, 26)), 3.5, OLD_BRONZE);
    fence.tarnish(JADE, 0.3, 1);
    fence.antique(JADE)
}

/// A stone rail on posts, with bronze crosses between them.
pub fn railing() -> Relief {
    let mut fence = transparent(Paint(SANDSTONE, 0.3));
    let cross = stroke([6, 9], [32, 27], 1.6).with(stroke([6, 45], [32, 27], 1.6)).mirrored(32.0);
    let lattice = cross.with(disc(32, 27, 11.0).outline(3.0)).with(rows(44, 48));
    fence.tube(lattice.repeated(64.0, 128.0), 1.6, 0.0, Paint(BRONZE, 0.54));
    fence.tarnish(JADE, 0.3, 1);
    fence.bar(columns(-6, 6).repeated(64.0, 128.0).ragged(0.5), 2.0, Paint(SANDSTONE, 0.58));
    fence.bar(rows(0, 9).with(rectangle([-8, 0, 8, 14]).repeated(64.0, 128.0)), 4.0, PALE_STONE);
    fence.antique(MOSS)
}
