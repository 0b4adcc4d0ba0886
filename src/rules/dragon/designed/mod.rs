//! A tick of a raid over a designed country. Each file has one of its steps.

mod burning;
mod collisions;
mod fighting;

pub use burning::{breaks_stone, burns, HOT_TANK};

use super::air::{gale, skim};
use super::swoop::{PullOut, FEVER_AFTER};
use super::{Gift, Raid, RaidEvent, World};
use crate::control::{DragonControl, Wings};
use crate::math::ramp;
use crate::physics::dragon::Air;
use crate::time::DT;
use glam::Vec2;

/// m/s² of lift over a fire, and the metres above it at which that has died away.
const FIRE_LIFT: f32 = 7.0;
const FIRE_LIFT_HEIGHT: f32 = 45.0;
/// Metres from the dragon's middle within which it takes a coin, and within which a fever draws them in.
pub const COIN_REACH: f32 = 4.4;
const FEVER_REACH: f64 = 20.0;
const COIN_WORTH: u32 = 10;
/// Metres between two coins of one run, at the most.
const COIN_RUN: f64 = 18.0;
const PERFECT_WORTH: u32 = 100;
/// Seconds in which skimming fills the tank.
const SKIM_REFILL: f32 = 1.5;

impl Raid {
    pub(super) fn tick_over_designed(&mut self, world: &mut World, control: DragonControl) {
        self.shots.retain_mut(|shot| shot.fly() && !world.ground().is_solid(shot.position));
        if self.is_alive() {
            self.fly_over(world, control);
        } else if self.dragon.velocity != Vec2::ZERO {
            self.dragon.advance(DragonControl::default(), self.scheme(), Air::STILL, 1);
        }
        world.follow(self.distance);
        self.burn_things(world, control.fire);
        self.move_plain_boss(world);
        self.tick_fight(world);
        if self.is_alive() {
            self.use_gifts(world, control);
        }
        if self.is_alive() && !self.sheltered {
            self.follow_quest(world);
            self.catch_prizes();
            self.take_coins(world);
            self.fight_over(world);
        }
        self.collide(world);
    }

    fn fly_over(&mut self, world: &mut World, control: DragonControl) {
        let control = if self.setup.is_classic { DragonControl { wings: Wings::Loose, ..control } } else { control };
        if world.thin_air.follow(&world.landscape.ground, &self.dragon, control) {
            self.events.push(RaidEvent::Winded);
        }
        let (at, column) = (self.dragon.position, world.ground().at(self.dragon.position.x));
        world.thin_air.lift_beyond = world.landscape.piece_at(at.x).encounter.lift_beyond_thin_air;
        let mut air = world.thin_air.air(&column, &self.dragon, control.wings);
        let mut fires = world.things.iter().filter(|thing| (thing.foot.x - at.x).abs() < 6.0);
        if control.wings == Wings::Gliding && fires.any(|thing| thing.burning().is_some()) {
            air.push +=
                Vec2::Y * FIRE_LIFT * ramp(at.y as f32 - column.floor, FIRE_LIFT_HEIGHT, FIRE_LIFT_HEIGHT / 2.0);
        }
        air.push += self.push_of_gifts(world, control.wings, at.y as f32 - column.floor);
        if let Some(edge) = world.edge(self.distance) {
            air.push += gale(edge, at.x);
        }
        self.dragon.advance(control, self.scheme(), air, 1);
        world.is_dazed &= !control.flap && control.wings != Wings::Gliding;
        self.fire.refill(skim(&column, at.y as f32) * DT / SKIM_REFILL);

        let height = self.dragon.position.y as f32 - world.ground().below(self.dragon.position);
        let rise = if control.wings == Wings::Gliding { air.push.y } else { 0.0 };
        if let Some(PullOut { is_perfect: Some(is_perfect), .. }) = self.note_flight(control, height, rise) {
            self.judge_pull_out(world, is_perfect);
        }
        if self.swoop.is_feverish() {
            self.fire.refill(1.0);
        }
        if world.landscape.piece_at(at.x).encounter.role.holds_chain() {
            self.tally.keep_chain(false);
        }
    }

    fn judge_pull_out(&mut self, world: &mut World, is_perfect: bool) {
        if world.rules().pull_out_spacing.is_some_and(|spacing| self.distance < world.last_pull_out + spacing) {
            return;
        }
        world.last_pull_out = self.distance;
        let number = self.swoop.count(is_perfect);
        if is_perfect {
            self.tally.add_points(PERFECT_WORTH * number * self.tally.chain_multiplier());
            self.tally.perfects += 1;
            self.tally.lengthen_chain(true);
            self.fire.refill(1.0);
            self.events.push(RaidEvent::Perfect(number));
            if self.has(Gift::Club) {
                self.shake_ground(world);
            }
        } else {
            self.events.push(RaidEvent::TooHigh);
        }
        if number == FEVER_AFTER {
            self.events.push(RaidEvent::Fever);
        }
    }

    fn take_coins(&mut self, world: &mut World) {
        let dragon = self.dragon.position;
        if self.swoop.is_feverish() {
            for coin in world.coins.iter_mut().filter(|coin| coin.distance(dragon) < FEVER_REACH) {
                *coin = coin.lerp(dragon, 0.09);
            }
        }
        let (reach, coins_bridge_gaps) = (f64::from(COIN_REACH * COIN_REACH), world.rules().chain.coins_bridge_gaps);
        for at in world.coins.extract_if(.., |coin| coin.distance_squared(dragon) < reach) {
            let (before, last) = world.coin_run;
            let run = if at.x - last < COIN_RUN { before } else { 0 };
            world.coin_run = (run + 1, at.x);
            self.tally.add_points(COIN_WORTH * self.tally.chain_multiplier());
            self.tally.coins += 1;
            if coins_bridge_gaps {
                self.tally.keep_chain(false);
            }
            self.events.push(RaidEvent::Coin { at, run });
        }
    }
}
