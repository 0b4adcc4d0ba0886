//! What the game's JSON needs beyond nanoserde, which writes `NaN` and `inf` as they are. JSON has neither.

use nanoserde::{SerJson, SerJsonState};
use std::fmt;

/// A floating-point number that is written as `null` unless it is finite. Every one in the game's JSON is of this type.
#[derive(Clone, Copy, Debug)]
pub struct Number<T>(pub T);

impl<T: SerJson + Copy + Into<f64>> SerJson for Number<T> {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        let is_finite = self.0.into().is_finite();
        is_finite.then_some(self.0).ser_json(depth, state);
    }
}

impl<T: fmt::Display> fmt::Display for Number<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A vector as a list of numbers.
pub fn numbers<T, const N: usize>(vector: impl Into<[T; N]>) -> [Number<T>; N] {
    vector.into().map(Number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_finite_is_null() {
        let written = numbers([0.1_f32, -2.0, 1e-9, f32::NAN, f32::NEG_INFINITY]).serialize_json();
        assert_eq!(written, "[0.1,-2.0,1e-9,null,null]");
    }
}
