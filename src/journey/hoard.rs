//! The stars and coins of both games, and what they open.
//!
//! Stars are never spent. Coins are spent only on what the player has chosen, as soon as there are enough.

use super::{Journey, Mission, TABLES};
use crate::profile::{Profile, Progress, ProgressKey, Saved, Setting};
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hoard {
    pub stars: u32,
    /// Those that have not yet paid for anything.
    pub coins: u32,
    /// What the player has chosen for them to go toward.
    pub saving_for: Option<Reward>,
    paid_for: Vec<Reward>,
    missions: usize,
}

impl Hoard {
    pub fn of(profile: &Profile) -> Self {
        let progress = profile.progress();
        let mut hoard = Self {
            stars: Journey::BOTH.map(|journey| journey.stars(progress)).iter().sum(),
            coins: profile.coins(),
            missions: Mission::count_retired(progress) + Mission::count_done(progress),
            ..Self::default()
        };
        let mut price_so_far = 0;
        for (reward, price) in for_coins() {
            price_so_far += price;
            if price_so_far <= progress.get(&ProgressKey::EarlierCoins)
                || progress.is_done(&ProgressKey::Paid(&reward.name()))
            {
                hoard.paid_for.push(reward);
                // Two devices may have spent the same coins.
                hoard.coins = hoard.coins.saturating_sub(price);
            }
        }
        let wish = |reward: &Reward| progress.get(&ProgressKey::Wish(&reward.name()));
        let closed = for_coins().map(|(reward, _)| reward).filter(|&reward| !hoard.opens(reward));
        hoard.saving_for = closed.filter(|reward| wish(reward) > 0).max_by_key(wish);
        hoard
    }

    /// Adds `coins`, and spends them if they are now enough.
    pub fn earn(profile: &mut Profile, coins: u32) -> Saved {
        profile.add_coins(coins).and(Self::spend(profile))
    }

    /// Lets the coins go toward `reward`. After it, they go back to any earlier choice.
    pub fn save_for(profile: &mut Profile, reward: Reward) -> Saved {
        let saved = profile.change_progress(|progress| {
            let latest = for_coins().map(|(each, _)| progress.get(&ProgressKey::Wish(&each.name()))).max();
            progress.raise(&ProgressKey::Wish(&reward.name()), latest.unwrap_or(0).saturating_add(1));
        });
        saved.and(Self::spend(profile))
    }

    /// Pays for what is being saved for, for as long as there are coins enough.
    pub fn spend(profile: &mut Profile) -> Saved {
        let mut saved = Ok(());
        for _ in for_coins() {
            let hoard = Self::of(profile);
            let Some(reward) = hoard.saving_for.filter(|&reward| hoard.can_buy(reward)) else { break };
            saved =
                profile.change_progress(|progress| progress.mark_done(&ProgressKey::Paid(&reward.name()))).and(saved);
        }
        saved
    }

    /// The first reward for `journey`, or with none for either, that has not been shown and is open, or else could be bought.
    pub fn unseen(profile: &Profile, journey: Option<Journey>) -> Option<Reward> {
        let progress = profile.progress();
        let (hoard, of_old) =
            (Self::of(profile), Self { missions: Mission::count_retired(progress), ..Self::default() });
        let open = rewards_for(journey).map(|(reward, _)| reward).filter(|&it| hoard.opens(it) && !of_old.opens(it));
        let on_offer = hoard.next_for_coins(journey).filter(|&reward| hoard.can_buy(reward));
        open.chain(on_offer).find(|reward| !progress.is_done(&ProgressKey::Shown(&reward.name())))
    }

    pub fn can_buy(&self, reward: Reward) -> bool {
        !self.opens(reward) && matches!(reward.price(), Some(Price::Coins(price)) if price <= self.coins)
    }

    /// What the player is saving for, or else the cheapest thing for `journey` that they lack.
    fn next_for_coins(&self, journey: Option<Journey>) -> Option<Reward> {
        let mut closed = rewards_for(journey).filter(|&(reward, _)| !self.opens(reward));
        self.saving_for.or(closed.find(|(_, price)| matches!(price, Price::Coins(_))).map(|(reward, _)| reward))
    }

    /// The first reward for `journey` that it opens and an `earlier` hoard did not.
    pub fn opened_since(&self, earlier: &Self, journey: Journey) -> Option<Reward> {
        rewards_for(Some(journey))
            .map(|(reward, _)| reward)
            .find(|&reward| self.opens(reward) && !earlier.opens(reward))
    }

    pub fn opens(&self, reward: Reward) -> bool {
        let by_missions = matches!(reward, Reward::Skin(number) if self.missions >= SKINS_BY_MISSIONS[number]);
        match reward.price() {
            None => true,
            Some(Price::Stars(stars)) => self.stars >= stars,
            Some(Price::Coins(_)) => by_missions || self.paid_for.contains(&reward),
        }
    }

    /// How much of `price` it holds.
    pub fn share_of(&self, price: Price) -> f32 {
        match price {
            Price::Stars(stars) => self.stars as f32 / stars as f32,
            Price::Coins(coins) => self.coins as f32 / coins as f32,
        }
    }

    /// Whichever is nearest to being open: the next thing for coins, or something that stars open for `journey`.
    pub fn coming(&self, journey: Journey) -> Option<(Reward, Price)> {
        let closed = rewards_for(None).filter(|&(reward, price)| match price {
            Price::Stars(_) => reward.journey() == Some(journey) && !self.opens(reward),
            Price::Coins(_) => self.next_for_coins(Some(journey)) == Some(reward),
        });
        // What the player can afford and has passed by is no longer something to look forward to.
        let nearness =
            |&(_, price): &(Reward, Price)| Some(self.share_of(price)).filter(|&share| share < 1.0).unwrap_or(0.0);
        closed.rev().max_by(|one, other| nearness(one).total_cmp(&nearness(other)))
    }
}

/// All that coins pay for, with its price.
fn for_coins() -> impl Iterator<Item = (Reward, u32)> {
    rewards_for(None).filter_map(|(reward, price)| match price {
        Price::Coins(coins) => Some((reward, coins)),
        Price::Stars(_) => None,
    })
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
