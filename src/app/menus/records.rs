//! The pages that list what has been kept: the scores of endless runs, and the replays.

use std::time::SystemTime;

use super::{Choice, campaign};
use crate::app::launch::Launch;
use crate::math::TICKS_PER_SECOND;
use crate::rules::Skill;
use crate::session::{
    Episode, Home, ReplayEntry, ReplayKind, RunRecord, daily_seed, day_of, list_replays, scores,
};
use crate::system::printable;
use crate::ui::{MenuItem, Texts, clock};

const SCORES_SHOWN: usize = 10;

pub fn endless(launch: &Launch, home: &Home, texts: &Texts) -> Vec<MenuItem<Choice>> {
    let start = |seed, skill| Choice::Start(Episode::Endless { seed, skill }, 0, skill);
    let (today, scores) = (daily_seed(SystemTime::now()), scores(home, &launch.rules));
    let daily = |seed| Some(texts.format("menu.daily", &[("day", &day_of(seed)?)]));
    let best_today = scores.iter().find(|run| run.seed == today).map(|run| run.score.to_string());
    let mut rows = vec![
        MenuItem::button(start(0, launch.skill), texts.get("menu.new_run"))
            .hint(texts.get("hint.new_run")),
        campaign::skill(launch, texts),
        MenuItem::button(start(today, Skill::Normal), daily(today).unwrap_or_default())
            .detail(best_today.unwrap_or_default())
            .hint(texts.get("hint.daily")),
    ];
    let record = |(place, run): (usize, &RunRecord)| {
        let skill = || texts.named(&format!("skill.{}", run.skill.name()));
        let levels = texts.format("summary.levels", &[("count", &run.levels)]);
        let kind = daily(run.seed).unwrap_or_else(skill);
        MenuItem::fact(format!("{}. {kind} · {levels}", place + 1), run.score.to_string())
    };
    rows.extend((!scores.is_empty()).then(|| MenuItem::heading(texts.get("menu.records"))));
    rows.extend(scores.iter().take(SCORES_SHOWN).enumerate().map(record));
    rows
}

/// A damaged file has its row too: choosing it tells what is wrong with it.
pub fn replays(home: &Home, texts: &Texts) -> Vec<MenuItem<Choice>> {
    let mut rows = Vec::new();
    for group in list_replays(home).chunk_by(|one, other| one.kind == other.kind) {
        rows.push(MenuItem::heading(texts.get(match group[0].kind {
            ReplayKind::Own => "menu.own_replays",
            ReplayKind::Best => "menu.best_replays",
            ReplayKind::Latest => "menu.latest_replays",
        })));
        rows.extend(group.iter().map(|entry| replay(entry, texts)));
    }
    rows
}

fn replay(entry: &ReplayEntry, texts: &Texts) -> MenuItem<Choice> {
    let file = printable(&entry.path.file_name().unwrap_or_default().to_string_lossy());
    let choice = Choice::Watch(entry.path.clone());
    let label = match &entry.label {
        Ok(label) => label,
        Err(cause) => return MenuItem::button(choice, file).hint(cause),
    };
    let name =
        if label.level_name.is_empty() { &file } else { texts.level_name(&label.level_name) };
    let parts = [
        label.rewound.then(|| texts.get("summary.rewound").to_owned()),
        Some(texts.named(&format!("skill.{}", label.skill.name()))),
        Some(clock(label.ticks / TICKS_PER_SECOND)),
    ];
    let detail: Vec<_> = parts.into_iter().flatten().collect();
    MenuItem::button(choice, name).detail(detail.join(" · ")).hint(&file)
}
