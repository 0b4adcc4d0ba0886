//! Finds a way between two points that keeps out of all that swings, and never goes against a wind that it cannot beat.

use super::flood::{Flood, FloodEnd, Pass};
use super::search::Way;
use crate::physics::airspace::{Airspace, SHELTER};
use crate::physics::solids::Margins;
use glam::Vec3;

const ROOMY: Margins = Margins { obstacle: 1.6, rim: 0.5, ground: 0.8, sweep: 1.8 };
/// The share of its top speed that a wind must leave a drone, for a way through it to be brisk.
pub const BRISK: f32 = 0.25;
/// Each with the least such share that it takes. It is not a patient search: where it fails, a pilot goes through.
const PASSES: [(Pass, f32); 6] = [
    (Pass { pitch: 2.0, margins: ROOMY, budget: 200 }, BRISK),
    (Pass { pitch: 6.0, margins: ROOMY, budget: 350 }, BRISK),
    (Pass { pitch: 18.0, margins: ROOMY, budget: 200 }, BRISK),
    (Pass { pitch: 2.0, margins: ROOMY, budget: 200 }, 0.0),
    (Pass { pitch: 7.0, margins: ROOMY, budget: 400 }, 0.0),
    (Pass { pitch: 1.0, margins: SHELTER, budget: 800 }, 0.0),
];

#[derive(Clone, Debug)]
pub struct WayRound {
    pass: usize,
    flood: Flood,
}

impl WayRound {
    pub fn new(from: Vec3, to: Vec3, airspace: Airspace) -> Self {
        Self { pass: 0, flood: Flood::new([from, to], &PASSES[0].0, airspace.solids) }
    }

    /// The share of its top speed that the winds leave a drone, at the least, on the way that it is looking for.
    pub fn least_pace(&self) -> f32 {
        PASSES[self.pass].1
    }

    /// Tries up to `effort` more points, and takes those that it tried off `effort`. Returns its result once it has one.
    pub fn advance(&mut self, airspace: Airspace, effort: &mut u32) -> Option<Option<Way>> {
        while *effort > 0 {
            *effort = effort.saturating_sub(airspace.query_cost());
            let least = self.least_pace();
            match self.flood.spread(airspace.solids, &|from, to| airspace.slowed_between(from, to, least).is_none()) {
                None => {}
                Some(FloodEnd::Found(way)) => return Some(Some(way)),
                Some(FloodEnd::Filled | FloodEnd::Spent) if self.pass + 1 == PASSES.len() => return Some(None),
                Some(FloodEnd::Filled | FloodEnd::Spent) => {
                    self.pass += 1;
                    self.flood = Flood::new(self.flood.ends, &PASSES[self.pass].0, airspace.solids);
                }
            }
        }
        None
    }
}
