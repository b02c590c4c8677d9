//! `minidoom balance`: how hard levels are, by many attempts of the bot at each.

mod trial;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use super::{Context, Verdict, print_line};
use crate::bot::Style;
use crate::level::Level;
use crate::math::TICKS_PER_SECOND;
use crate::rules::{Name, Rules, Skill};
use crate::session::{Episode, Stage, load_rules};
use crate::sim::Start;
use crate::system::printable;
use trial::Trial;

const HEADING: &str = "| Level | Wins on easy | normal | hard | running | Lowest health | \
    Ammunition left | Largest fight | Time | Par |\n|---|---|---|---|---|---|---|---|---|---|";

#[derive(clap::Args)]
pub struct Arguments {
    /// A .lvl file, or a folder of them [default: the campaign]
    levels: Option<PathBuf>,
    /// How often each level is played in each way
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// Play on this skill alone, and take the means from it [default: easy, hard, and means from normal]
    #[arg(long)]
    skill: Option<Skill>,
    /// Begin with the pistol alone
    #[arg(long)]
    pistol_start: bool,
}

/// The means are over the attempts that were won.
#[derive(Serialize)]
struct LevelReport {
    ok: bool,
    name: String,
    /// By the skill, and `running` for the bot that never shoots.
    wins: BTreeMap<&'static str, usize>,
    lowest_health: f64,
    ammo_left: f64,
    largest_fight: f64,
    seconds: f64,
    par: Option<u32>,
    kills: BTreeMap<Name, u32>,
    /// Those of the bot that shoots.
    defeats: Vec<String>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Verdict> {
    let (content, rules) = (&context.content, load_rules(&context.content));
    let episode = arguments.levels.as_deref().map_or(Ok(Episode::Campaign), Episode::files)?;
    let names = episode.file_names(content)?;
    for plan in episode.plans(content)? {
        if !context.json {
            print_line(HEADING)?;
        }
        let mut kills = BTreeMap::<Name, u32>::new();
        for index in (0..names.len()).filter(|&index| plan.has(&names[index])) {
            let Some(stage) = Stage::nth(episode.clone(), index, content)? else { continue };
            let report = LevelReport::of(&stage.level(content, &rules)?, &rules, arguments);
            for (weapon, count) in &report.kills {
                *kills.entry(weapon.clone()).or_default() += count;
            }
            if context.json {
                print_line(serde_json::to_string(&report)?)?;
            } else {
                print_line(report.row())?;
                report.defeats.iter().for_each(crate::system::print_warning);
            }
        }
        print_line(match context.json {
            true => json!({ "ok": true, "episode": plan.name, "kills": kills }).to_string(),
            false => format!("\nKills: {}.\n", shares(&kills)),
        })?;
    }
    Ok(Verdict::Passed)
}

impl LevelReport {
    fn of(level: &Arc<Level>, rules: &Arc<Rules>, arguments: &Arguments) -> Self {
        let main = arguments.skill.unwrap_or(Skill::Normal);
        let mut ways = vec![(main.name(), main, Style::Whole)];
        if arguments.skill.is_none() {
            ways.extend(
                [Skill::Easy, Skill::Hard].map(|skill| (skill.name(), skill, Style::Whole)),
            );
            ways.push(("running", main, Style::Runner));
        }
        let play = |&(_, skill, style): &(&str, Skill, Style)| -> Vec<Trial> {
            let starts = (0..arguments.seeds).into_par_iter();
            let starts = starts.map(|seed| Start {
                skill,
                seed,
                is_pistol_start: arguments.pistol_start,
                ..Start::default()
            });
            starts.map(|start| Trial::play(level, rules, &start, style)).collect()
        };
        let trials: Vec<_> = ways.par_iter().map(play).collect();
        let won = |way: usize| trials[way].iter().filter(|trial| trial.defeat.is_none());
        let mean = |figure: fn(&Trial) -> f64| {
            won(0).map(figure).sum::<f64>() / won(0).count().max(1) as f64
        };
        let kills = rules.weapons.iter().enumerate().map(|(index, row)| {
            (row.name.clone(), trials[0].iter().map(|trial| trial.kills[index]).sum())
        });
        let fought = ways.iter().zip(&trials).filter(|((.., style), _)| *style == Style::Whole);
        let defeats = fought.flat_map(|((skill, ..), trials)| {
            trials.iter().enumerate().filter_map(move |(seed, trial)| {
                Some(format!("on {skill} with seed {seed}, {}", trial.defeat.as_ref()?))
            })
        });
        Self {
            ok: true,
            name: level.name.clone(),
            wins: ways.iter().enumerate().map(|(at, way)| (way.0, won(at).count())).collect(),
            lowest_health: mean(|trial| trial.lowest_health.into()),
            ammo_left: mean(|trial| trial.ammo_left),
            largest_fight: mean(|trial| trial.largest_fight as f64),
            seconds: mean(|trial| f64::from(trial.ticks) / f64::from(TICKS_PER_SECOND)),
            par: level.par_seconds,
            kills: kills.collect(),
            defeats: defeats.collect(),
        }
    }

    fn row(&self) -> String {
        let Self { name, lowest_health, largest_fight, .. } = self;
        let wins = ["easy", "normal", "hard", "running"]
            .map(|way| self.wins.get(way).map(usize::to_string).unwrap_or_default());
        let clock = |seconds: u32| format!("{}:{:02}", seconds / 60, seconds % 60);
        format!(
            "| {name} | {} | {lowest_health:.0} | {:.0}% | {largest_fight:.0} | {} | {} |",
            wins.join(" | "),
            100.0 * self.ammo_left,
            clock(self.seconds as u32),
            self.par.map(clock).unwrap_or_default(),
        )
    }
}

/// From the weapon with the most.
fn shares(kills: &BTreeMap<Name, u32>) -> String {
    let all = f64::from(kills.values().sum::<u32>());
    let mut used: Vec<_> = kills.iter().filter(|(_, count)| **count > 0).collect();
    used.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    let share = |(weapon, count): (&Name, &u32)| {
        format!("{} {:.0}%", printable(weapon), 100.0 * f64::from(*count) / all)
    };
    used.into_iter().map(share).collect::<Vec<_>>().join(", ")
}
