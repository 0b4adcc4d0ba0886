//! Finds a way between two points round whatever is solid: A* on a lattice that coarsens in the open.

use crate::physics::solids::{Margins, Solids};
use glam::{IVec3, Vec3};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// One attempt, at one fineness.
struct Pass {
    /// Metres between lattice points, close to a surface.
    pitch: f32,
    margins: Margins,
    /// Points to try before giving up.
    budget: u32,
}

const ROOMY: Margins = Margins { obstacle: 2.0, rim: 0.5, ground: 0.8 };
const NARROW: Margins = Margins { obstacle: 0.5, rim: 0.25, ground: 0.3 };
const TIGHT: Margins = Margins { obstacle: 0.08, rim: 0.05, ground: 0.05 };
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
/// How much the distance still to go outweighs that already come. Above 1 it is quicker, and the way a little longer.
const GREED: f32 = 1.4;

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

#[derive(Clone, Debug)]
struct Node {
    at: Vec3,
    gap: f32,
    cost: f32,
    parent: usize,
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
            let Some(end) = self.flood.spread(solids) else { continue };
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
        let Some(pass) = PASSES.get(self.pass).filter(|_| self.pass <= FINEST_PASS || !solids.swinging().is_empty())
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

enum FloodEnd {
    Found(Way),
    /// There is nowhere left to go.
    Filled,
    /// Its budget is.
    Spent,
}

/// One pass, from one end.
#[derive(Clone, Debug)]
struct Flood {
    ends: [Vec3; 2],
    pitch: f32,
    margins: Margins,
    budget: u32,
    nodes: Vec<Node>,
    seen: BTreeSet<[i32; 3]>,
    /// By the bits of the estimate, which for positive numbers sort as the numbers do.
    open: BinaryHeap<Reverse<(u32, usize)>>,
}

impl Flood {
    fn new(ends: [Vec3; 2], &Pass { pitch, margins, budget }: &Pass, solids: &Solids) -> Self {
        let margins = ends.iter().fold(margins, |margins, &end| solids.margins_at(end, margins));
        let nodes = vec![Node { at: ends[0], gap: solids.gap(ends[0], margins), cost: 0.0, parent: 0 }];
        Self { ends, pitch, margins, budget, nodes, seen: BTreeSet::new(), open: [Reverse((0, 0))].into() }
    }

    /// Tries one more point.
    fn spread(&mut self, solids: &Solids) -> Option<FloodEnd> {
        let Some(Reverse((_, index))) = self.open.pop() else { return Some(FloodEnd::Filled) };
        if solids.is_clear(self.nodes[index].at, self.ends[1], self.margins) {
            return Some(FloodEnd::Found(self.trace(index, solids)));
        }
        self.expand(index, solids);
        self.budget -= 1;
        (self.budget == 0).then_some(FloodEnd::Spent)
    }

    fn expand(&mut self, index: usize, solids: &Solids) {
        let (Node { at, gap, cost, .. }, pitch) = (self.nodes[index].clone(), self.pitch);
        let stride = 1 << ((gap / pitch).max(1.0) as u32).ilog2();
        let middle = ((at - self.ends[0]) / (pitch * stride as f32)).round().as_ivec3();
        for neighbour in 0..27 {
            let cell = (middle + IVec3::new(neighbour % 3, neighbour / 3 % 3, neighbour / 9) - 1) * stride;
            if self.seen.contains(&cell.to_array()) {
                continue;
            }
            let next = self.ends[0] + cell.as_vec3() * pitch;
            let (next_gap, step) = (solids.gap(next, self.margins), at.distance(next));
            if next_gap <= 0.0 {
                self.seen.insert(cell.to_array());
            } else if solids.free_reach(gap + next_gap) > step || solids.is_clear(at, next, self.margins) {
                self.seen.insert(cell.to_array());
                let estimate = cost + step + GREED * next.distance(self.ends[1]);
                self.open.push(Reverse((estimate.to_bits(), self.nodes.len())));
                self.nodes.push(Node { at: next, gap: next_gap, cost: cost + step, parent: index });
            }
        }
    }

    /// The way through the node at `index`, pulled taut.
    fn trace(&self, index: usize, solids: &Solids) -> Way {
        let back = std::iter::successors(Some(index), |&index| (index > 0).then_some(self.nodes[index].parent));
        let mut slack: Vec<Vec3> = [self.ends[1]].into_iter().chain(back.map(|index| self.nodes[index].at)).collect();
        let mut points: Vec<Vec3> = slack.pop().into_iter().collect();
        while !slack.is_empty() {
            let in_sight =
                slack.iter().position(|&point| solids.is_clear(points[points.len() - 1], point, self.margins));
            slack.truncate(in_sight.unwrap_or(slack.len() - 1) + 1);
            points.extend(slack.pop());
        }
        Way { points, margins: self.margins }
    }
}
