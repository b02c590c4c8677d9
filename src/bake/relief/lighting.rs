//! Lights a surface and turns it into a picture.

use super::super::picture::Picture;
use super::super::ramp::STEEL;
use super::math::{mix, saturate};
use super::{Paint, Relief};

/// Towards the light: left, up and out of the picture.
const LIGHT: [f32; 3] = [-0.45, -0.65, 0.61];
/// Halfway between the light and the viewer.
const HIGHLIGHT: [f32; 3] = [-0.25, -0.362, 0.898];
const AMBIENT: f32 = 0.3;
const SHADOW_REACH: isize = 5;
const SHADOW_DARKNESS: f32 = 0.38;
/// Per pixel that a texel lies below its surroundings.
const CAVITY_DARKNESS: f32 = 0.17;
const WORN_EDGE_BRIGHTNESS: f32 = 0.18;
const HALO_RADIUS: usize = 6;
const HALO_STRENGTH: f32 = 0.6;
/// Brightness comes in steps, which keeps the look of pixel art and the files small.
const SHADES: f32 = 40.0;

impl Relief {
    pub fn picture(&self, name: String) -> Picture {
        let halo = [0, 1, 2].map(|channel| {
            let emitted = self.texels.iter().map(|texel| {
                if texel.glows { texel.ramp.smooth(texel.tone)[channel] } else { 0.0 }
            });
            self.blur(&emitted.collect::<Vec<f32>>(), HALO_RADIUS)
        });
        let (mut pixels, mut glow) = (Vec::new(), Vec::new());
        for (index, (texel, lit)) in self.texels.iter().zip(self.brightness()).enumerate() {
            let brightness =
                ((if texel.glows { texel.tone } else { lit }) * SHADES).round() / SHADES;
            let (paint, stain) = (texel.ramp.smooth(brightness), texel.stain.0.smooth(brightness));
            let spill = [0, 1, 2].map(|channel| halo[channel][index] * HALO_STRENGTH);
            let [red, green, blue] = [0, 1, 2].map(|channel| {
                let colour = mix(paint[channel], stain[channel], texel.stain.1);
                (colour + if texel.glows { 0.0 } else { spill[channel] }) as u8
            });
            pixels.push([red, green, blue, (texel.opacity * 255.0).round() as u8]);
            let strongest = spill.into_iter().fold(0.0, f32::max);
            glow.push(if texel.glows { u8::MAX } else { (strongest * 2.5) as u8 });
        }
        if !glow.contains(&u8::MAX) {
            glow.clear();
        }
        Picture { name, width: self.width, height: self.height, pixels, glow }
    }

    /// The shadow that the painted parts cast on whatever the picture is laid over.
    pub fn with_drop_shadow(mut self) -> Self {
        const DARKNESS: f32 = 0.7;
        let opacities: Vec<f32> = self.texels.iter().map(|texel| texel.opacity).collect();
        let soft = self.blur(&opacities, 2);
        for index in 0..soft.len() {
            let shadow = DARKNESS * soft[self.neighbour(index, -1, -2)];
            self.texels[index].wash(Paint(STEEL, 0.0), shadow);
        }
        self
    }

    /// Where each texel lands on its ramp.
    fn brightness(&self) -> Vec<f32> {
        let heights: Vec<f32> = self.texels.iter().map(|texel| texel.height).collect();
        let (near, wide) = (self.blur(&heights, 1), self.blur(&heights, 4));
        let shade = |(index, texel): (usize, &super::Texel)| {
            let height = |across, down| heights[self.neighbour(index, across, down)];
            let normal =
                [(height(-1, 0) - height(1, 0)) / 2.0, (height(0, -1) - height(0, 1)) / 2.0];
            let facing = |towards: [f32; 3]| {
                let length = (normal[0].powi(2) + normal[1].powi(2) + 1.0).sqrt();
                saturate((normal[0] * towards[0] + normal[1] * towards[1] + towards[2]) / length)
            };
            let overhang =
                |step: isize| height(-(step + 1) / 2, -step) - texel.height - 0.8 * step as f32;
            let sunlit = 1.0 - saturate((1..=SHADOW_REACH).map(overhang).fold(0.0, f32::max));
            let open = (1.0 - CAVITY_DARKNESS * (wide[index] - texel.height)).clamp(0.4, 1.0);
            let diffuse = mix(AMBIENT, 1.0, facing(LIGHT) / LIGHT[2]);
            texel.tone * diffuse * mix(1.0 - SHADOW_DARKNESS, 1.0, sunlit) * open
                + texel.gloss * 0.5 * facing(HIGHLIGHT).powi(36) * sunlit
                + WORN_EDGE_BRIGHTNESS * saturate(texel.height - near[index])
        };
        self.texels.iter().enumerate().map(shade).collect()
    }

    /// Averages one value per texel over its neighbours, the nearer counting more.
    pub(super) fn blur(&self, values: &[f32], reach: usize) -> Vec<f32> {
        let weight =
            |tap: usize| (reach + 1 - tap.abs_diff(reach)) as f32 / (reach + 1).pow(2) as f32;
        let weights: Vec<f32> = (0..=2 * reach).map(weight).collect();
        // Blurs along rows and turns them into columns; doing so twice blurs both ways.
        let pass = |values: &[f32], width: usize| {
            let mut turned = vec![0.0; values.len()];
            let height = values.len() / width;
            for (y, row) in values.chunks(width).enumerate() {
                let padded = [&row[width - reach..], row, &row[..reach]].concat();
                for (x, window) in padded.windows(weights.len()).enumerate() {
                    turned[x * height + y] = window.iter().zip(&weights).map(|(a, b)| a * b).sum();
                }
            }
            turned
        };
        pass(&pass(values, self.width), self.height)
    }
}
