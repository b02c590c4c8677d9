//! The rows that start the campaign: its episodes, and the levels that have been reached.

use std::sync::Arc;

use rayon::prelude::*;

use super::{Choice, Page};
use crate::app::launch::Launch;
use crate::content::EpisodePlan;
use crate::level::Level;
use crate::math::TICKS_PER_SECOND;
use crate::rules::Skill;
use crate::session::{Episode, Home, LevelRecord, Medal, Progress, Stage};
use crate::ui::{MenuItem, Texts, clock};

/// One of an episode's levels.
struct Entry {
    /// Among all the campaign's.
    index: usize,
    /// `None` if it has a mistake, which starting it tells.
    level: Option<Arc<Level>>,
    file: String,
    is_secret: bool,
}

pub fn episodes(launch: &Launch, home: &Home, texts: &Texts) -> Vec<MenuItem<Choice>> {
    let progress = Progress::read(home);
    let row = |(plan, entries): &(EpisodePlan, Vec<Entry>)| {
        let plain = entries.iter().filter(|entry| !entry.is_secret);
        let won = plain.flat_map(|entry| &entry.level).filter(|it| progress.has_won(it)).count();
        let start = Choice::Start(Episode::Campaign, entries.first()?.index, launch.skill);
        let count = texts.format("menu.won", &[("won", &won), ("count", &plan.levels.len())]);
        Some(MenuItem::button(start, episode_name(plan, texts)).detail(count))
    };
    let others = [Page::LevelSelect.button(texts), Page::Levels.button(texts)];
    let more = [MenuItem::heading(texts.get("menu.single_levels"))].into_iter().chain(others);
    read(launch).iter().filter_map(row).chain(more).collect()
}

/// A level is reached when it is the first of its episode, has been played, or follows a won one.
pub fn levels(launch: &Launch, home: &Home, texts: &Texts) -> Vec<MenuItem<Choice>> {
    let (progress, mut rows) = (Progress::read(home), Vec::new());
    for (plan, entries) in read(launch) {
        rows.push(MenuItem::heading(episode_name(&plan, texts)));
        let mut is_next = true;
        for entry in entries {
            let level = entry.level.as_deref();
            let is_reached =
                (is_next && !entry.is_secret) || level.is_some_and(|it| progress.has_played(it));
            is_next = level.is_some_and(|level| progress.has_won(level));
            if is_reached {
                rows.push(reached(&entry, launch, home, texts));
            } else if !entry.is_secret {
                let start = Choice::Start(Episode::Campaign, entry.index, launch.skill);
                rows.push(MenuItem::button(start, texts.get("menu.not_reached")).enabled(false));
            }
        }
    }
    rows
}

fn reached(entry: &Entry, launch: &Launch, home: &Home, texts: &Texts) -> MenuItem<Choice> {
    let start = Choice::Start(Episode::Campaign, entry.index, launch.skill);
    let Some(level) = &entry.level else { return MenuItem::button(start, &entry.file) };
    let name = if level.name.is_empty() { &entry.file } else { texts.level_name(&level.name) };
    let record = LevelRecord::read(home, level, &launch.rules, launch.skill);
    let best = record.best_time().map(|best| {
        format!("{}{}", if best.rewound { "◀◀ " } else { "" }, clock(best.ticks / TICKS_PER_SECOND))
    });
    let par = level.par_seconds.map(|par| texts.format("summary.par", &[("time", &clock(par))]));
    let medals = Medal::ALL.map(|medal| texts.named(&format!("medal.{}", medal.name())));
    let hint: Vec<_> = par.into_iter().chain([medals.join(", ")]).collect();
    let row = MenuItem::button(start, name).detail(best.unwrap_or_default());
    row.medals(record.medals).hint(hint.join(" · "))
}

pub fn skill(launch: &Launch, texts: &Texts) -> MenuItem<Choice> {
    let names = Skill::ALL.map(|skill| texts.named(&format!("skill.{}", skill.name())));
    MenuItem::choice(
        Choice::Skill,
        texts.get("menu.skill_row"),
        names.into(),
        launch.skill as usize,
    )
    .hint(texts.named(&format!("hint.skill.{}", launch.skill.name())))
}

pub fn pistol_start(launch: &Launch, texts: &Texts) -> MenuItem<Choice> {
    MenuItem::toggle(Choice::PistolStart, texts.get("medal.pistol_start"), launch.is_pistol_start)
        .hint(texts.get("hint.pistol_start"))
}

fn episode_name<'a>(plan: &'a EpisodePlan, texts: &'a Texts) -> &'a str {
    if plan.name.is_empty() { texts.get("menu.campaign") } else { texts.level_name(&plan.name) }
}

fn read(launch: &Launch) -> Vec<(EpisodePlan, Vec<Entry>)> {
    let (content, episode) = (&launch.content, Episode::Campaign);
    let files = episode.file_names(content).unwrap_or_default();
    let with_entries = |plan: EpisodePlan| {
        let own = files.par_iter().enumerate().filter(|(_, file)| plan.has(file));
        let entry = |(index, file): (usize, &String)| {
            let stage =
                Stage { episode: Episode::Campaign, file: Some(file.clone()), ..Stage::SINGLE };
            let level = stage.level(content, &launch.rules).ok();
            Entry { index, level, file: file.clone(), is_secret: !plan.levels.contains(file) }
        };
        let entries = own.map(entry).collect();
        (plan, entries)
    };
    episode.plans(content).unwrap_or_default().into_iter().map(with_entries).collect()
}
