//! Gamepads on the desktop, through gilrs.

use crate::input::pad::Pad;
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use glam::vec2;

#[rustfmt::skip]
const BUTTONS: [Button; 16] = [
    Button::South, Button::East, Button::West, Button::North,
    Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
    Button::Select, Button::Start, Button::LeftThumb, Button::RightThumb,
    Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

/// How far a stick must go to make its gamepad the one in use.
const DELIBERATE: f32 = 0.5;

pub struct Gamepads {
    gilrs: Gilrs,
    /// The one that was last moved.
    in_use: Option<GamepadId>,
    has_dropped_out: bool,
}

impl Gamepads {
    pub fn new() -> Option<Self> {
        Some(Self { gilrs: Gilrs::new().ok()?, in_use: None, has_dropped_out: false })
    }

    pub fn poll(&mut self) -> Option<Pad> {
        while let Some(event) = self.gilrs.next_event() {
            match event.event {
                EventType::ButtonPressed(..) => self.in_use = Some(event.id),
                EventType::AxisChanged(_, value, _) if value.abs() > DELIBERATE => self.in_use = Some(event.id),
                EventType::Disconnected if self.in_use == Some(event.id) => {
                    self.in_use = None;
                    self.has_dropped_out = true;
                }
                _ => {}
            }
        }
        let pad = self.gilrs.connected_gamepad(self.in_use?)?;
        let stick = |x, y| vec2(pad.value(x), pad.value(y));
        Some(Pad {
            sticks: [stick(Axis::LeftStickX, Axis::LeftStickY), stick(Axis::RightStickX, Axis::RightStickY)],
            buttons: (0..).zip(BUTTONS).map(|(bit, button)| u16::from(pad.is_pressed(button)) << bit).sum(),
        })
    }

    /// Whether the one in use has gone since this was last asked.
    pub fn take_drop_out(&mut self) -> bool {
        std::mem::take(&mut self.has_dropped_out)
    }
}
