//! The ace's trial of the track: it plans and flies the whole race, a little in each frame, and gives the verdict.

use crate::physics::drone::Drone;
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::time::DT;
use crate::track::fault::{Cause, Fault, Place};
use crate::track::Track;
use std::rc::Rc;

/// In each frame: the steps of planning, of which a race takes one to a tick, or else the ticks of flying.
const PLANNING_STEPS: usize = 4;
const TICKS: usize = 120;
/// Ticks between the points of the ace's line.
const SAMPLING: u32 = 8;
/// The ace is stuck if a leg takes it so many seconds longer than it would at so many m/s.
const PATIENCE: f32 = 25.0;
const CRAWL: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing has been drawn.
    Empty,
    Checking,
    /// The ace takes so many milliseconds.
    Flyable(u32),
    /// The waypoint of this index has this trouble.
    Faulty(usize, Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Underground,
    InsideObstacle,
    OnTheNextGate,
    Blocked,
    Unreachable,
    TooHardForTheAce,
}

impl Verdict {
    pub fn of_fault(fault: &Fault) -> Self {
        let waypoint = match fault.place {
            Place::Entry { index, .. } => index,
            Place::Whole => 0,
        };
        Self::Faulty(waypoint, Trouble::of(&fault.cause))
    }
}

impl Trouble {
    fn of(cause: &Cause) -> Self {
        match cause {
            Cause::Underground { .. } => Self::Underground,
            Cause::Inside(_) => Self::InsideObstacle,
            Cause::SamePlace(_) => Self::OnTheNextGate,
            Cause::Blocked => Self::Blocked,
            _ => Self::Unreachable,
        }
    }
}

/// The ace's last lap.
#[derive(Clone, Debug, Default)]
pub struct Lap {
    /// Seconds from "go" to its first point.
    start: f64,
    pub points: Vec<Drone>,
}

impl Lap {
    /// The drone `seconds` into flying it over and over, and the time of the race at which it was there.
    pub fn at(&self, seconds: f32) -> Option<(Drone, f64)> {
        let interval = SAMPLING as f32 * DT;
        let place = seconds / interval % (self.points.len().checked_sub(1).filter(|&pieces| pieces > 0)? as f32);
        let (from, to) = (self.points[place as usize], self.points.get(place as usize + 1)?);
        let drone = Drone { position: from.position.lerp(to.position, place.fract()), ..from };
        Some((drone, self.start + f64::from(place * interval)))
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub track: Rc<Track>,
    pub verdict: Verdict,
    /// It is whole once the verdict is that the track is flyable.
    pub lap: Lap,
    session: Option<Box<RaceSession>>,
}

impl Trial {
    pub fn new(track: Rc<Track>) -> Self {
        Self { track, verdict: Verdict::Checking, lap: Lap::default(), session: None }
    }

    /// Does one frame's work.
    pub fn advance(&mut self) {
        if self.verdict != Verdict::Checking {
            return;
        }
        let Some(session) = &mut self.session else {
            // It is the race by which the coach sets the medals, so that the two agree.
            let setup = RaceSetup::new(Track::clone(&self.track), &[Seat::ACE], 0);
            return self.session = Some(Box::new(RaceSession::new(setup)));
        };
        self.verdict = if session.track_plan().is_complete() { fly(session, &mut self.lap) } else { plan(session) };
    }
}

fn plan(session: &mut RaceSession) -> Verdict {
    for _ in 0..PLANNING_STEPS {
        session.step_track_plan();
    }
    match session.track_plan().graph.fault() {
        Some((gate, cause)) => Verdict::Faulty(session.race().track.gate_waypoint(gate), Trouble::of(&cause)),
        None => Verdict::Checking,
    }
}

fn fly(session: &mut RaceSession, lap: &mut Lap) -> Verdict {
    for _ in 0..TICKS {
        session.tick(&[]);
        let race = session.race();
        let (track, racer) = (&race.track, &race.racers[0]);
        let passed = racer.progress.passed();
        let is_on_last_lap = passed > 0 && race.lap(0) == track.laps;
        if is_on_last_lap && (race.ticks().is_multiple_of(SAMPLING) || racer.progress.finished()) {
            if lap.points.is_empty() {
                lap.start = race.time();
            }
            lap.points.push(racer.drone);
        }
        if racer.progress.finished() {
            return Verdict::Flyable(racer.progress.finish_split());
        }
        let leg = track.gate(passed).centre.distance(track.gate(passed.saturating_sub(1)).centre);
        if race.time() - f64::from(racer.progress.last_split()) / 1000.0 > f64::from(PATIENCE + leg / CRAWL) {
            return Verdict::Faulty(track.gate_waypoint(passed), Trouble::TooHardForTheAce);
        }
    }
    Verdict::Checking
}
