//! A finished run: a player's own record, or a challenge that came in a link.

use super::{Course, Ghost};
use crate::input::assist::Assist;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct RunResult {
    pub course: Course,
    /// What it was flown under, and is raced under.
    pub rules: Rules,
    /// Its unit is given by [`Course::scoring`].
    pub result: u32,
    /// The assist that a race was flown with: the most helpful, if it changed on the way.
    pub assist: Option<Assist>,
    pub ghost: Ghost,
    /// What its pilot calls themselves. It is empty unless it is shared by someone who has said.
    pub name: String,
    /// The result of the challenge that it answers.
    pub reply_to: Option<u32>,
}

impl RunResult {
    /// One that has no name on it, and answers nothing.
    pub fn new(course: Course, rules: Rules, result: u32, assist: Option<Assist>, ghost: Ghost) -> Self {
        Self { course, rules, result, assist, ghost, name: String::new(), reply_to: None }
    }

    /// Whether its result is better than `result`.
    pub fn beats(&self, result: u32) -> bool {
        self.course.scoring().rank(self.result, result).is_lt()
    }
}
