//! The way of flying that beats each boss, as a rule of thumb. None knows which boss it is up against: each sees only the
//! ground and the next weak point.

use super::{steer, steer_course};
use crate::control::{to_axis, DragonControl, Wings};
use crate::physics::dragon::{Dragon, GRAVITY};
use crate::rules::dragon::{Raid, Thing};
use crate::track::country::{BossKind, Class, Ground, Surface};
use glam::DVec2;

/// A swoop climbs to so many metres above the ground ahead, and dives from so many before its target.
const SWOOP_HEIGHT: f32 = 26.0;
const SWOOP_RANGE: f64 = 92.0;
/// Metres above the ground that a race holds, and a skim.
const RACING_HEIGHT: f32 = 19.0;
const SKIMMING_HEIGHT: f32 = 3.5;
/// Metres before its target at which a skim pulls up.
const PULL_UP_RANGE: f64 = 38.0;
/// Metres that a flight along the roof keeps under it.
const UNDER_ROOF: f32 = 14.0;
/// A loop is begun at so many m/s and metres of height, and has about this radius.
const LOOP_SPEED: f32 = 29.0;
const LOOP_HEIGHT: f32 = 12.0;
const LOOP_RADIUS: f32 = 12.0;
/// Metres above its target from which a soaring flight dives, and the radians at which it does.
const SOARING_HEIGHT: f64 = 46.0;
const LONG_DIVE: f32 = -0.95;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// Climbs, and dives at the foot of the target.
    Swoop,
    /// Holds one height, and glides whenever it can.
    Race,
    /// Keeps just under the roof.
    HugRoof,
    /// Skims, and pulls up at a target above.
    Skim,
    /// Loops until there is a target ahead, and then follows that.
    Loop,
    /// Glides up over lava, and dives from the top.
    Soar,
}

impl Trick {
    pub fn against(boss: BossKind) -> Self {
        match boss {
            BossKind::Castle => Self::Swoop,
            BossKind::Train => Self::Race,
            BossKind::Wyrm => Self::HugRoof,
            BossKind::Kraken => Self::Skim,
            BossKind::Rival => Self::Loop,
            BossKind::Airship => Self::Soar,
        }
    }

    /// The middle of the nearest weak point that is ahead, and in view.
    pub fn target(raid: &Raid) -> Option<DVec2> {
        let is_ahead =
            |thing: &Thing| (0.0..raid.sight.sideways.into()).contains(&(thing.foot.x - raid.dragon.position.x));
        let weak_points =
            raid.country.things().filter(|thing| thing.traits.class == Class::WeakPoint && thing.is_target());
        weak_points.filter(is_ahead).map(|thing| thing.centre()).min_by(|one, other| one.x.total_cmp(&other.x))
    }

    pub fn control(self, dragon: &Dragon, ground: &Ground, target: Option<DVec2>) -> DragonControl {
        let (at, speed) = (dragon.position, dragon.velocity.length());
        let ahead = ground.at(at.x + f64::from(0.5 * speed + 6.0));
        let holding = |height: f32| steer(dragon, (ahead.floor + height).min(ahead.roof - 8.0), true);
        let within = |range: f64| target.filter(|target| target.x - at.x < range);
        match self {
            Self::Swoop => match within(SWOOP_RANGE) {
                Some(target) => steer(dragon, (target.y as f32 + 3.0).max(ahead.floor + 7.0), true),
                None => holding(SWOOP_HEIGHT),
            },
            Self::Race => holding(RACING_HEIGHT),
            Self::HugRoof if ahead.has_roof() => holding(ahead.roof - ahead.floor - UNDER_ROOF),
            Self::HugRoof => holding(2.0 * RACING_HEIGHT),
            Self::Skim => match within(PULL_UP_RANGE) {
                Some(target) => steer(dragon, target.y as f32 + 10.0, true),
                None => holding(SKIMMING_HEIGHT),
            },
            Self::Loop => {
                let heading = dragon.heading();
                // The speed that it had at the foot of the loop that it is in.
                let entry_speed = (speed * speed + 2.0 * GRAVITY * LOOP_RADIUS * (1.0 - heading.x)).sqrt();
                let can_loop = entry_speed > LOOP_SPEED && at.y as f32 - ahead.floor > LOOP_HEIGHT;
                match target {
                    _ if heading.x < 0.4 && speed > 9.0 || target.is_none() && can_loop => {
                        DragonControl { wings: Wings::Gliding, pitch: to_axis(1.0), ..DragonControl::default() }
                    }
                    Some(target) => steer(dragon, (target.y as f32 + 6.0).max(ahead.floor + 8.0), true),
                    None if at.y as f32 - ahead.floor > LOOP_HEIGHT + 3.0 => steer_course(dragon, -0.15),
                    None => holding(2.0 * LOOP_HEIGHT),
                }
            }
            Self::Soar => {
                let above = target.map_or(f64::MIN, |target| at.y - target.y);
                if above > SOARING_HEIGHT || above > 0.0 && dragon.velocity.y < -5.0 && speed > 20.0 {
                    steer_course(dragon, LONG_DIVE)
                } else if ground.at(at.x).surface == Surface::Lava {
                    steer_course(dragon, 0.6)
                } else if above > 0.0 {
                    steer_course(dragon, 0.0)
                } else {
                    holding(RACING_HEIGHT)
                }
            }
        }
    }
}
