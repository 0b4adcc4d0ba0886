//! The waypoint controller, a function to a step. The last step, targeting the next waypoint, is in `route`.

use crate::math::{direction_or, flat, turn_between};
use crate::physics::drone::Drone;
use crate::track::Waypoint;
use glam::Vec3;

/// m/s. Slower than this, a drone's velocity says little about where it is going.
const NEARLY_STILL: f32 = 1.0;
/// The share of a gate's radius that counts as a hit. The rest is a margin from the rim.
const SAFE_OPENING: f32 = 0.75;
/// 1/s. Climb rate for each metre of altitude to make up: far from the waypoint, and close to it.
const FAR_CLIMB_GAIN: f32 = 0.5;
const NEAR_CLIMB_GAIN: f32 = 3.0;
/// How many times over the climb would be done by the time of arrival, if it did not slacken.
const CLIMB_URGENCY: f32 = 2.0;
/// 1/s. Yaw rate for each radian of turn wanted.
const YAW_GAIN: f32 = 6.0;
/// The share of the angle between its velocity and the waypoint's forward vector that the nose takes up on course.
const SQUARE_SHARE: f32 = 0.6;
/// Radians. It drives forward only when its nose is within this of where it should point.
const ALIGNED: f32 = 0.8;
/// 1/s. Acceleration for each m/s short of, or over, the speed wanted.
const DRIVE_GAIN: f32 = 3.0;

/// The situation seen from above.
#[derive(Debug)]
pub struct Bearings {
    pub velocity: Vec3,
    pub facing: Vec3,
    pub waypoint_forward: Vec3,
    pub to_centre: Vec3,
}

/// The angle through which the nose should yaw, in radians to the right.
#[derive(Debug)]
pub struct Turn(f32);

impl Turn {
    pub fn yaw_rate(&self) -> f32 {
        self.0 * YAW_GAIN
    }
}

/// Step 1: projects the velocity, the forward vector and the waypoint's forward vector onto the horizontal plane.
pub fn project(drone: &Drone, target: &Waypoint) -> Bearings {
    Bearings {
        velocity: flat(drone.velocity),
        facing: drone.facing(),
        waypoint_forward: flat(target.disc.forward),
        to_centre: flat(target.disc.centre - drone.position),
    }
}

/// Step 2: a rate of climb in proportion to the difference in altitude.
///
/// `None` leaves altitude alone: the difference is within the threshold, and level flight still goes through the gate.
pub fn correct_altitude(drone: &Drone, target: &Waypoint) -> Option<f32> {
    let to_centre = target.disc.centre - drone.position;
    let level_hit = || target.disc.scaled(SAFE_OPENING).ray_hit(drone.position, flat(to_centre)).is_some();
    if to_centre.y.abs() <= target.altitude_threshold && (!target.checkpoint || level_hit()) {
        return None;
    }
    // A gate that lies flat is passed by going on beyond its altitude.
    let beyond = target.disc.forward.y * target.disc.forward.y.abs() * target.disc.radius.min(2.0) / 2.0;
    let urgency = CLIMB_URGENCY * drone.velocity.length() / to_centre.length().max(0.1);
    Some((to_centre.y + beyond) * urgency.clamp(FAR_CLIMB_GAIN, NEAR_CLIMB_GAIN))
}

/// The ray of step 3: along the velocity, or along the facing when nearly still.
pub fn heading_ray(drone: &Drone) -> Vec3 {
    if drone.velocity.length() < NEARLY_STILL {
        drone.facing()
    } else {
        drone.velocity.normalize()
    }
}

/// Step 3: whether the heading ray hits the target. No other gate is even looked at.
pub fn on_course(drone: &Drone, target: &Waypoint) -> bool {
    target.disc.scaled(SAFE_OPENING).ray_hit(drone.position, heading_ray(drone)).is_some()
}

/// Step 4, on course: yaws in proportion to the angle from the velocity to the waypoint's forward vector.
pub fn square_up(bearings: &Bearings) -> Turn {
    let course = direction_or(bearings.velocity, bearings.facing);
    let askew = turn_between(course, direction_or(bearings.waypoint_forward, course));
    Turn(turn_between(bearings.facing, course) + SQUARE_SHARE * askew)
}

/// Step 4, off course: yaws toward the waypoint's centre. `momentum::bank` leans into the turn.
pub fn turn_to_centre(bearings: &Bearings) -> Turn {
    Turn(turn_between(bearings.facing, direction_or(bearings.to_centre, bearings.facing)))
}

/// Step 5: the acceleration along `line` toward `speed`. Until the nose is aligned it may brake, but not drive.
pub fn drive(bearings: &Bearings, turn: &Turn, line: Vec3, speed: f32) -> Vec3 {
    let closing = bearings.velocity.dot(line);
    let wanted = if turn.0.abs() <= ALIGNED { speed } else { closing.clamp(0.0, speed) };
    line * (wanted - closing) * DRIVE_GAIN
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::rookie::momentum;
    use crate::math::Disc;
    use crate::physics::drone::DroneSpec;
    use glam::vec3;

    /// A drone 10 m up, facing along +x. Its right is +z.
    fn drone(velocity: Vec3) -> Drone {
        Drone { velocity, ..Drone::hovering(&DroneSpec::standard(), vec3(0.0, 10.0, 0.0), Vec3::X) }
    }

    fn gate(centre: Vec3, forward: Vec3) -> Waypoint {
        let disc = Disc { centre, forward: forward.normalize(), radius: 3.0 };
        Waypoint { disc, checkpoint: true, altitude_threshold: 2.0, next: 0 }
    }

    fn gate_at_height(y: f32) -> Waypoint {
        gate(vec3(40.0, y, 0.0), Vec3::X)
    }

    #[test]
    fn step_1_projects_three_vectors_onto_the_horizontal_plane() {
        let mut diving = drone(vec3(8.0, -5.0, 1.0));
        diving.attitude = crate::math::rotation(Vec3::Z, -1.0) * diving.attitude;
        assert!(diving.nose().y < -0.8);
        let bearings = project(&diving, &gate(Vec3::ONE, vec3(0.0, 0.8, 0.6)));
        assert_eq!(bearings.velocity, vec3(8.0, 0.0, 1.0));
        assert!(bearings.facing.abs_diff_eq(Vec3::X, 1e-5));
        assert!(bearings.waypoint_forward.abs_diff_eq(vec3(0.0, 0.0, 0.6), 1e-5));
    }

    #[test]
    fn step_2_corrects_altitude_only_beyond_the_threshold() {
        let climb = |y| correct_altitude(&drone(Vec3::ZERO), &gate_at_height(y));
        assert_eq!([climb(12.0), climb(8.0), climb(10.0)], [None; 3]);
        assert!(climb(15.0).unwrap() > 0.0);
        assert_eq!(climb(20.0), climb(15.0).map(|rate| rate * 2.0));
        assert_eq!(climb(5.0), climb(15.0).map(|rate| -rate));
    }

    #[test]
    fn step_2_corrects_within_the_threshold_when_level_flight_would_miss() {
        let mut small = gate_at_height(12.0);
        small.disc.radius = 1.5;
        assert!(correct_altitude(&drone(Vec3::X), &small).unwrap() > 0.0);
    }

    #[test]
    fn step_3_casts_along_the_velocity_or_the_facing_when_nearly_still() {
        assert!(on_course(&drone(vec3(10.0, 0.0, 0.0)), &gate_at_height(10.0)));
        assert!(!on_course(&drone(vec3(10.0, 0.0, 3.0)), &gate_at_height(10.0)));
        assert!(on_course(&drone(vec3(0.0, 0.0, 0.3)), &gate_at_height(10.0)));
    }

    #[test]
    fn step_3_counts_no_hit_on_another_gate() {
        let (flying, other, target) =
            (drone(Vec3::X * 10.0), gate_at_height(10.0), gate(vec3(40.0, 10.0, 20.0), Vec3::X));
        assert!(on_course(&flying, &other));
        assert!(!on_course(&flying, &target));
    }

    #[test]
    fn step_4_on_course_yaws_in_proportion_to_the_angle_from_square() {
        let yaw = |angle: f32| {
            let target = gate(vec3(40.0, 10.0, 0.0), crate::math::yaw(-angle) * Vec3::X);
            square_up(&project(&drone(Vec3::X * 10.0), &target)).yaw_rate()
        };
        assert!(yaw(0.0).abs() < 1e-4 && yaw(0.2) > 0.1);
        assert!((yaw(0.4) - 2.0 * yaw(0.2)).abs() < 1e-3 && (yaw(-0.2) + yaw(0.2)).abs() < 1e-3);
    }

    #[test]
    fn step_4_off_course_yaws_toward_the_centre_and_banks_into_the_turn() {
        let flying = drone(Vec3::X * 10.0);
        for side in [1.0, -1.0] {
            let target = gate(vec3(40.0, 10.0, 20.0 * side), Vec3::X);
            assert!(turn_to_centre(&project(&flying, &target)).yaw_rate() * side > 1.0);
            let line = momentum::line_to(&flying, &target, false, 0.0);
            assert!(momentum::bank(&flying, &target, line).z * side > 1.0);
        }
    }

    #[test]
    fn step_5_drives_forward_only_once_aligned() {
        let bearings = project(&drone(Vec3::ZERO), &gate_at_height(10.0));
        assert!(drive(&bearings, &Turn(ALIGNED - 0.01), Vec3::X, 20.0).x > 0.0);
        assert_eq!(drive(&bearings, &Turn(ALIGNED + 0.01), Vec3::X, 20.0), Vec3::ZERO);
    }
}
