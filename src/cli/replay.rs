//! `minidoom replay`: watch a replay, or check it without a window.

use std::path::PathBuf;

use super::outcome::Outcome;
use super::{Context, Verdict, play};
use crate::math::TICKS_PER_SECOND;
use crate::session::{Replay, Verification};

#[derive(clap::Args)]
pub struct Arguments {
    /// The replay
    file: PathBuf,
    /// Play it without a window, and compare its checksums
    #[arg(long)]
    pub verify: bool,
    #[command(flatten)]
    window: play::WindowArguments,
}

pub fn run(arguments: &Arguments, context: &Context) -> anyhow::Result<Verdict> {
    let replay = Replay::read(&arguments.file)?;
    if !arguments.verify {
        return play::watch(context, replay, &arguments.window);
    }
    let Verification { world, diverged_at } = replay.verify();
    let reason = diverged_at.map(|tick| {
        format!(
            "the replay diverges at the checkpoint of tick {tick}, {} s in",
            tick / TICKS_PER_SECOND
        )
    });
    Outcome::of(&world, reason).print(context)?;
    Ok(if diverged_at.is_none() { Verdict::Passed } else { Verdict::Failed })
}
