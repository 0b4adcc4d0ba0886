//! Dragon Attack: one raid, from the first flap to the last heart.
//!
//! This file has what every country shares. `second/` is a tick over the designed country, and `first` one over the first.

mod air;
mod body;
mod boss;
mod cues;
mod enemies;
mod fire;
mod first;
mod hazards;
mod loot;
mod rival;
mod ruin;
mod score;
mod second;
mod sight;
mod sites;
mod sky;
mod swoop;
#[cfg(test)]
mod tests;
mod things;
mod world;

pub use body::{Body, Cause, Stuck, HEARTS};
pub use enemies::{Missile, Shot, AIMING_RANGE, WIND_UP};
pub use fire::{fire_path, fire_reach, Flame};
pub use loot::{Loot, Prize};
pub use score::{swoop_multiplier, Stat, Tally, CHAIN_TIME, SWOOP_SPEEDS};
pub use sites::Site;
pub use sky::{rising_air, Storm, STORM_HEIGHT, STRIKE_REACH};

pub use air::{skim, ThinAir};
pub use body::Harm;
pub use cues::RaidCue;
pub use fire::FireLine;
pub use hazards::Hazard;
pub use score::LOW_PASS;
pub use second::{breaks_stone, COIN_REACH};

pub use sight::{Sight, SEEN_SIDEWAYS};
pub use things::Thing;
pub use world::World;
#[cfg(feature = "window")]
pub use {
    air::is_narrow,
    boss::{Boss, Phase, BOSS_HITS},
    hazards::HAZARD_WARNING,
    ruin::{FUSE, TOPPLE_TIME},
    second::HOT_TANK,
    sight::{SEEN_AHEAD, SEEN_BEHIND},
    swoop::{FEVER_AFTER, FEVER_TIME},
};

use crate::control::{DragonControl, Wings};
use crate::math::{ramp, Checksum};
use crate::physics::breed::Breed;
use crate::physics::dragon::{Air, Dragon, Scheme};
use crate::physics::stroke::Stroke;
use crate::time::seconds;
use crate::track::country::{Ground, Stop};
use crate::track::Terrain;
use fire::Fire;
use glam::{dvec2, DVec2, Vec2};
use score::ChainRules;
use sight::{Interest, MOST_HEIGHT};
use sites::Sites;
use swoop::{PullOut, Swoop};

/// Metres above sea level at the start: two and a half seconds of falling.
const START_HEIGHT: f64 = 44.0;
/// Metres from the middle of the dragon to its belly. Less than is drawn, so that near misses stay misses.
const BODY_RADIUS: f32 = 0.9;
/// Metres above the first country between which the air thins until flaps do nothing.
const CEILING: (f32, f32) = (85.0, 120.0);
/// Metres from the bottom of the sight to its top over the first country, where a dragon may fly that high.
const FIRST_SIGHT: f32 = 140.0;

/// Things of each kind that there is room for from the start, so that no tick allocates.
const ROOM: usize = 128;

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaidEvent {
    /// A flap began.
    Flap,
    /// Something caught fire.
    Ignite {
        /// Its top.
        at: DVec2,
        /// What it scored.
        points: u32,
    },
    /// A guard loosed this.
    Loose(Missile),
    /// Fire burnt an arrow here.
    ArrowBurnt(DVec2),
    /// The dragon lost a heart or a plate.
    Hurt(Cause),
    /// It caught this.
    Caught(Loot),
    /// Lightning struck this far along.
    Strike(f64),
    /// It died.
    Crash,
}

/// A raid in progress.
#[derive(Clone, Debug)]
pub struct Raid {
    /// The country below, or `None` in the open sky, which has no ceiling, wind or enemies either.
    pub terrain: Option<Terrain>,
    /// Whether it is flown by the older, simpler scheme.
    pub classic: bool,
    /// Whether it is only practice, in which nothing shoots and nothing hurts.
    pub sheltered: bool,
    /// The dragon's motion.
    pub dragon: Dragon,
    /// Its health.
    pub body: Body,
    /// What killed it, once something has.
    pub killed_by: Option<Cause>,
    /// Whether it breathed fire in the last tick.
    pub breathing: bool,
    /// Its score and its deeds.
    pub tally: Tally,
    /// The farthest that it has been from the start, in metres.
    pub distance: f64,
    /// Missiles in the air.
    pub shots: Vec<Shot>,
    /// Loot in the air.
    pub prizes: Vec<Prize>,
    /// The storm above.
    pub storm: Storm,
    /// What happened in the last tick.
    pub events: Vec<RaidEvent>,
    pub cues: Vec<RaidCue>,
    /// More of what killed it than its cause can say.
    pub last_harm: Option<Harm>,
    pub swoop: Swoop,
    pub sight: Sight,
    stroke: Stroke,
    fire: Fire,
    /// What stands in the first country, and all of a designed one.
    sites: Sites,
    world: Option<Box<World>>,
    ticks_flown: u32,
}

impl Raid {
    /// A raid over the first generator's country of `seed`.
    pub fn new(seed: u64) -> Self {
        Self::over(Some(Terrain::new(seed)), false)
    }

    /// Level flight with nothing to hit, for studying the flight model.
    pub fn open_sky() -> Self {
        Self::over(None, false)
    }

    /// A raid over `terrain`, or in the open sky.
    pub fn over(terrain: Option<Terrain>, classic: bool) -> Self {
        let designed = terrain.filter(Terrain::is_designed);
        Self::begin(terrain, classic, designed.map(|terrain| World::new(terrain.seed, classic, &[])))
    }

    /// A raid that begins with these encounters. No replay could give it again.
    pub fn through(stops: &[Stop], seed: u64, classic: bool) -> Self {
        Self::begin(Some(Terrain::newest(seed)), classic, Some(World::new(seed, classic, stops)))
    }

    /// The same raid, flown by another kind of dragon.
    pub fn flown_by(mut self, breed: &'static Breed) -> Self {
        self.dragon.breed = breed;
        self.body.hearts = breed.hearts;
        self
    }

    /// The same raid, with the wings that the first country is flown with.
    pub fn with_first_stroke(self) -> Self {
        Self { stroke: Stroke::First, ..self }
    }

    fn begin(terrain: Option<Terrain>, classic: bool, world: Option<World>) -> Self {
        let first = terrain.filter(|terrain| !terrain.is_designed());
        let mut sites = Sites::new();
        first.inspect(|terrain| sites.follow(terrain, 0.0));
        let mut raid = Self {
            terrain,
            classic,
            sheltered: false,
            dragon: Dragon::cruising(dvec2(0.0, START_HEIGHT)),
            body: Body::new(),
            killed_by: None,
            breathing: false,
            tally: Tally::new(if world.is_some() { ChainRules::DESIGNED } else { ChainRules::FIRST }),
            distance: 0.0,
            shots: Vec::with_capacity(ROOM),
            prizes: Vec::with_capacity(ROOM),
            storm: Storm::default(),
            events: Vec::with_capacity(ROOM),
            cues: Vec::with_capacity(ROOM),
            last_harm: None,
            swoop: Swoop::default(),
            sight: Sight { x: 0.0, bottom: 0.0, top: 0.0 },
            stroke: if first.is_some() { Stroke::First } else { Stroke::Quick },
            fire: Fire::default(),
            sites,
            world: world.map(Box::new),
            ticks_flown: 0,
        };
        raid.place_dragon(raid.dragon);
        raid
    }

    /// Puts the dragon somewhere before the raid begins.
    pub fn place_dragon(&mut self, dragon: Dragon) {
        self.dragon = dragon;
        self.sight = self.wanted_sight();
    }

    /// Advances one tick. After the dragon's death it falls and the fires burn on, and the result stands.
    pub fn tick(&mut self, control: DragonControl) {
        self.events.clear();
        self.cues.clear();
        match self.world.take() {
            Some(mut world) => {
                self.tick_over(&mut world, control);
                self.world = Some(world);
            }
            None => self.tick_over_first(control),
        }
        self.sight.follow(self.wanted_sight(), &self.dragon);
    }

    /// Advances one tick round a dragon that has been posed, for a replay that these rules cannot fly.
    pub fn stage(&mut self, breathing: bool, score: u32, alive: bool) {
        self.events.clear();
        self.cues.clear();
        // The country is built plot by plot, so a pose may not leap far ahead.
        self.distance = self.dragon.position.x.clamp(self.distance, self.distance + 10.0);
        self.ticks_flown += 1;
        self.fire.refill(1.0);
        match self.world.take() {
            Some(mut world) => {
                world.follow(self.distance);
                self.burn_things(&mut world, breathing);
                self.move_boss(&mut world);
                self.world = Some(world);
            }
            None => self.burn_sites(breathing),
        }
        self.sight.follow(self.wanted_sight(), &self.dragon);
        self.prizes.clear();
        self.tally.set(Stat::Score, score);
        if !alive {
            self.die(Cause::Impact, None);
        }
    }

    /// Whether nothing has killed the dragon yet.
    pub fn is_alive(&self) -> bool {
        self.killed_by.is_none()
    }

    /// Points so far.
    pub fn score(&self) -> u32 {
        self.tally.get(Stat::Score)
    }

    /// Seconds flown.
    pub fn time(&self) -> f64 {
        seconds(self.ticks_flown)
    }

    /// Metres from the ground up to the dragon: none in the open sky.
    pub fn height(&self) -> f32 {
        let at = self.dragon.position;
        let below = self.ground().map(|ground| ground.below(at)).or_else(|| self.floor(at.x));
        below.map_or(0.0, |below| at.y as f32 - below)
    }

    /// The height of the ground at `x`, which must be near the dragon.
    pub fn floor(&self, x: f64) -> Option<f32> {
        self.ground().map(|ground| ground.at(x).floor).or_else(|| Some(self.terrain?.height(x)))
    }

    pub fn world(&self) -> Option<&World> {
        self.world.as_deref()
    }

    pub fn ground(&self) -> Option<&Ground> {
        self.world().map(World::ground)
    }

    pub fn scheme(&self) -> Scheme {
        Scheme { stroke: self.stroke, is_classic: self.classic }
    }

    /// Whether the dragon is dead, and has come to rest.
    pub fn has_landed(&self) -> bool {
        !self.is_alive() && (self.dragon.velocity == Vec2::ZERO || self.world.is_none() && self.height() < 1.0)
    }

    /// How full the tank of fire is, from 0 to 1.
    pub fn tank(&self) -> f32 {
        self.fire.tank
    }

    /// The flames in the air, oldest first.
    pub fn flames(&self) -> impl DoubleEndedIterator<Item = &Flame> {
        self.fire.flames()
    }

    /// The buildings and guards of the first country that are near the dragon.
    pub fn sites(&self) -> impl Iterator<Item = &Site> {
        self.sites.all.iter()
    }

    /// All that is near the dragon, in whichever country.
    pub fn things(&self) -> impl Iterator<Item = Thing> + '_ {
        self.sites().map(Thing::like).chain(self.world().into_iter().flat_map(|world| world.things.iter().copied()))
    }

    /// Flies `dragon` for a tick in this raid's scheme, at a `height` above the ground and in air that lifts by `rise`.
    pub fn fly_alike(&self, dragon: &mut Dragon, control: DragonControl, height: f32, rise: f32) {
        let density = ramp(height, CEILING.1, CEILING.0);
        let push = if self.classic { Vec2::ZERO } else { Vec2::Y * rise };
        dragon.advance(control, self.scheme(), Air { density, push }, 1);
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

    fn wanted_sight(&self) -> Sight {
        let x = self.dragon.position.x;
        if let Some(world) = self.world() {
            return Sight::of(&self.dragon, world.interest(x), MOST_HEIGHT);
        }
        let floors = [0.0, 30.0, 60.0].map(|ahead| self.floor(x + ahead).unwrap_or(self.dragon.position.y as f32));
        let near = self.sites().filter(|site| (0.0..SEEN_SIDEWAYS.into()).contains(&(site.plot.x - x)));
        let high = near.map(|site| site.ridge().y as f32 + 3.0).fold(f32::MIN, f32::max);
        Sight::of(&self.dragon, Interest { low: floors.into_iter().fold(f32::MAX, f32::min), high }, FIRST_SIGHT)
    }

    /// Keeps count of a tick that was flown at `height` above the ground, in air that lifted by `rise`.
    fn note_flight(&mut self, control: DragonControl, height: f32, rise: f32) -> Option<PullOut> {
        self.distance = self.distance.max(self.dragon.position.x);
        self.ticks_flown += 1;
        self.body.grace = self.body.grace.saturating_sub(1);
        self.tally.tick();
        self.tally.add(Stat::SoaringTicks, (rise > 2.0).into());
        self.tally.raise(Stat::Distance, self.distance as u32);
        self.events.extend(control.flap.then_some(RaidEvent::Flap));
        // A dive counts once it has been pulled out of, and so a fall never does.
        let pull_out =
            self.swoop.watch(&self.dragon, if self.classic { Wings::Loose } else { control.wings }, height)?;
        self.tally.raise(Stat::TopSpeed, pull_out.dive.top_speed as u32);
        self.tally.add(Stat::Swooped, pull_out.dive.burnt);
        Some(pull_out)
    }

    /// Keeps count of something that was lit by fire breathed at `speed`.
    fn note_fire(&mut self, speed: f32, is_low: bool) {
        let is_swoop = swoop_multiplier(speed) > 1;
        self.tally.lengthen_chain(is_swoop);
        self.tally.add(Stat::LowPasses, is_low.into());
        match &mut self.swoop.dive {
            Some(dive) => dive.burnt += u32::from(is_swoop),
            None => self.tally.add(Stat::Swooped, (is_swoop && self.body.grace == 0).into()),
        }
    }

    fn burn_arrows(&mut self) {
        for flame in self.fire.flames().filter(|_| self.killed_by.is_none()) {
            let catches = |shot: &mut Shot| {
                shot.missile == Missile::Arrow && shot.position.distance(flame.position) < flame.radius().into()
            };
            for arrow in self.shots.extract_if(.., catches) {
                self.tally.add(Stat::ArrowsBurnt, 1);
                self.events.push(RaidEvent::ArrowBurnt(arrow.position));
            }
        }
    }

    fn gather(&mut self) {
        self.prizes.retain_mut(|prize| prize.fly(&self.dragon));
        for prize in self.prizes.extract_if(.., |prize| prize.is_caught(&self.dragon)) {
            self.body.take(prize.loot, self.dragon.breed.hearts);
            self.tally.add(Stat::Treasure, (prize.loot == Loot::Treasure).into());
            self.events.push(RaidEvent::Caught(prize.loot));
        }
    }

    fn meet_shots(&mut self) {
        let lands = |shot: &Shot| self.body.grace == 0 && Body::gap(&self.dragon, shot.position) < shot.radius();
        if let Some(shot) = self.shots.iter().position(lands).map(|index| self.shots.remove(index)) {
            self.body.catch(&self.dragon, &shot);
            self.hurt(Cause::Shot(shot.from), Some(Harm::Shot(shot.shooter)));
        }
    }

    /// Returns whether the dragon lost anything.
    fn hurt(&mut self, cause: Cause, harm: Option<Harm>) -> bool {
        let is_hurt = self.is_alive() && !self.sheltered && self.body.suffer();
        if is_hurt {
            self.tally.chain = 0;
            self.swoop.perfects = 0;
            self.events.push(RaidEvent::Hurt(cause));
            if self.body.hearts == 0 {
                self.die(cause, harm);
            }
        }
        is_hurt
    }

    fn die(&mut self, cause: Cause, harm: Option<Harm>) {
        if self.is_alive() {
            self.killed_by = Some(cause);
            self.last_harm = harm;
            self.storm = Storm::default();
            self.swoop = Swoop::default();
            self.events.push(RaidEvent::Crash);
        }
    }
}
