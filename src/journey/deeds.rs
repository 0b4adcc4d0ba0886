//! Counts every feat of a run, by watching each of its ticks.

use super::Feat;
use crate::control::Wings;
use crate::math::atan2;
use crate::rules::dragon::{skim, Raid, RaidCue, RaidEvent, Stat};
use crate::rules::drone::{Race, RaceEvent};
use crate::time::TICK_RATE;
use crate::track::country::EntityKind;
use glam::Vec2;
use std::f32::consts::TAU;

/// The coins that a ring's middle is worth.
const MIDDLE_COINS: u32 = 4;
/// The strength from which a wake or a skim counts.
const FELT: f32 = 0.2;
/// Radians that the dragon's path must turn through, one way and on spread wings, to have looped.
const LOOP: f32 = 0.8 * TAU;

#[derive(Clone, Debug)]
pub struct RunStats {
    /// Those that are in seconds are counted in ticks.
    counts: [u32; Feat::COUNT],
    /// How far the dragon had come when it last flapped.
    last_flap: f64,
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
            counts: [0; Feat::COUNT],
            last_flap: 0.0,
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
    pub fn get(&self, feat: Feat) -> u32 {
        match feat {
            Feat::Time => self.tenths.div_ceil(10),
            Feat::Duel | Feat::Survive => self.get(Feat::Place),
            Feat::Wake | Feat::Boost | Feat::Lead | Feat::Spray | Feat::Soar => self.counts[feat as usize] / TICK_RATE,
            _ => self.counts[feat as usize],
        }
    }

    pub fn seconds(&self) -> f32 {
        self.tenths as f32 / 10.0
    }

    pub fn has_finished(&self) -> bool {
        self.get(Feat::Finish) > 0
    }

    /// What the run adds to the hoard.
    pub fn coins(&self) -> u32 {
        self.get(Feat::Coins) + MIDDLE_COINS * self.get(Feat::Middles)
    }

    /// Nothing more is counted after this.
    pub fn finish(&mut self) {
        self.set(Feat::Finish, 1);
    }

    pub fn watch_race(&mut self, race: &Race, seat: usize) {
        let racer = &race.racers[seat];
        if self.has_finished() || racer.is_retired() || !race.started() {
            return;
        }
        for &(_, event) in race.events.iter().filter(|(whose, _)| *whose == seat) {
            if let RaceEvent::Gate(_) = event {
                self.count(if racer.tank.streak > 0 { Feat::Middles } else { Feat::Rims }, true);
            }
        }
        self.raise(Feat::Streak, racer.tank.streak as u32);
        self.count(Feat::Wake, racer.tank.wake > FELT);
        self.count(Feat::Boost, racer.is_boosting());
        self.count(Feat::Lead, race.place(seat) == 1);
        self.set(Feat::Contacts, racer.contacts);
        self.set(Feat::Place, race.place(seat) as u32);
        self.tenths = (10.0 * racer.progress.finish_time().unwrap_or(race.time())).ceil() as u32;
        if racer.progress.finished() {
            self.finish();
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
        self.raise(Feat::Glide, (raid.distance - self.last_flap) as u32);
        self.raise(Feat::Unhurt, raid.tally.coins - self.coins_at_last_hit);
        self.follow_loop(raid.dragon.heading(), wings);
        let Some(ground) = raid.ground() else { return };
        let (column, altitude) = (ground.at(raid.dragon.position.x), raid.dragon.position.y as f32);
        self.count(Feat::Spray, skim(&column, altitude) > FELT);
        if column.slab.is_some() && altitude < column.top() {
            self.count(Feat::Bridges, self.last_bridge.is_none_or(|last| raid.distance > last + 5.0));
            self.last_bridge = Some(raid.distance);
        }
    }

    fn copy_tally(&mut self, raid: &Raid) {
        let tally = &raid.tally;
        let counts = [
            (Feat::Score, raid.score()),
            (Feat::Coins, tally.coins),
            (Feat::Perfects, tally.perfects),
            (Feat::Chain, tally.get(Stat::LongestChain)),
            (Feat::Swooped, tally.get(Stat::Swooped)),
            (Feat::Buildings, tally.get(Stat::Burnt)),
            (Feat::Guards, tally.get(Stat::Guards)),
            (Feat::Balloons, tally.get(Stat::Balloons)),
            (Feat::Soar, tally.get(Stat::SoaringTicks)),
            (Feat::Carts, tally.burnt(&[EntityKind::Cart])),
            (Feat::Towers, tally.burnt(&[EntityKind::Tower, EntityKind::Lighthouse])),
            (Feat::Ships, tally.burnt(&[EntityKind::Boat, EntityKind::Warship])),
        ];
        counts.into_iter().for_each(|(feat, count)| self.raise(feat, count));
    }

    fn follow_events(&mut self, raid: &Raid) {
        for event in &raid.events {
            match event {
                RaidEvent::Flap => {
                    self.count(Feat::Flaps, true);
                    self.last_flap = raid.distance;
                }
                RaidEvent::Hurt(_) => {
                    self.count(Feat::Hits, true);
                    self.coins_at_last_hit = raid.tally.coins;
                }
                _ => {}
            }
        }
        for &cue in &raid.cues {
            match cue {
                RaidCue::Coin { run, .. } => self.raise(Feat::CoinRun, run + 1),
                RaidCue::Fever => self.count(Feat::Fevers, true),
                RaidCue::BossArrived => self.hits_before_boss = self.get(Feat::Hits),
                RaidCue::BossBeaten { .. } => {
                    self.count(Feat::Bosses, true);
                    self.count(Feat::CleanBosses, self.get(Feat::Hits) == self.hits_before_boss);
                }
                _ => {}
            }
        }
    }

    fn follow_loop(&mut self, heading: Vec2, wings: Wings) {
        let turn = atan2(self.heading.perp_dot(heading), self.heading.dot(heading));
        self.heading = heading;
        self.turned = if wings == Wings::Gliding { self.turned + turn } else { 0.0 };
        if self.turned.abs() > LOOP {
            self.count(Feat::Loops, true);
            self.turned -= TAU.copysign(self.turned);
        }
    }

    fn set(&mut self, feat: Feat, count: u32) {
        self.counts[feat as usize] = count;
    }

    fn raise(&mut self, feat: Feat, count: u32) {
        self.set(feat, self.counts[feat as usize].max(count));
    }

    fn count(&mut self, feat: Feat, has_happened: bool) {
        self.counts[feat as usize] += u32::from(has_happened);
    }
}
