//! Dragon Attack: one raid, from the first flap to the last heart.
//!
//! This file has what every country shares. `designed/` has a tick over a designed country, and `first/` has all of the
//! first country.

mod air;
mod body;
mod boss;
mod country;
mod designed;
mod enemies;
mod event;
mod fight;
mod fire;
pub mod first;
mod gifts;
mod hazards;
mod loot;
mod plain_boss;
mod quest;
mod ruin;
mod score;
mod settling;
mod setup;
mod sight;
mod swoop;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod things;
mod world;

pub use air::{is_narrow, skim, ThinAir, SMOKE_DEPTH};
pub use body::{Body, Cause};
pub use boss::{BossStatus, Phase};
pub use country::Country;
pub use designed::{breaks_stone, burns, COIN_REACH, HOT_TANK};
pub use enemies::{Missile, Shot, WIND_UP};
pub use event::RaidEvent;
pub use fight::{Arm, Bout, Fight, Foe, Frostwing, Gantry, Keep, Kraken, Manoeuvre, Mule, Rock, Thunderer, Wyrm};
pub use fire::{fire_path, fire_reach, FireLine, Flame};
pub use gifts::{Gift, Gifts, Powers, Spell, SpellKind, BELLY_BOUNCE, BELLY_LIMIT, RAM_SPEED};
pub use hazards::{Hazard, HAZARD_WARNING};
pub use loot::{Loot, Prize};
pub use plain_boss::{PlainBoss, BOSS_HITS};
pub use quest::{Choice, Offer};
pub use ruin::{FUSE, TOPPLE_TIME};
pub use score::{swoop_multiplier, Tally, LOW_PASS, SWOOP_SPEEDS};
pub use setup::{RaidCourse, RaidSetup, StageCourse};
pub use sight::Sight;
pub use swoop::{FEVER_AFTER, FEVER_TIME};
#[cfg(test)]
pub use testing::HEARTS;
pub use things::{Row, Thing, RUNNING_SPEED, RUNNING_TIME};
pub use world::World;

use crate::control::{DragonControl, Wings};
use crate::math::Checksum;
use crate::physics::dragon::{Air, Dragon, Scheme};
use crate::time::{seconds, ticks};
use crate::track::country::Surface;
use fire::Fire;
use glam::{dvec2, DVec2, Vec2};
use swoop::{PullOut, Swoop};

/// Metres from the start line and above sea level: two and a half seconds of falling.
const START: DVec2 = dvec2(0.0, 44.0);
/// Metres from the middle of the dragon to its belly. Less than is drawn, so that near misses stay misses.
const BODY_RADIUS: f32 = 0.9;
/// Ticks for which a boss is seen to fall or to leave before its stage ends.
const COLLAPSE: u32 = ticks(3.2);
/// m/s² of lift that count as soaring.
const SOARING: f32 = 2.0;
/// Things of each kind that there is room for from the start, so that no tick allocates.
const ROOM: usize = 128;

/// A raid in progress. It changes only in [`Raid::tick`].
#[derive(Clone, Debug)]
pub struct Raid {
    pub setup: RaidSetup,
    pub country: Country,
    /// Metres from the start to the end of a stage that has no boss.
    pub finish_line: Option<f64>,
    pub dragon: Dragon,
    pub body: Body,
    pub killed_by: Option<Cause>,
    /// Whether it breathed fire in the last tick.
    pub breathing: bool,
    pub tally: Tally,
    /// The farthest that it has been from the start, in metres.
    pub distance: f64,
    pub shots: Vec<Shot>,
    pub prizes: Vec<Prize>,
    /// What happened in the last tick.
    pub events: Vec<RaidEvent>,
    pub swoop: Swoop,
    pub sight: Sight,
    pub powers: Powers,
    has_won: bool,
    /// Whether nothing shoots and nothing hurts, as in practice and after a win.
    sheltered: bool,
    /// Whether the boss that ends its stage has fallen, after which nothing hurts.
    is_victorious: bool,
    fire: Fire,
    ticks_flown: u32,
}

impl Raid {
    pub fn new(setup: RaidSetup) -> Self {
        let country = Country::new(&setup);
        let (start, sheltered) = match setup.course {
            RaidCourse::Practice { start } => (start, true),
            _ => (START, false),
        };
        let mut dragon = Dragon::cruising(start);
        dragon.breed = setup.breed;
        let chain_rules = country.world().map_or(first::CHAIN_RULES, |world| world.rules().chain.into());
        let gifts = setup.first_gifts();
        dragon.growth = gifts.growth();
        Self {
            powers: Powers::new(gifts),
            finish_line: setup.finish_line(),
            dragon,
            body: Body::new(setup.breed.hearts),
            killed_by: None,
            breathing: false,
            tally: Tally::new(chain_rules),
            distance: 0.0,
            shots: Vec::with_capacity(ROOM),
            prizes: Vec::with_capacity(ROOM),
            events: Vec::with_capacity(ROOM),
            swoop: Swoop::default(),
            sight: country.sight_for(&dragon),
            has_won: false,
            is_victorious: false,
            sheltered,
            fire: Fire::default(),
            ticks_flown: 0,
            country,
            setup,
        }
    }

    /// Advances one tick. After the dragon's death it falls and the fires burn on, and the result stands.
    pub fn tick(&mut self, control: DragonControl) {
        self.events.clear();
        self.with_country(|raid, country| match country {
            Country::OpenSky => raid.tick_in_open_sky(control),
            Country::First(first) => raid.tick_over_first(first, control),
            Country::Designed(world) => raid.tick_over_designed(world, control),
        });
        if self.is_at_end_of_stage() {
            self.win();
        }
    }

    /// Advances one tick round a dragon that has been posed, for a replay that these rules cannot fly.
    pub fn apply_pose(&mut self, breathing: bool, score: u32, alive: bool) {
        self.events.clear();
        // The country is built plot by plot, so a pose may not leap far ahead.
        self.distance = self.dragon.position.x.clamp(self.distance, self.distance + 10.0);
        self.ticks_flown += 1;
        self.fire.refill(1.0);
        self.with_country(|raid, country| match country {
            Country::OpenSky => raid.breathe(breathing, |_| false),
            Country::First(first) => raid.burn_sites(first, breathing),
            Country::Designed(world) => {
                world.follow(raid.distance);
                raid.burn_things(world, breathing);
                raid.move_plain_boss(world);
                raid.tick_fight(world);
                raid.follow_quest(world);
            }
        });
        self.prizes.clear();
        self.tally.score = score;
        if !alive {
            self.die(Cause::Impact(Surface::Land));
        }
    }

    pub fn is_alive(&self) -> bool {
        self.killed_by.is_none()
    }

    pub fn has_won(&self) -> bool {
        self.has_won
    }

    /// Whether its result stands.
    pub fn is_over(&self) -> bool {
        self.has_won || !self.is_alive()
    }

    pub fn score(&self) -> u32 {
        self.tally.score
    }

    /// Seconds flown.
    pub fn time(&self) -> f64 {
        seconds(self.ticks_flown)
    }

    /// Metres from the ground up to the dragon: none in the open sky.
    pub fn height(&self) -> f32 {
        let at = self.dragon.position;
        self.country.below(at).map_or(0.0, |below| at.y as f32 - below)
    }

    pub fn scheme(&self) -> Scheme {
        Scheme { stroke: self.setup.stroke(), is_classic: self.setup.is_classic }
    }

    /// Whether the dragon is dead, and has come to rest.
    pub fn has_landed(&self) -> bool {
        let has_sunk = self.country.first().is_some() && self.height() < 1.0;
        !self.is_alive() && (self.dragon.velocity == Vec2::ZERO || has_sunk)
    }

    /// How full the tank of fire is, from 0 to 1.
    pub fn tank(&self) -> f32 {
        self.fire.tank
    }

    /// The flames in the air, oldest first.
    pub fn flames(&self) -> impl DoubleEndedIterator<Item = &Flame> {
        self.fire.flames()
    }

    /// Adds the state to a checksum.
    pub fn add_to(&self, checksum: &mut Checksum) {
        self.dragon.add_to(checksum);
        for count in
            [self.score(), self.body.hearts, self.body.armour, self.flames().count() as u32, self.shots.len() as u32]
        {
            checksum.add(count.into());
        }
    }

    /// Runs a `step` that changes both the raid and its country, and then moves the sight. The country is lent out for
    /// it, so the step must use its argument and not `self.country`.
    fn with_country(&mut self, step: impl FnOnce(&mut Self, &mut Country)) {
        let mut country = std::mem::take(&mut self.country);
        step(self, &mut country);
        self.sight.follow(country.sight_for(&self.dragon), &self.dragon);
        self.country = country;
    }

    fn tick_in_open_sky(&mut self, control: DragonControl) {
        self.dragon.advance(control, self.scheme(), Air::STILL, 1);
        self.note_flight(control, 0.0, 0.0);
        self.breathe(control.fire, |_| false);
    }

    fn is_at_end_of_stage(&self) -> bool {
        let is_done = |boss: BossStatus| matches!(boss.phase, Phase::Beaten | Phase::Escaped) && boss.age >= COLLAPSE;
        match self.finish_line {
            Some(finish_line) => self.distance >= finish_line,
            None => matches!(self.setup.course, RaidCourse::Stage(_)) && self.country.boss().is_some_and(is_done),
        }
    }

    fn win(&mut self) {
        if !self.is_over() {
            self.has_won = true;
            self.tally.is_closed = true;
            self.sheltered = true;
            self.events.push(RaidEvent::Won);
        }
    }

    /// Moves the flames, and adds to them if fire is `wanted`.
    fn breathe(&mut self, wanted: bool, is_solid: impl Fn(DVec2) -> bool) {
        let breather = (self.is_alive() && wanted).then_some(&self.dragon);
        self.breathing = self.fire.tick(breather, is_solid);
    }

    /// Keeps count of a tick that was flown at `height` above the ground, in air that lifted by `rise`.
    fn note_flight(&mut self, control: DragonControl, height: f32, rise: f32) -> Option<PullOut> {
        self.distance = self.distance.max(self.dragon.position.x);
        self.ticks_flown += 1;
        self.body.grace = self.body.grace.saturating_sub(1);
        self.tally.tick();
        if rise > SOARING {
            self.tally.soaring_ticks += 1;
        }
        if control.flap {
            self.events.push(RaidEvent::Flap);
        }
        // A dive counts once it has been pulled out of, and so a fall never does.
        let wings = if self.setup.is_classic { Wings::Loose } else { control.wings };
        let pull_out = self.swoop.watch(&self.dragon, wings, height)?;
        self.tally.top_speed = self.tally.top_speed.max(pull_out.dive.top_speed);
        self.tally.swooped += pull_out.dive.burnt;
        Some(pull_out)
    }

    /// Keeps count of something that was lit by fire breathed at `speed`.
    fn note_fire(&mut self, speed: f32) {
        let is_swoop = swoop_multiplier(speed) > 1;
        self.tally.lengthen_chain(is_swoop);
        match &mut self.swoop.dive {
            Some(dive) if is_swoop => dive.burnt += 1,
            None if is_swoop && self.body.grace == 0 => self.tally.swooped += 1,
            _ => {}
        }
    }

    fn burn_arrows(&mut self) {
        if !self.is_alive() {
            return;
        }
        for flame in self.fire.flames() {
            let catches = |shot: &mut Shot| {
                shot.missile == Missile::Arrow && shot.position.distance(flame.position) < flame.radius().into()
            };
            for arrow in self.shots.extract_if(.., catches) {
                self.events.push(RaidEvent::ArrowBurnt(arrow.position));
            }
        }
    }

    fn catch_prizes(&mut self) {
        self.prizes.retain_mut(|prize| prize.fly(&self.dragon));
        for prize in self.prizes.extract_if(.., |prize| prize.is_caught(&self.dragon)) {
            self.body.take(prize.loot, self.dragon.breed.hearts);
            self.events.push(RaidEvent::Caught(prize.loot));
        }
    }

    fn meet_shots(&mut self) {
        let lands = |shot: &Shot| self.body.grace == 0 && Body::gap(&self.dragon, shot.position) < shot.radius();
        if let Some(index) = self.shots.iter().position(lands) {
            let shot = self.shots.remove(index);
            self.body.catch(&self.dragon, &shot);
            self.hurt(Cause::Shot(shot.shooter));
        }
    }

    /// Returns whether the dragon lost anything.
    fn hurt(&mut self, cause: Cause) -> bool {
        if !self.is_alive() || self.sheltered || self.is_victorious || self.body.grace > 0 {
            return false;
        }
        self.body.take_hit();
        self.tally.chain = 0;
        self.swoop.perfects = 0;
        self.events.push(RaidEvent::Hurt(cause));
        if self.body.hearts == 0 {
            self.die(cause);
        }
        true
    }

    fn die(&mut self, cause: Cause) {
        if self.is_alive() {
            self.killed_by = Some(cause);
            self.swoop = Swoop::default();
            self.events.push(RaidEvent::Crash);
        }
    }
}
