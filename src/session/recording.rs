//! The commands of one attempt at a level, with checksums along the way.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::snapshot::Snapshot;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::{Command, MAX_PLAYERS, Start};
use crate::system::{cut, printable};

pub const CHECKPOINT_INTERVAL: Ticks = TICKS_PER_SECOND;

/// Of a player's name, in characters.
pub const MAX_NAME_LENGTH: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub start: Start,
    /// 0, but for one who joined later. Such a recording makes no replay.
    pub first_tick: Ticks,
    /// For each player. Those of one who came later begin as absent.
    commands: Vec<Commands>,
    /// For each player that has one.
    pub names: Vec<String>,
    /// The world's checksum after each whole [`CHECKPOINT_INTERVAL`].
    pub checkpoints: Vec<u32>,
    pub rewound: bool,
    /// How much has been rewound, which a skill may ration.
    pub rewind_spent: Ticks,
}

impl Recording {
    pub fn new(start: Start) -> Self {
        let commands = vec![Commands::default(); start.players()];
        let (names, checkpoints, rewound, rewind_spent) = Default::default();
        Self { start, first_tick: 0, commands, names, checkpoints, rewound, rewind_spent }
    }

    /// With all that has happened so far left out.
    pub fn without_past(&self) -> Self {
        let commands = vec![Commands::default(); self.commands.len()];
        let (first_tick, names) = (self.ticks(), self.names.clone());
        Self { first_tick, commands, names, ..Self::new(self.start.clone()) }
    }

    pub fn ticks(&self) -> Ticks {
        self.first_tick.saturating_add(self.length() as Ticks)
    }

    /// All that have come so far.
    pub fn players(&self) -> usize {
        self.commands.len()
    }

    fn length(&self) -> usize {
        self.commands.first().map_or(0, |commands| commands.0.len())
    }

    /// The commands are kept first, so that a step that crashes is part of the recording.
    pub fn step(&mut self, snapshot: &mut Snapshot, commands: &[Command]) {
        let players = commands.iter().take(MAX_PLAYERS).rposition(|it| !it.is_absent);
        while self.commands.len() <= players.unwrap_or(0) {
            self.commands.push(Commands(vec![Command::ABSENT; self.length()]));
        }
        // After a rewind there may be a column for a player who is not in the world.
        let in_world = snapshot.world.state().players.len();
        for (player, own) in self.commands.iter_mut().enumerate() {
            let idle = if player < in_world { Command::default() } else { Command::ABSENT };
            own.0.push(commands.get(player).copied().unwrap_or(idle));
        }
        snapshot.step(commands);
        if self.ticks().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(snapshot.world.checksum());
        }
    }

    /// Of the checkpoints, up to that tick.
    fn count_until(&self, tick: Ticks) -> usize {
        (tick / CHECKPOINT_INTERVAL).saturating_sub(self.first_tick / CHECKPOINT_INTERVAL) as usize
    }

    pub fn truncate(&mut self, ticks: Ticks) {
        let length = ticks.saturating_sub(self.first_tick) as usize;
        self.commands.iter_mut().for_each(|own| own.0.truncate(length));
        self.checkpoints.truncate(self.count_until(ticks));
    }

    /// Every player's command for each step that leads from `ticks.start` to `ticks.end`.
    pub fn commands(&self, ticks: Range<Ticks>) -> impl Iterator<Item = Vec<Command>> {
        let place = |tick: Ticks| tick.saturating_sub(self.first_tick) as usize;
        let steps = place(ticks.start)..place(ticks.end).min(self.length());
        steps.map(|step| self.commands.iter().map(|own| own.0[step]).collect())
    }

    /// Steps `snapshot` with the recorded commands until `tick`, or until they end.
    pub fn play(&self, snapshot: &mut Snapshot, tick: Ticks) {
        self.commands(snapshot.tick()..tick).for_each(|commands| snapshot.step(&commands));
    }

    /// Whether the commands fit the players, and the checkpoints the commands. A crash may have
    /// cost the last checkpoint.
    pub fn is_whole(&self) -> bool {
        (self.start.players()..=MAX_PLAYERS).contains(&self.commands.len())
            && self.commands.iter().all(|own| own.0.len() == self.length())
            && self.names.len() <= MAX_PLAYERS
            && self.names.iter().all(|name| *name == tidy_name(name))
            && (self.count_until(self.ticks().saturating_sub(1))..=self.count_until(self.ticks()))
                .contains(&self.checkpoints.len())
    }
}

/// A player's name as it is shown and kept. It may be empty.
pub fn tidy_name(name: &str) -> String {
    cut(printable(cut(name, 4 * MAX_NAME_LENGTH)).trim(), MAX_NAME_LENGTH).trim_end().to_owned()
}

/// One for each tick. They are stored column by column, which packs far better than row by row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "ByteBuf", try_from = "ByteBuf")]
struct Commands(Vec<Command>);

const COLUMNS: usize = Command::BYTES;

impl From<Commands> for ByteBuf {
    fn from(commands: Commands) -> Self {
        let rows: Vec<_> = commands.0.into_iter().map(Command::to_bytes).collect();
        let columns = (0..COLUMNS).flat_map(|column| rows.iter().map(move |row| row[column]));
        Self::from(columns.collect::<Vec<u8>>())
    }
}

impl TryFrom<ByteBuf> for Commands {
    type Error = &'static str;

    fn try_from(bytes: ByteBuf) -> Result<Self, Self::Error> {
        if !bytes.len().is_multiple_of(COLUMNS) {
            return Err("the commands end in the middle of one");
        }
        let ticks = bytes.len() / COLUMNS;
        let row = |tick| std::array::from_fn(|column| bytes[column * ticks + tick]);
        Ok(Self((0..ticks).map(row).map(Command::from_bytes).collect()))
    }
}
