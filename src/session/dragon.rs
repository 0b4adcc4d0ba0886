//! A raid, and the fingerprint of how it went.

use crate::control::DragonControl;
use crate::math::Checksum;
use crate::rules::dragon::Raid;

/// A raid being flown.
#[derive(Clone, Debug)]
pub struct RaidSession {
    raid: Raid,
    checksum: Checksum,
}

impl RaidSession {
    /// Takes charge of a raid that has not begun.
    pub fn new(raid: Raid) -> Self {
        Self { raid, checksum: Checksum::default() }
    }

    /// Advances one tick.
    pub fn tick(&mut self, control: DragonControl) {
        let was_alive = self.raid.alive;
        self.raid.tick(control);
        if was_alive {
            self.raid.add_to(&mut self.checksum);
        }
    }

    /// The raid.
    pub fn raid(&self) -> &Raid {
        &self.raid
    }

    /// A fingerprint of every tick up to the crash.
    pub fn checksum(&self) -> Checksum {
        self.checksum
    }
}
