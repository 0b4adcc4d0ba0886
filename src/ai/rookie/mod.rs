//! The rookie: a waypoint controller that minds only the waypoint in front of it.
//!
//! [`steps`] is the device proper, and [`momentum`] and [`approach`] are what a spec that cannot stop dead needs
//! besides. When its waypoint is out of sight it takes a detour, and it has the same reflexes as any pilot.

mod approach;
mod momentum;
mod route;
mod steps;

use super::detour::Detour;
use super::nav_graph::NavGraph;
use super::timing::{self, Straights};
use super::{caution, flight};
use crate::control::DroneControl;
use crate::math::{direction_or, turn_between, Rng};
use crate::physics::drone::Drone;
use crate::physics::solids::Margins;
use crate::rules::drone::Race;
use crate::track::Waypoint;
use approach::{Approach, Manoeuvre};
use glam::Vec3;
use route::Route;

/// The share of the drone's top speed at which rookies cruise: the slowest of them, and the fastest.
const SLOWEST_PACE: f32 = 0.62;
const FASTEST_PACE: f32 = 0.68;
/// The share of a gate's radius by which a rookie habitually aims to one side, so that rivals take different lines.
const AIM_BIAS: f32 = 0.3;
/// The room that it needs to fly straight at a waypoint.
const SIGHT: Margins = Margins { obstacle: 1.1, rim: 0.1, ground: 0.0, sweep: 0.0 };
/// Metres beyond which it does not look.
const EYESIGHT: f32 = 300.0;
/// m/s below which it sticks to a detour. On the edge of sight it would otherwise waver for ever.
const UNDER_WAY: f32 = 6.0;
/// Having lost sight of its waypoint more often than this, it keeps to the detour all the way there.
const MOST_DETOURS: u32 = 1;
/// The least m/s at which it means to get past what swings.
const CREEP: f32 = 4.0;
/// The charge that it waits for before it boosts.
const BURST: f32 = 0.4;

#[derive(Clone, Debug, Default)]
pub struct Rookie {
    route: Route,
    approach: Approach,
    detour: Detour,
    is_detouring: bool,
    /// The times that it has set out on a detour to its present waypoint.
    detours: u32,
    is_boosting: bool,
    pace: f32,
    aim_bias: f32,
    /// The next two points that it makes for, the m/s at which, and the share of that which it gives up for what swings.
    aim: [Vec3; 2],
    wanted_speed: f32,
    pub(super) holding_back: f32,
    /// Ticks that it takes to look for the next waypoint after passing one, and how many of those are left.
    reaction: u32,
    dithering: u32,
}

impl Rookie {
    /// A rookie whose habits are drawn from `rng`, who takes `reaction` ticks to react, at `haste` times the usual pace.
    pub fn new(rng: &mut Rng, reaction: u32, haste: f32) -> Self {
        Self {
            pace: haste * rng.range(SLOWEST_PACE, FASTEST_PACE),
            aim_bias: rng.spread(AIM_BIAS),
            reaction: reaction / 2,
            ..Self::default()
        }
    }

    /// The controller with no human failings.
    pub fn steady() -> Self {
        Self { pace: FASTEST_PACE, ..Self::default() }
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

    /// Moves on from any waypoint that the drone in `seat` has passed, whoever flew it there.
    pub fn keep_up(&mut self, race: &Race, seat: usize) {
        let before = self.target();
        self.route.target_next(&race.track, &race.racers[seat]);
        self.dithering = self.dithering.saturating_sub(1);
        if self.target() != before {
            self.dithering = self.reaction;
            self.detours = 0;
        }
    }

    /// The next tick's control for the drone in `seat`.
    pub fn control(&mut self, race: &Race, seat: usize, graph: &NavGraph) -> DroneControl {
        let drone = &race.racers[seat].drone;
        self.is_boosting = self.wants_boost(race, seat);
        let (wanted, yaw_rate) = if self.dithering > 0 { (Vec3::ZERO, 0.0) } else { self.navigate(race, seat, graph) };
        let wanted = self.wait_for_gap(race, seat, wanted);
        let wanted = caution::with_reflexes(race, seat, wanted);
        let control = flight::steer_in_wind(
            drone,
            &race.spec.limits(self.is_boosting),
            race.track.wind_at(drone.position),
            wanted,
            yaw_rate,
        );
        DroneControl { boost: self.is_boosting, ..control }
    }

    /// `wanted`, with the braking that it takes to miss what swings across its way.
    fn wait_for_gap(&mut self, race: &Race, seat: usize, wanted: Vec3) -> Vec3 {
        let drone = &race.racers[seat].drone;
        let speed = self.wanted_speed.max(CREEP);
        if caution::is_glance(race, seat) {
            let points = [drone.position, self.aim[0], self.aim[1]];
            self.holding_back = 1.0 - timing::safe_share(race, seat, &Straights { points, speed, flown: 0.0 });
        }
        if self.holding_back == 0.0 {
            return wanted;
        }
        let way = direction_or(self.aim[0] - drone.position, drone.facing());
        let velocity = way * speed * (1.0 - self.holding_back);
        (velocity - drone.velocity) * 4.0
    }

    /// It boosts when it is on course, with no need to slow for the waypoint.
    fn wants_boost(&self, race: &Race, seat: usize) -> bool {
        let racer = &race.racers[seat];
        if !racer.tank.can_boost()
            || !self.is_boosting && racer.charge() < BURST
            || self.is_detouring
            || self.holding_back > 0.0
        {
            return false;
        }
        let target = &race.track.waypoints[self.target()];
        let then = race.track.beyond(self.target());
        steps::on_course(&racer.drone, target)
            && momentum::safe_speed(&racer.drone, target, then, &race.spec) > self.cruise_speed(race, true)
    }

    fn cruise_speed(&self, race: &Race, is_boosting: bool) -> f32 {
        let cruise = flight::cruise_speed(&race.spec, self.pace);
        if is_boosting {
            cruise * race.spec.boost_speedup()
        } else {
            cruise
        }
    }

    /// The acceleration and the yaw rate that take it on round the track.
    fn navigate(&mut self, race: &Race, seat: usize, graph: &NavGraph) -> (Vec3, f32) {
        let (drone, solids) = (&race.racers[seat].drone, &race.solids);
        let passed = race.racers[seat].progress.passed();
        let way_round = graph.leg(passed).filter(|way| way.points.len() > 2);
        let sight = Margins { sweep: way_round.map_or(0.0, |way| 0.55 * way.margins.sweep), ..SIGHT };
        let in_sight = |point: Vec3| {
            let to_point = point - drone.position;
            let point =
                if to_point.length() > EYESIGHT { drone.position + to_point.normalize() * EYESIGHT } else { point };
            // What it is about to fly past anyway, such as the rim of the last gate, is not in the way.
            let soon = drone.position + drone.velocity * 0.3;
            let sees = |from: Vec3| {
                solids.is_clear(from, point, solids.margins_at(point, solids.margins_at(from, sight)))
                    && (way_round.is_none() || race.airspace().gale_between(from, point).is_none())
            };
            sees(drone.position) || sees(soon) && solids.is_clear(drone.position, soon, Margins::NONE)
        };
        let waypoint = &race.track.waypoints[self.target()];
        // Where the graph turns aside after this gate, that and not the next waypoint is the turn to brake for.
        let turning =
            graph.leg(passed + 1).filter(|way| waypoint.checkpoint && way.points.len() > 2).map(|way| way.points[1]);
        let after = turning.unwrap_or(race.track.beyond(self.target()));
        let cruise = self.cruise_speed(race, false);
        let was_detouring = std::mem::take(&mut self.is_detouring);
        let is_slow = drone.velocity.length() < UNDER_WAY.min(cruise / 2.0);
        let is_committed = was_detouring && (is_slow || self.detours > MOST_DETOURS);
        match self.approach.choose(drone, waypoint, race) {
            _ if is_committed && waypoint.checkpoint => {}
            Manoeuvre::Direct if in_sight(waypoint.disc.centre) => return self.fly_at(race, drone, waypoint, after),
            Manoeuvre::Thread(acceleration) if in_sight(waypoint.disc.centre) => {
                self.aim = [waypoint.disc.centre, after];
                self.wanted_speed = CREEP;
                return (acceleration, 0.0);
            }
            Manoeuvre::ComeRound(stand_in)
                if in_sight(stand_in.disc.centre)
                    && solids.is_clear(stand_in.disc.centre, waypoint.disc.centre, Margins::NONE) =>
            {
                return self.fly_at(race, drone, &stand_in, waypoint.disc.centre);
            }
            _ if !waypoint.checkpoint => self.route.skip(&race.track),
            _ => {}
        }
        self.is_detouring = true;
        if !was_detouring {
            self.detours += 1;
        }
        let velocity = self.detour.velocity(race, seat, graph, cruise);
        self.aim = [1.0, 2.0].map(|seconds| drone.position + velocity * seconds);
        self.wanted_speed = velocity.length();
        ((velocity - drone.velocity) * 4.0, 5.0 * turn_between(drone.facing(), velocity + drone.facing()))
    }

    /// The device's steps, toward `target` and with `then` to follow.
    fn fly_at(&mut self, race: &Race, drone: &Drone, target: &Waypoint, then: Vec3) -> (Vec3, f32) {
        let spec = &race.spec;
        let bearings = steps::project(drone, target);
        let climb = steps::correct_altitude(drone, target).unwrap_or(0.0);
        let on_course = steps::on_course(drone, target);
        let turn = if on_course { steps::square_up(&bearings) } else { steps::turn_to_centre(&bearings) };
        let line = momentum::line_to(drone, target, on_course, self.aim_bias);
        let speed = momentum::safe_speed(drone, target, then, spec).min(self.cruise_speed(race, self.is_boosting));
        let speed = caution::speed_in_wind(race, drone, target.disc.centre, speed);
        self.aim = [target.disc.centre, then];
        self.wanted_speed = speed;
        let drive = steps::drive(&bearings, &turn, line, speed);
        (
            drive
                + momentum::bank(drone, target, line)
                + momentum::climb_at(drone, climb, spec, race.track.ground_under(drone.position)),
            turn.yaw_rate(),
        )
    }
}
