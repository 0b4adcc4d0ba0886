//! What the autopilot knows of a designed country: a copy of what a phone held sideways shows, and no more.

use super::REACTION;
use crate::rules::dragon::{Choice, Gift, Hazard, Offer, Raid, Shot, ThinAir, Thing, World, WIND_UP};
use crate::track::country::{Column, EntityKind, Ground, OPEN_SKY, STEP};
use glam::DVec2;

/// Metres behind the dragon that it looks at.
const BEHIND: f64 = 8.0;
/// Metres by which every screen goes beyond the sight, above and below, under its instruments.
const BEYOND: f32 = 7.0;
/// Metres above a flock at which it passes to take it.
const OVER_FOOD: f64 = 8.0;
/// Metres across the widest view.
const WIDEST: f64 = 260.0;
/// The most of each kind of thing that it keeps in mind.
pub const MOST: usize = 64;

#[derive(Clone, Debug)]
pub struct View {
    pub ground: Ground,
    pub thin_air: ThinAir,
    pub things: Vec<Thing>,
    /// Coins, loot in the air, and the flocks that its gifts can take.
    pub coins: Vec<DVec2>,
    /// Shots, each with the ticks until it is loosed.
    pub shots: Vec<(Shot, u32)>,
    pub hazards: Vec<Hazard>,
    /// The altitude of the choice that it wants, if any hangs in view.
    pub choice: Option<f32>,
}

impl View {
    pub fn new() -> Self {
        Self {
            ground: Ground::with_room_for(WIDEST),
            thin_air: ThinAir::default(),
            things: Vec::with_capacity(MOST),
            coins: Vec::with_capacity(MOST),
            shots: Vec::with_capacity(MOST),
            hazards: Vec::with_capacity(MOST),
            choice: None,
        }
    }

    pub fn look(&mut self, raid: &Raid, world: &World) {
        let (left, right) = (raid.sight.x - BEHIND, raid.sight.x + f64::from(raid.sight.sideways));
        let (bottom, top) = (raid.sight.bottom - BEYOND, raid.sight.top + BEYOND);
        let is_seen = |at: DVec2| (left..right).contains(&at.x) && (bottom..top).contains(&(at.y as f32));

        let numbers = (left / STEP).floor() as i64..=(right / STEP) as i64;
        self.ground.restart_at(*numbers.start());
        self.ground.extend(numbers.map(|number| world.ground().column(number)).map(|column| Column {
            floor: column.floor.clamp(bottom, top),
            roof: if column.roof > top { top + OPEN_SKY } else { column.roof },
            slab: column.slab.filter(|slab| slab.high > bottom && slab.low < top),
            line: 0.0,
            ..*column
        }));
        self.thin_air = world.thin_air;
        let offer = world.quest.offer.filter(|offer| offer.passed.is_none() && offer.foot.x < right);
        self.choice = offer.and_then(|offer| wanted(&offer, raid)).map(|at| at.y as f32);

        let is_of_note = |thing: &&Thing| thing.is_target() && (is_seen(thing.foot) || is_seen(thing.top()));
        refill(&mut self.things, world.things.iter().filter(is_of_note).copied());
        let is_food = |thing: &&Thing| match thing.kind {
            EntityKind::Sheep => raid.has(Gift::Maw),
            EntityKind::Birds => raid.has(Gift::SecondHead),
            _ => false,
        };
        let food = world.things.iter().filter(is_food).map(|flock| flock.middle() + DVec2::Y * OVER_FOOD);
        let loot = raid.prizes.iter().map(|prize| prize.position).chain(food);
        refill(&mut self.coins, world.coins.iter().copied().chain(loot).filter(|&at| is_seen(at)));
        let aimed = world.gunners().flat_map(|gunner| gunner.volley()).filter(|&(_, wait)| wait + REACTION < WIND_UP);
        let flying = raid.shots.iter().map(|&shot| (shot, 0));
        refill(&mut self.shots, flying.chain(aimed).filter(|(shot, _)| is_seen(shot.position)));
        refill(&mut self.hazards, world.hazards.iter().filter(|hazard| hazard.age > REACTION).copied());
    }
}

/// The choice that the autopilot takes: to rest once it has won, a gift that makes a pair, or else whichever hangs nearest
/// the middle.
fn wanted(offer: &Offer, raid: &Raid) -> Option<DVec2> {
    let is_best = |&(choice, _): &(Choice, DVec2)| match choice {
        Choice::Gift(gift) => raid.has(gift.partner()),
        Choice::Rest => true,
        Choice::Region(_) | Choice::FlyOn => false,
    };
    offer.choices().find(is_best).or(offer.choices().take(2).last()).map(|(_, at)| at)
}

fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.clear();
    list.extend(items.take(MOST));
}
