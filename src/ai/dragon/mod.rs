//! The dragon's autopilot, and the eye for a target that auto-fire has. Both send the controls that a player does.

mod fire;
mod first;
mod planner;
mod tricks;
mod view;

pub use fire::has_target;
pub use tricks::Trick;

use crate::control::{to_axis, DragonControl, Wings};
use crate::math::atan2;
use crate::physics::dragon::Dragon;
use crate::rules::dragon::Raid;
use crate::time::ticks;
use first::HeightKeeper;
use planner::Planner;

/// Ticks that it takes to notice a guard taking aim, as a person would.
const REACTION: u32 = ticks(0.25);
/// Ticks between flaps, at the least.
const FLAP_INTERVAL: u32 = ticks(0.2);

/// How the autopilot goes about a raid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Climbs between settlements, and dives on each.
    Swoop,
    /// Flaps along, and never glides.
    Level,
}

#[derive(Clone, Debug)]
pub struct Autopilot {
    strategy: Strategy,
    over_first: HeightKeeper,
    planner: Planner,
}

impl Autopilot {
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, over_first: HeightKeeper::new(strategy), planner: Planner::new() }
    }

    pub fn control(&mut self, raid: &Raid) -> DragonControl {
        let Some(world) = raid.country.world() else { return self.over_first.control(raid) };
        let glides = self.strategy == Strategy::Swoop && !raid.setup.is_classic;
        let control = self.planner.control(raid, world, glides);
        DragonControl { fire: fire::is_timely(raid, world), ..control }
    }
}

/// The control that takes `dragon` toward `altitude`: on spread wings while it has speed, if it `glides` at all.
fn steer(dragon: &Dragon, altitude: f32, glides: bool) -> DragonControl {
    let (velocity, speed) = (dragon.velocity, dragon.velocity.length());
    let rise = altitude - dragon.position.y as f32;
    let course = (rise / (0.5 * speed + 9.0)).clamp(-0.95, 0.75);
    if glides && (speed > 23.0 || course < -0.2 && speed > 13.0) {
        return steer_course(dragon, course);
    }
    let climb = (1.2 * rise).clamp(-11.0, 13.0) - 2.0;
    DragonControl {
        flap: velocity.y + dragon.lift_to_come() < climb && dragon.ticks_since_flap() > FLAP_INTERVAL,
        ..DragonControl::default()
    }
}

/// The glide that turns `dragon` toward a `course` of so many radians above the horizontal.
fn steer_course(dragon: &Dragon, course: f32) -> DragonControl {
    let pitch = to_axis(3.5 * (course - atan2(dragon.velocity.y, dragon.velocity.x)));
    DragonControl { wings: Wings::Gliding, pitch, ..DragonControl::default() }
}
