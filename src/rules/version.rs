//! The versions of the rules. Stored runs are raced under the version that they were flown under, so each stays here as
//! a row of data. See docs/formats.md for how to add one.

use crate::physics::drone::DroneSpec;

/// What differs from one version of the rules to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The number that replays, records and links hold.
    pub version: u32,
    /// What follows a track's name in the key of a record. Saves hold these keys.
    pub key_suffix: &'static str,
    /// Whether places are measured along the waypoints to the next gate, and not in a straight line.
    pub ranks_along_way: bool,
    /// Whether a drone that is put back is out of the way of what swings and of any gale, and waits until it could have
    /// flown there, so that going back never gains time.
    pub has_fair_respawns: bool,
    /// Whether a track's bonus rings bear on its times.
    pub counts_bonus_rings: bool,
    pub assists: AssistSet,
    /// The files of the hangar's drones, with the standard one first.
    drone_files: &'static [&'static str],
}

/// The code that turns sticks into a drone's control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssistSet {
    /// The boost pedal only asks for more speed. It is frozen in `input/assist/first_rules.rs`.
    First,
    /// The boost pedal spends charge.
    Second,
    /// The brake is also the slide, and the boost is fierce.
    Third,
}

impl Rules {
    /// The first release's: a drone without boost.
    pub const FIRST: Self = Self {
        version: 3,
        key_suffix: "",
        ranks_along_way: false,
        has_fair_respawns: false,
        counts_bonus_rings: false,
        assists: AssistSet::First,
        drone_files: &[include_str!("../../assets/drone-first.ron")],
    };
    /// Boost is earned, and the dragon has its quick stroke.
    pub const BOOST: Self = Self {
        version: 4,
        key_suffix: "/4",
        ranks_along_way: true,
        has_fair_respawns: false,
        counts_bonus_rings: false,
        assists: AssistSet::Second,
        drone_files: &[
            include_str!("../../assets/second-rules/drone.ron"),
            include_str!("../../assets/second-rules/dart.ron"),
            include_str!("../../assets/second-rules/wren.ron"),
            include_str!("../../assets/second-rules/bolt.ron"),
        ],
    };
    /// Slides, bonus rings, and a boost that is rare.
    pub const SLIDE: Self = Self {
        version: 5,
        key_suffix: "/5",
        ranks_along_way: true,
        has_fair_respawns: true,
        counts_bonus_rings: true,
        assists: AssistSet::Third,
        drone_files: DroneSpec::FILES,
    };

    pub const PRESENT: Self = Self::SLIDE;
    /// What a raid's records and links are filed under. It never changes, as a country has its generator's number.
    pub const OF_RAIDS: Self = Self::FIRST;
    pub const EARLIER: [Self; 2] = [Self::BOOST, Self::FIRST];
    pub const NEWEST_FIRST: [Self; 3] = [Self::SLIDE, Self::BOOST, Self::FIRST];

    /// The latest rules whose version is no higher than `version`, or else the first.
    pub fn numbered(version: u32) -> Self {
        Self::NEWEST_FIRST.into_iter().find(|rules| rules.version <= version).unwrap_or(Self::FIRST)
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

    /// The hangar's drones as they were under these rules, with the standard one first.
    pub fn drones(self) -> impl Iterator<Item = DroneSpec> {
        let parse = |file: &&str| DroneSpec::parse(file.as_bytes()).expect("the tests race under every version");
        self.drone_files.iter().map(parse)
    }

    /// The drone of that index in the hangar, or else the standard one.
    pub fn drone(self, craft: usize) -> DroneSpec {
        self.drones().nth(craft).unwrap_or_else(|| self.drone(0))
    }
}
