//! Gives an instrument its tone: filters, distortion and a loudspeaker cabinet.

use super::instrument::Instrument;
use crate::audio::signal::{Block, Filter, FormantFilter, saturate};

const SCOOP_HERTZ: f32 = 420.0;

/// In the order in which the sound passes them.
pub struct Amplifier {
    formants: FormantFilter,
    sweep: Filter,
    tight: Filter,
    scoop: Filter,
    low_cut: Filter,
    high_cut: [Filter; 2],
}

impl Amplifier {
    pub fn new(instrument: &Instrument) -> Self {
        let mut formants = FormantFilter::default();
        if let Some(vowel) = instrument.vowel {
            formants.shape([vowel; 2], 0.0, 1.0);
        }
        Self {
            formants,
            sweep: Filter::default(),
            tight: Filter::flat(instrument.tight.0),
            scoop: Filter::flat(SCOOP_HERTZ),
            low_cut: Filter::flat(instrument.cabinet[0].0),
            high_cut: [Filter::flat(instrument.cabinet[1].0); 2],
        }
    }

    pub fn shape(&mut self, block: &mut Block, cutoff_hertz: f32, instrument: &Instrument) {
        if instrument.vowel.is_some() {
            block.iter_mut().for_each(|sample| *sample = self.formants.voice(*sample));
        }
        self.sweep.tune(cutoff_hertz, instrument.resonance.0);
        let drive = 1.0 + instrument.drive.0;
        // Several filters to a loop: each waits for its own last result, so they overlap well.
        for sample in block.iter_mut() {
            *sample = self.tight.highpass(self.sweep.lowpass(*sample)) * drive;
        }
        block.iter_mut().for_each(|sample| *sample = saturate(*sample));
        let [first, second] = &mut self.high_cut;
        let mut cabinet = |sample| second.lowpass(first.lowpass(self.low_cut.highpass(sample)));
        if instrument.scoop.0 == 0.0 {
            return block.iter_mut().for_each(|sample| *sample = cabinet(*sample));
        }
        for sample in block {
            *sample = cabinet(*sample - self.scoop.bandpass(*sample) * instrument.scoop.0);
        }
    }
}
