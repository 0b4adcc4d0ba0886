//! The layout of a small page in a box: a heading, a table, and buttons beside or below them.

use super::{Button, Command, Label, Page, Tone, TARGET};
use crate::screen::{Rect, Screen};
use crate::text::width;
use glam::vec2;

const PADDING: f32 = 18.0;
const GAP: f32 = 8.0;
const BUTTON_HEIGHT: f32 = TARGET + 4.0;
const HEADING_HEIGHT: f32 = 46.0;
const KICKER_HEIGHT: f32 = 18.0;
const ROW_HEIGHT: f32 = 26.0;
const ROW_SIZE: f32 = 17.0;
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

    /// One with words alone.
    pub fn text(words: impl Into<String>, tone: Tone) -> Self {
        Self::new(words, "", tone)
    }

    fn height(&self) -> f32 {
        let lines = (width(&self.left, ROW_SIZE) + width(&self.right, ROW_SIZE)) / (0.9 * TABLE_WIDTH);
        ROW_HEIGHT + 0.8 * ROW_HEIGHT * lines.min(9.0).floor()
    }
}

#[derive(Default)]
pub struct Dialog {
    pub name: &'static str,
    /// A small line over the heading, such as the mode.
    pub kicker: String,
    pub heading: String,
    pub rows: Vec<Row>,
    pub buttons: Vec<Button>,
    pub back: Option<Command>,
}

impl Dialog {
    pub fn lay_out(self, screen: &Screen) -> Page {
        let room = screen.safe().shrunk(PADDING).size;
        let kicker_height = if self.kicker.is_empty() { 0.0 } else { KICKER_HEIGHT };
        let text_height = kicker_height + HEADING_HEIGHT + self.rows.iter().map(Row::height).sum::<f32>();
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
        let align = if self.rows.is_empty() { 0.5 } else { 0.0 };
        let heading = Label { text: self.heading, rect, size: 32.0, align, tone: Tone::Plain };
        let mut labels = vec![heading];
        if !self.kicker.is_empty() {
            labels.push(Label { text: self.kicker, rect: kicker, size: 15.0, align, tone: Tone::Quiet });
        }
        labels.extend(table(self.rows, text));
        Page {
            name: self.name,
            modal: true,
            panel: Some(panel),
            labels,
            buttons: (0..).zip(slots).flat_map(|(at, slot)| fill(place(at), slot)).collect(),
            back: self.back,
            ..Page::default()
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

/// Where both sides of a row will not fit, each shrinks in proportion.
pub fn table(rows: Vec<Row>, mut area: Rect) -> Vec<Label> {
    let mut labels = Vec::new();
    let squeeze = (area.size.y / rows.iter().map(Row::height).sum::<f32>()).min(1.0);
    for row in rows {
        let mut rect = area.cut_top(squeeze * row.height());
        let [left, right] = [&row.left, &row.right].map(|text| width(text, ROW_SIZE));
        let beside = rect.cut_right(right.min(rect.size.x * (right / (left + right)).clamp(0.3, 0.7)));
        rect.cut_right(GAP.min(right));
        labels.push(Label { text: row.left, rect, size: ROW_SIZE, align: 0.0, tone: row.tone });
        labels.push(Label { text: row.right, rect: beside, size: ROW_SIZE, align: 1.0, tone: row.tone });
    }
    labels
}
