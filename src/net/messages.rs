//! All that host and client say to each other, and the readers that trust none of it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::identity::Secret;
use crate::math::Ticks;
use crate::session::tidy_name;
use crate::sim::{Command, MAX_PLAYERS};
use crate::system::{cut, printable};

/// Two builds play together only if this is the same.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
pub const MAX_BYTES_TO_HOST: usize = 2 << 10;
/// It is for a snapshot.
pub const MAX_BYTES_TO_CLIENT: usize = 8 << 20;
/// In characters.
pub const MAX_CHAT_LENGTH: usize = 160;
pub const MAX_SEATS: usize = 4;
pub const MAX_WATCHERS: usize = 8;
const MAX_BATCH_TICKS: usize = 32;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum ToHost {
    Hello(Hello),
    Chat(String),
    /// Its world differs from the host's.
    SendSnapshot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub version: String,
    pub secret: Option<Secret>,
    /// The client's own. Whoever brings it again is the same player.
    pub token: Secret,
    /// One for each seat.
    pub names: Vec<String>,
    pub only_watches: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    /// The host is being asked to let it in.
    Wait,
    Roster(Roster),
    /// A save. `round` tells one level from the next, and `own` are the client's players.
    Snapshot {
        round: u8,
        own: Vec<usize>,
        save: ByteBuf,
    },
    /// A [`Batch`], for whatever the datagrams have lost.
    Commands(ByteBuf),
    Digest {
        round: u8,
        tick: Ticks,
        digest: u32,
    },
    Chat(ChatLine),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatLine {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster(pub Vec<Member>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    /// `None` for one who watches.
    pub player: Option<usize>,
    pub kind: MemberKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MemberKind {
    Host,
    Bot,
    /// With the round trip in milliseconds.
    Guest(u16),
    /// Their place is kept for them.
    CutOff,
}

/// Why a connection has ended. The numbers are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Farewell {
    #[error("the other side has left the game")]
    Left,
    #[error("the host has refused: the code is wrong or out of date, or consent was not given")]
    Refused,
    #[error("the game is full")]
    Full,
    #[error("the host has removed you from the game")]
    Kicked,
    #[error("the host runs another version of Mini Doom")]
    OtherVersion,
    #[error("a message broke the rules of the game's protocol")]
    Misbehaved,
    #[error("the host does not answer")]
    Silence,
    #[error("what answers at that address is not the host that made the code")]
    WrongHost,
}

impl Farewell {
    const ALL: [Self; 8] = [
        Self::Left,
        Self::Refused,
        Self::Full,
        Self::Kicked,
        Self::OtherVersion,
        Self::Misbehaved,
        Self::Silence,
        Self::WrongHost,
    ];

    pub fn numbered(number: u64) -> Self {
        Self::ALL.into_iter().find(|&why| why as u64 == number).unwrap_or(Self::Misbehaved)
    }

    pub fn name(self) -> &'static str {
        ["left", "refused", "full", "kicked", "version", "misbehaved", "silence", "wrong_host"]
            [self as usize]
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(message, &mut bytes).expect("memory takes any write");
    bytes
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    const MAX_DEPTH: usize = 8;
    ciborium::de::from_reader_with_recursion_limit(bytes, MAX_DEPTH).ok()
}

pub fn tidy_chat(text: &str) -> String {
    printable(cut(text, MAX_CHAT_LENGTH)).trim().to_owned()
}

impl ToHost {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        Some(match decode(bytes)? {
            Self::Hello(hello) if !(1..=MAX_SEATS).contains(&hello.names.len()) => return None,
            Self::Hello(hello) => {
                let names = hello.names.iter().map(|name| tidy_name(name)).collect();
                Self::Hello(Hello { names, ..hello })
            }
            Self::Chat(text) => Self::Chat(tidy_chat(&text)),
            other => other,
        })
    }
}

impl ToClient {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut message = decode(bytes)?;
        let is_player = |player: &usize| *player < MAX_PLAYERS;
        let is_possible = match &mut message {
            Self::Roster(Roster(members)) => {
                members.iter_mut().for_each(|member| member.name = tidy_name(&member.name));
                members.len() <= MAX_PLAYERS + MAX_WATCHERS
                    && members.iter().flat_map(|member| &member.player).all(is_player)
            }
            Self::Snapshot { own, .. } => own.len() <= MAX_SEATS && own.iter().all(is_player),
            Self::Chat(ChatLine { name, text }) => {
                (*name, *text) = (tidy_name(name), tidy_chat(text));
                true
            }
            Self::Wait | Self::Commands(_) | Self::Digest { .. } => true,
        };
        is_possible.then_some(message)
    }
}

/// The commands of some players for some ticks in a row.
#[derive(Debug, PartialEq)]
pub struct Batch {
    pub round: u8,
    /// The tick that the first row leads to.
    pub first: Ticks,
    /// Equally long.
    pub rows: Vec<Vec<Command>>,
}

impl Batch {
    /// After the header, each command is a mask of the bytes that differ from that player's last,
    /// and then those bytes.
    pub fn encode(&self) -> Vec<u8> {
        let players = self.rows.first().map_or(0, Vec::len);
        let mut bytes = [&[self.round, players as u8][..], &self.first.to_le_bytes()].concat();
        let mut last = vec![[0; Command::BYTES]; players];
        for (command, player) in self.rows.iter().flat_map(|row| row.iter().zip(0..)) {
            let (new, mask_at) = (command.to_bytes(), bytes.len());
            bytes.push(0);
            for at in (0..Command::BYTES).filter(|&at| new[at] != last[player][at]) {
                bytes[mask_at] |= 1 << at;
                bytes.push(new[at]);
            }
            last[player] = new;
        }
        bytes
    }

    /// The maker's bit never crosses the network.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (&[round, players, first @ ..], rest) = bytes.split_first_chunk::<6>()?;
        let (players, first) = (usize::from(players), Ticks::from_le_bytes(first));
        if !(1..=MAX_PLAYERS).contains(&players) || first > Ticks::MAX / 2 {
            return None;
        }
        let (mut rest, mut rows) = (rest.iter(), Vec::new());
        let mut last = vec![[0; Command::BYTES]; players];
        while rest.len() > 0 && rows.len() < MAX_BATCH_TICKS {
            let read = |own: &mut [u8; Command::BYTES]| {
                let mask = rest.next()?;
                for at in (0..Command::BYTES).filter(|at| mask >> at & 1 == 1) {
                    own[at] = *rest.next()?;
                }
                Some(Command { maker: false, ..Command::from_bytes(*own) })
            };
            rows.push(last.iter_mut().map(read).collect::<Option<_>>()?);
        }
        (rest.len() == 0).then_some(Self { round, first, rows })
    }

    pub fn by_tick(self) -> impl Iterator<Item = (Ticks, Vec<Command>)> {
        (self.first..).zip(self.rows)
    }
}
