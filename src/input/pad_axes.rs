//! Makes two sticks of a gamepad that has no standard mapping, which is how an RC transmitter appears.

use glam::{vec2, Vec2};

/// How far an axis must move to be taken for the one that the player means.
const DELIBERATE: f32 = 0.5;

/// All of such a gamepad's axes, from -1 to 1.
pub type RawAxes = [f32; 8];

/// One way in which a stick moves.
pub struct StickAxis {
    /// Its name in saves, and the id of its button.
    pub key: &'static str,
    pub usual: Option<AxisBinding>,
}

/// The right stick has no usual axes, because a transmitter's throttle is among the next, and rests at an end.
pub const STICK_AXES: [StickAxis; 4] = [
    StickAxis { key: "pad-left-x", usual: Some(AxisBinding { axis: 0, is_reversed: false }) },
    StickAxis { key: "pad-left-y", usual: Some(AxisBinding { axis: 1, is_reversed: true }) },
    StickAxis { key: "pad-right-x", usual: None },
    StickAxis { key: "pad-right-y", usual: None },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AxisBinding {
    /// An index into [`RawAxes`].
    pub axis: usize,
    pub is_reversed: bool,
}

impl AxisBinding {
    /// The axis that has been pushed since `before`, if one has.
    pub fn pushed(before: &RawAxes, now: &RawAxes) -> Option<Self> {
        let moved = |axis: usize| now[axis] - before[axis];
        // A stick that springs back from the last push has moved too, but is not at an end.
        let is_pushed = |&axis: &usize| moved(axis).abs() > DELIBERATE && now[axis] * moved(axis).signum() > DELIBERATE;
        (0..now.len()).find(is_pushed).map(|axis| Self { axis, is_reversed: moved(axis) < 0.0 })
    }
}

/// The binding for each of [`STICK_AXES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AxisMap(pub [Option<AxisBinding>; 4]);

impl AxisMap {
    /// The left and the right, with y up.
    pub fn sticks(&self, raw: &RawAxes) -> [Vec2; 2] {
        let read = |binding: AxisBinding| {
            let value = raw.get(binding.axis).copied().unwrap_or(0.0);
            if binding.is_reversed {
                -value
            } else {
                value
            }
        };
        let [left_x, left_y, right_x, right_y] = self.0.map(|binding| binding.map_or(0.0, read));
        [vec2(left_x, left_y), vec2(right_x, right_y)]
    }

    /// Gives `binding` to the stick axis of that index. Another that had the same axis is left with none.
    pub fn rebound(self, index: usize, binding: AxisBinding) -> Self {
        let mut bindings = self.0.map(|other| other.filter(|other| other.axis != binding.axis));
        bindings[index] = Some(binding);
        Self(bindings)
    }
}
