//! The dragon meets rock, water and walls. That costs a heart, or two for a plunge, and throws it back on its way.

use crate::physics::dragon::CRUISE_SPEED;
use crate::rules::dragon::things::{Blow, Thing};
use crate::rules::dragon::{Cause, Gift, Raid, RaidEvent, World, BELLY_LIMIT, BODY_RADIUS};
use crate::time::ticks;
use crate::track::country::{Contact, Surface, STEP};
use glam::{vec2, DVec2, Vec2};

/// m/s into the ground that make a plunge.
const PLUNGE_SPEED: f32 = 25.0;
/// m/s into water under which the dragon skips off it unhurt, and the m/s with which it leaves.
const SKIP_SPEED: f32 = 15.0;
const SKIP_BOUNCE: f32 = 5.0;
/// m/s with which the floor throws it up, and a roof down.
const FLOOR_BOUNCE: f32 = 13.0;
const ROOF_BOUNCE: f32 = 3.0;
/// How much of its speed along them it keeps.
const KEPT: f32 = 0.8;
/// m/s at which it scrambles along a wall, toward the way through.
const SCRAMBLE: Vec2 = vec2(15.0, 17.0);
/// Metres from the dragon's middle within which it smashes a house.
const SMASH_REACH: f32 = 3.0;
/// Ticks after a collision in which nothing else hurts: time to scramble up a cliff.
const GRACE: u32 = ticks(2.0);

impl Raid {
    pub(super) fn collide(&mut self, world: &mut World) {
        let at = self.dragon.position;
        if self.is_alive() {
            self.smash_houses(world);
            self.meet_things(world);
            self.meet_boss(world);
        }
        self.meet_rock(world, at);
    }

    fn meet_things(&mut self, world: &mut World) {
        let at = self.dragon.position;
        for index in 0..world.things.len() {
            let thing = &mut world.things[index];
            let is_near = (thing.foot.x - at.x).abs() < 12.0 && thing.is_solid() && self.is_alive();
            let Some(contact) = is_near.then(|| thing.contact(at, BODY_RADIUS)).flatten() else { continue };
            if self.is_ramming() {
                self.ram_thing(world, index);
                continue;
            }
            self.bump(Cause::Thing(thing.kind));
            if thing.traits.stone && !thing.traits.fragile {
                self.rebound(contact, 1.0);
            } else {
                // It gives way, for no points.
                thing.age = Some(0);
            }
        }
    }

    fn meet_boss(&mut self, world: &World) {
        let Some(fight) = &world.fight else { return };
        let Some(contact) = fight.contact(self.dragon.position, BODY_RADIUS) else { return };
        if fight.foe.is_soft() {
            self.swoop.spoil();
        } else {
            self.bump(Cause::Boss(fight.bout.design.kind));
        }
        self.rebound(contact, 1.0);
    }

    /// The dragon was `at` this place before anything threw it back.
    fn meet_rock(&mut self, world: &mut World, at: DVec2) {
        let Some(contact) = world.ground().contact(self.dragon.position, BODY_RADIUS) else { return };
        let is_in_span = |x: &f64| {
            let slab = world.ground().before(*x).slab;
            slab.is_some_and(|slab| (slab.low - 2.0..slab.high + 2.0).contains(&(at.y as f32)))
        };
        if let Some(x) = [at.x, at.x + STEP].into_iter().find(is_in_span).filter(|_| self.is_ramming()) {
            return self.ram_span(world, x);
        }
        let is_floor = contact.normal.y > 0.6;
        let closing = -self.dragon.velocity.dot(contact.normal);
        let column = world.ground().at(at.x);
        let surface = if at.y as f32 - column.floor < 2.0 * BODY_RADIUS { column.surface } else { Surface::Land };
        if surface == Surface::Water && is_floor && closing < SKIP_SPEED && self.is_alive() {
            self.dragon.position.y += f64::from(contact.depth);
            self.dragon.velocity.y = self.dragon.velocity.y.max(SKIP_BOUNCE);
            self.events.push(RaidEvent::Splash(at));
            return;
        }
        if surface == Surface::Land && is_floor && closing < BELLY_LIMIT && self.has(Gift::IronBelly) && self.is_alive()
        {
            return self.bounce(world, contact);
        }
        let is_plunge = is_floor && closing > PLUNGE_SPEED;
        if is_floor && closing > 0.0 && world.is_dazed && !self.is_victorious && !self.sheltered {
            self.die(Cause::Impact(surface));
        } else if is_plunge && self.hurt(Cause::Impact(surface)) {
            world.is_dazed = true;
            self.body.grace = 0;
            self.events.push(RaidEvent::Plunge);
        }
        self.bump(if is_plunge { Cause::Impact(surface) } else { Cause::Scrape(surface) });
        self.rebound(contact, (world.ground().at(at.x + 8.0).line - at.y as f32).signum());
    }

    /// What is fragile comes apart as the dragon flies through it, for its plain worth.
    fn smash_houses(&mut self, world: &mut World) {
        let at = self.dragon.position;
        let is_smashed = |thing: &&mut Thing| {
            thing.traits.fragile && !thing.traits.solid && thing.is_target() && thing.distance(at) < SMASH_REACH
        };
        for thing in world.things.iter_mut().filter(is_smashed) {
            self.fell(thing, Blow { push: 2.0 * self.dragon.velocity, ..Blow::PLAIN }, thing.traits.worth);
            self.tally.lengthen_chain(false);
        }
    }

    fn bump(&mut self, cause: Cause) {
        self.swoop.spoil();
        if self.hurt(cause) {
            self.body.grace = GRACE;
            self.events.push(RaidEvent::Bump(self.dragon.position));
        }
    }

    /// The way round a wall is up if `way_round` is 1, and down if it is -1.
    fn rebound(&mut self, Contact { normal, depth }: Contact, way_round: f32) {
        self.dragon.position += (normal * depth).as_dvec2();
        let velocity = self.dragon.velocity;
        let along = velocity.reject_from_normalized(normal) * KEPT;
        self.dragon.velocity = if !self.is_alive() && normal.y > 0.6 {
            Vec2::ZERO
        } else if velocity.dot(normal) > 0.0 {
            velocity
        } else if !self.is_alive() {
            along + normal
        } else if normal.x < -0.7 {
            SCRAMBLE * vec2(1.0, way_round)
        } else {
            let thrown = along + normal * if normal.y > 0.0 { FLOOR_BOUNCE } else { ROOF_BOUNCE };
            thrown.with_x(thrown.x.max(0.7 * CRUISE_SPEED))
        };
    }
}
