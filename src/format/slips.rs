//! The slips that word processors and habits from JSON put in a RON file.
//!
//! One whose meaning is plain is mended, a character for a character, so that lines and columns still hold.

/// Fields whose values are bare words.
const WORD_FIELDS: [&str; 6] = ["theme", "time", "shape", "look", "gate", "paint"];
const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

/// `text` with straight quotes, plain spaces and minus signs, round brackets on vectors, and no quotes on bare words.
pub fn mend(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let mut at = 0;
    while at < letters.len() {
        match letters[at] {
            '/' if letters.get(at + 1) == Some(&'/') => at = find(&letters, at, |letter| letter == '\n'),
            '"' => at = mend_string(&mut letters, at, &['"']),
            letter if CURLY_QUOTES.contains(&letter) => at = mend_string(&mut letters, at, &CURLY_QUOTES),
            '[' => mend_vector(&mut letters, at),
            '−' | '–' => letters[at] = '-',
            '\u{200b}' | '\u{feff}' => letters[at] = ' ',
            letter if letter.is_whitespace() && letter != '\n' => letters[at] = ' ',
            _ => {}
        }
        at += 1;
    }
    letters.into_iter().collect()
}

/// What to say about a fault that comes after the text `before`, if it is one that is often made, or else in which
/// field it is.
pub fn explain(before: &str, after: &str, error: &str) -> String {
    let line = before.rsplit('\n').next().unwrap_or(before);
    let Some((head, value)) = line.rsplit_once(':') else { return error.to_owned() };
    let field = last_word(head);
    let rest = after.split([')', '\n', ':']).next().unwrap_or(after);
    let value = format!("{value}{rest}");
    // In a vector that has spaces after its commas, or in a lone number, one that has none is meant as a point.
    let is_lone = !value.contains('(');
    let number = value.split([' ', '(']).map(|word| word.trim_end_matches(',')).find(|word| has_decimal_comma(word));
    let stray = value.chars().find(|&letter| !letter.is_ascii() || matches!(letter, ';' | '\'' | '='));
    match (number.filter(|_| is_lone || value.contains(", ")), stray.filter(|_| !value.contains('"'))) {
        (Some(number), _) => format!("`{field}` has a comma in {number}: type {}", number.replace(',', ".")),
        (None, Some('\'' | '‘' | '’')) => format!("`{field}` has single quotes: type \" round text"),
        (None, Some(';')) => format!("`{field}` has a semicolon: type a comma"),
        (None, Some(letter)) => format!("`{field}` has a stray {letter:?}: {error}"),
        (None, None) if error.contains('`') => error.to_owned(),
        (None, None) => format!("{error}, at or after `{field}`"),
    }
}

fn has_decimal_comma(word: &str) -> bool {
    word.split_once(',').is_some_and(|(whole, part)| whole.parse::<i32>().is_ok() && part.parse::<u32>().is_ok())
}

fn last_word(text: &str) -> &str {
    text.trim_end().rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or_default()
}

/// The index of the first letter after `from` that `is_wanted`, or else the end.
fn find(letters: &[char], from: usize, mut is_wanted: impl FnMut(char) -> bool) -> usize {
    (from + 1..letters.len()).find(|&at| is_wanted(letters[at])).unwrap_or(letters.len())
}

/// Mends the string that opens at `start` and closes with one of `closers`, and returns the index of its end.
fn mend_string(letters: &mut [char], start: usize, closers: &[char]) -> usize {
    let mut is_escaped = false;
    let end = find(letters, start, |letter| {
        let closes = !is_escaped && (letter == '"' || closers.contains(&letter));
        is_escaped = !is_escaped && letter == '\\';
        closes
    });
    let before: String = letters[start.saturating_sub(24)..start].iter().collect();
    let is_word = before.trim_end().strip_suffix(':').is_some_and(|head| WORD_FIELDS.contains(&last_word(head)));
    if end < letters.len() {
        letters[start] = if is_word { ' ' } else { '"' };
        letters[end] = letters[start];
    }
    end
}

/// Gives round brackets to the list that opens at `start`, if it holds numbers and nothing else.
fn mend_vector(letters: &mut [char], start: usize) {
    let end =
        find(letters, start, |letter| !letter.is_numeric() && !letter.is_whitespace() && !"+-−–.,eE".contains(letter));
    if letters.get(end) == Some(&']') && letters[start..end].iter().any(char::is_ascii_digit) {
        letters[start] = '(';
        letters[end] = ')';
    }
}
