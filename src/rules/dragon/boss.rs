//! What every boss has in common, whether it is a plain one or a fight of its own: its phases, and what its fall brings.

use super::ruin::Knock;
use super::{Loot, Prize, Raid, RaidCourse, RaidEvent, World};
use crate::time::{ticks, DT};
use crate::track::country::{BossKind, Class};
use glam::{dvec2, DVec2};

/// A boss is worth this, times the number of its region.
const BOSS_WORTH: u32 = 5_000;
/// m/s at which its fall spreads to everything round it, and the ticks for which it does.
const SHOCK_SPEED: f32 = 60.0;
const SHOCK_TIME: u32 = ticks(2.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The dragon has yet to reach its ground.
    Waiting,
    Fighting,
    Beaten,
    Escaped,
}

#[derive(Clone, Copy, Debug)]
pub struct BossStatus {
    pub kind: BossKind,
    pub phase: Phase,
    /// Ticks for which it has been in that phase.
    pub age: u32,
    /// The blows that it has taken, of all that it can take.
    pub hits: usize,
    pub health: usize,
}

impl Raid {
    /// The boss of the region of this number has taken a blow `at` this place, and is now in `phase`.
    pub(super) fn reward_blow(&mut self, phase: Phase, region: usize, at: DVec2) {
        if phase != Phase::Beaten {
            self.events.push(RaidEvent::BossHit(at));
            return;
        }
        let points = BOSS_WORTH * (region as u32 + 1);
        self.tally.add_points(points);
        self.tally.bosses += 1;
        self.is_victorious = matches!(self.setup.course, RaidCourse::Stage(_));
        self.events.push(RaidEvent::BossBeaten { at, points });
    }

    /// Throws a heart up into the dragon's way.
    pub(super) fn throw_heart(&mut self) {
        let ahead = self.dragon.position + dvec2(self.dragon.velocity.x.max(0.0).into(), -6.0);
        self.prizes.push(Prize::thrown(Loot::Heart, ahead));
    }

    /// Fells all that the fall of a boss has reached, which was `at` this place so many `ticks` ago.
    pub(super) fn spread_shock(&mut self, world: &mut World, at: DVec2, ticks: u32) {
        if ticks < SHOCK_TIME {
            for unbroken in world.things.iter_mut().filter(|thing| thing.traits.class == Class::WeakPoint) {
                unbroken.age.get_or_insert(0);
            }
            self.knock_on(world, Knock::burst(at, SHOCK_SPEED * ticks as f32 * DT, 1));
        }
    }
}
