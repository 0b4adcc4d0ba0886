//! From what hands do to control values. Time here is counted in ticks, so a gesture means the same on every device.

pub mod assist;
mod device;
pub mod dragon;
pub mod drone;
mod event;
pub mod gesture;
mod held;
mod held_keys;
mod key;
pub mod keymap;
mod layout;
pub mod pad;
pub mod pad_axes;
pub mod pads;
mod queue;
pub mod zones;

pub use device::{Device, Devices};
pub use event::{Event, InputEvent, Phase, Pointer, PointerId, MOUSE};
pub use held::Held;
pub use held_keys::HeldKeys;
pub use key::Key;
pub use layout::KeyboardLayout;
pub use queue::EventQueue;
