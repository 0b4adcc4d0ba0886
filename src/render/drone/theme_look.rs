//! The light of each time of day, and the colours of each theme.

use crate::math::ramp;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::Atmosphere;
use crate::track::scenery::SUNWARD;
use crate::track::{Theme, TimeOfDay, Track};
use glam::vec3;

pub struct ThemeLook {
    pub theme: Theme,
    pub air: Atmosphere,
    /// The sky at five heights above the haze: toward the sun, and away from it.
    pub sky: [[Colour; 2]; 5],
    /// The slope up to the sun's disc.
    pub sun_slope: f32,
    pub cloud: Colour,
    pub is_night: bool,
    /// Whether the dragon has set the place alight.
    pub is_ablaze: bool,
    /// The ground in the sun and in the shade, and the light parts of its pattern.
    pub ground: [Colour; 3],
    /// The road under the course, and its two colours of kerb.
    pub road: [Colour; 3],
    pub leaves: [Colour; 3],
    /// Strata of rock.
    pub rock: [Colour; 4],
}

impl ThemeLook {
    /// Whether the ground is water, or wet streets, and so mirrors what stands on it.
    pub fn is_wet(&self) -> bool {
        self.theme == Theme::Harbour || self.theme == Theme::City && self.is_night && !self.is_ablaze
    }

    /// `colour` in this light and through so many metres of this air, for what is drawn unlit.
    pub fn seen(&self, colour: Colour, distance: f32) -> Colour {
        let light = self.air.skylight.rgb + 0.35 * self.air.sunlight.rgb;
        let hazed = (colour.rgb * light).lerp(self.air.haze[1].rgb, ramp(distance, 0.0, 0.75 * self.air.visibility));
        Colour { rgb: hazed, ..colour }
    }
}

/// The part of a look that goes with the time of day.
struct Light {
    air: Atmosphere,
    sky: [[Colour; 2]; 5],
    sun_slope: f32,
    cloud: Colour,
}

/// The part that goes with the theme.
struct Palette {
    ground: [Colour; 3],
    road: [Colour; 3],
    leaves: [Colour; 3],
    rock: [Colour; 4],
}

const fn colours<const N: usize>(codes: [u32; N]) -> [Colour; N] {
    let (mut all, mut index) = ([hex(0); N], 0);
    while index < N {
        all[index] = hex(codes[index]);
        index += 1;
    }
    all
}

const fn air(sunlight: u32, skylight: u32, haze: [u32; 2], visibility: f32) -> Atmosphere {
    let sun = vec3(0.92 * SUNWARD.x, 0.39, 0.92 * SUNWARD.y);
    Atmosphere { sun, sunlight: hex(sunlight), skylight: hex(skylight), haze: colours(haze), visibility }
}

const fn sky([warm, cool]: [[u32; 5]; 2]) -> [[Colour; 2]; 5] {
    let (mut bands, mut index) = ([[hex(0); 2]; 5], 0);
    while index < 5 {
        bands[index] = colours([warm[index], cool[index]]);
        index += 1;
    }
    bands
}

const SUNSET: Light = Light {
    air: air(0xd88a48, 0xb4b0e6, [0xffb9ac, 0xd49fdc], 520.0),
    sky: sky([[0xffb79c, 0xdf93d0, 0x7f83e6, 0x3c55c4, 0x28369a], [0xc596dc, 0x9386e2, 0x5a6cd6, 0x3448b0, 0x28369a]]),
    sun_slope: 0.15,
    cloud: hex(0xffd6de),
};

const NOON: Light = Light {
    air: air(0xd8a858, 0xb4a8d0, [0xd8dcec, 0xb4c8ec], 600.0),
    sky: sky([[0xd0e4f0, 0x94d0ec, 0x62b8ec, 0x3488dc, 0x2468c4], [0xc4d4e8, 0x84c0ec, 0x4ca0e4, 0x2c78d0, 0x2468c4]]),
    sun_slope: 0.42,
    cloud: hex(0xffffff),
};

const MORNING: Light = Light {
    air: air(0xc0a850, 0xa8c4d0, [0xe0ecc8, 0x98ccd8], 420.0),
    sky: sky([[0xfcf2c4, 0xbce6dc, 0x80c8e4, 0x54a0dc, 0x4084cc], [0xa8dcdc, 0x8cd0e4, 0x68b4e0, 0x4c94d4, 0x4084cc]]),
    sun_slope: 0.3,
    cloud: hex(0xffffff),
};

const DUSK: Light = Light {
    air: air(0xd07858, 0xa4b4e8, [0xffa890, 0x8898d8], 560.0),
    sky: sky([[0xf89890, 0x9c80c8, 0x4c5cb4, 0x283888, 0x182460], [0x7c8cd8, 0x5c74c8, 0x3850a8, 0x203078, 0x182460]]),
    sun_slope: 0.07,
    cloud: hex(0xffb8b8),
};

/// Lit by the city, so that it is as easy to read as day.
const NIGHT: Light = Light {
    air: air(0x284878, 0x8484c8, [0xb848b0, 0x4040a8], 470.0),
    sky: sky([[0xa03ca8, 0x542c98, 0x2c2078, 0x1c1860, 0x14124c], [0x4438a4, 0x2c2c8c, 0x202070, 0x1c1860, 0x14124c]]),
    sun_slope: 0.36,
    cloud: hex(0x7c58c8),
};

/// Lit from below, by iron.
const INDOORS: Light = Light {
    air: air(0xb86830, 0x9890b8, [0xb05838, 0x683858], 300.0),
    sky: sky([[0x884040, 0x583048, 0x382440, 0x282038, 0x201830], [0x583050, 0x402848, 0x302040, 0x282038, 0x201830]]),
    sun_slope: 0.3,
    cloud: hex(0x584058),
};

/// A night that is red with fire.
const BLAZE: Light = Light {
    air: air(0xa04818, 0x907098, [0xf86828, 0xb83838], 400.0),
    sky: sky([[0xf05828, 0xb02c38, 0x681c48, 0x381848, 0x24144c], [0xc03c38, 0x882440, 0x541848, 0x301448, 0x24144c]]),
    sun_slope: 0.36,
    cloud: hex(0x481830),
};

const CITY: Palette = Palette {
    ground: colours([0x9088b8, 0x2c2464, 0xdcdcff]),
    road: colours([0x403c70, 0xfff0f6, 0xff7fb8]),
    leaves: colours([0x58c888, 0xffa8c8, 0x40b098]),
    rock: colours([0x9a8cc4, 0x8a7cb8, 0xa89cd0, 0x7c70ac]),
};

const CANYON: Palette = Palette {
    ground: colours([0xe8b07c, 0x743c54, 0xffe2b0]),
    road: colours([0x10a8b8, 0xe8fcff, 0x6c9c58]),
    leaves: colours([0x5aa060, 0x78b060, 0x4a9068]),
    rock: colours([0xdc7048, 0xf8b880, 0xc0584c, 0xec9060]),
};

const FOREST: Palette = Palette {
    ground: colours([0x68a04c, 0x14484c, 0xe8e888]),
    road: colours([0xc09860, 0xf4e8c0, 0x7c6840]),
    leaves: colours([0x2c9868, 0x60b050, 0x208078]),
    rock: colours([0x8c9aa0, 0xa4b0ac, 0x788890, 0x98a89c]),
};

const HARBOUR: Palette = Palette {
    ground: colours([0x1478a4, 0x143c70, 0xfff0e8]),
    road: colours([0x1c4888, 0xffffff, 0xff7060]),
    leaves: CITY.leaves,
    rock: CITY.rock,
};

const FOUNDRY: Palette = Palette {
    ground: colours([0x585070, 0x201830, 0xd0a890]),
    road: colours([0xff6018, 0xffd878, 0x281828]),
    leaves: CITY.leaves,
    rock: colours([0x985848, 0x845058, 0xa86850, 0x704858]),
};

const MOUNTAIN: Palette = Palette {
    ground: colours([0xb8ccf4, 0x384c90, 0xffffff]),
    road: colours([0x3c4064, 0xffffff, 0xf03848]),
    leaves: colours([0x1c6860, 0x287868, 0x185060]),
    rock: colours([0x686c94, 0x8488ac, 0x585c84, 0x7880a0]),
};

/// A burning city's streets and road.
const EMBER_GROUND: [Colour; 3] = colours([0x603858, 0x201028, 0xffa060]);
const EMBER_ROAD: [Colour; 3] = colours([0x281430, 0xffb060, 0xff5838]);

/// A city's streets and road at night.
const NEON_GROUND: [Colour; 3] = colours([0x4c4ca8, 0x181450, 0xb0b8ff]);
const NEON_ROAD: [Colour; 3] = colours([0x302080, 0x70f4ff, 0xff70e0]);

pub fn of(track: &Track) -> ThemeLook {
    let usual = named(track.theme.unwrap_or_default(), track.time_of_day());
    if track.dragon.is_none() || usual.theme == Theme::Foundry {
        return usual;
    }
    let Light { air, sky, sun_slope, cloud } = BLAZE;
    let [ground, road] =
        if usual.theme == Theme::City { [EMBER_GROUND, EMBER_ROAD] } else { [usual.ground, usual.road] };
    ThemeLook { air, sky, sun_slope, cloud, ground, road, is_night: true, is_ablaze: true, ..usual }
}

pub fn named(theme: Theme, time: TimeOfDay) -> ThemeLook {
    let Light { air, sky, sun_slope, cloud } = match time {
        _ if theme == Theme::Foundry => INDOORS,
        TimeOfDay::Morning => MORNING,
        TimeOfDay::Noon => NOON,
        TimeOfDay::Sunset => SUNSET,
        TimeOfDay::Dusk => DUSK,
        TimeOfDay::Night => NIGHT,
    };
    let Palette { ground, road, leaves, rock } = match theme {
        Theme::City => CITY,
        Theme::Canyon => CANYON,
        Theme::Forest => FOREST,
        Theme::Harbour => HARBOUR,
        Theme::Foundry => FOUNDRY,
        Theme::Mountain => MOUNTAIN,
    };
    let is_night = time == TimeOfDay::Night;
    let [ground, road] = if is_night && theme == Theme::City { [NEON_GROUND, NEON_ROAD] } else { [ground, road] };
    ThemeLook { theme, air, sky, sun_slope, cloud, is_night, is_ablaze: false, ground, road, leaves, rock }
}
