//! Colours that can be mixed, faded and made to shine.

use crate::math::{nearest, ramp};
use glam::{Vec3, Vec4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    pub rgb: Vec3,
    pub alpha: f32,
    /// From covering what is behind it (0) to adding to it as light does (1).
    pub shine: f32,
}

/// An opaque colour from `0xRRGGBB`.
pub const fn hex(code: u32) -> Colour {
    let [_, red, green, blue] = code.to_be_bytes();
    Colour { rgb: Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0), alpha: 1.0, shine: 0.0 }
}

impl Colour {
    /// With its opacity multiplied by `share`.
    pub const fn faded(self, share: f32) -> Self {
        Self { alpha: self.alpha * share, ..self }
    }

    /// As light of this strength.
    pub const fn light(self, strength: f32) -> Self {
        Self { shine: 1.0, ..self.faded(strength) }
    }

    /// A `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let alpha = self.alpha + (other.alpha - self.alpha) * share;
        Self { rgb: self.rgb.lerp(other.rgb, share), alpha, shine: self.shine }
    }

    pub fn bytes(self) -> [u8; 4] {
        to_bytes(self.rgb.extend(self.alpha))
    }
}

/// Four numbers from 0 to 1 as bytes.
pub fn to_bytes(shares: Vec4) -> [u8; 4] {
    [byte(shares.x), byte(shares.y), byte(shares.z), byte(shares.w)]
}

/// It runs thousands of times in a frame.
#[inline(always)]
fn byte(share: f32) -> u8 {
    match nearest(share * 255.0) {
        ..0 => 0,
        256.. => 255,
        level => level as u8,
    }
}

/// The colour at `at` along a gradient, whose stops are in rising order.
pub fn gradient(stops: &[(f32, Colour)], at: f32) -> Colour {
    let next = stops.iter().position(|&(stop, _)| stop > at).unwrap_or(stops.len() - 1).max(1);
    let ((from, low), (to, high)) = (stops[next - 1], stops[next]);
    low.mix(high, ramp(at, from, to))
}
