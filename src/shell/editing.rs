//! A stay in the editor, with the races on its track along the way. Every edit is stored as it is made.

use super::context::Context;
use super::game_mode::GameMode;
use super::scene_builder::Destination;
use crate::editor::{Draft, Editor, EditorAction, EditorEvent, Verdict};
use crate::format::names;
use crate::format::text_file::FileError;
use crate::math::Rng;
use crate::profile::{LibraryId, LibraryTrack, Shelf};
use crate::replay::Course;
use crate::rules::Rules;
use crate::scene::{Cue, Scene};
use crate::text::tr;
use crate::track::{Track, TrackFile};
use crate::ui::pages::editor::trouble_at;
use std::collections::BTreeMap;
use std::rc::Rc;

/// It lasts from when the editor opens until the player is back at the title.
#[derive(Debug, Default)]
pub struct EditorSession {
    /// The editor, while the player is flying and it is not the scene.
    aside: Option<Box<Editor>>,
    /// The versions of the track that were first raced in this stay, and that nobody else has been given.
    tried: Vec<Rc<Track>>,
    /// Under the id of each track that has been in the editor, the stored version that the next edit comes from.
    bases: BTreeMap<LibraryId, Rc<LibraryTrack>>,
    /// The copies that have been made in this stay to keep a version's times.
    raced_copies: Vec<Rc<LibraryTrack>>,
}

/// The way to the editor with a track of the library, or with nothing. If there is none, the player is told why.
pub fn open(id: Option<LibraryId>, context: &mut Context) -> Option<Destination> {
    let draft = |held: &Rc<LibraryTrack>| file_of(held).map(|file| Draft { id: held.id, file: Rc::new(file) });
    let draft = id.and_then(|id| context.profile.library_track(id)).map(draft).transpose();
    let names = context.profile.library().iter().map(|track| track.name.clone()).collect();
    let seed = seed_for_tracks(context);
    match draft.map_err(Into::into).and_then(|draft| Editor::open(draft, names, context.ui.screen, seed)) {
        Ok(editor) => Some(Destination::Editor(Box::new(editor))),
        Err(fault) => {
            context.ui.notices.complain(tr!("editor.cannot-edit", why = fault.to_string()));
            None
        }
    }
}

/// The way to the editor with the player's latest track, if they have one that opens.
pub fn open_latest(context: &mut Context) -> Option<Destination> {
    context.profile.refresh_library();
    let latest = context.profile.library().iter().find(|track| track.is_own).map(|track| track.id);
    open(latest, context).or_else(|| open(None, context))
}

/// New tracks' ids come from it. It changes with the library, so ids do not repeat where the clock and the entropy do.
pub fn seed_for_tracks(context: &mut Context) -> u64 {
    let latest = context.profile.library().first().map_or(0, |latest| latest.id.0.wrapping_add(latest.changed.0));
    Rng::stream(context.seeds.next_u64() ^ context.host.now.0, latest).next_u64()
}

impl EditorSession {
    pub fn set_aside(&mut self, editor: Box<Editor>) {
        self.aside = Some(editor);
    }

    /// The way back to the editor that was set aside.
    pub fn resume(&mut self) -> Option<Destination> {
        self.aside.take().map(Destination::BackToEditor)
    }

    /// Whether `scene` is a race over the editor's track.
    pub fn is_test_flight(&self, scene: &Scene) -> bool {
        let (Some(editor), Scene::Dash(scene)) = (&self.aside, scene) else { return false };
        editor.track().is_some_and(|track| track.source() == scene.race().track.source())
    }

    /// The editor's track, if it can be flown. Otherwise the player is shown why not.
    pub fn flyable_track(&mut self, editor: &mut Editor, context: &mut Context) -> Option<Rc<Track>> {
        editor.let_go();
        let judged = match (editor.verdict(), editor.track().cloned()) {
            (Verdict::Faulty(waypoint, trouble), Some(track)) => Err(trouble_at(&track, waypoint, trouble)),
            (_, None) => Err(tr!("editor.draw-first").to_owned()),
            (_, Some(track)) => Ok(track),
        };
        match &judged {
            Ok(_) => {
                editor.cherish();
                self.follow(editor, context);
                context.ui.notices.drop_news();
            }
            Err(complaint) => {
                context.ui.notices.complain(complaint);
                editor.act(EditorAction::ShowVerdict);
                self.follow(editor, context);
            }
        }
        judged.ok()
    }

    /// The way to a race on the editor's track, if it can be flown.
    pub fn test_flight(&mut self, editor: &mut Editor, context: &mut Context) -> Option<Destination> {
        let track = self.flyable_track(editor, context)?;
        if !context.profile.has_any_record_on(&track) {
            self.tried.push(Rc::clone(&track));
        }
        Some(Destination::Run {
            mode: GameMode::race_or_trial(&track, track.laps, context.profile.settings()),
            waits: false,
        })
    }

    /// `track` is going to somebody else, so the player's record on it is worth keeping.
    pub fn note_shared(&mut self, track: &Track) {
        self.tried.retain(|tried| tried.source() != track.source());
    }

    /// Forgets the records on versions of the track that are gone, which would only fill the storage.
    pub fn close(&mut self, context: &mut Context) {
        if !self.tried.is_empty() {
            context.profile.refresh_library();
        }
        for track in std::mem::take(self).tried {
            let fingerprint = Some(track.fingerprint().value());
            let is_kept = context
                .profile
                .library()
                .iter()
                .chain(context.profile.bin())
                .any(|held| held.fingerprint == fingerprint);
            if !is_kept && !is_shipped(&track, context) {
                context.profile.forget_record(&track);
            }
        }
    }

    /// Acts on all that `editor` has to tell, and shows it what other tabs have done to its track.
    pub fn follow(&mut self, editor: &mut Editor, context: &mut Context) {
        for event in editor.take_events() {
            match event {
                EditorEvent::Changed(draft) => self.keep_draft(&draft, context),
                EditorEvent::Unmade(id) => {
                    context.output.cues.push(Cue::Erased);
                    if let Some(base) = self.bases.get_mut(&id) {
                        let (gone, saved) = context.profile.move_track(base, Shelf::Gone);
                        *base = gone;
                        context.report(saved);
                    }
                }
                EditorEvent::Shelved(name) if context.profile.is_library_stored() => {
                    context.ui.notices.tell(tr!("notice.kept", name = name));
                }
                EditorEvent::Shelved(_) => {}
                EditorEvent::Selected => context.output.cues.push(Cue::Focus),
                EditorEvent::Timed(track, ace) => context.profile.note_ace(&track, ace),
                EditorEvent::Hint(words) => context.ui.notices.tell(words),
            }
        }
        self.catch_up(editor, context);
    }

    fn keep_draft(&mut self, Draft { id, file }: &Draft, context: &mut Context) {
        let base = self.bases.get(id).cloned();
        if base.as_ref().is_some_and(|base| *base.text == file.to_text()) {
            return;
        }
        // The ace's time may have been learnt since.
        let before = base.as_ref().and_then(|base| context.profile.successor_of(base)).cloned();
        let (edited, saved) = context.profile.keep_track(*id, base.as_deref(), file, context.host.now);
        context.report(saved);
        context.output.cues.push(Cue::Edited);
        self.drop_needless_copy(&edited, context);
        if let Some(before) = before {
            self.keep_raced_version(&before, context);
        }
        self.bases.insert(*id, edited);
    }

    /// Gives the editor the version that its track has become in another tab, as a step that can be undone.
    fn catch_up(&mut self, editor: &mut Editor, context: &mut Context) {
        let id = editor.draft().id;
        let base = self.bases.get(&id);
        let now = match base {
            _ if editor.track().is_none() => None,
            Some(base) => context.profile.successor_of(base),
            None => context.profile.library_track(id),
        };
        let Some(now) = now.cloned() else { return };
        let is_same_version = base.is_some_and(|base| base.lineage == now.lineage);
        if now.id != id {
            editor.change_id(now.id);
            self.bases.remove(&id);
        }
        if !is_same_version {
            if let Ok(file) = file_of(&now) {
                editor.take_outside_edit(file);
            }
        }
        self.bases.insert(now.id, now);
    }

    /// Times belong to the very track that they were set on. So one that has any stays in the library beside its edit,
    /// unless they are only the player's own tries during this stay.
    fn keep_raced_version(&mut self, before: &LibraryTrack, context: &mut Context) {
        if context.profile.library().iter().any(|other| other.fingerprint == before.fingerprint) {
            return;
        }
        let Some(track) = before.track() else { return };
        let is_a_try = self.tried.iter().any(|tried| tried.fingerprint() == track.fingerprint());
        let has_record = !is_a_try && context.profile.has_any_record_on(track);
        let has_friends = !context.profile.friends(&Course::Track(Rc::clone(track)), Rules::PRESENT).is_empty();
        if !(has_record || has_friends) || is_shipped(track, context) {
            return;
        }
        let wanted = tr!("track.raced", name = names::clean(&before.name, names::TRACK - 16));
        let name = context.profile.free_track_name(&wanted);
        let Some((copy, saved)) = context.profile.keep_copy(before, name) else { return };
        match saved {
            Ok(()) => context.ui.notices.tell(tr!("notice.times-stay", name = copy.name)),
            not_saved => context.report(not_saved),
        }
        self.raced_copies.push(copy);
    }

    /// An undo has brought back the very track that a copy was made to keep.
    fn drop_needless_copy(&mut self, edited: &LibraryTrack, context: &mut Context) {
        for copy in self.raced_copies.extract_if(.., |copy| copy.fingerprint == edited.fingerprint) {
            let (_, saved) = context.profile.move_track(&copy, Shelf::Gone);
            context.ui.notices.drop_news();
            context.report(saved);
        }
    }
}

/// Its file, under the name that the list gives it.
fn file_of(held: &LibraryTrack) -> Result<TrackFile, FileError> {
    TrackFile::parse(&held.text).map(|file| TrackFile { name: held.name.clone(), ..file })
}

fn is_shipped(track: &Track, context: &Context) -> bool {
    context.tracks.iter().any(|(_, shipped)| shipped.fingerprint() == track.fingerprint())
}
