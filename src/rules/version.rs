//! The versions of the rules. Stored runs are raced under the version that they were flown under, so each stays here as
//! a row of data. See docs/saves.md for how to add one.

use crate::physics::drone::DroneSpec;

/// What differs from one version of the rules to another. Results are compared only within one version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The number that saves, links and replays hold.
    pub version: u32,
    /// What follows a track's name in the key of a record. Saves hold these keys.
    pub key_suffix: &'static str,
    /// Whether places are measured along the waypoints to the next gate, and not in a straight line.
    pub ranks_along_way: bool,
    pub assists: AssistSet,
    /// The file of the standard drone.
    drone_file: &'static str,
}

/// The code that turns sticks into a drone's control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssistSet {
    /// The boost pedal only asks for more speed. It is frozen in `input/assist/first_rules.rs`.
    First,
    /// The boost pedal spends charge.
    Second,
}

impl Rules {
    /// The first release's: a drone without boost.
    pub const FIRST: Self = Self {
        version: 3,
        key_suffix: "",
        ranks_along_way: false,
        assists: AssistSet::First,
        drone_file: include_str!("../../assets/drone-first.ron"),
    };
    /// Boost is earned, and the dragon has its quick stroke.
    pub const BOOST: Self = Self {
        version: 4,
        key_suffix: "/4",
        ranks_along_way: true,
        assists: AssistSet::Second,
        drone_file: include_str!("../../assets/drone.ron"),
    };

    pub const PRESENT: Self = Self::BOOST;
    /// What a raid's records and links are filed under. It never changes, as a country has its generator's number.
    pub const OF_RAIDS: Self = Self::FIRST;
    pub const NEWEST_FIRST: [Self; 2] = [Self::BOOST, Self::FIRST];

    /// The latest rules whose version is no higher than `version`, or else the first.
    pub fn numbered(version: u32) -> Self {
        Self::NEWEST_FIRST.into_iter().find(|rules| rules.version <= version).unwrap_or(Self::FIRST)
    }

    /// The rules for a drone that comes with none: from a drone file, or in a replay of format 1 or 2.
    pub fn for_drone(spec: &DroneSpec) -> Self {
        if spec.boost.is_some() {
            Self::BOOST
        } else {
            Self::FIRST
        }
    }

    pub fn standard_drone(self) -> DroneSpec {
        DroneSpec::parse(self.drone_file.as_bytes()).expect("the tests race under every version")
    }
}
