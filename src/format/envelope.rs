//! The wrapping of everything that the game stores or shares: one line of text that shows any damage.
//!
//! `updraft-KIND.VERSION.BODY`, where the body is base64url of the deflated contents and then a CRC-32 of all before it.
//! The wrapping itself never changes, so that any version of the game can tell a newer text from a damaged one.

use crate::text::find;
use crate::text::tr;
use base64::engine::{general_purpose::URL_SAFE_NO_PAD as BASE64, Engine};
use miniz_oxide::{deflate, inflate};
use serde::{de::DeserializeOwned, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

/// The CRC-32 of zip and PNG.
pub static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
/// Bytes. No text of any kind is longer.
pub const MAX_TEXT: usize = 32 << 20;
const BYTE_ORDER_MARK: &str = "\u{feff}";
const DEFLATE_LEVEL: u8 = 6;
/// The most characters of a link with no hyphen. Some messengers cut a link at a run of about 300.
pub const LONGEST_RUN: usize = 280;
/// The ways of packing a link that are tried for one with no longer run. About every second one has none.
const PACKINGS: usize = 64;

/// A kind of thing that travels in an envelope.
#[derive(Clone, Debug)]
pub struct Kind {
    /// What it is called, in the text and in messages.
    pub name: &'static str,
    /// The versions of its format that there are.
    pub versions: RangeInclusive<u32>,
    /// The most bytes that it may take, packed or unpacked.
    pub limit: usize,
}

/// What was in an envelope. The version says which wire type to decode it as.
pub struct Contents {
    pub version: u32,
    bytes: Vec<u8>,
}

impl Contents {
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, Cause> {
        match postcard::take_from_bytes(&self.bytes) {
            Ok((value, [])) => Ok(value),
            _ => Err(Cause::Damaged),
        }
    }
}

impl Kind {
    /// `contents` as a text of that version, unless it would be too large to open again.
    pub fn seal(&self, version: u32, contents: &impl Serialize) -> Result<String, Fault> {
        let plain = encode(contents);
        let text = self.wrap(version, &plain);
        if plain.len() > self.limit || text.len() > self.text_limit() {
            return Err(self.fault(Cause::TooLarge));
        }
        Ok(text)
    }

    /// Seals `contents`, whatever its size.
    pub fn seal_unchecked(&self, version: u32, contents: &impl Serialize) -> String {
        self.wrap(version, &encode(contents))
    }

    /// Seals `contents` for a link, whatever its size. Nothing is added to break its runs, as earlier releases could not
    /// read that. It is packed in one way after another, until its own hyphens fall close enough together.
    pub fn seal_for_link(&self, version: u32, contents: &impl Serialize) -> String {
        let plain = encode(contents);
        let mut best = self.wrap(version, &plain);
        for unpacked in 1..PACKINGS.min(plain.len()) {
            if longest_run(&best) <= LONGEST_RUN {
                break;
            }
            let other = self.wrap_packed(version, deflate_all_but(unpacked, &plain));
            if longest_run(&other) < longest_run(&best) {
                best = other;
            }
        }
        best
    }

    /// Checks and unpacks `text`, and gives its contents to `decode`.
    pub fn open<T>(&self, text: &[u8], decode: impl FnOnce(Contents) -> Result<T, Cause>) -> Result<T, Fault> {
        self.unwrap(text).and_then(decode).map_err(|cause| self.fault(cause))
    }

    /// The envelope of this kind within a longer text, such as a link in a message: the first that is whole, or else
    /// the first.
    pub fn find<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.find_whole(text).or_else(|| self.candidates(text).next())
    }

    /// The first that is whole. What follows it may look like more of it, so its end is told by its checksum.
    pub fn find_whole<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.candidates(text).find_map(|candidate| {
            let (header, body) = candidate.split_at(candidate.rfind('.')? + 1);
            Some(&candidate[..header.len() + whole_length(header, body)?])
        })
    }

    /// From each place where one begins, as far as it could go on.
    fn candidates<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let starts: Vec<usize> = text.match_indices(&self.prefix()).map(|(start, _)| start).collect();
        starts.into_iter().filter_map(move |start| {
            let mut dots = 0;
            let ends = |letter: char| {
                if letter == '.' {
                    dots += 1;
                }
                dots > 2 || !(letter.is_ascii_alphanumeric() || "-_.".contains(letter))
            };
            text[start..].split(ends).next()
        })
    }

    /// The most bytes that its text may take.
    pub fn text_limit(&self) -> usize {
        self.limit.min(MAX_TEXT)
    }

    pub fn fault(&self, cause: Cause) -> Fault {
        Fault { kind: self.name, cause }
    }

    fn prefix(&self) -> String {
        format!("updraft-{}.", self.name)
    }

    fn wrap(&self, version: u32, plain: &[u8]) -> String {
        self.wrap_packed(version, deflate::compress_to_vec(plain, DEFLATE_LEVEL))
    }

    fn wrap_packed(&self, version: u32, mut body: Vec<u8>) -> String {
        let header = format!("{}{version}.", self.prefix());
        body.extend(crc(&header, &body).to_le_bytes());
        header + &BASE64.encode(body)
    }

    fn unwrap(&self, text: &[u8]) -> Result<Contents, Cause> {
        if text.len() > self.text_limit() {
            return Err(Cause::TooLarge);
        }
        let text = text.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(text).trim_ascii();
        let prefix = self.prefix();
        let rest = text.strip_prefix(prefix.as_bytes()).ok_or(Cause::Foreign)?;
        let rest = std::str::from_utf8(rest).or(Err(Cause::Damaged))?;
        let (version, body) = rest.split_once('.').ok_or(Cause::Damaged)?;
        let body = BASE64.decode(body).or(Err(Cause::Damaged))?;
        let (packed, stated_crc) = body.split_last_chunk().ok_or(Cause::Damaged)?;
        if crc(&format!("{prefix}{version}."), packed) != u32::from_le_bytes(*stated_crc) {
            return Err(Cause::Damaged);
        }
        let version: u32 = version.parse().or(Err(Cause::Damaged))?;
        if version > *self.versions.end() {
            return Err(Cause::Newer);
        }
        if version < *self.versions.start() {
            return Err(Cause::Invalid(format!("there is no format {version}")));
        }
        match inflate::decompress_to_vec_with_limit(packed, self.limit) {
            Ok(bytes) => Ok(Contents { version, bytes }),
            Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => Err(Cause::TooLarge),
            Err(_) => Err(Cause::Damaged),
        }
    }
}

/// Why an envelope could not be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What it was taken for.
    pub kind: &'static str,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What can be wrong with an envelope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It does not begin as one of its kind does.
    Foreign,
    /// It is cut short or altered.
    Damaged,
    /// It is larger than any that the game makes.
    TooLarge,
    /// It is whole, and in a format that came after this version.
    Newer,
    /// It is whole, but holds something impossible.
    Invalid(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let kind = find("kind", self.kind).unwrap_or(self.kind);
        out.write_str(&match &self.cause {
            Cause::Foreign => tr!("fault.foreign", kind = kind),
            Cause::Damaged => tr!("fault.damaged", kind = kind),
            Cause::TooLarge => tr!("fault.too-large", kind = kind),
            Cause::Newer => tr!("fault.newer", kind = kind),
            Cause::Invalid(why) => tr!("fault.invalid", kind = kind, why = why),
        })
    }
}

/// The characters of `body` up to the end of its checksum, if it has a good one.
fn whole_length(header: &str, body: &str) -> Option<usize> {
    let filled = body.to_owned() + &"A".repeat(body.len().next_multiple_of(4) - body.len());
    let mut bytes = BASE64.decode(filled).ok()?;
    bytes.truncate(body.len() * 3 / 4);
    let mut digest = CRC.digest();
    digest.update(header.as_bytes());
    let mut length = None;
    for (packed, stated) in bytes.windows(4).enumerate() {
        if digest.clone().finalize().to_le_bytes() == stated {
            length = base64::encoded_len(packed + stated.len(), false);
        }
        digest.update(&stated[..1]);
    }
    length
}

pub fn longest_run(text: &str) -> usize {
    text.split('-').map(str::len).max().unwrap_or(0)
}

/// A deflate stream whose first block stores so many bytes as they are, which changes all that follows.
fn deflate_all_but(unpacked: usize, plain: &[u8]) -> Vec<u8> {
    let (head, rest) = plain.split_at(unpacked);
    let length = unpacked as u16;
    let stored_block = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), head].concat();
    [stored_block, deflate::compress_to_vec(rest, DEFLATE_LEVEL)].concat()
}

fn encode(contents: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(contents).expect("wire types are plain data")
}

fn crc(header: &str, body: &[u8]) -> u32 {
    let mut digest = CRC.digest();
    digest.update(header.as_bytes());
    digest.update(body);
    digest.finalize()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTE: Kind = Kind { name: "note", versions: 1..=2, limit: 1_000 };

    fn open(text: &str) -> Result<(u32, String), Cause> {
        NOTE.open(text.as_bytes(), |contents| Ok((contents.version, contents.decode()?))).map_err(|fault| fault.cause)
    }

    #[test]
    fn the_decoder_is_told_the_version_and_an_unknown_one_is_refused() {
        let opened = [0, 1, 2, 3].map(|version| open(&NOTE.seal_unchecked(version, &"hello")));
        let unknown = Cause::Invalid("there is no format 0".to_owned());
        assert_eq!(opened, [Err(unknown), Ok((1, "hello".into())), Ok((2, "hello".into())), Err(Cause::Newer)]);
    }

    #[test]
    fn exactly_what_can_be_opened_can_be_sealed() {
        for length in 990..1_010 {
            let note = "a".repeat(length);
            assert_eq!(NOTE.seal(1, &note).is_ok(), open(&NOTE.seal_unchecked(1, &note)).is_ok(), "{length}");
        }
        assert!(NOTE.seal(1, &"a".repeat(990)).is_ok() && NOTE.seal(1, &"a".repeat(1_010)).is_err());
    }
}
