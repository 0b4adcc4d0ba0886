//! A track's hills, as one sheet over the level ground.

use super::props::round;
use super::route::Route;
use super::theme_look::ThemeLook;
use crate::math::{distance_to_segment, lerp, noise, ramp};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Grain, MeshBuilder, MeshVertex, Occluder, Surface};
use crate::track::scenery::TREE_LINE;
use crate::track::{scenery, Hill, Theme, Track};
use glam::{ivec2, vec2, vec3, IVec2, Vec2, Vec3, Vec3Swizzles};

/// The least metres along a cell of the sheet, and the most cells along each side.
const CELL: f32 = 4.0;
const MOST_CELLS: f32 = 144.0;
const MOST_SKETCHED_CELLS: f32 = 60.0;
/// So many cells from its foot to its top keep the shape of any hill.
const CELLS_UP_A_HILL: f32 = 30.0;
/// Cells along a patch, which is left out when it cannot be seen.
const PATCH: i32 = 6;
/// Metres by which its skirts dip under the level ground, so that the two never lie in one plane.
const SINK: f32 = 0.25;
/// Metres from the course within which a trail is worn.
const TRAIL: f32 = 9.0;
/// Metres up at which snow lies.
const SNOW_LINE: f32 = 160.0;
const SNOW_SHADE: Colour = hex(0x5c7cdc);
const SNOW: Colour = hex(0xa8c0f4);

/// The heights of a track's hills at the corners of a grid. Any number of hills is quick to look up in it.
#[derive(Default)]
pub struct Relief {
    /// Where its first corner is.
    origin: Vec2,
    /// Metres along a cell.
    cell: f32,
    /// Cells along x and z.
    cells: IVec2,
    heights: Vec<f32>,
}

impl Relief {
    pub fn fine(track: &Track, theme_look: &ThemeLook) -> Self {
        Self::new(track, theme_look, MOST_CELLS)
    }

    /// One that is quick enough to follow a finger.
    pub fn coarse(track: &Track, theme_look: &ThemeLook) -> Self {
        Self::new(track, theme_look, MOST_SKETCHED_CELLS)
    }

    fn new(track: &Track, theme_look: &ThemeLook, most_cells: f32) -> Self {
        let ((low, high), reach, hills) = (track.bounds(), theme_look.air.visibility, &track.land.hills);
        let low = hills.iter().map(|hill| hill.centre - hill.radius).fold(Vec2::MAX, Vec2::min).max(low - reach);
        let high = hills.iter().map(|hill| hill.centre + hill.radius).fold(Vec2::MIN, Vec2::max).min(high + reach);
        if low.cmpge(high).any() {
            return Self::default();
        }
        let narrowest = hills.iter().map(|hill| hill.radius).fold(f32::MAX, f32::min);
        let cell = CELL.max((high - low).max_element() / most_cells).max(narrowest / CELLS_UP_A_HILL);
        let cells = ((high - low) / cell / PATCH as f32).ceil().as_ivec2() * PATCH;
        Self { origin: low, cell, cells, heights: track.land.heights_on_grid(low, cell, cells + 1) }
    }

    /// The height of the ground under `point`.
    pub fn height(&self, point: Vec3) -> f32 {
        let place = (point.xz() - self.origin) / self.cell;
        if !(place.cmpge(Vec2::ZERO).all() && place.cmplt(self.cells.as_vec2()).all()) {
            return 0.0;
        }
        let (first, share) = (place.as_ivec2(), place.fract());
        let along_z = |x: i32| lerp(self.at(first + ivec2(x, 0)), self.at(first + ivec2(x, 1)), share.y);
        lerp(along_z(0), along_z(1), share.x)
    }

    /// With a `route`, as in a race, it is cut into pieces and has a trail. The editor sees all of it at once.
    pub fn mesh(&self, track: &Track, theme_look: &ThemeLook, route: Option<&Route>) -> MeshBuilder {
        let (mut mesh, plot) = (MeshBuilder::default(), scenery::plot_size(track));
        for first in self.patches() {
            let mut trail = Vec::new();
            if let Some(route) = route {
                trail = route.stretches_near(self.place(first + PATCH / 2), PATCH as f32 * self.cell + TRAIL);
                mesh.cut();
            }
            let vertices = corners_of_patch(first).map(|corner| vertex(self, corner, plot, theme_look, &trail));
            mesh.sheet(PATCH as u16 + 1, &vertices.collect::<Vec<_>>());
        }
        mesh
    }

    /// The first corner of each patch that rises out of the level ground.
    fn patches(&self) -> impl Iterator<Item = IVec2> + '_ {
        let count = self.cells / PATCH;
        let all = (0..count.x).flat_map(move |x| (0..count.y).map(move |z| ivec2(x, z) * PATCH));
        all.filter(|&first| corners_of_patch(first).any(|corner| self.at(corner) > SINK))
    }

    /// A prism well within each hill that is broad enough for the grid to keep its shape.
    pub fn occluders(&self, track: &Track) -> Vec<Occluder> {
        let within = |hill: &Hill| round(vec3(hill.centre.x, 0.5 * hill.height, hill.centre.y), 0.4 * hill.radius, 6);
        track
            .land
            .hills
            .iter()
            .filter(|hill| hill.radius > 4.0 * self.cell)
            .map(|hill| Occluder::under(&within(hill)))
            .collect()
    }

    fn place(&self, corner: IVec2) -> Vec2 {
        self.origin + corner.as_vec2() * self.cell
    }

    fn at(&self, corner: IVec2) -> f32 {
        let corner = corner.clamp(IVec2::ZERO, self.cells);
        self.heights[(corner.x * (self.cells.y + 1) + corner.y) as usize]
    }

    /// The metres that it rises at a corner for each metre along x and along z.
    fn slope(&self, corner: IVec2) -> Vec2 {
        let rise = |step: IVec2| self.at(corner + step) - self.at(corner - step);
        vec2(rise(IVec2::X), rise(IVec2::Y)) / (2.0 * self.cell)
    }
}

fn corners_of_patch(first: IVec2) -> impl Iterator<Item = IVec2> {
    (0..=PATCH).flat_map(move |x| (0..=PATCH).map(move |z| first + ivec2(x, z)))
}

/// Turf, with rock where it is steep or high, snow on top, and a trail along some stretches of the route.
fn vertex(relief: &Relief, corner: IVec2, plot: f32, theme_look: &ThemeLook, trail: &[[Vec2; 2]]) -> MeshVertex {
    let (at, height, slope) = (relief.place(corner), relief.at(corner), relief.slope(corner));
    let mottle = noise(1, f64::from(at.x / 23.0 + height / 7.0)) * noise(2, f64::from(at.y / 19.0));
    let stratum = theme_look.rock[(height / 7.0) as usize % 4];
    let astray = trail.iter().map(|&[from, to]| distance_to_segment(at, from, to)).fold(TRAIL, f32::min);
    // Slopes are lit as if they were steeper, or gentle ones would not show.
    let normal = vec3(-1.6 * slope.x, 1.0, -1.6 * slope.y).normalize();
    let place = vec3(at.x, height - SINK, at.y);
    if theme_look.theme == Theme::Mountain {
        let snow = theme_look.ground[0].mix(SNOW_SHADE, 0.45 * ramp(mottle, 0.0, 0.4));
        let colour = snow.mix(stratum, ramp(slope.length() + 0.4 * mottle, 0.75, 0.95));
        return Surface::matt(colour).vertex(place, normal, Vec2::ZERO);
    }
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
    Surface::matt(colour).grained(if height > SNOW_LINE { Grain::Smooth } else { Grain::Picture }).vertex(
        place,
        normal,
        place.xz() / plot,
    )
}
