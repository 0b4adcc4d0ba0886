//! The twelve gifts that a dragon can grow. `flight.rs` has those that change how it flies, `hunting.rs` those that strike
//! by themselves, and `spells.rs` what they throw.

mod flight;
mod hunting;
mod spells;

pub use flight::{BELLY_BOUNCE, BELLY_LIMIT, RAM_SPEED};
pub use spells::{Spell, SpellKind};

use super::{Raid, World};
use crate::control::DragonControl;
use serde::Deserialize;

/// The share of its first length that the dragon adds with each gift, and the most gifts that it grows by.
const GROWTH: f32 = 0.5 / MOST_GROWTH as f32;
const MOST_GROWTH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Gift {
    /// Burns what flies.
    SecondHead,
    /// Swallows sheep, which mend it.
    Maw,
    /// Snatch a keg on a low pass, and drop it from above.
    Claws,
    /// Fire that lands runs on along the ground.
    Wildfire,
    /// A perfect pull-out shakes the ground.
    Club,
    /// The ground throws it up again unhurt.
    IronBelly,
    /// Go through stone at speed.
    Horns,
    /// A long glide calls down lightning on a guard.
    Storm,
    /// In a dive, shots go back where they came from.
    Mirror,
    /// A glide burns the tank for speed.
    Jets,
    /// Each flap flattens what is below.
    Gale,
    /// Fires throw it upward.
    FireWings,
}

impl Gift {
    /// In pairs. The two of a pair do something together that neither does alone.
    pub const ALL: [Self; 12] = [
        Self::SecondHead,
        Self::Maw,
        Self::Claws,
        Self::Wildfire,
        Self::Club,
        Self::IronBelly,
        Self::Horns,
        Self::Storm,
        Self::Mirror,
        Self::Jets,
        Self::Gale,
        Self::FireWings,
    ];

    /// What replays, strings and scripts know it by.
    pub fn id(self) -> &'static str {
        match self {
            Self::SecondHead => "second-head",
            Self::Maw => "maw",
            Self::Claws => "claws",
            Self::Wildfire => "wildfire",
            Self::Club => "club",
            Self::IronBelly => "iron-belly",
            Self::Horns => "horns",
            Self::Storm => "storm",
            Self::Mirror => "mirror",
            Self::Jets => "jets",
            Self::Gale => "gale",
            Self::FireWings => "fire-wings",
        }
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|gift| gift.id() == id)
    }

    /// The other of its pair.
    pub fn partner(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

/// A set of gifts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gifts(u16);

impl Gifts {
    pub fn has(self, gift: Gift) -> bool {
        self.0 & 1 << gift as u16 != 0
    }

    /// Whether it has both `gift` and its partner.
    pub fn has_pair(self, gift: Gift) -> bool {
        self.has(gift) && self.has(gift.partner())
    }

    pub fn with(self, gift: Gift) -> Self {
        Self(self.0 | 1 << gift as u16)
    }

    pub fn iter(self) -> impl Iterator<Item = Gift> {
        Gift::ALL.into_iter().filter(move |&gift| self.has(gift))
    }

    /// How many times its first length a dragon with these is.
    pub fn growth(self) -> f32 {
        1.0 + GROWTH * self.iter().count().min(MOST_GROWTH) as f32
    }
}

impl FromIterator<Gift> for Gifts {
    fn from_iter<Each: IntoIterator<Item = Gift>>(gifts: Each) -> Self {
        gifts.into_iter().fold(Self::default(), Self::with)
    }
}

/// A dragon's gifts, and the state of each.
#[derive(Clone, Debug, Default)]
pub struct Powers {
    pub gifts: Gifts,
    pub spells: Vec<Spell>,
    pub has_keg: bool,
    /// Toward the next stroke of lightning, from 0 to 1.
    pub charge: f32,
    /// Flocks that it has eaten since its last heart.
    pub meals: u32,
    pub is_jetting: bool,
    /// Ticks until the second head, the claws and wildfire can act again.
    head_rest: u32,
    claws_rest: u32,
    wildfire_rest: u32,
}

impl Powers {
    pub(super) fn new(gifts: Gifts) -> Self {
        Self { gifts, spells: Vec::with_capacity(spells::MOST), ..Self::default() }
    }
}

impl Raid {
    pub fn has(&self, gift: Gift) -> bool {
        self.powers.gifts.has(gift)
    }

    pub(super) fn take_gift(&mut self, gift: Gift) {
        self.powers.gifts = self.powers.gifts.with(gift);
        self.dragon.growth = self.powers.gifts.growth();
    }

    /// Lets each gift act for a tick, in which the dragon flew by `control`.
    pub(super) fn use_gifts(&mut self, world: &mut World, control: DragonControl) {
        if self.has(Gift::SecondHead) {
            self.use_second_head(world);
        }
        if self.has(Gift::Maw) {
            self.use_maw(world);
        }
        if self.has(Gift::Claws) {
            self.use_claws(world);
        }
        if self.has(Gift::Wildfire) {
            self.use_wildfire(world);
        }
        if self.has(Gift::Storm) {
            self.use_storm(world, control.wings);
        }
        if self.is_mirrored() {
            self.return_shots();
        }
        if self.has(Gift::Gale) && control.flap {
            self.throw_gust();
        }
        self.move_spells(world);
    }
}
