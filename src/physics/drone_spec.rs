//! A model of drone: its limits, its boost, and the file that gives both. See docs/files.md.

use super::drone::GRAVITY;
use crate::format::text_file::{parse, within, FileError};
use crate::math::{flat, lerp, tan};
use glam::Vec3;
use serde::Deserialize;
use std::sync::LazyLock;

/// What a drone can keep up and still steer: m/s² of lift, radians of tilt, and the share of its thrust beyond hovering.
const LEAST_LIFT: f32 = 1.2;
const STEEPEST_HELD_TILT: f32 = 1.5;
const HELD_THRUST: f32 = 0.9;

/// Extra thrust, which is paid for with charge.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boost {
    /// How many times as strong the thrust is.
    pub thrust: f32,
    /// How long a full charge lasts.
    pub seconds: f32,
}

/// The seconds of boost that letting go of a slide gives, at its first step of sparks and at its second.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename = "Slide", deny_unknown_fields)]
pub struct Kicks {
    pub small_kick: f32,
    pub big_kick: f32,
}

impl Kicks {
    pub fn at_step(self, step: u8) -> f32 {
        match step {
            0 => 0.0,
            1 => self.small_kick,
            _ => self.big_kick,
        }
    }
}

/// What a drone earns, in shares of a full charge.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename = "Charge", deny_unknown_fields)]
pub struct Earnings {
    /// What it has on the grid.
    pub start: f32,
    /// For the middle of a gate, by how many in a row that makes. The last holds from then on.
    pub middles: [f32; 5],
    /// For a second of the closest skimming, and for one in the thick of a wake.
    pub skim: f32,
    pub wake: f32,
    pub near_miss: f32,
    /// For a bonus ring.
    pub bonus: f32,
    /// The most seconds of boost that all this may come to, over time, for each second of the race.
    pub ration: Option<f32>,
}

impl Earnings {
    /// Those of a drone whose file gives none.
    pub const UNSTATED: Self = Self {
        start: 0.35,
        middles: [0.1, 0.15, 0.2, 0.26, 0.32],
        skim: 0.2,
        wake: 0.16,
        near_miss: 0.0,
        bonus: 0.0,
        ration: None,
    };
}

/// The limits of one model of drone. Every seat in a race shares them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DroneSpec {
    /// m/s², along the drone's own up axis.
    pub max_thrust: f32,
    /// Radians from upright.
    pub max_tilt: f32,
    /// Radians a second that the up axis may swing, whatever swings it.
    pub max_tilt_rate: f32,
    /// Radians a second about the world's up axis.
    pub max_yaw_rate: f32,
    /// 1/s.
    pub linear_drag: f32,
    /// 1/m.
    pub quadratic_drag: f32,
    /// Metres. A drone collides as a sphere.
    pub radius: f32,
    pub boost: Option<Boost>,
    pub slide: Option<Kicks>,
    pub earnings: Earnings,
}

/// As [`DroneSpec`], with angles in degrees.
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
    slide: Option<Kicks>,
    charge: Option<Earnings>,
}

impl DroneSpec {
    pub const FILES: &'static [&'static str] = &[
        include_str!("../../assets/drone.ron"),
        include_str!("../../assets/hangar/dart.ron"),
        include_str!("../../assets/hangar/wren.ron"),
        include_str!("../../assets/hangar/bolt.ron"),
    ];

    /// The drone that ships with the game.
    pub fn standard() -> Self {
        Self::models()[0]
    }

    /// The hangar's drones, each known by its index here. The standard drone is first.
    pub fn models() -> &'static [Self] {
        static MODELS: LazyLock<Vec<DroneSpec>> = LazyLock::new(|| {
            let parse = |file: &&str| DroneSpec::parse(file.as_bytes()).expect("the tests race every drone");
            DroneSpec::FILES.iter().map(parse).collect()
        });
        &MODELS
    }

    /// Reads and checks a drone file.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let file: DroneFile = parse(bytes)?;
        let spec = Self {
            max_thrust: file.max_thrust,
            max_tilt: file.max_tilt.to_radians(),
            max_tilt_rate: file.max_tilt_rate.to_radians(),
            max_yaw_rate: file.max_yaw_rate.to_radians(),
            linear_drag: file.linear_drag,
            quadratic_drag: file.quadratic_drag,
            radius: file.radius,
            boost: file.boost,
            slide: file.slide,
            earnings: file.charge.unwrap_or(Earnings::UNSTATED),
        };
        spec.check()?;
        Ok(spec)
    }

    /// Refuses limits that cannot be flown with.
    pub fn check(&self) -> Result<(), FileError> {
        let degrees = |radians: f32| (radians.to_degrees() * 100.0).round() / 100.0;
        within("max_thrust", self.max_thrust, 10.0..=200.0)?;
        within("max_tilt", degrees(self.max_tilt), 5.0..=180.0)?;
        within("max_tilt_rate", degrees(self.max_tilt_rate), 10.0..=5_000.0)?;
        within("max_yaw_rate", degrees(self.max_yaw_rate), 10.0..=5_000.0)?;
        within("linear_drag", self.linear_drag, 0.0..=5.0)?;
        within("quadratic_drag", self.quadratic_drag, 0.0..=1.0)?;
        within("radius", self.radius, 0.01..=2.0)?;
        if let Some(boost) = self.boost {
            within("boost.thrust", boost.thrust, 1.0..=4.0)?;
            within("boost.seconds", boost.seconds, 0.1..=60.0)?;
        } else if self.slide.is_some() || self.earnings != Earnings::UNSTATED {
            return Err(FileError::new("`slide` and `charge` need a `boost`"));
        }
        if let Some((kicks, boost)) = self.slide.zip(self.boost) {
            within("slide.small_kick", kicks.small_kick, 0.0..=boost.seconds)?;
            within("slide.big_kick", kicks.big_kick, kicks.small_kick..=boost.seconds)?;
        }
        let Earnings { start, middles, skim, wake, near_miss, bonus, ration } = self.earnings;
        let others = [
            ("start", start),
            ("skim", skim),
            ("wake", wake),
            ("near_miss", near_miss),
            ("bonus", bonus),
            ("ration", ration.unwrap_or(0.0)),
        ];
        for (field, share) in others.into_iter().chain(middles.map(|share| ("middles", share))) {
            within(&format!("charge.{field}"), share, 0.0..=1.0)?;
        }
        Ok(())
    }

    /// Its limits with the boost on or off.
    pub fn limits(&self, is_boosting: bool) -> Self {
        match self.boost {
            Some(boost) if is_boosting => Self { max_thrust: self.max_thrust * boost.thrust, ..*self },
            _ => *self,
        }
    }

    /// How many times as fast it can fly with the boost on. Where drag and turning both grow with the square of the
    /// speed, that is the root of the gain in thrust.
    pub fn boost_speedup(&self) -> f32 {
        (self.limits(true).spare_thrust() / self.spare_thrust()).sqrt()
    }

    /// The acceleration that the air gives a drone at this velocity.
    pub fn drag(&self, velocity: Vec3) -> Vec3 {
        -(self.linear_drag + self.quadratic_drag * velocity.length()) * velocity
    }

    /// Whether it can keep up this velocity through the air, with some thrust in hand to steer with. It cannot push itself
    /// down, so in a strong updraft it must rise.
    pub fn can_hold(&self, airspeed: Vec3) -> bool {
        let thrust = GRAVITY * Vec3::Y - self.drag(airspeed);
        let least_lift = LEAST_LIFT.max(flat(thrust).length() / tan(self.max_tilt.min(STEEPEST_HELD_TILT)));
        thrust.y >= least_lift && thrust.length() <= lerp(GRAVITY, self.max_thrust, HELD_THRUST)
    }

    /// The most horizontal thrust (m/s²) that can go with `lift` m/s² of vertical thrust.
    pub fn side_thrust(&self, lift: f32) -> f32 {
        let spare = (self.max_thrust * self.max_thrust - lift * lift).max(0.0).sqrt();
        spare.min(lift * self.steepest_lean())
    }

    /// The thrust (m/s²) that is left over at right angles to holding it up, however far it may tilt.
    pub fn spare_thrust(&self) -> f32 {
        (self.max_thrust * self.max_thrust - GRAVITY * GRAVITY).sqrt()
    }

    /// Horizontal thrust for each unit of vertical thrust, at the greatest tilt that still holds altitude.
    pub fn steepest_lean(&self) -> f32 {
        tan(self.max_tilt.min(80_f32.to_radians()))
    }

    /// m/s in level flight, where drag takes all the spare thrust. Infinite for a drone without drag.
    pub fn top_speed(&self) -> f32 {
        let (push, linear) = (self.side_thrust(GRAVITY), self.linear_drag);
        2.0 * push / (linear + (linear * linear + 4.0 * self.quadratic_drag * push).sqrt())
    }
}
