//! A track's card on the list, and its link as a QR code.

use super::prizes::draw_medal;
use super::vista::CORNER;
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::render::drone::{placer, setting_colours};
use crate::render::inset::Subject;
use crate::render::palette::{GLASS, INK, PLATE, WHITE};
use crate::screen::Rect;
use crate::track::{Medal, Track, TrackView};
use crate::ui::typeset::TRACK_CAPTION as CAPTION;
use crate::ui::QrCode;
use glam::{vec2, Vec2};

const OUTLINE_POINTS: f32 = 32.0;
/// Squares of white that a QR code needs round it.
const QUIET_ZONE: usize = 4;

/// The track's photograph, over the colours of its sky and its ground, which show until that has been taken.
pub fn draw_photo(canvas: &mut Canvas, view: &TrackView, rect: Rect) {
    let [sky, _, ground] = setting_colours(view.track.theme.unwrap_or_default(), view.track.time_of_day());
    canvas.rounded(rect.moved(Vec2::Y * 3.0), CORNER, INK);
    canvas.rounded_gradient(rect, CORNER, sky, ground);
    canvas.inset(rect.shrunk(1.0), Subject::Track(view.clone(), CORNER - 1.0));
    // It hides the photograph's hard edge.
    canvas.frame(rect, CORNER.min(rect.size.min_element() / 2.0), 2.0, PLATE[0]);
}

/// Its course from above.
pub fn draw_outline(canvas: &mut Canvas, track: &Track, rect: Rect) {
    let curve = track.curve(OUTLINE_POINTS);
    let closing = curve.first().filter(|_| !track.is_open);
    let way = curve.iter().step_by(curve.len().div_ceil(2 * OUTLINE_POINTS as usize)).chain(closing);
    let points: Vec<Vec2> = way.copied().map(placer(track, rect)).collect();
    canvas.path(&points, 5.5, INK.faded(0.8));
    canvas.path(&points, 2.5, WHITE);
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
