//! Points, and the count of everything that a mission may ask for.

use crate::time::ticks;
use crate::track::country::{ChainDesign, Class, EntityKind};

/// m/s. Each of these that the dragon beats when it breathes adds one to the flame's multiplier.
pub const SWOOP_SPEEDS: [f32; 2] = [30.0, 38.0];
/// Metres above the ground under which a pass is low.
pub const LOW_PASS: f32 = 10.0;
/// The most that a chain multiplies by in a designed country.
const MOST_MULTIPLIER: u32 = 8;

/// How a chain grows, and how long it waits for its next link.
#[derive(Clone, Copy, Debug, Default)]
pub struct ChainRules {
    /// Links to each step of its multiplier, and the most that that comes to.
    pub step: u32,
    pub most: u32,
    /// Ticks: after a swoop, and after anything else.
    pub after_swoop: u32,
    pub otherwise: u32,
    /// Steps that it loses when that time runs out.
    pub lapse_costs: u32,
}

impl From<ChainDesign> for ChainRules {
    fn from(ChainDesign { step, seconds, lapse_costs, .. }: ChainDesign) -> Self {
        Self { step, most: MOST_MULTIPLIER, after_swoop: ticks(seconds), otherwise: ticks(seconds), lapse_costs }
    }
}

#[derive(Clone, Debug)]
struct KindCounts([u16; EntityKind::COUNT]);

impl Default for KindCounts {
    fn default() -> Self {
        Self([0; EntityKind::COUNT])
    }
}

/// How a raid is going.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub score: u32,
    /// Whether the score stands, as it does once a raid is won.
    pub is_closed: bool,
    /// Fires in the present chain, and the ticks that it has left.
    pub chain: u32,
    pub chain_time: u32,
    pub chain_rules: ChainRules,
    pub longest_chain: u32,
    pub coins: u32,
    /// Flocks of sheep or birds that have been taken, and things that gifts have felled.
    pub flocks: u32,
    pub gift_blows: u32,
    /// Bosses that have fallen.
    pub bosses: u32,
    /// Perfect pull-outs.
    pub perfects: u32,
    /// What has been burnt: of each class, at a swoop's speed, and of each kind.
    pub buildings: u32,
    pub guards: u32,
    pub balloons: u32,
    pub swooped: u32,
    burnt: KindCounts,
    /// m/s in the fastest dive that was pulled out of.
    pub top_speed: f32,
    pub soaring_ticks: u32,
}

impl Tally {
    pub(super) fn new(chain_rules: ChainRules) -> Self {
        Self { chain_rules, ..Self::default() }
    }

    pub fn burnt(&self, kinds: &[EntityKind]) -> u32 {
        kinds.iter().map(|&kind| u32::from(self.burnt.0[kind as usize])).sum()
    }

    /// What the chain multiplies points by.
    pub fn chain_multiplier(&self) -> u32 {
        (1 + self.chain / self.chain_rules.step).min(self.chain_rules.most)
    }

    pub(super) fn add_points(&mut self, points: u32) {
        if !self.is_closed {
            self.score = self.score.saturating_add(points);
        }
    }

    pub(super) fn tick(&mut self) {
        self.chain_time = self.chain_time.saturating_sub(1);
        if self.chain_time == 0 {
            let steps_left = (self.chain_multiplier() - 1).saturating_sub(self.chain_rules.lapse_costs);
            self.chain = steps_left * self.chain_rules.step;
            if steps_left > 0 {
                self.keep_chain(false);
            }
        }
    }

    pub(super) fn lengthen_chain(&mut self, is_swoop: bool) {
        self.chain += 1;
        self.longest_chain = self.longest_chain.max(self.chain);
        self.keep_chain(is_swoop);
    }

    pub(super) fn keep_chain(&mut self, is_swoop: bool) {
        let ChainRules { after_swoop, otherwise, .. } = self.chain_rules;
        self.chain_time = self.chain_time.max(if is_swoop { after_swoop } else { otherwise });
    }

    pub(super) fn count_burnt(&mut self, kind: EntityKind, class: Class, points: u32) {
        self.add_points(points);
        self.burnt.0[kind as usize] = self.burnt.0[kind as usize].saturating_add(1);
        match class {
            Class::Building => self.buildings += 1,
            Class::Guard => self.guards += 1,
            Class::Balloon => self.balloons += 1,
            Class::Fortress | Class::WeakPoint | Class::Other => {}
        }
    }
}

/// What something is worth, as a multiple of its plain value, to fire breathed at this speed.
pub fn swoop_multiplier(speed: f32) -> u32 {
    1 + SWOOP_SPEEDS.iter().filter(|&&step| speed >= step).count() as u32
}
