//! What a win of a level can earn.

use serde::{Deserialize, Serialize};

use crate::math::TICKS_PER_SECOND;
use crate::sim::{Start, Tally, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Kills,
    Items,
    Secrets,
    Par,
    PistolStart,
}

impl Medal {
    pub const ALL: [Self; 5] =
        [Self::Kills, Self::Items, Self::Secrets, Self::Par, Self::PistolStart];

    pub fn name(self) -> &'static str {
        ["kills", "items", "secrets", "par", "pistol_start"][self as usize]
    }

    fn is_earned(self, finished: &World, start: &Start) -> bool {
        let (state, par) = (finished.state(), finished.level().par_seconds);
        let is_whole = |tally: Tally| tally.count >= tally.total;
        match self {
            Self::Kills => is_whole(state.kills),
            Self::Items => is_whole(state.items),
            Self::Secrets => is_whole(state.secrets),
            Self::Par => par.is_some_and(|par| state.tick / TICKS_PER_SECOND <= par),
            Self::PistolStart => start.is_pistol_start,
        }
    }
}

/// A bit for each [`Medal`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Medals(u32);

impl Medals {
    pub(super) fn of(finished: &World, start: &Start) -> Self {
        Medal::ALL.into_iter().filter(|medal| medal.is_earned(finished, start)).collect()
    }

    pub fn has(self, medal: Medal) -> bool {
        self.0 & 1 << medal as u32 != 0
    }

    pub fn with_all(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

impl FromIterator<Medal> for Medals {
    fn from_iter<T: IntoIterator<Item = Medal>>(medals: T) -> Self {
        Self(medals.into_iter().fold(0, |bits, medal| bits | 1 << medal as u32))
    }
}
