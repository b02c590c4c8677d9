//! Variants of the common textures, which hide that a wall repeats.
//!
//! A variant has its texture's layout with other noise, and perhaps a mark of its own. Towards its
//! edges it fades into the plain texture, so any two may lie side by side.

use super::super::picture::Picture;
use super::super::ramp::STEEL;
use super::super::relief::math::mix;
use super::super::relief::math::{random, saturate, smoothstep};
use super::super::relief::shape::{
    Shape, chamfered, columns, oval, polyline, rectangle, rows, stroke,
};
use super::super::relief::{Paint, Point2, Relief};
use super::SIZE;
use super::palette::*;

use super::Tile;

/// What sets one variant apart.
pub type Mark = fn(&mut Relief);

/// The plain texture, two variants without a mark, and one for each mark.
pub fn pictures(path: &str, relief: fn(Tile) -> Relief, marks: &[Mark]) -> Vec<Picture> {
    let unmarked: [Mark; 2] = [|_| {}; 2];
    let mut pictures = vec![relief(Tile::PLAIN).picture(path.to_owned())];
    for (mark, variant) in unmarked.iter().chain(marks).zip(1..) {
        let mut relief = relief(Tile { variant, ..Tile::PLAIN });
        mark(&mut relief);
        let mut picture = relief.picture(format!("{path}_v{variant}"));
        fade_edges(&mut picture, &pictures[0]);
        pictures.push(picture);
    }
    pictures
}

fn fade_edges(picture: &mut Picture, plain: &Picture) {
    /// In pixels.
    const FADE: f32 = 12.0;
    picture.glow.resize(picture.glow.len().max(plain.glow.len()), 0);
    for (index, pixel) in picture.pixels.iter_mut().enumerate() {
        let inside = rectangle([1, 1, 127, 127])(Point2::of_pixel(index, SIZE, SIZE));
        let share = smoothstep(inside / FADE);
        let blend = |plain: u8, own: u8| mix(plain.into(), own.into(), share).round() as u8;
        *pixel = std::array::from_fn(|channel| blend(plain.pixels[index][channel], pixel[channel]));
        if let Some(glow) = picture.glow.get_mut(index) {
            *glow = blend(plain.glow.get(index).copied().unwrap_or(0), *glow);
        }
    }
}

pub const TECH_PANEL: &[Mark] = &[
    |wall| wall.louvres(chamfered([14, 30, 50, 67], 5), 5.0),
    |wall| {
        wall.hazard_stripes(chamfered([77, 29, 115, 68], 6).outline(5.0));
        wall.tube(stroke([90, 49], [102, 49], 2.2), 2.2, 2.5, Paint(STEEL, 0.6));
        wall.tarnish(CORROSION, 0.1, 1);
    },
    |wall| wall.open_hatch([11, 27, 53, 70]),
];
pub const CONCRETE: &[Mark] = &[|wall| wall.crack(0.5, 1), |wall| wall.spall(52, 88)];
pub const TREAD_PLATE: &[Mark] = &[
    |floor| floor.tarnish(CORROSION, 0.25, 1),
    |floor| {
        floor.bar(rectangle([72, 8, 120, 56]), 0.0, Paint(DECK, 0.46));
        floor.louvres(rectangle([76, 12, 116, 52]), 5.0);
    },
];
pub const TILES: &[Mark] = &[|floor| floor.crack(0.6, 1), |floor| floor.remove_block(48, 80)];
pub const CEILING_PANEL: &[Mark] = &[
    |ceiling| ceiling.tarnish(CORROSION, 0.2, 1),
    |ceiling| ceiling.open_hatch([10, 74, 54, 118]),
];
pub const BRICK: &[Mark] = &[
    |wall| wall.tarnish(MOSS, 0.22, 1),
    |wall| wall.remove_block(50, 58),
    |wall| {
        wall.remove_block(78, 83);
        wall.remove_block(66, 96);
    },
];
pub const STONE: &[Mark] = &[
    |wall| wall.tarnish(MOSS, 0.22, 1),
    |wall| wall.crack(0.65, 2),
    |wall| wall.remove_block(64, 51),
];
pub const RUBBLE: &[Mark] = &[|wall| wall.tarnish(MOSS, 0.55, 1), |wall| wall.remove_block(60, 72)];
pub const FLAGSTONE: &[Mark] = &[
    |floor| floor.tarnish(MOSS, 0.22, 1),
    |floor| floor.crack(0.65, 2),
    |floor| floor.remove_block(80, 80),
];
pub const MARBLE: &[Mark] = &[|floor| floor.crack(0.5, 1)];
pub const HELL_BRICK: &[Mark] = &[
    |wall| wall.embers(0.3),
    |wall| {
        wall.remove_block(64, 53);
        wall.skull([64, 52], 0.7, -1.0, true);
    },
];
pub const IRON: &[Mark] =
    &[|wall| wall.tarnish(GORE, 0.3, 1), |wall| wall.skull([96, 31], 1.2, 9.0, false)];

impl Relief {
    /// Leaves the rough, dark bed that the block lay in.
    fn remove_block(&mut self, x: i32, y: i32) {
        self.change_block(x, y, |at, texel| {
            texel.coat(Paint(GRIME, 0.38 + 0.04 * at.grain(1)));
            texel.height = -1.6 + 0.9 * at.fractal(9.0, 2);
        });
    }

    /// Concrete that has flaked off its rusting bars.
    fn spall(&mut self, x: i32, y: i32) {
        let scar = oval(x, y, 27.0, 16.0).ragged(6.0);
        self.fill(scar, |at, depth, texel| {
            texel.height -= 2.0 * saturate(depth / 2.0) - 0.8 * at.fractal(7.0, 1);
            texel.tone *= 0.84;
        });
        let bars = columns(0, 3).with(rows(6, 9)).repeated(16.0, 16.0);
        self.tube(bars.within(scar.inset(3.0)), 1.5, 0.6, Paint(CORROSION, 0.36));
    }

    /// A panel taken off, and the cables behind it.
    fn open_hatch(&mut self, bounds: [i32; 4]) {
        let [left, top, right, bottom] = bounds;
        let hatch = chamfered(bounds, 6);
        self.bar(hatch, -6.0, Paint(ALLOY, 0.16));
        for (ramp, cable) in [STEEL, GORE, STEEL, WARNING, ENAMEL].into_iter().zip(0..) {
            let x = left + (right - left) * (cable + 1) / 6;
            let sag = (5.0 * random(cable as u32, 1)) as i32;
            let course = [[x, top], [x + sag, (top + bottom) / 2], [x, bottom]];
            self.tube(polyline(&course, 1.9).within(hatch), 1.9, -2.5, Paint(ramp, 0.55));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::ruins;
    use super::*;

    #[test]
    fn variants_differ_inside_and_share_their_edges() {
        let [plain, variants @ ..] = &pictures("brick", ruins::brick, BRICK)[..] else { panic!() };
        assert_eq!(variants.len(), 2 + BRICK.len());
        for variant in variants {
            let same = |index: &usize| variant.pixels[*index] == plain.pixels[*index];
            let edges = (0..SIZE).flat_map(|at| [at, at * SIZE]);
            assert!(edges.flat_map(|at| [at, SIZE * SIZE - 1 - at]).all(|at| same(&at)));
            assert!((0..SIZE * SIZE).filter(same).count() < SIZE * SIZE / 2);
        }
    }
}
