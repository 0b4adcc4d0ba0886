//! A lap as the optimiser sees it: a ring of points, evenly spaced in time within each leg.
//!
//! Velocity and thrust follow from the points by differences, so the points and the legs' time steps are all that it
//! has to choose.

use super::Style;
use crate::ai::chart::Chart;
use crate::math::right_of;
use crate::physics::drone::{DroneSpec, GRAVITY};
use crate::physics::solids::{Margins, Solids};
use crate::track::Track;
use glam::{DVec3, Vec3};

/// Radians that the drone can swing between two points, and the least and most seconds that this may come to.
const SWING_PER_STEP: f32 = 0.45;
const STEP: (f32, f32) = (0.035, 0.075);
/// Points in a lap, beyond which they are spread more thinly.
const MOST_POINTS: f32 = 900.0;

/// A vector, and how it changes with each unknown that it depends on.
#[derive(Clone, Copy)]
pub struct Sensitive {
    pub value: DVec3,
    slopes: [(usize, DVec3); 24],
    count: usize,
}

impl Sensitive {
    pub fn new(value: DVec3) -> Self {
        Self { value, slopes: [(0, DVec3::ZERO); 24], count: 0 }
    }

    pub fn slopes(&self) -> &[(usize, DVec3)] {
        &self.slopes[..self.count]
    }

    pub fn depend(&mut self, unknown: usize, slope: DVec3) {
        match self.slopes[..self.count].iter_mut().find(|(known, _)| *known == unknown) {
            Some((_, sum)) => *sum += slope,
            None => (self.slopes[self.count], self.count) = ((unknown, slope), self.count + 1),
        }
    }
}

/// The points from one gate up to the next.
#[derive(Clone, Debug)]
pub struct Leg {
    /// The index of the point in the gate that it starts from.
    pub first: usize,
    /// Seconds from each point to the next.
    pub step: f64,
    /// The index of `step` among the unknowns.
    pub unknown: usize,
    /// The room to leave, which is less than the style asks where the way is tight.
    pub margins: Margins,
}

#[derive(Clone, Debug)]
pub struct Point {
    pub at: DVec3,
    pub leg: usize,
    /// The ways in which its three unknowns move it. One in a gate cannot leave the gate's plane.
    axes: [DVec3; 3],
}

#[derive(Clone, Debug)]
pub struct Draft {
    pub points: Vec<Point>,
    pub legs: Vec<Leg>,
}

impl Draft {
    /// The chart's ways, flown so slowly that any drone could follow them.
    pub fn from_chart(track: &Track, spec: &DroneSpec, solids: &Solids, chart: &Chart, style: &Style) -> Option<Self> {
        let pace =
            spec.top_speed().min((spec.side_thrust(GRAVITY) * track.length() / track.gate_count() as f32).sqrt() * 0.9);
        let spacing =
            (pace * (SWING_PER_STEP / spec.max_tilt_rate).clamp(STEP.0, STEP.1)).max(track.length() / MOST_POINTS);
        let mut draft = Self { points: Vec::new(), legs: Vec::new() };
        for (leg, gate) in track.gates().enumerate() {
            let (way, end) = (chart.leg(leg + 1)?, chart.door(leg + 1)?.sill);
            let corners: Vec<Vec3> =
                [chart.door(leg)?.sill].into_iter().chain(way.points.clone()).chain([end]).collect();
            let mut margins = Margins {
                rim: style.margins.rim * (gate.radius.min(track.gate(leg + 1).radius) / 2.5).min(1.0),
                ..style.margins
            };
            let first = draft.points.len();
            for ends in corners.windows(2) {
                let count = (ends[0].distance(ends[1]) / spacing).ceil().max(1.0);
                let points = (0..count as usize).map(|index| ends[0].lerp(ends[1], index as f32 / count).as_dvec3());
                draft.points.extend(points.map(|at| Point { at, leg, axes: DVec3::AXES }));
                let fits = |margins: &Margins| solids.tightest(ends[0], ends[1], margins.scaled(1.3), 0.0).is_none();
                margins = [1.0, 0.6, 0.3, 0.1, 0.0].map(|share| margins.scaled(share)).into_iter().find(fits)?;
            }
            let across = right_of(gate.forward);
            draft.points[first].axes = [across, gate.forward.cross(across), Vec3::ZERO].map(|axis| axis.as_dvec3());
            draft.legs.push(Leg {
                first,
                step: f64::from(spacing / pace),
                unknown: 3 * draft.points.len() + leg,
                margins,
            });
        }
        Some(draft)
    }

    pub fn unknowns(&self) -> usize {
        3 * self.points.len() + self.legs.len()
    }

    /// The index of the point `by` places on round the lap.
    pub fn wrap(&self, index: usize, by: isize) -> usize {
        (index + self.points.len()).wrapping_add_signed(by) % self.points.len()
    }

    /// The leg that the step from the point at `index` belongs to.
    pub fn leg_of(&self, index: usize) -> &Leg {
        &self.legs[self.points[index].leg]
    }

    pub fn lap_time(&self) -> f64 {
        self.points.iter().map(|point| self.legs[point.leg].step).sum()
    }

    /// Notes in `result` that moving the point at `index` changes it by `effect` of that move.
    pub fn through_point(&self, result: &mut Sensitive, index: usize, effect: impl Fn(DVec3) -> DVec3) {
        let Point { leg, axes, .. } = self.points[index];
        (0..3).for_each(|axis| result.depend(3 * index + leg + axis, effect(axes[axis])));
    }

    /// The velocity and acceleration at a point: those of the parabola through it and its neighbours.
    pub fn motion(&self, index: usize) -> (DVec3, DVec3) {
        let ([before, after], [came, goes]) = self.chords(index);
        ((came * after + goes * before) / (before + after), 2.0 * (goes - came) / (before + after))
    }

    /// The thrust, in m/s², that gives that motion. It comes with its slopes if `sloped`.
    pub fn thrust(&self, index: usize, spec: &DroneSpec, sloped: bool) -> Sensitive {
        let (velocity, acceleration) = self.motion(index);
        let (speed, quadratic) = (velocity.length().max(1e-6), f64::from(spec.quadratic_drag));
        let drag = f64::from(spec.linear_drag) + quadratic * speed;
        let mut thrust = Sensitive::new(acceleration + DVec3::Y * f64::from(GRAVITY) + velocity * drag);
        if !sloped {
            return thrust;
        }
        let ([before, after], [came, goes]) = self.chords(index);
        let (span, previous) = (before + after, self.wrap(index, -1));
        let resist = |change: DVec3| change * drag + velocity * (quadratic * velocity.dot(change) / speed);
        let via_came = |change: DVec3| (resist(change) * after - 2.0 * change) / span;
        let via_goes = |change: DVec3| (resist(change) * before + 2.0 * change) / span;
        self.through_point(&mut thrust, previous, |shift| -via_came(shift) / before);
        self.through_point(&mut thrust, index, |shift| via_came(shift) / before - via_goes(shift) / after);
        self.through_point(&mut thrust, self.wrap(index, 1), |shift| via_goes(shift) / after);
        thrust.depend(
            self.leg_of(previous).unknown,
            (resist(goes - velocity) - acceleration) / span - via_came(came) / before,
        );
        thrust.depend(
            self.leg_of(index).unknown,
            (resist(came - velocity) - acceleration) / span - via_goes(goes) / after,
        );
        thrust
    }

    /// Itself with each unknown changed by `share` of `change`.
    pub fn moved(&self, change: &[f64], share: f64) -> Self {
        let mut moved = self.clone();
        for (index, point) in moved.points.iter_mut().enumerate() {
            (0..3).for_each(|axis| point.at += point.axes[axis] * change[3 * index + point.leg + axis] * share);
        }
        moved.legs.iter_mut().for_each(|leg| leg.step += change[leg.unknown] * share);
        moved
    }

    /// The seconds and the mean velocity of the steps into a point and out of it.
    fn chords(&self, index: usize) -> ([f64; 2], [DVec3; 2]) {
        let (previous, at) = (self.wrap(index, -1), self.points[index].at);
        let [before, after] = [previous, index].map(|from| self.leg_of(from).step);
        (
            [before, after],
            [(at - self.points[previous].at) / before, (self.points[self.wrap(index, 1)].at - at) / after],
        )
    }
}
