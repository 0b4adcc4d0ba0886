//! A running fingerprint of simulation state.

use std::fmt;

/// A 64-bit multiply-and-rotate hash. Two runs with the same checksum went through the same states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    pub fn add(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x0000_0100_0000_01b3).rotate_left(23);
    }

    pub fn value(self) -> u64 {
        self.0
    }

    /// Adds the exact bits of each number.
    pub fn add_floats(&mut self, numbers: &[f32]) {
        for number in numbers {
            self.add(number.to_bits().into());
        }
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}
