//! The layout of every page that is a sheet: a heading, a table, and buttons beside or below them.

use super::{Button, Command, Label, Ornament, Page, Tone, TARGET};
use crate::screen::{Rect, Screen};
use glam::vec2;

const PADDING: f32 = 18.0;
const GAP: f32 = 8.0;
const BUTTON_HEIGHT: f32 = TARGET + 4.0;
const HEADING_HEIGHT: f32 = 46.0;
const KICKER_HEIGHT: f32 = 18.0;
const ROW_HEIGHT: f32 = 26.0;
/// What a row keeps when a picture wants the room.
const LEAST_ROW_HEIGHT: f32 = 20.0;
const PODIUM_HEIGHT: f32 = 120.0;
/// The widths of the table and of a column of buttons, where there is room.
const TABLE_WIDTH: f32 = 330.0;
const BUTTON_WIDTH: f32 = 230.0;

/// A line of a dialog's table.
pub struct Row {
    pub left: String,
    pub right: String,
    pub tone: Tone,
}

impl Row {
    pub fn new(left: impl Into<String>, right: impl Into<String>, tone: Tone) -> Self {
        Self { left: left.into(), right: right.into(), tone }
    }
}

#[derive(Default)]
pub struct Dialog {
    pub name: &'static str,
    /// A small line over the heading, such as the mode.
    pub kicker: String,
    pub heading: String,
    pub ornament: Option<Ornament>,
    pub rows: Vec<Row>,
    pub buttons: Vec<Button>,
    pub back: Option<Command>,
    pub guard: f32,
    pub celebrates: bool,
}

impl Dialog {
    pub fn lay_out(self, screen: &Screen) -> Page {
        let room = screen.safe().shrunk(PADDING).size;
        let kicker_height = if self.kicker.is_empty() { 0.0 } else { KICKER_HEIGHT };
        let spare = room.y - kicker_height - HEADING_HEIGHT - LEAST_ROW_HEIGHT * self.rows.len() as f32;
        let picture_height = match self.ornament {
            Some(Ornament::Podium(_) | Ornament::Dragon(_)) => spare.clamp(1.0, PODIUM_HEIGHT),
            _ => 0.0,
        };
        let text_height = kicker_height + HEADING_HEIGHT + picture_height + ROW_HEIGHT * self.rows.len() as f32;
        let beside = screen.is_wide() && !self.rows.is_empty();
        let button_room = if beside { room.y } else { room.y - text_height - GAP };
        let most_rows = (((button_room + GAP) / (TARGET + GAP)) as usize).max(1);
        let slots = slots(self.buttons);
        let columns = slots.len().div_ceil(most_rows).max(1);
        let rows = slots.len().div_ceil(columns).max(1);
        let buttons = vec2(BUTTON_WIDTH + GAP, BUTTON_HEIGHT + GAP) * vec2(columns as f32, rows as f32) - GAP;

        let wanted = if beside {
            vec2(TABLE_WIDTH + 2.0 * PADDING + buttons.x, text_height.max(buttons.y))
        } else {
            vec2(TABLE_WIDTH.max(buttons.x), text_height + GAP + buttons.y)
        };
        let mut rest = screen.safe().place(wanted.min(room), 0.5, 0.5);
        let panel = rest.shrunk(-PADDING);
        let mut text =
            if beside { rest.cut_left(rest.size.x * TABLE_WIDTH / wanted.x) } else { rest.cut_top(text_height) };
        let _gap = if beside { rest.cut_left(2.0 * PADDING) } else { rest.cut_top(GAP) };
        let grid = rest.place(vec2(rest.size.x, buttons.y.min(rest.size.y)), 0.5, 0.5);

        // The last button takes what is left of its row.
        let last = slots.len().saturating_sub(1);
        let place = |at: usize| {
            let cell = grid.cell(at, columns, rows, GAP);
            Rect {
                size: vec2(if at == last { grid.end().x - cell.corner.x } else { cell.size.x }, cell.size.y),
                ..cell
            }
        };

        let kicker = text.cut_top(kicker_height).moved(vec2(0.0, -4.0));
        let rect = text.cut_top(HEADING_HEIGHT).moved(vec2(0.0, -4.0));
        let picture = Some(text.cut_top(picture_height)).filter(|_| picture_height > 0.0);
        let ornament =
            self.ornament.map(|ornament| (ornament, picture.unwrap_or(rect.place(vec2(40.0, 40.0), 1.0, 0.5))));
        let align = if self.rows.is_empty() { 0.5 } else { 0.0 };
        let medal_width = if ornament.is_some() && picture.is_none() { 46.0 } else { 0.0 };
        let rect = Rect { size: rect.size - vec2(medal_width, 0.0), ..rect };
        let heading = Label { text: self.heading, rect, size: 32.0, align, tone: Tone::Plain };
        let mut labels = vec![heading];
        if !self.kicker.is_empty() {
            labels.push(Label { text: self.kicker, rect: kicker, size: 15.0, align, tone: Tone::Quiet });
        }
        labels.extend(table(self.rows, text));
        Page {
            ornament,
            figures: Vec::new(),
            name: self.name,
            modal: true,
            is_over_tapping: false,
            guard: self.guard,
            celebrates: self.celebrates,
            panel: Some(panel),
            labels,
            buttons: (0..).zip(slots).flat_map(|(at, slot)| fill(place(at), slot)).collect(),
            scroll: None,
            back: self.back,
        }
    }
}

/// The buttons in each place of the grid: one, or two halves.
fn slots(buttons: Vec<Button>) -> Vec<Vec<Button>> {
    let mut slots: Vec<Vec<Button>> = Vec::new();
    for button in buttons {
        match slots.last_mut() {
            Some(slot) if button.is_half && slot.len() == 1 && slot[0].is_half => slot.push(button),
            _ => slots.push(vec![button]),
        }
    }
    slots
}

fn fill(place: Rect, slot: Vec<Button>) -> impl Iterator<Item = Button> {
    let count = slot.len();
    (0..).zip(slot).map(move |(index, button)| button.at(place.cell(index, count, 1, GAP)))
}

fn table(rows: Vec<Row>, mut area: Rect) -> Vec<Label> {
    let mut labels = Vec::new();
    let height = ROW_HEIGHT.min(area.size.y / rows.len().max(1) as f32);
    for Row { left, right, tone } in rows {
        let (rect, size) = (area.cut_top(height), 17.0);
        // A long right side keeps clear of the left by shrinking.
        let room = (rect.size.x - 0.53 * size * left.len() as f32).max(1.0);
        let beside = rect.place(vec2(room, rect.size.y), 1.0, 0.0);
        labels.push(Label { text: left, rect, size, align: 0.0, tone });
        labels.push(Label { text: right, rect: beside, size, align: 1.0, tone });
    }
    labels
}
