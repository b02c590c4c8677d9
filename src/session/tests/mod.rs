//! Saves, replays and rewinding, on real fights.

mod faults;
mod fixtures;
mod keeping;
mod old_rules;
mod records;
mod runs;
mod time_travel;

use std::sync::Arc;

use super::*;
use crate::content::Content;
use crate::rules::Rules;
use crate::sim::tests::{PLAYGROUND, WORKSHOP, random_commands, scene};
use crate::sim::{Command, Start};

fn session(text: &str, seed: u64) -> Session {
    let level = Arc::clone(scene(text).level());
    Session::new(Stage::SINGLE, level, Rules::built_in(), Start { seed, ..Start::default() })
}

fn begin(episode: Episode, index: usize, content: &Content) -> Session {
    let stage = Stage::nth(episode, index, content).unwrap().unwrap();
    Session::begin(stage, content, Rules::built_in(), Start::default()).unwrap()
}

/// A session in the playground, or for every third seed in the workshop, after so many ticks of random play.
fn played(seed: u64, ticks: usize) -> Session {
    let mut session = session(if seed % 3 == 2 { WORKSHOP } else { PLAYGROUND }, seed);
    play(&mut session, seed, ticks);
    session
}

fn play(session: &mut Session, seed: u64, ticks: usize) {
    random_commands(seed).take(ticks).for_each(|command| _ = session.step(&[command]));
}

fn save_of(session: &Session, name: &str) -> Save {
    Save::of(session, name, Thumbnail::default())
}

fn decode_save(bytes: &[u8]) -> anyhow::Result<Session> {
    Save::decode(bytes, &Content::built_in())
}

fn walk_to_exit(session: &mut Session, run: bool) {
    while !session.world().state().finished {
        session.step(&[Command { forward: Command::FULL, run, ..Command::default() }]);
    }
}
