//! The time of day, which passes with distance, and the look of each region.

use crate::render::colour::{hex, Colour};
use crate::track::{Region, REGION_LENGTH};
use glam::vec2;

/// Regions that a whole day takes.
const DAY_LENGTH: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Daylight {
    /// From the top of the screen to the horizon.
    pub sky: [Colour; 4],
    /// What the far land is multiplied by.
    pub tint: Colour,
    /// From 0 to 1.
    pub darkness: f32,
}

const fn hour(sky: [u32; 4], tint: u32, darkness: f32) -> Daylight {
    Daylight { sky: [hex(sky[0]), hex(sky[1]), hex(sky[2]), hex(sky[3])], tint: hex(tint), darkness }
}

const DAY: Daylight = hour([0x4f9ae8, 0x8cc8f4, 0xcde4f4, 0xffe8d0], 0xe0ffff, 0.0);
const SUNSET: Daylight = hour([0x5a62c0, 0xb792d8, 0xf7a4ae, 0xffc98e], 0xffffff, 0.25);
const NIGHT: Daylight = hour([0x1c2460, 0x34448c, 0x5464b0, 0x7c84c4], 0x6074c0, 1.0);
const HOURS: [Daylight; 6] = [DAY, SUNSET, SUNSET, NIGHT, NIGHT, SUNSET];

/// The light `x` metres into a raid.
pub fn at(x: f64) -> Daylight {
    let hours = (x.max(0.0) / REGION_LENGTH / DAY_LENGTH + 0.08).fract() * HOURS.len() as f64;
    let ([from, to], share) = ([0, 1].map(|next| HOURS[(hours as usize + next) % HOURS.len()]), hours.fract() as f32);
    Daylight {
        sky: std::array::from_fn(|band| from.sky[band].mix(to.sky[band], share)),
        tint: from.tint.mix(to.tint, share),
        darkness: from.darkness + (to.darkness - from.darkness) * share,
    }
}

/// How a region looks.
pub struct Landscape {
    pub turf: Colour,
    pub rock: Colour,
    /// What the far land leans toward.
    pub cast: Colour,
    /// How many times their usual height the far peaks are.
    pub stature: f32,
    /// From pointed and wooded (0) to flat-topped and bare (1).
    pub aridity: f32,
}

/// The landscape `x` metres into a raid.
pub fn landscape(x: f64) -> Landscape {
    let of = |region| match region {
        Region::Lowlands => ([0x4c9a5c, 0x38305c, 0x58a8a0], vec2(0.72, 0.0)),
        Region::Hills => ([0x8c9a48, 0x3c2c4c, 0x8c70b0], vec2(1.0, 0.0)),
        Region::Canyons => ([0xd87848, 0x70303c, 0xf07838], vec2(1.45, 1.0)),
        Region::Mountains => ([0xe4ecfc, 0x3c4468, 0x78a0e8], vec2(1.55, 0.0)),
    };
    let (region, before, share) = Region::at(x);
    let (from, to) = (of(before), of(region));
    let [turf, rock, cast] = [0, 1, 2].map(|index| hex(from.0[index]).mix(hex(to.0[index]), share));
    let [stature, aridity] = from.1.lerp(to.1, share).into();
    Landscape { turf, rock, cast, stature, aridity }
}
