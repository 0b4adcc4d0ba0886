//! What burning buildings throw up.

use super::things::Thing;
use super::Site;
use crate::math::{lerp, ramp, Rng};
use crate::physics::dragon::Dragon;
use crate::time::{ticks, DT};
use crate::track::Kind;
use glam::{DVec2, Vec2};

/// The chance that a building holds something, at the start and once the raid has gone this many metres.
const CHANCE: (f32, f32, f32) = (0.2, 0.01, 6_000.0);
/// The same for a designed country, which has more buildings.
const DESIGNED_CHANCE: (f32, f32, f32) = (0.11, 0.0, 5_000.0);
/// m/s². It floats, to give the dragon time to come.
const SINK: f32 = 7.0;
/// Metres within which it is drawn to the dragon, and within which it is taken.
const REACH: (f32, f32) = (11.0, 3.0);
const LIFE: u32 = ticks(3.5);

/// Something worth catching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loot {
    /// Gives a heart back.
    Heart,
    /// Sticks on as armour.
    Treasure,
}

/// Loot in the air.
#[derive(Clone, Copy, Debug)]
pub struct Prize {
    /// What it is.
    pub loot: Loot,
    /// Metres.
    pub position: DVec2,
    velocity: Vec2,
    age: u32,
}

impl Prize {
    /// What `site` throws up as it catches fire. A fortress always holds a heart.
    pub(super) fn from(site: &Site) -> Option<Self> {
        let mut rng = Rng::new(site.plot.x.to_bits());
        let chance = CHANCE.0 + (CHANCE.1 - CHANCE.0) * ramp(site.plot.x as f32, 0.0, CHANCE.2);
        let loot = match site.plot.kind {
            Kind::Fortress => Loot::Heart,
            Kind::House | Kind::Hall | Kind::Keep if rng.chance(chance) => [Loot::Heart, Loot::Treasure][rng.below(2)],
            _ => return None,
        };
        Some(Self::thrown(loot, site.ridge()))
    }

    pub(super) fn from_building(thing: &Thing) -> Option<Self> {
        let (mut rng, (at_first, at_last, distance)) = (Rng::stream(thing.seed, 1), DESIGNED_CHANCE);
        let holds_something = rng.chance(lerp(at_first, at_last, ramp(thing.foot.x as f32, 0.0, distance)));
        holds_something.then(|| Self::thrown([Loot::Heart, Loot::Treasure][rng.below(2)], thing.top()))
    }

    pub(super) fn thrown(loot: Loot, position: DVec2) -> Self {
        Self { loot, position, velocity: Vec2::new(6.0, 13.0), age: 0 }
    }

    /// Flies for a tick, and returns whether it has any life left.
    pub(super) fn fly(&mut self, dragon: &Dragon) -> bool {
        let to_dragon = (dragon.position - self.position).as_vec2();
        if to_dragon.length() < REACH.0 {
            self.velocity = self.velocity.lerp(dragon.velocity + to_dragon * 6.0, 0.08);
        }
        self.velocity.y -= SINK * DT;
        (self.position, self.age) = (self.position + (self.velocity * DT).as_dvec2(), self.age + 1);
        self.age < LIFE
    }

    pub(super) fn is_caught(&self, dragon: &Dragon) -> bool {
        self.position.distance(dragon.position) < REACH.1.into()
    }
}
