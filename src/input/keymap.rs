//! Which key on a keyboard means what.

use super::Key;

/// A key on a keyboard, by its X11 keysym. Letters are capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keycap(pub u16);

/// The keys that are not named by their sign, and what they mean in menus or for as long as that is not rebound.
const NAMED: [(u16, &str, Option<Key>); 17] = [
    (0x0020, "Space", Some(Key::Flap)),
    (0x0058, "X", Some(Key::Fire)),
    (0xff04, "Back", Some(Key::Back)),
    (0xff08, "Backspace", Some(Key::Retry)),
    (0xff09, "Tab", None),
    (0xff0d, "Enter", Some(Key::Confirm)),
    (0xff1b, "Esc", Some(Key::Back)),
    (0xff51, "Left", Some(Key::Left)),
    (0xff52, "Up", Some(Key::Up)),
    (0xff53, "Right", Some(Key::Right)),
    (0xff54, "Down", Some(Key::Down)),
    (0xff55, "Page Up", None),
    (0xff56, "Page Down", None),
    (0xff8d, "Enter", Some(Key::Confirm)),
    (0xffe1, "Shift", Some(Key::Fire)),
    (0xffe2, "Right Shift", Some(Key::Fire)),
    (0xffff, "Delete", None),
];

/// What can be rebound: its name in saves and on its button, its name for people, and its usual key.
pub const BINDINGS: [(Key, &str, &str, Keycap); 14] = [
    (Key::Up, "key-up", "Up", Keycap(0xff52)),
    (Key::Down, "key-down", "Down", Keycap(0xff54)),
    (Key::Left, "key-left", "Left", Keycap(0xff51)),
    (Key::Right, "key-right", "Right", Keycap(0xff53)),
    (Key::W, "key-up-2", "Up 2", Keycap::of('W')),
    (Key::S, "key-down-2", "Down 2", Keycap::of('S')),
    (Key::A, "key-left-2", "Left 2", Keycap::of('A')),
    (Key::D, "key-right-2", "Right 2", Keycap::of('D')),
    (Key::Flap, "key-flap", "Flap/boost", Keycap::of(' ')),
    (Key::Fire, "key-fire", "Fire/brake", Keycap::of('F')),
    (Key::Respawn, "key-respawn", "To gate", Keycap::of('R')),
    (Key::Retry, "key-retry", "Restart", Keycap::of('T')),
    (Key::Pause, "key-pause", "Pause", Keycap::of('P')),
    (Key::PilotView, "key-pilot-view", "Pilot view", Keycap::of('V')),
];

impl Keycap {
    /// The key with this letter, digit or sign on it.
    pub const fn of(sign: char) -> Self {
        Self(sign as u16)
    }

    /// Its name for people. A key that has none cannot be bound.
    pub fn name(self) -> Option<String> {
        match (NAMED.iter().find(|named| named.0 == self.0), self.0) {
            (Some(named), _) => Some(named.1.to_owned()),
            (None, sign) if self.is_sign() => Some(char::from(sign as u8).to_string()),
            (None, digit @ 0xffb0..=0xffb9) => Some(format!("Num {}", digit - 0xffb0)),
            (None, _) => None,
        }
    }

    /// Whether it can be given a job. Enter and Esc cannot, so that the menus always work.
    pub fn is_bindable(self) -> bool {
        self.name().is_some() && !matches!(self.standing_meaning(), Some(Key::Back | Key::Confirm))
    }

    /// Whether it is a letter, a digit or a mark of Latin-1.
    pub(super) fn is_sign(self) -> bool {
        matches!(self.0, 0x21..=0x7e | 0xc0..=0xff)
    }

    fn standing_meaning(self) -> Option<Key> {
        NAMED.iter().find(|named| named.0 == self.0)?.2
    }
}

/// The key for each of the [`BINDINGS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keymap(pub [Keycap; BINDINGS.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self(BINDINGS.map(|(.., usual)| usual))
    }
}

impl Keymap {
    /// What `cap` means. In a menu the arrows and Space keep their jobs, whatever they are bound to.
    pub fn meaning(&self, cap: Keycap, in_menu: bool) -> Option<Key> {
        let (bound, standing) = (self.0.iter().position(|&each| each == cap), cap.standing_meaning());
        let works_menus = |key: &Key| in_menu && !matches!(key, Key::Fire | Key::Retry);
        let is_unchanged = |&key: &Key| self.cap(key) == Self::default().cap(key);
        standing.filter(works_menus).or(bound.map(|index| BINDINGS[index].0)).or(standing.filter(is_unchanged))
    }

    /// Gives `cap` to the binding of that index. A binding that had it takes the old key in exchange.
    pub fn rebound(mut self, index: usize, cap: Keycap) -> Self {
        match self.0.iter().position(|&each| each == cap) {
            Some(other) => self.0.swap(index, other),
            None => self.0[index] = cap,
        }
        self
    }

    /// The name of the key for `key`.
    pub fn name(&self, key: Key) -> String {
        self.cap(key).and_then(Keycap::name).unwrap_or_default()
    }

    fn cap(&self, key: Key) -> Option<Keycap> {
        BINDINGS.iter().position(|binding| binding.0 == key).map(|index| self.0[index])
    }
}
