//! What the player has set out to fly.

use crate::profile::{RecordKey, Settings};
use crate::replay::{Challenge, Course};
use crate::rules::drone::cup::Cup;
use crate::scene::Lesson;
use crate::track::{Day, Track};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub enum GameMode {
    /// Against rivals.
    Race(Track),
    /// Alone, against a ghost.
    TimeTrial(Track),
    Cup(Cup),
    /// Against a run from a link, or the player's own best.
    Challenge(Rc<Challenge>),
    /// Over a new country each time.
    Raid {
        classic: bool,
    },
    DailyRaid(Day),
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

    /// What the record for `course` is filed under. Each day's raid has its own.
    pub fn record_key(&self, course: &Course) -> RecordKey {
        match self {
            Self::DailyRaid(day) => RecordKey::daily(*day, course),
            _ => RecordKey::of(course),
        }
    }

    /// What a player should have been taught first.
    pub fn lessons(&self) -> &'static [Lesson] {
        match self {
            Self::Race(_) | Self::TimeTrial(_) | Self::Cup(_) => Lesson::DRONE,
            Self::Raid { classic: true } => &[Lesson::Flap],
            Self::Raid { classic: false } | Self::DailyRaid(_) => Lesson::DRAGON,
            Self::Challenge(_) => &[],
        }
    }
}
