//! One sound as it plays: read at its pitch, muffled, and panned with gains that never jump.

use super::mailbox::{PlayRequest, Spatial};
use crate::audio::bank::Sound;
use crate::audio::signal::{self, BLOCK, BLOCK_SECONDS, Block, Playhead, Stereo, blend, ease, pan};

/// Longer than a tick, so that the steps in which a source moves are smoothed away.
const FOLLOW_SECONDS: f32 = 0.025;
const FADE_SECONDS: f32 = 0.008;
/// How much of its last output each filter keeps behind a wall; that cuts off at about 600 Hz.
const MUFFLED_INERTIA: f32 = 0.925;
const MUFFLED_LOUDNESS: f32 = 0.6;

pub struct Voice {
    pub request: PlayRequest,
    playhead: Playhead,
    /// Where it is heard, on its way to `start.place`.
    heard: Spatial,
    /// Left, right and the room's share, at the end of the last block.
    gains: Option<[f32; 3]>,
    fade: f32,
    /// The last outputs of two one-pole filters in a row.
    dulled: [f32; 2],
}

impl Voice {
    pub fn once(request: PlayRequest, sound: &Sound) -> Self {
        Self {
            request,
            playhead: Playhead::new(&sound.clip, request.speed, false),
            heard: request.spatial.unwrap_or(Spatial::HERE),
            gains: None,
            fade: 1.0,
            dulled: [0.0; 2],
        }
    }

    /// Swells from silence, and goes on until it is faded out.
    pub fn looping(request: PlayRequest, sound: &Sound) -> Self {
        let mut voice = Self::once(request, sound);
        voice.playhead = Playhead::new(&sound.clip, request.speed, true);
        voice.heard.loudness = 0.0;
        voice
    }

    pub fn has_sounded(&self) -> bool {
        self.gains.is_some()
    }

    /// Takes the next block a step nearer to silence.
    pub fn fade(&mut self) {
        self.fade = (self.fade - BLOCK_SECONDS / FADE_SECONDS).max(0.0);
    }

    /// Adds the next block to the buses, and says whether there is more to come.
    pub fn add(&mut self, sound: &Sound, [left, right]: &mut Stereo, room: &mut Block) -> bool {
        let target = self.request.spatial.unwrap_or(Spatial::HERE);
        self.heard = Spatial {
            loudness: ease(self.heard.loudness, target.loudness.min(1.0), FOLLOW_SECONDS),
            pan: ease(self.heard.pan, target.pan, FOLLOW_SECONDS),
            muffle: ease(self.heard.muffle, target.muffle, FOLLOW_SECONDS),
        };

        let mut block = self.playhead.read(&sound.clip);
        self.muffle(&mut block);

        let level = sound.volume * self.fade * blend(1.0, MUFFLED_LOUDNESS, self.heard.muffle);
        let [to_left, to_right] = pan(self.heard.pan).map(|side| side * self.heard.loudness);
        // Reflections fall off more slowly than the direct sound, which is how we hear distance.
        let to_room = if self.request.spatial.is_some() { self.heard.loudness.sqrt() } else { 0.0 };
        let gains = [to_left, to_right, to_room].map(|gain| gain * level);
        let before = self.gains.replace(gains).unwrap_or(gains);
        for (index, bus) in [left, right, room].into_iter().enumerate() {
            signal::add(bus, &block, before[index], gains[index]);
        }
        self.fade > 0.0 && !self.playhead.is_finished(&sound.clip)
    }

    fn muffle(&mut self, block: &mut Block) {
        if self.heard.muffle == 0.0 {
            self.dulled = [block[BLOCK - 1]; 2];
            return;
        }
        let inertia = MUFFLED_INERTIA * self.heard.muffle.sqrt();
        let [mut first, mut second] = self.dulled.map(signal::settled);
        for sample in block {
            first = first * inertia + *sample * (1.0 - inertia);
            second = second * inertia + first * (1.0 - inertia);
            *sample = second;
        }
        self.dulled = [first, second];
    }
}
