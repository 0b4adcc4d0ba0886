//! What gifts throw: each flies or runs for a while, and fells what it meets.

use super::Gift;
use crate::math::lerp;
use crate::physics::dragon::GRAVITY;
use crate::rules::dragon::ruin::Knock;
use crate::rules::dragon::things::Blow;
use crate::rules::dragon::{Raid, RaidEvent, Thing, World};
use crate::time::{ticks, DT};
use crate::track::country::{Ground, Surface};
use glam::{vec2, DVec2, Vec2};

/// The most that there are at once.
pub(super) const MOST: usize = 24;
/// Metres round it that a keg's blast reaches, and a returned shot's.
const KEG_BLAST: f32 = 24.0;
const RETURN_BLAST: f32 = 10.0;
/// m/s² that wildfire loses on level ground, and gains for each unit of a slope down. It goes out under so many m/s.
const WILDFIRE_DRAG: f32 = 14.0;
const WILDFIRE_SLOPE: f32 = 70.0;
const WILDFIRE_LEAST_SPEED: f32 = 12.0;
const WILDFIRE_TOP_SPEED: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpellKind {
    Keg,
    Wildfire,
    Quake,
    Gust,
    /// A gust from wings of fire.
    Firestorm,
    /// A shot on its way back.
    Returned,
}

impl SpellKind {
    /// m/s by which a quake and wildfire outrun the dragon at first, and at which a shot goes back.
    pub(super) const QUAKE_SPEED: f32 = 42.0;
    pub(super) const WILDFIRE_SPEED: f32 = 16.0;
    pub(super) const RETURN_SPEED: f32 = 80.0;
    /// m/s at which a gust leaves the wings.
    pub(super) const GUST_VELOCITY: Vec2 = vec2(22.0, -30.0);

    /// Ticks that it lasts.
    fn life(self) -> u32 {
        match self {
            Self::Keg | Self::Wildfire => ticks(4.0),
            Self::Quake | Self::Firestorm => ticks(1.4),
            Self::Gust => ticks(1.1),
            Self::Returned => ticks(1.0),
        }
    }

    /// What it multiplies points by, in place of a swoop and white heat. Those come to 6 at the most.
    fn multiplier(self) -> u32 {
        match self {
            Self::Wildfire => 7,
            Self::Keg | Self::Quake => 9,
            Self::Gust | Self::Firestorm | Self::Returned => 11,
        }
    }

    fn breaks_stone(self) -> bool {
        !matches!(self, Self::Wildfire | Self::Gust)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Spell {
    pub kind: SpellKind,
    pub position: DVec2,
    pub velocity: Vec2,
    /// Where it was cast.
    pub origin: DVec2,
    age: u32,
    multiplier: u32,
}

impl Spell {
    /// How much of its life is gone, from 0 to 1.
    pub fn spent(&self) -> f32 {
        self.age as f32 / self.kind.life() as f32
    }

    /// Metres within which it meets things.
    pub fn radius(&self) -> f32 {
        match self.kind {
            SpellKind::Keg | SpellKind::Returned => 2.0,
            SpellKind::Wildfire | SpellKind::Quake => 3.5,
            SpellKind::Gust => lerp(5.0, 9.0, self.spent()),
            SpellKind::Firestorm => lerp(5.0, 13.0, self.spent()),
        }
    }

    /// Moves for a tick. Returns whether it has any life left.
    fn advance(&mut self, ground: &Ground) -> bool {
        self.age += 1;
        self.position += (self.velocity * DT).as_dvec2();
        let column = ground.at(self.position.x);
        match self.kind {
            SpellKind::Keg => self.velocity.y -= GRAVITY * DT,
            SpellKind::Quake => self.position.y = column.floor.into(),
            SpellKind::Wildfire => {
                let slope = (column.floor - ground.at(self.position.x + 1.0).floor).clamp(-1.0, 1.0);
                self.position.y = column.floor.into();
                self.velocity.x =
                    (self.velocity.x + (WILDFIRE_SLOPE * slope - WILDFIRE_DRAG) * DT).min(WILDFIRE_TOP_SPEED);
                if self.velocity.x < WILDFIRE_LEAST_SPEED || column.surface == Surface::Water {
                    return false;
                }
            }
            // A gust that has reached the ground rolls along it.
            SpellKind::Gust | SpellKind::Firestorm => {
                self.position.y = self.position.y.max((column.floor + 2.0).into())
            }
            SpellKind::Returned => {}
        }
        self.age < self.kind.life()
    }

    fn meets(&self, thing: &Thing) -> bool {
        thing.is_prey() && thing.distance(self.position) < self.radius()
    }
}

impl Raid {
    /// What the chain and a fever multiply a gift's points by.
    pub(super) fn gift_multiplier(&self) -> u32 {
        let fever = if self.swoop.is_feverish() { 2 } else { 1 };
        self.tally.chain_multiplier() * fever
    }

    /// A gift fells `thing`, which counts toward the chain.
    pub(super) fn strike(&mut self, thing: &mut Thing, multiplier: u32, push: Vec2) {
        self.fell(thing, Blow { multiplier, chain: 0, push }, thing.traits.worth);
        self.tally.lengthen_chain(false);
        self.tally.gift_blows += 1;
    }

    pub(super) fn cast(&mut self, kind: SpellKind, position: DVec2, velocity: Vec2) {
        if self.powers.spells.len() < MOST {
            let multiplier = kind.multiplier() * self.gift_multiplier();
            self.powers.spells.push(Spell { kind, position, velocity, origin: position, age: 0, multiplier });
        }
    }

    pub(super) fn move_spells(&mut self, world: &mut World) {
        self.powers.spells.retain_mut(|spell| spell.advance(&world.landscape.ground));
        for index in (0..self.powers.spells.len()).rev() {
            let spell = self.powers.spells[index];
            if matches!(spell.kind, SpellKind::Keg | SpellKind::Returned) {
                if world.ground().is_solid(spell.position) || world.things.iter().any(|thing| spell.meets(thing)) {
                    self.powers.spells.remove(index);
                    self.explode(world, spell);
                }
                continue;
            }
            let is_felled =
                |thing: &&mut Thing| spell.meets(thing) && (spell.kind.breaks_stone() || !thing.traits.stone);
            for thing in world.things.iter_mut().filter(is_felled) {
                self.strike(thing, spell.multiplier, spell.velocity);
            }
            if matches!(spell.kind, SpellKind::Gust | SpellKind::Firestorm) {
                for shot in
                    self.shots.extract_if(.., |shot| shot.position.distance(spell.position) < spell.radius().into())
                {
                    self.events.push(RaidEvent::ArrowBurnt(shot.position));
                }
            }
        }
    }

    fn explode(&mut self, world: &mut World, spell: Spell) {
        let (at, reach) = (spell.position, if spell.kind == SpellKind::Keg { KEG_BLAST } else { RETURN_BLAST });
        for thing in world.things.iter_mut().filter(|thing| thing.is_prey() && thing.distance(at) < reach) {
            self.strike(
                thing,
                spell.multiplier,
                (thing.centre() - at).as_vec2().normalize_or_zero() * Knock::BLAST_PUSH,
            );
        }
        self.events.push(RaidEvent::Burst { at, reach });
        if spell.kind == SpellKind::Keg && self.powers.gifts.has_pair(Gift::Claws) {
            self.cast(SpellKind::Wildfire, at, Vec2::X * WILDFIRE_TOP_SPEED);
        }
    }
}
