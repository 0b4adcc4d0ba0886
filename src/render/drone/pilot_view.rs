//! The pilot view: what the waypoint controller knows, drawn into the world.

use super::gates;
use crate::math::right_of;
use crate::math::Camera;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Edge, Sprites};
use crate::render::palette::WHITE;
use crate::scene::DroneScene;
use glam::{Vec2, Vec3};

const VELOCITY: Colour = hex(0xffee00);
const TO_TARGET: Colour = hex(0x1f7bff);
const ON_COURSE: Colour = hex(0x3dff7a);
const OFF_COURSE: Colour = hex(0xff4040);
const BAND: Colour = hex(0xe08bff);

/// Each colour, with the key of what it means.
pub const LEGEND: [(Colour, &str); 6] = [
    (VELOCITY, "velocity"),
    (TO_TARGET, "target"),
    (ON_COURSE, "on-course"),
    (OFF_COURSE, "off-course"),
    (WHITE, "link"),
    (BAND, "band"),
];

pub fn draw(sprites: &mut Sprites, camera: &Camera, scene: &DroneScene, blend: f32) {
    let race = scene.race();
    // A line narrows as it nears the camera, to keep one width on the screen.
    let line = |sprites: &mut Sprites, ends: [Vec3; 2], width: f32, colour: Colour| {
        let points: [_; 13] = std::array::from_fn(|index| ends[0].lerp(ends[1], index as f32 / 12.0));
        sprites.streak(camera.eye, &points.map(|at| (at, width * 0.004 * at.distance(camera.eye), colour)));
    };
    for (waypoint, next) in race.track.links() {
        let disc = &waypoint.disc;
        line(sprites, [disc.centre, next.disc.centre], 1.0, WHITE.faded(0.8));
        line(sprites, [disc.centre, disc.centre + disc.forward * 3.0], 2.2, WHITE);
        sprites.blot(disc.centre, camera.facing(0.4), WHITE, Edge::disc(0.2));
        if !waypoint.checkpoint {
            sprites.blot(disc.centre, gates::plane(disc, disc.radius), WHITE.faded(0.7), Edge::ring(0.92, 0.03));
        }
        let (across, up) = (right_of(disc.forward) * disc.radius, Vec3::Y * waypoint.altitude_threshold);
        let corner = |at: Vec2| disc.centre + across * at.x + up * at.y;
        sprites.grid(2, Sprites::SQUARE.map(|at| Edge::SOLID.vertex(corner(at), Vec2::ZERO, BAND.faded(0.25))));
        for limit in [disc.centre + up, disc.centre - up] {
            line(sprites, [limit - across, limit + across], 1.0, BAND);
        }
    }
    for seat in 0..race.racers.len() {
        let (drone, pilot) = (scene.drone(seat, blend), scene.session().pilot(seat).navigator());
        let (from, target) = (drone.position, race.track.waypoints[pilot.target()].disc.centre);
        let (ray, hits) = pilot.heading_ray(race, seat);
        line(sprites, [from, target], 1.8, TO_TARGET);
        line(sprites, [from, from + ray * from.distance(target)], 1.2, if hits { ON_COURSE } else { OFF_COURSE });
        line(sprites, [from, from + drone.velocity * 0.25], 2.6, VELOCITY);
    }
}
