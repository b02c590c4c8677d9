//! Reads a `.tune` file, and lays its sections out into one list of timed steps for each channel.

use super::instrument::Instrument;
use super::notation::{self, Bar, Pitch, Step};
use crate::audio::bounded::{Bounded, Gain, List, Share};
use crate::audio::signal::{BLOCK_SECONDS, Clip};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;

const MAX_CHANNELS: usize = 16;
const MAX_SECONDS: f32 = 600.0;
const MAX_TRANSPOSITION: Pitch = 24;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TuneFile {
    /// Beats a minute, four to the bar.
    tempo: Bounded<30, 300>,
    order: List<String, 256>,
    channels: BTreeMap<String, ChannelStrip>,
    sections: BTreeMap<String, Section>,
}

#[derive(Deserialize)]
struct Section {
    /// Another section, whose own lines fill in those that this one leaves out.
    like: Option<String>,
    #[serde(flatten)]
    lines: BTreeMap<String, String>,
}

/// What a channel plays, and how it is mixed.
#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChannelStrip {
    instrument: Option<String>,
    drum: Option<String>,
    pub calm: Gain,
    pub fight: Gain,
    pub pan: Bounded<-1, 1>,
    /// Played twice, by two players on opposite sides.
    pub double: bool,
    pub echo: Share,
    pub reverb: Share,
}

impl Default for ChannelStrip {
    fn default() -> Self {
        Self {
            instrument: None,
            drum: None,
            calm: Bounded(1.0),
            fight: Bounded(1.0),
            pan: Bounded(0.0),
            double: false,
            echo: Bounded(0.0),
            reverb: Bounded(0.0),
        }
    }
}

/// Where a tune finds what its channels name.
pub trait InstrumentBank {
    fn instrument(&self, name: &str) -> Option<Instrument>;
    fn drum(&self, name: &str) -> Option<Arc<Clip>>;
}

pub enum ChannelSource {
    Instrument(Instrument),
    Drum(Arc<Clip>),
}

pub struct Channel {
    pub strip: ChannelStrip,
    pub source: ChannelSource,
    /// Each step with the block at which it is due, in order.
    pub steps: Vec<(usize, Step)>,
}

pub struct Tune {
    pub beat_seconds: f32,
    pub blocks: usize,
    pub channels: Vec<Channel>,
}

impl Tune {
    pub fn parse(text: &str, instruments: &impl InstrumentBank) -> Result<Self> {
        let file: TuneFile = toml::from_str(text)?;
        ensure!(file.channels.len() <= MAX_CHANNELS, "a tune has at most {MAX_CHANNELS} channels");
        let mut channels = Vec::new();
        for (name, strip) in &file.channels {
            let source = strip.source(instruments).with_context(|| format!("channel {name:?}"))?;
            channels.push(Channel { strip: strip.clone(), source, steps: Vec::new() });
        }

        let beat_seconds = 60.0 / file.tempo.0;
        let block_at = |bars: f32| (bars * 4.0 * beat_seconds / BLOCK_SECONDS) as usize;
        let mut first_bar = 0;
        for entry in file.order.iter() {
            let (name, semitones) = transposition(entry)?;
            let lines = file.lines(name).with_context(|| format!("section {name:?}"))?;
            let bar_count = lines.iter().map(Vec::len).max().unwrap_or(1);
            let seconds = block_at((first_bar + bar_count) as f32) as f32 * BLOCK_SECONDS;
            ensure!(seconds <= MAX_SECONDS, "a tune lasts at most {MAX_SECONDS} seconds");
            for (channel, line) in channels.iter_mut().zip(&lines) {
                for (bar, steps) in (first_bar..first_bar + bar_count).zip(line.iter().cycle()) {
                    for (index, step) in
                        steps.iter().enumerate().filter(|(_, step)| **step != Step::Hold)
                    {
                        let due = block_at(bar as f32 + index as f32 / steps.len() as f32);
                        channel.steps.push((due, step.transposed(semitones)));
                    }
                }
            }
            first_bar += bar_count;
        }
        Ok(Self { beat_seconds, blocks: block_at(first_bar as f32), channels })
    }
}

impl ChannelStrip {
    fn source(&self, instruments: &impl InstrumentBank) -> Result<ChannelSource> {
        match (&self.instrument, &self.drum) {
            (Some(name), None) => instruments
                .instrument(name)
                .map(ChannelSource::Instrument)
                .with_context(|| format!("there is no instrument {name:?}")),
            (None, Some(name)) => instruments
                .drum(name)
                .map(ChannelSource::Drum)
                .with_context(|| format!("there is no sound {name:?}")),
            _ => bail!("give it either an `instrument` or a `drum`"),
        }
    }
}

impl TuneFile {
    fn section(&self, name: &str) -> Result<&Section> {
        self.sections.get(name).with_context(|| format!("there is no section {name:?}"))
    }

    /// The bars of every channel in one section. A channel without a line rests.
    fn lines(&self, name: &str) -> Result<Vec<Vec<Bar>>> {
        let section = self.section(name)?;
        let model = section.like.as_deref().map_or(Ok(section), |like| self.section(like))?;
        if let Some(stray) =
            section.lines.keys().find(|channel| !self.channels.contains_key(*channel))
        {
            bail!("there is no channel {stray:?}");
        }
        let read = |(channel, strip): (&String, &ChannelStrip)| {
            let line =
                section.lines.get(channel).or(model.lines.get(channel)).map_or(".", String::as_str);
            let bars =
                if strip.drum.is_some() { notation::hits(line) } else { notation::notes(line) };
            bars.with_context(|| format!("channel {channel:?}"))
        };
        self.channels.iter().map(read).collect()
    }
}

/// Splits an entry of the order, such as `riff +5`, into a section's name and semitones.
fn transposition(entry: &str) -> Result<(&str, Pitch)> {
    let (name, shift) = entry.split_once(' ').unwrap_or((entry, "0"));
    let semitones = shift
        .parse()
        .ok()
        .filter(|semitones| (-MAX_TRANSPOSITION..=MAX_TRANSPOSITION).contains(semitones));
    let hint = || {
        format!(
            "{entry:?} in the order: after the name come up to {MAX_TRANSPOSITION} semitones, like +5"
        )
    };
    Ok((name, semitones.with_context(hint)?))
}
