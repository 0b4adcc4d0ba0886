//! What the player has set out to fly.

use crate::journey::{Journey, Kit, Route, StageId};
use crate::profile::{CupRun, RecordKey, Setting, Settings};
use crate::replay::{Course, SharedRun};
use crate::rules::drone::cup::ROUNDS;
use crate::rules::Era;
use crate::scene::Lesson;
use crate::text::tr;
use crate::track::{Day, Terrain, Track};
use crate::ui::stage_name;
use crate::ui::words::{cup_name, date, friend_name, result_of, with_assist};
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
    Stage(StageId),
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
            Self::Race(_)
            | Self::TimeTrial(_)
            | Self::Cup(_)
            | Self::EarlierBest(_)
            | Self::Raid { .. }
            | Self::Stage(_) => None,
        }
    }

    /// The number of the drone or dragon that it is flown with. Whatever is compared with others takes the standard one.
    pub fn craft(&self, kit: Kit) -> usize {
        match self {
            Self::Stage(stage) => stage.get().lends.unwrap_or(kit.craft(stage.journey)),
            Self::Race(_) => kit.drone,
            Self::Raid { classic: false } => kit.dragon,
            Self::Chase { course: course @ Course::Country(_), daily: None } if !course.is_first_country() => {
                kit.dragon
            }
            _ => 0,
        }
    }

    /// Where a stage goes.
    pub fn route(&self) -> Option<&'static Route> {
        match self {
            Self::Stage(stage) => Some(&stage.get().route),
            _ => None,
        }
    }

    /// The game and the day, if it is a daily.
    pub fn daily(&self, course: &Course) -> Option<(Journey, Day)> {
        match course {
            Course::Track(track) if self.era() == Era::PRESENT => Some((Journey::Dash, track.day()?)),
            _ => Some((Journey::Dragon, self.daily_raid()?)),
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
            Self::Stage(stage) if stage.journey == Journey::Dash => Lesson::DRONE,
            Self::Raid { classic: true } => CLASSIC,
            Self::Raid { classic: false } | Self::DailyRaid(_) | Self::Stage(_) => Lesson::DRAGON,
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
        let (raid, classic, first_country) = (tr!("mode.raid"), tr!("mode.classic"), tr!("mode.first-country"));
        let (daily_raid, first_rules) = (tr!("mode.daily-raid"), tr!("mode.first-rules"));
        let (chase, challenge) = (tr!("mode.chase"), tr!("mode.challenge"));
        let place = |track: &Track| {
            track.day().map_or_else(|| track.name.clone(), |day| format!("{} · {}", tr!("title.daily"), date(day)))
        };
        let join = |parts: &[&str]| parts.join(" · ");
        match self {
            Self::Race(track) => join(&[Setting::TimeTrial.option_name(0), &place(track)]),
            Self::TimeTrial(track) if track.day().is_some() => place(track),
            Self::TimeTrial(track) => join(&[Setting::TimeTrial.option_name(1), &place(track)]),
            Self::Cup(run) => join(&[cup_name(run.cup.number), &tr!("cups.race", n = run.cup.round + 1, all = ROUNDS)]),
            Self::Stage(stage) => stage_name(*stage),
            Self::EarlierBest(track) => join(&[first_rules, &track.name]),
            Self::Raid { classic: false } => raid.to_owned(),
            Self::Raid { classic: true } => classic.to_owned(),
            Self::DailyRaid(day) => join(&[daily_raid, &date(*day)]),
            Self::Chase { course, .. } if course.is_first_country() => join(&[first_country, chase]),
            Self::Chase { daily: Some(_), .. } => join(&[daily_raid, chase]),
            Self::Chase { course: Course::Classic(_), .. } => join(&[classic, chase]),
            Self::Chase { .. } => join(&[raid, chase]),
            Self::Challenge { shared, daily } => match (&shared.run.course, daily) {
                (Course::Track(track), _) if self.era() == Era::First => join(&[challenge, &track.name, first_rules]),
                (Course::Track(track), _) => join(&[challenge, &place(track)]),
                (course, _) if course.is_first_country() => join(&[challenge, first_country]),
                (Course::Classic(_), _) => join(&[challenge, classic]),
                (Course::Country(_), Some(day)) => join(&[challenge, &format!("{daily_raid} {}", date(*day))]),
                (Course::Country(_), None) => join(&[challenge, raid]),
            },
        }
    }
}

/// What a link asks of whoever opens it, or tells whoever sent the one that it answers.
pub fn dare(shared: &SharedRun) -> String {
    let (run, name) = (&shared.run, friend_name(&shared.name));
    let theirs = result_of(&run.course, run.result);
    let Some(answered) = shared.reply_to else {
        let result = match &run.course {
            Course::Track(track) => tr!("dare.on-track", result = theirs, track = track.name),
            Course::Country(_) | Course::Classic(_) => theirs,
        };
        let dare = if shared.name.is_empty() {
            tr!("dare.beat", result = result)
        } else {
            tr!("dare.beat-name", name = name, result = result)
        };
        return dare + &with_assist(run.assist);
    };
    let yours = result_of(&run.course, answered);
    if run.beats(answered) {
        tr!("dare.lost", name = name, yours = yours, theirs = theirs)
    } else if run.result == answered {
        tr!("dare.tied", name = name, yours = yours)
    } else {
        tr!("dare.won", name = name, yours = yours, theirs = theirs)
    }
}
