//! How a run compares with others, and the pages that end a raid and a cup.

use super::friends::{self, Standing};
use super::{not_saved_row, opener, to_title};
use crate::coach::Review;
use crate::input::assist::Assist;
use crate::profile::{CupRun, NotSaved};
use crate::rules::dragon::missions::Mission;
use crate::rules::dragon::Raid;
use crate::rules::drone::cup::CupTable;
use crate::screen::Screen;
use crate::track::MedalTimes;
use crate::ui::dialog::{Dialog, Row};
use crate::ui::raid_words::fate;
use crate::ui::words::{grouped, hundredths, with_assist, CALL_SIGNS};
use crate::ui::{Button, Command, Look, Ornament, Page, Sheet, Tone};
use std::rc::Rc;

/// Seconds for which results ignore presses.
pub(super) const GUARD: f32 = 0.35;
/// The places that are always listed. The player's is added if it is lower.
const LISTED: usize = 3;

/// How a run compares with others. Results are milliseconds for a race, and points for a raid.
#[derive(Clone, Debug, Default)]
pub struct RunSummary {
    /// The name of the mode that it was flown in.
    pub mode: String,
    /// Whether its record is one day's own.
    pub is_daily: bool,
    /// The player's best before it.
    pub best: Option<Best>,
    /// Whether it is their new best.
    pub is_record: bool,
    /// The challenge that it answered.
    pub target: Option<Target>,
    /// The name of whoever sent that, or nothing.
    pub challenger: String,
    /// It among friends' runs on the course, if there are any.
    pub standings: Vec<Standing>,
    /// Whether the player has yet to give a name.
    pub is_unsigned: bool,
    /// Why what it earned is not in storage.
    pub not_saved: Option<NotSaved>,
    pub debrief: Debrief,
}

/// What is known of a race beyond its times.
#[derive(Clone, Debug, Default)]
pub struct Debrief {
    pub medals: Option<MedalTimes>,
    /// Against the next medal's pace, or without medals the ace's.
    pub review: Option<Rc<Review>>,
    pub is_guided: bool,
    /// Another assist that would suit the player better.
    pub offer: Option<Assist>,
    /// Whether they have a record on the track under the first rules.
    pub has_earlier_best: bool,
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
    /// Whether it is the player's own best, and not a friend's run.
    pub is_own: bool,
}

/// A cup as one of its races left it.
#[derive(Clone, Debug)]
pub struct ScoredRound {
    pub run: CupRun,
    /// The seats as they stood when the player crossed the line, which is how the race was scored.
    pub order: Vec<usize>,
}

impl RunSummary {
    fn add_rows(&self, rows: &mut Vec<Row>, write: impl Fn(u32) -> String) {
        let best = self.best.map(|best| write(best.result) + &with_assist(best.assist));
        let (new, first, old) = if self.is_daily {
            ("The day's new best! Was", "Your first of the day!", "Your best of the day")
        } else {
            ("New best! Was", "Your first record!", "Your best")
        };
        match (self.is_record, best) {
            (true, Some(best)) => rows.push(Row::new(new, best, Tone::Bright)),
            (true, None) => rows.push(Row::new(first, "", Tone::Bright)),
            (false, Some(best)) => rows.push(Row::new(old, best, Tone::Quiet)),
            (false, None) => {}
        }
        rows.extend(self.not_saved.as_ref().map(not_saved_row));
    }

    /// Puts the best of the friends' results round the player's, which is the only row so far.
    fn rank_with_friends(&self, rows: &mut Vec<Row>) {
        let Some(own) = self.standings.iter().position(|standing| standing.is_own) else { return };
        let mut table = friends::rows(&self.standings);
        table[own].right = rows.remove(0).right;
        table.swap(own.min(LISTED - 1), own);
        rows.extend(table.into_iter().take(LISTED));
    }

    pub(super) fn friend(&self) -> Option<Target> {
        self.target.filter(|target| !target.is_own)
    }

    /// Who won the challenge, for a run that came to `result`. `write` puts a margin into words.
    pub(super) fn verdict(&self, result: u32, write: impl Fn(u32) -> String) -> Option<String> {
        let target = self.target?;
        let margin = write(result.abs_diff(target.result));
        Some(match (target.is_beaten, target.is_own) {
            _ if result == target.result => "A tie".to_owned(),
            (true, true) => "You beat it!".to_owned(),
            (false, true) => "Not this time".to_owned(),
            (true, false) => format!("You win by {margin}"),
            (false, false) if self.challenger.is_empty() => format!("They win by {margin}"),
            (false, false) => format!("{} wins by {margin}", self.challenger),
        })
    }

    /// A first record is no news to a player who has just lost to a friend.
    pub(super) fn celebrates(&self) -> bool {
        self.friend().map_or(self.is_record, |target| target.is_beaten)
    }
}

/// A gap in milliseconds, rounded up so that it never reads as none.
pub(super) fn seconds_apart(gap: u32) -> String {
    format!("{} s", hundredths(f64::from(gap.div_ceil(10)) / 100.0))
}

/// The end of a cup, for the player in `seat`.
pub fn podium(screen: &Screen, cup: &CupTable, seat: usize, not_saved: Option<&NotSaved>) -> Page {
    let order: Vec<usize> = cup.standings.iter().map(|&(seat, _)| seat).collect();
    let mut rows = standings(&order, seat, |other| format!("{} pts", cup.points(other)));
    rows.extend(not_saved.map(not_saved_row));
    Dialog {
        name: "podium",
        kicker: String::new(),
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
    summary.rank_with_friends(&mut rows);
    summary.add_rows(&mut rows, grouped);
    rows.extend(missions.iter().map(|mission| match mission.percent_done(raid) {
        100.. => Row::new(mission.text, "Done!", Tone::Bright),
        percent => Row::new(mission.text, format!("{percent}%"), Tone::Quiet),
    }));
    let heading = summary.verdict(raid.score(), grouped).unwrap_or_else(|| fate(raid));
    if summary.target.is_some() {
        rows.push(Row::new(fate(raid), "", Tone::Quiet));
    }

    let mut buttons = vec![retry("Fly again")];
    let has_best = summary.is_record || summary.best.is_some_and(|best| best.result > 0);
    if has_best && summary.target.is_none() {
        buttons.push(Button::new("chase-best", "Chase your best", Look::Plain, Command::ChaseBest));
    }
    Dialog { celebrates: summary.celebrates(), ..results(summary, heading, rows, buttons) }.lay_out(screen)
}

pub(super) fn retry(label: &str) -> Button {
    Button::new("retry", label, Look::Primary, Command::Retry)
}

pub(super) fn next_round(label: String) -> Button {
    Button::new("next", label, Look::Primary, Command::NextRound)
}

pub(super) fn share_and_replay(summary: &RunSummary) -> [Button; 2] {
    let share = if summary.friend().is_some() { "Send back" } else { "Share" };
    [
        Button::new("watch", "Replay", Look::Plain, Command::Watch),
        Button::new("share", share, Look::Plain, Command::Share),
    ]
}

/// The name that a shared run would go under, until there is one, and then the table if there is that.
pub(super) fn about_friends(summary: &RunSummary) -> Option<Button> {
    if summary.is_unsigned {
        Some(Button::new("name", "Your name", Look::Plain, Command::NamePlayer))
    } else {
        (!summary.standings.is_empty()).then(|| opener("friends", "Friends", Sheet::Friends))
    }
}

/// The page, with the buttons that all results have after `buttons`.
fn results(summary: &RunSummary, heading: String, rows: Vec<Row>, mut buttons: Vec<Button>) -> Dialog {
    buttons.extend(share_and_replay(summary).map(Button::halved));
    buttons.extend(about_friends(summary).map(Button::halved));
    buttons.push(to_title().halved());
    Dialog {
        name: "results",
        kicker: summary.mode.clone(),
        heading,
        rows,
        buttons,
        back: Some(Command::Title),
        guard: GUARD,
        ..Dialog::default()
    }
}
