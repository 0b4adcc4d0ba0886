//! How wide text is in the game's typeface.

include!(concat!(env!("OUT_DIR"), "/advances.rs"));

/// What is drawn for a character that the typeface lacks.
const BOX: char = '□';

/// The number of the glyph for `character`, and the ems that it moves the pen on.
pub fn glyph_of(character: char) -> (usize, f32) {
    match ADVANCES.binary_search_by_key(&character, |&(each, _)| each) {
        Ok(index) => (index, ADVANCES[index].1),
        Err(_) => glyph_of(BOX),
    }
}

pub fn can_draw(character: char) -> bool {
    glyph_of(character).0 != glyph_of(BOX).0
}

/// In the units of `size`.
pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|character| glyph_of(character).1).sum::<f32>() * size
}

/// `text` broken after spaces and hyphens into lines that fit `room`. A word that is wider has a line to itself.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<&str> {
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for word in text.split_inclusive([' ', '-']) {
        if end > start && width(text[start..end + word.len()].trim_end_matches(' '), size) > room {
            lines.push(text[start..end].trim_end_matches(' '));
            start = end;
        }
        end += word.len();
    }
    lines.push(text[start..].trim_end_matches(' '));
    lines
}
