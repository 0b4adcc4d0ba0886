//! The way to a mark, round all that swings and any wind that cannot be beaten.

use crate::ai::caution::{self, grip};
use crate::ai::detour::toward_corner;
use crate::ai::search::Way;
use crate::ai::way_round::{WayRound, BRISK};
use crate::physics::airspace::SHELTER;
use crate::rules::drone::Race;
use glam::Vec3;

/// Points of the search that are tried in a tick.
const SEARCH_EFFORT: u32 = 25;
/// The share of a way's margins that the pilot insists on: to make for a corner, and to keep on for it.
const CORNER_CUT: f32 = 0.6;
const KEEPING_ON: f32 = 0.15;
/// Metres within which it looks for a way out of a sweep.
const FARTHEST_SHELTER: f32 = 150.0;
/// 1/s. Its speed for each of the last metres to the mark.
const SETTLING: f32 = 2.5;

#[derive(Clone, Debug)]
pub struct Travel {
    goal: Vec3,
    search: Option<WayRound>,
    way: Option<Way>,
    /// The share of its top speed that the winds must leave it.
    least_pace: f32,
    /// The corner that it is making for, and the next.
    heading: Option<[Vec3; 2]>,
    pub has_failed: bool,
}

impl Travel {
    pub fn to(goal: Vec3) -> Self {
        Self { goal, search: None, way: None, least_pace: BRISK, heading: None, has_failed: false }
    }

    /// The velocity, of at most `speed`, for the drone in `seat`. There is none while it looks for a way.
    pub fn velocity(&mut self, race: &Race, seat: usize, speed: f32) -> Option<Vec3> {
        let drone = &race.racers[seat].drone;
        if caution::is_glance(race, seat) || self.heading.is_none() && self.search.is_none() {
            self.heading = self.choose_heading(race, drone.position);
        }
        let Some([corner, then]) = self.heading else {
            self.look_for_way(race, drone.position);
            return None;
        };
        self.search = None;
        let room = self.way.as_ref().map_or(SHELTER.obstacle, |way| way.margins.obstacle);
        let velocity = toward_corner(race, drone, corner, then, room, speed);
        let to_go = corner.distance(drone.position) + corner.distance(self.goal);
        Some(velocity.clamp_length_max((SETTLING * to_go).min((grip(&race.spec) * to_go).sqrt())))
    }

    pub fn corners(&self) -> &[Vec3] {
        self.way.as_ref().map_or(&[], |way| &way.points)
    }

    fn choose_heading(&self, race: &Race, position: Vec3) -> Option<[Vec3; 2]> {
        let (airspace, solids) = (race.airspace(), &race.solids);
        if solids.sweep_gap(position) < KEEPING_ON {
            let soon =
                position + self.heading.map_or(Vec3::ZERO, |[corner, _]| (corner - position).normalize_or_zero());
            return airspace.nearest_shelter(soon, FARTHEST_SHELTER).map(|shelter| [shelter, 2.0 * shelter - position]);
        }
        let (points, margins) =
            self.way.as_ref().map_or((std::slice::from_ref(&self.goal), SHELTER), |way| (&way.points, way.margins));
        let corner = points.iter().rposition(|&point| {
            let is_present = self.heading.is_some_and(|[corner, _]| corner == point);
            let margins = solids.margins_at(position, margins.scaled(if is_present { KEEPING_ON } else { CORNER_CUT }));
            let is_forced_off = !is_present && airspace.slowed_between(position, point, self.least_pace).is_some();
            solids.is_clear(position, point, margins) && !is_forced_off
        })?;
        Some([points[corner], points.get(corner + 1).copied().unwrap_or(position)])
    }

    fn look_for_way(&mut self, race: &Race, position: Vec3) {
        let search = self.search.get_or_insert_with(|| WayRound::new(position, self.goal, race.airspace()));
        if let Some(found) = search.advance(race.airspace(), &mut { SEARCH_EFFORT }) {
            self.has_failed = found.is_none();
            self.least_pace = search.least_pace();
            self.way = found;
            self.search = None;
        }
    }
}
