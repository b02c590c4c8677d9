//! The notation, the tracker's pitch and timing, and the built-in tunes.

use super::*;
use crate::audio::bank::Sources;
use crate::audio::signal::{BLOCK, SILENCE, frames, peak};
use crate::audio::tests::{BANK, pitch, rms};
use crate::content::Content;

fn parse(text: &str) -> anyhow::Result<Tune> {
    Tune::parse(text, &Sources { content: &Content::built_in(), bank: &BANK })
}

fn built_in(name: &str) -> Tune {
    Content::built_in().load(&[&format!("music/{name}.tune")], |file| parse(&file.text())).unwrap()
}

/// One channel, `solo`, with bars of one second.
fn solo(channel: &str, order: &str, sections: &str) -> anyhow::Result<Tune> {
    parse(&format!(
        "tempo = 240\norder = [{order}]\nchannels.solo = {{ {channel} }}\n[sections]\n{sections}"
    ))
}

fn left_ear(seconds: f32, mut next: impl FnMut() -> Stereo) -> Vec<f32> {
    (0..frames(seconds) / BLOCK).flat_map(|_| next()[0]).collect()
}

fn played(tune: Tune, seconds: f32) -> Vec<f32> {
    let mut tracker = Tracker::new(tune);
    left_ear(seconds, || tracker.play(1.0))
}

fn between(samples: &[f32], from: f32, to: f32) -> &[f32] {
    &samples[frames(from)..frames(to)]
}

#[test]
fn notes_slides_and_transposed_sections_are_in_tune() {
    for instrument in ["reed", "harp", "bass"] {
        let channel = format!("instrument = '{instrument}'");
        let tune = solo(&channel, "'a', 'b', 'a +7'", "a.solo = 'A2 ~C3'\nb.solo = '. | .'");
        let samples = played(tune.unwrap(), 4.0);
        for (from, hertz) in [(0.2, 110.0), (0.75, 130.8), (3.2, 164.8), (3.75, 196.0)] {
            let heard = pitch(between(&samples, from, from + 0.2));
            assert!((heard / hertz - 1.0).abs() < 0.015, "{instrument}: {heard} for {hertz}");
        }
    }
}

#[test]
fn a_bar_is_shared_evenly_and_a_short_line_repeats() {
    let text = "tempo = 240\norder = ['b']\n\
        channels = { hat = { drum = 'drum_hat' }, long = { drum = 'drum_hat' } }\n\
        sections = { a = { hat = 'X.X' }, b = { like = 'a', long = '.|.' } }";
    let samples = played(parse(text).unwrap(), 4.0);
    for third in 0..12 {
        let from = third as f32 / 3.0;
        assert_eq!(rms(between(&samples, from, from + 0.02)) > 0.005, third % 3 != 1, "{third}");
    }
}

#[test]
fn a_mistake_is_named_with_its_section_channel_and_bar() {
    let reed = "instrument = 'reed'";
    for (channel, order, sections, cause) in [
        (
            reed,
            "'a'",
            "a.solo = 'A2 | H2'",
            r#"section "a": channel "solo": bar 2: "H2" is no note"#,
        ),
        (reed, "'a'", "a.solo = 'Ä2'", "is no note"),
        (reed, "'a'", "a.solo = 'A2 ||'", "bar 2: a bar has from 1"),
        (reed, "'a'", "a.sole = 'A2'", r#"no channel "sole""#),
        (reed, "'b'", "a.solo = 'A2'", r#"no section "b""#),
        (reed, "'a +99'", "a.solo = 'A2'", "24 semitones"),
        (reed, "'a'", &format!("a.solo = '{}.'", ".|".repeat(700)), "at most 600 seconds"),
        ("instrument = 'kazoo'", "'a'", "a.solo = 'A2'", r#"no instrument "kazoo""#),
        ("drum = 'drum_hat'", "'a'", "a.solo = 'A2'", "is no drum hit"),
    ] {
        let message = format!("{:#}", solo(channel, order, sections).err().unwrap());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_note_rings_on_across_the_loop_live_and_recorded() {
    let tune = || solo("instrument = 'harp'", "'a'", "a.solo = '- - - A2'").unwrap();
    let live = played(tune(), 2.0);
    assert!(rms(between(&live, 1.0, 1.01)) > 0.7 * rms(between(&live, 0.99, 1.0)));
    let recorded = Tracker::new(tune()).record();
    let (last, first) = (recorded[recorded.len() - 1][0][BLOCK - 1], recorded[0][0][0]);
    assert!((first - last).abs() < 0.005 && peak(&recorded[0][0]) > 0.001);
}

#[test]
fn the_built_in_tunes_last_two_minutes_and_are_louder_in_a_fight() {
    let files = Content::built_in().list("music");
    let names = files.iter().filter_map(|file| file["music/".len()..].strip_suffix(".tune"));
    assert!(names.clone().count() >= 12);
    for name in names {
        assert!(built_in(name).blocks as f32 * BLOCK_SECONDS > 120.0, "{name}");
        let [calm, fight] = [0.0, 1.0].map(|intensity| {
            let mut tracker = Tracker::new(built_in(name));
            rms(&left_ear(4.0, || tracker.play(intensity)))
        });
        assert!(calm > 0.01 && (name == "title" || fight > 1.2 * calm), "{name}: {calm}, {fight}");
    }
}

#[test]
fn the_music_swells_quickly_ebbs_slowly_and_fades_out() {
    let tune = solo("instrument = 'reed', calm = 0", "'a'", "a.solo = 'A3'").unwrap();
    let mut music_player = MusicPlayer::new(vec![Piece::Live(Box::new(Tracker::new(tune)))]);
    let mut level_after = |seconds: f32, piece, intensity| {
        let samples = left_ear(seconds, || {
            let mut out = SILENCE;
            music_player.add(MusicRequest { piece, intensity }, [1.0; 2], &mut out);
            out
        });
        rms(&samples[frames(seconds - 0.1)..])
    };
    assert!(level_after(1.0, Some(0), 0.0) < 1e-6);
    let fight = level_after(2.0, Some(0), 1.0);
    assert!(level_after(2.0, Some(0), 0.0) > 0.5 * fight);
    assert!(level_after(15.0, Some(0), 0.0) < 0.05 * fight);
    assert!(level_after(2.0, Some(0), 1.0) < 1.1 * fight);
    assert_eq!(level_after(1.0, None, 1.0), 0.0);
}
