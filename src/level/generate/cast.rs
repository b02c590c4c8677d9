//! The monsters that a level is peopled from: all those of the rules, a mod's too.

use crate::level::PLAYER_HEIGHT;
use crate::rules::{Monster, Name, Rules, Strike};

/// The built-in monsters: the threat of each, and the least danger at which it is met.
const KNOWN: [(&str, i32, i32); 11] = [
    ("zombie", 2, 0),
    ("imp", 4, 0),
    ("brute", 8, 1),
    ("raider", 4, 1),
    ("wisp", 4, 2),
    ("crawler", 2, 2),
    ("bulwark", 12, 3),
    ("shaman", 14, 3),
    ("warden", 15, 4),
    ("hexer", 12, 4),
    ("drake", 16, 5),
];
/// Any other is judged by its health.
const HEALTH_PER_THREAT: i32 = 20;
const THREAT_PER_DANGER: i32 = 6;
const BOSS_THREAT: i32 = 110;
/// From this threat on, a monster can lead an arena.
const LEADER_THREAT: i32 = 8;

#[derive(Clone)]
pub struct Species {
    pub name: Name,
    pub threat: i32,
    /// The least danger, which is depth plus section, at which it is met.
    pub from_danger: i32,
    /// What its arena needs some of, as the end of a `cell` line.
    pub furniture: Option<Name>,
    pub shoots: bool,
}

pub struct Cast {
    pub rank_and_file: Vec<Species>,
    pub bosses: Vec<Species>,
}

impl Cast {
    pub fn of(rules: &Rules) -> Self {
        let is_placeable =
            |row: &&Monster| !row.name.is_empty() && !row.name.contains(char::is_whitespace);
        let rows =
            || rules.monsters.iter().filter(is_placeable).filter(|row| !row.attacks.is_empty());
        // Rooms are made for a cell's height at least.
        let fits = |row: &&Monster| !row.is_boss() && row.height <= PLAYER_HEIGHT * 4 / 3;
        Self {
            rank_and_file: rows().filter(fits).map(Species::of).collect(),
            bosses: rows().filter(|row| row.is_boss()).map(Species::of).collect(),
        }
    }

    pub fn met_at(&self, danger: i32) -> impl Iterator<Item = &Species> {
        self.rank_and_file.iter().filter(move |kind| kind.from_danger <= danger)
    }

    /// Those that may be met a little early, as an arena's leader.
    pub fn leaders(&self, danger: i32) -> impl Iterator<Item = &Species> {
        self.met_at(danger + 1).filter(|kind| kind.threat >= LEADER_THREAT)
    }
}

impl Species {
    fn of(row: &Monster) -> Self {
        let by_health =
            if row.is_boss() { BOSS_THREAT } else { row.health / HEALTH_PER_THREAT + 1 };
        let known = KNOWN.iter().find(|(name, ..)| **name == *row.name);
        let (threat, from_danger) = known
            .map_or((by_health, by_health / THREAT_PER_DANGER), |&(_, threat, from)| {
                (threat, from)
            });
        let fires_bullets =
            row.attacks.iter().any(|attack| matches!(attack.strike, Strike::Bullets { .. }));
        let cover = (row.is_boss() && fires_bullets).then(|| "column radius=0.5".into());
        Self {
            name: row.name.clone(),
            threat,
            from_danger,
            furniture: row.guard.as_ref().map(|guard| guard.prop.clone()).or(cover),
            shoots: row.attacks.iter().any(|attack| attack.strike.is_ranged()),
        }
    }
}
