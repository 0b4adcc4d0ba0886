//! Works out what a link, a pasted text or a file holds.

use crate::format::envelope::{Fault, Kind, MAX_TEXT};
use crate::format::{CHALLENGE, REPLAY, SAVE};
use crate::profile::Opened;
use crate::replay::{verify, Challenge, Recording};
use crate::track::Track;
use std::rc::Rc;

/// Bytes. The most that the game has a use for in one link or file.
pub const MAX_ARRIVAL: usize = MAX_TEXT;

#[derive(Debug)]
pub enum Received {
    Challenge(Challenge),
    Save(Opened),
    Replay(Rc<Recording>),
    Track(Track),
}

/// An error is in words for the player.
pub fn read(bytes: &[u8]) -> Result<Received, String> {
    if bytes.len() > MAX_ARRIVAL {
        return Err("This is too large to be from Updraft".to_owned());
    }
    if is_meant_as_track(bytes) {
        return Track::parse(bytes).map(Received::Track).map_err(|fault| format!("This track cannot be used. {fault}"));
    }
    let text = String::from_utf8_lossy(bytes);
    if let Some(challenge) = open(&text, &CHALLENGE, Challenge::from_text)? {
        return Ok(Received::Challenge(challenge));
    }
    if let Some(save) = open(&text, &SAVE, Opened::from_text)? {
        return Ok(Received::Save(save));
    }
    if let Some(recording) = open(&text, &REPLAY, Recording::from_text)?.map(Rc::new) {
        verify(&recording).map_err(|why| format!("This replay is false: {why}"))?;
        return Ok(Received::Replay(recording));
    }
    Err("This is not an Updraft link, replay, save or track".to_owned())
}

/// What `text` holds of that kind, if anything.
fn open<T>(text: &str, kind: &Kind, from_text: fn(&[u8]) -> Result<T, Fault>) -> Result<Option<T>, String> {
    kind.find(text).map(|found| from_text(found.as_bytes())).transpose().map_err(|fault| fault.to_string())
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
