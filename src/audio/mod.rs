//! Sound and music. [`Audio`] listens to the world on the game's thread and fills a mailbox for the
//! [`Mixer`], which makes the samples on the sound thread. `docs/audio.md` describes both.

mod ambience;
mod bank;
mod bounded;
mod captions;
mod export;
mod listener;
mod mixer;
mod music;
mod pacer;
mod recording;
mod signal;
mod synth;
#[cfg(test)]
mod tests;
mod wav;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use crate::content::Content;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::{Event, Source};
use crate::system::{in_background, result_of};
use bank::{SoundBank, SoundId};
pub use captions::Caption;
use captions::Captions;
pub use export::wav_files;
use listener::EARSHOT;
pub use listener::Listener;
use mixer::{Handle, Mailbox, PlayRequest, Priority, STALE_SECONDS, Spatial};
pub use mixer::{Mixer, Volumes};
use music::{MusicPlayer, Piece};
pub use pacer::{Pacer, Punctuality};
pub use recording::EXTENSIONS as RECORDING_EXTENSIONS;
pub use signal::RATE;
use signal::{NoiseSource, interval};
pub use wav::is_stamped;

/// The player's own sounds are vital from this priority up: weapons and pain, but not footsteps.
const VITAL_PRIORITY: u8 = 6;
/// Several times the number of voices. In a greater din the oldest sounds stay where they were.
const MAX_TRACKED: usize = 128;

/// A sound that may still be playing, and so moves with its source and the player.
struct TrackedSound {
    handle: Handle,
    source: Source,
    ticks_left: Ticks,
}

/// What one listener is hearing. Replace it when [`Audio::silence_world`] is called.
#[derive(Default)]
pub struct Hearing {
    tracked: VecDeque<TrackedSound>,
    captions: Captions,
}

impl Hearing {
    /// Oldest first.
    pub fn captions(&self) -> &[Caption] {
        &self.captions.0
    }
}

pub struct Audio {
    bank: Arc<SoundBank>,
    /// In the order of the mixer's pieces.
    tune_names: Vec<String>,
    content: Content,
    mailbox: Arc<Mutex<Mailbox>>,
    last_handle: Handle,
    random: NoiseSource,
    /// While the sounds are being made: that work, and the tune to play after it.
    loading: Option<(JoinHandle<Sounds>, Option<String>)>,
}

/// With the tunes, each with its name.
type Sounds = (Arc<SoundBank>, Vec<(String, Piece)>);

fn load(content: &Content) -> Sounds {
    with_tunes(content, Arc::new(SoundBank::load(content)))
}

fn with_tunes(content: &Content, bank: Arc<SoundBank>) -> Sounds {
    let tunes = bank::load_music(content, &bank);
    (bank, tunes)
}

impl Audio {
    /// Synthesises every sound, on all cores.
    pub fn new(content: &Content) -> (Self, Mixer) {
        Self::with_sounds(content, load(content))
    }

    /// As [`Audio::new`], but on other threads. It has no sound or tune until
    /// [`Audio::finish_loading`].
    pub fn begin_loading(content: &Content) -> (Self, Mixer) {
        let (mut audio, mixer) =
            Self::with_sounds(content, (Arc::new(SoundBank(Vec::new())), Vec::new()));
        let content = content.clone();
        audio.loading = Some((in_background(move || load(&content)), None));
        (audio, mixer)
    }

    pub fn follow_loading(&mut self) {
        if self.loading.as_ref().is_some_and(|(work, _)| work.is_finished()) {
            self.finish_loading();
        }
    }

    /// Waits for it, if need be.
    pub fn finish_loading(&mut self) {
        if let Some((work, tune)) = self.loading.take() {
            self.take_up(result_of(work), tune);
        }
    }

    fn with_sounds(content: &Content, (bank, tunes): Sounds) -> (Self, Mixer) {
        let (tune_names, pieces) = tunes.into_iter().unzip();
        let mailbox = Arc::new(Mutex::new(Mailbox::default()));
        let mixer = Mixer::new(bank.clone(), MusicPlayer::new(pieces), mailbox.clone());
        let audio = Self {
            bank,
            tune_names,
            content: content.clone(),
            mailbox,
            last_handle: Handle(0),
            random: NoiseSource::new(0),
            loading: None,
        };
        (audio, mixer)
    }

    /// Goes on with the sounds and tunes of `content`. The tune that plays begins again.
    pub fn replace_sounds(&mut self, content: &Content) {
        self.finish_loading();
        let playing =
            self.mailbox().controls.music.piece.map(|piece| self.tune_names[piece].clone());
        self.content = content.clone();
        self.take_up(load(content), playing);
    }

    fn take_up(&mut self, (bank, tunes): Sounds, playing: Option<String>) {
        let (tune_names, pieces) = tunes.into_iter().unzip();
        (self.bank, self.tune_names) = (bank, tune_names);
        self.mailbox().replace_sounds(Arc::clone(&self.bank), MusicPlayer::new(pieces));
        if let Some(tune) = playing.filter(|tune| self.tune_names.contains(tune)) {
            self.play_music(&tune);
        }
    }

    pub fn has_sound(&self, name: &str) -> bool {
        self.bank.find(name).is_some()
    }

    pub fn has_tune(&self, name: &str) -> bool {
        self.tune_names.contains(&name.to_lowercase())
    }

    /// Takes in one tick. Of several at one machine, the nearest hears each sound. Call
    /// [`Audio::silence_world`] before changing worlds.
    pub fn hear(&mut self, ears: &mut [(&mut Hearing, Listener)], events: &[Event]) {
        for (hearing, listener) in ears.iter_mut() {
            hearing.captions.follow(listener);
            hearing.tracked.retain_mut(|tracked| {
                tracked.ticks_left -= 1;
                tracked.ticks_left > 0
            });
        }
        let begin = |event: &Event| {
            let Event::Sound { name, source } = event else { return None };
            let distance = |it: &Listener| it.distance(it.position(it.perception.locate(*source)));
            let (hearing, listener) = ears
                .iter_mut()
                .min_by(|one, other| distance(&one.1).total_cmp(&distance(&other.1)))?;
            self.begin(hearing, name, *source, listener)
        };
        let requests: Vec<_> = events.iter().filter_map(begin).collect();
        let (mut spatials, mut loops, mut intensity) = (Vec::new(), Vec::new(), 0.0_f32);
        for (hearing, listener) in ears.iter() {
            let spatial =
                |it: &TrackedSound| listener.spatial(listener.position(it.source), EARSHOT as f32);
            spatials
                .extend(hearing.tracked.iter().map(|tracked| (tracked.handle, spatial(tracked))));
            let state = listener.world.state();
            if state.players[listener.player].is_alive() && !state.finished {
                loops.extend(ambience::loop_sources(listener));
                intensity = intensity.max(ambience::fight_intensity(listener));
            }
        }
        let room =
            ears.iter().map(|(_, listener)| listener.room()).sum::<f32>() / ears.len() as f32;

        let mut mailbox = self.mailbox();
        requests.into_iter().for_each(|request| mailbox.request(request));
        mailbox.set_loops(
            loops.into_iter().filter_map(|(name, spatial)| Some((self.bank.find(name)?, spatial))),
        );
        mailbox.spatials = spatials;
        mailbox.controls.room = room;
        mailbox.controls.music.intensity = intensity;
    }

    /// For a pause, a death, or another world. Only the player's own shot or scream rings out.
    pub fn silence_world(&mut self) {
        self.mailbox().silence_world();
    }

    /// A sound of the menus, such as `menu_move`.
    pub fn play_interface(&mut self, name: &str) {
        if let Some(sound) = self.bank.find(name) {
            let request = self.request(sound, Priority::Vital, None);
            self.mailbox().request(request);
        }
    }

    /// Fades out what plays and begins the tune, unless it plays already.
    pub fn play_music(&mut self, name: &str) {
        if let Some((_, tune)) = &mut self.loading {
            return *tune = Some(name.to_lowercase());
        }
        let piece = self.tune_names.iter().position(|tune| *tune == name.to_lowercase());
        if piece.is_none() {
            self.content.reject(format!(
                "there is no tune {name:?}; there are: {}",
                self.tune_names.join(", ")
            ));
        }
        self.mailbox().controls.music.piece = piece;
    }

    pub fn stop_music(&mut self) {
        self.finish_loading();
        self.mailbox().controls.music.piece = None;
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.mailbox().controls.volumes = volumes;
    }

    /// Captions and follows a sound of the world, unless it is out of earshot.
    fn begin(
        &mut self,
        hearing: &mut Hearing,
        name: &str,
        source: Source,
        listener: &Listener,
    ) -> Option<PlayRequest> {
        // A monster without its own `NAME_death` takes that of a row that it is like, or else
        // `monster_death`; and so on.
        let stand_in = || {
            let (kind, world) = (name.rsplit('_').next()?, listener.world);
            let row = match source {
                Source::Monster(index) => {
                    world.state().monsters.get(index).map(|it| &world.rules()[it.kind])
                }
                _ => None,
            };
            let mut owners =
                row.into_iter().flat_map(|row| row.looks()).map(|name| &**name).chain(["monster"]);
            owners.find_map(|owner| self.bank.find(&format!("{owner}_{kind}")))
        };
        let id = self.bank.find(name).or_else(stand_in)?;
        let source = listener.perception.locate(source);
        let spatial = listener.spatial(listener.position(source), EARSHOT as f32);
        if spatial.loudness == 0.0 {
            return None;
        }
        let rank = self.bank[id].priority;
        let is_vital = source == Source::Player(listener.player) && rank >= VITAL_PRIORITY;
        let request = self.request(
            id,
            if is_vital { Priority::Vital } else { Priority::World(rank) },
            Some(spatial),
        );

        let sound = &self.bank[id];
        if let Some(key) = &sound.caption {
            hearing.captions.add(key, rank, source, listener);
        }
        if hearing.tracked.len() == MAX_TRACKED {
            hearing.tracked.pop_front();
        }
        let seconds = sound.clip.seconds() / request.speed + STALE_SECONDS;
        let ticks_left = (seconds * TICKS_PER_SECOND as f32).ceil() as Ticks;
        hearing.tracked.push_back(TrackedSound { handle: request.handle, source, ticks_left });
        Some(request)
    }

    fn request(
        &mut self,
        sound: SoundId,
        priority: Priority,
        spatial: Option<Spatial>,
    ) -> PlayRequest {
        self.last_handle.0 += 1;
        let speed = interval(self.bank[sound].vary * self.random.signed());
        PlayRequest { handle: self.last_handle, sound, priority, speed, spatial }
    }

    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
