//! Where on a line a slide gains more by its kick than it loses in speed.

use super::stretch::Stretch;
use crate::math::turn_between;
use crate::physics::drone::DroneSpec;
use crate::rules::drone::slide::{counted, remembered, STEP_ANGLES};
use std::ops::Range;

/// Points from one place at which a slide may begin to the next.
const STRIDE: usize = 2;
/// Seconds: the longest slide that is tried, the least that one must save, and how long a kick's speed is followed.
const LONGEST: f32 = 2.6;
const LEAST_SAVING: f32 = 0.02;
const AFTERMATH: f32 = 0.8;
/// Radians that a slide is planned to turn beyond its step, as its first moments do not count.
const SPARE_ANGLE: f32 = 0.03;
/// m/s. A line that is slower turns on the spot.
const SLOWEST: f32 = 12.0;

#[derive(Clone, Debug)]
pub struct PlannedSlide {
    /// The points over which it is held.
    pub points: Range<usize>,
    /// The step of sparks at which it is let go.
    pub step: u8,
}

#[derive(Clone, Debug)]
struct Candidate {
    slide: PlannedSlide,
    /// The point at which its kick is over, and the seconds that it saves.
    free_from: usize,
    saving: f32,
}

/// The slides that save most between them, in order. `ceilings` are the most m/s at each point.
pub fn choose(stretches: &[Stretch], ceilings: &[f32], spec: &DroneSpec) -> Vec<PlannedSlide> {
    let count = stretches.len();
    let turns: Vec<f32> =
        (0..count).map(|at| turn_between(stretches[at].along, stretches[(at + 1) % count].along)).collect();
    let recent = recent_turns(stretches, &turns);
    let lap = Lap { stretches, turns: &turns, ceilings, spec };

    // From each point on: the most that can be saved, and the slide to begin there for that.
    let mut best: Vec<(f32, Option<Candidate>)> = vec![(0.0, None); count + 1];
    for start in (0..count).rev() {
        best[start].0 = best[start + 1].0;
        let steps = (1..=2).filter(|_| start.is_multiple_of(STRIDE));
        for candidate in steps.filter_map(|step| lap.try_slide(start, step, recent[start])) {
            let total = candidate.saving + best[candidate.free_from.min(count)].0;
            if candidate.saving > LEAST_SAVING && total > best[start].0 {
                best[start] = (total, Some(candidate));
            }
        }
    }
    let (mut slides, mut at) = (Vec::new(), 0);
    while at < count {
        let chosen = best[at].1.take();
        at = chosen.as_ref().map_or(at + 1, |candidate| candidate.free_from);
        slides.extend(chosen.map(|candidate| candidate.slide));
    }
    slides
}

/// The turn that the rules remember at each point.
fn recent_turns(stretches: &[Stretch], turns: &[f32]) -> Vec<f32> {
    let (mut recent, mut turn) = (vec![0.0; turns.len()], 0.0);
    for at in (0..2 * turns.len()).map(|at| at % turns.len()) {
        recent[at] = turn;
        turn = remembered(turn + turns[at], (stretches[at].length / stretches[at].planned).min(0.5));
    }
    recent
}

struct Lap<'a> {
    stretches: &'a [Stretch],
    /// Radians to the right, from each stretch to the next.
    turns: &'a [f32],
    ceilings: &'a [f32],
    spec: &'a DroneSpec,
}

impl Lap<'_> {
    /// A slide from the point at `start`, if it reaches `step` soon enough and before the end of the lap.
    fn try_slide(&self, start: usize, step: u8, turned_before: f32) -> Option<Candidate> {
        let kick = self.spec.slide?.at_step(step);
        let (mut speed, mut at, mut turned) = (self.stretches[start].planned, start, 0.0);
        let (mut time, mut planned_time) = (0.0, 0.0);
        while counted(turned, turned_before).abs() < STEP_ANGLES[usize::from(step) - 1] + SPARE_ANGLE {
            let stretch = self.stretches.get(at).filter(|_| time < LONGEST && speed > SLOWEST)?;
            time += stretch.length / speed;
            planned_time += stretch.length / stretch.planned;
            speed = stretch.speed_after_slide(speed, self.spec).min(self.planned_after(at));
            turned += self.turns[at];
            at += 1;
        }
        let (slide, let_go) = (PlannedSlide { points: start..at, step }, time);
        let mut free_from = at + 1;
        while time < let_go + kick + AFTERMATH && at < start + self.stretches.len() {
            let (stretch, is_kicking) = (&self.stretches[at % self.stretches.len()], time < let_go + kick);
            time += stretch.length / speed;
            planned_time += stretch.length / stretch.planned;
            at += 1;
            speed =
                stretch.speed_after(speed, &self.spec.limits(is_kicking)).min(self.ceilings[at % self.ceilings.len()]);
            if is_kicking {
                free_from = at + 1;
            }
        }
        Some(Candidate { slide, free_from, saving: planned_time - time })
    }

    fn planned_after(&self, at: usize) -> f32 {
        self.stretches[(at + 1) % self.stretches.len()].planned
    }
}
