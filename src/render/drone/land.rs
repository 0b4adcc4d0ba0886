//! The ground of a track, and the shadows on it.

use super::hills::Relief;
use super::props::{footprint, round};
use super::theme_look::ThemeLook;
use crate::math::{flat, right_of};
use crate::render::colour::Colour;
use crate::render::gpu::{circle, Gpu, Grain, Level, Mesh, MeshBuilder, MeshVertex, Placement, Surface};
use crate::render::palette::WHITE;
use crate::track::{Look, Obstacle, Shape, Theme};
use glam::{vec3, Mat4, Vec2, Vec3, Vec3Swizzles};

/// Plots from the middle of the ground to its first lines, and how many times as far out each is after that. The cells are
/// small near the eye, where their haze changes quickly and where one that is hidden is worth leaving out.
const FIRST_LINES: [f32; 4] = [0.5, 1.0, 1.5, 2.0];
const WIDENING: f32 = 1.45;
/// Metres. The longest shadow, and the most that the dark spreads round the foot of a thing.
const LONGEST_SHADOW: f32 = 45.0;
const CONTACT: f32 = 4.0;
/// Metres from the eye within which a shadow or a stain is laid.
pub const SHADOW_RANGE: f32 = 170.0;
/// Metres that a shadow lies over a hill, so that the hill does not show through it between its corners.
const LIFT: f32 = 0.3;

/// The level ground. It is moved along under the eye, by whole repeats of its pattern.
pub struct Ground {
    pub mesh: Mesh,
    /// Metres after which the pattern repeats.
    plot: f32,
}

impl Ground {
    /// One that goes on for `reach` metres each way.
    pub fn new(gpu: &mut Gpu, plot: f32, reach: f32, theme_look: &ThemeLook) -> Self {
        let mut lines = FIRST_LINES.map(|plots| plots * plot).to_vec();
        while let Some(&last) = lines.last().filter(|&&last| last < reach + plot) {
            lines.push(last * WIDENING);
        }
        let lines: Vec<f32> = lines.iter().rev().map(|line| -line).chain([0.0]).chain(lines.iter().copied()).collect();
        let (mut mesh, surface) = (MeshBuilder::default(), Surface::matt(theme_look.ground[0]).grained(Grain::Picture));
        for (x, z) in lines.windows(2).flat_map(|x| lines.windows(2).map(move |z| (x, z))) {
            let corners = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(across, along)| vec3(x[across], 0.0, z[along]));
            mesh.cut();
            mesh.fan(&corners.map(|at| surface.vertex(at, Vec3::Y, at.xz() / plot)));
        }
        Self { mesh: gpu.upload(&mesh), plot }
    }

    pub fn under(&self, eye: Vec2, placement: Placement) -> (&Mesh, Placement) {
        let middle = (eye / self.plot).round() * self.plot;
        (&self.mesh, Placement { to_world: Mat4::from_translation(vec3(middle.x, 0.0, middle.y)), ..placement })
    }
}

/// A soft patch of paint, whose radii are `axes`.
pub fn patch(paint: &mut MeshBuilder, relief: &Relief, centre: Vec3, axes: [Vec3; 2], surface: Surface) {
    let clear = Surface { colour: surface.colour.faded(0.0), ..surface };
    let rim = circle(7).map(|at| lay(relief, centre + axes[0] * at.y + axes[1] * at.x, clear));
    paint.fan(&[lay(relief, centre, surface)].into_iter().chain(rim).collect::<Vec<_>>());
}

fn lay(relief: &Relief, at: Vec3, surface: Surface) -> MeshVertex {
    let height = relief.height(at);
    surface.at(at.with_y(height + LIFT.min(height)), Vec3::Y)
}

/// The dark round an obstacle's foot, and the shadow that it casts. In water it has a ring of foam.
pub fn shade(paint: &mut MeshBuilder, relief: &Relief, obstacle: &Obstacle, theme_look: &ThemeLook) {
    paint.cut_at_level(Level::within(obstacle.centre.xz(), SHADOW_RANGE));
    let half = obstacle.half_bounds();
    let foot = obstacle.centre.y - half.y - relief.height(obstacle.centre);
    let spread = CONTACT.min(1.5 + 0.5 * half.xz().min_element());
    if theme_look.theme == Theme::Harbour {
        if foot < 0.5 {
            skirt(paint, relief, obstacle, 1.1, WHITE.faded(0.7));
        }
        return;
    }
    let dark = |opacity: f32| Surface::matt(theme_look.ground[1].faded(opacity));
    if foot < 0.5 {
        skirt(paint, relief, obstacle, spread, dark(0.7).colour);
    }
    let (away, across) = (-flat(theme_look.air.sun), right_of(theme_look.air.sun));
    let side = across * half.xz().dot(across.xz().abs()).min(half.xz().max_element());
    let [near, far] =
        [foot, foot + obstacle.size.y].map(|up| flat(obstacle.centre) + away * up.clamp(0.0, LONGEST_SHADOW));
    if obstacle.look == Some(Look::Leaves) {
        patch(paint, relief, near.lerp(far, 0.45), [side * 1.5, (far - near) * 0.7 + away * half.x], dark(0.85));
    } else if !theme_look.is_night && relief.height(obstacle.centre) == 0.0 {
        paint.quad([near - side, near + side, far + side, far - side], [dark(0.42), dark(0.2)]);
    }
}

/// A band round the foot of `obstacle`, which fades out over `spread` metres.
fn skirt(paint: &mut MeshBuilder, relief: &Relief, obstacle: &Obstacle, spread: f32, colour: Colour) {
    let [inner, outer] = [(-0.3, colour), (spread, colour.faded(0.0))].map(|(more, colour)| {
        let outline = match obstacle.shape {
            Shape::Box => footprint(Vec3::ZERO, obstacle.size + 2.0 * more).into(),
            Shape::Cylinder => {
                round(Vec3::ZERO, obstacle.size.x / 2.0 + more, if obstacle.size.x > 6.0 { 8 } else { 5 })
            }
        };
        outline
            .into_iter()
            .map(|at| lay(relief, obstacle.centre + obstacle.turned(at), Surface::matt(colour)))
            .collect::<Vec<_>>()
    });
    let rungs = (0..=inner.len()).flat_map(|index| [inner[index % inner.len()], outer[index % inner.len()]]);
    paint.sheet(2, &rungs.collect::<Vec<_>>());
}
