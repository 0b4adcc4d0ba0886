//! Two sticks, as on a real quadcopter that levels itself.

use super::follow::lowest_lift;
use super::Sticks;
use crate::ai::flight;
use crate::control::DroneControl;
use crate::math::{lerp, ramp, right_of, turn_between};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use crate::time::DT;
use glam::Vec3;

/// Radians a second of yaw at full stick.
const YAW_RATE: f32 = 2.4;
/// 1/s. How eagerly a climb or a fall is stopped with the throttle at rest, and how eagerly the thrust swings.
const HOLD_RESPONSE: f32 = 8.0;
const LEAN_RESPONSE: f32 = 20.0;

/// 1/s. How eagerly the nose is brought back to its heading.
const HEADING_RESPONSE: f32 = 12.0;
/// Radians. A nose that is farther from its heading, as after a crash, gives it a new one.
const LOST_HEADING: f32 = 1.2;
/// Radians by which the yaw stick may take the heading ahead of the nose.
const MOST_LEAD: f32 = 0.1;

/// The share of the lean that is kept while it changes sides. A drone that is more upright swings round without twisting.
const SWERVE_LEAN: f32 = 0.5;
/// Radians between the way that it leans and the way that is asked, at which that easing begins and is complete.
const SLIGHT_SWERVE: f32 = 0.25;
const SHARP_SWERVE: f32 = 0.6;
/// Yaw turns the nose by the cosine of the tilt. A lower one than this is taken as this.
const LEAST_YAW_GRIP: f32 = 0.2;
/// The square of the sine of a tilt.
const STEEP_ENOUGH_TO_TWIST: f32 = 0.3;

/// The way that the nose is meant to point. Only the yaw stick changes it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Heading(Option<Vec3>);

impl Heading {
    pub fn forget(&mut self) {
        self.0 = None;
    }

    /// Moves it on by a tick of `yaw_rate`. Returns it, with the radians by which it is right of the nose.
    fn follow(&mut self, drone: &Drone, yaw_rate: f32) -> (Vec3, f32) {
        let is_near = |heading: &Vec3| turn_between(drone.facing(), *heading).abs() < LOST_HEADING;
        let mut heading = self.0.filter(is_near).unwrap_or(drone.facing());
        let error = turn_between(drone.facing(), heading);
        // It waits for a nose that cannot keep up.
        if error * yaw_rate.signum() < MOST_LEAD {
            heading = (heading + right_of(heading) * (yaw_rate * DT)).normalize();
        }
        self.0 = Some(heading);
        (heading, error)
    }
}

/// The main stick asks for thrust across the ground, up to all that there is. With the throttle at rest it holds its
/// height. Both are in the frame of the `heading`.
pub fn control(drone: &Drone, spec: &DroneSpec, sticks: &Sticks, heading: &mut Heading) -> DroneControl {
    let yaw_rate = sticks.other.x * YAW_RATE;
    let (ahead, twist) = heading.follow(drone, yaw_rate);
    let lean = sticks.main.clamp_length_max(1.0);
    let asked = (ahead * lean.y + right_of(ahead) * lean.x) * spec.max_thrust;
    let swerve = turn_between(drone.up(), asked).abs();
    let across = asked * lerp(1.0, SWERVE_LEAN, ramp(swerve, SLIGHT_SWERVE, SHARP_SWERVE));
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
    let swing = flight::swing_toward(drone, spec, thrust, LEAN_RESPONSE);
    let (swing, yaw_rate) = without_twist(drone.up(), spec, swing, yaw_rate + twist * HEADING_RESPONSE);
    flight::swing_and_yaw(drone, spec, thrust, swing, yaw_rate)
}

/// A steep lean that swings round the vertical twists the nose with it. Returns as much of `swing` as yaw can make up
/// for, and the yaw rate that leaves the nose turning at `turn_rate`.
fn without_twist(up: Vec3, spec: &DroneSpec, swing: Vec3, turn_rate: f32) -> (Vec3, f32) {
    let yaw_grip = up.y.max(LEAST_YAW_GRIP);
    let yaw_for = |swing: Vec3| (swing.y / (1.0 + up.y) + turn_rate) / yaw_grip;
    let yaw_rate = yaw_for(swing).clamp(-spec.max_yaw_rate, spec.max_yaw_rate);

    let round_the_vertical = Vec3::Y.reject_from_normalized(up);
    let mut swing = swing;
    if round_the_vertical.y > STEEP_ENOUGH_TO_TWIST {
        let allowed = (yaw_rate * yaw_grip - turn_rate) * (1.0 + up.y);
        swing += round_the_vertical * ((allowed - swing.y) / round_the_vertical.y);
    }
    // The two share one limit.
    let share = (spec.max_tilt_rate / (swing.length() + yaw_rate.abs())).min(1.0);
    (swing * share, yaw_for(swing * share))
}
