//! Tests the checker against a second one that is too plain to be wrong, on random small levels.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::moves::is_sure_shot;
use super::*;
use crate::level::{CellKind, Motion, Signal, Span, ThingKind, parse};
use crate::math::{CellPosition, Random, Side};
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
";

fn random_level(random: &mut Random) -> String {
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
    let zones = grid('.', "aabbccdelkmnot", random);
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
    position: CellPosition,
    keys: Keys,
    fired: BTreeSet<Signal>,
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

    fn put(&self, player: &Player, position: CellPosition, signal: Option<Signal>) -> Player {
        let mut player = Player { position, ..player.clone() };
        player.fired.extend(signal.into_iter().chain(self.level.zone(position).sends));
        for thing in self.present(&player) {
            if thing.position.cell() == position && matches!(thing.kind, ThingKind::Item(_)) {
                player.keys =
                    key_of(thing, self.rules).map_or(player.keys, |key| player.keys.with(key));
                player.fired.extend(thing.sends);
            }
        }
        player
    }

    fn start(&self) -> Player {
        let position = self.level.start;
        self.put(
            &Player { position, keys: Keys::default(), fired: BTreeSet::new() },
            position,
            None,
        )
    }

    fn has_won(&self, player: &Player) -> bool {
        self.level.cell(player.position).kind == CellKind::Exit
    }

    fn spans(&self, player: &Player, position: CellPosition) -> Vec<Span> {
        let zone = self.level.zone(position);
        match zone.motion {
            Motion::Lift { to } => vec![zone.span, Span { floor: to, ..zone.span }],
            Motion::Once { on, to } if player.fired.contains(&on) => {
                vec![Span { floor: to, ..zone.span }]
            }
            _ => vec![zone.span],
        }
    }

    fn walk(&self, player: &Player, to: CellPosition) -> Option<Player> {
        let level = self.level;
        let same_zone = level.cell(to).zone == level.cell(player.position).zone;
        let fits = self.spans(player, player.position).iter().any(|from| {
            self.spans(player, to)
                .iter()
                .any(|to| from.allows_step_to(*to) && (!same_zone || from == to))
        });
        let there = self.put(player, to, None);
        match level.cell(to).kind {
            _ if !fits => None,
            _ if level.cell(to).blocked[0] => None,
            CellKind::Wall(_) => None,
            CellKind::Floor
            | CellKind::Diagonal(_)
            | CellKind::Column(_)
            | CellKind::Fence(_)
            | CellKind::Exit => Some(there),
            CellKind::Teleporter(index) => {
                Some(self.put(&there, level.teleporters[index as usize].destination, None))
            }
            CellKind::Door(index) => {
                let door = &level.doors[index as usize];
                let has_key = door.key.is_none_or(|key| player.keys.has(key));
                (has_key && door.opens_on.is_none_or(|signal| player.fired.contains(&signal)))
                    .then_some(there)
            }
        }
    }

    /// After the death of each monster that is `near` enough.
    fn kills(&self, player: &Player, near: impl Fn(CellPosition) -> bool) -> Vec<Player> {
        let things = self.present(player).into_iter();
        let monsters = things.filter(|thing| {
            matches!(thing.kind, ThingKind::Monster(_)) && near(thing.position.cell())
        });
        monsters.map(|monster| self.put(player, player.position, monster.sends)).collect()
    }

    /// Each with its cost in steps.
    fn choices(&self, player: &Player) -> Vec<(Player, usize)> {
        let around = player.position.neighbours();
        let mut free = self.kills(player, |position| {
            let (own, targets) =
                (self.spans(player, player.position), self.spans(player, position));
            let is_exposed =
                own.iter().any(|&from| targets.iter().any(|&to| is_sure_shot(from, to)));
            is_exposed && (position == player.position || around.contains(&position))
        });
        for position in around {
            if let CellKind::Wall(wall) = self.level.cell(position).kind {
                free.push(self.put(player, player.position, self.level.walls[wall as usize].sends));
            }
        }
        let steps = around.into_iter().filter_map(|to| Some((self.walk(player, to)?, 1)));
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
                    assert!(player.position.neighbours().contains(&to));
                    player = self.walk(&player, to).unwrap();
                }
                Move::Teleport(to) => assert_eq!(player.position, to),
                Move::RideLift(height) => assert!(
                    self.spans(&player, player.position).iter().any(|span| span.floor == height)
                ),
                Move::Kill(thing) => {
                    player = self.put(&player, player.position, self.level.things[thing].sends)
                }
                Move::UseSwitch(position) => {
                    let CellKind::Wall(wall) = self.level.cell(position).kind else {
                        panic!("no switch")
                    };
                    player =
                        self.put(&player, player.position, self.level.walls[wall as usize].sends);
                }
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
    for seed in 0..1200 {
        let text = random_level(&mut Random::new(seed));
        let level = &parse(&text, rules).unwrap();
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
}

#[test]
fn the_navigator_agrees_with_brute_force_from_every_state() {
    let rules = &Rules::built_in();
    for seed in 0..200 {
        let text = random_level(&mut Random::new(seed));
        let game = Game { level: &parse(&text, rules).unwrap(), rules, skill: Skill::Normal };
        let mut navigator = Navigator::new(game.level, rules, game.skill).unwrap();
        for (player, steps) in game.solve().into_iter().filter(|(player, _)| !game.has_won(player))
        {
            let progress = navigator.progress(player.keys, |signal| player.fired.contains(&signal));
            assert_eq!(navigator.can_finish(player.position, progress), steps.is_some(), "{text}");
            for side in Side::ALL {
                let expected =
                    game.walk(&player, player.position.beside(side)).map(|next| next.position);
                assert_eq!(
                    navigator.step(player.position, side, progress).map(|(end, _)| end),
                    expected
                );
            }
            let report = Report {
                route: navigator.route(player.position, progress).ok().flatten(),
                ..Report::default()
            };
            assert_eq!(report.steps(), steps, "{text}");
            assert!(report.route.is_none_or(|moves| game.has_won(&game.follow(player, &moves))));
        }
    }
}
