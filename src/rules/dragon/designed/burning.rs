//! The dragon's fire meets things, and they bring each other down.

use crate::physics::dragon::CRUISE_SPEED;
use crate::rules::dragon::ruin::{Knock, KnockKind};
use crate::rules::dragon::things::{Blow, Thing};
use crate::rules::dragon::{swoop_multiplier, Flame, Prize, Raid, RaidEvent, World, SWOOP_SPEEDS};
use crate::track::country::{Class, Need};
use glam::Vec2;

/// The share of the tank above which fire is white-hot, and worth twice as much.
pub const HOT_TANK: f32 = 0.62;
/// m/s that count as a swoop in Classic, where only a drop adds to the pace.
const CLASSIC_SWOOP: f32 = CRUISE_SPEED + 2.5;
/// A long dive reaches so many m/s, and began so many metres above what it burns.
const LONG_DIVE_SPEED: f32 = 34.0;
const LONG_DIVE_DROP: f32 = 36.0;
/// Metres from the dragon beyond which no flame is.
const FLAME_RANGE: f64 = 100.0;
/// How many times the dragon's speed its fire throws what it breaks.
const FIRE_PUSH: f32 = 1.5;
/// One flame in this many is seen to splash off stone.
const GLANCES: u32 = 12;

/// Whether fire that is breathed at `speed` in `raid` breaks stone.
pub fn breaks_stone(raid: &Raid, speed: f32) -> bool {
    raid.swoop.is_feverish() || speed >= if raid.setup.is_classic { CLASSIC_SWOOP } else { SWOOP_SPEEDS[0] }
}

/// Whether `thing` gives way to fire that is breathed at `speed` in `raid`, and that rises at `climb` m/s.
pub fn burns(raid: &Raid, thing: &Thing, speed: f32, climb: f32) -> bool {
    match thing.traits.needs {
        None => !thing.traits.stone || breaks_stone(raid, speed),
        Some(Need::Fall) => false,
        Some(Need::RisingFire) => climb > 0.0,
        Some(Need::LongDive) => {
            let drop = raid.swoop.dive.map_or(0.0, |dive| dive.began_at - thing.foot.y as f32);
            speed >= LONG_DIVE_SPEED && climb < 0.0 && drop >= LONG_DIVE_DROP
        }
    }
}

impl Raid {
    pub(in crate::rules::dragon) fn burn_things(&mut self, world: &mut World, wanted: bool) {
        self.breathe(wanted, |at| world.landscape.ground.is_solid(at));
        for index in 0..world.things.len() {
            let thing = &mut world.things[index];
            thing.advance(&self.dragon, &world.landscape.ground);
            if self.is_alive() && (thing.foot.x - self.dragon.position.x).abs() < FLAME_RANGE && thing.is_target() {
                self.scorch(thing, world.landscape.catalogue.rules.loot_chance);
            }
            if let Some(knock) = Knock::of(thing, || world.landscape.ground.before(thing.foot.x).biome) {
                match knock.kind {
                    KnockKind::Blast => self.events.push(RaidEvent::Blast { at: knock.at, chain: knock.blow.chain }),
                    KnockKind::Fall => self.events.push(RaidEvent::Collapse(knock.at)),
                    KnockKind::Spread => {}
                }
                self.knock_on(world, knock);
            }
        }
        self.burn_arrows();
    }

    pub(in crate::rules::dragon) fn knock_on(&mut self, world: &mut World, knock: Knock) {
        for thing in world.things.iter_mut().filter(|thing| knock.fells(thing)) {
            let worth = if knock.kind == KnockKind::Spread { thing.traits.worth / 2 } else { thing.traits.worth };
            self.fell(thing, knock.blow_to(thing), worth);
        }
    }

    /// Sets light to `thing` if a flame that can has reached it.
    fn scorch(&mut self, thing: &mut Thing, loot_chance: f32) {
        let traits = thing.traits;
        let touches = |flame: &&Flame| thing.distance(flame.position) <= flame.radius();
        let Some(&flame) = self.fire.flames().rfind(touches) else { return };
        if !burns(self, thing, flame.swoop_speed, flame.velocity.y) {
            if flame.serial.is_multiple_of(GLANCES) {
                self.events.push(RaidEvent::Glanced(flame.position));
            }
            return;
        }
        let heat = if flame.heat > HOT_TANK { 2 } else { 1 };
        let fever = if self.swoop.is_feverish() { 2 } else { 1 };
        let multiplier = swoop_multiplier(flame.swoop_speed) * self.tally.chain_multiplier() * heat * fever;
        let push = flame.velocity.normalize_or(Vec2::X) * flame.swoop_speed * FIRE_PUSH;
        self.fell(thing, Blow { multiplier, chain: 0, push }, traits.worth);
        self.note_fire(flame.swoop_speed);
        if traits.class == Class::Building && !self.sheltered {
            self.prizes.extend(Prize::from_building(thing, loot_chance));
        }
    }

    pub(in crate::rules::dragon) fn fell(&mut self, thing: &mut Thing, blow: Blow, worth: u32) {
        thing.age = Some(0);
        thing.blow = blow;
        thing.gunner.aim = None;
        if self.is_alive() {
            let points = worth * blow.multiplier;
            self.tally.count_burnt(thing.kind, thing.traits.class, points);
            self.events.push(RaidEvent::Ignite { at: thing.top(), points });
        }
    }
}
