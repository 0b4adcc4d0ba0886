//! What fingers and the mouse do in the world.
//!
//! One finger draws, drags what it lands on, or pans. Two pan, pinch and twist the view, and call off whatever one began.

use super::{Edit, Editor, EditorAction, Handle, Item, Tool};
use crate::input::{Phase, Pointer, PointerId, MOUSE};
use crate::math::{atan2, cos};
use crate::text::tr;
use glam::{Vec2, Vec3Swizzles};

/// Layout units that a finger may slip in a tap.
const SLOP: f32 = 7.0;
/// Layout units between the points of a stroke, and the most that it has.
const STROKE_STEP: f32 = 3.0;
const STROKE_POINTS: usize = 4_000;
/// Radians that the view turns for each layout unit that its handle is dragged.
const ORBIT_RATE: f32 = 0.009;
/// Layout units that the handle is dragged outward to double a size.
const DOUBLING: f32 = 70.0;
/// How much nearer one notch of the wheel brings the view.
const WHEEL_STEP: f32 = 0.15;

#[derive(Clone, Debug, Default)]
pub struct Touch {
    /// The first two that are down, where they are now.
    fingers: Vec<(PointerId, Vec2)>,
    grip: Option<Grip>,
    mouse: Vec2,
    pub is_right_button_down: bool,
}

/// What the first finger landed on.
#[derive(Clone, Debug)]
struct Grip {
    target: Target,
    from: Vec2,
    /// Whether it has gone too far to be a tap.
    has_moved: bool,
}

#[derive(Clone, Debug)]
enum Target {
    Ground,
    Stroke(Vec<Vec2>),
    /// With the x and z from the finger to its anchor, and the height of that.
    Item(Item, Vec2, f32),
    /// With the place on the screen that it works about.
    Handle(Handle, Vec2),
}

impl Touch {
    pub fn stroke(&self) -> &[Vec2] {
        match &self.grip {
            Some(Grip { target: Target::Stroke(points), .. }) => points,
            _ => &[],
        }
    }

    /// The handle that is being dragged, and where it is.
    pub fn held_handle(&self) -> Option<(Handle, Vec2)> {
        match self.grip {
            Some(Grip { target: Target::Handle(handle, _), has_moved: true, .. }) if handle.is_dragged() => {
                Some((handle, self.fingers.first()?.1))
            }
            _ => None,
        }
    }

    /// Whether a stroke is being drawn, or a thing moved.
    pub fn is_shaping(&self) -> bool {
        matches!(self.grip, Some(Grip { target: Target::Stroke(_) | Target::Item(..), has_moved: true, .. }))
    }

    pub fn let_go(&mut self) {
        *self = Self { mouse: self.mouse, ..Self::default() };
    }
}

impl Handle {
    fn is_dragged(self) -> bool {
        !matches!(self, Self::Change | Self::Delete)
    }
}

impl Editor {
    pub(super) fn point(&mut self, Pointer { id, phase, at }: Pointer) {
        let at = at / self.screen.zoom();
        if id == MOUSE {
            let step = at - std::mem::replace(&mut self.touch.mouse, at);
            if self.touch.is_right_button_down && self.touch.grip.is_none() {
                self.swing_view(step);
            }
        }
        let finger = self.touch.fingers.iter().position(|finger| finger.0 == id);
        match (phase, finger) {
            (Phase::Down | Phase::Cancel, Some(_)) => self.let_go(),
            (Phase::Down, None) => self.land(id, at),
            (Phase::Move, Some(finger)) => self.slide(finger, at),
            (Phase::Up, Some(finger)) => {
                self.slide(finger, at);
                self.touch.fingers.remove(finger);
                if let Some(grip) = self.touch.grip.take() {
                    self.lift(grip);
                }
            }
            (_, None) => {}
        }
    }

    /// Zooms about the mouse.
    pub fn turn_wheel(&mut self, notches: f32) {
        let times = 1.0 + WHEEL_STEP * notches.clamp(-3.0, 3.0);
        self.orbit.drag(self.touch.mouse, self.touch.mouse, 0.0, times, &self.screen);
    }

    fn land(&mut self, id: PointerId, at: Vec2) {
        match self.touch.fingers.len() {
            0 => self.touch.grip = Some(Grip { target: self.target_at(at), from: at, has_moved: false }),
            1 => {
                self.touch.grip = None;
                self.dragged = None;
            }
            _ => return,
        }
        self.touch.fingers.push((id, at));
    }

    fn target_at(&mut self, at: Vec2) -> Target {
        if let Some(&(handle, _)) = self.handles().iter().find(|(_, rect)| rect.contains(at)) {
            return Target::Handle(handle, self.selected.and_then(|item| self.on_screen(item)).unwrap_or(at));
        }
        if self.tool == Tool::Draw {
            self.orbit.arrive();
            return Target::Stroke(vec![at]);
        }
        let (Some(item), Some(track)) = (self.item_at(at), self.track()) else { return Target::Ground };
        let anchor = item.anchor(self.file(), track);
        Target::Item(item, anchor.xz() - self.orbit.now.ground_at(at, anchor.y, &self.screen), anchor.y)
    }

    fn slide(&mut self, finger: usize, to: Vec2) {
        let from = std::mem::replace(&mut self.touch.fingers[finger].1, to);
        if let Some(&(_, other)) = self.touch.fingers.get(1 - finger) {
            let (before, after) = (from - other, to - other);
            let times = after.length().max(SLOP) / before.length().max(SLOP);
            let middles = [from, to].map(|at| (at + other) / 2.0);
            return self.orbit.drag(middles[0], middles[1], clockwise(before, after), times, &self.screen);
        }
        // The finger that is left after a pinch goes on panning.
        let Some(grip) = &mut self.touch.grip else { return self.orbit.drag(from, to, 0.0, 1.0, &self.screen) };
        grip.has_moved |= to.distance(grip.from) > SLOP;
        let start = grip.from;
        match grip.target {
            Target::Stroke(ref mut points) => {
                if points.len() < STROKE_POINTS && points.last().is_some_and(|last| last.distance(to) >= STROKE_STEP) {
                    points.push(to);
                }
            }
            _ if !grip.has_moved => {}
            Target::Ground => self.orbit.drag(from, to, 0.0, 1.0, &self.screen),
            Target::Handle(Handle::Orbit, _) => self.swing_view(to - from),
            Target::Handle(handle, pivot) => self.drag_handle(handle, start - pivot, to - pivot),
            Target::Item(item, offset, height) => {
                self.selected = Some(item);
                self.preview(&Edit::Move(item, self.orbit.now.ground_at(to, height, &self.screen) + offset));
            }
        }
    }

    fn swing_view(&mut self, step: Vec2) {
        self.orbit.set(|view| {
            view.yaw -= step.x * ORBIT_RATE;
            view.pitch += step.y * ORBIT_RATE;
        });
    }

    /// `from` and `to` are where the finger was and is, as seen from the selection.
    fn drag_handle(&mut self, handle: Handle, from: Vec2, to: Vec2) {
        let (Some(item), Some(track)) = (self.selected, self.track()) else { return };
        let view = self.orbit.now;
        let edit = match handle {
            Handle::Raise => {
                // From straight above, height does not show, and goes by the scale of the ground.
                let ground = item.anchor(self.file(), track).with_y(0.0);
                Edit::Raise(
                    item,
                    (from.y - to.y) / (view.scale_at(ground, &self.screen) * cos(view.pitch).max(0.65) * 2.0),
                )
            }
            Handle::Turn => Edit::Turn(item, -clockwise(from, to).to_degrees()),
            Handle::Resize => Edit::Resize(item, libm::exp2f((to.length() - from.length()) / DOUBLING)),
            Handle::Change | Handle::Delete | Handle::Orbit => return,
        };
        self.preview(&edit);
    }

    fn lift(&mut self, Grip { target, from, has_moved }: Grip) {
        match target {
            Target::Stroke(points) => self.draw(&points),
            _ if has_moved => self.keep_preview(),
            Target::Item(item, ..) => self.select(Some(item)),
            Target::Handle(handle, _) => self.tap_handle(handle),
            Target::Ground => self.tap_ground(from),
        }
    }

    /// A handle that is meant to be dragged takes one step, and says so.
    fn tap_handle(&mut self, handle: Handle) {
        let hint = match handle {
            Handle::Raise => Some(tr!("handle.raise.hint")),
            Handle::Turn => Some(tr!("handle.turn.hint")),
            Handle::Resize => Some(tr!("handle.resize.hint")),
            Handle::Orbit => Some(tr!("handle.orbit.hint")),
            Handle::Change | Handle::Delete => None,
        };
        match (handle, self.selected) {
            (Handle::Orbit, _) => self.act(EditorAction::ShowAll),
            (_, Some(item)) => self.edit(&handle.step(item, 1.0)),
            (_, None) => {}
        }
        if let Some(hint) = hint {
            self.hint(hint);
        }
    }

    fn tap_ground(&mut self, at: Vec2) {
        match (self.tool, self.line_at(at)) {
            // The first tap beside a selection only lets go of it.
            (Tool::Place(_), _) | (_, None) if self.selected.is_some() => self.select(None),
            (Tool::Place(piece), line) => {
                let item = piece.next_item(self.file());
                let spot = line.map_or_else(|| self.land_at(at), |(_, point)| point.xz());
                self.add(&Edit::Place(piece, spot), item);
            }
            (Tool::Gate, Some((after, point))) => self.add(&Edit::AddGate(after, point), Item::Gate(after + 1)),
            _ => {}
        }
    }
}

/// Radians from one direction on the screen to another.
fn clockwise(from: Vec2, to: Vec2) -> f32 {
    atan2(from.perp_dot(to), from.dot(to))
}
