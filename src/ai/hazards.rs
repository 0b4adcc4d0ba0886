//! What winds and swinging obstacles make of a way, so that going through can be weighed against going round.

use super::flight::cruise_speed;
use crate::physics::airspace::{Airspace, SHELTER};
use crate::track::Obstacle;
use glam::Vec3;

/// The share of its top speed at which a drone is taken to fly the way.
const PACE: f32 = 0.6;
/// The moments in a swing at which it is taken to set out.
const DEPARTURES: u32 = 16;
/// Metres between the points at which the way is tried, the most such points on each straight, and the room needed.
const STRIDE: f32 = 1.0;
const MOST_POINTS: f32 = 400.0;
const ROOM: f32 = 1.0;
/// A way that is shut for a greater share of the time cannot be timed by speed alone.
const MOSTLY: f32 = 0.7;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hazards {
    /// The first point at which the wind does not let a drone keep to the way.
    pub gale: Option<Vec3>,
    /// Whether it enters the sweep of anything that swings.
    pub is_swept: bool,
    /// The share of the time that a drone which set out would be hit.
    shut: f32,
    /// The metres that it could have flown while it waited, on average.
    wait: f32,
}

impl Hazards {
    /// Those of the way through these `corners`.
    pub fn along(corners: &[Vec3], airspace: Airspace) -> Self {
        let gale = corners.windows(2).find_map(|ends| airspace.gale_between(ends[0], ends[1]));
        let (mut hazards, speed) = (Self { gale, ..Self::default() }, cruise_speed(airspace.spec, PACE));
        if airspace.solids.moving().is_empty() {
            return hazards;
        }
        let is_swept = |&(point, _): &(Vec3, f32)| airspace.solids.sweep_gap(point) < SHELTER.sweep;
        // A sweep that it starts in belongs to the gate before, unless it never leaves that.
        let first_clear = points_along(corners).position(|point| !is_swept(&point)).unwrap_or(0);
        let swept: Vec<(Vec3, f32)> = points_along(corners).skip(first_clear).filter(is_swept).collect();
        hazards.is_swept = !swept.is_empty();
        let mut open = 1.0;
        for obstacle in airspace.solids.moving() {
            let shut = share_shut(obstacle, &swept, speed, airspace.spec.radius + ROOM);
            open *= 1.0 - shut;
            hazards.wait += speed * shut * shut * obstacle.swing.map_or(0.0, |swing| swing.period) / 2.0;
        }
        Self { shut: 1.0 - open, ..hazards }
    }

    pub fn is_mostly_shut(&self) -> bool {
        self.shut > MOSTLY
    }

    /// The most metres that it is worth adding to a way, to be rid of these.
    pub fn worth_avoiding(&self) -> f32 {
        if self.gale.is_some() || self.is_mostly_shut() {
            f32::INFINITY
        } else {
            self.wait
        }
    }
}

/// Each with the metres to it.
fn points_along(corners: &[Vec3]) -> impl Iterator<Item = (Vec3, f32)> + '_ {
    let straights = corners.windows(2).scan(0.0, |flown, ends| {
        let (start, length) = (*flown, ends[0].distance(ends[1]));
        *flown += length;
        let count = (length / STRIDE).ceil().min(MOST_POINTS);
        let shares = (1..=count as u32).map(move |step| step as f32 / count);
        Some(shares.map(move |share| (ends[0].lerp(ends[1], share), start + share * length)))
    });
    straights.flatten()
}

/// The share of its swing for which `obstacle` comes within `room` of a drone that flies through `points` at `speed`.
fn share_shut(obstacle: &Obstacle, points: &[(Vec3, f32)], speed: f32, room: f32) -> f32 {
    let near: Vec<&(Vec3, f32)> =
        points.iter().filter(|(point, _)| obstacle.sweep_distance(*point) < 2.0 * room).collect();
    let period = obstacle.swing.map_or(0.0, |swing| swing.period);
    let is_hit = |&departure: &u32| {
        let start = period * departure as f32 / DEPARTURES as f32;
        near.iter().any(|&&(point, flown)| obstacle.surface_at(point, f64::from(start + flown / speed)).0 < room)
    };
    (0..DEPARTURES).filter(is_hit).count() as f32 / DEPARTURES as f32
}
