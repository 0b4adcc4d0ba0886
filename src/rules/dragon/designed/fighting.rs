//! Guards and hazards take aim and strike.

use crate::rules::dragon::enemies::Aim;
use crate::rules::dragon::hazards::{Hazard, HAZARD_WARNING};
use crate::rules::dragon::{Cause, Raid, RaidEvent, World};
use crate::track::country::{EntityKind, Weapon};
use glam::DVec2;

/// Metres ahead of the dragon between which a guard takes aim. A fast dragon is aimed at from farther.
const NEAREST_AIM: f64 = 26.0;
const FARTHEST_AIM: f64 = 22.0;
const AIM_SECONDS: f64 = 1.8;

impl Raid {
    pub(super) fn fight_over(&mut self, world: &mut World) {
        let in_the_air = self.shots.len();
        let World { things, hazards, landscape, .. } = world;
        let rules = &landscape.catalogue.rules;
        let mut aiming = things.iter().filter(|thing| thing.gunner.aim.is_some()).count();
        for thing in things.iter_mut().filter(|thing| thing.age.is_none()) {
            let (traits, ahead) = (thing.traits, thing.foot.x - self.dragon.position.x);
            if let Some(weapon) = traits.weapon {
                let muzzle = thing.top() - DVec2::Y * f64::from(weapon.muzzle);
                let range = NEAREST_AIM..FARTHEST_AIM + AIM_SECONDS * f64::from(self.dragon.velocity.x);
                let may_aim = range.contains(&ahead) && aiming < rules.most_aiming_in(thing.region);
                let aim = may_aim
                    .then(|| self.aim(weapon, thing.kind, rules.hardening * thing.region as f32, muzzle))
                    .flatten();
                thing.gunner.tick(weapon, &mut self.shots, || aim?.at(&self.dragon).inspect(|_| aiming += 1));
            }
            let is_due = thing.foot.x < Hazard::meeting_place(&self.dragon).x;
            if let Some(danger) = traits.hazard.filter(|_| is_due && self.sight.contains(thing.foot + DVec2::Y)) {
                thing.age = Some(0);
                hazards.push(Hazard::new(danger, thing.foot, thing.foot, &landscape.ground));
                self.events.push(RaidEvent::Warning);
            }
        }
        self.let_plain_boss_attack(world);
        self.events.extend(self.shots.get(in_the_air).map(|shot| RaidEvent::Loose(shot.missile)));
        self.meet_shots();
        self.meet_hazards(world);
    }

    /// How a weapon at `muzzle` would aim, unless that is off the screen.
    pub(in crate::rules::dragon) fn aim(
        &self,
        weapon: Weapon,
        shooter: EntityKind,
        hardness: f32,
        muzzle: DVec2,
    ) -> Option<Aim> {
        self.sight.contains(muzzle).then_some(Aim { weapon, shooter, muzzle, regions: hardness })
    }

    fn meet_hazards(&mut self, world: &mut World) {
        world.hazards.retain(|hazard| !hazard.is_over());
        for hazard in &mut world.hazards {
            hazard.age += 1;
            if hazard.age == HAZARD_WARNING {
                self.events.push(RaidEvent::Struck(hazard.danger));
            }
            if hazard.strikes_in(0) && hazard.gap(&self.dragon) < 0.0 {
                self.hurt(Cause::Hazard(hazard.danger));
            }
        }
    }
}
