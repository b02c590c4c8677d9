//! Breadth-first floods round a player: the way there, which all monsters share, and noise.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Activity, Actor, Gait, Mode, Step, Terrain};
use crate::level::shape::{Opening, Probe, Space, SpaceId};
use crate::level::{CellKind, Motion};
use crate::math::{Angle, CellPosition, Fixed, Ticks, ratio};

/// A flood covers this many cells to each side, so its cost does not depend on the level's size.
const WINDOW_RADIUS: i32 = 32;
const WINDOW_SIDE: i32 = 2 * WINDOW_RADIUS + 1;
const WINDOW_CELLS: usize = (WINDOW_SIDE * WINDOW_SIDE) as usize;
const UNREACHED: u8 = u8::MAX;
/// Monsters give up on a way longer than this many steps.
const MAX_WAY: u8 = 64;
const REFRESH_INTERVAL: Ticks = 20;
const PLAYERS_PER_LAP: Ticks = 2;
/// Gunfire carries this many steps through open space.
const EARSHOT: u8 = 16;
const NOISE_INTERVAL: Ticks = 20;
/// Flankers keep out of a cone of 45 degrees to each side of the player's facing, between these
/// distances.
const WATCHED: (u16, Fixed, Fixed) = (8192, ratio(3, 2), ratio(9, 1));

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Paths {
    pub walking: DistanceField,
    pub flying: DistanceField,
    /// On foot, and never through what the player is watching.
    pub flanking: DistanceField,
}

/// The steps from each space of a window to its centre. It is empty while nobody needs it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DistanceField {
    pub centre: CellPosition,
    /// The window once for each of `SpaceId::layer`, as far as any is reached.
    #[serde(with = "serde_bytes")]
    steps: Vec<u8>,
}

impl DistanceField {
    /// `leads` tells whether one gets through an opening that faces towards `centre`. It is not asked
    /// again between cells that are plain and alike, so what depends on the place belongs in `admits`.
    fn flood(
        terrain: Terrain,
        centre: Space,
        max_steps: u8,
        leads: impl Fn(&Opening) -> bool,
        admits: impl Fn(&Space) -> bool,
    ) -> Self {
        let mut field = Self { centre: centre.id.cell(), steps: Vec::new() };
        field.set(centre.id, 0);
        let leads = |from: Space, to, side| {
            leads(&Opening { from, to, side, ends: terrain.edge(from.id.part, side) }.reversed())
        };
        // The last zone in which one plain cell was found to lead to the next.
        let mut open_zone = None;
        let mut frontier = VecDeque::from([(centre, 1)]);
        while let Some((space, steps)) =
            frontier.pop_front().filter(|&(_, steps)| steps <= max_steps)
        {
            let plain_zone = terrain.plain_zone(space.id.cell());
            for (side, part) in terrain.adjoining(space.id.part) {
                let mut reach = |field: &mut Self, to: Space| {
                    if admits(&to) {
                        field.set(to.id, steps);
                        frontier.push_back((to, steps + 1));
                    }
                };
                if plain_zone.is_some() && terrain.plain_zone(part.cell) == plain_zone {
                    let to = Space { id: SpaceId::floor_of(part.cell), ..space };
                    if field.lacks(to.id) && (open_zone == plain_zone || leads(space, to, side)) {
                        open_zone = plain_zone;
                        reach(&mut field, to);
                    }
                    continue;
                }
                for id in terrain.storeys_of(part).iter().map(|&storey| part.on(storey)) {
                    if field.lacks(id)
                        && let Some(to) = terrain.space(id)
                        && leads(space, to, side)
                    {
                        reach(&mut field, to);
                    }
                }
            }
        }
        field
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn steps_from(&self, space: SpaceId) -> Option<u8> {
        self.steps.get(self.index(space)?).copied().filter(|&steps| steps != UNREACHED)
    }

    /// Whether a space is within the window, and has not been reached.
    fn lacks(&self, space: SpaceId) -> bool {
        self.index(space).is_some_and(|at| self.steps.get(at).is_none_or(|&it| it == UNREACHED))
    }

    fn set(&mut self, space: SpaceId, steps: u8) {
        let Some(index) = self.index(space) else { return };
        if index >= self.steps.len() {
            self.steps.resize((space.layer() + 1) * WINDOW_CELLS, UNREACHED);
        }
        self.steps[index] = steps;
    }

    fn index(&self, space: SpaceId) -> Option<usize> {
        let cell = space.cell();
        let (x, y) =
            (cell.x - self.centre.x + WINDOW_RADIUS, cell.y - self.centre.y + WINDOW_RADIUS);
        let inside = 0..WINDOW_SIDE;
        (inside.contains(&x) && inside.contains(&y))
            .then(|| space.layer() * WINDOW_CELLS + (y * WINDOW_SIDE + x) as usize)
    }
}

impl Terrain<'_> {
    /// Whether a monster gets through, opening a door if need be.
    pub(super) fn monster_can_pass(self, opening: &Opening, gait: Gait) -> bool {
        !opening.from.is_blocked
            && [opening.from, opening.to].iter().all(|space| self.admits_monsters(space.id.cell()))
            && self.can_step_but_for_doors(opening, gait)
    }

    /// The lift that would make an opening passable on foot, and the height that it must come to.
    pub(super) fn lift_for(self, opening: &Opening) -> Option<(usize, Fixed)> {
        let ends = |space: &Space| {
            let zone = self.acting_zone(space)?;
            let Motion::Lift { to } = zone.motion else { return None };
            Some([zone.span.floor, to])
        };
        let lift = [opening.from, opening.to].into_iter().find(|space| ends(space).is_some())?;
        let height = ends(&lift)?.into_iter().find(|&height| {
            let [from, to] = [opening.from, opening.to]
                .map(|space| if space.id == lift.id { space.with_floor(height) } else { space });
            self.monster_can_pass(&Opening { from, to, ..*opening }, Gait::Walking)
        })?;
        Some((lift.zone as usize, height))
    }

    /// False for a door that monsters cannot open.
    pub(super) fn admits_monsters(self, cell: CellPosition) -> bool {
        let CellKind::Door(index) = self.level.cell(cell).kind else { return true };
        let door = &self.level.doors[index as usize];
        let plain =
            door.key.is_none() && door.opens_on.is_none() && !door.secret && door.one_way.is_none();
        plain || self.machines.doors[index as usize].hold > 0
    }

    fn passes_noise(self, opening: &Opening) -> bool {
        let spaces = self.clear_space(opening.from.id).zip(self.clear_space(opening.to.id));
        self.is_open(opening.from.id)
            && spaces.is_some_and(|(from, to)| Opening { from, to, ..*opening }.gaps()[1] > 0)
    }
}

impl Step<'_> {
    pub(super) fn refresh_paths(&mut self) {
        // The floods fall on different ticks, to keep ticks even. A large party's are made less often.
        let party = self.state.present_players().count() as Ticks;
        let (lap, phase) = (self.state.tick / REFRESH_INTERVAL, self.state.tick % REFRESH_INTERVAL);
        for rank in 0..party {
            let Some(index) = self.state.present_players().nth(rank as usize) else { break };
            match (phase + rank % PLAYERS_PER_LAP * 2) % REFRESH_INTERVAL {
                _ if lap % party.div_ceil(PLAYERS_PER_LAP) != rank / PLAYERS_PER_LAP => {}
                0 => self.refresh_path(index, Gait::Walking, false),
                own if own == REFRESH_INTERVAL / 4 => self.refresh_path(index, Gait::Walking, true),
                own if own == REFRESH_INTERVAL / 2 => self.refresh_path(index, Gait::Flying, false),
                _ => {}
            }
        }
    }

    fn refresh_path(&mut self, index: usize, gait: Gait, flanks: bool) {
        let mut awake = self.state.monsters.iter().filter(|monster| monster.is_awake());
        // A lone monster has nobody to hold the player's eye.
        let needed = (!flanks || awake.clone().nth(1).is_some())
            && awake.any(|monster| {
                (self.state.mode == Mode::Solo || monster.target == Actor::Player(index))
                    && self.gait(monster.kind) == gait
                    && (!flanks || self.rules[monster.kind].flanks > 0)
            });
        let (terrain, body) = (self.terrain(), &self.state.players[index].body);
        let is_watched = |space: &Space| {
            let offset = terrain.centre(space.id.part) - body.position.ground;
            (WATCHED.1..WATCHED.2).contains(&offset.length())
                && body.facing.turn_to(Angle::of(offset)).unsigned_abs() < WATCHED.0
                && terrain.is_clear(
                    body.eye(),
                    terrain.centre(space.id.part).at_height(body.eye().height),
                    Probe::Sight,
                )
        };
        let field = match needed {
            true => DistanceField::flood(
                terrain,
                terrain.space_around(body),
                MAX_WAY,
                |opening| self.is_monsters_way(opening, gait),
                |space| !(flanks && is_watched(space)),
            ),
            false => DistanceField::default(),
        };
        let Paths { walking, flying, flanking } = &mut self.state.players[index].paths;
        *if flanks {
            flanking
        } else if gait == Gait::Flying {
            flying
        } else {
            walking
        } = field;
    }

    /// Now, or once a lift has come.
    pub(super) fn is_monsters_way(&self, opening: &Opening, gait: Gait) -> bool {
        self.terrain().monster_can_pass(opening, gait)
            || (self.rules.tactics.lifts
                && gait == Gait::Walking
                && self.terrain().lift_for(opening).is_some())
    }

    /// Wakes the monsters within earshot, but not those in ambush.
    pub(super) fn make_noise(&mut self, index: usize) {
        let (player, tick) = (&mut self.state.players[index], self.state.tick);
        if player.in_maker_mode
            || player.last_noise.is_some_and(|last| tick.saturating_sub(last) < NOISE_INTERVAL)
        {
            return;
        }
        player.last_noise = Some(tick);
        let terrain = self.terrain();
        let centre = terrain.space_around(&self.state.players[index].body);
        let passes = |opening: &Opening| terrain.passes_noise(opening);
        let noise = DistanceField::flood(terrain, centre, EARSHOT, passes, |_| true);
        for monster_index in 0..self.state.monsters.len() {
            let monster = &self.state.monsters[monster_index];
            let listens = monster.activity == Activity::Idle
                && !self.thing(monster.thing).is_some_and(|thing| thing.ambush);
            if listens && noise.steps_from(self.terrain().space_around(&monster.body).id).is_some()
            {
                self.wake(monster_index, Actor::Player(index));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::math::Random;
    use crate::sim::World;
    use crate::sim::tests::scene;

    /// Patches of zones, so that many a cell has its like beside it.
    fn random_world(random: &mut Random) -> World {
        const SIDE: usize = 12;
        let mut pick = |choices: &[u8]| choices[random.below(choices.len() as u32) as usize];
        let patches: Vec<u8> = (0..SIDE * SIDE).map(|_| pick(b"...abelrd")).collect();
        let (mut map, mut zones) = (String::new(), String::from("zones\n"));
        for y in 0..SIDE {
            for x in 0..SIDE {
                let (cell, zone) = match (x, y) {
                    _ if [x, y].iter().any(|at| at % (SIDE - 1) == 0) => (b'1', b'.'),
                    (6, 6) => (b'P', b'.'),
                    (1, 1) => (b'X', b'.'),
                    _ => (pick(b"..............16I=q"), patches[y / 2 * SIDE + x / 3]),
                };
                map.push(cell.into());
                zones.push(zone.into());
            }
            map.push('\n');
            zones.push('\n');
        }
        scene(&format!(
            "zone . ceiling=3\nzone a like=. floor=0.25\nzone b like=. floor=1\nzone e ceiling=0.5\n\
             zone l like=. lift=1\nzone r like=. rise=0.5 towards=east\nzone d like=. deck=1\n\
             cell 6 diagonal corner=nw\ncell I column\ncell = fence side=east\n\
             cell q broken_pillar\n{map}{zones}"
        ))
    }

    #[test]
    fn a_flood_finds_what_asking_at_every_opening_does() {
        let mut reached = 0;
        for seed in 0..200 {
            let world = random_world(&mut Random::new(seed));
            let (terrain, gait) =
                (world.terrain(), [Gait::Walking, Gait::Flying][seed as usize % 2]);
            let centre = terrain.space_around(&world.state().players[0].body);
            let leads = |opening: &Opening| terrain.monster_can_pass(opening, gait);
            let admits = |space: &Space| (space.id.cell().x + 3 * space.id.cell().y) % 7 != 0;
            let field = DistanceField::flood(terrain, centre, MAX_WAY, leads, admits);

            let mut expected = BTreeMap::from([(centre.id, 0)]);
            let mut frontier = VecDeque::from([centre]);
            while let Some(space) = frontier.pop_front() {
                for opening @ Opening { to, .. } in terrain.openings(space) {
                    if !expected.contains_key(&to.id) && leads(&opening.reversed()) && admits(&to) {
                        expected.insert(to.id, expected[&space.id] + 1);
                        frontier.push_back(to);
                    }
                }
            }
            let cells = (0..world.level().cells.len()).map(|index| world.level().position(index));
            for Space { id, .. } in cells.flat_map(|cell| terrain.spaces(cell)) {
                assert_eq!(field.steps_from(id), expected.get(&id).copied(), "seed {seed}, {id:?}");
            }
            reached += expected.len();
        }
        assert!(reached > 4000, "{reached}");
    }
}
