//! A run at a gate: straight at it or round one corner, and then straight out of harm's way.
//!
//! A run is rehearsed tick by tick with the real flight model. So unless another drone gets in the way, it goes just as it
//! was rehearsed, and it can take a gap that no rule of thumb would dare.

use crate::ai::caution::{self, grip};
use crate::ai::flight::steer_in_wind;
use crate::control::DroneControl;
use crate::math::{direction_or, flat, right_of, turn_between};
use crate::physics::airspace::SHELTER;
use crate::physics::drone::Drone;
use crate::physics::solids::Margins;
use crate::rules::drone::Race;
use crate::time::{seconds, ticks};
use glam::Vec3;

/// 1/s. Acceleration for each m/s of error, and m/s back toward the line for each metre off it.
const RESPONSE: f32 = 5.0;
const LINE_GAIN: f32 = 2.2;
/// The most m/s back toward the line, and beyond its present speed along it, that it asks for.
const MOST_CORRECTION: f32 = 8.0;
/// Metres that it keeps from what is still, from what swings, and from other drones.
const STILL_ROOM: f32 = 0.15;
const SWING_ROOM: f32 = 0.3;
const TRAFFIC_ROOM: f32 = 0.5;
/// The most ticks to the gate and out again, and for which other drones are expected to fly straight on.
const LONGEST_RUN: u32 = ticks(7.0);
const LONGEST_EXIT: u32 = ticks(2.5);
const TRAFFIC_FORESIGHT: u32 = ticks(1.2);
/// Ticks after which a drone that is not closing on the gate never will.
const TURNING_TIME: u32 = ticks(1.5);
/// Seconds before a corner at which it turns.
const TURN_LEAD: f32 = 0.22;
/// Ticks between looks at whether it is out of harm's way.
const EXIT_GLANCE: u32 = 8;
/// Metres from the gate's plane within which a run that ends has only been badly aimed.
const NEAR_MISS: f32 = 1.5;
/// Metres in a tick. A wind that flings it farther has wrecked it.
const WILDEST_STEP: f32 = 2.0;
/// m/s at which it leaves, if it has to turn to do so.
const EXIT_SPEED: f32 = 14.0;

/// A straight line, and the m/s at which to fly it.
#[derive(Clone, Copy, Debug)]
struct Heading {
    from: Vec3,
    along: Vec3,
    speed: f32,
}

impl Heading {
    fn control(&self, race: &Race, drone: &Drone) -> DroneControl {
        let error = (drone.position - self.from).reject_from_normalized(self.along);
        let speed = self.speed.min(drone.velocity.dot(self.along).max(0.0) + MOST_CORRECTION);
        let velocity = self.along * speed - (error * LINE_GAIN).clamp_length_max(MOST_CORRECTION);
        let yaw_rate = 4.0 * turn_between(drone.facing(), 4.0 * flat(self.along) + drone.facing());
        let wind = race.track.wind_at(drone.position);
        steer_in_wind(drone, &race.spec, wind, (velocity - drone.velocity) * RESPONSE, yaw_rate)
    }
}

/// How a run is to be tried.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// Where in the gate it means to go, and where it aims so as to be blown there.
    pub spot: Vec3,
    pub aim: Vec3,
    pub speed: f32,
    /// A corner to turn first, for a gate that cannot be seen from any shelter.
    pub corner: Option<Vec3>,
}

impl Shot {
    /// The point that it sets out toward.
    pub fn first_target(&self) -> Vec3 {
        self.corner.unwrap_or(self.spot)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// The way to its corner, and the ticks that this takes: none, if it has no corner.
    to_corner: (Heading, u32),
    to_gate: Heading,
    pub ticks_to_gate: u32,
    /// The way out, and the ticks that it takes. With none, the drone is wrecked beyond the gate.
    exit: Option<(Heading, u32)>,
}

pub enum Outcome {
    Through(Run),
    /// With the shot that allows for that.
    Wide(Shot),
    /// So many metres short of its spot.
    Stopped(f32),
}

impl Run {
    pub fn is_survived(&self) -> bool {
        self.exit.is_some()
    }

    /// The control for `drone`, so many `ticks` into the run, until that is over.
    pub fn control(&self, race: &Race, drone: &Drone, ticks: u32) -> Option<DroneControl> {
        match self.exit {
            _ if ticks < self.to_corner.1 => Some(self.to_corner.0.control(race, drone)),
            _ if ticks < self.ticks_to_gate => Some(self.to_gate.control(race, drone)),
            Some((exit, length)) if ticks < self.ticks_to_gate + length => Some(exit.control(race, drone)),
            _ => None,
        }
    }
}

/// An imagined flight of the drone in `seat`.
#[derive(Clone)]
pub struct Rehearsal<'a> {
    race: &'a Race,
    seat: usize,
    drone: Drone,
    /// Seconds from now until it sets out, and the ticks since.
    delay: f64,
    ticks: u32,
    /// Metres that it can fly before it need look again for what is still, and for what swings.
    free_of_still: f32,
    free_of_swings: f32,
}

impl<'a> Rehearsal<'a> {
    pub fn new(race: &'a Race, seat: usize, drone: Drone, delay: f64) -> Self {
        Self { race, seat, drone, delay, ticks: 0, free_of_still: 0.0, free_of_swings: 0.0 }
    }

    /// The ticks that it took are added to `work`.
    pub fn try_shot(mut self, shot: Shot, work: &mut u32) -> Outcome {
        let outcome = self.fly_to_gate(shot);
        *work += self.ticks;
        outcome
    }

    fn fly_to_gate(&mut self, shot: Shot) -> Outcome {
        let (track, passed) = (&self.race.track, self.race.racers[self.seat].progress.passed());
        let (gate, from) = (track.gate(passed), self.drone.position);
        let heading =
            |from: Vec3, to: Vec3| Heading { from, along: direction_or(to - from, gate.forward), speed: shot.speed };
        let corner = shot.corner.unwrap_or(from);
        let (first, to_gate) = (heading(from, corner), heading(corner, shot.aim));
        while shot.corner.is_some()
            && (corner - self.drone.position - self.drone.velocity * TURN_LEAD).dot(first.along) > 0.0
        {
            if !self.fly(&first) || self.ticks > LONGEST_RUN {
                return Outcome::Stopped(self.drone.position.distance(corner) + corner.distance(shot.spot));
            }
        }
        let to_corner = (first, self.ticks);
        let mut nearest = f32::MAX;
        while self.ticks < LONGEST_RUN {
            let before = self.drone.position;
            let is_unharmed = self.fly(&to_gate);
            let depth = gate.depth(self.drone.position);
            nearest = nearest.min(self.drone.position.distance(shot.spot));
            if is_unharmed && track.crossing(passed, before, self.drone.position).is_some() {
                return Outcome::Through(Run {
                    to_corner,
                    to_gate,
                    ticks_to_gate: self.ticks,
                    exit: self.find_exit(to_gate),
                });
            } else if depth < 0.0 || !is_unharmed && depth < NEAR_MISS {
                let miss = (self.drone.position - shot.spot).reject_from_normalized(to_gate.along);
                if miss.length() > 0.2 * gate.radius {
                    return Outcome::Wide(Shot { aim: shot.aim - miss, ..shot });
                }
                break;
            } else if !is_unharmed
                || self.ticks > to_corner.1 + TURNING_TIME && self.drone.velocity.dot(to_gate.along) < 0.0
            {
                break;
            }
        }
        Outcome::Stopped(nearest)
    }

    /// From just beyond the gate: toward the next, straight on, or to any side.
    fn find_exit(&self, to_gate: Heading) -> Option<(Heading, u32)> {
        let (track, passed) = (&self.race.track, self.race.racers[self.seat].progress.passed());
        if passed + 1 == track.gates_in_all() {
            return Some((to_gate, 0));
        }
        let (from, right) = (self.drone.position, right_of(to_gate.along));
        let onward = direction_or(track.gate(passed + 1).centre - from, to_gate.along);
        let turns = [Vec3::Y, right, -right, Vec3::NEG_Y].map(|side| (to_gate.along + 2.0 * side).normalize());
        let turns = turns.into_iter().chain([-to_gate.along]).map(|along| Heading { from, along, speed: EXIT_SPEED });
        let flat_out = [onward, to_gate.along].map(|along| Heading { from, along, speed: self.race.spec.top_speed() });
        let mut exits = flat_out.into_iter().chain([Heading { from, along: onward, ..to_gate }, to_gate]).chain(turns);
        exits.find_map(|exit| Some((exit, self.clone().ticks_to_safety(&exit)?)))
    }

    fn ticks_to_safety(mut self, exit: &Heading) -> Option<u32> {
        for tick in 0..LONGEST_EXIT {
            if tick.is_multiple_of(EXIT_GLANCE) && self.has_room_to_stop() {
                return Some(tick);
            } else if !self.fly(exit) {
                break;
            }
        }
        None
    }

    fn has_room_to_stop(&self) -> bool {
        let (Drone { position, velocity, .. }, solids) = (self.drone, &self.race.solids);
        let stop = position + velocity * (0.2 + velocity.length() / (2.0 * grip(&self.race.spec)));
        solids.is_clear(position, stop, Margins { sweep: SHELTER.sweep / 2.0, ..Margins::NONE })
    }

    /// Flies one tick, and returns whether that kept clear of everything.
    fn fly(&mut self, heading: &Heading) -> bool {
        let (race, before) = (self.race, self.drone.position);
        self.drone.fly(&race.spec, heading.control(race, &self.drone), race.track.wind_at(before));
        self.ticks += 1;
        let flown = before.distance(self.drone.position);
        self.free_of_still -= flown;
        self.free_of_swings -= flown;
        flown < WILDEST_STEP && self.clears_still() && self.clears_swings() && self.clears_traffic()
    }

    fn clears_still(&mut self) -> bool {
        if self.free_of_still <= 0.0 {
            let solids = &self.race.solids;
            self.free_of_still = solids.free_reach(solids.gap(self.drone.position, Margins::NONE) - STILL_ROOM);
        }
        self.free_of_still > 0.0
    }

    fn clears_swings(&mut self) -> bool {
        let (solids, position) = (&self.race.solids, self.drone.position);
        if self.free_of_swings <= 0.0 {
            self.free_of_swings = solids.sweep_gap(position) - SWING_ROOM;
        }
        let (time, room) = (self.race.time() + self.delay + seconds(self.ticks), solids.radius() + SWING_ROOM);
        self.free_of_swings > 0.0 || solids.moving().iter().all(|obstacle| obstacle.surface_at(position, time).0 > room)
    }

    fn clears_traffic(&self) -> bool {
        let (room, ahead) = (2.0 * self.race.spec.radius + TRAFFIC_ROOM, seconds(self.ticks) as f32);
        let start = self.race.racers[self.seat].drone.position;
        let is_clear = |other: &Drone| {
            let apart = (other.position + other.velocity * ahead).distance(self.drone.position);
            apart > room.min(0.9 * other.position.distance(start))
        };
        self.delay > 0.0
            || self.ticks > TRAFFIC_FORESIGHT
            || caution::traffic(self.race, self.seat).all(|other| is_clear(&other.drone))
    }
}
