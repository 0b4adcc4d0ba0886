//! Dragon Attack: one raid, from the first flap to the crash.

mod fire;
mod village;

pub use fire::{fire_reach, Flame};
pub use village::House;

use crate::control::DragonControl;
use crate::math::{ramp, Checksum};
use crate::physics::dragon::Dragon;
use crate::time::seconds;
use crate::track::Terrain;
use fire::Fire;
use glam::{dvec2, DVec2, Vec2};
use village::Villages;

/// Metres above sea level at the start: two and a half seconds of falling.
const START_HEIGHT: f64 = 44.0;
/// Metres from the middle of the dragon to its belly. Less than is drawn, so that near misses stay misses.
const BODY_RADIUS: f32 = 0.9;
/// Heights, in metres, between which the air thins until flaps do nothing.
const CEILING: (f32, f32) = (85.0, 125.0);
/// Points for a house.
const HOUSE_POINTS: u32 = 100;
/// m/s. Each of these that the dragon beats when it breathes adds one to the flame's multiplier.
pub const SWOOP_SPEEDS: [f32; 2] = [30.0, 38.0];

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaidEvent {
    /// A flap began.
    Flap,
    /// A house caught fire.
    Ignite {
        /// The ridge of its roof.
        at: DVec2,
        /// What it scored.
        points: u32,
        /// The swoop multiplier in those points.
        multiplier: u32,
    },
    /// The dragon hit the ground.
    Crash,
}

/// A raid in progress.
#[derive(Clone, Debug)]
pub struct Raid {
    /// The country below, or `None` in the open sky, which has no ceiling either.
    pub terrain: Option<Terrain>,
    /// The dragon.
    pub dragon: Dragon,
    /// False once it has crashed.
    pub alive: bool,
    /// Whether it breathed fire in the last tick.
    pub breathing: bool,
    /// Points so far.
    pub score: u32,
    /// Houses set alight so far.
    pub burnt: u32,
    /// The farthest that it has been from the start, in metres.
    pub distance: f64,
    /// What happened in the last tick.
    pub events: Vec<RaidEvent>,
    fire: Fire,
    villages: Villages,
    ticks_flown: u32,
}

impl Raid {
    /// A raid over the country that `seed` grows.
    pub fn new(seed: u64) -> Self {
        Self::over(Some(Terrain::new(seed)))
    }

    /// A raid over `terrain`, or in the open sky.
    pub fn over(terrain: Option<Terrain>) -> Self {
        let mut raid = Self { terrain, ..Self::open_sky() };
        terrain.inspect(|terrain| raid.villages.follow(terrain, 0.0));
        raid
    }

    /// Level flight with nothing to hit, for studying the flight model.
    pub fn open_sky() -> Self {
        Self {
            terrain: None,
            dragon: Dragon::cruising(dvec2(0.0, START_HEIGHT)),
            alive: true,
            breathing: false,
            score: 0,
            burnt: 0,
            distance: 0.0,
            events: Vec::new(),
            fire: Fire::default(),
            villages: Villages::default(),
            ticks_flown: 0,
        }
    }

    /// Advances one tick. After the crash the fires burn on, and the result stands.
    pub fn tick(&mut self, control: DragonControl) {
        self.events.clear();
        if self.alive {
            self.fly(control);
        }
        self.burn(control.fire);
        if let Some(terrain) = self.terrain.filter(|_| self.alive) {
            self.hit_ground(&terrain);
        }
    }

    /// Advances one tick round a dragon that has been posed, for a replay that these rules cannot fly.
    pub fn stage(&mut self, breathing: bool, score: u32, alive: bool) {
        self.events.clear();
        // The country is built plot by plot, so a pose may not leap far ahead.
        self.distance = self.dragon.position.x.clamp(self.distance, self.distance + 10.0);
        self.ticks_flown += 1;
        self.burn(breathing);
        self.events.extend((!alive).then_some(RaidEvent::Crash));
        (self.score, self.alive) = (score, alive);
    }

    /// Seconds flown.
    pub fn time(&self) -> f64 {
        seconds(self.ticks_flown)
    }

    /// The flames in the air, oldest first.
    pub fn flames(&self) -> impl DoubleEndedIterator<Item = &Flame> {
        self.fire.flames()
    }

    /// The houses near the dragon.
    pub fn houses(&self) -> impl Iterator<Item = &House> {
        self.villages.houses()
    }

    /// Adds the state to a checksum.
    pub fn add_to(&self, checksum: &mut Checksum) {
        self.dragon.add_to(checksum);
        checksum.add(self.score.into());
        checksum.add(self.flames().count() as u64);
    }

    fn fly(&mut self, control: DragonControl) {
        let air = self.terrain.map_or(1.0, |_| ramp(self.dragon.position.y as f32, CEILING.1, CEILING.0));
        self.dragon.fly(control, air);
        self.distance = self.distance.max(self.dragon.position.x);
        self.ticks_flown += 1;
        if control.flap {
            self.events.push(RaidEvent::Flap);
        }
    }

    fn burn(&mut self, breathing: bool) {
        self.breathing = self.alive && breathing;
        self.fire.tick(self.breathing.then_some(&self.dragon), self.terrain.as_ref());
        if let Some(terrain) = self.terrain {
            self.villages.follow(&terrain, self.distance);
            self.villages.smoulder();
        }
        if self.alive {
            self.burn_houses();
        }
    }

    fn burn_houses(&mut self) {
        for flame in self.fire.flames() {
            if let Some(house) = self.villages.ignite(flame.position, flame.radius()) {
                let multiplier = swoop_multiplier(flame.swoop_speed);
                let points = HOUSE_POINTS * multiplier;
                self.score = self.score.saturating_add(points);
                self.burnt += 1;
                self.events.push(RaidEvent::Ignite { at: house.ridge(), points, multiplier });
            }
        }
    }

    fn hit_ground(&mut self, terrain: &Terrain) {
        let floor = f64::from(terrain.height(self.dragon.position.x) + BODY_RADIUS);
        if self.dragon.position.y <= floor {
            self.dragon.position.y = floor;
            self.dragon.velocity = Vec2::ZERO;
            self.alive = false;
            self.events.push(RaidEvent::Crash);
        }
    }
}

/// What a house is worth, as a multiple of its plain value, to fire breathed at this speed.
pub fn swoop_multiplier(speed: f32) -> u32 {
    1 + SWOOP_SPEEDS.iter().filter(|&&step| speed >= step).count() as u32
}
