//! Seeded random numbers and noise. There is no global generator.

use super::{lerp, smooth_ramp};

/// A SplitMix64 generator. Its sequence is part of what a seed means, so it never changes.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// An independent generator for one purpose or place, so that drawing more here shifts nothing elsewhere.
    pub fn stream(seed: u64, key: u64) -> Self {
        Self(Self(Self(seed).next_u64() ^ key).next_u64())
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from `low` up to `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        lerp(low, high, (self.next_u64() >> 40) as f32 / (1 << 24) as f32)
    }

    /// A number within `reach` of zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.range(-reach, reach)
    }

    /// A whole number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.next_u64() % count as u64) as usize
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.range(0.0, 1.0) < probability
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Smooth noise from -1 to 1, with a new random value at each whole `x`.
pub fn noise(seed: u64, x: f64) -> f32 {
    let cell = x.floor();
    let knot = |index: i64| Rng::stream(seed, index as u64).spread(1.0);
    lerp(knot(cell as i64), knot(cell as i64 + 1), smooth_ramp((x - cell) as f32, 0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_splitmix64() {
        assert_eq!(Rng::new(0).next_u64(), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn noise_has_no_steps() {
        for step in -400..400 {
            let x = f64::from(step) / 100.0;
            assert!((noise(7, x) - noise(7, x + 0.01)).abs() < 0.031);
        }
    }
}
