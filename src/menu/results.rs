//! The pages that end a run.

use super::dialog::{Dialog, Row};
use super::pages::to_title;
use super::words::{grouped, place_suffix, stopwatch, CALL_SIGNS};
use super::{Action, Button, Look, Page, Screen, Tone};
use crate::rules::dragon::Raid;
use crate::rules::drone::Race;

/// Seconds for which results ignore presses.
const GUARD: f32 = 0.35;

/// How a run compares with others. Results are milliseconds for a race, and points for a raid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The player's best before it.
    pub best: Option<u32>,
    /// Whether it is their new best.
    pub is_record: bool,
    /// The result of the challenge that it answered, and whether it beat that.
    pub target: Option<(u32, bool)>,
}

impl Tally {
    fn rows(&self, write: impl Fn(u32) -> String) -> Vec<Row> {
        let target = self.target.map(|(result, _)| Row::new("To beat", write(result), Tone::Plain));
        let best = match (self.is_record, self.best) {
            (true, Some(best)) => Some(Row::new("New best! It was", write(best), Tone::Bright)),
            (true, None) => Some(Row::new("Your first record!", "", Tone::Bright)),
            (false, best) => best.map(|best| Row::new("Your best", write(best), Tone::Quiet)),
        };
        target.into_iter().chain(best).collect()
    }

    fn heading(&self) -> Option<String> {
        self.target.map(|(_, beaten)| if beaten { "You beat it!" } else { "Not this time" }.to_owned())
    }
}

/// The standings, once the drone in `seat` has finished. They fill in as its rivals come home.
pub fn race(screen: &Screen, race: &Race, seat: usize, tally: Tally) -> Page {
    let mut rows: Vec<Row> = (1..)
        .zip(race.order())
        .map(|(place, &other)| {
            let time = race.racers[other].progress.finish_time().map_or("flying".into(), stopwatch);
            let tone = if other == seat { Tone::Bright } else { Tone::Plain };
            Row::new(format!("{place}   {}", CALL_SIGNS[other]), time, tone)
        })
        .collect();
    let best_lap = race.racers[seat].progress.laps().iter().copied().fold(f64::INFINITY, f64::min);
    rows.push(Row::new("Fastest lap", stopwatch(best_lap), Tone::Quiet));
    rows.extend(tally.rows(|result| stopwatch(f64::from(result) / 1000.0)));
    let heading = tally.heading().unwrap_or_else(|| match race.place(seat) {
        1 => "You win!".into(),
        place => format!("{place}{} place", place_suffix(place)),
    });
    dialog(heading, rows, "Race again", None).lay_out(screen)
}

/// What a raid came to.
pub fn raid(screen: &Screen, raid: &Raid, tally: Tally) -> Page {
    let mut rows = vec![
        Row::new("Score", grouped(raid.score), Tone::Bright),
        Row::new("Houses burnt", grouped(raid.burnt), Tone::Plain),
        Row::new("Distance", format!("{} m", grouped(raid.distance as u32)), Tone::Plain),
    ];
    rows.extend(tally.rows(grouped));
    let can_chase = tally.target.is_none() && (tally.is_record || tally.best.is_some_and(|best| best > 0));
    let chase = can_chase.then(|| Button::new("chase-best", "Chase your best", Look::Plain, Action::ChaseBest));
    dialog(tally.heading().unwrap_or("Crashed!".into()), rows, "Fly again", chase).lay_out(screen)
}

fn dialog(heading: String, rows: Vec<Row>, again: &str, extra: Option<Button>) -> Dialog {
    let mut buttons = vec![Button::new("retry", again, Look::Primary, Action::Retry)];
    buttons.extend(extra);
    buttons.extend([
        Button::new("watch", "Replay", Look::Plain, Action::Watch).halved(),
        Button::new("share", "Share", Look::Plain, Action::Share).halved(),
        to_title(),
    ]);
    Dialog { name: "results", heading, rows, buttons, back: Some(Action::Title), guard: GUARD }
}
