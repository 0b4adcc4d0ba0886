//! What keys do. With something selected they change it, and with nothing they move the view.

use super::{Edit, Editor, EditorAction, Handle, Item, Piece, Tool};
use crate::input::keymap::Keycap;
use glam::{vec2, Vec2, Vec3Swizzles};

const LEFT: Keycap = Keycap(0xff51);
const UP: Keycap = Keycap(0xff52);
const RIGHT: Keycap = Keycap(0xff53);
const DOWN: Keycap = Keycap(0xff54);
const BACKSPACE: Keycap = Keycap(0xff08);
const DELETE: Keycap = Keycap(0xffff);
/// Seconds until a key that is held repeats, and between its repeats.
const DELAY: f32 = 0.3;
const INTERVAL: f32 = 0.07;
/// One step of a thing: metres along or up, degrees, and the share that it grows by.
const METRES: f32 = 2.0;
const DEGREES: f32 = 15.0;
const GROWTH: f32 = 1.15;
/// One step of the view: the share of its distance that it pans or zooms by, and radians.
const VIEW_SHARE: f32 = 0.08;
const VIEW_RADIANS: f32 = 0.13;

/// A key that repeats while it is held.
#[derive(Clone, Copy, Debug)]
pub struct HeldKey {
    cap: Keycap,
    step: Step,
    /// Seconds until it does.
    due: f32,
    /// Whether it has changed the track, in which case its repeats are undone with that.
    has_edited: bool,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    /// To the right and up on the screen.
    Slide(Vec2),
    /// One way (1) or the other (-1).
    Work(Handle, f32),
}

impl Handle {
    /// What one tap or one key does to `item`, one `way` (1) or the other (-1).
    pub(super) fn step(self, item: Item, way: f32) -> Edit {
        match self {
            Self::Raise => Edit::Raise(item, way * METRES),
            Self::Turn | Self::Orbit => Edit::Turn(item, -way * DEGREES),
            Self::Resize => Edit::Resize(item, libm::powf(GROWTH, way)),
            Self::Change => Edit::Change(item),
            Self::Delete => Edit::Delete(item),
        }
    }

    /// The keys that do the same.
    pub fn keys(self) -> Option<&'static str> {
        match self {
            Self::Raise => Some("W S"),
            Self::Turn => Some("A D"),
            Self::Resize => Some("Q E"),
            Self::Change => Some("C"),
            Self::Delete => Some("Del"),
            Self::Orbit => None,
        }
    }
}

impl Editor {
    pub(super) fn press_key(&mut self, cap: Keycap) {
        let letter = u8::try_from(cap.0).map_or('\0', char::from);
        let step = match (cap, letter) {
            (LEFT, _) => Step::Slide(vec2(-1.0, 0.0)),
            (RIGHT, _) => Step::Slide(vec2(1.0, 0.0)),
            (UP, _) => Step::Slide(vec2(0.0, 1.0)),
            (DOWN, _) => Step::Slide(vec2(0.0, -1.0)),
            (_, 'W') => Step::Work(Handle::Raise, 1.0),
            (_, 'S') => Step::Work(Handle::Raise, -1.0),
            (_, 'D') => Step::Work(Handle::Turn, 1.0),
            (_, 'A') => Step::Work(Handle::Turn, -1.0),
            (_, 'E') => Step::Work(Handle::Resize, 1.0),
            (_, 'Q') => Step::Work(Handle::Resize, -1.0),
            _ => return self.press_once(cap, letter),
        };
        self.let_go();
        let has_edited = self.take_step(step, false);
        self.held_key = Some(HeldKey { cap, step, due: DELAY, has_edited });
    }

    pub(super) fn release_key(&mut self, cap: Keycap) {
        self.held_key.take_if(|held| held.cap == cap);
    }

    pub(super) fn repeat_key(&mut self, seconds: f32) {
        let Some(mut held) = self.held_key else { return };
        held.due -= seconds;
        if held.due <= 0.0 {
            held.due = INTERVAL;
            held.has_edited |= self.take_step(held.step, held.has_edited);
        }
        self.held_key = Some(held);
    }

    fn press_once(&mut self, cap: Keycap, letter: char) {
        let action = match (cap, letter) {
            (DELETE | BACKSPACE, _) => EditorAction::Delete,
            (_, 'C') => EditorAction::Change,
            (_, 'N') => EditorAction::SelectNext,
            (_, 'Z') => EditorAction::Undo,
            (_, 'Y') => EditorAction::Redo,
            (_, 'F') => EditorAction::ShowAll,
            (_, '1') => EditorAction::Choose(Tool::Draw),
            (_, '2') => EditorAction::Choose(Tool::Gate),
            (_, '3') => EditorAction::Choose(Tool::Place(Piece::Block)),
            (_, '4') => EditorAction::Choose(Tool::Scene),
            _ => return,
        };
        self.act(action);
    }

    /// Returns whether it changed the track.
    fn take_step(&mut self, step: Step, is_more_of_the_same: bool) -> bool {
        let (Some(item), Some(track)) = (self.selected, self.track()) else {
            self.orbit.send(|view| match step {
                Step::Slide(way) => view.focus += view.along(way) * VIEW_SHARE * view.distance,
                Step::Work(Handle::Raise, way) => view.pitch += way * VIEW_RADIANS,
                Step::Work(Handle::Turn, way) => view.yaw += way * VIEW_RADIANS,
                Step::Work(_, way) => view.distance *= 1.0 - way * 2.0 * VIEW_SHARE,
            });
            return false;
        };
        let edit = match step {
            Step::Slide(way) => {
                Edit::Move(item, item.anchor(self.file(), track).xz() + self.orbit.now.along(way) * METRES)
            }
            Step::Work(handle, way) => handle.step(item, way),
        };
        self.preview(&edit);
        self.commit_preview(is_more_of_the_same)
    }
}
