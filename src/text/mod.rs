//! All that a player reads, in their language. The strings are in `assets/text/`: see docs/languages.md.
//!
//! As with gettext, the language is chosen once for the thread and not passed round. The simulation never reads it.

mod measure;
mod numbers;
mod template;
#[cfg(test)]
mod tests;

#[cfg(feature = "window")]
pub use measure::glyph_of;
pub use measure::{can_draw, width, wrap};
pub use numbers::{decimal, grouped, with_local_point};
pub use template::fill;

use std::cell::Cell;
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/strings.rs"));

/// The string of a key in the chosen language: `tr!("menu")`, or with values for its braces `tr!("laps", n = 3)`.
/// A key that does not exist, or values that are not the ones it takes, stop the build.
macro_rules! tr {
    ($key:literal) => {{
        const KEY: $crate::text::Key = $crate::text::Key::of($key, &[]);
        KEY.text()
    }};
    ($key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        const KEY: $crate::text::Key = $crate::text::Key::of($key, &[$(stringify!($name)),+]);
        $crate::text::fill(KEY.text(), &[$((stringify!($name), &$value)),+])
    }};
}
pub(crate) use tr;

thread_local! {
    static CHOSEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A language as it is baked.
struct Pack {
    /// A string to a line, in the order of the keys.
    lines: &'static str,
    /// For each number under 200, a digit that says which form it takes. Larger numbers repeat the second hundred.
    plurals: &'static [u8; 200],
    ordinals: &'static [u8; 200],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len()).map(Self)
    }

    /// The first that the game has of `tags` such as "pt-BR,en" or "de_DE.UTF-8".
    pub fn preferred(tags: &str) -> Option<Self> {
        let mut codes = tags.split(',').filter_map(|tag| tag.trim().split(['-', '_', '.']).next());
        codes.find_map(|code| Self::all().find(|language| language.code().eq_ignore_ascii_case(code)))
    }

    pub fn chosen() -> Self {
        CHOSEN.get()
    }

    pub fn choose(self) {
        CHOSEN.set(self);
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.lines()[const { Key::of("language.name", &[]).0 }]
    }

    fn lines(self) -> &'static [&'static str] {
        static LINES: [OnceLock<Vec<&str>>; CODES.len()] = [const { OnceLock::new() }; CODES.len()];
        LINES[self.0].get_or_init(|| PACKS[self.0].lines.split('\n').collect())
    }
}

/// The place of a string among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(usize);

impl Key {
    /// For the compiler to run.
    pub const fn of(name: &str, values: &[&str]) -> Self {
        let index = position(KEYS, name).expect("assets/text/en.json has no such key");
        let mut value = 0;
        while value < values.len() {
            assert!(position(SLOTS[index], values[value]).is_some(), "the string has no braces for this value");
            value += 1;
        }
        assert!(values.len() == SLOTS[index].len(), "the string needs another value");
        Self(index)
    }

    pub fn text(self) -> &'static str {
        Language::chosen().lines()[self.0]
    }
}

/// The string under "`group`.`name`", for what is named in data.
pub fn find(group: &str, name: &str) -> Option<&'static str> {
    static KEYS: OnceLock<Vec<&str>> = OnceLock::new();
    let keys = KEYS.get_or_init(|| KEY_LINES.split('\n').collect());
    keys.binary_search(&format!("{group}.{name}").as_str()).ok().map(|index| Key(index).text())
}

/// [`find`], for a string that must be there.
pub fn named(group: &str, name: impl ToString) -> &'static str {
    let found = find(group, &name.to_string());
    debug_assert!(found.is_some(), "assets/text/en.json has no {group}.{}", name.to_string());
    found.unwrap_or_default()
}

const fn position(list: &[&str], wanted: &str) -> Option<usize> {
    let mut index = 0;
    while index < list.len() {
        if is_same(list[index].as_bytes(), wanted.as_bytes()) {
            return Some(index);
        }
        index += 1;
    }
    None
}

const fn is_same(one: &[u8], other: &[u8]) -> bool {
    let mut index = 0;
    while one.len() == other.len() && index < one.len() && one[index] == other[index] {
        index += 1;
    }
    index == one.len() && index == other.len()
}
