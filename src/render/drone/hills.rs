//! A track's hills, as one sheet over the level ground.

use super::theme_look::ThemeLook;
use crate::math::{noise, ramp};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Grain, MeshBuilder, MeshVertex, Surface};
use crate::track::scenery::TREE_LINE;
use crate::track::way::locate;
use crate::track::{scenery, Track};
use glam::{vec3, Vec2, Vec3, Vec3Swizzles};

/// The least metres along a cell of the sheet, and the most cells along each side.
const CELL: f32 = 4.0;
const MOST_CELLS: f32 = 144.0;
const MOST_SKETCHED_CELLS: f32 = 60.0;
/// Cells along a patch, which is left out when it is out of view.
const PATCH: i32 = 12;
/// Metres by which its skirts dip under the level ground, so that the two never lie in one plane.
const SINK: f32 = 0.25;
/// Metres from the course within which a trail is worn.
const TRAIL: f32 = 9.0;
/// Metres up at which snow lies.
const SNOW_LINE: f32 = 160.0;
const SNOW_SHADE: Colour = hex(0x5c7cdc);
const SNOW: Colour = hex(0xa8c0f4);

pub fn build(track: &Track, theme_look: &ThemeLook) -> MeshBuilder {
    let course: Vec<Vec3> = track.curve(40.0).into_iter().take(80).map(|point| point.with_y(0.0)).collect();
    sheet(track, theme_look, MOST_CELLS, &course)
}

/// The hills, coarse and without the trail, which is quick enough to follow a finger.
pub fn sketch(track: &Track, theme_look: &ThemeLook) -> MeshBuilder {
    sheet(track, theme_look, MOST_SKETCHED_CELLS, &[])
}

fn sheet(track: &Track, theme_look: &ThemeLook, most_cells: f32, course: &[Vec3]) -> MeshBuilder {
    let mut mesh = MeshBuilder::default();
    let (low, high) = track.bounds();
    let hills = &track.land.hills;
    let low = hills
        .iter()
        .map(|hill| hill.centre - hill.radius)
        .fold(Vec2::MAX, Vec2::min)
        .max(low - theme_look.air.visibility);
    let high = hills
        .iter()
        .map(|hill| hill.centre + hill.radius)
        .fold(Vec2::MIN, Vec2::max)
        .min(high + theme_look.air.visibility);
    if low.cmpge(high).any() {
        return mesh;
    }
    let cell = CELL.max((high - low).max_element() / most_cells);
    let patches = ((high - low) / cell / PATCH as f32).ceil().as_ivec2();
    let plot = scenery::plot_size(track);
    for (x, z) in (0..patches.x).flat_map(|x| (0..patches.y).map(move |z| (x, z))) {
        let corners = (0..=PATCH).flat_map(|row| (0..=PATCH).map(move |column| (x * PATCH + row, z * PATCH + column)));
        let places: Vec<Vec2> = corners.map(|(x, z)| low + Vec2::new(x as f32, z as f32) * cell).collect();
        if places.iter().any(|&at| track.land.height(at) > SINK) {
            let vertices: Vec<_> = places.iter().map(|&at| vertex(at, plot, track, theme_look, course)).collect();
            mesh.cut();
            mesh.sheet(PATCH as u16 + 1, &vertices);
        }
    }
    mesh
}

/// Turf, with rock where it is steep or high, snow on top, and a trail under the course.
fn vertex(at: Vec2, plot: f32, track: &Track, theme_look: &ThemeLook, course: &[Vec3]) -> MeshVertex {
    let (height, slope) = track.land.relief(at);
    let mottle = noise(1, f64::from(at.x / 23.0 + height / 7.0)) * noise(2, f64::from(at.y / 19.0));
    let stratum = theme_look.rock[(height / 7.0) as usize % 4];
    let off_course =
        |(&first, rest): (&Vec3, &[Vec3])| locate(vec3(at.x, 0.0, at.y), first, rest.iter().copied()).astray;
    let astray = course.split_first().map_or(TRAIL, off_course);
    let colour = theme_look.ground[0]
        .mix(theme_look.ground[1], (0.4 * mottle).max(0.0) * ramp(height, 0.0, 4.0))
        .mix(stratum, ramp(slope.length() + 0.15 * mottle, 0.42, 0.85))
        .mix(stratum, ramp(height + 14.0 * mottle, TREE_LINE - 10.0, TREE_LINE + 15.0))
        .mix(SNOW, ramp(height + 25.0 * mottle, SNOW_LINE, SNOW_LINE + 4.0))
        .mix(
            SNOW_SHADE,
            ramp(height, SNOW_LINE, SNOW_LINE + 20.0) * ramp(mottle + 0.5 * slope.y.abs(), 0.02, 0.12) * 0.8,
        )
        .mix(theme_look.road[0], 0.8 * ramp(astray, TRAIL, TRAIL / 2.0) * ramp(height, SNOW_LINE, SNOW_LINE - 20.0));
    // Slopes are lit as if they were steeper, or gentle ones would not show.
    let normal = vec3(-1.6 * slope.x, 1.0, -1.6 * slope.y).normalize();
    let place = vec3(at.x, height - SINK, at.y);
    Surface::matt(colour).grained(if height > SNOW_LINE { Grain::Smooth } else { Grain::Picture }).vertex(
        place,
        normal,
        place.xz() / plot,
    )
}
