//! The racing line: the quickest lap that the flight model allows, found from the track and the drone alone.

mod draft;
mod limits;
mod optimiser;
mod skyline;

use super::chart::Chart;
use crate::math::Disc;
use crate::physics::solids::Margins;
use crate::rules::drone::Race;
use draft::Draft;
use glam::Vec3;
use limits::Limits;
use optimiser::Optimiser;

/// How near to the limits a pilot dares to plan. What is left over is what it steers with.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The share of the thrust that the drone has to spare in level flight.
    pub thrust: f32,
    /// The share of its greatest tilt.
    pub tilt: f32,
    /// The share of the rate at which it can swing.
    pub swing: f32,
    /// The barriers' weight at which to stop, which is about the share of the lap time that is left unwon.
    pub slack: f64,
    /// The room to leave. A small gate gets less.
    pub margins: Margins,
}

/// Where a drone on the line is, and how it moves there.
#[derive(Clone, Copy, Debug)]
pub struct State {
    /// Metres.
    pub position: Vec3,
    /// m/s.
    pub velocity: Vec3,
    /// m/s².
    pub acceleration: Vec3,
}

/// A flying lap. Times on it count from the first gate, and go on through the laps.
#[derive(Clone, Debug)]
pub struct Line {
    /// Each point's time and state, with the first again at the end.
    points: Vec<(f64, State)>,
    /// The time at each gate.
    gates: Vec<f64>,
}

impl Line {
    fn from_draft(draft: &Draft) -> Self {
        let mut time = 0.0;
        let points: Vec<_> = (0..=draft.points.len())
            .map(|index| {
                let index = draft.wrap(index, 0);
                let (velocity, acceleration) = draft.motion(index);
                let [position, velocity, acceleration] =
                    [draft.points[index].at, velocity, acceleration].map(|v| v.as_vec3());
                let next = time + draft.leg_of(index).step;
                (std::mem::replace(&mut time, next), State { position, velocity, acceleration })
            })
            .collect();
        Self { gates: draft.legs.iter().map(|leg| points[leg.first].0).collect(), points }
    }

    /// Seconds.
    pub fn lap_time(&self) -> f64 {
        self.points[self.points.len() - 1].0
    }

    /// The time at the gate that comes after `passed` others.
    pub fn gate_time(&self, passed: usize) -> f64 {
        (passed / self.gates.len()) as f64 * self.lap_time() + self.gates[passed % self.gates.len()]
    }

    /// The state at `time`, on a cubic through the points either side.
    pub fn at(&self, time: f64) -> State {
        let time = time - (time / self.lap_time()).floor() * self.lap_time();
        let next = self.points.partition_point(|&(at, _)| at <= time).clamp(1, self.points.len() - 1);
        let ((start, from), (end, to)) = (self.points[next - 1], self.points[next]);
        let (span, t) = ((end - start) as f32, ((time - start) / (end - start)) as f32);
        let chord = (to.position - from.position) / span;
        let (second, third) =
            (3.0 * chord - 2.0 * from.velocity - to.velocity, from.velocity + to.velocity - 2.0 * chord);
        State {
            position: from.position + (from.velocity + (second + third * t) * t) * (t * span),
            velocity: from.velocity + (2.0 * second + 3.0 * third * t) * t,
            acceleration: from.acceleration.lerp(to.acceleration, t),
        }
    }
}

/// A line being worked out, a step at a time.
#[derive(Clone, Debug)]
pub struct Planner {
    style: Style,
    gates: Vec<Disc>,
    optimiser: Optimiser,
}

impl Planner {
    /// Starts from the ways on a complete chart. `None` if they are too tight to make a line of.
    pub fn new(race: &Race, chart: &Chart, style: Style) -> Option<Self> {
        let draft = Draft::from_chart(&race.track, &race.spec, &race.solids, chart, &style)?;
        let gates: Vec<Disc> = race.track.gates().copied().collect();
        let optimiser =
            Optimiser::new(draft, &Limits { gates: &gates, spec: &race.spec, solids: &race.solids, style: &style })?;
        Some(Self { style, gates, optimiser })
    }

    /// Takes a step, and returns the line if that was the last.
    pub fn advance(&mut self, race: &Race) -> Option<Line> {
        self.optimiser.step(&Limits { gates: &self.gates, spec: &race.spec, solids: &race.solids, style: &self.style });
        self.optimiser.is_done(&self.style).then(|| Line::from_draft(&self.optimiser.draft))
    }
}
