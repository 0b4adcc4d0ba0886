//! The people who are about to play together, and what they have chosen.

use super::{Contest, Guest, Party, Sharing, COLOURS};
use crate::input::pads::Pads;
use crate::input::{Device, Key};

const MOST_LAPS: u32 = 3;

/// It outlasts a match, so that the next begins with the same people.
#[derive(Clone, Debug)]
pub struct Lobby {
    pub contest: Contest,
    pub sharing: Sharing,
    pub laps: u32,
    pub has_pilots: bool,
    /// One for each colour.
    seats: [Option<Guest>; COLOURS.len()],
}

impl Default for Lobby {
    fn default() -> Self {
        Self {
            contest: Contest::BLANK_PAGE,
            sharing: Sharing::SideBySide,
            laps: 2,
            has_pilots: false,
            seats: Default::default(),
        }
    }
}

impl Lobby {
    /// Two who share an upright phone with their thumbs have the most room face to face.
    pub fn choose(&mut self, contest: Contest, is_upright_phone: bool) {
        if contest == Contest::Raid {
            self.sharing = Sharing::Turns;
        } else if self.guests().next().is_none() {
            self.sharing = if is_upright_phone { Sharing::FaceToFace } else { Sharing::SideBySide };
        }
        self.contest = contest;
    }

    /// The seats that are on show: two, or up to the first free one after all that are taken.
    pub fn seats(&self) -> &[Option<Guest>] {
        let taken = self.seats.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        &self.seats[..(taken + 1).clamp(2, self.sharing.most_guests())]
    }

    pub fn guests(&self) -> impl Iterator<Item = Guest> + '_ {
        self.seats().iter().flatten().copied()
    }

    /// A touch on a free seat takes it, and one on a guest changes their assist.
    pub fn touch(&mut self, seat: usize) {
        match &mut self.seats[seat] {
            Some(guest) => guest.change_assist(),
            free => *free = Some(Guest::new(seat)),
        }
    }

    pub fn vacate(&mut self, seat: usize) {
        self.seats[seat] = None;
    }

    /// A device's boost button takes a seat, and its slide button then changes the assist. Returns whether `key` did either.
    pub fn press(&mut self, key: Key, device: Device, pads: &Pads) -> bool {
        let own =
            self.seats().iter().position(|seat| seat.is_some_and(|guest| guest.connected_device(pads) == Some(device)));
        let free = self.seats().iter().position(|seat| seat.is_none_or(|guest| guest.has_lost_pad(pads)));
        match (key, own, free) {
            _ if self.sharing == Sharing::Turns || device == Device::Mouse => return false,
            (Key::Fire, Some(seat), _) => self.touch(seat),
            (Key::Flap, None, Some(seat)) => self.seats[seat].get_or_insert(Guest::new(seat)).take_up(device, pads),
            _ => return false,
        }
        true
    }

    pub fn change_laps(&mut self) {
        self.laps = self.laps % MOST_LAPS + 1;
    }

    /// Whether pilots can fill the grid.
    pub fn offers_pilots(&self) -> bool {
        self.contest.has_laps() && self.sharing != Sharing::Turns
    }

    /// The match, once there are two to play it.
    pub fn party(&self, seed: u64) -> Option<Party> {
        let party = Party::new(self.guests().collect(), self.sharing, self.contest.clone(), seed);
        (party.guests.len() >= 2).then(|| Party {
            laps: self.laps,
            has_pilots: self.has_pilots && self.offers_pilots(),
            ..party
        })
    }
}
