//! A race with its pilots.

use super::practice::Practice;
use super::{RaceOutcome, RaceSetup, Seat, SeatOutcome};
use crate::ai::flight::cruise_speed;
use crate::ai::{Pilot, Tactic, TrackPlan};
use crate::control::DroneControl;
use crate::math::{Checksum, Rng};
use crate::physics::solids::Solids;
use crate::rules::drone::{Race, RaceKind, MAX_SEATS};
use std::rc::Rc;

/// The share of a weak drone's top speed that is a jog.
const JOG: f32 = 0.13;

/// A copy is cheap, as it shares the track and the planned lines.
#[derive(Clone, Debug)]
pub struct RaceSession {
    setup: RaceSetup,
    race: Race,
    /// One for each seat.
    pilots: Vec<Pilot>,
    track_plan: TrackPlan,
    /// Whether it is an ace's alone, on a track that calls for practice. That begins once all is planned.
    wants_practice: bool,
    practice: Option<Box<Practice>>,
    /// The leg for which that ace last took up a tactic.
    tactic_leg: Option<usize>,
    /// The pilots' controls for the next tick, once they have chosen.
    planned: Option<[DroneControl; MAX_SEATS]>,
    last_controls: [DroneControl; MAX_SEATS],
    checksum: Checksum,
}

impl RaceSession {
    /// A race at the start of its countdown.
    pub fn new(setup: RaceSetup) -> Self {
        let race = setup.line_up(Rc::new(Solids::new(&setup.track, setup.spec.radius)));
        let track_plan = TrackPlan::new(&race, &setup.lines_needed());
        Self::with_plan(setup, race, track_plan)
    }

    /// Another race of the same drone on the same track. It takes over the track's plan as far as that has got.
    pub(super) fn another(&self, setup: RaceSetup) -> Self {
        let race = setup.line_up(Rc::clone(&self.race.solids));
        Self::with_plan(setup, race, self.track_plan.clone())
    }

    fn with_plan(setup: RaceSetup, race: Race, track_plan: TrackPlan) -> Self {
        let pilot =
            |index: usize| setup.seats[index].pilot(setup.role(index), &mut Rng::stream(setup.seed, index as u64));
        Self {
            pilots: (0..setup.seats.len()).map(pilot).collect(),
            track_plan,
            wants_practice: setup.seats == [Seat::ACE] && Practice::is_called_for(&race),
            practice: None,
            tactic_leg: None,
            race,
            setup,
            planned: None,
            last_controls: Default::default(),
            checksum: Checksum::default(),
        }
    }

    /// The same race, with nobody in it but `seat`.
    pub fn alone(&self, seat: Seat) -> Self {
        let setup =
            RaceSetup { kind: RaceKind::Plain, seats: vec![seat], seed: 0, empty_places: 0, ..self.setup.clone() };
        self.another(setup)
    }

    pub fn ace_alone(&self) -> Self {
        self.alone(Seat::ACE)
    }

    /// Advances one tick. `people` has each local player's control, and the pilots fly every other seat.
    pub fn tick(&mut self, people: &[DroneControl]) {
        let mut controls = self.planned.take().unwrap_or_else(|| self.ask_pilots());
        for (index, racer) in self.race.racers.iter().enumerate() {
            let is_left_to_pilot = racer.progress.finished() || self.race.is_helped(index);
            if let (Seat::Person(player), false) = (self.setup.seats[index], is_left_to_pilot) {
                controls[index] = people.get(player).copied().unwrap_or_default();
            }
        }
        self.tick_with_controls(controls);
    }

    /// Advances one tick with a control for every seat, as a replay has.
    pub fn tick_with_controls(&mut self, controls: [DroneControl; MAX_SEATS]) {
        self.last_controls = controls;
        self.race.tick(&controls);
        self.race.add_to(&mut self.checksum);
    }

    /// Has the pilots choose their controls for the next tick. If this is left out, that tick asks them itself.
    pub fn plan(&mut self) {
        if self.planned.is_none() {
            self.planned = Some(self.ask_pilots());
        }
    }

    /// Does one tick's share of the planning of the track, while the race stands still.
    pub fn step_track_plan(&mut self) {
        self.track_plan.advance(&self.race);
    }

    pub(super) fn plan_track_ahead(&mut self, steps: u32) {
        self.track_plan.work_ahead(&self.race, steps);
    }

    /// Does as much of a lone ace's practice as so many ordinary ticks, and returns whether the next tick can be flown
    /// without more of it. Otherwise that tick does what is missing, which may take longer than a frame.
    pub fn practise(&mut self, effort: u32) -> bool {
        if self.wants_practice && self.track_plan.is_complete() && self.planned.is_none() {
            self.wants_practice = false;
            self.practice = Some(Box::new(Practice::new(self.clone())));
        }
        let Some(practice) = &mut self.practice else { return true };
        practice.advance(effort);
        practice.tactic(self.race.racers[0].progress.passed()).is_some()
    }

    pub(super) fn adopt(&mut self, tactic: Tactic) {
        self.pilots[0].adopt(tactic);
    }

    fn ask_pilots(&mut self) -> [DroneControl; MAX_SEATS] {
        while !self.practise(1) {}
        let passed = self.race.racers[0].progress.passed();
        if let Some(tactic) = self.practice.as_ref().and_then(|practice| practice.tactic(passed)) {
            if self.tactic_leg.replace(passed) != Some(passed) {
                self.adopt(tactic);
            }
        }
        self.step_track_plan();
        let mut controls = [DroneControl::default(); MAX_SEATS];
        for (seat, pilot) in self.pilots.iter_mut().enumerate() {
            controls[seat] = pilot.control(&self.race, seat, &self.track_plan);
        }
        controls
    }

    /// Lets the pilots race to the end, calling `after_tick` as they go. There is a time limit, which is
    /// enough to fly every lap at a jogger's pace and circle at every waypoint.
    pub fn run(&mut self, mut after_tick: impl FnMut(&mut Self)) {
        let mut limit = 0.0;
        while !self.race.is_over() {
            // The way may turn out longer than it looked.
            if self.race.time() >= limit {
                limit = self.time_limit();
                if self.race.time() >= limit {
                    break;
                }
            }
            self.tick(&[]);
            after_tick(self);
        }
    }

    fn time_limit(&self) -> f64 {
        let track = &self.race.track;
        let jog = cruise_speed(&self.race.spec, JOG).min(4.0);
        let lap = track.length().max(self.track_plan.graph.length()) / jog + 8.0 * track.waypoints.len() as f32;
        30.0 + f64::from(track.laps) * f64::from(lap)
    }

    pub fn outcome(&self) -> RaceOutcome {
        let results =
            self.race.racers.iter().zip(&self.setup.seats).enumerate().map(|(index, (racer, seat))| SeatOutcome {
                pilot: seat.name().to_owned(),
                place: self.race.place(index),
                finished: racer.progress.finished(),
                laps: racer.progress.laps().to_vec(),
                contacts: racer.contacts,
                respawns: racer.respawns,
            });
        RaceOutcome { results: results.collect(), checksum: self.checksum.to_string() }
    }

    pub fn setup(&self) -> &RaceSetup {
        &self.setup
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    /// Only for posing a replay, for a flying start, and for trials that shove the drones. A race that is changed cannot be flown again.
    pub fn race_mut(&mut self) -> &mut Race {
        &mut self.race
    }

    pub fn track_plan(&self) -> &TrackPlan {
        &self.track_plan
    }

    /// The pilot that flies, or would fly, the drone in `seat`.
    pub fn pilot(&self, seat: usize) -> &Pilot {
        &self.pilots[seat]
    }

    pub fn last_control(&self, seat: usize) -> DroneControl {
        self.last_controls[seat]
    }

    /// A fingerprint of every tick so far.
    pub fn checksum(&self) -> Checksum {
        self.checksum
    }
}
