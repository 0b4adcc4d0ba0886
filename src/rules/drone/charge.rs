//! Boost's charge: the three ways to earn it, and its spending. They are the same for every seat.

use crate::math::{direction_or, ramp, Disc};
use crate::physics::craft::Boost;
use crate::physics::drone::Drone;
use crate::physics::solids::{Margins, Solids};
use crate::time::DT;
use glam::Vec3;

/// The share of a full charge that everyone starts with.
pub const STARTING_CHARGE: f32 = 0.35;
/// The charge that it takes to light the boost, and at which that goes out. A trickle would otherwise keep it lit.
const LEAST_BURST: f32 = 0.05;
const DREGS: f32 = 0.003;
/// The share of a gate's radius that is its middle, and the most metres that this may come to.
const MIDDLE_SHARE: f32 = 0.4;
const WIDEST_MIDDLE: f32 = 2.4;
/// The charge for the middle of a gate, by how many in a row that makes. The last holds from then on.
pub const MIDDLE_CHARGE: [f32; 5] = [0.1, 0.15, 0.2, 0.26, 0.32];

/// Charge a second from skimming, at its closest.
const SKIM_RATE: f32 = 0.2;
/// Metres from a surface at which skimming begins, and at which it is at its closest.
const SKIM_FAR: f32 = 2.8;
const SKIM_NEAR: f32 = 1.2;
/// Rims do not count, or cutting past one would pay as the middle does.
const SKIMMABLE: Margins = Margins { obstacle: 0.0, rim: -SKIM_FAR - 1.0, ground: 0.0 };

/// Charge a second in the thick of a wake.
const WAKE_RATE: f32 = 0.16;
/// Metres behind a drone at which its wake ends, and at which it begins to thin.
pub const WAKE_LENGTH: f32 = 29.0;
const WAKE_THICK: f32 = 18.0;
/// Metres from the wake's axis to its edge, at the drone and for each metre behind it.
const WAKE_WIDTH: f32 = 2.0;
const WAKE_SPREAD: f32 = 0.14;

/// m/s below which a drone earns nothing from a surface or a wake, and at which it earns in full.
const SLOWEST: f32 = 10.0;
const FAST_ENOUGH: f32 = 18.0;

/// The part of `gate` that gives charge.
pub fn middle_of(gate: &Disc) -> Disc {
    Disc { radius: (gate.radius * MIDDLE_SHARE).min(WIDEST_MIDDLE), ..*gate }
}

/// One drone's store of charge, and what is flowing in and out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tank {
    /// From 0 to 1.
    pub charge: f32,
    /// Whether the last tick was boosted.
    pub is_boosting: bool,
    /// The gates in a row, up to the last one, that were flown through the middle.
    pub streak: usize,
    /// How much it had from skimming in the last tick, and from a wake, each from 0 to 1.
    pub skim: f32,
    pub wake: f32,
}

impl Tank {
    pub(super) fn new(boost: Option<Boost>) -> Self {
        Self { charge: if boost.is_some() { STARTING_CHARGE } else { 0.0 }, ..Self::default() }
    }

    /// Whether asking for boost would give any.
    pub fn can_boost(&self) -> bool {
        self.charge > if self.is_boosting { DREGS } else { LEAST_BURST }
    }

    /// Begins a tick, which is boosted if that is `wanted` and can be paid for.
    pub(super) fn spend(&mut self, boost: Boost, wanted: bool) {
        self.is_boosting = wanted && self.can_boost();
        if self.is_boosting {
            self.charge = (self.charge - DT / boost.seconds).max(0.0);
        }
    }

    pub(super) fn pass_gate(&mut self, is_through_middle: bool) {
        if is_through_middle {
            self.add(MIDDLE_CHARGE[self.streak.min(MIDDLE_CHARGE.len() - 1)]);
            self.streak += 1;
        } else {
            self.streak = 0;
        }
    }

    /// Takes in a tick of skimming and of wake.
    pub(super) fn gather(&mut self, skim: f32, wake: f32) {
        self.skim = skim;
        self.wake = wake;
        self.add((skim * SKIM_RATE + wake * WAKE_RATE) * DT);
    }

    /// A wreck keeps its charge, and nothing else.
    pub(super) fn shut_off(&mut self) {
        *self = Self { charge: self.charge, ..Self::default() };
    }

    fn add(&mut self, charge: f32) {
        self.charge = (self.charge + charge).min(1.0);
    }
}

/// How closely `drone` skims the ground or an obstacle, from 0 to 1.
pub(super) fn skim(drone: &Drone, solids: &Solids) -> f32 {
    ramp(solids.gap(drone.position, SKIMMABLE), SKIM_FAR, SKIM_NEAR) * haste(drone)
}

/// How deep `drone` is in the wake of `leader`, from 0 to 1.
pub(super) fn wake(drone: &Drone, leader: &Drone) -> f32 {
    let course = direction_or(leader.velocity, Vec3::ZERO);
    let to_leader = leader.position - drone.position;
    let behind = to_leader.dot(course);
    if behind <= 0.0 || drone.velocity.dot(course) <= 0.0 {
        return 0.0;
    }
    let edge = WAKE_WIDTH + WAKE_SPREAD * behind;
    let aside = (to_leader - course * behind).length();
    ramp(aside, edge, 0.6 * edge) * ramp(to_leader.length(), WAKE_LENGTH, WAKE_THICK) * haste(drone).min(haste(leader))
}

fn haste(drone: &Drone) -> f32 {
    ramp(drone.velocity.length(), SLOWEST, FAST_ENOUGH)
}
