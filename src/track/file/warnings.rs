//! What a track's file says to no effect.

use super::{ObstacleEntry, TrackFile, WaypointEntry};
use crate::track::fault::{Cause, Fault, List};
use crate::track::{Land, Obstacle, Shape};
use glam::{Vec2, Vec3, Vec3Swizzles};

impl TrackFile {
    pub(super) fn warnings(&self, land: &Land, obstacles: &[Obstacle]) -> Vec<Fault> {
        let mut warnings = Vec::new();
        if self.is_open() && self.laps.is_some_and(|laps| laps > 1) {
            warnings.push(Cause::LapsIgnored.into());
        }
        warnings.extend(each(List::Waypoints, &self.waypoints, of_waypoint));
        warnings.extend(each(List::Obstacles, &self.obstacles, of_obstacle));
        let buried = |centre, size| is_buried(centre, size, land).then_some(Cause::Buried);
        warnings.extend(each(List::Winds, &self.winds, |wind| buried(wind.center.into(), wind.size.into())));
        warnings.extend(each(List::Bonus, &self.bonus, |ring| {
            let centre = Vec3::from(ring.position);
            let is_walled_up = obstacles.iter().any(|obstacle| obstacle.is_still() && obstacle.contains(centre));
            (is_walled_up || centre.y <= land.height(centre.xz())).then_some(Cause::OutOfReach)
        }));
        warnings
    }
}

fn each<Entry>(list: List, entries: &[Entry], warning: impl Fn(&Entry) -> Option<Cause>) -> Vec<Fault> {
    let placed = |(index, entry)| Some(warning(entry)?.at(list, index, entries.len()));
    entries.iter().enumerate().filter_map(placed).collect()
}

fn of_waypoint(entry: &WaypointEntry) -> Option<Cause> {
    (!entry.is_checkpoint() && entry.gate.is_some()).then_some(Cause::GateIgnored)
}

fn of_obstacle(entry: &ObstacleEntry) -> Option<Cause> {
    let [width, height, depth] = entry.size;
    let lift =
        entry.swing.map_or(0.0, |swing| swing.by[1].abs()) + entry.moves.map_or(0.0, |moves| moves.by[1].max(0.0));
    match entry.shape {
        _ if entry.center[1] + height / 2.0 + lift < 0.0 => Some(Cause::Buried),
        Shape::Cylinder if width != depth => Some(Cause::DepthIgnored { width, depth }),
        Shape::Cylinder if entry.yaw.is_some_and(|yaw| yaw != 0.0) => Some(Cause::YawIgnored),
        Shape::Cylinder | Shape::Box => None,
    }
}

/// Whether the top of a box is under the ground at its middle and at all its corners.
fn is_buried(centre: Vec3, size: Vec3, land: &Land) -> bool {
    let places = [[0.0, 0.0], [-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]];
    places.into_iter().all(|place| centre.y + size.y / 2.0 <= land.height(centre.xz() + size.xz() * Vec2::from(place)))
}
