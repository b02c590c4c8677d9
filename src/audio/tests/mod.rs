//! Tests of the whole audio system, and the ears that all its tests listen with.

mod hearing;
mod mods;

use std::sync::LazyLock;

use super::bank::Sound;
use super::signal::{PEAK, frames, peak};
use super::*;
use crate::content::File;
use crate::rules::{Rules, Strike};

pub static BANK: LazyLock<Arc<SoundBank>> =
    LazyLock::new(|| SoundBank::load(&Content::built_in()).into());

/// The next `seconds` of the left and the right ear, from -1 to 1.
pub fn record(mixer: &mut Mixer, seconds: f32) -> [Vec<f32>; 2] {
    let mut recording = vec![[0; 2]; frames(seconds)];
    mixer.fill(&mut recording);
    [0, 1].map(|ear| recording.iter().map(|frame| f32::from(frame[ear]) / 32768.0).collect())
}

pub fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// In hertz, from 70 up: the shortest shift at which the wave comes close to repeating itself.
pub fn pitch(samples: &[f32]) -> f32 {
    let mismatch = |shift: usize| {
        rms(&samples.iter().zip(&samples[shift..]).map(|(a, b)| a - b).collect::<Vec<_>>())
    };
    let mismatches: Vec<f32> = (0..RATE as usize / 70).map(mismatch).collect();
    let is_period = |&shift: &usize| {
        let here = mismatches[shift];
        here < 0.6 * rms(samples) && here < mismatches[shift - 1] && here <= mismatches[shift + 1]
    };
    RATE as f32 / (1..mismatches.len() - 1).find(is_period).unwrap() as f32
}

fn audio() -> (Audio, Mixer) {
    with_bank(BANK.clone())
}

#[test]
fn every_built_in_sound_is_normalised_and_has_no_offset() {
    assert_eq!(BANK.0.len(), Content::built_in().list("sounds").len());
    for Sound { name, clip, .. } in &BANK.0 {
        let levels = clip.levels();
        let offset = levels.iter().sum::<f32>() / levels.len() as f32;
        assert!((peak(&levels) - PEAK).abs() < 1e-4 && offset.abs() < 0.002, "{name}");
    }
}

#[test]
fn every_sound_and_tune_that_the_rules_name_exists() {
    let rules = Rules::built_in();
    let mut names = Vec::new();
    for weapon in &rules.weapons {
        names.extend([
            Some(&weapon.sound),
            weapon.reload_sound.as_ref(),
            weapon.loop_sound.as_ref(),
        ]);
        if let Strike::Blow { sound, .. } = &weapon.strike {
            names.push(Some(sound));
        }
    }
    names.extend(rules.items.iter().map(|item| Some(&item.sound)));
    names.extend(rules.missiles.iter().map(|missile| Some(&missile.blast.sound)));
    names.extend(rules.props.iter().map(|prop| prop.loop_sound.as_ref()));
    let cries = rules.monsters.iter().flat_map(|monster| {
        ["sight", "growl", "windup", "attack", "death"].map(|cry| format!("{}_{cry}", monster.name))
    });
    for name in names.into_iter().flatten().map(|name| name.to_string()).chain(cries) {
        assert!(BANK.find(&name).is_some(), "{name}");
    }
    let tunes = audio().0.tune_names;
    assert!(rules.themes.iter().all(|theme| tunes.contains(&theme.music.to_string())));
}

#[test]
fn each_volume_turns_down_only_its_own_part() {
    let level = |with_music: bool, [master, effects, music]: [f32; 3]| {
        let (mut audio, mut mixer) = audio();
        audio.set_volumes(Volumes { master, effects, music });
        if with_music {
            audio.play_music("base");
        }
        record(&mut mixer, 0.3);
        if !with_music {
            audio.play_interface("menu_select");
        }
        rms(&record(&mut mixer, 0.3)[0])
    };
    for (volumes, shares) in [
        ([0.5, 1.0, 1.0], [0.5, 0.5]),
        ([1.0, 0.0, 1.0], [0.0, 1.0]),
        ([1.0, 1.0, 0.25], [1.0, 0.25]),
    ] {
        for (with_music, share) in [false, true].into_iter().zip(shares) {
            assert!(
                (level(with_music, volumes) / level(with_music, [1.0; 3]) - share).abs() < 0.01
            );
        }
    }
}

#[test]
fn a_tune_that_is_asked_for_during_loading_plays_after_it() {
    let (mut audio, mut mixer) = Audio::begin_loading(&Content::built_in());
    audio.play_music("cinders");
    audio.play_interface("menu_move");
    assert_eq!(peak(&record(&mut mixer, 0.5)[0]), 0.0);
    audio.finish_loading();
    assert!(peak(&record(&mut mixer, 3.0)[0]) > 0.01);
}

#[test]
fn repeats_vary_a_little_in_pitch() {
    let (mut audio, _) = audio();
    let pistol = BANK.find("pistol").unwrap();
    let speeds: Vec<f32> =
        (0..50).map(|_| audio.request(pistol, Priority::Vital, None).speed).collect();
    assert!(speeds.iter().all(|speed| (0.94..1.06).contains(speed)));
    assert!(speeds.iter().any(|&speed| speed < 0.98) && speeds.iter().any(|&speed| speed > 1.02));
}

#[test]
fn sounds_from_a_time_without_a_device_are_not_played_later() {
    let (mut audio, mut mixer) = audio();
    audio.play_interface("explosion");
    mixer.drop_backlog();
    assert_eq!(peak(&record(&mut mixer, 0.1)[0]), 0.0);
}

#[test]
fn every_caption_has_a_text() {
    let parse = |file: &File| file.text().parse::<toml::Table>();
    let texts = Content::built_in().load(&["texts/en.toml"], parse).unwrap();
    for key in BANK.0.iter().filter_map(|sound| sound.caption.as_ref()) {
        let (table, name) = key.split_once('.').unwrap();
        assert!(texts[table].get(name).is_some(), "{key}");
    }
}

#[test]
fn the_examples_in_the_manual_make_a_sound() {
    let blocks = include_str!("../../../docs/audio.md").split("```");
    let examples: Vec<_> = blocks.filter_map(|block| block.strip_prefix("toml")).collect();
    let [recipe, tune] = examples[..] else { panic!("a recipe and a tune") };
    assert!(rms(&synth::synthesise(&toml::from_str(recipe).unwrap()).levels()) > 0.01);
    let instruments = bank::Sources { content: &Content::built_in(), bank: &BANK };
    let mut tracker = music::Tracker::new(music::Tune::parse(tune, &instruments).unwrap());
    assert!((0..100).any(|_| peak(&tracker.play(1.0)[0]) > 0.01));
}

fn with_bank(bank: Arc<SoundBank>) -> (Audio, Mixer) {
    let content = Content::built_in();
    Audio::with_sounds(&content, super::with_tunes(&content, bank))
}
