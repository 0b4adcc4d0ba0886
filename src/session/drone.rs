//! A race, and who flies each drone in it.

use super::{RaceOutcome, SeatOutcome};
use crate::ai::{Briefing, Pilot, Skill};
use crate::control::DroneControl;
use crate::math::{Checksum, Rng};
use crate::physics::drone::DroneSpec;
use crate::rules::drone::{Race, MAX_SEATS};
use crate::track::Track;
use serde::{Deserialize, Serialize};

/// Who flies a drone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// Whoever calls [`RaceSession::tick`].
    Person,
    /// The waypoint controller.
    Rookie,
    /// A pilot that plans a smooth line.
    Pro,
    /// A pilot that plans the quickest line.
    Ace,
    /// The rookie at a lower cruising speed.
    Easy,
}

impl Seat {
    /// The three kinds of pilot.
    pub const PILOTS: [Self; 3] = [Self::Rookie, Self::Pro, Self::Ace];

    /// Its name on the command line and in results.
    pub fn name(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Rookie => "rookie",
            Self::Pro => "pro",
            Self::Ace => "ace",
            Self::Easy => "easy",
        }
    }

    fn skill(self) -> Skill {
        match self {
            Self::Person | Self::Rookie => Skill::Rookie,
            Self::Pro => Skill::Pro,
            Self::Ace => Skill::Ace,
            Self::Easy => Skill::Easy,
        }
    }
}

/// A race with its pilots.
#[derive(Clone, Debug)]
pub struct RaceSession {
    race: Race,
    seats: Vec<Seat>,
    /// One for every seat. A person's shows them its plan in the pilot view, and flies their lap of honour.
    pilots: Vec<Pilot>,
    briefing: Briefing,
    seed: u64,
    empty_places: usize,
    /// The pilots' controls for the next tick, once they have chosen.
    planned: Option<[DroneControl; MAX_SEATS]>,
    controls: [DroneControl; MAX_SEATS],
    checksum: Checksum,
}

impl RaceSession {
    /// A race at the start of its countdown. `seed` draws the grid and the pilots' habits.
    pub fn new(track: Track, spec: DroneSpec, seats: &[Seat], seed: u64) -> Self {
        Self::set_back(track, spec, seats, seed, 0)
    }

    /// The same, with so many places at the front of the grid left empty.
    pub(crate) fn set_back(track: Track, spec: DroneSpec, seats: &[Seat], seed: u64, empty_places: usize) -> Self {
        let grid: Vec<usize> = draw_grid(seats, seed).into_iter().map(|place| place + empty_places).collect();
        let race = Race::new(track, spec, &grid);
        let skills: Vec<Skill> = seats.iter().map(|seat| seat.skill()).collect();
        Self {
            briefing: Briefing::new(&race, &skills),
            race,
            seats: seats.to_vec(),
            pilots: (0..).zip(skills).map(|(seat, skill)| Pilot::new(skill, &mut Rng::stream(seed, seat))).collect(),
            seed,
            empty_places,
            planned: None,
            controls: Default::default(),
            checksum: Checksum::default(),
        }
    }

    /// Advances one tick, in which people's seats take `person`.
    pub fn tick(&mut self, person: DroneControl) {
        let mut controls = self.planned.take().unwrap_or_else(|| self.ask_pilots());
        for (seat, racer) in self.race.racers.iter().enumerate() {
            if self.seats[seat] == Seat::Person && !racer.progress.finished() {
                controls[seat] = person;
            }
        }
        self.play(controls);
    }

    /// Has the pilots choose their controls for the next tick. If this is left out, that tick asks them itself.
    pub(crate) fn plan(&mut self) {
        if self.planned.is_none() {
            self.planned = Some(self.ask_pilots());
        }
    }

    fn ask_pilots(&mut self) -> [DroneControl; MAX_SEATS] {
        let mut controls = [DroneControl::default(); MAX_SEATS];
        self.briefing.advance(&self.race);
        for (seat, pilot) in self.pilots.iter_mut().enumerate() {
            controls[seat] = pilot.control(&self.race, seat, &self.briefing);
        }
        controls
    }

    /// Lets the pilots race until all have finished, calling `after_tick` as they go. There is a time limit, which is
    /// enough to fly every lap at a jogger's pace and circle at every waypoint.
    pub fn run(&mut self, mut after_tick: impl FnMut(&mut Self)) {
        let track = &self.race.track;
        let limit =
            30.0 + f64::from(track.laps) * (f64::from(track.length()) / 4.0 + 8.0 * track.waypoints.len() as f64);
        while !self.race.all_finished() && self.race.time() < limit {
            self.tick(DroneControl::default());
            after_tick(self);
        }
    }

    /// What the pilots have worked out about the track.
    pub fn briefing(&self) -> &Briefing {
        &self.briefing
    }

    /// Advances one tick with these controls, leaving the pilots out of it.
    pub fn play(&mut self, controls: [DroneControl; MAX_SEATS]) {
        self.controls = controls;
        self.race.tick(&controls);
        self.race.add_to(&mut self.checksum);
    }

    /// Each seat's control in the last tick.
    pub fn controls(&self) -> &[DroneControl] {
        &self.controls
    }

    /// What drew the grid and the pilots' habits.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn empty_places(&self) -> usize {
        self.empty_places
    }

    /// How it has gone so far.
    pub fn outcome(&self) -> RaceOutcome {
        let results = self.race.racers.iter().zip(&self.seats).enumerate().map(|(index, (racer, seat))| SeatOutcome {
            pilot: seat.name().to_owned(),
            place: self.race.place(index),
            finished: racer.progress.finished(),
            laps: racer.progress.laps().to_vec(),
            contacts: racer.contacts,
            respawns: racer.respawns,
        });
        RaceOutcome { results: results.collect(), checksum: self.checksum.to_string() }
    }

    /// The race, to change behind the rules' back.
    pub fn race_mut(&mut self) -> &mut Race {
        &mut self.race
    }

    /// The race.
    pub fn race(&self) -> &Race {
        &self.race
    }

    /// Who flies each drone.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The pilot that flies, or would fly, the drone in `seat`.
    pub fn pilot(&self, seat: usize) -> &Pilot {
        &self.pilots[seat]
    }

    /// A fingerprint of every tick so far.
    pub fn checksum(&self) -> Checksum {
        self.checksum
    }
}

/// Each seat's place on the grid. People start at the back, where they can see who they are racing.
fn draw_grid(seats: &[Seat], seed: u64) -> Vec<usize> {
    let mut order: Vec<usize> = (0..seats.len()).collect();
    Rng::new(seed).shuffle(&mut order);
    order.sort_by_key(|&seat| seats[seat] == Seat::Person);
    (0..seats.len()).map(|seat| order.iter().take_while(|&&other| other != seat).count()).collect()
}
