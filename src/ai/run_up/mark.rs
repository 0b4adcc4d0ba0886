//! Finds a mark: a sheltered place from which a run at the gate gets through.

use super::run::{Outcome, Rehearsal, Shot};
use crate::ai::flight::cruise_speed;
use crate::ai::way_round::BRISK;
use crate::math::{direction_or, lerp, ramp, Rng};
use crate::physics::drone::Drone;
use crate::physics::solids::Margins;
use crate::rules::drone::Race;
use crate::time::seconds;
use crate::track::frame::gate_axes;
use glam::{vec3, Vec3};

/// Metres from the gate: the least, and the most at first and at last.
const NEAREST: f32 = 3.0;
const FIRST_REACH: f32 = 25.0;
const LAST_REACH: f32 = 130.0;
/// Metres from the gate within which a run may turn a corner.
const FARTHEST_CORNER: f32 = 14.0;
/// The places that it has tried by the time that it looks everywhere, and at any speed.
const TRIES_TO_WIDEN: f32 = 150.0;
/// The cosine of the widest angle to the gate's axis at which it is run at.
const WIDEST: f32 = 0.05;
/// Places that are looked at in a tick, of which the first sheltered one is rehearsed from.
const LOOKS: usize = 60;
/// The share by which a guess that nearly worked is changed, and the metres that its miss grows by each time that nothing
/// does better. So a dead end is left in time.
const NUDGE: f32 = 0.22;
const STALENESS: f32 = 0.01;
/// Times that a shot which goes wide is aimed again.
pub const CORRECTIONS: u32 = 3;
/// Seconds ahead within which a run is imagined, so that what swings is met at any point of its swing.
const LATEST_START: f32 = 7.0;
/// m/s: of the slowest run, and on the way to a mark.
const SLOWEST: f32 = 5.0;
const TRAVEL_SPEED: f32 = 14.0;
/// Seconds that a wind on the way is taken to cost, and so is an updraft at the mark.
const WIND_DELAY: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub position: Vec3,
    pub shot: Shot,
    run_seconds: f32,
}

impl Mark {
    /// Roughly the seconds that the drone in `seat` would take to get there, and through the gate.
    pub fn cost(&self, race: &Race, seat: usize) -> f32 {
        let from = race.racers[seat].drone.position;
        let is_slow = race.airspace().slowed_between(from, self.position, BRISK).is_some();
        let is_in_wind = race.airspace().speed_in_wind(self.position, Vec3::NEG_Y, SLOWEST) != Some(SLOWEST);
        from.distance(self.position) / TRAVEL_SPEED
            + WIND_DELAY * (f32::from(is_slow) + f32::from(is_in_wind))
            + self.run_seconds
    }
}

/// A pilot's guesses on one leg. They begin near the gate and on the pilot's side of it, and then spread. If none
/// works, every other one is a small change to the best so far.
#[derive(Clone, Debug)]
pub struct Guesses {
    rng: Rng,
    tried: u32,
    /// The guess that came nearest to getting through, and by how many metres it fell short.
    best_miss: Option<(Vec3, Shot, f32)>,
}

impl Guesses {
    pub fn new(rng: Rng) -> Self {
        Self { rng, tried: 0, best_miss: None }
    }

    fn spread(&self) -> f32 {
        ramp(self.tried as f32, 0.0, TRIES_TO_WIDEN)
    }

    /// A shot at the gate of the drone in `seat`, for a pilot that likes to keep to the share `pace` of its top speed.
    pub fn shot(&mut self, race: &Race, seat: usize, pace: f32) -> Shot {
        let gate = race.track.gate(race.racers[seat].progress.passed());
        let [across, down] = gate_axes(gate);
        let widest = lerp(0.9, 1.3, self.spread());
        let aside = (across * self.rng.spread(1.0) + down * self.rng.spread(1.0)).clamp_length_max(1.0);
        let spot = gate.centre + aside * gate.radius * self.rng.range(0.0, widest).min(0.97);
        let fastest = cruise_speed(&race.spec, lerp(pace, 1.2, self.spread()));
        Shot {
            spot,
            aim: spot,
            corner: None,
            speed: lerp(SLOWEST.min(fastest), fastest, self.rng.range(0.0, 1.6).min(1.0)),
        }
    }

    /// Tries one more place. A run that ends in a wreck beyond the gate counts only if the pilot `is_desperate`.
    pub fn try_mark(
        &mut self,
        race: &Race,
        seat: usize,
        pace: f32,
        is_desperate: bool,
        work: &mut u32,
    ) -> Option<Mark> {
        self.tried += 1;
        let (position, mut shot) = self.guess(race, seat, pace)?;
        let waiting = Drone::hovering(&race.spec, position, shot.spot - position);
        let delay = f64::from(self.rng.range(0.1, LATEST_START));
        for _ in 0..=CORRECTIONS {
            match Rehearsal::new(race, seat, waiting, delay).try_shot(shot, work) {
                Outcome::Through(run) if run.is_survived() || is_desperate => {
                    return Some(Mark { position, shot, run_seconds: seconds(run.ticks_to_gate) as f32 });
                }
                Outcome::Wide(corrected) => shot = corrected,
                Outcome::Through(_) => break,
                Outcome::Stopped(short) => {
                    self.note_miss(position, shot, short);
                    break;
                }
            }
        }
        None
    }

    fn note_miss(&mut self, position: Vec3, shot: Shot, short: f32) {
        match &mut self.best_miss {
            Some((.., least)) if *least < short => *least += STALENESS,
            best_miss => *best_miss = Some((position, shot, short)),
        }
    }

    fn guess(&mut self, race: &Race, seat: usize, pace: f32) -> Option<(Vec3, Shot)> {
        match self.best_miss.filter(|_| self.spread() == 1.0 && self.tried.is_multiple_of(2)) {
            Some((position, shot, _)) => {
                let fresh = self.shot(race, seat, pace);
                let shift = (fresh.spot - shot.spot) * NUDGE;
                let mut nudged = |point: Vec3| point + self.stray() * NUDGE * point.distance(shot.spot);
                let (place, corner) = (nudged(position), shot.corner.map(nudged));
                let speed = lerp(shot.speed, fresh.speed, NUDGE);
                let shot = Shot { spot: shot.spot + shift, aim: shot.aim + shift, speed, corner };
                Some((as_mark(race, seat, place, &shot)?, shot))
            }
            None => {
                let turns_corner = self.spread() == 1.0 && self.rng.chance(0.5);
                (0..LOOKS).find_map(|_| {
                    let shot = self.shot(race, seat, pace);
                    let shot = if turns_corner { self.with_corner(race, seat, shot)? } else { shot };
                    Some((as_mark(race, seat, self.place(race, seat, &shot), &shot)?, shot))
                })
            }
        }
    }

    /// Any vector of about unit length, more often level than not.
    fn stray(&mut self) -> Vec3 {
        vec3(self.rng.spread(1.0), self.rng.spread(0.7), self.rng.spread(1.0))
    }

    /// `shot`, slower and by way of a point in front of the gate, if its spot can be seen from there.
    fn with_corner(&mut self, race: &Race, seat: usize, shot: Shot) -> Option<Shot> {
        let gate = race.track.gate(race.racers[seat].progress.passed());
        let corner = shot.spot + self.stray() * self.rng.range(1.0, FARTHEST_CORNER);
        let speed = lerp(SLOWEST.min(shot.speed), shot.speed, self.rng.range(0.0, 1.0));
        let is_good = gate.depth(corner) > 0.0 && race.solids.is_clear(corner, shot.spot, Margins::NONE);
        is_good.then_some(Shot { corner: Some(corner), speed, ..shot })
    }

    /// Any place from which to try `shot`.
    fn place(&mut self, race: &Race, seat: usize, shot: &Shot) -> Vec3 {
        let (racer, spread, target) = (&race.racers[seat], self.spread(), shot.first_target());
        let gate = race.track.gate(racer.progress.passed());
        let usual = direction_or(racer.drone.position - target, -gate.forward) - 0.5 * gate.forward;
        let mut way = direction_or(usual * (1.0 - spread) + self.stray(), -gate.forward);
        if shot.corner.is_none() {
            way -= gate.forward * (2.0 * way.dot(gate.forward)).max(0.0);
        }
        let farness = self.rng.range(0.0, 1.0);
        target + way * lerp(NEAREST, lerp(FIRST_REACH, LAST_REACH, spread), farness * farness)
    }
}

/// `place`, raised clear of the ground, if that is sheltered and `shot` can be begun from there.
fn as_mark(race: &Race, seat: usize, place: Vec3, shot: &Shot) -> Option<Vec3> {
    let place = place.with_y(place.y.max(race.track.ground_under(place) + race.spec.radius + 1.0));
    (race.airspace().is_shelter(place) && can_begin(race, seat, place, shot)).then_some(place)
}

/// Whether the drone in `seat` could see its way to begin `shot` from `place`.
pub fn can_begin(race: &Race, seat: usize, place: Vec3, shot: &Shot) -> bool {
    let gate = race.track.gate(race.racers[seat].progress.passed());
    let is_in_front = gate.depth(place) > WIDEST * place.distance(shot.spot);
    (is_in_front || shot.corner.is_some()) && race.solids.is_clear(place, shot.first_target(), Margins::NONE)
}
