//! The gifts that change how the dragon flies, and what it can fly into.

use super::spells::SpellKind;
use super::Gift;
use crate::control::Wings;
use crate::math::ramp;
use crate::rules::dragon::ruin::Knock;
use crate::rules::dragon::{Raid, RaidEvent, Thing, World};
use crate::time::DT;
use crate::track::country::Contact;
use glam::{dvec2, vec2, DVec2, Vec2};

/// m/s² from the jets, and the m/s at which they cut out. They light 6 m/s under that.
const JET_PUSH: f32 = 14.0;
const JET_SPEED: f32 = 32.0;
/// Seconds in which they burn a tank, its refilling aside. They go out at one share of it, and light again at another.
const JET_SECONDS: f32 = 0.9;
const JETS_OUT: f32 = 0.35;
const JETS_LIT: f32 = 0.95;
/// The sine of the steepest dive in which they burn.
const JET_DIVE: f32 = -0.3;

/// m/s² with which a fire throws wings of fire, and the metres to either side of it and above it within which it does.
const FIRE_THROW: Vec2 = vec2(4.0, 26.0);
const FIRE_THROW_REACH: f64 = 12.0;
const FIRE_THROW_HEIGHT: f32 = 44.0;
/// Seconds in which it fills the tank.
const FIRE_REFILL_SECONDS: f32 = 5.0;
/// The rate of climb, in m/s, at which it throws no more.
const FIRE_THROW_CLIMB: f32 = 24.0;

/// m/s into the ground that an iron belly takes unhurt.
pub const BELLY_LIMIT: f32 = 30.0;
/// m/s with which it leaves the ground at the least: upward, and onward.
pub const BELLY_BOUNCE: f32 = 15.0;
const BELLY_SPEED: f32 = 27.0;
/// Metres round the place within which it flattens everything, and what that multiplies points by.
const BELLY_REACH: f32 = 26.0;
const BELLY_MULTIPLIER: u32 = 9;

/// m/s from which horns go through stone, and the m/s that each thing that they break adds, up to a point.
pub const RAM_SPEED: f32 = 22.0;
const RAM_KICK: f32 = 5.0;
const RAM_TOP_SPEED: f32 = 42.0;
/// What they multiply points by, and what a bridge or an arch is worth.
const RAM_MULTIPLIER: u32 = 10;
const SPAN_WORTH: u32 = 300;

impl Raid {
    /// m/s² that its gifts add to a dragon that flies on these `wings`, `height` metres above the ground.
    pub(in crate::rules::dragon) fn push_of_gifts(&mut self, world: &World, wings: Wings, height: f32) -> Vec2 {
        let (dragon, is_gliding) = (self.dragon, wings == Wings::Gliding);
        let has_fuel = self.tank() > if self.powers.is_jetting { JETS_OUT } else { JETS_LIT };
        let is_wanted = dragon.heading().y > JET_DIVE
            && dragon.velocity.length() < if self.powers.is_jetting { JET_SPEED } else { JET_SPEED - 6.0 };
        self.powers.is_jetting = self.has(Gift::Jets) && is_gliding && has_fuel && is_wanted;
        let mut push = Vec2::ZERO;
        if self.powers.is_jetting {
            self.fire.refill(-DT / JET_SECONDS);
            push += dragon.heading() * JET_PUSH;
        }
        let is_fire_below =
            |thing: &Thing| (thing.foot.x - dragon.position.x).abs() < FIRE_THROW_REACH && thing.burning().is_some();
        if self.has(Gift::FireWings) && is_gliding && world.things.iter().any(is_fire_below) {
            let strength = ramp(height, FIRE_THROW_HEIGHT, FIRE_THROW_HEIGHT / 2.0)
                * ramp(dragon.velocity.y, FIRE_THROW_CLIMB, 12.0);
            self.fire.refill(strength * DT / FIRE_REFILL_SECONDS);
            push += FIRE_THROW * strength;
        }
        push
    }

    /// The dragon bounces off the ground that it has met at `contact`.
    pub(in crate::rules::dragon) fn bounce(&mut self, world: &mut World, Contact { normal, depth }: Contact) {
        self.dragon.position += (normal * depth).as_dvec2();
        let (at, velocity) = (self.dragon.position, self.dragon.velocity);
        if velocity.dot(normal) > 0.0 {
            return;
        }
        let thrown = velocity.reject_from_normalized(normal) + normal * BELLY_BOUNCE.max(-0.7 * velocity.dot(normal));
        self.dragon.velocity = thrown.with_x(thrown.x.max(BELLY_SPEED));
        self.events.push(RaidEvent::Bounced(at));
        self.knock_on(world, Knock::burst(at, BELLY_REACH, BELLY_MULTIPLIER * self.gift_multiplier()));
        if self.powers.gifts.has_pair(Gift::IronBelly) {
            self.shake_ground(world);
        }
    }

    /// Sends a wave along the ground from under the dragon.
    pub(in crate::rules::dragon) fn shake_ground(&mut self, world: &World) {
        let below = self.dragon.position.with_y(world.ground().below(self.dragon.position).into());
        self.cast(SpellKind::Quake, below, Vec2::X * (self.dragon.velocity.x.max(0.0) + SpellKind::QUAKE_SPEED));
        self.events.push(RaidEvent::Quake(below));
    }

    /// Whether its horns would go through stone.
    pub fn is_ramming(&self) -> bool {
        self.has(Gift::Horns) && self.is_alive() && self.dragon.velocity.length() >= RAM_SPEED
    }

    /// The dragon goes through the thing of this number.
    pub(in crate::rules::dragon) fn ram_thing(&mut self, world: &mut World, index: usize) {
        let multiplier = RAM_MULTIPLIER * self.gift_multiplier();
        self.strike(&mut world.things[index], multiplier, 2.0 * self.dragon.velocity);
        self.burst_through(world, RaidEvent::Rammed(self.dragon.position));
    }

    /// The dragon goes through the bridge or the rock at `x`, and all that stood on that comes down with it.
    pub(in crate::rules::dragon) fn ram_span(&mut self, world: &mut World, x: f64) {
        let Some(slab) = world.ground().before(x).slab else { return };
        let (from, to) = world.landscape.ground.break_slab(x);
        let multiplier = RAM_MULTIPLIER * self.gift_multiplier();
        let stood_on_it =
            |thing: &&mut Thing| (from..to).contains(&thing.foot.x) && (thing.foot.y as f32 - slab.high).abs() < 5.0;
        for thing in world.things.iter_mut().filter(stood_on_it) {
            thing.foot.y = world.landscape.ground.at(thing.foot.x).floor.into();
            if thing.is_target() {
                self.strike(thing, multiplier, self.dragon.velocity);
            }
        }
        self.tally.add_points(SPAN_WORTH * multiplier);
        self.events.push(RaidEvent::Ignite { at: self.dragon.position, points: SPAN_WORTH * multiplier });
        let corners: [DVec2; 2] = [dvec2(from, slab.low.into()), dvec2(to, slab.high.into())];
        self.burst_through(world, RaidEvent::SpanBroke(corners));
    }

    fn burst_through(&mut self, world: &mut World, event: RaidEvent) {
        let speed = self.dragon.velocity.length();
        self.dragon.velocity = self.dragon.heading() * (speed + RAM_KICK).min(RAM_TOP_SPEED).max(speed);
        self.events.push(event);
        if self.powers.gifts.has_pair(Gift::Horns) {
            while self.strike_with_lightning(world) {}
        }
    }
}
