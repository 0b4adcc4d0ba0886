//! Things to try in one raid. Saves name a mission by its place here, so new ones go last.

use super::Stat::{self, *};
use crate::time::TICK_RATE;

/// What a player is told, and the count that does it.
pub const MISSIONS: [(&str, Stat, u32); 24] = [
    ("Burn 5 buildings", Burnt, 5),
    ("Fly 500 m", Distance, 500),
    ("Dive to 30 m/s", TopSpeed, 30),
    ("Burn 3 things in swoops", Swooped, 3),
    ("Burn a guard", Guards, 1),
    ("Catch treasure", Treasure, 1),
    ("Score 3,000", Score, 3_000),
    ("Burn an arrow in flight", ArrowsBurnt, 1),
    ("Burn 6 from under 10 m", LowPasses, 6),
    ("Ride rising air for 3 s", SoaringTicks, 3 * TICK_RATE),
    ("Let fire spread 5 times", Spread, 5),
    ("Burn a fortress", Fortresses, 1),
    ("Make a chain of 12", LongestChain, 12),
    ("Dive to 40 m/s", TopSpeed, 40),
    ("Fly 2,500 m", Distance, 2_500),
    ("Score 25,000", Score, 25_000),
    ("Burn 8 guards", Guards, 8),
    ("Catch 3 treasures", Treasure, 3),
    ("Burn 30 things in swoops", Swooped, 30),
    ("Burn a balloon", Balloons, 1),
    ("Make a chain of 30", LongestChain, 30),
    ("Burn 3 fortresses", Fortresses, 3),
    ("Fly 5,000 m", Distance, 5_000),
    ("Score 100,000", Score, 100_000),
];

/// The missions that it takes to unlock each dragon.
pub const UNLOCKS: [usize; 5] = [0, 3, 8, 15, 24];
