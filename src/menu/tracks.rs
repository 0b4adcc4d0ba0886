//! The pages that choose a race.

use super::pages::{option, sheet};
use super::words::{stopwatch, with_assist};
use super::{Action, Button, Icon, Look, Page, Rect, Screen, TARGET};
use crate::replay::Course;
use crate::rules::drone::cup::CUPS;
use crate::save::{Save, Setting};
use crate::track::{builtin_names, Track};
use glam::vec2;

const GAP: f32 = 8.0;
const CUP_IDS: [&str; CUPS.len()] = ["cup-1", "cup-2"];

/// Every shipped track with the player's medal and best time, over the options for racing it. A tap on one starts it.
pub fn picker(screen: &Screen, tracks: &[Track], save: &Save) -> Page {
    let size = if screen.is_wide() { vec2(760.0, 380.0) } else { vec2(380.0, 660.0) };
    let mut area = screen.safe().place(size.min(screen.safe().size), 0.5, 0.5);
    let (columns, option_rows) = if screen.is_wide() { (4, 1) } else { (2, 2) };
    let grid = area.cut_top(area.size.y - (TARGET + GAP) * option_rows as f32);
    area.cut_top(GAP);
    let cards = (0..).zip(tracks).zip(builtin_names()).map(|((index, track), id)| {
        let key = Course::Track(track.clone()).key();
        let medal = save.progress(&format!("medal/{key}"));
        let card = Button::new(id, &track.name, Look::Track(index, medal), Action::Pick(index));
        let detail = save
            .record(&key)
            .map_or(String::new(), |best| stopwatch(f64::from(best.result) / 1000.0) + &with_assist(best.assist));
        Button { detail, ..card.at(grid.cell(index, columns, tracks.len().div_ceil(columns), GAP)) }
    });
    let mut buttons: Vec<Button> = cards.collect();
    let corner = Rect { size: vec2(TARGET, TARGET), ..area.cut_left(TARGET + GAP) };
    buttons.push(Button::new("close", "Back", Look::Icon(Icon::Close), Action::Close).at(corner));
    let settings = [Setting::TimeTrial, Setting::Level, Setting::Rivals, Setting::Laps];
    let shown = &settings[..if save.is_on(Setting::TimeTrial) { 1 } else { 4 }];
    buttons.extend(
        (0..).zip(shown).map(|(index, &setting)| option(setting, save).at(area.cell(index, columns, option_rows, GAP))),
    );
    Page { name: "tracks", modal: true, buttons, back: Some(Action::Close), ..Page::default() }
}

/// The cups, each with the trophy that the player holds at the chosen level.
pub fn cups(screen: &Screen, save: &Save) -> Page {
    let cups = (0..).zip(CUPS).map(|(number, name)| {
        let trophy = save.progress(&trophy_name(number, save.get(Setting::Level)));
        Button::new(CUP_IDS[number], name, Look::Prize(trophy), Action::StartCup(number))
    });
    sheet("cups", "Cups", cups.chain([option(Setting::Level, save)]).collect()).lay_out(screen)
}

/// What the trophy for a cup at a level is filed under.
pub fn trophy_name(cup: usize, level: usize) -> String {
    format!("trophy/{cup}/{level}")
}
