//! A frame's worth of unlit triangles. One shader turns them into solids, discs, rings, glows and glyphs.

use super::mesh::{circle, join_rows};
use crate::math::nearest;
use crate::render::colour::{to_bytes, Colour};
use glam::{vec2, vec4, Vec2, Vec3};
use std::ops::Range;

/// The most vertices in a batch. Shapes beyond it are left out.
const MAX_VERTICES: usize = 1 << 15;

/// As sprite.vert takes it. A flat one has a `Vec2` for its position, which is a sixth less to upload.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SpriteVertex<Position = Vec3> {
    position: Position,
    /// From -2 at 0, in steps of 1/16,383.
    uv: [u16; 2],
    fill: Fill,
}

/// How a sprite fades out. A round one covers the points whose `uv` lies within the unit circle.
#[derive(Clone, Copy)]
pub struct Edge {
    softness: f32,
    /// A ring's inner radius, or the level of the distance field at which a glyph ends.
    inner: f32,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Solid,
    Round,
    Glyph,
}

impl Edge {
    pub const SOLID: Self = Self { softness: 0.0, inner: 0.0, kind: Kind::Solid };
    pub const GLOW: Self = Self::disc(1.0);

    /// `softness` is the width of the fade, in radii.
    pub const fn disc(softness: f32) -> Self {
        Self::ring(0.0, softness)
    }

    pub const fn ring(inner: f32, softness: f32) -> Self {
        Self { softness, inner, kind: Kind::Round }
    }

    pub const fn glyph(level: f32, softness: f32) -> Self {
        Self { softness, inner: level, kind: Kind::Glyph }
    }

    pub fn filled(self, colour: Colour) -> Fill {
        Fill {
            colour: colour.bytes(),
            edge: to_bytes(vec4(self.softness, self.inner, f32::from(self.kind as u8) / 2.0, colour.shine)),
        }
    }

    pub fn vertex<Position>(self, position: Position, uv: Vec2, colour: Colour) -> SpriteVertex<Position> {
        self.filled(colour).vertex(position, uv)
    }
}

/// A colour and an edge, packed once for all the vertices of a shape.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Fill {
    colour: [u8; 4],
    edge: [u8; 4],
}

impl Fill {
    #[inline(always)]
    pub fn vertex<Position>(self, position: Position, uv: Vec2) -> SpriteVertex<Position> {
        let pack = |share: f32| nearest((share + 2.0) * 16_383.0) as u16;
        SpriteVertex { position, uv: [pack(uv.x), pack(uv.y)], fill: self }
    }
}

#[derive(Default)]
pub struct Sprites<Position = Vec3> {
    pub(super) vertices: Vec<SpriteVertex<Position>>,
    pub(super) indices: Vec<u16>,
    /// The indices at which the shapes turn from blended to opaque, or back.
    turns: Vec<usize>,
}

impl<Position> Sprites<Position> {
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
        self.turns.clear();
    }

    /// Says whether the shapes from here on are opaque, with hard edges. Those take half the time to fill, but each
    /// change costs a draw call.
    pub fn set_opaque(&mut self, is_opaque: bool) {
        if is_opaque != (self.turns.len() % 2 == 1) {
            self.turns.push(self.indices.len());
        }
    }

    /// Each run of indices, and whether its shapes are opaque.
    pub(super) fn runs(&self) -> impl Iterator<Item = (Range<usize>, bool)> + '_ {
        let starts = [0].into_iter().chain(self.turns.iter().copied());
        let ends = self.turns.iter().copied().chain([self.indices.len()]);
        let runs = starts.zip(ends).enumerate().map(|(turn, (start, end))| (start..end, turn % 2 == 1));
        runs.filter(|(run, _)| !run.is_empty())
    }

    /// Triangles that all meet at the first vertex.
    pub fn fan(&mut self, vertices: impl IntoIterator<Item = SpriteVertex<Position>>) {
        let (first, end) = self.add(vertices);
        for index in first + 2..end {
            self.indices.extend_from_slice(&[first, index - 1, index]);
        }
    }

    /// Triangles that go round a polygon. Each has a point inside it, and a corner that it shares with the one before.
    pub fn wedges(&mut self, wedges: impl IntoIterator<Item = [SpriteVertex<Position>; 2]>) {
        let (first, end) = self.add(wedges.into_iter().flatten());
        for inside in (first..end).step_by(2) {
            let next_corner = if inside + 2 == end { first + 1 } else { inside + 3 };
            self.indices.extend_from_slice(&[inside, inside + 1, next_corner]);
        }
    }

    /// A sheet whose vertices come in rows of `width`.
    pub fn grid(&mut self, width: u16, vertices: impl IntoIterator<Item = SpriteVertex<Position>>) {
        let (first, end) = self.add(vertices);
        join_rows(&mut self.indices, first..end, width);
    }

    /// A grid of one cell, which is what most shapes are.
    pub fn quad(&mut self, corners: [SpriteVertex<Position>; 4])
    where
        Position: Copy,
    {
        if self.vertices.len() + 4 <= MAX_VERTICES {
            let at = self.vertices.len() as u16;
            self.vertices.extend_from_slice(&corners);
            self.indices.extend_from_slice(&[at, at + 1, at + 3, at, at + 3, at + 2]);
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
        if colour.alpha > 0.0 {
            let fill = edge.filled(colour);
            self.quad(Self::SQUARE.map(|uv| fill.vertex(centre + axes[0] * uv.x + axes[1] * uv.y, uv)));
        }
    }

    /// A large ring, whose hole is left out and so costs no pixels.
    pub fn hoop(&mut self, centre: Vec3, axes: [Vec3; 2], colour: Colour, edge: Edge) {
        const SIDES: usize = 12;
        /// The corners of a polygon round the unit circle are this far out.
        const CORNER: f32 = 1.036;
        let fill = edge.filled(colour);
        let rung = |out: Vec2| [out * edge.inner.max(0.0), out * CORNER];
        self.grid(2, circle(SIDES).flat_map(rung).map(|uv| fill.vertex(centre + axes[0] * uv.x + axes[1] * uv.y, uv)));
    }

    /// A convex face of one colour.
    pub fn face(&mut self, corners: &[Vec3], colour: Colour) {
        let fill = Edge::SOLID.filled(colour);
        self.fan(corners.iter().map(|&corner| fill.vertex(corner, Vec2::ZERO)));
    }

    /// A soft-sided streak through points that each have a half-width and a colour, turned to face `eye`.
    pub fn streak(&mut self, eye: Vec3, points: &[(Vec3, f32, Colour)]) {
        let rungs = points.iter().enumerate().flat_map(|(index, &(at, half_width, colour))| {
            let along = points[(index + 1).min(points.len() - 1)].0 - points[index.saturating_sub(1)].0;
            let across = along.cross(at - eye).normalize_or_zero() * half_width;
            let fill = Edge::disc(0.6).filled(colour);
            [fill.vertex(at - across, Vec2::NEG_X), fill.vertex(at + across, Vec2::X)]
        });
        self.grid(2, rungs);
    }
}
