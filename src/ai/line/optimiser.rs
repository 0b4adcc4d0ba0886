//! Makes a lap quicker, a step at a time, without ever making it unflyable.
//!
//! It is an interior-point method. The cost is the lap time plus a weight times the barriers. Damped Gauss-Newton steps
//! lower that, and the weight is lowered whenever they stop gaining, which lets the lap press closer to its limits.

use super::draft::Draft;
use super::limits::{Barrier, Limits};
use super::skyline::Skyline;
use super::Style;

/// The barriers' weight at first, as a share of a point's time.
const FIRST_WEIGHT: f64 = 0.5;
/// What each lowering multiplies it by.
const LOWERING: f64 = 0.45;
/// The most steps at one weight.
const PATIENCE: u32 = 30;

#[derive(Clone, Debug)]
pub struct Optimiser {
    pub draft: Draft,
    matrix: Skyline,
    weight: f64,
    /// Seconds to a point, as of the last change of weight.
    point_time: f64,
    damping: f64,
    steps_at_weight: u32,
}

impl Optimiser {
    /// Slows `draft` down until it is within `limits`. `None` if no speed would do.
    pub fn new(mut draft: Draft, limits: &Limits) -> Option<Self> {
        let point_time = draft.lap_time() / draft.points.len() as f64;
        (0..24).find(|_| {
            draft.legs.iter_mut().for_each(|leg| leg.step *= 1.4);
            limits.visit(&draft, false, &mut |_| {}).is_some()
        })?;
        // Each point's barriers tie it to the three before it, and the lap's last points to its first.
        let mut first: Vec<usize> = (0..draft.unknowns()).collect();
        limits.visit(&draft, true, &mut |barrier| {
            let unknowns = || barrier.of.slopes().iter().map(|&(unknown, _)| unknown);
            let least = unknowns().min().unwrap_or(0);
            unknowns().for_each(|unknown| first[unknown] = first[unknown].min(least));
        })?;
        Some(Self {
            draft,
            matrix: Skyline::new(first),
            weight: FIRST_WEIGHT,
            point_time,
            damping: 1e-6,
            steps_at_weight: 0,
        })
    }

    pub fn is_done(&self, style: &Style) -> bool {
        self.weight < style.slack
    }

    pub fn step(&mut self, limits: &Limits) {
        let gained = self.descend(limits).unwrap_or(0.0);
        self.steps_at_weight += 1;
        let has_settled = gained < 0.004 * self.weight * self.draft.lap_time() && self.damping < 1e-5;
        if has_settled || self.steps_at_weight >= PATIENCE {
            self.weight *= LOWERING;
            self.point_time = self.point_time.min(self.draft.lap_time() / self.draft.points.len() as f64);
            self.steps_at_weight = 0;
        }
    }

    /// Takes one step, and returns the cost that it saved.
    fn descend(&mut self, limits: &Limits) -> Option<f64> {
        let weight = self.weight * self.point_time;
        let mut change = vec![0.0; self.draft.unknowns()];
        let mut cost = self.draft.lap_time();
        self.matrix.clear();
        for leg in self.draft.points.iter().map(|point| &self.draft.legs[point.leg]) {
            // Time is treated as a logarithm would be, or a slow draft would ask for a step to far below zero.
            change[leg.unknown] -= 1.0;
            *self.matrix.entry(leg.unknown, leg.unknown) += 1.0 / leg.step;
        }
        limits.visit(&self.draft, true, &mut |barrier| {
            cost += weight * barrier.cost;
            add(&barrier, weight, &mut self.matrix, &mut change);
        })?;
        for unknown in 0..change.len() {
            let diagonal = self.matrix.entry(unknown, unknown);
            *diagonal += self.damping * (*diagonal + 1e-3);
        }

        let solved = self.matrix.solve(&mut change);
        let better = solved.and_then(|()| {
            (0..10).find_map(|halvings| {
                let moved = self.draft.moved(&change, 1.0 / f64::from(1 << halvings));
                let mut new_cost = moved.lap_time();
                limits.visit(&moved, false, &mut |barrier| new_cost += weight * barrier.cost)?;
                (new_cost < cost).then_some((moved, cost - new_cost, halvings))
            })
        });
        let halvings = better.as_ref().map_or(10, |&(.., halvings)| halvings);
        self.damping = (self.damping * [0.25, 1.0, 2.0, 4.0][halvings.min(3)]).clamp(1e-10, 1.0);
        let (moved, gained, _) = better?;
        self.draft = moved;
        Some(gained)
    }
}

/// Adds a barrier's curvature to the matrix, and its pull to the right-hand side.
fn add(barrier: &Barrier, weight: f64, matrix: &mut Skyline, right: &mut [f64]) {
    if barrier.cost == 0.0 && barrier.round == 0.0 {
        return;
    }
    let slopes = barrier.of.slopes();
    for (index, &(row, slope)) in slopes.iter().enumerate() {
        right[row] -= weight * barrier.gradient.dot(slope);
        let bent =
            (slope * barrier.round + barrier.direction * (barrier.pointed * barrier.direction.dot(slope))) * weight;
        for &(column, other) in &slopes[..=index] {
            *matrix.entry(row.max(column), row.min(column)) += bent.dot(other);
        }
    }
}
