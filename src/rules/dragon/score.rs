//! Points, and the count of everything that a mission may ask for.

use crate::time::ticks;
use crate::track::country::{Class, EntityKind};

/// m/s. Each of these that the dragon beats when it breathes adds one to the flame's multiplier.
pub const SWOOP_SPEEDS: [f32; 2] = [30.0, 38.0];
/// Metres above the ground under which a pass is low.
pub const LOW_PASS: f32 = 10.0;
/// Ticks within which the next fire must be lit for a chain to go on over the first country, after a swoop.
pub const CHAIN_TIME: u32 = ticks(7.5);

/// How a chain grows, and how long it waits for its next link.
#[derive(Clone, Copy, Debug)]
pub struct ChainRules {
    /// Links to each step of its multiplier, and the most that that comes to.
    step: u32,
    most: u32,
    /// Ticks: after a swoop, and after anything else.
    pub after_swoop: u32,
    otherwise: u32,
}

impl ChainRules {
    /// A swoop leaves time to reach the next village, and a slower pass the next house.
    pub const FIRST: Self = Self { step: 5, most: 4, after_swoop: CHAIN_TIME, otherwise: ticks(3.0) };
    /// Coins keep it going, so it lasts for as long as the dragon keeps near the best line.
    pub const DESIGNED: Self = Self { step: 3, most: 8, after_swoop: ticks(3.5), otherwise: ticks(3.5) };
}

impl Default for ChainRules {
    fn default() -> Self {
        Self::FIRST
    }
}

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
    pub chain_rules: ChainRules,
    pub coins: u32,
    pub perfects: u32,
    /// How many of each sort have been burnt.
    burnt: [u16; EntityKind::Core as usize + 1],
}

impl Tally {
    pub(super) fn new(chain_rules: ChainRules) -> Self {
        Self { chain_rules, ..Self::default() }
    }

    /// The count of `stat`.
    pub fn get(&self, stat: Stat) -> u32 {
        self.counts[stat as usize]
    }

    pub fn burnt(&self, sorts: &[EntityKind]) -> u32 {
        sorts.iter().map(|&sort| u32::from(self.burnt[sort as usize])).sum()
    }

    /// What the chain multiplies points by.
    pub fn chain_multiplier(&self) -> u32 {
        (1 + self.chain / self.chain_rules.step).min(self.chain_rules.most)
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

    /// Adds a link to the chain.
    pub(super) fn lengthen_chain(&mut self, is_swoop: bool) {
        self.chain += 1;
        self.keep_chain(is_swoop);
        self.raise(Stat::LongestChain, self.chain);
    }

    pub(super) fn keep_chain(&mut self, is_swoop: bool) {
        let ChainRules { after_swoop, otherwise, .. } = self.chain_rules;
        self.chain_time = self.chain_time.max(if is_swoop { after_swoop } else { otherwise });
    }

    /// Counts one of `sort` as burnt, for so many `points`.
    pub(super) fn count(&mut self, sort: EntityKind, points: u32) {
        self.add(Stat::Score, points);
        self.burnt[sort as usize] = self.burnt[sort as usize].saturating_add(1);
        match sort.traits().class {
            Class::Building => self.add(Stat::Burnt, 1),
            Class::Guard => self.add(Stat::Guards, 1),
            Class::Balloon => self.add(Stat::Balloons, 1),
            Class::Fortress => self.add(Stat::Fortresses, 1),
            Class::WeakPoint | Class::Other => {}
        }
    }
}

/// What something is worth, as a multiple of its plain value, to fire breathed at this speed.
pub fn swoop_multiplier(speed: f32) -> u32 {
    1 + SWOOP_SPEEDS.iter().filter(|&&step| speed >= step).count() as u32
}
