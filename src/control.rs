//! The only way to steer. People and pilots alike hand the simulation one of these each tick.

/// One tick's command to a drone. The rates are shares of the drone's own limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DroneControl {
    /// From none (0) to all (255) of the drone's thrust.
    pub thrust: u8,
    /// Rate of leaning forward (positive) or back.
    pub pitch: i8,
    /// Rate of leaning right (positive) or left.
    pub roll: i8,
    /// Rate of turning right (positive) or left, about the world's up axis.
    pub yaw: i8,
    /// Spends charge on more thrust, if there is any.
    pub boost: bool,
    /// Holds a slide, which gives a kick of boost when it is let go.
    pub slide: bool,
    /// Gives up on the present leg and asks to be put back at the last checkpoint.
    pub respawn: bool,
}

/// What the dragon is asked to do with its wings between flaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wings {
    /// Nothing: it falls.
    #[default]
    Loose,
    /// A finger is down and may yet be a tap or a hold. The wings move, with no force.
    Poised,
    /// Spread, so that `pitch` steers.
    Gliding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DragonControl {
    pub wings: Wings,
    /// Starts one flap.
    pub flap: bool,
    /// While gliding, the rate of curving upward (positive) or downward.
    pub pitch: i8,
    pub fire: bool,
}

/// A share from -1 to 1 as a control axis.
pub fn to_axis(share: f32) -> i8 {
    (share.clamp(-1.0, 1.0) * 127.0).round() as i8
}

/// A control axis as a share from -1 to 1.
pub fn from_axis(axis: i8) -> f32 {
    f32::from(axis.max(-127)) / 127.0
}
