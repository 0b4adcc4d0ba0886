//! What shows on a dragon besides its pose: its colours, its gifts, and its tank, its swoop and its fever.

use crate::physics::breed::Breed;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::fire::YELLOW;
use crate::render::palette::FLAME;
use crate::rules::dragon::{swoop_multiplier, Gift, Gifts, Raid, FEVER_AFTER, FEVER_TIME, HOT_TANK};

/// Each dragon's back, its scales, and the sheen of its wings.
const SKINS: [[u32; 3]; 6] = [
    [0xb81838, 0xf83040, 0xffd080],
    [0x1c7a48, 0x48b850, 0xd4ec68],
    [0x5090d8, 0xb8e4ff, 0xffffff],
    [0x402078, 0x7c44c4, 0xff78d0],
    [0xc08018, 0xffcc38, 0xfff8c0],
    [0x141c60, 0x2c50b8, 0xa0f0ff],
];
/// Each kind of dragon but the standard one has wings of its own colours, whatever its skin.
const WINGS: [Option<[u32; 2]>; 5] = [
    None,
    Some([0x14b8c4, 0xa8fff0]),
    Some([0xf2d9a0, 0xffffff]),
    Some([0x5c6680, 0xc0cce0]),
    Some([0x2c1c30, 0xffb020]),
];
/// The last is the rival's.
pub const FROST: usize = SKINS.len() - 1;

#[derive(Clone, Copy, Default)]
pub struct Dress {
    pub skin: usize,
    /// The share of its belly that glows, from the throat back, and whether that is white-hot.
    pub tank: f32,
    pub is_white_hot: bool,
    /// Whether it glows with frost instead.
    pub is_icy: bool,
    /// The steps of a swoop's speed that it has passed, which light the edges of its wings.
    pub swoop: u32,
    /// The share of the spikes on its back that are lit: by perfect pull-outs, or by what is left of a fever.
    pub lit_spikes: f32,
    pub is_feverish: bool,
    pub gifts: Gifts,
    /// The state of some of those.
    pub has_keg: bool,
    pub charge: f32,
    pub is_jetting: bool,
    pub is_ramming: bool,
    pub is_mirrored: bool,
    /// From 1 as its second head spits to 0 a moment later.
    pub spitting: f32,
}

pub struct Colours {
    pub back: Colour,
    pub scales: Colour,
    pub membrane: Colour,
    pub sheen: Colour,
}

impl Dress {
    pub fn plain(skin: usize) -> Self {
        Self { skin, tank: 1.0, ..Self::default() }
    }

    /// With these gifts, each looking its best.
    pub fn showing_off(skin: usize, gifts: Gifts) -> Self {
        Self { gifts, has_keg: true, charge: 1.0, is_jetting: true, ..Self::plain(skin) }
    }

    pub fn has(&self, gift: Gift) -> bool {
        self.gifts.has(gift)
    }

    pub fn of(raid: &Raid, skin: usize) -> Self {
        let (swoop, is_feverish) = (&raid.swoop, raid.swoop.is_feverish());
        Self {
            skin,
            tank: if raid.is_alive() { raid.tank() } else { 0.0 },
            is_white_hot: raid.country.world().is_some() && raid.tank() > HOT_TANK,
            swoop: swoop_multiplier(raid.dragon.velocity.length()) - 1,
            lit_spikes: if is_feverish {
                swoop.fever as f32 / FEVER_TIME as f32
            } else {
                swoop.perfects as f32 / FEVER_AFTER as f32
            },
            is_feverish,
            gifts: raid.powers.gifts,
            has_keg: raid.powers.has_keg,
            charge: raid.powers.charge,
            is_jetting: raid.powers.is_jetting,
            is_ramming: raid.is_ramming(),
            is_mirrored: raid.is_mirrored() && raid.is_alive(),
            ..Self::default()
        }
    }

    pub(super) fn colours(&self, breed: &Breed) -> Colours {
        let [back, scales, sheen] = SKINS[self.skin].map(hex);
        let [membrane, sheen] = WINGS[breed.number()].map_or([scales.mix(sheen, 0.4), sheen], |wings| wings.map(hex));
        let [membrane, sheen] = if self.has(Gift::FireWings) { [FLAME, YELLOW] } else { [membrane, sheen] };
        Colours { back, scales, membrane, sheen }
    }
}

pub fn skin_colour(skin: usize) -> Colour {
    hex(SKINS[skin][1])
}
