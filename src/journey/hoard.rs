//! The stars and coins of both games, and what they open. Nothing is ever spent.

use super::{Journey, Mission, TABLES};
use crate::profile::{Profile, Progress, ProgressKey, Setting};
use serde::Deserialize;

/// The missions that open each of the dragon's colours, whatever the hoard holds.
pub const SKINS_BY_MISSIONS: [usize; 5] = [0, 3, 8, 15, 24];

/// What each place in a cup brings.
pub const CUP_COINS: [u32; 6] = [300, 200, 120, 60, 60, 60];

/// Something in the hangar, by its number among its kind. Every player has each kind's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Reward {
    Drone(usize),
    Dragon(usize),
    Paint(usize),
    Skin(usize),
    Trail(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Price {
    Stars(u32),
    Coins(u32),
}

impl Reward {
    /// The setting that chooses it, and its option there.
    pub fn choice(self) -> (Setting, usize) {
        match self {
            Self::Drone(number) => (Setting::Drone, number),
            Self::Dragon(number) => (Setting::Breed, number),
            Self::Paint(number) => (Setting::Paint, number),
            Self::Skin(number) => (Setting::Dragon, number),
            Self::Trail(number) => (Setting::Trail, number),
        }
    }

    /// All of one `kind`, which is one of the cases.
    pub fn all_of(kind: fn(usize) -> Self) -> impl Iterator<Item = Self> {
        (0..kind(0).choice().0.about().options.len()).map(kind)
    }

    pub fn price(self) -> Option<Price> {
        TABLES.rewards.iter().find(|(reward, _)| *reward == self).map(|&(_, price)| price)
    }

    /// The game that it is for, unless that is both.
    pub fn journey(self) -> Option<Journey> {
        match self {
            Self::Drone(_) | Self::Paint(_) => Some(Journey::Dash),
            Self::Dragon(_) | Self::Skin(_) => Some(Journey::Dragon),
            Self::Trail(_) => None,
        }
    }

    pub fn mark_shown(self, progress: &mut Progress) {
        progress.mark_done(&ProgressKey::Shown(&self.name()));
    }

    fn name(self) -> String {
        let (setting, option) = self.choice();
        format!("{}/{option}", setting.about().key)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hoard {
    pub stars: u32,
    pub coins: u32,
    missions: usize,
}

impl Hoard {
    pub fn of(profile: &Profile) -> Self {
        let progress = profile.progress();
        Self {
            stars: Journey::BOTH.map(|journey| journey.stars(progress)).iter().sum(),
            coins: profile.coins(),
            missions: Mission::count_retired(progress) + Mission::count_done(progress),
        }
    }

    /// The first reward for `journey`, or with none for either, that is open and has not been shown.
    pub fn unseen(profile: &Profile, journey: Option<Journey>) -> Option<Reward> {
        let progress = profile.progress();
        let (hoard, of_old) =
            (Self::of(profile), Self { missions: Mission::count_retired(progress), ..Self::default() });
        rewards_for(journey).map(|(reward, _)| reward).find(|&reward| {
            hoard.opens(reward) && !of_old.opens(reward) && !progress.is_done(&ProgressKey::Shown(&reward.name()))
        })
    }

    /// The first reward for `journey` that it opens and an `earlier` hoard did not.
    pub fn opened_since(&self, earlier: &Self, journey: Journey) -> Option<Reward> {
        rewards_for(Some(journey))
            .map(|(reward, _)| reward)
            .find(|&reward| self.opens(reward) && !earlier.opens(reward))
    }

    pub fn opens(&self, reward: Reward) -> bool {
        let by_missions = matches!(reward, Reward::Skin(number) if self.missions >= SKINS_BY_MISSIONS[number]);
        by_missions || reward.price().is_none_or(|price| self.share_of(price) >= 1.0)
    }

    /// How much of `price` it holds.
    pub fn share_of(&self, price: Price) -> f32 {
        match price {
            Price::Stars(stars) => self.stars as f32 / stars as f32,
            Price::Coins(coins) => self.coins as f32 / coins as f32,
        }
    }

    /// The reward for `journey` that is nearest to being open.
    pub fn coming(&self, journey: Journey) -> Option<(Reward, Price)> {
        let closed = rewards_for(Some(journey)).filter(|&(reward, _)| !self.opens(reward));
        closed.rev().max_by(|one, other| self.share_of(one.1).total_cmp(&self.share_of(other.1)))
    }
}

fn rewards_for(journey: Option<Journey>) -> impl DoubleEndedIterator<Item = (Reward, Price)> {
    let suits = move |reward: Reward| journey.zip(reward.journey()).is_none_or(|(wanted, own)| wanted == own);
    TABLES.rewards.iter().copied().filter(move |&(reward, _)| suits(reward))
}

/// What the player has chosen in the hangar, each by its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit {
    pub drone: usize,
    pub dragon: usize,
    pub paint: usize,
    pub skin: usize,
    pub trail: usize,
}

impl Kit {
    pub fn of(profile: &Profile) -> Self {
        let chosen = |setting| profile.option(setting);
        Self {
            drone: chosen(Setting::Drone),
            dragon: chosen(Setting::Breed),
            paint: chosen(Setting::Paint),
            skin: chosen(Setting::Dragon),
            trail: chosen(Setting::Trail),
        }
    }

    pub fn with(self, reward: Reward) -> Self {
        match reward {
            Reward::Drone(drone) => Self { drone, ..self },
            Reward::Dragon(dragon) => Self { dragon, ..self },
            Reward::Paint(paint) => Self { paint, ..self },
            Reward::Skin(skin) => Self { skin, ..self },
            Reward::Trail(trail) => Self { trail, ..self },
        }
    }

    /// The number of its drone or its dragon.
    pub fn craft(self, journey: Journey) -> usize {
        match journey {
            Journey::Dash => self.drone,
            Journey::Dragon => self.dragon,
        }
    }
}
