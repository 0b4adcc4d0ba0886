//! From the sticks to a command. However much is worked out for the player, it is within the drone's own limits.

mod first_rules;
mod follow;
mod guide;
mod manual;
#[cfg(test)]
mod tests;

use super::drone::Sticks;
use crate::control::{DroneCommand, DroneControl};
use crate::physics::drone::{Drone, DroneSpec};
use crate::rules::drone::Race;
use crate::rules::Era;
use follow::Wish;
use glam::Vec3;
use guide::Guide;

/// How much of the flying is done for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assist {
    /// One stick steers the direction of travel, at an easy pace, with help at the rims and with the boost.
    #[default]
    Guided,
    /// The same stick with no help, and all the thrust that there is.
    Free,
    /// Throttle and yaw on one stick, pitch and roll on the other.
    Manual,
}

impl Assist {
    /// In the order of their setting.
    pub const ALL: [Self; 3] = [Self::Guided, Self::Free, Self::Manual];

    /// The control for a drone without boost, whose next gate is at `gate`.
    pub fn control(self, drone: &Drone, spec: &DroneSpec, sticks: &Sticks, gate: Vec3) -> DroneControl {
        match self {
            Self::Guided => first_rules::guided(drone, spec, sticks, gate),
            Self::Free => first_rules::free(drone, spec, sticks),
            Self::Manual => manual::control(drone, spec, sticks),
        }
    }
}

/// What flies between a player's hands and their drone.
#[derive(Clone, Debug, Default)]
pub struct Copilot {
    guide: Guide,
    /// Whether the boost pedal has been held since the tank ran dry. It must be pressed afresh.
    has_run_dry: bool,
}

impl Copilot {
    /// The command for the drone in `seat`.
    pub fn command(&mut self, assist: Assist, sticks: &Sticks, race: &Race, seat: usize) -> DroneCommand {
        let racer = &race.racers[seat];
        if race.era() == Era::First {
            let gate = race.track.gate(racer.progress.passed()).centre;
            return assist.control(&racer.drone, &race.spec, sticks, gate).into();
        }
        self.has_run_dry = sticks.boost > 0.0 && (self.has_run_dry || racer.is_boosting() && !racer.tank.can_boost());
        let by_thumb = Wish {
            stick: sticks.main,
            is_boosting: sticks.boost > 0.0 && racer.tank.can_boost() && !self.has_run_dry,
            is_braking: sticks.boost < 0.0,
            speed: None,
        };
        let wish = if assist == Assist::Guided { self.guide.help(by_thumb, sticks, race, seat) } else { by_thumb };
        let control = match assist {
            Assist::Guided | Assist::Free => follow::control(&racer.drone, &race.craft(), &wish, &race.track),
            Assist::Manual => manual::control(&race.in_air(seat), &race.craft().limits(wish.is_boosting), sticks),
        };
        DroneCommand { control, boost: wish.is_boosting }
    }

    /// Whether the pedal is down, and will do nothing until it is pressed again.
    pub fn needs_fresh_press(&self) -> bool {
        self.has_run_dry
    }

    /// Whether Guided would spend the charge by itself.
    pub fn boosts_by_itself(&self) -> bool {
        self.guide.is_automatic()
    }

    /// Has Guided leave the charge alone for so many seconds.
    pub fn keep_off_boost(&mut self, seconds: f32) {
        self.guide.keep_off_boost(seconds);
    }
}
