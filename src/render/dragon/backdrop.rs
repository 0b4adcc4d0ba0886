//! Everything behind the land that the dragon flies over: mountains, hills and sea, under the sky.

use super::camera::Camera;
use super::look::Look;
use super::{landmarks, sky};
use crate::math::{noise, ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::WHITE;
use crate::screen::Rect;
use glam::{dvec2, vec2, Vec2};

/// A row of peaks.
struct Range {
    depth: f32,
    /// Metres from one peak to the next, and up to the lowest and highest.
    spacing: f64,
    heights: (f32, f32),
    /// At the summit and at the foot.
    haze: (f32, f32),
}

const RANGES: [Range; 2] = [
    Range { depth: 1_400.0, spacing: 290.0, heights: (170.0, 330.0), haze: (0.62, 0.97) },
    Range { depth: 620.0, spacing: 135.0, heights: (62.0, 128.0), haze: (0.42, 0.85) },
];

/// Each row of hills: its depth and height in metres, and its haze at the crest and at the foot.
const HILLS: [(f32, f32, f32, f32); 2] = [(230.0, 13.0, 0.45, 0.72), (80.0, 6.0, 0.27, 0.5)];
const SEA: Colour = hex(0x48a8d8);

/// The height, in each range's own plane, of the plain that it stands on.
const PLAIN: f32 = -9.0;

/// The far land stands on the height `base`, and the near land hides all that is below the row `hidden`.
///
/// Each layer is painted only down to where a nearer one hides it, which halves the pixels to fill.
pub fn draw(canvas: &mut Canvas, camera: &Camera, look: &Look, [base, hidden]: [f32; 2], has_frills: bool, clock: f32) {
    let row_of = |depth: f32, height: f32| (camera.behind(depth, base).row_of(height) + 2.0).min(hidden);
    let [far_plain, near_plain] = RANGES.each_ref().map(|range| row_of(range.depth, PLAIN));
    let [far_hills, near_hills] =
        HILLS.map(|(depth, height, ..)| if look.sea > 0.5 { hidden } else { row_of(depth, -0.35 * height) });

    sky::draw(canvas, camera.viewport, far_plain, look, has_frills, clock);
    let mut layer = |depth: f32, draw: &dyn Fn(&mut Canvas, &Camera)| {
        let camera = camera.behind(depth, base);
        canvas.within(camera.transform(), |canvas| draw(canvas, &camera));
    };
    layer(1_000.0, &|canvas, camera| sky::draw_clouds(canvas, camera, look));
    for (range, hidden) in RANGES.iter().zip([near_plain, far_hills]) {
        layer(range.depth, &|canvas, camera| range.draw(canvas, camera, look, camera.height_at(hidden)));
    }
    for ((depth, height, crest, foot), hidden) in HILLS.into_iter().zip([near_hills, hidden]) {
        layer(depth, &|canvas, camera| {
            let (colours, heights) = ([crest, foot].map(|haze| look.hazed(haze)), [height, camera.height_at(hidden)]);
            canvas.faded(2.0 - 2.0 * look.sea, |canvas| draw_hills(canvas, camera, heights, colours, look, clock));
        });
    }
    layer(RANGES[1].depth, &|canvas, camera| canvas.faded(look.sea, |canvas| draw_sea(canvas, camera, look, clock)));
    if has_frills {
        layer(300.0, &|canvas, camera| sky::draw_birds(canvas, camera, look, clock));
    }
}

fn draw_sea(canvas: &mut Canvas, camera: &Camera, look: &Look, clock: f32) {
    let (reach, bottom) = (camera.reach(), camera.bottom().min(-20.0));
    let rows = [(-6.0, SEA.mix(look.sky[3], 0.55)), (bottom, SEA)];
    canvas.opaque(|canvas| canvas.band(rows.map(|(y, colour)| [(vec2(-reach, y), colour), (vec2(reach, y), colour)])));
    for post in camera.posts(34.0, 30.0) {
        let mut rng = Rng::new(post as u64);
        let down = rng.range(0.05, 1.0);
        let (at, half) = (camera.at(post as f64 * 34.0, -8.0 - 110.0 * down * down), 5.0 + 14.0 * down);
        canvas.ellipse(at, vec2(half, 0.9), WHITE.faded(0.35 + 0.3 * sin(clock * 1.7 + rng.spread(3.0))));
    }
    landmarks::draw_sails(canvas, camera, look, clock);
}

impl Range {
    fn draw(&self, canvas: &mut Canvas, camera: &Camera, look: &Look, lowest: f32) {
        let (summit, foot) = (look.hazed(self.haze.0), look.hazed(self.haze.1));
        let reach = 1.5 * f64::from(self.heights.1);
        // Odd peaks stand in front of even ones.
        for post in
            [0, 1].into_iter().flat_map(|row| camera.posts(self.spacing, reach).filter(move |post| post & 1 == row))
        {
            let mut rng = Rng::stream(self.depth as u64, post as u64);
            let height = rng.range(self.heights.0, self.heights.1);
            let base = camera.local(dvec2((post as f64 + f64::from(rng.spread(0.3))) * self.spacing, -10.0));
            let [left, right] = [-1.0, 1.0].map(|side| side * rng.range(1.05, 1.4));
            if base.x + right * height < -camera.reach() || base.x + left * height > camera.reach() {
                continue;
            }
            let (kink, spur) = (rng.range(-0.1, 0.02), rng.range(0.15, 0.4));
            let corner = |&(x, y): &(f32, f32), colour: Colour| {
                let worn =
                    vec2(x * (1.0 - 0.45 * (1.0 - y) * x.abs() * look.aridity), y.min(1.0 - 0.45 * look.aridity));
                (base + worn * vec2(1.0, look.stature) * height, foot.mix(colour, y))
            };
            // A line along an edge smooths it.
            let smooth = |canvas: &mut Canvas, edge: &[(f32, f32)], colour: Colour| {
                for ends in edge.windows(2).map(|ends| [corner(&ends[0], colour), corner(&ends[1], colour)]) {
                    if ends[0].0.y != ends[1].0.y {
                        canvas.varied_path(&ends.map(|(at, _)| at), |end| (0.5 / camera.scale, ends[end].1));
                    }
                }
            };
            let shaded = [(kink, 0.62), (0.0, 1.0), (left * 0.42, 0.55), (left, 0.0), (spur, 0.0)];
            let (lit, sunlight) = (
                [(kink, 0.62), (0.0, 1.0), (right * 0.4, 0.6), (right, 0.0), (spur, 0.0)],
                summit.mix(look.sky[3], 0.3),
            );
            canvas.opaque(|canvas| {
                canvas.shaded(shaded.iter().map(|at| corner(at, summit)));
                canvas.shaded(lit.iter().map(|at| corner(at, sunlight)));
            });
            smooth(canvas, &shaded[1..4], summit);
            smooth(canvas, &[lit[4], lit[0], lit[1], lit[2], lit[3]], sunlight);
            let mut face = |corners: &[(f32, f32)], tint: Colour, share: f32| {
                let colour = summit.mix(tint, share);
                canvas.shaded(corners.iter().map(|at| corner(at, colour)));
                smooth(canvas, &[corners, &corners[..1]].concat(), colour);
            };
            if look.aridity > 0.8 {
                for level in [0.22, 0.4] {
                    let [low, high] = [level, level + 0.05].map(|y| (1.0 - y) * 0.72);
                    face(
                        &[
                            (left * low, level),
                            (right * low, level),
                            (right * high, level + 0.05),
                            (left * high, level + 0.05),
                        ],
                        look.rock,
                        0.55,
                    );
                }
            }
            if look.aridity < 0.5 && height * look.stature > 0.4 * self.heights.0 + 0.6 * self.heights.1 {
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
        let plain = Rect::new(-camera.reach(), lowest.min(PLAIN), 2.0 * camera.reach(), (PLAIN - lowest).max(0.0));
        canvas.opaque(|canvas| canvas.rect(plain, foot));
    }
}

fn draw_hills(
    canvas: &mut Canvas,
    camera: &Camera,
    [height, lowest]: [f32; 2],
    [crest, foot]: [Colour; 2],
    look: &Look,
    clock: f32,
) {
    let (seed, aridity) = (height as u64, look.aridity);
    let top = |x: f64| {
        let swell = noise(seed, x / f64::from(7.0 * height + 20.0)) + 0.25 * noise(seed + 1, x / 31.0);
        camera.local(dvec2(x, f64::from(height * (0.7 + 0.8 * swell))))
    };
    for post in camera.posts(4.5, 4.0).filter(|&post| noise(seed + 2, post as f64 / 7.0) > 0.0 && aridity < 0.5) {
        let mut rng = Rng::stream(seed, post as u64);
        let base = top(post as f64 * 4.5 + f64::from(rng.spread(1.8)));
        let height = rng.range(6.5, 11.0) * (1.0 - 2.0 * aridity);
        for (low, high, reach) in [(0.0, 0.75, 0.3), (0.45, 1.0, 0.19)] {
            canvas.polygon(
                &[vec2(-reach, low), vec2(reach, low), vec2(0.0, high)].map(|at| base - Vec2::Y + at * height),
                crest,
            );
        }
    }
    if height == HILLS[0].1 {
        landmarks::draw_on_hills(canvas, camera, &top, crest, look, clock);
    }
    let (bottom, skyline) =
        (camera.bottom(), Vec::from_iter(camera.posts(8.0, 0.0).map(|post| top(post as f64 * 8.0))));
    canvas.path(&skyline, 0.5 / camera.scale, crest);
    let rungs = skyline.iter().map(|&at| {
        let end = lowest.min(at.y);
        [(at, crest), (vec2(at.x, end), crest.mix(foot, ramp(end, at.y, bottom.min(at.y - 1.0))))]
    });
    canvas.opaque(|canvas| canvas.band(rungs));
}
