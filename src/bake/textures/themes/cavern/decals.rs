//! What grows in patches on the cavern's walls, and what people have daubed there.

use super::growth::{Root, bead, bracket, bulb, druse, stamp, strewn, threads};
use super::palette::*;
use crate::bake::relief::math::{gaussian, length, random, saturate, smoothstep, wave};
use crate::bake::relief::shape::{Shape, columns, disc, oval, polyline, rows, spokes, stroke};
use crate::bake::relief::{Paint, Point2, Relief};
use crate::bake::textures::palette::{BRUISE, GORE, IVORY, OOZE};
use crate::bake::textures::{SIZE, signs, transparent};

/// A patch of dark moss, which shines where `symbol` is more than 0.
fn living_sign(symbol: &mut dyn FnMut(Point2) -> f32, light: Paint) -> Relief {
    let mut sign = transparent(Paint(LIVERWORT, 0.1));
    let patch = oval(64, 64, 54.0, 50.0).ragged(6.0);
    sign.each(|at, texel| {
        let tufts = at.noise(2.5, 1);
        texel.wash(Paint(LIVERWORT, 0.17 + 0.06 * tufts), 0.94 * saturate(patch(at) / 7.0 + tufts));
        if symbol(at.shifted(0.9 * tufts, 0.9 * at.noise(4.0, 2))) > 0.0 {
            texel.light(light.0, light.1 + 0.1 * tufts);
        }
    });
    sign
}

/// The bright symbol of one of the base's signs, enlarged and grown in moss.
fn regrown(mut original: Relief, light: Paint) -> Relief {
    const ENLARGED: f32 = 1.5;
    let mut symbol = |at: Point2| {
        let (x, y) = (66.0 + (at.x - 64.0) / ENLARGED, 60.0 + (at.y - 64.0) / ENLARGED);
        let model = original.texel(x as i32, y as i32);
        if model.glows { model.tone - 0.5 } else { 0.0 }
    };
    living_sign(&mut symbol, light)
}

/// Someone running for a door.
pub fn exit() -> Relief {
    regrown(signs::exit(), Paint(OOZE, 0.82))
}

/// Chevrons that point right for a `direction` of 1, and left for -1.
pub fn arrow(direction: f32) -> Relief {
    regrown(signs::arrow(direction), Paint(AMBER, 0.74))
}

/// A numeral from 1 to 3.
pub fn numeral(number: usize) -> Relief {
    let mut original = signs::numeral(number);
    let mut symbol = |at: Point2| {
        // The row above the stencil's gap stands in for it, and the rule below is left out.
        let y = if (67.0..72.0).contains(&at.y) { 66 } else { at.y as i32 };
        if y < 103 { original.texel(at.x as i32, y).opacity } else { 0.0 }
    };
    living_sign(&mut symbol, Paint(FOXFIRE, 0.76))
}

/// Lantern fruit, hanging from a stem.
pub fn wall_lamp() -> Relief {
    const FRUIT: [([i32; 2], f32); 3] = [([38, 62], 11.0), ([90, 58], 10.0), ([64, 76], 16.0)];
    let mut lamp = transparent(Paint(LIVERWORT, 0.1));
    lamp.tube(oval(64, 28, 16.0, 8.0).ragged(2.0), 5.0, 0.0, Paint(LIVERWORT, 0.5));
    for ([x, y], radius) in FRUIT {
        let stem = [[64, 28], [(64 + 3 * x) / 4, 33], [x, 43], [x, y]];
        lamp.tube(polyline(&stem, 2.0), 2.0, 3.0, Paint(BARK, 0.55));
        lamp.tube(disc(x, y - radius as i32, 0.55 * radius), 4.0, 4.0, Paint(LIVERWORT, 0.55));
        lamp.fill(disc(x, y, radius), |at, depth, texel| {
            let chord = (radius * radius - (at.y - y as f32).powi(2)).sqrt();
            let rib = gaussian(wave(0.75 * (at.x - x as f32) / chord + 0.25), 0.3);
            texel.light(AMBER, 0.66 + 0.4 * (depth / radius).sqrt() - 0.16 * rib);
        });
    }
    lamp.with_drop_shadow()
}

/// Crusty rosettes, pale at their growing rims.
pub fn lichen(variant: u32) -> Relief {
    let ramp = [LIVERWORT, WAX, FUNGUS][variant as usize];
    let mut crust = transparent(Paint(ramp, 0.5));
    for rosette in 0..14 {
        let place = strewn(rosette, 70, variant).map(|along| along + 29.0);
        let radius = 4.0 + 15.0 * random(rosette, 3 + variant).powi(2);
        stamp(&mut crust, place, 1.3 * radius, &mut |across, down, texel| {
            let at = Point2::free(place[0] + across, place[1] + down);
            let out = length(across, down) / radius + 0.22 * at.noise(5.0, 4);
            let paint = Paint(ramp, 0.5 + 0.2 * out * out + 0.08 * at.grain(5));
            texel.wash(paint, saturate(8.0 - 8.0 * out) * (0.5 + 0.4 * out + 0.2 * at.grain(6)));
        });
    }
    crust
}

/// A stack of bracket fungi.
pub fn shelf_fungus() -> Relief {
    let mut wall = transparent(Paint(RUSSET, 0.1));
    let shelves = [(72, 104, 16), (42, 88, 22), (86, 72, 27), (54, 50, 34), (84, 26, 17)];
    for (x, y, width) in shelves {
        bracket(&mut wall, [x as f32, y as f32], width as f32, FOXFIRE);
    }
    wall.with_drop_shadow()
}

/// Roots that dangle from a mossy crevice.
pub fn hanging_roots() -> Relief {
    let mut wall = transparent(Paint(BARK, 0.1));
    for seed in 0..15 {
        let x = 29.0 + 5.0 * seed as f32;
        let tip = 102.0 - 1.3 * (x - 64.0).abs() + 18.0 * random(seed, 7);
        let radius = if seed % 3 == 1 { 4.2 } else { 1.4 };
        Root { x, radius, sway: 6.0, level: radius, tip: Some(tip), seed }.grow(&mut wall, SIZE);
    }
    wall.fill(rows(0, 12), |_, _, texel| texel.opacity = 0.0);
    wall.bar(oval(64, 13, 56.0, 6.0).ragged(2.0), 7.0, Paint(LIVERWORT, 0.46));
    wall.mottle(1.6);
    wall.with_drop_shadow()
}

/// Veins that spread from a shining knot.
pub fn veins() -> Relief {
    let mut wall = transparent(Paint(BRUISE, 0.3));
    wall.each(|at, texel| {
        let crooked = at.warped(6.0, 36.0, 8);
        let central = saturate(1.0 - at.distance(64.0, 64.0) / 62.0);
        let trunk = spokes(64, 64, 7, 0.0, 10.0 * central)(crooked);
        let twig = threads(at, 20.0, 2.2 * central + 0.01, 9) * saturate(5.0 * central);
        texel.wash(Paint(BRUISE, 0.34), 0.8 * smoothstep(1.4 * central));
        texel.wash(Paint(TISSUE, 0.52), twig);
        texel.height = twig;
        if trunk > 0.0 {
            texel.coat(Paint(TISSUE, 0.58));
            (texel.height, texel.gloss) = (1.0 + 1.6 * trunk.sqrt(), 0.5);
        }
    });
    bead(&mut wall, [64.0, 64.0], 12.0, 3.0, Paint(TISSUE, 0.55));
    bulb(&mut wall, [64.0, 64.0], 7.0, Paint(AMBER, 0.8));
    wall
}

/// In ochre and chalk: hunters face a many-legged beast, under the black sun.
pub fn painting() -> Relief {
    let arms = polyline(&[[10, 80], [16, 84], [25, 79]], 1.4);
    let legs = polyline(&[[9, 108], [16, 95], [22, 100], [22, 108]], 1.5);
    let body = disc(17, 77, 3.4).with(stroke([16, 82], [16, 95], 2.0));
    let hunter = body.with(arms).with(legs).with(stroke([10, 86], [34, 73], 0.9));
    let hunters = hunter.with(move |at: Point2| hunter(at.shifted(-24.0, -8.0)));
    let shanks = polyline(&[[4, 64], [0, 80], [5, 100]], 1.6).repeated(13.0, 128.0);
    let beast = oval(92, 62, 25.0, 14.0)
        .with(disc(66, 58, 8.0).without(disc(64, 56, 2.4)))
        .with(polyline(&[[56, 44], [54, 54], [62, 60], [52, 66], [54, 72]], 1.5))
        .with(shanks.within(columns(72, 114)))
        .without(disc(5, 62, 2.6).repeated(11.0, 128.0).within(oval(94, 62, 18.0, 9.0)));
    let rays = spokes(32, 30, 12, 0.0, 2.4).within(disc(32, 30, 21.0).outline(10.0));
    let mut wall = transparent(Paint(RUSSET, 0.5));
    wall.each(|at, texel| {
        let worn = 0.85 + 0.2 * at.fractal(10.0, 10);
        let chalk = oval(64, 66, 63.0, 58.0)(at) / 16.0 + 0.3 * at.fractal(24.0, 11);
        texel.wash(Paint(LIMESTONE, 0.76), 0.6 * smoothstep(chalk));
        texel.wash(Paint(GORE, 0.56), worn * saturate(beast.with(rays)(at) + 0.5));
        texel.wash(Paint(LOAM, 0.1), worn * saturate(hunters.with(disc(32, 30, 9.0))(at) + 0.5));
    });
    wall
}

/// Violet crystals that have broken through the wall.
pub fn crystal_cluster() -> Relief {
    let mut wall = transparent(Paint(QUARTZ, 0.1));
    for (foot, turn, length) in [([58.0, 92.0], -0.04, 76.0), ([82.0, 98.0], 0.13, 40.0)] {
        druse(&mut wall, foot, turn, length, Paint(AMETHYST, 0.74));
    }
    for stone in 0..12 {
        let place = [38.0 + 5.0 * stone as f32, 97.0 + 4.0 * random(stone, 12)];
        bead(&mut wall, place, 6.5 + 2.0 * random(stone, 13), 8.0, Paint(SLATE, 0.42));
    }
    wall.mottle(1.2);
    wall.with_drop_shadow()
}

/// A great eye that stares out of the veins.
pub fn eye() -> Relief {
    let mut wall = veins();
    let opening = disc(64, 82, 42.0).within(disc(64, 46, 42.0)).within(rows(36, 92));
    wall.tube(opening.inset(-13.0).ragged(1.0), 5.0, 2.0, Paint(TISSUE, 0.46));
    wall.fill(opening, |at, depth, texel| {
        texel.coat(Paint(IVORY, 0.78));
        texel.height = 3.0 + depth.sqrt();
        texel.stain(GORE, threads(at, 10.0, 0.6, 14) * saturate(1.1 - depth / 14.0));
    });
    wall.fill(disc(64, 64, 19.0), |at, depth, texel| {
        let fibres = wave(23.0 * at.bearing(64.0, 64.0) + at.noise(6.0, 15));
        texel.light(BILE, (0.62 + 0.08 * fibres) * saturate(0.3 + depth / 4.0));
    });
    wall.coat(oval(64, 64, 4.5, 15.0), Paint(LOAM, 0.0));
    bulb(&mut wall, [57.0, 56.0], 3.0, Paint(FUNGUS, 1.3));
    wall.tube(opening.inset(-6.0).outline(7.0), 3.5, 7.0, Paint(TISSUE, 0.56));
    wall
}
