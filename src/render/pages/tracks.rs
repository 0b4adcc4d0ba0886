//! A track's card on the list, and its link as a QR code.

use super::prizes::draw_medal;
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::hex;
use crate::render::drone::{draw_picture, theme_colours};
use crate::render::palette::{GLASS, GOLD, INK, PANEL, WHITE};
use crate::screen::Rect;
use crate::track::{Medal, Track};
use crate::ui::{Button, QrCode, TARGET};
use glam::{vec2, Vec2};

const CORNER: f32 = 16.0;
/// Layout units that a card's words take.
const CAPTION: f32 = 42.0;
/// Squares of white that a QR code needs round it.
const QUIET_ZONE: usize = 4;

/// All of a card but its words and its medal.
pub fn draw_card(canvas: &mut Canvas, track: Option<&Track>, rect: Rect, has_caption: bool) {
    let [top, bottom] = track.map_or(PANEL, theme_colours);
    canvas.rounded(rect.moved(Vec2::Y * 3.0), CORNER, INK);
    canvas.rounded_gradient(rect, CORNER, top, bottom);
    let taken = if has_caption { vec2(TARGET - 8.0, CAPTION + 2.0) } else { Vec2::ZERO };
    let picture = Rect { size: rect.size - taken, ..rect }.shrunk(11.0);
    if let Some(track) = track.filter(|_| picture.size.min_element() > 8.0) {
        draw_picture(canvas, track, picture);
    }
}

/// The words run on under the button at the side.
pub fn draw_caption(canvas: &mut Canvas, button: &Button, rect: Rect) {
    let card = Rect { size: rect.size + Vec2::X * TARGET, ..rect }.shrunk(4.0);
    let height = if button.detail.is_empty() { 28.0 } else { CAPTION };
    let mut caption = card.place(vec2(card.size.x, height), 0.0, 1.0);
    canvas.rounded(caption, 12.0, GLASS);
    canvas.text_in(&button.label, caption.cut_top(28.0).shrunk(4.0), Type::new(17.0, WHITE));
    canvas.text_in(&button.detail, caption.shrunk(4.0).moved(Vec2::NEG_Y * 4.0), Type::new(14.0, GOLD));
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
