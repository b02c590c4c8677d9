//! The small parts that the synthesiser, the tracker and the mixer are all built from.

mod clip;
mod filter;
mod oscillator;
mod reverb;

pub use clip::{Clip, Playhead};
pub use filter::{Filter, FormantFilter, Vowel};
pub use oscillator::{NoiseSource, Oscillator, Wave};
pub use reverb::{Delay, Reverb};

use std::f32::consts::FRAC_PI_4;

/// Frames a second, of everything that is synthesised and of the device.
pub const RATE: u32 = 48_000;
/// Frames between two updates of a pitch, a filter or a gain: 1.3 ms.
pub const BLOCK: usize = 64;
pub const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE as f32;
/// Levels under this (-80 dB) count as silence.
pub const INAUDIBLE: f32 = 1e-4;
/// Synthesised sounds are scaled so that their highest sample is this.
pub const PEAK: f32 = 0.8;

pub type Block = [f32; BLOCK];
/// Left, then right.
pub type Stereo = [Block; 2];
pub const SILENCE: Stereo = [[0.0; BLOCK]; 2];

pub fn frames(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// The ratio of frequencies that an interval in semitones stands for.
pub fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// Bends any level smoothly into -1..1, as an overdriven amplifier does.
pub fn saturate(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

/// Left and right gains of constant power, for a position from -1 (left) to 1 (right).
pub fn pan(position: f32) -> [f32; 2] {
    let (right, left) = ((position.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
    [left, right]
}

pub fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// One block's step from `value` towards `target`, covering two thirds of the way in `seconds`.
pub fn ease(value: f32, target: f32, seconds: f32) -> f32 {
    if (target - value).abs() < INAUDIBLE {
        return target;
    }
    blend(value, target, BLOCK_SECONDS / (seconds + BLOCK_SECONDS))
}

/// Ends a filter's decay before it reaches subnormal numbers, which are very slow to compute with.
pub fn settled(state: f32) -> f32 {
    if state.abs() < 1e-12 { 0.0 } else { state }
}

/// A gain for each frame of a block. Gains always slide: a step would be heard as a click.
pub fn ramp(from: f32, to: f32) -> impl Iterator<Item = f32> {
    let step = (to - from) / BLOCK as f32;
    (0..BLOCK as i32).map(move |frame| from + (frame + 1) as f32 * step)
}

/// Adds `source` to `bus` while its gain slides from `from` to `to`.
pub fn add(bus: &mut Block, source: &Block, from: f32, to: f32) {
    if from == to {
        return bus.iter_mut().zip(source).for_each(|(sum, sample)| *sum += sample * to);
    }
    for ((sum, sample), gain) in bus.iter_mut().zip(source).zip(ramp(from, to)) {
        *sum += sample * gain;
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Scales `samples` so that the highest is `level`. Silence stays silence.
pub fn normalise(samples: &mut [f32], level: f32) {
    let gain = level / peak(samples).max(INAUDIBLE);
    samples.iter_mut().for_each(|sample| *sample *= gain);
}

pub fn to_16_bit(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}

pub fn from_16_bit(sample: i16) -> f32 {
    f32::from(sample) * (1.0 / f32::from(i16::MAX))
}
