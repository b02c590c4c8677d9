//! Snapshots at intervals. Any tick between two is reached by playing on from the first.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock};

use super::recording::Recording;
use super::snapshot::Snapshot;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::World;

/// How far back rewinding reaches.
const REWIND_SPAN: Ticks = 120 * TICKS_PER_SECOND;
/// Replaying this many ticks for each frame of rewinding costs well under a millisecond.
const REWIND_INTERVAL: Ticks = TICKS_PER_SECOND / 2;
/// For each so many bytes of a snapshot, they are kept sparser, so that all take under 40 MB.
const BYTES_PER_INTERVAL: usize = 150_000;
/// Most of it is the monsters' ways to them.
const BYTES_PER_COMPANION: usize = 30_000;
/// Where snapshots are sparse, rewinding divides the interval that it is in into this many.
const SUBDIVISIONS: Ticks = 8;
/// A replay's snapshots are spread over its whole length.
const SEEK_SNAPSHOTS: Ticks = 120;

/// The snapshots from before a load. Making them means playing the whole recording again.
type Past = LazyLock<VecDeque<Snapshot>, Box<dyn FnOnce() -> VecDeque<Snapshot> + Send>>;

#[derive(Clone)]
pub struct History {
    /// Oldest first, and never empty.
    snapshots: VecDeque<Snapshot>,
    /// What comes before them, until it is needed or too long ago.
    past: Option<Arc<Past>>,
    interval: Ticks,
    span: Ticks,
}

impl History {
    /// `recording` leads from the level's start to `present`.
    pub fn for_rewinding(present: &Snapshot, recording: &Recording) -> Self {
        let past = (present.tick() > 0 && recording.first_tick == 0).then(|| {
            let (world, recording) = (present.world.clone(), recording.clone());
            Arc::new(Past::new(Box::new(move || relive(&world, &recording))))
        });
        Self { past, ..Self::new(present, REWIND_INTERVAL, REWIND_SPAN) }
    }

    /// One that keeps nothing more.
    pub fn idle(present: &Snapshot) -> Self {
        Self { interval: Ticks::MAX / 2, ..Self::new(present, 0, 0) }
    }

    pub fn for_seeking(first: &Snapshot, length: Ticks) -> Self {
        Self::new(first, (length / SEEK_SNAPSHOTS).max(REWIND_INTERVAL), Ticks::MAX)
    }

    fn new(first: &Snapshot, interval: Ticks, span: Ticks) -> Self {
        let sparseness = 1 + (rough_size(&first.world) / BYTES_PER_INTERVAL) as Ticks;
        Self {
            snapshots: [first.clone()].into(),
            past: None,
            interval: interval * sparseness,
            span,
        }
    }

    /// Makes the past on another thread, so that rewinding into it need not wait.
    pub fn prepare_past(&self) {
        if let Some(past) = self.past.clone() {
            std::thread::spawn(move || _ = LazyLock::force(&past));
        }
    }

    /// Call it after every step.
    pub fn note(&mut self, present: &Snapshot) {
        let tick = present.tick();
        if self.snapshots.back().is_some_and(|last| tick >= last.tick() + self.interval) {
            self.snapshots.push_back(present.clone());
        }
        if self
            .snapshots
            .get(1)
            .is_some_and(|second| tick.saturating_sub(second.tick()) >= self.span)
        {
            self.snapshots.pop_front();
            self.past = None;
        }
    }

    /// The first tick that can be gone back to.
    pub fn earliest(&self) -> Ticks {
        let first = self.snapshots[0].tick();
        if self.past.is_some() { first.saturating_sub(self.span) } else { first }
    }

    /// The game as it was at `tick`, or at the earliest tick known.
    pub fn snapshot_at(&self, tick: Ticks, recording: &Recording) -> Snapshot {
        let mut snapshot = self.snapshots[self.count_until(tick) - 1].clone();
        recording.play(&mut snapshot, tick);
        snapshot
    }

    /// As [`History::snapshot_at`], and forgets what came after.
    pub fn go_back_to(&mut self, tick: Ticks, recording: &Recording) -> Snapshot {
        let first = self.snapshots[0].tick();
        if let Some(past) = self.past.take_if(|_| tick < first) {
            let earlier = past.iter().rev().filter(|snapshot| snapshot.tick() < first);
            earlier.for_each(|snapshot| self.snapshots.push_front(snapshot.clone()));
        }
        self.snapshots.truncate(self.count_until(tick));
        let stride = (self.interval / SUBDIVISIONS).max(REWIND_INTERVAL);
        let latest = self.snapshots[self.snapshots.len() - 1].tick();
        for stop in (latest + stride..=tick).step_by(stride as usize) {
            self.snapshots.push_back(self.snapshot_at(stop, recording));
        }
        self.snapshot_at(tick, recording)
    }

    fn count_until(&self, tick: Ticks) -> usize {
        self.snapshots.partition_point(|snapshot| snapshot.tick() <= tick).max(1)
    }
}

/// The snapshots that playing up to `present` left; none if the recording leads somewhere else.
fn relive(present: &World, recording: &Recording) -> VecDeque<Snapshot> {
    let first = World::new(present.level().clone(), present.rules().clone(), &recording.start);
    let mut snapshot = Snapshot::new(first);
    let end = present.state().tick;
    recording.play(&mut snapshot, end.saturating_sub(REWIND_SPAN));
    let mut history = History::new(&snapshot, REWIND_INTERVAL, REWIND_SPAN);
    for commands in recording.commands(snapshot.tick()..end) {
        snapshot.step(&commands);
        history.note(&snapshot);
    }
    if snapshot.world.digest() == present.digest() { history.snapshots } else { VecDeque::new() }
}

/// The bytes of the lists that grow with the level.
fn rough_size(world: &World) -> usize {
    let state = world.state();
    let things =
        size_of_val(&*state.monsters) + size_of_val(&*state.barrels) + size_of_val(&*state.pickups);
    things
        + BYTES_PER_COMPANION * (state.players.len() - 1)
        + size_of_val(&*state.doors)
        + size_of_val(&*state.floors)
        + world.level().cells.len() / 8
}
