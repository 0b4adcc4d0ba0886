//! What an assist is given.

use glam::Vec2;

/// What the player asks for in one tick. Sticks run from -1 to 1, with x right and y up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sticks {
    /// The direction of travel, or by hand the roll and pitch.
    pub main: Vec2,
    /// By hand, the yaw and throttle.
    pub other: Vec2,
    /// From -1, braking, to 1.
    pub boost: f32,
    /// Whether the thumb has dragged the main stick well past its rim, which slides.
    pub is_past_rim: bool,
    /// Whether a hand is on the controls at all.
    pub is_held: bool,
}
