//! What differs between the assists of one version of the rules and the next.

/// How the boost answers a thumb, and whether the assist dives with a downdraft.
#[derive(Clone, Copy, Debug)]
pub struct Feel {
    /// Radians a second that the path curves at full stick while boosting, if the thrust allows.
    pub boosting_turn_rate: f32,
    /// The share of its unboosted spare thrust that a boosting drone turns with: up to half stick, and at full.
    pub boosting_grip: f32,
    pub boosting_full_stick: f32,
    /// 1/s. How eagerly Guided gathers speed on the boost.
    pub boosting_response: f32,
    pub plunges: bool,
}

impl Feel {
    /// With a mild boost that is on for half of a race. Times were set with it, so it never changes.
    pub const SECOND: Self = Self {
        boosting_turn_rate: 1.3,
        boosting_grip: 1.05,
        boosting_full_stick: 1.45,
        boosting_response: 2.0,
        plunges: false,
    };
    /// With a fierce one. A stick that is held through a kick bends the path about as much as before it.
    pub const THIRD: Self = Self {
        boosting_turn_rate: 2.0,
        boosting_grip: 2.3,
        boosting_full_stick: 2.5,
        boosting_response: 6.0,
        plunges: true,
    };
}
