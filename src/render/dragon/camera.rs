//! The side view. It pulls back with height and speed, so that the ground and what is coming stay in sight.

use crate::math::{ease, lerp};
use crate::rules::dragon::Raid;
use glam::{dvec2, vec2, Affine2, DVec2, Vec2};
use std::ops::RangeInclusive;

/// Metres from the bottom of the screen to the top, at the least: at rest, and more for each m/s.
const LEAST_HEIGHT: (f32, f32) = (40.0, 0.3);
/// Metres across the screen, at the least and at the most. The first is for upright screens.
const WIDTHS: (f32, f32) = (78.0, 700.0);
/// The shares of the screen's height kept below the lowest ground ahead, and above the dragon.
const MARGINS: (f32, f32) = (0.13, 0.29);
/// The share of the screen's width behind the dragon: in play, and where it must show beside the title's cards.
const BEHIND: (f32, f32) = (0.24, 0.085);
/// The share of the screen's height above the horizon.
pub const HORIZON: f32 = 0.68;
/// Screen heights from the eye to the screen: less makes the layers slide over each other more.
const FOCAL_LENGTH: f32 = 1.6;
/// 1/s. How fast the view opens out, and how fast it closes in.
const ZOOM_RATES: (f32, f32) = (5.0, 1.6);

/// A view of one upright plane of the world.
#[derive(Clone, Copy)]
pub struct Camera {
    /// The point straight ahead of the eye.
    focus: DVec2,
    /// Where that is in the viewport.
    vanishing_point: Vec2,
    /// Logical pixels to a metre.
    pub scale: f32,
    pub viewport: Vec2,
}

impl Camera {
    /// The view of a plane `depth` metres behind this one.
    pub fn behind(&self, depth: f32) -> Self {
        let focal_length = FOCAL_LENGTH * self.viewport.y.min(self.viewport.x * 0.8);
        Self { scale: focal_length / (focal_length / self.scale + depth), ..*self }
    }

    /// A point in the world, in the coordinates that [`Camera::transform`] takes. These stay small however far it is.
    pub fn local(&self, point: DVec2) -> Vec2 {
        vec2((point.x - self.focus.x) as f32, point.y as f32)
    }

    pub fn world(&self, local: Vec2) -> DVec2 {
        local.as_dvec2() + DVec2::X * self.focus.x
    }

    pub fn transform(&self) -> Affine2 {
        let origin = self.vanishing_point + Vec2::Y * self.focus.y as f32 * self.scale;
        Affine2::from_cols(Vec2::X * self.scale, Vec2::NEG_Y * self.scale, origin)
    }

    /// The height of the bottom of the viewport, and a little more for shaking.
    pub fn bottom(&self) -> f32 {
        self.focus.y as f32 - (self.viewport.y * (1.0 - HORIZON) + 12.0) / self.scale
    }

    /// The multiples of `spacing` that are in view, or within `margin` metres of it.
    pub fn posts(&self, spacing: f64, margin: f64) -> RangeInclusive<i64> {
        let reach = f64::from((self.viewport.x / 2.0 + 12.0) / self.scale) + margin;
        ((self.focus.x - reach) / spacing).floor() as i64..=((self.focus.x + reach) / spacing).ceil() as i64
    }
}

/// A camera's memory of the dragon that it follows.
pub struct Follower {
    x: f64,
    /// The height of the lowest ground ahead.
    floor: f32,
    /// Metres from the bottom of the screen to the top.
    height: f32,
}

impl Follower {
    pub fn new(raid: &Raid) -> Self {
        let mut follower = Self { x: 0.0, floor: 0.0, height: 0.0 };
        follower.follow(raid, raid.dragon.position, f32::INFINITY);
        follower
    }

    pub fn follow(&mut self, raid: &Raid, position: DVec2, elapsed: f32) {
        let ground = |ahead: i32| raid.terrain.map_or(0.0, |terrain| terrain.height(position.x + f64::from(ahead)));
        let floor = (-10..70).step_by(10).map(ground).fold(f32::MAX, f32::min);
        self.floor = lerp(self.floor, floor, ease(2.0, elapsed));

        let (velocity, altitude) = (raid.dragon.velocity, position.y as f32 - self.floor);
        let to_fit = (altitude + 0.25 * velocity.y.max(0.0)) / (1.0 - MARGINS.0 - MARGINS.1);
        let wanted = to_fit.max(LEAST_HEIGHT.0 + LEAST_HEIGHT.1 * velocity.length());
        let rate = if wanted > self.height { ZOOM_RATES.0 } else { ZOOM_RATES.1 };
        self.height = lerp(self.height, wanted, ease(rate, elapsed));
        self.x = position.x;
    }

    pub fn camera(&self, viewport: Vec2, shake: Vec2, is_backdrop: bool) -> Camera {
        let behind = if is_backdrop { BEHIND.1 } else { BEHIND.0 };
        let scale = (viewport.y / self.height).clamp(viewport.x / WIDTHS.1, viewport.x / WIDTHS.0);
        let seen = viewport / scale;
        // An upright screen has height to spare, and gives some to the thumbs.
        let below = MARGINS.0 * self.height + 0.3 * (seen.y - self.height).max(0.0);
        let focus = dvec2(self.x, 0.0)
            + vec2(seen.x * (0.5 - behind), self.floor - below + seen.y * (1.0 - HORIZON)).as_dvec2();
        Camera { focus, vanishing_point: viewport * vec2(0.5, HORIZON) + shake, scale, viewport }
    }
}
