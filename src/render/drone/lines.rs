//! Lines drawn in the air: the racing line with its braking points, and the coach's two ways through a corner.

use super::slide;
use crate::coach::{Corner, Sample};
use crate::math::Camera;
use crate::math::{ramp, right_of};
use crate::render::colour::Colour;
use crate::render::gpu::Sprites;
use crate::render::palette::{BRAKING, FLAME, GAIN, INK, WHITE};
use crate::scene::{DroneScene, LocalPlayer};
use glam::Vec3;

/// Seconds of the line that are drawn ahead of the player, and between its arrowheads.
const AHEAD: f64 = 2.4;
const SPACING: f64 = 0.08;
/// Metres that it hangs below the true line, so that it can be seen from behind.
const DROP: f32 = 0.45;
/// Metres from an arrowhead's middle to its side.
const HALF_WIDTH: f32 = 0.5;
/// m/s too fast for a place at which it is drawn as one to brake in.
const TOO_FAST: f32 = 1.5;

/// Arrowheads along the ace's line. Where the player's present speed would be too much, they are red bars. Where
/// the ace slides they are large, in the colour of the sparks that it holds on for.
pub fn draw_racing_line(sprites: &mut Sprites, scene: &DroneScene, player: &LocalPlayer) {
    let Some(line) = scene.racing_line(player.seat) else { return };
    let (racer, camera) = (scene.racer_of(player), &player.camera);
    let place = line.find_time(racer.progress.passed(), racer.drone.position);
    let first = (place / SPACING).ceil() * SPACING;
    for time in (0..(AHEAD / SPACING) as u32).map(|step| first + f64::from(step) * SPACING) {
        let state = line.at(time);
        let (at, along) = (state.position - Vec3::Y * DROP, state.velocity.normalize_or_zero());
        let must_brake = racer.drone.velocity.length() > line.note(time).ceiling + TOO_FAST;
        let (colour, point, width) = match line.note(time).slide {
            0 if must_brake => (BRAKING, 0.0, 1.5 * HALF_WIDTH),
            0 => (GAIN.mix(WHITE, 0.45), 0.9, HALF_WIDTH),
            step => (slide::COLOURS[usize::from(step)], 1.6, 2.0 * HALF_WIDTH),
        };
        let seen =
            ramp((time - place) as f32, AHEAD as f32, 0.7 * AHEAD as f32) * ramp(at.distance(camera.eye), 3.0, 7.0);
        let thickness = 0.07 + 0.005 * at.distance(camera.eye);
        for (colour, thickness) in [(INK.faded(0.85), 1.9 * thickness), (colour, thickness)] {
            for side in [-width, width] {
                let ends = [at + along * point, at + right_of(along) * side];
                sprites.streak(camera.eye, &ends.map(|end| (end, thickness, colour.faded(seen))));
            }
        }
    }
}

pub fn draw_corner(sprites: &mut Sprites, camera: &Camera, corner: &Corner) {
    draw_way(sprites, camera, &corner.flown, FLAME);
    draw_way(sprites, camera, &corner.better, GAIN);
}

fn draw_way(sprites: &mut Sprites, camera: &Camera, way: &[Sample], colour: Colour) {
    // A respawn is no part of a way.
    for part in way.chunk_by(|one, next| one.drone.position.distance(next.drone.position) < 10.0) {
        for (colour, width) in [(INK.faded(0.6), 1.7), (colour, 1.0)] {
            let point = |sample: &Sample| {
                let at = sample.drone.position - Vec3::Y * DROP;
                let distance = at.distance(camera.eye);
                (at, width * (0.08 + 0.005 * distance), colour.faded(ramp(distance, 2.0, 5.0)))
            };
            sprites.streak(camera.eye, &part.iter().map(point).collect::<Vec<_>>());
        }
    }
}
