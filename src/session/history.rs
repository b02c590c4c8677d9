//! Copies of the world at intervals. Any tick between two is reached by playing on from the first.

use std::collections::VecDeque;

use super::recording::Recording;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::World;

/// How far back rewinding reaches.
pub const REWIND_SPAN: Ticks = 120 * TICKS_PER_SECOND;
/// Replaying this many ticks for each frame of rewinding costs well under a millisecond.
const REWIND_INTERVAL: Ticks = TICKS_PER_SECOND / 2;
/// For each so many bytes of a copy, copies are kept sparser, so that all take under 40 MB.
const BYTES_PER_INTERVAL: usize = 150_000;
/// Where copies are sparse, rewinding divides the interval that it is in into this many.
const SUBDIVISIONS: Ticks = 8;
/// A replay's copies are spread over its whole length.
const SEEK_COPIES: Ticks = 120;

#[derive(Clone)]
pub struct History {
    /// Oldest first, and never empty.
    copies: VecDeque<World>,
    interval: Ticks,
    span: Ticks,
}

impl History {
    pub fn for_rewinding(world: &World) -> Self {
        Self::new(world, REWIND_INTERVAL, REWIND_SPAN)
    }

    pub fn for_seeking(world: &World, length: Ticks) -> Self {
        Self::new(world, (length / SEEK_COPIES).max(REWIND_INTERVAL), Ticks::MAX)
    }

    fn new(world: &World, interval: Ticks, span: Ticks) -> Self {
        let sparseness = 1 + (rough_size(world) / BYTES_PER_INTERVAL) as Ticks;
        Self { copies: [world.clone()].into(), interval: interval * sparseness, span }
    }

    /// Call it after every step.
    pub fn note(&mut self, world: &World) {
        let tick = world.state().tick;
        if self.copies.back().is_some_and(|last| tick >= last.state().tick + self.interval) {
            self.copies.push_back(world.clone());
        }
        if self
            .copies
            .get(1)
            .is_some_and(|second| tick.saturating_sub(second.state().tick) >= self.span)
        {
            self.copies.pop_front();
        }
    }

    pub fn earliest(&self) -> Ticks {
        self.copies[0].state().tick
    }

    /// The world as it was at `tick`, or at the earliest tick known.
    pub fn world_at(&self, tick: Ticks, recording: &Recording) -> World {
        let mut world = self.copies[self.count_until(tick) - 1].clone();
        recording.play(&mut world, tick);
        world
    }

    /// As [`History::world_at`], and forgets what came after.
    pub fn go_back_to(&mut self, tick: Ticks, recording: &Recording) -> World {
        self.copies.truncate(self.count_until(tick));
        let stride = (self.interval / SUBDIVISIONS).max(REWIND_INTERVAL);
        let latest = self.copies[self.copies.len() - 1].state().tick;
        for stop in (latest + stride..=tick).step_by(stride as usize) {
            self.copies.push_back(self.world_at(stop, recording));
        }
        self.world_at(tick, recording)
    }

    fn count_until(&self, tick: Ticks) -> usize {
        self.copies.partition_point(|copy| copy.state().tick <= tick).max(1)
    }
}

/// The bytes of the lists that grow with the level.
fn rough_size(world: &World) -> usize {
    let state = world.state();
    let things =
        size_of_val(&*state.monsters) + size_of_val(&*state.barrels) + size_of_val(&*state.pickups);
    things
        + size_of_val(&*state.doors)
        + size_of_val(&*state.floors)
        + world.level().cells.len() / 8
}
