//! A track's card on the list, and its link as a QR code.

use super::prizes::draw_medal;
use super::vista::{self, CORNER};
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::render::drone::draw_diorama;
use crate::render::palette::{GLASS, PANEL, WHITE};
use crate::screen::Rect;
use crate::track::{Medal, Track};
use crate::ui::typeset::TRACK_CAPTION as CAPTION;
use crate::ui::{QrCode, Vista};
use glam::{vec2, Vec2};

/// The share of a card's picture that is sky.
const HORIZON: f32 = 0.42;
/// Squares of white that a QR code needs round it.
const QUIET_ZONE: usize = 4;

/// All of a card but its words and its medal.
pub fn draw_card(canvas: &mut Canvas, track: Option<&Track>, rect: Rect, has_caption: bool) {
    let Some(track) = track else { return canvas.rounded_gradient(rect, CORNER, PANEL[0], PANEL[1]) };
    let picture = Rect { size: rect.size - Vec2::Y * if has_caption { CAPTION } else { 0.0 }, ..rect };
    vista::draw(canvas, Vista::of(track), rect, (HORIZON * picture.size.y / rect.size.y).max(0.0));
    if picture.size.min_element() > 36.0 {
        draw_diorama(canvas, track, picture.shrunk(9.0));
    }
}

pub fn draw_more(canvas: &mut Canvas, rect: Rect, medal: Option<Medal>) {
    let room = rect.size.y - CAPTION;
    let dots = rect.point(0.5, 0.0) + Vec2::Y * 22.0;
    if room > 36.0 {
        canvas.disc(dots, 17.0, GLASS);
        [-7.5, 0.0, 7.5].into_iter().for_each(|x| canvas.disc(dots + Vec2::X * x, 2.5, WHITE));
    }
    if room > 72.0 {
        draw_medal(canvas, dots + Vec2::Y * 36.0, 13.0, medal);
    } else if room > 36.0 && medal.is_some() {
        draw_medal(canvas, dots - Vec2::X * 33.0, 11.0, medal);
    }
}

pub fn draw_qr_code(canvas: &mut Canvas, code: &QrCode, rect: Rect) {
    canvas.rounded(rect, CORNER, WHITE);
    let square = rect.size.x / (code.rows.len() + 2 * QUIET_ZONE) as f32;
    for (y, row) in (QUIET_ZONE..).zip(&code.rows) {
        let mut x = QUIET_ZONE;
        for run in row.chunk_by(|one, next| one == next) {
            if run[0] {
                let corner = rect.corner + vec2(x as f32, y as f32) * square;
                canvas.rect(Rect { corner, size: vec2(run.len() as f32, 1.0) * square }, hex(0x000000));
            }
            x += run.len();
        }
    }
}
