//! Guards, hazards and the boss take aim and strike.

use crate::rules::dragon::boss::{Boss, Phase};
use crate::rules::dragon::enemies::Aim;
use crate::rules::dragon::hazards::{Hazard, HAZARD_WARNING};
use crate::rules::dragon::ruin::Knock;
use crate::rules::dragon::things::Thing;
use crate::rules::dragon::{Cause, Loot, Prize, Raid, RaidEvent, World, WIND_UP};
use crate::time::{ticks, DT};
use crate::track::country::{Attack, Class, EntityKind, Landscape, Weapon};
use glam::{dvec2, DVec2};
use std::ops::Range;

/// Metres ahead of the dragon between which a guard takes aim. A fast dragon is aimed at from farther.
const NEAREST_AIM: f64 = 26.0;
const FARTHEST_AIM: f64 = 22.0;
const AIM_SECONDS: f64 = 1.8;
/// Guards that may be taking aim at once. The arcs of more could not be told apart.
const MOST_AIMING: usize = 2;
/// A boss is worth this, times the number of its region.
const BOSS_WORTH: u32 = 5_000;
/// m/s at which its fall spreads to everything round it, and the ticks for which it does.
const SHOCK_SPEED: f32 = 60.0;
const SHOCK_TIME: u32 = ticks(2.0);
/// Metres from a boss's stern at which it leaves its mines.
const MINES: [DVec2; 2] = [dvec2(-2.0, 9.0), dvec2(-2.0, -8.0)];
/// Metres from the dragon within which it leaves none.
const MINE_RANGE: f64 = 28.0;
/// Metres before a standing boss's weak point in which it does not strike, and the share of its ground beyond which none does.
const RUN_UP: Range<f64> = -22.0..45.0;
const LAST_ATTACK: f32 = 0.93;
/// Where its gun is, from its weak point.
const GUN: DVec2 = dvec2(4.0, 3.0);

impl Raid {
    pub(super) fn fight_over(&mut self, world: &mut World) {
        let in_the_air = self.shots.len();
        let World { things, hazards, landscape, .. } = world;
        let hardening = landscape.catalogue.rules.hardening;
        let mut aiming = things.iter().filter(|thing| thing.gunner.aim.is_some()).count();
        for thing in things.iter_mut().filter(|thing| thing.age.is_none()) {
            let (traits, ahead) = (thing.traits, thing.foot.x - self.dragon.position.x);
            if let Some(weapon) = traits.weapon {
                let muzzle = thing.top() - DVec2::Y * f64::from(weapon.muzzle);
                let range = NEAREST_AIM..FARTHEST_AIM + AIM_SECONDS * f64::from(self.dragon.velocity.x);
                let may_aim = range.contains(&ahead) && aiming < MOST_AIMING;
                let aim =
                    may_aim.then(|| self.aim(weapon, thing.kind, hardening * thing.region as f32, muzzle)).flatten();
                thing.gunner.tick(weapon, &mut self.shots, || aim?.at(&self.dragon).inspect(|_| aiming += 1));
            }
            let is_due = thing.foot.x < Hazard::meeting_place(&self.dragon).x;
            if let Some(danger) = traits.hazard.filter(|_| is_due && self.sight.contains(thing.foot + DVec2::Y)) {
                thing.age = Some(0);
                hazards.push(Hazard::new(danger, thing.foot, thing.foot, &landscape.ground));
                self.events.push(RaidEvent::Warning);
            }
        }
        self.let_boss_attack(world);
        self.events.extend(self.shots.get(in_the_air).map(|shot| RaidEvent::Loose(shot.missile)));
        self.meet_shots();
        self.meet_hazards(world);
    }

    /// Moves the boss, keeps its open weak point among the things, and counts those that have been broken.
    pub(in crate::rules::dragon) fn move_boss(&mut self, world: &mut World) {
        let World { boss: Some(boss), things, landscape, .. } = world else { return };
        match boss.advance(&self.dragon, &landscape.ground) {
            Some(Phase::Fighting) => self.events.push(RaidEvent::BossArrived),
            Some(Phase::Escaped) => self.events.push(RaidEvent::BossEscaped),
            _ => {}
        }
        let is_just_broken = |thing: &&Thing| thing.traits.class == Class::WeakPoint && thing.age == Some(0);
        if let (Some(broken), Phase::Fighting) = (things.iter().find(is_just_broken), boss.phase) {
            boss.wound(broken.centre());
            self.reward(boss, broken.centre());
        }
        carry_core(boss, things, landscape);
        if let (Phase::Beaten, Some((at, age @ ..SHOCK_TIME))) = (boss.phase, boss.wounds[2]) {
            for unbroken in things.iter_mut().filter(|thing| thing.traits.class == Class::WeakPoint) {
                unbroken.age.get_or_insert(0);
            }
            self.knock_on(world, Knock::shock_wave(at, SHOCK_SPEED * age as f32 * DT));
        }
    }

    fn reward(&mut self, boss: &Boss, at: DVec2) {
        if boss.phase != Phase::Beaten {
            self.events.push(RaidEvent::BossHit(at));
            return;
        }
        let points = BOSS_WORTH * (boss.piece.region as u32 + 1);
        self.tally.add_points(points);
        self.is_victorious = self.finish_line.is_some();
        self.prizes.push(Prize::thrown(Loot::Heart, at));
        self.events.push(RaidEvent::BossBeaten { at, points });
    }

    fn let_boss_attack(&mut self, world: &mut World) {
        let World { boss: Some(boss), things, hazards, landscape, .. } = world else { return };
        if boss.phase != Phase::Fighting {
            return;
        }
        let gun = boss.weak_point(boss.hits(), &landscape.ground) + GUN;
        let is_in_sight = !boss.moves() || self.sight.contains(gun) && gun.x > self.dragon.position.x + 10.0;
        // One that stands leaves the run at its weak point free.
        let target = Hazard::meeting_place(&self.dragon);
        let is_run_up =
            |thing: &Thing| thing.traits.class == Class::WeakPoint && RUN_UP.contains(&(thing.foot.x - target.x));
        let holds_off = boss.piece.share(target.x) > LAST_ATTACK || !boss.moves() && things.iter().any(is_run_up);
        let attack = if is_in_sight && !holds_off { boss.attack() } else { None };
        // It will have moved on by the time that it shoots.
        let (pace, region) = (f64::from(boss.body.velocity.x), boss.piece.region);
        let gun_in = |ticks: u32| gun + DVec2::X * pace * f64::from(ticks as f32 * DT);
        if let Some(weapon) = boss.design.weapon {
            let hardness = landscape.catalogue.rules.hardening * region as f32;
            let aim = self.aim(weapon, EntityKind::Core, hardness, gun).filter(|_| attack == Some(Attack::Volley));
            let aim = aim.map(|aim| Aim { muzzle: gun_in(WIND_UP), ..aim });
            boss.gunner.tick(weapon, &mut self.shots, || aim?.at(&self.dragon));
        }
        match attack {
            Some(Attack::Strike(danger)) => {
                hazards.push(Hazard::new(danger, gun_in(HAZARD_WARNING), target, &landscape.ground));
                self.events.push(RaidEvent::Warning);
            }
            Some(Attack::Mines) if boss.body.position.x > self.dragon.position.x + MINE_RANGE => {
                let traits = landscape.catalogue.traits(EntityKind::Mine);
                things.extend(
                    MINES.map(|offset| Thing::new(EntityKind::Mine, traits, boss.body.position + offset, region)),
                );
            }
            _ => {}
        }
    }

    /// How a weapon at `muzzle` would aim, unless that is off the screen.
    fn aim(&self, weapon: Weapon, shooter: EntityKind, hardness: f32, muzzle: DVec2) -> Option<Aim> {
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

/// A moving boss's weak point is a thing like any other, for as long as it is open.
fn carry_core(boss: &Boss, things: &mut Vec<Thing>, landscape: &Landscape) {
    things.retain(|thing| thing.kind != EntityKind::Core);
    if boss.is_open() {
        let at = boss.weak_point(boss.hits(), &landscape.ground);
        let mut core =
            Thing::new(EntityKind::Core, landscape.catalogue.traits(EntityKind::Core), at, boss.piece.region);
        core.foot.y -= f64::from(core.size.y / 2.0);
        core.velocity.x = boss.body.velocity.x;
        things.push(core);
    }
}
