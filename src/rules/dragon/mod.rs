//! Dragon Attack: one raid, from the first flap to the last heart.

mod body;
mod enemies;
mod fire;
mod loot;
pub mod missions;
mod score;
mod sites;
mod sky;

pub use body::{Body, Cause, Stuck, HEARTS};
pub use enemies::{Missile, Shot, AIMING_RANGE, WIND_UP};
pub use fire::{fire_path, fire_reach, Flame};
pub use loot::{Loot, Prize};
pub use score::{swoop_multiplier, Stat, Tally, CHAIN_TIME, SWOOP_SPEEDS};
pub use sites::Site;
pub use sky::{rising_air, Storm, STORM_HEIGHT, STRIKE_REACH};

use crate::control::{DragonControl, Wings};
use crate::math::{ramp, Checksum};
use crate::physics::dragon::Dragon;
use crate::time::{seconds, DT};
use crate::track::Terrain;
use fire::Fire;
use glam::{dvec2, DVec2, Vec2};
use sites::Sites;

/// Metres above sea level at the start: two and a half seconds of falling.
const START_HEIGHT: f64 = 44.0;
/// Metres from the middle of the dragon to its belly. Less than is drawn, so that near misses stay misses.
const BODY_RADIUS: f32 = 0.9;
/// Metres above the ground between which the air thins until flaps do nothing.
const CEILING: (f32, f32) = (85.0, 120.0);
/// m/s into the ground. A slower touch is a scrape, which bounces the dragon up this fast, and a faster one kills.
const SCRAPE_SPEED: f32 = 11.0;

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
    fire: Fire,
    sites: Sites,
    ticks_flown: u32,
}

impl Raid {
    /// A raid over the country that `seed` grows.
    pub fn new(seed: u64) -> Self {
        Self::over(Some(Terrain::new(seed)), false)
    }

    /// Level flight with nothing to hit, for studying the flight model.
    pub fn open_sky() -> Self {
        Self::over(None, false)
    }

    /// A raid over `terrain`, or in the open sky.
    pub fn over(terrain: Option<Terrain>, classic: bool) -> Self {
        let mut sites = Sites::new();
        terrain.inspect(|terrain| sites.follow(terrain, 0.0));
        Self {
            terrain,
            classic,
            sheltered: false,
            dragon: Dragon::cruising(dvec2(0.0, START_HEIGHT)),
            body: Body::new(),
            killed_by: None,
            breathing: false,
            tally: Tally::default(),
            distance: 0.0,
            shots: Vec::with_capacity(ROOM),
            prizes: Vec::with_capacity(ROOM),
            storm: Storm::default(),
            events: Vec::with_capacity(ROOM),
            fire: Fire::default(),
            sites,
            ticks_flown: 0,
        }
    }

    /// Advances one tick. After the dragon's death it falls and the fires burn on, and the result stands.
    pub fn tick(&mut self, control: DragonControl) {
        self.events.clear();
        self.shots.retain_mut(|shot| {
            shot.fly() && self.terrain.is_some_and(|terrain| shot.position.y > terrain.height(shot.position.x).into())
        });
        if self.is_alive() {
            self.fly(control);
        } else if self.height() > BODY_RADIUS + 0.01 {
            self.dragon.fly(DragonControl::default(), 0.0, 0.0);
        }
        self.burn(control.fire);
        let Some(terrain) = self.terrain else { return };
        if self.is_alive() && !self.sheltered {
            self.gather();
            self.fight();
        }
        self.meet_ground(&terrain);
    }

    /// Advances one tick round a dragon that has been posed, for a replay that these rules cannot fly.
    pub fn stage(&mut self, breathing: bool, score: u32, alive: bool) {
        self.events.clear();
        // The country is built plot by plot, so a pose may not leap far ahead.
        self.distance = self.dragon.position.x.clamp(self.distance, self.distance + 10.0);
        self.ticks_flown += 1;
        self.fire.tank = 1.0;
        self.burn(breathing);
        self.prizes.clear();
        self.tally.set(Stat::Score, score);
        if !alive {
            self.die(Cause::Impact);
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
        self.terrain.map_or(0.0, |terrain| self.dragon.position.y as f32 - terrain.height(self.dragon.position.x))
    }

    /// How full the tank of fire is, from 0 to 1.
    pub fn tank(&self) -> f32 {
        self.fire.tank
    }

    /// The flames in the air, oldest first.
    pub fn flames(&self) -> impl DoubleEndedIterator<Item = &Flame> {
        self.fire.flames()
    }

    /// The buildings and guards near the dragon.
    pub fn sites(&self) -> impl Iterator<Item = &Site> {
        self.sites.all.iter()
    }

    /// Flies `dragon` for a tick in this raid's scheme, at a `height` above the ground and in air that lifts by `rise`.
    pub fn fly_alike(&self, dragon: &mut Dragon, control: DragonControl, height: f32, rise: f32) {
        let air = ramp(height, CEILING.1, CEILING.0);
        if self.classic {
            dragon.fly_classic(control.flap, air);
        } else {
            dragon.fly(control, air, rise);
        }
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

    fn fly(&mut self, control: DragonControl) {
        let gliding = self.terrain.filter(|_| control.wings == Wings::Gliding && !self.classic);
        let (mut dragon, rise) =
            (self.dragon, gliding.map_or(0.0, |terrain| rising_air(&terrain, self.sites(), self.dragon.position)));
        self.fly_alike(&mut dragon, control, self.height(), rise);
        (self.dragon, self.distance) = (dragon, self.distance.max(dragon.position.x));
        self.ticks_flown += 1;
        self.body.grace = self.body.grace.saturating_sub(1);
        self.tally.tick();
        self.tally.add(Stat::SoaringTicks, (rise > 2.0).into());
        self.tally.raise(Stat::TopSpeed, dragon.velocity.length() as u32);
        self.tally.raise(Stat::Distance, self.distance as u32);
        self.events.extend(control.flap.then_some(RaidEvent::Flap));
    }

    fn burn(&mut self, wanted: bool) {
        let (alive, is_low) = (self.is_alive(), self.height() < score::LOW_PASS);
        self.breathing = self.fire.tick((alive && wanted).then_some(&self.dragon), self.terrain.as_ref());
        let Some(terrain) = self.terrain else { return };
        self.sites.follow(&terrain, self.distance);
        self.sites.smoulder(|site| {
            self.events.extend(
                alive.then(|| RaidEvent::Ignite { at: site.ridge(), points: self.tally.spread_to(site.plot.kind) }),
            );
        });
        for flame in self.fire.flames().filter(|_| alive) {
            if let Some(site) = self.sites.ignite(flame.position, flame.radius()) {
                let points = self.tally.light(site.plot.kind, flame.swoop_speed, is_low);
                self.events.push(RaidEvent::Ignite { at: site.ridge(), points });
                self.prizes.extend(Prize::from(&site).filter(|_| !self.sheltered));
            }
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
            self.body.take(prize.loot);
            self.tally.add(Stat::Treasure, (prize.loot == Loot::Treasure).into());
            self.events.push(RaidEvent::Caught(prize.loot));
        }
    }

    fn fight(&mut self) {
        let in_the_air = self.shots.len();
        self.sites.all.iter_mut().for_each(|site| site.fight(&self.dragon, &mut self.shots));
        self.events.extend(self.shots.get(in_the_air).map(|shot| RaidEvent::Loose(shot.missile)));
        let lands =
            |shot: &Shot| self.body.grace == 0 && Body::gap(&self.dragon, shot.position) < shot.missile.radius();
        if let Some(shot) = self.shots.iter().position(lands).map(|index| self.shots.remove(index)) {
            self.body.catch(&self.dragon, &shot);
            self.hurt(Cause::Shot(shot.from));
        }
        if let Some((x, hits)) = self.storm.tick(&self.dragon, self.height()) {
            self.events.push(RaidEvent::Strike(x));
            if hits {
                self.hurt(Cause::Lightning);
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
        if -self.dragon.velocity.dot(normal) > SCRAPE_SPEED && !self.sheltered {
            self.die(Cause::Impact);
        }
        self.hurt(Cause::Scrape);
        self.dragon.velocity = match self.is_alive() {
            true => self.dragon.velocity.reject_from_normalized(normal) * 0.8 + normal * SCRAPE_SPEED,
            false => Vec2::ZERO,
        };
        self.dragon.position.y += f64::from(self.dragon.velocity.y.max(0.0) * DT);
    }

    fn hurt(&mut self, cause: Cause) {
        if self.is_alive() && !self.sheltered && self.body.suffer() {
            self.tally.chain = 0;
            self.events.push(RaidEvent::Hurt(cause));
            if self.body.hearts == 0 {
                self.die(cause);
            }
        }
    }

    fn die(&mut self, cause: Cause) {
        if self.is_alive() {
            (self.killed_by, self.storm) = (Some(cause), Storm::default());
            self.events.push(RaidEvent::Crash);
        }
    }
}
