//! The road, river or trail that marks the course on the ground.

use super::settings::Setting;
use crate::math::{direction_or, flat, right_of};
use crate::render::colour::hex;
use crate::render::gpu::{MeshBuilder, Surface};
use crate::track::Track;
use glam::Vec3;

/// Metres from the middle of the road to its edge.
const HALF_WIDTH: f32 = 6.0;

/// Paints a road under the course, with kerbs to show speed and chevrons to show the way.
pub fn paint(ground: &mut MeshBuilder, track: &Track, setting: &Setting) {
    let [road, kerbs @ ..] = setting.road;
    let line = track.curve((track.length() / 3.0).min(1_500.0));
    let (last, stretches) = (line.len() - 1, line.len() - usize::from(track.is_open));
    let point = |index: usize| flat(line[if track.is_open { index.min(last) } else { index % line.len() }]);
    let before = |index: usize| index.checked_sub(1).unwrap_or(if track.is_open { 0 } else { last });
    let ahead = |index: usize| direction_or(point(index + 1) - point(before(index)), Vec3::X);
    let at = |index: usize, side: f32| point(index) + right_of(ahead(index)) * side;
    let strip = |index: usize, left: f32, right: f32| {
        [at(index, left), at(index, right), at(index + 1, right), at(index + 1, left)]
    };
    let (tarmac, lit) = (Surface::matt(road), Surface::matt(kerbs[0].mix(road, 0.25)).glowing(0.7));
    for index in 0..stretches {
        ground.face(&strip(index, -HALF_WIDTH, HALF_WIDTH), tarmac);
    }
    for index in 0..stretches {
        for (side, tube) in [-1.0, 1.0].into_iter().zip(kerbs) {
            let kerb = if setting.is_night {
                Surface::matt(tube).glowing(1.0)
            } else {
                Surface::matt(kerbs[index % 2]).glowing(0.5)
            };
            ground.face(&strip(index, side * HALF_WIDTH - 0.3, side * HALF_WIDTH + 0.3), kerb);
        }
        if index % 4 == 0 {
            let [left, tip, right] = [at(index, -2.2), point(index) + ahead(index) * 2.2, at(index, 2.2)];
            let depth = ahead(index) * 1.1;
            ground.face(&[left, tip, tip + depth, left + depth], lit);
            ground.face(&[tip, right, right + depth, tip + depth], lit);
        }
    }
    for (row, column) in (0..3).flat_map(|row| (0..8).map(move |column| (row, column))) {
        let (across, along) = (right_of(ahead(0)) * HALF_WIDTH / 4.0, ahead(0) * HALF_WIDTH / 4.0);
        let corner = at(0, -HALF_WIDTH) + across * column as f32 + along * row as f32;
        let square = if (row + column) % 2 == 0 { Surface::matt(hex(0xffffff)).glowing(0.6) } else { tarmac };
        ground.face(&[corner, corner + across, corner + across + along, corner + along], square);
    }
}
