//! The synthesiser: a recipe in, a finished sound out.

mod layer;
mod recipe;
#[cfg(test)]
mod tests;

pub use recipe::Recipe;

use super::bounded::Drive;
use super::signal::{BLOCK, Clip, Filter, PEAK, RATE, blend, frames, normalise, saturate};
use recipe::Echo;

/// A loop is made this much too long, and the excess is faded into its start.
const SEAM_SECONDS: f32 = 0.05;
/// Other sounds fade out over this, in case an echo is still ringing.
const FADE_SECONDS: f32 = 0.02;
/// Below hearing, but high enough to remove the offset that distortion leaves.
const RUMBLE_HERTZ: f32 = 24.0;
/// Each echo is duller than the last.
const ECHO_HERTZ: f32 = 2500.0;
/// Room between the layers' seeds for those of their partials.
const SEEDS_PER_LAYER: u64 = 16;

pub fn synthesise(recipe: &Recipe) -> Clip {
    let length = frames(recipe.length.0);
    let seam = if recipe.looped { frames(SEAM_SECONDS).min(length) } else { 0 };
    let mut samples = sum_layers(recipe, length + seam);

    overdrive(&mut samples, recipe.drive);
    if let Some(hertz) = recipe.lowpass {
        filter(&mut samples, hertz.0, Filter::lowpass);
    }
    if let Some(echo) = &recipe.echo {
        add_echo(&mut samples, echo);
    }
    filter(&mut samples, RUMBLE_HERTZ, Filter::highpass);
    if recipe.looped {
        for (frame, excess) in samples.split_off(length).into_iter().enumerate() {
            samples[frame] = blend(excess, samples[frame], frame as f32 / seam as f32);
        }
    } else {
        let fade = frames(FADE_SECONDS);
        for (left, sample) in samples.iter_mut().rev().take(fade).enumerate() {
            *sample *= left as f32 / fade as f32;
        }
    }
    normalise(&mut samples, PEAK);
    Clip::new(RATE, samples)
}

fn sum_layers(recipe: &Recipe, count: usize) -> Vec<f32> {
    let mut sum = vec![0.0; count];
    for (index, layer) in recipe.layers.iter().enumerate() {
        let seed = (u64::from(recipe.seed) << 32) + index as u64 * SEEDS_PER_LAYER;
        let seconds = layer.length.map_or(recipe.length.0 - layer.start[0].0, |length| length.0);
        let is_steady = recipe.looped && layer.length.is_none();
        let mut samples =
            layer::sustained(layer, seconds, if is_steady { count } else { frames(seconds) }, seed);
        if !is_steady {
            layer::envelop(layer, &mut samples);
        }
        overdrive(&mut samples, layer.drive);
        normalise(&mut samples, layer.level.0);
        for start in layer.start.iter() {
            let from = frames(start.0).min(count);
            sum[from..].iter_mut().zip(&samples).for_each(|(sum, sample)| *sum += sample);
        }
    }
    sum
}

/// Squashes the loud parts, which brings up the body and the tail: the weight of a sound.
fn overdrive(samples: &mut [f32], drive: Drive) {
    if drive.0 > 0.0 {
        normalise(samples, drive.0);
        samples.iter_mut().for_each(|sample| *sample = saturate(*sample));
    }
}

fn filter(samples: &mut [f32], hertz: f32, pass: impl Fn(&mut Filter, f32) -> f32) {
    let mut filter = Filter::flat(hertz);
    for block in samples.chunks_mut(BLOCK) {
        block.iter_mut().for_each(|sample| *sample = pass(&mut filter, *sample));
        filter.settle();
    }
}

fn add_echo(samples: &mut [f32], echo: &Echo) {
    let delay = frames(echo.delay.0).max(BLOCK);
    let mut dull = Filter::flat(ECHO_HERTZ);
    for frame in delay..samples.len() {
        // Bounded, so that no feedback can run away.
        samples[frame] += saturate(dull.lowpass(samples[frame - delay])) * echo.feedback.0;
    }
}
