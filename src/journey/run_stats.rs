//! Counts all that a goal may ask of a run, by watching each of its ticks.

use super::Stat;
use crate::control::Wings;
use crate::math::atan2;
use crate::physics::dragon::{Dragon, STALL_SPEED};
use crate::rules::dragon::{skim, Choice, Raid, RaidEvent, COIN_REACH};
use crate::rules::drone::{Race, RaceEvent};
use crate::time::TICK_RATE;
use crate::track::country::{Biome, EntityKind};
use glam::Vec2;
use std::f32::consts::TAU;

/// The coins that a ring's middle is worth.
const MIDDLE_COINS: u32 = 4;
/// The strength from which a wake or a skim counts.
const FELT: f32 = 0.2;
/// Metres behind the dragon beyond which not even a fever draws a coin in.
const OUT_OF_REACH: f64 = 22.0;
/// Radians that the dragon's path must turn through, one way and on spread wings, to have looped.
const LOOP: f32 = 0.8 * TAU;

#[derive(Clone, Debug)]
pub struct RunStats {
    /// Those that are in seconds are counted in ticks.
    counts: [u32; Stat::COUNT],
    /// Metres glided since the last flap, and how far the dragon had come a tick ago.
    glided: f64,
    distance: f64,
    /// Coins taken since the last that was missed, and the x up to which misses have been counted.
    coin_run: u32,
    coins_judged_to: f64,
    coins_at_last_hit: u32,
    hits_before_boss: u32,
    /// Its time in tenths of a second, rounded up.
    tenths: u32,
    heading: Vec2,
    turned: f32,
    /// How far it had come when it was last under a bridge.
    last_bridge: Option<f64>,
}

impl Default for RunStats {
    fn default() -> Self {
        Self {
            counts: [0; Stat::COUNT],
            glided: 0.0,
            distance: 0.0,
            coin_run: 0,
            coins_judged_to: 0.0,
            coins_at_last_hit: 0,
            hits_before_boss: 0,
            tenths: 0,
            heading: Vec2::X,
            turned: 0.0,
            last_bridge: None,
        }
    }
}

impl RunStats {
    pub fn get(&self, stat: Stat) -> u32 {
        match stat {
            Stat::Time => self.tenths.div_ceil(10),
            Stat::BossTime => self.counts[stat as usize].div_ceil(TICK_RATE),
            Stat::Duel | Stat::Survive => self.get(Stat::Place),
            Stat::Wake | Stat::Lead | Stat::Spray | Stat::Soar => self.counts[stat as usize] / TICK_RATE,
            _ => self.counts[stat as usize],
        }
    }

    pub fn seconds(&self) -> f32 {
        self.tenths as f32 / 10.0
    }

    pub fn has_finished(&self) -> bool {
        self.get(Stat::Finish) > 0
    }

    pub fn has_met_boss(&self) -> bool {
        self.get(Stat::BossTime) > 0
    }

    /// What the run adds to the hoard.
    pub fn coins(&self) -> u32 {
        self.get(Stat::Coins) + self.get(Stat::Buildings) + MIDDLE_COINS * self.get(Stat::Middles)
    }

    pub fn watch_race(&mut self, race: &Race, seat: usize) {
        let racer = &race.racers[seat];
        if self.has_finished() || racer.is_out() || !race.started() {
            return;
        }
        for &(_, event) in race.events.iter().filter(|(whose, _)| *whose == seat) {
            match event {
                RaceEvent::Gate(_) => self.count(if racer.tank.streak > 0 { Stat::Middles } else { Stat::Rims }, true),
                RaceEvent::Kick(_) => self.count(Stat::Kicks, true),
                RaceEvent::Bonus(_) => self.count(Stat::BonusRings, true),
                _ => {}
            }
        }
        self.raise(Stat::Streak, racer.tank.streak as u32);
        self.count(Stat::Wake, racer.tank.wake > FELT);
        self.count(Stat::Lead, race.place(seat) == 1);
        self.set(Stat::Contacts, racer.contacts);
        self.set(Stat::Place, race.place(seat) as u32);
        self.tenths = (10.0 * racer.progress.finish_time().unwrap_or(race.time())).ceil() as u32;
        if racer.progress.finished() {
            self.set(Stat::Finish, 1);
        }
    }

    /// `wings` are as they were in the tick.
    pub fn watch_raid(&mut self, raid: &Raid, wings: Wings) {
        if self.has_finished() || !raid.is_alive() {
            return;
        }
        self.tenths = (10.0 * raid.time()).ceil() as u32;
        self.copy_tally(raid);
        self.follow_events(raid);
        if wings == Wings::Gliding {
            self.glided += raid.distance - self.distance;
        }
        self.distance = raid.distance;
        self.raise(Stat::Glide, self.glided as u32);
        self.miss_coins_before(raid.distance - OUT_OF_REACH, raid);
        self.raise(Stat::Unhurt, raid.tally.coins - self.coins_at_last_hit);
        self.follow_loop(&raid.dragon, wings);
        self.count(Stat::BossTime, raid.country.fight().is_some());
        self.set(Stat::Finish, raid.has_won().into());
        let Some(ground) = raid.country.ground() else { return };
        let (column, altitude) = (ground.at(raid.dragon.position.x), raid.dragon.position.y as f32);
        self.count(Stat::Spray, skim(&column, altitude) > FELT);
        // In the caves a slab is the floor of a gallery, and over lava it is a rock that floats.
        let is_bridge = column.slab.is_some() && !matches!(column.biome, Biome::Caves | Biome::Ember);
        if is_bridge && altitude < column.top() {
            self.count(Stat::Bridges, self.last_bridge.is_none_or(|last| raid.distance > last + 5.0));
            self.last_bridge = Some(raid.distance);
        }
    }

    fn copy_tally(&mut self, raid: &Raid) {
        let tally = &raid.tally;
        let counts = [
            (Stat::Score, raid.score()),
            (Stat::Coins, tally.coins),
            (Stat::Perfects, tally.perfects),
            (Stat::Chain, tally.longest_chain),
            (Stat::Swooped, tally.swooped),
            (Stat::Buildings, tally.buildings),
            (Stat::Guards, tally.guards),
            (Stat::Balloons, tally.balloons),
            (Stat::GiftBlows, tally.gift_blows),
            (Stat::Flocks, tally.flocks),
            (Stat::Soar, tally.soaring_ticks),
            (Stat::Carts, tally.burnt(&[EntityKind::Cart])),
            (Stat::Towers, tally.burnt(&[EntityKind::Tower, EntityKind::Lighthouse, EntityKind::Pillar])),
            (Stat::Ships, tally.burnt(&[EntityKind::Boat, EntityKind::Warship])),
        ];
        counts.into_iter().for_each(|(stat, count)| self.raise(stat, count));
    }

    /// Ends the run of coins if any has been left behind `x` since this last looked.
    fn miss_coins_before(&mut self, x: f64, raid: &Raid) {
        if raid.country.coins().iter().any(|coin| self.coins_judged_to < coin.x && coin.x <= x) {
            self.coin_run = 0;
        }
        self.coins_judged_to = self.coins_judged_to.max(x);
    }

    fn follow_events(&mut self, raid: &Raid) {
        // A plunge costs two hearts, and is one hit.
        if raid.events.iter().any(|event| matches!(event, RaidEvent::Hurt(_))) {
            self.count(Stat::Hits, true);
            self.coins_at_last_hit = raid.tally.coins;
        }
        for &event in &raid.events {
            match event {
                RaidEvent::Flap => {
                    self.count(Stat::Flaps, true);
                    self.glided = 0.0;
                }
                RaidEvent::Bump(_) | RaidEvent::Splash(_) => self.turned = 0.0,
                RaidEvent::Coin { at, .. } => {
                    // A fever draws coins in from all round, in any order.
                    if !raid.swoop.is_feverish() {
                        self.miss_coins_before(at.x.min(raid.dragon.position.x - f64::from(COIN_REACH)), raid);
                    }
                    self.coin_run += 1;
                    self.raise(Stat::CoinRun, self.coin_run);
                }
                RaidEvent::Chose(Choice::Gift(_)) => self.count(Stat::Gifts, true),
                RaidEvent::Fever => self.count(Stat::Fevers, true),
                RaidEvent::BossArrived => self.hits_before_boss = self.get(Stat::Hits),
                RaidEvent::BossBeaten { .. } => {
                    self.count(Stat::Bosses, true);
                    self.count(Stat::CleanBosses, self.get(Stat::Hits) == self.hits_before_boss);
                }
                _ => {}
            }
        }
    }

    /// A dragon that stalls tumbles through the same angles, and has not looped.
    fn follow_loop(&mut self, dragon: &Dragon, wings: Wings) {
        let (heading, is_flying) =
            (dragon.heading(), wings == Wings::Gliding && dragon.velocity.length() > STALL_SPEED);
        let turn = atan2(self.heading.perp_dot(heading), self.heading.dot(heading));
        self.heading = heading;
        self.turned = if is_flying { self.turned + turn } else { 0.0 };
        if self.turned.abs() > LOOP {
            self.count(Stat::Loops, true);
            self.turned -= TAU.copysign(self.turned);
        }
    }

    fn set(&mut self, stat: Stat, count: u32) {
        self.counts[stat as usize] = count;
    }

    fn raise(&mut self, stat: Stat, count: u32) {
        self.set(stat, self.counts[stat as usize].max(count));
    }

    fn count(&mut self, stat: Stat, has_happened: bool) {
        self.counts[stat as usize] += u32::from(has_happened);
    }
}
