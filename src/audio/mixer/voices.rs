//! Decides which sounds get a voice. Every list here is made once and never outgrows its room.

use super::orders::{Handle, Orders, Place, Priority, Start};
use super::voice::Voice;
use crate::audio::bank::{Bank, SoundId};
use crate::audio::signal::{BLOCK_SECONDS, Block, Stereo};

pub const VOICES: usize = 20;
/// Loops have voices of their own, so that no fight can take the wind away.
const LOOPS: usize = 8;
const MAX_OF_ONE_SOUND: usize = 2;
const MAX_WAITING: usize = 16;
/// A sound that starts later than this no longer belongs to what was seen.
pub const STALE_SECONDS: f32 = 0.1;

struct Waiting {
    start: Start,
    seconds: f32,
}

pub struct Voices {
    pub(super) playing: Vec<Voice>,
    pub(super) loops: Vec<Voice>,
    fading: Vec<Voice>,
    waiting: Vec<Waiting>,
}

impl Voices {
    pub fn new() -> Self {
        Self {
            playing: Vec::with_capacity(VOICES),
            loops: Vec::with_capacity(LOOPS),
            fading: Vec::with_capacity(VOICES + LOOPS),
            waiting: Vec::with_capacity(MAX_WAITING),
        }
    }

    pub fn obey(&mut self, orders: &mut Orders, bank: &Bank) {
        if std::mem::take(&mut orders.silence_world) {
            self.silence_world();
        }
        for start in orders.starts.drain(..) {
            if !self.try_start(start, bank) && self.waiting.len() < MAX_WAITING {
                self.waiting.push(Waiting { start, seconds: 0.0 });
            }
        }
        for voice in &mut self.playing {
            if let Some(&(_, place)) =
                orders.places.iter().find(|(handle, _)| *handle == voice.start.handle)
            {
                voice.start.place = Some(place);
            }
        }
        self.keep_loops(&orders.loops, bank);
    }

    /// Adds the next block of every voice to the buses.
    pub fn add(&mut self, bank: &Bank, out: &mut Stereo, room: &mut Block) {
        self.serve_waiting(bank);
        self.fading.iter_mut().for_each(Voice::fade);
        for voices in [&mut self.playing, &mut self.loops, &mut self.fading] {
            voices.retain_mut(|voice| voice.add(&bank[voice.start.sound], out, room));
        }
    }

    fn silence_world(&mut self) {
        self.waiting.clear();
        let world = self.playing.extract_if(.., |voice| voice.start.priority != Priority::Vital);
        world.for_each(|voice| fade_out(&mut self.fading, voice));
    }

    /// Takes a free voice, or that of a sound which matters no more than this one.
    fn try_start(&mut self, start: Start, bank: &Bank) -> bool {
        let is_same = |voice: &Voice| voice.start.sound == start.sound;
        let is_crowded =
            self.playing.iter().filter(|voice| is_same(voice)).count() >= MAX_OF_ONE_SOUND;
        if is_crowded || self.playing.len() == VOICES {
            let rivals =
                self.playing.iter().enumerate().filter(|(_, voice)| !is_crowded || is_same(voice));
            let weakest = rivals.min_by_key(|(_, voice)| voice.start.rank());
            let Some((index, _)) =
                weakest.filter(|(_, voice)| voice.start.priority <= start.priority)
            else {
                return false;
            };
            fade_out(&mut self.fading, self.playing.swap_remove(index));
        }
        self.playing.push(Voice::once(start, &bank[start.sound]));
        true
    }

    fn serve_waiting(&mut self, bank: &Bank) {
        self.waiting.retain_mut(|waiting| {
            waiting.seconds += BLOCK_SECONDS;
            waiting.seconds <= STALE_SECONDS
        });
        if self.playing.len() < VOICES
            && let Some(first) =
                (0..self.waiting.len()).max_by_key(|&index| self.waiting[index].start.rank())
            && self.try_start(self.waiting[first].start, bank)
        {
            self.waiting.swap_remove(first);
        }
    }

    fn keep_loops(&mut self, wanted: &[(SoundId, Place)], bank: &Bank) {
        let unwanted = self
            .loops
            .extract_if(.., |voice| wanted.iter().all(|(sound, _)| *sound != voice.start.sound));
        unwanted.for_each(|voice| fade_out(&mut self.fading, voice));
        for &(sound, place) in wanted {
            if let Some(voice) = self.loops.iter_mut().find(|voice| voice.start.sound == sound) {
                voice.start.place = Some(place);
            } else if self.loops.len() < LOOPS {
                let start = Start {
                    handle: Handle(0),
                    sound,
                    priority: Priority::World(0),
                    speed: 1.0,
                    place: Some(place),
                };
                self.loops.push(Voice::looping(start, &bank[sound]));
            }
        }
    }
}

fn fade_out(fading: &mut Vec<Voice>, voice: Voice) {
    if voice.has_sounded() && fading.len() < fading.capacity() {
        fading.push(voice);
    }
}
