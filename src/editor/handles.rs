//! Where the world is clear of the editor's bars, and the round handles that lie over it.

use super::{Editor, Item};
use crate::math::{cos, sin};
use crate::screen::{Rect, Screen};
use glam::{vec2, Vec2};

/// Layout units: across a handle or up a bar, and up a bar with the gap beside it.
const SIZE: f32 = 48.0;
pub const BAR: f32 = 54.0;
/// Layout units from the selection to its handles, and the radians from one to the next.
const ARM: f32 = 92.0;
const SPREAD: f32 = 0.72;
/// The least layout units to one side of the selection that a handle is.
const CLEARANCE: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Raise,
    Turn,
    Resize,
    Change,
    Delete,
    /// It turns the view, and not the selection.
    Orbit,
}

/// The part of the screen between the bars.
pub fn stage(screen: &Screen) -> Rect {
    let bars = if screen.is_wide() { BAR } else { 2.0 * BAR };
    let safe = screen.safe();
    safe.place(vec2(safe.size.x, (safe.size.y - 2.0 * bars).max(SIZE)), 0.5, 0.5)
}

impl Editor {
    /// The handles that are on show. While something is dragged there are none but the one that is held.
    pub fn handles(&self) -> Vec<(Handle, Rect)> {
        if let Some((handle, at)) = self.touch.held_handle() {
            return vec![(handle, Rect::around(at, Vec2::splat(SIZE)))];
        }
        if self.touch.is_shaping() || self.track().is_none() {
            return Vec::new();
        }
        let room = stage(&self.screen);
        match self.selected.map(|item| self.handles_of(item, room)) {
            Some(handles) if !handles.is_empty() => handles,
            _ => vec![(Handle::Orbit, room.place(Vec2::splat(SIZE), 1.0, 0.0))],
        }
    }

    /// Beside `item`, but for Delete, which keeps to the far corner so that no slip of the thumb reaches it.
    fn handles_of(&self, item: Item, room: Rect) -> Vec<(Handle, Rect)> {
        let Some(anchor) = self.on_screen(item).filter(|&at| self.screen.whole().contains(at)) else {
            return Vec::new();
        };
        let mut handles = vec![Handle::Raise, Handle::Turn, Handle::Resize, Handle::Change];
        handles.retain(|handle| match handle {
            Handle::Turn => item.can_turn(self.file()),
            Handle::Change => !matches!(item, Item::Hill(_) | Item::Bonus(_)),
            _ => true,
        });
        let places = places_beside(anchor, handles.len(), room.shrunk(SIZE / 2.0));
        let far_corner = room.place(Vec2::splat(SIZE), f32::from(anchor.x < room.centre().x), 0.0);
        let beside = handles.into_iter().zip(places).map(|(handle, at)| (handle, Rect::around(at, Vec2::splat(SIZE))));
        beside.chain([(Handle::Delete, far_corner)]).collect()
    }
}

/// An arc on the side that has less of the track, or on a short screen two rows. They move as one to stay in `room`.
fn places_beside(anchor: Vec2, count: usize, room: Rect) -> Vec<Vec2> {
    let is_short = room.size.y < 2.0 * ARM * sin(1.5 * SPREAD);
    let outward = if anchor.x < room.centre().x { -1.0 } else { 1.0 };
    let side =
        if !is_short && room.contains(vec2(anchor.x + outward * ARM, room.centre().y)) { outward } else { -outward };
    let offset = |index: usize| {
        if is_short {
            return vec2(CLEARANCE + ARM * (index / 2) as f32, BAR * ((index % 2) as f32 - 0.5));
        }
        let angle = (index as f32 - (count - 1) as f32 / 2.0) * SPREAD;
        vec2((cos(angle) * ARM).max(CLEARANCE), sin(angle) * ARM)
    };
    let reach = -offset(0).y;
    let centre = vec2(anchor.x, anchor.y.min(room.end().y - reach).max(room.corner.y + reach));
    (0..count).map(|index| centre + offset(index) * vec2(side, 1.0)).collect()
}
