//! Names that players give, to themselves and to their tracks.

use unicode_normalization::UnicodeNormalization;

/// The most characters that are taken for a player's name, and for a track's.
pub const PLAYER: usize = 16;
pub const TRACK: usize = 40;

/// `name` as one line of at most `limit` characters, with nothing in it that cannot be seen. An accent that was
/// typed apart is joined to its letter.
pub fn clean(name: &str, limit: usize) -> String {
    let is_unseen = |letter: char| {
        let steers_text = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
        letter.is_control() || steers_text || letter == '\u{feff}'
    };
    let words = name.split_whitespace().map(|word| word.replace(is_unseen, "")).filter(|word| !word.is_empty());
    let line: String = words.take(limit).collect::<Vec<_>>().join(" ").nfc().take(limit).collect();
    line.trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line_and_otherwise_stays_as_it_is() {
        assert_eq!(clean("  Zoë\r\n\t<b>\u{202e}\u{1b} \0 ", PLAYER), "Zoë <b>");
        assert_eq!(clean("Jose\u{301}", PLAYER), "Jos\u{e9}");
        assert_eq!(clean(&"Щ".repeat(99), PLAYER), "Щ".repeat(PLAYER));
    }
}
