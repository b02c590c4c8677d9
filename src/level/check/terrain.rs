//! The rules of getting about, for one level on one skill. Cells go by their index here.

use super::progress::{Progress, Signals, TooIntricate};
use crate::level::{Cell, CellKind, Level, Motion, Span, ThingKind};
use crate::math::{CellPosition, Fixed, Side, ratio};
use crate::rules::{Rules, Skill};

/// In `Terrain::cells`, a wall or a solid prop.
const SOLID: u32 = u32::MAX;

/// One thing that a player does on the way to the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Into a neighbouring cell, once its door has opened or its floor has come.
    Walk(CellPosition),
    /// Stay on the lift until its floor is at this height.
    RideLift(Fixed),
    /// The walk before ended on a teleporter, which leads here.
    Teleport(CellPosition),
    /// The wall beside the player.
    UseSwitch(CellPosition),
    /// The monster that sends a signal, by its index in `Level::things`.
    Kill(usize),
}

/// Progress that can be had once other progress has been made.
#[derive(Clone, Copy)]
pub struct Gain {
    needs: Progress,
    gives: Progress,
}

impl Gain {
    pub fn after(self, progress: Progress) -> Option<Progress> {
        (progress.includes(self.needs) && !progress.includes(self.gives))
            .then_some(progress | self.gives)
    }
}

#[derive(Clone, Copy)]
struct Deed {
    action: Move,
    gain: Gain,
    /// The cell of the monster, which must be in the line of fire. A switch has none.
    target: Option<usize>,
}

#[derive(Clone, Copy)]
enum Floor {
    Still,
    Lift { to: Fixed },
    Once { on: Progress, to: Fixed },
}

/// All that a cell does to a player.
#[derive(Clone)]
struct Ground {
    zone: u32,
    span: Span,
    floor: Floor,
    lock: Progress,
    /// Made on entering, whether the player likes it or not.
    gifts: Vec<Gain>,
    /// Open to a player who stands here.
    deeds: Vec<Deed>,
    teleports_to: Option<usize>,
    is_exit: bool,
}

impl Ground {
    /// The heights that it can be at: two for a lift, else one.
    fn spans(&self, progress: Progress) -> impl Iterator<Item = Span> {
        let (floor, other) = match self.floor {
            Floor::Once { on, to } if progress.includes(on) => (to, None),
            Floor::Lift { to } => (self.span.floor, Some(to)),
            _ => (self.span.floor, None),
        };
        std::iter::once(floor).chain(other).map(|floor| Span { floor, ..self.span })
    }
}

pub struct Terrain {
    width: usize,
    pub signals: Signals,
    /// Indexes `grounds`.
    cells: Vec<u32>,
    /// One for each zone, and after those one for each cell that is more than its zone.
    grounds: Vec<Ground>,
    zone_count: usize,
    /// For each cell, its heights if it is floor that never changes and does nothing.
    plain: Vec<Option<Span>>,
    /// A monster may be killed from afar, or by another: its signal can come at any time.
    pub deaths: Vec<(usize, Gain)>,
}

impl Terrain {
    pub fn new(level: &Level, rules: &Rules, skill: Skill) -> Result<Self, TooIntricate> {
        let signals = Signals::new(level, rules)?;
        let grounds: Vec<Ground> =
            (0..level.zones.len()).map(|zone| zone_ground(level, zone, &signals)).collect();
        let ground = |cell: &Cell| match cell.kind {
            CellKind::Wall(_) => SOLID,
            _ if cell.blocked[0] => SOLID,
            _ => cell.zone,
        };
        let cells = level.cells.iter().map(ground).collect();
        let (width, zone_count) = (level.width, grounds.len());
        let mut terrain = Self {
            width,
            signals,
            cells,
            grounds,
            zone_count,
            plain: Vec::new(),
            deaths: Vec::new(),
        };
        terrain.add_machines(level);
        terrain.add_things(level, rules, skill);
        let plain_span = |ground: &Ground| {
            (matches!(ground.floor, Floor::Still) && ground.gifts.is_empty()).then_some(ground.span)
        };
        let by_zone: Vec<_> = terrain.grounds[..zone_count].iter().map(plain_span).collect();
        terrain.plain = terrain
            .cells
            .iter()
            .map(|&ground| by_zone.get(ground as usize).copied().flatten())
            .collect();
        Ok(terrain)
    }

    fn add_machines(&mut self, level: &Level) {
        for (index, cell) in level.cells.iter().enumerate() {
            match cell.kind {
                CellKind::Floor
                | CellKind::Diagonal(_)
                | CellKind::Column(_)
                | CellKind::Fence(_) => {}
                CellKind::Exit => self.change(index, |ground| ground.is_exit = true),
                CellKind::Door(door) => {
                    let door = &level.doors[door as usize];
                    let lock = door.key.map_or(self.signals.of(door.opens_on), Progress::key);
                    if lock != Progress::NONE {
                        self.change(index, |ground| ground.lock = lock);
                    }
                }
                CellKind::Teleporter(teleporter) => {
                    let destination =
                        level.index(level.teleporters[teleporter as usize].destination);
                    self.change(index, |ground| ground.teleports_to = destination);
                }
                CellKind::Wall(wall) => {
                    let gives = self.signals.of(level.walls[wall as usize].sends);
                    if gives != Progress::NONE {
                        let position = level.position(index);
                        let gain = Gain { needs: Progress::NONE, gives };
                        let deed = Deed { action: Move::UseSwitch(position), gain, target: None };
                        self.offer(level, &position.neighbours(), deed);
                    }
                }
            }
        }
    }

    fn add_things(&mut self, level: &Level, rules: &Rules, skill: Skill) {
        for (index, thing) in
            level.things.iter().enumerate().filter(|(_, thing)| thing.is_on(skill))
        {
            let gain = Gain {
                needs: self.signals.of(thing.appears_on),
                gives: self.signals.given_by(thing, rules),
            };
            if gain.gives == Progress::NONE {
                continue;
            }
            if let ThingKind::Monster(_) = thing.kind {
                let deed = Deed {
                    action: Move::Kill(index),
                    gain,
                    target: level.index(thing.position.cell()),
                };
                self.offer(level, &[thing.position.cell()], deed);
                self.offer(level, &thing.position.cell().neighbours(), deed);
                self.deaths.push((index, gain));
            } else {
                self.change(self.index(thing.position.cell()), |ground| ground.gifts.push(gain));
            }
        }
    }

    fn offer(&mut self, level: &Level, positions: &[CellPosition], deed: Deed) {
        for cell in positions.iter().filter_map(|&position| level.index(position)) {
            self.change(cell, |ground| ground.deeds.push(deed));
        }
    }

    /// Changes one cell, which gets a ground of its own for that. Solid cells stay as they are.
    fn change(&mut self, cell: usize, change: impl FnOnce(&mut Ground)) {
        if (self.cells[cell] as usize) < self.zone_count {
            self.grounds.push(self.ground(cell).clone());
            self.cells[cell] = self.grounds.len() as u32 - 1;
        }
        if let Some(ground) = self.grounds.get_mut(self.cells[cell] as usize) {
            change(ground);
        }
    }

    fn ground(&self, cell: usize) -> &Ground {
        &self.grounds[self.cells[cell] as usize]
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn index(&self, position: CellPosition) -> usize {
        position.y as usize * self.width + position.x as usize
    }

    pub fn position(&self, cell: usize) -> CellPosition {
        CellPosition::new((cell % self.width) as i32, (cell / self.width) as i32)
    }

    /// In the order of [`Side::ALL`]. The border is solid, so every open cell has all four.
    pub fn neighbours(&self, cell: usize) -> [usize; Side::ALL.len()] {
        [cell + 1, cell + self.width, cell - 1, cell - self.width]
    }

    pub fn is_solid(&self, cell: usize) -> bool {
        self.cells.get(cell).is_none_or(|&ground| ground == SOLID)
    }

    pub fn is_exit(&self, cell: usize) -> bool {
        self.ground(cell).is_exit
    }

    pub fn lock(&self, cell: usize) -> Progress {
        self.ground(cell).lock
    }

    /// Whether a step can be taken, if that is the same at all times and has no side effect.
    pub fn plain_step(&self, from: usize, to: usize) -> Option<bool> {
        Some(self.plain[from]?.allows_step_to(self.plain[to]?))
    }

    /// Whether being on one of two neighbouring open cells is always as good as being on the other.
    pub fn are_alike(&self, a: usize, b: usize) -> bool {
        self.cells[a] == self.cells[b]
            || (self.plain_step(a, b) == Some(true) && self.plain_step(b, a) == Some(true))
    }

    /// `progress`, with all that standing on `cell` adds to it.
    pub fn arrive(&self, cell: usize, mut progress: Progress) -> Progress {
        // One gift may be what makes another appear.
        while let Some(more) = self.ground(cell).gifts.iter().find_map(|gift| gift.after(progress))
        {
            progress = more;
        }
        progress
    }

    /// The heights of `from` at which a step to its neighbour can be taken.
    fn departures(&self, from: usize, to: usize, progress: Progress) -> impl Iterator<Item = Span> {
        let (from, to) = (self.ground(from), self.ground(to));
        from.spans(progress).filter(move |&span| {
            // The cells of one lift are always level with each other.
            if from.zone == to.zone {
                span.allows_step_to(span)
            } else {
                to.spans(progress).any(|to| span.allows_step_to(to))
            }
        })
    }

    /// Where and with what progress a step to a neighbouring cell ends, if it can be taken.
    pub fn walk(&self, from: usize, to: usize, progress: Progress) -> Option<(usize, Progress)> {
        if self.is_solid(to) || self.is_exit(from) || !progress.includes(self.lock(to)) {
            return None;
        }
        self.departures(from, to, progress).next()?;
        let end = self.ground(to).teleports_to.unwrap_or(to);
        Some((end, self.arrive(end, self.arrive(to, progress))))
    }

    /// The moves that such a step consists of.
    pub fn moves_of_walk(
        &self,
        from: usize,
        to: usize,
        progress: Progress,
    ) -> impl DoubleEndedIterator<Item = Move> {
        let mut ends = self.departures(from, to, progress);
        let on_lift = matches!(self.ground(from).floor, Floor::Lift { .. });
        let only_end = ends.next().filter(|_| on_lift && ends.next().is_none());
        let teleport = self.ground(to).teleports_to.map(|end| Move::Teleport(self.position(end)));
        [
            only_end.map(|end| Move::RideLift(end.floor)),
            Some(Move::Walk(self.position(to))),
            teleport,
        ]
        .into_iter()
        .flatten()
    }

    /// What a player on `cell` may choose to do there, and the progress after it.
    pub fn deeds(&self, cell: usize, progress: Progress) -> impl Iterator<Item = (Move, Progress)> {
        let deeds = if self.plain[cell].is_some() || self.is_exit(cell) {
            &[][..]
        } else {
            &self.ground(cell).deeds
        };
        let possible = deeds.iter().filter(move |deed| {
            deed.target.is_none_or(|target| self.can_shoot(cell, target, progress))
        });
        possible.filter_map(move |deed| {
            Some((deed.action, self.arrive(cell, deed.gain.after(progress)?)))
        })
    }

    fn can_shoot(&self, from: usize, target: usize, progress: Progress) -> bool {
        let targets = || self.ground(target).spans(progress);
        self.ground(from)
            .spans(progress)
            .any(|span| targets().any(|target| is_sure_shot(span, target)))
    }
}

/// Whether a monster in a neighbouring cell can surely be hit: not through a slit, nor straight
/// up or down.
pub fn is_sure_shot(from: Span, target: Span) -> bool {
    const MIN_OPENING: Fixed = ratio(1, 2);
    const MAX_RISE: Fixed = Fixed::ONE;
    from.opening_to(target) >= MIN_OPENING && (from.floor - target.floor).abs() <= MAX_RISE
}

fn zone_ground(level: &Level, index: usize, signals: &Signals) -> Ground {
    let zone = &level.zones[index];
    let floor = match zone.motion {
        Motion::Still => Floor::Still,
        Motion::Lift { to } => Floor::Lift { to },
        Motion::Once { on, to } => Floor::Once { on: signals.of(Some(on)), to },
    };
    let trigger = Gain { needs: Progress::NONE, gives: signals.of(zone.sends) };
    Ground {
        zone: index as u32,
        span: zone.span,
        floor,
        lock: Progress::NONE,
        gifts: (trigger.gives != Progress::NONE).then_some(trigger).into_iter().collect(),
        deeds: Vec::new(),
        teleports_to: None,
        is_exit: false,
    }
}
