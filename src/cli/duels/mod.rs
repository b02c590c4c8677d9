//! `minidoom duels`: the bot tries each weapon against groups of monsters, and each boss in two ways.

mod arena;

use std::sync::Arc;

use anyhow::{Context as _, Result};
use rayon::prelude::*;
use serde_json::json;

use super::{Context, Verdict, print_line};
use crate::bot::{Bot, Style};
use crate::level::Level;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::rules::{Name, Rules};
use crate::session::{load_rules, parse_level};
use crate::sim::{Start, World};
use crate::system::printable;
use arena::DUELS;

/// A duel that is not won by then counts as this long.
const TIME_LIMIT: Ticks = 60 * TICKS_PER_SECOND;
/// So that a slow weapon shows as slow, and not as dead.
const LASTING_HEALTH: i32 = 30_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// How often each fight is fought
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Verdict> {
    let rules = load_rules(&context.content);
    report_weapons(&rules, arguments.seeds, context)?;
    if !context.json {
        print_line(format!(
            "\n| Boss | Wins of {} by circling | By the whole bot |\n|---|---|---|",
            arguments.seeds
        ))?;
    }
    for file in context.content.list("arenas") {
        let level = context.content.load(&[&file], |file| parse_level(&file.text(), &rules));
        let level = level.with_context(|| format!("cannot play {file}"))?;
        let [circling, whole] = [Style::Circler, Style::Whole].map(|style| {
            let wins = |&seed: &u64| {
                fight(&level, &rules, style, seed, |world| world.state().finished, Ticks::MAX)
                    .is_some()
            };
            (0..arguments.seeds).into_par_iter().filter(wins).count()
        });
        let name = &level.name;
        print_line(match context.json {
            true => json!({ "ok": true, "boss": name, "fights": arguments.seeds, "circling": circling, "whole": whole }).to_string(),
            false => format!("| {name} | {circling} | {whole} |"),
        })?;
    }
    Ok(Verdict::Passed)
}

/// A row for each duel, with the mean seconds that each weapon needs. The least is in bold.
fn report_weapons(rules: &Rules, seeds: u64, context: &Context) -> Result<()> {
    let mut rules = Rules::parse(&rules.source)?;
    (rules.player.most_health, rules.player.kit.health) = (LASTING_HEALTH, LASTING_HEALTH);
    rules.monsters.iter_mut().for_each(|monster| monster.drops = None);
    let rules = Arc::new(rules);
    let names: Vec<Name> =
        rules.weapons.iter().map(|weapon| printable(&weapon.name).into()).collect();
    if !context.json {
        print_line(format!(
            "| Seconds to kill | {} |\n|---|{}",
            names.join(" | "),
            "---|".repeat(names.len())
        ))?;
    }
    for duel in &DUELS {
        let mean = |weapon| {
            let level =
                parse_level(&duel.level(weapon, &rules), &rules).with_context(|| duel.name())?;
            let is_won = |world: &World| world.state().kills.count == world.state().kills.total;
            let ticks = |seed| {
                fight(&level, &rules, Style::Whole, seed, is_won, TIME_LIMIT).unwrap_or(TIME_LIMIT)
            };
            let sum: Ticks = (0..seeds).into_par_iter().map(ticks).sum();
            Ok(f64::from(sum) / seeds as f64 / f64::from(TICKS_PER_SECOND))
        };
        let seconds: Vec<f64> = rules.weapons.iter().map(mean).collect::<Result<_>>()?;
        let best =
            (0..seconds.len()).min_by(|&a, &b| seconds[a].total_cmp(&seconds[b])).unwrap_or(0);
        if context.json {
            let times: serde_json::Map<_, _> = names
                .iter()
                .zip(&seconds)
                .map(|(name, time)| (name.to_string(), json!(time)))
                .collect();
            print_line(
                json!({ "ok": true, "duel": duel.name(), "seconds": times, "winner": names[best] }),
            )?;
        } else {
            let cell = |(at, time): (usize, &f64)| {
                if at == best { format!("**{time:.1}**") } else { format!("{time:.1}") }
            };
            let cells: Vec<String> = seconds.iter().enumerate().map(cell).collect();
            print_line(format!("| {} | {} |", duel.name(), cells.join(" | ")))?;
        }
    }
    Ok(())
}

/// The ticks that the bot takes to win, if it does.
fn fight(
    level: &Arc<Level>,
    rules: &Arc<Rules>,
    style: Style,
    seed: u64,
    is_won: fn(&World) -> bool,
    limit: Ticks,
) -> Option<Ticks> {
    let mut world =
        World::new(Arc::clone(level), Arc::clone(rules), &Start { seed, ..Start::default() });
    let mut bot = Bot::new(&world, seed).with_style(style);
    while !is_won(&world) {
        let command = bot
            .command(&world)
            .ok()
            .filter(|_| world.state().tick < limit && !world.state().finished)?;
        world.step(&[command]);
    }
    Some(world.state().tick)
}
