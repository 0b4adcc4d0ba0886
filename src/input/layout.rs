//! What is printed on a player's keys. A browser reports a key by its place on a US keyboard.

use super::keymap::{Keycap, Keymap};

/// Each key whose sign is known, with that sign.
#[derive(Clone, Debug, Default)]
pub struct KeyboardLayout(Vec<(Keycap, Keycap)>);

impl KeyboardLayout {
    /// Reads pairs of characters: a key's US sign, and its own. A sign that the game cannot draw is left out.
    #[cfg_attr(not(test), allow(dead_code, reason = "only a browser has a layout to tell"))]
    pub fn parse(pairs: &str) -> Self {
        let signs: Vec<Keycap> = pairs.chars().map(|sign| Keycap(u16::try_from(sign).unwrap_or(0))).collect();
        let (pairs, _) = signs.as_chunks();
        Self(pairs.iter().map(|&[place, sign]| (place, sign)).filter(|(_, sign)| sign.is_sign()).collect())
    }

    /// `keymap` with each key as the player knows it. It is for names alone.
    pub fn relabel(&self, keymap: &Keymap) -> Keymap {
        Keymap(keymap.0.map(|cap| self.sign_on(cap)))
    }

    /// What is printed on the key at the place of `cap`. Where that is unknown or not Latin, it is the US sign.
    pub fn sign_on(&self, cap: Keycap) -> Keycap {
        self.0.iter().find(|(place, _)| *place == cap).map_or(cap, |&(_, sign)| sign)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Key;

    #[test]
    fn keys_are_named_by_their_signs_where_those_can_be_drawn() {
        let names = KeyboardLayout::parse("WZAQSЫDÖ").relabel(&Keymap::default());
        assert_eq!(
            [Key::W, Key::A, Key::S, Key::D, Key::Flap].map(|key| names.name(key)),
            ["Z", "Q", "S", "Ö", "Space"]
        );
    }
}
