//! What the autopilot knows of a designed country: a copy of what a phone held sideways shows, and no more.

use super::REACTION;
use crate::rules::dragon::{Hazard, Raid, Shot, ThinAir, Thing, World, WIND_UP};
use crate::track::country::{Column, Ground, OPEN_SKY, STEP};
use glam::DVec2;

/// Metres behind the dragon that it looks at.
const BEHIND: f64 = 8.0;
/// Metres by which every screen goes beyond the sight, above and below, under its instruments.
const BEYOND: f32 = 7.0;
/// Metres across the widest view.
const WIDEST: f64 = 260.0;
/// The most of each kind of thing that it keeps in mind.
pub const MOST: usize = 64;

#[derive(Clone, Debug)]
pub struct View {
    pub ground: Ground,
    pub thin_air: ThinAir,
    pub things: Vec<Thing>,
    /// Coins, and loot in the air.
    pub coins: Vec<DVec2>,
    /// Shots, each with the ticks until it is loosed.
    pub shots: Vec<(Shot, u32)>,
    pub hazards: Vec<Hazard>,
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

        let is_of_note = |thing: &&Thing| thing.is_target() && (is_seen(thing.foot) || is_seen(thing.top()));
        refill(&mut self.things, world.things.iter().filter(is_of_note).copied());
        let loot = raid.prizes.iter().map(|prize| prize.position);
        refill(&mut self.coins, world.coins.iter().copied().chain(loot).filter(|&at| is_seen(at)));
        let gunners = world.things.iter().map(|thing| &thing.gunner).chain(world.fight().map(|boss| &boss.gunner));
        let aimed = gunners.flat_map(|gunner| gunner.volley()).filter(|&(_, wait)| wait + REACTION < WIND_UP);
        let flying = raid.shots.iter().map(|&shot| (shot, 0));
        refill(&mut self.shots, flying.chain(aimed).filter(|(shot, _)| is_seen(shot.position)));
        refill(&mut self.hazards, world.hazards.iter().filter(|hazard| hazard.age > REACTION).copied());
    }
}

fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.clear();
    list.extend(items.take(MOST));
}
