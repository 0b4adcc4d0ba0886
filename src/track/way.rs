//! Where a point is along the way from one checkpoint to the next.

use super::Track;
use glam::Vec3;

/// A point's place beside a way of straight pieces.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Metres from the way.
    pub astray: f32,
    /// Metres to its end, by way of its corners. It is never more than the whole.
    pub to_go: f32,
    /// Metres in the whole of it.
    pub length: f32,
    /// The nearest piece, from its start to its end.
    pub piece: Vec3,
    /// The end of that piece.
    pub corner: Vec3,
}

/// The place of `point` beside the way from `start` through `corners`, the last of which is its end.
pub fn locate(point: Vec3, start: Vec3, corners: impl IntoIterator<Item = Vec3>) -> Place {
    let mut place = Place { astray: f32::MAX, to_go: 0.0, length: 0.0, piece: Vec3::ZERO, corner: start };
    let mut from = start;
    for corner in corners {
        let piece = corner - from;
        let along = ((point - from).dot(piece) / piece.length_squared().max(1e-6)).clamp(0.0, 1.0);
        let astray = point.distance(from + piece * along);
        place.length += piece.length();
        if astray <= place.astray {
            place = Place { astray, to_go: point.distance(corner), piece, corner, ..place };
        } else {
            place.to_go += piece.length();
        }
        from = corner;
    }
    Place { to_go: place.to_go.min(place.length), ..place }
}

impl Track {
    /// The corners of the marked way to the checkpoint that comes after `passed` others: the hidden waypoints since
    /// the last, and then its own centre. The way from the grid has none but that.
    pub fn way_to(&self, passed: usize) -> impl Iterator<Item = Vec3> + '_ {
        let first = match passed.checked_sub(1) {
            Some(last) => &self.waypoints[self.waypoints[self.gate_waypoint(last)].next],
            None => &self.waypoints[self.gate_waypoint(0)],
        };
        std::iter::successors(Some(first), |waypoint| (!waypoint.checkpoint).then(|| &self.waypoints[waypoint.next]))
            .map(|waypoint| waypoint.disc.centre)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    #[test]
    fn round_a_hairpin_flying_away_from_the_end_is_progress() {
        let corners = [vec3(100.0, 0.0, 0.0), vec3(100.0, 0.0, 30.0), vec3(0.0, 0.0, 30.0)];
        let to_go = |x, z| locate(vec3(x, 0.0, z), Vec3::ZERO, corners).to_go;
        assert_eq!(
            [to_go(10.0, 0.0), to_go(60.0, 0.0), to_go(100.0, 20.0), to_go(40.0, 30.0)],
            [220.0, 170.0, 110.0, 40.0]
        );
        assert_eq!(to_go(-50.0, 0.0), 230.0);
    }
}
