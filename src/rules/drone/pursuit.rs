//! The dragon that chases each drone on some tracks. It is not solid. It catches whoever dawdles, and they are put back.

use crate::math::ramp;
use crate::time::DT;

/// Metres: the most that a drone can get ahead of it, which is also its start, and the lead from which it is in danger.
const LONGEST_LEAD: f32 = 42.0;
const DANGER: f32 = 32.0;

/// How far one drone is ahead of it.
#[derive(Clone, Copy, Debug)]
pub struct Pursuit {
    /// m/s along the course.
    speed: f32,
    lead: f32,
}

impl Pursuit {
    pub(super) fn new(speed: f32) -> Self {
        Self { speed, lead: LONGEST_LEAD }
    }

    /// How close it is, from 0 to 1.
    pub fn threat(&self) -> f32 {
        ramp(self.lead, DANGER, 0.0)
    }

    pub(super) fn has_caught_up(&self) -> bool {
        self.lead <= 0.0
    }

    /// Follows a tick in which the drone got so many `metres` along the course.
    pub(super) fn follow(&mut self, metres: f32) {
        self.lead = (self.lead + metres - self.speed * DT).min(LONGEST_LEAD);
    }

    /// It gives a drone that has been put back a new start.
    pub(super) fn fall_back(&mut self) {
        self.lead = LONGEST_LEAD;
    }
}
