//! Tracks which keys, fingers and sticks are down, and queues their events for the scene's ticks.

use super::FrameInput;
use crate::input::pad_axes::{AxisBinding, RawAxes};
use crate::input::pads::Pads;
use crate::input::{Device, Event, EventQueue, Held, InputEvent, KeyboardLayout, Phase};
use crate::profile::Settings;
use crate::scene::Scene;
use crate::screen::Screen;

#[derive(Debug)]
pub struct InputState {
    /// What the player last played with.
    pub device: Device,
    pub(super) layout: KeyboardLayout,
    /// While this is set the scene hears of nothing, so that a thumb that is still down does not start a new stage.
    pub(super) awaits_fresh_press: bool,
    held: Held,
    /// What no tick has seen yet.
    queue: EventQueue,
    pub(super) pads: Pads,
    /// The axes of a gamepad that has no standard mapping, as they were when last marked.
    marked_axes: RawAxes,
}

impl InputState {
    pub(super) fn new(device: Device) -> Self {
        Self {
            device,
            layout: KeyboardLayout::default(),
            awaits_fresh_press: false,
            held: Held::default(),
            queue: EventQueue::default(),
            pads: Pads::default(),
            marked_axes: RawAxes::default(),
        }
    }

    /// Adds what the gamepads have done to the frame's events. If one drops out that is in use, or `has_a_seat`, that
    /// is a loss of focus.
    pub(super) fn read_devices(
        &mut self,
        input: &mut FrameInput,
        settings: &Settings,
        has_a_seat: impl Fn(Device) -> bool,
    ) {
        if let Some(layout) = input.layout.take() {
            self.layout = layout;
        }
        let dropped = self.pads.read(&input.pads, &settings.pad_axes, settings.dead_zone, &mut input.events);
        if dropped.into_iter().any(|pad| pad == self.device || has_a_seat(pad)) {
            input.events.push(Event::FocusLost.into());
        }
    }

    /// Takes in an event that no button has used up.
    pub(super) fn enqueue(&mut self, event: InputEvent, settings: &Settings) {
        let is_fresh_press = match event.event {
            Event::Pointer(pointer) => pointer.phase == Phase::Down,
            Event::Keyboard(_, true) | Event::KeyDown(_) => true,
            Event::Pad(_) => !self.held.is_a_stick_pushed(),
            _ => false,
        };
        if is_fresh_press {
            self.awaits_fresh_press = false;
        }
        self.held.note(event, &settings.keymap, &mut self.queue);
    }

    /// Gives `scene` the events for one tick.
    pub(super) fn feed(&mut self, scene: &mut Scene, screen: &Screen, is_last_tick: bool) {
        if self.awaits_fresh_press {
            // What is down by the time of that press is all that the scene will need to know.
            self.queue = EventQueue::default();
            self.held.restate(&mut self.queue);
            return;
        }
        while let Some(event) = self.queue.pop(is_last_tick) {
            scene.handle(event, screen);
        }
    }

    /// Carries all that is held from one scene into the next.
    pub(super) fn move_over(&mut self, before: &Scene, next: &mut Scene) {
        if !next.take_hands_from(before) {
            self.queue = EventQueue::default();
            self.held.restate(&mut self.queue);
        }
    }

    pub(super) fn screen_turned(&mut self) {
        self.held.displace_fingers();
    }

    pub(super) fn has_unmapped_pad(&self) -> bool {
        self.pads.raw_axes().is_some()
    }

    pub(super) fn mark_axes(&mut self) {
        self.marked_axes = self.pads.raw_axes().unwrap_or_default();
    }

    /// The axis that has been pushed since they were marked.
    pub(super) fn pushed_axis(&self) -> Option<AxisBinding> {
        AxisBinding::pushed(&self.marked_axes, &self.pads.raw_axes()?)
    }
}
