//! What the numbers in a ghost's samples mean. The units are part of the stored formats.

use super::ghost::{Ghost, Sample};
use crate::math::{self, atan2, turn_between};
use crate::physics::drone::Drone;
use crate::rules::dragon::Raid;
use crate::time::TICK_RATE;
use glam::{dvec2, dvec3, vec3, DVec2, DVec3, Vec2, Vec3};
use std::f32::consts::TAU;

/// Steps to the metre.
const PER_METRE: f64 = 16.0;
/// Steps to the radian.
const PER_RADIAN: f32 = 12.0;
/// Degrees of wing to a step.
const WING_STEP: f32 = 5.0;

/// The steps that a drone's sample may be rounded to in a link: a quarter of a metre, and 10 to 15 degrees.
pub(super) const ROUGH_DRONE: Sample = [4, 4, 4, 2, 3, 3];
/// The steps that a dragon's samples are rounded to in a link.
pub(super) const ROUGH_DRAGON: Sample = [4, 4, 1, 2, 1, 1];

/// A dragon at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DragonPose {
    /// Metres.
    pub position: DVec2,
    /// m/s.
    pub velocity: Vec2,
    /// Degrees above the horizontal.
    pub wing: f32,
    /// Whether it breathes fire.
    pub breathing: bool,
    /// Its points so far.
    pub score: u32,
}

fn steps(metres: f64) -> i32 {
    (metres * PER_METRE).round() as i32
}

/// x, y, z, heading, and the tilt about x and about z. The heading counts on past a full turn from that of `before`.
pub(super) fn of_drone(drone: &Drone, before: Sample) -> Sample {
    let last_heading = before[3] as f32 / PER_RADIAN;
    let heading = turn_between(Vec3::NEG_Z, drone.facing());
    let heading = heading + TAU * ((last_heading - heading) / TAU).round();
    let hinge = Vec3::Y.cross(drone.up());
    let tilt = hinge.normalize_or_zero() * atan2(hinge.length(), drone.up().y);
    let [x, y, z] = drone.position.as_dvec3().to_array().map(steps);
    let [heading, about_x, about_z] = [heading, tilt.x, tilt.z].map(|angle| (angle * PER_RADIAN).round() as i32);
    [x, y, z, heading, about_x, about_z]
}

/// x, y, nothing, the wing, whether it breathes, and the score.
pub(super) fn of_raid(raid: &Raid) -> Sample {
    let (at, wing) = (raid.dragon.position, (raid.dragon.wing() / WING_STEP).round() as i32);
    [steps(at.x), steps(at.y), 0, wing, raid.breathing.into(), raid.score() as i32]
}

impl Ghost {
    /// The drone at `tick`.
    pub fn drone(&self, tick: f64) -> Drone {
        let [x, y, z, heading, about_x, about_z] = self.at(tick);
        let [heading, about_x, about_z] = [heading, about_x, about_z].map(|angle| angle as f32 / PER_RADIAN);
        Drone {
            position: (dvec3(x, y, z) / PER_METRE).as_vec3(),
            velocity: self.velocity(tick),
            attitude: math::rotation_by(vec3(about_x, 0.0, about_z)) * math::yaw(-heading),
            thrust: 0.6,
        }
    }

    /// The dragon at `tick`.
    pub fn dragon(&self, tick: f64) -> DragonPose {
        let ([x, y, _, wing, ..], [.., breathing, score]) = (self.at(tick), self.latest(tick));
        DragonPose {
            position: dvec2(x, y) / PER_METRE,
            velocity: self.velocity(tick).truncate(),
            wing: wing as f32 * WING_STEP,
            breathing: breathing != 0,
            score: score as u32,
        }
    }

    /// The velocity over a fifth of a second round `tick`, which smooths out the rounding of the samples.
    fn velocity(&self, tick: f64) -> Vec3 {
        let reach = f64::from(TICK_RATE) / 10.0;
        let [before, after] = [tick - reach, tick + reach].map(|tick| DVec3::from_slice(&self.at(tick)));
        ((after - before) * 5.0 / PER_METRE).as_vec3()
    }
}
