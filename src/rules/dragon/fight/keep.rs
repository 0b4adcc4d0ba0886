//! Raven Keep. A swoop breaks a gatehouse, which topples into the next tower, and so on to the donjon. The Raven King sits
//! on that. In the second phase he stays in the air, and throws feathers. This fight teaches, so a crash topples a tower
//! too, and a blow that did not hurt the dragon gives a heart back.

use super::Bout;
use crate::math::ease;
use crate::rules::dragon::sight::Room;
use crate::rules::dragon::{Raid, Thing, World};
use crate::time::DT;
use crate::track::country::{EntityKind, Piece};
use glam::{dvec2, DVec2, Vec2};

/// Metres ahead of the dragon between which the raven sits on a donjon.
const NEAREST_PERCH: f64 = 26.0;
const FARTHEST_PERCH: f64 = 130.0;
/// Metres ahead of the dragon and above the ground at which it flies otherwise.
const LEAD: f64 = 60.0;
const HEIGHT: f32 = 24.0;
/// 1/s. How quickly it gets there.
const AGILITY: f32 = 3.0;
/// Metres above its feet and beyond them that the view keeps for it.
const HEADROOM: f32 = 30.0;
const TAIL_ROOM: f32 = 18.0;
/// Metres before a gatehouse in which it throws nothing, so that the swoop is free.
const RUN_UP: f64 = 75.0;

#[derive(Clone, Debug)]
pub struct Keep {
    /// Where the raven's feet are.
    pub raven: DVec2,
    pub velocity: Vec2,
    pub is_perched: bool,
    /// The x of the last donjon that fell.
    last_fallen: f64,
}

impl Keep {
    pub(super) fn new(lair: &Piece) -> Self {
        Self { raven: lair.origin + dvec2(150.0, 60.0), velocity: Vec2::ZERO, is_perched: false, last_fallen: f64::MIN }
    }

    pub(super) fn room(&self, bout: &Bout) -> Room {
        let ahead = LEAD as f32 + TAIL_ROOM;
        Room { high: self.raven.y as f32 + HEADROOM, ahead, may_rush_in: !bout.is_over(), ..Room::NONE }
    }

    pub(super) fn tick(&mut self, bout: &mut Bout, raid: &mut Raid, world: &mut World) {
        let ahead = |thing: &Thing| thing.foot.x - raid.dragon.position.x;
        let mut donjons = world.things.iter().filter(|thing| thing.kind == EntityKind::Donjon);
        let is_perch =
            |donjon: &&Thing| donjon.age.is_none() && (NEAREST_PERCH..FARTHEST_PERCH).contains(&ahead(donjon));
        let perch = donjons.clone().find(is_perch).filter(|_| !bout.is_raging()).map(Thing::top);
        let is_run_up = world
            .things
            .iter()
            .any(|thing| thing.kind == EntityKind::Gatehouse && (0.0..RUN_UP).contains(&ahead(thing)));
        self.fly(perch, bout, raid, world);

        if let Some(fallen) =
            donjons.find(|donjon| donjon.age.is_some() && donjon.foot.x > self.last_fallen).filter(|_| bout.is_on())
        {
            self.last_fallen = fallen.foot.x;
            bout.take_blow(raid, fallen.centre());
            if bout.is_on() && raid.body.grace == 0 {
                raid.throw_heart();
            }
        }
        bout.shoot(raid, self.raven + DVec2::Y * 7.0, self.velocity.x, bout.is_raging() && !is_run_up);
    }

    fn fly(&mut self, perch: Option<DVec2>, bout: &Bout, raid: &Raid, world: &World) {
        let leaving = if bout.is_over() { f64::from(bout.seconds() - 3.0).max(0.0) * 40.0 } else { 0.0 };
        let x = raid.dragon.position.x + LEAD + leaving;
        let (wanted, drift) = match perch {
            Some(perch) => (perch, 0.0),
            None => (dvec2(x, f64::from(world.ground().at(x).floor + HEIGHT) + leaving), raid.dragon.velocity.x),
        };
        let step = (wanted - self.raven) * f64::from(ease(AGILITY, DT)) + DVec2::X * f64::from(drift * DT);
        self.velocity = step.as_vec2() / DT;
        self.raven += step;
        self.is_perched = perch.is_some_and(|perch| perch.distance(self.raven) < 3.0);
    }
}
