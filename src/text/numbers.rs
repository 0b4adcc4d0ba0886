//! Numbers as the chosen language writes them.

use crate::text::tr;

/// A whole number, with a mark between its thousands.
pub fn grouped(number: u32) -> String {
    let mut digits = number.to_string();
    if number >= tr!("number.least-grouped").parse().unwrap_or(1_000) {
        for place in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert_str(place, tr!("number.thousands"));
        }
    }
    digits
}

/// A number with so many decimals.
pub fn decimal(number: f32, places: usize) -> String {
    with_local_point(&format!("{number:.places$}"))
}

pub fn with_local_point(digits: &str) -> String {
    digits.replace('.', tr!("number.point"))
}
