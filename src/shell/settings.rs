//! Changing the player's settings.

use super::context::Context;
use super::host::HostState;
use crate::journey::{Hoard, Reward};
use crate::profile::{Profile, Setting, StoredSettings};
use crate::text::Language;
use crate::time::Timestamp;

pub fn change(context: &mut Context, change: impl FnOnce(&mut StoredSettings, Timestamp)) {
    let saved = context.profile.change_settings(|stored| change(stored, context.host.now));
    context.report(saved);
}

pub fn set(setting: Setting, option: usize, context: &mut Context) {
    context.profile.set_for_visit(setting, None);
    change(context, |stored, now| stored.set_option(&setting.about(), option, now));
}

/// Moves a setting on to its next option that is open.
pub fn cycle(setting: Setting, context: &mut Context) {
    let (hoard, count) = (Hoard::of(context.profile), setting.about().options.len());
    let is_open = |&option: &usize| setting != Setting::Dragon || hoard.opens(Reward::Skin(option));
    let next = (context.profile.option(setting) + 1..count).find(is_open).unwrap_or(0);
    set(setting, next, context);
}

/// The player's language, or else the system's.
pub fn choose_language(profile: &Profile, host: &HostState) {
    profile.settings().language.or(host.language).unwrap_or(Language::ENGLISH).choose();
}
