//! Checks a level while it is already played, since the largest take over a second.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::App;
use crate::level::{self, Code, Problem};
use crate::sim::World;
use crate::system::{give_way, result_of};

pub struct LevelCheck(JoinHandle<Vec<Problem>>);

impl LevelCheck {
    pub fn begin(world: &World) -> Self {
        let (level, rules) = (Arc::clone(world.level()), Arc::clone(world.rules()));
        Self(thread::spawn(move || {
            give_way();
            level::check(&level, &rules).problems
        }))
    }
}

impl App {
    pub(super) fn follow_check(&mut self) {
        if self.check.as_ref().is_some_and(|LevelCheck(work)| work.is_finished()) {
            self.finish_check();
        }
    }

    /// Waits for it, if need be. A level with flaws is played all the same: its maker may be half way
    /// through.
    pub(super) fn finish_check(&mut self) {
        let Some(LevelCheck(work)) = self.check.take() else { return };
        let problems = result_of(work);
        let flaw = problems.iter().find_map(|problem| match problem.code {
            Code::UnreachableExit => Some(("notice.no_route", problem)),
            Code::Trap => Some(("notice.trap", problem)),
            _ => None,
        });
        if let Some((key, Problem { line, column, .. })) = flaw {
            self.interface
                .warn(self.interface.texts().format(key, &[("line", line), ("column", column)]));
        }
        if let Some(ignored) = problems.iter().find(|problem| problem.code == Code::Ignored) {
            self.interface.warn(ignored);
        }
    }
}
