//! Every sound and tune, made ready before play starts from recipes, scores or a mod's recordings.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::ensure;
use rayon::prelude::*;

use super::music::{Instrument, InstrumentBank, Piece, Tracker, Tune};
use super::recording::{self, EXTENSIONS};
use super::signal::{Clip, frames};
use super::synth::{Recipe, synthesise};
use crate::content::{Content, File};

const MAX_SOUND_SECONDS: u32 = 30;
const MAX_MUSIC_SECONDS: u32 = 600;
/// Room for a tune's echoes, hall and oscillators.
const TRACKER_BYTES: u64 = 5 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SoundId(usize);

pub struct Sound {
    pub name: String,
    pub clip: Arc<Clip>,
    pub volume: f32,
    /// In semitones.
    pub vary: f32,
    pub priority: u8,
    /// A key of the text table.
    pub caption: Option<String>,
}

/// The sounds, sorted by name.
pub struct SoundBank(pub Vec<Sound>);

impl SoundBank {
    pub fn load(content: &Content) -> Self {
        let names = names(content, "sounds", "toml");
        Self(names.into_par_iter().filter_map(|name| load_sound(content, name)).collect())
    }

    pub fn find(&self, name: &str) -> Option<SoundId> {
        // The files' names are in lower case, and a row's name need not be.
        let lower = || name.chars().flat_map(char::to_lowercase);
        self.0.binary_search_by(|sound| sound.name.chars().cmp(lower())).ok().map(SoundId)
    }
}

impl Index<SoundId> for SoundBank {
    type Output = Sound;

    fn index(&self, id: SoundId) -> &Sound {
        &self.0[id.0]
    }
}

/// The tunes with their names.
pub fn load_music(content: &Content, bank: &SoundBank) -> Vec<(String, Piece)> {
    let load = |name: String| Some((name.clone(), load_piece(&Sources { content, bank }, &name)?));
    names(content, "music", "tune").into_par_iter().filter_map(load).collect()
}

/// The names in `folder` that have a text file or a recording.
fn names(content: &Content, folder: &str, text_extension: &str) -> BTreeSet<String> {
    let name = |path: &String| {
        let (name, extension) = path[folder.len() + 1..].rsplit_once('.')?;
        (extension == text_extension || EXTENSIONS.contains(&extension)).then(|| name.to_owned())
    };
    content.list(folder).iter().filter_map(name).collect()
}

/// A mod's recipe comes first, then its recording, then the built-in recipe. A recording is played
/// with the volume, priority and caption of the recipe.
pub fn load_sound(content: &Content, name: String) -> Option<Sound> {
    let recording = recording::load(content, &format!("sounds/{name}"), MAX_SOUND_SECONDS);
    let parse = |file: &File| {
        let recipe: Recipe = toml::from_str(&file.text())?;
        ensure!(
            !recipe.layers.is_empty() || recording.is_some(),
            "it has no layer and no recording"
        );
        if file.is_from_mod() {
            content.reserve((frames(recipe.length.0) * size_of::<i16>()) as u64)?;
        }
        Ok((recipe, file.layer))
    };
    let (recipe, layer) =
        content.load(&[&format!("sounds/{name}.toml")], parse).unwrap_or_default();
    let is_synthesised =
        !recipe.layers.is_empty() && recording.as_ref().is_none_or(|it| it.layer <= layer);
    Some(Sound {
        clip: match (is_synthesised, layer) {
            (true, 0) => built_in_clip(&name, &recipe),
            (true, _) => synthesise(&recipe).into(),
            (false, _) => mono(recording?.sides).into(),
        },
        name,
        volume: recipe.volume.0,
        vary: recipe.vary.0,
        priority: recipe.priority.0 as u8,
        caption: recipe.caption.map(|caption| format!("caption.{caption}")),
    })
}

/// Each is made once, so that taking up a mod or a change to one is quick.
fn built_in_clip(name: &str, recipe: &Recipe) -> Arc<Clip> {
    static CLIPS: Mutex<BTreeMap<String, Arc<Clip>>> = Mutex::new(BTreeMap::new());
    let clips = || CLIPS.lock().unwrap_or_else(PoisonError::into_inner);
    let known = clips().get(name).cloned();
    known.unwrap_or_else(|| {
        let clip = Arc::new(synthesise(recipe));
        clips().insert(name.to_owned(), Arc::clone(&clip));
        clip
    })
}

fn mono([mut left, right]: [Clip; 2]) -> Clip {
    left.samples
        .iter_mut()
        .zip(right.samples)
        .for_each(|(left, right)| *left = left.midpoint(right));
    left
}

/// In the same order as for sounds.
pub fn load_piece(sources: &Sources, name: &str) -> Option<Piece> {
    let parse = |file: &File| {
        let tune = Tune::parse(&file.text(), sources)?;
        if file.is_from_mod() {
            // A few lines can repeat into 25 MB of steps.
            let steps = tune.channels.iter().map(|channel| size_of_val(&*channel.steps) as u64);
            sources.content.reserve(TRACKER_BYTES + steps.sum::<u64>())?;
        }
        anyhow::Ok((tune, file.layer))
    };
    let content = sources.content;
    let (tune, layer) = content.load(&[&format!("music/{name}.tune")], parse).unzip();
    let recording = recording::load(content, &format!("music/{name}"), MAX_MUSIC_SECONDS);
    let Some(recording) = recording.filter(|it| Some(it.layer) > layer) else {
        return Some(Piece::Live(Box::new(Tracker::new(tune?))));
    };
    let Clip { rate, samples } = &recording.sides[0];
    let frame = |seconds: f64| (seconds * f64::from(*rate)).round() as usize;
    let listed = content.manifest().loops.get(name).map(|&[start, end]| frame(start)..frame(end));
    let mut repeated = listed.or(recording.tagged_loop).unwrap_or(0..usize::MAX);
    if repeated.start >= repeated.end.min(samples.len()) {
        content
            .reject(format!("the loop of music/{name} is not used: it lies outside the recording"));
        repeated = 0..usize::MAX;
    }
    Some(Piece::recorded(recording.sides, repeated))
}

pub struct Sources<'a> {
    pub content: &'a Content,
    pub bank: &'a SoundBank,
}

impl InstrumentBank for Sources<'_> {
    fn instrument(&self, name: &str) -> Option<Instrument> {
        self.content.load(&[&format!("music/{name}.toml")], |file| toml::from_str(&file.text()))
    }

    fn drum(&self, name: &str) -> Option<Arc<Clip>> {
        Some(self.bank[self.bank.find(name)?].clip.clone())
    }
}
