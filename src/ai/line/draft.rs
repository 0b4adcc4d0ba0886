//! A lap as the optimiser sees it: a ring of points, evenly spaced in time within each leg.
//!
//! Velocity and thrust follow from the points by differences, so the points and the legs' time steps are all that it
//! has to choose.

use super::air::Air;
use super::Style;
use crate::ai::nav_graph::NavGraph;
use crate::math::right_of;
use crate::physics::airspace::SHELTER;
use crate::physics::drone::{DroneSpec, GRAVITY};
use crate::physics::solids::{Margins, Solids, RANGE};
use crate::track::{GateKind, Track};
use glam::{DVec3, Vec3};

/// Radians that the drone can swing between two points, and the least and most seconds that this may come to.
const SWING_PER_STEP: f32 = 0.45;
const MIN_STEP_SECONDS: f32 = 0.035;
const MAX_STEP_SECONDS: f32 = 0.075;
/// Points in a lap, beyond which they are spread more thinly.
const MOST_POINTS: f32 = 900.0;
/// A line that grazes a gate's plane is missed by the least error. It must bite so many metres for each of its margin
/// from the rim, up to the most. An approach that is shallower than the last is between close gates, and needs none.
const BITE: f32 = 0.7;
const DEEPEST_BITE: f32 = 0.3;
const SHALLOW_DOOR: f32 = 1.0;
/// Points on either side of a seam.
const TAIL: usize = 3;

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
    /// Metres from its gate's plane that the line must be, two points either side of the gate.
    pub bite: f32,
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
    /// On an open track the last leg is a few points beyond the finish, and then a few before the start. This is the
    /// index of the last of the former, from which there is no step to the next.
    pub seam: Option<usize>,
}

impl Draft {
    /// The graph's ways, flown so slowly that any drone could follow them.
    pub fn from_graph(
        track: &Track,
        spec: &DroneSpec,
        solids: &Solids,
        graph: &NavGraph,
        style: &Style,
    ) -> Option<Self> {
        let pace =
            spec.top_speed().min((spec.side_thrust(GRAVITY) * track.length() / track.gate_count() as f32).sqrt() * 0.9);
        let spacing = (pace * (SWING_PER_STEP / spec.max_tilt_rate).clamp(MIN_STEP_SECONDS, MAX_STEP_SECONDS))
            .max(track.length() / MOST_POINTS);
        let mut draft = Self { points: Vec::new(), legs: Vec::new(), seam: None };
        for (leg, gate) in track.gates().enumerate() {
            let (from, to) = (graph.approach(leg)?, graph.approach((leg + 1) % track.gate_count())?);
            let is_seam = track.is_open && leg + 1 == track.gate_count();
            let way = if is_seam { &[from.exit, to.entry][..] } else { &graph.leg(leg + 1)?.points };
            let corners: Vec<Vec3> = [from.sill].into_iter().chain(way.iter().copied()).chain([to.sill]).collect();
            let mut margins = Margins {
                rim: style.margins.rim * (gate.radius.min(track.gate(leg + 1).radius) / 2.5).min(1.0),
                ..style.margins
            };
            // It keeps out of the way of what swings, if its way does.
            let room = corners.windows(2).filter_map(|ends| {
                let sweeps = Margins { obstacle: -RANGE, rim: -RANGE, ground: -RANGE, sweep: 1.3 * SHELTER.sweep };
                Some(solids.sweep_gap(ends[0].lerp(ends[1], solids.tightest(ends[0], ends[1], sweeps, 0.0)?)))
            });
            margins.sweep = (room.fold(RANGE, f32::min) / 1.35).clamp(0.0, SHELTER.sweep);
            let first = draft.points.len();
            for ends in corners.windows(2) {
                if is_seam && ends[0] == from.exit {
                    draft.seam = Some(draft.points.len() - 1);
                    continue;
                }
                let is_porch = ends[0] == from.sill && from.depth() >= SHALLOW_DOOR
                    || ends[1] == to.sill && to.depth() >= SHALLOW_DOOR;
                let least = if is_seam { TAIL + 1 } else { 1 + usize::from(is_porch) };
                let count = (ends[0].distance(ends[1]) / spacing).ceil().max(least as f32);
                let points = (0..count as usize).map(|index| ends[0].lerp(ends[1], index as f32 / count).as_dvec3());
                draft.points.extend(points.map(|at| Point { at, leg, axes: DVec3::AXES }));
                let fits = |margins: &Margins| solids.tightest(ends[0], ends[1], margins.scaled(1.3), 0.0).is_none();
                margins = [1.0, 0.6, 0.3, 0.1, 0.0].map(|share| margins.scaled(share)).into_iter().find(fits)?;
            }
            // With no rim to go round, a line may turn on the spot in a gate of air.
            let least_bite = if track.frame(leg).kind == GateKind::Air { DEEPEST_BITE } else { 0.0 };
            let across = right_of(gate.forward);
            draft.points[first].axes = [across, gate.forward.cross(across), Vec3::ZERO].map(|axis| axis.as_dvec3());
            draft.legs.push(Leg {
                first,
                step: f64::from(spacing / pace),
                unknown: 3 * draft.points.len() + leg,
                margins,
                bite: if from.depth() < SHALLOW_DOOR {
                    0.0
                } else {
                    (BITE * style.margins.rim).clamp(least_bite, DEEPEST_BITE)
                },
            });
        }
        Some(draft)
    }

    /// Whether the steps from the point at `index` to `reach` points on are all real.
    pub fn is_joined(&self, index: usize, reach: usize) -> bool {
        self.seam.is_none_or(|seam| (0..reach).all(|step| self.wrap(index, step as isize) != seam))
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
    pub fn thrust(&self, index: usize, spec: &DroneSpec, air: &Air, sloped: bool) -> Sensitive {
        let ((velocity, acceleration), (wind, shear)) = (self.motion(index), air.at(self.points[index].at));
        let airflow = velocity - wind;
        let (speed, quadratic) = (airflow.length().max(1e-6), f64::from(spec.quadratic_drag));
        let drag = f64::from(spec.linear_drag) + quadratic * speed;
        let mut thrust = Sensitive::new(acceleration + DVec3::Y * f64::from(GRAVITY) + airflow * drag);
        if !sloped {
            return thrust;
        }
        let ([before, after], [came, goes]) = self.chords(index);
        let (span, previous) = (before + after, self.wrap(index, -1));
        let resist = |change: DVec3| change * drag + airflow * (quadratic * airflow.dot(change) / speed);
        let via_came = |change: DVec3| (resist(change) * after - 2.0 * change) / span;
        let via_goes = |change: DVec3| (resist(change) * before + 2.0 * change) / span;
        self.through_point(&mut thrust, previous, |shift| -via_came(shift) / before);
        self.through_point(&mut thrust, index, |shift| {
            via_came(shift) / before - via_goes(shift) / after - resist(shear * shift)
        });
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

    /// The mean velocity of the step into the first gate.
    pub fn entry_velocity(&self) -> Sensitive {
        let (last, ([before, _], [came, _])) = (self.points.len() - 1, self.chords(0));
        let mut velocity = Sensitive::new(came);
        self.through_point(&mut velocity, 0, |shift| shift / before);
        self.through_point(&mut velocity, last, |shift| -shift / before);
        velocity.depend(self.leg_of(last).unknown, -came / before);
        velocity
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
