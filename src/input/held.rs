//! Tracks which fingers, keys and sticks are down, so that they stay held when the scene changes or the screen turns.

use super::keymap::{Keycap, Keymap};
use super::{Device, Event, EventQueue, InputEvent, Key, Phase, Pointer, PointerId, MOUSE};
use glam::Vec2;

/// The left and right Cmd keys. While one is down, macOS does not report the release of any other key.
const COMMAND_KEYS: [Keycap; 2] = [Keycap(0xffeb), Keycap(0xffec)];

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: PointerId,
    at: Vec2,
    /// Whether the screen has turned since `at`, which is then a place on the old screen.
    is_displaced: bool,
}

/// One thing that holds a job down. Several may hold the same job.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Holder {
    device: Device,
    /// With none, it is a button of a gamepad or a mouse.
    cap: Option<Keycap>,
    job: Key,
}

#[derive(Debug, Default)]
pub struct Held {
    fingers: Vec<Finger>,
    holders: Vec<Holder>,
    /// Each gamepad's.
    sticks: Vec<(Device, [Vec2; 2])>,
}

impl Held {
    /// Takes note of an event, and adds what it means for a scene to `queue`.
    pub fn note(&mut self, InputEvent { device, event }: InputEvent, keymap: &Keymap, queue: &mut EventQueue) {
        match event {
            Event::Pointer(pointer) => self.note_pointer(pointer, queue),
            Event::Keyboard(cap, true) => {
                if let Some(job) = keymap.meaning_on(device, cap, false) {
                    self.press(Holder { device, cap: Some(cap), job }, queue);
                }
            }
            Event::Keyboard(cap, false) if COMMAND_KEYS.contains(&cap) => {
                self.release(|holder| holder.cap.is_some(), queue);
            }
            Event::Keyboard(cap, false) => self.release(|holder| holder.cap == Some(cap), queue),
            Event::KeyDown(job) => self.press(Holder { device, cap: None, job }, queue),
            Event::KeyUp(job) => self.release(|&holder| holder == Holder { device, cap: None, job }, queue),
            Event::Pad(sticks) => {
                self.sticks.retain(|&(pad, _)| pad != device);
                self.sticks.push((device, sticks));
                queue.push(event.on(device));
            }
            Event::Nudge(_) | Event::Wheel(_) | Event::Typed(_) => {}
            Event::FocusLost => {
                // Their releases will not be heard of. A gamepad is polled, so its sticks stay true.
                self.fingers.clear();
                self.holders.clear();
                self.restate(queue);
            }
        }
    }

    /// Tells a scene all that is down, in place of whatever it took to be.
    pub fn restate(&self, queue: &mut EventQueue) {
        queue.push(Event::FocusLost.into());
        for &(pad, sticks) in &self.sticks {
            queue.push(Event::Pad(sticks).on(pad));
        }
        for holder in &self.holders {
            queue.push(Event::KeyDown(holder.job).on(holder.device));
        }
        for &Finger { id, at, .. } in &self.fingers {
            queue.push(Event::Pointer(Pointer { id, phase: Phase::Down, at }).into());
        }
    }

    pub fn is_a_stick_pushed(&self) -> bool {
        self.sticks.iter().any(|(_, sticks)| *sticks != [Vec2::ZERO; 2])
    }

    /// The screen has turned. Each finger lands afresh where it is next heard of, so that the jump is not a drag.
    pub fn displace_fingers(&mut self) {
        for finger in &mut self.fingers {
            finger.is_displaced = true;
        }
    }

    fn note_pointer(&mut self, pointer: Pointer, queue: &mut EventQueue) {
        let Pointer { id, phase, at } = pointer;
        let known = self.fingers.iter().position(|finger| finger.id == id).map(|index| self.fingers.remove(index));
        let phases: &[Phase] = match (phase, known) {
            (Phase::Down, _) => &[Phase::Down],
            (Phase::Move, Some(finger)) if finger.is_displaced => &[Phase::Cancel, Phase::Down],
            // It landed before the game could hear of it, or on a button that has since gone.
            (Phase::Move, None) if id != MOUSE => &[Phase::Down],
            (_, Some(_)) => &[phase],
            (_, None) => &[],
        };
        for &phase in phases {
            queue.push(Event::Pointer(Pointer { phase, ..pointer }).into());
        }
        if matches!(phases.last(), Some(Phase::Down | Phase::Move)) {
            self.fingers.push(Finger { id, at, is_displaced: false });
        }
    }

    fn press(&mut self, holder: Holder, queue: &mut EventQueue) {
        if !self.is_job_held(holder) {
            queue.push(Event::KeyDown(holder.job).on(holder.device));
        }
        if !self.holders.contains(&holder) {
            self.holders.push(holder);
        }
    }

    fn release(&mut self, is_released: impl Fn(&Holder) -> bool, queue: &mut EventQueue) {
        while let Some(index) = self.holders.iter().position(&is_released) {
            let holder = self.holders.remove(index);
            if !self.is_job_held(holder) {
                queue.push(Event::KeyUp(holder.job).on(holder.device));
            }
        }
    }

    /// Whether anything on the same device holds the job of `holder`.
    fn is_job_held(&self, holder: Holder) -> bool {
        self.holders.iter().any(|other| other.device == holder.device && other.job == holder.job)
    }
}
