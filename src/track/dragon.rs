//! The dragon's endless country. Every height and house follows from the seed and the distance alone.

use crate::math::{noise, smooth_ramp, Rng};
use serde::{Deserialize, Serialize};

/// The version of the generator below. Records and links name it, so once released it is added to and never changed.
const GENERATOR: u32 = 1;

/// Metres. The land is divided into plots this wide, each with a house or without.
pub const PLOT_WIDTH: f64 = 9.0;
/// Plots. Each stretch of this many holds one village: longer leaves more time to climb between them.
const DISTRICT: i64 = 22;
/// Plots of open country before the first district, in which to try the wings.
const FIRST_DISTRICT: i64 = 9;
/// The wavelength and height of each layer of hills, in metres.
const HILLS: [(f64, f32); 3] = [(260.0, 17.0), (95.0, 6.0), (37.0, 1.1)];
/// Metres over which the hills grow to full height, so that a flight begins over gentle ground.
const FOOTHILLS: f32 = 900.0;

/// Where a house stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    /// The middle of the house, in metres from the start.
    pub x: f64,
    /// The height of the ground there.
    pub ground: f32,
    /// Of the walls, in metres.
    pub width: f32,
    /// From the ground to the ridge of the roof, in metres.
    pub height: f32,
}

/// The country for one seed. Distances are `f64`, so that motion is as smooth after an hour as at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terrain {
    /// The seed that it grew from.
    pub seed: u64,
    /// The version of the generator that grew it.
    pub generator: u32,
}

impl Terrain {
    /// The country that `seed` grows.
    pub fn new(seed: u64) -> Self {
        Self { seed, generator: GENERATOR }
    }

    /// Refuses a country that this version cannot grow.
    pub fn check(&self) -> Result<(), String> {
        match self.generator {
            GENERATOR => Ok(()),
            _ => Err("its country needs a newer version of Updraft".to_owned()),
        }
    }

    /// The height of the ground at `x`, in metres.
    pub fn height(&self, x: f64) -> f32 {
        let layer = |(index, &(wavelength, height)): (usize, &(f64, f32))| {
            height * noise(self.seed.wrapping_mul(4).wrapping_add(index as u64), x / wavelength)
        };
        let growth = 0.25 + 0.75 * smooth_ramp(x as f32, 0.0, FOOTHILLS);
        growth * HILLS.iter().enumerate().map(layer).sum::<f32>()
    }

    /// The house on the plot of that number, if it has one.
    pub fn plot(&self, number: i64) -> Option<Plot> {
        let settled = u64::try_from(number - FIRST_DISTRICT).ok()?;
        let (district, place) = (settled / DISTRICT as u64, (settled % DISTRICT as u64) as usize);
        let mut village = Rng::stream(self.seed, district << 1);
        let (first, houses) = (village.below(5), 4 + village.below(3 + district.min(4) as usize));
        if !(first..first + houses).contains(&place) {
            return None;
        }
        let mut house = Rng::stream(self.seed, settled << 1 | 1);
        let x = number as f64 * PLOT_WIDTH + f64::from(house.spread(0.9));
        Some(Plot { x, ground: self.height(x), width: house.range(4.8, 6.6), height: house.range(5.6, 8.4) })
    }
}
