//! Sets a page's text: each label and each button's caption, measured, and shrunk or wrapped until it fits.

use super::{Button, Counter, Look, Mood, Page, Tone, TARGET};
use crate::screen::Rect;
use crate::text::{width, wrap};
use glam::{vec2, Vec2};

/// No text is smaller.
pub const LEAST_SIZE: f32 = 12.0;
/// The share of its size that text shrinks to before it would rather wrap.
const GIVE: f32 = 0.82;
/// From one line to the next, in ems.
const LEADING: f32 = 1.14;
/// The height of the words on a game's card, and on a track's.
pub const CARD_CAPTION: f32 = 56.0;
pub const TRACK_CAPTION: f32 = 38.0;
/// The width that a pill's icon takes.
pub const PILL_ICON: f32 = 36.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    /// Its height is the size of the type, and its width is that of the text.
    pub rect: Rect,
    pub ink: Ink,
    /// The index of the button that it is on.
    pub button: Option<usize>,
    pub counter: Option<Counter>,
    /// Whether some of the text had to be left out, which only what players have written should need.
    pub is_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Logo,
    White,
    Mist,
    Gold,
    Dark,
}

pub fn set(page: &Page) -> Vec<Line> {
    let mut setter = Setter::default();
    for (index, label) in page.labels.iter().enumerate() {
        setter.counter = page.counters.iter().find(|(each, _)| *each == index).map(|&(_, counter)| counter);
        let ink = match label.tone {
            Tone::Logo => Ink::Logo,
            Tone::Plain => Ink::White,
            Tone::Quiet => Ink::Mist,
            Tone::Bright => Ink::Gold,
        };
        setter.add(&label.text, label.rect, label.size, label.align, ink);
    }
    setter.counter = None;
    for (index, button) in page.buttons.iter().enumerate() {
        setter.button = Some(index);
        setter.caption(button);
    }
    setter.lines
}

/// The largest size up to `wanted` at which `text` fits `room`, with its lines.
fn fit(text: &str, room: Vec2, wanted: f32) -> Option<(f32, Vec<&str>)> {
    let mut size = wanted.min(room.y).max(LEAST_SIZE);
    let on_one_line = size.min(room.x / width(text, 1.0));
    if on_one_line >= (GIVE * size).max(LEAST_SIZE) {
        return Some((on_one_line, vec![text]));
    }
    loop {
        let lines = wrap(text, size, room.x);
        if lines.len() <= rows(room.y, size) && lines.iter().all(|line| width(line, size) <= room.x) {
            return Some((size, lines));
        }
        if size == LEAST_SIZE {
            return None;
        }
        size = (0.94 * size).max(LEAST_SIZE);
    }
}

fn rows(height: f32, size: f32) -> usize {
    1 + ((height - size) / (LEADING * size)).max(0.0) as usize
}

/// As much of `text` as fits `room` at the least size, and an ellipsis.
fn cut_to(text: &str, room: f32) -> String {
    let mut used = width("…", LEAST_SIZE);
    let fits = |letter: &char| {
        used += width(letter.encode_utf8(&mut [0; 4]), LEAST_SIZE);
        used <= room
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

#[derive(Default)]
struct Setter {
    lines: Vec<Line>,
    button: Option<usize>,
    counter: Option<Counter>,
}

impl Setter {
    fn add(&mut self, text: &str, rect: Rect, wanted: f32, align: f32, ink: Ink) {
        if text.is_empty() {
            return;
        }
        let fitted = fit(text, rect.size, wanted);
        let is_cut = fitted.is_none();
        let shortened = if is_cut { cut_to(text, rect.size.x) } else { String::new() };
        let (size, lines) = fitted.unwrap_or_else(|| (LEAST_SIZE, vec![&shortened]));
        let top = rect.centre().y - size * (1.0 + LEADING * (lines.len() - 1) as f32) / 2.0;
        for (row, line) in lines.into_iter().enumerate() {
            let width = width(line, size);
            let rect = Rect::new(
                rect.corner.x + (rect.size.x - width) * align,
                top + LEADING * size * row as f32,
                width,
                size,
            );
            self.lines.push(Line {
                text: line.to_owned(),
                rect,
                ink,
                button: self.button,
                counter: self.counter,
                is_cut,
            });
        }
    }

    fn caption(&mut self, Button { label, detail, look, rect, .. }: &Button) {
        let mut inner = Rect::around(rect.centre(), rect.size - vec2(14.0, 6.0));
        match *look {
            Look::Primary => self.stack([label, detail], inner, [20.0, 13.0], 0.5, [Ink::Dark; 2]),
            Look::Plain => self.add(label, inner, 18.0, 0.5, Ink::White),
            Look::Choice => self.stack(
                [label, detail],
                Rect::around(rect.centre(), inner.size + Vec2::X * 10.0),
                [13.0, 18.0],
                0.5,
                [Ink::Mist, Ink::White],
            ),
            Look::Switch(_) | Look::Volume(_) => {
                self.add(label, inner.cut_left(inner.size.x - 66.0).moved(Vec2::X * 6.0), 18.0, 0.0, Ink::White)
            }
            Look::Tab(is_chosen) => {
                self.add(label, rect.shrunk(5.0), 17.0, 0.5, if is_chosen { Ink::Dark } else { Ink::White })
            }
            Look::Name => {
                self.add(label, inner.cut_left(inner.size.x - 32.0).moved(Vec2::X * 5.0), 19.0, 0.0, Ink::White)
            }
            Look::Verdict(mood) => self.add(
                label,
                inner.shrunk(5.0),
                17.0,
                0.5,
                if mood == Mood::Waiting { Ink::Mist } else { Ink::White },
            ),
            Look::Card => {
                let words = rect.place(vec2(rect.size.x - 62.0, CARD_CAPTION - 6.0), 0.0, 1.0).moved(vec2(12.0, -3.0));
                self.stack([label, detail], words, [22.0, 14.0], 0.0, [Ink::White, Ink::Gold]);
            }
            Look::Track(..) | Look::LibraryTrack | Look::Prize(_) => {
                // A track's words run on under the button at its side.
                let more = if matches!(look, Look::Prize(_)) { 0.0 } else { TARGET };
                let words =
                    rect.place(vec2(rect.size.x + more - 12.0, TRACK_CAPTION - 4.0), 0.0, 1.0).moved(vec2(6.0, -2.0));
                self.stack([label, detail], words, [16.0, 13.0], 0.5, [Ink::White, Ink::Gold]);
            }
            Look::Tile(_) | Look::Seat(..) => self.tile([label, detail], *rect, [Ink::White, Ink::Gold]),
            Look::Gift => self.tile([label, detail], *rect, [Ink::Dark; 2]),
            Look::Pill(_) => {
                inner.cut_left(PILL_ICON - 7.0);
                self.add(label, inner, 15.0, 0.0, Ink::White);
            }
            // These are pictures. The pedals and the handles letter themselves, by what is going on.
            Look::More(_)
            | Look::Tool(..)
            | Look::Handle(_)
            | Look::Boost
            | Look::Brake
            | Look::Round(_)
            | Look::Timeline { .. }
            | Look::Fire
            | Look::Node { .. }
            | Look::Swatch { .. } => {}
        }
    }

    /// One text over another. The upper has all the room if the lower is empty.
    fn stack(&mut self, texts: [&str; 2], mut rect: Rect, sizes: [f32; 2], align: f32, inks: [Ink; 2]) {
        if !texts[1].is_empty() {
            let height = rect.size.y.min(1.35 * (sizes[0] + sizes[1]));
            rect = Rect::around(rect.centre(), vec2(rect.size.x, height));
            self.add(texts[0], rect.cut_top(height * sizes[0] / (sizes[0] + sizes[1])), sizes[0], align, inks[0]);
            self.add(texts[1], rect, sizes[1], align, inks[1]);
        } else {
            self.add(texts[0], rect, sizes[0], align, inks[0]);
        }
    }

    /// The words go under the icon. A narrow tile leaves out those that would not fit, and its icon must speak.
    fn tile(&mut self, [label, detail]: [&str; 2], rect: Rect, inks: [Ink; 2]) {
        let is_large = rect.size.x > 110.0 && rect.size.y > 70.0;
        let (size, room) = if is_large { (17.0, rect.size.x - 10.0) } else { (13.0, rect.size.x - 5.0) };
        let fits = |text: &str| rect.size.x > 110.0 || width(text, LEAST_SIZE) <= room;
        let has_detail = !detail.is_empty() && rect.size.y >= 62.0 && fits(detail);
        let mut words = rect
            .place(vec2(room, size + 2.0 + if has_detail { 14.0 } else { 0.0 }), 0.5, 1.0)
            .moved(Vec2::NEG_Y * 0.08 * rect.size.y);
        if fits(label) {
            self.add(label, words.cut_top(size + 2.0), size, 0.5, inks[0]);
            self.add(if has_detail { detail } else { "" }, words, LEAST_SIZE, 0.5, inks[1]);
        }
    }
}
