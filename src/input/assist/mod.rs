//! From the sticks to a control. However much is worked out for the player, it is within the drone's own limits.

mod first_rules;
mod follow;
mod guide;
mod manual;
mod sticks;
#[cfg(test)]
mod tests;

pub use sticks::Sticks;

use crate::control::DroneControl;
use crate::rules::drone::Race;
use crate::rules::AssistSet;
use follow::Wish;
use guide::Guide;

/// How much of the flying is done for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assist {
    /// One stick steers the direction of travel, at an easy pace, with help at the rims and with the boost.
    #[default]
    Guided,
    /// A stick with no help, and all the thrust that there is.
    Free,
    /// Throttle and yaw on one stick, pitch and roll on the other.
    Manual,
}

impl Assist {
    /// In the order of their setting.
    pub const ALL: [Self; 3] = [Self::Guided, Self::Free, Self::Manual];
}

/// What flies between a player's hands and their drone.
#[derive(Clone, Debug, Default)]
pub struct Copilot {
    guide: Guide,
    heading: manual::Heading,
    /// Whether the boost pedal has been held since the tank ran dry. It must be pressed afresh.
    has_run_dry: bool,
}

impl Copilot {
    /// The control for the drone in `seat`.
    pub fn control(&mut self, assist: Assist, sticks: &Sticks, race: &Race, seat: usize) -> DroneControl {
        if assist != Assist::Manual || !race.started() || race.racers[seat].respawning {
            self.heading.forget();
        }
        match (race.rules.assists, assist) {
            (AssistSet::Second, _) => self.control_with_boost(assist, sticks, race, seat),
            (AssistSet::First, Assist::Guided) => {
                let racer = &race.racers[seat];
                first_rules::guided(&racer.drone, &race.spec, sticks, race.track.gate(racer.progress.passed()).centre)
            }
            (AssistSet::First, Assist::Free) => first_rules::free(&race.racers[seat].drone, &race.spec, sticks),
            (AssistSet::First, Assist::Manual) => {
                manual::control(&race.racers[seat].drone, &race.spec, sticks, &mut self.heading)
            }
        }
    }

    fn control_with_boost(&mut self, assist: Assist, sticks: &Sticks, race: &Race, seat: usize) -> DroneControl {
        let racer = &race.racers[seat];
        self.has_run_dry = sticks.boost > 0.0 && (self.has_run_dry || racer.is_boosting() && !racer.tank.can_boost());
        let by_thumb = Wish {
            stick: sticks.main,
            is_boosting: sticks.boost > 0.0 && racer.tank.can_boost() && !self.has_run_dry,
            is_braking: sticks.boost < 0.0,
            speed: None,
        };
        let wish = if assist == Assist::Guided { self.guide.help(by_thumb, sticks, race, seat) } else { by_thumb };
        let control = match assist {
            Assist::Guided | Assist::Free => follow::control(&racer.drone, &race.spec, &wish, &race.track),
            Assist::Manual => {
                manual::control(&race.in_air(seat), &race.spec.limits(wish.is_boosting), sticks, &mut self.heading)
            }
        };
        DroneControl { boost: wish.is_boosting, ..control }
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
