//! Landscapes for cards and maps: a sky, and two rows of whatever stands in that place.

use crate::math::{sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::drone::setting_colours;
use crate::render::palette::{CYAN, FLAME, INK, WHITE};
use crate::screen::Rect;
use crate::track::country::Biome;
use crate::track::{Theme, TimeOfDay};
use crate::ui::Vista;
use glam::{vec2, Vec2};

pub const CORNER: f32 = 16.0;
/// The height of land from which it has things of its own on it, and how many.
const WIDE_LAND: f32 = 90.0;
const SCATTERED: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Skyline {
    Towers,
    Pines,
    Mesas,
    Village,
    Teeth,
    Stacks,
    Peaks,
    Volcanoes,
}

/// The top of the sky, the sky at the horizon, and the ground.
fn look(vista: Vista) -> (Skyline, [Colour; 3]) {
    match vista {
        Vista::City => (Skyline::Towers, setting_colours(Theme::City, TimeOfDay::Sunset)),
        Vista::Forest => (Skyline::Pines, setting_colours(Theme::Forest, TimeOfDay::Sunset)),
        Vista::Raid(biome) => {
            let (skyline, colours) = match biome {
                Biome::Vale => (Skyline::Village, [0x5f7fe0, 0xffd9a0, 0x5aa64e]),
                Biome::Gorge => (Skyline::Mesas, [0x7a4aa6, 0xffb27e, 0xc2583c]),
                Biome::Caves => (Skyline::Teeth, [0x17123a, 0x2f6f86, 0x3a3466]),
                Biome::Coast => (Skyline::Stacks, [0x3f8fe0, 0xcdf1f5, 0x2478b8]),
                Biome::Peaks => (Skyline::Peaks, [0x4a55b8, 0xf5cfe0, 0x93a4dc]),
                Biome::Ember => (Skyline::Volcanoes, [0x35142f, 0xf0703a, 0x52283a]),
            };
            (skyline, colours.map(hex))
        }
    }
}

/// Its `horizon` is that share of the way down `rect`.
pub fn draw(canvas: &mut Canvas, vista: Vista, rect: Rect, horizon: f32) {
    let (skyline, [high, low, ground]) = look(vista);
    let mut land = rect;
    let sky = land.cut_top((horizon * rect.size.y).min(rect.size.y - CORNER).max(0.0));
    canvas.rounded(rect.moved(Vec2::Y * 3.0), CORNER, INK);
    canvas.rounded_gradient(Rect { size: sky.size + Vec2::Y * CORNER, ..sky }, CORNER, high, low);
    if skyline != Skyline::Teeth {
        let (sun, radius) = (sky.point(0.76, 0.42), 0.13 * sky.size.min_element());
        canvas.glow(sun, 2.4 * radius, WHITE.faded(0.45));
        canvas.disc(sun, radius, hex(0xfff3d2));
    }
    let mut rng = Rng::new(skyline as u64);
    for (height, colour) in [(0.7, ground.mix(low, 0.55).mix(high, 0.2)), (0.44, ground.mix(INK, 0.3))] {
        let unit = (height * sky.size.y).min(0.42 * sky.size.x).max(4.0);
        let mut x = sky.corner.x;
        while x < sky.end().x && sky.size.y > 12.0 {
            let size = unit * vec2(rng.range(0.7, 1.2), rng.range(0.55, 1.0));
            let mut plot = Plot { canvas, foot: vec2(x, sky.end().y), size, sky };
            x += size.x * plot.draw(skyline, colour, &mut rng);
        }
    }
    canvas.rounded_gradient(land, CORNER, ground, ground.mix(INK, 0.35));
    canvas.rect(Rect { size: vec2(land.size.x, CORNER.min(land.size.y / 2.0)), ..land }, ground);
}

/// Draws a vista with things of its own on land that is wide enough for them.
pub fn draw_with_land(canvas: &mut Canvas, vista: Vista, mut rect: Rect, horizon: f32) {
    draw(canvas, vista, rect, horizon);
    rect.cut_top(horizon * rect.size.y);
    if rect.size.y > WIDE_LAND {
        let (skyline, [_, _, ground]) = look(vista);
        draw_land(canvas, skyline, ground, rect);
    }
}

/// A river or a road that winds toward the eye, and things that are larger the nearer they stand.
fn draw_land(canvas: &mut Canvas, skyline: Skyline, ground: Colour, land: Rect) {
    let stream = match skyline {
        Skyline::Volcanoes => FLAME,
        Skyline::Towers | Skyline::Stacks => ground.mix(WHITE, 0.2),
        _ => CYAN.mix(ground, 0.45),
    };
    let middle = |near: f32| 0.5 + 0.3 * near * sin(7.0 * near + skyline as u8 as f32);
    let rung =
        |near: f32| [-1.0, 1.0].map(|side| (land.point(middle(near) + side * (0.008 + 0.05 * near), near), stream));
    canvas.band((0..=24).map(|step| rung(step as f32 / 24.0)));
    let mut rng = Rng::new(skyline as u64 + 9);
    for near in (0..SCATTERED).map(|index| 0.12 + 0.8 * index as f32 / SCATTERED as f32) {
        let across = rng.range(0.07, 0.93);
        if (across - middle(near)).abs() > 0.1 {
            let (foot, size) =
                (land.point(across, near), Vec2::splat((0.13 + 0.17 * near) * land.size.y.min(0.5 * land.size.x)));
            canvas.ellipse(foot, size * vec2(0.4, 0.08), INK.faded(0.2));
            let sky = Rect { size: land.size + Vec2::Y * 40.0, ..land.moved(Vec2::NEG_Y * 40.0) };
            let kind = if skyline == Skyline::Teeth { Skyline::Pines } else { skyline };
            Plot { canvas, foot, size, sky }.draw(kind, ground.mix(INK, rng.range(0.15, 0.4)), &mut rng);
        }
    }
}

/// The place of one thing on the horizon. Points in it are shares of its size from its foot, with y upward.
struct Plot<'a> {
    canvas: &'a mut Canvas,
    foot: Vec2,
    size: Vec2,
    sky: Rect,
}

impl Plot<'_> {
    /// Returns the share of its width at which the next begins.
    fn draw(&mut self, skyline: Skyline, colour: Colour, rng: &mut Rng) -> f32 {
        let (light, shade) = (colour.mix(WHITE, 0.2), colour.mix(INK, 0.25));
        match skyline {
            Skyline::Towers => {
                self.block([-0.17, 0.0, 0.17, 1.0], colour);
                let lamp = hex(0xffe2a0);
                for floor in (0..5).filter(|_| rng.chance(0.6)) {
                    self.block([-0.11, 0.14 + 0.16 * floor as f32, 0.11, 0.19 + 0.16 * floor as f32], lamp.faded(0.8));
                }
                0.4
            }
            Skyline::Pines => {
                self.shape(&[0.0, 0.66, -0.26, 0.0, 0.26, 0.0], colour);
                self.shape(&[0.0, 1.0, -0.19, 0.38, 0.19, 0.38], light);
                0.34
            }
            Skyline::Mesas => {
                self.shape(&[-0.3, 0.9, 0.26, 0.9, 0.36, 0.3, 0.56, 0.0, -0.56, 0.0, -0.38, 0.3], colour);
                self.shape(&[-0.32, 0.74, 0.29, 0.74, 0.31, 0.6, -0.34, 0.6], light);
                1.15
            }
            Skyline::Village => {
                self.shape(&[0.0, 0.0, -1.0, 0.0, -0.5, 0.34, 0.0, 0.44, 0.5, 0.34, 1.0, 0.0], colour);
                self.block([-0.13, 0.42, 0.13, 0.6], hex(0xfff0d0).mix(colour, 0.3));
                self.shape(&[0.0, 0.8, -0.19, 0.6, 0.19, 0.6], hex(0xd04a3a).mix(colour, 0.3));
                1.2
            }
            Skyline::Teeth => {
                let roof = (self.sky.size.y - 3.0) / self.size.y;
                self.shape(&[0.0, 0.7, -0.2, 0.0, 0.2, 0.0], colour);
                self.shape(&[0.3, roof - 0.6, 0.1, roof, 0.5, roof], shade);
                0.6
            }
            Skyline::Stacks => {
                self.shape(&[-0.12, 0.86, 0.14, 0.92, 0.24, 0.0, -0.24, 0.0], colour.mix(WHITE, 0.35));
                self.shape(&[-0.13, 0.88, 0.15, 0.95, 0.16, 0.8, -0.15, 0.76], hex(0x5aa64e));
                1.1
            }
            Skyline::Peaks | Skyline::Volcanoes => {
                self.shape(&[0.0, 1.0, -0.8, 0.0, 0.8, 0.0], colour);
                self.shape(&[0.0, 1.0, 0.15, 0.0, 0.8, 0.0], shade);
                self.shape(
                    &[0.0, 1.0, -0.24, 0.7, -0.06, 0.76, 0.05, 0.6, 0.24, 0.7],
                    if skyline == Skyline::Peaks { WHITE } else { FLAME },
                );
                1.05
            }
        }
    }

    fn block(&mut self, [left, low, right, high]: [f32; 4], colour: Colour) {
        self.shape(&[left, low, left, high, right, high, right, low], colour);
    }

    /// What would stand out of the picture is pressed against its edge.
    fn shape(&mut self, shares: &[f32], colour: Colour) {
        let (foot, size, sky) = (self.foot, self.size, self.sky);
        self.canvas.shaded(shares.chunks(2).map(|pair| {
            let at = foot + vec2(pair[0], -pair[1]) * size;
            let inset = (CORNER - (at.y - sky.corner.y)).max(0.0);
            (vec2(at.x.min(sky.end().x - inset).max(sky.corner.x + inset), at.y), colour)
        }));
    }
}
