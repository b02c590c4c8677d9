//! Every sound and tune as a WAV file.

use rayon::prelude::*;

use super::bank::{SoundBank, load_music};
use super::music::Piece;
use super::signal::{Clip, PEAK, RATE, normalise};
use super::wav;
use crate::content::Content;

/// Names such as `sounds/pistol.wav` and `music/title.wav`, each with the file's bytes.
pub fn wav_files(
    content: &Content,
    is_wanted: impl Fn(&str) -> bool + Sync,
) -> Vec<(String, Vec<u8>)> {
    let bank = SoundBank::load(content);
    let file = |name: String, channels: &[&Clip]| (name.clone(), wav::encode(&name, channels));
    let sounds = bank.0.par_iter().map(|sound| (format!("sounds/{}.wav", sound.name), sound));
    let sounds =
        sounds.filter(|(name, _)| is_wanted(name)).map(|(name, sound)| file(name, &[&sound.clip]));
    let tunes = load_music(content, &bank)
        .into_par_iter()
        .map(|(name, piece)| (format!("music/{name}.wav"), piece));
    let tunes = tunes
        .filter(|(name, _)| is_wanted(name))
        .map(|(name, piece)| file(name, &record(piece).each_ref()));
    sounds.chain(tunes).collect()
}

fn record(piece: Piece) -> [Clip; 2] {
    match piece {
        Piece::Recorded(sides) => sides.map(|(clip, _)| clip),
        Piece::Live(mut tracker) => {
            let mut blocks = tracker.record();
            normalise(blocks.as_flattened_mut().as_flattened_mut(), PEAK);
            [0, 1].map(|side| Clip {
                rate: RATE,
                samples: blocks.iter().flat_map(|block| block[side]).collect(),
            })
        }
    }
}
