//! One layer of a sound: oscillators, a throat, filters and an envelope, in that order.

use super::recipe::Layer;
use crate::audio::bounded::Glide;
use crate::audio::signal::{
    self, BLOCK, BLOCK_SECONDS, Block, Filter, FormantFilter, NoiseSource, Oscillator, RATE, blend,
    ease, frames, interval,
};

/// A rough voice lurches to a new pitch and loudness this often: about 60 times a second.
const LURCH_BLOCKS: usize = 12;
const LURCH_SECONDS: f32 = 0.004;
const LURCH_SEMITONES: f32 = 5.0;

/// The layer with no envelope. Its glides take `seconds`, and it goes on for `count` frames.
pub fn sustained(layer: &Layer, seconds: f32, count: usize, seed: u64) -> Vec<f32> {
    let mut blocks = vec![[0.0; BLOCK]; count.div_ceil(BLOCK)];
    let progress = |index: usize| index as f32 * BLOCK_SECONDS / seconds.max(BLOCK_SECONDS);
    oscillate(layer, &mut blocks, progress, seed);

    if let Some(vowels) = &layer.vowels {
        let mut throat = FormantFilter::default();
        for (index, block) in blocks.iter_mut().enumerate() {
            let (pair, share) = vowels.around(progress(index));
            throat.shape(pair, share, layer.throat.0);
            block.iter_mut().for_each(|sample| *sample = throat.voice(*sample));
        }
    }
    sweep(&mut blocks, &layer.lowpass, layer.resonance.0, progress, Filter::lowpass);
    sweep(&mut blocks, &layer.bandpass, layer.resonance.0, progress, Filter::bandpass);
    sweep(&mut blocks, &layer.highpass, Filter::FLAT, progress, Filter::highpass);

    let mut samples = blocks.into_flattened();
    samples.truncate(count);
    samples
}

/// Lets `samples` rise, hold, and then decay to nothing at their end.
pub fn envelop(layer: &Layer, samples: &mut [f32]) {
    let decay_start = frames(layer.attack.0 + layer.hold.0);
    let decay_frames = samples.len().saturating_sub(decay_start).max(1) as f32;
    let level = |frame: usize| {
        let left = 1.0 - frame.saturating_sub(decay_start) as f32 / decay_frames;
        left.max(0.0).powf(layer.decay.0)
    };
    for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
        let gains = signal::ramp(level(index * BLOCK), level((index + 1) * BLOCK));
        block.iter_mut().zip(gains).for_each(|(sample, gain)| *sample *= gain);
    }
    for (frame, sample) in samples.iter_mut().take(frames(layer.attack.0)).enumerate() {
        *sample *= frame as f32 / (layer.attack.0 * RATE as f32);
    }
}

fn oscillate(layer: &Layer, blocks: &mut [Block], progress: impl Fn(usize) -> f32, seed: u64) {
    let mut random = NoiseSource::new(seed);
    let mut oscillators: Vec<_> = (1..=layer.partials.len() as u64)
        .map(|partial| Oscillator::new(layer.wave, seed + partial))
        .collect();
    let (mut lurch, mut lurch_target, mut gain) = (0.0, 0.0, 1.0);
    let mut wave = [0.0; BLOCK];
    for (index, block) in blocks.iter_mut().enumerate() {
        if index % LURCH_BLOCKS == 0 {
            lurch_target = random.signed() * layer.rough.0;
        }
        lurch = ease(lurch, lurch_target, LURCH_SECONDS);
        let seconds = index as f32 * BLOCK_SECONDS;
        let hertz = layer.hz.at(progress(index))
            * interval(layer.vibrato.at(seconds) + lurch * LURCH_SEMITONES);
        let next_gain = (1.0 + layer.tremolo.at(seconds)) * (1.0 + lurch);
        for (rank, (oscillator, partial)) in
            oscillators.iter_mut().zip(layer.partials.iter()).enumerate()
        {
            oscillator.play(hertz * partial.0, &mut wave);
            let weight = 2.0 / (2.0 + rank as f32);
            signal::add(block, &wave, gain * weight, next_gain * weight);
        }
        if layer.breath.0 > 0.0 {
            block.iter_mut().for_each(|sample| {
                *sample = blend(*sample, random.signed() * gain, layer.breath.0)
            });
        }
        gain = next_gain;
    }
}

fn sweep(
    blocks: &mut [Block],
    cutoff: &Option<Glide>,
    resonance: f32,
    progress: impl Fn(usize) -> f32,
    pass: impl Fn(&mut Filter, f32) -> f32,
) {
    let Some(cutoff) = cutoff else { return };
    let mut filter = Filter::default();
    for (index, block) in blocks.iter_mut().enumerate() {
        filter.tune(cutoff.at(progress(index)), resonance);
        block.iter_mut().for_each(|sample| *sample = pass(&mut filter, *sample));
    }
}
