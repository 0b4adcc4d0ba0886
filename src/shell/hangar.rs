//! Choosing and trying what the hoard has opened.

use super::context::Context;
use super::game_mode::GameMode;
use super::settings;
use crate::journey::{Hoard, Journey, Kit, Reward};
use crate::profile::{Profile, Setting};
use crate::scene::Cue;
use crate::track::Track;
use std::rc::Rc;

/// Nothing comes of one that is not open.
pub fn choose(reward: Reward, context: &mut Context) {
    if Hoard::of(context.profile).opens(reward) {
        let (setting, option) = reward.choice();
        settings::set(setting, option, context);
        mark_shown(reward, context.profile);
    }
}

/// If there are coins enough, it is theirs at once and they put it on.
pub fn save_for(reward: Reward, context: &mut Context) {
    let saved = Hoard::save_for(context.profile, reward);
    context.report(saved);
    if Hoard::of(context.profile).opens(reward) {
        context.output.cues.push(Cue::Unlocked);
        choose(reward, context);
    }
}

/// Lends a craft until the title, or chooses what only looks different, and returns the mode to try it in. That is a
/// race and not a time trial, which would take the standard drone.
pub fn try_out(journey: Journey, reward: Reward, context: &mut Context) -> GameMode {
    match reward {
        _ if Kit::of(context.profile).with(reward) == Kit::of(context.profile) => {}
        Reward::Drone(number) => context.profile.set_for_visit(Setting::Drone, Some(number)),
        Reward::Dragon(number) => context.profile.set_for_visit(Setting::Breed, Some(number)),
        Reward::Paint(_) | Reward::Skin(_) | Reward::Trail(_) => choose(reward, context),
    }
    let settings = context.profile.settings();
    match journey {
        Journey::Dash => {
            GameMode::Race(Rc::new(Track::clone(context.tracks.get(settings.track)).with_laps(settings.laps)))
        }
        Journey::Dragon => GameMode::Raid { classic: false },
    }
}

/// Puts the player back in the craft that they chose.
pub fn end_try_out(profile: &mut Profile) {
    profile.set_for_visit(Setting::Drone, None);
    profile.set_for_visit(Setting::Breed, None);
}

pub fn mark_shown(reward: Reward, profile: &mut Profile) {
    // One that cannot be stored as shown is only shown once more.
    let _ = profile.change_progress(|progress| reward.mark_shown(progress));
}
