//! The gifts and the ways that hang in the air, and the dragon's home.

use super::camera::Camera;
use super::look::Look;
use super::{fights, gift_pictures};
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{hex, Colour};
use crate::render::palette::{BRAKING, CYAN, GAIN, GOLD, INK, WHITE};
use crate::rules::dragon::{Choice, Offer, Raid};
use crate::screen::{Rect, Screen};
use crate::time::DT;
use crate::track::country::{Biome, Piece};
use crate::ui::raid_words::choice_words;
use glam::{vec2, DVec2, Vec2};

/// Metres.
const RADIUS: f32 = 5.6;
const NIGHT: Colour = hex(0x2c2468);
/// Metres from the dragon within which their words show.
const READING_RANGE: f32 = 84.0;
/// Layout units: the size of a choice's name, and of the line under that.
const NAME_SIZE: f32 = 19.0;
const LINE_SIZE: f32 = 14.0;
/// Layout units: what the plate under them adds to their width, and its height.
const PLATE: Vec2 = vec2(18.0, 46.0);
/// Metres from the middle of a choice to its plate.
const WORDS_GAP: f32 = 1.25 * RADIUS;
/// The share of the way down an upright screen at which the first plate is.
const UPRIGHT_TOP: f32 = 0.19;

/// An offer, and where it is seen from.
#[derive(Clone, Copy)]
pub struct Hanging<'a> {
    pub offer: &'a Offer,
    pub raid: &'a Raid,
    pub camera: &'a Camera,
    pub blend: f32,
}

impl Hanging<'_> {
    fn place(&self, at: DVec2) -> DVec2 {
        at - DVec2::X * f64::from(self.offer.speed * DT * (1.0 - self.blend))
    }

    /// The one that the dragon is level with has a lane of light. The one that it has taken swells round it.
    pub fn draw(&self, canvas: &mut Canvas, skin: usize, clock: f32) {
        let Self { offer, raid, camera, .. } = *self;
        let level_with = offer.choice_at(raid.dragon.position.y);
        for (choice, at) in offer.choices() {
            let at = camera.local(self.place(at));
            let (at, size, opacity) = match offer.passed {
                None => (at, if level_with == Some(choice) { 1.1 } else { 1.0 }, 1.0),
                Some((taken, age)) if taken == Some(choice) => {
                    let seconds = age as f32 * DT;
                    (
                        at.lerp(camera.local(raid.dragon.position), ramp(seconds, 0.0, 0.15)),
                        1.1 + 3.0 * seconds,
                        ramp(seconds, 0.5, 0.1),
                    )
                }
                Some((_, age)) => (at, 1.0, ramp(age as f32 * DT, 0.25, 0.0)),
            };
            let is_lit = level_with == Some(choice) || offer.passed.is_some();
            if is_lit && offer.passed.is_none() {
                canvas.band(
                    [(-70.0, 0.0), (0.0, 0.3)]
                        .map(|(x, light)| [-RADIUS, RADIUS].map(|y| (at + vec2(x, y), GOLD.light(light)))),
                );
            }
            canvas.faded(opacity, |canvas| {
                canvas.at(at, RADIUS * size, |canvas| draw_orb(canvas, choice, is_lit, skin, clock))
            });
            let partner = if let Choice::Gift(gift) = choice { Some(gift.partner()) } else { None };
            if let Some(partner) = partner.filter(|&partner| raid.has(partner) && offer.passed.is_none()) {
                canvas.at(at + vec2(-1.25, -0.45) * RADIUS, 0.48 * RADIUS, |canvas| {
                    draw_orb(canvas, Choice::Gift(partner), true, skin, clock)
                });
            }
        }
    }

    /// In logical pixels, and clear of the dragon's way: beyond each on a wide screen, and in the sky on an upright one.
    pub fn draw_words(&self, canvas: &mut Canvas, screen: &Screen) {
        let Self { offer, raid, camera, .. } = *self;
        let (zoom, level_with) = (screen.zoom(), offer.choice_at(raid.dragon.position.y));
        for (row, (choice, at)) in offer.choices().filter(|_| offer.passed.is_none()).enumerate() {
            let (name, line) = choice_words(choice, raid.powers.gifts);
            let line_size = (LINE_SIZE * zoom).min(0.85 * screen.size.x / canvas.measure(line, 1.0));
            let width = canvas.measure(name, NAME_SIZE * zoom).max(canvas.measure(line, line_size));
            let size = vec2(width, 0.0) + PLATE * zoom;
            let centre = if screen.is_wide() {
                camera.on_screen(self.place(at)) + Vec2::X * (WORDS_GAP * camera.scale + size.x / 2.0)
            } else {
                screen.size * vec2(0.5, UPRIGHT_TOP) + Vec2::Y * (size.y + 6.0) * row as f32
            };
            let ahead = (at.x - raid.dragon.position.x) as f32;
            let colour = if level_with == Some(choice) { GOLD } else { WHITE };
            canvas.faded(ramp(ahead, READING_RANGE + 10.0, READING_RANGE), |canvas| {
                canvas.rounded(Rect::around(centre, size), 10.0 * zoom, INK.faded(0.72));
                canvas.text(name, centre - Vec2::Y * 9.0 * zoom, Type::new(NAME_SIZE * zoom, colour));
                canvas.text(line, centre + Vec2::Y * 10.0 * zoom, Type::new(line_size, WHITE));
            });
        }
    }
}

/// Within a metre of the origin.
pub fn draw_orb(canvas: &mut Canvas, choice: Choice, is_lit: bool, skin: usize, clock: f32) {
    let ground = match choice {
        Choice::Region(biome) => Look::of_biome(biome).sky[1],
        Choice::Gift(_) | Choice::Rest | Choice::FlyOn => NIGHT,
    };
    canvas.glow(Vec2::ZERO, 1.7, if is_lit { GOLD.light(0.5) } else { WHITE.light(0.25) });
    canvas.disc(Vec2::ZERO, 1.08, if is_lit { GOLD } else { WHITE });
    canvas.disc(Vec2::ZERO, 1.0, ground);
    match choice {
        Choice::Gift(gift) => gift_pictures::draw(canvas, gift, skin, clock),
        Choice::Region(biome) => fights::draw_emblem(canvas, biome, clock),
        Choice::Rest => canvas.at(Vec2::NEG_Y * 0.5, 0.032, |canvas| draw_hoard(canvas, clock)),
        Choice::FlyOn => {
            for x in [-0.3, 0.2] {
                canvas.path(&[vec2(x - 0.15, 0.45), vec2(x + 0.3, 0.0), vec2(x - 0.15, -0.45)], 0.2, CYAN);
            }
        }
    }
}

/// The dragon's hoard on the top of its hill, between the faces of the six bosses, under fireworks.
pub fn draw_home(canvas: &mut Canvas, camera: &Camera, home: &Piece, raid: &Raid, clock: f32) {
    let standing = |along: f32| {
        let x = home.place((along, 0.0)).x;
        camera.at(x, raid.country.floor(x).unwrap_or(0.0))
    };
    let mut rng = Rng::new(21);
    for colour in [GOLD, CYAN, BRAKING, GAIN, WHITE].into_iter().cycle().take(22) {
        let (at, burst) = (
            standing(rng.range(20.0, 250.0)) + Vec2::Y * rng.range(20.0, 40.0),
            (0.7 * clock + rng.range(0.0, 1.0)).fract(),
        );
        for ray in
            (0..12).map(|ray| Vec2::from_angle(ray as f32 * 0.524)).filter(|_| at.x.abs() < camera.reach() + 10.0)
        {
            let tip = at + ray * 9.0 * burst.sqrt() - Vec2::Y * 3.0 * burst * burst;
            canvas.line(tip - ray * 2.0 * (1.0 - burst), tip, 0.5, colour.faded(ramp(burst, 1.0, 0.5)));
        }
    }
    for (biome, along) in Biome::ALL.into_iter().zip([50.0, 74.0, 98.0, 196.0, 218.0, 240.0]) {
        let top = standing(along) + Vec2::Y * 13.0;
        canvas.line(standing(along), top, 0.7, INK);
        canvas.at(top, 4.2, |canvas| draw_orb(canvas, Choice::Region(biome), true, 0, 0.0));
    }
    canvas.at(standing(150.0) - Vec2::Y * 2.0, 1.0, |canvas| draw_hoard(canvas, clock));
}

/// A heap of gold about 50 m wide, with a crown on it.
fn draw_hoard(canvas: &mut Canvas, clock: f32) {
    const SHADE: Colour = hex(0xd89018);
    let heap =
        [(0.0, -2.0), (-27.0, -2.0), (-17.0, 7.0), (-8.0, 12.0), (0.0, 18.0), (9.0, 12.5), (18.0, 6.0), (27.0, -2.0)]
            .map(Vec2::from);
    canvas.glow(Vec2::Y * 8.0, 30.0, GOLD.light(0.35));
    canvas.outlined(&heap[1..], SHADE, 0.4, INK);
    let mut rng = Rng::new(5);
    for coin in 0..70 {
        let x = rng.spread(23.0);
        let at = vec2(x, rng.range(0.0, 1.0) * 16.0 * (1.0 - x.abs() / 25.0));
        let colour = if coin % 14 == 0 { BRAKING } else { GOLD.mix(WHITE, ramp(sin(3.0 * clock + x), 0.8, 1.0)) };
        canvas.ellipse(at, vec2(1.6, 0.9), colour);
    }
    for x in [-3.2, 0.0, 3.2] {
        canvas.outlined(&[vec2(x - 1.8, 18.5), vec2(x + 1.8, 18.5), vec2(1.3 * x, 25.0)], GOLD, 0.4, INK);
    }
    canvas.outlined(&[vec2(-4.8, 16.5), vec2(4.8, 16.5), vec2(5.0, 19.5), vec2(-5.0, 19.5)], GOLD, 0.4, INK);
}
