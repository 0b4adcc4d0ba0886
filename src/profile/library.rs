//! The player's own tracks: listing, keeping, renaming and deleting them. Each change is a new version.

use super::library_track::{Family, Shelf};
use super::listing::{free_name, Listing};
use super::{LibraryId, LibraryTrack, Profile, SaveData, Saved};
use crate::time::Timestamp;
use crate::track::{Track, TrackFile};
use std::collections::BTreeMap;
use std::rc::Rc;

impl Profile {
    /// Every track, the latest first. They are read when they are first asked for.
    pub fn library(&self) -> &[Rc<LibraryTrack>] {
        &self.listing().tracks
    }

    /// The tracks that have been deleted, and can be restored.
    pub fn bin(&self) -> &[Rc<LibraryTrack>] {
        &self.listing().bin
    }

    /// Whether every change to the tracks is in storage.
    pub fn is_library_stored(&self) -> bool {
        self.data.library.is_empty()
    }

    /// Has the library read again, for what another tab may have done to it.
    pub fn refresh_library(&mut self) {
        self.families.take();
        self.listing.take();
    }

    pub fn library_track(&self, id: LibraryId) -> Option<&Rc<LibraryTrack>> {
        self.library().iter().find(|track| track.id == id)
    }

    /// The track in the library that `version` is or has become.
    pub fn successor_of(&self, version: &LibraryTrack) -> Option<&Rc<LibraryTrack>> {
        let has_come_from_it =
            |held: &Rc<LibraryTrack>| held.family == version.family && held.lineage.includes(&version.lineage);
        let successors =
            self.library().iter().filter(|track| self.listing().versions[&track.id].iter().any(has_come_from_it));
        successors.min_by_key(|track| track.id != version.id)
    }

    /// `wanted`, with a number after it if a track has that name already.
    pub fn free_track_name(&self, wanted: &str) -> String {
        free_name(wanted, |name| self.library().iter().any(|track| track.name == name))
    }

    /// Keeps `file` at the top of the list, as an edit of `base` or else as a new track. Returns the new version.
    pub fn keep_track(
        &mut self,
        id: LibraryId,
        base: Option<&LibraryTrack>,
        file: &TrackFile,
        now: Timestamp,
    ) -> (Rc<LibraryTrack>, Saved) {
        let version = LibraryTrack { changed: self.after_all_tracks(now), ..LibraryTrack::own(id, file) };
        self.replace_track(base, version)
    }

    /// Keeps `original` under another `name` as a track of its own, with its medals and its place on the list.
    pub fn keep_copy(&mut self, original: &LibraryTrack, name: String) -> Option<(Rc<LibraryTrack>, Saved)> {
        let id = LibraryId(self.author.fresh_id());
        Some(self.replace_track(None, renamed(original, id, name)?))
    }

    pub fn rename_track(&mut self, id: LibraryId, name: String) -> Saved {
        let Some(held) = self.library_track(id).cloned() else { return Ok(()) };
        renamed(&held, id, name).map_or(Ok(()), |version| self.replace_track(Some(&held), version).1)
    }

    /// Keeps a track that has arrived, unless the library has it.
    pub fn keep_received_track(&mut self, track: &Track, now: Timestamp) -> Saved {
        let mut new = LibraryTrack { changed: self.after_all_tracks(now), ..LibraryTrack::received(track) };
        if self.library().iter().any(|held| held.is_twin_of(&new)) {
            return self.store_tracks();
        }
        if self.families().contains_key(&new.family) {
            // The player had it before, and has edited or deleted it since. This is a new start beside that.
            new.lineage = self.author.edit(&new.lineage);
        }
        self.add_version(Rc::new(new));
        self.store_tracks()
    }

    /// Notes the milliseconds that the ace takes on `track`, if the library has it.
    pub fn note_ace(&mut self, track: &Track, ace: u32) {
        let fingerprint = Some(track.fingerprint().value());
        let is_news = |held: &&Rc<LibraryTrack>| held.fingerprint == fingerprint && held.ace.is_none();
        let untimed: Vec<_> = self.families().values().flat_map(Family::versions).filter(is_news).cloned().collect();
        for held in untimed {
            self.add_version(Rc::new(LibraryTrack { ace: Some(ace), ..LibraryTrack::clone(&held) }));
        }
        // It is worked out again in the next race.
        let _ = self.store_tracks();
    }

    /// Deletes, restores or destroys `track`. Returns the version that says so.
    pub fn move_track(&mut self, track: &LibraryTrack, shelf: Shelf) -> (Rc<LibraryTrack>, Saved) {
        // The list may have given it a number, which is not part of its name.
        let stored = self.versions_behind(track).first().map_or(track.clone(), |own| LibraryTrack::clone(own));
        let version = LibraryTrack { id: track.id, shelf, ..stored };
        self.replace_track(Some(track), if shelf == Shelf::Gone { emptied(&version) } else { version })
    }

    pub fn empty_bin(&mut self) -> Saved {
        let mut saved = Ok(());
        for track in self.bin().to_owned() {
            saved = self.move_track(&track, Shelf::Gone).1;
        }
        saved
    }

    /// Puts into the bin each track of `backup` that has been destroyed since. Returns whether there were any.
    pub fn bin_destroyed_tracks(&mut self, backup: &SaveData) -> (bool, Saved) {
        let mut has_binned = false;
        for track in backup.library.values().flat_map(Family::versions).filter(|track| track.shelf == Shelf::Library) {
            let versions = self.families().get(&track.family).map_or(&[][..], Family::versions);
            let is_destroyed = versions.iter().all(|version| version.shelf == Shelf::Gone);
            let has_a_twin = self.library().iter().chain(self.bin()).any(|held| held.is_twin_of(track));
            let Some(last) = versions.first().filter(|_| is_destroyed && !has_a_twin).cloned() else { continue };
            let lineage = self.author.edit(&last.lineage);
            self.add_version(Rc::new(LibraryTrack { lineage, shelf: Shelf::Bin, ..LibraryTrack::clone(track) }));
            has_binned = true;
        }
        (has_binned, self.store_tracks())
    }

    /// Moves all versions that are only in memory into the store, as far as it has room.
    pub(super) fn store_tracks(&mut self) -> Saved {
        let mut saved = Ok(());
        for (id, family) in std::mem::take(&mut self.data.library) {
            match self.store.offer_family(id, &family) {
                Ok(merged) => {
                    self.listing.take();
                    if let Some(families) = self.families.get_mut() {
                        families.insert(id, merged);
                    }
                }
                Err(not_saved) => {
                    self.data.library.insert(id, family);
                    saved = Err(not_saved);
                }
            }
        }
        saved
    }

    /// Stores `version` as coming from `base`. The twins that were hidden behind `base` go with it.
    fn replace_track(&mut self, base: Option<&LibraryTrack>, mut version: LibraryTrack) -> (Rc<LibraryTrack>, Saved) {
        if let Some(base) = base {
            for twin in self.versions_behind(base).iter().skip(1) {
                let lineage = self.author.edit(&twin.lineage);
                self.add_version(Rc::new(LibraryTrack { lineage, ..emptied(twin) }));
            }
            version.family = base.family;
            version.lineage = base.lineage.clone();
            if version.fingerprint == base.fingerprint {
                version.ace = version.ace.or(base.ace);
            }
        }
        version.lineage = self.author.edit(&version.lineage);
        let version = Rc::new(version);
        self.add_version(Rc::clone(&version));
        (version, self.store_tracks())
    }

    /// The stored versions that a `listed` track stands for, unless it has changed since it was listed.
    fn versions_behind(&self, listed: &LibraryTrack) -> Vec<Rc<LibraryTrack>> {
        let versions = self.listing().versions.get(&listed.id);
        versions.filter(|versions| versions[0].lineage == listed.lineage).cloned().unwrap_or_default()
    }

    fn add_version(&mut self, version: Rc<LibraryTrack>) {
        if let Some(families) = self.families.get_mut() {
            families.entry(version.family).or_default().add(Rc::clone(&version));
        }
        self.listing.take();
        self.data.add_to_library(version);
    }

    /// What is changed now comes first, even after a track that was changed while the clock was ahead.
    fn after_all_tracks(&self, now: Timestamp) -> Timestamp {
        self.library().first().map_or(now, |latest| latest.changed.next().max(now))
    }

    fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| Listing::of(self.families().values().flat_map(Family::versions)))
    }

    fn families(&self) -> &BTreeMap<LibraryId, Family> {
        self.families.get_or_init(|| {
            let mut all = self.data.library.clone();
            for version in self.store.library() {
                all.entry(version.family).or_default().add(version);
            }
            all
        })
    }
}

fn renamed(track: &LibraryTrack, id: LibraryId, name: String) -> Option<LibraryTrack> {
    let file = TrackFile { name, ..TrackFile::parse(&track.text).ok()? };
    Some(LibraryTrack { changed: track.changed, is_own: track.is_own, ace: track.ace, ..LibraryTrack::own(id, &file) })
}

fn emptied(track: &LibraryTrack) -> LibraryTrack {
    LibraryTrack {
        shelf: Shelf::Gone,
        name: String::new(),
        text: "".into(),
        fingerprint: None,
        ace: None,
        track: Default::default(),
        ..track.clone()
    }
}
