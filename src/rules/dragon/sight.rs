//! The part of the world that every screen shows, clear of its instruments. Nothing takes aim from outside it.

use crate::math::{ease, lerp};
use crate::physics::dragon::Dragon;
use crate::time::DT;
use glam::DVec2;

/// Metres behind the dragon and ahead of it.
pub const SEEN_BEHIND: f32 = 14.0;
pub const SEEN_AHEAD: f32 = 84.0;
/// Metres ahead that a screen held sideways shows.
pub const SEEN_SIDEWAYS: f32 = 112.0;
/// Metres from its bottom to its top. More would make the dragon too small on a small phone.
pub const LEAST_HEIGHT: f32 = 50.0;
pub const MOST_HEIGHT: f32 = 66.0;
/// Metres kept above and below the dragon, and the seconds of its climb or dive that are added.
const HEADROOM: f32 = 9.0;
const ANTICIPATION: f32 = 0.35;
/// Metres by which the dragon is inside it at the very least.
const MARGIN: f32 = 4.0;
/// 1/s. How quickly it moves up and down.
const RATE: f32 = 2.6;

/// The heights between which lies all that matters ahead of the dragon.
#[derive(Clone, Copy, Debug)]
pub struct Interest {
    pub low: f32,
    pub high: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// Where the dragon is.
    pub x: f64,
    pub bottom: f32,
    pub top: f32,
}

impl Sight {
    /// What it would settle at. The dragon comes first, then what is low, and then what is high.
    pub fn of(dragon: &Dragon, interest: Interest, most_height: f32) -> Self {
        let (y, climb) = (dragon.position.y as f32, dragon.velocity.y);
        let above = y + HEADROOM + ANTICIPATION * climb.max(0.0);
        let below = y - HEADROOM + ANTICIPATION * climb.min(0.0);
        let bottom = interest.low.min(below.max(interest.low - 2.0)).max(above - most_height);
        let top = above.max(interest.high).clamp(bottom + LEAST_HEIGHT, bottom + most_height);
        Self { x: dragon.position.x, bottom, top }
    }

    pub fn in_open_sky(dragon: &Dragon) -> Self {
        Self::of(dragon, Interest { low: dragon.position.y as f32, high: f32::MIN }, MOST_HEIGHT)
    }

    /// Moves for a tick toward `wanted`.
    pub fn follow(&mut self, wanted: Self, dragon: &Dragon) {
        let moved = self.toward(wanted, ease(RATE, DT));
        let y = dragon.position.y as f32;
        let shift = (y + MARGIN - moved.top).max(0.0) + (y - MARGIN - moved.bottom).min(0.0);
        *self = Self { x: wanted.x, bottom: moved.bottom + shift, top: moved.top + shift };
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            x: self.x + (other.x - self.x) * f64::from(share),
            bottom: lerp(self.bottom, other.bottom, share),
            top: lerp(self.top, other.top, share),
        }
    }

    pub fn contains(&self, point: DVec2) -> bool {
        (-SEEN_BEHIND..=SEEN_AHEAD).contains(&((point.x - self.x) as f32))
            && (self.bottom..=self.top).contains(&(point.y as f32))
    }
}
