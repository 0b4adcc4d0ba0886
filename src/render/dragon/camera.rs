//! The side view, and the planes that lie behind it.

use crate::scene::Framing;
use glam::{dvec2, vec2, Affine2, DVec2, Vec2};
use std::ops::RangeInclusive;

/// The share of the screen's height above the horizon.
pub const HORIZON: f32 = 0.68;
/// Logical pixels to a metre at which an archer and an arrow can still be made out.
const LEGIBLE_SCALE: f32 = 6.0;
/// Screen heights from the eye to the screen: less makes the layers slide over each other more.
const FOCAL_LENGTH: f32 = 1.6;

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
    pub fn showing(Framing { sight, scale, anchor, .. }: Framing, viewport: Vec2, shake: Vec2) -> Self {
        let vanishing_point = viewport * vec2(0.5, HORIZON);
        let offset = vec2(vanishing_point.x - anchor.x, anchor.y - vanishing_point.y) / scale;
        let focus = dvec2(sight.x, sight.top.into()) + offset.as_dvec2();
        Self { focus, vanishing_point: vanishing_point + shake, scale, viewport }
    }

    /// The view of a plane `depth` metres behind this one, in which heights count from `base`.
    pub fn behind(&self, depth: f32, base: f32) -> Self {
        let focal_length = FOCAL_LENGTH * self.viewport.y.min(self.viewport.x * 0.8);
        let focus = self.focus - DVec2::Y * f64::from(base);
        Self { scale: focal_length / (focal_length / self.scale + depth), focus, ..*self }
    }

    /// A point in the world, in the coordinates that [`Camera::transform`] takes. These stay small however far it is.
    pub fn local(&self, point: DVec2) -> Vec2 {
        vec2((point.x - self.focus.x) as f32, point.y as f32)
    }

    /// A distance and a height in the country, in the camera's own coordinates.
    pub fn at(&self, x: f64, y: f32) -> Vec2 {
        vec2((x - self.focus.x) as f32, y)
    }

    pub fn world(&self, local: Vec2) -> DVec2 {
        local.as_dvec2() + DVec2::X * self.focus.x
    }

    pub fn on_screen(&self, point: DVec2) -> Vec2 {
        self.transform().transform_point2(self.local(point))
    }

    pub fn transform(&self) -> Affine2 {
        let origin = self.vanishing_point + Vec2::Y * self.focus.y as f32 * self.scale;
        Affine2::from_cols(Vec2::X * self.scale, Vec2::NEG_Y * self.scale, origin)
    }

    /// The heights of the bottom and the top of the viewport, and a little more for shaking.
    pub fn bottom(&self) -> f32 {
        self.focus.y as f32 - (self.viewport.y * (1.0 - HORIZON) + 12.0) / self.scale
    }

    pub fn top(&self) -> f32 {
        self.focus.y as f32 + (self.viewport.y * HORIZON + 12.0) / self.scale
    }

    /// How far down the viewport a height is, and the height that is so far down.
    pub fn row_of(&self, height: f32) -> f32 {
        self.vanishing_point.y + (self.focus.y as f32 - height) * self.scale
    }

    pub fn height_at(&self, row: f32) -> f32 {
        self.focus.y as f32 - (row - self.vanishing_point.y) / self.scale
    }

    /// Metres from the middle of the viewport to either side.
    pub fn reach(&self) -> f32 {
        (self.viewport.x / 2.0 + 12.0) / self.scale
    }

    /// Whether `x` is in view, or within `margin` metres of it.
    pub fn sees(&self, x: f64, margin: f32) -> bool {
        ((x - self.focus.x) as f32).abs() < self.reach() + margin
    }

    /// The multiples of `spacing` that are in view, or within `margin` metres of it.
    pub fn posts(&self, spacing: f64, margin: f64) -> RangeInclusive<i64> {
        let reach = f64::from(self.reach()) + margin;
        ((self.focus.x - reach) / spacing).floor() as i64..=((self.focus.x + reach) / spacing).ceil() as i64
    }

    /// What to enlarge things by that must keep their size on the screen when the view pulls back.
    pub fn enlargement(&self) -> f32 {
        (LEGIBLE_SCALE / self.scale).max(1.0)
    }
}
