//! Decals that adorn the ruins and hell: banners, windows, tablets and signs on the floor.

use super::super::ramp::{FIRE, STEEL};
use super::super::relief::math::{gaussian, length, random, saturate, smoothstep, wave};
use super::super::relief::shape::{
    Shape, chamfered, disc, oval, polygon, polyline, rectangle, spokes, stroke,
};
use super::super::relief::{Paint, Point2, Relief};
use super::palette::*;
use super::transparent;

use super::super::ramp::Ramp;

/// Cloth on a pole, cut to a swallow's tail; `tatter` frays it by that many pixels.
fn banner(cloth: Paint, emblem: impl Shape, thread: Paint, tatter: f32) -> Relief {
    let mut banner = transparent(Paint(cloth.0, 0.1));
    let outline = |at: Point2| {
        let from_middle = (at.x - 64.0).abs();
        (29.0 - from_middle).min(at.y - 6.0).min((102.0 + 0.7 * from_middle - at.y) * 0.8)
    };
    banner.fill(outline, |at, depth, texel| {
        let hang = at.y / 128.0;
        if depth < 2.5 * tatter * hang * hang * (0.5 + 1.5 * at.streaks(5.0, 18.0, 1)) {
            return;
        }
        let folds = wave(at.x / 17.0 + 0.3 * at.streaks(20.0, 90.0, 2));
        let swayed = at.shifted(0.0, 0.9 * folds * hang);
        let sewn = (3.0..5.5).contains(&depth) || emblem(swayed) > 0.0;
        texel.coat(if sewn { thread } else { cloth });
        texel.height = 2.0 + (0.4 + 1.1 * hang) * folds + if sewn { 0.4 } else { 0.0 };
        texel.tone *= 1.0 + 0.04 * at.grain(3);
    });
    let pole = stroke([29, 8], [99, 8], 2.2).with(disc(27, 8, 4.0).mirrored(64.0));
    banner.tube(pole, 2.5, 3.0, Paint(BRONZE, 0.5));
    banner.mottle(1.1);
    banner.with_drop_shadow()
}

fn sun(x: i32, y: i32, radius: f32) -> impl Shape {
    let rays = move |at: Point2| {
        spokes(x, y, 12, 0.0, 0.0)(at) + (radius - at.distance(x as f32, y as f32)) * 0.36
    };
    rays.without(disc(x, y, 0.52 * radius)).with(disc(x, y, 0.4 * radius))
}

pub fn sun_banner(cloth: Ramp) -> Relief {
    let chevron = polyline(&[[48, 90], [64, 79], [80, 90]], 1.6);
    banner(Paint(cloth, 0.42), sun(64, 48, 22.0).with(chevron), Paint(BRONZE, 0.7), 1.5)
}

pub fn horned_banner() -> Relief {
    let horns = disc(64, 38, 19.0).without(disc(64, 29, 17.0));
    let eye = oval(64, 70, 15.0, 8.0).without(oval(64, 70, 3.0, 7.0));
    let emblem = horns.with(eye).with(stroke([64, 82], [64, 91], 1.6));
    banner(Paint(GORE, 0.42), emblem, Paint(IVORY, 0.66), 6.0)
}

/// A pointed arch `half_width` to each side, from near the top down to `sill`.
fn arch(half_width: f32, sill: f32) -> impl Shape {
    move |at: Point2| {
        let (from_middle, above_spring) = ((at.x - 64.0).abs(), (52.0 - at.y).max(0.0));
        (half_width + 20.0 - length(from_middle + 20.0, above_spring)).min(sill - at.y)
    }
}

impl Relief {
    /// The wedge-shaped stones round an arch, and its sill.
    fn arch_surround(&mut self, stone: Paint) {
        self.fill(arch(33.0, 116.0).without(arch(25.0, 128.0)), |at, depth, texel| {
            let along = if at.y < 52.0 { 120.0 * at.bearing(64.0, 52.0) } else { at.y * 0.6 };
            let joint = (along % 10.0).min(depth);
            texel.coat(Paint(stone.0, stone.1 + 0.05 * random((along / 10.0) as u32, 1)));
            texel.height = 2.0 + 2.0 * saturate(joint / 1.5) + 0.3 * at.fractal(8.0, 2);
        });
        self.bar(rectangle([27, 112, 101, 120]).ragged(0.5), 4.0, stone);
        self.mottle(1.3);
    }
}

/// Stained glass with daylight, or fire, behind it.
pub fn window(stone: Paint, field: [Ramp; 2], emblem: Ramp) -> Relief {
    let mut window = transparent(Paint(stone.0, 0.1));
    let opening = arch(25.5, 113.0);
    window.fill(opening, |at, depth, texel| {
        let pane = at.stones(12, 10, 0.7, 1);
        let figure = sun(64, 50, 21.0).with(chamfered([52, 78, 76, 102], 12))(at);
        let lead = pane.depth.min(figure.abs()).min((depth - 5.0).abs()).min(depth);
        let colour = if figure > 0.0 { emblem } else { field[usize::from(depth < 5.0)] };
        if lead < 0.55 {
            texel.coat(Paint(STEEL, 0.1));
        } else {
            let glare = if figure > 0.0 { 0.8 } else { 0.52 };
            texel.light(colour, glare + 0.12 * pane.random(1) + 0.04 * at.noise(4.0, 2));
        }
    });
    window.arch_surround(stone);
    window.with_drop_shadow()
}

/// A dark recess with a skull between two candles.
pub fn niche() -> Relief {
    let mut niche = transparent(Paint(SANDSTONE, 0.1));
    niche.fill(arch(25.5, 113.0), |at, depth, texel| {
        let candlelight = 0.26 * gaussian(at.distance(64.0, 96.0), 42.0);
        texel.coat(Paint(CLAY, (0.12 + candlelight) * (0.5 + 0.5 * saturate(depth / 7.0))));
        texel.height = -2.0 + saturate(at.bricks(16.0, 8.0, 0.5).depth);
    });
    niche.skull([64, 97], 0.9, 0.0, false);
    niche.tube(rectangle([43, 96, 48, 114]).mirrored(64.0), 2.5, 0.0, Paint(IVORY, 0.8));
    let flames = oval(45, 91, 2.2, 4.5).mirrored(64.0);
    niche.fill(flames, |_, depth, texel| texel.light(FIRE, 0.6 + 0.2 * depth));
    niche.arch_surround(Paint(SANDSTONE, 0.6));
    niche.with_drop_shadow()
}

/// A slab with lines of a script that nobody reads any more.
pub fn tablet() -> Relief {
    let mut tablet = transparent(Paint(GRANITE, 0.1));
    let slab = chamfered([26, 22, 102, 102], 7);
    tablet.plate(slab.ragged(0.9), 3.0, Paint(ALABASTER, 0.58));
    tablet.emboss(slab.inset(4.0).outline(2.0), -1.2, 1.0);
    tablet.fill(rectangle([36, 32, 92, 92]), |at, _, texel| {
        let (x, y) = (at.x as u32 - 36, at.y as u32 - 32);
        let glyph = x / 8 + y / 12 * 8;
        let upright = x % 8 % 3 == 0 && random(glyph * 16 + x % 8 + y % 12 / 5 * 8, 1) > -0.1;
        let level = y % 12 % 4 == 0 && random(glyph * 16 + y % 12, 2) > 0.0;
        if x % 8 < 7 && y % 12 < 9 && (upright || level) {
            (texel.height, texel.tone) = (2.2, 0.32);
        }
    });
    tablet.mottle(1.2);
    tablet.overgrown(0.1).with_drop_shadow()
}

pub fn mosaic() -> Relief {
    let mut floor = transparent(Paint(GRIME, 0.3));
    floor.fill(disc(64, 64, 61.0).ragged(0.8), |at, depth, texel| {
        let tile = at.stones(32, 32, 0.5, 1);
        let centre = at.shifted(-tile.across, -tile.down);
        let teeth = 4.0 * wave(16.0 * centre.bearing(64.0, 64.0)) + 10.0 - depth;
        let paint = match (sun(64, 64, 46.0)(centre) > -0.5, depth < 17.0) {
            (true, _) => Paint(BRONZE, 0.7),
            (_, true) if teeth > 0.0 => Paint(CLAY, 0.42),
            (_, true) => Paint(ALABASTER, 0.7),
            _ => Paint(POND, 0.42),
        };
        if centre.fractal(30.0, 2) < 0.62 {
            texel.coat(Paint(paint.0, paint.1 + 0.06 * tile.random(1)));
            texel.height = 0.5 * saturate(tile.depth);
        }
    });
    floor.trodden(0.08)
}

/// A burning ring with seven hooks in it.
pub fn sigil() -> Relief {
    let mut sigil = transparent(Paint(BASALT, 0.05));
    let rings = disc(64, 64, 57.0).outline(2.6).with(disc(64, 64, 45.0).outline(2.0));
    let ticks = spokes(64, 64, 18, 0.0, 2.0).within(disc(64, 64, 52.5).outline(5.0));
    let hooks = |at: Point2| {
        let out = at.distance(64.0, 64.0);
        let turn = (7.0 * at.bearing(64.0, 64.0) + out / 16.0).fract() - 0.5;
        (3.2 - out / 20.0 - turn.abs() * out * 0.6).min(44.0 - out).min(out - 9.0)
    };
    let lines = rings.with(ticks).with(hooks).with(disc(64, 64, 10.0).outline(2.5)).ragged(0.4);
    sigil.each(|at, texel| {
        texel.wash(Paint(BASALT, 0.04), 0.7 * smoothstep((63.0 - at.distance(64.0, 64.0)) / 9.0));
    });
    sigil.fill(lines, |_, depth, texel| texel.light(FIRE, 0.36 + 0.2 * depth));
    sigil
}

pub fn chains() -> Relief {
    let mut wall = transparent(Paint(BASALT, 0.1));
    let iron = Paint(STEEL, 0.46);
    for (x, links) in [(38, 5), (90, 7)] {
        wall.plate(polygon(x, 14, 8.0, 6), 1.5, Paint(BASALT, 0.45));
        for link in 0..links {
            let y = 20 + 12 * link;
            wall.tube(oval(x, y, 4.5, 6.0).outline(2.4), 1.2, 2.0, iron);
            wall.tube(stroke([x, y + 3], [x, y + 9], 1.4), 1.4, 3.0, iron);
        }
        wall.tube(disc(x, 25 + 12 * links, 9.0).outline(3.5), 1.75, 2.0, iron);
    }
    wall.weathered(0.3).with_drop_shadow()
}
