//! A frame's worth of unlit triangles. Their shaders turn them into solids, discs, rings, glows and glyphs.

use super::mesh::join_rows;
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
    is_glyph: bool,
}

impl Edge {
    /// For a shape whose every `uv` is zero.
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

    /// The corners of a band of twelve sides that covers a ring and leaves out its hole, as a grid two wide.
    pub fn hoop(self) -> impl Iterator<Item = Vec2> {
        /// A twelfth of a turn.
        const STEP: Vec2 = vec2(0.866_025_4, 0.5);
        /// The corners of such a polygon round the unit circle are this far out.
        const CORNER: f32 = 1.036;
        let spokes = std::iter::successors(Some(Vec2::X), |&spoke| Some(STEP.rotate(spoke))).take(12).chain([Vec2::X]);
        spokes.flat_map(move |spoke| [spoke * self.inner.max(0.0), spoke * CORNER])
    }

    pub fn filled(self, colour: Colour) -> Fill {
        Fill {
            colour: colour.bytes(),
            edge: to_bytes(vec4(self.softness, self.inner, f32::from(self.is_glyph), colour.shine)),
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

/// Each can draw more than the one before, and fills pixels more slowly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shader {
    /// Only what is opaque and has hard edges.
    Opaque,
    /// All but glyphs.
    Shapes,
    Lettering,
}

#[derive(Default)]
pub struct Sprites<Position = Vec3> {
    pub(super) vertices: Vec<SpriteVertex<Position>>,
    pub(super) indices: Vec<u16>,
    /// The indices from which each run is drawn, and its shader. Until the first it is [`Shader::Shapes`].
    runs: Vec<(usize, Shader)>,
}

impl<Position> Sprites<Position> {
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
        self.runs.clear();
    }

    /// How many indices it has.
    pub fn len(&self) -> usize {
        self.indices.len()
    }

    /// Draws what follows with `shader`. Each change costs a draw call, and text comes between other shapes so often
    /// that lettering, once it is begun, goes on to the end.
    pub fn use_shader(&mut self, shader: Shader) {
        if self.runs.last().is_some_and(|&(start, last)| start == self.indices.len() && last != Shader::Lettering) {
            self.runs.pop();
        }
        let last = self.runs.last().map_or(Shader::Shapes, |&(_, last)| last);
        if last != shader && last != Shader::Lettering {
            self.runs.push((self.indices.len(), shader));
        }
    }

    /// Each run of indices, and its shader.
    pub(super) fn runs(&self) -> impl Iterator<Item = (Range<usize>, Shader)> + '_ {
        let starts = [(0, Shader::Shapes)].into_iter().chain(self.runs.iter().copied());
        let ends = self.runs.iter().map(|&(start, _)| start).chain([self.indices.len()]);
        starts.zip(ends).map(|((start, shader), end)| (start..end, shader)).filter(|(run, _)| !run.is_empty())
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

    /// The corners of an octagon that holds all of a glow that shows, in a third less than that square's area.
    pub const GLOW_OUTLINE: [Vec2; 8] = {
        let (long, short) = (0.9, 0.373);
        [
            vec2(long, short),
            vec2(short, long),
            vec2(-short, long),
            vec2(-long, short),
            vec2(-long, -short),
            vec2(-short, -long),
            vec2(short, -long),
            vec2(long, -short),
        ]
    };

    /// A round shape in space, whose radii are `axes`.
    pub fn blot(&mut self, centre: Vec3, axes: [Vec3; 2], colour: Colour, edge: Edge) {
        if colour.alpha > 0.0 {
            let fill = edge.filled(colour);
            self.quad(Self::SQUARE.map(|uv| fill.vertex(centre + axes[0] * uv.x + axes[1] * uv.y, uv)));
        }
    }

    /// A large ring, whose hole is left out and so costs no pixels.
    pub fn hoop(&mut self, centre: Vec3, axes: [Vec3; 2], colour: Colour, edge: Edge) {
        if colour.alpha > 0.0 {
            let fill = edge.filled(colour);
            self.grid(2, edge.hoop().map(|uv| fill.vertex(centre + axes[0] * uv.x + axes[1] * uv.y, uv)));
        }
    }

    /// A convex face of one colour.
    pub fn face(&mut self, corners: &[Vec3], colour: Colour) {
        let fill = Edge::SOLID.filled(colour);
        self.fan(corners.iter().map(|&corner| fill.vertex(corner, Vec2::ZERO)));
    }

    /// A soft-sided streak through points that each have a half-width and a colour, turned to face `eye`.
    pub fn streak(&mut self, eye: Vec3, points: &[(Vec3, f32, Colour)]) {
        if points.iter().all(|(.., colour)| colour.alpha <= 0.0) {
            return;
        }
        let rungs = points.iter().enumerate().flat_map(|(index, &(at, half_width, colour))| {
            let along = points[(index + 1).min(points.len() - 1)].0 - points[index.saturating_sub(1)].0;
            let across = along.cross(at - eye).normalize_or_zero() * half_width;
            let fill = Edge::disc(0.6).filled(colour);
            [fill.vertex(at - across, Vec2::NEG_X), fill.vertex(at + across, Vec2::X)]
        });
        self.grid(2, rungs);
    }
}
