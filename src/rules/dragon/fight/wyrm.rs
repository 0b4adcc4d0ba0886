//! The Pale Wyrm. It chases the dragon down its cave, and bites one that is slow. The dragon must glide to stay ahead, and
//! rise to each keg that hangs from a loose rock in the roof. Once that is touched or burnt, the rock drops on the wyrm. In
//! the second phase it is faster, and shakes stones down ahead.

use super::Bout;
use crate::math::{approach, ease, lerp};
use crate::rules::dragon::sight::Room;
use crate::rules::dragon::{Cause, Hazard, Phase, Raid, World};
use crate::time::{ticks, DT};
use crate::track::country::{BossKind, Danger, EntityKind, Piece};
use glam::{dvec2, DVec2, Vec2};

/// m/s that it swims at, in each phase, and its m/s².
const SPEED: f32 = 21.5;
const RAGING_SPEED: f32 = 23.5;
const ACCELERATION: f32 = 40.0;
/// Metres from its snout to the dragon: the most, so that it stays in view, and when it bites.
const LONGEST_GAP: f64 = 21.0;
const BITE: f64 = 5.0;
/// Seconds for which it falls back after a bite or a blow, and the m/s by which it does.
const RECOIL_SECONDS: f32 = 1.3;
const RECOIL: f32 = 13.0;
/// 1/s. How quickly its head follows the dragon up and down, which keeps so many metres from floor and roof.
const AGILITY: f32 = 2.2;
const HEAD_ROOM: f32 = 14.0;
/// Metres before a loose rock at which its snout sets that falling.
const TRIP: f64 = 2.0;
/// Metres of open cave that stones need to be shaken down in, so that there is a way under them.
const ROOM_FOR_STONES: f32 = 34.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rock {
    Hanging,
    /// The dragon has loosened it.
    Cracked,
    /// For so many ticks.
    Falling(u32),
}

#[derive(Clone, Debug)]
pub struct Wyrm {
    pub snout: DVec2,
    pub velocity: Vec2,
    /// The lowest point of what hangs from the next loose rock, and how that is.
    pub rock: Option<(DVec2, Rock)>,
    /// Seconds since it last bit.
    pub since_bite: f32,
}

impl Wyrm {
    pub(super) const ROOM: Room = Room { behind: 52.0, may_rush_in: false, ..Room::NONE };
    /// Ticks in which a rock comes down on it.
    pub const ROCKFALL: u32 = ticks(0.35);

    pub(super) fn new(lair: &Piece) -> Self {
        Self {
            snout: lair.origin + dvec2(-80.0, 16.0),
            velocity: Vec2::X * 30.0,
            rock: None,
            since_bite: RECOIL_SECONDS,
        }
    }

    /// How near it is to biting a dragon at `x`, from 0 to 1.
    pub fn hunger(&self, x: f64) -> f32 {
        ((LONGEST_GAP - (x - self.snout.x)) / (LONGEST_GAP - BITE)).clamp(0.0, 1.0) as f32
    }

    pub(super) fn tick(&mut self, bout: &mut Bout, raid: &mut Raid, world: &mut World) {
        self.swim(bout, raid, world);
        self.since_bite += DT;
        let is_ready = bout.is_on() && self.since_bite.min(bout.since_wound()) > RECOIL_SECONDS;
        if is_ready && raid.dragon.position.x - self.snout.x < BITE {
            self.since_bite = 0.0;
            raid.hurt(Cause::Boss(BossKind::Wyrm));
        }
        self.watch_rock(bout, raid, world);

        let target = Hazard::meeting_place(&raid.dragon);
        let column = world.ground().at(target.x);
        let is_by_rock = self.rock.is_some_and(|(tip, _)| (-30.0..45.0).contains(&(tip.x - target.x)));
        if bout.is_raging() && column.roof - column.floor > ROOM_FOR_STONES && !is_by_rock {
            bout.strike(raid, world, Danger::Rockfall, target);
        }
    }

    fn swim(&mut self, bout: &Bout, raid: &Raid, world: &World) {
        let (dragon, gap) = (&raid.dragon, raid.dragon.position.x - self.snout.x);
        let speed = match bout.phase {
            Phase::Beaten => dragon.velocity.x - 3.0 * bout.seconds() * bout.seconds(),
            Phase::Escaped => 0.0,
            _ if self.since_bite < RECOIL_SECONDS => dragon.velocity.x - RECOIL,
            _ if bout.since_wound() < RECOIL_SECONDS => dragon.velocity.x - RECOIL / 3.0,
            _ => {
                let own = if bout.is_raging() { RAGING_SPEED } else { SPEED };
                own.max(dragon.velocity.x + 1.5 * (gap - LONGEST_GAP) as f32)
            }
        };
        self.velocity.x = approach(self.velocity.x, speed.max(0.0), ACCELERATION * DT);
        let column = world.ground().at(self.snout.x - 8.0);
        let wanted = if bout.is_over() { column.floor } else { dragon.position.y as f32 };
        let y = lerp(
            self.snout.y as f32,
            wanted.min(column.roof - HEAD_ROOM).max(column.floor + HEAD_ROOM),
            ease(AGILITY, DT),
        );
        self.velocity.y = (y - self.snout.y as f32) / DT;
        self.snout += (self.velocity * DT).as_dvec2();
    }

    fn watch_rock(&mut self, bout: &mut Bout, raid: &mut Raid, world: &mut World) {
        self.rock.take_if(|(tip, _)| tip.x < raid.dragon.position.x - 56.0);
        if self.rock.is_none() && bout.is_on() {
            self.rock = world.next_mark(raid.dragon.position.x).map(|tip| (tip, Rock::Hanging));
        }
        let hanging = self.rock.filter(|&(_, rock)| rock == Rock::Hanging && bout.is_on()).map(|(tip, _)| tip);
        let is_loosened = world.hold_weak_point(EntityKind::Keystone, hanging, Vec2::ZERO);
        let Some((tip, rock)) = &mut self.rock else { return };
        *rock = match *rock {
            Rock::Hanging if is_loosened => Rock::Cracked,
            Rock::Cracked if self.snout.x > tip.x - TRIP => Rock::Falling(0),
            Rock::Falling(age) => Rock::Falling(age + 1),
            unchanged => unchanged,
        };
        if *rock == Rock::Falling(Self::ROCKFALL) && bout.is_on() {
            bout.take_blow(raid, dvec2(tip.x, self.snout.y + 6.0));
        }
    }
}
