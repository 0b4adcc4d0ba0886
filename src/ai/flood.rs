//! A* on a lattice that coarsens in the open.

use super::search::Way;
use crate::physics::solids::{Margins, Solids};
use glam::{IVec3, Vec3};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// How much the distance still to go outweighs that already come. Above 1 it is quicker, and the way a little longer.
const GREED: f32 = 1.4;

/// Whether the straight way from one point to another may be taken, if it is clear.
type Allows<'a> = &'a dyn Fn(Vec3, Vec3) -> bool;

/// One attempt, at one fineness.
pub struct Pass {
    /// Metres between lattice points, close to a surface.
    pub pitch: f32,
    pub margins: Margins,
    /// Points to try before giving up.
    pub budget: u32,
}

#[derive(Clone, Debug)]
struct Node {
    at: Vec3,
    gap: f32,
    cost: f32,
    parent: usize,
}

pub enum FloodEnd {
    Found(Way),
    /// There is nowhere left to go.
    Filled,
    /// Its budget is.
    Spent,
}

/// One pass, from one end.
#[derive(Clone, Debug)]
pub struct Flood {
    pub ends: [Vec3; 2],
    pub pitch: f32,
    margins: Margins,
    budget: u32,
    nodes: Vec<Node>,
    seen: BTreeSet<[i32; 3]>,
    /// By the bits of the estimate, which for positive numbers sort as the numbers do.
    open: BinaryHeap<Reverse<(u32, usize)>>,
}

impl Flood {
    pub fn new(ends: [Vec3; 2], &Pass { pitch, margins, budget }: &Pass, solids: &Solids) -> Self {
        let margins = ends.iter().fold(margins, |margins, &end| solids.margins_at(end, margins));
        let nodes = vec![Node { at: ends[0], gap: solids.gap(ends[0], margins), cost: 0.0, parent: 0 }];
        Self { ends, pitch, margins, budget, nodes, seen: BTreeSet::new(), open: [Reverse((0, 0))].into() }
    }

    /// Tries one more point.
    pub fn spread(&mut self, solids: &Solids, allows: Allows) -> Option<FloodEnd> {
        let Some(Reverse((_, index))) = self.open.pop() else { return Some(FloodEnd::Filled) };
        if solids.is_clear(self.nodes[index].at, self.ends[1], self.margins)
            && allows(self.nodes[index].at, self.ends[1])
        {
            return Some(FloodEnd::Found(self.trace(index, solids, allows)));
        }
        self.expand(index, solids, allows);
        self.budget -= 1;
        (self.budget == 0).then_some(FloodEnd::Spent)
    }

    fn expand(&mut self, index: usize, solids: &Solids, allows: Allows) {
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
            } else if (solids.free_reach(gap + next_gap) > step || solids.is_clear(at, next, self.margins))
                && allows(at, next)
            {
                self.seen.insert(cell.to_array());
                let estimate = cost + step + GREED * next.distance(self.ends[1]);
                self.open.push(Reverse((estimate.to_bits(), self.nodes.len())));
                self.nodes.push(Node { at: next, gap: next_gap, cost: cost + step, parent: index });
            }
        }
    }

    /// The way through the node at `index`, pulled taut.
    fn trace(&self, index: usize, solids: &Solids, allows: Allows) -> Way {
        let back = std::iter::successors(Some(index), |&index| (index > 0).then_some(self.nodes[index].parent));
        let mut slack: Vec<Vec3> = [self.ends[1]].into_iter().chain(back.map(|index| self.nodes[index].at)).collect();
        let mut points: Vec<Vec3> = slack.pop().into_iter().collect();
        while !slack.is_empty() {
            let last = points[points.len() - 1];
            let in_sight =
                slack.iter().position(|&point| solids.is_clear(last, point, self.margins) && allows(last, point));
            slack.truncate(in_sight.unwrap_or(slack.len() - 1) + 1);
            points.extend(slack.pop());
        }
        Way { points, margins: self.margins }
    }
}
