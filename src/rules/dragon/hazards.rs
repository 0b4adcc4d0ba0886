//! Geysers, lightning and the blows of bosses. Each marks out a stretch of air, waits, and then strikes all of it.

use super::Body;
use crate::physics::dragon::Dragon;
use crate::time::{ticks, DT};
use crate::track::country::{Danger, Ground};
use glam::{dvec2, DVec2};

/// Ticks from marking a place to striking it.
pub const HAZARD_WARNING: u32 = ticks(1.25);
/// Ticks for which it is still seen after it has done.
const AFTERMATH: u32 = ticks(0.5);
/// Seconds ahead of the dragon at which one is marked, so that it strikes just before the dragon comes.
const LEAD: f32 = 1.45;
/// Metres: how high a geyser blows, and how far above the ground lightning and falling rock leave room.
const GEYSER_HEIGHT: f32 = 23.0;
const ROOM_BELOW: f32 = 15.0;
/// Metres that a tentacle reaches, at the least and at the most.
const MIN_TENTACLE_REACH: f32 = 8.0;
const MAX_TENTACLE_REACH: f32 = 22.0;
/// Metres by which a beam goes beyond the dragon.
const BEAM_OVERREACH: f64 = 22.0;

#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    pub danger: Danger,
    /// Its root and its tip.
    pub from: DVec2,
    pub to: DVec2,
    /// Ticks since it marked its place.
    pub age: u32,
}

impl Hazard {
    /// Where `dragon` will be when a hazard that is marked now has struck, if it holds its speed and half its climb.
    pub fn meeting_place(dragon: &Dragon) -> DVec2 {
        dragon.position + dvec2(dragon.velocity.x.max(15.0).into(), (dragon.velocity.y / 2.0).into()) * f64::from(LEAD)
    }

    /// One that comes out of `source`, or out of the floor or the roof, at `target`.
    pub fn new(danger: Danger, source: DVec2, target: DVec2, ground: &Ground) -> Self {
        let (column, y) = (ground.at(target.x), target.y as f32);
        let at = |y: f32| target.with_y(y.into());
        let (from, to) = match danger {
            Danger::Geyser => (source, source + DVec2::Y * f64::from(GEYSER_HEIGHT)),
            Danger::Lightning => (source, source.with_y((ground.at(source.x).floor + ROOM_BELOW).into())),
            Danger::Tentacle => {
                let reach = (y - column.floor).clamp(MIN_TENTACLE_REACH, MAX_TENTACLE_REACH);
                (at(column.floor), at(column.floor + reach))
            }
            Danger::Rockfall => {
                let roof = column.roof.min(column.floor + 60.0);
                (at(roof), at(y.min(roof - 10.0).max(column.floor + ROOM_BELOW)))
            }
            Danger::FrostBeam | Danger::Harpoon | Danger::Arc => {
                (source, target + (target - source).normalize_or_zero() * BEAM_OVERREACH)
            }
        };
        Self { danger, from, to, age: 0 }
    }

    /// Metres either side of it that it reaches.
    pub fn radius(&self) -> f32 {
        match self.danger {
            Danger::Geyser | Danger::Rockfall => 2.6,
            Danger::Tentacle | Danger::Lightning => 2.0,
            Danger::FrostBeam | Danger::Arc => 1.3,
            Danger::Harpoon => 0.7,
        }
    }

    /// Ticks for which it strikes.
    pub fn duration(&self) -> u32 {
        match self.danger {
            Danger::Geyser | Danger::Tentacle => ticks(1.0),
            Danger::Rockfall | Danger::Lightning => ticks(0.7),
            Danger::FrostBeam | Danger::Harpoon | Danger::Arc => ticks(0.45),
        }
    }

    /// Whether it will be striking in so many ticks.
    pub fn strikes_in(&self, ticks: u32) -> bool {
        (HAZARD_WARNING..HAZARD_WARNING + self.duration()).contains(&(self.age + ticks))
    }

    /// Seconds since it began to strike: negative while it warns.
    pub fn since_strike(&self) -> f32 {
        (self.age as f32 - HAZARD_WARNING as f32) * DT
    }

    pub fn is_over(&self) -> bool {
        self.age > HAZARD_WARNING + self.duration() + AFTERMATH
    }

    /// Metres from it to the dragon's skin.
    pub fn gap(&self, dragon: &Dragon) -> f32 {
        let along = self.to - self.from;
        let share = (dragon.position - self.from).dot(along) / along.length_squared().max(1e-6);
        Body::gap(dragon, self.from + along * share.clamp(0.0, 1.0)) - self.radius()
    }
}
