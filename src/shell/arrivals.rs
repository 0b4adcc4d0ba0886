//! Works out what a link, a pasted text or a file holds.

use crate::format::envelope::{Cause, Fault, Kind, MAX_TEXT};
use crate::format::{CHALLENGE, REPLAY, SAVE, TRACK_LINK};
use crate::profile::Opened;
use crate::replay::{verify, Recording, RunResult};
use crate::text::tr;
use crate::track::fault::Fault as TrackFault;
use crate::track::Track;
use std::rc::Rc;

#[derive(Debug)]
pub enum Received {
    Challenge(Box<RunResult>),
    Save(Box<Opened>),
    Replay(Rc<Recording>),
    Track(Box<Track>, Carrier),
}

/// What a track came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    File,
    /// Whoever opens one may never have played.
    Link,
}

#[derive(Debug)]
pub enum Refusal {
    Track(TrackFault),
    /// It is from a later release. This and the next are in words for the player.
    Newer(String),
    Other(String),
}

impl From<String> for Refusal {
    fn from(words: String) -> Self {
        Self::Other(words)
    }
}

pub fn read(bytes: &[u8]) -> Result<Received, Refusal> {
    if bytes.len() > MAX_TEXT {
        return Err(tr!("news.too-large").to_owned().into());
    }
    // A message round a link may have the look of a track, and a track may have a link in a comment.
    let faulty_track = match is_meant_as_track(bytes).then(|| Track::parse_typed(bytes)) {
        Some(Ok(track)) => return Ok(Received::Track(Box::new(track), Carrier::File)),
        Some(Err(fault)) => Some(Refusal::Track(fault)),
        None => None,
    };
    let text: String = String::from_utf8_lossy(bytes).chars().filter(|&letter| !is_added_by_chats(letter)).collect();
    for find in [Kind::find_whole, Kind::find] {
        if let Some(challenge) = open(find(&CHALLENGE, &text), RunResult::from_text)? {
            return Ok(Received::Challenge(Box::new(challenge)));
        }
        if let Some(track) = open(find(&TRACK_LINK, &text), Track::from_link)? {
            return Ok(Received::Track(Box::new(track), Carrier::Link));
        }
        if let Some(save) = open(find(&SAVE, &text), Opened::from_text)? {
            return Ok(Received::Save(Box::new(save)));
        }
        if let Some(recording) = open(find(&REPLAY, &text), Recording::from_text)?.map(Rc::new) {
            verify(&recording).map_err(|why| tr!("open.false-replay", why = why))?;
            return Ok(Received::Replay(recording));
        }
    }
    Err(faulty_track.unwrap_or(tr!("open.foreign").to_owned().into()))
}

fn open<T>(found: Option<&str>, from_text: fn(&[u8]) -> Result<T, Fault>) -> Result<Option<T>, Refusal> {
    found.map(|found| from_text(found.as_bytes())).transpose().map_err(|fault| match fault.cause {
        Cause::Newer => Refusal::Newer(fault.to_string()),
        _ => Refusal::Other(fault.to_string()),
    })
}

/// What gets into a link on its way: line breaks, the marks of a quoted mail, Markdown's escapes, invisible breaks.
fn is_added_by_chats(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '>' | '\\' | '\u{ad}' | '\u{200b}' | '\u{2060}')
}

/// Whether `bytes` have the look of a track file, however faulty, and in UTF-16 too.
fn is_meant_as_track(bytes: &[u8]) -> bool {
    // No envelope has a bracket in it, which spares a long replay the copy below.
    if !bytes.contains(&b'(') {
        return false;
    }
    let ascii: String =
        bytes.iter().filter(|&&byte| byte != 0 && byte.is_ascii()).map(|&byte| char::from(byte)).collect();
    ["waypoints:", "position:", "format:"].iter().any(|field| ascii.contains(field))
}
