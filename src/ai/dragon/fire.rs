//! When to breathe: whenever something is in reach, as auto-fire does, or at the best moment, as the autopilot does.

use super::first;
use crate::rules::dragon::{burns, FireLine, Missile, Raid, Thing, World, SWOOP_SPEEDS};
use crate::track::country::{Class, Ground};
use glam::Vec2;

/// Metres by which auto-fire may miss and still think it worth a try.
const EAGER: f32 = 3.0;
/// Metres within which an arrow will have come by the time that fire meets it, and the seconds until then.
const ARROW_SIZE: Vec2 = Vec2::splat(4.0);
const ARROW_LEAD: f32 = 0.2;
/// Metres from a target within which a dive no longer waits for more speed.
const LAST_MOMENT: f64 = 27.0;

/// Whether fire breathed now would find something to burn.
pub fn has_target(raid: &Raid) -> bool {
    let Some(world) = raid.country.world() else { return first::has_target(raid) };
    let line = FireLine::of(&raid.dragon);
    targets(raid, world).any(|thing| reaches(&line, thing, EAGER, world.ground())) || meets_arrow(raid, &line)
}

/// Whether it would hit something that no flame is yet on its way to, and for as much as can be had.
pub(super) fn is_timely(raid: &Raid, world: &World) -> bool {
    let (dragon, line) = (&raid.dragon, FireLine::of(&raid.dragon));
    let is_gaining = !raid.setup.is_classic && dragon.velocity.y < -10.0 && dragon.velocity.length() < SWOOP_SPEEDS[1];
    let can_wait = |thing: &Thing| {
        is_gaining && thing.traits.class != Class::WeakPoint && thing.centre().distance(dragon.position) > LAST_MOMENT
    };
    let is_doomed = |thing: &Thing| {
        let mut strong = raid.flames().filter(|flame| burns(raid, thing, flame.swoop_speed, flame.velocity.y));
        strong.any(|flame| reaches(&FireLine::rest_of(flame), thing, -1.5, world.ground()))
    };
    let in_line = |thing: &&Thing| reaches(&line, thing, 0.0, world.ground());
    targets(raid, world).filter(in_line).any(|thing| !can_wait(thing) && !is_doomed(thing)) || meets_arrow(raid, &line)
}

/// Whether fire along `line` comes within `slack` metres of `thing`, with no rock in the way.
pub(super) fn reaches(line: &FireLine, thing: &Thing, slack: f32, ground: &Ground) -> bool {
    line.meets(thing.centre(), thing.size, thing.velocity, slack)
        .is_some_and(|at| [0.3, 0.55, 0.8].iter().all(|&share| !ground.is_solid(line.mouth.lerp(at, share))))
}

/// What is in sight, and could be burnt at the present speed.
fn targets<'a>(raid: &'a Raid, world: &'a World) -> impl Iterator<Item = &'a Thing> {
    let (speed, climb) = (raid.dragon.velocity.length(), FireLine::of(&raid.dragon).reach.y);
    world.things.iter().filter(move |thing| {
        raid.sight.contains(thing.centre()) && thing.is_target() && burns(raid, thing, speed, climb)
    })
}

fn meets_arrow(raid: &Raid, line: &FireLine) -> bool {
    let mut arrows = raid.shots.iter().filter(|shot| shot.missile == Missile::Arrow);
    arrows.any(|arrow| line.meets(arrow.after(ARROW_LEAD), ARROW_SIZE, Vec2::ZERO, 0.0).is_some())
}
