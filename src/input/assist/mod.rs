//! From the sticks to a control. However much is worked out for the player, it is within the drone's own limits.

mod feel;
mod first_rules;
mod follow;
mod guide;
mod manual;
mod plunge;
mod sticks;
#[cfg(test)]
mod tests;

pub use plunge::{is_at_the_brink, is_plunging, plunge_heading};
pub use sticks::Sticks;

use crate::control::DroneControl;
use crate::math::{approach, smooth_ramp};
use crate::rules::drone::Race;
use crate::rules::AssistSet;
use crate::time::DT;
use feel::Feel;
use follow::Wish;
use guide::Guide;

/// The deflection from which a slide carves, and the seconds without that after which it has become a plain brake.
const CARVING_STICK: f32 = 0.03;
const CARVE_FADES: f32 = 0.5;
/// The sideways deflection from which a bank by hand is a slide, and that down to which it stays one.
const HARD_BANK: f32 = 0.85;
const EASED_BANK: f32 = 0.45;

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
    /// How lately the stick has been steering, from 0 to 1.
    steering: f32,
    is_banking: bool,
}

impl Copilot {
    /// The control for the drone in `seat`.
    pub fn control(&mut self, assist: Assist, sticks: &Sticks, race: &Race, seat: usize) -> DroneControl {
        if assist != Assist::Manual || !race.started() || race.racers[seat].respawning {
            self.heading.forget();
        }
        match (race.rules.assists, assist) {
            (AssistSet::Third, _) => self.control_with_boost(assist, sticks, &Feel::THIRD, race, seat),
            (AssistSet::Second, _) => self.control_with_boost(assist, sticks, &Feel::SECOND, race, seat),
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

    fn control_with_boost(
        &mut self,
        assist: Assist,
        sticks: &Sticks,
        feel: &Feel,
        race: &Race,
        seat: usize,
    ) -> DroneControl {
        let (racer, can_slide) = (&race.racers[seat], race.spec.slide.is_some());
        self.has_run_dry = sticks.boost > 0.0 && (self.has_run_dry || racer.is_boosting() && !racer.tank.can_boost());
        let is_steering = sticks.main.x.abs() > CARVING_STICK;
        self.steering = if is_steering { 1.0 } else { approach(self.steering, 0.0, DT / CARVE_FADES) };
        self.is_banking = sticks.main.x.abs() > if self.is_banking { EASED_BANK } else { HARD_BANK };

        let wants_boost = sticks.boost > 0.0 && !self.has_run_dry;
        let is_sliding = can_slide
            && match assist {
                Assist::Guided | Assist::Free => sticks.boost < 0.0 || sticks.is_past_rim,
                Assist::Manual => self.is_banking && !wants_boost,
            };
        let by_thumb = Wish {
            stick: sticks.main,
            is_boosting: (wants_boost || racer.tank.is_kicking()) && racer.tank.can_boost() && !is_sliding,
            is_braking: sticks.boost < 0.0 || is_sliding,
            carve: if is_sliding { smooth_ramp(self.steering, 0.0, 0.6) } else { 0.0 },
            speed: None,
        };
        let wish =
            if assist == Assist::Guided { self.guide.help(by_thumb, sticks, feel, race, seat) } else { by_thumb };
        let control = match assist {
            Assist::Guided | Assist::Free if feel.plunges && is_plunging(&racer.drone, &race.track) => {
                let (wind, next) = (race.track.wind_at(racer.drone.position), race.track.gate(racer.progress.passed()));
                return plunge::control(&racer.drone, &race.spec, wish.stick, wind, next);
            }
            Assist::Guided | Assist::Free => follow::control(&racer.drone, &race.spec, &wish, feel, &race.track),
            Assist::Manual => {
                manual::control(&race.in_air(seat), &race.spec.limits(wish.is_boosting), sticks, &mut self.heading)
            }
        };
        DroneControl { boost: wish.is_boosting, slide: is_sliding, ..control }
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
