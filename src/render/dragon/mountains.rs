//! The two ranges of peaks on the horizon.

use super::camera::Camera;
use super::look::Look;
use crate::math::Rng;
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::screen::Rect;
use glam::{dvec2, vec2, Vec2};

/// A row of peaks.
pub struct Range {
    pub depth: f32,
    /// Metres from one peak to the next, and up to the lowest and highest.
    spacing: f64,
    heights: (f32, f32),
    /// At the summit and at the foot.
    haze: (f32, f32),
}

pub const RANGES: [Range; 2] = [
    Range { depth: 1_400.0, spacing: 290.0, heights: (170.0, 330.0), haze: (0.62, 0.97) },
    Range { depth: 620.0, spacing: 135.0, heights: (62.0, 128.0), haze: (0.42, 0.85) },
];

/// The height, in each range's own plane, of the plain that it stands on.
pub const PLAIN: f32 = -9.0;
const SNOW: Colour = hex(0xffeee8);

impl Range {
    /// With its plain, down to the height `lowest`.
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, look: &Look, lowest: f32) {
        let (summit, foot) = (look.hazed(self.haze.0), look.hazed(self.haze.1));
        let (sunlit, snow_line) = (summit.mix(look.sky[3], 0.3), 0.4 * self.heights.0 + 0.6 * self.heights.1);
        // Odd peaks stand in front of even ones.
        for row in [0, 1] {
            let posts = camera.posts(self.spacing, 1.5 * f64::from(self.heights.1)).filter(|post| post & 1 == row);
            let peaks: Vec<Peak> =
                posts.map(|post| Peak::new(self, post, camera, look, foot)).filter(Peak::is_in_view).collect();
            canvas.opaque(|canvas| {
                for peak in &peaks {
                    peak.fill(canvas, &peak.shaded_side(), summit);
                    peak.fill(canvas, &peak.lit_side(), sunlit);
                }
            });
            for peak in &peaks {
                peak.smooth(canvas, &peak.shaded_side()[1..4], summit);
                peak.smooth(canvas, &peak.lit_side()[..4], sunlit);
                if look.aridity > 0.8 {
                    peak.draw_strata(canvas, summit.mix(look.rock, 0.55));
                } else if look.aridity < 0.5 && peak.height * look.stature > snow_line {
                    peak.draw_snow(canvas, summit.mix(SNOW, 0.75));
                }
            }
        }
        let plain = Rect::new(-camera.reach(), lowest.min(PLAIN), 2.0 * camera.reach(), (PLAIN - lowest).max(0.0));
        canvas.opaque(|canvas| canvas.rect(plain, foot));
    }
}

/// Its corners are given in heights from the middle of its base.
struct Peak<'a> {
    camera: &'a Camera,
    look: &'a Look,
    base: Vec2,
    height: f32,
    /// The ends of its base.
    left: f32,
    right: f32,
    /// Where the ridge between its two sides bends, and where it ends.
    kink: f32,
    spur: f32,
    /// Its colour at the base.
    foot: Colour,
}

impl<'a> Peak<'a> {
    fn new(range: &Range, post: i64, camera: &'a Camera, look: &'a Look, foot: Colour) -> Self {
        let mut rng = Rng::stream(range.depth as u64, post as u64);
        let height = rng.range(range.heights.0, range.heights.1);
        let base = camera.local(dvec2((post as f64 + f64::from(rng.spread(0.3))) * range.spacing, -10.0));
        let [left, right] = [-1.0, 1.0].map(|side| side * rng.range(1.05, 1.4));
        Self { camera, look, base, height, left, right, kink: rng.range(-0.1, 0.02), spur: rng.range(0.15, 0.4), foot }
    }

    fn is_in_view(&self) -> bool {
        let reach = self.camera.reach();
        self.base.x + self.right * self.height > -reach && self.base.x + self.left * self.height < reach
    }

    fn shaded_side(&self) -> [(f32, f32); 5] {
        [(self.kink, 0.62), (0.0, 1.0), (self.left * 0.42, 0.55), (self.left, 0.0), (self.spur, 0.0)]
    }

    fn lit_side(&self) -> [(f32, f32); 5] {
        [(self.kink, 0.62), (0.0, 1.0), (self.right * 0.4, 0.6), (self.right, 0.0), (self.spur, 0.0)]
    }

    fn draw_strata(&self, canvas: &mut Canvas, colour: Colour) {
        for (low, high) in [(0.22, 0.27), (0.4, 0.45)] {
            let corner = |side: f32, y: f32| (side * (1.0 - y) * 0.72, y);
            self.fill(
                canvas,
                &[corner(self.left, low), corner(self.right, low), corner(self.right, high), corner(self.left, high)],
                colour,
            );
        }
    }

    fn draw_snow(&self, canvas: &mut Canvas, colour: Colour) {
        let (top, left, right) = ((0.0, 1.0), (self.left * 0.21, 0.775), (self.right * 0.22, 0.78));
        let outline = [top, left, (-0.11, 0.81), (self.kink * 0.7, 0.72), (0.08, 0.82), right, top];
        self.fill(canvas, &outline[..6], colour);
        self.smooth(canvas, &outline, colour);
    }

    fn fill(&self, canvas: &mut Canvas, corners: &[(f32, f32)], colour: Colour) {
        canvas.shaded(corners.iter().map(|&corner| self.place(corner, colour)));
    }

    /// Lays a line along an edge, which smooths it.
    fn smooth(&self, canvas: &mut Canvas, edge: &[(f32, f32)], colour: Colour) {
        for ends in edge.windows(2).map(|ends| [self.place(ends[0], colour), self.place(ends[1], colour)]) {
            canvas.varied_path(&ends.map(|(at, _)| at), |end| (0.5 / self.camera.scale, ends[end].1));
        }
    }

    /// Dry land wears it down to a mesa. `colour` is that of its summit.
    fn place(&self, (x, y): (f32, f32), colour: Colour) -> (Vec2, Colour) {
        let Look { aridity, stature, .. } = *self.look;
        let worn = vec2(x * (1.0 - 0.45 * (1.0 - y) * x.abs() * aridity), y.min(1.0 - 0.45 * aridity));
        (self.base + worn * vec2(1.0, stature) * self.height, self.foot.mix(colour, y))
    }
}
