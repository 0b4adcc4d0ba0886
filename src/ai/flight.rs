//! The flight device: turns "accelerate this way" into thrust and rotation rates.
//!
//! Pilots and the player's assist both fly through it. It has no more authority than any other control.

use crate::control::{to_axis, DroneControl};
use crate::math::{atan2, cos, direction_or, flat};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use glam::Vec3;
use std::f32::consts::FRAC_PI_2;

/// 1/s. How hard the up axis is swung toward the wanted thrust: higher is snappier.
const LEAN_GAIN: f32 = 16.0;
/// m/s² of vertical thrust kept on in a dive, without which leaning would not steer. Least, and most.
const MIN_DIVE_LIFT: f32 = 0.2 * GRAVITY;
const MAX_DIVE_LIFT: f32 = 0.7 * GRAVITY;
/// The least in a wind.
const MIN_WIND_LIFT: f32 = 0.4;
/// The share of the thrust beyond hovering that a climb may take, leaving the rest for steering.
const CLIMB_SHARE: f32 = 0.7;
/// m/s. No drone is treated as faster than this, even one that has no drag.
const SPEED_CAP: f32 = 42.0;

/// The speed that is `share` of the fastest that this drone flies level.
pub fn cruise_speed(spec: &DroneSpec, share: f32) -> f32 {
    spec.top_speed().min(SPEED_CAP) * share
}

/// The control that comes nearest to `acceleration` (m/s²) while yawing right at `yaw_rate` (radians a second).
pub fn steer(drone: &Drone, spec: &DroneSpec, acceleration: Vec3, yaw_rate: f32) -> DroneControl {
    let thrust = feasible(acceleration + GRAVITY * Vec3::Y - spec.drag(drone.velocity), drone.velocity, spec);
    point_thrust(drone, spec, thrust, LEAN_GAIN, yaw_rate)
}

/// [`steer`] for a drone that flies through `wind`. It will lie almost on its side, to keep down in an updraft.
pub fn steer_in_wind(drone: &Drone, spec: &DroneSpec, wind: Vec3, acceleration: Vec3, yaw_rate: f32) -> DroneControl {
    let drone = drone.through(wind);
    if wind == Vec3::ZERO || spec.max_tilt < FRAC_PI_2 {
        return steer(&drone, spec, acceleration, yaw_rate);
    }
    let thrust = acceleration + GRAVITY * Vec3::Y - spec.drag(drone.velocity);
    let lift = thrust.y.clamp(MIN_WIND_LIFT, GRAVITY + CLIMB_SHARE * (spec.max_thrust - GRAVITY));
    let limit = (spec.max_thrust * spec.max_thrust - lift * lift).sqrt();
    let thrust = turning_first(flat(thrust), drone.velocity + wind, limit) + lift * Vec3::Y;
    point_thrust(&drone, spec, thrust, LEAN_GAIN, yaw_rate)
}

/// The control that swings the up axis toward `thrust` (m/s²), closing `gain` times the angle each second.
pub fn point_thrust(drone: &Drone, spec: &DroneSpec, thrust: Vec3, gain: f32, yaw_rate: f32) -> DroneControl {
    swing_and_yaw(drone, spec, thrust, swing_toward(drone, spec, thrust, gain), yaw_rate)
}

/// The angular velocity that takes the up axis the shortest way to `thrust`.
pub fn swing_toward(drone: &Drone, spec: &DroneSpec, thrust: Vec3, gain: f32) -> Vec3 {
    let up = drone.up();
    let hinge = up.cross(thrust);
    direction_or(hinge, drone.right()) * (atan2(hinge.length(), up.dot(thrust)) * gain).min(spec.max_tilt_rate)
}

/// The control that gives the up axis this `swing`, with as much of `thrust` as lies along that axis.
pub fn swing_and_yaw(drone: &Drone, spec: &DroneSpec, thrust: Vec3, swing: Vec3, yaw_rate: f32) -> DroneControl {
    let up = drone.up();
    // Yawing about the world's axis drags a tilted drone's up axis round with it, so lean against that. It gets what
    // the swing leaves over.
    let most_yaw = spec.max_yaw_rate.min(spec.max_tilt_rate - swing.length()).max(0.0);
    let yaw_rate = yaw_rate.clamp(-most_yaw, most_yaw);
    let spin = swing + yaw_rate * Vec3::Y.reject_from_normalized(up);
    DroneControl {
        thrust: (thrust.dot(up) / spec.max_thrust * 255.0).round() as u8,
        pitch: to_axis(-spin.dot(drone.right()) / spec.max_tilt_rate),
        roll: to_axis(spin.dot(drone.nose()) / spec.max_tilt_rate),
        yaw: to_axis(yaw_rate / spec.max_yaw_rate),
        ..DroneControl::default()
    }
}

/// The nearest thrust that the drone can give. Altitude comes first, then turning, and gaining speed last.
fn feasible(thrust: Vec3, velocity: Vec3, spec: &DroneSpec) -> Vec3 {
    let sideways = flat(thrust);
    let least_lift = (sideways.length() / spec.steepest_lean()).clamp(MIN_DIVE_LIFT, MAX_DIVE_LIFT);
    let lift = thrust.y.clamp(least_lift, GRAVITY + CLIMB_SHARE * (spec.max_thrust - GRAVITY));
    turning_first(sideways, velocity, spec.side_thrust(lift)) + lift * Vec3::Y
}

/// A level thrust cut down to `limit`. What would add to the drone's speed is cut first.
fn turning_first(sideways: Vec3, velocity: Vec3, limit: f32) -> Vec3 {
    let course = direction_or(flat(velocity), Vec3::ZERO);
    let drive = sideways.dot(course).max(0.0);
    let steering = (sideways - course * drive).clamp_length_max(limit);
    let spare = (limit * limit - steering.length_squared()).max(0.0).sqrt();
    steering + course * drive.min(spare)
}

/// The nearest thrust that the drone can give. Gaining speed along `onward` is given up first.
pub fn within_reach(thrust: Vec3, onward: Vec3, spec: &DroneSpec) -> Vec3 {
    let upright = cos(spec.max_tilt);
    let can = |thrust: Vec3| thrust.length() <= spec.max_thrust && thrust.y >= upright * thrust.length();
    if can(thrust) {
        return thrust;
    }
    let drive = onward * thrust.dot(onward).max(0.0);
    let (mut kept, mut trial) = (0.0, 0.5);
    for _ in 0..10 {
        kept += if can(thrust - drive * (1.0 - kept - trial)) { trial } else { 0.0 };
        trial /= 2.0;
    }
    let thrust = thrust - drive * (1.0 - kept);
    // What is still beyond it is raised into the cone of tilts, and then shortened.
    let sideways = flat(thrust).length();
    let least_lift = if upright > -0.99 { sideways * upright / (1.0 - upright * upright).sqrt() } else { f32::MIN };
    Vec3 { y: thrust.y.max(least_lift).max(if upright > 0.0 { 0.5 } else { f32::MIN }), ..thrust }
        .clamp_length_max(spec.max_thrust)
}
