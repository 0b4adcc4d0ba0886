//! A point of view on a viewport, and where it sees things.

use super::atan2;
use glam::{vec2, Mat4, Vec2, Vec3, Vec4Swizzles};

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub eye: Vec3,
    /// Its right and its up, along which flat things face it.
    pub axes: [Vec3; 2],
    /// From the world to clip space.
    pub to_screen: Mat4,
    pub viewport: Vec2,
}

impl Camera {
    /// Metres. Nothing nearer than this is in front of it.
    pub const NEAR: f32 = 0.2;

    /// One that stands upright, with `half_view` the tangent of half its vertical view. It draws from `near` to `far`.
    pub fn looking(eye: Vec3, forward: Vec3, half_view: f32, viewport: Vec2, [near, far]: [f32; 2]) -> Self {
        let right = forward.cross(Vec3::Y).normalize();
        let up = right.cross(forward);
        let lens = Mat4::perspective_rh_gl(2.0 * atan2(half_view, 1.0), viewport.x / viewport.y, near, far);
        Self { eye, axes: [right, up], to_screen: lens * Mat4::look_to_rh(eye, forward, up), viewport }
    }

    /// The unit vector along which it looks.
    pub fn forward(&self) -> Vec3 {
        self.axes[1].cross(self.axes[0])
    }

    /// Where `point` is in the viewport, if it is in front.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.to_screen * point.extend(1.0);
        (clip.w > Self::NEAR).then(|| (clip.xy() / clip.w * vec2(0.5, -0.5) + 0.5) * self.viewport)
    }

    /// Where `point` is, if it is within the viewport.
    pub fn sees(&self, point: Vec3) -> Option<Vec2> {
        self.project(point).filter(|at| at.cmpgt(Vec2::ZERO).all() && at.cmplt(self.viewport).all())
    }

    /// The direction on the screen in which to steer for `point`. What is behind is reached by turning, not by diving.
    pub fn way_to(&self, point: Vec3) -> Vec2 {
        let ([right, up], to) = (self.axes, point - self.eye);
        let behind = to.dot(self.forward()).min(0.0);
        vec2(to.dot(right) - behind * to.dot(right).signum(), -to.dot(up)).try_normalize().unwrap_or(Vec2::X)
    }

    /// The radii of a disc that faces it.
    pub fn facing(&self, radius: f32) -> [Vec3; 2] {
        self.axes.map(|axis| axis * radius)
    }
}
