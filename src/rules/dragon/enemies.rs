//! Who shoots at the dragon, and how. Every shot is a real arc, fixed and shown well before it is loosed.

use crate::math;
use crate::physics::dragon::{Dragon, GRAVITY};
use crate::time::{ticks, DT};
use crate::track::country::{Ammunition, EntityKind, Weapon};
use glam::{DVec2, Vec2};

/// Ticks from taking aim to shooting.
pub const WIND_UP: u32 = ticks(0.65);
/// The share by which weapons grow stronger with each region, until no height is out of their reach.
const STRENGTHENING: f32 = 0.08;
const MOST_STRENGTHENING: f32 = 1.5;
/// Radians from the middle shot of a volley to each of them.
const FAN: [f32; 5] = [0.0, 0.2, -0.2, 0.4, -0.4];
/// Metres. A ball is smaller than the boulder that it counts as.
const BALL_RADIUS: f32 = 0.7;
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

impl From<Ammunition> for Missile {
    fn from(ammunition: Ammunition) -> Self {
        match ammunition {
            Ammunition::Arrow => Self::Arrow,
            Ammunition::Bodkin => Self::Bodkin,
            Ammunition::Bolt | Ammunition::Frost | Ammunition::Feather => Self::Bolt,
            Ammunition::Boulder | Ammunition::Cannonball | Ammunition::Venom | Ammunition::Ink => Self::Boulder,
        }
    }
}

/// A missile on its arc.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// How it behaves.
    pub missile: Missile,
    /// Metres.
    pub position: DVec2,
    /// m/s.
    pub velocity: Vec2,
    /// How it looks.
    pub ammunition: Ammunition,
    pub shooter: EntityKind,
    /// Where it was loosed.
    pub source: DVec2,
    age: u32,
}

impl Shot {
    /// Where it will be in `seconds`.
    pub fn after(&self, seconds: f32) -> DVec2 {
        self.position + ((self.velocity - Vec2::Y * GRAVITY * seconds / 2.0) * seconds).as_dvec2()
    }

    /// Metres.
    pub fn radius(&self) -> f32 {
        match self.ammunition {
            Ammunition::Cannonball | Ammunition::Venom | Ammunition::Ink => BALL_RADIUS,
            _ => self.missile.radius(),
        }
    }

    /// Flies for a tick, and returns whether it has any life left.
    pub(super) fn fly(&mut self) -> bool {
        self.position = self.after(DT);
        self.velocity -= Vec2::Y * GRAVITY * DT;
        self.age += 1;
        self.age < SHOT_LIFE
    }
}

/// A weapon, where it is, and how far into the country.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub weapon: Weapon,
    pub shooter: EntityKind,
    pub muzzle: DVec2,
    pub regions: f32,
}

impl Aim {
    /// The quickest shot that meets a dragon that holds its speed and half its climb, if any is within its strength,
    /// and the number in its volley. Volleys grow as the raid goes on.
    pub fn at(&self, dragon: &Dragon) -> Option<(Shot, usize)> {
        let Self { weapon, shooter, muzzle: position, regions } = *self;
        let strength = weapon.strength * (1.0 + STRENGTHENING * regions).min(MOST_STRENGTHENING);
        let course = dragon.velocity * Vec2::new(1.0, 0.5);
        let mut launches = (0..14).map(|step| weapon.flight + 0.1 * step as f32).map(|flight| {
            let target = (dragon.position - position).as_vec2() + course * (WIND_UP as f32 * DT + flight);
            target / flight + Vec2::Y * GRAVITY * flight / 2.0
        });
        let velocity = launches.find(|launch| launch.length() <= strength)?;
        let ammunition = weapon.shoots;
        let shot =
            Shot { missile: ammunition.into(), position, velocity, ammunition, shooter, source: position, age: 0 };
        Some((shot, weapon.volley + weapon.grows_every.map_or(0, |every| regions as usize / every)))
    }
}

/// The state of a weapon.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gunner {
    /// The middle shot of its next volley, and the ticks until it is loosed.
    pub aim: Option<(Shot, u32)>,
    shots: usize,
    reload: u32,
}

impl Gunner {
    /// The shots that it is about to loose, and the ticks until it does.
    pub fn volley(&self) -> impl Iterator<Item = (Shot, u32)> + '_ {
        self.aim.into_iter().flat_map(|(shot, wait)| {
            let turned = move |angle| Shot { velocity: math::bearing(angle).rotate(shot.velocity), ..shot };
            FAN.into_iter().take(self.shots).map(move |angle| (turned(angle), wait))
        })
    }

    /// Reloads, takes aim or shoots.
    pub(super) fn tick(&mut self, weapon: Weapon, shots: &mut Vec<Shot>, aim: impl FnOnce() -> Option<(Shot, usize)>) {
        self.reload = self.reload.saturating_sub(1);
        match &mut self.aim {
            Some((_, 1)) => {
                shots.extend(self.volley().map(|(shot, _)| shot));
                self.aim = None;
                self.reload = ticks(weapon.reload);
            }
            Some((_, wait)) => *wait -= 1,
            None if self.reload > 0 => {}
            None => {
                if let Some((shot, count)) = aim() {
                    self.aim = Some((shot, WIND_UP));
                    self.shots = count;
                }
            }
        }
    }
}
