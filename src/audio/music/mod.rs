//! Music: tunes written as text, the tracker that plays them, and the change from one to the next.

mod amplifier;
mod instrument;
mod notation;
mod poly_synth;
#[cfg(test)]
mod tests;
mod tracker;
mod tune;

pub use instrument::Instrument;
pub use tracker::Tracker;
pub use tune::{InstrumentBank, Tune};

use super::signal::{self, BLOCK_SECONDS, Clip, Playhead, Stereo, blend, ease};

const FADE_OUT_SECONDS: f32 = 0.4;
/// The music joins a fight quickly and leaves it slowly.
const SWELL_SECONDS: f32 = 0.6;
const EBB_SECONDS: f32 = 4.0;
/// A recording has no channels to bring in, so outside a fight it is just this much quieter.
const CALM_RECORDING: f32 = 0.6;

pub enum Piece {
    Live(Box<Tracker>),
    /// A mod's recording: left and right.
    Recorded([(Clip, Playhead); 2]),
}

impl Piece {
    /// It plays up to the end of `repeated`, in frames, and then that part again and again.
    pub fn recorded(sides: [Clip; 2], repeated: std::ops::Range<usize>) -> Self {
        Self::Recorded(sides.map(|mut clip| {
            clip.samples.truncate(repeated.end);
            let playhead = Playhead::looping_from(&clip, repeated.start);
            (clip, playhead)
        }))
    }

    fn rewind(&mut self) {
        match self {
            Self::Live(tracker) => tracker.rewind(),
            Self::Recorded(sides) => sides.iter_mut().for_each(|(_, playhead)| playhead.rewind()),
        }
    }

    fn play(&mut self, intensity: f32) -> Stereo {
        match self {
            Self::Live(tracker) => tracker.play(intensity),
            Self::Recorded(sides) => {
                let level = blend(CALM_RECORDING, 1.0, intensity);
                sides
                    .each_mut()
                    .map(|(clip, playhead)| playhead.read(clip).map(|sample| sample * level))
            }
        }
    }
}

/// Every piece, ready to play, so that changing to one allocates nothing.
pub struct MusicPlayer {
    pieces: Vec<Piece>,
    playing: Option<usize>,
    fade: f32,
    intensity: f32,
}

/// What the game wants of the music.
#[derive(Clone, Copy, Default)]
pub struct MusicRequest {
    /// An index into the player's pieces.
    pub piece: Option<usize>,
    /// From 0 in calm to 1 in a full fight.
    pub intensity: f32,
}

impl MusicPlayer {
    pub fn new(pieces: Vec<Piece>) -> Self {
        Self { pieces, playing: None, fade: 0.0, intensity: 0.0 }
    }

    /// Adds the next block to `out`, while the volume slides between the two given.
    pub fn add(&mut self, request: MusicRequest, volume: [f32; 2], out: &mut Stereo) {
        let seconds = if request.intensity > self.intensity { SWELL_SECONDS } else { EBB_SECONDS };
        self.intensity = ease(self.intensity, request.intensity, seconds);

        let is_leaving = self.playing != request.piece;
        if is_leaving && (self.fade == 0.0 || self.playing.is_none()) {
            (self.playing, self.fade) = (request.piece, 1.0);
            request.piece.into_iter().for_each(|piece| self.pieces[piece].rewind());
            return;
        }
        let Some(piece) = self.playing else { return };
        let (fade, step) = (self.fade, BLOCK_SECONDS / FADE_OUT_SECONDS);
        self.fade = (fade + if is_leaving { -step } else { step }).clamp(0.0, 1.0);
        for (side, block) in out.iter_mut().zip(&self.pieces[piece].play(self.intensity)) {
            signal::add(side, block, fade * volume[0], self.fade * volume[1]);
        }
    }
}
