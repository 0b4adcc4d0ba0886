//! Follows each dive to its end, and judges the pull-out.

use super::score::{LOW_PASS, SWOOP_SPEEDS};
use crate::control::Wings;
use crate::physics::dragon::Dragon;
use crate::time::ticks;

/// m/s of sink at which a dive begins, and at which it has been pulled out of.
const DIVING: f32 = 8.0;
const LEVEL: f32 = 2.0;
/// Metres that a dive must lose for its pull-out to be judged.
const LEAST_DROP: f32 = 10.0;
/// Perfect pull-outs in a row that start a fever, and the ticks that it lasts.
pub const FEVER_AFTER: u32 = 3;
pub const FEVER_TIME: u32 = ticks(7.0);

#[derive(Clone, Copy, Debug)]
pub struct Dive {
    pub top_speed: f32,
    /// Things that it burnt at a swoop's speed.
    pub burnt: u32,
    /// The altitude at which it began.
    pub began_at: f32,
    /// The fewest metres that there were under the dragon.
    closest: f32,
}

/// A dive that ended in level flight, on spread wings, without touching anything.
#[derive(Clone, Copy, Debug)]
pub struct PullOut {
    pub dive: Dive,
    /// Whether it was perfect, if it was fast and deep enough to be judged.
    pub is_perfect: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Swoop {
    pub dive: Option<Dive>,
    /// Perfect pull-outs in a row, toward the next fever.
    pub perfects: u32,
    /// Ticks of fever left.
    pub fever: u32,
}

impl Swoop {
    /// Watches a tick, in which the dragon was `height` metres above what is below it.
    pub fn watch(&mut self, dragon: &Dragon, wings: Wings, height: f32) -> Option<PullOut> {
        self.fever = self.fever.saturating_sub(1);
        let (speed, altitude) = (dragon.velocity.length(), dragon.position.y as f32);
        if self.dive.is_none() && dragon.velocity.y < -DIVING {
            self.dive = Some(Dive { top_speed: speed, burnt: 0, began_at: altitude, closest: height });
        }
        let dive = self.dive.as_mut()?;
        dive.top_speed = dive.top_speed.max(speed);
        dive.closest = dive.closest.min(height);
        let dive = self.dive.take_if(|_| dragon.velocity.y > -LEVEL).filter(|_| wings == Wings::Gliding)?;
        let is_judged = dive.top_speed >= SWOOP_SPEEDS[0] && dive.began_at - altitude >= LEAST_DROP;
        Some(PullOut { dive, is_perfect: is_judged.then_some(dive.closest < LOW_PASS) })
    }

    /// Counts a judged pull-out. Returns its number in the row, which is 0 unless it was perfect.
    pub fn count(&mut self, is_perfect: bool) -> u32 {
        let number = if is_perfect { self.perfects + 1 } else { 0 };
        self.perfects = number % FEVER_AFTER;
        if number == FEVER_AFTER {
            self.fever = FEVER_TIME;
        }
        number
    }

    /// The dragon has been hurt, or has touched the ground.
    pub fn spoil(&mut self) {
        self.dive = None;
        self.perfects = 0;
    }

    pub fn is_feverish(&self) -> bool {
        self.fever > 0
    }
}
