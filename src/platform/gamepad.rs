//! Gamepads on the desktop, through gilrs.

use crate::input::pad::Pad;
use gilrs::{Axis, Button, Gilrs};
use glam::vec2;

#[rustfmt::skip]
const BUTTONS: [Button; 16] = [
    Button::South, Button::East, Button::West, Button::North,
    Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
    Button::Select, Button::Start, Button::LeftThumb, Button::RightThumb,
    Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

/// The first gamepad that is connected.
pub fn poll(gilrs: &mut Gilrs) -> Option<Pad> {
    while gilrs.next_event().is_some() {}
    let (_, pad) = gilrs.gamepads().next()?;
    let stick = |x, y| vec2(pad.value(x), pad.value(y));
    Some(Pad {
        sticks: [stick(Axis::LeftStickX, Axis::LeftStickY), stick(Axis::RightStickX, Axis::RightStickY)],
        buttons: (0..).zip(BUTTONS).map(|(bit, button)| u16::from(pad.is_pressed(button)) << bit).sum(),
    })
}
