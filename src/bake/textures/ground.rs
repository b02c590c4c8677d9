//! Paving and bare ground, in the ruins and in hell.

use super::super::ramp::{FIRE, Ramp};

use super::super::relief::math::{random, saturate};
use super::super::relief::{Paint, Point2, Relief};
use super::Tile;
use super::palette::*;
use super::parts::Masonry;
use super::ruins::DRESSED_STONE;

pub fn flagstone(tile: Tile) -> Relief {
    let slabs = Masonry {
        block: Paint(GRANITE, 0.54),
        odd_block: Paint(SANDSTONE, 1.2),
        rounding: 2.0,
        roughness: 0.35,
        ..DRESSED_STONE
    };
    // Each quarter is one large slab, two long ones or four small ones.
    let mut floor = slabs.lay(tile, |at| {
        let at = at.warped(0.8, 32.0, 1).tiled(128.0, 128.0);
        match (at.x < 64.0, at.y < 64.0) {
            (true, true) => at.bricks(64.0, 64.0, 0.0),
            (false, true) => at.bricks(64.0, 32.0, 0.0),
            (true, false) => at.bricks(32.0, 64.0, 0.0),
            (false, false) => at.bricks(32.0, 32.0, 0.0),
        }
    });
    floor.crack(0.2, 5);
    floor.tarnish(MOSS, 0.07, 3);
    floor
}

pub fn cobble(tile: Tile) -> Relief {
    let cobbles = Masonry {
        block: Paint(GRANITE, 0.54),
        odd_block: Paint(CLAY, 0.7),
        mortar: Paint(GRIME, 0.44),
        joint: 0.5,
        rounding: 5.0,
        roughness: 0.25,
    };
    let mut floor = cobbles.lay(tile, |at| at.stones(7 * tile.cells, 8 * tile.cells, 0.6, 4));
    floor.tarnish(MOSS, 0.05, 5);
    floor
}

/// Lumpy soil strewn with pebbles.
fn soil(tile: Tile, earth: Paint, pebble: Ramp) -> Relief {
    let mut ground = tile.filled(earth);
    ground.each(|at, texel| {
        texel.height = 1.3 * at.fractal(20.0, 6) + 0.3 * at.noise(3.0, 7);
        texel.tone *= 1.0 + 0.07 * at.grain(8);
        for (count, largest) in [(16, 2.4), (6, 4.6)] {
            let place =
                at.warped(1.2, 8.0, 9).stones(count * tile.cells, count * tile.cells, 1.0, 10);
            let radius = largest * place.random(1);
            let inside = radius.abs() * radius - place.across.powi(2) - place.down.powi(2);
            if inside > 0.0 && place.random(2) > -0.2 {
                texel.height += 0.7 * inside.sqrt();
                texel.coat(Paint(pebble, 0.52 + 0.1 * place.random(3)));
            }
        }
    });
    ground.mottle(1.2);
    ground
}

pub fn dirt(tile: Tile) -> Relief {
    let mut ground = soil(tile, Paint(GRIME, 0.54), GRANITE);
    ground.crack(0.3, 11);
    ground.tarnish(TIMBER, 0.4, 12);
    ground
}

pub fn grass(tile: Tile) -> Relief {
    const BLADES_PER_CELL: u32 = 3600;
    const LENGTH: i32 = 6;
    let mut ground = soil(tile, Paint(GRIME, 0.44), GRANITE);
    let size = tile.size();
    for blade in 0..BLADES_PER_CELL * tile.cells.pow(2) as u32 {
        let index = (random(blade, 13).abs() * (size * size - 1) as f32) as usize;
        let root = Point2::of_pixel(index, size, size);
        let lush = root.fractal(32.0, 16);
        if lush + 0.4 * random(blade, 17) < -0.6 {
            continue;
        }
        let lean = 0.7 * random(blade, 15) + 0.5 * root.noise(16.0, 14);
        for step in 0..LENGTH {
            let rise = step as f32 / LENGTH as f32;
            let texel =
                ground.texel((root.x + lean * rise * step as f32) as i32, root.y as i32 - step);
            texel.coat(Paint(MOSS, 0.4 + 0.2 * rise + 0.06 * (lush + random(blade, 19))));
            texel.stain(SANDSTONE, 0.6 * random(blade, 18) - 0.5 * lush);
            texel.height = 0.5 * rise + 0.5 * lush;
        }
    }
    ground
}

/// The tops of basalt columns, with embers deep between some.
pub fn basalt(tile: Tile) -> Relief {
    let columns = Masonry {
        block: Paint(BASALT, 0.54),
        odd_block: Paint(BRIMSTONE, 0.45),
        mortar: Paint(BRIMSTONE, 0.26),
        joint: 0.7,
        rounding: 2.5,
        roughness: 0.5,
    };
    let mut floor = columns
        .lay(tile, |at| at.warped(1.0, 16.0, 19).stones(4 * tile.cells, 4 * tile.cells, 0.4, 20));
    floor.crack(0.4, 21);
    floor.embers(0.0);
    floor
}

pub fn ash(tile: Tile) -> Relief {
    let mut ground = soil(tile, Paint(BASALT, 0.5), BRIMSTONE);
    ground.each(|at, texel| {
        let dunes = at.warped(5.0, 40.0, 22).streaks(48.0, 14.0, 23);
        texel.height += 1.6 * (1.0 - dunes.abs());
        texel.stain(CEMENT, 0.3 + 0.5 * at.fractal(40.0, 24));
        let heat = saturate((at.noise(3.0, 25) + 0.6 * at.noise(32.0, 26) - 1.12) * 4.0);
        if heat > 0.0 {
            texel.light(FIRE, 0.2 + 0.4 * heat);
        }
    });
    ground
}
