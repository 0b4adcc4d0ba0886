//! Gamepads on the desktop, through gilrs.

use crate::format::envelope::CRC;
use crate::input::pad::Pad;
use crate::input::pads::PadReport;
use gilrs::{Axis, Button, Gamepad, Gilrs};
use glam::vec2;

#[rustfmt::skip]
const BUTTONS: [Button; 16] = [
    Button::South, Button::East, Button::West, Button::North,
    Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
    Button::Select, Button::Start, Button::LeftThumb, Button::RightThumb,
    Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

pub struct Gamepads(Gilrs);

impl Gamepads {
    pub fn new() -> Option<Self> {
        Gilrs::new().ok().map(Self)
    }

    pub fn poll(&mut self) -> Vec<PadReport> {
        // Taking its events is what brings its states up to date.
        while self.0.next_event().is_some() {}
        self.0.gamepads().map(|(_, gamepad)| report(&gamepad)).collect()
    }
}

fn report(gamepad: &Gamepad) -> PadReport {
    let stick = |x, y| vec2(gamepad.value(x), gamepad.value(y));
    let pad = Pad {
        sticks: [stick(Axis::LeftStickX, Axis::LeftStickY), stick(Axis::RightStickX, Axis::RightStickY)],
        buttons: (0..).zip(BUTTONS).map(|(bit, button)| u16::from(gamepad.is_pressed(button)) << bit).sum(),
    };
    PadReport { id: usize::from(gamepad.id()) as u32, model: CRC.checksum(&gamepad.uuid()), pad, raw_axes: None }
}
