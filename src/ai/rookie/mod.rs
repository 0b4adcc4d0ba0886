//! The rookie: a waypoint controller that minds only the waypoint in front of it.
//!
//! [`steps`] is the controller proper, and [`momentum`] and [`approach`] are what a craft that cannot stop dead
//! needs besides.

mod approach;
mod momentum;
mod route;
mod steps;

use super::flight;
use crate::control::DroneControl;
use crate::math::Rng;
use crate::rules::drone::Race;
use crate::track::Waypoint;
use approach::{Approach, Manoeuvre};
use glam::Vec3;
use route::Route;

/// The share of the drone's top speed at which rookies cruise: the slowest of them, and the fastest.
const PACE: (f32, f32) = (0.60, 0.66);
/// The share of a gate's radius by which a rookie habitually aims to one side, so that rivals take different lines.
const AIM_BIAS: f32 = 0.3;

/// The pilot of one seat.
#[derive(Clone, Debug)]
pub struct Rookie {
    route: Route,
    approach: Approach,
    pace: f32,
    aim_bias: f32,
}

impl Rookie {
    /// A rookie whose habits are drawn from `rng`.
    pub fn new(rng: &mut Rng) -> Self {
        let (pace, aim_bias) = (rng.range(PACE.0, PACE.1), rng.spread(AIM_BIAS));
        Self { route: Route::default(), approach: Approach::default(), pace, aim_bias }
    }

    /// The index of the waypoint that it is flying to.
    pub fn target(&self) -> usize {
        self.route.target()
    }

    /// The ray that it casts for the drone in `seat`, and whether that hits its target.
    pub fn heading_ray(&self, race: &Race, seat: usize) -> (Vec3, bool) {
        let drone = &race.racers[seat].drone;
        (steps::heading_ray(drone), steps::on_course(drone, &race.track.waypoints[self.target()]))
    }

    /// The next tick's control for the drone in `seat`.
    pub fn control(&mut self, race: &Race, seat: usize) -> DroneControl {
        let (racer, spec) = (&race.racers[seat], &race.spec);
        let drone = &racer.drone;
        let waypoint: &Waypoint = self.route.target_next(&race.track, racer);
        let after = race.track.waypoints[waypoint.next].disc.centre;
        let (target, then) = match self.approach.choose(drone, waypoint, spec) {
            Manoeuvre::Direct => (waypoint.clone(), after),
            Manoeuvre::ComeRound(detour) => (detour, waypoint.disc.centre),
            Manoeuvre::Thread(acceleration) => return flight::steer(drone, spec, acceleration, 0.0),
        };

        let bearings = steps::project(drone, &target);
        let climb = steps::correct_altitude(drone, &target).unwrap_or(0.0);
        let on_course = steps::on_course(drone, &target);
        let turn = if on_course { steps::square_up(&bearings) } else { steps::turn_to_centre(&bearings) };
        let line = momentum::line_to(drone, &target, on_course, self.aim_bias);
        let speed = momentum::safe_speed(drone, &target, then, spec).min(flight::cruise_speed(spec, self.pace));
        let drive = steps::drive(&bearings, &turn, line, speed);

        let acceleration = drive + momentum::bank(drone, &target, line) + momentum::climb_at(drone, climb, spec);
        flight::steer(drone, spec, acceleration, turn.yaw_rate())
    }
}
