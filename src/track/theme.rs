//! How a track looks: its setting, its light, and what its obstacles are dressed as.

use super::Shape;

/// What an obstacle is dressed as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Building,
    Rock,
    Trunk,
    Leaves,
    /// A stack of containers.
    Cargo,
    /// Painted girders.
    Steel,
    Concrete,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Towers at sunset.
    #[default]
    City,
    /// Red rock and a river.
    Canyon,
    /// Tall pines in mist.
    Forest,
    /// Cranes and containers at dusk.
    Harbour,
    /// Indoors, among furnaces. A track that wants a roof has its own.
    Foundry,
    /// A road through snow and crags.
    Mountain,
}

/// The light that a track is flown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeOfDay {
    Morning,
    Noon,
    Sunset,
    Dusk,
    Night,
}

impl Theme {
    /// Those that came with format 1, which is what tracks are grown in.
    pub const FIRST: [Self; 4] = [Self::City, Self::Canyon, Self::Forest, Self::Harbour];

    /// The time on a track that names none.
    pub fn usual_time(self) -> TimeOfDay {
        match self {
            Self::City => TimeOfDay::Sunset,
            Self::Canyon | Self::Mountain => TimeOfDay::Noon,
            Self::Forest => TimeOfDay::Morning,
            Self::Harbour | Self::Foundry => TimeOfDay::Dusk,
        }
    }

    /// What an obstacle that names no look is dressed as.
    pub fn usual_look(self, shape: Shape) -> Look {
        match (self, shape) {
            (Self::City | Self::Foundry, _) => Look::Building,
            (Self::Canyon | Self::Mountain, _) | (Self::Forest, Shape::Box) => Look::Rock,
            (Self::Forest, Shape::Cylinder) => Look::Trunk,
            (Self::Harbour, _) => Look::Cargo,
        }
    }
}

/// A plain colour, in place of a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    White,
    Dark,
    Red,
    Gold,
    Green,
    Cyan,
    Blue,
    Violet,
    Pink,
    Orange,
}
