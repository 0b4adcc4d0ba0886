//! A list that scrolls under a finger, coasts, and comes to rest on a whole row.

use crate::input::{Phase, Pointer, PointerId};
use crate::math::{ease, lerp};
use crate::screen::Rect;

/// Layout units that a finger may slip and still press a button.
const SLOP: f32 = 8.0;
/// Seconds' worth of a finger's speed that a flick carries on for.
const COAST: f32 = 0.45;
/// 1/s: how fast it comes to its row, and how fast it forgets a finger's earlier speed.
const SETTLING: f32 = 8.0;
const MEMORY: f32 = 25.0;

/// The part of a page that scrolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScrollArea {
    pub rect: Rect,
    /// Layout units from one row to the next.
    pub pitch: f32,
    /// The last row that can be at the top.
    pub last_row: usize,
}

/// It counts in rows, so that it keeps its place when the screen changes.
#[derive(Debug, Default)]
pub struct Scroller {
    /// The row that is at the top.
    pub row: f32,
    goal: f32,
    drag: Option<Drag>,
}

#[derive(Debug)]
struct Drag {
    finger: PointerId,
    /// The finger's y when it landed or last scrolled.
    y: f32,
    is_scrolling: bool,
    /// The row in the last frame, and the rows a second.
    last_row: f32,
    speed: f32,
}

impl Scroller {
    /// Follows a finger, whose place is in layout units. Returns whether it is scrolling, and so presses nothing.
    pub fn follow(&mut self, Pointer { id, phase, at }: Pointer, area: &ScrollArea) -> bool {
        if phase == Phase::Down && area.rect.contains(at) {
            // A finger that stops a flick has not chosen what happened to be under it.
            let is_scrolling = (self.goal - self.row).abs() > 0.25;
            self.drag = Some(Drag { finger: id, y: at.y, is_scrolling, last_row: self.row, speed: 0.0 });
        }
        let Some(drag) = self.drag.as_mut().filter(|drag| drag.finger == id) else { return false };
        drag.is_scrolling |= (at.y - drag.y).abs() > SLOP;
        let is_scrolling = drag.is_scrolling;
        if is_scrolling {
            self.row = (self.row + (drag.y - at.y) / area.pitch).clamp(0.0, area.last_row as f32);
            self.goal = self.row + drag.speed * COAST;
            drag.y = at.y;
        }
        if matches!(phase, Phase::Up | Phase::Cancel) {
            self.drag = None;
        }
        is_scrolling
    }

    /// Glides on by so many rows.
    pub fn nudge(&mut self, rows: f32) {
        self.goal += rows;
    }

    pub fn glide_to(&mut self, row: usize) {
        self.goal = row as f32;
    }

    pub fn jump_to(&mut self, row: usize) {
        *self = Self { row: row as f32, goal: row as f32, drag: None };
    }

    pub fn pass_time(&mut self, seconds: f32, area: Option<&ScrollArea>) {
        let Some(area) = area else { return self.drag = None };
        self.goal = self.goal.clamp(0.0, area.last_row as f32);
        self.row = self.row.min(area.last_row as f32);
        match &mut self.drag {
            Some(drag) if drag.is_scrolling && seconds > 0.0 => {
                drag.speed = lerp(drag.speed, (self.row - drag.last_row) / seconds, ease(MEMORY, seconds));
                drag.last_row = self.row;
            }
            Some(_) => {}
            None if (self.goal.round() - self.row).abs() < 0.003 => self.row = self.goal.round(),
            None => self.row = lerp(self.row, self.goal.round(), ease(SETTLING, seconds)),
        }
    }
}
