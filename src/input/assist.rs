//! From the sticks to a control. However much is worked out for the player, it is within the drone's own limits.

use super::drone::Sticks;
use crate::ai::flight;
use crate::control::DroneControl;
use crate::math::{cos, direction_or, flat, lerp, ramp, right_of, sin, turn_between};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use glam::{vec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// The share of the drone's top speed at which it flies straight: braking, cruising and boosting.
const PACE: [f32; 3] = [0.45, 0.85, 0.92];
/// The share of that speed at which it flies while guided, which gives a newcomer time to see what is coming.
const GUIDED_PACE: f32 = 0.8;
/// The share of its speed kept at full stick. Slowing is what makes a turn tight, and what a steady thumb saves.
const CORNER_PACE: f32 = 0.52;
/// The share that it aims at while it is dropping more slowly than asked.
const DIVE_PACE: f32 = 0.7;
/// Radians a second that the path curves at full stick, and how many times that when braking.
const TURN_RATE: (f32, f32) = (1.55, 1.3);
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
const PULL: (f32, f32) = (1.6, 0.22);
/// Radians off the gate over which the pull fades to nothing.
const PULL_CONE: (f32, f32) = (0.6, 0.9);
/// Radians a second of yaw at full stick, by hand.
const MANUAL_YAW: f32 = 2.4;

/// How much of the flying is done for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Assist {
    /// One stick steers the direction of travel, with a gentle pull toward the gate while it is held.
    #[default]
    Guided,
    /// The same without the pull, and faster.
    Free,
    /// Throttle and yaw on one stick, pitch and roll on the other.
    Manual,
}

impl Assist {
    /// In the order of their setting.
    pub const ALL: [Self; 3] = [Self::Guided, Self::Free, Self::Manual];

    /// The control for a drone whose next gate is at `gate`.
    pub fn control(self, drone: &Drone, spec: &DroneSpec, sticks: &Sticks, gate: Vec3) -> DroneControl {
        match self {
            Self::Guided => {
                let stick = sticks.main + pull(drone, gate) * f32::from(sticks.is_held);
                follow_stick(drone, spec, stick, sticks.boost, GUIDED_PACE)
            }
            Self::Free => follow_stick(drone, spec, sticks.main, sticks.boost, 1.0),
            Self::Manual => by_hand(drone, spec, sticks),
        }
    }
}

/// The control that carries a drone where `stick` points (x right, y up). A centred stick flies straight and level.
/// `boost` is from -1, which brakes, to 1, and `haste` is the share of the usual speed.
fn follow_stick(drone: &Drone, spec: &DroneSpec, stick: Vec2, boost: f32, haste: f32) -> DroneControl {
    let (stick, travel) = (stick.clamp(Vec2::NEG_ONE, Vec2::ONE), flat(drone.velocity));
    let course = direction_or(travel + drone.facing() * (STEERAGE_SPEED - travel.length()).max(0.0), drone.facing());
    let turn_rate = stick.x * TURN_RATE.0 * lerp(1.0, TURN_RATE.1, (-boost).max(0.0));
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
    (off * PULL.0).clamp(Vec2::splat(-PULL.1), Vec2::splat(PULL.1)) * ramp(off.x.abs(), PULL_CONE.1, PULL_CONE.0)
}

/// The main stick sets the lean, and the drone comes level when it is let go. Half throttle holds its height.
fn by_hand(drone: &Drone, spec: &DroneSpec, sticks: &Sticks) -> DroneControl {
    let lean = sticks.main.clamp_length_max(1.0);
    let tilt = lean.length() * spec.max_tilt.min(1.2);
    let toward = (drone.facing() * lean.y + right_of(drone.facing()) * lean.x).normalize_or_zero();
    let hover = (GRAVITY / drone.up().y.max(0.1)).min(spec.max_thrust);
    let throttle = (sticks.other.y + sticks.boost).clamp(-1.0, 1.0);
    let thrust = lerp(hover, if throttle > 0.0 { spec.max_thrust } else { 0.0 }, throttle.abs());
    let control =
        flight::point_thrust(drone, spec, Vec3::Y * cos(tilt) + toward * sin(tilt), 14.0, sticks.other.x * MANUAL_YAW);
    DroneControl { thrust: (thrust / spec.max_thrust * 255.0).round() as u8, ..control }
}
