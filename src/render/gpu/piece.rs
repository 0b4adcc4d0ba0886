//! The pieces of a mesh, and what is needed to tell which of their triangles can be seen.

use super::surface::{Grain, MeshVertex};
use glam::{vec3, Vec2, Vec3, Vec3Swizzles};
use std::ops::Range;

/// Square metres.
const LARGE: f32 = 30.0;

/// An upright cylinder round something.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub centre: Vec3,
    pub radius: f32,
    pub half_height: f32,
}

impl Bounds {
    fn around(parts: impl Iterator<Item = Self> + Clone) -> Self {
        let reach = |part: Self| vec3(part.radius, part.half_height, part.radius);
        let (low, high) = parts.clone().fold((Vec3::MAX, Vec3::MIN), |(low, high), part| {
            (low.min(part.centre - reach(part)), high.max(part.centre + reach(part)))
        });
        let centre = (low + high) / 2.0;
        let radius = parts.map(|part| part.centre.xz().distance(centre.xz()) + part.radius).fold(0.0, f32::max);
        Self { centre, radius, half_height: high.y - centre.y }
    }

    pub fn of(vertices: &[MeshVertex]) -> Self {
        Self::around(vertices.iter().map(|vertex| Self {
            centre: vertex.position.into(),
            radius: 0.0,
            half_height: 0.0,
        }))
    }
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

    /// The part of this level that is nearer than `metres`, and the part that is not.
    pub fn split(self, metres: f32) -> [Self; 2] {
        [Self { to: metres, ..self }, Self { from: metres, ..self }]
    }

    /// The levels of a fine model and of the coarse one that takes its place so many `metres` from `anchor`.
    pub fn either_side(anchor: Vec2, metres: f32) -> [Self; 2] {
        Self::within(anchor, f32::INFINITY).split(metres)
    }

    pub(super) fn is_shown_to(&self, eye: Vec2) -> bool {
        (self.from * self.from..self.to * self.to).contains(&eye.distance_squared(self.anchor))
    }
}

pub struct Piece {
    pub bounds: Bounds,
    pub level: Level,
    pub triangles: Vec<Triangle>,
    /// Those that are large and show a picture, and so are dear to fill, are kept apart, with their corners' places.
    pub large: Vec<(Triangle, [Vec3; 3])>,
}

impl Piece {
    /// The piece that has the vertices in the range `own`, and the triangles of these `indices`.
    pub fn new(vertices: &[MeshVertex], own: Range<usize>, indices: &[u16], level: Level) -> Self {
        let (mut triangles, mut large) = (Vec::with_capacity(indices.len() / 3), Vec::new());
        for &corners in indices.as_chunks().0 {
            let triangle = Triangle::new(vertices, corners);
            if triangle.grain == Grain::Picture && triangle.normal.length() > 2.0 * LARGE {
                large.push((triangle, corners.map(|corner| vertices[usize::from(corner)].position.into())));
            } else {
                triangles.push(triangle);
            }
        }
        Self { bounds: Bounds::of(&vertices[own]), level, triangles, large }
    }
}

/// Pieces that were built one after another, and so are near each other. Most are ruled out together.
pub struct Cluster {
    pub bounds: Bounds,
    pub pieces: Range<usize>,
}

impl Cluster {
    const SIZE: usize = 12;

    pub fn all(pieces: &[Piece]) -> Vec<Self> {
        let cluster = |(number, own): (usize, &[Piece])| Self {
            bounds: Bounds::around(own.iter().map(|piece| piece.bounds)),
            pieces: number * Self::SIZE..number * Self::SIZE + own.len(),
        };
        pieces.chunks(Self::SIZE).enumerate().map(cluster).collect()
    }
}

pub struct Triangle {
    /// Its normal, which is twice its area long, and that normal's product with its corners.
    normal: Vec3,
    offset: f32,
    /// The height of its highest corner.
    pub top: f32,
    pub corners: [u16; 3],
    pub grain: Grain,
}

impl Triangle {
    fn new(vertices: &[MeshVertex], corners: [u16; 3]) -> Self {
        let vertices = corners.map(|corner| &vertices[usize::from(corner)]);
        let [first, second, third] = vertices.map(|vertex| Vec3::from(vertex.position));
        let normal = (second - first).cross(third - first);
        let grain = vertices[0].grain().max(vertices[1].grain()).max(vertices[2].grain());
        Self { normal, offset: normal.dot(first), top: first.y.max(second.y).max(third.y), corners, grain }
    }

    /// Twice its area, times the metres by which `eye` is in front of it.
    #[inline(always)]
    pub fn facing(&self, eye: Vec3) -> f32 {
        self.normal.x * eye.x + self.normal.y * eye.y + self.normal.z * eye.z - self.offset
    }
}
