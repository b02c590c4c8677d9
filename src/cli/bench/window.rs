//! `bench --window`: the fight as a player gets it, from the input to the swap.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::fight::{self, Scene};
use super::times::{Times, milliseconds};
use super::viewer::{FRAMES, WARM_UP};
use crate::app::{Launch, Timed, Transition};
use crate::cli::drawing::Size;
use crate::cli::play::run_in_window;
use crate::cli::{Context, print_line};
use crate::session::{Home, Session, Stage};
use crate::sim::Start;

#[derive(Serialize)]
struct Report {
    ok: bool,
    scene: Scene,
    frames: usize,
    /// From the start until the title was shown.
    title_ms: f64,
    /// The mean and the 99th percentile of each part.
    #[serde(flatten)]
    parts: BTreeMap<&'static str, Part>,
    /// These two are null where there is no sound device.
    sound_delay_ms: Option<f64>,
    sound_gaps: Option<u32>,
}

#[derive(Serialize)]
struct Part {
    mean_ms: f64,
    p99_ms: f64,
}

pub fn run(scene: Scene, Size { width, height }: Size, context: &Context) -> anyhow::Result<()> {
    let mut world = fight::world(scene, &context.content)?;
    let session =
        Session::new(Stage::SINGLE, world.level().clone(), world.rules().clone(), Start::default());
    let command = |_| {
        let command = fight::command(&world, 0);
        world.step(&[command]);
        command
    };
    let mut script = Some((session, (0..WARM_UP + FRAMES).map(command).collect()));

    // The player's own settings would change the result, and the player's saves must stay as they are.
    let folder = tempfile::tempdir()?;
    let (home, began) = (Home::at(folder.path()), Instant::now());
    let video = format!(
        "[video]\nwidth = {width}\nheight = {height}\nresolution = 4320\nvsync = false\nframe_cap = 1000\n"
    );
    crate::system::write_with_folders(&home.config_file(), video.as_bytes())?;
    let (mut title_ms, mut frames) = (0.0, Vec::new());
    let sound = run_in_window(
        Launch::new(&context.content, home),
        Transition::Title,
        &mut |app, times| match script.take() {
            Some((session, commands)) => {
                title_ms = milliseconds(began.elapsed());
                app.rehearse(session, commands, Duration::ZERO);
            }
            None if app.played_ticks().is_some_and(|ticks| ticks as usize >= WARM_UP) => {
                frames.push(times)
            }
            None => {}
        },
    )?;
    anyhow::ensure!(!frames.is_empty(), "the window was closed before the fight was timed");

    let part = |timed: Timed| {
        let mut times: Times = frames.iter().map(|frame| &frame[timed]).collect();
        (timed.name(), Part { mean_ms: times.mean(), p99_ms: times.percentile(99) })
    };
    let report = Report {
        ok: true,
        scene,
        frames: frames.len(),
        title_ms,
        parts: Timed::ALL.map(part).into(),
        sound_delay_ms: sound.map(|sound| milliseconds(sound.worst_delay)),
        sound_gaps: sound.map(|sound| sound.gaps),
    };
    Ok(if context.json { print_line(serde_json::to_string(&report)?) } else { print_line(report) }?)
}

impl std::fmt::Display for Report {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        writeln!(out, "{} frames; the title was shown after {:.0} ms", self.frames, self.title_ms)?;
        writeln!(out, "                 mean ms   99th percentile")?;
        for name in Timed::ALL.map(Timed::name) {
            let Part { mean_ms, p99_ms } = self.parts[name];
            writeln!(out, "{:<15} {mean_ms:8.3} {p99_ms:17.3}", name.replace('_', " "))?;
        }
        match self.sound_delay_ms.zip(self.sound_gaps) {
            Some((delay, gaps)) => {
                write!(out, "sound was at most {delay:.1} ms late; gaps: {gaps}")
            }
            None => write!(out, "there was no sound device"),
        }
    }
}
