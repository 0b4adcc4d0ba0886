//! Points, and the count of everything that a mission may ask for.

use crate::time::ticks;
use crate::track::Kind;

/// m/s. Each of these that the dragon beats when it breathes adds one to the flame's multiplier.
pub const SWOOP_SPEEDS: [f32; 2] = [30.0, 38.0];
/// Metres above the ground under which a pass is low, and worth half as much again.
pub(super) const LOW_PASS: f32 = 10.0;
/// Ticks within which the next fire must be lit for a chain to go on, after a swoop: time to reach the next village.
pub const CHAIN_TIME: u32 = ticks(7.5);
/// The same after a slower pass: time to reach the next house.
const SLOW_CHAIN_TIME: u32 = ticks(3.0);
/// Fires to each step of the chain's multiplier, and its most.
const CHAIN_STEP: (u32, u32) = (5, 4);

/// Something that is counted over a raid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the missions that use them say what they are")]
pub enum Stat {
    Score,
    Distance,
    Burnt,
    Swooped,
    LowPasses,
    Spread,
    Guards,
    Balloons,
    Fortresses,
    ArrowsBurnt,
    Treasure,
    LongestChain,
    TopSpeed,
    SoaringTicks,
}

/// How a raid is going.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    counts: [u32; Stat::SoaringTicks as usize + 1],
    /// Fires in the present chain.
    pub chain: u32,
    /// Ticks that it has left.
    pub chain_time: u32,
}

impl Tally {
    /// The count of `stat`.
    pub fn get(&self, stat: Stat) -> u32 {
        self.counts[stat as usize]
    }

    /// What the chain multiplies points by.
    pub fn chain_multiplier(&self) -> u32 {
        (1 + self.chain / CHAIN_STEP.0).min(CHAIN_STEP.1)
    }

    pub(super) fn add(&mut self, stat: Stat, count: u32) {
        self.counts[stat as usize] = self.get(stat).saturating_add(count);
    }

    pub(super) fn set(&mut self, stat: Stat, count: u32) {
        self.counts[stat as usize] = count;
    }

    pub(super) fn raise(&mut self, stat: Stat, level: u32) {
        self.set(stat, self.get(stat).max(level));
    }

    pub(super) fn tick(&mut self) {
        self.chain_time = self.chain_time.saturating_sub(1);
        self.chain *= u32::from(self.chain_time > 0);
    }

    /// Scores something set alight by fire that was breathed at `speed`, and returns its points.
    pub(super) fn light(&mut self, kind: Kind, speed: f32, is_low: bool) -> u32 {
        let points = self.count(kind) * swoop_multiplier(speed) * self.chain_multiplier() * (2 + u32::from(is_low)) / 2;
        let time = if swoop_multiplier(speed) > 1 { CHAIN_TIME } else { SLOW_CHAIN_TIME };
        (self.chain, self.chain_time) = (self.chain + 1, self.chain_time.max(time));
        self.raise(Stat::LongestChain, self.chain);
        self.add(Stat::Swooped, (swoop_multiplier(speed) > 1).into());
        self.add(Stat::LowPasses, is_low.into());
        self.add(Stat::Score, points);
        points
    }

    /// Scores something that caught fire from its neighbour, and returns its points.
    pub(super) fn spread_to(&mut self, kind: Kind) -> u32 {
        let points = self.count(kind) / 2;
        self.add(Stat::Spread, 1);
        self.add(Stat::Score, points);
        points
    }

    /// Counts one of `kind` as burnt, and returns its plain worth.
    fn count(&mut self, kind: Kind) -> u32 {
        let (stat, worth) = match kind {
            Kind::House => (Stat::Burnt, 100),
            Kind::Hall => (Stat::Burnt, 140),
            Kind::Keep => (Stat::Burnt, 200),
            Kind::Archer | Kind::Longbow => (Stat::Guards, 100),
            Kind::Tower | Kind::Ballista | Kind::Catapult => (Stat::Guards, 200),
            Kind::Balloon => (Stat::Balloons, 300),
            Kind::Fortress => (Stat::Fortresses, 1_000),
        };
        self.add(stat, 1);
        worth
    }
}

/// What something is worth, as a multiple of its plain value, to fire breathed at this speed.
pub fn swoop_multiplier(speed: f32) -> u32 {
    1 + SWOOP_SPEEDS.iter().filter(|&&step| speed >= step).count() as u32
}
