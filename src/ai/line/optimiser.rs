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
/// The least, while the winds are still being brought in.
const WIND_PATIENCE: u32 = 8;
/// Times that a step is halved before it is given up.
const MOST_HALVINGS: usize = 10;

#[derive(Clone, Debug)]
pub struct Optimiser {
    pub draft: Draft,
    /// The share of the winds' strength that the draft can be flown in so far. It begins in still air.
    pub wind_strength: f64,
    matrix: Skyline,
    weight: f64,
    /// Seconds to a point, as of the last change of weight.
    point_time: f64,
    damping: f64,
    steps_at_weight: u32,
    step: Step,
}

/// A step under way. It goes over the points once for their slopes, and once for each length of step that it tries.
#[derive(Clone, Debug, Default)]
struct Step {
    /// The pull on each unknown, and then the change in it.
    change: Vec<f64>,
    cost: f64,
    trial: Option<Trial>,
    next_point: usize,
}

#[derive(Clone, Debug)]
struct Trial {
    draft: Draft,
    cost: f64,
    halvings: usize,
}

impl Optimiser {
    /// Slows `draft` down until it is within `limits`. `None` if no speed would do.
    pub fn new(mut draft: Draft, limits: &Limits) -> Option<Self> {
        let (point_time, all) = (draft.lap_time() / draft.points.len() as f64, 0..draft.points.len());
        (0..24).find(|_| {
            draft.legs.iter_mut().for_each(|leg| leg.step *= 1.4);
            limits.visit_flight(&draft, all.clone(), false, &mut |_| {}).is_some()
        })?;
        // Each point's barriers tie it to the three before it, and the lap's last points to its first.
        let mut first: Vec<usize> = (0..draft.unknowns()).collect();
        limits.visit_flight(&draft, all, true, &mut |barrier| {
            let unknowns = || barrier.of.slopes().iter().map(|&(unknown, _)| unknown);
            let least = unknowns().min().unwrap_or(0);
            unknowns().for_each(|unknown| first[unknown] = first[unknown].min(least));
        })?;
        Some(Self {
            draft,
            wind_strength: if limits.air.winds.is_empty() { 1.0 } else { 0.0 },
            matrix: Skyline::new(first),
            weight: FIRST_WEIGHT,
            point_time,
            damping: 1e-6,
            steps_at_weight: 0,
            step: Step::default(),
        })
    }

    pub fn is_done(&self, style: &Style) -> bool {
        self.weight < style.slack
    }

    /// Goes on until the end of a step, or until it has visited `effort` points. `None` if the draft cannot be flown.
    pub fn advance(&mut self, limits: &mut Limits, mut effort: usize) -> Option<()> {
        if self.step.change.is_empty() {
            self.strengthen_wind(limits);
            self.begin_step();
        }
        let (weight, count) = (self.weight * self.point_time, self.draft.points.len());
        while effort > 0 && !self.step.change.is_empty() {
            let Step { change, cost, trial, next_point } = &mut self.step;
            let points = *next_point..count.min(*next_point + effort);
            effort -= points.len();
            *next_point = points.end % count;
            let is_through = points.end == count;
            let Some(trial) = trial else {
                limits.visit(&self.draft, points, true, &mut |barrier| {
                    *cost += weight * barrier.cost;
                    add(&barrier, weight, &mut self.matrix, change);
                })?;
                if is_through {
                    self.solve();
                }
                continue;
            };
            let is_within =
                limits.visit(&trial.draft, points, false, &mut |barrier| trial.cost += weight * barrier.cost);
            let (halvings, gained) = (trial.halvings, *cost - trial.cost);
            if is_within.is_none() || gained <= 0.0 {
                self.try_step(halvings + 1);
            } else if is_through {
                std::mem::swap(&mut self.draft, &mut trial.draft);
                self.end_step(halvings, gained);
            }
        }
        Some(())
    }

    /// Lets the winds blow as much harder as the draft can stand with something to spare.
    fn strengthen_wind(&mut self, limits: &mut Limits) {
        if self.wind_strength < 1.0 {
            for more in [0.3, 0.1, 0.03] {
                limits.air.strength = (self.wind_strength + 1.5 * more).min(1.05);
                if limits.visit_flight(&self.draft, 0..self.draft.points.len(), false, &mut |_| {}).is_some() {
                    limits.air.strength = (self.wind_strength + more).min(1.0);
                    if limits.visit_flight(&self.draft, 0..self.draft.points.len(), false, &mut |_| {}).is_some() {
                        self.wind_strength = limits.air.strength;
                        break;
                    }
                }
            }
        }
        limits.air.strength = self.wind_strength;
    }

    fn begin_step(&mut self) {
        self.step = Step { change: vec![0.0; self.draft.unknowns()], cost: self.draft.lap_time(), ..Step::default() };
        self.matrix.clear();
        for leg in self.draft.points.iter().map(|point| &self.draft.legs[point.leg]) {
            // Time is treated as a logarithm would be, or a slow draft would ask for a step to far below zero.
            self.step.change[leg.unknown] -= 1.0;
            *self.matrix.entry(leg.unknown, leg.unknown) += 1.0 / leg.step;
        }
    }

    fn solve(&mut self) {
        for unknown in 0..self.step.change.len() {
            let diagonal = self.matrix.entry(unknown, unknown);
            *diagonal += self.damping * (*diagonal + 1e-3);
        }
        let is_solved = self.matrix.solve(&mut self.step.change).is_some();
        self.try_step(if is_solved { 0 } else { MOST_HALVINGS });
    }

    fn try_step(&mut self, halvings: usize) {
        if halvings == MOST_HALVINGS {
            return self.end_step(halvings, 0.0);
        }
        let draft = self.draft.moved(&self.step.change, 1.0 / f64::from(1 << halvings));
        self.step.trial = Some(Trial { cost: draft.lap_time(), draft, halvings });
        self.step.next_point = 0;
    }

    /// `gained` is the cost that it saved.
    fn end_step(&mut self, halvings: usize, gained: f64) {
        self.step = Step::default();
        self.damping = (self.damping * [0.25, 1.0, 2.0, 4.0][halvings.min(3)]).clamp(1e-10, 1.0);
        self.steps_at_weight += 1;
        let is_wind_rising = self.wind_strength < 1.0 && self.steps_at_weight < WIND_PATIENCE;
        let has_settled = gained < 0.004 * self.weight * self.draft.lap_time() && self.damping < 1e-5;
        if has_settled && !is_wind_rising || self.steps_at_weight >= PATIENCE {
            self.weight *= LOWERING;
            self.point_time = self.point_time.min(self.draft.lap_time() / self.draft.points.len() as f64);
            self.steps_at_weight = 0;
        }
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
