//! `minidoom serve`: a host with no window and no player of its own.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use serde_json::json;

use super::together::ModeArguments;
use super::{Context, Verdict, print_line};
use crate::bot::Prowess;
use crate::math::TICKS_PER_SECOND;
use crate::net::{Admission, Announcement, DEFAULT_BIND, Host, listen};
use crate::rules::Skill;
use crate::session::{Episode, Replay, Session, Stage, load_rules};
use crate::sim::{MAX_PLAYERS, Start};
use crate::system::{Output, catch_stop, is_asked_to_stop};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall it goes on from where it was, and does not hurry.
const MAX_LAG: Duration = Duration::from_millis(250);
/// To read the scores, between two levels.
const INTERMISSION: Duration = Duration::from_secs(6);

#[derive(clap::Args)]
pub struct Arguments {
    /// A level or a folder of them, played round and round [default: the campaign, or the arenas]
    path: Option<PathBuf>,
    #[command(flatten)]
    mode: ModeArguments,
    /// easy, normal, hard or brutal
    #[arg(long, default_value = "normal")]
    skill: Skill,
    /// Where to listen for UDP; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = DEFAULT_BIND)]
    bind: SocketAddr,
    /// They give way to people when the game is full
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=MAX_PLAYERS as i64))]
    bots: u8,
    /// How good the bots are
    #[arg(long, value_name = "SKILL", default_value = "regular")]
    bot_skill: Prowess,
    /// Stop after this long [default: when interrupted]
    #[arg(long, value_name = "S", value_parser = super::seconds)]
    seconds: Option<Duration>,
    /// Write a replay of the first level that is finished, or else of the last
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Verdict> {
    let mut record = context.optional_output(&arguments.record, Replay::FILE_KIND)?;
    let (content, rules) = (&context.content, load_rules(&context.content));
    let start = Start {
        skill: arguments.skill,
        mode: arguments.mode.mode(MAX_PLAYERS),
        ..Start::default()
    };
    let usual = if start.mode.is_coop() { Episode::Campaign } else { Episode::Arenas };
    let episode = arguments.path.as_deref().map_or(Ok(usual), Episode::files)?;
    let stage = Stage::nth(episode, 0, content)?.context("there is no level to play")?;
    let first = Session::begin(stage, content, Arc::clone(&rules), start)?;

    let (socket, address) = listen(arguments.bind)?;
    let mut host = Host::new(Box::new(socket), Admission::ByCode, Vec::new(), Instant::now())?;
    (host.bots, host.prowess) = (arguments.bots.into(), arguments.bot_skill);
    host.begin(first);
    let code = host.code(address);
    let _announcement = Announcement::new(&code, "Server").unwrap_or_else(|cause| {
        crate::system::print_warning(format_args!("the game is not listed nearby: {cause:#}"));
        None
    });
    catch_stop();
    print_line(match context.json {
        true => json!({ "code": code.to_string(), "address": address }).to_string(),
        false => format!("listening on {address}; to play, run\nminidoom join {code}"),
    })?;

    let (began, mut ticks, mut guests) = (Instant::now(), 0_u64, BTreeMap::new());
    let (mut due, mut finished_at) = (began, None);
    let mut serve = || {
        while !is_asked_to_stop() && arguments.seconds.is_none_or(|it| began.elapsed() < it) {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let now = Instant::now();
            due = due.max(now.checked_sub(MAX_LAG).unwrap_or(now)) + TICK;
            host.receive(now);
            guests.extend(host.guests());
            let Some(session) = host.session() else { break };
            if !session.world().state().finished {
                host.step(&[]);
                ticks += 1;
            } else if now > *finished_at.get_or_insert(now) + INTERMISSION {
                write_replay(record.take(), session)?;
                host.begin(session.next_round(content, Arc::clone(&rules))?);
                finished_at = None;
            }
            for line in host.take_chat().iter().filter(|_| !context.json) {
                print_line(format_args!("{}: {}", line.name, line.text))?;
            }
            host.send(now)?;
        }
        anyhow::Ok(())
    };
    let outcome = serve();
    host.close(Instant::now());
    host.session().map_or(Ok(()), |session| write_replay(record, session))?;
    outcome?;
    let players = guests.values().sum::<usize>() + usize::from(arguments.bots);
    print_line(match context.json {
        true => json!({ "ok": true, "ticks": ticks, "players": players }).to_string(),
        false => format!("{ticks} ticks were played, by {players} players in all"),
    })?;
    Ok(Verdict::Passed)
}

fn write_replay(to: Option<Output>, session: &Session) -> Result<()> {
    to.map_or(Ok(()), |output| output.write_with_folders(&session.replay().encode()?))
}
