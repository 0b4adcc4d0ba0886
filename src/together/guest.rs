//! A person in a match: their colour, their assist, and what they steer with.

use crate::input::assist::Assist;
use crate::input::pads::Pads;
use crate::input::Device;
use crate::rules::drone::MAX_SEATS;
use crate::track::Paint;

/// The guests' colours, which are their names too. What a guest adds to a track is painted in theirs.
pub const COLOURS: [Paint; 6] = [Paint::Orange, Paint::Blue, Paint::Green, Paint::Pink, Paint::Gold, Paint::Violet];

/// The role of the guest of this colour. The guests' roles follow those of the player and the rivals.
pub fn guest_role(colour: usize) -> usize {
    MAX_SEATS + colour
}

/// The index of a role's colour, if it is a guest's.
pub fn guest_colour(role: usize) -> Option<usize> {
    role.checked_sub(MAX_SEATS)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guest {
    /// An index into [`COLOURS`].
    pub colour: usize,
    pub assist: Assist,
    /// A half of the keyboard, or a gamepad. Every guest can also touch their own part of the screen.
    pub device: Option<Device>,
    /// The model of that gamepad, by which it is known if it comes back under another id.
    pub pad_model: Option<u32>,
}

impl Guest {
    pub fn new(colour: usize) -> Self {
        Self { colour, assist: Assist::Guided, device: None, pad_model: None }
    }

    pub fn role(&self) -> usize {
        guest_role(self.colour)
    }

    pub fn take_up(&mut self, device: Device, pads: &Pads) {
        self.device = Some(device);
        self.pad_model = pads.model(device);
    }

    /// Their device, unless it is a gamepad that has dropped out.
    pub fn connected_device(&self, pads: &Pads) -> Option<Device> {
        self.device.filter(|&device| pads.model(device) == self.pad_model)
    }

    pub fn has_lost_pad(&self, pads: &Pads) -> bool {
        self.device != self.connected_device(pads)
    }

    /// Manual takes two sticks, which half of a keyboard does not have.
    pub fn change_assist(&mut self) {
        let has_keys = matches!(self.device, Some(Device::Keys | Device::RightKeys));
        self.assist = match self.assist {
            Assist::Guided => Assist::Free,
            Assist::Free if !has_keys => Assist::Manual,
            Assist::Free | Assist::Manual => Assist::Guided,
        };
    }
}

/// Finds a guest for a `device` that has been used and is nobody's: one whose gamepad has dropped out, or else one who
/// `is_free`. The keyboard's right half goes to the last of those, who sits on the right.
pub fn find_owner(guests: &[Guest], device: Device, pads: &Pads, is_free: impl Fn(usize) -> bool) -> Option<usize> {
    if guests.iter().any(|guest| guest.connected_device(pads) == Some(device)) {
        return None;
    }
    let model = pads.model(device);
    let bereft = (0..guests.len()).filter(|&index| model.is_some() && guests[index].has_lost_pad(pads));
    let mut free = (0..guests.len()).filter(|&index| guests[index].device.is_none() && is_free(index));
    match bereft.min_by_key(|&index| guests[index].pad_model != model) {
        None if device == Device::RightKeys => free.next_back(),
        None => free.next(),
        bereft => bereft,
    }
}
