//! The ruins' signs, inlaid in stone, and their lamp.

use super::stonework::*;
use crate::bake::relief::shape::{
    Shape, chamfered, columns, disc, oval, polygon, rectangle, rows, stroke,
};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::{MOSS, OOZE, YELLOW_LIGHT};
use crate::bake::textures::transparent;

/// A dark slab in a pale frame, inlaid with a shining symbol.
fn inlaid(slab: impl Shape, symbol: impl Shape, light: Paint) -> Relief {
    let mut sign = transparent(RECESS);
    sign.plate(slab.ragged(0.7), 3.0, PALE_STONE);
    sign.plate(slab.inset(5.0), -1.5, DARK_STONE);
    let mut sign = sign.antique(MOSS);
    sign.lamp(symbol, 2.5, light);
    sign.with_drop_shadow()
}

/// A green arrow that leads through an arch.
pub fn exit() -> Relief {
    let doorway = round_arch(31.0, 27.0, 200.0).outline(5.0).within(rows(28, 88));
    let arrow = polygon(64, 60, 8.0, 3).with(rectangle([59, 66, 69, 88]));
    inlaid(round_arch(21.0, 37.0, 97.0), doorway.with(arrow), Paint(OOZE, 0.85))
}

/// A feathered arrow that points right for a `direction` of 1, and left for -1.
pub fn arrow(direction: f32) -> Relief {
    let arrow = move |at: Point2| {
        let (along, aside) = ((at.x - 64.0) * direction, (at.y - 60.0).abs());
        let head = (0.6 * (33.0 - along) - aside).min(along - 11.0);
        let shaft = (2.8 - aside).min(26.0 - along.abs());
        let feathers = (4.0 - ((along + aside + 19.0).abs() - 4.5).abs() * 1.6).min(9.0 - aside);
        head.max(shaft).max(feathers)
    };
    inlaid(chamfered([20, 37, 108, 83], 8), arrow, Paint(YELLOW_LIGHT, 0.74))
}

/// One, two or three golden strokes between serifs, on a round shield.
pub fn numeral(number: i32) -> Relief {
    let reach = 8 * number;
    let strokes =
        move |at: Point2| columns(4, 12)(at.shifted((reach - 64) as f32, 0.0).tiled(16.0, 128.0));
    let figure = strokes.with(rows(39, 45)).with(rows(79, 85));
    let figure = figure.within(rectangle([63 - reach, 39, 65 + reach, 85]));
    inlaid(disc(64, 62, 44.0), figure, Paint(YELLOW_LIGHT, 0.68))
}

/// A bronze bowl of burning oil on a bracket.
pub fn sconce() -> Relief {
    let mut lamp = transparent(RECESS);
    lamp.plate(sunburst(64, 52, 12, 34.0), 1.5, Paint(OLD_BRONZE.0, 0.36));
    let bracket =
        stroke([64, 72], [64, 98], 2.6).with(disc(55, 88, 8.0).outline(3.0).mirrored(64.0));
    lamp.tube(bracket.with(disc(64, 100, 4.5)), 2.0, 2.0, OLD_BRONZE);
    lamp.tube(oval(64, 64, 22.0, 15.0).within(rows(64, 84)), 6.0, 2.0, BRIGHT_BRONZE);
    lamp.mottle(1.2);
    for (x, height) in [(53, 22.0), (75, 25.0), (64, 42.0)] {
        lamp.oil_flame([x, 67], height);
    }
    lamp.tube(stroke([43, 65], [85, 65], 2.2), 2.2, 7.0, BRIGHT_BRONZE);
    lamp.with_drop_shadow()
}
