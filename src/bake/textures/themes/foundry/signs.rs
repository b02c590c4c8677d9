//! The foundry's enamel signs and its lamp. They use no words, so they need no translation.

use super::ironwork::*;
use super::palette::*;
use crate::bake::ramp::{FIRE, STEEL};

use crate::bake::relief::shape::{
    Shape, chamfered, columns, disc, oval, polyline, rectangle, rows, stroke,
};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::{ALABASTER, RED_LIGHT, YELLOW_LIGHT};
use crate::bake::textures::{signs, transparent};

const INK: Paint = Paint(STEEL, 0.12);
const WHITE_ENAMEL: Paint = Paint(ALABASTER, 0.8);

/// An iron case with snow on its top and icicles below.
fn signal_box(face: Paint) -> Relief {
    let mut sign = transparent(INK);
    let case = chamfered([20, 36, 108, 84], 6);
    sign.plate(case, 4.0, GIRDER);
    sign.plate(case.inset(5.0), -1.5, face);
    let mut sign = sign.wintered(0.08, 0.08);
    sign.snow_on_ledges(2.5, 6.0);
    sign.icicles([26, 102], 83, 20.0, 3.0);
    sign.with_drop_shadow()
}

/// The runner of the base's sign, in a snowy case.
pub fn exit() -> Relief {
    signal_box(DARK_IRON).with_lights_of(signs::exit())
}

/// An arrow of light bulbs that points right for a `direction` of 1, and left for -1.
pub fn arrow(direction: f32) -> Relief {
    let mut sign = signal_box(GAP);
    let bulbs = |at: Point2| {
        let (along, aside) = ((at.x - 64.0) * direction, (at.y - 60.0).abs());
        let places =
            [(-30, 0), (-20, 0), (-10, 0), (0, 0), (10, 0), (20, 0), (31, 0), (24, 7), (17, 13)];
        let depths = places.map(|(x, y)| 4.4 - (along - x as f32).hypot(aside - y as f32));
        depths.into_iter().fold(f32::MIN, f32::max)
    };
    sign.fill(bulbs, |_, depth, texel| texel.light(YELLOW_LIGHT, 0.55 + 0.11 * depth));
    sign
}

/// The base's stencilled numeral, in white on a riveted red plate.
pub fn numeral(number: usize) -> Relief {
    let mut stencil = signs::numeral(number);
    let mut sign = transparent(INK);
    sign.plate(chamfered([24, 14, 104, 106], 6), 3.0, Paint(RED_LEAD, 0.42));
    sign.rivet_seam(rectangle([24, 24, 32, 96]).mirrored(64.0));
    sign.fill(rows(20, 102), |at, _, texel| {
        if stencil.texel(at.x as i32, at.y as i32 + 2).opacity > 0.2 {
            texel.coat(Paint(SNOW, 0.86));
        }
    });
    let mut sign = sign.wintered(0.04, 0.06);
    sign.snow_on_ledges(2.5, 5.0);
    sign.icicles([30, 98], 105, 16.0, 3.0);
    sign.with_drop_shadow()
}

/// A white lozenge with a red border, round a symbol.
fn warning(symbol: impl Shape) -> Relief {
    let mut sign = transparent(INK);
    let plate = chamfered([20, 18, 108, 106], 44).within(disc(64, 62, 41.0));
    sign.plate(plate, 1.5, Paint(RED_LIGHT, 0.52));
    sign.coat(plate.inset(5.0), WHITE_ENAMEL);
    sign.coat(symbol, INK);
    sign.wintered(0.04, 0.05)
}

/// A ladle that pours burning metal.
pub fn hot() -> Relief {
    let below_rim = |at: Point2| 0.8 * (at.y - 51.0) - 0.6 * (at.x - 58.0);
    let mut sign =
        warning(disc(58, 51, 14.0).within(below_rim).with(stroke([46, 42], [70, 60], 1.5)));
    let stream = polyline(&[[64, 51], [73, 56], [74, 66], [70, 78]], 2.2);
    let sparks = disc(81, 68, 1.8).with(disc(62, 72, 1.8));
    sign.coat(stream.with(oval(66, 80, 11.0, 3.5)).with(sparks), Paint(FIRE, 0.4));
    sign.with_drop_shadow()
}

/// Toothed jaws that close on someone.
pub fn crush() -> Relief {
    let teeth = |at: Point2| 0.8 * (at.y - 62.0).abs() - 9.0 - ((at.x + 4.0) % 8.0 - 4.0).abs();
    let jaws = teeth.within(rectangle([48, 41, 80, 83]));
    let body = polyline(&[[53, 62], [66, 62], [72, 58], [82, 60]], 2.0);
    let limbs =
        stroke([66, 62], [81, 66], 1.8).with(polyline(&[[60, 56], [55, 62], [60, 68]], 1.3));
    let mut sign = warning(jaws);
    sign.coat(disc(45, 62, 4.0).with(body).with(limbs), Paint(RED_LIGHT, 0.5));
    sign.with_drop_shadow()
}

/// An oval lamp in a wire cage.
pub fn wall_lamp() -> Relief {
    let mut lamp = transparent(INK);
    let glass = stroke([48, 62], [80, 62], 12.0);
    lamp.plate(glass.inset(-6.0).with(stroke([26, 62], [102, 62], 5.0)), 3.0, IRON);
    lamp.rivets(&[26, 102], &[62]);
    let mut lamp = lamp.wintered(0.1, 0.1);
    lamp.lamp(glass, 9.0, Paint(LAMPLIGHT, 1.0));
    let cage = columns(7, 9).repeated(16.0, 128.0).with(rows(61, 63));
    lamp.bar(cage.within(glass.inset(-2.0)), 3.0, DARK_IRON);
    lamp.icicles([42, 86], 79, 20.0, 2.0);
    lamp.with_drop_shadow()
}
