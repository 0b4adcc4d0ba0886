//! Puts on a piece of country its things, its villages, its coins and its guards.

use super::fight::Fight;
use super::plain_boss::PlainBoss;
use super::things::{Row, Thing};
use super::World;
use crate::math::Rng;
use crate::track::country::{Class, EntityKind, Piece, Role, Surface};
use glam::{dvec2, vec2};
use std::collections::BTreeMap;
use std::ops::Range;

/// Metres between coins, along their trail.
const COIN_SPACING: f32 = 7.5;
/// The chance of each thing that is only sometimes there: in the first region, and more in each that follows.
const SOMETIMES: f32 = 0.4;
const SOMETIMES_GROWTH: f32 = 0.12;
/// Metres from one house of a village to the next, which is in the other row.
const HOUSE_SPACING: f64 = 5.2;
/// The most guards that no file places, which join an encounter as the raid goes on.
const MOST_REINFORCEMENTS: f32 = 30.0;
/// What they are. On land, each region adds the next kind.
const ON_LAND: [EntityKind; 4] = [EntityKind::Longbow, EntityKind::Ballista, EntityKind::Balloon, EntityKind::Catapult];
const AT_SEA: [EntityKind; 3] = [EntityKind::Warship, EntityKind::Skiff, EntityKind::Balloon];
const ALOFT: [EntityKind; 2] = [EntityKind::Skiff, EntityKind::Balloon];
/// Metres that one keeps from any other thing, and that a balloon floats above the best line.
const ELBOW_ROOM: f32 = 6.5;
const BALLOON_HEIGHT: f32 = 7.0;
/// Metres above the best line at which a patrol flies.
const PATROL_HEIGHTS: Range<f32> = 9.0..17.0;

impl World {
    /// Puts on a piece all that its file says.
    pub(super) fn settle(&mut self, piece: Piece) {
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
        if let Some(boss) = PlainBoss::new(piece, ground, self.landscape.is_classic) {
            self.plain_boss = Some(boss);
        }
        if let Some(fight) = Fight::new(piece) {
            self.fight = Some(fight);
        }
        self.build_villages(piece);
        self.reinforce(piece);
        self.send_patrols(piece);
    }

    /// Each is two rows of houses, which leave room for the large things that the file puts among them.
    fn build_villages(&mut self, piece: Piece) {
        let mut rng = Rng::stream(piece.seed, 3);
        for &(from, to) in &piece.encounter.villages {
            let kinds = &self.rules().villages[&piece.biome];
            let (from, to) = (piece.place((from, 0.0)).x, piece.place((to, 0.0)).x);
            for number in 0..=((to - from) / HOUSE_SPACING) as u32 {
                let x = from + HOUSE_SPACING * f64::from(number) + f64::from(rng.spread(0.8));
                let is_in_the_way = |thing: &Thing| thing.size.y > 16.0 && (thing.foot.x - x).abs() < HOUSE_SPACING;
                if self.things.iter().any(is_in_the_way) {
                    continue;
                }
                let kind = kinds[rng.below(kinds.len())];
                let foot = dvec2(x, self.ground().at(x).floor.into());
                let house = Thing::new(kind, self.landscape.catalogue.traits(kind), foot, piece.region);
                self.things.push(house.in_row(if number % 2 == 0 { Row::Front } else { Row::Back }));
            }
        }
    }

    fn reinforce(&mut self, piece: Piece) {
        let mut rng = Rng::stream(piece.seed, 2);
        let share = match piece.encounter.role {
            Role::Tense => 1.0,
            Role::Rest | Role::Opener | Role::Boss => 0.5,
            _ => 0.0,
        };
        let count =
            (self.rules().reinforcements * (piece.region * piece.region) as f32).min(MOST_REINFORCEMENTS) * share;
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

    /// They are spread evenly along it, wherever it has open sky.
    fn send_patrols(&mut self, piece: Piece) {
        let is_guarded = matches!(piece.encounter.role, Role::Opener | Role::Rest | Role::Tense);
        let (mut rng, count) = (Rng::stream(piece.seed, 4), self.rules().patrols_in(piece.region));
        for number in (0..count).filter(|_| is_guarded) {
            let x = piece.origin.x + piece.length * f64::from((number as f32 + rng.range(0.3, 0.7)) / count as f32);
            let (here, kind) = (self.ground().at(x), ALOFT[number % ALOFT.len()]);
            let is_open = [-16.0, 0.0, 16.0, 36.0]
                .map(|offset| self.ground().at(x + offset))
                .iter()
                .all(|it| !it.has_roof() && it.slab.is_none());
            if is_open {
                let foot = dvec2(x, (here.line + rng.range(PATROL_HEIGHTS.start, PATROL_HEIGHTS.end)).into());
                self.things.push(Thing::new(kind, self.landscape.catalogue.traits(kind), foot, piece.region));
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
            &ALOFT
        } else {
            &[EntityKind::Balloon]
        }
    }
}

fn each<T: Copy>(places: &BTreeMap<EntityKind, Vec<T>>) -> impl Iterator<Item = (EntityKind, T)> + '_ {
    places.iter().flat_map(|(&kind, places)| places.iter().map(move |&place| (kind, place)))
}
