//! Everything behind the land that the dragon flies over: sky, clouds, mountains and wooded hills.

use super::camera::{Camera, HORIZON};
use super::daylight::{Daylight, Landscape};
use crate::math::{noise, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::WHITE;
use glam::{dvec2, vec2, Vec2};

/// The shares of the way down the screen at which the sky has its colours.
const SKY: [f32; 5] = [0.0, 0.24, 0.45, HORIZON, 1.0];

/// How much of a region's cast the far land takes.
const CAST: f32 = 0.3;

/// A row of peaks.
struct Range {
    depth: f32,
    /// Metres from one peak to the next, and up to the lowest and highest.
    spacing: f64,
    heights: (f32, f32),
    /// At the summit and at the foot.
    colours: (Colour, Colour),
}

const RANGES: [Range; 2] = [
    Range { depth: 1_400.0, spacing: 290.0, heights: (170.0, 330.0), colours: (hex(0xb583b8), hex(0xf7b596)) },
    Range { depth: 620.0, spacing: 135.0, heights: (62.0, 128.0), colours: (hex(0x8660a8), hex(0xde959a)) },
];

/// Each row of hills: its depth and height in metres, and its colours at the crest and at the foot.
const HILLS: [(f32, f32, Colour, Colour); 2] =
    [(230.0, 13.0, hex(0x8a5ea0), hex(0xc4839c)), (80.0, 6.0, hex(0x5f4890), hex(0x8f6098))];

pub fn draw(canvas: &mut Canvas, camera: &Camera, light: &Daylight, land: &Landscape, has_frills: bool) {
    draw_sky(canvas, camera.viewport, light);
    let mut layer = |depth: f32, draw: &dyn Fn(&mut Canvas, &Camera)| {
        let camera = camera.behind(depth);
        canvas.within(camera.transform(), |canvas| canvas.tinted(light.tint, |canvas| draw(canvas, &camera)));
    };
    layer(1_000.0, &|canvas, camera| draw_clouds(canvas, camera, 1.0));
    for range in &RANGES {
        layer(range.depth, &|canvas, camera| range.draw(canvas, camera, land));
    }
    for (depth, height, crest, foot) in HILLS {
        layer(depth, &|canvas, camera| {
            draw_hills(canvas, camera, height, [crest, foot].map(|colour| colour.mix(land.cast, CAST)), land.aridity)
        });
    }
    if has_frills {
        layer(120.0, &|canvas, camera| draw_clouds(canvas, camera, 0.26));
    }
}

fn draw_sky(canvas: &mut Canvas, size: Vec2, light: &Daylight) {
    canvas.band(
        (0..SKY.len()).map(|band| [0.0, 1.0].map(|across| (size * vec2(across, SKY[band]), light.sky[band.min(3)]))),
    );
    let mut rng = Rng::new(9);
    for _ in 0..36 {
        let at = vec2(rng.range(0.0, 1.0), rng.range(0.0, 0.4));
        canvas.disc(at * size, rng.range(0.8, 1.5), WHITE.faded(light.darkness * (1.0 - 2.2 * at.y)));
    }
    let (sun, unit) =
        (size * vec2(0.74, 0.43 - 0.25 * (2.0 * (light.darkness - 0.25)).abs().min(0.8)), size.min_element());
    canvas.glow(sun, 0.42 * unit, hex(0xffdf9a).faded(0.75 - 0.6 * light.darkness));
    canvas.disc(sun, (0.1 - 0.04 * light.darkness) * unit, hex(0xfff5d8).mix(hex(0xe8f0ff), light.darkness));
}

/// Banks of cloud, `size` times as large and as high as the farthest.
fn draw_clouds(canvas: &mut Canvas, camera: &Camera, size: f32) {
    let spacing = f64::from(330.0 * size);
    for post in camera.posts(spacing, spacing) {
        let mut rng = Rng::stream(size.to_bits().into(), post as u64);
        let at =
            camera.local(dvec2(post as f64 * spacing, 0.0)) + vec2(rng.spread(90.0), rng.range(220.0, 440.0)) * size;
        for tier in 0..3 {
            let middle = at + vec2(rng.spread(36.0), 11.0 * tier as f32) * size;
            let half = Vec2::X * size * rng.range(0.6, 1.0) * (88.0 - 24.0 * tier as f32);
            canvas.line(middle - half, middle + half, 13.0 * size, hex(0xffe6e6).faded(0.26));
        }
    }
}

impl Range {
    fn draw(&self, canvas: &mut Canvas, camera: &Camera, land: &Landscape) {
        let (summit, foot) = (self.colours.0.mix(land.cast, CAST), self.colours.1.mix(land.cast, CAST / 2.0));
        let reach = 1.5 * f64::from(self.heights.1);
        // Odd peaks stand in front of even ones.
        for post in
            [0, 1].into_iter().flat_map(|row| camera.posts(self.spacing, reach).filter(move |post| post & 1 == row))
        {
            let mut rng = Rng::stream(self.depth as u64, post as u64);
            let height = rng.range(self.heights.0, self.heights.1);
            let base = camera.local(dvec2((post as f64 + f64::from(rng.spread(0.3))) * self.spacing, -10.0));
            let [left, right] = [-1.0, 1.0].map(|side| side * rng.range(1.05, 1.4));
            let (kink, spur) = (rng.range(-0.1, 0.02), rng.range(0.15, 0.4));
            let mut face = |corners: &[(f32, f32)], tint: Colour, share: f32| {
                let corner = |&(x, y): &(f32, f32)| {
                    let worn =
                        vec2(x * (1.0 - 0.45 * (1.0 - y) * x.abs() * land.aridity), y.min(1.0 - 0.45 * land.aridity));
                    (base + worn * vec2(1.0, land.stature) * height, foot.mix(summit.mix(tint, share), y))
                };
                canvas.shaded(corners.iter().map(corner));
            };
            face(&[(0.0, 1.0), (left * 0.42, 0.55), (left, 0.0), (right, 0.0), (right * 0.4, 0.6)], summit, 0.0);
            face(&[(kink, 0.62), (0.0, 1.0), (right * 0.4, 0.6), (right, 0.0), (spur, 0.0)], hex(0xffb6a8), 0.42);
            if land.aridity < 0.5 && height * land.stature > 0.4 * self.heights.0 + 0.6 * self.heights.1 {
                let snow = [
                    (0.0, 1.0),
                    (left * 0.21, 0.775),
                    (-0.11, 0.81),
                    (kink * 0.7, 0.72),
                    (0.08, 0.82),
                    (right * 0.22, 0.78),
                ];
                face(&snow, hex(0xffeee8), 0.75);
            }
        }
        let [left, right] = [camera.posts(1.0, 0.0).min(), camera.posts(1.0, 0.0).max()]
            .map(|x| camera.local(dvec2(x.unwrap_or(0) as f64, 0.0)).x);
        canvas.polygon(
            &[vec2(left, -9.0), vec2(right, -9.0), vec2(right, camera.bottom()), vec2(left, camera.bottom())],
            foot,
        );
    }
}

fn draw_hills(canvas: &mut Canvas, camera: &Camera, height: f32, [crest, foot]: [Colour; 2], aridity: f32) {
    let seed = height as u64;
    let top = |x: f64| {
        let swell = noise(seed, x / f64::from(7.0 * height + 20.0)) + 0.25 * noise(seed + 1, x / 31.0);
        camera.local(dvec2(x, f64::from(height * (0.7 + 0.8 * swell))))
    };
    for post in camera.posts(4.5, 4.0).filter(|&post| noise(seed + 2, post as f64 / 7.0) > 0.0 && aridity < 1.0) {
        let mut rng = Rng::stream(seed, post as u64);
        let base = top(post as f64 * 4.5 + f64::from(rng.spread(1.8)));
        let height = rng.range(6.5, 11.0) * (1.0 - aridity);
        for (low, high, reach) in [(0.0, 0.75, 0.3), (0.45, 1.0, 0.19)] {
            canvas.polygon(
                &[vec2(-reach, low), vec2(reach, low), vec2(0.0, high)].map(|at| base - Vec2::Y + at * height),
                crest,
            );
        }
    }
    let bottom = camera.bottom();
    canvas.band(camera.posts(8.0, 0.0).map(|post| {
        let at = top(post as f64 * 8.0);
        [(at, crest), (vec2(at.x, bottom.min(at.y)), foot)]
    }));
}
