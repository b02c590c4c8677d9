//! Breadth-first floods round a player: the way there, which all monsters share, and noise.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Activity, Actor, Gait, Step, Terrain};
use crate::level::CellKind;
use crate::math::{CellPosition, Ticks};

/// A flood covers this many cells to each side, so its cost does not depend on the level's size.
const WINDOW_RADIUS: i32 = 32;
const WINDOW_SIDE: i32 = 2 * WINDOW_RADIUS + 1;
const UNREACHED: u8 = u8::MAX;
/// Monsters give up on a way longer than this many steps.
const MAX_WAY: u8 = 64;
const REFRESH_INTERVAL: Ticks = 20;
/// Gunfire carries this many steps through open space.
const EARSHOT: u8 = 16;
const NOISE_INTERVAL: Ticks = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Paths {
    pub walking: Field,
    pub flying: Field,
}

/// The steps from each cell of a window to its centre. It is empty while nobody needs it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub centre: CellPosition,
    #[serde(with = "serde_bytes")]
    steps: Vec<u8>,
}

impl Field {
    /// `leads(from, to)` tells whether one gets from a cell to its neighbour.
    fn flood(
        centre: CellPosition,
        most_steps: u8,
        leads: impl Fn(CellPosition, CellPosition) -> bool,
    ) -> Self {
        let mut field =
            Self { centre, steps: vec![UNREACHED; (WINDOW_SIDE * WINDOW_SIDE) as usize] };
        let middle = field.steps.len() / 2;
        field.steps[middle] = 0;
        let mut frontier = VecDeque::from([(centre, 1)]);
        while let Some((cell, steps)) =
            frontier.pop_front().filter(|&(_, steps)| steps <= most_steps)
        {
            for neighbour in cell.neighbours() {
                let unreached =
                    field.index(neighbour).filter(|&index| field.steps[index] == UNREACHED);
                if let Some(index) = unreached.filter(|_| leads(neighbour, cell)) {
                    field.steps[index] = steps;
                    frontier.push_back((neighbour, steps + 1));
                }
            }
        }
        field
    }

    pub fn steps_from(&self, cell: CellPosition) -> Option<u8> {
        self.steps.get(self.index(cell)?).copied().filter(|&steps| steps != UNREACHED)
    }

    fn index(&self, cell: CellPosition) -> Option<usize> {
        let (x, y) =
            (cell.x - self.centre.x + WINDOW_RADIUS, cell.y - self.centre.y + WINDOW_RADIUS);
        let inside = 0..WINDOW_SIDE;
        (inside.contains(&x) && inside.contains(&y)).then(|| (y * WINDOW_SIDE + x) as usize)
    }
}

impl Terrain<'_> {
    /// Whether a monster gets from one cell to the next, opening a door if need be.
    pub(super) fn monster_can_pass(self, from: CellPosition, to: CellPosition, gait: Gait) -> bool {
        self.admits_monsters(from) && self.admits_monsters(to) && self.heights_allow(from, to, gait)
    }

    pub(super) fn admits_monsters(self, cell: CellPosition) -> bool {
        match self.level.cell(cell).kind {
            CellKind::Door(index) => {
                let door = &self.level.doors[index as usize];
                let plain = door.key.is_none() && door.opens_on.is_none() && !door.secret;
                plain || self.state.doors[index as usize].hold > 0
            }
            _ => super::terrain::is_walkable(self.level.cell(cell)),
        }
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
            let (terrain, centre) = (self.terrain(), self.state.players[index].body.cell());
            let field = match needed {
                true => Field::flood(centre, MAX_WAY, |from, to| {
                    terrain.monster_can_pass(from, to, gait)
                }),
                false => Field::default(),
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
        let (centre, terrain) = (player.body.cell(), self.terrain());
        let noise = Field::flood(centre, EARSHOT, |from, to| {
            let spans = terrain.span(from).zip(terrain.span(to));
            terrain.is_open(from) && spans.is_some_and(|(from, to)| from.opening_to(to) > 0)
        });
        for monster_index in 0..self.state.monsters.len() {
            let monster = &self.state.monsters[monster_index];
            let listens = monster.activity == Activity::Idle
                && !self.thing(monster.thing).is_some_and(|thing| thing.ambush);
            if listens && noise.steps_from(monster.body.cell()).is_some() {
                self.wake(monster_index, Actor::Player(index));
            }
        }
    }
}
