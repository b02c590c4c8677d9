//! `minidoom bot`: the bot plays a level with one life, and reports.

use std::path::PathBuf;
use std::sync::Arc;

use super::outcome::Outcome;
use super::{Context, Verdict};
use crate::bot::{Bot, Defeat, Style};
use crate::rules::Skill;
use crate::session::{Episode, Replay, Session, Stage, load_rules};
use crate::sim::{Start, World};

#[derive(clap::Args)]
pub struct Arguments {
    /// The .lvl file to play, or a folder of them to play in one run
    level: PathBuf,
    /// easy, normal, hard or brutal
    #[arg(long, default_value = "normal")]
    skill: Skill,
    /// Decides the monsters' luck and the bot's
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write a replay of the last level played
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Run for the exit and never shoot
    #[arg(long)]
    run_only: bool,
    /// In a fight, only circle the target and fire
    #[arg(long, conflicts_with = "run_only")]
    circle_only: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> anyhow::Result<Verdict> {
    let &Arguments { skill, seed, .. } = arguments;
    let record = context.optional_output(&arguments.record, Replay::FILE_KIND)?;
    let rules = load_rules(&context.content);
    let stage = Stage::nth(Episode::files(&arguments.level)?, 0, &context.content)?;
    let start = Start { skill, seed, ..Start::default() };
    let mut next = stage
        .map(|stage| Session::begin(stage, &context.content, Arc::clone(&rules), start))
        .transpose()?;
    let style = match (arguments.run_only, arguments.circle_only) {
        (true, _) => Style::Runner,
        (_, true) => Style::Circler,
        _ => Style::Whole,
    };
    while let Some(mut session) = next {
        let defeat = play(Bot::new(session.world(), seed).with_style(style), &mut session).err();
        if let Some(record) = &record {
            record.write_with_folders(&session.replay().encode()?)?;
        }
        Outcome::of(session.world(), defeat.map(|defeat| explain(defeat, session.world())))
            .print(context)?;
        if defeat.is_some() {
            return Ok(Verdict::Failed);
        }
        next = session.next_level(&context.content, Arc::clone(&rules))?;
    }
    Ok(Verdict::Passed)
}

fn play(mut bot: Bot, session: &mut Session) -> Result<(), Defeat> {
    while !session.world().state().finished {
        session.step(&[bot.command(session.world())?]);
    }
    Ok(())
}

pub fn explain(defeat: Defeat, world: &World) -> String {
    let body = &world.state().players[0].body;
    let [x, y] = body.position.ground.to_floats();
    let (line, column) = world.level().place_in_file(body.cell()).unwrap_or_default();
    format!("the bot lost at {x:.1},{y:.1} (line {line}, column {column}): {defeat}")
}
