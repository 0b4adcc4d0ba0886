//! The trial of a track, a little in each frame: the check gives the verdict, and then the ace flies it for a time.

use crate::ai::TrackCheck;
use crate::physics::drone::Drone;
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::time::DT;
use crate::track::fault::{Cause, Fault, Place};
use crate::track::Track;
use std::rc::Rc;

/// In each frame: the steps of checking or planning, of which a race takes one to a tick, or else the ticks of flying.
const PLANNING_STEPS: u32 = 4;
const TICKS: u32 = 120;
/// The ticks of the ace's practice in a frame in which it is not ready to fly on.
const PRACTICE: u32 = 500;
/// Ticks between the points of the ace's line.
const SAMPLING: u32 = 8;
/// The ace is stuck if a leg takes it so many seconds longer than it would at so many m/s.
const PATIENCE: f32 = 90.0;
const CRAWL: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing has been drawn.
    Empty,
    Checking,
    /// The ace takes so many milliseconds, unless it cannot finish.
    Flyable(Option<u32>),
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
    Gale,
    Swept,
}

impl Verdict {
    pub fn of_fault(fault: &Fault) -> Self {
        let (waypoint, trouble) = Trouble::at_waypoint(fault);
        Self::Faulty(waypoint, trouble)
    }
}

impl Trouble {
    /// The index of the waypoint that has `fault`, and what a player is told of it.
    pub fn at_waypoint(fault: &Fault) -> (usize, Self) {
        let waypoint = match fault.place {
            Place::Entry { index, .. } => index,
            Place::Whole => 0,
        };
        (waypoint, Self::of(&fault.cause))
    }

    fn of(cause: &Cause) -> Self {
        match cause {
            Cause::Underground { .. } => Self::Underground,
            Cause::Inside(_) => Self::InsideObstacle,
            Cause::SamePlace(_) => Self::OnTheNextGate,
            Cause::Blocked => Self::Blocked,
            Cause::Gale { .. } => Self::Gale,
            Cause::Swept(_) => Self::Swept,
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
    /// It is whole once the ace has a time.
    pub lap: Lap,
    stage: Stage,
}

#[derive(Clone, Debug)]
enum Stage {
    Waiting,
    Checking(Box<TrackCheck>),
    Flying(Box<RaceSession>),
}

impl Trial {
    pub fn new(track: Rc<Track>) -> Self {
        Self { track, verdict: Verdict::Checking, lap: Lap::default(), stage: Stage::Waiting }
    }

    /// The share of its race that the ace has flown.
    pub fn progress(&self) -> f32 {
        match &self.stage {
            Stage::Waiting | Stage::Checking(_) => 0.0,
            Stage::Flying(session) => session.race().racers[0].progress.legs_flown() / self.track.gates_in_all() as f32,
        }
    }

    /// Does one frame's work.
    pub fn advance(&mut self) {
        if self.verdict != Verdict::Checking {
            return;
        }
        match &mut self.stage {
            Stage::Waiting => self.stage = Stage::Checking(Box::new(TrackCheck::new(Rc::clone(&self.track)))),
            Stage::Checking(check) => match check.advance(PLANNING_STEPS) {
                None => {}
                Some(Err(fault)) => self.verdict = Verdict::of_fault(&fault),
                Some(Ok(())) => {
                    // It is the race by which the coach sets the medals, so that the two agree.
                    let setup = RaceSetup::new(Rc::clone(&self.track), &[Seat::ACE], 0);
                    self.stage = Stage::Flying(Box::new(RaceSession::new(setup)));
                }
            },
            Stage::Flying(session) if session.track_plan().is_complete() => self.verdict = fly(session, &mut self.lap),
            Stage::Flying(session) => (0..PLANNING_STEPS).for_each(|_| session.step_track_plan()),
        }
    }
}

fn fly(session: &mut RaceSession, lap: &mut Lap) -> Verdict {
    let mut effort = 0;
    while effort < TICKS {
        if !session.practise(0) {
            session.practise(PRACTICE);
            break;
        }
        effort += session.pilot(0).tick_cost();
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
            return Verdict::Flyable(Some(racer.progress.finish_split()));
        }
        let leg = track.gate(passed).centre.distance(track.gate(passed.saturating_sub(1)).centre);
        if race.time() - f64::from(racer.progress.last_split()) / 1000.0 > f64::from(PATIENCE + leg / CRAWL) {
            return Verdict::Flyable(None);
        }
    }
    Verdict::Checking
}
