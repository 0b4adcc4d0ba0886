//! What the player has set out to fly, and its name. What each mode means is in `run_plan.rs`.

use crate::journey::{Journey, StageId, StageStart};
use crate::profile::{CupRun, Setting, Settings};
use crate::replay::{Course, RunResult};
use crate::rules::drone::cup::ROUNDS;
use crate::rules::Rules;
use crate::text::tr;
use crate::track::{daily, Day, Terrain, Track};
use crate::ui::raid_words::earlier_country;
use crate::ui::stage_name;
use crate::ui::words::{cup_name, date, earlier_rules};
use std::rc::Rc;

/// No daily raid was flown before this, so a lower seed is only a seed.
const EARLIEST_DAILY: Day = Day(20_000);

#[derive(Clone, Debug)]
pub enum GameMode {
    /// Against rivals.
    Race(Rc<Track>),
    /// Against rivals and in the standard drone, on a track from a link, so that the result can be sent back.
    SharedRace(Rc<Track>),
    /// Alone, against a ghost.
    TimeTrial(Rc<Track>),
    Cup(CupRun),
    Stage(StageId, StageStart),
    /// Against the ghost of the player's best under earlier rules, and under those, in the drone of this index.
    EarlierBest {
        track: Rc<Track>,
        rules: Rules,
        craft: usize,
    },
    /// Over a new country each time.
    Raid {
        classic: bool,
    },
    DailyRaid(Day),
    /// Over the country of the player's best raid, whichever that is by now: of a day, or else of the kind of `course`.
    Chase {
        course: Course,
        daily: Option<Day>,
    },
    /// Against a run from a link, which may be over a day's country.
    Challenge {
        shared: Rc<RunResult>,
        daily: Option<Day>,
    },
}

impl GameMode {
    /// A race of so many `laps` on `track`, or its time trial if that is what the player has chosen.
    pub fn race_or_trial(track: &Rc<Track>, laps: u32, settings: &Settings) -> Self {
        if settings.time_trial {
            Self::TimeTrial(Rc::clone(track))
        } else {
            Self::Race(Rc::new(Track::clone(track).with_laps(laps)))
        }
    }

    pub fn daily(journey: Journey, day: Day) -> Self {
        match journey {
            Journey::Dash => Self::TimeTrial(Rc::new(daily(day))),
            Journey::Dragon => Self::DailyRaid(day),
        }
    }

    pub fn challenge(shared: RunResult, today: Day) -> Self {
        Self::Challenge { daily: daily_raid_of(&shared.course, today), shared: Rc::new(shared) }
    }

    /// What it is called on screen.
    pub fn name(&self) -> String {
        let (raid, classic) = (tr!("mode.raid"), tr!("mode.classic"));
        let country = |course: &Course| course.earlier_generator().map(earlier_country);
        let daily_raid = tr!("mode.daily-raid");
        let (chase, challenge) = (tr!("mode.chase"), tr!("mode.challenge"));
        let place = |track: &Track| {
            track.day().map_or_else(|| track.name.clone(), |day| format!("{} · {}", tr!("title.daily"), date(day)))
        };
        let join = |parts: &[&str]| parts.join(" · ");
        match self {
            Self::Race(track) | Self::SharedRace(track) => join(&[Setting::TimeTrial.option_name(0), &place(track)]),
            Self::TimeTrial(track) if track.day().is_some() => place(track),
            Self::TimeTrial(track) => join(&[Setting::TimeTrial.option_name(1), &place(track)]),
            Self::Cup(run) => join(&[cup_name(run.cup.number), &tr!("cups.race", n = run.cup.round + 1, all = ROUNDS)]),
            Self::Stage(stage, _) => stage_name(*stage),
            Self::EarlierBest { track, rules, .. } => join(&[earlier_rules(*rules), &track.name]),
            Self::Raid { classic: false } => raid.to_owned(),
            Self::Raid { classic: true } => classic.to_owned(),
            Self::DailyRaid(day) => join(&[daily_raid, &date(*day)]),
            Self::Chase { course, daily } => match (country(course), course, daily) {
                (Some(country), ..) => join(&[country, chase]),
                (None, _, Some(_)) => join(&[daily_raid, chase]),
                (None, Course::Classic(_), None) => join(&[classic, chase]),
                (None, _, None) => join(&[raid, chase]),
            },
            Self::Challenge { shared, daily } => match (country(&shared.course), &shared.course, daily) {
                (Some(country), ..) => join(&[challenge, country]),
                (None, Course::Track(track), _) if shared.rules != Rules::PRESENT => {
                    join(&[challenge, &track.name, earlier_rules(shared.rules)])
                }
                (None, Course::Track(track), _) => join(&[challenge, &place(track)]),
                (None, Course::Classic(_), _) => join(&[challenge, classic]),
                (None, Course::Country(_), Some(day)) => join(&[challenge, &format!("{daily_raid} {}", date(*day))]),
                (None, Course::Country(_), None) => join(&[challenge, raid]),
            },
        }
    }
}

/// The day whose raid is over `course`, if there is one. A sender's date may be two days ahead of `today`.
pub fn daily_raid_of(course: &Course, today: Day) -> Option<Day> {
    let Course::Country(terrain) = course else { return None };
    (EARLIEST_DAILY.0..=today.0.saturating_add(2)).map(Day).find(|&day| Terrain::daily(day).seed == terrain.seed)
}
