//! The gifts that strike by themselves, once the dragon has flown so that they can.

use super::spells::SpellKind;
use super::Gift;
use crate::control::Wings;
use crate::physics::dragon::GRAVITY;
use crate::rules::dragon::{Loot, Raid, RaidEvent, Shot, Thing, World};
use crate::time::{ticks, DT};
use crate::track::country::{Class, EntityKind, Surface};
use glam::{vec2, DVec2, Vec2};

/// Metres within which the second head takes a thing, and a shot. It then rests for so many ticks.
const HEAD_REACH: f64 = 36.0;
const HEAD_SHOT_REACH: f64 = 15.0;
const HEAD_REST: u32 = ticks(0.5);
const HEAD_REST_AFTER_SHOT: u32 = ticks(2.2);
/// What a flock of birds is worth, and one of sheep.
const BIRDS_WORTH: u32 = 100;
const SHEEP_WORTH: u32 = 900;
/// What the second head and lightning multiply points by.
const HEAD_MULTIPLIER: u32 = 4;
const LIGHTNING_MULTIPLIER: u32 = 8;

/// Metres within which the maw sucks up a flock, and the flocks that mend a heart.
const MAW_REACH: f64 = 15.0;
const SHEEP_TO_A_HEART: u32 = 4;

/// Metres above land under which the claws snatch a keg, and over which they let it go.
const SNATCH_HEIGHT: f32 = 9.0;
const DROP_HEIGHT: f32 = 11.0;
/// Metres from a target within which a keg must be going to land, and the ticks until they can snatch another.
const DROP_AIM: f64 = 5.0;
const CLAWS_REST: u32 = ticks(1.0);
/// m/s that they add to a keg as they let it go, so that it lands in view.
const TOSS: Vec2 = vec2(16.0, -4.0);

/// Ticks between two runs of wildfire.
const WILDFIRE_REST: u32 = ticks(0.7);

/// Seconds of gliding that charge a stroke of lightning. Any other flight drains it twice as fast.
const CHARGE_SECONDS: f32 = 2.2;

/// m/s of sink from which mirror scales return shots, and the metres within which they do.
const MIRROR_SINK: f32 = 5.0;
const MIRROR_REACH: f64 = 9.0;

/// Whether the second head would take it.
fn is_on_the_wing(thing: &Thing) -> bool {
    let is_aloft = thing.traits.class == Class::Balloon || thing.traits.hangs || thing.kind == EntityKind::Mine;
    thing.kind == EntityKind::Birds || is_aloft && thing.is_target()
}

impl Raid {
    pub(super) fn use_second_head(&mut self, world: &mut World) {
        self.powers.head_rest = self.powers.head_rest.saturating_sub(1);
        if self.powers.head_rest > 0 {
            return;
        }
        let dragon = self.dragon.position;
        let is_within = |at: DVec2, reach: f64| at.x > dragon.x && at.distance(dragon) < reach;
        if let Some(index) =
            world.things.iter().position(|thing| is_on_the_wing(thing) && is_within(thing.middle(), HEAD_REACH))
        {
            self.events.push(RaidEvent::Spat(world.things[index].middle()));
            self.powers.head_rest = HEAD_REST;
            if world.things[index].kind == EntityKind::Birds {
                self.take_flock(world.things.remove(index), self.powers.gifts.has_pair(Gift::SecondHead));
            } else {
                self.strike(&mut world.things[index], HEAD_MULTIPLIER * self.gift_multiplier(), self.dragon.velocity);
            }
        } else if let Some(index) = self.shots.iter().position(|shot| is_within(shot.position, HEAD_SHOT_REACH)) {
            let at = self.shots.remove(index).position;
            self.events.extend([RaidEvent::Spat(at), RaidEvent::ArrowBurnt(at)]);
            self.powers.head_rest = HEAD_REST_AFTER_SHOT;
        }
    }

    pub(super) fn use_maw(&mut self, world: &mut World) {
        let is_caught = |thing: &Thing| {
            thing.kind == EntityKind::Sheep && thing.middle().distance(self.dragon.position) < MAW_REACH
        };
        if let Some(index) = world.things.iter().position(is_caught) {
            self.take_flock(world.things.remove(index), true);
        }
    }

    fn take_flock(&mut self, flock: Thing, is_eaten: bool) {
        let points = if flock.kind == EntityKind::Sheep { SHEEP_WORTH } else { BIRDS_WORTH } * self.gift_multiplier();
        self.tally.add_points(points);
        self.tally.lengthen_chain(false);
        self.tally.flocks += 1;
        self.events.push(RaidEvent::TookFlock { kind: flock.kind, at: flock.middle(), points });
        if !is_eaten {
            return;
        }
        self.fire.refill(1.0);
        self.powers.meals = (self.powers.meals + 1) % SHEEP_TO_A_HEART;
        if self.powers.meals == 0 && self.body.hearts < self.dragon.breed.hearts {
            self.body.take(Loot::Heart, self.dragon.breed.hearts);
            self.events.push(RaidEvent::Caught(Loot::Heart));
        }
    }

    pub(super) fn use_claws(&mut self, world: &World) {
        let (at, ground) = (self.dragon.position, world.ground());
        let height = at.y as f32 - ground.below(at);
        self.powers.claws_rest = self.powers.claws_rest.saturating_sub(1);
        if !self.powers.has_keg {
            if self.powers.claws_rest == 0 && height < SNATCH_HEIGHT && ground.before(at.x).surface != Surface::Lava {
                self.powers.has_keg = true;
                self.events.push(RaidEvent::Snatched);
            }
            return;
        }
        let velocity = self.dragon.velocity + TOSS;
        let would_hit = |thing: &Thing| {
            let drop = (at.y - thing.top().y) as f32;
            let seconds = (velocity.y + (velocity.y * velocity.y + 2.0 * GRAVITY * drop.max(0.0)).sqrt()) / GRAVITY;
            drop > 0.0 && (at.x + f64::from(velocity.x * seconds) - thing.foot.x).abs() < DROP_AIM
        };
        let mut targets = world.things.iter().filter(|thing| thing.is_prey() && self.sight.contains(thing.top()));
        if height > DROP_HEIGHT && targets.any(would_hit) {
            self.powers.has_keg = false;
            self.powers.claws_rest = CLAWS_REST;
            self.cast(SpellKind::Keg, at - DVec2::Y * 2.0, velocity);
        }
    }

    pub(super) fn use_wildfire(&mut self, world: &World) {
        self.powers.wildfire_rest = self.powers.wildfire_rest.saturating_sub(1);
        let is_on_land = |at: DVec2| {
            let column = world.ground().at(at.x);
            column.surface == Surface::Land && (at.y as f32 - column.floor).abs() < 2.0
        };
        let landed = self.flames().rfind(|flame| flame.velocity == Vec2::ZERO && is_on_land(flame.position));
        if let Some(&flame) = landed.filter(|_| self.powers.wildfire_rest == 0) {
            self.powers.wildfire_rest = WILDFIRE_REST;
            self.cast(SpellKind::Wildfire, flame.position, Vec2::X * (flame.swoop_speed + SpellKind::WILDFIRE_SPEED));
        }
    }

    pub(super) fn use_storm(&mut self, world: &mut World, wings: Wings) {
        let rate = if wings == Wings::Gliding { 1.0 } else { -2.0 };
        let is_full = self.powers.charge == 1.0;
        if !is_full {
            self.powers.charge = (self.powers.charge + rate * DT / CHARGE_SECONDS).clamp(0.0, 1.0);
        } else if self.strike_with_lightning(world) {
            self.powers.charge = 0.0;
        }
    }

    /// Strikes the nearest guard in sight. Returns whether there was one.
    pub(super) fn strike_with_lightning(&mut self, world: &mut World) -> bool {
        let is_guard = |thing: &&mut Thing| {
            thing.is_prey()
                && thing.traits.weapon.is_some()
                && thing.foot.x > self.dragon.position.x
                && self.sight.contains(thing.top())
        };
        let nearest = world.things.iter_mut().filter(is_guard).min_by(|one, other| one.foot.x.total_cmp(&other.foot.x));
        let Some(guard) = nearest else { return false };
        self.events.push(RaidEvent::Lightning(guard.centre()));
        self.strike(guard, LIGHTNING_MULTIPLIER * self.gift_multiplier(), Vec2::X * 30.0);
        true
    }

    /// Whether shots bounce off it: in a dive, or with jets also while they burn.
    pub fn is_mirrored(&self) -> bool {
        self.has(Gift::Mirror) && (self.dragon.velocity.y < -MIRROR_SINK || self.powers.is_jetting)
    }

    pub(super) fn return_shots(&mut self) {
        let dragon = self.dragon.position;
        while let Some(index) = self.shots.iter().position(|shot| shot.position.distance(dragon) < MIRROR_REACH) {
            let Shot { position, source, .. } = self.shots.remove(index);
            self.cast(
                SpellKind::Returned,
                position,
                (source - position).as_vec2().normalize_or(Vec2::X) * SpellKind::RETURN_SPEED,
            );
            self.events.push(RaidEvent::Reflected(position));
        }
    }

    pub(super) fn throw_gust(&mut self) {
        let kind = if self.powers.gifts.has_pair(Gift::Gale) { SpellKind::Firestorm } else { SpellKind::Gust };
        self.cast(kind, self.dragon.position, Vec2::X * self.dragon.velocity.x + SpellKind::GUST_VELOCITY);
    }
}
