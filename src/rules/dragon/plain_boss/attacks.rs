//! A plain boss's part in a tick: it moves, takes its wounds and attacks.

use super::PlainBoss;
use crate::rules::dragon::enemies::Aim;
use crate::rules::dragon::hazards::{Hazard, HAZARD_WARNING};
use crate::rules::dragon::{Loot, Phase, Prize, Raid, RaidEvent, Thing, World, WIND_UP};
use crate::time::DT;
use crate::track::country::{Attack, Class, EntityKind, Landscape};
use glam::{dvec2, DVec2};
use std::ops::Range;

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
    /// Moves the boss, keeps its open weak point among the things, and counts those that have been broken.
    pub(in crate::rules::dragon) fn move_plain_boss(&mut self, world: &mut World) {
        let World { plain_boss: Some(boss), things, landscape, .. } = world else { return };
        match boss.advance(&self.dragon, &landscape.ground) {
            Some(Phase::Fighting) => self.events.push(RaidEvent::BossArrived),
            Some(Phase::Escaped) => self.events.push(RaidEvent::BossEscaped),
            _ => {}
        }
        let is_just_broken = |thing: &&Thing| thing.traits.class == Class::WeakPoint && thing.age == Some(0);
        if let (Some(broken), Phase::Fighting) = (things.iter().find(is_just_broken), boss.phase) {
            boss.wound(broken.centre());
            self.reward_blow(boss.phase, boss.piece.region, broken.centre());
            if boss.phase == Phase::Beaten {
                self.prizes.push(Prize::thrown(Loot::Heart, broken.centre()));
            }
        }
        carry_core(boss, things, landscape);
        if let (Phase::Beaten, Some((at, age))) = (boss.phase, boss.wounds[2]) {
            self.spread_shock(world, at, age);
        }
    }

    pub(in crate::rules::dragon) fn let_plain_boss_attack(&mut self, world: &mut World) {
        let World { plain_boss: Some(boss), things, hazards, landscape, .. } = world else { return };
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
}

/// A moving boss's weak point is a thing like any other, for as long as it is open.
fn carry_core(boss: &PlainBoss, things: &mut Vec<Thing>, landscape: &Landscape) {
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
