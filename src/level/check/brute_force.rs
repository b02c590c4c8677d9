//! Tests the checker against a second one that is too plain to be wrong, on random small levels.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::graph::is_sure_shot;
use super::*;
use crate::level::shape::{Machines, Opening, Shapes, Space};
use crate::level::{CellKind, Motion, Signal, Storey, ThingKind, parse};
use crate::math::{CellPosition, Fixed, Random};
use crate::rules::Keys;

const HEADER: &str = "\
zone a floor=0.25 ceiling=2
zone b floor=0.5 ceiling=2
zone c ceiling=2
zone d floor=-0.5
zone e ceiling=0.5
zone l ceiling=2 lift=0.5
zone k floor=-0.5 lift=0.25
zone m floor=1 on=one to=0
zone n on=two to=1
zone o ceiling=2 on=three to=0.5
zone t sends=two
cell A switch sends=one
cell E switch sends=three
cell F door on=one
cell G door on=two
cell H door on=three
cell T teleporter to=U
cell U teleporter to=P
cell m imp sends=one
cell n imp on=four sends=three skills=normal,hard
cell j medkit sends=four
cell q key_red on=one skills=easy,normal
zone r ceiling=3 rise=0.5 towards=east
zone s ceiling=3 rise=1 towards=south
zone h ceiling=3 floor=1
zone u ceiling=3 deck=1
cell 6 diagonal corner=nw
cell 7 diagonal corner=se
cell 8 diagonal corner=ne zone=b
cell 9 diagonal corner=sw zone=l
cell I column
cell = fence side=east
cell - fence side=south,west on=one
cell + fence side=north,east glass on=two
cell _ fence side=east,south deck
cell Q key_red deck
cell M imp deck sends=three
";

/// Odd seeds have every shape. Some of those cannot be built, such as a door on a ramp.
fn random_levels(count: usize, rules: &Rules) -> impl Iterator<Item = (String, Level)> {
    let texts = (0..).map(|seed| random_level(&mut Random::new(seed), seed % 2 == 1));
    texts.filter_map(|text| parse(&text, rules).ok().map(|level| (text, level))).take(count)
}

fn random_level(random: &mut Random, has_shapes: bool) -> String {
    let (width, height) = (random.between(3, 7) as usize, random.between(2, 5) as usize);
    let grid = |usual: char, unusual: &str, random: &mut Random| -> Vec<char> {
        let (percent, unusual) = (random.below(60), unusual.as_bytes());
        let pick = |_| {
            if random.chance(percent) {
                unusual[random.below(unusual.len() as u32) as usize].into()
            } else {
                usual
            }
        };
        (0..width * height).map(pick).collect()
    };
    let mut map = grid('.', "11111ODrbyRBYAEFGHTmnjqX", random);
    let mut zones = grid('.', "aabbccdelkmnot", random);
    if has_shapes {
        let (shapes, heights) = (grid('.', "6789I=-+", random), grid('.', "rsshuuu", random));
        for index in 0..map.len() {
            if map[index] == '.' && heights[index] != '.' {
                zones[index] = heights[index];
            }
            if map[index] == '.' {
                let on_deck = zones[index] == 'u' && random.chance(30);
                map[index] =
                    if on_deck { ['_', 'Q', 'M'][random.below(3) as usize] } else { shapes[index] };
            }
        }
    }
    let count = map.len();
    (map[0], map[count - 1]) = ('P', 'X');
    if map.contains(&'T') {
        map[random.between(1, count as i32 - 2) as usize] = 'U';
    }
    let framed = |cells: &[char], edge: &str| {
        let rows =
            cells.chunks(width).map(|row| format!("{edge}{}{edge}\n", String::from_iter(row)));
        format!("{0}\n{1}{0}\n", edge.repeat(width + 2), rows.collect::<String>())
    };
    format!("{HEADER}{}zones\n{}", framed(&map, "1"), framed(&zones, "."))
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Player {
    space: SpaceId,
    keys: Keys,
    fired: BTreeSet<Signal>,
}

/// Only fences go by it here: floors and doors are worked out below.
impl Machines for &Player {
    fn floor_height(self, _: u32) -> Option<Fixed> {
        None
    }

    fn ceiling_offset(self, _: u32) -> Fixed {
        Fixed::ZERO
    }

    fn door_openness(self, _: u32) -> Fixed {
        Fixed::ZERO
    }

    fn has_fired(self, signal: Signal) -> bool {
        self.fired.contains(&signal)
    }
}

struct Game<'a> {
    level: &'a Level,
    rules: &'a Rules,
    skill: Skill,
}

impl Game<'_> {
    fn present(&self, player: &Player) -> Vec<&Thing> {
        let has_appeared =
            |thing: &Thing| thing.appears_on.is_none_or(|signal| player.fired.contains(&signal));
        self.level
            .things
            .iter()
            .filter(|thing| thing.is_on(self.skill) && has_appeared(thing))
            .collect()
    }

    fn shapes<'a>(&'a self, player: &'a Player) -> Shapes<'a, &'a Player> {
        Shapes { level: self.level, machines: player }
    }

    fn space(&self, id: SpaceId) -> Space {
        self.level.shapes().space(id).unwrap()
    }

    fn put(&self, player: &Player, space: SpaceId, signal: Option<Signal>) -> Player {
        let (shapes, mut player) = (self.level.shapes(), Player { space, ..player.clone() });
        let trigger = shapes.acting_zone(&self.space(space)).and_then(|zone| zone.sends);
        player.fired.extend(signal.into_iter().chain(trigger));
        for thing in self.present(&player) {
            if shapes.space_of(thing).id == space && matches!(thing.kind, ThingKind::Item(_)) {
                player.keys =
                    key_of(thing, self.rules).map_or(player.keys, |key| player.keys.with(key));
                player.fired.extend(thing.sends);
            }
        }
        player
    }

    fn start(&self) -> Player {
        let space = SpaceId::floor_of(self.level.start);
        self.put(&Player { space, keys: Keys::default(), fired: BTreeSet::new() }, space, None)
    }

    fn has_won(&self, player: &Player) -> bool {
        self.level.shapes().acting_kind(player.space) == CellKind::Exit
    }

    /// The space with its floor at each height where it can be.
    fn rests(&self, player: &Player, space: Space) -> Vec<Space> {
        match self.level.shapes().acting_zone(&space).map(|zone| zone.motion) {
            Some(Motion::Lift { to }) => vec![space, space.with_floor(to)],
            Some(Motion::Once { on, to }) if player.fired.contains(&on) => {
                vec![space.with_floor(to)]
            }
            _ => vec![space],
        }
    }

    fn at_every_rest(&self, player: &Player, opening: Opening) -> Vec<Opening> {
        let arrivals = self.rests(player, opening.to);
        let pairs = |from| arrivals.iter().map(move |&to| Opening { from, to, ..opening });
        self.rests(player, opening.from).into_iter().flat_map(pairs).collect()
    }

    fn openings(&self, player: &Player) -> Vec<Opening> {
        self.level.shapes().openings(self.space(player.space)).collect()
    }

    fn walk(&self, player: &Player, opening: Opening) -> Option<Player> {
        let (level, Opening { from, to, .. }) = (self.level, opening);
        let is_one_floor = (from.zone, from.id.storey) == (to.zone, to.id.storey) && to.is_flat();
        let fits = self.at_every_rest(player, opening).iter().any(|opening| {
            opening.allows_step() && (!is_one_floor || opening.from.floor == opening.to.floor)
        });
        if !fits || to.is_blocked || self.shapes(player).fences_in(&opening).next().is_some() {
            return None;
        }
        let there = self.put(player, to.id, None);
        match level.shapes().acting_kind(to.id) {
            CellKind::Teleporter(index) => {
                let destination = level.teleporters[index as usize].destination;
                Some(self.put(&there, SpaceId::floor_of(destination), None))
            }
            CellKind::Door(index) => {
                let door = &level.doors[index as usize];
                let has_key = door.key.is_none_or(|key| player.keys.has(key));
                (has_key && door.opens_on.is_none_or(|signal| player.fired.contains(&signal)))
                    .then_some(there)
            }
            _ => Some(there),
        }
    }

    /// After the death of each monster that is `near` enough.
    fn kills(&self, player: &Player, near: impl Fn(SpaceId) -> bool) -> Vec<Player> {
        let monsters = self.present(player).into_iter().filter(|thing| {
            matches!(thing.kind, ThingKind::Monster(_))
                && near(self.level.shapes().space_of(thing).id)
        });
        monsters.map(|monster| self.put(player, player.space, monster.sends)).collect()
    }

    fn use_switch(&self, player: &Player, cell: CellPosition) -> Option<Player> {
        let CellKind::Wall(wall) = self.level.cell(cell).kind else { return None };
        Some(self.put(player, player.space, self.level.walls[wall as usize].sends))
    }

    /// Each with its cost in steps.
    fn choices(&self, player: &Player) -> Vec<(Player, usize)> {
        let (shapes, openings) = (self.shapes(player), self.openings(player));
        let here = self.space(player.space);
        let within =
            Opening { from: here, to: here, side: None, ends: [shapes.centre(here.id.part); 2] };
        let mut free = self.kills(player, |target| {
            openings.iter().chain([&within]).any(|opening| {
                opening.to.id == target
                    && shapes.fences_in(opening).all(|fence| fence.glass.is_none())
                    && self.at_every_rest(player, *opening).iter().any(is_sure_shot)
            })
        });
        for (side, part) in shapes.adjoining(player.space.part) {
            let is_in_reach =
                side.is_some_and(|side| shapes.fence_on(player.space, side).is_none());
            if is_in_reach && player.space.storey == Storey::Floor {
                free.extend(self.use_switch(player, part.cell));
            }
        }
        let steps = openings.iter().filter_map(|&opening| Some((self.walk(player, opening)?, 1)));
        steps.chain(free.into_iter().map(|next| (next, 0))).collect()
    }

    /// Every state that can come about, with the fewest steps from it to an exit.
    fn solve(&self) -> BTreeMap<Player, Option<usize>> {
        let mut choices = BTreeMap::new();
        let mut pending = vec![self.start()];
        while let Some(player) = pending.pop() {
            if self.has_won(&player) {
                choices.insert(player, Vec::new());
            } else if let Entry::Vacant(entry) = choices.entry(player.clone()) {
                let own = self.choices(&player);
                pending.extend(
                    own.iter().map(|(next, _)| next.clone()).chain(self.kills(&player, |_| true)),
                );
                entry.insert(own);
            }
        }
        let mut steps: BTreeMap<_, _> = choices
            .keys()
            .map(|player| (player.clone(), self.has_won(player).then_some(0)))
            .collect();
        loop {
            let mut changed = false;
            for (player, own) in choices.iter().rev().filter(|(player, _)| !self.has_won(player)) {
                let best = own.iter().filter_map(|(next, cost)| Some(steps[next]? + cost)).min();
                changed |= steps.insert(player.clone(), best) != Some(best);
            }
            if !changed {
                return steps;
            }
        }
    }

    /// Plays `moves`, and panics at one that is not allowed.
    fn follow(&self, mut player: Player, moves: &[Move]) -> Player {
        for step in moves {
            let before = player.clone();
            match *step {
                Move::Walk(to) => {
                    let opening = self.openings(&player).into_iter().find(|it| it.to.id == to);
                    player = self.walk(&player, opening.unwrap()).unwrap();
                }
                Move::Teleport(to) => assert_eq!(player.space, SpaceId::floor_of(to)),
                Move::RideLift(height) => {
                    let rests = self.rests(&player, self.space(player.space));
                    assert!(rests.iter().any(|space| space.floor.height == height));
                }
                Move::Kill(thing) => {
                    player = self.put(&player, player.space, self.level.things[thing].sends)
                }
                Move::UseSwitch(cell) => player = self.use_switch(&player, cell).unwrap(),
                _ => panic!("these levels have no machines"),
            }
            assert!(
                player == before || self.choices(&before).iter().any(|(next, _)| *next == player)
            );
        }
        player
    }
}

#[test]
fn verdicts_and_steps_agree_with_brute_force() {
    let rules = &Rules::built_in();
    let mut verdicts = BTreeMap::new();
    let mut with_decks = 0;
    for (text, ref level) in random_levels(2000, rules) {
        with_decks += usize::from(level.things.iter().any(|thing| thing.storey == Storey::Deck));
        let report = check(level, rules);
        let mut expected = BTreeSet::new();
        for skill in Skill::ALL {
            let game = Game { level, rules, skill };
            let steps = game.solve();
            if steps[&game.start()].is_none() {
                expected.insert(Code::UnreachableExit);
            } else if steps.values().any(Option::is_none) {
                expected.insert(Code::Trap);
            }
            if skill == Skill::Normal {
                assert_eq!(report.steps(), steps[&game.start()], "{text}");
            }
        }
        let errors = report.problems.iter().filter(|problem| problem.severity() == Severity::Error);
        assert_eq!(errors.map(|problem| problem.code).collect::<BTreeSet<_>>(), expected, "{text}");
        *verdicts.entry(expected.first().copied()).or_insert(0) += 1;
    }
    assert!(verdicts.len() == 3 && verdicts.values().all(|&count| count > 100), "{verdicts:?}");
    assert!(with_decks > 100, "{with_decks}");
}

#[test]
fn the_navigator_agrees_with_brute_force_from_every_state() {
    let rules = &Rules::built_in();
    for (text, ref level) in random_levels(400, rules) {
        let game = Game { level, rules, skill: Skill::Normal };
        let mut navigator = Navigator::new(game.level, rules, game.skill).unwrap();
        for (player, steps) in game.solve().into_iter().filter(|(player, _)| !game.has_won(player))
        {
            let progress = navigator.progress(player.keys, |signal| player.fired.contains(&signal));
            assert_eq!(navigator.can_finish(player.space, progress), steps.is_some(), "{text}");
            let openings = game.openings(&player).into_iter();
            let expected = openings.filter_map(|opening| Some(game.walk(&player, opening)?.space));
            let ends = navigator.steps(player.space, progress).map(|(_, end, _)| end);
            assert_eq!(Vec::from_iter(ends), Vec::from_iter(expected), "{text}");
            let report = Report {
                route: navigator.route(player.space, progress).ok().flatten(),
                ..Report::default()
            };
            assert_eq!(report.steps(), steps, "{text}");
            assert!(report.route.is_none_or(|moves| game.has_won(&game.follow(player, &moves))));
        }
    }
}
