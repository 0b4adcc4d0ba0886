//! The last step of the waypoint controller: on passing a waypoint, target the next.

use crate::rules::drone::Racer;
use crate::track::Track;

/// Radii. A hidden waypoint only guides, so crossing its plane this near counts as passing it.
const NEAR_ENOUGH: f32 = 3.0;

/// A pilot's place in the loop of waypoints.
#[derive(Clone, Debug, Default)]
pub struct Route {
    target: usize,
    /// The checkpoints that the race had counted when `target` was last set from it.
    passed: usize,
}

impl Route {
    pub fn target(&self) -> usize {
        self.target
    }

    /// Moves on from any waypoint that `racer` has passed. For checkpoints the race has the last word.
    pub fn target_next(&mut self, track: &Track, racer: &Racer) {
        if racer.progress.passed() != self.passed || racer.respawning {
            self.passed = racer.progress.passed();
            self.target = self.passed.checked_sub(1).map_or(0, |last| track.waypoints[track.gate_waypoint(last)].next);
        }
        let (waypoint, position) = (&track.waypoints[self.target], racer.drone.position);
        let reach = if waypoint.disc.depth(position) <= 0.0 { NEAR_ENOUGH } else { 1.0 };
        if !waypoint.checkpoint && position.distance(waypoint.disc.centre) <= reach * waypoint.disc.radius.max(1.0) {
            self.target = waypoint.next;
        }
    }

    /// Gives up a hidden waypoint that cannot be flown to.
    pub fn skip(&mut self, track: &Track) {
        self.target = track.waypoints[self.target].next;
    }
}

#[cfg(test)]
mod tests {
    use crate::ai::{NavGraph, Rookie};
    use crate::rules::drone::Race;
    use crate::track::builtin;

    #[test]
    fn on_passing_a_waypoint_it_targets_the_next_hidden_or_not() {
        let mut race = Race::standard(builtin("skyline").unwrap(), 1);
        let (mut rookie, graph) = (Rookie::steady(), NavGraph::complete(race.airspace()));
        let mut targets = Vec::new();
        while race.racers[0].progress.laps().is_empty() && race.time() < 90.0 {
            rookie.keep_up(&race, 0);
            let control = rookie.control(&race, 0, &graph);
            race.tick(&[control]);
            targets.push(rookie.target());
        }
        targets.dedup();
        assert!(race.track.waypoints.iter().any(|waypoint| !waypoint.checkpoint));
        assert_eq!(targets, (0..race.track.waypoints.len()).chain([0]).collect::<Vec<_>>());
    }
}
