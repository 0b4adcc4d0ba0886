//! What players play with, and whose each device is.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Touch,
    Mouse,
    Keys,
    /// The gamepad of this index.
    Pad(usize),
}

/// The devices that one local player steers with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Devices {
    All,
    Only(Vec<Device>),
}

impl Devices {
    /// Those of the player of this `index` among `count`. With company, each after the first has a gamepad.
    pub fn of_player(index: usize, count: usize) -> Self {
        match (index, count) {
            (_, 1) => Self::All,
            (0, _) => Self::Only(vec![Device::Touch, Device::Mouse, Device::Keys]),
            _ => Self::Only(vec![Device::Pad(index - 1)]),
        }
    }

    pub fn contains(&self, device: Device) -> bool {
        match self {
            Self::All => true,
            Self::Only(devices) => devices.contains(&device),
        }
    }
}
