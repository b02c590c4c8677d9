//! Plays one instrument: a few voices through one amplifier.

use super::amplifier::Amplifier;
use super::instrument::Instrument;
use super::notation::{Pitch, Step};
use crate::audio::signal::{
    self, BLOCK, BLOCK_SECONDS, Block, NoiseSource, Oscillator, ease, interval,
};

const VOICES: u64 = 12;
const CONCERT_A: (f32, f32) = (69.0, 440.0);
/// No two notes are quite in tune, which is what makes a doubled part sound like two players.
const DETUNE_SEMITONES: f32 = 0.06;
const SLIDE_SECONDS: f32 = 0.035;
/// Vibrato creeps in over this time, as a player adds it only to long notes.
const VIBRATO_ONSET_SECONDS: f32 = 0.5;
const MUTED_SECONDS: f32 = 0.055;
const MUTED_CUTOFF: f32 = 0.3;
/// Keeps a chord on several oscillators within the gentle part of the distortion.
const VOICE_LEVEL: f32 = 0.4;
/// A voice this faint is over, even under heavy distortion.
const DIED_AWAY: f32 = 0.001;

#[derive(Clone, Copy, PartialEq)]
enum EnvelopePhase {
    Attack,
    Held,
    Released,
    Off,
}

struct SynthVoice {
    oscillator: Oscillator,
    phase: EnvelopePhase,
    level: f32,
    pitch: f32,
    target_pitch: f32,
}

pub struct PolySynth {
    voices: Vec<SynthVoice>,
    random: NoiseSource,
    /// Of the latest chord: its first note, whether it is muted, and the time since it was struck.
    root: Pitch,
    muted: bool,
    seconds: f32,
    amplifier: Amplifier,
}

impl PolySynth {
    pub fn new(instrument: &Instrument, seed: u64) -> Self {
        let voice = |index| SynthVoice {
            oscillator: Oscillator::new(instrument.wave, seed * VOICES + index),
            phase: EnvelopePhase::Off,
            level: 0.0,
            pitch: 0.0,
            target_pitch: 0.0,
        };
        Self {
            voices: (0..VOICES).map(voice).collect(),
            random: NoiseSource::new(seed),
            root: 0,
            muted: false,
            seconds: 0.0,
            amplifier: Amplifier::new(instrument),
        }
    }

    pub fn stop(&mut self) {
        for voice in &mut self.voices {
            (voice.phase, voice.level) = (EnvelopePhase::Off, 0.0);
        }
    }

    pub fn perform(&mut self, step: Step, instrument: &Instrument) {
        let held = self
            .voices
            .iter_mut()
            .filter(|voice| matches!(voice.phase, EnvelopePhase::Attack | EnvelopePhase::Held));
        if let Step::Slide(pitch) = step {
            held.for_each(|voice| voice.target_pitch += f32::from(pitch - self.root));
            self.root = pitch;
            return;
        }
        held.for_each(|voice| voice.phase = EnvelopePhase::Released);
        if let Step::Chord { pitches, muted } = step {
            (self.root, self.muted, self.seconds) = (pitches[0].unwrap_or_default(), muted, 0.0);
            for pitch in pitches.into_iter().flatten() {
                instrument.stack.iter().for_each(|offset| self.strike(f32::from(pitch) + offset.0));
            }
        }
    }

    /// Gives the note to the faintest voice that is not part of this chord.
    fn strike(&mut self, pitch: f32) {
        let free = self.voices.iter_mut().filter(|voice| voice.phase != EnvelopePhase::Attack);
        if let Some(voice) = free.min_by(|a, b| a.level.total_cmp(&b.level)) {
            voice.oscillator.strike();
            voice.pitch = pitch + self.random.signed() * DETUNE_SEMITONES;
            (voice.target_pitch, voice.phase, voice.level) =
                (voice.pitch, EnvelopePhase::Attack, 0.0);
        }
    }

    /// The next block, unless nothing sounds.
    pub fn play(&mut self, instrument: &Instrument) -> Option<Block> {
        if self.voices.iter().all(|voice| voice.phase == EnvelopePhase::Off) {
            return None;
        }
        let mut block = self.sum_voices(instrument);
        let cutoff = instrument.cutoff.at(self.seconds / instrument.sweep.0.max(BLOCK_SECONDS));
        let damping = if self.muted { MUTED_CUTOFF } else { 1.0 };
        self.amplifier.shape(&mut block, cutoff * damping, instrument);
        self.seconds += BLOCK_SECONDS;
        Some(block)
    }

    fn sum_voices(&mut self, instrument: &Instrument) -> Block {
        let vibrato =
            instrument.vibrato.at(self.seconds) * (self.seconds / VIBRATO_ONSET_SECONDS).min(1.0);
        let (mut sum, mut wave) = ([0.0; BLOCK], [0.0; BLOCK]);
        for voice in self.voices.iter_mut().filter(|voice| voice.phase != EnvelopePhase::Off) {
            voice.pitch = ease(voice.pitch, voice.target_pitch, SLIDE_SECONDS);
            voice
                .oscillator
                .play(CONCERT_A.1 * interval(voice.pitch + vibrato - CONCERT_A.0), &mut wave);
            let level = voice.level;
            voice.advance(instrument, self.muted);
            signal::add(&mut sum, &wave, level * VOICE_LEVEL, voice.level * VOICE_LEVEL);
        }
        sum
    }
}

impl SynthVoice {
    /// Moves the envelope on by a block.
    fn advance(&mut self, instrument: &Instrument, muted: bool) {
        self.level = match self.phase {
            EnvelopePhase::Attack => {
                (self.level + BLOCK_SECONDS / instrument.attack.0.max(BLOCK_SECONDS)).min(1.0)
            }
            EnvelopePhase::Held if muted => ease(self.level, 0.0, MUTED_SECONDS),
            EnvelopePhase::Held => ease(self.level, instrument.sustain.0, instrument.decay.0),
            EnvelopePhase::Released | EnvelopePhase::Off => {
                ease(self.level, 0.0, instrument.release.0)
            }
        };
        match self.phase {
            EnvelopePhase::Attack if self.level >= 1.0 => self.phase = EnvelopePhase::Held,
            EnvelopePhase::Held | EnvelopePhase::Released if self.level < DIED_AWAY => {
                (self.phase, self.level) = (EnvelopePhase::Off, 0.0)
            }
            _ => {}
        }
    }
}
