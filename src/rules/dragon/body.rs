//! The dragon as a target: its hearts, its armour, and what is stuck in it.

use super::{Loot, Missile, Shot};
use crate::physics::dragon::Dragon;
use crate::time::ticks;
use crate::track::country::{BossKind, Danger, EntityKind, Surface};
use glam::{DVec2, Vec2};

/// The most plates of armour.
const PLATES: u32 = 3;
/// Ticks after a hit in which nothing else hurts.
const GRACE: u32 = ticks(1.0);
/// Its head, neck, chest, belly and hips: metres along its heading, and radius. Wings and tail do not count.
const PARTS: [(f32, f32); 5] = [(3.8, 0.6), (2.2, 0.55), (0.2, 1.1), (-1.5, 1.05), (-3.1, 0.75)];
/// The most arrows that stay in it. Older ones fall out.
const MOST_STUCK: usize = 8;

/// What hurt the dragon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It flew hard into the ground.
    Impact(Surface),
    /// It brushed along the ground.
    Scrape(Surface),
    /// It flew into this.
    Thing(EntityKind),
    /// This shot it.
    Shot(EntityKind),
    Hazard(Danger),
    /// It was caught by the body of this.
    Boss(BossKind),
}

/// An arrow in the dragon, in the dragon's own frame: x along its heading.
#[derive(Clone, Copy, Debug)]
pub struct Stuck {
    pub missile: Missile,
    /// Where its point is.
    pub at: Vec2,
    /// The way that it was flying.
    pub direction: Vec2,
}

/// How the dragon is faring.
#[derive(Clone, Debug)]
pub struct Body {
    /// It dies at none.
    pub hearts: u32,
    /// Treasure that has stuck to it. Each plate takes one hit.
    pub armour: u32,
    /// Oldest first.
    pub stuck: Vec<Stuck>,
    /// Ticks until it can be hurt again.
    pub grace: u32,
}

impl Body {
    pub(super) fn new(hearts: u32) -> Self {
        Self { hearts, armour: 0, stuck: Vec::with_capacity(MOST_STUCK), grace: 0 }
    }

    /// Metres from the dragon's skin to a point: negative inside.
    pub fn gap(dragon: &Dragon, point: DVec2) -> f32 {
        let offset = (point - dragon.position).as_vec2();
        let gaps = PARTS.iter().map(|&(along, radius)| offset.distance(dragon.heading() * along) - radius);
        gaps.fold(f32::MAX, f32::min)
    }

    /// Loses a plate, or else a heart.
    pub(super) fn take_hit(&mut self) {
        if self.armour > 0 {
            self.armour -= 1;
        } else {
            self.hearts -= 1;
        }
        self.grace = GRACE;
    }

    pub(super) fn catch(&mut self, dragon: &Dragon, shot: &Shot) {
        if shot.missile != Missile::Boulder {
            let to_own = |vector: Vec2| Vec2::new(dragon.heading().dot(vector), dragon.heading().perp_dot(vector));
            let (at, direction) =
                (to_own((shot.position - dragon.position).as_vec2()), to_own(shot.velocity.normalize_or_zero()));
            self.stuck.drain(..self.stuck.len().saturating_sub(MOST_STUCK - 1));
            self.stuck.push(Stuck { missile: shot.missile, at, direction });
        }
    }

    pub(super) fn take(&mut self, loot: Loot, most_hearts: u32) {
        match loot {
            Loot::Heart => self.hearts = most_hearts.min(self.hearts + 1),
            Loot::Treasure => self.armour = PLATES.min(self.armour + 1),
        }
    }
}
