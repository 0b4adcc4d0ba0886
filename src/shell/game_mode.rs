//! What the player has set out to fly.

use crate::profile::{CupRun, RecordKey, Settings};
use crate::replay::{Course, SharedRun};
use crate::rules::drone::cup::ROUNDS;
use crate::rules::Era;
use crate::scene::Lesson;
use crate::track::{Day, Terrain, Track};
use crate::ui::words::{result_of, with_assist};
use std::rc::Rc;

/// No daily raid was flown before this, so a lower seed is only a seed.
const EARLIEST_DAILY: Day = Day(20_000);

#[derive(Clone, Debug)]
pub enum GameMode {
    /// Against rivals.
    Race(Track),
    /// Alone, against a ghost.
    TimeTrial(Track),
    Cup(CupRun),
    /// Against the ghost of the player's best under the first rules, and under those.
    EarlierBest(Track),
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
        shared: Rc<SharedRun>,
        daily: Option<Day>,
    },
}

impl GameMode {
    /// A race of so many `laps` on `track`, or its time trial if that is what the player has chosen.
    pub fn race_or_trial(track: Track, laps: u32, settings: &Settings) -> Self {
        if settings.time_trial {
            Self::TimeTrial(track)
        } else {
            Self::Race(track.with_laps(laps))
        }
    }

    /// The sender's clock may be a little ahead of `today`.
    pub fn challenge(shared: SharedRun, today: Day) -> Self {
        let is_its_day = |day: &Day| matches!(shared.run.course, Course::Country(terrain) if terrain.seed == Terrain::daily(*day).seed);
        let daily = (EARLIEST_DAILY.0..=today.0.saturating_add(1)).map(Day).find(is_its_day);
        Self::Challenge { shared: Rc::new(shared), daily }
    }

    /// The day whose raid it is flown over, if it is one's.
    pub fn daily_raid(&self) -> Option<Day> {
        match self {
            Self::DailyRaid(day) => Some(*day),
            Self::Chase { daily, .. } | Self::Challenge { daily, .. } => *daily,
            Self::Race(_) | Self::TimeTrial(_) | Self::Cup(_) | Self::EarlierBest(_) | Self::Raid { .. } => None,
        }
    }

    /// Which of a cup's races it is, from 1.
    pub fn round(&self) -> Option<usize> {
        match self {
            Self::Cup(run) => Some(run.cup.round + 1),
            _ => None,
        }
    }

    /// The rules that a race of it is flown under.
    pub fn era(&self) -> Era {
        match self {
            Self::EarlierBest(_) => Era::First,
            Self::Challenge { shared, .. } => shared.run.ghost.era,
            _ => Era::PRESENT,
        }
    }

    /// What the record for `course` is filed under. Each day's raid has its own.
    pub fn record_key(&self, course: &Course) -> RecordKey {
        match self.daily_raid() {
            Some(day) => RecordKey::daily(day, course),
            None => RecordKey::in_era(course, self.era()),
        }
    }

    /// The friend's result that a shared run of it answers.
    pub fn reply_to(&self) -> Option<u32> {
        match self {
            Self::Challenge { shared, .. } => Some(shared.run.result),
            _ => None,
        }
    }

    /// What a player should have been taught first.
    pub fn lessons(&self) -> &'static [Lesson] {
        const CLASSIC: &[Lesson] = &[Lesson::Flap];
        match self {
            Self::Race(_) | Self::TimeTrial(_) | Self::Cup(_) => Lesson::DRONE,
            Self::Raid { classic: true } => CLASSIC,
            Self::Raid { classic: false } | Self::DailyRaid(_) => Lesson::DRAGON,
            Self::Chase { .. } | Self::EarlierBest(_) => &[],
            Self::Challenge { shared, .. } => match shared.run.course {
                Course::Track(_) => Lesson::DRONE,
                Course::Country(_) => Lesson::DRAGON,
                Course::Classic(_) => CLASSIC,
            },
        }
    }

    /// What it is called on screen.
    pub fn name(&self) -> String {
        match self {
            Self::Race(track) => format!("Race · {}", track.name),
            Self::TimeTrial(track) => format!("Time trial · {}", track.name),
            Self::Cup(run) => format!("{} · Race {} of {ROUNDS}", run.cup.name(), run.cup.round + 1),
            Self::EarlierBest(track) => format!("First rules · {}", track.name),
            Self::Raid { classic: false } => "Raid".to_owned(),
            Self::Raid { classic: true } => "Classic".to_owned(),
            Self::DailyRaid(day) => format!("Daily raid · {day}"),
            Self::Chase { course, .. } if course.is_first_country() => "First country · Chasing your best".to_owned(),
            Self::Chase { daily: Some(_), .. } => "Daily raid · Chasing your best".to_owned(),
            Self::Chase { course: Course::Classic(_), .. } => "Classic · Chasing your best".to_owned(),
            Self::Chase { .. } => "Raid · Chasing your best".to_owned(),
            Self::Challenge { shared, daily } => match (&shared.run.course, daily) {
                (Course::Track(track), _) if self.era() == Era::First => {
                    format!("Challenge · {} · First rules", track.name)
                }
                (Course::Track(track), _) => format!("Challenge · {}", track.name),
                (course, _) if course.is_first_country() => "Challenge · First country".to_owned(),
                (Course::Classic(_), _) => "Challenge · Classic".to_owned(),
                (Course::Country(_), Some(day)) => format!("Challenge · Daily raid {day}"),
                (Course::Country(_), None) => "Challenge · Raid".to_owned(),
            },
        }
    }
}

/// What a link asks of whoever opens it, or tells whoever sent the one that it answers.
pub fn dare(shared: &SharedRun) -> String {
    let run = &shared.run;
    let theirs = result_of(&run.course, run.result);
    let place = match &run.course {
        Course::Track(track) => format!(" on {}", track.name),
        Course::Country(_) | Course::Classic(_) => String::new(),
    };
    let name = Some(shared.name.as_str()).filter(|name| !name.is_empty());
    let whose = name.map(|name| format!("{name}'s "));
    let Some(answered) = shared.reply_to else {
        return format!("Beat {}{theirs}{place}{}", whose.unwrap_or_default(), with_assist(run.assist));
    };
    let (who, yours) = (name.unwrap_or("They"), result_of(&run.course, answered));
    if run.beats(answered) {
        format!("{who} beat your {yours} with {theirs}. Win it back!")
    } else if run.result == answered {
        format!("{who} tied your {yours}. Settle it!")
    } else {
        format!("You won! Your {yours} held off {}{theirs}", whose.as_deref().unwrap_or("their "))
    }
}
