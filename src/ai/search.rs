//! Finds a way between two points round whatever is solid, trying roomy ways before tight ones.

use super::flood::{Flood, FloodEnd, Pass};
use crate::physics::solids::{Margins, Solids};
use glam::Vec3;

const ROOMY: Margins = Margins { obstacle: 2.0, rim: 0.5, ground: 0.8, sweep: 0.0 };
const NARROW: Margins = Margins { obstacle: 0.5, rim: 0.25, ground: 0.3, sweep: 0.0 };
const TIGHT: Margins = Margins { obstacle: 0.08, rim: 0.05, ground: 0.05, sweep: 0.0 };
/// Roomy ways are looked for first: near by, and then round larger and larger things. A tighter pass is made only if
/// there is none, or it is a long way round. The last ones are patient enough for a maze.
const PASSES: [Pass; 9] = [
    Pass { pitch: 2.0, margins: ROOMY, budget: 2_000 },
    Pass { pitch: 7.0, margins: ROOMY, budget: 1_500 },
    Pass { pitch: 24.0, margins: ROOMY, budget: 2_000 },
    Pass { pitch: 0.8, margins: NARROW, budget: 4_000 },
    Pass { pitch: 150.0, margins: ROOMY, budget: 2_000 },
    Pass { pitch: 2.0, margins: Margins { obstacle: 1.2, ..ROOMY }, budget: 40_000 },
    Pass { pitch: 0.8, margins: NARROW, budget: 30_000 },
    Pass { pitch: 0.3, margins: TIGHT, budget: 100_000 },
    // With no margin, where a swinging obstacle mostly is counts as open.
    Pass { pitch: 0.8, margins: Margins { obstacle: 0.0, ..TIGHT }, budget: 10_000 },
];
/// The pass after which any way will do, which is also the last of a glance.
const NARROW_PASS: usize = 3;
/// The pass that proves there to be no way, if it runs out of places to go.
const FINEST_PASS: usize = 7;
/// A way this many times as long as the straight line is a long way round. A tighter one must be this much shorter.
const DETOUR: f32 = 1.35;

/// A way that a drone can fly.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    /// Its corners, from the start to the goal.
    pub points: Vec<Vec3>,
    /// The room that it leaves.
    pub margins: Margins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thoroughness {
    Glance,
    Full,
}

/// Why there is no way to show for a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// All that can be reached from the start has been tried.
    ShutIn,
    /// The goal is walled in.
    ShutOut,
    GaveUp,
}

impl Way {
    /// Itself, and then `more`, which begins where it ends.
    pub fn joined(mut self, more: Self) -> Self {
        if self.points.len() == 1 || more.margins.obstacle < self.margins.obstacle {
            self.margins = more.margins;
        }
        self.points.extend(&more.points[1..]);
        self
    }

    pub fn length(&self) -> f32 {
        self.points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }
}

/// A search under way. It is done a little at a time, so that no frame waits for it.
///
/// A pocket is quickly searched from inside and never from outside, so a pass that fails is made from the other end too.
#[derive(Clone, Debug)]
pub struct Search {
    thoroughness: Thoroughness,
    pass: usize,
    flood: Flood,
    /// Whether the flood spreads from the goal, and whether it keeps to its end, which has been found to be a pocket.
    is_reversed: bool,
    is_in_pocket: bool,
    best: Option<Way>,
    failure: Failure,
}

impl Search {
    pub fn new(start: Vec3, goal: Vec3, thoroughness: Thoroughness, solids: &Solids) -> Self {
        Self {
            thoroughness,
            pass: 0,
            flood: Flood::new([start, goal], &PASSES[0], solids),
            is_reversed: false,
            is_in_pocket: false,
            best: None,
            failure: Failure::GaveUp,
        }
    }

    /// Tries up to `effort` more points, and takes those that it tried off `effort`. Returns its result once it has one.
    pub fn advance(&mut self, solids: &Solids, effort: &mut u32) -> Option<Result<Way, Failure>> {
        while *effort > 0 {
            *effort = effort.saturating_sub(solids.query_cost());
            let Some(end) = self.flood.spread(solids, &|_, _| true) else { continue };
            if !self.go_on_from(end, solids) {
                return Some(self.best.take().ok_or(self.failure));
            }
        }
        None
    }

    /// Begins the next flood, if there is to be one.
    fn go_on_from(&mut self, end: FloodEnd, solids: &Solids) -> bool {
        let is_fine = self.flood.pitch <= PASSES[0].pitch;
        let mut turns_round = false;
        match end {
            FloodEnd::Found(way) => self.consider(way),
            FloodEnd::Filled if self.pass == FINEST_PASS => {
                self.failure = if self.is_reversed { Failure::ShutOut } else { Failure::ShutIn };
            }
            FloodEnd::Filled => self.is_in_pocket |= is_fine,
            FloodEnd::Spent => {
                self.is_in_pocket = false;
                turns_round = is_fine && !self.is_reversed && self.best.is_none();
            }
        }
        let [from, to] = self.flood.ends;
        let is_direct = |way: &Way| way.length() < DETOUR * from.distance(to) + 20.0;
        let is_last_look = self.pass == NARROW_PASS && !turns_round;
        let is_content = self.best.as_ref().is_some_and(|way| self.pass >= NARROW_PASS || is_direct(way));
        if is_content || is_last_look && self.thoroughness == Thoroughness::Glance {
            return false;
        }
        if !turns_round {
            self.pass = if self.best.is_some() { NARROW_PASS } else { self.pass + 1 };
        }
        let flips = turns_round || self.is_reversed && !self.is_in_pocket;
        self.is_reversed ^= flips;
        let Some(pass) = PASSES.get(self.pass).filter(|_| self.pass <= FINEST_PASS || !solids.moving().is_empty())
        else {
            return false;
        };
        self.flood = Flood::new(if flips { [to, from] } else { [from, to] }, pass, solids);
        true
    }

    fn consider(&mut self, mut way: Way) {
        if self.is_reversed {
            way.points.reverse();
        }
        if self.best.as_ref().is_none_or(|roomy| way.length() * DETOUR <= roomy.length()) {
            self.best = Some(way);
        }
    }
}
