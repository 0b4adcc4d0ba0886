//! The dragon's missions, and the dragons that they unlock.

use super::{option, sheet};
use crate::profile::{Profile, Setting};
use crate::rules::dragon::missions::{ALL_MISSIONS, UNLOCKS};
use crate::screen::Screen;
use crate::ui::dialog::{Dialog, Row};
use crate::ui::{Ornament, Page, Tone};

/// The missions on offer, and the choice of dragon.
pub fn missions(screen: &Screen, profile: &Profile) -> Page {
    let progress = profile.progress();
    let mut rows: Vec<Row> =
        progress.open_missions(false).iter().map(|mission| Row::new(mission.text, "", Tone::Plain)).collect();
    let done = format!("{} of {} done", progress.missions_done(), ALL_MISSIONS.len());
    let next = UNLOCKS.get(progress.dragons_unlocked()).map(|needed| format!("next dragon at {needed}"));
    rows.push(Row::new(done, next.unwrap_or_default(), Tone::Bright));
    let mut buttons = Vec::new();
    if progress.dragons_unlocked() > 1 {
        buttons.push(option(Setting::Dragon, profile));
    }
    let ornament = Some(Ornament::Dragon(profile.settings().dragon_skin));
    Dialog { rows, ornament, ..sheet("missions", "Missions", buttons) }.lay_out(screen)
}
