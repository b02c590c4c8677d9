//! The commands of one attempt at a level, with checksums along the way.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::snapshot::Snapshot;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::rules::WeaponId;
use crate::sim::{Command, Start};

pub const CHECKPOINT_INTERVAL: Ticks = TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub start: Start,
    /// For each player.
    commands: Vec<Commands>,
    /// The world's checksum after each whole [`CHECKPOINT_INTERVAL`].
    pub checkpoints: Vec<u32>,
    pub rewound: bool,
    /// How much has been rewound, which a skill may ration.
    pub rewind_spent: Ticks,
}

impl Recording {
    pub fn new(start: Start) -> Self {
        let commands = vec![Commands::default(); start.players()];
        Self { start, commands, checkpoints: Vec::new(), rewound: false, rewind_spent: 0 }
    }

    pub fn ticks(&self) -> Ticks {
        self.commands.first().map_or(0, |commands| commands.0.len() as Ticks)
    }

    /// The commands are kept first, so that a step that crashes is part of the recording.
    pub fn step(&mut self, snapshot: &mut Snapshot, commands: &[Command]) {
        for (player, own) in self.commands.iter_mut().enumerate() {
            own.0.push(commands.get(player).copied().unwrap_or_default());
        }
        snapshot.step(commands);
        if self.ticks().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(snapshot.world.checksum());
        }
    }

    pub fn truncate(&mut self, ticks: Ticks) {
        self.commands.iter_mut().for_each(|own| own.0.truncate(ticks as usize));
        self.checkpoints.truncate((ticks / CHECKPOINT_INTERVAL) as usize);
    }

    /// Every player's command for each step that leads from `ticks.start` to `ticks.end`.
    pub fn commands(&self, ticks: Range<Ticks>) -> impl Iterator<Item = Vec<Command>> {
        let steps = ticks.start as usize..ticks.end.min(self.ticks()) as usize;
        steps.map(|step| self.commands.iter().map(|own| own.0[step]).collect())
    }

    /// Steps `snapshot` with the recorded commands until `tick`, or until they end.
    pub fn play(&self, snapshot: &mut Snapshot, tick: Ticks) {
        self.commands(snapshot.tick()..tick).for_each(|commands| snapshot.step(&commands));
    }

    /// Whether the commands fit the players, and the checkpoints the commands. A crash may have
    /// cost the last checkpoint.
    pub fn is_whole(&self) -> bool {
        let due = |ticks: Ticks| (ticks / CHECKPOINT_INTERVAL) as usize;
        self.commands.len() == self.start.players()
            && self.commands.iter().all(|own| own.0.len() == self.ticks() as usize)
            && (due(self.ticks().saturating_sub(1))..=due(self.ticks()))
                .contains(&self.checkpoints.len())
    }
}

/// One for each tick. They are stored column by column, which packs far better than row by row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "ByteBuf", try_from = "ByteBuf")]
struct Commands(Vec<Command>);

const COLUMNS: usize = 8;

impl From<Commands> for ByteBuf {
    fn from(commands: Commands) -> Self {
        let rows: Vec<_> = commands.0.into_iter().map(encode).collect();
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
        Ok(Self((0..ticks).map(row).map(decode).collect()))
    }
}

fn encode(command: Command) -> [u8; COLUMNS] {
    let Command { forward, strafe, turn, pitch, auto_aim, run, fire, operate, maker, weapon } =
        command;
    let buttons = [run, fire, operate, maker, auto_aim];
    let buttons = buttons.into_iter().rfold(0, |bits, held| bits << 1 | u8::from(held));
    let [forward, strafe] = [forward, strafe].map(i8::cast_unsigned);
    let [[turn_low, turn_high], [pitch_low, pitch_high]] = [turn, pitch].map(i16::to_le_bytes);
    let weapon = weapon.map_or(0, |weapon| weapon.0.saturating_add(1));
    [forward, strafe, turn_low, turn_high, pitch_low, pitch_high, buttons, weapon]
}

fn decode(bytes: [u8; COLUMNS]) -> Command {
    let [forward, strafe, turn_low, turn_high, pitch_low, pitch_high, buttons, weapon] = bytes;
    let [forward, strafe] = [forward, strafe].map(u8::cast_signed);
    let [turn, pitch] = [[turn_low, turn_high], [pitch_low, pitch_high]].map(i16::from_le_bytes);
    let [run, fire, operate, maker, auto_aim] = std::array::from_fn(|bit| buttons >> bit & 1 == 1);
    let weapon = weapon.checked_sub(1).map(WeaponId);
    Command { forward, strafe, turn, pitch, auto_aim, run, fire, operate, maker, weapon }
}
