//! The storm that waits for a dragon that stays too high.

use crate::physics::dragon::Dragon;
use crate::time::{ticks, DT};

/// Metres above the ground at which the storm begins.
pub const STORM_HEIGHT: f32 = 74.0;
/// Ticks in the storm before it takes aim, and from then until it strikes.
const GATHERING: u32 = ticks(2.5);
const WARNING: u32 = ticks(1.3);
/// Metres either side of a strike that it reaches.
pub const STRIKE_REACH: f64 = 9.0;

/// The storm's interest in the dragon.
#[derive(Clone, Copy, Debug, Default)]
pub struct Storm {
    /// Where lightning is about to strike, and in how many ticks.
    pub strike: Option<(f64, u32)>,
    charge: u32,
}

impl Storm {
    /// Watches a dragon at this `height` above the ground. Returns where it strikes, and whether it hits, when it does.
    pub(super) fn tick(&mut self, dragon: &Dragon, height: f32) -> Option<(f64, bool)> {
        let is_inside = height > STORM_HEIGHT;
        self.charge = if is_inside { self.charge + 1 } else { self.charge.saturating_sub(1) };
        if self.charge > GATHERING && self.strike.is_none() {
            self.strike = Some((dragon.position.x + f64::from(dragon.velocity.x * WARNING as f32 * DT), WARNING));
            self.charge = 0;
        }
        let (x, wait) = self.strike?;
        self.strike = (wait > 1).then_some((x, wait - 1));
        (wait == 1).then_some((x, is_inside && (dragon.position.x - x).abs() < STRIKE_REACH))
    }
}
