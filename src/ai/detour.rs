//! Gets a pilot that cannot see its target to where it can.

use super::caution::{grip, speed_in_wind};
use super::nav_graph::NavGraph;
use super::search::{Search, Thoroughness, Way};
use crate::math::direction_or;
use crate::physics::drone::Drone;
use crate::physics::solids::Margins;
use crate::rules::drone::Race;
use glam::Vec3;

/// The share of a way's margins that the pilot insists on, which leaves it the rest to cut corners with.
const CORNER_CUT: f32 = 0.55;
/// Points of its own search that it tries in a tick.
const SEARCH_EFFORT: u32 = 40;

/// A pilot's own way, for when it has been knocked out of sight of the graph's.
#[derive(Clone, Debug, Default)]
pub struct Detour {
    passed: usize,
    own: Option<Way>,
    /// The corner that it is making for. It keeps to that while there is any room at all, or it would waver.
    corner: Option<Vec3>,
    search: Option<Search>,
}

impl Detour {
    /// The velocity, of at most `speed`, that takes the drone in `seat` on along a way to its next gate.
    pub fn velocity(&mut self, race: &Race, seat: usize, graph: &NavGraph, speed: f32) -> Vec3 {
        let (racer, solids) = (&race.racers[seat], &*race.solids);
        let (position, passed) = (racer.drone.position, racer.progress.passed());
        if passed != self.passed || racer.respawning {
            *self = Self { passed, ..Self::default() };
        }
        let Some(approach) = graph.approach(passed) else { return Vec3::ZERO };
        let in_sight = |point: Vec3, margins: Margins| {
            solids.is_clear(position, point, solids.margins_at(position, margins.scaled(CORNER_CUT)))
        };
        let is_in_front = race.track.gate(passed).depth(position) > 0.0;
        let through = approach.sill.lerp(approach.exit, 0.2);
        if is_in_front
            && position.distance(approach.sill) < approach.entry.distance(approach.sill) + 0.5
            && in_sight(through, Margins::NONE)
        {
            let axis = position
                .lerp(approach.entry + (position - approach.entry).project_onto(approach.sill - approach.entry), 1.5);
            return (axis - position) + direction_or(through - position, Vec3::ZERO) * speed.min(4.0);
        }

        let is_round_a_gale = graph.hazards(passed).gale.is_none();
        let is_open = |point: Vec3| {
            !is_round_a_gale || self.corner == Some(point) || race.airspace().gale_between(position, point).is_none()
        };
        for way in self.own.iter().chain(graph.leg(passed)) {
            let margins = |point: Vec3| way.margins.scaled(if self.corner == Some(point) { 0.1 } else { 1.0 });
            if let Some(corner) =
                way.points.iter().rposition(|&point| in_sight(point, margins(point)) && is_open(point))
            {
                self.corner = Some(way.points[corner]);
                self.search = None;
                let then = way.points.get(corner + 1).unwrap_or(&approach.sill);
                return toward_corner(race, &racer.drone, way.points[corner], *then, way.margins.obstacle, speed);
            }
        }
        if graph.leg(passed).is_some() {
            let search =
                self.search.get_or_insert_with(|| Search::new(position, approach.entry, Thoroughness::Full, solids));
            if let Some(found) = search.advance(solids, &mut { SEARCH_EFFORT }) {
                self.own = found.ok();
                self.search = None;
            }
        }
        Vec3::ZERO
    }
}

/// The velocity, of at most `speed`, toward a `corner` that has so many metres of `room`, and has `then` to follow.
pub fn toward_corner(race: &Race, drone: &Drone, corner: Vec3, then: Vec3, room: f32, speed: f32) -> Vec3 {
    let (to, grip) = (corner - drone.position, grip(&race.spec));
    let bend = direction_or(to, Vec3::ZERO).distance(direction_or(then - corner, Vec3::ZERO));
    let at_corner = grip * room / (bend * bend).max(0.02);
    let ahead = (to.length() - 0.25 * drone.velocity.length()).max(0.0);
    let climb = (0.6 * grip).min(8.0) * to.length() / to.y.abs().max(0.1);
    let speed = (at_corner + grip * ahead).sqrt().min(speed).min(climb).max(1.0);
    direction_or(to, Vec3::ZERO) * speed_in_wind(race, drone, corner, speed)
}
