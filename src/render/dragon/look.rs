//! The colours and the shapes of each region. The first country's also pass through a day.

use crate::math::{lerp, smooth_ramp};
use crate::render::colour::{hex, Colour};
use crate::rules::dragon::first::{Region, REGION_LENGTH};
use crate::rules::dragon::Raid;
use crate::track::country::Biome;

/// Metres, either side of a border, over which one region's look becomes the next's.
const BORDER: f32 = 70.0;
/// Regions of the first country that a whole day takes.
const DAY_LENGTH: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Look {
    /// From the top of the screen to the horizon.
    pub sky: [Colour; 4],
    /// From day (0) to night (1).
    pub night: f32,
    /// The share of the way down the screen at which the sun is.
    pub sun: f32,
    /// The far land, before any haze.
    pub far: Colour,
    pub turf: Colour,
    /// High on the screen, and at its foot.
    pub rock: Colour,
    pub deep: Colour,
    /// How many times their usual height the far peaks are.
    pub stature: f32,
    /// From pointed and wooded (0) to flat-topped and bare (1).
    pub aridity: f32,
    /// From hills (0) to open sea (1).
    pub sea: f32,
    /// How brightly the northern lights show, from 0 to 1.
    pub aurora: f32,
}

const VALE: Look = Look {
    sky: [hex(0x343c9c), hex(0x9c68c4), hex(0xff94a4), hex(0xffdca4)],
    night: 0.1,
    sun: 0.47,
    far: hex(0x6c4c9c),
    turf: hex(0x62b45c),
    rock: hex(0x483672),
    deep: hex(0x1c1440),
    stature: 0.8,
    aridity: 0.0,
    sea: 0.0,
    aurora: 0.0,
};
const GORGE: Look = Look {
    sky: [hex(0x2f8cd4), hex(0x84cce8), hex(0xf8ecc8), hex(0xffd49c)],
    night: 0.0,
    sun: 0.2,
    far: hex(0xa04c64),
    turf: hex(0xf4a858),
    rock: hex(0x8c3434),
    deep: hex(0x3c1838),
    stature: 1.6,
    aridity: 1.0,
    ..VALE
};
const CAVES: Look = Look {
    sky: [hex(0x283478), hex(0x5464b0), hex(0x9c8cc8), hex(0xe0b4c0)],
    night: 0.6,
    sun: 0.3,
    far: hex(0x3c4484),
    turf: hex(0x50c0b4),
    rock: hex(0x302c68),
    deep: hex(0x14143c),
    stature: 1.2,
    ..VALE
};
const COAST: Look = Look {
    sky: [hex(0x2c7ce0), hex(0x70c0f8), hex(0xc8ecf8), hex(0xfff4dc)],
    night: 0.0,
    sun: 0.27,
    far: hex(0x4c90b0),
    turf: hex(0xf8e0a4),
    rock: hex(0x646490),
    deep: hex(0x24285c),
    stature: 0.36,
    aridity: 0.6,
    sea: 1.0,
    aurora: 0.0,
};
const PEAKS: Look = Look {
    sky: [hex(0x283490), hex(0x6474d0), hex(0xc4a8e0), hex(0xffd8d0)],
    night: 0.3,
    sun: 0.42,
    far: hex(0x5468b4),
    turf: hex(0xf0f6ff),
    rock: hex(0x3c4884),
    deep: hex(0x181c4c),
    stature: 1.7,
    aurora: 1.0,
    ..VALE
};
const EMBER: Look = Look {
    sky: [hex(0x1c1850), hex(0x44287c), hex(0x6c3480), hex(0xe07060)],
    night: 0.8,
    sun: 0.22,
    far: hex(0x201850),
    turf: hex(0x9c7c94),
    rock: hex(0x3c2444),
    deep: hex(0x1c1030),
    stature: 1.25,
    aridity: 0.55,
    ..VALE
};

const STORM_SKY: [Colour; 4] = [hex(0x241c54), hex(0x543c7c), hex(0xa85870), hex(0xf0a080)];

/// The skies of the first country's day, each with how dark it is.
const DAY: ([u32; 4], f32) = ([0x4f9ae8, 0x8cc8f4, 0xcde4f4, 0xffe8d0], 0.0);
const SUNSET: ([u32; 4], f32) = ([0x5a62c0, 0xb792d8, 0xf7a4ae, 0xffc98e], 0.25);
const NIGHT: ([u32; 4], f32) = ([0x1c2460, 0x34448c, 0x5464b0, 0x7c84c4], 1.0);
const HOURS: [([u32; 4], f32); 6] = [DAY, SUNSET, SUNSET, NIGHT, NIGHT, SUNSET];

impl Look {
    /// The look at the middle of the screen, when the dragon is at `x`.
    pub fn of(raid: &Raid, x: f64) -> Self {
        let Some(world) = raid.country.world() else { return Self::of_first_country(x) };
        let middle = x + 40.0;
        let [before, after] = [-BORDER, BORDER].map(|offset| world.landscape.piece_at(middle + f64::from(offset)));
        let border = world.landscape.pieces().find(|piece| piece.region == after.region).map_or(0.0, |it| it.origin.x);
        Self::of_biome(before.biome)
            .mix(Self::of_biome(after.biome), smooth_ramp((middle - border) as f32, -BORDER, BORDER))
    }

    pub fn of_biome(biome: Biome) -> Self {
        match biome {
            Biome::Vale => VALE,
            Biome::Gorge => GORGE,
            Biome::Caves => CAVES,
            Biome::Coast => COAST,
            Biome::Peaks => PEAKS,
            Biome::Ember => EMBER,
        }
    }

    fn of_first_country(x: f64) -> Self {
        let hours = (x.max(0.0) / REGION_LENGTH / DAY_LENGTH + 0.08).fract() * HOURS.len() as f64;
        let (region, before, share) = Region::at(x);
        let land = Self::of_biome(like(before)).mix(Self::of_biome(like(region)), share);
        let [from, to] = [0, 1].map(|next| {
            let (sky, night) = HOURS[(hours as usize + next) % HOURS.len()];
            Self { sky: sky.map(hex), night, sun: 0.3, far: land.far.mix(hex(0x283068), night), ..land }
        });
        from.mix(to, hours.fract() as f32)
    }

    fn mix(self, other: Self, share: f32) -> Self {
        Self {
            sky: std::array::from_fn(|band| self.sky[band].mix(other.sky[band], share)),
            night: lerp(self.night, other.night, share),
            sun: lerp(self.sun, other.sun, share),
            far: self.far.mix(other.far, share),
            turf: self.turf.mix(other.turf, share),
            rock: self.rock.mix(other.rock, share),
            deep: self.deep.mix(other.deep, share),
            stature: lerp(self.stature, other.stature, share),
            aridity: lerp(self.aridity, other.aridity, share),
            sea: lerp(self.sea, other.sea, share),
            aurora: lerp(self.aurora, other.aurora, share),
        }
    }

    /// Under a sky that has darkened by `gloom`, from 0 to 1, as it does for a boss.
    pub fn darkened(self, gloom: f32) -> Self {
        let stormy = Self { sky: STORM_SKY, night: 0.45, far: self.far.mix(STORM_SKY[0], 0.6), aurora: 0.0, ..self };
        self.mix(stormy, gloom)
    }

    /// The far land, through this much haze.
    pub fn hazed(&self, haze: f32) -> Colour {
        self.far.mix(self.sky[3].mix(self.sky[2], 0.45 + 0.45 * self.night), haze)
    }
}

/// The biome that a region of the first country is drawn as.
pub fn like(region: Region) -> Biome {
    match region {
        Region::Lowlands | Region::Hills => Biome::Vale,
        Region::Canyons => Biome::Gorge,
        Region::Mountains => Biome::Peaks,
    }
}
