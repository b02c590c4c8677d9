//! Keeps the checker's verdict, and on request the bot's, up with the edits on other threads.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::history::Editor;
use super::links::{Link, links};
use super::trial::Trial;
use crate::content::Content;
use crate::level::{self, Level, Move, Report};

/// The bot plays with so many seeds.
const ATTEMPTS: u64 = 3;

pub struct Proof {
    /// The one that it is of, which may be an earlier one.
    pub level: Arc<Level>,
    pub report: Report,
    /// Its stretches are parted by teleporters.
    pub route: Vec<Vec<[f32; 2]>>,
    pub links: Vec<Link>,
}

#[derive(Default)]
pub struct Prover {
    pub proof: Option<Proof>,
    checking: Option<JoinHandle<Proof>>,
    /// They are dropped with the next edit.
    pub trials: Vec<Trial>,
    playing: Option<JoinHandle<Vec<Trial>>>,
    tried_revision: u64,
}

fn take_if_done<T>(work: &mut Option<JoinHandle<T>>) -> Option<T> {
    work.take_if(|work| work.is_finished())?.join().ok()
}

impl Prover {
    /// Never waits. One check runs at a time, and the edits made meanwhile get the next.
    pub fn follow(&mut self, editor: &Editor, content: &Content) {
        self.proof = take_if_done(&mut self.checking).or(self.proof.take());
        if self.tried_revision != editor.revision() {
            (self.trials, self.playing) = Default::default();
        }
        self.trials.extend(take_if_done(&mut self.playing).into_iter().flatten());
        let Some(level) = editor.level() else { return self.proof = None };
        if self.checking.is_none() && !self.is_current(editor) {
            let (level, rules, content) =
                (Arc::clone(level), Arc::clone(editor.rules()), content.clone());
            self.checking = Some(thread::spawn(move || {
                let mut report = level::check(&level, &rules);
                report.check_names(&level, &content);
                Proof { route: route(&level, &report), links: links(&level, &rules), report, level }
            }));
        }
    }

    pub fn is_current(&self, editor: &Editor) -> bool {
        self.proof
            .as_ref()
            .zip(editor.level())
            .is_some_and(|(it, level)| Arc::ptr_eq(&it.level, level))
    }

    pub fn let_the_bot_play(&mut self, editor: &Editor) {
        let Some(level) = editor.level().filter(|_| !self.is_playing()) else { return };
        let (level, rules) = (Arc::clone(level), Arc::clone(editor.rules()));
        let play = move || (0..ATTEMPTS).map(|seed| Trial::play(&level, &rules, seed)).collect();
        (self.trials, self.playing) = (Vec::new(), Some(thread::spawn(play)));
        self.tried_revision = editor.revision();
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }
}

fn route(level: &Level, report: &Report) -> Vec<Vec<[f32; 2]>> {
    let mut stretches = vec![vec![level.start.centre().to_floats()]];
    for step in report.route.iter().flatten() {
        match (*step, stretches.last_mut()) {
            (Move::Walk(space), Some(last)) => {
                last.push(level.shapes().centre(space.part).to_floats())
            }
            (Move::Teleport(cell), _) => stretches.push(vec![cell.centre().to_floats()]),
            _ => {}
        }
    }
    stretches
}
