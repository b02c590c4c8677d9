//! `minidoom bot`: the bot plays a level with one life, and reports.

use std::path::PathBuf;
use std::sync::Arc;

use super::outcome::Outcome;
use super::{Context, Verdict};
use crate::bot::{Bot, Defeat};
use crate::rules::{Rules, Skill};
use crate::session::{Session, Stage, read_level};
use crate::sim::{Start, World};

#[derive(clap::Args)]
pub struct Arguments {
    /// The .lvl file to play
    level: PathBuf,
    /// easy, normal or hard
    #[arg(long, default_value = "normal")]
    skill: Skill,
    /// Decides the monsters' luck and the bot's
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write a replay of the attempt
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Run for the exit and never shoot
    #[arg(long)]
    run_only: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> anyhow::Result<Verdict> {
    let &Arguments { skill, seed, .. } = arguments;
    let rules = Arc::new(Rules::load(&context.content));
    let level = read_level(&arguments.level, &rules)?;
    let mut session =
        Session::new(Stage::SINGLE, level, rules, Start { skill, seed, ..Start::default() });
    let hire = if arguments.run_only { Bot::runner } else { Bot::new };
    let mut bot = hire(session.world(), seed);
    let mut defeat = None;
    while defeat.is_none() && !session.world().state().finished {
        defeat = bot.command(session.world()).map(|command| session.step(command)).err();
    }

    Outcome::of(session.world(), defeat.map(|defeat| explain(defeat, session.world())))
        .print(context)?;
    if let Some(path) = &arguments.record {
        session.replay().write(path)?;
    }
    Ok(if defeat.is_none() { Verdict::Passed } else { Verdict::Failed })
}

fn explain(defeat: Defeat, world: &World) -> String {
    let body = &world.state().players[0].body;
    let [x, y] = body.position.ground.to_floats();
    let (line, column) = world.level().place_in_file(body.cell()).unwrap_or_default();
    format!("the bot lost at {x:.1},{y:.1} (line {line}, column {column}): {defeat}")
}
