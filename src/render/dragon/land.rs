//! The ground that the dragon can hit, and the trees and houses on it.

use super::camera::Camera;
use super::daylight::{self, Landscape};
use super::{fire, sites};
use crate::math::{noise, ramp, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{INK, WHITE};
use crate::rules::dragon::{rising_air, Raid, Site};
use crate::track::{Kind, Region, PLOT_WIDTH};
use glam::{dvec2, vec2, Vec2};

/// Metres down at which the ground's bright edge, its turf and its rock begin.
const STRATA: [f32; 4] = [0.0, 0.35, 2.2, 6.5];
const PINES: [Colour; 2] = [hex(0x27355a), hex(0x35666a)];

pub fn draw(canvas: &mut Canvas, camera: &Camera, raid: &Raid, dragon: Vec2, clock: f32, is_calm: bool) {
    let Some(terrain) = raid.terrain else { return };
    let surface = |x: f64| camera.local(dvec2(x, terrain.height(x).into()));
    let wooded = |&plot: &i64| {
        terrain.plot(plot).is_none()
            && Region::at(plot as f64 * PLOT_WIDTH).0 != Region::Canyons
            && noise(terrain.seed ^ 7, plot as f64 / 3.0) > -0.1
    };
    for plot in camera.posts(PLOT_WIDTH, 6.0).filter(wooded) {
        let mut rng = Rng::stream(terrain.seed ^ 7, plot as u64);
        for side in [-1.6, 1.6] {
            let base = surface(plot as f64 * PLOT_WIDTH + side + f64::from(rng.spread(1.2)));
            draw_pine(canvas, base - Vec2::Y * 0.5, rng.range(4.5, 9.0), PINES);
        }
    }
    let in_view = |site: &&Site| camera.posts(1.0, 25.0).contains(&(site.plot.x as i64));
    let foot = |site: &Site| camera.local(dvec2(site.plot.x, site.plot.ground.into()));
    for site in raid.sites().filter(in_view) {
        // Guards keep a size that can be made out when the camera pulls back.
        let scale = if site.plot.height < 4.0 { (6.0 / camera.scale).clamp(1.2, 1.7) } else { 1.0 };
        canvas.at(foot(site), scale, |canvas| sites::draw(canvas, site));
    }

    let step = if camera.scale > 4.0 { 3.0 } else { 6.0 };
    let outline: Vec<_> =
        camera.posts(step, 0.0).map(|post| post as f64 * step).map(|x| (surface(x), daylight::landscape(x))).collect();
    for (layer, depth) in STRATA.into_iter().enumerate() {
        canvas.band(outline.iter().map(|&(at, Landscape { turf, rock, .. })| {
            let floor = STRATA.get(layer + 1).map_or(camera.bottom().min(at.y - depth), |next| at.y - next);
            let colours =
                [[hex(0xffe0a0); 2], [turf, turf.mix(rock, 0.4)], [rock; 2], [rock.mix(INK, 0.3), INK]][layer];
            [(at - Vec2::Y * depth, colours[0]), (vec2(at.x, floor), colours[1])]
        }));
    }
    for post in camera.posts(7.0, 0.0) {
        let (x, risen) = (post as f64 * 7.0, (clock * 0.6 + Rng::new(post as u64).range(0.0, 1.0)).fract());
        let at = surface(x) + Vec2::Y * (6.0 + 26.0 * risen);
        let strength =
            ramp(rising_air(&terrain, raid.sites(), camera.world(at)), 1.0, 6.0) * 4.0 * risen * (1.0 - risen);
        canvas.faded(strength, |canvas| {
            canvas.path(&[at + vec2(-0.9, -0.9), at, at + vec2(0.9, -0.9)], 0.3, WHITE.faded(0.7))
        });
    }
    for post in camera.posts(5.0, 2.0) {
        let mut rng = Rng::stream(terrain.seed ^ 3, post as u64);
        let at = surface(post as f64 * 5.0 + f64::from(rng.spread(2.4))) - Vec2::Y * rng.range(3.2, 12.0);
        canvas.ellipse(at, vec2(rng.range(0.5, 1.2), rng.range(0.25, 0.45)), hex(0x40387a).faded(0.7));
    }

    let below = surface(camera.world(dragon).x);
    canvas.ellipse(below - Vec2::Y * 0.9, vec2(4.5, 0.6), INK.faded(0.6 * ramp(dragon.y - below.y, 30.0, 0.0)));
    for (site, seconds) in raid.sites().filter(in_view).filter_map(|site| Some((site, site.burning?))) {
        let (scale, left) = (
            site.plot.width.clamp(3.5, 7.0) / 7.0,
            if site.plot.kind == Kind::Balloon { ramp(seconds, 2.0, 1.0) } else { 1.0 },
        );
        canvas.faded(left, |canvas| {
            canvas.at(foot(site), scale.sqrt(), |canvas| fire::draw_blaze(canvas, &site.plot, seconds, clock, is_calm))
        });
    }
}

/// A near pine, with a sunlit side.
fn draw_pine(canvas: &mut Canvas, base: Vec2, height: f32, [shaded, sunlit]: [Colour; 2]) {
    for (low, high, reach) in [(0.0, 0.6, 0.29), (0.32, 0.82, 0.22), (0.6, 1.0, 0.15)] {
        let at = |x: f32, y: f32| base + vec2(x, y) * height;
        canvas.polygon(&[at(-reach, low), at(reach, low), at(0.0, high)], shaded);
        canvas.polygon(&[at(0.2 * reach, low), at(reach, low), at(0.0, high)], sunlit);
    }
}
