//! Timed touches that fly the dragon through the real gesture recogniser. See docs/files.md.

use crate::control::DragonControl;
use crate::format::text_file::{parse, within, FileError};
use crate::input::gesture::{Recogniser, Touch};
use crate::time::ticks;
use serde::Deserialize;
use std::collections::VecDeque;

/// Seconds: a day.
const LATEST: f32 = 86_400.0;
/// Logical pixels: far beyond any screen.
const FARTHEST: f32 = 1e6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    t: f32,
    touch: Touch,
}

/// A finger that follows a timetable.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// Touches still to come, each with its tick.
    pending: VecDeque<(u32, Touch)>,
    recogniser: Recogniser,
    tick: u32,
}

impl Script {
    /// A script of touches at the given times in seconds. Those at the same time keep their order.
    pub fn new(touches: impl IntoIterator<Item = (f32, Touch)>) -> Self {
        let mut pending: Vec<_> = touches.into_iter().map(|(time, touch)| (ticks(time), touch)).collect();
        pending.sort_by_key(|&(tick, _)| tick);
        Self { pending: pending.into(), ..Self::default() }
    }

    /// Reads and checks a script file.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let steps: Vec<Step> = parse(bytes)?;
        for (index, step) in steps.iter().enumerate() {
            step.check().map_err(|error| error.at(format_args!("touch {} of {}", index + 1, steps.len())))?;
        }
        Ok(Self::new(steps.iter().map(|step| (step.t, step.touch))))
    }

    pub fn tick(&mut self) -> DragonControl {
        while let Some(&(_, touch)) = self.pending.front().filter(|(due, _)| *due <= self.tick) {
            self.recogniser.handle(touch);
            self.pending.pop_front();
        }
        self.tick += 1;
        self.recogniser.tick()
    }
}

impl Step {
    fn check(&self) -> Result<(), FileError> {
        within("t", self.t, 0.0..=LATEST)?;
        if let Touch::Down(y) | Touch::Move(y) = self.touch {
            within("touch", y, -FARTHEST..=FARTHEST)?;
        }
        Ok(())
    }
}
