//! The best run at each thing.

use super::Speed;
use crate::input::assist::Assist;
use crate::math::Checksum;
use crate::physics::drone::DroneSpec;
use crate::replay::{Course, Ghost, RunResult, Scoring};
use crate::rules::Rules;
use crate::track::{Day, Terrain, Track};
use std::cmp::Ordering;
use std::rc::Rc;

/// What a record is filed under.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RecordKey(String);

impl RecordKey {
    /// The record for a track under the present rules, or for raids over any country.
    pub fn of(course: &Course) -> Self {
        Self::under(course, Rules::PRESENT)
    }

    /// The records that came before that, the latest first: under each earlier version of the rules, or over each earlier country.
    pub fn earlier(course: &Course) -> Vec<Self> {
        match course {
            Course::Track(track) => Rules::EARLIER.map(|rules| Self::on_track(track, rules)).into(),
            Course::Country(_) | Course::Classic(_) => course.earlier_countries().iter().map(Self::of).collect(),
        }
    }

    pub fn under(course: &Course, rules: Rules) -> Self {
        match course {
            Course::Track(track) => Self::on_track(track, rules),
            Course::Country(_) | Course::Classic(_) => Self(course.key()),
        }
    }

    pub fn on_track(track: &Track, rules: Rules) -> Self {
        let hash = if rules.counts_bonus_rings { track.fingerprint() } else { track.fingerprint_without_bonus() };
        Self(format!("dash/{hash}{}", rules.key_suffix))
    }

    /// What a track's medal is filed under. A medal stays earned whatever the rules, so it names none.
    pub fn of_medal(track: &Track) -> Self {
        Self(format!("dash/{}", track.fingerprint_without_bonus()))
    }

    /// The record that a run counts toward. Each day's raid has its own.
    pub fn of_run(course: &Course, rules: Rules, daily_raid: Option<Day>) -> Self {
        match daily_raid {
            Some(day) => Self::daily(day, course),
            None => Self::under(course, rules),
        }
    }

    /// The record for one day's raid.
    pub fn daily(day: Day, course: &Course) -> Self {
        Self(format!("{day}/{}", course.key()))
    }

    /// What friends' runs are filed under. Their ghosts fly together, so a raid's country must be the very same.
    pub fn of_friends(course: &Course, rules: Rules) -> Self {
        match course {
            Course::Track(track) => Self::on_track(track, rules),
            Course::Country(terrain) | Course::Classic(terrain) => Self(format!("{}/{}", course.key(), terrain.seed)),
        }
    }

    /// This key, for the drone or dragon of this number. Each has its own.
    pub fn in_craft(self, number: usize) -> Self {
        match number {
            0 => self,
            _ => Self(format!("{}/craft-{number}", self.0)),
        }
    }

    /// This key, for runs at `speed`. Each has its own.
    pub fn at_speed(self, speed: Speed) -> Self {
        match speed {
            Speed::FULL => self,
            Speed(percent) => Self(format!("{}/speed-{percent}", self.0)),
        }
    }

    /// This key in each drone at each game speed, with the drone's number and the speed.
    pub fn in_every_drone_and_speed(self) -> impl Iterator<Item = (usize, Speed, Self)> {
        let kinds = (0..DroneSpec::models().len()).flat_map(|craft| Speed::ALL.map(|speed| (craft, speed)));
        kinds.map(move |(craft, speed)| (craft, speed, self.clone().in_craft(craft).at_speed(speed)))
    }

    /// Stored results are compared by this, as their course may not be at hand.
    pub fn scoring(&self) -> Scoring {
        if self.0.starts_with("dash/") {
            Scoring::Time
        } else {
            Scoring::Points
        }
    }

    /// What saves of format 1 filed a track's record under.
    pub fn in_format_1(track: &Track) -> Self {
        Self(format!("dash/{}", track.fingerprint_in_format_1()))
    }

    pub fn from_stored(key: impl Into<String>) -> Self {
        Self(key.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn day(&self) -> Option<Day> {
        Day::parse(self.0.split_once('/')?.0)
    }
}

/// Where a record was set. A track's text is kept apart, under its hash.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CourseRef {
    Track { text_hash: u64, laps: u32 },
    Country(Terrain),
    Classic(Terrain),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub key: RecordKey,
    pub course: CourseRef,
    /// Milliseconds for a race, and points for a raid.
    pub result: u32,
    pub assist: Option<Assist>,
    /// The version of the rules that it was set under.
    pub rules: u32,
    /// The day whose course it was set on, if it was a daily one.
    pub daily: Option<Day>,
    /// Whether only the player may delete its ghost, as for all that came from format 1.
    pub keeps_ghost: bool,
    pub ghost: Option<Ghost>,
}

impl Record {
    pub fn new(key: RecordKey, run: RunResult) -> Self {
        let (course, daily) = match &run.course {
            Course::Track(track) => {
                (CourseRef::Track { text_hash: hash_text(track.source()), laps: track.laps }, track.day())
            }
            &Course::Country(terrain) => (CourseRef::Country(terrain), key.day()),
            &Course::Classic(terrain) => (CourseRef::Classic(terrain), key.day()),
        };
        let RunResult { rules, result, assist, ghost, .. } = run;
        Self { key, course, result, assist, rules: rules.version, daily, keeps_ghost: false, ghost: Some(ghost) }
    }

    pub fn rules(&self) -> Rules {
        Rules::numbered(self.rules)
    }

    /// The run to race against, if it still has its ghost. `course` is any that has this record: a raid's best was
    /// flown over a country of its own.
    pub fn run(&self, course: &Course) -> Option<RunResult> {
        let course = match self.course {
            CourseRef::Track { .. } => course.clone(),
            CourseRef::Country(terrain) => Course::Country(terrain),
            CourseRef::Classic(terrain) => Course::Classic(terrain),
        };
        course.check().ok()?;
        Some(RunResult::new(course, self.rules(), self.result, self.assist, self.ghost.clone()?))
    }

    /// Whether it should replace `other`. Of any two that differ one does, so merges agree in any order.
    pub fn outranks(&self, other: &Self) -> bool {
        let order = self
            .key
            .scoring()
            .rank(other.result, self.result)
            .then(self.ghost.is_some().cmp(&other.ghost.is_some()))
            .then(self.keeps_ghost.cmp(&other.keeps_ghost));
        match order {
            Ordering::Equal => self != other && self.tie_breaker() < other.tie_breaker(),
            order => order.is_gt(),
        }
    }

    pub fn better(one: Rc<Self>, other: Rc<Self>) -> Rc<Self> {
        if other.outranks(&one) {
            other
        } else {
            one
        }
    }

    pub(super) fn without_ghost(&self) -> Self {
        Self { key: self.key.clone(), ghost: None, ..*self }
    }
}

/// Names a text in storage. It is part of the stored format.
pub fn hash_text(text: &str) -> u64 {
    let mut hash = Checksum::default();
    for byte in text.bytes() {
        hash.add(byte.into());
    }
    hash.value()
}
