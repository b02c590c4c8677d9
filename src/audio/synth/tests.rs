//! What recipes sound like, and that no recipe can break the synthesiser.

use super::*;
use crate::audio::signal::{NoiseSource, peak};
use crate::audio::tests::{pitch, rms};

fn sound(text: &str) -> Vec<f32> {
    synthesise(&toml::from_str(text).unwrap()).levels()
}

#[test]
fn a_glide_is_exponential_and_has_no_break() {
    let samples = sound("length = 2\nlayer = [{ wave = 'sine', hz = [100, 400], hold = 2 }]");
    assert!((pitch(&samples[frames(0.9)..frames(1.1)]) - 200.0).abs() < 4.0);
    let steepest = PEAK * std::f32::consts::TAU * 400.0 / RATE as f32;
    assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 1.1 * steepest));
}

#[test]
fn the_decay_is_squared() {
    let samples = sound("length = 1\nlayer = [{ wave = 'sine', hz = [1000] }]");
    assert!((peak(&samples[frames(0.5)..]) / PEAK - 0.25).abs() < 0.02);
}

#[test]
fn an_echo_repeats_a_sound_after_its_delay() {
    let beep = "length = 1\nlayer = [{ wave = 'sine', hz = [500], length = 0.1 }]";
    let echoing = sound(&format!("{beep}\necho = {{ delay = 0.4, feedback = 0.5 }}"));
    let at = |samples: &[f32], seconds: f32| rms(&samples[frames(seconds)..][..frames(0.1)]);
    assert!(at(&sound(beep), 0.4) < 1e-4);
    assert!(at(&echoing, 0.25) < 1e-3);
    assert!((0.3..0.6).contains(&(at(&echoing, 0.4) / at(&echoing, 0.0))));
}

#[test]
fn the_seed_alone_decides_the_noise() {
    let noise = |seed: u32| sound(&format!("seed = {seed}\nlayer = [{{ hz = [4000] }}]"));
    assert_eq!(noise(1), noise(1));
    assert_ne!(noise(1), noise(2));
}

#[test]
fn a_loop_has_no_seam_even_where_its_pitch_does_not_fit_its_length() {
    let samples = sound("loop = true\nlength = 0.5\nlayer = [{ wave = 'sine', hz = [100.5] }]");
    assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.02);
    assert!(rms(&samples[frames(0.4)..]) > 0.4);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, cause) in [
        ("seed = 1\nlength = 1e9", "from 0 to 10"),
        ("seed = 1\nlength = nan", "from 0 to 10"),
        ("seed = 1\nlayer = [{ hz = [] }]", "from 1 to 16 items"),
        ("seed = 1\nlayer = [{ wave = 'sin' }]", "`sine`"),
        ("seed = 1\nlenght = 1", "`length`"),
    ] {
        let message = toml::from_str::<Recipe>(text).err().unwrap().to_string();
        assert!(message.contains("line 2") && message.contains(cause), "{message}");
    }
}

#[test]
fn extreme_recipes_stay_finite_and_in_range() {
    let mut random = NoiseSource::new(1);
    let mut pick =
        |choices: &[&'static str]| choices[(random.signed().abs() * 1e4) as usize % choices.len()];
    let (times, hertz) = (["0", "0.00001", "0.03", "0.2"], ["1", "300", "24000"]);
    for _ in 0..400 {
        let waves = ["'sine'", "'saw'", "'square'", "'noise'", "'crackle'", "'string'"];
        let text = [
            format!("length = {}\nloop = {}", pick(&times), pick(&["true", "false"])),
            format!("echo = {{ delay = {}, feedback = 1 }}", pick(&times)),
            format!("[[layer]]\nwave = {}\npartials = [{}]", pick(&waves), pick(&["0", "1", "32"])),
            format!("hz = [{}, {}]\nstart = [{}]", pick(&hertz), pick(&hertz), pick(&times)),
            format!("attack = {}\nhold = {}", pick(&times), pick(&times)),
            format!(
                "{} = [{}, {}]",
                pick(&["lowpass", "bandpass", "highpass"]),
                pick(&hertz),
                pick(&hertz)
            ),
            format!("resonance = {}\ndrive = {}", pick(&["0", "50"]), pick(&["0", "100"])),
            pick(&["", "length = 0", "rough = 1", "vowels = ['a', 'i']\nthroat = 0"]).to_owned(),
        ]
        .join("\n");
        assert!(sound(&text).iter().all(|sample| sample.abs() <= PEAK + 1e-4), "{text}");
    }
}
