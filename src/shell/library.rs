//! The list of tracks, and what can be done with a track on it.

use super::context::Context;
use super::game_mode::GameMode;
use super::scene_builder::Destination;
use super::{editing, file_names, naming};
use crate::editor::{Trial, Verdict};
use crate::profile::{FriendRun, LibraryId, LibraryTrack};
use crate::replay::{Course, MAX_LINK};
use crate::rules::Rules;
use crate::text::tr;
use crate::track::{Track, TrackFile};
use crate::ui::pages::naming::Subject;
use crate::ui::pages::track::SharedTrack;
use crate::ui::{QrCode, Sheet, TrackAction, TrackRef};
use std::rc::Rc;

/// The laps that a race on a shipped track may have been set to.
const LAPS: std::ops::RangeInclusive<u32> = 1..=5;

/// What the list's pages show besides the profile's tracks.
#[derive(Debug, Default)]
pub struct Library {
    /// The tracks that have been deleted since the last race, and can be restored.
    pub deleted: Vec<Rc<LibraryTrack>>,
    /// The friends' runs on the track whose page is open, with the course that they flew.
    pub friends: Option<(Course, Vec<Rc<FriendRun>>)>,
    /// The link that was last put on show.
    pub shared: Option<SharedTrack>,
    /// The ace's race on the track whose page is open, which sets its medals.
    trial: Option<Trial>,
}

impl Library {
    /// Returns where the action leads, if it leaves the list.
    pub fn act(&mut self, action: TrackAction, reference: TrackRef, context: &mut Context) -> Option<Destination> {
        match (action, reference) {
            (TrackAction::Race, _) => {
                let track = track(reference, context)?;
                let mode =
                    GameMode::race_or_trial(&track, usual_laps(reference, &track, context), context.profile.settings());
                return Some(Destination::Play(mode));
            }
            (TrackAction::RaceFriends, _) => {
                let (course, runs) = friends_on(reference, context)?;
                return Some(Destination::Play(GameMode::challenge(runs[0].to_shared(course), context.today())));
            }
            (TrackAction::Copy, _) => return copy(reference, context),
            (TrackAction::Edit, TrackRef::Library(id)) => {
                context.profile.refresh_library();
                return editing::open(Some(id), context);
            }
            (TrackAction::Share, _) => self.share(&*track(reference, context)?, reference, context),
            (TrackAction::Export, _) => export(reference, context),
            (TrackAction::Rename, TrackRef::Library(id)) => naming::ask(Subject::Track(id), context),
            (TrackAction::Delete, TrackRef::Library(id)) => self.delete(id, context),
            (TrackAction::Restore, TrackRef::Library(id)) => self.restore(id, context),
            // A shipped track cannot be changed.
            (_, TrackRef::Shipped(_)) => {}
        }
        None
    }

    /// Readies a track's own page. If the ace has yet to set its medals, it does so meanwhile.
    pub fn look_up(&mut self, reference: TrackRef, context: &mut Context) {
        self.friends = friends_on(reference, context);
        let TrackRef::Library(id) = reference else { return };
        let untimed = context.profile.library_track(id).filter(|held| held.ace.is_none());
        self.trial = untimed.and_then(|held| held.track().cloned()).map(Trial::new);
    }

    /// One frame's work on those medals, for as long as that page is open.
    pub fn step_ace_trial(&mut self, context: &mut Context) {
        let is_wanted = context.ui.sheets.iter().any(|sheet| matches!(sheet, Sheet::Track(_)));
        let Some(mut trial) = self.trial.take().filter(|_| is_wanted) else { return };
        trial.advance();
        match trial.verdict {
            Verdict::Checking => self.trial = Some(trial),
            Verdict::Flyable(ace) => context.profile.note_ace(&trial.track, ace),
            Verdict::Empty | Verdict::Faulty(..) => {}
        }
    }

    /// Shows the link to `track`, or hands out its file if a link would be too long.
    pub fn share(&mut self, track: &Track, reference: TrackRef, context: &mut Context) {
        match track.link(&context.host.facts.site).ok().filter(|link| link.len() < MAX_LINK) {
            Some(link) => {
                let code = QrCode::of(&link).map(Rc::new);
                self.shared = Some(SharedTrack { name: track.name.clone(), link, code });
                context.ui.sheets.push(Sheet::ShareTrack(reference));
            }
            None => {
                context.ui.notices.tell(tr!("notice.file-for-link"));
                export(reference, context);
            }
        }
    }

    pub fn forget_deleted(&mut self) {
        self.deleted.clear();
    }

    fn delete(&mut self, id: LibraryId, context: &mut Context) {
        let Some(held) = context.profile.library_track(id).cloned() else { return };
        match context.profile.delete_track(id) {
            Ok(()) => self.deleted.push(held),
            not_saved => context.report(not_saved),
        }
        context.ui.sheets.pop();
    }

    fn restore(&mut self, id: LibraryId, context: &mut Context) {
        let Some(index) = self.deleted.iter().position(|track| track.id == id) else { return };
        let saved = context.profile.keep_track(Rc::unwrap_or_clone(self.deleted.remove(index)));
        context.report(saved);
    }
}

fn track(reference: TrackRef, context: &Context) -> Option<Rc<Track>> {
    match reference {
        TrackRef::Shipped(id) => Some(Rc::clone(context.tracks.get(id))),
        TrackRef::Library(id) => context.profile.library_track(id)?.track().cloned(),
    }
}

fn usual_laps(reference: TrackRef, track: &Track, context: &Context) -> u32 {
    match reference {
        TrackRef::Shipped(_) => context.profile.settings().laps,
        TrackRef::Library(_) => track.laps,
    }
}

/// Its name and its file, which may have a fault.
fn source(reference: TrackRef, context: &Context) -> Option<(String, Rc<str>)> {
    match reference {
        TrackRef::Shipped(_) => track(reference, context).map(|track| (track.name.clone(), Rc::clone(track.source()))),
        TrackRef::Library(id) => {
            context.profile.library_track(id).map(|held| (held.name.clone(), Rc::clone(&held.text)))
        }
    }
}

/// The friends' runs on a track, if there are any, with the course that they flew.
fn friends_on(reference: TrackRef, context: &Context) -> Option<(Course, Vec<Rc<FriendRun>>)> {
    let track = track(reference, context)?;
    [usual_laps(reference, &track, context)].into_iter().chain(LAPS).find_map(|laps| {
        let course = Course::Track(Rc::new(Track::clone(&track).with_laps(laps)));
        let runs = context.profile.friends(&course, Rules::PRESENT);
        (!runs.is_empty()).then_some((course, runs))
    })
}

fn export(reference: TrackRef, context: &mut Context) {
    if let Some((name, text)) = source(reference, context) {
        context.output.save_file(file_names::for_track(&name), text.to_string());
    }
}

/// Makes a copy, and returns the way to the editor with it.
fn copy(reference: TrackRef, context: &mut Context) -> Option<Destination> {
    let file = TrackFile::parse(&source(reference, context)?.1).ok()?;
    let wanted = match reference {
        TrackRef::Shipped(_) => tr!("track.my", name = file.name),
        TrackRef::Library(_) => file.name.clone(),
    };
    let file = TrackFile { name: context.profile.free_track_name(&wanted), ..file };
    let id = LibraryId(editing::seed_for_tracks(context));
    let saved = context.profile.keep_track(LibraryTrack::own(id, &file, context.host.now));
    context.report(saved);
    editing::open(Some(id), context)
}
