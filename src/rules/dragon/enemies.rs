//! Who shoots at the dragon, and how. Every shot is a real arc, fixed and shown well before it is loosed.

use super::Site;
use crate::physics::dragon::{Dragon, GRAVITY};
use crate::time::{ticks, DT};
use crate::track::{Kind, REGION_LENGTH};
use glam::{DVec2, Vec2};
use std::ops::Range;

/// Metres ahead of the dragon within which a guard may take aim. The narrowest screen shows that much.
pub const AIMING_RANGE: Range<f64> = 26.0..58.0;
/// Ticks from taking aim to shooting.
pub const WIND_UP: u32 = ticks(0.65);
/// Seconds. The least that a shot is meant to spend in the air.
const LEAST_FLIGHT: f32 = 0.45;
/// The share by which weapons grow stronger with each region, until no height is out of their reach.
const STRENGTHENING: f32 = 0.08;
/// Ticks that a shot lasts.
const SHOT_LIFE: u32 = ticks(3.0);

/// Something thrown at the dragon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    /// Fire burns it out of the air.
    Arrow,
    /// An arrow that fire does not stop.
    Bodkin,
    /// From a ballista.
    Bolt,
    /// From a catapult.
    Boulder,
}

impl Missile {
    /// Metres.
    pub fn radius(self) -> f32 {
        match self {
            Self::Arrow | Self::Bodkin => 0.15,
            Self::Bolt => 0.35,
            Self::Boulder => 1.3,
        }
    }
}

/// A guard's weapon: its missile, and the most m/s at which that leaves, which sets how high it reaches.
fn weapon(kind: Kind) -> Option<(Missile, f32)> {
    match kind {
        Kind::House | Kind::Hall | Kind::Keep => None,
        Kind::Archer | Kind::Tower | Kind::Balloon => Some((Missile::Arrow, 31.0)),
        Kind::Longbow | Kind::Fortress => Some((Missile::Bodkin, 38.0)),
        Kind::Ballista => Some((Missile::Bolt, 52.0)),
        Kind::Catapult => Some((Missile::Boulder, 40.0)),
    }
}

/// A missile on its arc.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// What it is.
    pub missile: Missile,
    /// Who shot it.
    pub from: Kind,
    /// Metres.
    pub position: DVec2,
    /// m/s.
    pub velocity: Vec2,
    age: u32,
}

impl Shot {
    /// Where it will be in `seconds`.
    pub fn after(&self, seconds: f32) -> DVec2 {
        self.position + ((self.velocity - Vec2::Y * GRAVITY * seconds / 2.0) * seconds).as_dvec2()
    }

    /// Flies for a tick, and returns whether it has any life left.
    pub(super) fn fly(&mut self) -> bool {
        (self.position, self.velocity, self.age) =
            (self.after(DT), self.velocity - Vec2::Y * GRAVITY * DT, self.age + 1);
        self.age < SHOT_LIFE
    }
}

/// The state of a site's weapon.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gunner {
    /// The middle shot of its next volley, and the ticks until it is loosed.
    pub aim: Option<(Shot, u32)>,
    reload: u32,
}

impl Site {
    /// The shots that it is about to loose, and the ticks until it does. Volleys grow as the raid goes on.
    pub fn volley(&self) -> impl Iterator<Item = (Shot, u32)> + '_ {
        let regions = (self.plot.x / REGION_LENGTH) as usize;
        let count = match self.plot.kind {
            Kind::Fortress => 2 + regions,
            Kind::Catapult => 1,
            _ => 1 + regions / 2,
        };
        let fanned = (0..count.min(5)).map(|index| Vec2::from_angle([0.0, 0.2, -0.2, 0.4, -0.4][index]));
        fanned.filter_map(|turn| {
            self.gunner.aim.map(|(shot, wait)| (Shot { velocity: turn.rotate(shot.velocity), ..shot }, wait))
        })
    }

    /// Takes aim or shoots, if it is armed, whole and in range.
    pub(super) fn fight(&mut self, dragon: &Dragon, shots: &mut Vec<Shot>) {
        let Some(weapon) = weapon(self.plot.kind) else { return };
        self.gunner.reload = self.gunner.reload.saturating_sub(1);
        self.gunner.aim = match self.gunner.aim {
            _ if self.burning.is_some() => None,
            Some((_, 1)) => {
                shots.extend(self.volley().map(|(shot, _)| shot));
                self.gunner.reload = ticks(1.2);
                None
            }
            Some((shot, wait)) => Some((shot, wait - 1)),
            None if self.gunner.reload > 0 || !AIMING_RANGE.contains(&(self.plot.x - dragon.position.x)) => None,
            None => self.take_aim(dragon, weapon).map(|shot| (shot, WIND_UP)),
        };
    }

    /// The quickest shot that meets a dragon that holds its speed and half its climb, if any is within its strength.
    fn take_aim(&self, dragon: &Dragon, (missile, strength): (Missile, f32)) -> Option<Shot> {
        let position = self.ridge() - DVec2::Y * if self.plot.kind == Kind::Balloon { 9.5 } else { 0.5 };
        let strength = strength * (1.0 + STRENGTHENING * (self.plot.x / REGION_LENGTH) as f32).min(1.5);
        let course = dragon.velocity * Vec2::new(1.0, 0.5);
        let launches = (0..14).map(|step| LEAST_FLIGHT + 0.1 * step as f32).map(|flight| {
            let target = (dragon.position - position).as_vec2() + course * (WIND_UP as f32 * DT + flight);
            target / flight + Vec2::Y * GRAVITY * flight / 2.0
        });
        let velocity = launches.into_iter().find(|launch| launch.length() <= strength)?;
        Some(Shot { missile, from: self.plot.kind, position, velocity, age: 0 })
    }
}
