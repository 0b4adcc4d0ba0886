//! Picks the pieces of a mesh that may be seen.

use super::horizon::Horizon;
use super::piece::{Bounds, Piece};
use crate::math::Camera;
use glam::{Mat4, Vec2, Vec3Swizzles, Vec4};

/// What a camera can see.
pub struct Sight {
    eye: Vec2,
    /// The planes of the view's four sides, which face inward. With each is the length of its normal's level part.
    sides: [(Vec4, f32); 4],
    horizon: Horizon,
}

impl Sight {
    pub fn new(camera: &Camera, horizon: Horizon) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| camera.to_screen.row(row));
        let sides = [w + x, w - x, w + y, w - y].map(|side| (side, side.truncate().xz().length()));
        Self { eye: camera.eye.xz(), sides, horizon }
    }

    /// Adds to `seen` the index of each of `pieces` that may be seen within `range`, after the metres to it over the
    /// ground. `to_world` may move them or mirror them in the ground, but not turn or scale them.
    pub fn pick(&self, pieces: &[Piece], to_world: Mat4, range: f32, seen: &mut Vec<(f32, usize)>) {
        let (shift, upward) = (to_world.w_axis.truncate(), to_world.y_axis.y);
        for (index, piece) in pieces.iter().enumerate() {
            let upright = Bounds { centre: piece.bounds.centre + shift, ..piece.bounds };
            let placed = Bounds { centre: upright.centre.with_y(upright.centre.y * upward), ..upright };
            if !self.is_within_sides(&placed) || !piece.level.is_shown_to(self.eye - shift.xz()) {
                continue;
            }
            let distance = (placed.centre.xz().distance(self.eye) - placed.radius).max(0.0);
            // Whatever hides a thing hides its reflection too.
            if distance <= range && !self.horizon.hides(&upright) {
                seen.push((distance, index));
            }
        }
    }

    fn is_within_sides(&self, bounds: &Bounds) -> bool {
        self.sides.iter().all(|&(side, level)| {
            side.dot(bounds.centre.extend(1.0)) + level * bounds.radius + side.y.abs() * bounds.half_height >= 0.0
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Level, MeshBuilder, Surface};
    use super::*;
    use crate::render::palette::WHITE;
    use glam::{vec2, vec3, Vec3};

    /// Which of some blocks are picked from 5 m above the origin, looking along -z.
    fn picked(blocks: &[(Vec3, Level)], to_world: Mat4, range: f32) -> Vec<usize> {
        let mut mesh = MeshBuilder::default();
        for &(centre, level) in blocks {
            mesh.cut_at_level(level);
            mesh.block(centre, Vec3::splat(4.0), Surface::matt(WHITE));
        }
        let camera = Camera::looking(Vec3::Y * 5.0, Vec3::NEG_Z, 0.5, Vec2::ONE, [0.1, 500.0]);
        let mut seen = Vec::new();
        Sight::new(&camera, Horizon::new(&camera, &[])).pick(&mesh.parts[0].pieces(), to_world, range, &mut seen);
        seen.into_iter().map(|(_, index)| index).collect()
    }

    #[test]
    fn what_is_behind_beside_or_out_of_range_is_left_out() {
        let [ahead, behind, beside, at_the_edge, high, far] =
            [(0, 5, -20), (0, 5, 20), (40, 5, -20), (12, 5, -20), (0, 16, -20), (0, 5, -90)]
                .map(|(x, y, z)| (vec3(x as f32, y as f32, z as f32), Level::ALWAYS));
        let blocks = [ahead, behind, beside, at_the_edge, high, far];
        assert_eq!(picked(&blocks, Mat4::IDENTITY, 100.0), [0, 3, 4, 5]);
        assert_eq!(picked(&blocks, Mat4::IDENTITY, 50.0), [0, 3, 4]);
        assert_eq!(picked(&blocks, Mat4::from_scale(vec3(1.0, -1.0, 1.0)), 50.0), [0, 3]);
        assert_eq!(picked(&blocks, Mat4::from_translation(Vec3::NEG_X * 40.0), 50.0), [2]);
    }

    #[test]
    fn one_level_of_a_thing_is_shown_at_any_distance() {
        for (distance, wanted) in [(30.0, 0), (50.0, 1), (70.0, 1)] {
            let levels = Level::either_side(vec2(0.0, -distance), 50.0);
            let blocks = levels.map(|level| (vec3(0.0, 5.0, -distance), level));
            assert_eq!(picked(&blocks, Mat4::IDENTITY, 100.0), [wanted]);
        }
    }
}
