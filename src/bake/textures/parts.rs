//! Pieces that several textures are built from.

use super::super::ramp::{FIRE, STEEL};
use super::super::relief::math::{length, random, saturate, smoothstep};
use super::super::relief::shape::{
    Shape, chamfered, columns, disc, oval, polygon, rectangle, rows, stroke,
};
use super::super::relief::{Block, Paint, Point2, Relief};
use super::palette::{BASALT, CORROSION, GRIME, IVORY, MOSS, TIMBER, WARNING};
use super::{SIZE, Tile};

/// How blocks of stone are cut and laid.
pub struct Masonry {
    pub block: Paint,
    /// The colour towards which some blocks lean.
    pub odd_block: Paint,
    pub mortar: Paint,
    /// Half the width of a joint, in pixels.
    pub joint: f32,
    /// Pixels over which a block's edge rounds off.
    pub rounding: f32,
    /// 0 is sawn smooth, 1 is rough-hewn.
    pub roughness: f32,
}

impl Masonry {
    pub fn lay(&self, tile: Tile, layout: impl Fn(Point2) -> Block) -> Relief {
        let mut wall = tile.filled(self.mortar);
        wall.each(|at, texel| {
            let block = layout(at);
            let chips = saturate(at.fractal(14.0, 1) - 0.35) * 2.5 + 0.35 * at.noise(4.0, 2);
            let depth = block.depth - self.joint - chips * (0.3 + self.roughness);
            if depth <= 0.0 {
                texel.tone *= 1.0 + 0.2 * at.grain(3);
                texel.seep = saturate(at.streaks(10.0, 30.0, 4)) * 0.9;
                return;
            }
            // Each block shows a different part of the noise, so no vein crosses a joint.
            let own = at.shifted(64.0 * block.random(5), 64.0 * block.random(6));
            let facets = (own.fractal(22.0, 7) * 2.5).round() * 0.5 + 0.9 * own.fractal(12.0, 8);
            let face = 2.0 + 0.35 * self.rounding + 0.6 * block.random(9);
            let face = face + self.roughness * (facets + block.tilt(0.12));
            texel.height = saturate(depth / self.rounding).sqrt() * face;
            texel.coat(self.block);
            texel.tone *= 1.0 + 0.14 * block.random(10) + 0.07 * own.fractal(16.0, 11);
            texel.stain(self.odd_block.0, self.odd_block.1 * block.random(12).max(0.0));
        });
        wall.mottle(0.9);
        wall
    }
}

impl Relief {
    /// A metal sheet with a rivet in each corner.
    pub(super) fn sheet(&mut self, bounds: [i32; 4], paint: Paint) {
        let [left, top, right, bottom] = bounds;
        self.plate(chamfered(bounds, 1), 2.5, paint);
        // Sheets bow a little, so they are brighter at the top.
        self.fill(rectangle(bounds), |at, _, texel| {
            texel.tone *= 1.08 - 0.16 * (at.y - top as f32) / (bottom - top) as f32;
        });
        if bottom - top > 24 {
            self.rivets(&[left + 5, right - 5], &[top + 5, bottom - 5]);
        } else {
            self.rivets(&[left + 5, right - 5], &[(top + bottom) / 2]);
        }
    }

    /// A flat piece whose face lies at height `level`, whatever was there before.
    pub(super) fn bar(&mut self, shape: impl Shape, level: f32, paint: Paint) {
        self.fill(shape, |_, depth, texel| {
            texel.coat(paint);
            (texel.height, texel.gloss) = (level + 1.5 * saturate(depth / 1.5), 0.0);
        });
    }

    /// An upright bone with a double knob at each end.
    pub(super) fn long_bone(&mut self, from: [i32; 2], to: [i32; 2], paint: Paint) {
        self.tube(stroke(from, to, 2.6), 2.6, 0.5, paint);
        for [x, y] in [from, to] {
            self.tube(disc(x - 2, y, 3.6).with(disc(x + 2, y, 3.6)), 3.6, 0.5, paint);
        }
    }

    /// A leafy stem that winds down from the top edge for `reach` pixels.
    pub(super) fn creeper(&mut self, x: i32, reach: i32, seed: u32) {
        let stem_at = |y: f32| {
            x as f32
                + 7.0 * Point2 { y, x: 0.0, ..Point2::of_pixel(0, SIZE, SIZE) }.fractal(64.0, seed)
        };
        for y in 0..reach {
            for side in 0..2 {
                let texel = self.texel(stem_at(y as f32) as i32 + side, y);
                texel.coat(Paint(TIMBER, 0.36));
                texel.height = 0.8;
            }
        }
        for leaf in 0..reach as u32 / 5 {
            let chance = |turn: u32| random(leaf + 64 * seed, turn);
            let y = 5.0 * leaf as f32 + 2.0 * chance(1);
            let (centre, size) = (stem_at(y) + 6.0 * chance(2), 3.8 + chance(3));
            let (sin, cos) = (0.9 * chance(2)).sin_cos();
            for (across, down) in (0..225).map(|index| (index % 15 - 7, index / 15 - 7)) {
                let aside = across as f32 * cos - down as f32 * sin;
                let along = across as f32 * sin + down as f32 * cos;
                // Broad at the stalk and pointed at the tip.
                if length(aside * (1.15 + 0.55 * along / size).max(0.9), 0.75 * along) < size {
                    let texel = self.texel(centre as i32 + across, y as i32 + down + 3);
                    texel.coat(Paint(MOSS, 0.52 + 0.13 * chance(4)));
                    texel.height = 1.8 + 0.6 * chance(5) + 0.25 * aside.abs();
                }
            }
        }
    }

    /// Level slats over darkness, one every `pitch` pixels.
    pub(super) fn louvres(&mut self, opening: impl Shape, pitch: f32) {
        self.emboss(opening.inset(-1.0), -2.0, 1.0);
        self.fill(opening, |at, _, texel| {
            let down = at.y % pitch / pitch;
            texel.height += 1.5 * down;
            texel.tone *= if down < 0.4 { 0.25 } else { 0.85 };
            texel.seep = 0.4 * saturate(at.noise(8.0, 20) + 0.5);
        });
    }

    /// Slanting yellow and black stripes, partly worn away.
    pub(super) fn hazard_stripes(&mut self, shape: impl Shape) {
        self.fill(shape, |at, depth, texel| {
            if at.fractal(12.0, 21) + 0.25 * at.grain(22) < 0.5 + 0.35 * smoothstep(depth / 4.0) {
                let yellow = (at.x + at.y) % 16.0 < 8.0;
                texel.coat(if yellow { Paint(WARNING, 0.62) } else { Paint(STEEL, 0.17) });
            }
        });
    }

    /// Upright boards of this width.
    pub(super) fn planks(&mut self, shape: impl Shape, width: f32, paint: Paint) {
        self.fill(shape, |at, _, texel| {
            let board = at.bricks(width, at.span[1], 0.0);
            let own = at.shifted(0.0, 64.0 * board.random(1));
            let rings = (own.streaks(12.0, 64.0, 23) * 9.0 + at.x * 1.6).sin();
            let fibres = own.streaks(1.5, 26.0, 24);
            let from_gap = saturate((width / 2.0 - board.across.abs() - 0.5) / 1.5);
            texel.coat(paint);
            texel.height = from_gap * (2.0 + 0.5 * board.random(2) + 0.3 * fibres + 0.12 * rings);
            texel.tone *= 1.0 + 0.13 * board.random(3) + 0.07 * rings + 0.12 * fibres;
            texel.tone *= 0.4 + 0.6 * from_gap;
        });
    }

    /// A hammered iron strap right across, nailed every 16 pixels.
    pub(super) fn strap(&mut self, top: i32, bottom: i32) {
        self.fill(rows(top, bottom), |at, depth, texel| {
            texel.coat(Paint(STEEL, 0.33));
            texel.height = 2.5 + 2.0 * saturate(depth / 1.5) + 0.3 * at.noise(5.0, 25);
            texel.stain(CORROSION, at.fractal(16.0, 26) + 0.2);
        });
        self.rivets(&[8, 24, 40, 56, 72, 88, 104, 120], &[(top + bottom) / 2]);
    }

    /// A four-sided spike.
    pub(super) fn spike(&mut self, x: i32, y: i32, radius: f32) {
        self.fill(polygon(x, y, radius, 4), |_, depth, texel| {
            texel.coat(Paint(BASALT, 0.6));
            texel.height += depth * 1.2;
            texel.seep = 0.9;
        });
    }

    /// The heavy uprights at both edges of a door or a machine.
    pub(super) fn uprights(&mut self, paint: Paint) {
        self.plate(columns(0, 8).mirrored(64.0), 4.5, paint);
        self.rivets(&[4, 124], &[8, 36, 64, 92, 120]);
    }

    /// A skull about 24 pixels wide at `size` 1, standing on height `level`.
    pub(super) fn skull(&mut self, [x, y]: [i32; 2], size: f32, level: f32, burning_eyes: bool) {
        // Drawn round (64, 64) at twice the size, so that whole numbers are fine enough.
        fn placed(shape: impl Shape, x: i32, y: i32, size: f32) -> impl Shape {
            move |at: Point2| {
                let (across, down) = at.offset(x as f32, y as f32);
                let enlarged =
                    Point2::free(64.0 - across.abs() * 2.0 / size, 64.0 + down * 2.0 / size);
                shape(enlarged) * size / 2.0
            }
        }
        let bone = Paint(IVORY, 0.56);
        let head = oval(64, 56, 24.0, 23.0).with(oval(50, 71, 9.0, 7.0));
        let face = head.with(chamfered([50, 60, 78, 86], 4));
        self.tube(placed(chamfered([49, 72, 79, 96], 8), x, y, size), 3.0 * size, level, bone);
        self.tube(placed(face, x, y, size), 6.0 * size, level, bone);
        let brow = |at: Point2| 33.5 + at.x * 0.45 - at.y;
        let socket = oval(53, 63, 8.0, 7.0).without(brow);
        let hollows = socket.with(polygon(64, 75, 2.8, 3)).with(rectangle([52, 85, 76, 88]));
        self.plate(placed(hollows, x, y, size), -2.5 * size, Paint(GRIME, 0.1));
        let gaps = columns(55, 57).with(columns(61, 63)).within(rows(80, 92));
        self.coat(placed(gaps, x, y, size), Paint(GRIME, 0.25));
        self.fill(placed(face, x, y, size), |_, _, texel| texel.gloss = 0.15);
        if burning_eyes {
            self.fill(placed(disc(54, 64, 4.0), x, y, size), |_, depth, texel| {
                texel.light(FIRE, 0.35 + 0.3 * depth / size);
            });
        }
    }

    /// The dirt, scratches and rust of a metal surface in use; `rust` is the share it covers.
    pub(super) fn weathered(mut self, rust: f32) -> Self {
        self.mottle(1.0);
        self.each(|at, texel| {
            texel.tone *= if texel.glows { 1.0 } else { 1.0 + 0.05 * at.streaks(2.5, 40.0, 27) };
        });
        self.scratch(36);
        self.tarnish(GRIME, 0.1 + rust, 28);
        self.tarnish(CORROSION, rust, 28);
        self.drip(CORROSION, 11.0);
        self
    }
}

impl Relief {
    /// Takes over every glowing texel of `fitting`, so that its lights mean the same in every theme.
    pub fn with_lights_of(mut self, mut fitting: Relief) -> Self {
        self.each(|at, texel| {
            let source = fitting.texel(at.x as i32, at.y as i32);
            if source.glows {
                texel.light(source.ramp, source.tone);
            }
        });
        self
    }
}
