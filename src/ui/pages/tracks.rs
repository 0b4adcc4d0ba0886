//! The pages that choose a race.

use super::{option, question, sheet};
use crate::profile::{CupRun, Profile, Setting};
use crate::replay::Course;
use crate::rules::drone::cup::{CupTable, ALL_CUPS, ROUNDS};
use crate::rules::Era;
use crate::screen::{Rect, Screen};
use crate::track::{ShippedTracks, Track, TrackId};
use crate::ui::dialog::{Dialog, Row};
use crate::ui::words::{race_time, with_assist};
use crate::ui::{Button, Command, Icon, Look, Page, Sheet, Tone, TARGET};
use glam::vec2;

const GAP: f32 = 8.0;
/// Tracks on a page of the picker.
const PAGE: usize = 8;

/// Each track with the player's medal and best time, over the options for racing it. A tap on one starts it.
pub fn picker(screen: &Screen, all: &[(TrackId, &Track)], page: usize, profile: &Profile) -> Page {
    let tracks = all.chunks(PAGE).nth(page).unwrap_or_default();
    let size = if screen.is_wide() { vec2(760.0, 380.0) } else { vec2(380.0, 660.0) };
    let mut area = screen.safe().place(size.min(screen.safe().size), 0.5, 0.5);
    let (columns, option_rows) = if screen.is_wide() { (4, 1) } else { (2, 2) };
    let grid = area.cut_top(area.size.y - (TARGET + GAP) * option_rows as f32);
    area.cut_top(GAP);

    let mut buttons = Vec::new();
    for (index, &(id, track)) in tracks.iter().enumerate() {
        buttons.push(card(id, track, profile).at(grid.cell(index, columns, tracks.len().div_ceil(columns), GAP)));
    }
    let corner = Rect { size: vec2(TARGET, TARGET), ..area.cut_left(TARGET + GAP) };
    buttons.push(Button::new("close", "Back", Look::Icon(Icon::Close), Command::Close).at(corner));
    let settings: &[Setting] = if profile.settings().time_trial {
        &[Setting::TimeTrial]
    } else {
        &[Setting::TimeTrial, Setting::Level, Setting::Rivals, Setting::Laps]
    };
    let mut options: Vec<Button> = settings.iter().map(|&setting| option(setting, profile)).collect();
    if tracks.iter().any(|(_, track)| profile.earlier_best(track).is_some()) {
        let earlier = Button::new("earlier-records", "Records", Look::Choice, Command::Open(Sheet::EarlierRecords));
        options.push(earlier.with_detail("First rules"));
    }
    let pages = all.len().div_ceil(PAGE).max(1);
    let more = Button::new("more-tracks", "More tracks", Look::Plain, Command::Open(Sheet::Tracks((page + 1) % pages)));
    options.extend((pages > 1).then_some(more));
    let across = columns.max(options.len().div_ceil(option_rows));
    for (index, button) in options.into_iter().enumerate() {
        buttons.push(button.at(area.cell(index, across, option_rows, GAP)));
    }
    Page { name: "tracks", modal: true, buttons, back: Some(Command::Close), ..Page::default() }
}

fn card(id: TrackId, track: &Track, profile: &Profile) -> Button {
    let medal = profile.progress().medal_on(track);
    let best = profile.best(&Course::Track(track.clone())).map(|best| match best.era() {
        Era::First => race_time(best.result) + " · First rules",
        Era::Boost => race_time(best.result) + &with_assist(best.assist),
    });
    Button::new(id.name(), &track.name, Look::Track(id, medal), Command::Pick(id))
        .with_detail(best.unwrap_or(if track.is_open { "Sprint".to_owned() } else { String::new() }))
}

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
