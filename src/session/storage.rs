//! Writes saves and replays on a thread of its own, in the order asked, so that play never waits.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use anyhow::Result;

use super::records::Keepsake;
use super::{Home, Save, Session, SlotEntry, SlotKind, slots};
use crate::system::{give_way, print_error};

pub enum SaveTarget {
    New(SlotKind),
    /// A named save that takes the place of this one.
    Replace(PathBuf),
}

/// What a finished write was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    Save(SlotKind),
    Replay,
}

type Job = Box<dyn FnOnce(&Home) -> Result<Stored> + Send>;

/// A write begins with the next poll or wait, so that the frame that has just drawn its thumbnail need not
/// share a core with it too. Dropping it waits for all writes.
pub struct Storage {
    home: Home,
    held: Vec<Job>,
    jobs: Sender<Job>,
    results: Receiver<Result<Stored>>,
    unfinished: usize,
    finished: Vec<Result<Stored>>,
}

impl Storage {
    pub fn new(home: Home) -> Self {
        let (jobs, queue) = channel::<Job>();
        let (report, results) = channel();
        let writers_home = home.clone();
        std::thread::spawn(move || {
            give_way();
            writers_home.remove_leftovers();
            queue.iter().try_for_each(|job| report.send(job(&writers_home)))
        });
        Self { home, held: Vec::new(), jobs, results, unfinished: 0, finished: Vec::new() }
    }

    pub fn save(&mut self, save: Save, target: SaveTarget) {
        self.queue(move |home| {
            let kind = match target {
                SaveTarget::New(kind) => kind,
                SaveTarget::Replace(_) => SlotKind::Named,
            };
            slots::add(&home.saves(), &save, kind)?;
            if let SaveTarget::Replace(outdated) = &target {
                // If it stays, the player has one save more than they meant to.
                _ = std::fs::remove_file(outdated);
            }
            Ok(Stored::Save(kind))
        });
    }

    /// Call it when an attempt ends, however it ends.
    pub fn keep_attempt(&mut self, session: &Session) {
        if session.has_replay() {
            let keepsake = Keepsake::of(session);
            self.queue(move |home| keepsake.keep(home).map(|()| Stored::Replay));
        }
    }

    /// The results of the writes that have ended since the last call.
    pub fn poll(&mut self) -> Vec<Result<Stored>> {
        self.begin_held();
        for result in self.results.try_iter() {
            self.unfinished -= 1;
            self.finished.push(result);
        }
        std::mem::take(&mut self.finished)
    }

    /// The saves, newest first, with those that are being written.
    pub fn slots(&mut self) -> Vec<SlotEntry> {
        self.wait();
        slots::list(&self.home.saves())
    }

    /// The newest save that can be opened.
    pub fn newest(&mut self) -> Option<PathBuf> {
        self.wait();
        slots::newest(&self.home.saves())
    }

    pub fn newest_quick(&mut self) -> Option<PathBuf> {
        self.wait();
        slots::newest_quick(&self.home.saves())
    }

    /// To read records and replays from, once all that was asked has been written.
    pub fn settled(&mut self) -> &Home {
        self.wait();
        &self.home
    }

    fn queue(&mut self, job: impl FnOnce(&Home) -> Result<Stored> + Send + 'static) {
        self.held.push(Box::new(job));
    }

    fn begin_held(&mut self) {
        for job in self.held.drain(..) {
            match self.jobs.send(job) {
                Ok(()) => self.unfinished += 1,
                Err(_) => self
                    .finished
                    .push(Err(anyhow::anyhow!("the thread that writes files has stopped"))),
            }
        }
    }

    fn wait(&mut self) {
        self.begin_held();
        self.finished.extend(self.results.iter().take(std::mem::take(&mut self.unfinished)));
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.wait();
        for error in self.finished.drain(..).filter_map(Result::err) {
            print_error(format_args!("{error:#}"));
        }
    }
}
