//! The page that ends a race: the time and the way to the next medal, the standings, and the coach or the cup's table.

use super::friends::Standing;
use super::results::{
    about_friends, next_round, retry, seconds_apart, share_and_replay, RunSummary, ScoredRound, GUARD,
};
use super::{coach, line, opener, to_title};
use crate::ai::characters::CHARACTERS;
use crate::rules::drone::cup::{PLACE_POINTS, ROUNDS};
use crate::rules::drone::Race;
use crate::screen::{Rect, Screen};
use crate::track::{Medal, MedalTimes};
use crate::ui::words::{hundredths, place_suffix, race_time, with_assist, CALL_SIGNS};
use crate::ui::{Command, Figure, Ornament, Page, Sheet, Tone, TARGET};
use glam::{vec2, Vec2};

const GAP: f32 = 8.0;
/// The most room that it takes, on a wide screen and on an upright one.
const WIDE: Vec2 = vec2(824.0, 380.0);
const UPRIGHT: Vec2 = vec2(420.0, 740.0);
const SMALL_LINE: f32 = 18.0;
const ROW_HEIGHT: f32 = 24.0;
const LEAST_ROW_HEIGHT: f32 = 18.0;
const LADDER_HEIGHT: f32 = 56.0;
/// How many times the ace's time even the best flying takes on Guided.
const GUIDED_AT_BEST: f32 = 1.3;
/// The places that are listed where there is room. The player's takes the last of them if it is lower.
const LISTED: usize = 4;

/// A line of the standings.
struct Finisher {
    place: usize,
    name: String,
    /// A friend has none.
    seat: Option<usize>,
    result: String,
}

/// The page, once the drone in `seat` has finished. It fills in as the rivals come home.
pub fn page(screen: &Screen, race: &Race, seat: usize, summary: &RunSummary, round: Option<&ScoredRound>) -> Page {
    let time = race.racers[seat].progress.finish_split();
    let has_won = race.racers.len() > 1 && race.place(seat) == 1;
    let mut page = Page {
        name: "results",
        modal: true,
        guard: GUARD,
        celebrates: summary.celebrates() || has_won,
        back: Some(Command::Title),
        ..Page::default()
    };
    let size = if screen.is_wide() { WIDE } else { UPRIGHT };
    let mut area = screen.safe().place(size.min(screen.safe().size), 0.5, 0.5);
    let button_rows = if screen.is_wide() { 1.0 } else { 2.0 };
    let body = area.cut_top(area.size.y - button_rows * (TARGET + GAP));
    area.cut_top(GAP);
    add_buttons(&mut page, summary, round, area, screen.is_wide());

    let (columns, rows) = if screen.is_wide() { (2, 1) } else { (1, 2) };
    let [own, side] = [0, 1].map(|index| body.cell(index, columns, rows, GAP));
    page.figures.push((Figure::Card, own));
    let mut own = own.shrunk(GAP);
    add_header(&mut page, race, seat, summary, &mut own);
    add_record(&mut page, race, seat, summary, round, own);
    match round {
        Some(round) => add_cup_table(&mut page, round, seat, side),
        None => coach::add_card(&mut page, &summary.debrief, time, side),
    }
    page
}

/// The next step is widest, and under the right thumb.
fn add_buttons(page: &mut Page, summary: &RunSummary, round: Option<&ScoredRound>, mut area: Rect, is_wide: bool) {
    let (first, second) = match round.map(|round| &round.run.cup) {
        Some(cup) if cup.is_over() => (next_round("To the podium".into()), opener("coach", "Coach", Sheet::Coach)),
        Some(cup) => {
            (next_round(format!("Race {} of {ROUNDS}", cup.round + 1)), opener("coach", "Coach", Sheet::Coach))
        }
        None => (retry("Race again"), opener("tracks", "Tracks", Sheet::Tracks)),
    };
    let lesser = if is_wide { area.cut_left(0.56 * area.size.x) } else { area.cut_top(TARGET) };
    let _gap = if is_wide { area.cut_left(GAP) } else { area.cut_top(GAP) };
    let second = second.at(area.cut_left(0.38 * area.size.x));
    area.cut_left(GAP);
    page.buttons.push(first.at(area));
    if second.id != "coach" || summary.debrief.review.is_some() {
        page.buttons.push(second);
    }
    let [replay, share] = share_and_replay(summary);
    let buttons: Vec<_> = [to_title(), replay].into_iter().chain(about_friends(summary)).chain([share]).collect();
    let count = buttons.len();
    page.buttons.extend((0..).zip(buttons).map(|(index, button)| button.at(lesser.cell(index, count, 1, GAP))));
}

/// The medal, the verdict and the time.
fn add_header(page: &mut Page, race: &Race, seat: usize, summary: &RunSummary, area: &mut Rect) {
    let time = race.racers[seat].progress.finish_split();
    let medal = summary.debrief.medals.and_then(|times| times.earned(time));
    let heading = match (summary.verdict(time, seconds_apart), race.place(seat)) {
        (Some(verdict), _) => verdict,
        _ if race.racers.len() == 1 => medal.map_or("Finished".into(), |medal| format!("{} medal", medal.name())),
        (_, 1) => "You win!".into(),
        (_, place) => format!("{place}{} place", place_suffix(place)),
    };
    let time_height = (0.15 * area.size.y).clamp(26.0, 44.0);
    let mut header = area.cut_top(2.0 * SMALL_LINE + 22.0 + time_height);
    if let Some(medal) = medal {
        let side = header.size.y.min(0.25 * header.size.x);
        page.ornament =
            Some((Ornament::Medal(medal), Rect::around(header.cut_left(side + GAP).centre(), Vec2::splat(side - GAP))));
    }
    header.cut_left(4.0);
    let kicker = header.cut_top(SMALL_LINE);
    page.labels.push(line(heading, header.cut_top(22.0), 21.0, 0.0, Tone::Bright));
    page.labels.push(line(&summary.mode, kicker, 14.0, 0.0, Tone::Quiet));
    page.labels.push(line(race_time(time), header.cut_top(time_height), time_height, 0.0, Tone::Plain));
    let (news, tone) = news(summary, time);
    page.labels.push(line(news, header, 15.0, 0.0, tone));
}

fn news(summary: &RunSummary, time: u32) -> (String, Tone) {
    match (&summary.not_saved, summary.is_record, summary.best) {
        (Some(not_saved), ..) => (format!("Not saved: {}", not_saved.0), Tone::Bright),
        (None, true, Some(best)) => {
            (format!("New best by {}", seconds_apart(best.result.abs_diff(time))), Tone::Bright)
        }
        (None, true, None) if summary.debrief.has_earlier_best => {
            ("Your first record with boost!".into(), Tone::Bright)
        }
        (None, true, None) => ("Your first record!".into(), Tone::Bright),
        (None, false, Some(best)) => {
            (format!("Your best {}{}", race_time(best.result), with_assist(best.assist)), Tone::Quiet)
        }
        (None, false, None) => (String::new(), Tone::Quiet),
    }
}

/// The medals, the standings and the laps. On a short screen the laps go first, and then the ladder.
fn add_record(
    page: &mut Page,
    race: &Race,
    seat: usize,
    summary: &RunSummary,
    round: Option<&ScoredRound>,
    mut area: Rect,
) {
    let progress = &race.racers[seat].progress;
    let mut finishers = finishers(race, seat, summary, round);
    let table_height = ROW_HEIGHT * finishers.len().min(LISTED - 1) as f32;
    if let Some(times) = summary.debrief.medals {
        if area.size.y >= LADDER_HEIGHT + SMALL_LINE + table_height {
            page.figures.push((Figure::Ladder { times, time: progress.finish_split() }, area.cut_top(LADDER_HEIGHT)));
        }
        add_goals(page, times, summary.debrief.is_guided, progress.finish_split(), area.cut_top(SMALL_LINE + 4.0));
    }
    let has_laps = area.size.y >= table_height + SMALL_LINE;
    let mut table = area.cut_top(area.size.y - if has_laps { SMALL_LINE } else { 0.0 });
    let listed = LISTED.min((table.size.y / LEAST_ROW_HEIGHT) as usize).max(1);
    if let Some(own) = finishers.iter().position(|finisher| finisher.seat == Some(seat)).filter(|&own| own >= listed) {
        finishers.swap(listed - 1, own);
    }
    finishers.truncate(listed);
    let height = ROW_HEIGHT.min(table.size.y / listed as f32);
    for Finisher { place, name, seat: whose, result } in finishers {
        let mut row = add_row(page, table.cut_top(height), place, whose, whose == Some(seat));
        let tone = if whose == Some(seat) { Tone::Bright } else { Tone::Plain };
        page.labels.push(line(name, row.cut_left(0.55 * row.size.x), 16.0, 0.0, tone));
        page.labels.push(line(result, row, 16.0, 1.0, tone));
    }
    if has_laps && !race.track.is_open {
        let laps: Vec<String> = progress.laps().iter().take(5).map(|&lap| hundredths(lap)).collect();
        let rect =
            if race.racers.len() == 1 { table.cut_top(SMALL_LINE.max(table.size.y.min(ROW_HEIGHT))) } else { area };
        page.labels.push(line(format!("Laps   {}", laps.join("   ")), rect, 14.0, 0.5, Tone::Quiet));
    }
}

/// How far away the next medal is, and the ace.
fn add_goals(page: &mut Page, times: MedalTimes, is_guided: bool, time: u32, mut area: Rect) {
    let (medal, mark) = times.next(time);
    let ace = times.0[3];
    // As the two times read, so that the sum works out.
    let from = |mark: u32| seconds_apart(10 * (time / 10).abs_diff(mark / 10).max(1));
    let (next, aces) = match medal {
        _ if time <= ace => (format!("You beat the ace by {}", from(ace)), race_time(ace)),
        Medal::Ace => (format!("The ace is {} away", from(ace)), race_time(ace)),
        _ if is_guided && (mark as f32) < GUIDED_AT_BEST * ace as f32 => {
            (format!("{} takes Free: {} away", medal.name(), from(mark)), format!("Ace +{}", from(ace)))
        }
        _ => (format!("{} is {} away", medal.name(), from(mark)), format!("Ace +{}", from(ace))),
    };
    page.labels.push(line(next, area.cut_left(0.66 * area.size.x), 15.0, 0.0, Tone::Plain));
    area.cut_left(GAP);
    page.labels.push(line(aces, area, 14.0, 1.0, Tone::Quiet));
}

/// Nobody, for a race that was flown alone and against no friend.
fn finishers(race: &Race, seat: usize, summary: &RunSummary, round: Option<&ScoredRound>) -> Vec<Finisher> {
    if race.racers.len() == 1 {
        let finisher =
            |(place, Standing { name, result, is_own })| Finisher { place, name, seat: is_own.then_some(seat), result };
        return (1..).zip(summary.standings.clone()).map(finisher).collect();
    }
    let order = round.map_or(race.order(), |round| &round.order);
    let winning = race.racers[order[0]].progress.finish_split();
    let finisher = |(place, &other): (usize, &usize)| {
        let progress = &race.racers[other].progress;
        let result = match progress.finished() {
            true if place == 1 => race_time(winning),
            // In a cup those behind have been given their places already, whatever their times come to.
            true if race.place(other) == place => format!("+{}", seconds_apart(progress.finish_split() - winning)),
            true => String::new(),
            false if round.is_some() => "behind".to_owned(),
            false => "flying".to_owned(),
        };
        Finisher { place, name: CALL_SIGNS[other].into(), seat: Some(other), result }
    };
    (1..).zip(order).map(finisher).collect()
}

/// Adds a row's place and its drone, and returns the rest of it.
fn add_row(page: &mut Page, mut row: Rect, place: usize, seat: Option<usize>, is_own: bool) -> Rect {
    if is_own {
        page.figures.push((Figure::Highlight, row));
    }
    page.labels.push(line(place.to_string(), row.cut_left(26.0), 16.0, 0.5, Tone::Plain));
    let icon = row.cut_left(48.0);
    page.figures.extend(seat.map(|seat| (Figure::Drone(seat), icon)));
    row.cut_left(row.size.x - GAP)
}

/// Everyone's points, with each rival's habit.
fn add_cup_table(page: &mut Page, round: &ScoredRound, seat: usize, area: Rect) {
    let cup = &round.run.cup;
    page.figures.push((Figure::Card, area));
    let mut table = area.shrunk(GAP);
    let heading = format!("{} after {} of {ROUNDS}", cup.name(), cup.round);
    page.labels.push(line(heading, table.cut_top(28.0), 19.0, 0.5, Tone::Plain));
    let height = table.size.y / cup.standings.len() as f32;
    for (place, &(whose, points)) in (1..).zip(&cup.standings) {
        let tone = if whose == seat { Tone::Bright } else { Tone::Plain };
        let mut row = add_row(page, table.cut_top(height), place, Some(whose), whose == seat);
        let mut name = row.cut_left(row.size.x - 76.0);
        let habit = whose.checked_sub(1).map(|rival| CHARACTERS[rival].blurb).filter(|_| height >= 2.0 * SMALL_LINE);
        page.labels.push(line(
            CALL_SIGNS[whose],
            name.cut_top(if habit.is_some() { 0.52 * height } else { height }),
            17.0,
            0.0,
            tone,
        ));
        page.labels.extend(habit.map(|habit| line(habit, name.moved(Vec2::NEG_Y * 4.0), 14.0, 0.0, Tone::Quiet)));
        let gained =
            round.order.iter().zip(PLACE_POINTS).find(|(other, _)| **other == whose).map_or(0, |(_, gained)| gained);
        page.labels.push(line(format!("+{gained}"), row.cut_left(38.0), 14.0, 1.0, Tone::Quiet));
        page.labels.push(line(points.to_string(), row, 19.0, 1.0, tone));
    }
}
