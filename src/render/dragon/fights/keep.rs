//! Raven Keep's towers, and the Raven King. Beaten, he loses his crown and every feather.

use super::{eye, oval, scatter, shape, Showing, BORDER};
use crate::math::{ramp, sin};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::things::{draw_battlements, draw_keg, draw_sentry};
use crate::render::palette::{ALARM, BRAKING, FLAME, GOLD, INK, WHITE};
use crate::rules::dragon::{Keep, Thing};
use crate::screen::Rect;
use crate::track::country::EntityKind;
use glam::{vec2, Affine2, Vec2};

const STONE: Colour = hex(0xa8a0c8);
const SLATE: Colour = hex(0x38407c);
const PLUMAGE: Colour = hex(0x262450);
const GLOSS: Colour = hex(0x5058b0);
const PLUCKED: Colour = hex(0xffb8b0);

/// A gatehouse, a turret or a donjon, with the middle of its foot at the origin.
pub fn draw_tower(canvas: &mut Canvas, tower: &Thing, clock: f32) {
    let (size, half) = (tower.size, tower.size.x / 2.0);
    let walls = if tower.kind == EntityKind::Turret { size - Vec2::Y * 6.0 } else { size };
    if tower.age.is_none() && tower.kind != EntityKind::Turret {
        canvas.at(vec2(1.4 - half, size.y - 1.2), 1.0, draw_sentry);
    }
    canvas.rect(Rect::new(-half - 0.1, -4.0, size.x + 0.2, walls.y + 3.2), INK);
    draw_battlements(canvas, walls, STONE);
    match tower.kind {
        EntityKind::Gatehouse => {
            // It is cracked, and full of powder.
            let crack = [
                vec2(-half, 13.5),
                vec2(-1.5, 12.0),
                vec2(-2.5, 10.5),
                vec2(2.5, 5.5),
                vec2(1.5, 4.0),
                vec2(half, 2.0),
            ];
            canvas.path(&crack, 0.5, INK);
            canvas.disc(Vec2::Y * 8.5, 3.2, INK);
            canvas.at(Vec2::Y * 8.5, 2.0, draw_keg);
        }
        EntityKind::Turret => {
            shape(canvas, &[(-half - 1.0, walls.y - 0.6), (half + 1.0, walls.y - 0.6), (0.0, size.y + 1.0)], SLATE);
            let flutter = 0.5 * sin(clock * 7.0);
            canvas
                .polygon(&[vec2(0.0, size.y + 1.0), vec2(0.0, size.y + 3.4), vec2(4.2, size.y + 2.2 + flutter)], ALARM);
        }
        _ => draw_face(canvas, size),
    }
}

/// Its windows glare, and its portcullis is a row of teeth.
fn draw_face(canvas: &mut Canvas, size: Vec2) {
    canvas.rect(Rect::around(Vec2::Y * 0.72 * size.y, vec2(1.0, 2.0)), STONE);
    for side in [-1.0, 1.0] {
        shape(canvas, &[(1.2 * side, 19.0), (5.0 * side, 19.0), (5.0 * side, 23.5), (1.2 * side, 21.0)], FLAME);
    }
    shape(canvas, &[(-4.4, 5.0), (4.4, 5.0), (4.4, 11.5), (2.4, 14.0), (-2.4, 14.0), (-4.4, 11.5)], INK);
    for x in [-3.0, -1.0, 1.0, 3.0] {
        canvas.polygon(&[vec2(x - 0.85, 12.8), vec2(x + 0.85, 12.8), vec2(x, 9.4)], WHITE);
        canvas.polygon(&[vec2(x - 0.85, 5.0), vec2(x + 0.85, 5.0), vec2(x, 7.6)], WHITE);
    }
}

pub fn draw(canvas: &mut Canvas, keep: &Keep, showing: Showing) {
    let Showing { bout, raid, camera, clock, .. } = showing;
    if let Some(gatehouse) = raid
        .country
        .things()
        .find(|thing| thing.kind == EntityKind::Gatehouse && thing.is_target() && thing.foot.x > raid.dragon.position.x)
    {
        let at = camera.local(gatehouse.centre());
        showing.teach(
            canvas,
            &[vec2(-52.0, 30.0), vec2(-38.0, 8.0), vec2(-22.0, 1.0), vec2(-6.0, 0.0)].map(|step| at + step),
        );
    }
    let beat = if keep.is_perched { -0.9 } else { sin(clock * if showing.beaten().is_some() { 20.0 } else { 7.0 }) };
    let feet = showing.place(keep.raven, keep.velocity) + Vec2::Y * if keep.is_perched { 0.0 } else { -0.8 * beat };
    let is_cawing = bout.gunner.aim.is_some() || showing.flinch() > 0.0 || sin(clock * 1.7) > 0.8;
    canvas.at(feet, 1.0, |canvas| match showing.beaten() {
        None => {
            if bout.is_raging() {
                canvas.glow(Vec2::Y * 8.0, 20.0, BRAKING.faded(0.5));
            }
            draw_raven(canvas, beat, is_cawing, [PLUMAGE, GLOSS]);
            draw_crown(canvas);
        }
        Some(seconds) => {
            canvas.at(Vec2::Y * 2.0, 0.7, |canvas| draw_raven(canvas, beat, true, [PLUCKED, PLUCKED.mix(ALARM, 0.2)]));
            let tossed = vec2(-9.0 * seconds, (16.0 - 11.0 * seconds) * seconds);
            let crown = Affine2::from_angle_translation(3.0 * seconds, tossed + vec2(-4.0, 17.0))
                * Affine2::from_translation(vec2(4.0, -17.0));
            canvas.within(crown, draw_crown);
            canvas.faded(ramp(seconds, 3.4, 2.4), |canvas| {
                canvas.at(Vec2::Y * 8.0, 1.0, |canvas| {
                    scatter(canvas, 40, 30.0, 14.0, seconds / (1.0 + 0.6 * seconds), |canvas, number| {
                        canvas.ellipse(Vec2::ZERO, vec2(2.4, 0.65), if number % 3 == 0 { GLOSS } else { PLUMAGE })
                    })
                })
            });
        }
    });
}

/// Facing left, with its feet at the origin. Its wings are up at a `beat` of 1, and down at -1.
fn draw_raven(canvas: &mut Canvas, beat: f32, is_cawing: bool, [plumage, gloss]: [Colour; 2]) {
    let draw_wing = |canvas: &mut Canvas, shoulder: Vec2, colour: Colour| {
        for (feather, length) in [17.0, 16.0, 14.5, 12.5, 10.0].into_iter().enumerate() {
            let way = Vec2::from_angle(0.5 + 0.95 * beat - 0.2 * feather as f32 * (0.65 + 0.35 * beat));
            let outline =
                [vec2(0.0, 1.6), vec2(0.7 * length, 1.9), vec2(length, 0.0), vec2(0.7 * length, -1.5), vec2(0.0, -1.2)];
            let shade = if feather % 2 == 0 { colour } else { colour.mix(gloss, 0.45) };
            canvas.outlined(&outline.map(|corner| shoulder + way.rotate(corner)), shade, 0.6 * BORDER, INK);
        }
    };
    draw_wing(canvas, vec2(-2.0, 10.0), plumage.mix(INK, 0.3));
    shape(canvas, &[(3.0, 7.5), (14.0, 2.0), (12.5, -0.5), (2.0, 3.5)], plumage);
    for x in [-1.2, 1.4] {
        canvas.path(&[vec2(x, 4.0), vec2(x, 0.3), vec2(x - 2.0, 0.0)], 0.7, GOLD);
    }
    oval(canvas, vec2(0.0, 7.5), vec2(5.6, 5.0), plumage);
    canvas.ellipse(vec2(-1.8, 7.6), vec2(3.0, 3.6), plumage.mix(gloss, 0.5));
    draw_head(canvas, is_cawing, plumage);
    draw_wing(canvas, vec2(0.5, 9.0), plumage);
}

fn draw_head(canvas: &mut Canvas, is_cawing: bool, plumage: Colour) {
    let gape = if is_cawing { 2.6 } else { 0.2 };
    shape(canvas, &[(-6.0, 13.0), (-12.0, 12.2 - gape), (-6.0, 11.2)], FLAME);
    oval(canvas, vec2(-4.0, 13.4), Vec2::splat(3.6), plumage);
    shape(canvas, &[(-6.4, 15.0), (-10.5, 14.6), (-13.5, 12.4), (-6.4, 12.6)], GOLD);
    eye(canvas, vec2(-4.6, 14.0), 1.35, WHITE, Vec2::NEG_X, -1.0);
}

fn draw_crown(canvas: &mut Canvas) {
    for x in [-6.0, -3.8, -1.6] {
        shape(canvas, &[(x - 1.1, 17.2), (x + 1.1, 17.2), (x + 0.15 * (x + 3.8), 20.4)], GOLD);
    }
    shape(canvas, &[(-6.9, 16.2), (-0.7, 16.2), (-0.5, 17.6), (-7.1, 17.6)], GOLD);
    canvas.disc(vec2(-3.8, 17.0), 0.6, BRAKING);
}

pub fn draw_emblem(canvas: &mut Canvas) {
    canvas.at(vec2(0.8, -2.0), 0.135, |canvas| {
        draw_head(canvas, true, PLUMAGE);
        draw_crown(canvas);
    });
}
