//! Short ways for tests to set up a raid.

use super::{Choice, Country, Gift, Offer, Raid, RaidCourse, RaidSetup, World};
use crate::physics::dragon::Dragon;
use crate::physics::stroke::Stroke;
use crate::track::country::Stop;
use crate::track::Terrain;

/// The standard dragon's.
pub const HEARTS: u32 = 4;

impl Raid {
    /// Over the newest generator's country of `seed`.
    pub fn endless(seed: u64, is_classic: bool) -> Self {
        Self::new(RaidSetup { is_classic, ..RaidSetup::new(RaidCourse::Endless(Terrain::new(seed))) })
    }

    pub fn open_sky() -> Self {
        Self::new(RaidSetup::new(RaidCourse::OpenSky(Stroke::Quick)))
    }

    /// An endless raid that begins with these encounters, which need not be in the catalogue.
    pub fn through(stops: &[Stop], seed: u64, is_classic: bool) -> Self {
        let mut raid = Self::endless(seed, is_classic);
        raid.country = Country::Designed(Box::new(World::new(Terrain::new(seed), is_classic, stops)));
        raid.place_dragon(raid.dragon);
        raid
    }

    /// Takes away the choices that hang in the air, and gives the dragon `gift`.
    pub fn settle_offer(&mut self, gift: Option<Gift>) {
        if let Country::Designed(world) = &mut self.country {
            world.quest.offer = None;
        }
        gift.into_iter().for_each(|gift| self.take_gift(gift));
    }

    /// The gifts that hang within so many `metres` ahead.
    pub fn gifts_on_offer(&self, metres: f64) -> Vec<Gift> {
        let offer = self.country.world().and_then(|world| world.quest.offer);
        let offer = offer.filter(|offer| offer.passed.is_none() && offer.foot.x < self.distance + metres);
        let gift = |(choice, _)| if let Choice::Gift(gift) = choice { Some(gift) } else { None };
        offer.iter().flat_map(Offer::choices).filter_map(gift).collect()
    }

    pub fn place_dragon(&mut self, dragon: Dragon) {
        self.dragon = dragon;
        self.sight = self.country.sight_for(&dragon);
    }
}
