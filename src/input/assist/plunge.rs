//! The one stick in a strong downdraft. The drone falls with the air, and the stick moves it across its fall.

use crate::ai::flight;
use crate::control::DroneControl;
use crate::math::{direction_or, flat, right_of, turn_between, Disc};
use crate::physics::drone::{Drone, DroneSpec};
use crate::track::{is_plunge, Track};
use glam::{vec2, Vec2, Vec3};

/// Metres above the ground at which a plunge ends, whatever the air does.
const PULL_OUT: f32 = 30.0;
/// Metres that it goes forward for each that it falls, with the stick at rest.
const SLANT: f32 = 0.2;
/// m/s across its fall at full stick, and how eagerly (1/s) that follows.
const SIDE_SPEED: f32 = 14.0;
const RESPONSE: f32 = 4.0;
/// The share of its spare thrust that may go sideways. With more, a nervous thumb would only roll it to and fro.
const SIDE_THRUST: f32 = 0.45;
const LEAN_RESPONSE: f32 = 24.0;
/// The lift that it keeps for each m/s² across, and the least, so that it never lies quite on its side.
const LIFT: f32 = 0.4;
const LEAST_LIFT: f32 = 1.0;
/// 1/s. How firmly its nose is held to its heading. Rolling about would turn it otherwise.
const NOSE_RESPONSE: f32 = 6.0;
/// The share of the next ring's radius by which the stick can hold the drone back from its centre. The thumb that dived
/// over the edge is still held down, and must not pull the drone into the wall that it is falling along.
const MOST_BEHIND: f32 = 0.4;
/// The steepest slant at which it makes up for having fallen behind that.
const CATCHING_UP: f32 = 0.3;

pub fn is_plunging(drone: &Drone, track: &Track) -> bool {
    is_plunge(track.wind_at(drone.position)) && drone.position.y > track.ground_under(drone.position) + PULL_OUT
}

/// Whether its `next` ring is in a plunge, and more below it than ahead.
pub fn is_at_the_brink(drone: &Drone, next: &Disc, track: &Track) -> bool {
    let to_ring = next.centre - drone.position;
    is_plunge(track.wind_at(next.centre)) && flat(to_ring).length() < -to_ring.y
}

/// The level direction that is up the screen in a plunge: the way that the `next` ring leans.
pub fn plunge_heading(drone: &Drone, next: &Disc) -> Vec3 {
    direction_or(flat(next.forward), drone.facing())
}

/// `stick` has x to the right of its heading, and y along it.
pub fn control(drone: &Drone, spec: &DroneSpec, stick: Vec2, wind: Vec3, next: &Disc) -> DroneControl {
    let ahead = plunge_heading(drone, next);
    let (fall, to_ring) = (-wind.y.min(drone.velocity.y), next.centre - drone.position);
    let least_slant = (to_ring.dot(ahead) - MOST_BEHIND * next.radius) / (-to_ring.y).max(next.radius);
    let onward = (SLANT * fall + stick.y * SIDE_SPEED).max(least_slant.min(CATCHING_UP) * fall);
    let wanted = ahead * onward + right_of(ahead) * (stick.x * SIDE_SPEED);
    let across = (wanted - flat(drone.velocity)) * RESPONSE - flat(spec.drag(drone.velocity - wind));
    let (forward, most) = (across.project_onto_normalized(ahead), spec.spare_thrust());
    let across = (forward + (across - forward).clamp_length_max(SIDE_THRUST * most)).clamp_length_max(most);
    let thrust = across + Vec3::Y * (LIFT * across.length()).max(LEAST_LIFT);
    flight::point_thrust(drone, spec, thrust, LEAN_RESPONSE, NOSE_RESPONSE * turn_between(drone.facing(), ahead))
}

/// Radians by which the `next` ring is to the right of where a fall with the stick at rest leads, and ahead of it.
pub fn off_course(drone: &Drone, next: &Disc) -> Vec2 {
    let (to, ahead) = (next.centre - drone.position, plunge_heading(drone, next));
    vec2(to.dot(right_of(ahead)), to.dot(ahead) + SLANT * to.y) / to.length().max(10.0)
}
