//! The versions of the rules. Stored runs are raced under the version that they were flown under, so each stays here as
//! a row of data. See docs/saves.md for how to add one.

use crate::physics::drone::DroneSpec;

/// What differs from one version of the rules to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The number that replays hold.
    pub version: u32,
    /// The number that records and links hold: the first version whose times can be compared with this one's.
    pub results_version: u32,
    /// What follows a track's name in the key of a record. Saves hold these keys.
    pub key_suffix: &'static str,
    /// Whether places are measured along the waypoints to the next gate, and not in a straight line.
    pub ranks_along_way: bool,
    /// Whether a drone that is put back waits until it could have flown there, so that going back never gains time.
    pub holds_respawns: bool,
    /// Whether a drone is put back out of the way of what swings, and of any wind that it could not hover in.
    pub shelters_respawns: bool,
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
        results_version: 3,
        holds_respawns: false,
        shelters_respawns: false,
        key_suffix: "",
        ranks_along_way: false,
        assists: AssistSet::First,
        drone_file: include_str!("../../assets/drone-first.ron"),
    };
    /// Boost is earned, and the dragon has its quick stroke.
    pub const BOOST: Self = Self {
        version: 4,
        results_version: 4,
        holds_respawns: false,
        shelters_respawns: false,
        key_suffix: "/4",
        ranks_along_way: true,
        assists: AssistSet::Second,
        drone_file: include_str!("../../assets/drone.ron"),
    };
    /// Going back to a ring is safe, and never gains time.
    pub const FAIR_RESPAWNS: Self = Self { version: 5, holds_respawns: true, shelters_respawns: true, ..Self::BOOST };

    pub const PRESENT: Self = Self::FAIR_RESPAWNS;
    /// What a raid's records and links are filed under. It never changes, as a country has its generator's number.
    pub const OF_RAIDS: Self = Self::FIRST;
    pub const NEWEST_FIRST: [Self; 3] = [Self::FAIR_RESPAWNS, Self::BOOST, Self::FIRST];

    /// The latest rules whose version is no higher than `version`, or else the first.
    pub fn numbered(version: u32) -> Self {
        Self::NEWEST_FIRST.into_iter().find(|rules| rules.version <= version).unwrap_or(Self::FIRST)
    }

    /// The rules to race a record or a link under: the latest whose times can be compared with those of `version`.
    pub fn for_result(version: u32) -> Self {
        Self::NEWEST_FIRST.into_iter().find(|rules| rules.results_version <= version).unwrap_or(Self::FIRST)
    }

    /// The rules for a drone from a file.
    pub fn for_drone(spec: &DroneSpec) -> Self {
        if spec.boost.is_some() {
            Self::PRESENT
        } else {
            Self::FIRST
        }
    }

    /// The rules of a race in a replay of format 1 or 2, which go by its drone.
    pub fn in_format_2(spec: &DroneSpec) -> Self {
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
