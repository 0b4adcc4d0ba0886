//! A designed country with all that is in it: laid as the dragon comes, and forgotten as it goes.

use super::air::ThinAir;
use super::boss::BossStatus;
use super::enemies::Gunner;
use super::fight::Fight;
use super::hazards::Hazard;
use super::plain_boss::PlainBoss;
use super::quest::Quest;
use super::sight::{Interest, Room, Sight, FAR_MOST_HEIGHT, FAR_SIDEWAYS};
use super::things::Thing;
use crate::physics::dragon::Dragon;
use crate::track::country::{CountryRules, Ground, Landscape, Stop, View, BEHIND};
use crate::track::Terrain;
use glam::DVec2;

/// Things and coins that there is room for from the start.
const ROOM: usize = 256;
/// Metres ahead of the dragon within which the close view makes room for a threat.
const THREAT_RANGE: f64 = 72.0;
/// The same for choices.
const CHOICE_RANGE: f64 = 110.0;

#[derive(Clone, Debug)]
pub struct World {
    pub landscape: Landscape,
    pub things: Vec<Thing>,
    pub coins: Vec<DVec2>,
    pub hazards: Vec<Hazard>,
    /// A region ends in one of these two. Each is there from when its ground is laid until that is left behind.
    pub plain_boss: Option<PlainBoss>,
    pub fight: Option<Fight>,
    pub quest: Quest,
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
            plain_boss: None,
            fight: None,
            quest: Quest::new(terrain.seed),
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
        self.plain_boss.take_if(|boss| boss.piece.end().x < x - BEHIND);
    }

    pub fn boss(&self) -> Option<BossStatus> {
        self.fight.as_ref().map(Fight::status).or(self.plain_boss.as_ref().map(PlainBoss::status))
    }

    /// The weapon of every guard, and of the boss.
    pub fn gunners(&self) -> impl Iterator<Item = &Gunner> {
        self.things.iter().map(|thing| &thing.gunner).chain(self.gunner_of_boss())
    }

    pub fn gunner_of_boss(&self) -> Option<&Gunner> {
        self.fight.as_ref().map(|fight| &fight.bout.gunner).or(self.plain_boss.as_ref().map(|boss| &boss.gunner))
    }

    /// The sight that would suit `dragon` where it is.
    pub fn sight_for(&self, dragon: &Dragon) -> Sight {
        let x = dragon.position.x;
        match self.rules().view {
            View::Far => Sight::far(dragon, self.far_interest(x), FAR_MOST_HEIGHT),
            View::Close => Sight::close(dragon, self.ground(), self.room_needed(x)),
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

    /// What the close view must make room for: threats, choices and the boss.
    fn room_needed(&self, x: f64) -> Room {
        let mut room = self.fight.as_ref().map_or(Room::NONE, Fight::room);
        room.high = room.high.max(self.highest_threat(x));
        let choices = self.quest.offer.iter().filter(|offer| offer.passed.is_none() && offer.foot.x - x < CHOICE_RANGE);
        if let Some((_, top)) = choices.flat_map(|offer| offer.choices()).next() {
            room.high = room.high.max(top.y as f32 + 6.0);
            room.may_rush_in = false;
        }
        room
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
