//! The racing line: the quickest lap that the flight model allows, found from the track and the drone alone.

mod air;
mod draft;
mod limits;
mod notes;
mod optimiser;
mod skyline;
mod slides;
mod stretch;

pub use notes::SMALL_GATE;

use super::flight::within_reach;
use super::nav_graph::NavGraph;
use crate::math::Disc;
use crate::physics::solids::Margins;
use crate::rules::drone::Race;
use crate::track::GateKind;
use air::Air;
use draft::Draft;
use glam::Vec3;
use limits::Limits;
use notes::{Note, Notes};
use optimiser::Optimiser;

/// Points of a line that are gone over in a tick of planning.
const EFFORT: usize = 1_200;
/// Within so many metres of a wind, whose edges are sharper than the plan's, it keeps so many from a gate's edge.
const WIND_REACH: f32 = 12.0;
const WIND_ROOM: f32 = 1.8;
/// m/s² of thrust that a line may lack, and still be followed.
const SHORTFALL: f32 = 3.0;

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

/// A flying lap, or the run of an open track. Times on it count from the first gate, and go on through the laps.
#[derive(Clone, Debug)]
pub struct Line {
    /// Each point's time and state, with the first again at the end of a lap.
    points: Vec<(f64, State)>,
    /// The time at each gate.
    gates: Vec<f64>,
    /// For each gate, whether the way on from it asks no more than the drone has, in the whole strength of the winds.
    holds: Vec<bool>,
    /// For a drone with boost.
    notes: Option<Notes>,
    is_open: bool,
}

impl Line {
    /// `legs` are those of the draft that start at a gate of the `race`. The others start at a bonus ring.
    fn from_draft(draft: &Draft, race: &Race, legs: &[usize]) -> Self {
        let mut time = 0.0;
        let points: Vec<_> = (0..draft.seam.unwrap_or(draft.points.len() + 1))
            .map(|index| {
                let index = draft.wrap(index, 0);
                let (velocity, acceleration) = draft.motion(index);
                let [position, velocity, acceleration] =
                    [draft.points[index].at, velocity, acceleration].map(|v| v.as_vec3());
                let next = time + draft.leg_of(index).step;
                (std::mem::replace(&mut time, next), State { position, velocity, acceleration })
            })
            .collect();
        let gates: Vec<usize> = legs.iter().map(|&leg| draft.legs[leg].first).collect();
        let notes = race.spec.boost.map(|boost| {
            let states: Vec<State> = points.iter().map(|&(_, state)| state).collect();
            Notes::new(race, boost, &states, &gates)
        });
        let mut holds = vec![true; gates.len()];
        let air = Air { winds: &race.track.winds, strength: 1.0 };
        for index in (0..draft.points.len()).filter(|&index| draft.is_joined(draft.wrap(index, -1), 2)) {
            let thrust = draft.thrust(index, &race.spec, &air, false).value.as_vec3();
            let gate = legs.partition_point(|&leg| leg <= draft.points[index].leg) - 1;
            holds[gate] &= within_reach(thrust, Vec3::ZERO, &race.spec).distance(thrust) < SHORTFALL;
        }
        Self {
            holds,
            gates: gates.iter().map(|&at| points[at].0).collect(),
            points,
            notes,
            is_open: draft.seam.is_some(),
        }
    }

    /// Seconds.
    pub fn lap_time(&self) -> f64 {
        if self.is_open {
            self.gates[self.gates.len() - 1]
        } else {
            self.points[self.points.len() - 1].0
        }
    }

    /// The time at the gate that comes after `passed` others.
    pub fn gate_time(&self, passed: usize) -> f64 {
        if self.is_open {
            return self.gates[passed.min(self.gates.len() - 1)];
        }
        (passed / self.gates.len()) as f64 * self.lap_time() + self.gates[passed % self.gates.len()]
    }

    /// Whether it can be flown as planned to the gate that comes after `passed` others. It may not have been possible
    /// to bring in the whole of a wind.
    pub fn holds_to(&self, passed: usize) -> bool {
        self.holds[(passed + self.holds.len() - 1) % self.holds.len()]
    }

    /// The seconds of a lap that boost saves, if all that the line earns is well spent.
    pub fn boost_saving(&self) -> f32 {
        self.notes.as_ref().map_or(0.0, |notes| notes.saving)
    }

    /// The seconds that such a lap takes.
    pub fn boosted_lap(&self) -> f32 {
        self.lap_time() as f32 - self.boost_saving()
    }

    /// The share of such a lap that is boosted, kicks and all.
    pub fn boost_duty(&self) -> f32 {
        self.notes.as_ref().map_or(0.0, |notes| notes.duty + notes.kicking)
    }

    /// The share of it that is slid.
    pub fn slide_duty(&self) -> f32 {
        self.notes.as_ref().map_or(0.0, |notes| notes.sliding)
    }

    /// The pace note at `time`. Without boost, the planned speed is the most that there is.
    pub fn note(&self, time: f64) -> Note {
        match &self.notes {
            Some(notes) => notes.points[self.point_after(self.within_lap(time)) - 1],
            None => Note { ceiling: self.at(time).velocity.length(), ..Note::default() },
        }
    }

    /// The lower of the pace notes' ceilings at `time` and `seconds` later.
    pub fn ceiling_over(&self, time: f64, seconds: f64, corners_on_boost: bool) -> f32 {
        self.note(time).ceiling_for(corners_on_boost).min(self.note(time + seconds).ceiling_for(corners_on_boost))
    }

    /// Whether a drone with this much charge does well to boost at `time`. `leeway` adds to the worth of the place.
    pub fn is_worth_boosting(&self, time: f64, charge: f32, leeway: f32) -> bool {
        let at = self.point_after(self.within_lap(time)) - 1;
        self.notes.as_ref().is_some_and(|notes| notes.is_worth_it(at, charge, leeway))
    }

    /// The time near `guess` at which the line is nearest to `position`.
    pub fn nearest_time(&self, guess: f64, position: Vec3) -> f64 {
        (0..2).fold(guess, |time, _| {
            let state = self.at(time);
            let ahead = (position - state.position).dot(state.velocity) / state.velocity.length_squared().max(1.0);
            time + f64::from(ahead.clamp(-0.1, 0.1))
        })
    }

    /// The time nearest to `position` on the leg to the gate that comes after `passed` others.
    pub fn find_time(&self, passed: usize, position: Vec3) -> f64 {
        // The leg to the first gate is the last of a lap.
        let end = self.gate_time(passed);
        let start = match passed.checked_sub(1) {
            Some(last) => self.gate_time(last),
            None if self.is_open => -1.0,
            None => self.gate_time(self.gates.len() - 1) - self.lap_time(),
        };
        let distance = |time: &f64| self.at(*time).position.distance_squared(position);
        let times = (0..24).map(|step| start + (end - start) * f64::from(step) / 24.0);
        let nearest = times.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(start);
        self.nearest_time(self.nearest_time(nearest, position), position)
    }

    fn within_lap(&self, time: f64) -> f64 {
        if self.is_open {
            time.clamp(0.0, self.points[self.points.len() - 1].0)
        } else {
            time - (time / self.lap_time()).floor() * self.lap_time()
        }
    }

    fn point_after(&self, time: f64) -> usize {
        self.points.partition_point(|&(at, _)| at <= time).clamp(1, self.points.len() - 1)
    }

    /// The state at `time`, on a cubic through the points either side. Beyond its ends, an open line goes on straight.
    pub fn at(&self, time: f64) -> State {
        let within = self.within_lap(time);
        let state = self.between_points(within);
        if self.is_open && within != time {
            let position = state.position + state.velocity * (time - within) as f32;
            return State { position, acceleration: Vec3::ZERO, ..state };
        }
        state
    }

    fn between_points(&self, time: f64) -> State {
        let next = self.point_after(time);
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
    /// Which of those are the race's own. The others are bonus rings.
    own_gates: Vec<usize>,
    optimiser: Optimiser,
    has_failed: bool,
}

impl Planner {
    /// Starts from the ways of a complete graph, and passes each gate of its track within its disc in `gates`. That
    /// track may have gates at the race's bonus rings. `None` if the ways are too tight to make a line of.
    pub fn new(mut gates: Vec<Disc>, race: &Race, graph: &NavGraph, style: Style) -> Option<Self> {
        let track = graph.track();
        // Only a ring's rim keeps the line off the edge of the opening, where the least error would miss it.
        for (number, (gate, whole)) in gates.iter_mut().zip(track.gates()).enumerate() {
            let is_windy = race.track.winds.iter().any(|wind| wind.is_within(WIND_REACH, whole.centre));
            let inner = match track.frame(number).kind {
                _ if is_windy => (whole.radius - WIND_ROOM).max(0.4 * whole.radius),
                GateKind::Ring => whole.radius,
                GateKind::Square | GateKind::Air => (whole.radius - style.margins.rim).max(0.7 * whole.radius),
            };
            // The first draft goes through the sill, wherever that is.
            let round_sill =
                (graph.approach(number)?.sill.distance(whole.centre) + 0.02 * whole.radius).min(whole.radius);
            gate.radius = gate.radius.min(inner.max(round_sill));
        }
        let draft = Draft::from_graph(track, &race.spec, &race.solids, graph, &style)?;
        let optimiser = Optimiser::new(draft, &limits(&gates, &style, race, 0.0))?;
        let is_own = |&gate: &usize| race.track.gates().any(|own| own.centre == track.gate(gate).centre);
        let own_gates = (0..track.gate_count()).filter(is_own).collect();
        Some(Self { style, gates, own_gates, optimiser, has_failed: false })
    }

    /// Does a tick's work, and returns the line if that was the last.
    pub fn advance(&mut self, race: &Race) -> Option<Line> {
        let mut limits = limits(&self.gates, &self.style, race, self.optimiser.wind_strength);
        let effort = (EFFORT / race.solids.query_cost() as usize).max(1);
        self.has_failed |= self.optimiser.advance(&mut limits, effort).is_none();
        self.optimiser.is_done(&self.style).then(|| Line::from_draft(&self.optimiser.draft, race, &self.own_gates))
    }

    /// Whether the graph's ways have turned out too tight to make a line of.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}

fn limits<'a>(gates: &'a [Disc], style: &'a Style, race: &'a Race, wind_strength: f64) -> Limits<'a> {
    let air = Air { winds: &race.track.winds, strength: wind_strength };
    Limits { gates, spec: &race.spec, solids: &race.solids, style, air }
}
