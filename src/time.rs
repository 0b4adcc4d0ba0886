//! The fixed tick, and the clock that turns frames of any length into ticks.

/// Ticks in a second, on every screen and in every subcommand.
pub const TICK_RATE: u32 = 120;
/// The length of a tick, in seconds.
pub const DT: f32 = 1.0 / TICK_RATE as f32;
/// Seconds. A longer frame counts as this long, so that a stall slows the game rather than skipping part of it.
const LONGEST_FRAME: f64 = 0.25;

/// The whole number of ticks nearest to a time in seconds.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICK_RATE as f32 + 0.5) as u32
}

/// A number of ticks as seconds.
pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICK_RATE)
}

/// The seconds that a frame counts as. Time that runs backwards counts as none.
pub fn frame_length(seconds: f64) -> f64 {
    if seconds > 0.0 {
        seconds.min(LONGEST_FRAME)
    } else {
        0.0
    }
}

/// A moment by the calendar's clock, in milliseconds since 1970. It can run backwards, so nothing is timed by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// The earliest that is later.
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// Keeps the part of a tick that frames leave over.
#[derive(Debug, Default)]
pub struct Clock {
    owed: f64,
}

impl Clock {
    /// Lets `seconds` pass at `speed`, and returns the number of ticks now due.
    pub fn advance(&mut self, seconds: f64, speed: f32) -> u32 {
        self.owed += frame_length(seconds) * f64::from(speed) * f64::from(TICK_RATE);
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    /// How far the present is between the last two ticks, from 0 to 1: the blend at which to draw them.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leftovers_add_up() {
        let mut clock = Clock::default();
        assert_eq!((0..145).map(|_| clock.advance(1.0 / 144.0, 1.0)).sum::<u32>(), 120);
    }

    #[test]
    fn stalls_and_broken_clocks_are_survived() {
        let mut clock = Clock::default();
        assert_eq!([60.0, -5.0, f64::NAN, 0.125].map(|seconds| clock.advance(seconds, 1.0)), [30, 0, 0, 15]);
    }
}
