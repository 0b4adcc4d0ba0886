//! Turns a draw list's meshes into draw calls. The triangles that may be seen are joined in one list of indices, so a
//! mesh takes a few calls however many pieces it has.

use super::culling::{Seen, Sight};
use super::piece::{Piece, Triangle};
use super::{DrawList, Grain, Layer, MeshPart, Placement, Triangles};
use macroquad::miniquad::BufferId;
use std::ops::Range;

pub struct Call {
    /// Its mesh's place in the draw list.
    pub entry: usize,
    pub vertices: BufferId,
    /// With none, they are in [`Calls::triangles`].
    pub index_buffer: Option<BufferId>,
    pub triangles: Range<usize>,
    /// Whether it needs a shader that reads the pattern, which is much the slower.
    pub is_patterned: bool,
}

#[derive(Default)]
pub struct Calls {
    /// In the order of drawing.
    pub calls: Vec<Call>,
    pub triangles: Vec<[u16; 3]>,
    seen: Vec<Seen>,
    plain: Vec<[u16; 3]>,
}

impl Calls {
    /// The viewport is so many `pixels` high.
    pub fn fill(&mut self, list: &DrawList, pixels: f32) {
        let sight = Sight::new(list.camera, list.occluders, pixels);
        self.calls.clear();
        self.triangles.clear();
        for (entry, (mesh, placement)) in list.meshes.iter().enumerate() {
            for &MeshPart { vertices, ref triangles } in &mesh.0 {
                match *triangles {
                    Triangles::Whole { buffer, count, bounds, grain } => {
                        let distance = placement.to_world.transform_point3(bounds.centre).distance(list.camera.eye);
                        let is_patterned = grain != Grain::Smooth
                            && distance - bounds.radius - bounds.half_height < grain.range(placement.picture_range);
                        self.calls.push(Call {
                            entry,
                            vertices,
                            index_buffer: Some(buffer),
                            triangles: 0..count,
                            is_patterned,
                        });
                    }
                    Triangles::InPieces(ref pieces, ref clusters) => {
                        self.seen.clear();
                        sight.pick(pieces, clusters, placement.to_world, placement.range, &mut self.seen);
                        for (triangles, is_patterned) in self.gather(pieces, placement, &sight) {
                            if !triangles.is_empty() {
                                self.calls.push(Call { entry, vertices, index_buffer: None, triangles, is_patterned });
                            }
                        }
                    }
                }
            }
        }
        self.calls.sort_by_key(|call| list.meshes[call.entry].1.layer);
    }

    /// Adds those triangles of the pieces that were seen which face the eye: a run that shows the pattern, and then a
    /// plain one.
    fn gather(&mut self, pieces: &[Piece], placement: &Placement, sight: &Sight) -> [(Range<usize>, bool); 2] {
        if placement.layer <= Layer::Reflection {
            self.seen.sort_unstable_by_key(|seen| seen.distance.to_bits());
        }
        let (first, eye) = (self.triangles.len(), placement.to_world.inverse().transform_point3(sight.eye));
        let shift = placement.to_world.w_axis.truncate();
        for seen in &self.seen {
            let least_facing = placement.least_pixels * seen.pixel;
            let shown_grain = Grain::ALL.into_iter().find(|grain| grain.range(placement.picture_range) > seen.distance);
            let may_show =
                |triangle: &Triangle| triangle.top >= seen.hidden_below && triangle.facing(eye) > least_facing;
            let mut add = |triangle: &Triangle| {
                if shown_grain.is_some_and(|shown| triangle.grain >= shown) {
                    self.triangles.push(triangle.corners);
                } else {
                    self.plain.push(triangle.corners);
                }
            };
            let Piece { triangles, large, .. } = &pieces[seen.index];
            for (triangle, corners) in large {
                if may_show(triangle) && !sight.horizon.hides(corners.map(|corner| corner + shift)) {
                    add(triangle);
                }
            }
            for triangle in triangles {
                if may_show(triangle) {
                    add(triangle);
                }
            }
        }
        let first_plain = self.triangles.len();
        self.triangles.append(&mut self.plain);
        [(first..first_plain, true), (first_plain..self.triangles.len(), false)]
    }
}
