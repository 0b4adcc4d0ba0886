//! The wrapping of everything that the game stores or shares: one line of text that shows any damage.
//!
//! `updraft-KIND.FORMAT.BODY`, where the body is base64url of the deflated contents and then a CRC-32 of all before it.
//! The wrapping itself never changes, so that any version can tell a newer parcel from a damaged one.

use base64::engine::{general_purpose::URL_SAFE_NO_PAD as BASE64, Engine};
use miniz_oxide::{deflate, inflate};
use serde::{de::DeserializeOwned, Serialize};
use std::fmt;

/// The CRC-32 of zip and PNG.
pub static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// Something that travels as a parcel. Its fields, in their order, are its format.
pub trait Parcel: Serialize + DeserializeOwned {
    /// What it is called, in the text and in messages.
    const KIND: &'static str;
    /// The version of its format. A change of fields raises it, and keeps a reader for the old.
    const FORMAT: u32;
    /// The most bytes that it may take, packed or unpacked.
    const LIMIT: usize;

    /// Refuses contents that the game could not have made.
    fn check(&self) -> Result<(), String>;

    /// Itself as text.
    fn seal(&self) -> String {
        let header = format!("updraft-{}.{}.", Self::KIND, Self::FORMAT);
        let plain = postcard::to_allocvec(self).expect("parcels are plain data");
        let mut body = deflate::compress_to_vec(&plain, 6);
        body.extend(crc(&header, &body).to_le_bytes());
        header + &BASE64.encode(body)
    }

    /// Reads what [`Parcel::seal`] wrote.
    fn open(text: &[u8]) -> Result<Self, Fault> {
        let fault = |cause| Fault { kind: Self::KIND, cause };
        let plain = unwrap(text, Self::KIND, Self::FORMAT, Self::LIMIT).map_err(fault)?;
        match postcard::take_from_bytes::<Self>(&plain) {
            Ok((parcel, [])) => parcel.check().map(|()| parcel).map_err(|why| fault(Cause::Invalid(why))),
            _ => Err(fault(Cause::Damaged)),
        }
    }

    /// The parcel of this kind within a longer text, such as a link in a message.
    fn find(text: &str) -> Option<&str> {
        let found = &text[text.find(&format!("updraft-{}.", Self::KIND))?..];
        let mut dots = 0;
        let ends = |letter: char| {
            dots += u32::from(letter == '.');
            dots > 2 || !(letter.is_ascii_alphanumeric() || "-_.".contains(letter))
        };
        found.split(ends).next()
    }
}

/// Why a parcel could not be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What it was taken for.
    pub kind: &'static str,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What can be wrong with a parcel.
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
        let kind = self.kind;
        match &self.cause {
            Cause::Foreign => write!(out, "This is not an Updraft {kind}, or its start is damaged"),
            Cause::Damaged => write!(out, "This {kind} is damaged or cut short"),
            Cause::TooLarge => write!(out, "This is too large to be an Updraft {kind}"),
            Cause::Newer => write!(out, "This {kind} needs a newer version of Updraft"),
            Cause::Invalid(why) => write!(out, "This {kind} cannot be used: {why}"),
        }
    }
}

fn crc(header: &str, body: &[u8]) -> u32 {
    let mut digest = CRC.digest();
    digest.update(header.as_bytes());
    digest.update(body);
    digest.finalize()
}

fn unwrap(text: &[u8], kind: &str, format: u32, limit: usize) -> Result<Vec<u8>, Cause> {
    if text.len() > limit {
        return Err(Cause::TooLarge);
    }
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii();
    let name = format!("updraft-{kind}.");
    let rest = text.strip_prefix(name.as_bytes()).ok_or(Cause::Foreign)?;
    let (version, body) = std::str::from_utf8(rest).ok().and_then(|rest| rest.split_once('.')).ok_or(Cause::Damaged)?;
    let body = BASE64.decode(body).or(Err(Cause::Damaged))?;
    let (packed, stated) = body.split_last_chunk().ok_or(Cause::Damaged)?;
    if crc(&format!("{name}{version}."), packed) != u32::from_le_bytes(*stated) {
        return Err(Cause::Damaged);
    }
    if version.parse::<u32>().or(Err(Cause::Damaged))? > format {
        return Err(Cause::Newer);
    }
    inflate::decompress_to_vec_with_limit(packed, limit).map_err(|error| match error.status {
        inflate::TINFLStatus::HasMoreOutput => Cause::TooLarge,
        _ => Cause::Damaged,
    })
}
