//! Reads the RON files that people write (tracks, drones, scripts), with errors that say where and why.

use super::slips;
use file_content::{TextData, TextDataError};
use ron::error::Position;
use ron::extensions::Extensions;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, VariantAccess, Visitor};
use std::{fmt, ops::RangeInclusive};

/// Bytes. Far more than the largest track that passes its checks.
pub const MAX_SIZE: usize = 4 << 20;

/// Why a file was refused: the place, then the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError(String);

impl FileError {
    /// A fault that needs no more of a place than its own words give.
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    /// This fault, said to lie in `place`.
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for FileError {}

/// Parses a RON file. Optional fields are written bare, without `Some`.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FileError> {
    let text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(&text).or_else(|_| {
        let text = slips::mend(&text);
        options.from_str(&text).map_err(|error| {
            let Position { line, col } = error.span.end;
            let lines_before: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
            let in_line: usize = text[lines_before..].chars().take(col - 1).map(char::len_utf8).sum();
            let (before, after) = text.split_at(lines_before + in_line);
            let cause = slips::explain(before, after, &error.code.to_string());
            FileError::new(cause).at(format_args!("line {line}, column {col}"))
        })
    })
}

/// Passes `value` on if it lies in `range`, which also keeps out infinity and NaN.
pub fn within(field: &str, value: f32, range: RangeInclusive<f32>) -> Result<f32, FileError> {
    if range.contains(&value) {
        Ok(value)
    } else {
        Err(FileError::new(format!("`{field}` is {value}, and must be from {} to {}", range.start(), range.end())))
    }
}

/// The text of a file saved as UTF-8, or as UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_SIZE {
        return Err(FileError::new(format!("the file is larger than {} MB", MAX_SIZE >> 20)));
    }
    TextData::try_from(bytes).map(|text| text.data).map_err(|error| match error {
        TextDataError::FromUtf8(error) => {
            let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
            FileError::new(format!("line {line}: this is not UTF-8 text; save the file as UTF-8"))
        }
        TextDataError::Binary => FileError::new("this is not UTF-8 text; save the file as UTF-8"),
        _ => FileError::new("damaged UTF-16 text; save the file as UTF-8"),
    })
}

/// Reads one of `words`, written bare and in any letter case, and gives its index.
pub fn keyword<'de, D: Deserializer<'de>>(source: D, words: &'static [&'static str]) -> Result<usize, D::Error> {
    let list = words.join(", ");
    let word = source.deserialize_enum("Keyword", words, BareWord);
    let word = word.map_err(|_| de::Error::custom(format_args!("takes one of {list}")))?;
    let found = words.iter().position(|known| known.eq_ignore_ascii_case(&word));
    found.ok_or_else(|| de::Error::custom(format_args!("`{word}` is not one of {list}")))
}

struct BareWord;

impl<'de> DeserializeSeed<'de> for BareWord {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<String, D::Error> {
        source.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for BareWord {
    type Value = String;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a bare word")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, word: A) -> Result<String, A::Error> {
        let (name, rest) = word.variant_seed(self)?;
        rest.unit_variant().map(|()| name)
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<String, E> {
        Ok(word.to_owned())
    }
}
