//! How one thing's end brings on another's: blasts, falling towers and spreading fire.

use super::things::{Blow, Thing};
use crate::time::ticks;
use crate::track::country::{Biome, Class, End};
use glam::{DVec2, Vec2};

/// Ticks from catching fire to blowing up, and from breaking to hitting the ground.
pub const FUSE: u32 = ticks(0.16);
pub const TOPPLE_TIME: u32 = ticks(0.75);
/// Metres from its side that a blast reaches, that a fall does, and that fire jumps.
pub const BLAST_REACH: f32 = 9.5;
const FALL_REACH: f32 = 5.0;
const SPREAD_REACH: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnockKind {
    Blast,
    Fall,
    Spread,
}

/// What something does to the things round it, in one tick.
#[derive(Clone, Copy, Debug)]
pub struct Knock {
    pub kind: KnockKind,
    pub at: DVec2,
    reach: f32,
    /// What it deals.
    pub blow: Blow,
}

impl Knock {
    /// m/s at which a blast and a fall throw what they break.
    pub const BLAST_PUSH: f32 = 60.0;
    const FALL_PUSH: f32 = 35.0;

    /// The ruin of `thing`, if this is its moment.
    pub fn of(thing: &Thing, biome: impl FnOnce() -> Biome) -> Option<Self> {
        let (age, traits, size) = (thing.age?, thing.traits, thing.size);
        let knock = |kind, at, reach| Some(Self { kind, at, reach, blow: thing.blow });
        match traits.end {
            End::Explodes if age == FUSE => {
                let blow = Blow { chain: thing.blow.chain + 1, ..thing.blow };
                Some(Self { kind: KnockKind::Blast, at: thing.centre(), reach: size.x / 2.0 + BLAST_REACH, blow })
            }
            End::Topples if age == traits.knocks_in.map_or(TOPPLE_TIME, ticks) => {
                knock(KnockKind::Fall, thing.foot + DVec2::X * f64::from(0.6 * size.y), 0.55 * size.y)
            }
            End::Falls if thing.landed == Some(age) => knock(KnockKind::Fall, thing.foot, size.x / 2.0 + FALL_REACH),
            End::Burns if traits.spreads_in.map(ticks) == Some(age) && biome() == Biome::Vale => {
                let reach = size.x / 2.0 + SPREAD_REACH;
                Some(Self { kind: KnockKind::Spread, at: thing.foot, reach, blow: Blow::PLAIN })
            }
            _ => None,
        }
    }

    /// One that takes everything within `reach` of `at`, for this `multiplier`.
    pub fn burst(at: DVec2, reach: f32, multiplier: u32) -> Self {
        Self { kind: KnockKind::Blast, at, reach, blow: Blow { multiplier, ..Blow::PLAIN } }
    }

    /// What it deals to `thing`.
    pub fn blow_to(&self, thing: &Thing) -> Blow {
        let away = (thing.centre() - self.at).as_vec2().normalize_or_zero();
        let push = match self.kind {
            KnockKind::Blast => away * Self::BLAST_PUSH,
            KnockKind::Fall => away * Self::FALL_PUSH,
            KnockKind::Spread => Vec2::ZERO,
        };
        Blow { push, ..self.blow }
    }

    /// Only the dragon's own fire breaks a weak point.
    pub fn fells(&self, thing: &Thing) -> bool {
        let traits = thing.traits;
        let is_proof = traits.class == Class::WeakPoint || traits.stone && self.kind == KnockKind::Spread;
        thing.is_target() && !is_proof && thing.distance(self.at) <= self.reach
    }
}
