//! A designed country with all that is in it: laid as the dragon comes, and forgotten as it goes.

use super::air::ThinAir;
use super::boss::{Boss, Phase};
use super::hazards::Hazard;
use super::sight::{Interest, Sight, FAR_MOST_HEIGHT, FAR_SIDEWAYS};
use super::things::Thing;
use crate::physics::dragon::Dragon;
use crate::track::country::{CountryRules, Ground, Landscape, Stop, View, BEHIND};
use crate::track::Terrain;
use glam::DVec2;

/// Things and coins that there is room for from the start.
const ROOM: usize = 256;
/// Metres ahead of the dragon within which the close view makes room for a threat.
const THREAT_RANGE: f64 = 72.0;

#[derive(Clone, Debug)]
pub struct World {
    pub landscape: Landscape,
    pub things: Vec<Thing>,
    pub coins: Vec<DVec2>,
    pub hazards: Vec<Hazard>,
    pub boss: Option<Boss>,
    pub thin_air: ThinAir,
    /// Whether the dragon has neither flapped nor glided since a plunge. If so, it stays down the next time.
    pub is_dazed: bool,
    /// Coins taken in the present run of them, and where the last was.
    pub coin_run: (u32, f64),
    /// How far the dragon had come at the last pull-out that counted.
    pub last_pull_out: f64,
}

impl World {
    /// The country of `terrain`, beginning with the `first` stops if there are any.
    pub fn new(terrain: Terrain, is_classic: bool, first: &[Stop]) -> Self {
        let mut landscape = Landscape::new(terrain, is_classic, first);
        let opener = landscape.lay_next(0.0).expect("none of it was laid");
        let mut world = Self {
            thin_air: ThinAir::over(&landscape.ground, 0.0),
            landscape,
            things: Vec::with_capacity(ROOM),
            coins: Vec::with_capacity(ROOM),
            hazards: Vec::with_capacity(16),
            boss: None,
            is_dazed: false,
            coin_run: (0, 0.0),
            last_pull_out: 0.0,
        };
        world.settle(opener);
        world.follow(0.0);
        world
    }

    pub fn ground(&self) -> &Ground {
        &self.landscape.ground
    }

    pub fn rules(&self) -> &'static CountryRules {
        &self.landscape.catalogue.rules
    }

    /// Where the smoke stands behind a dragon that has come as far as `distance`, if this country has any.
    pub fn edge(&self, distance: f64) -> Option<f64> {
        self.rules().edge_behind.map(|behind| distance - behind)
    }

    /// Lays what a dragon that has come as far as `x` will need.
    pub fn follow(&mut self, x: f64) {
        while let Some(piece) = self.landscape.lay_next(x) {
            self.things.retain(|thing| thing.foot.x > x - BEHIND);
            self.coins.retain(|coin| coin.x > x - BEHIND);
            self.settle(piece);
        }
        self.boss.take_if(|boss| boss.piece.end().x < x - BEHIND);
    }

    /// The boss, while it is being fought.
    pub fn fight(&self) -> Option<&Boss> {
        self.boss.as_ref().filter(|boss| boss.phase == Phase::Fighting)
    }

    /// The sight that would suit `dragon` where it is.
    pub fn sight_for(&self, dragon: &Dragon) -> Sight {
        let x = dragon.position.x;
        match self.rules().view {
            View::Far => Sight::far(dragon, self.far_interest(x), FAR_MOST_HEIGHT),
            View::Close => Sight::close(dragon, self.ground(), self.highest_threat(x)),
        }
    }

    /// The lowest ground ahead of `x`, and the highest that the best line or a hazard goes there.
    fn far_interest(&self, x: f64) -> Interest {
        let ahead = (0..FAR_SIDEWAYS as i32 - 20).step_by(8).map(|ahead| self.ground().before(x + f64::from(ahead)));
        let is_ahead = |thing: &&Thing| (0.0..FAR_SIDEWAYS.into()).contains(&(thing.foot.x - x));
        let clouds = self.things.iter().filter(is_ahead).filter(|thing| thing.traits.hazard.is_some());
        let high = clouds.map(|cloud| cloud.top().y as f32).fold(f32::MIN, f32::max);
        ahead.fold(Interest { low: f32::MAX, high }, |so_far, column| Interest {
            low: so_far.low.min(column.floor),
            high: so_far.high.max(column.line + 8.0),
        })
    }

    /// The top of all that could hurt a dragon at `x` soon: ground, bridges and things, and a cave's roof.
    fn highest_threat(&self, x: f64) -> f32 {
        let columns = (0..THREAT_RANGE as i32).step_by(4).map(|ahead| self.ground().before(x + f64::from(ahead)));
        let rock =
            columns.map(|column| if column.has_roof() { column.roof.min(column.floor + 46.0) } else { column.top() });
        let is_ahead = |thing: &&Thing| (0.0..THREAT_RANGE).contains(&(thing.foot.x - x));
        let things = self.things.iter().filter(is_ahead).filter(|thing| thing.is_threat());
        rock.chain(things.map(|thing| thing.top().y as f32)).fold(f32::MIN, f32::max) + 2.0
    }
}
