//! A raid, and the fingerprint of how it went.

use super::RaidOutcome;
use crate::control::DragonControl;
use crate::math::Checksum;
use crate::physics::dragon::GRAVITY;
use crate::rules::dragon::{Raid, RaidSetup};

#[derive(Clone, Debug)]
pub struct RaidSession {
    raid: Raid,
    control: DragonControl,
    checksum: Checksum,
}

impl RaidSession {
    pub fn new(setup: RaidSetup) -> Self {
        Self { raid: Raid::new(setup), control: DragonControl::default(), checksum: Checksum::default() }
    }

    pub fn tick(&mut self, control: DragonControl) {
        let was_alive = self.raid.is_alive();
        self.control = control;
        self.raid.tick(control);
        if was_alive {
            self.raid.add_to(&mut self.checksum);
        }
    }

    /// The control in the last tick.
    pub fn control(&self) -> DragonControl {
        self.control
    }

    pub fn outcome(&self) -> RaidOutcome {
        let (score, distance, alive) = (self.raid.score(), self.raid.distance, self.raid.is_alive());
        let (seconds, checksum) = (self.raid.time(), self.checksum.to_string());
        RaidOutcome { score, distance, seconds, alive, gravity: GRAVITY, checksum }
    }

    /// Only for posing a replay. A raid that is changed cannot be flown again.
    pub fn raid_mut(&mut self) -> &mut Raid {
        &mut self.raid
    }

    pub fn raid(&self) -> &Raid {
        &self.raid
    }

    /// A fingerprint of every tick up to the crash.
    pub fn checksum(&self) -> Checksum {
        self.checksum
    }
}
