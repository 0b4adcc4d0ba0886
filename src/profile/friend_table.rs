//! The runs that friends have sent, as a small table for each course, and the name that goes with the player's own.

use super::entry::Document;
use super::RecordKey;
use crate::input::assist::Assist;
use crate::replay::{Course, Ghost, RunResult};
use crate::rules::Rules;
use crate::time::Timestamp;
use std::cmp::Ordering;
use std::rc::Rc;

/// The most runs that a table stores, with those that have been removed from view. The worst gives way.
const MOST_STORED: usize = 24;

/// The player's name, which is empty until they give one. The later of two holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerName {
    pub(super) changed: Timestamp,
    pub name: String,
}

impl Document for PlayerName {
    const NAMES: [&'static str; 2] = ["player", "player-backup"];

    fn merge(&mut self, other: &Self) {
        if *other > *self {
            self.clone_from(other);
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FriendRun {
    /// It is empty if they gave none.
    pub name: String,
    pub rules: Rules,
    pub result: u32,
    pub assist: Option<Assist>,
    pub ghost: Ghost,
}

impl FriendRun {
    pub fn of(run: &RunResult) -> Self {
        Self {
            name: run.name.clone(),
            rules: run.rules,
            result: run.result,
            assist: run.assist,
            ghost: run.ghost.clone(),
        }
    }

    /// As the link that it came in, which was over `course`.
    pub fn to_shared(&self, course: Course) -> RunResult {
        let run = RunResult::new(course, self.rules, self.result, self.assist, self.ghost.clone());
        RunResult { name: self.name.clone(), ..run }
    }

    /// Those without a name can be told apart only by their results.
    pub fn is_by(&self, name: &str, result: u32) -> bool {
        self.name.to_lowercase() == name.to_lowercase() && (!name.is_empty() || self.result == result)
    }
}

/// Each friend's best on one course, from the best down.
#[derive(Clone, Debug, PartialEq)]
pub struct FriendTable {
    pub key: RecordKey,
    pub runs: Vec<Rc<FriendRun>>,
}

impl FriendTable {
    pub fn empty(key: RecordKey) -> Self {
        Self { key, runs: Vec::new() }
    }

    /// Takes in all that is better in `runs`.
    pub fn merge(&mut self, runs: &[Rc<FriendRun>]) {
        let scoring = self.key.scoring();
        let mut all = [&self.runs, runs].concat();
        all.sort_by(|one, other| {
            let by_result = scoring.rank(one.result, other.result).then(one.name.cmp(&other.name));
            by_result.then_with(|| {
                if one == other {
                    Ordering::Equal
                } else {
                    one.tie_breaker().cmp(&other.tie_breaker())
                }
            })
        });
        self.runs.clear();
        for run in all {
            if self.runs.len() < MOST_STORED && !self.runs.iter().any(|held| held.is_by(&run.name, run.result)) {
                self.runs.push(run);
            }
        }
    }
}
