//! The mixer's rules, heard on plain tones.

use std::f32::consts::TAU;

use super::voices::VOICES;
use super::*;
use crate::audio::bank::Sound;
use crate::audio::signal::{Clip, NoiseSource, RATE, frames, peak};
use crate::audio::tests::{BANK, record, rms};

const TONE_HERTZ: f32 = 100.0;
const TONES: usize = 2 * VOICES;

/// A mixer whose sounds, named by number, are a second of one tone each.
struct TestMixer {
    mixer: Mixer,
    handle: u64,
}

impl TestMixer {
    fn new() -> Self {
        let tone = |frame: u32| 0.5 * (TAU * TONE_HERTZ * frame as f32 / RATE as f32).sin();
        let clip = Arc::new(Clip::new(RATE, (0..RATE).map(tone)));
        let sound = |number: usize| Sound {
            name: format!("{number:02}"),
            clip: clip.clone(),
            volume: 1.0,
            vary: 0.0,
            priority: 0,
            caption: None,
        };
        Self::with(Arc::new(SoundBank((0..TONES).map(sound).collect())))
    }

    fn with(bank: Arc<SoundBank>) -> Self {
        let mut mixer = Mixer::new(bank, MusicPlayer::new(Vec::new()), Arc::default());
        record(&mut mixer, 0.2);
        Self { mixer, handle: 0 }
    }

    fn request(&mut self, name: &str, priority: Priority, spatial: Option<Spatial>) -> Handle {
        self.handle += 1;
        let (handle, sound) = (Handle(self.handle), self.mixer.bank.find(name).unwrap());
        self.order(|mailbox| {
            mailbox.request(PlayRequest { handle, sound, priority, speed: 1.0, spatial })
        });
        handle
    }

    /// Starts a tone, without the room's reflections, and plays a millisecond.
    fn tone(&mut self, number: usize, priority: Priority) -> Handle {
        let handle = self.request(&format!("{number:02}"), priority, None);
        record(&mut self.mixer, 0.001);
        handle
    }

    fn order(&self, give: impl FnOnce(&mut Mailbox)) {
        give(&mut self.mixer.mailbox.lock().unwrap());
    }

    fn plays(&self, handle: Handle) -> bool {
        self.mixer.voices.playing.iter().any(|voice| voice.request.handle == handle)
    }
}

/// The sharpest bend of the wave, against that of the tone at full scale. A click is far above 1.
fn roughness(samples: &[f32]) -> f32 {
    let bends: Vec<f32> =
        samples.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect();
    peak(&bends) / (TAU * TONE_HERTZ / RATE as f32).powi(2)
}

#[test]
fn a_full_mixer_gives_up_its_lowest_and_oldest_sound() {
    let mut bench = TestMixer::new();
    let rank = |number| Priority::World(if number == 3 || number == 7 { 2 } else { 4 });
    let handles: Vec<_> = (0..VOICES).map(|number| bench.tone(number, rank(number))).collect();
    for (number, priority, victim) in [(VOICES, 4, 3), (VOICES + 1, 5, 7), (VOICES + 2, 4, 0)] {
        assert!(bench.plays(handles[victim]));
        let newcomer = bench.tone(number, Priority::World(priority));
        assert!(bench.plays(newcomer) && !bench.plays(handles[victim]));
        assert_eq!(bench.mixer.voices.playing.len(), VOICES);
    }
}

#[test]
fn a_lesser_sound_waits_for_a_voice_until_it_is_stale() {
    for (busy_for, is_heard) in [(STALE_SECONDS / 2.0, true), (STALE_SECONDS * 2.0, false)] {
        let mut bench = TestMixer::new();
        for number in 0..VOICES {
            bench.tone(number, Priority::World(5));
        }
        record(&mut bench.mixer, 0.98 - busy_for);
        let lesser = bench.tone(VOICES, Priority::World(1));
        assert!(!bench.plays(lesser));
        record(&mut bench.mixer, 0.3);
        assert_eq!(bench.plays(lesser), is_heard);
    }
}

#[test]
fn a_third_of_one_sound_replaces_the_older_without_a_click() {
    let mut bench = TestMixer::new();
    let [first, second] = [(); 2].map(|()| bench.tone(0, Priority::World(3)));
    let [mut samples, _] = record(&mut bench.mixer, 0.1025);
    let third = bench.request("00", Priority::World(3), None);
    samples.extend(&record(&mut bench.mixer, 0.1)[0]);
    assert_eq!([first, second, third].map(|handle| bench.plays(handle)), [false, true, true]);
    assert!(roughness(&samples[frames(0.05)..]) < 50.0);
}

#[test]
fn a_vital_sound_is_never_lost_in_any_din() {
    let mut random = NoiseSource::new(1);
    let mut below = |bound: usize| (random.signed().abs() * 1e5) as usize % bound;
    for _ in 0..20 {
        let mut bench = TestMixer::new();
        let (position, mut vital) = (below(200), None);
        for index in 0..400 {
            if index == position {
                vital = Some(bench.request("00", Priority::Vital, None));
            }
            bench.request(&format!("{:02}", below(TONES)), Priority::World(below(10) as u8), None);
            if below(100) == 0 {
                record(&mut bench.mixer, 0.002);
            }
        }
        record(&mut bench.mixer, 0.002);
        assert!(bench.plays(vital.unwrap()));
    }
}

#[test]
fn a_source_that_jumps_from_ear_to_ear_makes_no_zipper_noise() {
    let mut bench = TestMixer::new();
    let handle = bench.request("00", Priority::Vital, Some(Spatial::HERE));
    let mut samples = Vec::new();
    for tick in 0..50 {
        let side = f32::from(tick / 5 % 2 == 0);
        let spatial = Spatial { loudness: 1.0 - 0.7 * side, pan: 2.0 * side - 1.0, muffle: side };
        bench.order(|mailbox| mailbox.spatials = vec![(handle, spatial)]);
        samples.extend(&record(&mut bench.mixer, 1.0 / 60.0)[0]);
    }
    assert!(roughness(&samples[frames(0.05)..]) < 10.0);
}

#[test]
fn an_overload_is_turned_down_and_not_clipped() {
    let mut bench = TestMixer::new();
    for number in 0..16 {
        bench.request(&format!("{number:02}"), Priority::Vital, None);
    }
    let [samples, _] = record(&mut bench.mixer, 0.9);
    assert!((0.9..0.98).contains(&peak(&samples)));
    assert!(roughness(&samples[frames(0.05)..]) < 5.0);
}

#[test]
fn sixteen_explosions_neither_wrap_nor_reach_full_scale() {
    let explosion = &BANK[BANK.find("explosion").unwrap()];
    let copy = |number: usize| Sound {
        name: format!("{number:02}"),
        clip: explosion.clip.clone(),
        caption: None,
        ..*explosion
    };
    let mut bench = TestMixer::with(Arc::new(SoundBank((0..16).map(copy).collect())));
    for number in 0..16 {
        bench.request(&format!("{number:02}"), Priority::Vital, Some(Spatial::HERE));
    }
    let [samples, _] = record(&mut bench.mixer, 2.0);
    assert!((0.9..0.98).contains(&peak(&samples)));
}

#[test]
fn reverberation_grows_with_the_room() {
    let [cupboard, room, hall] = [0.0, 0.4, 1.0].map(|size| {
        let mut bench = TestMixer::with(BANK.clone());
        bench.order(|mailbox| mailbox.controls.room = size);
        record(&mut bench.mixer, 1.5);
        bench.request("chaingun", Priority::Vital, Some(Spatial::HERE));
        rms(&record(&mut bench.mixer, 1.0)[0][frames(0.4)..])
    });
    assert!(3.0 * cupboard < room && 2.0 * room < hall, "{cupboard}, {room}, {hall}");
}

impl Mixer {
    /// The names of the loops that have a voice, sorted.
    pub(in crate::audio) fn loop_names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self
            .voices
            .loops
            .iter()
            .map(|voice| self.bank[voice.request.sound].name.as_str())
            .collect();
        names.sort_unstable();
        names
    }
}
