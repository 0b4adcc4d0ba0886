//! Picks the pieces of a mesh that may be seen.

use super::horizon::{Horizon, Occluder};
use super::piece::{Bounds, Cluster, Piece};
use crate::math::Camera;
use glam::{Mat4, Vec3, Vec3Swizzles, Vec4};

/// What a camera can see.
pub struct Sight {
    pub eye: Vec3,
    ahead: Vec3,
    /// The planes of the view's four sides, which face inward. With each is the length of its normal's level part.
    sides: [(Vec4, f32); 4],
    /// The pixels that a square metre covers, a metre ahead.
    pixel_density: f32,
    pub horizon: Horizon,
}

/// A piece that may be seen.
pub struct Seen {
    pub index: usize,
    /// Metres to it over the ground.
    pub distance: f32,
    /// The height below which it is hidden.
    pub hidden_below: f32,
    /// The [`facing`](super::piece::Triangle::facing) at which one of its triangles may cover a whole pixel.
    pub pixel: f32,
}

impl Sight {
    /// The viewport is so many `pixels` high.
    pub fn new(camera: &Camera, occluders: &[Occluder], pixels: f32) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| camera.to_screen.row(row));
        Self {
            eye: camera.eye,
            ahead: w.truncate(),
            sides: [w + x, w - x, w + y, w - y].map(|side| (side, side.truncate().xz().length())),
            pixel_density: (y.truncate() * pixels / 2.0).length_squared(),
            horizon: Horizon::new(camera, occluders),
        }
    }

    /// Adds to `seen` those of `pieces` that may be seen within `range`. `to_world` may move them or mirror them in the
    /// ground, but not turn or scale them.
    pub fn pick(&self, pieces: &[Piece], clusters: &[Cluster], to_world: Mat4, range: f32, seen: &mut Vec<Seen>) {
        let (shift, upward) = (to_world.w_axis.truncate(), to_world.y_axis.y);
        let (eye, level_ahead) = (self.eye.xz() - shift.xz(), self.ahead.xz().length());
        let place =
            |bounds: &Bounds| Bounds { centre: bounds.centre.with_y(bounds.centre.y * upward) + shift, ..*bounds };
        let may_show = |bounds: &Bounds| {
            let reach = range + bounds.radius;
            bounds.centre.xz().distance_squared(eye) <= reach * reach && self.is_within_sides(&place(bounds))
        };
        for cluster in clusters.iter().filter(|cluster| may_show(&cluster.bounds)) {
            for index in cluster.pieces.clone() {
                let Piece { bounds, level, .. } = &pieces[index];
                if !level.is_shown_to(eye) || !may_show(bounds) {
                    continue;
                }
                // Whatever hides a thing hides its reflection too.
                let placed = place(bounds);
                let hidden_below = self.horizon.hidden_below(&placed) - shift.y;
                if hidden_below < bounds.centre.y + bounds.half_height {
                    let thickness = level_ahead * placed.radius + self.ahead.y.abs() * placed.half_height;
                    let depth = (self.ahead.dot(placed.centre - self.eye) - thickness).max(0.0);
                    let pixel = 2.0 * depth * depth * depth / self.pixel_density;
                    let distance = (bounds.centre.xz().distance(eye) - bounds.radius).max(0.0);
                    seen.push(Seen { index, distance, hidden_below, pixel });
                }
            }
        }
    }

    fn is_within_sides(&self, bounds: &Bounds) -> bool {
        let Bounds { centre, radius, half_height } = *bounds;
        for &(side, level) in &self.sides {
            let inside = side.x * centre.x + side.y * centre.y + side.z * centre.z + side.w;
            if inside + level * radius + side.y.abs() * half_height < 0.0 {
                return false;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Level, MeshBuilder, Surface};
    use super::*;
    use crate::render::palette::WHITE;
    use glam::{vec2, vec3, Vec2};

    /// Which of some blocks are picked from 5 m above the origin, looking along -z.
    fn picked(blocks: &[(Vec3, Level)], to_world: Mat4, range: f32) -> Vec<usize> {
        let mut mesh = MeshBuilder::default();
        for &(centre, level) in blocks {
            mesh.cut_at_level(level);
            mesh.block(centre, Vec3::splat(4.0), Surface::matt(WHITE));
        }
        let camera = Camera::looking(Vec3::Y * 5.0, Vec3::NEG_Z, 0.5, Vec2::ONE, [0.1, 500.0]);
        let (pieces, mut seen) = (mesh.parts[0].pieces(), Vec::new());
        Sight::new(&camera, &[], 400.0).pick(&pieces, &Cluster::all(&pieces), to_world, range, &mut seen);
        seen.into_iter().map(|seen| seen.index).collect()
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
