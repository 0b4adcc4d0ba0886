//! The player's own tracks: listing, keeping, renaming and deleting them.

use super::{LibraryId, LibraryTrack, Profile, Saved};
use crate::format::names;
use crate::time::Timestamp;
use crate::track::Track;
use std::cmp::Reverse;
use std::rc::Rc;

impl Profile {
    /// Every track, the latest first. They are read when they are first asked for.
    pub fn library(&self) -> &[Rc<LibraryTrack>] {
        self.library.get_or_init(|| {
            let mut all = self.data.library.clone();
            for stored in self.store.library() {
                if all.get(&stored.id).is_none_or(|unstored| stored.outranks(unstored)) {
                    all.insert(stored.id, Rc::new(stored));
                }
            }
            let mut tracks: Vec<_> = all.into_values().collect();
            tracks.sort_unstable_by_key(|track| Reverse((track.changed, track.id)));
            tracks
        })
    }

    /// Has the library read again, for what another tab may have done to it.
    pub fn refresh_library(&mut self) {
        self.library.take();
    }

    pub fn library_track(&self, id: LibraryId) -> Option<&Rc<LibraryTrack>> {
        self.library().iter().find(|track| track.id == id)
    }

    /// `wanted`, with a number after it if a track has that name already.
    pub fn free_track_name(&self, wanted: &str) -> String {
        let is_free = |name: &String| self.library().iter().all(|track| track.name != *name);
        let stem =
            wanted.rsplit_once(' ').filter(|(_, last)| last.parse::<u16>().is_ok()).map_or(wanted, |(stem, _)| stem);
        let numbered = (2..).map(|number| format!("{} {number}", names::clean(stem, names::TRACK - 5)));
        [wanted.to_owned()].into_iter().chain(numbered).find(is_free).expect("some number is free")
    }

    /// Puts `track` in the library, in place of any with its id.
    pub fn keep_track(&mut self, mut track: LibraryTrack) -> Saved {
        if let Some(held) = self.library_track(track.id) {
            // A clock that stands still or runs backwards must not lose an edit.
            let least = held.changed.0.saturating_add(u64::from(held.text != track.text));
            track.changed = track.changed.max(Timestamp(least));
            track.ace = track.ace.or(held.ace.filter(|_| held.fingerprint == track.fingerprint));
        }
        let (id, track) = (track.id, Rc::new(track));
        self.data.library.insert(id, Rc::clone(&track));
        if let Some(tracks) = self.library.get_mut() {
            tracks.retain(|other| other.id != id);
            tracks.insert(tracks.partition_point(|other| (other.changed, other.id) > (track.changed, id)), track);
        }
        self.store_track(id)
    }

    /// Keeps a track that has arrived, unless the library has it.
    pub fn keep_received_track(&mut self, track: &Track, now: Timestamp) -> Saved {
        let mut new = LibraryTrack::received(track, now);
        let is_same = |held: &Rc<LibraryTrack>| held.fingerprint == new.fingerprint && held.name == new.name;
        if self.library().iter().any(is_same) {
            return Ok(());
        }
        // The player may have had it before, and have made something else of it.
        while self.library_track(new.id).is_some() {
            new.id = LibraryId(new.id.0.wrapping_add(1));
        }
        self.keep_track(new)
    }

    /// Notes the milliseconds that the ace takes on `track`, if the library has it.
    pub fn note_ace(&mut self, track: &Track, ace: u32) {
        let fingerprint = Some(track.fingerprint().value());
        let is_news = |held: &&Rc<LibraryTrack>| held.fingerprint == fingerprint && held.ace.is_none();
        for held in self.library().iter().filter(is_news).cloned().collect::<Vec<_>>() {
            // It is worked out again in the next race.
            let _ = self.keep_track(LibraryTrack { ace: Some(ace), ..LibraryTrack::clone(&held) });
        }
    }

    pub fn delete_track(&mut self, id: LibraryId) -> Saved {
        self.store.remove_library_track(id)?;
        self.data.library.remove(&id);
        self.library.get_mut().into_iter().for_each(|tracks| tracks.retain(|track| track.id != id));
        Ok(())
    }

    /// Moves a track from memory into the store.
    pub(super) fn store_track(&mut self, id: LibraryId) -> Saved {
        if let Some(track) = self.data.library.get(&id) {
            self.store.offer_library_track(track)?;
            self.data.library.remove(&id);
        }
        Ok(())
    }
}
