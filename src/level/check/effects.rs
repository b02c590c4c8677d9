//! What a space does to a player, and what a player can do in it.

use super::graph::Rests;
use super::progress::{Change, Progress, Signals};
use crate::level::shape::SpaceId;
use crate::level::{Motion, Signal, Zone};
use crate::math::{CellPosition, Fixed};

/// One thing that a player does on the way to the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Into a neighbouring space, once its door has opened or its floor has come.
    Walk(SpaceId),
    /// Stay on the lift until its floor is at this height.
    RideLift(Fixed),
    /// The walk before ended on a teleporter, which leads here.
    Teleport(CellPosition),
    /// The wall beside the player.
    UseSwitch(CellPosition),
    /// The monster that sends a signal, by its index in `Level::things`.
    Kill(usize),
    /// A switch that is shot, or a wall that breaks.
    Shoot(CellPosition),
    /// Kill all the monsters that send this signal.
    Clear(Signal),
    /// Until this signal comes on, or runs out.
    Wait(Signal),
}

/// What a player may choose to do in a space, beside leaving it.
#[derive(Clone, Copy)]
pub struct Choice {
    pub action: Move,
    pub change: Change,
    /// The node of a monster or a wall, and the rests at which it is in the line of fire.
    pub target: Option<(usize, Rests)>,
}

#[derive(Clone, Copy, Default)]
pub enum Floor {
    #[default]
    Still,
    Lift([Fixed; 2]),
    /// The floor, the ceiling or both.
    Once {
        on: Progress,
    },
}

/// All that a space does to a player.
#[derive(Clone, Default)]
pub struct Effects {
    /// Of a floor; a deck has none.
    pub zone: Option<u32>,
    pub floor: Floor,
    pub lock: Progress,
    /// Made on entering, whether the player likes it or not.
    pub triggers: Vec<Change>,
    pub choices: Vec<Choice>,
    pub teleports_to: Option<usize>,
    pub is_exit: bool,
}

impl Effects {
    pub fn of_zone(zone: &Zone, index: u32, signals: &Signals) -> Self {
        let floor = match (zone.motion, zone.moved_by()) {
            (Motion::Lift { to }, _) => Floor::Lift([zone.span.floor, to]),
            (_, None) => Floor::Still,
            (_, on) => Floor::Once { on: signals.of(on) },
        };
        let trigger = Some(signals.of(zone.sends)).filter(|&gives| gives != Progress::NONE);
        let triggers = Vec::from_iter(trigger.map(|gives| Change::gain(Progress::NONE, gives)));
        Self { zone: Some(index), floor, triggers, ..Self::default() }
    }

    /// Those that its floor can be at: both for a lift, else one.
    pub fn rests(&self, progress: Progress) -> std::ops::Range<usize> {
        match self.floor {
            Floor::Lift(_) => 0..2,
            Floor::Once { on } if progress.includes(on) => 1..2,
            _ => 0..1,
        }
    }
}
