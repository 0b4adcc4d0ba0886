//! What several tests set up.

use crate::input::assist::Assist;
use crate::input::{Event, Phase, Pointer};
pub use crate::profile::profile_in;
use crate::profile::{MemoryStorage, Setting, Storage, StoredSettings};
use crate::time::Timestamp;
use crate::track::{Track, TrackFile, TrackId};
use glam::Vec2;

/// Four gates round a square, flown toward +x first.
pub const SQUARE: &str = include_str!("../../tests/fixtures/square.ron");

pub fn track(text: &str) -> Track {
    Track::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

pub fn finger(id: u64, phase: Phase, at: Vec2) -> Event {
    Event::Pointer(Pointer { id, phase, at })
}

/// How much of a long test to run: all of it with `UPDRAFT_SURVEY=1`.
pub fn sample_or_survey(sample: usize, survey: usize) -> usize {
    std::env::var_os("UPDRAFT_SURVEY").map_or(sample, |_| survey)
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A parcel with its contents changed and its checksum made good, as docs/formats.md describes the wrapping.
pub fn reseal(text: &str, change: impl FnOnce(&mut Vec<u8>)) -> String {
    use base64::engine::{general_purpose::URL_SAFE_NO_PAD as BASE64, Engine};
    let (header, body) = text.split_at(text.rfind('.').unwrap() + 1);
    let mut plain = miniz_oxide::inflate::decompress_to_vec(&BASE64.decode(body).unwrap()).unwrap();
    change(&mut plain);
    let mut body = miniz_oxide::deflate::compress_to_vec(&plain, 1);
    body.extend(crc32fast::hash(&[header.as_bytes(), &body].concat()).to_le_bytes());
    header.to_owned() + &BASE64.encode(body)
}

/// A storage that holds one text.
pub fn storage_holding(name: &str, text: &[u8]) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.write(name, std::str::from_utf8(text).unwrap()).unwrap();
    storage
}

/// The storage of a player who has chosen `assist`.
pub fn set_to(assist: Assist) -> MemoryStorage {
    let storage = MemoryStorage::default();
    let choose =
        |stored: &mut StoredSettings| stored.set_option(&Setting::Assist.about(), assist as usize, Timestamp(0));
    profile_in(&storage).change_settings(choose).unwrap();
    storage
}

/// One lap of the first shipped track, under another name.
pub fn short_track(name: &str) -> TrackFile {
    TrackFile { name: name.into(), laps: Some(1), medals: None, ..TrackId::FIRST.load().file() }
}
