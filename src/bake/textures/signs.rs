//! Decals that someone put up in the base: signs, lamps and hardware. Signs use no words, so they
//! need no translation.

use super::super::ramp::STEEL;
use super::super::relief::math::{saturate, smoothstep, wave};
use super::super::relief::shape::{
    Shape, chamfered, columns, disc, polygon, polyline, rectangle, rows, spokes, stroke,
};
use super::super::relief::{Paint, Point2, Relief};
use super::palette::*;
use super::transparent;

const INK: Paint = Paint(STEEL, 0.12);

/// A yellow triangle round a symbol.
fn warning(symbol: impl Shape) -> Relief {
    let mut sign = transparent(INK);
    let plate = polygon(64, 68, 22.0, 3).within(disc(64, 68, 40.0));
    sign.plate(plate, 1.5, Paint(WARNING, 0.72));
    sign.coat(plate.inset(1.5).outline(3.0).with(symbol), INK);
    sign.weathered(0.03).with_drop_shadow()
}

pub fn radiation() -> Relief {
    let blades = |at: Point2| 6.0 * wave(3.0 * at.bearing(64.0, 69.0) + 0.5);
    warning(blades.within(disc(64, 69, 14.5).outline(10.0)).with(disc(64, 69, 2.8)))
}

pub fn voltage() -> Relief {
    warning(
        polyline(&[[67, 49], [58, 66], [69, 64], [61, 80]], 2.2)
            .with(polyline(&[[58, 74], [61, 81], [68, 77]], 1.6)),
    )
}

/// A lit box with `symbol` on it.
fn light_box(symbol: impl Shape, light: Paint) -> Relief {
    let mut sign = transparent(INK);
    sign.plate(chamfered([24, 38, 104, 82], 5), 2.5, Paint(ALLOY, 0.48));
    sign.lamp(chamfered([30, 44, 98, 76], 3), 4.0, Paint(light.0, 0.2));
    sign.fill(symbol, |_, depth, texel| texel.light(light.0, light.1 + 0.07 * depth));
    sign.weathered(0.0).with_drop_shadow()
}

/// Someone running for a door.
pub fn exit() -> Relief {
    let arms = polyline(&[[44, 59], [49, 55], [57, 56], [60, 60], [65, 60]], 1.4);
    let legs = polyline(&[[42, 69], [49, 69], [52, 63], [58, 66], [59, 72]], 1.7);
    let runner = disc(59, 50, 3.0).with(stroke([55, 56], [52, 63], 2.4)).with(arms).with(legs);
    let door = rectangle([73, 47, 90, 73]).without(rectangle([76, 50, 87, 80]));
    light_box(runner.with(door), Paint(OOZE, 0.78))
}

/// Chevrons that point right for a `direction` of 1, and left for -1.
pub fn arrow(direction: f32) -> Relief {
    let chevrons = move |at: Point2| {
        let along = (at.x - 64.0) * direction + (at.y - 60.0).abs() + 22.5;
        let within = along.min(58.0 - along).min(11.0 - (at.y - 60.0).abs());
        within.min(4.0 - (along % 19.0 - 9.5).abs())
    };
    light_box(chevrons, Paint(YELLOW_LIGHT, 0.62))
}

/// A stencilled numeral from 1 to 3, as tall as a person.
pub fn numeral(number: usize) -> Relief {
    const NUMERALS: [&[[i32; 2]]; 3] = [
        &[[55, 42], [67, 32], [67, 92]],
        &[[46, 42], [54, 32], [74, 32], [82, 41], [82, 54], [46, 80], [46, 92], [82, 92]],
        &[[46, 32], [81, 32], [62, 56], [74, 56], [82, 65], [82, 83], [74, 92], [54, 92], [46, 84]],
    ];
    let mut paint = transparent(Paint(CEMENT, 0.9));
    let figure = polyline(NUMERALS[number - 1], 6.5).without(rows(68, 71));
    paint.fill(figure.with(rectangle([30, 106, 98, 112])), |at, depth, texel| {
        let worn = saturate(3.0 - 4.0 * at.fractal(10.0, 1) - 0.6 * at.grain(2));
        texel.wash(Paint(WARNING, 0.72), 0.88 * saturate(depth) * worn);
    });
    paint.mottle(1.0);
    paint
}

pub fn wall_lamp() -> Relief {
    let mut lamp = transparent(INK);
    lamp.plate(chamfered([16, 48, 112, 76], 6), 3.0, Paint(ALLOY, 0.44));
    lamp.lamp(chamfered([26, 55, 102, 69], 3), 5.0, Paint(DAYLIGHT, 1.0));
    lamp.plate(rectangle([44, 52, 46, 72]).mirrored(64.0), 2.0, Paint(STEEL, 0.3));
    lamp.rivets(&[21, 107], &[62]);
    lamp.with_drop_shadow()
}

pub fn vent() -> Relief {
    let mut vent = transparent(Paint(GRIME, 0.15));
    vent.sheet([28, 28, 100, 80], Paint(ALLOY, 0.52));
    vent.louvres(chamfered([38, 36, 90, 72], 3), 5.0);
    let mut vent = vent.weathered(0.2);
    vent.fill(rectangle([32, 80, 96, 126]), |at, depth, texel| {
        let reach = 22.0 + 20.0 * at.streaks(5.0, 128.0, 1);
        let left = saturate(1.0 - (at.y - 80.0) / reach.max(1.0));
        texel.wash(Paint(CORROSION, 0.22), 0.7 * left * saturate(depth));
    });
    vent.with_drop_shadow()
}

/// A junction box and its conduits, from floor to ceiling.
pub fn fuse_box() -> Relief {
    let mut wall = transparent(INK);
    wall.tube(columns(48, 55), 3.5, 0.0, Paint(STEEL, 0.5));
    wall.tube(polyline(&[[64, 40], [64, 1]], 2.0), 2.0, 0.0, Paint(GORE, 0.5));
    wall.tube(polyline(&[[76, 88], [76, 100], [68, 110], [68, 126]], 2.0), 2.0, 0.0, INK);
    wall.bar(chamfered([38, 34, 90, 90], 3), 4.0, Paint(ENAMEL, 0.48));
    wall.emboss(chamfered([42, 38, 86, 86], 2).outline(1.5), -1.0, 0.7);
    wall.hazard_stripes(rectangle([45, 74, 83, 82]));
    wall.louvres(rectangle([47, 57, 81, 69]), 4.0);
    for (x, ramp) in [(52, OOZE), (64, OOZE), (76, RED_LIGHT)] {
        wall.lamp(disc(x, 47, 2.8), 2.0, Paint(ramp, 0.85));
    }
    wall.weathered(0.08).with_drop_shadow()
}

pub fn floor_grate() -> Relief {
    let mut grate = transparent(INK);
    let rim = chamfered([18, 18, 110, 110], 8);
    grate.plate(rim, 1.5, Paint(DECK, 0.5));
    let slots = chamfered([2, 2, 7, 22], 1).repeated(8.0, 128.0 / 5.0).within(rim.inset(8.0));
    grate.plate(slots, -3.0, Paint(DECK, 0.06));
    grate.rivets(&[25, 103], &[25, 103]);
    grate.tarnish(CORROSION, 0.2, 1);
    grate.trodden(0.2).with_drop_shadow()
}

pub fn drain() -> Relief {
    let mut drain = transparent(INK);
    drain.plate(disc(64, 64, 30.0), 1.5, Paint(DECK, 0.42));
    let rings = disc(64, 64, 24.0).outline(6.0).with(disc(64, 64, 13.0).outline(6.0));
    drain.plate(rings.without(spokes(64, 64, 8, 0.0, 3.5)), -3.0, Paint(DECK, 0.05));
    drain.tarnish(CORROSION, 0.35, 1);
    drain.mottle(1.2);
    drain.each(|at, texel| {
        let damp = 46.0 + 12.0 * at.fractal(24.0, 2) - at.distance(64.0, 64.0);
        texel.wash(Paint(GRIME, 0.12), 0.55 * smoothstep(damp / 20.0));
    });
    drain
}
