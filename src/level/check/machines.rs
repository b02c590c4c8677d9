//! Turns a level's doors, switches, things and `signal` lines into the effects of spaces.

use super::effects::{Choice, Move};
use super::graph::{Rests, is_sure_shot};
use super::moves::{Group, Moves};
use super::progress::{Change, Progress, members};
use crate::level::shape::{Opening, Part, Probe, Space, SpaceId};
use crate::level::{
    CellKind, Condition, Door, EYE_HEIGHT, Level, Lifetime, Signal, Storey, ThingKind, Wall,
};
use crate::math::{CellPosition, Fixed, Line, Point, Side, ratio};
use crate::rules::{Rules, Skill};

/// A switch that is shot counts as in reach from up to this many cells straight ahead of it.
pub const MAX_TARGET_RANGE: usize = 20;
/// As far up or down as a player can look, less a margin.
const MAX_TARGET_SLOPE: Fixed = ratio(7, 10);

impl Moves {
    pub(super) fn add_machines(&mut self, level: &Level) {
        for (index, cell) in level.cells.iter().enumerate() {
            match cell.kind {
                CellKind::Exit => self.change(index, |effects| effects.is_exit = true),
                CellKind::Door(door) => self.add_door(level, &level.doors[door as usize], index),
                CellKind::Teleporter(teleporter) => {
                    let destination =
                        level.index(level.teleporters[teleporter as usize].destination);
                    self.change(index, |effects| effects.teleports_to = destination);
                }
                CellKind::Wall(wall) => {
                    self.add_switch(level, &level.walls[wall as usize], level.position(index))
                }
                _ => {}
            }
        }
    }

    /// A wall that breaks yields to a fist, so it is a door like any other, unless it sends a signal.
    fn add_door(&mut self, level: &Level, door: &Door, node: usize) {
        let when_broken = self.signals.of(door.breaks.and_then(|wall| wall.sends));
        let lock = door.key.map_or(self.signals.of(door.opens_on), Progress::key) | when_broken;
        // Its own effects keep a one-way door out of the regions on either side.
        if lock != Progress::NONE || door.one_way.is_some() {
            self.change(node, |effects| effects.lock = lock);
        }
        let shapes = level.shapes();
        let Some(space) = shapes
            .space(SpaceId::floor_of(door.position))
            .filter(|_| when_broken != Progress::NONE)
        else {
            return;
        };
        let (action, change) =
            (Move::Shoot(door.position), Change::gain(Progress::NONE, when_broken));
        self.accidents.push((action, change));
        for (from, choice) in self
            .sure_shots(level, space, action, change)
            .filter(|(from, _)| *from != node)
            .collect::<Vec<_>>()
        {
            self.change(from, |effects| effects.choices.push(choice));
        }
    }

    /// It is worked from the floor beside it, unless a fence stands between; or else it is shot.
    fn add_switch(&mut self, level: &Level, wall: &Wall, cell: CellPosition) {
        let Some(signal) = wall.sends.filter(|_| self.signals.of(wall.sends) != Progress::NONE)
        else {
            return;
        };
        let (shapes, part) = (level.shapes(), self.signals.of(wall.sends));
        let toggles = level.wiring.lifetime(signal) == Lifetime::Toggled;
        let changes = [Change::gain(Progress::NONE, part), Change::loss(part)];
        let changes = &changes[..1 + usize::from(toggles)];
        let action = if wall.is_target { Move::Shoot(cell) } else { Move::UseSwitch(cell) };
        if wall.is_target {
            self.accidents.extend(changes.iter().map(|&change| (action, change)));
        }
        for side in Side::ALL {
            let beside = shapes.part_on_side(cell.beside(side), side.opposite()).on(Storey::Floor);
            let places: Vec<_> = if wall.is_target {
                firing_line(level, cell, side).map(|space| (space, Progress::NONE)).collect()
            } else {
                let needs =
                    self.signals.clearing(shapes.fence_on(beside, side.opposite()).into_iter());
                Vec::from_iter(shapes.space(beside).map(|space| space.id).zip(needs))
            };
            for (space, needs) in places {
                let choices = changes.iter().map(|change| Choice {
                    action,
                    change: change.needing(needs),
                    target: None,
                });
                self.change(self.graph.node(space), |effects| effects.choices.extend(choices));
            }
        }
    }

    pub(super) fn add_things(&mut self, level: &Level, rules: &Rules, skill: Skill) {
        for (index, thing) in
            level.things.iter().enumerate().filter(|(_, thing)| thing.is_on(skill))
        {
            let change = Change::gain(
                self.signals.of(thing.appears_on),
                self.signals.given_by(thing, rules),
            );
            if change.gives == Progress::NONE {
                continue;
            }
            let space = level.shapes().space_of(thing);
            if !matches!(thing.kind, ThingKind::Monster(_)) {
                self.change(self.graph.node(space.id), |effects| effects.triggers.push(change));
                continue;
            }
            self.accidents.push((Move::Kill(index), change));
            for (from, choice) in
                self.sure_shots(level, space, Move::Kill(index), change).collect::<Vec<_>>()
            {
                self.change(from, |effects| effects.choices.push(choice));
            }
        }
    }

    /// The nodes in and beside `space` from which what is there can be hit, each with its terms.
    fn sure_shots(
        &self,
        level: &Level,
        space: Space,
        action: Move,
        change: Change,
    ) -> impl Iterator<Item = (usize, Choice)> {
        let shapes = level.shapes();
        let within =
            Opening { from: space, to: space, side: None, ends: [shapes.centre(space.id.part); 2] };
        let shots = shapes.openings(space).map(|opening| opening.reversed()).chain([within]);
        shots.filter_map(move |shot| {
            let panes = shapes.fences_in(&shot).filter(|fence| fence.glass.is_some());
            let change = change.needing(self.signals.clearing(panes)?);
            let target = Some((self.graph.node(space.id), Rests::when(level, &shot, is_sure_shot)));
            Some((self.graph.node(shot.from.id), Choice { action, change, target }))
        })
    }

    pub(super) fn add_wiring(&mut self, level: &Level, skill: Skill) {
        for (signal, _) in level.wiring.timed() {
            let part = Some(self.signals.of(Some(signal))).filter(|&part| part != Progress::NONE);
            self.timers.extend(part.map(|part| (signal, Change::loss(part))));
        }
        for relay in &level.wiring.relays {
            let gives = self.signals.of(Some(relay.sends));
            let inputs = relay.when.inputs().iter().map(|&input| self.signals.of(Some(input)));
            let change = Change::gain(inputs.fold(Progress::NONE, |all, part| all | part), gives);
            match relay.when {
                _ if gives == Progress::NONE => {}
                Condition::All(_) => self.relays.push(change),
                Condition::After(..) => self.timers.push((relay.sends, change)),
                Condition::Cleared(group) => self.add_group(level, skill, group, change),
            }
        }
    }

    /// However many they are, they make one choice, beside the first of them. `Regions` allows it
    /// only where the player can get at all the others and come back.
    fn add_group(&mut self, level: &Level, skill: Skill, signal: Signal, mut change: Change) {
        let things: Vec<_> = members(level, signal)
            .map(|(_, thing)| thing)
            .filter(|thing| thing.is_on(skill))
            .collect();
        if things.is_empty() {
            return self.relays.push(Change::gain(Progress::NONE, change.gives));
        }
        things.iter().for_each(|thing| change = change.needing(self.signals.of(thing.appears_on)));
        let action = Move::Clear(signal);
        let shots = |thing| {
            self.sure_shots(level, level.shapes().space_of(thing), action, change).collect()
        };
        let members: Vec<Vec<_>> = things.into_iter().map(shots).collect();
        self.accidents.push((action, change));
        for &(from, choice) in &members[0] {
            self.change(from, |effects| effects.choices.push(choice));
        }
        self.groups.push(Group { signal, members });
    }
}

/// The middle of that face of a switch that is shot, at the eye level of the floor before it.
pub fn bull_of(level: &Level, wall: CellPosition, side: Side) -> Point {
    let ground = wall.centre() + side.normal() * ratio(1, 2);
    let before = ground + side.normal() * ratio(1, 100);
    ground.at_height(level.shapes().floor_at(before, Storey::Floor) + EYE_HEIGHT)
}

/// The spaces straight ahead of that face from whose middles it can be hit, whatever has moved.
fn firing_line(level: &Level, wall: CellPosition, side: Side) -> impl Iterator<Item = SpaceId> {
    let (shapes, bull) = (level.shapes(), bull_of(level, wall, side));
    let is_fixed = move |cell: &CellPosition| {
        matches!(level.cell(*cell).kind, CellKind::Floor | CellKind::Fence(_))
            && level.zone(*cell).is_still()
    };
    let cells = std::iter::successors(Some(wall.beside(side)), move |cell| Some(cell.beside(side)));
    let spaces = cells
        .take(MAX_TARGET_RANGE)
        .take_while(is_fixed)
        .flat_map(move |cell| shapes.storeys(Part::main(cell)));
    let has_clear_shot = move |space: &Space| {
        let middle = space.id.cell().centre();
        let (line, length) =
            Line::between(middle.at_height(space.span_at(middle).floor + EYE_HEIGHT), bull);
        line.slope.abs() <= MAX_TARGET_SLOPE
            && shapes.cast(line, length - ratio(1, 50), Probe::Shot).is_none()
    };
    spaces.filter(has_clear_shot).map(|space| space.id)
}
