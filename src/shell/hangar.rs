//! Choosing and trying what the hoard has opened.

use super::game_mode::GameMode;
use super::Game;
use crate::journey::{Hoard, Journey, Reward};
use crate::profile::Setting;

impl Game {
    /// Nothing comes of one that is not open.
    pub(super) fn choose(&mut self, reward: Reward) {
        if Hoard::of(self.profile.progress()).opens(reward) {
            let (setting, option) = reward.choice();
            self.set(setting, option);
            self.mark_shown(reward);
        }
    }

    /// In a race and not a time trial, which would take the standard drone. What only looks different is kept on.
    pub(super) fn try_out(&mut self, journey: Journey, reward: Reward) {
        match reward {
            Reward::Drone(number) => self.profile.set_for_visit(Setting::Drone, Some(number)),
            Reward::Dragon(number) => self.profile.set_for_visit(Setting::Breed, Some(number)),
            Reward::Paint(_) | Reward::Skin(_) | Reward::Trail(_) => self.choose(reward),
        }
        let settings = self.profile.settings();
        self.start(match journey {
            Journey::Dash => GameMode::Race(self.builder.tracks.get(settings.track).clone().with_laps(settings.laps)),
            Journey::Dragon => GameMode::Raid { classic: false },
        });
    }

    /// The player is back in the craft that they chose.
    pub(super) fn end_try_out(&mut self) {
        [Setting::Drone, Setting::Breed].into_iter().for_each(|setting| self.profile.set_for_visit(setting, None));
    }

    pub(super) fn mark_shown(&mut self, reward: Reward) {
        // One that cannot be stored as shown is only shown once more.
        let _ = self.profile.change_progress(|progress| reward.mark_shown(progress));
    }
}
