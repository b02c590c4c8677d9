//! `minidoom bot`: the bot plays a level with one life, or several bots play it together.

use std::path::PathBuf;
use std::sync::Arc;

use super::outcome::Outcome;
use super::together::ModeArguments;
use super::{Context, Verdict};
use crate::bot::{Bot, Crew, Defeat, Style};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::rules::Skill;
use crate::session::{Episode, Replay, Session, Stage, load_rules};
use crate::sim::{MAX_PLAYERS, Mode, Start, World};

/// In co-op the fallen come back, so only time can end a level that the bots cannot win.
const MAX_COOP_TICKS: Ticks = 30 * 60 * TICKS_PER_SECOND;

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
    /// How many bots play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_PLAYERS as i64))]
    players: u8,
    #[command(flatten)]
    mode: ModeArguments,
}

pub fn run(arguments: &Arguments, context: &Context) -> anyhow::Result<Verdict> {
    let &Arguments { skill, seed, .. } = arguments;
    let record = context.optional_output(&arguments.record, Replay::FILE_KIND)?;
    let rules = load_rules(&context.content);
    let stage = Stage::nth(Episode::files(&arguments.level)?, 0, &context.content)?;
    let (mode, companions) = (arguments.mode.mode(arguments.players.into()), arguments.players - 1);
    let has_no_end = mode.deathmatch().is_some_and(|it| it.time_limit == 0);
    anyhow::ensure!(!has_no_end, "a deathmatch of bots needs --minutes above 0");
    let start = Start { skill, seed, mode, companions, ..Start::default() };
    let mut next = stage
        .map(|stage| Session::begin(stage, &context.content, Arc::clone(&rules), start))
        .transpose()?;
    let style = match (arguments.run_only, arguments.circle_only) {
        (true, _) => Style::Runner,
        (_, true) => Style::Circler,
        _ => Style::Whole,
    };
    while let Some(mut session) = next {
        let defeat = play(&mut session, seed, style).err();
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

fn play(session: &mut Session, seed: u64, style: Style) -> Result<(), Defeat> {
    let (world, is_solo) = (session.world(), session.world().state().mode == Mode::Solo);
    let bot = |player: usize| {
        Bot::new(world, seed ^ (player as u64) << 32).with_style(style).playing(player)
    };
    let mut bots: Vec<Bot> = (0..world.state().players.len()).map(bot).collect();
    for player in (0..bots.len()).filter(|_| !is_solo) {
        session.name_player(player, Crew::name(player));
    }
    while !session.world().state().finished {
        let world = session.world();
        let commands: Result<Vec<_>, _> = match is_solo {
            true => bots.iter_mut().map(|bot| bot.command(world)).collect(),
            false if world.state().mode.is_coop() && world.state().tick > MAX_COOP_TICKS => {
                Err(Defeat::TooSlow)
            }
            false => Ok(bots.iter_mut().map(|bot| bot.persevere(world)).collect()),
        };
        session.step(&commands?);
    }
    Ok(())
}

pub fn explain(defeat: Defeat, world: &World) -> String {
    let body = &world.state().players[0].body;
    let [x, y] = body.position.ground.to_floats();
    let (line, column) = world.level().place_in_file(body.cell()).unwrap_or_default();
    format!("the bot lost at {x:.1},{y:.1} (line {line}, column {column}): {defeat}")
}
