//! The pages that end a run.

use super::{opener, to_title};
use crate::input::assist::Assist;
use crate::profile::NotSaved;
use crate::rules::dragon::missions::Mission;
use crate::rules::dragon::{Cause, Raid};
use crate::rules::drone::cup::{Cup, ROUNDS};
use crate::rules::drone::Race;
use crate::screen::Screen;
use crate::track::{Kind, Track};
use crate::ui::dialog::{Dialog, Row};
use crate::ui::words::{grouped, hundredths, place_suffix, race_time, stopwatch, with_assist, CALL_SIGNS};
use crate::ui::{Button, Command, Look, Ornament, Page, Sheet, Tone};

/// Seconds for which results ignore presses.
const GUARD: f32 = 0.35;
/// The places that are always listed. The player's is added if it is lower.
const LISTED: usize = 3;
const LAPS_IN_A_ROW: usize = 5;

/// How a run compares with others. Results are milliseconds for a race, and points for a raid.
#[derive(Clone, Debug, Default)]
pub struct RunSummary {
    /// The player's best before it.
    pub best: Option<Best>,
    /// Whether it is their new best.
    pub is_record: bool,
    /// The challenge that it answered.
    pub target: Option<Target>,
    /// Why what it earned is not in storage.
    pub not_saved: Option<NotSaved>,
}

#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub result: u32,
    pub assist: Option<Assist>,
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub result: u32,
    pub is_beaten: bool,
}

impl RunSummary {
    fn add_rows(&self, rows: &mut Vec<Row>, write: impl Fn(u32) -> String) {
        if let Some(target) = self.target {
            rows.push(Row::new("To beat", write(target.result), Tone::Plain));
        }
        let best = self.best.map(|best| write(best.result) + &with_assist(best.assist));
        match (self.is_record, best) {
            (true, Some(best)) => rows.push(Row::new("New best! Was", best, Tone::Bright)),
            (true, None) => rows.push(Row::new("Your first record!", "", Tone::Bright)),
            (false, Some(best)) => rows.push(Row::new("Your best", best, Tone::Quiet)),
            (false, None) => {}
        }
        rows.extend(self.not_saved.as_ref().map(not_saved_row));
    }

    fn verdict(&self) -> Option<&'static str> {
        self.target.map(|target| if target.is_beaten { "You beat it!" } else { "Not this time" })
    }
}

fn not_saved_row(NotSaved(why): &NotSaved) -> Row {
    Row::new("Not saved:", why, Tone::Bright)
}

/// The standings, once the drone in `seat` has finished. They fill in as its rivals come home.
pub fn race(screen: &Screen, race: &Race, seat: usize, summary: &RunSummary, cup: Option<&Cup>) -> Page {
    let progress = &race.racers[seat].progress;
    let cup = cup.map(|cup| cup.after(race.order()));
    let mut rows = standings(race.order(), seat, |other| {
        let time = race.racers[other].progress.finish_time().map_or("flying".into(), stopwatch);
        let points = cup.as_ref().map(|cup| format!("   {:2} pts", cup.points(other)));
        time + &points.unwrap_or_default()
    });
    for (label, laps) in ["Laps", ""].into_iter().zip(progress.laps().chunks(LAPS_IN_A_ROW)) {
        let times: Vec<String> = laps.iter().map(|&lap| hundredths(lap)).collect();
        rows.push(Row::new(label, times.join("   "), Tone::Quiet));
    }
    let medal = race.track.medal_for(progress.finish_split());
    rows.extend(medal_row(&race.track, progress.finish_split()));
    summary.add_rows(&mut rows, race_time);

    let is_alone = race.racers.len() == 1;
    let heading = match (summary.verdict(), race.place(seat)) {
        (Some(verdict), _) => verdict.to_owned(),
        _ if is_alone => medal.map_or("Finished".into(), |medal| format!("{} medal", medal.name())),
        (_, 1) => "You win!".into(),
        (_, place) => format!("{place}{} place", place_suffix(place)),
    };
    let first_buttons = match cup {
        Some(cup) if cup.is_over() => vec![next_round("To the podium".into())],
        Some(cup) => vec![next_round(format!("Race {} of {ROUNDS}", cup.round + 1))],
        None => vec![retry("Race again"), opener("tracks", "Other tracks", Sheet::Tracks)],
    };
    Dialog {
        ornament: medal.map(Ornament::Medal),
        celebrates: summary.is_record || !is_alone && race.place(seat) == 1,
        ..results(heading, rows, first_buttons)
    }
    .lay_out(screen)
}

/// The way to the next medal, on a track that has any.
fn medal_row(track: &Track, time: u32) -> Option<Row> {
    track.medals?;
    Some(match track.next_medal(time) {
        Some((medal, mark)) => {
            let rounded_up = f64::from((time - mark).div_ceil(10)) / 100.0;
            Row::new(format!("{} is", medal.name()), format!("{} s away", hundredths(rounded_up)), Tone::Plain)
        }
        None => Row::new("Gold!", "Chase the ace in a time trial", Tone::Bright),
    })
}

/// The end of a cup, for the player in `seat`.
pub fn podium(screen: &Screen, cup: &Cup, seat: usize, not_saved: Option<&NotSaved>) -> Page {
    let order = cup.standings.map(|(seat, _)| seat);
    let mut rows = standings(&order, seat, |other| format!("{} pts", cup.points(other)));
    rows.extend(not_saved.map(not_saved_row));
    Dialog {
        name: "podium",
        heading: if cup.place(seat) == 1 { "Champion!" } else { cup.name() }.into(),
        ornament: Some(Ornament::Podium([order[0], order[1], order[2]])),
        rows,
        buttons: vec![Button { look: Look::Primary, ..to_title() }],
        back: Some(Command::Title),
        guard: GUARD,
        celebrates: cup.place(seat) <= 3,
    }
    .lay_out(screen)
}

fn standings(order: &[usize], seat: usize, result: impl Fn(usize) -> String) -> Vec<Row> {
    let listed = (1..).zip(order).filter(|&(place, &other)| place <= LISTED || other == seat);
    let rows = listed.map(|(place, &other)| {
        let tone = if other == seat { Tone::Bright } else { Tone::Plain };
        Row::new(format!("{place}   {}", CALL_SIGNS[other]), result(other), tone)
    });
    rows.collect()
}

/// What a raid came to, with how far it got in each of the `missions` that were on offer.
pub fn raid(screen: &Screen, raid: &Raid, summary: &RunSummary, missions: &[Mission]) -> Page {
    let score = format!("{} in {} m", grouped(raid.score()), grouped(raid.distance as u32));
    let mut rows = vec![Row::new("Score", score, Tone::Bright)];
    summary.add_rows(&mut rows, grouped);
    rows.extend(missions.iter().map(|mission| match mission.percent_done(raid) {
        100.. => Row::new(mission.text, "Done!", Tone::Bright),
        percent => Row::new(mission.text, format!("{percent}%"), Tone::Quiet),
    }));
    rows.extend(summary.verdict().map(|verdict| Row::new(verdict, "", Tone::Plain)));

    let mut buttons = vec![retry("Fly again")];
    let has_best = summary.is_record || summary.best.is_some_and(|best| best.result > 0);
    if has_best && summary.target.is_none() {
        buttons.push(Button::new("chase-best", "Chase your best", Look::Plain, Command::ChaseBest));
    }
    Dialog { celebrates: summary.is_record, ..results(fate(raid).into(), rows, buttons) }.lay_out(screen)
}

fn fate(raid: &Raid) -> &'static str {
    match raid.killed_by {
        None | Some(Cause::Impact) => "Hit the ground",
        Some(Cause::Scrape) => "One scrape too many",
        Some(Cause::Lightning) => "Struck by lightning",
        Some(Cause::Shot(Kind::Longbow)) => "Shot by a longbowman",
        Some(Cause::Shot(Kind::Tower)) => "Shot from a tower",
        Some(Cause::Shot(Kind::Ballista)) => "Shot by a ballista",
        Some(Cause::Shot(Kind::Catapult)) => "Hit by a boulder",
        Some(Cause::Shot(Kind::Balloon)) => "Shot from a balloon",
        Some(Cause::Shot(Kind::Fortress)) => "Shot from a fortress",
        Some(Cause::Shot(_)) => "Shot by an archer",
    }
}

fn retry(label: &str) -> Button {
    Button::new("retry", label, Look::Primary, Command::Retry)
}

fn next_round(label: String) -> Button {
    Button::new("next", label, Look::Primary, Command::NextRound)
}

/// The page, with the buttons that all results have after `buttons`.
fn results(heading: String, rows: Vec<Row>, mut buttons: Vec<Button>) -> Dialog {
    buttons.extend([
        Button::new("watch", "Replay", Look::Plain, Command::Watch).halved(),
        Button::new("share", "Share", Look::Plain, Command::Share).halved(),
        to_title(),
    ]);
    Dialog { name: "results", heading, rows, buttons, back: Some(Command::Title), guard: GUARD, ..Dialog::default() }
}
