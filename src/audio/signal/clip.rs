//! Finished samples, and a cursor that reads them at any speed.

use std::array;

use super::{BLOCK, Block, RATE, from_16_bit, to_16_bit};

/// One channel of sound at a rate of its own.
pub struct Clip {
    pub rate: u32,
    /// As floats, the game's sounds would be the largest thing in its memory.
    pub samples: Vec<i16>,
}

impl Clip {
    /// Of levels from -1 to 1.
    pub fn new(rate: u32, levels: impl IntoIterator<Item = f32>) -> Self {
        Self { rate, samples: levels.into_iter().map(to_16_bit).collect() }
    }

    #[cfg(test)]
    pub fn levels(&self) -> Vec<f32> {
        self.samples.iter().copied().map(from_16_bit).collect()
    }

    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / self.rate as f32
    }
}

/// Bits of a position that lie between two samples.
const FRACTION_BITS: u32 = 24;
const WHOLE: u64 = 1 << FRACTION_BITS;
/// Samples that each interpolated one is made from.
const AROUND: usize = 4;

#[derive(Clone, Copy)]
pub struct Playhead {
    position: u64,
    step: u64,
    looped: bool,
    /// Where it goes on from after the end, if it is looped.
    loop_start: usize,
}

impl Playhead {
    /// At the start of `clip`. A `speed` of 2 plays it an octave higher.
    pub fn new(clip: &Clip, speed: f32, looped: bool) -> Self {
        let step = speed * clip.rate as f32 / RATE as f32;
        Self { position: 0, step: (step * WHOLE as f32) as u64, looped, loop_start: 0 }
    }

    /// Plays all of `clip` once, and then the part from the frame `start` again and again.
    pub fn looping_from(clip: &Clip, start: usize) -> Self {
        Self {
            loop_start: start.min(clip.samples.len().saturating_sub(1)),
            ..Self::new(clip, 1.0, true)
        }
    }

    pub fn rewind(&mut self) {
        self.position = 0;
    }

    pub fn is_finished(&self, clip: &Clip) -> bool {
        !self.looped && (self.position / WHOLE) as usize >= clip.samples.len()
    }

    pub fn read(&mut self, clip: &Clip) -> Block {
        let first = (self.position / WHOLE) as usize;
        let fraction = self.position % WHOLE;
        let span = ((fraction + self.step * BLOCK as u64) / WHOLE) as usize + AROUND;
        let block = match clip.samples.get(first..first + span) {
            // Drums and loops mostly play at their own speed.
            Some(samples) if self.step == WHOLE => {
                array::from_fn(|frame| from_16_bit(samples[frame + 1]))
            }
            Some(samples) => {
                let last = samples.len().checked_sub(AROUND).expect("the span has room for them");
                self.interpolate(|index| {
                    array::from_fn(|ahead| samples[index.min(last)..][..AROUND][ahead])
                })
            }
            None => self.interpolate(|index| self.across_the_end(clip, first + index)),
        };
        self.position += self.step * BLOCK as u64;
        if self.looped {
            self.position = self.wrapped(clip, (self.position / WHOLE) as usize) as u64 * WHOLE
                + self.position % WHOLE;
        }
        block
    }

    /// Gathers first and computes afterwards, in a loop that the compiler can vectorise.
    fn interpolate(&self, around: impl Fn(usize) -> [i16; AROUND]) -> Block {
        let (mut gathered, mut position) = ([[0; AROUND]; BLOCK], self.position % WHOLE);
        for gathered in &mut gathered {
            *gathered = around((position / WHOLE) as usize);
            position += self.step;
        }
        // Only the fraction counts here, and it wraps round by itself.
        let (mut block, mut position) = ([0.0; BLOCK], self.position as u32);
        for (sample, gathered) in block.iter_mut().zip(&gathered) {
            *sample = cubic(
                gathered.map(from_16_bit),
                (position % WHOLE as u32) as i32 as f32 / WHOLE as f32,
            );
            position = position.wrapping_add(self.step as u32);
        }
        block
    }

    fn across_the_end(&self, clip: &Clip, index: usize) -> [i16; AROUND] {
        let place =
            |ahead| if self.looped { self.wrapped(clip, index + ahead) } else { index + ahead };
        array::from_fn(|ahead| clip.samples.get(place(ahead)).copied().unwrap_or(0))
    }

    fn wrapped(&self, clip: &Clip, index: usize) -> usize {
        let period = (clip.samples.len() - self.loop_start).max(1);
        index.checked_sub(self.loop_start).map_or(index, |past| self.loop_start + past % period)
    }
}

/// The Catmull-Rom curve through four samples, at `t` between the middle two.
fn cubic([a, b, c, d]: [f32; AROUND], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
