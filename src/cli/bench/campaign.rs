//! `bench --campaign`: the worst frame of each level, and the wait for the next level.
//!
//! The whole game plays the bot's run, with its sounds, HUD and autosaves. Only OpenGL is left out.

use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use serde::Serialize;

use super::times::{Times, milliseconds, rounded};
use crate::app::input::{Button, Input, Key};
use crate::app::{App, FrameTimes, Launch, Transition};
use crate::bot::Bot;
use crate::cli::drawing::Size;
use crate::cli::{Context, Verdict, print_line};
use crate::math::TICKS_PER_SECOND;
use crate::session::{Episode, Home, Session, Stage, load_rules};
use crate::sim::{Command, Start};
use crate::ui::{Batcher, Region, Texture};

/// A little over a tick, so that each frame has one.
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64 + 1);
/// No frame is to take more than this many times its level's mean.
const MAX_RATIO: f64 = 3.0;
/// The system makes some frames slow, and other ones each time. So a level with a slow frame is played
/// again from a fresh start, up to so many times in all, and each frame counts with its best time.
const MAX_PLAYINGS: usize = 3;
/// A player looks at the tally at least this long, while the next level is loaded.
const GLANCE: Duration = Duration::from_secs(1);
/// Enough to pass the tally, an episode's ending and the next story.
const MAX_PRESSES: usize = 20;

#[derive(Serialize)]
struct Report {
    ok: bool,
    /// Counted from 1.
    level: usize,
    name: String,
    frames: usize,
    mean_ms: f64,
    worst_ms: f64,
    /// The time in the level at which that was.
    worst_at_seconds: f64,
    /// How long the game stands still on the way to the next level. Null where none follows.
    next_level_ms: Option<f64>,
}

/// `chosen` counts from 1. If it is empty, all levels are played.
pub fn run(chosen: &[usize], size: Size, context: &Context) -> Result<Verdict> {
    let stages = Stage::all(&Episode::Campaign, &context.content);
    let levels = if chosen.is_empty() { (1..=stages.len()).collect() } else { chosen.to_vec() };
    let mut verdict = Verdict::Passed;
    for level in levels {
        let stage = stages
            .get(level.wrapping_sub(1))
            .with_context(|| format!("there is no level {level}"))?;
        let rules = load_rules(&context.content);
        let session = Session::begin(stage.clone(), &context.content, rules, Start::default())?;
        let report = measure(level, &session, size, context)?;
        verdict = verdict.max(if report.ok { Verdict::Passed } else { Verdict::Failed });
        if context.json {
            print_line(serde_json::to_string(&report)?)
        } else {
            print_line(report)
        }?;
    }
    Ok(verdict)
}

fn measure(level: usize, session: &Session, size: Size, context: &Context) -> Result<Report> {
    let commands = bots_run(session);
    let mut game = Game::new(session, &commands, size, context)?;
    // The last tick leaves the level.
    let mut times: Vec<_> = commands.iter().skip(1).map(|_| game.frame(FRAME)).collect();
    anyhow::ensure!(!times.is_empty(), "the bot cannot play level {level}");
    // Past the last level, the presses would start a new game from the title.
    let (stage, content) = (session.stage(), &context.content);
    let is_followed = stage.next(content)?.is_some() || stage.episode_end(content)?.1.is_some();
    let next_level = is_followed.then(|| game.go_on()).flatten();
    drop(game);

    let mean_ms = Times::from_iter(&times).mean();
    let is_slow = |time: &Duration| milliseconds(*time) > MAX_RATIO * mean_ms;
    for _ in 1..MAX_PLAYINGS {
        let Some(last) = times.iter().rposition(is_slow) else { break };
        let mut game = Game::new(session, &commands, size, context)?;
        times[..=last].iter_mut().for_each(|time| *time = game.frame(FRAME).min(*time));
    }
    let (tick, worst) =
        times.iter().enumerate().max_by_key(|(_, time)| **time).context("no frame")?;
    Ok(Report {
        ok: !is_slow(worst),
        level,
        name: crate::system::printable_lines(&session.world().level().name),
        frames: times.len(),
        mean_ms,
        worst_ms: milliseconds(*worst),
        worst_at_seconds: rounded((tick + 1) as f64 / f64::from(TICKS_PER_SECOND)),
        next_level_ms: next_level.map(milliseconds),
    })
}

/// Until it has won or lost.
fn bots_run(session: &Session) -> Vec<Command> {
    let mut world = session.world().clone();
    let mut bot = Bot::new(&world, 0);
    let next = || {
        let command = bot.command(&world).ok().filter(|_| !world.state().finished)?;
        world.step(&[command]);
        Some(command)
    };
    std::iter::from_fn(next).collect()
}

struct Game {
    app: App,
    batcher: Batcher<Nowhere>,
    size: [u32; 2],
    /// After the app, which finishes its writing when it is dropped.
    _home: tempfile::TempDir,
}

struct Nowhere;

impl Texture for Nowhere {
    fn write(&mut self, _: Region, _: &[u8]) {}
}

impl Game {
    /// Just after the level's first frame, which is part of the wait for it.
    fn new(session: &Session, commands: &[Command], size: Size, context: &Context) -> Result<Self> {
        let home = tempfile::tempdir()?;
        let (app, _) =
            App::new(Launch::new(&context.content, Home::at(home.path())), Transition::Title);
        let (batcher, size) =
            (Batcher::new(Nowhere, Nowhere), [size.width as u32, size.height as u32]);
        let mut game = Self { app, batcher, size, _home: home };
        game.app.rehearse(session.clone(), commands.to_vec(), GLANCE);
        game.frame(Duration::ZERO);
        Ok(game)
    }

    fn frame(&mut self, elapsed: Duration) -> Duration {
        let began = Instant::now();
        self.app.advance(elapsed);
        self.batcher.batch(&self.app.draw(self.size).list);
        self.app.frame_shown(FrameTimes::default(), [FRAME; 2]);
        began.elapsed()
    }

    /// Plays the last tick, and presses on to the next level after a glance at the tally.
    fn go_on(&mut self) -> Option<Duration> {
        let leaving = self.frame(FRAME);
        std::thread::sleep(GLANCE);
        let began = Instant::now();
        for _ in 0..MAX_PRESSES {
            if let Some(ticks) = self.app.played_ticks() {
                return (ticks == 0).then(|| leaving + began.elapsed());
            }
            self.frame(Duration::from_secs(1));
            for input in [Input::Pressed, Input::Released] {
                self.app.handle(input(Button::Key(Key::RETURN)));
            }
            self.frame(Duration::ZERO);
        }
        None
    }
}

impl std::fmt::Display for Report {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { level, name, mean_ms, worst_ms, worst_at_seconds, .. } = self;
        let ratio = worst_ms / mean_ms;
        write!(
            out,
            "{level:2} {name:<24} mean {mean_ms:5.2} ms, worst {worst_ms:5.2} ({ratio:.1} times) at {worst_at_seconds:5.1} s"
        )?;
        self.next_level_ms.map_or(Ok(()), |time| write!(out, ", next level in {time:.0} ms"))
    }
}
