//! Takes a gate that a pilot's usual flying cannot: one in a gale, or behind something that swings, or in a jam.
//!
//! The pilot finds a sheltered [`mark`] from which a [`run`] gets through, and [`travel`]s there. All the while it
//! rehearses runs from where it is, and it goes as soon as one of them works.

mod headway;
mod mark;
mod run;
mod travel;

use super::flight::{cruise_speed, steer_in_wind};
use super::{caution, NavGraph};
use crate::control::DroneControl;
use crate::math::{flat, turn_between, Rng};
use crate::rules::drone::Race;
use crate::time::ticks;
use glam::Vec3;
use headway::Headway;
use mark::{can_begin, Guesses, Mark, CORRECTIONS};
use run::{Outcome, Rehearsal, Run, Shot};
use travel::Travel;

/// Ticks without headway after which it takes a run-up, and after which it gives up a mark.
const STALL: u32 = ticks(2.5);
const LONGEST_WAIT: u32 = ticks(7.5);
/// Ticks for which it looks for a better mark once it has one, and the seconds by which that must be better.
const SECOND_THOUGHTS: u32 = ticks(1.2);
const WORTH_A_CHANGE: f32 = 0.4;
/// Ticks on one leg after which it has little hope, and looks for a mark only at a glance.
const DESPAIR: u32 = ticks(120.0);
/// Ticks on one leg after which it will take a gate even though it is wrecked beyond it.
const DESPERATION: u32 = ticks(20.0);
/// Ticks without a mark after which it stops, once it is within so many metres of the gate.
const LONG_SEARCH: u32 = ticks(0.4);
const STOPPING_SHORT: f32 = 55.0;
/// Ticks between rehearsals from where it is.
const REHEARSAL_GAP: u32 = 3;
/// Seconds from the gate within which it rehearses, unless it is at its mark: at over a share of its pace, and at less.
const LONGEST_EARLY_RUN: f32 = 3.5;
const LONGEST_SLOW_RUN: f32 = 1.8;
const EARLY_PACE: f32 = 0.6;
/// Metres from its mark within which it is there.
const AT_MARK: f32 = 2.0;
/// 1/s. Acceleration for each m/s of error on the way to a mark.
const RESPONSE: f32 = 4.0;

#[derive(Clone, Debug)]
enum Stage {
    /// The pilot flies as usual.
    Off,
    /// With the ticks since it began, and the shelter that it waits in if that is taking long.
    Seeking(u32, Option<Vec3>),
    Going(Mark, Box<Travel>),
    /// With the ticks since it began.
    Running(Run, u32),
}

#[derive(Clone, Debug)]
pub struct RunUp {
    stage: Stage,
    /// Seeds its guesses.
    nerves: u64,
    /// The share of the drone's top speed that it likes to keep to.
    pace: f32,
    leg: Leg,
    /// The ticks that it rehearsed in its last tick.
    pub work: u32,
}

/// How the leg to one gate has gone.
#[derive(Clone, Debug)]
struct Leg {
    passed: usize,
    respawns_before: u32,
    ticks: u32,
    /// Its `ticks` when it last had no mark.
    first_marked: u32,
    /// Once it is, it stays so.
    is_troubled: bool,
    headway: Headway,
    guesses: Guesses,
    /// A shot that allows for the last one's going wide, and how many such there have been in a row.
    corrected: Option<(Shot, u32)>,
}

impl Leg {
    fn new(passed: usize, respawns_before: u32, nerves: u64) -> Self {
        Self {
            passed,
            respawns_before,
            ticks: 0,
            first_marked: 0,
            is_troubled: false,
            headway: Headway::default(),
            guesses: Guesses::new(Rng::stream(nerves, passed as u64)),
            corrected: None,
        }
    }
}

impl RunUp {
    pub fn new(nerves: u64, pace: f32) -> Self {
        Self { stage: Stage::Off, nerves, pace, leg: Leg::new(0, 0, nerves), work: 0 }
    }

    /// The control for the drone in `seat`, unless it is to fly as usual. It takes a run-up if its leg `is_known_hard`, or
    /// once it has come to grief there.
    pub fn control(&mut self, race: &Race, seat: usize, graph: &NavGraph, is_known_hard: bool) -> Option<DroneControl> {
        let racer = &race.racers[seat];
        self.work = 0;
        if racer.progress.passed() != self.leg.passed {
            self.leg = Leg::new(racer.progress.passed(), racer.respawns, self.nerves);
            if !matches!(self.stage, Stage::Running(..)) {
                self.stage = Stage::Off;
            }
        }
        if racer.respawning || racer.progress.finished() {
            self.note_wreck(race, seat);
            return None;
        }
        self.leg.ticks += 1;
        if let Stage::Running(run, ticks) = &mut self.stage {
            *ticks += 1;
            match run.control(race, &racer.drone, *ticks) {
                Some(control) if !racer.touching => return Some(control),
                _ => self.stage = Stage::Off,
            }
        }
        if let Stage::Off = self.stage {
            let corners = graph.leg(self.leg.passed).map_or(&[][..], |way| &way.points);
            self.leg.headway.note(racer.drone.position, corners, race.track.gate(self.leg.passed).centre);
            self.leg.is_troubled |= is_known_hard || self.leg.headway.ticks_without > STALL;
            if !self.leg.is_troubled {
                return None;
            }
            self.stage = Stage::Seeking(0, None);
        }
        // On a crowded track it thinks as hard, and so less often.
        if (race.ticks() / REHEARSAL_GAP).is_multiple_of(race.airspace().query_cost()) {
            if let Some(run) = self.rehearse_from_here(race, seat) {
                self.stage = Stage::Running(run, 0);
                return run.control(race, &racer.drone, 0);
            }
            self.seek(race, seat);
        }
        let velocity = self.wait_in_shelter(race, seat).or_else(|| self.go_to_mark(race, seat))?;
        let drone = &racer.drone;
        let wanted = caution::with_reflexes(race, seat, (velocity - drone.velocity) * RESPONSE);
        let to_gate = flat(race.track.gate(self.leg.passed).centre - drone.position).normalize_or_zero();
        let yaw_rate = 4.0 * turn_between(drone.facing(), flat(drone.velocity) + 2.0 * to_gate + drone.facing());
        Some(steer_in_wind(drone, &race.spec, race.track.wind_at(drone.position), wanted, yaw_rate))
    }

    /// Makes other guesses from here on.
    pub fn reseed(&mut self, nerves: u64) {
        self.nerves = nerves;
        self.leg.guesses = Guesses::new(Rng::stream(nerves, self.leg.passed as u64));
    }

    /// A tick in a queue is not a tick without headway, unless the leg has taken far too long.
    pub fn wait_for_turn(&mut self) {
        if !self.is_desperate() {
            self.leg.headway = Headway::default();
        }
    }

    /// One wreck is enough if a wind or something that swings had a hand in it.
    fn note_wreck(&mut self, race: &Race, seat: usize) {
        let racer = &race.racers[seat];
        let is_at_hazard = racer.wind != Vec3::ZERO || race.solids.sweep_gap(racer.drone.position) < 1.0;
        self.leg.is_troubled |= is_at_hazard || racer.respawns > self.leg.respawns_before + 1;
        self.leg.headway = Headway::default();
        self.stage = Stage::Off;
    }

    fn is_desperate(&self) -> bool {
        self.leg.ticks > DESPERATION
    }

    fn rehearse_from_here(&mut self, race: &Race, seat: usize) -> Option<Run> {
        let drone = race.racers[seat].drone;
        let is_due = (race.ticks() + seat as u32).is_multiple_of(REHEARSAL_GAP);
        if !is_due {
            return None;
        }
        let at_mark = match &self.stage {
            Stage::Going(mark, _) if mark.position.distance(drone.position) < AT_MARK => Some(mark.shot),
            _ => None,
        };
        let is_marks_turn = (race.ticks() / REHEARSAL_GAP / race.airspace().query_cost()).is_multiple_of(2);
        let (shot, corrections) = self.leg.corrected.take().unwrap_or_else(|| {
            (at_mark.filter(|_| is_marks_turn).unwrap_or_else(|| self.leg.guesses.shot(race, seat, self.pace)), 0)
        });
        let is_brisk = shot.speed > EARLY_PACE * cruise_speed(&race.spec, self.pace);
        let seconds = if is_brisk { LONGEST_EARLY_RUN } else { LONGEST_SLOW_RUN };
        let is_near = at_mark.is_some() || drone.position.distance(shot.spot) < seconds * shot.speed;
        if !is_near || !can_begin(race, seat, drone.position, &shot) {
            return None;
        }
        match Rehearsal::new(race, seat, drone, 0.0).try_shot(shot, &mut self.work) {
            Outcome::Through(run) if run.is_survived() || self.is_desperate() => return Some(run),
            Outcome::Wide(shot) if corrections < CORRECTIONS => self.leg.corrected = Some((shot, corrections + 1)),
            Outcome::Through(_) | Outcome::Wide(_) | Outcome::Stopped(_) => {}
        }
        None
    }

    fn seek(&mut self, race: &Race, seat: usize) {
        let to_beat = match &self.stage {
            Stage::Seeking(..) if self.leg.ticks < DESPAIR || caution::is_glance(race, seat) => {
                self.leg.first_marked = self.leg.ticks;
                None
            }
            Stage::Going(mark, _) if self.leg.ticks < self.leg.first_marked + SECOND_THOUGHTS => Some(*mark),
            _ => return,
        };
        let is_desperate = self.is_desperate();
        let Some(mark) = self.leg.guesses.try_mark(race, seat, self.pace, is_desperate, &mut self.work) else { return };
        if to_beat.is_none_or(|other| mark.cost(race, seat) + WORTH_A_CHANGE < other.cost(race, seat)) {
            self.stage = Stage::Going(mark, Box::new(Travel::to(mark.position)));
            self.leg.headway = Headway::default();
        }
    }

    /// With no mark yet it flies on as usual, but not into a hazard at the gate. Returns the velocity that stops it short.
    fn wait_in_shelter(&mut self, race: &Race, seat: usize) -> Option<Vec3> {
        let Stage::Seeking(ticks, shelter) = &mut self.stage else { return None };
        let (drone, gate, airspace) =
            (&race.racers[seat].drone, race.track.gate(self.leg.passed).centre, race.airspace());
        *ticks += 1;
        let is_time_to_stop = *ticks > LONG_SEARCH && drone.position.distance(gate) < STOPPING_SHORT;
        if shelter.is_none() && is_time_to_stop && caution::is_glance(race, seat) && !airspace.is_calm(gate) {
            *shelter = airspace.nearest_shelter(drone.position, STOPPING_SHORT);
        }
        shelter.map(|shelter| (shelter - drone.position).clamp_length_max(cruise_speed(&race.spec, self.pace)))
    }

    /// The velocity that takes it to its mark, if it has one and knows the way.
    fn go_to_mark(&mut self, race: &Race, seat: usize) -> Option<Vec3> {
        let Stage::Going(mark, travel) = &mut self.stage else { return None };
        let position = race.racers[seat].drone.position;
        let velocity = travel.velocity(race, seat, cruise_speed(&race.spec, self.pace));
        self.leg.headway.note(position, travel.corners(), mark.position);
        let patience = if mark.position.distance(position) < AT_MARK { LONGEST_WAIT } else { STALL };
        if travel.has_failed || self.leg.headway.ticks_without > patience {
            self.stage = Stage::Seeking(0, None);
        }
        velocity
    }
}
