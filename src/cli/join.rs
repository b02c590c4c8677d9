//! `minidoom join`: into a host's game, with a window or as a bot.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;

use super::{Context, Verdict, play, print_line};
use crate::net::{Client, ClientState, Farewell, JoinCode, StandIn, parse_address, reach};
use crate::system::{catch_stop, is_asked_to_stop, print_error, print_warning};

const FRAME: Duration = Duration::from_millis(8);

#[derive(clap::Args)]
pub struct Arguments {
    /// The host's join code
    code: String,
    /// Where the host is, if not where the code says
    #[arg(long, value_name = "ADDRESS:PORT")]
    address: Option<String>,
    /// What the others call you [default: the config's]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Only watch
    #[arg(long, conflicts_with_all = ["bot", "players"])]
    watch: bool,
    /// How many play at this machine, on a split screen
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=4), conflicts_with = "bot")]
    players: Option<u8>,
    /// Let the bot play, with no window
    #[arg(long)]
    pub bot: bool,
    /// The bot leaves after this long [default: when interrupted]
    #[arg(long, value_name = "S", value_parser = super::seconds, requires = "bot")]
    seconds: Option<Duration>,
    #[command(flatten)]
    window: play::WindowArguments,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Verdict> {
    let mut code: JoinCode = arguments.code.parse()?;
    code.address = arguments.address.as_deref().map_or(Ok(code.address), parse_address)?;
    if !arguments.bot {
        let seats = arguments.players.map_or(1, usize::from);
        let name = arguments.name.clone();
        return play::join(context, code, arguments.watch, seats, name, &arguments.window);
    }
    let names = vec![arguments.name.clone().unwrap_or_else(|| "Bot".into())];
    let mut client =
        Client::new(Box::new(reach(code.address)?), code, names, false, Instant::now())?;
    catch_stop();
    let failure = play_as_bot(&mut client, arguments.seconds, context);
    client.close(Instant::now());

    let reason = failure.map(|why| match why {
        Farewell::Left => "the host has ended the game".to_owned(),
        other => other.to_string(),
    });
    reason.iter().for_each(print_error);
    let it = client.statistics();
    print_line(match context.json {
        true => json!({
            "ok": reason.is_none(), "ticks": it.ticks, "desyncs": it.desyncs, "rollbacks": it.rollbacks,
            "bytes_sent": it.bytes_sent, "bytes_received": it.bytes_received, "reason": reason,
        })
        .to_string(),
        false => format!(
            "{} ticks, {} rollbacks, {} desyncs; {} bytes sent and {} received",
            it.ticks, it.rollbacks, it.desyncs, it.bytes_sent, it.bytes_received
        ),
    })?;
    Ok(if failure.is_none() { Verdict::Passed } else { Verdict::Failed })
}

/// Returns why it has ended too soon, if it has. Its time counts from when it is let in.
fn play_as_bot(client: &mut Client, time: Option<Duration>, context: &Context) -> Option<Farewell> {
    let (mut stand_in, mut level, mut admitted) = (StandIn::default(), 0, None);
    while !is_asked_to_stop() {
        let now = Instant::now();
        let due = client.receive(now);
        match client.state() {
            ClientState::Ended(why) => return Some(why),
            ClientState::Admitted
                if time.is_some_and(|time| now > *admitted.get_or_insert(now) + time) =>
            {
                break;
            }
            _ => {}
        }
        if let Some(game) = client.game().filter(|_| level != client.levels()) {
            level = client.levels();
            for name in game.session().stage().mods_missing_from(&context.content) {
                print_warning(format_args!(
                    "the host plays with the mod {name}, which is not here"
                ));
            }
        }
        stand_in.play(client, due);
        client.forget_what_is_shown();
        client.send(now);
        std::thread::sleep(FRAME);
    }
    None
}
