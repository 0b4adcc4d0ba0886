//! Raven Keep's walls and towers, which stand behind its bastions and come down in a wave when it is beaten.

use super::Showing;
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::render::dragon::look::Look;
use crate::render::dragon::things::{draw_battlements, STONE};
use crate::render::palette::CYAN;
use glam::{vec2, Affine2, Vec2};

/// Metres along one length of wall.
const BAY: f64 = 11.0;
/// The shares of its ground between which it stands.
const STARTS_AT: f32 = 0.1;
const ENDS_AT: f32 = 0.97;
/// m/s at which its fall spreads, and the seconds that each part takes.
const WAVE: f32 = 55.0;
const FALL: f32 = 1.1;

pub fn draw(canvas: &mut Canvas, showing: Showing, look: &Look) {
    let Showing { boss, ground, camera, clock, .. } = showing;
    let stone = STONE.mix(look.hazed(0.2), 0.85);
    let is_within = |post: &i64| (STARTS_AT..ENDS_AT).contains(&boss.piece.share(*post as f64 * BAY));
    for is_tower in [true, false] {
        for post in camera.posts(BAY, 20.0).filter(is_within) {
            let (x, mut rng) = (post as f64 * BAY, Rng::new(post as u64));
            if is_tower && post % 3 != 0 {
                continue;
            }
            let since_wave = showing.wound(2).map_or(0.0, |(at, seconds)| seconds - (x - at.x).abs() as f32 / WAVE);
            let fallen = ramp(since_wave, 0.0, FALL);
            let size =
                if is_tower { vec2(rng.range(7.0, 11.0), rng.range(20.0, 34.0)) } else { vec2(BAY as f32 + 0.8, 13.0) };
            let floor = ground.at(x - 5.0).floor.min(ground.at(x + 5.0).floor);
            let foot = camera.at(x, floor - 0.85 * size.y * fallen * fallen);
            canvas.within(Affine2::from_angle_translation(rng.spread(0.6) * fallen, foot), |canvas| {
                draw_battlements(canvas, size, stone);
                if is_tower {
                    let (eaves, spire) = (size.x / 2.0 + 1.0, Vec2::Y * (size.y + 1.1 * size.x));
                    canvas.polygon(
                        &[vec2(-eaves, size.y - 1.0), vec2(eaves, size.y - 1.0), spire],
                        hex(0x3c6c98).mix(stone, 0.45),
                    );
                    let sunlit = [vec2(0.3 * eaves, size.y - 1.0), vec2(eaves, size.y - 1.0), spire];
                    canvas.polygon(&sunlit, look.sky[3].faded(0.25));
                    canvas.polygon(
                        &[spire - Vec2::Y, spire + Vec2::Y * 1.6, spire + vec2(3.4, 0.6 + 0.4 * sin(clock * 6.0))],
                        CYAN.mix(stone, 0.3),
                    );
                }
            });
            let dust = hex(0xe9c3b0).faded(2.6 * fallen * ramp(since_wave, 2.0 * FALL, 0.3) * 0.4);
            if dust.alpha > 0.0 {
                canvas.glow(camera.at(x, floor + 5.0 * fallen), 8.0 + 7.0 * fallen, dust);
            }
        }
    }
}
