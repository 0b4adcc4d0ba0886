//! The player's tracks: those that they have made, and those that have come to them.

use super::records::hash_text;
use crate::time::Timestamp;
use crate::track::{Track, TrackFile, TrackId};
use std::cell::OnceCell;
use std::rc::Rc;

/// Names a track in the library for good, through every edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LibraryId(pub u64);

#[derive(Clone, Debug)]
pub struct LibraryTrack {
    pub id: LibraryId,
    pub changed: Timestamp,
    /// Whether the player made it, or has changed it.
    pub is_own: bool,
    pub name: String,
    /// Its file, which may have a fault that has yet to be mended.
    pub text: Rc<str>,
    /// Unless it has such a fault.
    pub fingerprint: Option<u64>,
    /// The milliseconds that the ace takes, once that is known. They set its medals.
    pub ace: Option<u32>,
    /// It is read only when it is looked at, so that the number of tracks costs little.
    pub(super) track: OnceCell<Option<Rc<Track>>>,
}

impl LibraryTrack {
    pub fn own(id: LibraryId, file: &TrackFile, now: Timestamp) -> Self {
        let track = file.to_track().ok();
        Self {
            id,
            changed: now,
            is_own: true,
            name: file.name.clone(),
            text: file.to_text().into(),
            fingerprint: track.as_ref().map(|track| track.fingerprint().value()),
            ace: None,
            track: track.map(Rc::new).into(),
        }
    }

    /// The same file has the same id wherever it arrives, so that two devices' libraries merge into one.
    pub fn received(track: &Track, now: Timestamp) -> Self {
        let as_written = Track::parse(track.source().as_bytes()).ok();
        Self {
            id: LibraryId(hash_text(track.source())),
            changed: now,
            is_own: false,
            name: track.name.clone(),
            text: Rc::clone(track.source()),
            fingerprint: as_written.as_ref().map(|track| track.fingerprint().value()),
            ace: None,
            track: as_written.map(Rc::new).into(),
        }
    }

    pub fn with_origin_of(self, other: &Self) -> Self {
        Self { is_own: other.is_own, ..self }
    }

    /// Unless it has a fault.
    pub fn track(&self) -> Option<&Rc<Track>> {
        self.track.get_or_init(|| Track::parse(self.text.as_bytes()).ok().map(Rc::new)).as_ref()
    }

    /// Whether it should replace `other`. Of any two that differ one does, so merges agree in any order.
    pub fn outranks(&self, other: &Self) -> bool {
        self.rank() > other.rank()
    }

    fn rank(&self) -> impl Ord + '_ {
        (self.changed, &self.text, self.ace, self.is_own, &self.name, self.fingerprint)
    }
}

impl PartialEq for LibraryTrack {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.rank() == other.rank()
    }
}

/// Whether every copy of the game has `track`, or can grow it.
pub fn is_built_in(track: &Track) -> bool {
    let is_same = |id: TrackId| id.load().with_laps(track.laps).fingerprint() == track.fingerprint();
    TrackId::named(&track.name.replace(' ', "-")).is_some_and(is_same) || track.day().is_some()
}
