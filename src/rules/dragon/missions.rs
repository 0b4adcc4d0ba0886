//! Things to try in one raid.

use super::Raid;
use super::Stat::{self, *};
use crate::time::TICK_RATE;

#[doc(hidden)]
pub use crate::compat::rules::MISSIONS;

/// Something to do within one raid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mission {
    /// What saves know it by. It is the mission's for good.
    pub id: u32,
    /// What the player is told.
    pub text: &'static str,
    pub stat: Stat,
    /// The count of `stat` that does it.
    pub goal: u32,
}

impl Mission {
    /// Whether it can be done with no gliding, and at one pace.
    pub fn fits_classic(&self) -> bool {
        !matches!(self.stat, TopSpeed | Swooped | SoaringTicks)
    }

    /// How much of it `raid` has done. 100 or more is all.
    pub fn percent_done(&self, raid: &Raid) -> u64 {
        u64::from(raid.tally.get(self.stat)) * 100 / u64::from(self.goal)
    }
}

/// In the order in which they are offered.
pub(crate) const ALL_MISSIONS: [Mission; 24] = [
    Mission { id: 0, text: "Burn 5 buildings", stat: Burnt, goal: 5 },
    Mission { id: 1, text: "Fly 500 m", stat: Distance, goal: 500 },
    Mission { id: 2, text: "Pull out at 30 m/s", stat: TopSpeed, goal: 30 },
    Mission { id: 3, text: "Burn 3 things in swoops", stat: Swooped, goal: 3 },
    Mission { id: 4, text: "Burn a guard", stat: Guards, goal: 1 },
    Mission { id: 5, text: "Catch treasure", stat: Treasure, goal: 1 },
    Mission { id: 6, text: "Score 3,000", stat: Score, goal: 3_000 },
    Mission { id: 7, text: "Burn an arrow in flight", stat: ArrowsBurnt, goal: 1 },
    Mission { id: 8, text: "Burn 6 from under 10 m", stat: LowPasses, goal: 6 },
    Mission { id: 9, text: "Ride rising air for 3 s", stat: SoaringTicks, goal: 3 * TICK_RATE },
    Mission { id: 10, text: "Let fire spread 5 times", stat: Spread, goal: 5 },
    Mission { id: 11, text: "Bring down a boss", stat: Fortresses, goal: 1 },
    Mission { id: 12, text: "Make a chain of 12", stat: LongestChain, goal: 12 },
    Mission { id: 13, text: "Pull out at 40 m/s", stat: TopSpeed, goal: 40 },
    Mission { id: 14, text: "Fly 2,500 m", stat: Distance, goal: 2_500 },
    Mission { id: 15, text: "Score 25,000", stat: Score, goal: 25_000 },
    Mission { id: 16, text: "Burn 8 guards", stat: Guards, goal: 8 },
    Mission { id: 17, text: "Catch 3 treasures", stat: Treasure, goal: 3 },
    Mission { id: 18, text: "Burn 30 things in swoops", stat: Swooped, goal: 30 },
    Mission { id: 19, text: "Burn a balloon", stat: Balloons, goal: 1 },
    Mission { id: 20, text: "Make a chain of 30", stat: LongestChain, goal: 30 },
    Mission { id: 21, text: "Bring down 3 bosses", stat: Fortresses, goal: 3 },
    Mission { id: 22, text: "Fly 5,000 m", stat: Distance, goal: 5_000 },
    Mission { id: 23, text: "Score 100,000", stat: Score, goal: 100_000 },
];

/// The missions that it takes to unlock each dragon.
pub const UNLOCKS: [usize; 5] = [0, 3, 8, 15, 24];
