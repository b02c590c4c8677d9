//! Decides which sounds get a voice. Every list here is made once and never outgrows its room.

use super::mailbox::{Handle, Mailbox, PlayRequest, Priority, Spatial};
use super::voice::Voice;
use crate::audio::bank::{SoundBank, SoundId};
use crate::audio::signal::{BLOCK_SECONDS, Block, Stereo};

pub const VOICES: usize = 20;
/// Loops have voices of their own, so that no fight can take the wind away.
const LOOPS: usize = 8;
const MAX_OF_ONE_SOUND: usize = 2;
const MAX_QUEUED: usize = 16;
/// A sound that starts later than this no longer belongs to what was seen.
pub const STALE_SECONDS: f32 = 0.1;

struct QueuedSound {
    request: PlayRequest,
    seconds: f32,
}

pub struct Voices {
    pub(super) playing: Vec<Voice>,
    pub(super) loops: Vec<Voice>,
    fading: Vec<Voice>,
    queued: Vec<QueuedSound>,
}

impl Voices {
    pub fn new() -> Self {
        Self {
            playing: Vec::with_capacity(VOICES),
            loops: Vec::with_capacity(LOOPS),
            fading: Vec::with_capacity(VOICES + LOOPS),
            queued: Vec::with_capacity(MAX_QUEUED),
        }
    }

    pub fn clear(&mut self) {
        [&mut self.playing, &mut self.loops, &mut self.fading].into_iter().for_each(Vec::clear);
        self.queued.clear();
    }

    pub fn receive(&mut self, mailbox: &mut Mailbox, bank: &SoundBank) {
        if std::mem::take(&mut mailbox.silence_world) {
            self.silence_world();
        }
        for request in mailbox.requests.drain(..) {
            if !self.try_start(request, bank) && self.queued.len() < MAX_QUEUED {
                self.queued.push(QueuedSound { request, seconds: 0.0 });
            }
        }
        for voice in &mut self.playing {
            if let Some(&(_, spatial)) =
                mailbox.spatials.iter().find(|(handle, _)| *handle == voice.request.handle)
            {
                voice.request.spatial = Some(spatial);
            }
        }
        self.keep_loops(&mailbox.loops, bank);
    }

    /// Adds the next block of every voice to the buses.
    pub fn add(&mut self, bank: &SoundBank, out: &mut Stereo, room: &mut Block) {
        self.start_queued(bank);
        self.fading.iter_mut().for_each(Voice::fade);
        for voices in [&mut self.playing, &mut self.loops, &mut self.fading] {
            voices.retain_mut(|voice| voice.add(&bank[voice.request.sound], out, room));
        }
    }

    fn silence_world(&mut self) {
        self.queued.clear();
        let world = self.playing.extract_if(.., |voice| voice.request.priority != Priority::Vital);
        world.for_each(|voice| fade_out(&mut self.fading, voice));
    }

    /// Takes a free voice, or that of a sound which matters no more than this one.
    fn try_start(&mut self, request: PlayRequest, bank: &SoundBank) -> bool {
        let is_same = |voice: &Voice| voice.request.sound == request.sound;
        let is_crowded =
            self.playing.iter().filter(|voice| is_same(voice)).count() >= MAX_OF_ONE_SOUND;
        if is_crowded || self.playing.len() == VOICES {
            let rivals =
                self.playing.iter().enumerate().filter(|(_, voice)| !is_crowded || is_same(voice));
            let weakest = rivals.min_by_key(|(_, voice)| voice.request.rank());
            let Some((index, _)) =
                weakest.filter(|(_, voice)| voice.request.priority <= request.priority)
            else {
                return false;
            };
            fade_out(&mut self.fading, self.playing.swap_remove(index));
        }
        self.playing.push(Voice::once(request, &bank[request.sound]));
        true
    }

    fn start_queued(&mut self, bank: &SoundBank) {
        self.queued.retain_mut(|queued| {
            queued.seconds += BLOCK_SECONDS;
            queued.seconds <= STALE_SECONDS
        });
        if self.playing.len() < VOICES
            && let Some(first) =
                (0..self.queued.len()).max_by_key(|&index| self.queued[index].request.rank())
            && self.try_start(self.queued[first].request, bank)
        {
            self.queued.swap_remove(first);
        }
    }

    fn keep_loops(&mut self, wanted: &[(SoundId, Spatial)], bank: &SoundBank) {
        let unwanted = self
            .loops
            .extract_if(.., |voice| wanted.iter().all(|(sound, _)| *sound != voice.request.sound));
        unwanted.for_each(|voice| fade_out(&mut self.fading, voice));
        for &(sound, spatial) in wanted {
            if let Some(voice) = self.loops.iter_mut().find(|voice| voice.request.sound == sound) {
                voice.request.spatial = Some(spatial);
            } else if self.loops.len() < LOOPS {
                let request = PlayRequest {
                    handle: Handle(0),
                    sound,
                    priority: Priority::World(0),
                    speed: 1.0,
                    spatial: Some(spatial),
                };
                self.loops.push(Voice::looping(request, &bank[sound]));
            }
        }
    }
}

fn fade_out(fading: &mut Vec<Voice>, voice: Voice) {
    if voice.has_sounded() && fading.len() < fading.capacity() {
        fading.push(voice);
    }
}
