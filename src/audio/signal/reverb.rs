//! Delay lines, and the reverberation of a room made from them.

use super::{BLOCK, Block, RATE, Stereo, blend};
use std::array;

/// Gives back each block a fixed time after it was written.
pub struct Delay {
    samples: Vec<f32>,
    position: usize,
}

impl Delay {
    /// Fed into every line, far below hearing, so that no decay reaches slow subnormal numbers.
    const BIAS: f32 = 1e-15;

    pub fn new(frames: usize) -> Self {
        Self { samples: vec![0.0; frames.max(BLOCK)], position: 0 }
    }

    pub fn read(&self) -> Block {
        let mut block = [0.0; BLOCK];
        let before_end = BLOCK.min(self.samples.len() - self.position);
        block[..before_end].copy_from_slice(&self.samples[self.position..][..before_end]);
        block[before_end..].copy_from_slice(&self.samples[..BLOCK - before_end]);
        block
    }

    /// Replaces what `read` gave, and moves on.
    pub fn write(&mut self, mut block: Block) {
        block.iter_mut().for_each(|sample| *sample += Self::BIAS);
        let before_end = BLOCK.min(self.samples.len() - self.position);
        self.samples[self.position..][..before_end].copy_from_slice(&block[..before_end]);
        self.samples[..BLOCK - before_end].copy_from_slice(&block[before_end..]);
        self.position = (self.position + BLOCK) % self.samples.len();
    }

    pub fn clear(&mut self) {
        self.samples.fill(0.0);
    }

    /// Schroeder's all-pass filter: smears a click into a train of them without colouring it.
    fn diffuse(&mut self, block: &mut Block) {
        const FEEDBACK: f32 = 0.6;
        let mut delayed = self.read();
        for (sample, delayed) in block.iter_mut().zip(&mut delayed) {
            let stored = *sample + *delayed * FEEDBACK;
            *sample = *delayed - stored * FEEDBACK;
            *delayed = stored;
        }
        self.write(delayed);
    }
}

/// Lengths in frames. They are primes, so that their echoes do not pile up into a pitch.
const DIFFUSERS: [usize; 3] = [149, 383, 557];
const LINES: [usize; 8] = [1087, 1361, 1619, 1949, 2273, 2647, 3089, 3571];
/// How much of each new sample a line lets through: walls swallow the treble first.
const BRIGHTNESS: f32 = 0.55;

/// -60 dB, as a power of two.
const FALL: f32 = -3.0 * std::f32::consts::LOG2_10;

/// A feedback delay network: eight lines, each of which feeds all the others.
pub struct Reverb {
    diffusers: [Delay; DIFFUSERS.len()],
    lines: [Delay; LINES.len()],
    dulled: [f32; LINES.len()],
}

impl Reverb {
    pub fn new() -> Self {
        Self {
            diffusers: DIFFUSERS.map(Delay::new),
            lines: LINES.map(Delay::new),
            dulled: [0.0; LINES.len()],
        }
    }

    pub fn clear(&mut self) {
        self.diffusers.iter_mut().chain(&mut self.lines).for_each(Delay::clear);
    }

    /// Adds to `out` the reflections of `input`, which take `seconds` to fall by 60 dB.
    pub fn add(&mut self, mut input: Block, seconds: f32, out: &mut Stereo) {
        self.diffusers.iter_mut().for_each(|diffuser| diffuser.diffuse(&mut input));
        let mut echoes: [Block; LINES.len()] = array::from_fn(|line| self.lines[line].read());
        // Each line waits for its own last sample, so they overlap well when they take turns.
        let mut dulled = self.dulled;
        for frame in 0..BLOCK {
            for (dulled, echo) in dulled.iter_mut().zip(&mut echoes) {
                *dulled = blend(*dulled, echo[frame], BRIGHTNESS);
                echo[frame] = *dulled;
            }
        }
        self.dulled = dulled;
        let spread = (LINES.len() as f32).sqrt().recip();
        for (line, echo) in echoes.iter_mut().enumerate() {
            let loss = (FALL * LINES[line] as f32 / (seconds * RATE as f32)).exp2();
            for (sample, heard) in echo.iter_mut().zip(&mut out[line % 2]) {
                *heard += *sample * spread;
                *sample *= loss * spread;
            }
        }
        // Householder's reflection would be cheaper, but Hadamard's matrix scatters evenly.
        for stride in [1, 2, 4] {
            for group in echoes.chunks_mut(2 * stride) {
                let (sums, differences) = group.split_at_mut(stride);
                for (a, b) in sums.as_flattened_mut().iter_mut().zip(differences.as_flattened_mut())
                {
                    (*a, *b) = (*a + *b, *a - *b);
                }
            }
        }
        for (line, mut echo) in self.lines.iter_mut().zip(echoes) {
            echo.iter_mut().zip(&input).for_each(|(sample, input)| *sample += input);
            line.write(echo);
        }
    }
}
