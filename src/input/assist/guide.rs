//! What Guided adds to the stick: an easy pace, a pull away from the rim, and a thumb on the boost.

use super::follow::Wish;
use super::{plunge, Feel, Sticks};
use crate::ai::flight;
use crate::math::{atan2, flat, lerp, ramp, turn_between, Disc};
use crate::rules::drone::Race;
use crate::time::DT;
use crate::track::GALE;
use glam::{vec2, Vec2};

/// The share of the drone's top speed at which it cruises, which gives a newcomer time to see what is coming.
const PACE: f32 = 0.69;
/// The share of that which it keeps at full stick, and the deflection at which it begins to slow. Slowing tightens a turn.
const CORNER_PACE: f32 = 0.6;
const CORNER_STICK: f32 = 0.3;

/// The pull's deflection for each radian, and its most. A thumb can always overrule it.
const PULL_GAIN: f32 = 3.5;
const STRONGEST_PULL: f32 = 0.4;
/// The share of the gate's radius inside which there is no pull. The middle is for the player to find.
const SAFE_OPENING: f32 = 0.5;
/// Radians off the gate at which the pull begins to fade, and at which it is gone.
const PULL_CONE: f32 = 0.6;
const PULL_EDGE: f32 = 0.9;
/// The pull helps on an axis for so many seconds after the thumb has pushed that far toward the gate on it.
const ATTENTION: f32 = 2.5;
const DELIBERATE_PUSH: f32 = 0.04;

/// The charge that it waits for before it boosts.
const BURST: f32 = 0.3;
/// Radians off the gate within which it begins a burst, and beyond which it ends one.
const LINED_UP: f32 = 0.16;
const OFF_LINE: f32 = 0.4;
/// Seconds before a gate at which it ends a burst, if the turn after that gate is of more than so many radians.
const LIFT_SECONDS: f32 = 0.8;
const SHARP_TURN: f32 = 0.9;
/// Legs before a gale from which it saves its charge for that.
const GALE_NOTICE: usize = 3;
/// How many times as much speed a thumb's boost is given as its own, which must be safe for anyone.
const THUMBS_ZEAL: f32 = 1.1;
/// Seconds for which it leaves the boost to a player who has used it.
const HANDS_OFF: f32 = 10.0;

#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// Seconds of pull left on each axis.
    attention: Vec2,
    is_spending: bool,
    /// Seconds until it takes the boost over.
    hands_off: f32,
}

impl Guide {
    /// What the thumbs ask for, with its help.
    pub fn help(&mut self, by_thumb: Wish, sticks: &Sticks, feel: &Feel, race: &Race, seat: usize) -> Wish {
        let racer = &race.racers[seat];
        let (drone, gate) = (&racer.drone, target(race, seat));
        let (travel, to_gate) = (drone.velocity + drone.facing(), gate.centre - drone.position);
        if feel.plunges && plunge::is_plunging(drone, &race.track) {
            let off = plunge::off_course(drone, gate);
            return Wish {
                stick: sticks.main + self.pull(off, gate.radius / to_gate.length().max(1.0), sticks),
                ..by_thumb
            };
        }
        let off = vec2(turn_between(travel, to_gate), atan2(to_gate.y, flat(to_gate).length().max(6.0)));

        let is_pressed = by_thumb.is_boosting && sticks.boost > 0.0;
        self.hands_off = (self.hands_off - DT).max(if is_pressed { HANDS_OFF } else { 0.0 });
        self.is_spending =
            self.is_automatic() && !by_thumb.is_braking && sticks.is_held && self.wants_boost(off, race, seat);
        let is_boosting = by_thumb.is_boosting || self.is_spending;

        let stick = sticks.main + self.pull(off, gate.radius / to_gate.length().max(1.0), sticks);
        let cornering = ramp((stick * vec2(1.0, 0.55)).length(), CORNER_STICK, 1.0);
        let zeal = if by_thumb.is_boosting { THUMBS_ZEAL } else { f32::from(self.is_spending) };
        let speedup = lerp(1.0, race.spec.boost_speedup(), zeal);
        let speed = flight::cruise_speed(&race.spec, PACE) * lerp(1.0, CORNER_PACE, cornering) * speedup;
        Wish { stick, is_boosting, speed: Some(speed), ..by_thumb }
    }

    /// Whether it has charge of the boost.
    pub fn is_automatic(&self) -> bool {
        self.hands_off <= 0.0
    }

    pub fn keep_off_boost(&mut self, seconds: f32) {
        self.hands_off = self.hands_off.max(seconds);
    }

    /// The deflection toward a gate that is `off` radians to the right and up, and whose radius is `size` radians.
    fn pull(&mut self, off: Vec2, size: f32, sticks: &Sticks) -> Vec2 {
        let is_trying = (sticks.main * off.signum()).cmpgt(Vec2::splat(DELIBERATE_PUSH));
        self.attention = Vec2::select(is_trying, Vec2::splat(ATTENTION), (self.attention - DT).max(Vec2::ZERO));
        let miss = off - off.clamp_length_max(SAFE_OPENING * size);
        let pull = (miss * PULL_GAIN).clamp(Vec2::splat(-STRONGEST_PULL), Vec2::splat(STRONGEST_PULL));
        pull * self.attention.min(Vec2::ONE) * ramp(off.x.abs(), PULL_EDGE, PULL_CONE) * f32::from(sticks.is_held)
    }

    fn wants_boost(&self, off: Vec2, race: &Race, seat: usize) -> bool {
        let racer = &race.racers[seat];
        let passed = racer.progress.passed();
        let gate = race.track.gate(passed).centre;
        let to_gate = gate - racer.drone.position;
        let is_last = passed + 1 == race.track.gates_in_all();
        let turn = turn_between(to_gate, race.track.gate(passed + 1).centre - gate).abs();
        let is_near_corner = turn > SHARP_TURN && to_gate.length() < LIFT_SECONDS * racer.drone.velocity.length();
        let (track, drone) = (&race.track, &racer.drone);
        let is_in_gale = track.wind_at(drone.position).dot(-drone.velocity.normalize_or_zero()) > GALE;
        let is_gale_to_come = track.has_gale_between(drone.position, gate)
            || (0..GALE_NOTICE).any(|leg| {
                track.has_gale_between(track.gate(passed + leg).centre, track.gate(passed + leg + 1).centre)
            });
        if is_in_gale {
            racer.tank.can_boost()
        } else if !racer.tank.can_boost()
            || passed == 0
            || is_near_corner && !is_last
            || is_gale_to_come && racer.charge() < 1.0
        {
            false
        } else if self.is_spending {
            off.x.abs() < OFF_LINE
        } else {
            off.x.abs() < LINED_UP && (racer.charge() >= BURST || is_last)
        }
    }
}

/// The next gate, or a bonus ring on the way there that the drone is more nearly heading for.
fn target(race: &Race, seat: usize) -> &Disc {
    let racer = &race.racers[seat];
    let (drone, gate) = (&racer.drone, race.track.gate(racer.progress.passed()));
    let aim = |ring: &Disc| (ring.centre - drone.position).normalize_or_zero().dot(drone.velocity.normalize_or_zero());
    let is_nearer = |ring: &Disc| ring.centre.distance(drone.position) < gate.centre.distance(drone.position);
    let mut rings = race.airspace().bonus_rings().iter().enumerate().filter(|&(index, _)| racer.may_take(index));
    rings.find(|(_, ring)| is_nearer(ring) && aim(ring) > aim(gate)).map_or(gate, |(_, ring)| ring)
}
