//! The dragon's breath: a stream of flames that is longer the faster it flies.

use crate::math::{self, lerp};
use crate::physics::dragon::Dragon;
use crate::time::{ticks, DT};
use glam::{DVec2, Vec2};
use std::collections::VecDeque;

/// Ticks that a flame burns.
const LIFE: u32 = ticks(0.65);
/// Ticks between flames: close enough that no house fits in the gap.
const INTERVAL: u32 = 2;
/// m/s at which fire leaves the mouth of a dragon at a standstill.
const MUZZLE_SPEED: f32 = 12.0;
/// 1/(m/s). The square of the airspeed times this is added to that: the reward for a swoop.
const MUZZLE_GAIN: f32 = 0.028;
/// Radians below its path that the dragon aims, so that a level pass can reach the roofs.
const AIM: f32 = 0.45;
/// Metres from the middle of the dragon to its mouth.
const NECK: f32 = 4.8;
/// Metres. A flame's radius when breathed and when spent.
const FRESH_RADIUS: f32 = 0.4;
const SPENT_RADIUS: f32 = 2.8;
/// Seconds of fire in a full tank, and that an empty one takes to fill.
const TANK_SECONDS: f32 = 2.6;
const REFILL_SECONDS: f32 = 3.5;
/// The share of the tank that it takes to start breathing again after running dry.
const RELIGHT: f32 = 0.25;

/// One puff of the stream.
#[derive(Clone, Copy, Debug)]
pub struct Flame {
    /// Metres.
    pub position: DVec2,
    /// m/s. Zero once the ground has stopped it.
    pub velocity: Vec2,
    /// The dragon's speed when it was breathed.
    pub swoop_speed: f32,
    /// Counts up with each flame, to tell them apart.
    pub serial: u32,
    /// How full the tank was when it was breathed.
    pub heat: f32,
    age: u32,
}

impl Flame {
    /// How much of its life is gone, from 0 to 1.
    pub fn spent(&self) -> f32 {
        self.age as f32 / LIFE as f32
    }

    /// Metres within which it sets things alight.
    pub fn radius(&self) -> f32 {
        lerp(FRESH_RADIUS, SPENT_RADIUS, self.spent())
    }
}

/// Metres that a flame breathed now would travel, if the ground did not stop it.
pub fn fire_reach(dragon: &Dragon) -> f32 {
    launch_velocity(dragon).length() * LIFE as f32 * DT
}

/// Points along the way that a flame breathed now would take.
pub fn fire_path(dragon: &Dragon) -> impl Iterator<Item = DVec2> {
    let FireLine { mouth, reach } = FireLine::of(dragon);
    (1..=10).map(move |step| mouth + (reach * step as f32 / 10.0).as_dvec2())
}

/// The way that a flame breathed now would take, if nothing stopped it.
#[derive(Clone, Copy, Debug)]
pub struct FireLine {
    pub mouth: DVec2,
    pub reach: Vec2,
}

impl FireLine {
    pub fn of(dragon: &Dragon) -> Self {
        Self { mouth: mouth(dragon), reach: launch_velocity(dragon) * LIFE as f32 * DT }
    }

    /// The way that `flame` has yet to go.
    pub fn rest_of(flame: &Flame) -> Self {
        Self { mouth: flame.position, reach: flame.velocity * (LIFE - flame.age) as f32 * DT }
    }

    /// Where it comes nearest to a box that moves at `velocity`, if it comes within `slack` metres of touching that.
    pub fn meets(&self, centre: DVec2, size: Vec2, velocity: Vec2, slack: f32) -> Option<DVec2> {
        let (to_box, reach) = ((centre - self.mouth).as_vec2(), self.reach - velocity * LIFE as f32 * DT);
        let share = (to_box.dot(reach) / reach.length_squared().max(1e-6)).clamp(0.0, 1.0);
        let miss = ((reach * share - to_box).abs() - size / 2.0).max(Vec2::ZERO).length();
        (miss < lerp(FRESH_RADIUS, SPENT_RADIUS, share) + slack).then(|| self.mouth + (self.reach * share).as_dvec2())
    }
}

fn mouth(dragon: &Dragon) -> DVec2 {
    dragon.position + (dragon.heading() * (NECK * dragon.growth)).as_dvec2()
}

fn launch_velocity(dragon: &Dragon) -> Vec2 {
    let aim = math::bearing(-AIM).rotate(dragon.heading());
    dragon.velocity + aim * (dragon.breed.reach * (MUZZLE_SPEED + MUZZLE_GAIN * dragon.velocity.length_squared()))
}

#[derive(Clone, Debug)]
pub(super) struct Fire {
    /// From 0 to 1.
    pub tank: f32,
    is_dry: bool,
    flames: VecDeque<Flame>,
    breathed: u32,
    cooldown: u32,
}

impl Default for Fire {
    fn default() -> Self {
        Self { tank: 1.0, is_dry: false, flames: VecDeque::with_capacity(super::ROOM), breathed: 0, cooldown: 0 }
    }
}

impl Fire {
    pub fn flames(&self) -> impl DoubleEndedIterator<Item = &Flame> {
        self.flames.iter()
    }

    pub fn flame(&self, index: usize) -> Flame {
        self.flames[index]
    }

    /// Adds this share of a tank.
    pub fn refill(&mut self, share: f32) {
        self.tank = (self.tank + share).min(1.0);
    }

    /// Moves the flames, and adds to them while there is a `breather` and fire in the tank. Returns whether there was.
    pub fn tick(&mut self, breather: Option<&Dragon>, is_solid: impl Fn(DVec2) -> bool) -> bool {
        self.is_dry = self.tank <= if self.is_dry { RELIGHT } else { 0.0 };
        let breather = breather.filter(|_| !self.is_dry);
        let change = breather.map_or(DT / REFILL_SECONDS, |dragon| -DT / (TANK_SECONDS * dragon.breed.tank));
        self.tank = (self.tank + change).clamp(0.0, 1.0);
        self.flames.retain(|flame| flame.age < LIFE);
        for flame in &mut self.flames {
            flame.age += 1;
            flame.position += (flame.velocity * DT).as_dvec2();
            if is_solid(flame.position) {
                flame.velocity = Vec2::ZERO;
            }
        }
        self.cooldown = self.cooldown.saturating_sub(1);
        if let Some(dragon) = breather.filter(|_| self.cooldown == 0) {
            self.cooldown = INTERVAL;
            self.breathed += 1;
            self.flames.push_back(Flame {
                position: mouth(dragon),
                velocity: launch_velocity(dragon),
                swoop_speed: dragon.velocity.length(),
                serial: self.breathed,
                heat: self.tank,
                age: 0,
            });
        }
        breather.is_some()
    }
}
