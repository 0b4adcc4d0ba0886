//! A tick of a raid over the first country, or in the open sky. Records and replays hold these rules to the bit.

use super::{rising_air, swoop_multiplier, Cause, Prize, Raid, RaidEvent, Stat, BODY_RADIUS, LOW_PASS};
use crate::control::{DragonControl, Wings};
use crate::time::DT;
use crate::track::country::EntityKind;
use crate::track::Terrain;
use glam::{DVec2, Vec2};

/// m/s into the ground. A slower touch is a scrape, which bounces the dragon up this fast, and a faster one kills.
const SCRAPE_SPEED: f32 = 11.0;

impl Raid {
    pub(super) fn tick_over_first(&mut self, control: DragonControl) {
        self.shots.retain_mut(|shot| {
            shot.fly() && self.terrain.is_some_and(|terrain| shot.position.y > terrain.height(shot.position.x).into())
        });
        if self.is_alive() {
            self.fly_over_first(control);
        } else if self.height() > BODY_RADIUS + 0.01 {
            self.dragon.fly(DragonControl::default(), 0.0, 0.0);
        }
        self.burn_sites(control.fire);
        let Some(terrain) = self.terrain else { return };
        if self.is_alive() && !self.sheltered {
            self.gather();
            self.fight_over_first();
        }
        self.meet_ground(&terrain);
    }

    fn fly_over_first(&mut self, control: DragonControl) {
        let gliding = self.terrain.filter(|_| control.wings == Wings::Gliding && !self.classic);
        let rise = gliding.map_or(0.0, |terrain| rising_air(&terrain, self.sites(), self.dragon.position));
        let (mut dragon, height) = (self.dragon, self.height());
        self.fly_alike(&mut dragon, control, height, rise);
        self.dragon = dragon;
        self.note_flight(control, height, rise);
    }

    pub(super) fn burn_sites(&mut self, wanted: bool) {
        let (alive, is_low) = (self.is_alive(), self.height() < LOW_PASS);
        let is_solid = |at: DVec2| self.terrain.is_some_and(|terrain| at.y < terrain.height(at.x).into());
        self.breathing = self.fire.tick((alive && wanted).then_some(&self.dragon), is_solid);
        let Some(terrain) = self.terrain else { return };
        self.sites.follow(&terrain, self.distance);
        self.sites.smoulder(|site| {
            if alive {
                let sort = EntityKind::from(site.plot.kind);
                let points = sort.traits().worth / 2;
                self.tally.count(sort, points);
                self.tally.add(Stat::Spread, 1);
                self.events.push(RaidEvent::Ignite { at: site.ridge(), points });
            }
        });
        for index in 0..if alive { self.fire.flames().count() } else { 0 } {
            let flame = self.fire.flame(index);
            let Some(site) = self.sites.ignite(flame.position, flame.radius()) else { continue };
            let sort = EntityKind::from(site.plot.kind);
            let multiplier = swoop_multiplier(flame.swoop_speed) * self.tally.chain_multiplier();
            let points = sort.traits().worth * multiplier * (2 + u32::from(is_low)) / 2;
            self.tally.count(sort, points);
            self.note_fire(flame.swoop_speed, is_low);
            self.events.push(RaidEvent::Ignite { at: site.ridge(), points });
            self.prizes.extend(Prize::from(&site).filter(|_| !self.sheltered));
        }
        self.burn_arrows();
    }

    fn fight_over_first(&mut self) {
        let in_the_air = self.shots.len();
        self.sites.all.iter_mut().for_each(|site| site.fight(&self.dragon, &mut self.shots));
        self.events.extend(self.shots.get(in_the_air).map(|shot| RaidEvent::Loose(shot.missile)));
        self.meet_shots();
        if let Some((x, hits)) = self.storm.tick(&self.dragon, self.height()) {
            self.events.push(RaidEvent::Strike(x));
            if hits {
                self.hurt(Cause::Lightning, None);
            }
        }
    }

    fn meet_ground(&mut self, terrain: &Terrain) {
        let depth = BODY_RADIUS - self.height();
        if depth < 0.0 {
            return;
        }
        let normal = Vec2::new(-terrain.slope(self.dragon.position.x), 1.0).normalize();
        self.dragon.position.y += f64::from(depth);
        self.swoop.spoil();
        if -self.dragon.velocity.dot(normal) > SCRAPE_SPEED && !self.sheltered {
            self.die(Cause::Impact, None);
        }
        self.hurt(Cause::Scrape, None);
        self.dragon.velocity = match self.is_alive() {
            true => self.dragon.velocity.reject_from_normalized(normal) * 0.8 + normal * SCRAPE_SPEED,
            false => Vec2::ZERO,
        };
        self.dragon.position.y += f64::from(self.dragon.velocity.y.max(0.0) * DT);
    }
}
