//! Breadth-first floods round a player: the way there, which all monsters share, and noise.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Activity, Actor, Gait, Step, Terrain};
use crate::level::shape::{Opening, Space, SpaceId};
use crate::level::{CellKind, Storey};
use crate::math::{CellPosition, Ticks};

/// A flood covers this many cells to each side, so its cost does not depend on the level's size.
const WINDOW_RADIUS: i32 = 32;
const WINDOW_SIDE: i32 = 2 * WINDOW_RADIUS + 1;
const WINDOW_CELLS: usize = (WINDOW_SIDE * WINDOW_SIDE) as usize;
const UNREACHED: u8 = u8::MAX;
/// Monsters give up on a way longer than this many steps.
const MAX_WAY: u8 = 64;
const REFRESH_INTERVAL: Ticks = 20;
/// Gunfire carries this many steps through open space.
const EARSHOT: u8 = 16;
const NOISE_INTERVAL: Ticks = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Paths {
    pub walking: DistanceField,
    pub flying: DistanceField,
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
    /// `leads` tells whether one gets through an opening that faces towards `centre`.
    fn flood(
        terrain: Terrain,
        centre: Space,
        max_steps: u8,
        leads: impl Fn(&Opening) -> bool,
    ) -> Self {
        let mut field = Self { centre: centre.id.cell(), steps: Vec::new() };
        field.set(centre.id, 0);
        let mut frontier = VecDeque::from([(centre, 1)]);
        while let Some((space, steps)) =
            frontier.pop_front().filter(|&(_, steps)| steps <= max_steps)
        {
            for (side, part) in terrain.adjoining(space.id.part) {
                for id in [Storey::Floor, Storey::Deck].map(|storey| part.on(storey)) {
                    if field.index(id).is_some()
                        && field.steps_from(id).is_none()
                        && let Some(to) = terrain.space(id)
                        && leads(
                            &Opening {
                                from: space,
                                to,
                                side,
                                ends: terrain.edge(space.id.part, side),
                            }
                            .reversed(),
                        )
                    {
                        field.set(id, steps);
                        frontier.push_back((to, steps + 1));
                    }
                }
            }
        }
        field
    }

    pub fn steps_from(&self, space: SpaceId) -> Option<u8> {
        self.steps.get(self.index(space)?).copied().filter(|&steps| steps != UNREACHED)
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

    /// False for a door that monsters cannot open.
    pub(super) fn admits_monsters(self, cell: CellPosition) -> bool {
        let CellKind::Door(index) = self.level.cell(cell).kind else { return true };
        let door = &self.level.doors[index as usize];
        let plain = door.key.is_none() && door.opens_on.is_none() && !door.secret;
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
        // The two floods fall on different ticks, to keep ticks even.
        let gait = match self.state.tick % REFRESH_INTERVAL {
            0 => Gait::Walking,
            phase if phase == REFRESH_INTERVAL / 2 => Gait::Flying,
            _ => return,
        };
        let needed = self
            .state
            .monsters
            .iter()
            .any(|monster| monster.is_awake() && self.gait(monster.kind) == gait);
        for index in 0..self.state.players.len() {
            let terrain = self.terrain();
            let centre = terrain.space_around(&self.state.players[index].body);
            let field = match needed {
                true => DistanceField::flood(terrain, centre, MAX_WAY, |opening| {
                    terrain.monster_can_pass(opening, gait)
                }),
                false => DistanceField::default(),
            };
            let paths = &mut self.state.players[index].paths;
            *if gait == Gait::Flying { &mut paths.flying } else { &mut paths.walking } = field;
        }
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
        let noise =
            DistanceField::flood(terrain, centre, EARSHOT, |opening| terrain.passes_noise(opening));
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
