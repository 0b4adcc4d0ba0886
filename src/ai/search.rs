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

/// Roomy ways are looked for first. A finer pass is made only if there is none, or it is a long way round.
const PASSES: [Pass; 3] = [
    Pass { pitch: 2.0, margins: Margins { obstacle: 2.0, rim: 0.5, ground: 0.8 }, budget: 6_000 },
    Pass { pitch: 0.8, margins: Margins { obstacle: 0.5, rim: 0.25, ground: 0.3 }, budget: 6_000 },
    Pass { pitch: 0.3, margins: Margins { obstacle: 0.08, rim: 0.05, ground: 0.05 }, budget: 30_000 },
];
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

impl Way {
    fn length(&self) -> f32 {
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
#[derive(Clone, Debug)]
pub struct Search {
    ends: [Vec3; 2],
    pass: usize,
    margins: Margins,
    tried: u32,
    nodes: Vec<Node>,
    seen: BTreeSet<[i32; 3]>,
    /// By the bits of the estimate, which for positive numbers sort as the numbers do.
    open: BinaryHeap<Reverse<(u32, usize)>>,
    best: Option<Way>,
}

impl Search {
    /// A search from `start` to `goal`.
    pub fn new(start: Vec3, goal: Vec3, solids: &Solids) -> Self {
        Self::begin([start, goal], 0, None, solids)
    }

    fn begin(ends: [Vec3; 2], pass: usize, best: Option<Way>, solids: &Solids) -> Self {
        let margins = PASSES.get(pass).map_or(Margins::NONE, |pass| pass.margins);
        let margins = ends.iter().fold(margins, |margins, &end| solids.margins_at(end, margins));
        let nodes = vec![Node { at: ends[0], gap: solids.gap(ends[0], margins), cost: 0.0, parent: 0 }];
        Self { ends, pass, margins, tried: 0, nodes, seen: BTreeSet::new(), open: [Reverse((0, 0))].into(), best }
    }

    /// Tries up to `effort` more points, and takes those that it tried off `effort`. Returns whether it has ended.
    pub fn advance(&mut self, solids: &Solids, effort: &mut u32) -> bool {
        while self.pass < PASSES.len() && *effort > 0 {
            *effort -= 1;
            self.tried += 1;
            match self.open.pop().filter(|_| self.tried <= PASSES[self.pass].budget) {
                None => self.end_pass(None, solids),
                Some(Reverse((_, index))) if solids.is_clear(self.nodes[index].at, self.ends[1], self.margins) => {
                    self.end_pass(Some(self.trace(index, solids)), solids);
                }
                Some(Reverse((_, index))) => self.expand(index, solids),
            }
        }
        self.pass >= PASSES.len()
    }

    /// The best way that it found.
    pub fn into_way(self) -> Option<Way> {
        self.best
    }

    fn end_pass(&mut self, found: Option<Way>, solids: &Solids) {
        let best = match (self.best.take(), found) {
            (Some(roomy), Some(tight)) if tight.length() * DETOUR > roomy.length() => Some(roomy),
            (roomy, tight) => tight.or(roomy),
        };
        let is_direct = |way: &Way| way.length() < DETOUR * self.ends[0].distance(self.ends[1]) + 20.0;
        let is_done = best.as_ref().is_some_and(|way| self.pass > 0 || is_direct(way));
        *self = Self::begin(self.ends, if is_done { PASSES.len() } else { self.pass + 1 }, best, solids);
    }

    fn expand(&mut self, index: usize, solids: &Solids) {
        let (Node { at, gap, cost, .. }, pitch) = (self.nodes[index].clone(), PASSES[self.pass].pitch);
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
            } else if gap + next_gap > step || solids.is_clear(at, next, self.margins) {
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
