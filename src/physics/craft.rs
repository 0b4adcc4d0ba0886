//! A model of drone, with its boost if it has one, and the file that gives both. See docs/files.md.

use super::drone::DroneSpec;
use crate::format::text_file::{parse, within, FileError};
use serde::Deserialize;
use std::sync::LazyLock;

/// Extra thrust, which is paid for with charge.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boost {
    /// How many times as strong the thrust is.
    pub thrust: f32,
    /// How long a full charge lasts.
    pub seconds: f32,
}

/// What every seat in a race flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Craft {
    pub spec: DroneSpec,
    pub boost: Option<Boost>,
}

/// As [`Craft`], with angles in degrees.
#[derive(Deserialize)]
#[serde(rename = "Drone", deny_unknown_fields)]
struct DroneFile {
    max_thrust: f32,
    max_tilt: f32,
    max_tilt_rate: f32,
    max_yaw_rate: f32,
    linear_drag: f32,
    quadratic_drag: f32,
    radius: f32,
    boost: Option<Boost>,
}

impl Craft {
    /// The drone that ships with the game.
    pub fn standard() -> Self {
        Self::models()[0]
    }

    /// Those of the hangar, each known by its place here. The standard drone is first.
    pub fn models() -> &'static [Self] {
        const FILES: [&[u8]; 4] = [
            include_bytes!("../../assets/drone.ron"),
            include_bytes!("../../assets/hangar/dart.ron"),
            include_bytes!("../../assets/hangar/wren.ron"),
            include_bytes!("../../assets/hangar/bolt.ron"),
        ];
        static MODELS: LazyLock<[Craft; 4]> =
            LazyLock::new(|| FILES.map(|file| Craft::parse(file).expect("the tests race every drone")));
        &*MODELS
    }

    /// Its place among those. Any other drone looks like the standard one.
    pub fn model(&self) -> usize {
        Self::models().iter().position(|model| model == self).unwrap_or(0)
    }

    /// The drone of the first rules, which has no boost.
    pub fn first() -> Self {
        Self::parse(include_bytes!("../../assets/drone-first.ron")).expect("the tests race the first drone")
    }

    /// Reads and checks a drone file.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let file: DroneFile = parse(bytes)?;
        let spec = DroneSpec {
            max_thrust: file.max_thrust,
            max_tilt: file.max_tilt.to_radians(),
            max_tilt_rate: file.max_tilt_rate.to_radians(),
            max_yaw_rate: file.max_yaw_rate.to_radians(),
            linear_drag: file.linear_drag,
            quadratic_drag: file.quadratic_drag,
            radius: file.radius,
        };
        let craft = Self { spec, boost: file.boost };
        craft.check().map(|()| craft)
    }

    /// Refuses limits that cannot be flown with.
    pub fn check(&self) -> Result<(), FileError> {
        self.spec.check()?;
        if let Some(boost) = self.boost {
            within("boost.thrust", boost.thrust, 1.0..=4.0)?;
            within("boost.seconds", boost.seconds, 0.1..=60.0)?;
        }
        Ok(())
    }

    /// Its limits with the boost on or off.
    pub fn limits(&self, is_boosting: bool) -> DroneSpec {
        match self.boost {
            Some(boost) if is_boosting => DroneSpec { max_thrust: self.spec.max_thrust * boost.thrust, ..self.spec },
            _ => self.spec,
        }
    }

    /// How many times as fast it can fly with the boost on. Where drag and turning both grow with the square of the
    /// speed, that is the root of the gain in thrust.
    pub fn boost_speedup(&self) -> f32 {
        (self.limits(true).spare_thrust() / self.spec.spare_thrust()).sqrt()
    }
}

impl From<DroneSpec> for Craft {
    fn from(spec: DroneSpec) -> Self {
        Self { spec, boost: None }
    }
}
