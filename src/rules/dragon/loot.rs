//! What burning buildings throw up.

use super::things::Thing;
use crate::math::{lerp, ramp, Rng};
use crate::physics::dragon::Dragon;
use crate::time::{ticks, DT};
use glam::{DVec2, Vec2};

/// Metres from the start by which buildings have ceased to hold anything.
const FADE_METRES: f32 = 5_000.0;
/// m/s². It floats, to give the dragon time to come.
const SINK: f32 = 7.0;
/// Metres within which it is drawn to the dragon, and within which it is taken.
const PULL_REACH: f32 = 11.0;
const CATCH_REACH: f32 = 3.0;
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
    pub loot: Loot,
    /// Metres.
    pub position: DVec2,
    velocity: Vec2,
    age: u32,
}

impl Prize {
    /// `early_chance` is the chance that one near the start holds something.
    pub(super) fn from_building(thing: &Thing, early_chance: f32) -> Option<Self> {
        let mut rng = Rng::stream(thing.seed, 1);
        let holds_something = rng.chance(lerp(early_chance, 0.0, ramp(thing.foot.x as f32, 0.0, FADE_METRES)));
        holds_something.then(|| Self::thrown([Loot::Heart, Loot::Treasure][rng.below(2)], thing.top()))
    }

    pub(super) fn thrown(loot: Loot, position: DVec2) -> Self {
        Self { loot, position, velocity: Vec2::new(6.0, 13.0), age: 0 }
    }

    /// Flies for a tick, and returns whether it has any life left.
    pub(super) fn fly(&mut self, dragon: &Dragon) -> bool {
        let to_dragon = (dragon.position - self.position).as_vec2();
        if to_dragon.length() < PULL_REACH {
            self.velocity = self.velocity.lerp(dragon.velocity + to_dragon * 6.0, 0.08);
        }
        self.velocity.y -= SINK * DT;
        self.position += (self.velocity * DT).as_dvec2();
        self.age += 1;
        self.age < LIFE
    }

    pub(super) fn is_caught(&self, dragon: &Dragon) -> bool {
        self.position.distance(dragon.position) < CATCH_REACH.into()
    }
}
