//! The commands of one attempt at a level, with checksums along the way.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::rules::WeaponId;
use crate::sim::{Command, Start, World};

pub const CHECKPOINT_INTERVAL: Ticks = TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub start: Start,
    pub commands: Commands,
    /// The world's checksum after each whole [`CHECKPOINT_INTERVAL`].
    pub checkpoints: Vec<u32>,
    pub rewound: bool,
}

impl Recording {
    pub fn new(start: Start) -> Self {
        Self { start, commands: Commands::default(), checkpoints: Vec::new(), rewound: false }
    }

    pub fn ticks(&self) -> Ticks {
        self.commands.0.len() as Ticks
    }

    /// The command is kept first, so that a step that crashes is part of the recording.
    pub fn step(&mut self, world: &mut World, command: Command) {
        self.commands.0.push(command);
        world.step(&[command]);
        if self.ticks().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(world.checksum());
        }
    }

    pub fn truncate(&mut self, ticks: Ticks) {
        self.commands.0.truncate(ticks as usize);
        self.checkpoints.truncate((ticks / CHECKPOINT_INTERVAL) as usize);
    }

    /// Steps `world` with the recorded commands until `tick`, or until they or the level end.
    pub fn play(&self, world: &mut World, tick: Ticks) {
        for &command in self.commands.0.iter().take(tick as usize).skip(world.state().tick as usize)
        {
            world.step(&[command]);
        }
    }

    /// Whether the checkpoints fit the commands. A crash may have cost the last one.
    pub fn is_whole(&self) -> bool {
        let due = |ticks: Ticks| (ticks / CHECKPOINT_INTERVAL) as usize;
        (due(self.ticks().saturating_sub(1))..=due(self.ticks())).contains(&self.checkpoints.len())
    }
}

/// One for each tick. They are stored column by column, which packs far better than row by row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "ByteBuf", try_from = "ByteBuf")]
pub struct Commands(Vec<Command>);

const COLUMNS: usize = 7;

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
    let Command { forward, strafe, turn, pitch, run, fire, operate, maker, weapon } = command;
    let buttons =
        [run, fire, operate, maker].into_iter().rfold(0, |bits, held| bits << 1 | u8::from(held));
    let [forward, strafe, pitch] = [forward, strafe, pitch].map(i8::cast_unsigned);
    let [turn_low, turn_high] = turn.to_le_bytes();
    [
        forward,
        strafe,
        turn_low,
        turn_high,
        pitch,
        buttons,
        weapon.map_or(0, |weapon| weapon.0.saturating_add(1)),
    ]
}

fn decode(
    [forward, strafe, turn_low, turn_high, pitch, buttons, weapon]: [u8; COLUMNS],
) -> Command {
    let [forward, strafe, pitch] = [forward, strafe, pitch].map(u8::cast_signed);
    let [run, fire, operate, maker] = std::array::from_fn(|bit| buttons >> bit & 1 == 1);
    let (turn, weapon) =
        (i16::from_le_bytes([turn_low, turn_high]), weapon.checked_sub(1).map(WeaponId));
    Command { forward, strafe, turn, pitch, run, fire, operate, maker, weapon }
}
