//! Which key on a keyboard means what.

use super::{Device, Key};

/// A key on a keyboard, by its X11 keysym. Letters are capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keycap(pub u16);

/// A key that is not named by its sign.
struct NamedKey {
    code: u16,
    name: &'static str,
    /// What it means in menus, and elsewhere for as long as that is not rebound.
    meaning: Option<Key>,
}

const NAMED: [NamedKey; 17] = [
    NamedKey { code: 0x0020, name: "Space", meaning: Some(Key::Flap) },
    NamedKey { code: 0x0058, name: "X", meaning: Some(Key::Fire) },
    NamedKey { code: 0xff04, name: "Back", meaning: Some(Key::Back) },
    NamedKey { code: 0xff08, name: "Backspace", meaning: Some(Key::Retry) },
    NamedKey { code: 0xff09, name: "Tab", meaning: None },
    NamedKey { code: 0xff0d, name: "Enter", meaning: Some(Key::Confirm) },
    NamedKey { code: 0xff1b, name: "Esc", meaning: Some(Key::Back) },
    NamedKey { code: 0xff51, name: "Left", meaning: Some(Key::Left) },
    NamedKey { code: 0xff52, name: "Up", meaning: Some(Key::Up) },
    NamedKey { code: 0xff53, name: "Right", meaning: Some(Key::Right) },
    NamedKey { code: 0xff54, name: "Down", meaning: Some(Key::Down) },
    NamedKey { code: 0xff55, name: "Page Up", meaning: None },
    NamedKey { code: 0xff56, name: "Page Down", meaning: None },
    NamedKey { code: 0xff8d, name: "Enter", meaning: Some(Key::Confirm) },
    NamedKey { code: 0xffe1, name: "Shift", meaning: Some(Key::Fire) },
    NamedKey { code: 0xffe2, name: "Right Shift", meaning: Some(Key::Fire) },
    NamedKey { code: 0xffff, name: "Delete", meaning: None },
];

/// The right half of a keyboard that two players share: the arrows, either Enter, Right Shift and Backspace.
const RIGHT_HALF: [(Keycap, Key); 8] = [
    (Keycap(0xff51), Key::Left),
    (Keycap(0xff52), Key::Up),
    (Keycap(0xff53), Key::Right),
    (Keycap(0xff54), Key::Down),
    (Keycap(0xff0d), Key::Flap),
    (Keycap(0xff8d), Key::Flap),
    (Keycap(0xffe2), Key::Fire),
    (Keycap(0xff08), Key::Respawn),
];

/// A job that can be given to another key.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub key: Key,
    /// What saves, strings and its button know it by.
    pub name: &'static str,
    pub usual: Keycap,
}

pub const BINDINGS: [Binding; 14] = [
    Binding { key: Key::Up, name: "key-up", usual: Keycap(0xff52) },
    Binding { key: Key::Down, name: "key-down", usual: Keycap(0xff54) },
    Binding { key: Key::Left, name: "key-left", usual: Keycap(0xff51) },
    Binding { key: Key::Right, name: "key-right", usual: Keycap(0xff53) },
    Binding { key: Key::W, name: "key-up-2", usual: Keycap::of('W') },
    Binding { key: Key::S, name: "key-down-2", usual: Keycap::of('S') },
    Binding { key: Key::A, name: "key-left-2", usual: Keycap::of('A') },
    Binding { key: Key::D, name: "key-right-2", usual: Keycap::of('D') },
    Binding { key: Key::Flap, name: "key-flap", usual: Keycap::of(' ') },
    Binding { key: Key::Fire, name: "key-fire", usual: Keycap::of('F') },
    Binding { key: Key::Respawn, name: "key-respawn", usual: Keycap::of('R') },
    Binding { key: Key::Retry, name: "key-retry", usual: Keycap::of('T') },
    Binding { key: Key::Pause, name: "key-pause", usual: Keycap::of('P') },
    Binding { key: Key::PilotView, name: "key-pilot-view", usual: Keycap::of('V') },
];

impl Keycap {
    /// The key with this letter, digit or sign on it.
    pub const fn of(sign: char) -> Self {
        Self(sign as u16)
    }

    /// Its name for people. A key that has none cannot be bound.
    pub fn name(self) -> Option<String> {
        match (NAMED.iter().find(|named| named.code == self.0), self.0) {
            (Some(named), _) => Some(named.name.to_owned()),
            (None, sign) if self.is_sign() => Some(char::from(sign as u8).to_string()),
            (None, digit @ 0xffb0..=0xffb9) => Some(format!("Num {}", digit - 0xffb0)),
            (None, _) => None,
        }
    }

    /// Whether it can be given a job. Enter and Esc cannot, so that the menus always work.
    pub fn is_bindable(self) -> bool {
        self.name().is_some() && !matches!(self.standing_meaning(), Some(Key::Back | Key::Confirm))
    }

    /// The half of a shared keyboard that it is on.
    pub fn half(self) -> Device {
        if RIGHT_HALF.iter().any(|&(cap, _)| cap == self) {
            Device::RightKeys
        } else {
            Device::Keys
        }
    }

    /// Whether it is a letter, a digit or a mark of Latin-1.
    pub(super) fn is_sign(self) -> bool {
        matches!(self.0, 0x21..=0x7e | 0xc0..=0xff)
    }

    fn standing_meaning(self) -> Option<Key> {
        NAMED.iter().find(|named| named.code == self.0)?.meaning
    }
}

/// The key for each of the [`BINDINGS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keymap(pub [Keycap; BINDINGS.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self(BINDINGS.map(|binding| binding.usual))
    }
}

impl Keymap {
    /// What `cap` means. In a menu the arrows and Space keep their jobs, whatever they are bound to.
    pub fn meaning(&self, cap: Keycap, in_menu: bool) -> Option<Key> {
        let (bound, standing) = (self.0.iter().position(|&each| each == cap), cap.standing_meaning());
        let works_menus = |key: &Key| in_menu && !matches!(key, Key::Fire | Key::Retry);
        let is_unchanged = |&key: &Key| self.cap(key) == Self::default().cap(key);
        standing.filter(works_menus).or(bound.map(|index| BINDINGS[index].key)).or(standing.filter(is_unchanged))
    }

    /// The same for a key of `device`. The right half of a shared keyboard has jobs of its own.
    pub fn meaning_on(&self, device: Device, cap: Keycap, in_menu: bool) -> Option<Key> {
        match device {
            Device::RightKeys => RIGHT_HALF.iter().find(|&&(each, _)| each == cap).map(|&(_, job)| job),
            _ => self.meaning(cap, in_menu),
        }
    }

    /// Gives `cap` to the binding of that index. A binding that had it takes the old key in exchange.
    pub fn rebound(mut self, index: usize, cap: Keycap) -> Self {
        match self.0.iter().position(|&each| each == cap) {
            Some(other) => self.0.swap(index, other),
            None => self.0[index] = cap,
        }
        self
    }

    pub fn name(&self, key: Key) -> String {
        self.cap(key).and_then(Keycap::name).unwrap_or_default()
    }

    fn cap(&self, key: Key) -> Option<Keycap> {
        BINDINGS.iter().position(|binding| binding.key == key).map(|index| self.0[index])
    }
}
