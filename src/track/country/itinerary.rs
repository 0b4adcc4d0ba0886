//! The order in which a seed's regions and encounters come.

use super::{Biome, Catalogue, Encounter, Role};
use crate::math::Rng;
use std::collections::VecDeque;

/// Regions that always come first, in this order.
const FIXED: usize = 2;
/// The most stops in a region.
const ROOM: usize = 32;

#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub encounter: &'static Encounter,
    pub biome: Biome,
    /// The number of regions before its own.
    pub region: usize,
}

#[derive(Clone, Debug)]
pub struct Itinerary {
    catalogue: &'static Catalogue,
    rng: Rng,
    order: [Biome; 6],
    next_region: usize,
    stops: VecDeque<Stop>,
}

impl Itinerary {
    /// One that takes in the `first` stops before all else.
    pub fn new(catalogue: &'static Catalogue, seed: u64, first: &[Stop]) -> Self {
        let mut stops = VecDeque::with_capacity(ROOM);
        stops.extend(first);
        Self { catalogue, rng: Rng::stream(seed, 0), order: Biome::ALL, next_region: 0, stops }
    }

    pub fn next(&mut self) -> Stop {
        if self.stops.is_empty() {
            self.plan_region();
        }
        self.stops.pop_front().expect("a region has stops")
    }

    /// An opener, then tension and rest in turn, and then the boss.
    fn plan_region(&mut self) {
        let region = self.next_region;
        self.next_region += 1;
        let biome = self.biome_of(region);
        let stop = |encounter| Stop { encounter, biome, region };
        let interlude = stop(self.catalogue.only(biome, Role::Interlude));

        let all = self.catalogue.region(biome);
        let mut pool = [None; ROOM / 2];
        pool.iter_mut().zip(all).for_each(|(place, encounter)| *place = Some(encounter));
        self.rng.shuffle(&mut pool[..all.len()]);
        let mut draw = |roles: &[Role]| {
            pool.iter_mut().find_map(|place| place.take_if(|encounter| roles.contains(&encounter.role)))
        };
        self.stops.extend(draw(&[Role::Opener]).map(stop));
        for _ in 0..self.catalogue.rules.rounds {
            for next in [draw(&[Role::Tense]), draw(&[Role::Rest, Role::Opener])].into_iter().flatten() {
                self.stops.extend([interlude, stop(next)]);
            }
        }
        self.stops.extend([interlude, stop(Catalogue::plain_boss(biome))]);
    }

    /// Every biome comes once before any comes again, and none twice running.
    fn biome_of(&mut self, region: usize) -> Biome {
        let count = self.order.len();
        if region == 0 {
            self.rng.shuffle(&mut self.order[FIXED..]);
        } else if region.is_multiple_of(count) {
            let last = self.order[count - 1];
            self.rng.shuffle(&mut self.order);
            if self.order[0] == last {
                self.order.swap(0, count - 1);
            }
        }
        self.order[region % count]
    }
}
