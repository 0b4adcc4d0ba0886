//! The pieces of a mesh, each of which is drawn or left out as a whole.

use super::surface::{Grain, MeshVertex};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::ops::Range;

/// An upright cylinder round something.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub centre: Vec3,
    pub radius: f32,
    pub half_height: f32,
}

/// A level of detail: the metres over the ground from `anchor` between which a piece is shown.
#[derive(Clone, Copy)]
pub struct Level {
    anchor: Vec2,
    from: f32,
    to: f32,
}

impl Level {
    pub const ALWAYS: Self = Self { anchor: Vec2::ZERO, from: 0.0, to: f32::INFINITY };

    pub fn within(anchor: Vec2, metres: f32) -> Self {
        Self { anchor, from: 0.0, to: metres }
    }

    /// The levels of a fine model and of the coarse one that takes its place so many `metres` from `anchor`.
    pub fn either_side(anchor: Vec2, metres: f32) -> [Self; 2] {
        [Self::within(anchor, metres), Self { anchor, from: metres, to: f32::INFINITY }]
    }

    pub(super) fn is_shown_to(&self, eye: Vec2) -> bool {
        (self.from * self.from..self.to * self.to).contains(&eye.distance_squared(self.anchor))
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::ALWAYS
    }
}

pub struct Piece {
    pub indices: Range<usize>,
    pub bounds: Bounds,
    pub level: Level,
    /// Of its faces' grains, the one that can be seen from farthest.
    pub grain: Grain,
}

impl Piece {
    pub fn new(vertices: &[MeshVertex], indices: Range<usize>, level: Level) -> Self {
        let corners = || vertices.iter().map(|vertex| Vec3::from(vertex.position));
        let (low, high) = corners().fold((Vec3::MAX, Vec3::MIN), |(low, high), at| (low.min(at), high.max(at)));
        let centre = (low + high) / 2.0;
        let radius = corners().map(|at| at.xz().distance_squared(centre.xz())).fold(0.0, f32::max).sqrt();
        let grain = vertices.iter().map(MeshVertex::grain).max().unwrap_or(Grain::Smooth);
        Self { indices, bounds: Bounds { centre, radius, half_height: high.y - centre.y }, level, grain }
    }
}
