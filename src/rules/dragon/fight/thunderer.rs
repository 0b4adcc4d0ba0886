//! The Thunderer. Its boilers are on its back, and only the fire of a long dive bursts one. Flapping cannot get high enough
//! for that: the dragon must ride the heat of the lava. Each burst takes a part of the ship with it. In the second phase it
//! throws lightning at a dragon above it.

use super::{distance_to_line, Bout};
use crate::math::approach;
use crate::rules::dragon::sight::Room;
use crate::rules::dragon::{Phase, Raid, World, HAZARD_WARNING};
use crate::time::DT;
use crate::track::country::{Danger, EntityKind, Piece};
use glam::{dvec2, DVec2, Vec2};

/// Metres above the ground at which the middle of its hull flies.
const HEIGHT: f64 = 31.0;
/// Metres by which its next boiler leads the dragon. That keeps its stern out of the way of a climb.
const LEAD: f64 = 62.0;
/// Metres above that boiler from which the dragon is over the ship, until it has come down to it again.
const OVERHEAD: f64 = 36.0;
/// m/s of sink in which it is diving, and is not struck at.
const DIVING: f32 = 6.0;
/// Its lead is then so many metres, and so many more for each metre that the dragon is above it: the line of a steep dive.
const DIVE_LEAD: f64 = 5.0;
const DIVE_LEAD_PER_HEIGHT: f64 = 0.62;
/// m/s that it adds for each metre that it is short of its lead.
const EAGERNESS: f32 = 2.5;
/// m/s by which it outruns the dragon at the most, and its m/s².
const SPRINT: f32 = 26.0;
const ACCELERATION: f32 = 40.0;
/// Where its gun is, from its stern.
const GUN: DVec2 = dvec2(10.0, -13.0);
/// Where its lightning comes from, from its next boiler.
const COIL: DVec2 = dvec2(22.0, 2.0);

#[derive(Clone, Debug)]
pub struct Thunderer {
    /// The end of its hull's middle line, as it was built. Lost parts leave the rest where it is.
    pub origin: DVec2,
    pub speed: f32,
    /// Parts that it has lost, from the stern.
    pub lost: usize,
    /// Whether the dragon is over it, from high enough for a long dive.
    pub is_overflown: bool,
}

impl Thunderer {
    /// Metres: the radius of its hull, the length of each part that has a boiler, and its whole length.
    pub const RADIUS: f32 = 12.0;
    pub const PART: f32 = 44.0;
    pub const LENGTH: f32 = 176.0;
    /// Where a part has the foot of its boiler.
    pub const BOILER: Vec2 = Vec2::new(26.0, 10.0);

    pub(super) fn new(lair: &Piece) -> Self {
        Self { origin: lair.origin + dvec2(110.0, HEIGHT), speed: 0.0, lost: 0, is_overflown: false }
    }

    /// The end of what is left of it.
    pub fn stern(&self) -> DVec2 {
        self.origin + DVec2::X * f64::from(Self::PART * self.lost as f32)
    }

    pub(super) fn room(&self) -> Room {
        Room { ahead: 92.0, high: self.origin.y as f32 + Self::RADIUS + 12.0, may_rush_in: false, ..Room::NONE }
    }

    pub(super) fn clearance(&self, point: DVec2) -> f32 {
        let [stern, bow] =
            [Self::PART * self.lost as f32 + Self::RADIUS, Self::LENGTH - Self::RADIUS].map(|x| Vec2::X * x);
        distance_to_line((point - self.origin).as_vec2(), stern, bow).0 - Self::RADIUS
    }

    pub(super) fn tick(&mut self, bout: &mut Bout, raid: &mut Raid, world: &mut World) {
        let (dragon, boiler) = (raid.dragon, self.stern() + Self::BOILER.as_dvec2());
        let above = dragon.position.y - boiler.y;
        let above_soon = above + f64::from(dragon.velocity.y.min(0.0) / EAGERNESS);
        self.is_overflown = above > if self.is_overflown { 0.0 } else { OVERHEAD };
        let is_dived_on = dragon.velocity.y < -DIVING && above > 0.0;
        let lead = if self.is_overflown {
            (DIVE_LEAD + DIVE_LEAD_PER_HEIGHT * above_soon).clamp(DIVE_LEAD, LEAD)
        } else {
            LEAD
        };
        let speed = match bout.phase {
            Phase::Beaten => dragon.velocity.x - 2.0 - 5.0 * bout.seconds(),
            Phase::Escaped => dragon.velocity.x + SPRINT,
            _ => dragon.velocity.x + (EAGERNESS * (dragon.position.x + lead - boiler.x) as f32).min(SPRINT),
        };
        self.speed = approach(self.speed, speed.max(0.0), ACCELERATION * DT);
        self.origin.x += f64::from(self.speed * DT);

        if world.hold_weak_point(EntityKind::Boiler, bout.is_on().then_some(boiler), Vec2::X * self.speed) {
            self.lost += 1;
            bout.take_blow(raid, boiler + DVec2::Y * 3.0);
        }
        if bout.is_raging() && above > 0.0 && !is_dived_on {
            let coil = boiler + COIL + DVec2::X * f64::from(self.speed * HAZARD_WARNING as f32 * DT);
            bout.strike(raid, world, Danger::Arc, coil);
        }
        bout.shoot(raid, self.stern() + GUN, self.speed, above < 0.0);
    }
}
