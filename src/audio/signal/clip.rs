//! Finished samples, and a cursor that reads them at any speed.

use super::{BLOCK, Block, RATE};

/// One channel of sound at a rate of its own.
pub struct Clip {
    pub rate: u32,
    pub samples: Vec<f32>,
}

impl Clip {
    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / self.rate as f32
    }
}

/// Bits of a position that lie between two samples.
const FRACTION_BITS: u32 = 24;
const WHOLE: u64 = 1 << FRACTION_BITS;

#[derive(Clone, Copy)]
pub struct Cursor {
    position: u64,
    step: u64,
    looped: bool,
}

impl Cursor {
    /// At the start of `clip`. A `speed` of 2 plays it an octave higher.
    pub fn new(clip: &Clip, speed: f32, looped: bool) -> Self {
        let step = speed * clip.rate as f32 / RATE as f32;
        Self { position: 0, step: (step * WHOLE as f32) as u64, looped }
    }

    pub fn is_finished(&self, clip: &Clip) -> bool {
        !self.looped && (self.position / WHOLE) as usize >= clip.samples.len()
    }

    pub fn read(&mut self, clip: &Clip) -> Block {
        let mut block = [0.0; BLOCK];
        for sample in &mut block {
            let index = (self.position / WHOLE) as usize;
            let between = (self.position % WHOLE) as u32 as f32 / WHOLE as f32;
            let around = match clip.samples.get(index..index + 4) {
                Some(&[a, b, c, d]) => [a, b, c, d],
                _ => self.across_the_end(clip, index),
            };
            *sample = cubic(around, between);
            self.position += self.step;
        }
        if self.looped {
            self.position %= clip.samples.len().max(1) as u64 * WHOLE;
        }
        block
    }

    fn across_the_end(&self, clip: &Clip, index: usize) -> [f32; 4] {
        let period = if self.looped { clip.samples.len().max(1) } else { usize::MAX };
        [0, 1, 2, 3].map(|ahead| clip.samples.get((index + ahead) % period).copied().unwrap_or(0.0))
    }
}

/// The Catmull-Rom curve through four samples, at `t` between the middle two.
fn cubic([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
