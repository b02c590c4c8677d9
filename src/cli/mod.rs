//! The command line: arguments, subcommands and exit statuses.

mod balance;
mod bench;
mod bot;
mod check;
mod drawing;
mod duels;
mod export;
mod generate;
mod join;
mod modding;
mod outcome;
mod play;
mod replay;
mod serve;
mod shot;
mod together;

use std::ffi::OsString;
use std::io::ErrorKind::BrokenPipe;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Id, Parser, Subcommand};

use crate::content::{Content, Package};
use crate::system::{self, FileKind, Output, print_error, printable_lines};

/// A Doom-style shooter. With no command, it starts the game.
#[derive(Parser)]
#[command(name = "minidoom", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
    /// Lay a folder or a zip over the built-in data; of several, the later ones win
    #[arg(long = "mod", value_name = "MOD", global = true)]
    mods: Vec<PathBuf>,
    /// Print results as one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    /// Let an output replace a file of another kind, or one that has been edited
    #[arg(long, global = true)]
    force: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Prove that levels can be won and list their problems, open a save, or judge a mod
    Check(check::Arguments),
    /// Build a level in the editor
    Edit(play::EditArguments),
    /// Make a new level from a seed
    Generate(generate::Arguments),
    /// Draw one view of a level, or a tour of it
    Shot(shot::Arguments),
    /// Time the renderer on a fixed fight
    Bench(bench::Arguments),
    /// Write the pictures, sounds, tunes and data files, laid out as a mod
    Export(export::Arguments),
    /// Start a mod, or pack one to share
    #[command(subcommand)]
    Mod(modding::Command),
    /// Let the bot play a level
    Bot(bot::Arguments),
    /// Let the bot play levels many times, and tell how hard they are
    Balance(balance::Arguments),
    /// Let the bot try each weapon against each kind of fight, and each boss
    Duels(duels::Arguments),
    /// Host a game over the network, with no window
    Serve(serve::Arguments),
    /// Join a game over the network
    Join(join::Arguments),
    /// Watch or verify a replay
    Replay(replay::Arguments),
}

/// What every subcommand gets beside its own arguments.
struct Context {
    content: Content,
    json: bool,
    force: bool,
}

impl Context {
    /// Refuses a path at which something other than a `kind` would be lost.
    fn output(&self, path: &Path, kind: FileKind) -> anyhow::Result<Output> {
        Output::new(path, kind, self.force)
    }

    fn optional_output(
        &self,
        path: &Option<PathBuf>,
        kind: FileKind,
    ) -> anyhow::Result<Option<Output>> {
        path.as_ref().map(|path| self.output(path, kind)).transpose()
    }
}

/// How a subcommand that ran to its end judges its input. `Failed` is status 1, as an error is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Passed,
    Failed,
}

/// Runs the program with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    system::prepare();
    // `-warp` is the spelling that players of older shooters type.
    let words =
        std::env::args_os().map(|word| if word == "-warp" { "--warp".into() } else { word });
    let arguments = parse(words);
    let wants_json = arguments.json;
    let opens_a_window = match &arguments.command {
        Some(Command::Replay(replay)) => !replay.verify,
        Some(Command::Join(join)) => !join.bot,
        Some(Command::Edit(_)) => true,
        command => command.is_none(),
    };
    match dispatch(arguments) {
        Ok(Verdict::Passed) => ExitCode::SUCCESS,
        Ok(Verdict::Failed) => ExitCode::FAILURE,
        // Whoever was reading, such as `head`, has had enough.
        Err(error) if error.downcast_ref().map(std::io::Error::kind) == Some(BrokenPipe) => {
            ExitCode::FAILURE
        }
        Err(error) => {
            let reason = printable_lines(&format!("{error:#}"));
            print_error(&reason);
            if wants_json {
                // With the keys that a script reads from `bot` and `replay`.
                _ = print_line(serde_json::json!({
                    "ok": false, "finished": false, "ticks": 0, "kills": 0, "checksum": null, "reason": reason
                }));
            } else if opens_a_window && system::is_unattended() {
                #[cfg(feature = "window")]
                crate::platform::show_fatal_error(&reason);
            }
            ExitCode::FAILURE
        }
    }
}

/// Ends the program with status 2 on a wrong call.
fn parse(words: impl Iterator<Item = OsString>) -> Arguments {
    let (mut command, words) = (Arguments::command(), Vec::from_iter(words));
    let matches = command.try_get_matches_from_mut(&words).unwrap_or_else(|error| error.exit());
    let is_given = |id: &Id| matches.value_source(id.as_str()) == Some(ValueSource::CommandLine);
    let for_playing = command.get_arguments().find(|option| {
        !option.is_global_set() && matches.ids().any(|id| id == option.get_id() && is_given(id))
    });
    if let Some((option, subcommand)) = for_playing.zip(matches.subcommand_name()) {
        let message = format!("'{option}' has no effect before '{subcommand}'");
        command.error(ErrorKind::ArgumentConflict, message).exit();
    }
    let mut arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let Some((subcommand, _)) = matches.subcommand() {
        // Of a list that is given on both sides of the subcommand, the parser keeps only the later part.
        let before = words.iter().enumerate().filter(|(_, word)| *word == subcommand);
        let before =
            before.filter_map(|(at, _)| Arguments::try_parse_from(&words[..at]).ok()).next();
        arguments.mods.splice(..0, before.into_iter().flat_map(|before| before.mods));
    }
    arguments
}

fn dispatch(mut arguments: Arguments) -> anyhow::Result<Verdict> {
    // A mod may stand where a level would.
    match &mut arguments.command {
        None => arguments.mods.extend(arguments.play.path.take_if(|path| Package::is_at(path))),
        Some(Command::Check(check)) => {
            arguments.mods.extend(check.paths.extract_if(.., |path| Package::is_at(path)))
        }
        Some(_) => {}
    }
    let content = Content::with_mods(&arguments.mods)?;
    let context = Context { content, json: arguments.json, force: arguments.force };
    match arguments.command {
        Some(Command::Bench(arguments)) => bench::run(&arguments, &context),
        Some(Command::Shot(arguments)) => shot::run(&arguments, &context),
        Some(Command::Check(arguments)) => check::run(&arguments, &context),
        Some(Command::Generate(arguments)) => generate::run(&arguments, &context),
        Some(Command::Export(arguments)) => export::run(&arguments, &context),
        Some(Command::Mod(command)) => modding::run(&command, &context),
        Some(Command::Bot(arguments)) => bot::run(&arguments, &context),
        Some(Command::Balance(arguments)) => balance::run(&arguments, &context),
        Some(Command::Duels(arguments)) => duels::run(&arguments, &context),
        Some(Command::Serve(arguments)) => serve::run(&arguments, &context),
        Some(Command::Join(arguments)) => join::run(&arguments, &context),
        Some(Command::Replay(arguments)) => replay::run(&arguments, &context),
        Some(Command::Edit(arguments)) => play::edit(&context, &arguments),
        None => play::play(&context, arguments.play),
    }
}

/// Prints a line of results. Unlike `println!`, it does not panic when the reader has gone.
fn print_line(line: impl std::fmt::Display) -> std::io::Result<()> {
    writeln!(std::io::stdout(), "{line}")
}

/// Reads an argument.
fn seconds(text: &str) -> Result<std::time::Duration, &'static str> {
    const YEAR: f64 = 365.0 * 24.0 * 3600.0;
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=YEAR).contains(seconds));
    seconds.map(std::time::Duration::from_secs_f64).ok_or("write a number of seconds, up to a year")
}
