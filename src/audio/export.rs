//! Every sound and tune as a WAV file.

use std::sync::Arc;

use super::bank::{SoundBank, load_music};
use super::music::Piece;
use super::signal::{Clip, PEAK, RATE, normalise};
use super::wav;
use crate::content::Content;

/// Makes the bytes of a file. All the tunes at once would take half a gigabyte.
pub type WavMaker = Box<dyn FnOnce() -> Vec<u8> + Send>;

/// By names such as `sounds/pistol.wav` and `music/title.wav`.
pub fn wav_files(content: &Content) -> Vec<(String, WavMaker)> {
    let bank = Arc::new(SoundBank::load(content));
    let tunes = load_music(content, &bank).into_iter().map(|(name, piece)| {
        let file = format!("music/{name}.wav");
        (file.clone(), Box::new(move || wav::encode(&file, &record(piece).each_ref())) as WavMaker)
    });
    let sounds = bank.0.iter().enumerate().map(|(index, sound)| {
        let (file, bank) = (format!("sounds/{}.wav", sound.name), Arc::clone(&bank));
        (file.clone(), Box::new(move || wav::encode(&file, &[&bank.0[index].clip])) as WavMaker)
    });
    tunes.chain(sounds).collect()
}

fn record(piece: Piece) -> [Clip; 2] {
    match piece {
        Piece::Recorded(sides) => sides.map(|(clip, _)| clip),
        Piece::Live(mut tracker) => {
            let mut blocks = tracker.record();
            normalise(blocks.as_flattened_mut().as_flattened_mut(), PEAK);
            [0, 1].map(|side| Clip::new(RATE, blocks.iter().flat_map(|block| block[side])))
        }
    }
}
