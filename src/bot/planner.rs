//! Where to go next: the checker's route gives the next objective, and supplies are detours.

use std::collections::BTreeSet;

use super::company::Duty;
use super::outlook::Outlook;
use super::shortest_paths::{Path, ShortestPaths};
use super::travel::{self, Course};
use super::{Defeat, acting_zone, hunting, place, player, space};
use crate::level::shape::SpaceId;
use crate::level::{CellKind, Level, Move, Navigator, Progress};
use crate::math::{Fixed, TICKS_PER_SECOND, Ticks, ratio};
use crate::perception::Perception;
use crate::rules::{Item, Rules, Skill};
use crate::sim::{Actor, Event, Pickup, State};

const DETOUR_INTERVAL: Ticks = TICKS_PER_SECOND / 2;
/// After this long on the way to an item, it does without.
const DETOUR_PATIENCE: Ticks = 25 * TICKS_PER_SECOND;
/// How many steps an item is worth going for.
const PRESSING: u32 = 45;
const USEFUL: u32 = 14;
const HANDY: u32 = 4;
/// It leaves a fight for a pressing item that is this many steps away.
const DASH: u32 = 16;
const LOW_HEALTH: i32 = 45;
/// Less healing than this is no reason to leave a fight.
const MIN_PRESSING_HEALTH: i32 = 5;
/// An item that heals more is fetched although only this much of it would be of use.
const MAX_WASTED_HEALTH: i32 = 50;
/// In cells. A bot that is further from its leader regroups.
const LEASH: Fixed = ratio(16, 1);
/// A barrel this many cells along the path is in the way.
const BARREL_LOOKAHEAD: usize = 4;

/// The next place on the route where something happens.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Objective {
    space: SpaceId,
    /// What to do there, beside arriving.
    action: Option<Move>,
    /// It holds until the progress changes from this.
    progress: Progress,
}

#[derive(Clone, Copy)]
struct Detour {
    pickup: usize,
    since: Ticks,
    urgent: bool,
}

pub struct Planner {
    navigator: Option<Navigator>,
    perception: Perception,
    objective: Option<Objective>,
    detour: Option<Detour>,
    /// The monster that the objective is to kill next.
    quarry: Option<usize>,
    /// The barrel that it must destroy first, if it has a way there.
    guard: Option<Actor>,
    pub hunts_guards: bool,
    /// The pickups that it has failed to get.
    abandoned: BTreeSet<usize>,
    course: Course,
    /// What the path was made for, and where it leads: there, or to the next best place.
    goal: Option<SpaceId>,
    destination: SpaceId,
}

impl Planner {
    pub fn new(level: &Level, rules: &Rules, skill: Skill) -> Self {
        let navigator = Navigator::new(level, rules, skill);
        Self {
            navigator,
            perception: Perception::new(level),
            objective: None,
            detour: None,
            quarry: None,
            guard: None,
            hunts_guards: true,
            abandoned: BTreeSet::new(),
            course: Course::default(),
            goal: None,
            destination: SpaceId::default(),
        }
    }

    pub fn path(&self) -> &Course {
        &self.course
    }

    /// Whether it must keep going, rather than stand and fight what may be its obstacle.
    pub fn is_urgent(&self, world: Outlook, faces_obstacle: bool) -> bool {
        self.detour.is_some_and(|detour| detour.urgent)
            || (!faces_obstacle && (self.guard.is_some() || self.is_racing(world)))
    }

    fn is_racing(&self, world: Outlook) -> bool {
        let is_unsafe = acting_zone(world, space(world).id)
            .is_some_and(|zone| zone.collapses || zone.is_crusher());
        !self.course.path.is_empty() && (is_unsafe || world.countdown().is_some())
    }

    pub fn is_waiting(&self) -> bool {
        self.objective.is_some_and(|objective| matches!(objective.action, Some(Move::Wait(_))))
    }

    /// The progress so far and the steps left to the objective, unless it is on a detour.
    pub fn remaining(&self) -> Option<(Progress, usize)> {
        self.objective
            .filter(|_| self.detour.is_none())
            .map(|objective| (objective.progress, self.course.path.len()))
    }

    /// What must be shot before it can go on: a barrel in its path, a guard, or a monster that holds
    /// a signal.
    pub fn obstacle(&self, world: Outlook) -> Option<Actor> {
        let ahead = |id| self.course.path.iter().take(BARREL_LOOKAHEAD).any(|&step| step == id);
        let barrel = world.state().barrels.iter().position(|barrel| {
            !barrel.gone && ahead(world.terrain().space_around(&barrel.body).id)
        });
        barrel.map(Actor::Barrel).or(self.guard).or(self.quarry.map(Actor::Monster))
    }

    /// Brings the plan up to date.
    pub fn update(&mut self, world: Outlook, duty: Duty) -> Result<(), Defeat> {
        if world.state().tick > 0 {
            self.perception.observe(world.world, world.player);
        }
        let navigator = self.navigator.as_ref().ok_or(Defeat::Undecided)?;
        let progress =
            navigator.progress(player(world).keys, |signal| world.state().has_fired(signal));
        if duty != Duty::Lead {
            self.accompany(world, progress, duty);
            return Ok(());
        }
        // It has come back, or has regrouped.
        if world.state().mode.is_coop()
            && world.events().contains(&Event::Teleported { player: world.player })
        {
            self.objective = None;
        }
        let objective = match self.objective.filter(|objective| objective.progress == progress) {
            Some(objective) => objective,
            None => {
                self.goal = None;
                *self.objective.insert(next_objective(navigator, world, progress)?)
            }
        };
        if world.countdown().is_some() {
            self.detour = None;
        } else if world.state().tick.is_multiple_of(DETOUR_INTERVAL)
            || self.detour.is_some_and(|detour| {
                !world.state().pickups[detour.pickup].is_there_for(world.player)
            })
        {
            self.choose_detour(world, progress);
        }
        self.course.errand = objective.action.filter(|_| self.detour.is_none());
        self.quarry = hunting::next_quarry(world, objective.action, self.quarry);
        if world.state().tick.is_multiple_of(DETOUR_INTERVAL)
            || self.guard.is_some_and(|guard| !world.state().is_solid(guard))
        {
            let is_in_reach = |guard: &Actor| {
                self.path_to(world, progress, space_of_actor(world, *guard)).is_some()
            };
            self.guard =
                hunting::guard(world).filter(|guard| self.hunts_guards && is_in_reach(guard));
        }

        let fetched =
            self.detour.map(|detour| space_of(world, &world.state().pickups[detour.pickup]));
        let hunted = self
            .guard
            .or(self.quarry.map(Actor::Monster))
            .map(|actor| space_of_actor(world, actor));
        let goal = fetched.or(hunted).unwrap_or(objective.space);
        let teleported = world.events().contains(&Event::Teleported { player: world.player });
        if self.goal == Some(goal)
            && !teleported
            && travel::keep_to(world, &mut self.course.path, self.destination)
        {
            return Ok(());
        }
        // A monster may be where no way leads; then a place that the proof names is next best.
        let goals =
            [goal].into_iter().chain(self.firing_places(world, objective)).chain([objective.space]);
        let found =
            goals.into_iter().find_map(|end| Some((end, self.path_to(world, progress, end)?)));
        match found {
            Some((end, path)) => {
                (self.course.path, self.goal, self.destination) = (path, Some(goal), end)
            }
            None => (self.course.path, self.objective, self.detour) = (Path::new(), None, None),
        }
        Ok(())
    }

    pub fn forget_what_is_gone(&mut self, state: &State) {
        self.detour.take_if(|detour| detour.pickup >= state.pickups.len());
        self.quarry.take_if(|monster| *monster >= state.monsters.len());
    }

    pub fn forget_plan(&mut self) {
        (self.objective, self.detour, self.goal, self.course) = Default::default();
    }

    /// Whether it should regroup: the friend whom it follows is far off, or no way leads there.
    pub fn is_left_behind(&self, world: Outlook, duty: Duty) -> bool {
        let Duty::Join(friend, _) = duty else { return false };
        let distance = place(world).distance(world.state().body(friend).position.ground);
        let is_cut_off = self.goal.is_some_and(|goal| goal != self.destination);
        world.state().is_solid(friend) && (distance > LEASH || is_cut_off)
    }

    /// For a bot that does not lead. A player moves on all the time, so the way is found afresh.
    fn accompany(&mut self, world: Outlook, progress: Progress, duty: Duty) {
        (self.objective, self.quarry, self.guard, self.course.errand) = Default::default();
        // The bots of a game take turns.
        let is_due =
            (world.state().tick + 4 * world.player as Ticks).is_multiple_of(DETOUR_INTERVAL);
        if !is_due && travel::keep_to(world, &mut self.course.path, self.destination) {
            return;
        }
        self.course.path.clear();
        self.destination = space(world).id;
        if !is_due {
            return;
        }
        self.choose_detour(world, progress);
        let sought = match duty {
            Duty::Join(friend, near) => {
                let body = world.state().body(friend);
                let is_there = place(world).is_within(near, body.position.ground)
                    && world.terrain().can_see(super::body(world).eye(), body)
                    && travel::is_plain(world, self.destination);
                (!is_there).then_some(friend)
            }
            Duty::Hunt(rival) => rival,
            Duty::Lead => None,
        };
        let fetched = self.detour.map(|it| space_of(world, &world.state().pickups[it.pickup]));
        self.goal = fetched.or(sought.map(|actor| space_of_actor(world, actor)));
        let is_exit = |id: &SpaceId| world.terrain().acting_kind(*id) == CellKind::Exit;
        if let Some(goal) = self.goal
            && let Some(path) =
                self.path_to(world, progress, goal).filter(|it| !it.iter().any(is_exit))
        {
            (self.course.path, self.destination) = (path, goal);
        }
    }

    /// For the quarry, if that is one of a group.
    fn firing_places(&self, world: Outlook, objective: Objective) -> Vec<SpaceId> {
        let member =
            hunting::quarries(world, objective.action).position(|index| Some(index) == self.quarry);
        match (objective.action, &self.navigator, member) {
            (Some(Move::Clear(group)), Some(navigator), Some(member)) => {
                navigator.firing_places(group, member).collect()
            }
            _ => Vec::new(),
        }
    }

    fn path_to(&self, world: Outlook, progress: Progress, goal: SpaceId) -> Option<Path> {
        ShortestPaths::search(world, self.navigator.as_ref()?, progress, |space, _| space == goal)
            .path_to(goal)
    }

    /// Chooses the nearest item that it has seen and that is worth the walk.
    fn choose_detour(&mut self, world: Outlook, progress: Progress) {
        let (state, level) = (world.state(), world.level());
        let is_deathmatch = state.mode.deathmatch().is_some();
        let worth = |index: usize| {
            let pickup = &state.pickups[index];
            let seen = self.perception.has_seen(level, pickup.position.cell());
            if pickup.is_there_for(world.player) && seen {
                steps_worth(world, &world.rules()[pickup.kind])
            } else {
                0
            }
        };
        if let Some(detour) = self.detour.take() {
            if state.tick > detour.since + DETOUR_PATIENCE {
                self.abandoned.insert(detour.pickup);
            } else if detour.urgent && worth(detour.pickup) > 0 {
                self.detour = Some(detour);
                return;
            } else if worth(detour.pickup) > 0 {
                self.detour = Some(detour);
            }
        }
        // On its way to one item, it turns aside only for a pressing one.
        let least_worth = if self.detour.is_some() { PRESSING } else { HANDY };
        let wanted: Vec<_> = (0..state.pickups.len())
            .map(|index| (index, space_of(world, &state.pickups[index]), worth(index)))
            .filter(|&(index, _, worth)| worth >= least_worth && !self.abandoned.contains(&index))
            .collect();
        let (Some(navigator), Some(furthest)) =
            (&mut self.navigator, wanted.iter().map(|&(_, _, worth)| worth).max())
        else {
            return;
        };
        let paths = ShortestPaths::search(world, navigator, progress, |_, cost| cost > furthest);
        let offers = wanted.into_iter().filter_map(|(index, space, worth)| {
            let cost = paths.cost(space).filter(|&cost| {
                cost <= worth && (is_deathmatch || navigator.can_finish(space, progress))
            })?;
            Some((!(worth == PRESSING && cost <= DASH), cost, index))
        });
        if let Some((can_wait, _, pickup)) =
            offers.min().filter(|&(can_wait, ..)| !can_wait || self.detour.is_none())
        {
            self.detour = Some(Detour { pickup, since: state.tick, urgent: !can_wait });
        }
    }
}

fn next_objective(
    navigator: &Navigator,
    world: Outlook,
    progress: Progress,
) -> Result<Objective, Defeat> {
    let mut here = space(world).id;
    for step in
        navigator.route(here, progress).or(Err(Defeat::Undecided))?.ok_or(Defeat::NoRoute)?
    {
        match step {
            Move::Walk(next) => {
                // What its own cell sets off counts in the route, but only fires next tick.
                let Some((_, end, after)) =
                    navigator.steps(here, progress).find(|step| step.0 == next)
                else {
                    break;
                };
                here = end;
                if after != progress {
                    break;
                }
            }
            Move::UseSwitch(_)
            | Move::Shoot(_)
            | Move::Kill(_)
            | Move::Clear(_)
            | Move::Wait(_) => {
                return Ok(Objective { space: here, action: Some(step), progress });
            }
            Move::RideLift(_) | Move::Teleport(_) => {}
        }
    }
    Ok(Objective { space: here, action: None, progress })
}

fn space_of_actor(world: Outlook, actor: Actor) -> SpaceId {
    world.terrain().space_around(world.state().body(actor)).id
}

fn space_of(world: Outlook, pickup: &Pickup) -> SpaceId {
    world.terrain().part_at(pickup.position).on(pickup.storey)
}

/// How far it would go for `item`; 0 if that would give nothing.
fn steps_worth(world: Outlook, item: &Item) -> u32 {
    let (inventory, rules) = (&player(world).inventory, world.rules());
    let is_new_weapon = item
        .weapon
        .as_ref()
        .and_then(|name| rules.find_weapon(name))
        .is_some_and(|weapon| !inventory.has(weapon));
    let feeds = |weapon: &crate::rules::WeaponId| {
        rules[*weapon].ammo.as_ref().is_some_and(|ammo| item.ammo.contains_key(ammo))
    };
    let fed = inventory
        .weapons()
        .find(feeds)
        .and_then(|weapon| rules.find_ammo(rules[weapon].ammo.as_ref()?));
    let is_unarmed = inventory
        .weapons()
        .all(|weapon| rules[weapon].ammo.is_none() || !inventory.can_fire(weapon, rules));

    let most_health = item.most_health.max(rules.player.most_health);
    if is_new_weapon
        || (item.health >= MIN_PRESSING_HEALTH && inventory.health < LOW_HEALTH)
        || (fed.is_some() && is_unarmed)
    {
        PRESSING
    } else if (item.health > 0
        && inventory.health + item.health.min(MAX_WASTED_HEALTH) <= most_health)
        || (item.backpack && !inventory.has_backpack)
        || (item.armour > 0 && inventory.armour + item.armour / 2 <= rules.player.most_armour)
        || fed.is_some_and(|ammo| inventory.ammo(ammo) < inventory.room(&rules[ammo]) * 2 / 3)
        || item.power.is_some()
    {
        USEFUL
    } else if !item.ammo.is_empty() && inventory.has_room_for(item, rules) {
        HANDY
    } else {
        0
    }
}
