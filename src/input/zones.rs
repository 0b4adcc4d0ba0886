//! The parts of the screen in which a finger has a job of its own, in layout units.

use super::assist::Assist;
use super::drone::{Handling, Job};
use crate::screen::{Rect, Screen};
use glam::Vec2;

const BOOST_SIZE: f32 = 92.0;
const BRAKE_SIZE: f32 = 92.0;
const MANUAL_BOOST_SIZE: f32 = 76.0;
const FIRE_SIZE: f32 = 88.0;

pub struct Pedals {
    pub boost: Rect,
    pub brake: Option<Rect>,
}

/// Where boost and brake are. By hand there is no brake, and the boost is at the edge by the throttle, which holds the
/// drone's height when its thumb leaves it.
pub fn pedals(screen: &Screen, handling: &Handling) -> Pedals {
    let side = second_thumb_side(handling.left_handed);
    if handling.assist == Assist::Manual {
        return Pedals { boost: screen.safe().place(Vec2::splat(MANUAL_BOOST_SIZE), 1.0 - side, 0.55), brake: None };
    }
    let inward = if handling.left_handed { Vec2::X } else { Vec2::NEG_X };
    Pedals {
        boost: screen.safe().place(Vec2::splat(BOOST_SIZE), side, 1.0),
        brake: Some(screen.safe().place(Vec2::splat(BRAKE_SIZE), side, 1.0).moved(inward * BOOST_SIZE)),
    }
}

/// What a finger that lands `at` in a race does.
pub fn job_at(screen: &Screen, handling: &Handling, at: Vec2) -> Job {
    let pedals = pedals(screen, handling);
    if pedals.boost.contains(at) {
        Job::Boost
    } else if pedals.brake.is_some_and(|brake| brake.contains(at)) {
        Job::Brake
    } else {
        stick_at(screen, handling, at)
    }
}

/// The stick that a finger at `at` would hold. Only Manual has two.
pub fn stick_at(screen: &Screen, handling: &Handling, at: Vec2) -> Job {
    let is_on_left = at.x < screen.whole().centre().x;
    Job::Stick((handling.assist == Assist::Manual && is_on_left != handling.left_handed).into())
}

/// The square round the disc in which a finger breathes fire and does not fly. Targets come in at the right of a wide
/// screen, so there it is always on the left. On an upright one it is below them.
pub fn fire_zone(screen: &Screen, left_handed: bool) -> Rect {
    let side = if screen.is_wide() { 0.0 } else { second_thumb_side(left_handed) };
    screen.safe().place(Vec2::splat(FIRE_SIZE), side, 1.0)
}

/// Whether `at` is on that disc, which is exactly what is drawn.
pub fn is_on_fire_button(screen: &Screen, left_handed: bool, at: Vec2) -> bool {
    at.distance(fire_zone(screen, left_handed).centre()) <= FIRE_SIZE / 2.0
}

/// 0 for the left of the screen, and 1 for the right.
fn second_thumb_side(left_handed: bool) -> f32 {
    if left_handed {
        0.0
    } else {
        1.0
    }
}
