//! Decals that the cold and the work have left on the foundry's walls and floors.

use super::ironwork::*;
use super::palette::*;
use crate::bake::ramp::STEEL;
use crate::bake::relief::math::{gaussian, saturate, smoothstep};
use crate::bake::relief::shape::{Shape, chamfered, disc, polygon, polyline, spokes, stroke};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::transparent;

/// Ferns of frost that spread from the middle.
pub fn frost() -> Relief {
    let mut wall = transparent(Paint(SNOW, 0.8));
    wall.each(|at, texel| {
        let curled = at.shifted(5.0 * at.noise(36.0, 1), 5.0 * at.noise(36.0, 2));
        let out = curled.distance(64.0, 64.0);
        let aside = -spokes(64, 64, 9, 0.0, 0.0)(curled);
        let left = saturate(1.0 - out / (52.0 + 10.0 * at.noise(30.0, 3)));
        let barbs =
            gaussian((out - aside).rem_euclid(6.0) - 3.0, 1.1) * saturate(22.0 * left - aside);
        let fern = barbs.max(gaussian(aside, 0.9)) * saturate(6.0 * left);
        let cover = 0.6 * fern + 0.7 * left * (1.0 + 0.3 * at.grain(4));
        texel.wash(Paint(SNOW, 0.68 + 0.16 * fern), 0.9 * saturate(cover));
    });
    wall
}

/// Long icicles under a ridge of snow.
pub fn icicle_row() -> Relief {
    let mut wall = transparent(Paint(ICE, 0.3));
    wall.icicles([8, 120], 12, 104.0, 1.0);
    wall.tube(stroke([10, 11], [118, 11], 5.0).ragged(2.0), 4.0, 2.0, Paint(SNOW, 0.7));
    wall.with_drop_shadow()
}

/// A large pressure gauge on its pipe.
pub fn gauge() -> Relief {
    let mut wall = transparent(GAP);
    wall.tube(polyline(&[[64, 70], [64, 98], [72, 106], [96, 106]], 4.0), 4.0, 0.0, BRASS);
    wall.bar(polygon(98, 106, 8.0, 6).with(chamfered([56, 82, 72, 91], 2)), 4.0, IRON);
    wall.pressure_gauge([64, 50], 28.0, 0.88);
    wall.wintered(0.0, 0.1).with_drop_shadow()
}

/// Two cogs in mesh.
pub fn gear() -> Relief {
    let mut wall = transparent(GAP);
    let windows = disc(52, 54, 30.0).outline(18.0).without(spokes(52, 54, 6, 0.04, 8.0));
    wall.bar(cog(52, 54, 43.0, 18.0, 0.0).without(windows), 2.0, IRON);
    wall.emboss(disc(52, 54, 36.0).outline(2.0), -1.0, 1.0);
    wall.bar(cog(101, 97, 20.0, 9.0, 0.3), 2.0, GIRDER);
    wall.bar(polygon(52, 54, 7.0, 6).with(polygon(101, 97, 6.0, 6)), 4.5, BRASS);
    wall.wintered(0.2, 0.1).with_drop_shadow()
}

/// The black plume that a fire leaves above itself.
pub fn soot() -> Relief {
    let mut wall = transparent(Paint(STEEL, 0.04));
    wall.each(|at, texel| {
        let rise = 1.0 - at.y / 128.0;
        let swayed = Point2 { x: at.x + 9.0 * rise * at.noise(30.0, 1), ..at };
        let plume = gaussian(swayed.x - 64.0, 16.0 + 16.0 * rise)
            * (1.2 + 0.4 * swayed.streaks(7.0, 40.0, 2));
        let fade = smoothstep(at.y / 90.0) * smoothstep(rise * 8.0);
        texel.wash(Paint(STEEL, 0.04), 0.9 * saturate(plume * fade - 0.04));
    });
    wall
}

/// A patch of blown snow that thins to powder at its edge.
pub fn snow_drift(variant: u32) -> Relief {
    let mut drift = transparent(Paint(SNOW, 0.66)).variant(variant);
    drift.each(|at, texel| {
        let central = 1.0 - at.distance(64.0, 64.0) / 62.0;
        let combed = at.shifted(at.y, 0.0).streaks(50.0, 12.0, 1);
        let depth = central * (1.1 + 0.9 * at.fractal(44.0, 2) + 0.5 * combed) - 0.18;
        let cover = saturate(3.0 * depth + 0.25 * at.grain(3)) * saturate(8.0 * central);
        texel.wash(Paint(SNOW, 0.68 + 0.015 * at.grain(4)), 0.95 * cover);
        texel.height = 3.0 * depth.max(0.0);
    });
    drift
}
