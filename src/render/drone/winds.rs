//! Winds, as streaks that move with the air. A strong one also carries rings along, and an updraft has a vent.

use crate::math::Camera;
use crate::math::{ramp, right_of, Rng};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Edge, Sprites};
use crate::render::palette::{INK, WHITE};
use crate::track::{Track, Wind};
use glam::{vec3, Vec3};

const UPDRAFT: Colour = hex(0x70ff90);
/// Metres from which a wind is seen, and the most that are shown at once.
const RANGE: f32 = 230.0;
const MOST_SHOWN: usize = 4;
/// Streaks in each, and the seconds of the air's motion that one is long.
const STREAKS: usize = 44;
const STREAK_SECONDS: f32 = 0.45;
/// The m/s above which a wind has rings, and the metres from one to the next.
const STRONG: f32 = 6.0;
const RING_SPACING: f32 = 11.0;

/// The nearest few.
pub fn draw(sprites: &mut Sprites, camera: &Camera, track: &Track, time: f32) {
    let mut near: Vec<&Wind> = track.winds.iter().filter(|wind| distance(wind, camera) < RANGE).collect();
    near.sort_by(|one, other| distance(one, camera).total_cmp(&distance(other, camera)));
    for wind in near.into_iter().take(MOST_SHOWN).filter(|wind| wind.velocity != Vec3::ZERO) {
        let colour = colour_of(wind).faded(ramp(distance(wind, camera), RANGE, 0.7 * RANGE));
        draw_body(sprites, camera, track, wind, colour, time);
        draw_streaks(sprites, camera, wind, colour, time);
    }
}

/// All of them, as they are seen from far off.
pub fn draw_all(sprites: &mut Sprites, camera: &Camera, track: &Track, time: f32) {
    for wind in track.winds.iter().filter(|wind| wind.velocity != Vec3::ZERO) {
        draw_body(sprites, camera, track, wind, colour_of(wind), time);
    }
}

fn distance(wind: &Wind, camera: &Camera) -> f32 {
    (-wind.depths(camera.eye)).max(Vec3::ZERO).length()
}

fn is_updraft(wind: &Wind) -> bool {
    wind.velocity.normalize().y > 0.7
}

fn colour_of(wind: &Wind) -> Colour {
    if is_updraft(wind) {
        UPDRAFT
    } else {
        WHITE
    }
}

fn draw_body(sprites: &mut Sprites, camera: &Camera, track: &Track, wind: &Wind, colour: Colour, time: f32) {
    if is_updraft(wind) {
        let foot = (wind.centre.y - wind.size.y / 2.0).max(track.ground_under(wind.centre));
        let axes = [Vec3::X, Vec3::Z].map(|axis| axis * wind.size * 0.46);
        sprites.blot(wind.centre.with_y(foot + 0.3), axes, colour.faded(0.4), Edge::disc(0.5));
        let (width, haze) =
            (0.4 * wind.size.x.min(wind.size.z), colour.faded(0.3 * ramp(distance(wind, camera), 0.0, 25.0)));
        let top = wind.centre + Vec3::Y * wind.size.y / 2.0;
        sprites.streak(camera.eye, &[(wind.centre.with_y(foot), width, haze), (top, width, haze.faded(0.0))]);
    }
    if is_updraft(wind) || wind.velocity.length() > STRONG {
        draw_rings(sprites, wind, colour, time);
    }
}

/// In a wind too large to fill, they keep round the camera.
fn draw_streaks(sprites: &mut Sprites, camera: &Camera, wind: &Wind, colour: Colour, time: f32) {
    let size = wind.size.min(Vec3::splat(90.0));
    let slack = (wind.size - size) / 2.0;
    let corner = camera.eye.clamp(wind.centre - slack, wind.centre + slack) - size / 2.0;
    let (tail, mut rng) = (wind.velocity * STREAK_SECONDS, Rng::new(3));
    for _ in 0..STREAKS {
        let start = vec3(rng.range(0.0, 1.0), rng.range(0.0, 1.0), rng.range(0.0, 1.0)) * size;
        let within = (start + wind.velocity * time - corner).rem_euclid(size);
        let (at, range) = (corner + within, (corner + within).distance(camera.eye));
        let from_edge = Vec3::select(tail.abs().cmpgt(Vec3::splat(0.5)), within.min(size - within), size).min_element();
        let seen = colour.alpha * ramp(from_edge, 0.0, 3.0) * ramp(range, 3.0, 10.0);
        let width = 0.09 + 0.0042 * range;
        for (width, colour) in [(2.2 * width, INK.faded(0.35 * seen)), (width, Colour { alpha: 0.9 * seen, ..colour })]
        {
            let points = [
                (at, 0.2 * width, colour),
                (at - tail * 0.15, width, colour),
                (at - tail, 0.3 * width, colour.faded(0.0)),
            ];
            sprites.streak(camera.eye, &points);
        }
    }
}

fn draw_rings(sprites: &mut Sprites, wind: &Wind, colour: Colour, time: f32) {
    let way = wind.velocity.normalize();
    let extent = |axis: Vec3| 1.0 / (axis / wind.size).abs().max_element();
    let across = right_of(way);
    let axes = [across, way.cross(across)].map(|axis| axis * extent(axis) * 0.46);
    let length = extent(way);
    let count = (length / RING_SPACING).clamp(1.0, 12.0).round();
    for ring in 0..count as u32 {
        let gone = (ring as f32 / count + wind.velocity.length() * time / length).fract();
        let seen = 0.5 * ramp(gone, 0.0, 0.08) * ramp(gone, 1.0, 0.75);
        let centre = wind.centre + way * (gone - 0.5) * length;
        sprites.hoop(centre, axes.map(|axis| axis * 1.02), INK.faded(0.3 * seen * colour.alpha), Edge::ring(0.9, 0.03));
        sprites.hoop(centre, axes, colour.faded(seen), Edge::ring(0.93, 0.03));
    }
}
