//! Reads one channel's line of music: bars between `|`, each divided evenly among its steps.

use crate::audio::signal::interval;
use anyhow::{Context, Result, bail, ensure};

const MAX_STEPS: usize = 64;
const MAX_CHORD: usize = 4;

/// In semitones, as in MIDI: 69 is A4, at 440 Hz.
pub type Pitch = i16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Whatever sounds goes on.
    Hold,
    Rest,
    /// A muted chord is damped by the hand: short and dark.
    Chord {
        pitches: [Option<Pitch>; MAX_CHORD],
        muted: bool,
    },
    /// Bends the sounding chord until its first note is this.
    Slide(Pitch),
    Hit {
        force: f32,
        speed: f32,
    },
}

impl Step {
    pub fn transposed(self, semitones: Pitch) -> Self {
        match self {
            Self::Chord { pitches, muted } => {
                Self::Chord { pitches: pitches.map(|pitch| Some(pitch? + semitones)), muted }
            }
            Self::Slide(pitch) => Self::Slide(pitch + semitones),
            other => other,
        }
    }
}

pub type Bar = Vec<Step>;

/// A drum's line: each character is a step.
pub fn hits(line: &str) -> Result<Vec<Bar>> {
    bars(line, |bar| bar.chars().filter(|sign| !sign.is_whitespace()).map(hit).collect())
}

/// An instrument's line: each word is a step.
pub fn notes(line: &str) -> Result<Vec<Bar>> {
    bars(line, |bar| bar.split_whitespace().map(note).collect())
}

fn bars(line: &str, steps: impl Fn(&str) -> Result<Bar>) -> Result<Vec<Bar>> {
    let read = |text| {
        let bar = steps(text)?;
        ensure!((1..=MAX_STEPS).contains(&bar.len()), "a bar has from 1 to {MAX_STEPS} steps");
        Ok(bar)
    };
    line.split('|')
        .zip(1..)
        .map(|(text, number)| read(text).with_context(|| format!("bar {number}")))
        .collect()
}

fn hit(sign: char) -> Result<Step> {
    let (force, semitones) = match sign {
        '.' => return Ok(Step::Hold),
        'X' => (1.0, 0),
        'x' => (0.65, 0),
        'o' => (0.3, 0),
        '1'..='9' => (1.0, 2 * (sign as i32 - '5' as i32)),
        _ => bail!("{sign:?} is no drum hit: use X, x, o, a digit from 1 to 9, or ."),
    };
    Ok(Step::Hit { force, speed: interval(semitones as f32) })
}

fn note(word: &str) -> Result<Step> {
    Ok(match (word, word.strip_prefix('~')) {
        ("-", _) => Step::Hold,
        (".", _) => Step::Rest,
        (_, Some(target)) => Step::Slide(pitch(target)?),
        (_, None) => {
            let mut pitches = [None; MAX_CHORD];
            for (index, name) in word.split('+').enumerate() {
                ensure!(index < MAX_CHORD, "{word:?} has more than {MAX_CHORD} notes");
                pitches[index] = Some(pitch(name)?);
            }
            Step::Chord { pitches, muted: word.starts_with(char::is_lowercase) }
        }
    })
}

fn pitch(name: &str) -> Result<Pitch> {
    let read = || {
        let (letter, shift, octave) = match *name.as_bytes() {
            [letter, octave] => (letter, 0, octave),
            [letter, b'#', octave] => (letter, 1, octave),
            [letter, b'b', octave] => (letter, -1, octave),
            _ => return None,
        };
        let letter = letter.is_ascii_alphabetic().then_some(letter.to_ascii_uppercase())?;
        let semitone = "C.D.EF.G.A.B".find(char::from(letter))? as Pitch;
        let octave = char::from(octave).to_digit(9)? as Pitch;
        Some(12 * (octave + 1) + semitone + shift)
    };
    read().with_context(|| format!("{name:?} is no note: write one like E2, F#3 or Bb4"))
}
