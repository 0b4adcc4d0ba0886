//! One thing in a country, whole or on its way down.

use super::enemies::Gunner;
use crate::math::Rng;
use crate::physics::dragon::{Dragon, GRAVITY};
use crate::time::DT;
use crate::track::country::{Class, Contact, End, EntityKind, Ground, Traits};
use glam::{DVec2, Vec2};

/// The share by which a house may be larger or smaller than the table says.
const VARIETY: f32 = 0.1;
/// How many times as tall a house in the back row is, so that it shows over the front one.
const BACK_ROW_HEIGHT: f32 = 1.25;
/// Metres from the dragon at which carts and boats make off, and the most that they go.
const ALARM_RANGE: f64 = 95.0;
const LONGEST_FLIGHT: f32 = 22.0;
/// Metres from the dragon at which people and animals run. Its longest fire is shorter.
const STARTLE_RANGE: f64 = 62.0;
/// m/s at which they do, and the seconds for which.
pub const RUNNING_SPEED: f32 = 6.0;
pub const RUNNING_TIME: f32 = 3.6;
/// Metres above their place at which birds wheel, and the m/s at which they make off.
const BIRDS_PERCH: Vec2 = Vec2::new(0.0, 12.0);
const BIRDS_FLIGHT: Vec2 = Vec2::new(7.0, 6.0);

/// What laid something low.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blow {
    /// What its points were multiplied by. Whatever it brings down in turn is worth as much.
    pub multiplier: u32,
    /// Blasts that led up to it.
    pub chain: u32,
    /// m/s with which it was struck, and with which its pieces fly.
    pub push: Vec2,
}

impl Blow {
    pub const PLAIN: Self = Self { multiplier: 1, chain: 0, push: Vec2::ZERO };
}

/// A village has two rows of houses. Both burn alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Front,
    Back,
}

#[derive(Clone, Copy, Debug)]
pub struct Thing {
    pub kind: EntityKind,
    /// Its row in the table of its country's generator.
    pub traits: &'static Traits,
    /// The middle of its foot.
    pub foot: DVec2,
    pub size: Vec2,
    pub velocity: Vec2,
    pub row: Row,
    /// For its looks, and for what it holds.
    pub seed: u64,
    /// Regions before its own, which make its weapon stronger.
    pub region: usize,
    pub gunner: Gunner,
    /// Ticks since it was struck or startled, or since its hazard went off.
    pub age: Option<u32>,
    /// Its age when it hit the ground, if it has fallen.
    pub landed: Option<u32>,
    pub blow: Blow,
    travelled: f32,
}

impl Thing {
    pub fn new(kind: EntityKind, traits: &'static Traits, foot: DVec2, region: usize) -> Self {
        let seed = foot.x.to_bits();
        let is_varied = traits.class == Class::Building && !traits.solid;
        let scale = if is_varied { 1.0 + Rng::new(seed).spread(VARIETY) } else { 1.0 };
        Self {
            kind,
            traits,
            foot,
            size: Vec2::from(traits.size) * scale,
            velocity: Vec2::ZERO,
            row: Row::Front,
            seed,
            region,
            gunner: Gunner::default(),
            age: None,
            landed: None,
            blow: Blow::default(),
            travelled: 0.0,
        }
    }

    pub fn in_row(self, row: Row) -> Self {
        let height = if row == Row::Back { BACK_ROW_HEIGHT * self.size.y } else { self.size.y };
        Self { row, size: self.size.with_y(height), ..self }
    }

    pub fn centre(&self) -> DVec2 {
        self.foot + DVec2::Y * f64::from(self.size.y / 2.0)
    }

    pub fn top(&self) -> DVec2 {
        self.foot + DVec2::Y * f64::from(self.size.y)
    }

    /// Whether fire could yet do something to it.
    pub fn is_target(&self) -> bool {
        self.age.is_none() && !matches!(self.traits.end, End::Flees | End::Endures)
    }

    /// Whether a gift can fell it. No gift does a boss's trick for the player.
    pub fn is_prey(&self) -> bool {
        self.is_target() && self.traits.class != Class::WeakPoint && self.traits.needs.is_none()
    }

    /// Its centre, or for a flock the middle of where that has got to.
    pub fn middle(&self) -> DVec2 {
        let fled = self.age.map_or(0.0, |age| age as f32 * DT);
        match self.kind {
            EntityKind::Birds => self.foot + (BIRDS_PERCH + BIRDS_FLIGHT * fled).as_dvec2(),
            EntityKind::Sheep => self.centre() + DVec2::X * f64::from(RUNNING_SPEED * fled.min(RUNNING_TIME)),
            _ => self.centre(),
        }
    }

    pub fn is_solid(&self) -> bool {
        self.age.is_none() && self.traits.solid
    }

    /// Whether it can be flown into, can shoot or strike, or is part of a boss.
    pub fn is_threat(&self) -> bool {
        let is_armed = self.traits.weapon.is_some() || self.traits.hazard.is_some();
        self.is_solid() || self.burning().is_none() && (is_armed || self.traits.class == Class::WeakPoint)
    }

    /// Seconds for which it has been on fire.
    pub fn burning(&self) -> Option<f32> {
        self.age.filter(|_| !matches!(self.traits.end, End::Flees | End::Endures)).map(|age| age as f32 * DT)
    }

    /// Metres from it to `point`: none inside.
    pub fn distance(&self, point: DVec2) -> f32 {
        self.offset(point).length()
    }

    /// How a circle overlaps it.
    pub fn contact(&self, centre: DVec2, radius: f32) -> Option<Contact> {
        let offset = self.offset(centre);
        let depth = radius - offset.length();
        (depth > 0.0).then(|| Contact { normal: offset.try_normalize().unwrap_or(Vec2::NEG_X), depth })
    }

    /// Moves for a tick.
    pub fn advance(&mut self, dragon: &Dragon, ground: &Ground) {
        let (traits, ahead) = (self.traits, self.foot.x - dragon.position.x);
        match &mut self.age {
            Some(age) => *age = age.saturating_add(1),
            None if traits.end == End::Flees && ahead < STARTLE_RANGE => self.age = Some(0),
            None => {}
        }
        if traits.end == End::Falls && self.age.is_some() && self.landed.is_none() {
            self.fall(ground);
        } else if traits.speed > 0.0 {
            let is_fleeing = self.age.is_none() && ahead < ALARM_RANGE && self.travelled < LONGEST_FLIGHT;
            self.velocity.x = if is_fleeing { traits.speed } else { 0.0 };
            self.travelled += self.velocity.x * DT;
            self.foot.x += f64::from(self.velocity.x * DT);
            if traits.end != End::Falls {
                self.foot.y = ground.below(self.centre()).into();
            }
        }
    }

    fn fall(&mut self, ground: &Ground) {
        self.velocity.y -= 1.6 * GRAVITY * DT;
        self.foot += (self.velocity * DT).as_dvec2();
        let floor = f64::from(ground.below(self.foot + DVec2::Y));
        if self.foot.y <= floor {
            self.foot.y = floor;
            self.landed = self.age;
        }
    }

    /// From its nearest point to `point`.
    fn offset(&self, point: DVec2) -> Vec2 {
        let from_centre = (point - self.centre()).as_vec2();
        from_centre - from_centre.clamp(-self.size / 2.0, self.size / 2.0)
    }
}
