//! What the cold does to a surface: rime, lying snow and icicles.

use super::palette::{ICE, SNOW};
use crate::bake::relief::math::{mix, random, saturate};
use crate::bake::relief::{Paint, Point2, Relief};

impl Relief {
    /// Feathery white patches over about this share of the surface.
    pub(super) fn rime(&mut self, share: f32) {
        self.each(|at, texel| {
            let patch = 0.5 * at.noise(44.0, 70) + 0.3 * at.noise(13.0, 71);
            let feathers = 0.2 * at.noise(3.5, 72) + 0.14 * at.grain(73);
            let amount = saturate((patch + feathers - 0.5 + 1.5 * share) * 1.5);
            if !texel.glows {
                texel.stain(SNOW, 0.75 * amount);
                texel.tone = mix(texel.tone, 0.64, 0.5 * amount);
            }
        });
    }

    /// Snow up to `deepest` pixels deep on whatever juts out by more than `ledge`.
    pub(super) fn snow_on_ledges(&mut self, ledge: f32, deepest: f32) {
        let mut heights = Vec::new();
        self.each(|_, texel| heights.push(texel.height));
        self.each(|at, texel| {
            let [width, height] = at.span.map(|side| side as usize);
            let below = |step| heights[(at.y as usize + step) % height * width + at.x as usize];
            let depth = deepest * saturate(0.6 + 0.9 * at.streaks(22.0, 40.0, 74));
            let support = (1..=depth as usize).find(|&step| below(step) - texel.height > ledge);
            if let Some(step) = support {
                texel.coat(Paint(SNOW, 0.7 + 0.03 * at.grain(75)));
                (texel.height, texel.gloss) = (below(step) + 1.0 - 0.3 * step as f32, 0.0);
                texel.seep = 0.0;
            }
        });
    }

    /// Icicles that hang from row `top`, between two columns, at height `level`.
    pub(super) fn icicles(&mut self, [left, right]: [i32; 2], top: i32, longest: f32, level: f32) {
        let layers = [(128.0 / 23.0, 0.45), (128.0 / 9.0, 1.0)];
        self.each(|at, texel| {
            let down = (at.y - top as f32).rem_euclid(at.span[1]);
            if down > longest {
                return;
            }
            for (pitch, size) in layers {
                let slot = (at.x / pitch).floor();
                let chance = |seed: u32| random(slot as u32 + 64 * at.variant, seed + top as u32);
                let root = Point2 { x: (slot + 0.5 + 0.2 * chance(1)) * pitch, ..at };
                let length = longest * size * (0.25 + 0.75 * chance(2).abs());
                let thickest = (1.3 + 0.07 * length).min(0.36 * pitch);
                let radius = thickest * (1.0 - down / length) + 0.3;
                let aside = (at.x - root.x) / radius;
                let hangs = (left as f32..right as f32).contains(&root.x) && down < length;
                if hangs && aside.abs() < 1.0 {
                    let ripples = root.streaks(4.0, 5.0, 76);
                    texel.coat(Paint(ICE, 0.72 + 0.05 * ripples));
                    texel.height = level + 0.7 * radius * (1.0 - aside * aside).sqrt();
                    (texel.gloss, texel.seep) = (0.6, 0.0);
                }
            }
        });
    }
}
