//! Lit geometry, built once on the CPU.

use super::piece::{Level, Piece};
use super::surface::{MeshVertex, Surface};
use crate::math::{cos, right_of, sin, Disc};
use glam::{vec3, Mat3, Vec2, Vec3};
use std::f32::consts::TAU;
use std::ops::Range;

/// As much of a mesh as 16-bit indices can reach.
#[derive(Default)]
pub(super) struct Part {
    pub vertices: Vec<MeshVertex>,
    pub indices: Vec<u16>,
    cuts: Vec<Cut>,
}

/// Where a piece begins.
#[derive(Clone, Copy)]
struct Cut {
    vertex: usize,
    index: usize,
    level: Level,
}

impl Part {
    /// Whether its mesh was never cut.
    pub fn is_whole(&self) -> bool {
        self.cuts.is_empty()
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let ends = self.cuts.iter().skip(1).map(|next| (next.vertex, next.index));
        let ends = ends.chain([(self.vertices.len(), self.indices.len())]);
        let piece = |(cut, (vertex, index)): (&Cut, (usize, usize))| {
            Piece::new(&self.vertices, cut.vertex..vertex, &self.indices[cut.index..index], cut.level)
        };
        self.cuts.iter().zip(ends).filter(|(cut, (_, index))| cut.index < *index).map(piece).collect()
    }

    fn cut(&mut self, level: Level) {
        if self.cuts.is_empty() {
            self.cuts.push(Cut { vertex: 0, index: 0, level: Level::ALWAYS });
        }
        self.cuts.push(Cut { vertex: self.vertices.len(), index: self.indices.len(), level });
    }
}

#[derive(Default)]
pub struct MeshBuilder {
    pub(super) parts: Vec<Part>,
    turn: Option<(Vec3, Mat3)>,
    /// Of the piece that is being built, once the mesh has been cut.
    level: Option<Level>,
}

impl MeshBuilder {
    /// What it takes to upload.
    pub fn bytes(&self) -> usize {
        self.parts.iter().map(|part| size_of_val(&*part.vertices) + size_of_val(&*part.indices)).sum()
    }

    /// Begins a new piece, which is left out when it cannot be seen. A mesh of pieces cannot be turned or scaled.
    pub fn cut(&mut self) {
        self.cut_at_level(Level::ALWAYS);
    }

    /// Begins a new piece that is shown only from some distances.
    pub fn cut_at_level(&mut self, level: Level) {
        self.level = Some(level);
        if let Some(part) = self.parts.last_mut() {
            part.cut(level);
        }
    }

    /// A convex face, whose corners run anticlockwise as seen from outside.
    pub fn fan(&mut self, vertices: &[MeshVertex]) {
        let (first, indices) = self.add(vertices);
        indices.extend((2..vertices.len() as u16).flat_map(|index| [first, first + index - 1, first + index]));
    }

    /// A sheet whose vertices come in rows of `width`. Seen from outside, each row is to the right of the last.
    pub fn sheet(&mut self, width: u16, vertices: &[MeshVertex]) {
        let (first, indices) = self.add(vertices);
        join_rows(indices, first..first + vertices.len() as u16, width);
    }

    /// Runs `build`, and turns what it adds about `pivot`.
    pub fn turned(&mut self, pivot: Vec3, turn: Mat3, build: impl FnOnce(&mut Self)) {
        self.turn = (turn != Mat3::IDENTITY).then_some((pivot, turn));
        build(self);
        self.turn = None;
    }

    /// A flat, plain face.
    pub fn face(&mut self, corners: &[Vec3], surface: Surface) {
        let normal = (corners[1] - corners[0]).cross(corners[corners.len() - 1] - corners[0]).normalize_or_zero();
        self.fan(&corners.iter().map(|&corner| surface.at(corner, normal)).collect::<Vec<_>>());
    }

    /// A flat face whose first two corners have one surface, and whose last two have another.
    pub fn quad(&mut self, corners: [Vec3; 4], [first, last]: [Surface; 2]) {
        let normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]).normalize_or_zero();
        self.fan(&[(0, first), (1, first), (2, last), (3, last)].map(|(index, it)| it.at(corners[index], normal)));
    }

    /// Smooth slopes from an outline, anticlockwise from above, up to `tip`. It has one surface at each.
    pub fn cone(&mut self, hem: &[Vec3], tip: Vec3, [low, high]: [Surface; 2]) {
        let slope = |&at: &Vec3| low.at(at, ((at - tip).with_y(0.0).normalize_or_zero() + Vec3::Y * 0.6).normalize());
        let vertices: Vec<_> =
            [high.at(tip, Vec3::Y)].into_iter().chain(hem.iter().chain(&hem[..1]).map(slope)).collect();
        self.fan(&vertices);
    }

    /// The solid between two outlines of as many corners. Seen from beyond `top`, both run anticlockwise.
    pub fn loft(&mut self, bottom: &[Vec3], top: &[Vec3], surface: Surface) {
        self.walls(bottom, top, surface);
        self.face(top, surface);
        // An underside that rests on the ground is never seen.
        if bottom.iter().any(|corner| corner.y.abs() > 0.001) {
            self.face(&bottom.iter().rev().copied().collect::<Vec<_>>(), surface);
        }
    }

    /// A prism with its ends left open.
    pub fn walls(&mut self, bottom: &[Vec3], top: &[Vec3], surface: Surface) {
        self.shaded_walls(bottom, top, [surface; 2]);
    }

    /// Walls with one surface at the bottom and another at the top.
    pub fn shaded_walls(&mut self, bottom: &[Vec3], top: &[Vec3], surfaces: [Surface; 2]) {
        for (this, next) in (0..top.len()).map(|index| (index, (index + 1) % top.len())) {
            self.quad([bottom[this], bottom[next], top[next], top[this]], surfaces);
        }
    }

    /// A box on the axes.
    pub fn block(&mut self, centre: Vec3, size: Vec3, surface: Surface) {
        let outline = |y: f32| {
            [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)].map(|(x, z)| centre + vec3(x, y, z) * size / 2.0)
        };
        self.loft(&outline(-1.0), &outline(1.0), surface);
    }

    /// An upright solid of `sides` sides, from one radius at `base` to another `height` above it.
    pub fn column(&mut self, base: Vec3, height: f32, radii: (f32, f32), sides: usize, surface: Surface) {
        let outline = |centre: Vec3, radius: f32| -> Vec<Vec3> {
            circle(sides).take(sides).map(|at| centre + vec3(at.y, 0.0, at.x) * radius).collect()
        };
        self.loft(&outline(base, radii.0), &outline(base + Vec3::Y * height, radii.1), surface);
    }

    /// A smooth tube round the edge of `ring`, in `pieces` of so many `sides`, which each have the surface given for their index.
    pub fn torus(
        &mut self,
        ring: &Disc,
        tube: f32,
        (pieces, sides): (usize, usize),
        surface: impl Fn(usize) -> Surface,
    ) {
        let across = right_of(ring.forward);
        let spokes: Vec<Vec3> = circle(pieces).map(|at| across * at.x + ring.forward.cross(across) * at.y).collect();
        for (piece, ends) in spokes.windows(2).enumerate() {
            let rungs = circle(sides).flat_map(|at| {
                [ends[0], ends[1]].map(|spoke| {
                    let normal = spoke * at.x + ring.forward * at.y;
                    surface(piece).vertex(ring.centre + spoke * ring.radius + normal * tube, normal, Vec2::ZERO)
                })
            });
            self.ladder(&rungs.collect::<Vec<_>>());
        }
    }

    /// A smooth tube of so many `sides` round the square whose inscribed circle is `ring`. Each of its four bars is in
    /// so many `pieces`.
    pub fn square_tube(
        &mut self,
        ring: &Disc,
        tube: f32,
        (pieces, sides): (usize, usize),
        surface: impl Fn(usize) -> Surface,
    ) {
        let across = right_of(ring.forward);
        let down = ring.forward.cross(across);
        for (bar, (out, along)) in
            [(across, down), (down, -across), (-across, -down), (-down, across)].into_iter().enumerate()
        {
            for piece in 0..pieces {
                let rungs = circle(sides).flat_map(|at| {
                    [piece, piece + 1].map(|end| {
                        let way = along * (2.0 * end as f32 / pieces as f32 - 1.0);
                        // The bars are mitred.
                        let normal =
                            (out + if end % pieces == 0 { way } else { Vec3::ZERO }) * at.x + ring.forward * at.y;
                        let place = ring.centre + (out + way) * ring.radius + normal * tube;
                        surface(bar * pieces + piece).vertex(place, normal.normalize(), Vec2::ZERO)
                    })
                });
                self.ladder(&rungs.collect::<Vec<_>>());
            }
        }
    }

    /// The faces between pairs of vertices.
    fn ladder(&mut self, rungs: &[MeshVertex]) {
        let (first, indices) = self.add(rungs);
        indices.extend(
            (0..rungs.len() as u16 / 2 - 1).flat_map(|side| [0, 1, 3, 0, 3, 2].map(|at| first + 2 * side + at)),
        );
    }

    /// The index that the first of `vertices` was given, and the list to add their triangles to.
    fn add(&mut self, vertices: &[MeshVertex]) -> (u16, &mut Vec<u16>) {
        if self.parts.last().is_none_or(|part| part.vertices.len() + vertices.len() > usize::from(u16::MAX)) {
            self.parts.push(Part::default());
            if let Some(level) = self.level {
                self.cut_at_level(level);
            }
        }
        let part = self.parts.last_mut().expect("there is now a part");
        let first = part.vertices.len() as u16;
        part.vertices.extend(vertices.iter().map(|vertex| self.turn.map_or(*vertex, |turn| vertex.turned(turn))));
        (first, &mut part.indices)
    }
}

/// Adds the triangles of a sheet whose `vertices` come in rows of `width`.
pub(super) fn join_rows(indices: &mut Vec<u16>, vertices: Range<u16>, width: u16) {
    let mut row = vertices.start + width;
    while vertices.end.saturating_sub(row) >= width {
        for at in row + 1..row + width {
            indices.extend_from_slice(&[at - width - 1, at - width, at, at - width - 1, at, at - 1]);
        }
        row += width;
    }
}

/// Points that cut the unit circle into `pieces`, with the first again at the end.
pub fn circle(pieces: usize) -> impl Iterator<Item = Vec2> {
    (0..=pieces).map(move |index| index as f32 / pieces as f32 * TAU).map(|angle| Vec2::new(cos(angle), sin(angle)))
}
