//! Everything behind the land that the dragon flies over: mountains, hills and sea, under the sky.

use super::camera::Camera;
use super::look::Look;
use super::mountains::{PLAIN, RANGES};
use super::{landmarks, sky};
use crate::math::{noise, ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::WHITE;
use glam::{dvec2, vec2, Vec2};

/// Each row of hills: its depth and height in metres, and its haze at the crest and at the foot.
const HILLS: [(f32, f32, f32, f32); 2] = [(230.0, 13.0, 0.45, 0.72), (80.0, 6.0, 0.27, 0.5)];
const SEA: Colour = hex(0x48a8d8);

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
