//! Notices that the bot is getting nowhere: for a moment, or for good.

use std::collections::HashMap;

use super::outlook::Outlook;
use super::planner::Planner;
use super::{Defeat, is_moving, place};
use crate::level::{Progress, Storey};
use crate::math::{Angle, Fixed, Random, TICKS_PER_SECOND, Ticks, Vector, ratio};

/// It gives up after this long without a step gained, an item taken or a monster harmed.
const GIVE_UP_AFTER: Ticks = 120 * TICKS_PER_SECOND;
/// Wanting to move but staying within `ROOTED` for this long, it shuffles in some other direction.
const SHUFFLE_AFTER: Ticks = 3 * TICKS_PER_SECOND / 2;
const SHUFFLE_FOR: Ticks = TICKS_PER_SECOND / 5;
const ROOTED: Fixed = ratio(1, 5);

#[derive(Default)]
pub struct Watchdog {
    /// The fewest steps that have been left to the objective of each progress. A race that is lost
    /// again and again is no headway.
    nearest: HashMap<Progress, usize>,
    /// The most health that the level's monsters have lacked, and the items taken.
    score: (i64, u32),
    last_headway: Option<Ticks>,
    anchor: Vector,
    rooted_for: Ticks,
    shuffle: Vector,
}

impl Watchdog {
    pub fn check(&mut self, world: Outlook, planner: &Planner) -> Result<(), Defeat> {
        let state = world.state();
        let last_headway = self.last_headway.get_or_insert(state.tick);
        let placed = state.monsters.iter().filter(|monster| monster.thing.is_some());
        let harm =
            placed.map(|monster| i64::from(world.rules()[monster.kind].health - monster.health));
        let score = (self.score.0.max(harm.sum()), state.items.count);
        let is_nearer = planner.remaining().is_some_and(|(progress, steps)| {
            let fewest = self.nearest.entry(progress).or_insert(usize::MAX);
            std::mem::replace(fewest, steps.min(*fewest)) > steps
        });
        if std::mem::replace(&mut self.score, score) != score || is_nearer {
            *last_headway = state.tick;
        } else if planner.is_waiting() {
            *last_headway += 1;
        }
        if state.tick > *last_headway + GIVE_UP_AFTER { Err(Defeat::Stuck) } else { Ok(()) }
    }

    /// A way to take instead of `way`, while that leads nowhere.
    pub fn shuffle(&mut self, world: Outlook, way: Vector, random: &mut Random) -> Option<Vector> {
        let here = place(world);
        // On or beside a floor or ceiling that moves, waiting is the right thing to do.
        let waits = [here, here + way]
            .iter()
            .any(|&point| is_moving(world, world.terrain().part_at(point).on(Storey::Floor)));
        if waits || way.length() < ROOTED || !here.is_within(ROOTED, self.anchor) {
            (self.anchor, self.rooted_for) = (here, 0);
        }
        self.rooted_for = (self.rooted_for + 1) % (SHUFFLE_AFTER + SHUFFLE_FOR);
        if self.rooted_for == SHUFFLE_AFTER {
            self.shuffle = Angle(random.below(1 << 16) as u16).direction();
        }
        (self.rooted_for >= SHUFFLE_AFTER).then_some(self.shuffle)
    }
}
