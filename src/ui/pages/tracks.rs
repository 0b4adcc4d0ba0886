//! The cups, and the records that were set under the first rules.

use super::{option, question, sheet};
use crate::profile::{CupRun, Profile, Setting};
use crate::rules::drone::cup::{CupTable, ALL_CUPS, ROUNDS};
use crate::screen::Screen;
use crate::track::{ShippedTracks, Track, TrackId};
use crate::ui::dialog::{Dialog, Row};
use crate::ui::words::race_time;
use crate::ui::{Button, Command, Look, Page, Sheet, Tone};

/// The player's records under the first rules. A tap on one races its ghost, under those.
pub fn earlier_records(screen: &Screen, tracks: &ShippedTracks, profile: &Profile) -> Page {
    let button = |(id, track): (TrackId, &Track)| {
        let time = race_time(profile.earlier_best(track)?.result);
        Some(
            Button::new(id.name(), &track.name, Look::Choice, Command::RaceEarlierBest(Some(id)))
                .with_detail(time)
                .halved(),
        )
    };
    let dialog = sheet("earlier-records", "Race an earlier best", tracks.iter().filter_map(button).collect());
    Dialog { kicker: "Under the first rules, with the first drone".into(), ..dialog }.lay_out(screen)
}

/// The cups, each with the trophy that the player holds at the chosen level, or else at another.
pub fn cups(screen: &Screen, profile: &Profile) -> Page {
    let level = profile.settings().level;
    let mut buttons = Vec::new();
    for (cup, info) in ALL_CUPS.iter().enumerate() {
        let trophy = profile.progress().trophy(cup, level);
        let mut command = Command::StartCup(cup);
        if let Some(run) = profile.cups().under_way(cup) {
            buttons.push(continue_cup(info.continue_id, &run.cup));
            command = Command::Open(Sheet::ConfirmNewCup(cup));
        }
        let button = Button::new(info.id, info.name, Look::Prize(trophy.map(|(medal, _)| medal)), command);
        let elsewhere = trophy.filter(|&(_, won_at)| won_at != level);
        buttons.push(
            button.with_detail(elsewhere.map_or(String::new(), |(_, won_at)| format!("won on {}", won_at.name()))),
        );
    }
    buttons.push(option(Setting::Level, profile));
    sheet("cups", "Cups", buttons).lay_out(screen)
}

/// Asks before a cup that is under way is begun again.
pub fn confirm_new_cup(screen: &Screen, run: &CupRun) -> Page {
    let rows = vec![
        Row::new("Races flown", format!("{} of {ROUNDS}", run.cup.round), Tone::Plain),
        Row::new("Level", run.level.name(), Tone::Plain),
        Row::new("Starting again gives up its points.", "", Tone::Quiet),
    ];
    let again = Button::new("confirm", "Start again", Look::Plain, Command::StartCup(run.cup.number));
    let heading = format!("{} is under way", run.cup.name());
    Dialog { rows, ..question("new-cup", &heading, "Keep it", again) }.lay_out(screen)
}

pub(super) fn continue_cup(id: &'static str, cup: &CupTable) -> Button {
    let label = format!("Continue {} {}/{ROUNDS}", cup.name(), cup.round + 1);
    Button::new(id, label, Look::Primary, Command::ContinueCup(cup.number))
}
