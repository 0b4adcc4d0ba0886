//! Where a drone can rest and which ways it can fly, given a track's winds and what swings on it.

use super::drone::DroneSpec;
use super::solids::{Margins, Solids};
use crate::math::Disc;
use crate::track::Track;
use glam::{vec3, Vec3};

/// The room that a drone needs to wait in.
pub const SHELTER: Margins = Margins { obstacle: 0.6, rim: 0.3, ground: 0.5, sweep: 1.3 };
/// The first metres at which shelter is sought, and how each distance grows from the one before.
const NEAREST_SHELTER: f32 = 1.5;
const WIDENING: f32 = 1.3;
/// The shares of the wanted speed that are tried in a wind, and then the m/s of a crawl.
const SPEED_SHARES: [f32; 4] = [1.0, 0.72, 0.48, 0.28];
const CRAWL: f32 = 2.5;
/// m/s. No way through a wind counts on more.
const FASTEST_IN_WIND: f32 = 30.0;
/// Metres between the points at which a way is tried against the wind, and the most such points.
const WIND_STRIDE: f32 = 3.0;
const MOST_WIND_POINTS: f32 = 64.0;
/// So many winds and swinging obstacles make a query cost double.
const CROWD: usize = 20;
/// Metres that a way keeps from a wind that would slow it.
pub const WIND_BERTH: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Airspace<'a> {
    pub track: &'a Track,
    pub spec: &'a DroneSpec,
    pub solids: &'a Solids,
}

impl<'a> Airspace<'a> {
    /// About how many times as long it takes to try a point as on an ordinary track.
    pub fn query_cost(&self) -> u32 {
        self.solids.query_cost() + ((self.track.winds.len() + self.solids.moving().len()) / CROWD) as u32
    }

    /// The track's bonus rings, unless they give this drone nothing.
    pub fn bonus_rings(&self) -> &'a [Disc] {
        if self.spec.earnings.bonus > 0.0 {
            &self.track.bonus
        } else {
            &[]
        }
    }

    /// Whether nothing that swings comes near `point`, and the wind there allows hovering.
    pub fn is_calm(&self, point: Vec3) -> bool {
        self.solids.sweep_gap(point) > SHELTER.sweep && self.can_hover(point)
    }

    fn can_hover(&self, point: Vec3) -> bool {
        let wind = self.track.wind_at(point);
        wind == Vec3::ZERO || self.spec.can_hold(-wind)
    }

    /// Whether a drone can wait at `point` for as long as it likes.
    pub fn is_shelter(&self, point: Vec3) -> bool {
        self.solids.gap(point, SHELTER) > 0.0 && self.can_hover(point)
    }

    /// The nearest shelter that can be seen `from` a point, within `reach` metres.
    pub fn nearest_shelter(&self, from: Vec3, reach: f32) -> Option<Vec3> {
        self.nearest_place(from, reach, |point| self.is_shelter(point))
    }

    /// The nearest such place that `suits`. Of those equally near it is the highest.
    pub fn nearest_place(&self, from: Vec3, reach: f32, suits: impl Fn(Vec3) -> bool) -> Option<Vec3> {
        let distances = std::iter::successors(Some(NEAREST_SHELTER), |distance| Some(distance * WIDENING));
        let steps = [0.0, 1.0, -1.0];
        let ways = move |y| steps.into_iter().flat_map(move |x| steps.map(|z| vec3(x, y, z).try_normalize())).flatten();
        let around = |distance| [1.0, 0.0, -1.0].into_iter().flat_map(ways).map(move |way| from + way * distance);
        let mut places = distances.take_while(|&distance| distance < reach).chain([reach]).flat_map(around);
        places.find(|&point| suits(point) && self.solids.is_clear(from, point, Margins::NONE))
    }

    /// The best m/s, up to `most`, at which the wind at `point` lets a drone keep to the unit vector `way`.
    pub fn speed_in_wind(&self, point: Vec3, way: Vec3, most: f32) -> Option<f32> {
        self.speed_in(self.track.wind_at(point), way, most)
    }

    fn speed_in(&self, wind: Vec3, way: Vec3, most: f32) -> Option<f32> {
        let mut speeds = SPEED_SHARES.map(|share| share * most).into_iter().chain([CRAWL.min(most)]);
        speeds.find(|&speed| wind == Vec3::ZERO || self.spec.can_hold(way * speed - wind))
    }

    /// The first point at which the wind does not let a drone keep to the straight way `from` one place `to` another.
    pub fn gale_between(&self, from: Vec3, to: Vec3) -> Option<Vec3> {
        self.slowed_between(from, to, 0.0)
    }

    /// The first point of that way at which the wind holds a drone to less than the share `least` of its top speed.
    pub fn slowed_between(&self, from: Vec3, to: Vec3, least: f32) -> Option<Vec3> {
        if self.track.winds.is_empty() {
            return None;
        }
        let (way, count) =
            ((to - from).normalize_or_zero(), (from.distance(to) / WIND_STRIDE).ceil().min(MOST_WIND_POINTS));
        let mut points = (1..=count as u32).map(|step| from.lerp(to, step as f32 / count));
        let top = self.spec.top_speed().min(FASTEST_IN_WIND);
        let is_slow = |wind: Vec3| self.speed_in(wind, way, top).is_none_or(|speed| speed < least * top);
        points.find(|&point| {
            // Between its ends it gives winds a berth, or it could cut a corner of one between two points.
            let is_midway = point.distance(from).min(point.distance(to)) > WIND_STRIDE;
            is_slow(self.track.wind_at(point)) || is_midway && is_slow(self.track.wind_near(point, WIND_BERTH))
        })
    }
}
