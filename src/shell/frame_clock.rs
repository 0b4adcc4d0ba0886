//! The present frame's share of time: its length, its ticks, and the blend at which to draw it.

use super::pause::Pause;
use crate::time::{frame_length, Clock};

#[derive(Debug, Default)]
pub struct FrameClock {
    clock: Clock,
    /// Ticks since the game was opened.
    tick: u64,
    ticks_due: u32,
    seconds: f32,
    elapsed: f32,
    is_holding: bool,
}

impl FrameClock {
    pub fn begin_frame(&mut self, seconds: f64, speed: f32, pause: Pause) {
        self.seconds = frame_length(seconds) as f32;
        self.elapsed = if pause == Pause::Running { self.seconds * speed } else { 0.0 };
        self.ticks_due = if pause.is_paused() { 0 } else { self.clock.advance(seconds, speed) };
        self.is_holding = pause.is_counting_in();
    }

    /// Moves on to the frame's next tick, if one is due.
    pub fn next_tick(&mut self) -> bool {
        if self.ticks_due == 0 {
            return false;
        }
        self.ticks_due -= 1;
        self.tick += 1;
        true
    }

    pub fn is_last_tick(&self) -> bool {
        self.ticks_due == 0
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The frame's length in real time.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// Seconds of play in the frame: none while the scene stands still.
    pub fn elapsed(&self) -> f32 {
        self.elapsed
    }

    /// How far the present is between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        if self.is_holding {
            1.0
        } else {
            self.clock.blend()
        }
    }
}
