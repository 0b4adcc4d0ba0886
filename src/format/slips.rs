//! The slips that word processors and habits from JSON put in a RON file.
//!
//! One whose meaning is plain is mended, a character for a character, so that lines and columns still hold.

/// Fields whose values are bare words.
const WORD_FIELDS: [&str; 6] = ["theme", "time", "shape", "look", "gate", "paint"];
/// Fields whose values are so many numbers in brackets, with what those are.
const VECTOR_FIELDS: [(&str, usize, &str); 7] = [
    ("position", 3, XYZ),
    ("forward", 3, XYZ),
    ("center", 3, XYZ),
    ("size", 3, XYZ),
    ("velocity", 3, XYZ),
    ("by", 3, XYZ),
    ("medals", 3, "three numbers of seconds, as (gold, silver, bronze)"),
];
const XYZ: &str = "three numbers, as (x, y, z)";
const HILL_CENTRE: (&str, usize, &str) = ("center", 2, "two numbers in a hill, as (x, z)");
const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

/// `text` with straight quotes, plain spaces and minus signs, round brackets on vectors, no quotes on bare words,
/// and the letter case that RON wants for truth values and touches.
pub fn mend(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let mut at = 0;
    while at < letters.len() {
        match letters[at] {
            '/' if letters.get(at + 1) == Some(&'/') => at = find(&letters, at, |letter| letter == '\n'),
            '"' => at = mend_string(&mut letters, at, &['"']),
            letter if CURLY_QUOTES.contains(&letter) => at = mend_string(&mut letters, at, &CURLY_QUOTES),
            letter if letter.is_ascii_alphabetic() => at = mend_word(&mut letters, at),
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
        (Some(number), _) => format!("`{field}` has a comma in {number}: type {}", without_comma(number)),
        (None, Some('\'' | '‘' | '’')) => format!("`{field}` has single quotes: type \" round text"),
        (None, Some(';')) => format!("`{field}` has a semicolon: type a comma"),
        (None, Some(letter)) => format!("`{field}` has a stray {letter:?}: {error}"),
        (None, None) => match misshapen_vector(head, before, &value) {
            Some(takes) => format!("`{field}` takes {takes}"),
            None if error.starts_with("takes ") => format!("`{field}` {error}"),
            None if error.contains('`') => error.to_owned(),
            None => format!("{error}, at or after `{field}`"),
        },
    }
}

/// A comma before three digits may mark thousands.
fn without_comma(number: &str) -> String {
    let as_decimal = number.replace(',', ".");
    if number.rsplit(',').next().is_some_and(|part| part.len() == 3) {
        format!("{} or {as_decimal}", number.replace(',', ""))
    } else {
        as_decimal
    }
}

/// What the field at the end of `head` takes, if it is a vector and `value` has too many numbers or too few.
fn misshapen_vector(head: &str, before: &str, value: &str) -> Option<&'static str> {
    let field = last_word(head);
    let is_in_hills = ["winds", "obstacles"].iter().all(|other| before.rfind("hills") > before.rfind(other));
    let hill = is_in_hills.then_some(HILL_CENTRE);
    let (_, count, takes) = hill.into_iter().chain(VECTOR_FIELDS).find(|(name, ..)| *name == field)?;
    let numbers = value.trim().strip_prefix('(').map(|inside| inside.split(')').next().unwrap_or(inside));
    let found = numbers.map_or(0, |numbers| numbers.split(',').filter(|number| !number.trim().is_empty()).count());
    (found != count).then_some(takes)
}

/// The line, from 1, on which `field` is given as `None`.
pub fn line_with_none(text: &str, field: &str) -> Option<usize> {
    let has_it = |line: &str| {
        let outside_strings = line.split('"').step_by(2).collect::<String>();
        let code = outside_strings.split("//").next().unwrap_or_default();
        code.match_indices("None").any(|(at, _)| code[..at].trim_end().strip_suffix(':').map(last_word) == Some(field))
    };
    text.lines().position(has_it).map(|index| index + 1)
}

/// Mends the case of the bare word that begins at `start`, and returns the index of its last letter.
fn mend_word(letters: &mut [char], start: usize) -> usize {
    let end = find(letters, start, |letter| !letter.is_ascii_alphanumeric() && letter != '_');
    let word = letters[start..end].iter().collect::<String>().to_ascii_lowercase();
    let is_touch = field_before(letters, start) == "touch";
    if is_touch || word == "true" || word == "false" {
        letters[start..end].iter_mut().for_each(char::make_ascii_lowercase);
    }
    if is_touch {
        letters[start].make_ascii_uppercase();
    }
    end - 1
}

/// The name of the field whose value begins at `start`, or nothing.
fn field_before(letters: &[char], start: usize) -> String {
    let before: String = letters[start.saturating_sub(24)..start].iter().collect();
    before.trim_end().strip_suffix(':').map_or("", last_word).to_owned()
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
    let is_word = WORD_FIELDS.contains(&field_before(letters, start).as_str());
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
