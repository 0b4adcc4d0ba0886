//! What a star or a mission asks for.

use super::RunStats;
use serde::Deserialize;

/// Something that is counted over a run. Its words are under "goal." and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Stat {
    /// 1 once the end has been reached.
    Finish,
    /// Seconds to the end, rounded up.
    Time,

    Place,
    /// The place in a duel, and in a race that puts the last out at each lap.
    Duel,
    Survive,
    Middles,
    /// Middles in a row.
    Streak,
    /// Rings that were not taken through the middle.
    Rims,
    Contacts,
    /// Slides that were let go on the sparks.
    Kicks,
    BonusRings,
    /// Seconds: in a wake, and in the lead.
    Wake,
    Lead,

    Score,
    Coins,
    /// Coins in a row.
    CoinRun,
    Perfects,
    Fevers,
    Chain,
    /// Things burnt at a swoop's speed.
    Swooped,
    Buildings,
    Guards,
    Carts,
    Towers,
    Ships,
    Balloons,
    Bosses,
    /// Bosses brought down without a hit.
    CleanBosses,
    /// Seconds from a boss's arrival, rounded up. It counts only if the boss falls.
    BossTime,
    /// Gifts taken, things that gifts felled, and flocks that they took.
    Gifts,
    GiftBlows,
    Flocks,
    Hits,
    Flaps,
    /// The most metres without a flap, and the most coins without a hit.
    Glide,
    Unhurt,
    Loops,
    /// Bridges flown under.
    Bridges,
    /// Seconds of skimming water, and of riding rising air.
    Spray,
    Soar,
}

impl Stat {
    pub const COUNT: usize = Self::Soar as usize + 1;

    /// Whether less of it is better. Such a goal is met only at the end.
    pub fn is_limit(self) -> bool {
        matches!(
            self,
            Self::Time
                | Self::BossTime
                | Self::Place
                | Self::Duel
                | Self::Survive
                | Self::Rims
                | Self::Contacts
                | Self::Hits
                | Self::Flaps
        )
    }

    /// Whether it can be done with no gliding, and at one pace.
    pub fn fits_classic(self) -> bool {
        !matches!(self, Self::Perfects | Self::Fevers | Self::Swooped | Self::Glide | Self::Loops | Self::Soar)
    }
}

/// A file writes it as `(Coins, 40)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "(Stat, u32)")]
pub struct Goal {
    pub stat: Stat,
    /// The least that will do, or for a limit the most.
    pub amount: u32,
}

impl From<(Stat, u32)> for Goal {
    fn from((stat, amount): (Stat, u32)) -> Self {
        Self { stat, amount }
    }
}

impl Goal {
    pub fn is_met(self, stats: &RunStats) -> bool {
        let Self { stat, amount } = self;
        if stat.is_limit() {
            stats.has_finished() && stats.get(stat) <= amount && (stat != Stat::BossTime || stats.get(Stat::Bosses) > 0)
        } else {
            stats.get(stat) >= amount
        }
    }
}
