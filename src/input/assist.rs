//! The flight assist: the player says which way to travel, and this works out thrust and banking.

use crate::ai::flight;
use crate::control::DroneControl;
use crate::math::{direction_or, flat, lerp, right_of, turn_between};
use crate::physics::drone::{Drone, DroneSpec};
use glam::{Vec2, Vec3};

/// The share of the drone's top speed at which it cruises: a little above the rookies', so that a clean race wins.
const PACE: f32 = 0.66;
/// The share of that speed kept in a full turn. Slowing down is what makes the turn tight.
const CORNER_PACE: f32 = 0.66;
/// Radians a second that the path curves at full stick.
const TURN_RATE: f32 = 1.55;
/// m/s of climb or dive at full stick.
const CLIMB_RATE: f32 = 9.0;
/// 1/s. How eagerly the speed and the rate of climb follow the stick.
const SPEED_RESPONSE: f32 = 1.8;
const CLIMB_RESPONSE: f32 = 6.0;
/// m/s. Below this the direction of travel is taken more and more from the nose.
const STEERAGE_SPEED: f32 = 6.0;
/// 1/s. How eagerly the nose follows the direction of travel.
const NOSE_RESPONSE: f32 = 6.0;
/// Metres above the ground at which a dive has levelled out by itself.
const CUSHION: f32 = 1.3;
/// 1/s. The rate of dive allowed for each metre above that.
const CUSHION_RATE: f32 = 2.0;

/// The control that carries a drone where `stick` points (x right, y up). A centred stick flies straight and level.
pub fn follow_stick(drone: &Drone, spec: &DroneSpec, stick: Vec2) -> DroneControl {
    let travel = flat(drone.velocity);
    let course = direction_or(travel + drone.facing() * (STEERAGE_SPEED - travel.length()).max(0.0), drone.facing());
    let turn_rate = stick.x * TURN_RATE;
    let speed = flight::cruise_speed(spec, PACE) * lerp(1.0, CORNER_PACE, stick.x * stick.x);
    let climb = (stick.y * CLIMB_RATE).max((CUSHION - drone.position.y) * CUSHION_RATE);

    let acceleration = (course * speed - travel) * SPEED_RESPONSE
        + right_of(course) * (turn_rate * travel.length())
        + Vec3::Y * ((climb - drone.velocity.y) * CLIMB_RESPONSE);
    flight::steer(drone, spec, acceleration, turn_rate + turn_between(drone.facing(), course) * NOSE_RESPONSE)
}
