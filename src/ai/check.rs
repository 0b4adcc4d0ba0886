//! Whether a track can be flown. `check-track`, a link, a dropped file and the editor all ask this.
//!
//! First a way is sought to every gate. Then a pilot flies each leg on which a wind or something that swings may bar that
//! way, from a standstill as after a crash.

use super::{Pilot, Skill, TrackPlan};
use crate::math::Rng;
use crate::physics::airspace::WIND_BERTH;
use crate::physics::drone::DroneSpec;
use crate::physics::solids::Solids;
use crate::rules::drone::{Race, RaceKind};
use crate::rules::Rules;
use crate::track::fault::{Cause, Fault, List};
use crate::track::Track;
use std::rc::Rc;

/// The pilot gives up a leg after so many seconds more than it would take at so many m/s.
const PATIENCE: f32 = 60.0;
const CRAWL: f32 = 8.0;
/// Ticks of its flight in a step of the check.
const TICKS: usize = 6;

/// A check under way. It is done a little at a time, and ends at the first fault.
#[derive(Clone, Debug)]
pub struct TrackCheck {
    track: Rc<Track>,
    /// It stays on the grid. Whatever travels has done so, since a race may last for any time.
    race: Race,
    plan: TrackPlan,
    /// The legs that are settled, from the one off the grid, and the flight of the next.
    legs_done: usize,
    flight: Option<Box<(Race, Pilot)>>,
}

impl TrackCheck {
    pub fn new(track: Rc<Track>) -> Self {
        let spec = DroneSpec::standard();
        let settled = Rc::new(track.settled());
        let solids = Rc::new(Solids::new(&settled, spec.radius));
        let race = Race::new(settled, solids, spec, Rules::PRESENT, RaceKind::Plain, &[0]);
        Self { track, plan: TrackPlan::new(&race, &[]), race, legs_done: 0, flight: None }
    }

    /// The whole check at once.
    pub fn run(track: &Rc<Track>) -> Result<(), Fault> {
        let mut check = Self::new(Rc::clone(track));
        loop {
            if let Some(verdict) = check.advance(u32::MAX) {
                return verdict;
            }
        }
    }

    pub fn track(&self) -> &Rc<Track> {
        &self.track
    }

    /// Goes on for so many `steps`, each about a tick's planning, and gives the verdict once there is one.
    pub fn advance(&mut self, steps: u32) -> Option<Result<(), Fault>> {
        let verdict = (0..steps).find_map(|_| self.step())?;
        let track = &self.race.track;
        Some(
            verdict
                .map_err(|(gate, cause)| cause.at(List::Waypoints, track.gate_waypoint(gate), track.waypoints.len())),
        )
    }

    /// The share of the work that is done.
    pub fn progress(&self) -> f32 {
        (self.plan.graph.progress() + self.legs_done as f32 / self.legs() as f32) / 2.0
    }

    /// On a loop, the first gate is flown to from the grid and again from the last.
    fn legs(&self) -> usize {
        self.race.track.gate_count() + usize::from(!self.race.track.is_open)
    }

    fn step(&mut self) -> Option<Result<(), (usize, Cause)>> {
        if let Some(fault) = self.plan.graph.fault() {
            return Some(Err(fault));
        } else if !self.plan.is_complete() {
            self.plan.advance(&self.race);
            return None;
        }
        let is_in_doubt = |&leg: &usize| {
            let hazards = self.plan.graph.hazards(leg);
            hazards.gale.is_some() || hazards.is_mostly_shut() || self.track.dragon.is_some()
        };
        let Some(leg) = (self.legs_done..self.legs()).find(is_in_doubt) else { return Some(Ok(())) };
        self.legs_done = leg;
        self.fly(leg).then(|| Err((leg, self.culprit(leg))))
    }

    /// Flies on, and returns whether the pilot has run out of patience.
    fn fly(&mut self, leg: usize) -> bool {
        let set_out = || Box::new((self.race.resumed_after(leg), Pilot::new(Skill::Ace, &mut Rng::new(0))));
        let (race, pilot) = &mut **self.flight.get_or_insert_with(set_out);
        for _ in 0..TICKS {
            race.tick(&[pilot.control(race, 0, &self.plan)]);
            if race.racers[0].progress.passed() > leg {
                self.legs_done += 1;
                self.flight = None;
                return false;
            }
        }
        race.time() as f32 > PATIENCE + self.plan.graph.leg(leg).map_or(0.0, |way| way.length()) / CRAWL
    }

    /// The winds that bar the leg and whatever swings through its gate, or else whatever swings nearest to that.
    fn culprit(&self, leg: usize) -> Cause {
        let (track, gate) = (&self.race.track, self.race.track.gate(leg));
        let swinging = track.obstacles.iter().enumerate().filter(|(_, obstacle)| obstacle.swing.is_some());
        let distances = swinging.map(|(index, obstacle)| (index, obstacle.sweep_distance(gate.centre)));
        let nearest = distances.min_by(|one, other| one.1.total_cmp(&other.1));
        let at_gate = self.race.airspace().gale_between(gate.centre - gate.forward, gate.centre);
        let Some(point) = at_gate.or(self.plan.graph.hazards(leg).gale) else {
            return match nearest {
                Some((index, _)) if self.plan.graph.hazards(leg).is_swept || track.dragon.is_none() => {
                    Cause::Swept(index)
                }
                _ => Cause::Outrun,
            };
        };
        let blowing = || track.winds.iter().enumerate().filter(|(_, wind)| wind.is_within(WIND_BERTH, point));
        let strongest =
            blowing().min_by(|(_, one), (_, other)| other.velocity.length().total_cmp(&one.velocity.length()));
        Cause::Gale {
            wind: strongest.map_or(0, |(index, _)| index),
            others: blowing().skip(1).count(),
            speed: track.wind_near(point, WIND_BERTH).length(),
            obstacle: nearest.filter(|&(_, distance)| distance < gate.radius).map(|(index, _)| index),
        }
    }
}
