//! Whether the scene is moving.

use crate::scene::Scene;
use crate::time::{frame_length, ticks, DT};

/// The beats that count a player back into flight, and the ticks in each.
const BEATS: u32 = 3;
const BEAT: u32 = ticks(0.5);
/// Seconds after the last touch at which a paused page has stopped moving.
const SETTLING: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pause {
    Running,
    /// No tick runs.
    Paused {
        /// Seconds since the player or the screen last did anything.
        undisturbed: f64,
    },
    /// Ticks run, so that hands can come to the controls, but the scene holds still.
    CountingIn {
        ticks_left: u32,
    },
}

impl Pause {
    pub fn paused() -> Self {
        Self::Paused { undisturbed: 0.0 }
    }

    /// What follows an interruption: a count, if a person is in flight and would suffer from a surprise.
    pub fn resuming(scene: &Scene) -> Self {
        if scene.is_in_flight() {
            Self::CountingIn { ticks_left: BEATS * BEAT }
        } else {
            Self::Running
        }
    }

    pub fn is_paused(self) -> bool {
        matches!(self, Self::Paused { .. })
    }

    pub fn is_counting_in(self) -> bool {
        matches!(self, Self::CountingIn { .. })
    }

    /// Whether it is paused and the picture is the same from frame to frame.
    pub fn is_idle(self) -> bool {
        matches!(self, Self::Paused { undisturbed } if undisturbed > SETTLING)
    }

    /// While counting in: the number, and the seconds for which it has shown.
    pub fn count(self) -> Option<(u32, f32)> {
        let Self::CountingIn { ticks_left } = self else { return None };
        let beat = ticks_left.div_ceil(BEAT);
        Some((beat, (beat * BEAT - ticks_left) as f32 * DT))
    }

    /// Takes one tick off the count, and returns the number if this tick is its first.
    pub fn count_down(&mut self) -> Option<u32> {
        let Self::CountingIn { ticks_left } = *self else { return None };
        *self = if ticks_left > 1 { Self::CountingIn { ticks_left: ticks_left - 1 } } else { Self::Running };
        ticks_left.is_multiple_of(BEAT).then_some(ticks_left / BEAT)
    }

    pub fn watch_for_idleness(&mut self, seconds: f64, is_disturbed: bool) {
        if let Self::Paused { undisturbed } = self {
            *undisturbed = if is_disturbed { 0.0 } else { *undisturbed + frame_length(seconds) };
        }
    }
}
