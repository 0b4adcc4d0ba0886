//! The page that ends a race, and its details: the medals, the standings, and the coach or the cup's table.

use super::results::{add_friends, add_row, listed, Headline, Prize, RunSummary, ScoredRound};
use super::{coach, hangar, opener, primary};
use crate::journey::{Journey, Kit};
use crate::profile::Profile;
use crate::replay::Scoring;
use crate::rules::drone::cup::{PLACE_POINTS, ROUNDS};
use crate::rules::drone::{Progress, Race};
use crate::screen::{Rect, Screen};
use crate::text::{decimal, named, tr};
use crate::track::{Medal, MedalTimes};
use crate::ui::spread::GAP;
use crate::ui::words::{call_sign, cup_name, hundredths, margin, medal_name, ordinal, race_time, seconds};
use crate::ui::{Button, Command, Counter, Figure, Icon, Page, Sheet, Tone};

const SMALL_LINE: f32 = 18.0;
const ROW_HEIGHT: f32 = 26.0;
const LADDER_HEIGHT: f32 = 56.0;
/// How many times the ace's time even the best flying takes on Guided.
const GUIDED_AT_BEST: f32 = 1.3;
/// The places that are listed where there is room.
const LISTED: usize = 4;

/// A race that the drone in `seat` has finished. Its pages fill in as the rivals come home.
pub struct RaceResults<'a> {
    pub race: &'a Race,
    pub seat: usize,
    pub summary: &'a RunSummary,
    pub round: Option<&'a ScoredRound>,
    pub profile: &'a Profile,
}

impl RaceResults<'_> {
    pub fn page(&self, screen: &Screen) -> Page {
        let debrief = &self.summary.debrief;
        let aim = match (self.round, debrief.medals) {
            (Some(round), _) => tr!("cups.standing", place = ordinal(round.run.cup.place(self.seat))),
            (None, Some(times)) => next_medal(times, debrief.is_guided, self.time()),
            (None, None) if self.summary.is_custom => tr!("results.no-medals").to_owned(),
            (None, None) => String::new(),
        };
        let gift = hangar::gift(self.profile, Some(Journey::Dash)).filter(|_| self.round.is_none());
        self.summary.page(screen, self.headline(), &aim, self.next_step(), gift)
    }

    pub fn details(&self, screen: &Screen) -> Page {
        let Self { race, seat, summary, round, profile } = *self;
        let more = match (round, &summary.daily) {
            (None, None) => opener("tracks", tr!("races"), Icon::Flag, Sheet::Tracks),
            _ => opener("coach", tr!("coach"), Icon::Eye, Sheet::Coach),
        };
        let (mut page, [own, side]) = summary.details(screen, self.headline(), self.next_step(), Some(more), profile);
        add_record(&mut page, race, seat, summary, round, own);
        match (round, &summary.daily) {
            (Some(round), _) => add_cup_table(&mut page, round, seat, side),
            (None, Some(daily)) => daily.add_card(&mut page, profile.dailies(), side),
            (None, None) => coach::add_card(&mut page, &summary.debrief, self.time(), side),
        }
        page
    }

    fn time(&self) -> u32 {
        self.race.racers[self.seat].progress.finish_split()
    }

    fn next_step(&self) -> Button {
        match self.round.map(|round| &round.run.cup) {
            Some(cup) if cup.is_over() => primary("next", tr!("results.to-podium"), Command::NextRound),
            Some(cup) => primary("next", &tr!("cups.race", n = cup.round + 1, all = ROUNDS), Command::NextRound),
            None => self.summary.again(tr!("results.race-again")),
        }
    }

    fn headline(&self) -> Headline {
        let Self { race, seat, summary, round, profile } = *self;
        let medal = summary.debrief.medals.and_then(|times| times.earned(self.time()));
        let place = round
            .and_then(|round| round.order.iter().position(|&each| each == seat))
            .map_or(race.place(seat), |index| index + 1);
        let has_won = race.racers.len() > 1 && place == 1;
        let heading = summary.verdict(self.time(), Scoring::Time).unwrap_or_else(|| match medal {
            _ if has_won => tr!("results.you-win").to_owned(),
            _ if race.racers.len() > 1 => tr!("results.place", place = ordinal(place)),
            Some(medal) => medal_name(medal).to_owned(),
            None => tr!("results.finished").to_owned(),
        });
        let drone = Figure::Craft(Journey::Dash, Kit { drone: race.model, ..Kit::of(profile) });
        let prize = match (round, medal) {
            (Some(round), _) => Prize::Standings(round.run.cup.clone(), seat),
            (None, Some(medal)) => Prize::MedalForTime(medal),
            (None, None) => Prize::Picture(drone),
        };
        let is_good_news = has_won || round.is_none() && summary.celebrates(medal.is_some());
        Headline { prize, heading, result: Counter::Time(self.time()), is_good_news }
    }
}

/// The medals, the standings and the laps. On a short screen the ladder goes first.
fn add_record(
    page: &mut Page,
    race: &Race,
    seat: usize,
    summary: &RunSummary,
    round: Option<&ScoredRound>,
    mut area: Rect,
) {
    let progress = &race.racers[seat].progress;
    let rows = if race.racers.len() > 1 { race.racers.len() } else { summary.standings.len() };
    area.cut_top(4.0);
    if race.track.laps > 1 {
        let laps = tr!("results.laps", times = lap_times(progress).join("  "));
        page.say(&laps, area.cut_bottom(SMALL_LINE), 14.0, 0.5, Tone::Quiet);
    }
    if let Some(times) = summary.debrief.medals {
        if area.size.y >= LADDER_HEIGHT + SMALL_LINE * rows.min(LISTED - 1) as f32 {
            page.show(Figure::Ladder { times, time: progress.finish_split() }, area.cut_top(LADDER_HEIGHT));
        }
    }
    if race.racers.len() > 1 {
        add_standings(page, race, seat, round.map_or(race.order(), |round| &round.order), &summary.likely_times, area);
    } else {
        add_friends(page, &summary.standings, area);
    }
}

/// Each is the difference of two readings of the clock, so that they add up to the total as it reads.
fn lap_times(progress: &Progress) -> Vec<String> {
    let (mut clock, mut before) = (0.0, 0);
    let mut times = Vec::new();
    for (index, lap) in progress.laps().iter().enumerate().take(5) {
        clock += lap;
        let reading =
            if index + 1 == progress.laps().len() { progress.finish_split() / 10 } else { (clock * 100.0) as u32 };
        times.push(hundredths(f64::from(reading.saturating_sub(before)) / 100.0));
        before = reading;
    }
    times
}

fn next_medal(times: MedalTimes, is_guided: bool, time: u32) -> String {
    let ((medal, mark), ace) = (times.next(time), times.0[3]);
    let from = |mark: u32| margin(Scoring::Time, [time, mark]);
    match medal {
        _ if time <= ace => tr!("results.beat-ace", margin = from(ace)),
        Medal::Ace => tr!("results.ace-away", margin = from(ace)),
        _ if is_guided && (mark as f32) < GUIDED_AT_BEST * ace as f32 => {
            tr!("results.takes-free", medal = medal_name(medal), margin = from(mark))
        }
        _ => tr!("results.medal-away", medal = medal_name(medal), margin = from(mark)),
    }
}

/// A rival that is still flying has the gap that it is likely to end with.
fn add_standings(page: &mut Page, race: &Race, seat: usize, order: &[usize], likely_times: &[u32], mut area: Rect) {
    let rows = ((area.size.y / SMALL_LINE) as usize).clamp(1, LISTED);
    let height = ROW_HEIGHT.min(area.size.y / rows.min(order.len()) as f32);
    let winning = race.racers[order[0]].progress.finish_split();
    let mut latest = winning;
    for index in listed(order.len(), order.iter().position(|&each| each == seat), rows) {
        let (whose, progress) = (order[index], &race.racers[order[index]].progress);
        // Nobody is shown ahead of those who were placed before them.
        latest = latest.max(if progress.finished() {
            progress.finish_split()
        } else {
            likely_times.get(whose).copied().unwrap_or(0)
        });
        let result = match (index, progress.finished()) {
            (0, _) => race_time(winning),
            (_, true) => format!("+{}", margin(Scoring::Time, [latest, winning])),
            (_, false) => format!("≈ +{}", seconds(decimal((latest - winning).max(100) as f32 / 1000.0, 1))),
        };
        add_row(page, area.cut_top(height), index + 1, Some(whose), [call_sign(whose), &result], whose == seat);
    }
}

/// Everyone's points, and where there is room each rival's habit.
fn add_cup_table(page: &mut Page, round: &ScoredRound, seat: usize, card: Rect) {
    let (cup, mut table) = (&round.run.cup, page.card(card));
    let heading = tr!("cups.after", cup = cup_name(cup.number), n = cup.round, all = ROUNDS);
    page.say(&heading, table.cut_top(26.0), 19.0, 0.5, Tone::Plain);
    for (index, &(whose, points)) in cup.standings.iter().enumerate() {
        let mut row = table.cell(index, 1, cup.standings.len(), 0.0);
        if whose > 0 && row.size.y >= 2.0 * SMALL_LINE {
            let mut habit = row.cut_bottom(SMALL_LINE - 2.0);
            habit.cut_left(9.0 * GAP);
            page.say(named("habit", whose), habit, 13.0, 0.0, Tone::Quiet);
        }
        let gained =
            round.order.iter().zip(PLACE_POINTS).find(|(other, _)| **other == whose).map_or(0, |(_, gained)| gained);
        add_row(
            page,
            row,
            index + 1,
            Some(whose),
            [call_sign(whose), &format!("(+{gained})  {points}")],
            whose == seat,
        );
    }
}
