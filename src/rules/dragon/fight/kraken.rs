//! The Kraken. It raises an arm in the dragon's way, low at the tip and arched toward the root. The dragon must skim in under
//! the tip, and pull up inside the arch: only rising fire burns the sore there. It spits ink at a dragon that stays high. In
//! the second phase its lesser arms strike up out of the water too.

use super::{distance_to_line, Bout};
use crate::math::{approach, lerp};
use crate::rules::dragon::sight::Room;
use crate::rules::dragon::{Hazard, Phase, Raid, World};
use crate::time::{ticks, DT};
use crate::track::country::{Danger, EntityKind, Piece};
use glam::{dvec2, vec2, DVec2, Vec2};

/// Metres by which the middle of its head leads the dragon, and the m/s² with which it keeps that.
const LEAD: f64 = 60.0;
const ACCELERATION: f32 = 60.0;
/// Metres ahead of the dragon at which an arm's tip comes up, and the ticks between one arm and the next.
const ARM_LEAD: f64 = 100.0;
const ARM_REST: u32 = ticks(1.7);
/// Metres along an arm between which the dragon must be under it, and by which it has missed its chance.
const UNDER_FROM: f32 = 12.0;
const UNDER_TO: f32 = 26.0;
const MISSED: f32 = 66.0;
/// Metres above the water: under the low part of an arm, and from which the dragon is spat at.
const LOW: f32 = 11.0;
const HIGH: f32 = 18.0;
/// Where it spits from, from its waterline.
const MOUTH: DVec2 = dvec2(-8.0, 6.0);
/// Metres before an arm in which nothing else strikes, so that there is room to get low.
const RUN_UP: f64 = 52.0;

#[derive(Clone, Copy, Debug)]
pub struct Arm {
    /// The water under its tip.
    pub foot: DVec2,
    /// Ticks since it rose.
    pub age: u32,
    /// Whether the dragon has come in under its tip, which bares the sore.
    pub is_open: bool,
    /// Once it is done with: whether it was burnt through, and the ticks since.
    pub end: Option<(bool, u32)>,
}

impl Arm {
    /// Its middle line from the tip to the root, in metres from its foot, with its radius at each point.
    pub const SHAPE: [(Vec2, f32); 10] = [
        (vec2(0.0, 16.0), 0.9),
        (vec2(7.0, 13.5), 1.5),
        (vec2(17.0, 13.0), 2.0),
        (vec2(27.0, 14.5), 2.4),
        (vec2(37.0, 21.0), 2.8),
        (vec2(47.0, 29.0), 3.2),
        (vec2(60.0, 32.0), 3.6),
        (vec2(73.0, 27.0), 4.0),
        (vec2(81.0, 14.0), 4.5),
        (vec2(84.0, -3.0), 5.0),
    ];
    /// The foot of its sore.
    pub const SORE: DVec2 = dvec2(68.0, 15.0);
}

#[derive(Clone, Debug)]
pub struct Kraken {
    /// The water under the middle of its head.
    pub head: DVec2,
    pub speed: f32,
    pub arm: Option<Arm>,
}

impl Kraken {
    pub(super) fn new(lair: &Piece) -> Self {
        Self { head: lair.origin + DVec2::X * LEAD, speed: 20.0, arm: None }
    }

    pub(super) fn room(&self) -> Room {
        Room { high: self.head.y as f32 + 38.0, may_rush_in: false, ..Room::NONE }
    }

    pub(super) fn clearance(&self, point: DVec2) -> f32 {
        let Some(arm) = self.arm.filter(|arm| arm.end.is_none()) else { return f32::MAX };
        let to_link = |link: &[(Vec2, f32)]| {
            let (distance, share) = distance_to_line((point - arm.foot).as_vec2(), link[0].0, link[1].0);
            distance - lerp(link[0].1, link[1].1, share)
        };
        Arm::SHAPE.windows(2).map(to_link).fold(f32::MAX, f32::min)
    }

    pub(super) fn tick(&mut self, bout: &mut Bout, raid: &mut Raid, world: &mut World) {
        let dragon = raid.dragon;
        let speed = match bout.phase {
            Phase::Beaten => dragon.velocity.x - 4.0 * bout.seconds(),
            _ => dragon.velocity.x + 2.0 * (dragon.position.x + LEAD - self.head.x) as f32,
        };
        self.speed = approach(self.speed, speed, ACCELERATION * DT);
        self.head.x += f64::from(self.speed * DT);
        self.move_arm(bout, raid, world);

        let target = Hazard::meeting_place(&dragon);
        let is_clear_of_arm = self.arm.is_none_or(|arm| arm.end.is_some() || arm.foot.x > target.x + RUN_UP);
        if bout.is_raging() && is_clear_of_arm {
            bout.strike(raid, world, Danger::Tentacle, target);
        }
        let is_high = (dragon.position.y - self.head.y) as f32 > HIGH && !self.arm.is_some_and(|arm| arm.is_open);
        bout.shoot(raid, self.head + MOUTH, self.speed, is_high);
    }

    fn move_arm(&mut self, bout: &mut Bout, raid: &mut Raid, world: &mut World) {
        self.arm.take_if(|arm| arm.end.is_some_and(|(_, age)| age > ARM_REST) && bout.is_on());
        if self.arm.is_none() && bout.is_on() && bout.seconds() > 1.5 {
            let foot = self.head.with_x(raid.dragon.position.x + ARM_LEAD);
            self.arm = Some(Arm { foot, age: 0, is_open: false, end: None });
        }
        let Some(arm) = &mut self.arm else { return };
        let from_foot = (raid.dragon.position - arm.foot).as_vec2();
        arm.age += 1;
        arm.is_open |= (UNDER_FROM..UNDER_TO).contains(&from_foot.x) && from_foot.y < LOW;
        let sore = (arm.is_open && arm.end.is_none() && bout.is_on()).then_some(arm.foot + Arm::SORE);
        let is_burnt = world.hold_weak_point(EntityKind::Sucker, sore, Vec2::ZERO);
        match &mut arm.end {
            Some((_, age)) => *age += 1,
            None if is_burnt => {
                arm.end = Some((true, 0));
                bout.take_blow(raid, arm.foot + Arm::SORE + DVec2::Y * 9.0);
            }
            None if from_foot.x > MISSED || bout.is_over() => arm.end = Some((false, 0)),
            None => {}
        }
    }
}
