//! Cups and missions as they were released: in bare arrays.

use crate::rules::drone::cup::{CupTable, ALL_CUPS, PLACE_POINTS, ROUNDS};

pub const CUPS: [&str; 2] = [ALL_CUPS[0].name, ALL_CUPS[1].name];

/// The missions of the first release. They are no longer offered, and those that were done still count.
pub mod missions {
    pub use crate::journey::SKINS_BY_MISSIONS as UNLOCKS;
    use crate::rules::dragon::Stat::{self, *};
    use crate::time::TICK_RATE;

    pub const MISSIONS: [(&str, Stat, u32); 24] = [
        ("Burn 5 buildings", Burnt, 5),
        ("Fly 500 m", Distance, 500),
        ("Pull out at 30 m/s", TopSpeed, 30),
        ("Burn 3 things in swoops", Swooped, 3),
        ("Burn a guard", Guards, 1),
        ("Catch treasure", Treasure, 1),
        ("Score 3,000", Score, 3_000),
        ("Burn an arrow in flight", ArrowsBurnt, 1),
        ("Burn 6 from under 10 m", LowPasses, 6),
        ("Ride rising air for 3 s", SoaringTicks, 3 * TICK_RATE),
        ("Let fire spread 5 times", Spread, 5),
        ("Bring down a boss", Fortresses, 1),
        ("Make a chain of 12", LongestChain, 12),
        ("Pull out at 40 m/s", TopSpeed, 40),
        ("Fly 2,500 m", Distance, 2_500),
        ("Score 25,000", Score, 25_000),
        ("Burn 8 guards", Guards, 8),
        ("Catch 3 treasures", Treasure, 3),
        ("Burn 30 things in swoops", Swooped, 30),
        ("Burn a balloon", Balloons, 1),
        ("Make a chain of 30", LongestChain, 30),
        ("Bring down 3 bosses", Fortresses, 3),
        ("Fly 5,000 m", Distance, 5_000),
        ("Score 100,000", Score, 100_000),
    ];
}

pub const POINTS: [u32; 5] = *PLACE_POINTS.first_chunk().expect("cups have only grown");

/// A cup of five drones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    pub number: usize,
    pub round: usize,
    pub standings: [(usize, u32); POINTS.len()],
}

impl Cup {
    pub fn new(number: usize) -> Self {
        Self::from_table(&CupTable::new(number))
    }

    pub fn track(&self) -> usize {
        self.number * ROUNDS + self.round
    }

    pub fn is_over(&self) -> bool {
        self.table().is_over()
    }

    pub fn after(&self, order: &[usize]) -> Self {
        Self::from_table(&self.table().after(order))
    }

    pub fn place(&self, seat: usize) -> usize {
        self.table().place(seat)
    }

    pub(super) fn table(&self) -> CupTable {
        CupTable { number: self.number, round: self.round, standings: self.standings.to_vec() }
    }

    fn from_table(table: &CupTable) -> Self {
        Self {
            number: table.number,
            round: table.round,
            standings: std::array::from_fn(|place| table.standings[place]),
        }
    }
}
