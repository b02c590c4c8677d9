//! Playing, and watching a replay: the two things that open a window.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::{Context, Verdict};
use crate::app::{Change, Launch};
use crate::rules::{Rules, Skill};
use crate::session::{Episode, Home, Replay};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A level to go straight into, or a folder of them to play in name order
    path: Option<PathBuf>,
    /// Go straight into level N of the campaign or the folder, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    warp: Option<u16>,
    /// easy, normal or hard
    #[arg(long, default_value = "normal")]
    skill: Skill,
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
    let Arguments { path, warp, skill, seed, record, window } = arguments;
    let launch = Launch { skill, seed, record, ..launch(context, &window)? };
    if path.is_none() && warp.is_none() {
        return open_window(launch, Change::Title);
    }
    let episode = path.map_or(Ok(Episode::Campaign), |path| Episode::files(&path))?;
    let session =
        launch.new_game(episode, warp.map_or(0, |level| usize::from(level) - 1), skill)?;
    open_window(launch, Change::Begin(session))
}

pub fn watch(context: &Context, replay: Replay, window: &WindowArguments) -> Result<Verdict> {
    open_window(launch(context, window)?, Change::Watch(replay))
}

fn launch(context: &Context, window: &WindowArguments) -> Result<Launch> {
    let home = Home::find()?;
    Ok(Launch {
        rules: Arc::new(Rules::load(&context.content)),
        content: context.content.clone(),
        config: window.config.clone().unwrap_or_else(|| home.config_file()),
        home,
        locale: sys_locale::get_locale().unwrap_or_default(),
        fullscreen: (window.fullscreen || window.windowed).then_some(window.fullscreen),
        record: None,
        skill: Skill::default(),
        seed: None,
    })
}

#[cfg(feature = "window")]
fn open_window(launch: Launch, first: Change) -> Result<Verdict> {
    crate::render::enlist_this_thread();
    crate::platform::run(launch, first).map(|()| Verdict::Passed)
}

#[cfg(not(feature = "window"))]
fn open_window(_: Launch, _: Change) -> Result<Verdict> {
    anyhow::bail!("this build has no window: it was made without the feature \"window\"")
}
