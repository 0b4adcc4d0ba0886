//! The pages that end a run.

use super::dialog::{Dialog, Row};
use super::pages::to_title;
use super::words::{grouped, hundredths, place_suffix, stopwatch, with_assist, CALL_SIGNS};
use super::{Action, Button, Look, Ornament, Page, Screen, Sheet, Tone};
use crate::input::assist::Assist;
use crate::rules::dragon::missions::MISSIONS;
use crate::rules::dragon::{Cause, Raid};
use crate::rules::drone::cup::{Cup, CUPS, ROUNDS};
use crate::rules::drone::Race;
use crate::track::Kind;

/// Seconds for which results ignore presses.
const GUARD: f32 = 0.35;
/// The places that are always listed. The player's is added if it is lower.
const LISTED: usize = 3;
const METALS: [&str; 3] = ["Bronze", "Silver", "Gold"];

/// How a run compares with others. Results are milliseconds for a race, and points for a raid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The player's best before it, and the assist that it was set with.
    pub best: Option<(u32, Option<Assist>)>,
    /// Whether it is their new best.
    pub is_record: bool,
    /// The result of the challenge that it answered, and whether it beat that.
    pub target: Option<(u32, bool)>,
}

impl Tally {
    fn rows(&self, write: impl Fn(u32) -> String) -> Vec<Row> {
        let target = self.target.map(|(result, _)| Row::new("To beat", write(result), Tone::Plain));
        let best = match (self.is_record, self.best.map(|(result, assist)| write(result) + &with_assist(assist))) {
            (true, Some(best)) => Some(Row::new("New best! Was", best, Tone::Bright)),
            (true, None) => Some(Row::new("Your first record!", "", Tone::Bright)),
            (false, best) => best.map(|best| Row::new("Your best", best, Tone::Quiet)),
        };
        target.into_iter().chain(best).collect()
    }

    fn heading(&self) -> Option<String> {
        self.target.map(|(_, beaten)| if beaten { "You beat it!" } else { "Not this time" }.to_owned())
    }
}

/// The standings, once the drone in `seat` has finished. They fill in as its rivals come home.
pub fn race(screen: &Screen, race: &Race, seat: usize, tally: Tally, cup: Option<&Cup>) -> Page {
    let (progress, cup) = (&race.racers[seat].progress, cup.map(|cup| cup.after(race.order())));
    let mut rows = standings(race.order().iter().copied(), seat, |other| {
        let time = race.racers[other].progress.finish_time().map_or("flying".into(), stopwatch);
        let points = cup.as_ref().map(|cup| format!("   {:2} pts", cup.standings[cup.place(other) - 1].1));
        time + &points.unwrap_or_default()
    });
    for (index, laps) in progress.laps().chunks(5).take(2).enumerate() {
        let times: Vec<String> = laps.iter().map(|&lap| hundredths(lap)).collect();
        rows.push(Row::new(if index == 0 { "Laps" } else { "" }, times.join("   "), Tone::Quiet));
    }
    let (time, medal) = (progress.finish_split(), race.track.medal(progress.finish_split()));
    rows.extend(race.track.medals.map(|marks| match marks.get(medal as usize) {
        Some(mark) => Row::new(
            format!("{} is", METALS[medal as usize]),
            format!("{} s away", hundredths(f64::from(time - mark + 9) / 1000.0)),
            Tone::Plain,
        ),
        None => Row::new("Gold!", "Chase the ace in a time trial", Tone::Bright),
    }));
    rows.extend(tally.rows(|result| stopwatch(f64::from(result) / 1000.0)));
    let heading = tally.heading().unwrap_or_else(|| match (race.racers.len(), race.place(seat)) {
        (1, _) => medal.checked_sub(1).map_or("Finished".into(), |index| format!("{} medal", METALS[index as usize])),
        (_, 1) => "You win!".into(),
        (_, place) => format!("{place}{} place", place_suffix(place)),
    });
    let mut dialog = dialog(
        heading,
        rows,
        "Race again",
        Some(Button::new("tracks", "Other tracks", Look::Plain, Action::Open(Sheet::Tracks))),
    );
    if let Some(cup) = cup {
        let label = if cup.is_over() { "To the podium".into() } else { format!("Race {} of {ROUNDS}", cup.round + 1) };
        dialog.buttons.splice(..2, [Button::new("next", label, Look::Primary, Action::NextRound)]);
    }
    let celebrates = tally.is_record || race.racers.len() > 1 && race.place(seat) == 1;
    Dialog { ornament: (medal > 0).then_some(Ornament::Medal(medal)), celebrates, ..dialog }.lay_out(screen)
}

/// The end of a cup, for the player in `seat`.
pub fn podium(screen: &Screen, cup: &Cup, seat: usize) -> Page {
    let order = cup.standings.map(|(seat, _)| seat);
    Dialog {
        name: "podium",
        heading: if cup.place(seat) == 1 { "Champion!" } else { CUPS[cup.number] }.into(),
        ornament: Some(Ornament::Podium([order[0], order[1], order[2]])),
        rows: standings(order.into_iter(), seat, |other| format!("{} pts", cup.standings[cup.place(other) - 1].1)),
        buttons: vec![Button { look: Look::Primary, ..to_title() }],
        back: Some(Action::Title),
        guard: GUARD,
        celebrates: cup.place(seat) <= 3,
    }
    .lay_out(screen)
}

fn standings(order: impl Iterator<Item = usize>, seat: usize, result: impl Fn(usize) -> String) -> Vec<Row> {
    let listed = (1..).zip(order).filter(|&(place, other)| place <= LISTED || other == seat);
    let tone = |other| if other == seat { Tone::Bright } else { Tone::Plain };
    listed
        .map(|(place, other)| Row::new(format!("{place}   {}", CALL_SIGNS[other]), result(other), tone(other)))
        .collect()
}

/// What a raid came to, with how far it got in each of the `missions` that were on offer.
pub fn raid(screen: &Screen, raid: &Raid, tally: Tally, missions: &[usize]) -> Page {
    let mut rows = vec![Row::new(
        "Score",
        format!("{} in {} m", grouped(raid.score()), grouped(raid.distance as u32)),
        Tone::Bright,
    )];
    rows.extend(tally.rows(grouped));
    rows.extend(missions.iter().map(|&number| {
        let (text, stat, goal) = MISSIONS[number];
        match u64::from(raid.tally.get(stat)) * 100 / u64::from(goal) {
            100.. => Row::new(text, "Done!", Tone::Bright),
            percent => Row::new(text, format!("{percent}%"), Tone::Quiet),
        }
    }));
    let fate = match raid.killed_by {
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
    };
    rows.extend(tally.heading().map(|verdict| Row::new(verdict, "", Tone::Plain)));
    let can_chase = tally.target.is_none() && (tally.is_record || tally.best.is_some_and(|(best, _)| best > 0));
    let chase = can_chase.then(|| Button::new("chase-best", "Chase your best", Look::Plain, Action::ChaseBest));
    Dialog { celebrates: tally.is_record, ..dialog(fate.into(), rows, "Fly again", chase) }.lay_out(screen)
}

fn dialog(heading: String, rows: Vec<Row>, again: &str, extra: Option<Button>) -> Dialog {
    let mut buttons = vec![Button::new("retry", again, Look::Primary, Action::Retry)];
    buttons.extend(extra);
    buttons.extend([
        Button::new("watch", "Replay", Look::Plain, Action::Watch).halved(),
        Button::new("share", "Share", Look::Plain, Action::Share).halved(),
        to_title(),
    ]);
    Dialog { name: "results", heading, rows, buttons, back: Some(Action::Title), guard: GUARD, ..Dialog::default() }
}
