//! A race, and who flies each drone in it.

use super::{RaceOutcome, SeatOutcome};
use crate::ai::characters::CHARACTERS;
use crate::ai::flight::cruise_speed;
use crate::ai::{Pilot, Rating, Skill, TrackPlan};
use crate::control::{DroneCommand, DroneControl};
use crate::math::{Checksum, Rng};
use crate::physics::craft::Craft;
use crate::physics::drone::DroneSpec;
use crate::rules::drone::{Race, MAX_SEATS};
use crate::track::Track;

/// The share of a weak drone's top speed that is a jog.
const JOG: f32 = 0.13;

/// Who flies a drone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The seat of a pilot of this skill.
    pub fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self::Easy,
            Skill::Rookie => Self::Rookie,
            Skill::Pro => Self::Pro,
            Skill::Ace => Self::Ace,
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

/// Who is entered for a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entrant {
    Plain(Seat),
    /// The seat's own character, flying to this rating.
    Rated(Rating),
}

impl Entrant {
    /// What results and recordings call it.
    fn seat(self) -> Seat {
        match self {
            Self::Plain(seat) => seat,
            Self::Rated(rating) => Seat::of(rating.nearest_skill()),
        }
    }

    /// The skill whose line it needs. A person is coached by the ace's.
    fn briefed_as(self) -> Skill {
        match self {
            Self::Plain(Seat::Person) | Self::Rated(_) => Skill::Ace,
            Self::Plain(seat) => seat.skill(),
        }
    }

    fn pilot(self, role: usize, rng: &mut Rng) -> Pilot {
        match self {
            Self::Plain(seat) => Pilot::new(seat.skill(), rng),
            Self::Rated(rating) => Pilot::rated(rating, CHARACTERS[role.saturating_sub(1)], rng),
        }
    }
}

/// All that is settled before a race.
#[derive(Clone, Debug)]
pub struct RaceSetup {
    pub track: Track,
    pub craft: Craft,
    pub entrants: Vec<Entrant>,
    /// Draws the grid and the pilots' errors.
    pub seed: u64,
    /// The places at the front of the grid that are left empty.
    pub empty_places: usize,
    /// The index of the character in the second seat. The others follow it in order.
    pub first_rival: usize,
}

impl RaceSetup {
    pub fn new(track: Track, craft: Craft, seats: &[Seat], seed: u64) -> Self {
        Self {
            track,
            craft,
            entrants: seats.iter().copied().map(Entrant::Plain).collect(),
            seed,
            empty_places: 0,
            first_rival: 0,
        }
    }
}

/// A race with its pilots.
#[derive(Clone, Debug)]
pub struct RaceSession {
    race: Race,
    seats: Vec<Seat>,
    entrants: Vec<Entrant>,
    /// One for every seat. A person's shows them its plan in the pilot view, and flies their lap of honour.
    pilots: Vec<Pilot>,
    briefing: TrackPlan,
    seed: u64,
    empty_places: usize,
    first_rival: usize,
    /// The pilots' controls for the next tick, once they have chosen.
    planned: Option<[DroneCommand; MAX_SEATS]>,
    /// The last tick's commands, in their two parts.
    controls: [DroneControl; MAX_SEATS],
    boosts: [bool; MAX_SEATS],
    checksum: Checksum,
}

impl RaceSession {
    /// A race at the start of its countdown. `seed` draws the grid and the pilots' habits.
    pub fn new(track: Track, spec: DroneSpec, seats: &[Seat], seed: u64) -> Self {
        Self::set_up(RaceSetup::new(track, spec.into(), seats, seed))
    }

    pub fn set_up(RaceSetup { track, craft, entrants, seed, empty_places, first_rival }: RaceSetup) -> Self {
        let seats: Vec<Seat> = entrants.iter().map(|entrant| entrant.seat()).collect();
        let grid: Vec<usize> = draw_grid(&seats, seed).into_iter().map(|place| place + empty_places).collect();
        let race = Race::with_craft(track, craft, &grid);
        let skills: Vec<Skill> = entrants.iter().map(|entrant| entrant.briefed_as()).collect();
        let pilot = |(seat, entrant): (usize, &Entrant)| {
            entrant.pilot(role(seat, first_rival), &mut Rng::stream(seed, seat as u64))
        };
        Self {
            briefing: TrackPlan::new(&race, &skills),
            race,
            seats,
            pilots: entrants.iter().enumerate().map(pilot).collect(),
            entrants,
            seed,
            empty_places,
            first_rival,
            planned: None,
            controls: Default::default(),
            boosts: Default::default(),
            checksum: Checksum::default(),
        }
    }

    /// The ace, alone in the same race. It is given the briefing as far as that has got, and need not begin afresh.
    pub fn ace_alone(&self) -> Self {
        let setup = RaceSetup::new(self.race.track.clone(), self.race.craft(), &[Seat::Ace], 0);
        Self { briefing: self.briefing.clone(), ..Self::set_up(setup) }
    }

    /// Advances one tick, in which people's seats take `person`.
    pub fn tick(&mut self, person: DroneControl) {
        self.tick_with(person.into());
    }

    /// The same, with their use of the boost.
    pub fn tick_with(&mut self, person: DroneCommand) {
        let mut commands = self.planned.take().unwrap_or_else(|| self.ask_pilots());
        for (seat, racer) in self.race.racers.iter().enumerate() {
            if self.seats[seat] == Seat::Person && !racer.progress.finished() {
                commands[seat] = person;
            }
        }
        self.obey(commands);
    }

    /// Has the pilots choose their controls for the next tick. If this is left out, that tick asks them itself.
    pub fn plan(&mut self) {
        if self.planned.is_none() {
            self.planned = Some(self.ask_pilots());
        }
    }

    /// Does one tick's share of the pilots' planning, while the race stands still.
    pub fn brief(&mut self) {
        self.briefing.advance(&self.race);
    }

    fn ask_pilots(&mut self) -> [DroneCommand; MAX_SEATS] {
        let mut commands = [DroneCommand::default(); MAX_SEATS];
        self.briefing.advance(&self.race);
        for (seat, pilot) in self.pilots.iter_mut().enumerate() {
            commands[seat] = pilot.command(&self.race, seat, &self.briefing);
        }
        commands
    }

    /// Lets the pilots race until all have finished, calling `after_tick` as they go. There is a time limit, which is
    /// enough to fly every lap at a jogger's pace and circle at every waypoint.
    pub fn run(&mut self, mut after_tick: impl FnMut(&mut Self)) {
        let mut limit = 0.0;
        while !self.race.all_finished() {
            // The way may turn out longer than it looked.
            if self.race.time() >= limit {
                limit = self.time_limit();
                if self.race.time() >= limit {
                    break;
                }
            }
            self.tick(DroneControl::default());
            after_tick(self);
        }
    }

    fn time_limit(&self) -> f64 {
        let track = &self.race.track;
        let jog = cruise_speed(&self.race.spec, JOG).min(4.0);
        let lap = track.length().max(self.briefing.chart.length()) / jog + 8.0 * track.waypoints.len() as f32;
        30.0 + f64::from(track.laps) * f64::from(lap)
    }

    /// What the pilots have worked out about the track.
    pub fn briefing(&self) -> &TrackPlan {
        &self.briefing
    }

    /// Advances one tick with these controls, leaving the pilots out of it.
    pub fn play(&mut self, controls: [DroneControl; MAX_SEATS]) {
        self.obey(controls.map(DroneCommand::from));
    }

    /// The same, with each seat's use of the boost.
    pub fn obey(&mut self, commands: [DroneCommand; MAX_SEATS]) {
        self.controls = commands.map(|command| command.control);
        self.boosts = commands.map(|command| command.boost);
        self.race.obey(commands);
        self.race.add_to(&mut self.checksum);
    }

    /// A seat's command in the last tick.
    pub fn command(&self, seat: usize) -> DroneCommand {
        DroneCommand { control: self.controls[seat], boost: self.boosts[seat] }
    }

    /// Who is in `seat`, for their name and colour: 0 for the player, and then the characters in order.
    pub fn role(&self, seat: usize) -> usize {
        role(seat, self.first_rival)
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Each seat's control in the last tick.
    pub fn controls(&self) -> &[DroneControl] {
        &self.controls
    }

    /// What drew the grid and the pilots' habits.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn empty_places(&self) -> usize {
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

fn role(seat: usize, first_rival: usize) -> usize {
    match seat {
        0 => 0,
        _ => 1 + (first_rival + seat - 1) % CHARACTERS.len(),
    }
}

/// Each seat's place on the grid. People start at the back, where they can see who they are racing.
fn draw_grid(seats: &[Seat], seed: u64) -> Vec<usize> {
    let mut order: Vec<usize> = (0..seats.len()).collect();
    Rng::new(seed).shuffle(&mut order);
    order.sort_by_key(|&seat| seats[seat] == Seat::Person);
    (0..seats.len()).map(|seat| order.iter().take_while(|&&other| other != seat).count()).collect()
}
