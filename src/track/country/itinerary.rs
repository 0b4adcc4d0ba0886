//! The order in which regions and encounters come: by the seed alone, or on a quest also by what the dragon does.

use super::{Biome, Catalogue, Encounter, Role};
use crate::math::Rng;
use std::collections::VecDeque;

/// Regions that always come first, in this order, where the seed picks them.
const FIXED: usize = 2;
/// The most stops in a region.
const ROOM: usize = 32;
/// The first of the seed's streams that belong to the regions of a quest.
const REGION_STREAMS: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub encounter: &'static Encounter,
    pub biome: Biome,
    /// The number of regions before its own.
    pub region: usize,
}

/// What is laid when no stop is planned.
#[derive(Clone, Copy, Debug)]
enum Onward {
    /// The region that the seed picks.
    NextRegion,
    /// The arenas of this lair, of which so many have been laid.
    Arenas {
        lair: Stop,
        laid: usize,
    },
    Crossroads(Stop),
}

#[derive(Clone, Debug)]
pub struct Itinerary {
    catalogue: &'static Catalogue,
    seed: u64,
    is_quest: bool,
    /// For the choice of encounters, and for the seed of each.
    choices: Rng,
    seeds: Rng,
    order: [Biome; 6],
    next_region: usize,
    stops: VecDeque<Stop>,
    onward: Onward,
}

impl Itinerary {
    /// One that takes in the `first` stops before all else.
    pub fn new(catalogue: &'static Catalogue, seed: u64, is_classic: bool, first: &[Stop]) -> Self {
        let mut stops = VecDeque::with_capacity(ROOM);
        stops.extend(first);
        Self {
            catalogue,
            seed,
            is_quest: catalogue.rules.is_quest && !is_classic,
            choices: Rng::stream(seed, 0),
            seeds: Rng::stream(seed, 1),
            order: Biome::ALL,
            next_region: 0,
            stops,
            onward: Onward::NextRegion,
        }
    }

    /// Whether what comes next depends on a fight or a choice that is still to be settled.
    pub fn is_undecided(&self) -> bool {
        self.stops.is_empty() && !matches!(self.onward, Onward::NextRegion)
    }

    /// The next stop, and the seed to lay it with.
    pub(super) fn next(&mut self) -> (Stop, u64) {
        if self.stops.is_empty() {
            self.plan_onward();
        }
        let stop = self.stops.pop_front().expect("something has been planned");
        if stop.encounter.role == Role::Lair {
            self.stops.clear();
            self.onward = Onward::Arenas { lair: stop, laid: 0 };
        }
        (stop, self.seeds.next_u64())
    }

    /// The fight is over. The way leads on to a crossroads, by way of the dragon's home if it `has_won` the raid.
    pub fn leave_arena(&mut self, has_won: bool) {
        let Onward::Arenas { lair, .. } = self.onward else { return };
        self.stops.extend(self.catalogue.all(lair.biome, Role::Exit).map(|encounter| Stop { encounter, ..lair }));
        let biome = if has_won { Biome::Vale } else { lair.biome };
        if has_won {
            self.stops.push_back(Stop { encounter: self.catalogue.between_regions(Role::Home), biome, ..lair });
        }
        self.onward =
            Onward::Crossroads(Stop { encounter: self.catalogue.between_regions(Role::Crossroads), biome, ..lair });
    }

    /// Plans a quest's next region. It is the same for everyone who comes to it as their region of this number.
    pub fn go_to(&mut self, biome: Biome) {
        let stream = REGION_STREAMS + 2 * (self.next_region * Biome::ALL.len() + biome as usize) as u64;
        self.choices = Rng::stream(self.seed, stream);
        self.seeds = Rng::stream(self.seed, stream + 1);
        self.plan_region(biome);
    }

    fn plan_onward(&mut self) {
        match self.onward {
            Onward::NextRegion if self.is_quest => self.go_to(Biome::Vale),
            Onward::NextRegion => {
                let biome = self.biome_of(self.next_region);
                self.plan_region(biome);
            }
            Onward::Arenas { lair, laid } => {
                let arenas = self.catalogue.all(lair.biome, Role::Arena);
                self.stops.extend(arenas.cycle().nth(laid).map(|encounter| Stop { encounter, ..lair }));
                self.onward = Onward::Arenas { lair, laid: laid + 1 };
            }
            Onward::Crossroads(stop) => self.stops.push_back(stop),
        }
    }

    /// An opener, then tension and rest in turn, and then the boss. After each comes an interlude, or an offer of gifts.
    fn plan_region(&mut self, biome: Biome) {
        let (catalogue, region) = (self.catalogue, self.next_region);
        self.next_region += 1;
        let stop = |encounter| Stop { encounter, biome, region };

        let all = catalogue.region(biome);
        let mut pool = [None; ROOM / 2];
        pool.iter_mut().zip(all).for_each(|(place, encounter)| *place = Some(encounter));
        self.choices.shuffle(&mut pool[..all.len()]);
        let rounds = [[Role::Tense; 2], [Role::Rest, Role::Opener]]
            .into_iter()
            .cycle()
            .take(2 * catalogue.rules.rounds_in(region));
        let draw = |roles: [Role; 2]| {
            pool.iter_mut().find_map(|place| place.take_if(|encounter| roles.contains(&encounter.role)))
        };
        for (before, encounter) in [[Role::Opener; 2]].into_iter().chain(rounds).filter_map(draw).enumerate() {
            let has_offer = self.is_quest && catalogue.rules.offers.contains(&(region, before + 1));
            let between = catalogue.only(biome, if has_offer { Role::Offer } else { Role::Interlude });
            self.stops.extend([stop(encounter), stop(between)]);
        }
        let boss = if self.is_quest { catalogue.only(biome, Role::Lair) } else { Catalogue::plain_boss(biome) };
        self.stops.push_back(stop(boss));
    }

    /// Every biome comes once before any comes again, and none twice running.
    fn biome_of(&mut self, region: usize) -> Biome {
        let count = self.order.len();
        if region == 0 {
            self.choices.shuffle(&mut self.order[FIXED..]);
        } else if region.is_multiple_of(count) {
            let last = self.order[count - 1];
            self.choices.shuffle(&mut self.order);
            if self.order[0] == last {
                self.order.swap(0, count - 1);
            }
        }
        self.order[region % count]
    }
}
