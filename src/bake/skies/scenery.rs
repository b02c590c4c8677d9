//! What all skies are made of: clouds, mountain ranges and plots for buildings.

use super::super::ramp::Ramp;
use super::super::relief::Point2;
use super::super::relief::math::{gaussian, length, mix, random, saturate, smoothstep, wave};
use super::{HORIZON, SkyPixel, WIDTH};

/// A place in the sky: a column, and pixels above the horizon.
pub type SkyPoint = [f32; 2];

pub struct Cloud {
    /// From 0 in clear sky to 1 where nothing shows through.
    pub cover: f32,
    /// From 0 at the cloud's edge to 1 deep inside it.
    pub thickness: f32,
    /// From -1 on the side away from the sun to 1 on the side towards it.
    pub lit: f32,
}

/// A range of mountains all round the horizon.
pub struct MountainRange {
    pub ramp: Ramp,
    /// Brightness of the slopes, and of the mist at their feet.
    pub rock: f32,
    pub mist: f32,
    /// Of the highest peaks, and the distance between them, in pixels.
    pub height: f32,
    pub spacing: f32,
    pub seed: u32,
}

/// One of the equal strips into which a skyline is divided.
pub struct Plot {
    /// Pixels right of the strip's middle.
    pub across: f32,
    /// The strip's middle, on the horizon.
    pub middle: Point2,
    id: u32,
}

impl Plot {
    /// A value from 0 to 1 that is the same all over this plot.
    pub fn choice(&self, seed: u32) -> f32 {
        random(self.id, seed).abs()
    }
}

impl SkyPixel {
    /// The way from a place to this pixel: right and up.
    pub(super) fn seen_from(&self, [x, up]: SkyPoint) -> (f32, f32) {
        (self.at.offset(x, 0.0).0, self.up - up)
    }

    /// From 1 at a place to 0 far from it.
    pub(super) fn near(&self, place: SkyPoint, width: f32, height: f32) -> f32 {
        let (across, up) = self.seen_from(place);
        gaussian(length(across / width, up / height), 1.0)
    }

    /// A level sheet of cloud seen in perspective; `overcast` runs from about -1 to 1.
    pub(super) fn cloud(&self, sun: SkyPoint, overcast: f32, seed: u32) -> Cloud {
        /// How far towards the sun to look for cloud that shades this pixel.
        const PROBE: f32 = 5.0;
        if self.up < 0.0 {
            return Cloud { cover: 0.0, thickness: 0.0, lit: 0.0 };
        }
        let density = |x: f32, up: f32| {
            let (turn, distance) = (x / WIDTH as f32, 30_000.0 / (up + 52.0) - 45.0);
            let above = Point2::free(distance * wave(turn), distance * wave(turn + 0.25));
            let billows =
                0.2 * above.noise(17.0, seed + 1).abs() + 0.11 * above.noise(8.0, seed + 2).abs();
            0.9 * above.noise(100.0, seed)
                + 0.45 * above.noise(41.0, seed + 3)
                + 1.3 * billows
                + 0.06 * above.noise(3.7, seed + 4)
                + overcast
        };
        let here = density(self.at.x, self.up);
        if here < 0.0 {
            return Cloud { cover: 0.0, thickness: 0.0, lit: 0.0 };
        }
        let sideways = wave(self.seen_from(sun).0 / WIDTH as f32);
        let sunwards =
            density(self.at.x - PROBE * sideways, self.up - PROBE * (0.3 + self.up / 200.0));
        Cloud {
            cover: smoothstep(here * 4.0) * smoothstep(self.up / 50.0),
            thickness: saturate(here),
            lit: ((here - sunwards) * 4.0).clamp(-1.0, 1.0),
        }
    }

    /// Paints mountains whose slopes are lit on the side of the sun.
    pub(super) fn mountains(&mut self, range: &MountainRange, sun: SkyPoint) {
        if self.up > range.height * 1.3 {
            return;
        }
        let ridges = |at: Point2| {
            let octave = |level: u32| {
                let scale = 0.47_f32.powi(level as i32);
                scale * (0.55 - at.noise(range.spacing * scale, range.seed + level).abs())
            };
            (0..5).map(octave).sum::<f32>()
        };
        let ground = Point2 { y: HORIZON, ..self.at };
        let massif = 0.72 + 0.4 * ground.noise(range.spacing * 3.0, range.seed + 9);
        let crest = range.height * massif * (0.55 + 0.6 * ridges(ground));
        if self.up < crest + 1.0 {
            let slope = (ridges(self.at.shifted(1.0, 0.0)) - ridges(self.at)) * range.spacing;
            let lit = (slope * (0.25 + wave(self.seen_from(sun).0 / WIDTH as f32)) * 0.4)
                .clamp(-0.6, 1.0);
            let clear = smoothstep(0.25 + self.up / (range.height * 0.6));
            let rock = range.rock + 0.07 * lit + 0.06 * gaussian(crest - self.up, 2.0);

            self.cover(range.ramp, mix(range.mist, rock, clear), crest + 1.0 - self.up);
        }
    }

    /// Fades the top to one colour, because the renderer stretches the first row up for ever.
    pub(super) fn zenith(&mut self, ramp: Ramp, brightness: f32) {
        self.cover(ramp, brightness, smoothstep(1.0 - self.at.y / 70.0));
    }

    /// Which of `count` plots this pixel is over.
    pub(super) fn plot(&self, count: u32, seed: u32) -> Plot {
        let width = WIDTH as f32 / count as f32;
        let index = (self.at.x / width).floor();
        let middle = Point2 { x: (index + 0.5) * width, y: HORIZON, ..self.at };
        Plot { across: self.at.x - middle.x, middle, id: index as u32 + (seed << 12) }
    }
}
