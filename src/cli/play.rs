//! Playing, editing, joining, and watching a replay: the things that open a window.

use std::path::PathBuf;

use anyhow::Result;

use super::{Context, Verdict};
use crate::app::{App, FrameTimes, Launch, Transition};
use crate::audio::Punctuality;
use crate::net::JoinCode;
use crate::rules::Skill;
use crate::session::{Episode, Home, Replay};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A level, a folder of levels, a save or a replay to go straight into, or a mod to play
    pub path: Option<PathBuf>,
    /// Go straight into level N of the campaign or the folder, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    warp: Option<u16>,
    /// easy, normal, hard or brutal [default: normal]
    #[arg(long)]
    skill: Option<Skill>,
    /// Begin each level with the pistol alone, and find the other weapons in it
    #[arg(long)]
    pistol_start: bool,
    /// How many play on a split screen; each after the first needs a gamepad
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=4))]
    players: Option<u8>,
    /// Decides all chance; without it each game is different
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write a replay of the first level won, or else of the last attempt
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    window: WindowArguments,
}

#[derive(clap::Args)]
pub struct WindowArguments {
    /// Fill the screen, whatever the config says
    #[arg(long, overrides_with = "windowed")]
    fullscreen: bool,
    /// Open a window, whatever the config says
    #[arg(long)]
    windowed: bool,
    /// Use this file of settings in place of the usual config.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

pub fn play(context: &Context, arguments: Arguments) -> Result<Verdict> {
    let Arguments { path, warp, skill, pistol_start, players, seed, record, window } = arguments;
    let launch = Launch {
        skill: skill.unwrap_or_default(),
        is_pistol_start: pistol_start,
        seats: players.map_or(1, usize::from),
        seed,
        record: context.optional_output(&record, Replay::FILE_KIND)?,
        ..launch(context, &window)?
    };
    let index = warp.map_or(0, |level| usize::from(level) - 1);
    let first = match path {
        Some(path) => Transition::to_file(&path, index, &launch)?,
        None if warp.is_some() => {
            Transition::Begin(launch.new_game(Episode::Campaign, index, launch.skill)?)
        }
        None => Transition::Title,
    };
    let is_stored = matches!(first, Transition::Load(_) | Transition::Watch(_));
    if is_stored && (warp.is_some() || skill.is_some() || pistol_start || seed.is_some()) {
        launch
            .content
            .note("--warp, --skill, --pistol-start and --seed do not change a stored game".into());
    }
    open_window(launch, first)
}

pub fn watch(context: &Context, replay: Replay, window: &WindowArguments) -> Result<Verdict> {
    open_window(launch(context, window)?, Transition::Watch(replay))
}

#[derive(clap::Args)]
pub struct EditArguments {
    /// A .lvl file; one that is not there begins as a small room [default: my-level.lvl in your levels folder]
    file: Option<PathBuf>,
    #[command(flatten)]
    window: WindowArguments,
}

pub fn edit(context: &Context, arguments: &EditArguments) -> Result<Verdict> {
    let launch = launch(context, &arguments.window)?;
    let workbench = launch.workbench(arguments.file.as_deref())?;
    open_window(launch, Transition::Edit(workbench.into()))
}

pub fn join(
    context: &Context,
    code: JoinCode,
    only_watches: bool,
    seats: usize,
    name: Option<String>,
    window: &WindowArguments,
) -> Result<Verdict> {
    open_window(
        Launch { seats, name, ..launch(context, window)? },
        Transition::Join { code, only_watches },
    )
}

fn launch(context: &Context, window: &WindowArguments) -> Result<Launch> {
    let home = Home::find()?;
    Ok(Launch {
        config: window.config.clone().unwrap_or_else(|| home.config_file()),
        locale: sys_locale::get_locale().unwrap_or_default(),
        fullscreen: (window.fullscreen || window.windowed).then_some(window.fullscreen),
        ..Launch::new(&context.content, home)
    })
}

fn open_window(launch: Launch, first: Transition) -> Result<Verdict> {
    crate::render::enlist_this_thread(0);
    run_in_window(launch, first, &mut |_, _| {}).map(|_| Verdict::Passed)
}

/// `observe` is called after each frame.
#[cfg(feature = "window")]
pub fn run_in_window(
    launch: Launch,
    first: Transition,
    observe: &mut dyn FnMut(&mut App, FrameTimes),
) -> Result<Option<Punctuality>> {
    crate::platform::run(launch, first, observe)
}

#[cfg(not(feature = "window"))]
pub fn run_in_window(
    _: Launch,
    _: Transition,
    _: &mut dyn FnMut(&mut App, FrameTimes),
) -> Result<Option<Punctuality>> {
    anyhow::bail!("this build has no window: it was made without the feature \"window\"")
}
