//! What players play with, and whose each device is.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Touch,
    Mouse,
    /// The keyboard, or its left half while two players may share it.
    Keys,
    /// Its right half, then.
    RightKeys,
    /// The gamepad that the system knows by this id.
    Pad(u32),
}

/// The keys and gamepads that one local player steers with. Fingers and the mouse go by where they land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Devices {
    All,
    Only(Option<Device>),
}

impl Devices {
    pub fn contains(self, device: Device) -> bool {
        self == Self::All || self == Self::Only(Some(device))
    }
}
