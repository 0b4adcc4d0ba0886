//! A designed country with all that is in it: laid as the dragon comes, and forgotten as it goes.

use super::air::ThinAir;
use super::boss::{Boss, Phase};
use super::hazards::Hazard;
use super::sight::{Interest, SEEN_SIDEWAYS};
use super::things::Thing;
use crate::math::Rng;
use crate::track::country::{Class, EntityKind, Ground, Landscape, Piece, Role, Stop, Surface, BEHIND};
use crate::track::Terrain;
use glam::{dvec2, vec2, DVec2};
use std::collections::BTreeMap;

/// Things and coins that there is room for from the start.
const ROOM: usize = 256;
/// Metres between coins, along their trail.
const COIN_SPACING: f32 = 7.5;
/// The chance of each thing that is only sometimes there: in the first region, and more in each that follows.
const SOMETIMES: f32 = 0.4;
const SOMETIMES_GROWTH: f32 = 0.12;
/// Guards that no file places, which join each encounter as the raid goes on: this many times the square of its
/// region's number, up to a point.
const REINFORCEMENT_GROWTH: f32 = 1.9;
const MOST_REINFORCEMENTS: f32 = 30.0;
/// What they are. On land, each region adds the next kind.
const ON_LAND: [EntityKind; 4] = [EntityKind::Longbow, EntityKind::Ballista, EntityKind::Balloon, EntityKind::Catapult];
const AT_SEA: [EntityKind; 3] = [EntityKind::Warship, EntityKind::Skiff, EntityKind::Balloon];
const OVER_LAVA: [EntityKind; 2] = [EntityKind::Skiff, EntityKind::Balloon];
/// Metres that one keeps from any other thing, and that a balloon floats above the best line.
const ELBOW_ROOM: f32 = 6.5;
const BALLOON_HEIGHT: f32 = 7.0;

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
        };
        world.settle(opener);
        world.follow(0.0);
        world
    }

    pub fn ground(&self) -> &Ground {
        &self.landscape.ground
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

    /// The lowest ground ahead of `x`, and the highest that the best line or a hazard goes there.
    pub fn interest(&self, x: f64) -> Interest {
        let ahead = (0..SEEN_SIDEWAYS as i32 - 20).step_by(8).map(|ahead| self.ground().before(x + f64::from(ahead)));
        let is_ahead = |thing: &&Thing| (0.0..SEEN_SIDEWAYS.into()).contains(&(thing.foot.x - x));
        let clouds = self.things.iter().filter(is_ahead).filter(|thing| thing.traits.hazard.is_some());
        let high = clouds.map(|cloud| cloud.top().y as f32).fold(f32::MIN, f32::max);
        ahead.fold(Interest { low: f32::MAX, high }, |so_far, column| Interest {
            low: so_far.low.min(column.floor),
            high: so_far.high.max(column.line + 8.0),
        })
    }

    /// Puts on a piece all that its file says.
    fn settle(&mut self, piece: Piece) {
        let design = piece.encounter;
        let ground = &self.landscape.ground;
        let catalogue = self.landscape.catalogue;
        let new_thing = |kind, foot| Thing::new(kind, catalogue.traits(kind), foot, piece.region);
        let standing = |kind: EntityKind, x: f32, is_on_top: bool| {
            let x = piece.place((x, 0.0)).x;
            let column = ground.at(x);
            let traits = catalogue.traits(kind);
            let y = match (traits.hangs, is_on_top) {
                (true, _) => column.roof + 1.0 - traits.size.1,
                (false, true) => column.top(),
                (false, false) => column.floor,
            };
            new_thing(kind, dvec2(x, y.into()))
        };
        let mut rng = Rng::stream(piece.seed, 1);
        let chance = SOMETIMES + SOMETIMES_GROWTH * piece.region as f32;
        let on_floor = each(&design.things).chain(each(&design.sometimes).filter(|_| rng.chance(chance)));
        self.things.extend(on_floor.map(|(kind, x)| standing(kind, x, false)));
        self.things.extend(each(&design.on_top).map(|(kind, x)| standing(kind, x, true)));
        self.things.extend(each(&design.aloft).map(|(kind, at)| new_thing(kind, piece.place(at))));

        for &(from, to) in &design.coins {
            let (mut x, end) = (piece.place((from, 0.0)).x, piece.place((to, 0.0)).x);
            while x <= end {
                let (line, onward) = (ground.at(x).line, ground.at(x + 1.0).line);
                self.coins.push(dvec2(x, line.into()));
                x += f64::from(COIN_SPACING / vec2(1.0, onward - line).length());
            }
        }
        if let Some(boss) = Boss::new(piece, ground, self.landscape.is_classic) {
            self.boss = Some(boss);
        }
        self.reinforce(piece);
    }

    fn reinforce(&mut self, piece: Piece) {
        let mut rng = Rng::stream(piece.seed, 2);
        let share = match piece.encounter.role {
            Role::Tense => 1.0,
            Role::Rest | Role::Opener | Role::Boss => 0.5,
            Role::Interlude => 0.0,
        };
        let count = (REINFORCEMENT_GROWTH * (piece.region * piece.region) as f32).min(MOST_REINFORCEMENTS) * share;
        for _ in 0..count as usize {
            let x = piece.origin.x + piece.length * f64::from(rng.range(0.2, 0.95));
            let kinds = self.guards_for(x, piece.region);
            let (kind, here) = (kinds[rng.below(kinds.len())], self.ground().at(x));
            let traits = self.landscape.catalogue.traits(kind);
            let flies = traits.class == Class::Balloon;
            let has_sky = piece.region > 1 && !here.has_roof() && here.slab.is_none();
            let room = |thing: &Thing| ELBOW_ROOM.max((thing.size.x + traits.size.0) / 2.0);
            let is_in_the_way = |thing: &Thing| thing.is_target() && (thing.foot.x - x).abs() < room(thing).into();
            if (has_sky || !flies) && !self.things.iter().any(is_in_the_way) {
                let y = if flies { here.line + BALLOON_HEIGHT } else { here.floor };
                self.things.push(Thing::new(kind, traits, dvec2(x, y.into()), piece.region));
            }
        }
    }

    /// The kinds of reinforcement that suit the ground at `x`.
    fn guards_for(&self, x: f64, region: usize) -> &'static [EntityKind] {
        let here = self.ground().at(x);
        let is_level = |surface: Surface, reach: f64| {
            let ends = [-reach, reach].map(|offset| self.ground().at(x + offset));
            ends.iter().all(|end| end.surface == surface && (end.floor - here.floor).abs() < 1.5)
        };
        if is_level(Surface::Land, 3.0) {
            &ON_LAND[..region.min(ON_LAND.len())]
        } else if is_level(Surface::Water, 20.0) && !here.has_roof() && here.slab.is_none() {
            &AT_SEA
        } else if is_level(Surface::Lava, 20.0) {
            &OVER_LAVA
        } else {
            &[EntityKind::Balloon]
        }
    }
}

fn each<T: Copy>(places: &BTreeMap<EntityKind, Vec<T>>) -> impl Iterator<Item = (EntityKind, T)> + '_ {
    places.iter().flat_map(|(&kind, places)| places.iter().map(move |&place| (kind, place)))
}
