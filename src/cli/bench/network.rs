//! Eight bots play the campaign over a simulated network in foul weather.

use std::sync::Arc;

use anyhow::{Context as _, Result};
use indicatif::ProgressBar;

use super::times::{Times, rounded};
use super::viewer::awake_monsters;
use crate::cli::{Context, Verdict, print_line};
use crate::math::TICKS_PER_SECOND;
use crate::net::{Admission, Rehearsal};
use crate::session::{Episode, Session, Stage, load_rules};
use crate::sim::{MAX_PLAYERS, Mode, Start};

/// The largest fight is made of so many frames: those with the most monsters awake.
const FIGHT_FRAMES: usize = 20 * TICKS_PER_SECOND as usize;

pub fn run(minutes: u32, context: &Context) -> Result<Verdict> {
    let (content, rules) = (&context.content, load_rules(&context.content));
    let stages = Stage::all(&Episode::Campaign, content);
    let mut levels = stages.into_iter().cycle().map(|stage| {
        let start = Start { mode: Mode::Coop { friendly_fire: false }, ..Start::default() };
        Session::begin(stage, content, Arc::clone(&rules), start)
    });
    let mut next_level = || levels.next().context("there is no level to play")?;
    let mut game = Rehearsal::new(next_level()?, Admission::ByCode, 1)?;
    (0..MAX_PLAYERS).try_for_each(|_| game.join(game.code(), 1).map(drop))?;

    let (seconds, mut frames, mut won) = (u64::from(minutes) * 60, Vec::new(), 0);
    let mut delays = Vec::new();
    for _ in ProgressBar::new(seconds).wrap_iter(0..seconds) {
        for _ in 0..TICKS_PER_SECOND {
            game.frame()?;
            game.machines.iter_mut().for_each(|it| it.client.forget_what_is_shown());
            let times: Vec<_> = game.machines.iter().map(|it| it.rollback_time).collect();
            frames.extend(game.host.session().map(|it| (awake_monsters(it.world()), times)));
        }
        delays.extend(game.machines.iter().map(|machine| machine.client.input_delay()));
        if game.host.session().is_some_and(|session| session.world().state().finished) {
            game.host.begin(next_level()?);
            won += 1;
        }
    }

    frames.sort_by_key(|(awake, _)| std::cmp::Reverse(*awake));
    let [in_fight, overall] = [FIGHT_FRAMES, frames.len()].map(|count| {
        Times::from_iter(frames[..count].iter().flat_map(|(_, times)| times)).percentile(99)
    });
    delays.sort();
    let delay = delays[delays.len() * 99 / 100];
    let clients = || game.machines.iter().map(|machine| machine.client.statistics());
    let desyncs: u32 = clients().map(|it| it.desyncs).sum();
    let received = clients().map(|it| it.bytes_received).max().unwrap_or(0);
    let (rate, monsters) = (rounded(received as f64 / seconds as f64 / 1000.0), frames[0].0);
    print_line(match context.json {
        true => serde_json::json!({
            "ok": desyncs == 0, "minutes": minutes, "levels": won, "desyncs": desyncs,
            "kilobytes_a_second": rate, "monsters": monsters,
            "fight_rollback_p99_ms": in_fight, "rollback_p99_ms": overall, "delay_p99_ticks": delay,
        })
        .to_string(),
        false => format!(
            "{MAX_PLAYERS} players, {minutes} minutes, {won} levels won, {desyncs} desyncs\n\
             at most {rate:.1} kB/s to a client\n\
             rollback at the 99th percentile: {overall:.3} ms a frame; \
             {in_fight:.3} ms in the largest fights ({monsters} monsters awake)\n\
             input delay at the 99th percentile: {delay} ticks"
        ),
    })?;
    Ok(if desyncs == 0 { Verdict::Passed } else { Verdict::Failed })
}
