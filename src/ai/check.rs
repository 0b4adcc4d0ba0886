//! Whether a track can be flown. `check-track` and the game both ask this.

use super::NavGraph;
use crate::physics::drone::DroneSpec;
use crate::physics::solids::Solids;
use crate::track::fault::{Fault, List};
use crate::track::Track;

/// A check under way. It is done a little at a time, and ends at the first fault.
#[derive(Debug)]
pub struct TrackCheck {
    pub track: Track,
    solids: Solids,
    graph: NavGraph,
}

impl TrackCheck {
    pub fn new(track: Track) -> Self {
        let solids = Solids::new(&track, DroneSpec::standard().radius);
        Self { graph: NavGraph::new(&track, &solids), solids, track }
    }

    /// The whole check at once.
    pub fn run(track: Track) -> Result<Track, Fault> {
        let mut check = Self::new(track);
        loop {
            if let Some(verdict) = check.advance(1_000) {
                return verdict.map(|()| check.track);
            }
        }
    }

    /// Goes on for `effort` steps of the search, and gives the verdict once there is one.
    pub fn advance(&mut self, effort: u32) -> Option<Result<(), Fault>> {
        if self.graph.fault().is_none() {
            self.graph.advance(&self.solids, effort);
        }
        match self.graph.fault() {
            Some((gate, cause)) => {
                Some(Err(cause.at(List::Waypoints, self.track.gate_waypoint(gate), self.track.waypoints.len())))
            }
            None => self.graph.is_complete().then_some(Ok(())),
        }
    }

    /// The share of the checkpoints that have been found a way to.
    pub fn progress(&self) -> f32 {
        self.graph.progress()
    }
}
