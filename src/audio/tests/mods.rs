//! Which of a mod's files is heard, and what WAV files are read and written.

use std::f32::consts::TAU;
use std::fs;
use std::io::Cursor;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::*;
use crate::audio::bank::{Sources, load_piece, load_sound};
use crate::audio::music::Piece;
use crate::content::MAX_UNPACKED_BYTES;

const TONE_HERTZ: f32 = 300.0;

/// What `look` finds in a mod of these files, and the notes that it leaves.
fn in_mod<T>(files: &[(&str, &[u8])], look: impl FnOnce(&Content) -> T) -> (T, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    for kind in ["sounds", "music"] {
        fs::create_dir(folder.path().join(kind)).unwrap();
    }
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let content = Content::with_mods(&[folder.path()]).unwrap();
    (look(&content), content.take_notes())
}

fn pistol_in(files: &[(&str, &[u8])]) -> (Sound, Vec<String>) {
    in_mod(files, |content| load_sound(content, "pistol".into()).unwrap())
}

fn built_in_pistol() -> &'static Sound {
    &BANK[BANK.find("pistol").unwrap()]
}

/// A quarter of a second at half of full scale.
fn tone(
    sample_rate: u32,
    bits_per_sample: u16,
    channels: u16,
    sample_format: SampleFormat,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let spec = WavSpec { channels, sample_rate, bits_per_sample, sample_format };
    let mut writer = WavWriter::new(Cursor::new(&mut bytes), spec).unwrap();
    for index in 0..sample_rate / 4 * u32::from(channels) {
        let sample = 0.5
            * (TAU * TONE_HERTZ * (index / u32::from(channels)) as f32 / sample_rate as f32).sin();
        let whole = (sample * f32::from(bits_per_sample - 1).exp2()) as i32;
        if sample_format == SampleFormat::Float {
            writer.write_sample(sample)
        } else {
            writer.write_sample(whole)
        }
        .unwrap();
    }
    writer.finalize().unwrap();
    bytes
}

fn plain_tone() -> Vec<u8> {
    tone(22_050, 16, 1, SampleFormat::Int)
}

#[test]
fn a_wav_of_any_usual_kind_plays_at_its_pitch_and_level() {
    use SampleFormat::{Float, Int};
    for wav in [
        tone(8000, 8, 1, Int),
        tone(44_100, 16, 2, Int),
        tone(96_000, 24, 6, Int),
        tone(48_000, 32, 2, Float),
    ] {
        let (sound, _) =
            in_mod(&[("sounds/new.wav", &wav)], |content| load_sound(content, "new".into()));
        let bank = SoundBank(vec![Sound { vary: 0.0, ..sound.unwrap() }]);
        let (mut audio, mut mixer) = super::with_bank(bank.into());
        record(&mut mixer, 0.2);
        audio.play_interface("new");
        let [left, _] = record(&mut mixer, 0.2);
        assert!((pitch(&left[frames(0.05)..]) - TONE_HERTZ).abs() < 3.0);
        assert!((rms(&left) - 0.25).abs() < 0.01);
    }
}

#[test]
fn a_changed_recipe_wins_over_a_wav_and_a_wav_over_the_built_in_recipe() {
    let wav = ("sounds/pistol.wav", &plain_tone()[..]);
    let (recorded, _) = pistol_in(&[wav]);
    assert_eq!((recorded.clip.rate, recorded.priority), (22_050, built_in_pistol().priority));

    let (changed, _) = pistol_in(&[wav, ("sounds/pistol.toml", b"length = 2\n[[layer]]")]);
    assert_eq!(changed.clip.seconds(), 2.0);

    let (settings_only, _) = pistol_in(&[wav, ("sounds/pistol.toml", b"volume = 0.5")]);
    assert_eq!((settings_only.clip.rate, settings_only.volume), (22_050, 0.5));
}

#[test]
fn a_bad_file_is_named_and_the_built_in_sound_is_used() {
    let mut no_numbers = tone(8000, 32, 1, SampleFormat::Float);
    *no_numbers.last_chunk_mut().unwrap() = f32::NAN.to_le_bytes();
    for (name, bytes) in [
        ("sounds/pistol.wav", &b"OggS"[..]),
        ("sounds/pistol.ogg", &plain_tone()[..30]),
        ("sounds/pistol.wav", &tone(100, 16, 1, SampleFormat::Int)),
        ("sounds/pistol.wav", &no_numbers),
        ("sounds/pistol.toml", b"length = -1"),
        ("sounds/pistol.toml", b""),
    ] {
        let (pistol, notes) = pistol_in(&[(name, bytes)]);
        assert!(pistol.clip.samples == built_in_pistol().clip.samples);
        assert!(notes.len() == 1 && notes[0].starts_with(name), "{notes:?}");
    }
}

#[test]
fn no_damage_to_a_header_causes_a_panic() {
    let wav = tone(8000, 24, 3, SampleFormat::Int);
    let mut refused = 0;
    for (position, value) in
        (0..68).flat_map(|position| [0, 1, 64, 255].map(|value| (position, value)))
    {
        let mut damaged = wav.clone();
        damaged[position] = value;
        refused += usize::from(recording::decode(&damaged, 1, &Content::built_in()).is_err());
    }
    assert!(refused > 50);
}

#[test]
fn an_exported_file_is_a_16_bit_wav_that_counts_in_a_mod_only_once_changed() {
    let name = "music/title.wav";
    let clip = &*built_in_pistol().clip;
    let mut exported = wav::encode(name, &[clip, clip]);
    let reader = WavReader::new(&exported[..]).unwrap();
    assert_eq!(
        (reader.spec().bits_per_sample, reader.duration() as usize),
        (16, clip.samples.len())
    );

    let is_live = |files: &[(&str, &[u8])]| {
        let load = |content: &Content| load_piece(&Sources { content, bank: &BANK }, "title");
        matches!(in_mod(files, load).0.unwrap(), Piece::Live(_))
    };
    assert!(is_live(&[(name, &exported)]));
    assert!(!is_live(&[(name, &wav::encode("music/hell.wav", &[clip, clip]))]));
    exported[1000] ^= 1;
    assert!(!is_live(&[(name, &exported)]));
    let tune = b"tempo = 99\norder = ['a']\n[channels]\n[sections.a]";
    assert!(is_live(&[(name, &exported), ("music/title.tune", tune)]));
}

#[test]
fn a_short_tune_that_repeats_into_many_steps_counts_against_the_mods_limit() {
    let is_refused = |repeats| {
        let (order, bar) = (vec!["'a'"; repeats].join(","), "x".repeat(64));
        let tune = format!(
            "tempo = 300\norder = [{order}]\nchannels.kick.drum = 'drum_kick'\n\
             sections.a.kick = '{bar}|{bar}'"
        );
        let load = |content: &Content| {
            content.reserve(MAX_UNPACKED_BYTES - (11 << 19)).unwrap();
            load_piece(&Sources { content, bank: &BANK }, "long")
        };
        in_mod(&[("music/long.tune", tune.as_bytes())], load).0.is_none()
    };
    assert!(!is_refused(1) && is_refused(256));
}

/// `chunks` between the form's name and the data, which is 16-bit unless `format` says otherwise.
fn riff(format: &[u8], more: &[u8], length: u32, data: &[u8]) -> Vec<u8> {
    let sized = |name: &[u8], size: u32, body: &[u8]| [name, &size.to_le_bytes(), body].concat();
    let body = [
        b"WAVE",
        &*sized(b"fmt ", format.len() as u32, format),
        more,
        &sized(b"data", length, data),
    ]
    .concat();
    sized(b"RIFF", if length == u32::MAX { length } else { body.len() as u32 }, &body)
}

#[test]
fn odd_chunks_long_formats_streamed_lengths_and_padded_samples_all_sound_the_same() {
    let plain = plain_tone();
    let (format, data) = (&plain[20..36], &plain[44..]);
    let padded: Vec<u8> = data.chunks(2).flat_map(|sample| [0, 0, sample[0], sample[1]]).collect();
    let extensible = [
        &[0xfe, 0xff, 1, 0][..],
        &22_050_u32.to_le_bytes(),
        &88_200_u32.to_le_bytes(),
        &[4, 0, 32, 0, 22, 0, 24, 0, 4, 0, 0, 0],
        &[1, 0, 0, 0, 0, 0, 0x10, 0, 0x80, 0, 0, 0xaa, 0, 0x38, 0x9b, 0x71],
    ]
    .concat();
    let samples = |wav: &[u8]| {
        let [left, _] = recording::decode(wav, 1, &Content::built_in()).unwrap().sides;
        left.samples
    };
    for (case, wav) in [
        riff(format, b"note\x03\0\0\0abc\0", data.len() as u32, data),
        riff(&[format, &[0, 0]].concat(), b"", data.len() as u32, data),
        riff(format, b"", u32::MAX, data),
        riff(&extensible, b"", padded.len() as u32, &padded),
    ]
    .iter()
    .enumerate()
    {
        assert!(samples(wav) == samples(&plain), "case {case}");
    }
}

#[test]
fn compressed_recordings_play_at_their_pitch_and_level() {
    for name in ["tone.ogg", "tone.mp3", "tone.flac", "adpcm.wav"] {
        let bytes =
            fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let (pistol, notes) =
            pistol_in(&[(&format!("sounds/pistol.{}", name.split('.').nth(1).unwrap()), &bytes)]);
        let middle = &pistol.clip.levels()[3000..9000];
        assert_eq!((notes.len(), pistol.clip.rate), (0, RATE), "{name}");
        assert!(
            (pitch(middle) - TONE_HERTZ).abs() < 5.0 && (rms(middle) - 0.35).abs() < 0.03,
            "{name}"
        );
    }
}

#[test]
fn music_repeats_between_its_loop_points_from_tags_or_the_manifest() {
    // A tone of a quarter of a second and then as much silence. Its tags loop within the tone.
    let flac =
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/looped.flac")).unwrap();
    for (manifest, is_heard) in [("", true), ("loops.title = [0.3, 0.45]", false)] {
        let files = [("music/title.flac", &flac[..]), ("mod.toml", manifest.as_bytes())];
        let ((mut audio, mut mixer), notes) = in_mod(&files, Audio::new);
        audio.play_music("title");
        let [first, _] = record(&mut mixer, 0.5);
        let [later, _] = record(&mut mixer, 1.0);
        let mut stretches = later.chunks(frames(0.05)).map(rms);
        assert!(
            notes.is_empty()
                && rms(&first) > 0.05
                && stretches.all(|level| (level > 0.05) == is_heard),
            "{manifest}"
        );
    }
}
