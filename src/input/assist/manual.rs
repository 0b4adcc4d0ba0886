//! Two sticks, as on a real quadcopter that levels itself.

use super::follow::lowest_lift;
use super::Sticks;
use crate::ai::flight;
use crate::control::DroneControl;
use crate::math::{lerp, right_of};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use glam::Vec3;

/// Radians a second of yaw at full stick.
const YAW_RATE: f32 = 2.4;
/// 1/s. How eagerly a climb or a fall is stopped with the throttle at rest, and how eagerly the thrust swings.
const HOLD_RESPONSE: f32 = 8.0;
const LEAN_RESPONSE: f32 = 20.0;

/// The main stick asks for thrust across the ground, up to all that there is. With the throttle at rest it holds its
/// height. Both are in the frame of the nose.
pub fn control(drone: &Drone, spec: &DroneSpec, sticks: &Sticks) -> DroneControl {
    let lean = sticks.main.clamp_length_max(1.0);
    let across = (drone.facing() * lean.y + right_of(drone.facing()) * lean.x) * spec.max_thrust;
    let lowest = lowest_lift(across.length(), spec);
    let hold = GRAVITY - spec.drag(drone.velocity).y - drone.velocity.y * HOLD_RESPONSE;
    let throttle = sticks.other.y.clamp(-1.0, 1.0);
    let lift = lerp(
        hold.clamp(lowest.min(spec.max_thrust), spec.max_thrust),
        if throttle > 0.0 { spec.max_thrust } else { lowest },
        throttle.abs(),
    );

    // Holding its height comes before the lean. A throttle that is pushed shares the thrust with it.
    let spare = (spec.max_thrust * spec.max_thrust - lift * lift).max(0.0).sqrt();
    let across = across.clamp_length_max(lerp(spare, spec.max_thrust, throttle.max(0.0)));
    let thrust = (across + lift * Vec3::Y).clamp_length_max(spec.max_thrust);
    flight::point_thrust(drone, spec, thrust, LEAN_RESPONSE, sticks.other.x * YAW_RATE)
}
