//! Frostwing. It sits on the dragon's tail and breathes frost along its path. It cannot brake, so a loop sends it past, and
//! leaves its own tail in the dragon's fire. Then it loops to get behind again. In the second phase it weaves as it flees.

use super::Bout;
use crate::math::{bearing, ease, lerp, sin, smooth_ramp};
use crate::physics::dragon::{GRAVITY, STALL_SPEED};
use crate::rules::dragon::sight::Room;
use crate::rules::dragon::{Phase, Raid, RaidEvent, World, HAZARD_WARNING};
use crate::time::DT;
use crate::track::country::{Danger, EntityKind, Piece};
use glam::{dvec2, vec2, DVec2, Vec2};
use std::f32::consts::TAU;

/// Metres from the dragon to its chest: while it chases, and while it flees.
const BEHIND: f32 = -40.0;
const AHEAD: f32 = 54.0;
/// Metres from its chest to its mouth, and to the foot of the weak point on its tail.
const MOUTH: DVec2 = dvec2(18.0, 1.0);
const TAIL: DVec2 = dvec2(-31.0, -4.0);
/// Seconds that it takes to shoot past, for which it flees, and that its own loop takes.
const OVERSHOOT_SECONDS: f32 = 1.7;
const FLEE_SECONDS: f32 = 5.5;
const LOOP_SECONDS: f32 = 2.6;
/// Metres: the radius of that loop, and how far it weaves as it flees, in each phase.
const LOOP_RADIUS: f32 = 15.0;
const WEAVE: f32 = 3.0;
const RAGING_WEAVE: f32 = 9.0;
/// Metres below the dragon at which it flees, where its fire goes, and the least above the ground.
const UNDER: f32 = 6.0;
const LEAST_HEIGHT: f32 = 11.0;
/// Metres above that within which it flees, so that loop after loop does not carry the fight up out of sight of the ground.
const FLEEING_HEIGHT: f32 = 10.0;
/// 1/s. How quickly it follows the dragon up and down: while it chases, and while it flees.
const CHASING_AGILITY: f32 = 1.6;
const FLEEING_AGILITY: f32 = 0.8;
/// The cosine of the dragon's heading under which it has looped.
const LOOPED: f32 = -0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manoeuvre {
    Chasing,
    Overshooting,
    Fleeing,
    Looping,
}

#[derive(Clone, Debug)]
pub struct Frostwing {
    pub chest: DVec2,
    pub velocity: Vec2,
    pub manoeuvre: Manoeuvre,
    /// Seconds since that began.
    pub seconds: f32,
    /// Seconds since it hit the ground, once it has been beaten.
    pub shattered: Option<f32>,
    /// The height that it flies at, but for its loops and its weaving.
    level: f32,
    /// The x that it keeps its place by: the dragon's, but it never slows as much.
    pace_x: f64,
}

impl Frostwing {
    /// It comes in from ahead, and begins by showing its loop.
    pub(super) fn new(lair: &Piece) -> Self {
        let chest = lair.origin + dvec2(130.0, 24.0);
        let (manoeuvre, seconds) = (Manoeuvre::Looping, -1.6);
        Self {
            chest,
            velocity: Vec2::X * 20.0,
            manoeuvre,
            seconds,
            shattered: None,
            level: chest.y as f32,
            pace_x: lair.origin.x + 80.0,
        }
    }

    /// How far round its own loop it is, from 0 to 1.
    pub fn share_of_loop(&self) -> f32 {
        (self.seconds / LOOP_SECONDS).clamp(0.0, 1.0)
    }

    pub(super) fn room(&self) -> Room {
        Room { behind: 56.0, high: self.level + 30.0, may_rush_in: false, ..Room::NONE }
    }

    pub(super) fn tick(&mut self, bout: &mut Bout, raid: &mut Raid, world: &mut World) {
        self.seconds += DT;
        if self.shattered == Some(DT) {
            raid.events.push(RaidEvent::Collapse(self.chest));
        }
        if bout.is_on() {
            self.choose_manoeuvre(raid);
            self.fly(bout, raid, world);
        } else {
            self.leave(bout, raid, world);
        }
        let tail = (self.manoeuvre == Manoeuvre::Fleeing && bout.is_on()).then_some(self.chest + TAIL);
        if world.hold_weak_point(EntityKind::Tail, tail, self.velocity) {
            self.begin(Manoeuvre::Looping);
            bout.take_blow(raid, self.chest + TAIL + DVec2::Y * 4.0);
        }
        if self.manoeuvre == Manoeuvre::Chasing && self.seconds > 1.0 {
            let mouth = self.chest + MOUTH + DVec2::X * f64::from(self.velocity.x * HAZARD_WARNING as f32 * DT);
            bout.strike(raid, world, Danger::FrostBeam, mouth);
        } else if self.manoeuvre == Manoeuvre::Overshooting {
            world.hazards.retain(|hazard| hazard.danger != Danger::FrostBeam);
        }
    }

    fn choose_manoeuvre(&mut self, raid: &Raid) {
        let has_looped = raid.dragon.heading().x < LOOPED && raid.dragon.velocity.length() > STALL_SPEED;
        match self.manoeuvre {
            Manoeuvre::Chasing if has_looped => self.begin(Manoeuvre::Overshooting),
            Manoeuvre::Overshooting if self.seconds > OVERSHOOT_SECONDS => self.begin(Manoeuvre::Fleeing),
            Manoeuvre::Fleeing if self.seconds > FLEE_SECONDS => self.begin(Manoeuvre::Looping),
            Manoeuvre::Looping if self.seconds > LOOP_SECONDS => self.begin(Manoeuvre::Chasing),
            _ => {}
        }
    }

    fn begin(&mut self, manoeuvre: Manoeuvre) {
        self.manoeuvre = manoeuvre;
        self.seconds = 0.0;
        self.level = self.chest.y as f32;
    }

    fn fly(&mut self, bout: &Bout, raid: &Raid, world: &World) {
        let (y, weave) = (raid.dragon.position.y as f32, if bout.is_raging() { RAGING_WEAVE } else { WEAVE });
        let (offset, wanted_level, agility) = match self.manoeuvre {
            Manoeuvre::Chasing => (Vec2::X * BEHIND, y, CHASING_AGILITY),
            Manoeuvre::Overshooting => (
                Vec2::X * lerp(BEHIND, AHEAD, smooth_ramp(self.seconds, -0.3, OVERSHOOT_SECONDS)),
                self.level - UNDER,
                FLEEING_AGILITY,
            ),
            Manoeuvre::Fleeing => (vec2(AHEAD, weave * sin(1.8 * self.seconds)), y - UNDER, FLEEING_AGILITY),
            Manoeuvre::Looping => {
                let share = self.share_of_loop();
                let round = bearing(TAU * share).perp() * -LOOP_RADIUS + Vec2::Y * LOOP_RADIUS;
                (round + Vec2::X * lerp(AHEAD, BEHIND, smooth_ramp(share, 0.0, 1.0)), y, FLEEING_AGILITY)
            }
        };
        let lowest = world.ground().at(self.chest.x).floor + LEAST_HEIGHT;
        let highest = if self.manoeuvre == Manoeuvre::Chasing { f32::MAX } else { lowest + FLEEING_HEIGHT };
        self.level = lerp(self.level, wanted_level.clamp(lowest, highest), ease(agility, DT));
        self.pace_x +=
            f64::from(raid.dragon.velocity.x.max(0.0) * DT) + (raid.distance - self.pace_x) * f64::from(ease(2.5, DT));
        let wanted = dvec2(self.pace_x + f64::from(offset.x), (self.level + offset.y).max(lowest).into());
        let step = (wanted - self.chest) * f64::from(ease(25.0, DT));
        self.velocity = step.as_vec2() / DT;
        self.chest += step;
    }

    /// Beaten, it freezes and falls. Otherwise it climbs away.
    fn leave(&mut self, bout: &Bout, raid: &Raid, world: &World) {
        let has_landed = self.chest.y as f32 <= world.ground().at(self.chest.x).floor + 7.0;
        if bout.phase == Phase::Beaten && has_landed && bout.seconds() > 1.0 {
            *self.shattered.get_or_insert(0.0) += DT;
        }
        self.velocity = match bout.phase {
            Phase::Beaten if self.shattered.is_some() => Vec2::ZERO,
            Phase::Beaten if bout.seconds() < 0.8 => vec2(raid.dragon.velocity.x, 7.0),
            Phase::Beaten => vec2(raid.dragon.velocity.x, self.velocity.y - 2.0 * GRAVITY * DT),
            _ => self.velocity + vec2(14.0, 14.0) * DT,
        };
        self.chest += (self.velocity * DT).as_dvec2();
    }
}
