//! Reads the RON files that people write (tracks, drones, scripts), with errors that say where and why.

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

    /// The same fault, said to lie in `place`.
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
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(&text).map_err(|error| {
        let place = error.span.end;
        FileError::new(error.code.to_string()).at(format_args!("line {}, column {}", place.line, place.col))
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
    match bytes {
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => std::str::from_utf8(rest).map(str::to_owned).map_err(|error| {
            let line = 1 + rest[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
            FileError::new(format!("line {line}: this is not UTF-8 text; save the file as UTF-8"))
        }),
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, FileError> {
    let (pairs, odd) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    text.ok().filter(|_| odd.is_empty()).ok_or_else(|| FileError::new("damaged UTF-16 text; save the file as UTF-8"))
}

/// Reads one of `words`, written bare and in any letter case, and gives its index.
pub fn keyword<'de, D: Deserializer<'de>>(source: D, words: &'static [&'static str]) -> Result<usize, D::Error> {
    source.deserialize_enum("Keyword", words, Keyword(words))
}

struct Keyword(&'static [&'static str]);

impl<'de> DeserializeSeed<'de> for Keyword {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<usize, D::Error> {
        source.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for Keyword {
    type Value = usize;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "one of {}", self.0.join(", "))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, word: A) -> Result<usize, A::Error> {
        let (index, rest) = word.variant_seed(self)?;
        rest.unit_variant().map(|()| index)
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<usize, E> {
        let found = self.0.iter().position(|known| known.eq_ignore_ascii_case(word));
        found.ok_or_else(|| E::custom(format_args!("`{word}` is not one of {}", self.0.join(", "))))
    }
}
