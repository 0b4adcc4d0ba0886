//! Boost's charge: its earning and its spending. They are the same for every seat, and the drone's file has the amounts.

use crate::math::{direction_or, ramp, Disc};
use crate::physics::drone::{Boost, Drone, DroneSpec, Earnings};
use crate::physics::solids::Margins;
use crate::time::DT;
use glam::Vec3;

/// The charge that it takes to light the boost, and at which that goes out. A trickle would otherwise keep it lit.
const LEAST_BURST: f32 = 0.05;
const DREGS: f32 = 0.003;
/// The shares of a full charge that a ration allows at the start, and at the most after a lean stretch.
const FIRST_ALLOWANCE: f32 = 0.45;
const FULLEST_ALLOWANCE: f32 = 1.3;
/// The share of a gate's radius that is its middle, and the most metres that this may come to.
const MIDDLE_SHARE: f32 = 0.4;
const WIDEST_MIDDLE: f32 = 2.4;

/// Metres from a surface at which skimming begins, and at which it is at its closest.
const SKIM_FAR: f32 = 2.8;
const SKIM_NEAR: f32 = 1.2;
/// Rims do not count, or cutting past one would pay as the middle does.
pub(super) const SKIMMABLE: Margins = Margins { obstacle: 0.0, rim: -SKIM_FAR - 1.0, ground: 0.0, sweep: 0.0 };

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
    /// The part of that which is a slide's kick. It burns away whether it is used or not.
    kick: f32,
    /// The charge that it may yet take in, if the drone has a ration. This is what keeps boost rare on any track.
    allowance: Option<f32>,
    /// Whether the last tick was boosted.
    pub is_boosting: bool,
    /// The gates in a row, up to the last one, that were flown through the middle.
    pub streak: usize,
    /// How much it had from skimming in the last tick, and from a wake, each from 0 to 1.
    pub skim: f32,
    pub wake: f32,
}

impl Tank {
    pub(super) fn new(spec: &DroneSpec) -> Self {
        Self {
            charge: if spec.boost.is_some() { spec.earnings.start } else { 0.0 },
            allowance: spec.earnings.ration.map(|_| FIRST_ALLOWANCE),
            ..Self::default()
        }
    }

    /// Whether asking for boost would give any.
    pub fn can_boost(&self) -> bool {
        self.charge > if self.is_boosting { DREGS } else { LEAST_BURST }
    }

    /// Whether a slide's kick is burning.
    pub fn is_kicking(&self) -> bool {
        self.kick > DREGS
    }

    /// Begins a tick, which is boosted if that is `wanted` and can be paid for.
    pub(super) fn spend(&mut self, boost: Boost, earnings: &Earnings, wanted: bool) {
        if let Some((allowance, ration)) = self.allowance.as_mut().zip(earnings.ration) {
            *allowance = (*allowance + ration * DT / boost.seconds).min(FULLEST_ALLOWANCE);
        }
        self.is_boosting = wanted && self.can_boost();
        if self.is_boosting || self.is_kicking() {
            self.charge = (self.charge - DT / boost.seconds).max(0.0);
            self.kick = (self.kick - DT / boost.seconds).max(0.0);
        }
    }

    pub(super) fn light_kick(&mut self, charge: f32) {
        let allowed = charge.min(self.allowance.unwrap_or(charge));
        self.add(allowed);
        self.kick = (self.kick + allowed).min(self.charge);
    }

    pub(super) fn pass_gate(&mut self, is_through_middle: bool, earnings: &Earnings) {
        if is_through_middle {
            self.add(earnings.middles[self.streak.min(earnings.middles.len() - 1)]);
            self.streak += 1;
        } else {
            self.streak = 0;
        }
    }

    /// Takes in a tick of skimming and of wake.
    pub(super) fn gather(&mut self, skim: f32, wake: f32, earnings: &Earnings) {
        self.skim = skim;
        self.wake = wake;
        self.add((skim * earnings.skim + wake * earnings.wake) * DT);
    }

    /// A wreck keeps its charge, less any kick, and nothing else.
    pub(super) fn shut_off(&mut self) {
        *self = Self { charge: self.charge - self.kick, allowance: self.allowance, ..Self::default() };
    }

    pub(super) fn add(&mut self, mut charge: f32) {
        if let Some(allowance) = &mut self.allowance {
            charge = charge.min(*allowance).min(1.0 - self.charge);
            *allowance -= charge;
        }
        self.charge = (self.charge + charge).min(1.0);
    }
}

/// How closely `drone` skims a surface that is `gap` metres off, from 0 to 1.
pub(super) fn skim(drone: &Drone, gap: f32) -> f32 {
    ramp(gap, SKIM_FAR, SKIM_NEAR) * haste(drone)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::control::DroneControl;
    use crate::rules::drone::Race;
    use crate::track::builtin;
    use glam::vec3;

    const CRUISE: Vec3 = vec3(30.0, 0.0, 0.0);

    fn started(seats: usize) -> Race {
        let mut race = Race::standard(builtin("skyline").unwrap(), seats);
        race.skip_countdown();
        race
    }

    /// The charge that each drone gains in a tick from its place and velocity.
    fn gains<const N: usize>(race: &mut Race, drones: [(Vec3, Vec3); N]) -> [f32; N] {
        for (racer, (position, velocity)) in race.racers.iter_mut().zip(drones) {
            racer.drone = Drone { position, velocity, ..racer.drone };
            racer.tank.charge = 0.0;
        }
        race.tick(&[DroneControl::default(); N]);
        std::array::from_fn(|seat| race.racers[seat].charge())
    }

    #[test]
    fn middles_build_and_a_ring_off_centre_starts_the_run_again() {
        let mut race = started(1);
        let earned = [0.0, 0.35, 0.0, 0.0, 0.0, 0.0, 0.45, 0.95, 0.0].map(|share| {
            let gate = *race.track.gate(race.racers[0].progress.passed());
            let aside = crate::math::right_of(gate.forward) * share * gate.radius;
            gains(&mut race, [(gate.centre + aside - gate.forward * 0.1, gate.forward * 30.0)])[0]
        });
        let [first, second, third, fourth, most] = race.spec.earnings.middles;
        assert_eq!(earned, [first, second, third, fourth, most, most, 0.0, 0.0, first]);
        assert!(0.0 < first && first < most);
    }

    #[test]
    fn skimming_pays_only_close_and_fast() {
        let gain = |height: f32, velocity| gains(&mut started(1), [(vec3(20.0, height, 0.0), velocity)])[0] / DT;
        assert!((gain(1.4, CRUISE) - DroneSpec::standard().earnings.skim).abs() < 1e-3 && gain(2.8, CRUISE) > 0.0);
        assert_eq!([gain(3.5, CRUISE), gain(1.4, Vec3::ZERO)], [0.0; 2]);
    }

    #[test]
    fn a_wake_pays_the_drone_behind_and_only_while_it_is_in_line() {
        let behind = |offset: Vec3| {
            let leader = vec3(20.0, 60.0, 0.0);
            gains(&mut started(2), [(leader + offset, CRUISE), (leader, CRUISE)]).map(|gain| gain > 0.0)
        };
        assert_eq!(behind(vec3(-12.0, 1.0, 0.0)), [true, false]);
        assert_eq!([vec3(-12.0, 0.0, 5.0), vec3(-30.0, 0.0, 0.0), vec3(0.0, 0.0, 1.5)].map(behind), [[false; 2]; 3]);
    }

    #[test]
    fn a_trickle_buys_no_more_boost_than_it_pays_for() {
        let (boost, earnings) = (DroneSpec::standard().boost.unwrap(), Earnings::UNSTATED);
        let (mut tank, mut boosted) = (Tank::default(), 0.0);
        for _ in 0..12_000 {
            tank.spend(boost, &earnings, true);
            tank.gather(0.1, 0.0, &earnings);
            if tank.is_boosting {
                boosted += DT;
            }
        }
        let paid_for = 0.1 * earnings.skim * 100.0 * boost.seconds;
        assert!((0.95 * paid_for..=paid_for).contains(&boosted), "{boosted} s of {paid_for}");
    }
}
