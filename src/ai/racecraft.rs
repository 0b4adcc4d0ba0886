//! What a line's pilot decides in a race with boost: its pace, its errors, its drafting, and when to spend its charge.
//!
//! All of it follows from its rating, its character, its seed and what is in front of it. It is never told its place.

use super::characters::{Character, Spending};
use super::line::Line;
use super::tracker::Intent;
use super::{caution, Rating};
use crate::math::{ease, lerp, noise, ramp, right_of, Rng};
use crate::physics::solids::Margins;
use crate::rules::drone::charge::WAKE_LENGTH;
use crate::rules::drone::{Race, Racer};
use crate::time::DT;
use crate::track::is_plunge;
use glam::{vec3, Vec3};

/// Metres to either side of its way off the grid within which a drone ahead keeps it from boosting.
const CLEAR_FILE: f32 = 3.0;
/// Metres ahead that must be free of scenery too, to lose that speed again in.
const CLEAR_RUN: f32 = 40.0;
/// 1/s. How quickly its speed follows the boost, as drag makes that of a drone at full thrust.
const SURGE_RATE: f32 = 2.0;
/// The share over its line's speed that an ace asks for even without boost, so that it never holds any thrust back.
const FLAT_OUT: f32 = 0.15;
/// The least charge with which a burst is begun: by an ace, by the most fallible, and by a hoarder.
const ACE_BURST: f32 = 0.06;
const LONG_BURST: f32 = 0.3;
const ACE_HOARD: f32 = 0.4;
const HOARD: f32 = 0.85;
/// The charge from which it corners on its boost, and that which it keeps for coming back to an unboosted speed.
const FLUSH: f32 = 0.55;
const RESERVE: f32 = 0.25;
/// The m/s below its pace notes' ceiling at which a burst is worth beginning.
const HEADROOM: f32 = 2.0;

/// The share of a gate's radius by which the aim of the most fallible wanders.
const WANDER: f32 = 0.3;
/// The share of all that its line's charge could save that a pilot gets: with no failings, and with the most.
const MOST_SAVING: f32 = 0.9;
const LEAST_SAVING: f32 = 0.55;
/// The share of the time in a slide that is lost.
const SLIDE_LOSS: f32 = 0.12;
/// How many times its rehearsed lap the ace really takes. A pilot with thrust in hand does not lose this.
const ACES_LOSSES: f32 = 1.03;
/// The share by which one with thrust in hand is quicker off the grid, and the legs over which that wears off.
const GETAWAY: f32 = 0.3;
const GETAWAY_LEGS: f32 = 6.0;
/// The share by which its pace ebbs and flows, and the seconds from one turn of that to the next.
const EBB: f32 = 0.05;
const EBB_SECONDS: f64 = 5.0;
/// The chance of a mistake at a gate, for the most fallible.
const MISTAKES: f32 = 0.05;
/// In a mistake it goes this share of the gate's radius wide, and then keeps this share of its pace for so many seconds.
const MISTAKE_WIDTH: f32 = 0.45;
const MISTAKE_PACE: f32 = 0.6;
const MISTAKE_SECONDS: f32 = 1.0;
/// The seconds that one comes to, with the run of middles that it ends.
const MISTAKE_COST: f32 = 0.7;

#[derive(Clone, Debug)]
pub struct Racecraft {
    pub rating: Rating,
    pub character: Character,
    /// Seeds its errors.
    nerves: u64,
    is_spending: bool,
    /// Whether it has let go of the slide that its notes have here.
    has_slid: bool,
    /// Whether it has charge to spare for cornering on.
    is_flush: bool,
    /// How far its speed has answered the boost, from 0 to 1.
    surge: f32,
    /// Metres from its line that it means to be.
    offset: Vec3,
}

impl Racecraft {
    pub fn new(rating: Rating, character: Character, nerves: u64) -> Self {
        Self {
            rating,
            character,
            nerves,
            is_spending: false,
            has_slid: false,
            is_flush: false,
            surge: 0.0,
            offset: Vec3::ZERO,
        }
    }

    /// What it means to do in the next tick, at `place` on `line`. The ace would lap in `best_lap` seconds.
    pub fn intent(&mut self, race: &Race, seat: usize, line: &Line, place: Option<f64>, best_lap: f32) -> Intent {
        // Nobody holds back in a plunge.
        let is_falling = is_plunge(race.racers[seat].wind);
        let pace = if is_falling { 1.0 } else { self.pace(race, seat, line, best_lap) };
        self.is_flush = race.racers[seat].charge() > if self.is_flush { RESERVE } else { FLUSH };
        let slide = self.holds_slide(&race.racers[seat], place.map_or(0, |place| line.note(place).slide));
        self.is_spending = match place {
            _ if slide => false,
            _ if race.racers[seat].tank.is_kicking() => race.racers[seat].tank.can_boost(),
            Some(place) => self.wants_boost(race, seat, line, place),
            None => self.boosts_off_the_grid(race, seat),
        };
        let surge_rate =
            if self.is_spending { SURGE_RATE * race.spec.boost.map_or(1.0, |boost| boost.thrust) } else { SURGE_RATE };
        self.surge = lerp(self.surge, f32::from(self.is_spending), ease(surge_rate, DT));
        let offset = place.map_or(Vec3::ZERO, |place| self.wanted_offset(race, seat, line, place));
        self.offset = self.offset.lerp(offset, ease(3.0, DT));
        // One that is near its limit is held back by its thrust, and need not hold itself back.
        let eagerness = lerp(1.0, 2.5, ramp(pace, 0.9, 1.0));
        Intent {
            pace,
            surge: 1.0 + (race.spec.boost_speedup() - 1.0) * self.surge * eagerness + FLAT_OUT * ramp(pace, 0.97, 1.0),
            wander: self.offset,
            boost: self.is_spending,
            corners_on_boost: (self.is_flush || race.racers[seat].tank.is_kicking()) && self.is_spending,
            slide,
        }
    }

    /// Whether it slides, where its notes say to hold one for this `step` of sparks.
    fn holds_slide(&mut self, racer: &Racer, step: u8) -> bool {
        self.has_slid = step > 0 && (self.has_slid || racer.slide.step() >= step || racer.touching);
        step > 0 && !self.has_slid
    }

    /// The share of the line's speed at which, with its boost and its mistakes, it laps as its rating says.
    fn average_pace(&self, race: &Race, line: &Line, best_lap: f32) -> f32 {
        let fallibility = self.rating.fallibility();
        // Well below the limit, no corner holds the boost back, but fewer middles are hit.
        let gain = line.boost_duty() * (race.spec.boost_speedup() - 1.0) - line.slide_duty() * SLIDE_LOSS;
        let unhindered = gain * line.lap_time() as f32;
        let saved = lerp(
            line.boost_saving(),
            unhindered * lerp(MOST_SAVING, LEAST_SAVING, fallibility),
            ramp(fallibility, 0.0, 0.4),
        );
        let lost = self.mistake_chance() * race.track.gate_count() as f32 * MISTAKE_COST;
        let lap = best_lap * lerp(1.0, ACES_LOSSES, in_hand(fallibility)) / self.rating.share();
        line.lap_time() as f32 / (lap + saved - lost).max(best_lap / 2.0)
    }

    /// Its share of the line's speed now: the average, with its getaway, its ebb and flow, and its last mistake.
    fn pace(&self, race: &Race, seat: usize, line: &Line, best_lap: f32) -> f32 {
        let progress = &race.racers[seat].progress;
        let fallibility = self.rating.fallibility();
        let average = self.average_pace(race, line, best_lap);
        let flown = (progress.legs_flown() / race.track.gates_in_all() as f32).min(1.0);
        let getaway = GETAWAY
            * (ramp(progress.legs_flown(), GETAWAY_LEGS, 0.0) - GETAWAY_LEGS / 2.0 / race.track.gates_in_all() as f32);
        let arc = self.character.fast_start * (1.0 - 2.0 * flown) + getaway * in_hand(fallibility);
        let ebb = EBB * fallibility.sqrt() * noise(self.nerves, race.time() / EBB_SECONDS);
        let since_gate = race.time() as f32 - progress.last_split() as f32 / 1000.0;
        let is_recovering = since_gate < MISTAKE_SECONDS && self.slips_at(progress.passed().saturating_sub(1));
        (average * (1.0 + arc + ebb)).min(1.0) * if is_recovering { MISTAKE_PACE } else { 1.0 }
    }

    fn mistake_chance(&self) -> f32 {
        self.character.rashness * MISTAKES * self.rating.fallibility().sqrt()
    }

    /// Whether it misjudges the gate that comes after `passed` others. It does so once in each run of so many
    /// gates, so that luck decides where its mistakes come and not how many there are. The start is too crowded for any.
    fn slips_at(&self, passed: usize) -> bool {
        let chance = self.mistake_chance();
        if chance == 0.0 || passed <= 2 {
            return false;
        }
        let run = (1.0 / chance) as usize;
        Rng::stream(self.nerves, (passed / run) as u64).below(run) == passed % run
    }

    /// Boost saves most at low speed, and so nowhere more than here. It needs a clear run.
    fn boosts_off_the_grid(&self, race: &Race, seat: usize) -> bool {
        let racer = &race.racers[seat];
        let is_keen = self.character.spending == Spending::AtOnce || self.rating.fallibility() < 0.3;
        let is_in_the_way = |other: &Racer| {
            let (apart, ahead) = (other.drone.position - racer.drone.position, race.track.gate(0).forward);
            apart.dot(ahead) > 0.0 && apart.reject_from_normalized(ahead).length() < CLEAR_FILE
        };
        let is_launching = race.started() && racer.progress.passed() == 0 && racer.tank.can_boost();
        let is_run_clear = || {
            let (from, scenery) = (racer.drone.position, Margins { rim: -CLEAR_FILE, ..Margins::NONE });
            race.solids.is_clear(from, from + race.track.gate(0).forward * CLEAR_RUN, scenery)
        };
        is_launching && is_keen && is_run_clear() && !caution::traffic(race, seat).any(is_in_the_way)
    }

    fn wants_boost(&self, race: &Race, seat: usize, line: &Line, place: f64) -> bool {
        let racer = &race.racers[seat];
        let (charge, speed) = (racer.charge(), racer.drone.velocity.length());
        let fallibility = self.rating.fallibility();
        if self.is_spending && racer.tank.can_boost() && speed > line.note(place).ceiling + 1.0 {
            // It could not hold the line without.
            return true;
        }
        let (ahead, headroom) = if self.is_spending { (0.2, 0.0) } else { (0.4, HEADROOM) };
        if !racer.tank.can_boost() || speed > line.ceiling_over(place, ahead, self.is_flush) - headroom {
            return false;
        }
        let to_finish = (line.gate_time(race.track.gates_in_all() - 1) - place) as f32;
        let lasts = charge * race.spec.boost.map_or(0.0, |boost| boost.seconds);
        if to_finish < 1.3 * lasts {
            return true;
        }
        // The nearer to an ace it is, the less it lets a habit cost.
        let habit = in_hand(fallibility);
        let (least_charge, leeway) = match self.character.spending {
            Spending::Planned => (lerp(ACE_BURST, LONG_BURST, fallibility.sqrt()), 0.0),
            Spending::AtOnce => (lerp(ACE_BURST, LONG_BURST, habit), 0.1 + habit),
            Spending::Hoarded => (lerp(ACE_HOARD, HOARD, habit), habit),
        };
        if self.is_spending {
            line.is_worth_boosting(place, charge, leeway + 0.15 + fallibility)
        } else {
            charge >= least_charge && line.is_worth_boosting(place, charge, leeway)
        }
    }

    /// Its errors and its drafting, as far as the gate and the walls leave room for them.
    fn wanted_offset(&self, race: &Race, seat: usize, line: &Line, place: f64) -> Vec3 {
        let passed = race.racers[seat].progress.passed();
        let gate = race.track.gate(passed);
        let [x, y, z] = [1, 2, 3].map(|key| noise(self.nerves ^ key, race.time() / 2.0));
        let mut offset = vec3(x, y, z) * WANDER * gate.radius * self.rating.fallibility();
        offset += self.toward_wake(race, seat, line, place) * self.character.drafting;
        let in_gate = line.at(line.gate_time(passed)).position - gate.centre;
        if self.slips_at(passed) {
            let outward = -line.at(line.gate_time(passed)).acceleration.dot(right_of(gate.forward)).signum();
            offset = right_of(gate.forward) * outward * MISTAKE_WIDTH * gate.radius - in_gate;
        }
        let within_gate = (in_gate + offset).clamp_length_max(in_gate.length().max(0.55 * gate.radius)) - in_gate;
        let room = line.note(place).room.min(line.note(place + 0.5).room);
        within_gate.clamp_length_max((room - 0.8).clamp(0.0, 3.0))
    }

    /// From its line to the path of the nearest drone ahead whose wake it could take.
    fn toward_wake(&self, race: &Race, seat: usize, line: &Line, place: f64) -> Vec3 {
        if self.character.drafting == 0.0 {
            return Vec3::ZERO;
        }
        let drone = &race.racers[seat].drone;
        let course = drone.velocity.normalize_or_zero();
        let leads =
            caution::traffic(race, seat).map(|other| ((other.drone.position - drone.position).dot(course), other));
        let in_reach =
            leads.filter(|(lead, other)| *lead > 6.0 && other.drone.position.distance(drone.position) < WAKE_LENGTH);
        let Some((lead, leader)) = in_reach.min_by(|one, other| one.0.total_cmp(&other.0)) else { return Vec3::ZERO };
        let guess = place + f64::from(lead / line.at(place).velocity.length().max(1.0));
        leader.drone.position - line.at(line.nearest_time(guess, leader.drone.position)).position
    }
}

/// How much thrust such a pilot has in hand, from 0 to 1.
fn in_hand(fallibility: f32) -> f32 {
    ramp(fallibility, 0.0, 0.25)
}

#[cfg(test)]
mod tests {
    use crate::ai::characters::{Character, CHARACTERS};
    use crate::ai::{Pilot, Rating, Skill, TrackPlan};
    use crate::math::Rng;
    use crate::rules::drone::{Race, RaceEvent};
    use crate::track::builtin;

    /// Seconds, the middles that it took, and the most charge that it held.
    fn alone(track: &str, share: f32, character: Character) -> (f32, usize, f32) {
        let mut race = Race::standard(builtin(track).unwrap(), 1);
        let mut track_plan = TrackPlan::new(&race, &[Skill::Ace]);
        let mut pilot = Pilot::rated(Rating::new(share), character, &mut Rng::new(1));
        let (mut middles, mut fullest) = (0, 0.0_f32);
        while !race.all_finished() {
            track_plan.advance(&race);
            race.tick(&[pilot.control(&race, 0, &track_plan)]);
            let is_at_gate = race.events.iter().any(|(_, event)| matches!(event, RaceEvent::Gate(_)));
            if is_at_gate && race.racers[0].tank.streak > 0 {
                middles += 1;
            }
            fullest = fullest.max(race.racers[0].charge());
        }
        (race.time() as f32, middles, fullest)
    }

    #[test]
    fn a_pilot_takes_the_time_that_its_rating_says_whatever_its_character() {
        for track in ["skyline", "hollow"] {
            let (ace, ..) = alone(track, 1.0, Character::PLAIN);
            for (share, character) in [0.45, 0.55, 0.65, 0.75, 0.85, 0.9, 0.95].into_iter().zip(CHARACTERS) {
                let flown = ace / alone(track, share, character).0;
                assert!((flown / share - 1.0).abs() < 0.08, "{} on {track}: {flown} for {share}", character.name);
            }
        }
    }

    #[test]
    fn a_pilot_flies_the_same_whether_it_leads_or_trails() {
        let flown = |is_led: bool| {
            let mut race = Race::standard(builtin("skyline").unwrap(), 2);
            let mut track_plan = TrackPlan::new(&race, &[Skill::Ace]);
            let mut pilot = Pilot::rated(Rating::new(0.7), CHARACTERS[0], &mut Rng::new(1));
            while race.time() < 20.0 {
                track_plan.advance(&race);
                // The other drone is far away, but for some ticks in which it is put through gate after gate.
                let gate = *race.track.gate(race.racers[1].progress.passed());
                let hops = is_led && race.time() > 2.0 && race.racers[1].progress.passed() < 20;
                race.racers[1].drone.position = glam::Vec3::splat(900.0);
                let command = pilot.control(&race, 0, &track_plan);
                if hops {
                    race.racers[1].drone.position =
                        gate.centre + crate::math::right_of(gate.forward) * 4.5 - gate.forward * 0.02;
                    race.racers[1].drone.velocity = gate.forward * 5.0;
                }
                race.tick(&[command, Default::default()]);
            }
            (race.racers[0].drone, race.place(0))
        };
        let (leading, trailing) = (flown(false), flown(true));
        assert!(leading.0 == trailing.0 && (leading.1, trailing.1) == (1, 2), "{leading:?} {trailing:?}");
    }

    #[test]
    fn habits_show() {
        let [comet, wasp, nova] = [0, 1, 2].map(|rival| alone("skyline", 0.75, CHARACTERS[rival]));
        assert!(wasp.2 > comet.2 + 0.1 && nova.1 < comet.1 / 3, "{comet:?} {wasp:?} {nova:?}");
    }
}
