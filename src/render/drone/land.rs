//! The ground of a track, and the shadows on it.

use super::settings::Setting;
use crate::math::{flat, right_of};
use crate::render::colour::Colour;
use crate::render::gpu::{MeshBuilder, Surface};
use crate::track::{scenery, Look, Prop, Track};
use glam::{vec3, Vec3, Vec3Swizzles};

/// The most tiles along each side of the ground. Haze is worked out at their corners.
const MOST_TILES: f32 = 64.0;
/// Metres. The longest shadow.
const LONGEST_SHADOW: f32 = 45.0;

pub fn build(track: &Track, setting: &Setting, pieces: &[Prop]) -> MeshBuilder {
    let ((low, high), plot, reach) = (track.bounds(), scenery::plot_size(track), setting.air.visibility);
    let tile = plot.max(((high - low).max_element() + 2.0 * reach) / MOST_TILES);
    let (first, last) = (((low - reach) / tile).floor().as_ivec2(), ((high + reach) / tile).ceil().as_ivec2());
    let mut ground = MeshBuilder::default();
    let mut pave = |corners: [Vec3; 4], colour: Colour| {
        ground.fan(&corners.map(|corner| Surface::matt(colour).vertex(corner, Vec3::Y, corner.xz() / plot)));
    };
    for (x, z) in (first.x..last.x).flat_map(|x| (first.y..last.y).map(move |z| (x, z))) {
        pave(footprint(vec3(x as f32 + 0.5, 0.0, z as f32 + 0.5) * tile, Vec3::splat(tile)), setting.ground[0]);
    }

    let (away, across) = (-flat(setting.air.sun), right_of(setting.air.sun));
    let is_near = |at: Vec3| at.xz().cmpgt(low - 50.0).all() && at.xz().cmplt(high + 50.0).all();
    for prop in pieces.iter().filter(|prop| is_near(prop.obstacle.centre)) {
        let (piece, half) = (&prop.obstacle, prop.half_size());
        let side = across * half.xz().dot(across.xz().abs()).min(half.xz().max_element());
        let [foot, tip] =
            [-half.y, half.y].map(|y| flat(piece.centre) + away * (piece.centre.y + y).clamp(0.0, LONGEST_SHADOW));
        let taper = if piece.look == Some(Look::Leaves) { 0.2 } else { 1.0 };
        pave([foot - side, foot + side, tip + side * taper, tip - side * taper], setting.ground[1]);
    }
    ground
}

/// The corners of a rectangle, anticlockwise from above.
pub fn footprint(centre: Vec3, size: Vec3) -> [Vec3; 4] {
    [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)].map(|(x, z)| centre + vec3(x, 0.0, z) * size)
}
