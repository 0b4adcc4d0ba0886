//! A drone on a page, drawn from the same mesh and by the same shaders as in a race.

use super::airframe::AIRFRAMES;
use super::craft::{self, Craft};
use super::RaceModels;
use crate::math::{cos, sin, Camera};
use crate::render::colour::hex;
use crate::render::gpu::{Atmosphere, DrawList, Gpu, Layer, Placement, Sprites};
use crate::render::inset::{DroneModel, Inset};
use crate::render::palette::{trail_colour, WHITE};
use crate::screen::Pane;
use glam::{vec2, vec3, Mat4, Quat, Vec2, Vec3};

/// Metres to the model's unit.
const SCALE: f32 = 0.2;
const EYE: Vec3 = vec3(0.0, 1.0, 2.2);
/// The width and height that it needs, however it is turned, in the model's units.
const ROOM: Vec2 = vec2(4.5, 2.7);
const LIGHT: Atmosphere = Atmosphere {
    sun: vec3(-0.48, 0.8, 0.36),
    sunlight: hex(0x8c7a5c),
    skylight: hex(0x8f8cc4),
    haze: [WHITE; 2],
    visibility: 1e6,
};
const TRAIL_POINTS: usize = 14;
/// In the model's units.
const TRAIL_LENGTH: f32 = 1.8;

/// As large as fits its inset, on a screen of `screen_size` logical pixels.
pub fn draw(gpu: &mut Gpu, models: &mut RaceModels, model: DroneModel, inset: &Inset, screen_size: Vec2) {
    let (camera, clock) = (&camera(inset, screen_size), model.clock);
    let sway = Quat::from_rotation_y(model.turn) * Quat::from_rotation_z(0.08 * cos(1.3 * clock));
    let pose = Mat4::from_scale_rotation_translation(Vec3::splat(SCALE), sway, Vec3::Y * 0.012 * sin(2.1 * clock));
    let craft = Craft { airframe: &AIRFRAMES[model.number], pose, up: Vec3::Y, thrust: 0.3 };
    let tint = model.paint.faded(inset.opacity);
    let mut sprites = Sprites::default();
    craft::draw_rotors(&mut sprites, camera, &craft, tint, clock);
    for hub in craft.rear_hubs() {
        let point = |share: f32| {
            let behind = vec3(0.0, 0.2 * share * sin(8.0 * share - 6.0 * clock), TRAIL_LENGTH * share);
            let colour = trail_colour(model.trail, share)?.faded(inset.opacity * (1.0 - share * share));
            Some((hub + pose.transform_vector3(behind), SCALE * (0.3 - 0.12 * share), colour))
        };
        let points: Vec<_> = (0..=TRAIL_POINTS).filter_map(|index| point(index as f32 / TRAIL_POINTS as f32)).collect();
        sprites.streak(camera.eye, &points);
    }
    let lit = Placement::new(LIGHT, models.patterns.walls(gpu), WHITE);
    let meshes =
        vec![(&models.hulls[model.number], Placement { to_world: pose, tint, layer: Layer::Foreground, ..lit })];
    gpu.clear_depth();
    gpu.draw(
        DrawList { camera, clock, meshes, occluders: &[], sky: &Sprites::default(), effects: &sprites },
        Pane::WHOLE,
    );
}

/// One whose picture falls on the inset, however that is placed on the screen.
fn camera(inset: &Inset, screen_size: Vec2) -> Camera {
    let camera = Camera::looking(EYE, -EYE.normalize(), SCALE / EYE.length(), Vec2::ONE, [1.0, 4.0]);
    let unit = (inset.size / ROOM).min_element();
    let to_clip = vec2(2.0, -2.0) / screen_size;
    let [across, up] =
        [Vec2::X, Vec2::NEG_Y].map(|way| (inset.to_screen.transform_vector2(way * unit) * to_clip).extend(0.0));
    let middle = inset.to_screen.translation * to_clip + vec2(-1.0, 1.0);
    let onto_inset =
        Mat4::from_cols(across.extend(0.0), up.extend(0.0), Vec3::Z.extend(0.0), middle.extend(0.0).extend(1.0));
    Camera { to_screen: onto_inset * camera.to_screen, ..camera }
}
