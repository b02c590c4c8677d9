//! How the players stand to each other.

use serde::{Deserialize, Serialize};

use super::{Actor, State};
use crate::level::Spot;
use crate::math::Ticks;
use crate::rules::Rules;

pub const MAX_PLAYERS: usize = 8;
pub const TEAMS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    /// It turns into co-op when a second player comes.
    #[default]
    Solo,
    Coop {
        friendly_fire: bool,
    },
    Deathmatch(Deathmatch),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deathmatch {
    /// The even players against the odd.
    pub has_teams: bool,
    /// Of a player, or of a team. Either limit may be 0, for none.
    pub frag_limit: u16,
    pub time_limit: Ticks,
    /// They are found by the checker, which may change, so a replay carries them.
    pub spawns: Vec<Spot>,
}

impl Mode {
    pub fn deathmatch(&self) -> Option<&Deathmatch> {
        match self {
            Self::Deathmatch(rules) => Some(rules),
            _ => None,
        }
    }

    pub fn is_coop(&self) -> bool {
        matches!(self, Self::Coop { .. })
    }

    /// Until they may come back by themselves.
    pub fn wait_of_the_fallen(&self, rules: &Rules) -> Ticks {
        if self.is_coop() { rules.party.return_after } else { rules.party.respawn_after }
    }

    /// Which of the players' colours that one wears.
    pub fn colour_of(&self, player: usize) -> usize {
        self.team_of(player).unwrap_or(player)
    }

    pub fn team_of(&self, player: usize) -> Option<usize> {
        self.deathmatch().filter(|rules| rules.has_teams).map(|_| player % TEAMS)
    }
}

impl State {
    /// Two players on one side. They walk through each other.
    pub fn are_friends(&self, one: Actor, other: Actor) -> bool {
        let (Actor::Player(one), Actor::Player(other)) = (one, other) else { return false };
        let team = self.mode.team_of(one);
        one != other
            && (self.mode.is_coop() || (team.is_some() && team == self.mode.team_of(other)))
    }

    /// Whether the shots of one pass through the other.
    pub(super) fn spares(&self, attacker: Actor, victim: Actor) -> bool {
        self.are_friends(attacker, victim) && self.mode != Mode::Coop { friendly_fire: true }
    }

    pub fn present_players(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.players.len()).filter(|&index| !self.players[index].is_absent)
    }

    /// With those of members who have left.
    pub fn frags_of_team(&self, team: usize) -> i32 {
        self.players.iter().skip(team).step_by(TEAMS).map(|player| i32::from(player.frags)).sum()
    }
}
