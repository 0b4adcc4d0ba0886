//! A frame's worth of unlit triangles. One shader turns them into solids, discs, rings, glows and glyphs.

use crate::math::nearest;
use crate::render::colour::{to_bytes, Colour};
use glam::{vec2, vec4, Vec2, Vec3};

/// The most vertices in a batch. Shapes beyond it are left out.
pub const MAX_VERTICES: usize = 1 << 15;

/// As sprite.vert takes it. A flat one has a `Vec2` for its position, which is a sixth less to upload.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SpriteVertex<Position = Vec3> {
    position: Position,
    /// From -1 at 0, in steps of 1/32,767.
    uv: [u16; 2],
    colour: [u8; 4],
    edge: [u8; 4],
}

/// How a sprite fades out. Unless it is a glyph, it covers the points whose `uv` lies within the unit circle.
#[derive(Clone, Copy)]
pub struct Edge {
    softness: f32,
    /// A ring's inner radius, or the level of the distance field at which a glyph ends.
    inner: f32,
    is_glyph: bool,
}

impl Edge {
    pub const SOLID: Self = Self::disc(0.0);
    pub const GLOW: Self = Self::disc(1.0);

    /// `softness` is the width of the fade, in radii.
    pub const fn disc(softness: f32) -> Self {
        Self::ring(0.0, softness)
    }

    pub const fn ring(inner: f32, softness: f32) -> Self {
        Self { softness, inner, is_glyph: false }
    }

    pub const fn glyph(level: f32, softness: f32) -> Self {
        Self { softness, inner: level, is_glyph: true }
    }

    pub fn vertex<Position>(self, position: Position, uv: Vec2, colour: Colour) -> SpriteVertex<Position> {
        let edge = to_bytes(vec4(self.softness, self.inner, self.is_glyph.into(), colour.shine));
        let uv = (uv + 1.0) * 32_767.0;
        SpriteVertex { position, uv: [nearest(uv.x) as u16, nearest(uv.y) as u16], colour: colour.bytes(), edge }
    }
}

#[derive(Default)]
pub struct Sprites<Position = Vec3> {
    pub(super) vertices: Vec<SpriteVertex<Position>>,
    pub(super) indices: Vec<u16>,
}

impl<Position> Sprites<Position> {
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
    }

    /// Triangles that all meet at the first vertex.
    pub fn fan(&mut self, vertices: impl IntoIterator<Item = SpriteVertex<Position>>) {
        let (first, end) = self.add(vertices);
        self.indices.extend((first + 2..end).flat_map(|index| [first, index - 1, index]));
    }

    /// A sheet whose vertices come in rows of `width`.
    pub fn grid(&mut self, width: u16, vertices: impl IntoIterator<Item = SpriteVertex<Position>>) {
        let (first, end) = self.add(vertices);
        for at in (first + width..end).filter(|at| !(at - first).is_multiple_of(width)) {
            self.indices.extend([at - width - 1, at - width, at, at - width - 1, at, at - 1]);
        }
    }

    /// The range of indices that `vertices` were given: empty if they did not fit.
    fn add(&mut self, vertices: impl IntoIterator<Item = SpriteVertex<Position>>) -> (u16, u16) {
        let first = self.vertices.len();
        self.vertices.extend(vertices);
        if self.vertices.len() > MAX_VERTICES {
            self.vertices.truncate(first);
        }
        (first as u16, self.vertices.len() as u16)
    }
}

impl Sprites {
    /// The corners of the square round the unit circle, as a grid two wide.
    pub const SQUARE: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];

    /// A round shape in space, whose radii are `axes`.
    pub fn blot(&mut self, centre: Vec3, axes: [Vec3; 2], colour: Colour, edge: Edge) {
        self.grid(2, Self::SQUARE.map(|uv| edge.vertex(centre + axes[0] * uv.x + axes[1] * uv.y, uv, colour)));
    }

    /// A convex face of one colour.
    pub fn face(&mut self, corners: &[Vec3], colour: Colour) {
        self.fan(corners.iter().map(|&corner| Edge::SOLID.vertex(corner, Vec2::ZERO, colour)));
    }

    /// A soft-sided streak through points that each have a half-width and a colour, turned to face `eye`.
    pub fn streak(&mut self, eye: Vec3, points: &[(Vec3, f32, Colour)]) {
        let rungs = points.iter().enumerate().flat_map(|(index, &(at, half_width, colour))| {
            let along = points[(index + 1).min(points.len() - 1)].0 - points[index.saturating_sub(1)].0;
            let across = along.cross(at - eye).normalize_or_zero() * half_width;
            [-1.0, 1.0].map(|side| Edge::disc(0.6).vertex(at + across * side, vec2(side, 0.0), colour))
        });
        self.grid(2, rungs);
    }
}
