//! The way into the editor, out of it, and to a race on its track and back. Every edit is stored as it is made.

use super::activity::Activity;
use super::game_mode::GameMode;
use super::scene_builder::Destination;
use super::{Game, PageCue};
use crate::editor::{Draft, Editor, EditorAction, EditorEvent, Verdict};
use crate::format::names;
use crate::math::Rng;
use crate::profile::{LibraryId, LibraryTrack};
use crate::replay::Course;
use crate::rules::Era;
use crate::scene::{Cue, Scene};
use crate::text::tr;
use crate::track::{Track, TrackFile};
use crate::ui::pages::editor::trouble_at;
use crate::ui::pages::track_list::first_own_row;
use crate::ui::Sheet;
use std::rc::Rc;

/// One stay in the editor, with the races on the way.
#[derive(Debug)]
pub struct EditorSession {
    pub editor: Editor,
    /// The versions of the track that were first raced in it, and that nobody else has been given.
    tried: Vec<Rc<Track>>,
}

impl Game {
    /// The editor, while it is on show.
    pub fn editor(&self) -> Option<&Editor> {
        self.workshop.as_ref().filter(|_| matches!(self.activity, Activity::Editing)).map(|workshop| &workshop.editor)
    }

    /// Calls `act` if the editor is on show, and acts on what comes of it.
    pub(super) fn with_editor(&mut self, act: impl FnOnce(&mut Editor)) {
        let (Activity::Editing, Some(EditorSession { editor, .. })) = (&self.activity, &mut self.workshop) else {
            return;
        };
        act(editor);
        for event in editor.take_events() {
            self.follow_editor(event);
        }
    }

    /// On the player's latest track, if they have one.
    pub fn open_editor(&mut self) {
        self.profile.refresh_library();
        let latest = self.profile.library().iter().find(|track| track.is_own).map(|track| track.id);
        if latest.is_none() || !self.edit(latest) {
            self.edit(None);
        }
        self.change_stage();
    }

    /// Goes to the editor with a track of the library, or with nothing. Returns whether it could.
    pub(super) fn edit(&mut self, id: Option<LibraryId>) -> bool {
        let draft = |held: &Rc<LibraryTrack>| {
            TrackFile::parse(&held.text).map(|file| Draft { id: held.id, file: Rc::new(file) })
        };
        let draft = id.and_then(|id| self.profile.library_track(id)).map(draft).transpose();
        let names = self.profile.library().iter().map(|track| track.name.clone()).collect();
        let seed = self.seed_for_tracks();
        match draft.map_err(Into::into).and_then(|draft| Editor::open(draft, names, self.ui.screen, seed)) {
            Ok(editor) => {
                self.close_workshop();
                self.workshop = Some(EditorSession { editor, tried: Vec::new() });
                self.go_to(Destination::Editor);
                true
            }
            Err(fault) => {
                self.ui.notices.complain(tr!("editor.cannot-edit", why = fault.to_string()));
                false
            }
        }
    }

    /// The editor's track, if it can be flown. Otherwise the player is shown why not.
    pub(super) fn sound_draft(&mut self) -> Option<Rc<Track>> {
        self.with_editor(Editor::let_go);
        let editor = self.editor()?;
        let complaint = match (editor.verdict(), editor.track().cloned()) {
            (Verdict::Faulty(waypoint, trouble), Some(track)) => trouble_at(&track, waypoint, trouble),
            (_, None) => tr!("editor.draw-first").to_owned(),
            (_, track) => {
                self.with_editor(Editor::cherish);
                self.ui.notices.drop_news();
                return track;
            }
        };
        self.ui.notices.complain(complaint);
        self.with_editor(|editor| editor.act(EditorAction::ShowVerdict));
        None
    }

    pub(super) fn fly_draft(&mut self) {
        let Some(track) = self.sound_draft() else { return };
        if let (Some(workshop), None) = (&mut self.workshop, self.profile.best_on(&track)) {
            workshop.tried.push(Rc::clone(&track));
        }
        let mode = GameMode::race_or_trial(Track::clone(&track), track.laps, self.profile.settings());
        self.go_to(Destination::Run { mode, waits: false });
    }

    /// Whether the race that is on is over the editor's track.
    pub(super) fn is_test_flight(&self) -> bool {
        let (Some(workshop), Scene::Dash(scene)) = (&self.workshop, &self.scene) else { return false };
        workshop.editor.track().is_some_and(|track| track.source() == scene.race().track.source())
    }

    /// The editor's track is going to somebody else, so the player's record on it is worth keeping.
    pub(super) fn note_draft_shared(&mut self) {
        if let Some(EditorSession { editor, tried }) = &mut self.workshop {
            tried.retain(|track| Some(track) != editor.track());
        }
    }

    /// To the list of tracks, where the player's now stands. With nothing drawn, the title will do.
    pub(super) fn leave_editor(&mut self) {
        let has_track = self.editor().is_some_and(|editor| editor.track().is_some());
        self.ui.notices.drop_news();
        self.go_to(Destination::Title);
        if has_track {
            self.list_tracks_from(first_own_row(&self.ui.screen));
        }
    }

    pub(super) fn copy_a_track(&mut self) {
        self.go_to(Destination::Title);
        self.list_tracks_from(0);
        self.ui.notices.tell(tr!("editor.how-to-copy"));
    }

    /// Forgets the records on versions of the track that are gone, which would only fill the storage.
    pub(super) fn close_workshop(&mut self) {
        for track in self.workshop.take().map(|workshop| workshop.tried).unwrap_or_default() {
            let fingerprint = track.fingerprint();
            let is_kept = self.profile.library().iter().any(|held| held.fingerprint == Some(fingerprint.value()));
            if !is_kept && !self.ships(&track) {
                self.profile.forget_record(&track);
            }
        }
    }

    /// New tracks' ids come from it. It changes with the library, so ids do not repeat where the clock and the entropy do.
    pub(super) fn seed_for_tracks(&mut self) -> u64 {
        let latest = self.profile.library().first().map_or(0, |latest| latest.id.0.wrapping_add(latest.changed.0));
        Rng::stream(self.builder.fresh_seed() ^ self.host.now.0, latest).next_u64()
    }

    fn list_tracks_from(&mut self, row: usize) {
        self.change_stage();
        self.ui.sheets.push(Sheet::Tracks);
        self.ui.scroller.jump_to(row);
    }

    /// Times belong to the very track that they were set on. So one that has any stays in the library beside its edit,
    /// unless they are only the player's own tries during this stay.
    fn keep_raced_version(&mut self, edited: &LibraryTrack) {
        let Some(held) = self.profile.library_track(edited.id).filter(|held| held.fingerprint != edited.fingerprint)
        else {
            return;
        };
        let Some(track) = held.track().cloned() else { return };
        let is_a_try = self
            .workshop
            .iter()
            .flat_map(|workshop| &workshop.tried)
            .any(|tried| tried.fingerprint() == track.fingerprint());
        let has_record = !is_a_try && self.profile.best_on(&track).is_some();
        let has_friends = !self.profile.friends(&Course::Track(Track::clone(&track)), Era::PRESENT).is_empty();
        let has_a_twin =
            self.profile.library().iter().any(|other| other.id != held.id && other.fingerprint == held.fingerprint);
        if (has_record || has_friends) && !has_a_twin && !self.ships(&track) {
            let name =
                self.profile.free_track_name(&tr!("track.raced", name = names::clean(&held.name, names::TRACK - 16)));
            let file = TrackFile { name: name.clone(), ..track.file() };
            let changed = held.changed;
            let kept = LibraryTrack::own(LibraryId(self.seed_for_tracks()), &file, changed);
            self.ui.notices.tell(tr!("notice.times-stay", name = name));
            let saved = self.profile.keep_track(kept);
            self.ui.notices.report(saved);
        }
    }

    fn ships(&self, track: &Track) -> bool {
        self.builder.tracks.iter().any(|(_, shipped)| shipped.fingerprint() == track.fingerprint())
    }

    fn follow_editor(&mut self, event: EditorEvent) {
        match event {
            EditorEvent::Changed(Draft { id, file }) => {
                // It must be the latest, to be the one that the editor opens on, whatever the clock says.
                let after_the_rest = self.profile.library().first().map(|latest| latest.changed.next());
                let edited = LibraryTrack::own(id, &file, self.host.now.max(after_the_rest.unwrap_or_default()));
                self.keep_raced_version(&edited);
                let saved = self.profile.keep_track(edited);
                self.ui.notices.report(saved);
                self.outbox.page_cues.push(PageCue::Edited);
            }
            EditorEvent::Unmade(id) => {
                self.outbox.page_cues.push(PageCue::Erased);
                let saved = self.profile.delete_track(id);
                self.ui.notices.report(saved);
            }
            EditorEvent::Shelved(name) => self.ui.notices.tell(tr!("notice.kept", name = name)),
            EditorEvent::Selected => self.outbox.cues.push(Cue::Focus),
            EditorEvent::Timed(track, ace) => self.profile.note_ace(&track, ace),
            EditorEvent::Hint(words) => self.ui.notices.tell(words),
        }
    }
}
