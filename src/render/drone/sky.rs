//! The sky over a race, and the land on its horizon.

use super::theme_look::ThemeLook;
use crate::math::Camera;
use crate::math::{noise, ramp, right_of, sin, Rng};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{circle, Edge, Shader, Sprites};
use crate::track::Theme;
use glam::{vec2, vec3, Vec2, Vec3};
use std::f32::consts::TAU;

/// The slopes above the horizon at which the sky has its colours. The first is haze.
const SLOPES: [f32; 6] = [0.02, 0.13, 0.28, 0.52, 1.1, 40.0];
/// Metres from the eye at which it is painted: behind everything, so that only what shows is shaded.
const REACH: f32 = 1_000.0;
const SEGMENTS: usize = 20;
/// The cosine of the angle from straight ahead beyond which nothing shows, to a level camera.
const ABEAM: f32 = 0.1;
const STARS: usize = 90;
/// Stretches round the horizon.
const SKYLINE: usize = 72;
const BALLOONS: [Colour; 3] = [hex(0xff6878), hex(0x9878f0), hex(0x48c0b0)];

pub fn draw(sprites: &mut Sprites, camera: &Camera, theme_look: &ThemeLook, has_frills: bool, clock: f32) {
    let eye = camera.eye;
    let sunward = vec3(theme_look.air.sun.x, 0.0, theme_look.air.sun.z).normalize();
    let bearing = |at: Vec2| sunward * at.x + right_of(sunward) * at.y;
    let place = |bearing: Vec3, slope: f32| eye + (bearing + Vec3::Y * slope).normalize() * REACH;
    // Haze goes on below the horizon for as far as it shows through water, or until dry ground is sure to cover it.
    let (hem, hem_colours) = if theme_look.is_wet() {
        (-0.05 - eye.y / 60.0, [theme_look.air.haze[1]; 2])
    } else {
        (-0.02 - eye.y / 250.0, theme_look.air.haze)
    };
    let rows = [(hem, hem_colours)]
        .into_iter()
        .chain(SLOPES.into_iter().zip([theme_look.air.haze].into_iter().chain(theme_look.sky)));
    let bearings: Vec<Vec2> = circle(SEGMENTS).collect();
    let dome = rows.flat_map(|(slope, [warm, cool])| {
        bearings.iter().map(move |&at| {
            let warmth = 0.5 + 0.5 * at.x;
            Edge::SOLID.vertex(place(bearing(at), slope), Vec2::ZERO, cool.mix(warm, warmth * warmth))
        })
    });
    sprites.use_shader(Shader::Opaque);
    sprites.grid(SEGMENTS as u16 + 1, dome);
    sprites.use_shader(Shader::Shapes);
    if theme_look.theme == Theme::Foundry {
        return;
    }

    let ahead = camera.forward().with_y(0.0);
    let is_ahead = |bearing: Vec3| bearing.dot(ahead) > ABEAM * ahead.length() - 2.0 * (1.0 - ahead.length());
    let upright = |bearing: Vec3, size: Vec2| [right_of(bearing) * size.x * REACH, Vec3::Y * size.y * REACH];
    let sun = place(sunward, theme_look.sun_slope);
    let (halo, size) = if theme_look.is_night { (hex(0x7080ff), 0.5) } else { (hex(0xffb45e), 1.0) };
    let ([right, up], glow) = (upright(sunward, Vec2::new(0.55, 0.32) * size), Edge::GLOW.filled(halo.light(0.4)));
    sprites.fan(Sprites::GLOW_OUTLINE.map(|uv| glow.vertex(sun + right * uv.x + up * uv.y, uv)));
    // It faces the screen, so that the wide lens does not stretch it.
    let depth = (sun - eye).dot(camera.forward());
    sprites.blot(sun, camera.facing(0.09 * size * depth), hex(0xfffef6), Edge::disc(0.05));

    let mut rng = Rng::new(5);
    if theme_look.is_night {
        for at in circle(STARS).skip(1) {
            let star = place(bearing(at), rng.range(0.25, 1.2));
            let radii = camera.facing(rng.range(1.5, 3.2));
            if is_ahead(bearing(at)) {
                sprites.blot(star, radii, hex(0xffffff).faded(0.8), Edge::disc(0.6));
            }
        }
    }
    for at in circle(if has_frills { 11 } else { 5 }).skip(1) {
        let toward = bearing(Vec2::from_angle(rng.spread(0.2) + 0.004 * clock).rotate(at));
        let (slope, size) = (rng.range(0.2, 0.5), rng.range(0.7, 1.3));
        draw_cloud(sprites, place(toward, slope), upright(toward, Vec2::splat(size)), theme_look, &mut rng);
    }
    sprites.use_shader(Shader::Opaque);
    let skyline: Vec<Vec2> = circle(SKYLINE).collect();
    for (layer, depth) in [(0, 0.2), (1, 0.36)] {
        let foot =
            |at: Vec2| theme_look.air.haze[1].mix(theme_look.air.haze[0], (0.5 + 0.5 * at.x) * (0.5 + 0.5 * at.x));
        let rung = |at: Vec2, slope: f32| {
            // It dips toward the sun.
            let slope = slope * (1.0 - 0.35 * layer as f32) * (1.0 - 0.6 * ramp(at.x, 0.85, 1.0));
            let top = foot(at).mix(theme_look.sky[3][1], depth);
            [(0.0, foot(at)), (slope, top)]
                .map(|(slope, it)| Edge::SOLID.vertex(place(bearing(at), slope), Vec2::ZERO, it))
        };
        // It begins behind the camera, so that the posts which are ahead come in one run.
        let behind = (-vec2(ahead.dot(sunward), ahead.dot(right_of(sunward)))).to_angle().rem_euclid(TAU);
        let posts = (0..=SKYLINE).map(|post| (post + (behind / TAU * SKYLINE as f32) as usize) % SKYLINE);
        let posts = posts.map(|post| (post, skyline[post])).filter(|&(_, at)| is_ahead(bearing(at)));
        let rungs = posts.flat_map(|(post, at)| {
            // A city's roofs are level, so each post has a step.
            let before = (theme_look.theme == Theme::City).then_some((post + SKYLINE - 1) % SKYLINE);
            before.into_iter().chain([post]).flat_map(move |post| rung(at, relief(theme_look.theme, layer, post)))
        });
        sprites.grid(2, rungs);
    }
    sprites.use_shader(Shader::Shapes);
    if !theme_look.is_night {
        for (at, colour) in circle(BALLOONS.len()).zip(BALLOONS) {
            let toward = bearing(Vec2::from_angle(0.5 + 0.006 * clock).rotate(at));
            let centre = place(toward, rng.range(0.2, 0.3) + 0.01 * sin(0.4 * clock));
            draw_balloon(
                sprites,
                centre,
                upright(toward, Vec2::splat(rng.range(0.022, 0.036))),
                colour.mix(theme_look.sky[1][1], 0.25),
            );
        }
    }
}

/// The slope up to the far land at a post round the horizon.
fn relief(theme: Theme, layer: u64, post: usize) -> f32 {
    let (swell, jag) = (noise(layer, post as f64 / 4.0), Rng::stream(layer, post as u64).spread(1.0));
    match theme {
        Theme::City => 0.11 + 0.04 * swell + 0.05 * jag,
        Theme::Canyon => 0.1 + 0.05 * (5.0 * swell).clamp(-1.0, 1.0) + 0.004 * jag,
        Theme::Forest => 0.19 + 0.1 * swell + 0.025 * jag,
        Theme::Mountain => 0.24 + 0.13 * swell + 0.06 * jag,
        Theme::Harbour | Theme::Foundry => (0.05 + 0.09 * swell + 0.008 * jag).max(0.0),
    }
}

/// Heaped on a flat base, and lit from above.
fn draw_cloud(sprites: &mut Sprites, centre: Vec3, [right, up]: [Vec3; 2], theme_look: &ThemeLook, rng: &mut Rng) {
    let lit = theme_look.cloud.mix(theme_look.sky[2][0], if theme_look.is_night { 0.6 } else { 0.12 });
    sprites.blot(centre - up * 0.006, [right * 0.17, up * 0.014], lit.mix(theme_look.sky[2][1], 0.4), Edge::disc(0.3));
    for across in [-0.09, -0.04, 0.02, 0.08_f32] {
        let size = vec2(rng.range(0.04, 0.06), rng.range(0.7, 1.0) * (0.04 - 0.25 * across.abs()));
        sprites.blot(
            centre + right * across + up * (size.y - 0.008),
            [right * size.x, up * size.y],
            lit,
            Edge::disc(0.14),
        );
    }
}

fn draw_balloon(sprites: &mut Sprites, centre: Vec3, [right, up]: [Vec3; 2], colour: Colour) {
    let at = |x: f32, y: f32| centre + right * x + up * y;
    sprites.face(&[at(-0.8, -0.6), at(0.8, -0.6), at(0.2, -1.35), at(-0.2, -1.35)], colour);
    sprites.face(&[at(-0.16, -1.5), at(0.16, -1.5), at(0.14, -1.75), at(-0.14, -1.75)], hex(0x70506c));
    for (width, colour) in [(1.0, colour), (0.62, colour.mix(hex(0xfff4e8), 0.8)), (0.26, colour)] {
        sprites.blot(centre, [right * width, up * 1.05], colour, Edge::disc(0.08));
    }
}
