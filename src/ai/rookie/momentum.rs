//! What the waypoint controller needs because a drone has momentum: banking and braking.

use crate::math::{direction_or, flat, ramp, right_of, Disc};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use crate::track::Waypoint;
use glam::Vec3;

/// 1/s. Sideways acceleration for each m/s of slip: far from the waypoint, and close to it.
const FAR_SLIP_GAIN: f32 = 2.5;
const NEAR_SLIP_GAIN: f32 = 6.0;
/// 1/s. Vertical acceleration for each m/s of error in the rate of climb.
const CLIMB_RESPONSE: f32 = 6.0;
/// The share of the drone's sideways thrust that it counts on for turning and braking. Lower is more timid.
const GRIP: f32 = 0.6;
/// m/s. The fastest that it climbs or dives, and its slowest speed through a turn.
const CLIMB_LIMIT: f32 = 9.0;
const CRAWL: f32 = 1.5;
/// Metres that it keeps below itself.
pub const GROUND_MARGIN: f32 = 0.4;

/// The horizontal direction to fly in. On course it bends toward the waypoint's forward vector at the last moment.
pub fn line_to(drone: &Drone, target: &Waypoint, on_course: bool, aim_bias: f32) -> Vec3 {
    let Disc { centre, forward, radius } = target.disc;
    let through = if on_course { 0.3 } else { 0.1 };
    // Seen from the side, the opening is narrow, and only its middle will do.
    let square = direction_or(centre - drone.position, forward).dot(forward).max(0.0);
    let aim = centre + (forward * through + right_of(forward) * aim_bias) * (radius * square * square);
    direction_or(flat(aim - drone.position), drone.facing())
}

/// The sideways acceleration that cancels slip across `line`, which is to say that banks into the turn.
pub fn bank(drone: &Drone, target: &Waypoint, line: Vec3) -> Vec3 {
    let urgency = 4.0 * drone.velocity.length() / drone.position.distance(target.disc.centre).max(0.1);
    -flat(drone.velocity).reject_from_normalized(line) * urgency.clamp(FAR_SLIP_GAIN, NEAR_SLIP_GAIN)
}

/// The vertical acceleration that brings the rate of climb to `rate`, but never dives into the `ground`.
pub fn climb_at(drone: &Drone, rate: f32, spec: &DroneSpec, ground: f32) -> Vec3 {
    let headroom = drone.position.y - ground - spec.radius - GROUND_MARGIN;
    let pull_out = (spec.max_thrust - GRAVITY) / 10.0;
    let rate = rate.clamp(-climb_limit(spec), climb_limit(spec)).max(-headroom * pull_out.min(2.0));
    Vec3::Y * (rate - drone.velocity.y) * CLIMB_RESPONSE
}

/// The fastest that it can fly now and still reach the target's altitude, hit it, and turn from there toward `then`.
pub fn safe_speed(drone: &Drone, target: &Waypoint, then: Vec3, spec: &DroneSpec) -> f32 {
    let grip = GRIP * spec.side_thrust(GRAVITY);
    let to_centre = target.disc.centre - drone.position;
    let (leg, next_leg) = (flat(to_centre), flat(then - target.disc.centre));
    let turn_speed = |from: Vec3, along: Vec3| {
        // A turn onto a point lies on a circle whose radius is the distance over the bend's chord.
        let bend = direction_or(from, Vec3::ZERO).distance(direction_or(along, Vec3::ZERO));
        (grip * along.length() / (2.5 * bend).max(1e-3)).sqrt().max(CRAWL)
    };
    let corner = turn_speed(leg, next_leg).min(climb_speed(next_leg, then.y - target.disc.centre.y, spec).max(CRAWL));
    let braking = (corner * corner + 2.0 * grip * (leg.length() - 0.3 * drone.velocity.length()).max(0.0)).sqrt();
    let steepness = ramp(target.disc.forward.y.abs(), 0.5, 0.9);
    let rise = (to_centre.y.abs() - 0.3 * target.disc.radius).max(0.0) + 3.0 * steepness;
    braking.min(turn_speed(flat(drone.velocity), leg * 1.5)).min(climb_speed(leg, rise, spec))
}

/// The horizontal speed over `leg` that leaves time to climb or dive by `rise`.
fn climb_speed(leg: Vec3, rise: f32, spec: &DroneSpec) -> f32 {
    let dive_time = (rise.abs() / 4.0).sqrt();
    leg.length() / (rise.abs() / climb_limit(spec)).max(dive_time).max(1e-3)
}

fn climb_limit(spec: &DroneSpec) -> f32 {
    CLIMB_LIMIT.min((spec.max_thrust - GRAVITY) / 1.5)
}
