//! Guided and Free under the first rules, in which the boost pedal only asks for a little more speed.
//!
//! A time from then was set with these, so it is raced with these, and they never change.

use super::Sticks;
use crate::ai::flight;
use crate::control::DroneControl;
use crate::math::{direction_or, flat, lerp, ramp, right_of, turn_between};
use crate::physics::drone::{Drone, DroneSpec};
use glam::{vec2, Vec2, Vec3};

/// The share of the drone's top speed at which it flies straight: braking, cruising and boosting.
const PACE: [f32; 3] = [0.45, 0.85, 0.92];
/// The share of that speed at which it flies while guided, which gives a newcomer time to see what is coming.
const GUIDED_PACE: f32 = 0.8;
/// The share of its speed kept at full stick. Slowing is what makes a turn tight, and what a steady thumb saves.
const CORNER_PACE: f32 = 0.52;
/// The share that it aims at while it is dropping more slowly than asked.
const DIVE_PACE: f32 = 0.7;
/// Radians a second that the path curves at full stick, and how many times that when braking.
const TURN_RATE: f32 = 1.55;
const BRAKING_TURN_FACTOR: f32 = 1.3;
/// m/s of climb or dive at full stick.
const CLIMB_RATE: f32 = 11.0;
/// 1/s. How eagerly the speed and the rate of climb follow the stick.
const SPEED_RESPONSE: f32 = 1.5;
const CLIMB_RESPONSE: f32 = 6.0;
/// m/s. Below this the direction of travel is taken more and more from the nose.
const STEERAGE_SPEED: f32 = 6.0;
/// 1/s. How eagerly the nose follows the direction of travel.
const NOSE_RESPONSE: f32 = 6.0;
/// Metres above the ground at which a dive has levelled out by itself.
const CUSHION: f32 = 1.3;
/// 1/s. The rate of dive allowed for each metre above that.
const CUSHION_RATE: f32 = 1.8;
/// The pull's deflection for each radian off the gate, and its most. A thumb can always overrule it.
const PULL_GAIN: f32 = 1.6;
const MAX_PULL: f32 = 0.22;
/// Radians off the gate over which the pull fades to nothing.
const FULL_PULL_ANGLE: f32 = 0.6;
const NO_PULL_ANGLE: f32 = 0.9;

pub fn guided(drone: &Drone, spec: &DroneSpec, sticks: &Sticks, gate: Vec3) -> DroneControl {
    let stick = sticks.main + pull(drone, gate) * f32::from(sticks.is_held);
    follow_stick(drone, spec, stick, sticks.boost, GUIDED_PACE)
}

pub fn free(drone: &Drone, spec: &DroneSpec, sticks: &Sticks) -> DroneControl {
    follow_stick(drone, spec, sticks.main, sticks.boost, 1.0)
}

/// The control that carries a drone where `stick` points (x right, y up). A centred stick flies straight and level.
/// `boost` is from -1, which brakes, to 1, and `haste` is the share of the usual speed.
fn follow_stick(drone: &Drone, spec: &DroneSpec, stick: Vec2, boost: f32, haste: f32) -> DroneControl {
    let (stick, travel) = (stick.clamp(Vec2::NEG_ONE, Vec2::ONE), flat(drone.velocity));
    let course = direction_or(travel + drone.facing() * (STEERAGE_SPEED - travel.length()).max(0.0), drone.facing());
    let turn_rate = stick.x * TURN_RATE * lerp(1.0, BRAKING_TURN_FACTOR, (-boost).max(0.0));
    let pace = haste * lerp(PACE[1], PACE[if boost < 0.0 { 0 } else { 2 }], boost.abs());
    let speed =
        flight::cruise_speed(spec, pace) * lerp(1.0, CORNER_PACE, ramp((stick * vec2(1.0, 0.55)).length(), 0.08, 1.0));
    let climb = (stick.y * CLIMB_RATE).max((CUSHION - drone.position.y) * CUSHION_RATE);
    // A drone cannot push downward, and pushing forward lifts it, so it eases off to start a dive.
    let speed = speed * lerp(1.0, DIVE_PACE, ramp(drone.velocity.y - climb, 2.0, 8.0));

    let acceleration = (course * speed - travel) * SPEED_RESPONSE
        + right_of(course) * (turn_rate * travel.length())
        + Vec3::Y * ((climb - drone.velocity.y) * CLIMB_RESPONSE);
    flight::steer(drone, spec, acceleration, turn_rate + turn_between(drone.facing(), course) * NOSE_RESPONSE)
}

fn pull(drone: &Drone, gate: Vec3) -> Vec2 {
    let to_gate = gate - drone.position;
    let off = vec2(turn_between(drone.velocity + drone.facing(), to_gate), to_gate.y / flat(to_gate).length().max(6.0));
    (off * PULL_GAIN).clamp(Vec2::splat(-MAX_PULL), Vec2::splat(MAX_PULL))
        * ramp(off.x.abs(), NO_PULL_ANGLE, FULL_PULL_ANGLE)
}
