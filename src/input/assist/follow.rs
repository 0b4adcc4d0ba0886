//! The one stick of Guided and Free: it bends the direction of travel, and what thrust that leaves drives the drone on.

use super::Feel;
use crate::ai::flight;
use crate::control::DroneControl;
use crate::math::{cos, direction_or, flat, lerp, ramp, right_of, sin, turn_between};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use crate::rules::drone::slide;
use crate::track::Track;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Radians a second that the path curves at full stick, if the thrust allows: in the ordinary way, and when braking
/// or sliding.
const TURN_RATE: f32 = 1.6;
const BRAKING_TURN_RATE: f32 = 2.8;
/// The share of the drone's spare thrust that full stick asks for at speed. It is well over 1, so that a stick
/// turns the drone as quickly on Free as on Guided, and a hard turn takes all the thrust and so sheds speed.
const FULL_STICK: f32 = 1.6;
/// m/s of climb at full stick, and of dive. They are alike up to half stick.
const CLIMB_RATE: f32 = 9.0;
const DIVE_RATE: f32 = 15.0;
/// The share of rising air that lifts it with the stick at rest. Pushing with the air takes all of it.
const RIDDEN: f32 = 0.35;
/// The share of a slide's drive that a drone has which keeps to a pace. It has thrust to spare for recovering, so the
/// slide must cost it more.
const PACED_SLIDE: f32 = 0.6;
/// m/s that the brake slows to.
const BRAKED_SPEED: f32 = 13.0;
/// 1/s. How eagerly the speed, the rate of climb, the thrust's direction and the nose follow what is asked of them.
const SPEED_RESPONSE: f32 = 2.0;
const BRAKE_RESPONSE: f32 = 6.0;
const CLIMB_RESPONSE: f32 = 7.0;
const LEAN_RESPONSE: f32 = 28.0;
const NOSE_RESPONSE: f32 = 6.0;
/// m/s. Below this the direction of travel is taken more and more from the nose.
const STEERAGE_SPEED: f32 = 6.0;
/// Metres above the ground at which a dive has levelled out by itself, and the m/s of dive for each metre above that.
const CUSHION: f32 = 1.3;
const CUSHION_RATE: f32 = 2.2;
/// m/s² of lift that is kept on with no other thrust, without which the drone's attitude would be anyone's guess.
const LEAST_LIFT: f32 = 2.0;

/// What is asked of the drone.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    /// From -1 to 1, with x right and y up. Centred, it flies straight and level.
    pub stick: Vec2,
    pub is_boosting: bool,
    pub is_braking: bool,
    /// How far that is a slide that carves, from 0 to 1. The rest of it brakes.
    pub carve: f32,
    /// The m/s to keep to. With none, it flies flat out.
    pub speed: Option<f32>,
}

/// It flies with the wind: an updraft adds to the climb, a tailwind to the speed, and a crosswind bends the path.
pub fn control(drone: &Drone, spec: &DroneSpec, wish: &Wish, feel: &Feel, track: &Track) -> DroneControl {
    let (wind, (ground, slope)) = (track.wind_at(drone.position), track.land.relief(drone.position.xz()));
    let unboosted_thrust = spec.spare_thrust();
    let spec = spec.limits(wish.is_boosting);
    let stick = wish.stick.clamp(Vec2::NEG_ONE, Vec2::ONE);
    let (travel, drag) = (flat(drone.velocity), spec.drag(drone.velocity - wind));
    let speed = travel.length();
    let course = direction_or(travel + drone.facing() * (STEERAGE_SPEED - speed).max(0.0), drone.facing());

    let (grip, tightest) = if wish.is_boosting {
        (lerp(feel.boosting_grip, feel.boosting_full_stick, ramp(stick.x.abs(), 0.5, 1.0)), feel.boosting_turn_rate)
    } else if wish.is_braking {
        (FULL_STICK, BRAKING_TURN_RATE)
    } else {
        (FULL_STICK, TURN_RATE)
    };
    let turn_rate = stick.x * tightest.min(grip * unboosted_thrust / speed.max(1.0));
    let slip = travel.reject_from_normalized(course);
    let turn = right_of(course) * (turn_rate * speed) - slip * BRAKE_RESPONSE;

    let climb = stick.y * lerp(CLIMB_RATE, DIVE_RATE, ramp(stick.y, -0.5, -1.0));
    let over_ground = (ground + CUSHION - drone.position.y) * CUSHION_RATE + slope.dot(travel.xz());
    let climb = (climb + wind.y * lerp(RIDDEN, 1.0, (stick.y * wind.y.signum()).max(0.0))).max(over_ground);
    let lift = GRAVITY - drag.y + (climb - drone.velocity.y) * CLIMB_RESPONSE;

    let hold_speed = |wanted: f32, response: f32| (wanted - travel.dot(course)) * response - drag.dot(course);
    let drive = match wish.speed {
        _ if wish.is_braking => {
            let carving =
                slide::drive(drone.velocity, &spec, wind) * if wish.speed.is_some() { PACED_SLIDE } else { 1.0 };
            let braking = hold_speed(BRAKED_SPEED, BRAKE_RESPONSE);
            lerp(braking.max(-spec.max_thrust), carving.max(braking), wish.carve)
        }
        Some(wanted) if wish.is_boosting => hold_speed(wanted + wind.dot(course).max(0.0), feel.boosting_response),
        Some(wanted) => hold_speed(wanted + wind.dot(course).max(0.0), SPEED_RESPONSE),
        None => spec.max_thrust,
    };
    let thrust = share_out(turn, lift, course * drive, drive > 0.0, &spec);
    let yaw_rate = turn_rate + turn_between(drone.facing(), course) * NOSE_RESPONSE;
    let control = flight::point_thrust(drone, &spec, thrust, LEAN_RESPONSE, yaw_rate);
    // Pulling up, all the thrust helps while it is still swinging round.
    let is_pulling_up = lift >= spec.max_thrust && !wish.is_braking;
    DroneControl { thrust: if is_pulling_up { u8::MAX } else { control.thrust }, ..control }
}

/// The nearest thrust that the drone can give. Its weight comes first, then turning, climbing and braking alike, and
/// gaining speed last.
fn share_out(turn: Vec3, lift: f32, drive: Vec3, gains_speed: bool, spec: &DroneSpec) -> Vec3 {
    let most = spec.max_thrust;
    let weight = GRAVITY * Vec3::Y;
    let braking = if gains_speed { Vec3::ZERO } else { drive.clamp_length_max(most) };
    let asked = turn + braking + Vec3::Y * (lift.max(lowest_lift(most, spec)) - GRAVITY);
    let way = asked.normalize_or_zero();
    let reach = ((GRAVITY * way.y) * (GRAVITY * way.y) + most * most - GRAVITY * GRAVITY).sqrt() - GRAVITY * way.y;
    let mut thrust = weight + asked.clamp_length_max(reach);
    if gains_speed {
        thrust += drive.clamp_length_max((most * most - thrust.length_squared()).max(0.0).sqrt());
    }
    Vec3 { y: thrust.y.max(lowest_lift(flat(thrust).length(), spec)), ..thrust }
}

/// The least lift, which may be a push downward, that the limit on tilt allows with so much thrust `sideways`.
pub fn lowest_lift(sideways: f32, spec: &DroneSpec) -> f32 {
    let tilt = spec.max_tilt.min(2.2);
    lerp(LEAST_LIFT, sideways * cos(tilt) / sin(tilt), ramp(sideways, 0.0, GRAVITY))
}
