//! What can be done with a track on the list, and what becomes of the tracks and runs that arrive.

use super::game_mode::GameMode;
use super::{file_names, Game};
use crate::editor::{Trial, Verdict};
use crate::profile::{is_built_in, FriendRun, LibraryId, LibraryTrack};
use crate::replay::{Course, SharedRun, MAX_LINK};
use crate::rules::Era;
use crate::text::tr;
use crate::track::{Day, Track, TrackFile};
use crate::ui::pages::naming::Subject;
use crate::ui::pages::track::SharedTrack;
use crate::ui::{Command, QrCode, Sheet, TrackAction, TrackRef};
use std::rc::Rc;

/// The laps that a race on a shipped track may have been set to.
const LAPS: std::ops::RangeInclusive<u32> = 1..=5;

impl Game {
    pub(super) fn act_on_track(&mut self, action: TrackAction, reference: TrackRef) {
        match (action, reference) {
            (TrackAction::Race, TrackRef::Shipped(id)) => self.execute(Command::Pick(id)),
            (TrackAction::Race, TrackRef::Library(_)) => {
                if let Some(track) = self.track(reference) {
                    self.start(GameMode::race_or_trial(Track::clone(&track), track.laps, self.profile.settings()));
                }
            }
            (TrackAction::RaceFriends, _) => {
                if let Some((course, runs)) = self.friends_on(reference) {
                    self.start(GameMode::challenge(runs[0].to_shared(course), Day::of(self.host.now)));
                }
            }
            (TrackAction::Copy, _) => self.copy(reference),
            (TrackAction::Share, _) => self.share_track(reference),
            (TrackAction::Export, _) => {
                if let Some((name, text)) = self.source(reference) {
                    self.save_file(file_names::for_track(&name), text.to_string());
                }
            }
            (TrackAction::Edit, TrackRef::Library(id)) => {
                self.profile.refresh_library();
                self.edit(Some(id));
            }
            (TrackAction::Rename, TrackRef::Library(id)) => self.ask_for_name(Subject::Track(id)),
            (TrackAction::Delete, TrackRef::Library(id)) => self.delete(id),
            (TrackAction::Restore, TrackRef::Library(id)) => self.restore(id),
            (
                TrackAction::Edit | TrackAction::Rename | TrackAction::Delete | TrackAction::Restore,
                TrackRef::Shipped(_),
            ) => {}
        }
    }

    /// The friends' runs on a track, if there are any, with the course that they flew.
    fn friends_on(&self, reference: TrackRef) -> Option<(Course, Vec<Rc<FriendRun>>)> {
        let track = self.track(reference)?;
        let usual = if matches!(reference, TrackRef::Shipped(_)) { self.profile.settings().laps } else { track.laps };
        [usual].into_iter().chain(LAPS).find_map(|laps| {
            let course = Course::Track(Track::clone(&track).with_laps(laps));
            let runs = self.profile.friends(&course, Era::PRESENT);
            (!runs.is_empty()).then_some((course, runs))
        })
    }

    /// Readies a track's own page. If the ace has yet to set its medals, it does so meanwhile.
    pub(super) fn look_up_track(&mut self, reference: TrackRef) {
        self.ui.track_friends = self.friends_on(reference);
        let TrackRef::Library(id) = reference else { return };
        let untimed = self.profile.library_track(id).filter(|held| held.ace.is_none());
        self.trial = untimed.and_then(|held| held.track().cloned()).map(Trial::new);
    }

    /// One frame's work on those medals, for as long as that page is open.
    pub(super) fn go_on_timing(&mut self) {
        let is_wanted = self.ui.sheets.iter().any(|sheet| matches!(sheet, Sheet::Track(_)));
        let Some(mut trial) = self.trial.take().filter(|_| is_wanted) else { return };
        trial.advance();
        match trial.verdict {
            Verdict::Checking => self.trial = Some(trial),
            Verdict::Flyable(ace) => self.profile.note_ace(&trial.track, ace),
            Verdict::Empty | Verdict::Faulty(..) => {}
        }
    }

    pub(super) fn keep_arrived_track(&mut self, track: &Track) {
        self.profile.refresh_library();
        let saved = self.profile.keep_received_track(track, self.host.now);
        self.ui.notices.report(saved);
    }

    /// Files a friend's run under its course, and keeps that course if the player does not have it.
    pub(super) fn keep_arrived_run(&mut self, shared: &SharedRun) {
        if let Course::Track(track) = &shared.run.course {
            let fingerprint = Some(track.fingerprint().value());
            if !is_built_in(track) && self.profile.library().iter().all(|held| held.fingerprint != fingerprint) {
                self.keep_arrived_track(track);
            }
        }
        let key = GameMode::challenge(shared.clone(), Day::of(self.host.now)).record_key(&shared.run.course);
        let is_named_as_player = shared.name == self.profile.player_name();
        let is_own_record = self.profile.record(&key).is_some_and(|best| best.result == shared.run.result);
        if !(is_named_as_player && is_own_record) {
            // It is still in the link, and holds for this visit.
            let _ = self.profile.keep_friends_run(shared);
        }
    }

    /// Gives a track that is not in the editor a new name.
    pub(super) fn rename_track(&mut self, id: LibraryId, name: String) {
        let Some(held) = self.profile.library_track(id) else { return };
        let Ok(file) = TrackFile::parse(&held.text) else { return };
        // It keeps its place on the list.
        let renamed = LibraryTrack::own(id, &TrackFile { name, ..file }, held.changed).with_origin_of(held);
        let saved = self.profile.keep_track(renamed);
        self.ui.notices.report(saved);
    }

    fn track(&self, reference: TrackRef) -> Option<Rc<Track>> {
        match reference {
            TrackRef::Shipped(id) => Some(Rc::clone(self.builder.tracks.shared(id))),
            TrackRef::Library(id) => self.profile.library_track(id)?.track().cloned(),
        }
    }

    /// Its name and its file, which may have a fault.
    fn source(&self, reference: TrackRef) -> Option<(String, Rc<str>)> {
        match reference {
            TrackRef::Shipped(_) => self.track(reference).map(|track| (track.name.clone(), Rc::clone(track.source()))),
            TrackRef::Library(id) => {
                self.profile.library_track(id).map(|held| (held.name.clone(), Rc::clone(&held.text)))
            }
        }
    }

    fn copy(&mut self, reference: TrackRef) {
        let Some(file) = self.source(reference).and_then(|(_, text)| TrackFile::parse(&text).ok()) else { return };
        let wanted = if matches!(reference, TrackRef::Shipped(_)) {
            tr!("track.my", name = file.name)
        } else {
            file.name.clone()
        };
        let file = TrackFile { name: self.profile.free_track_name(&wanted), ..file };
        let id = LibraryId(self.seed_for_tracks());
        let saved = self.profile.keep_track(LibraryTrack::own(id, &file, self.host.now));
        self.ui.notices.report(saved);
        self.edit(Some(id));
    }

    fn share_track(&mut self, reference: TrackRef) {
        let track = if self.editor().is_some() { self.sound_draft() } else { self.track(reference) };
        let Some(track) = track else { return };
        self.note_draft_shared();
        match track.link(&self.host.facts.site).ok().filter(|link| link.len() < MAX_LINK) {
            Some(link) => {
                let code = QrCode::of(&link).map(Rc::new);
                self.ui.shared_track = Some(SharedTrack { name: track.name.clone(), link, code });
                self.ui.sheets.push(Sheet::ShareTrack(reference));
            }
            None => {
                self.ui.notices.tell(tr!("notice.file-for-link"));
                self.act_on_track(TrackAction::Export, reference);
            }
        }
    }

    fn delete(&mut self, id: LibraryId) {
        let Some(held) = self.profile.library_track(id).cloned() else { return };
        match self.profile.delete_track(id) {
            Ok(()) => self.ui.deleted.push(held),
            not_saved => self.ui.notices.report(not_saved),
        }
        self.ui.sheets.pop();
    }

    fn restore(&mut self, id: LibraryId) {
        let Some(index) = self.ui.deleted.iter().position(|track| track.id == id) else { return };
        let track = Rc::unwrap_or_clone(self.ui.deleted.remove(index));
        let saved = self.profile.keep_track(track);
        self.ui.notices.report(saved);
    }
}
