//! Turns a draw list's meshes into draw calls. The pieces that may be seen are joined in one list of indices, so a
//! mesh takes a few calls however many pieces it has.

use super::culling::Sight;
use super::horizon::Horizon;
use super::piece::Piece;
use super::{DrawList, Layer, MeshPart, Placement, Triangles};
use macroquad::miniquad::BufferId;
use std::ops::Range;

pub struct Call {
    /// Its mesh's place in the draw list.
    pub entry: usize,
    pub vertices: BufferId,
    /// With none, they are in [`Calls::indices`].
    pub index_buffer: Option<BufferId>,
    pub indices: Range<usize>,
    /// Whether it needs the shader that reads the pattern, which is much the slower.
    pub is_patterned: bool,
}

#[derive(Default)]
pub struct Calls {
    /// In the order of drawing.
    pub calls: Vec<Call>,
    pub indices: Vec<u16>,
    seen: Vec<(f32, usize)>,
}

impl Calls {
    pub fn fill(&mut self, list: &DrawList) {
        let sight = Sight::new(list.camera, Horizon::new(list.camera, list.occluders));
        self.calls.clear();
        self.indices.clear();
        for (entry, (mesh, placement)) in list.meshes.iter().enumerate() {
            for part in &mesh.0 {
                self.add(entry, part, placement, &sight);
            }
        }
        self.calls.sort_by_key(|call| list.meshes[call.entry].1.layer);
    }

    fn add(&mut self, entry: usize, part: &MeshPart, placement: &Placement, sight: &Sight) {
        let vertices = part.vertices;
        let (pieces, indices) = match &part.triangles {
            Triangles::InPieces { pieces, indices } => (pieces, indices),
            &Triangles::Whole { buffer, count, is_patterned } => {
                return self.calls.push(Call {
                    entry,
                    vertices,
                    index_buffer: Some(buffer),
                    indices: 0..count,
                    is_patterned,
                });
            }
        };
        self.seen.clear();
        sight.pick(pieces, placement.to_world, placement.range, &mut self.seen);
        if placement.layer <= Layer::Reflection {
            self.seen.sort_unstable_by_key(|&(distance, _)| distance.to_bits());
        }
        // Paint and water must keep their order, and so cannot be shared between two shaders.
        let needs_pattern = |piece: &Piece, distance: f32| {
            placement.layer > Layer::Ground || distance < piece.grain.range(placement.atmosphere.visibility)
        };
        for is_patterned in [true, false] {
            let first = self.indices.len();
            for &(distance, index) in &self.seen {
                if needs_pattern(&pieces[index], distance) == is_patterned {
                    self.indices.extend_from_slice(&indices[pieces[index].indices.clone()]);
                }
            }
            if first < self.indices.len() {
                let indices = first..self.indices.len();
                self.calls.push(Call { entry, vertices, index_buffer: None, indices, is_patterned });
            }
        }
    }
}
