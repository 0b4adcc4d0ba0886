//! One version of one of the player's tracks, and the family of all versions that are still current.

use super::lineage::Lineage;
use super::records::hash_text;
use crate::time::Timestamp;
use crate::track::{Track, TrackFile, TrackId};
use std::cell::OnceCell;
use std::rc::Rc;

/// Names a track on the list, through every edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LibraryId(pub u64);

/// A deletion is a version too, so that a merge cannot bring back what came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Library,
    Bin,
    /// Only its lineage is left.
    Gone,
}

#[derive(Clone, Debug)]
pub struct LibraryTrack {
    pub id: LibraryId,
    /// The id of its first version, under which it is stored.
    pub family: LibraryId,
    pub lineage: Lineage,
    pub shelf: Shelf,
    /// It only orders the list.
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
    /// The first version of a family, with no lineage yet.
    pub(super) fn own(id: LibraryId, file: &TrackFile) -> Self {
        let track = file.to_track().ok();
        Self {
            id,
            family: id,
            lineage: Lineage::default(),
            shelf: Shelf::Library,
            changed: Timestamp::default(),
            is_own: true,
            name: file.name.clone(),
            text: file.to_text().into(),
            fingerprint: track.as_ref().map(|track| track.fingerprint().value()),
            ace: None,
            track: track.map(Rc::new).into(),
        }
    }

    /// A file has the same id and lineage wherever it arrives, so that two devices' libraries merge into one.
    pub(super) fn received(track: &Track) -> Self {
        let as_written = Track::parse(track.source().as_bytes()).ok();
        let id = LibraryId(hash_text(track.source()));
        Self {
            id,
            family: id,
            lineage: Lineage::of_text(track.source()),
            shelf: Shelf::Library,
            changed: Timestamp::default(),
            is_own: false,
            name: track.name.clone(),
            text: Rc::clone(track.source()),
            fingerprint: as_written.as_ref().map(|track| track.fingerprint().value()),
            ace: None,
            track: as_written.map(Rc::new).into(),
        }
    }

    /// Unless it has a fault.
    pub fn track(&self) -> Option<&Rc<Track>> {
        self.track.get_or_init(|| Track::parse(self.text.as_bytes()).ok().map(Rc::new)).as_ref()
    }

    /// Whether the two files say the same, whatever their comments and spacing.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let file = |track: &Self| TrackFile::parse(&track.text).ok();
        self.fingerprint == other.fingerprint
            && (self.text == other.text || file(self).is_some_and(|own| Some(own) == file(other)))
    }

    /// Joins two copies of one version. Each may have learnt the ace's time, or have been received at another moment.
    fn joined(&self, other: &Self) -> Self {
        let first = if self.contents() <= other.contents() { self } else { other };
        Self {
            changed: self.changed.max(other.changed),
            is_own: self.is_own || other.is_own,
            ace: self.ace.max(other.ace),
            ..first.clone()
        }
    }

    fn contents(&self) -> impl Ord + '_ {
        (self.id, self.family, &self.lineage, self.shelf, &self.text, &self.name, self.fingerprint)
    }
}

impl PartialEq for LibraryTrack {
    fn eq(&self, other: &Self) -> bool {
        self.contents() == other.contents()
            && (self.changed, self.is_own, self.ace) == (other.changed, other.is_own, other.ace)
    }
}

/// The versions of one track of which none has come from another, in the order of their lineages. There is more than
/// one only after edits that were made apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Family(Vec<Rc<LibraryTrack>>);

impl Family {
    pub fn versions(&self) -> &[Rc<LibraryTrack>] {
        &self.0
    }

    /// Takes `version` in place of those that it has come from, unless one has come from it.
    pub fn add(&mut self, mut version: Rc<LibraryTrack>) {
        match self.0.iter().find(|held| held.lineage.includes(&version.lineage)) {
            Some(held) if held.lineage != version.lineage || *held == version => return,
            Some(held) => version = Rc::new(held.joined(&version)),
            None => {}
        }
        self.0.retain(|held| !version.lineage.includes(&held.lineage));
        self.0.insert(self.0.partition_point(|held| held.lineage < version.lineage), version);
    }

    pub fn merge(&mut self, other: &Self) {
        for version in &other.0 {
            self.add(Rc::clone(version));
        }
    }
}

/// Whether every copy of the game has `track`, or can grow it.
pub fn is_built_in(track: &Track) -> bool {
    let is_same = |id: TrackId| {
        let shipped = id.load().with_laps(track.laps);
        // Earlier releases shipped it without its bonus rings.
        [shipped.fingerprint(), shipped.fingerprint_without_bonus()].contains(&track.fingerprint())
    };
    TrackId::named(&track.name.replace(' ', "-")).is_some_and(is_same) || track.day().is_some()
}
