//! The list of tracks, and what can be done with a track on it.

use super::context::Context;
use super::game_mode::GameMode;
use super::scene_builder::Destination;
use super::{editing, file_names, naming};
use crate::editor::{Trial, Verdict};
use crate::profile::{FriendRun, LibraryId, Profile, RecordKey, Shelf};
use crate::replay::{Course, MAX_LINK};
use crate::rules::Rules;
use crate::text::tr;
use crate::track::{ShippedTracks, Track, TrackFile};
use crate::ui::pages::earlier::EarlierRecord;
use crate::ui::pages::editor::trouble_at;
use crate::ui::pages::naming::Subject;
use crate::ui::pages::track::{LapRecords, SharedTrack};
use crate::ui::{QrCode, Sheet, TrackAction, TrackRef};
use std::collections::BTreeSet;
use std::rc::Rc;

/// The laps that a race on a shipped track may have been set to.
pub const LAPS: std::ops::RangeInclusive<u32> = 1..=5;

/// What the list's pages show besides the profile's tracks.
#[derive(Debug, Default)]
pub struct Library {
    /// The player's records on the track whose page is open.
    pub records: Vec<LapRecords>,
    /// The friends' runs on the track whose page is open, with the course that they flew.
    pub friends: Option<(Course, Vec<Rc<FriendRun>>)>,
    /// Why that track has no medals, if the ace could set none.
    pub no_medals: Option<String>,
    /// The ace's race on the track whose page is open, which sets its medals.
    trial: Option<Trial>,
    /// The records on the page of earlier ones.
    pub earlier: Vec<(EarlierRecord, GameMode)>,
    /// The link that was last put on show.
    pub shared: Option<SharedTrack>,
}

impl Library {
    /// Returns where the action leads, if it leaves the list.
    pub fn act(&mut self, action: TrackAction, reference: TrackRef, context: &mut Context) -> Option<Destination> {
        match (action, reference) {
            (TrackAction::Race, _) => {
                let track = track(reference, context.tracks, context.profile)?;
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
            (TrackAction::Share, _) => match self.no_medals.as_ref().filter(|_| self.is_faulty()) {
                Some(fault) => context.ui.notices.complain(fault),
                None => self.share(&*track(reference, context.tracks, context.profile)?, reference, context),
            },
            (TrackAction::Export, _) => export(reference, context),
            (TrackAction::Rename, TrackRef::Library(id)) => naming::ask(Subject::Track(id), context),
            (TrackAction::Delete, TrackRef::Library(id)) => delete(id, context),
            (TrackAction::Restore, TrackRef::Library(id)) => restore(id, context),
            // A shipped track cannot be changed.
            (_, TrackRef::Shipped(_)) => {}
        }
        None
    }

    /// Readies a track's own page. If the ace has yet to set its medals, it does so meanwhile.
    pub fn look_up(&mut self, reference: TrackRef, context: &mut Context) {
        self.friends = friends_on(reference, context);
        self.records = records_on(reference, context);
        self.no_medals = None;
        self.trial = None;
        let TrackRef::Library(id) = reference else { return };
        let untimed = context.profile.library_track(id).filter(|held| held.ace.is_none());
        self.trial = untimed.and_then(|held| held.track().cloned()).map(Trial::new);
    }

    /// One frame's work on those medals, for as long as that page is open.
    pub fn step_ace_trial(&mut self, context: &mut Context) {
        let is_wanted = context.ui.is_on_a_tracks_page();
        self.trial.take_if(|_| !is_wanted);
        let Some(trial) = self.trial.as_mut().filter(|trial| trial.verdict == Verdict::Checking) else { return };
        trial.advance();
        match trial.verdict {
            Verdict::Flyable(Some(ace)) => context.profile.note_ace(&trial.track, ace),
            Verdict::Flyable(None) => self.no_medals = Some(tr!("editor.flyable-untimed").to_owned()),
            Verdict::Faulty(waypoint, trouble) => self.no_medals = Some(trouble_at(&trial.track, waypoint, trouble)),
            Verdict::Empty | Verdict::Checking => {}
        }
    }

    fn is_faulty(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| matches!(trial.verdict, Verdict::Faulty(..)))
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

    pub fn remove_friend(&mut self, index: usize, context: &mut Context) {
        let Some((course, runs)) = self.friends.as_mut().filter(|(_, runs)| index < runs.len()) else { return };
        let saved = context.profile.remove_friend(course, &runs.remove(index));
        context.report(saved);
        if runs.is_empty() {
            self.friends = None;
            context.ui.sheets.pop();
        }
    }
}

fn delete(id: LibraryId, context: &mut Context) {
    let Some(held) = context.profile.library_track(id).cloned() else { return };
    context.ui.notices.tell(tr!("notice.binned", name = held.name));
    let (_, saved) = context.profile.move_track(&held, Shelf::Bin);
    context.report(saved);
    context.ui.sheets.pop();
}

fn restore(id: LibraryId, context: &mut Context) {
    let Some(held) = context.profile.bin().iter().find(|track| track.id == id).cloned() else { return };
    let (_, saved) = context.profile.move_track(&held, Shelf::Library);
    context.report(saved);
}

/// Each number of laps and each drone has its own record.
fn records_on(reference: TrackRef, context: &Context) -> Vec<LapRecords> {
    let Some(track) = track(reference, context.tracks, context.profile) else { return Vec::new() };
    let mut all_laps = BTreeSet::from([track.laps]);
    if !track.is_open {
        all_laps.extend(LAPS);
    }
    let over = |laps: u32| {
        let key = RecordKey::on_track(&Track::clone(&track).with_laps(laps), Rules::PRESENT);
        let times = key
            .in_every_drone_and_speed()
            .filter_map(|(craft, speed, key)| Some((craft, speed, context.profile.record(&key)?.result)));
        LapRecords { laps, times: times.collect() }
    };
    all_laps.into_iter().map(over).filter(|records| !records.times.is_empty()).collect()
}

pub fn track(reference: TrackRef, shipped: &ShippedTracks, profile: &Profile) -> Option<Rc<Track>> {
    match reference {
        TrackRef::Shipped(id) => Some(Rc::clone(shipped.get(id))),
        TrackRef::Library(id) => profile.library_track(id)?.track().cloned(),
    }
}

fn usual_laps(reference: TrackRef, track: &Track, context: &Context) -> u32 {
    match reference {
        TrackRef::Shipped(_) if !context.profile.settings().time_trial => context.profile.settings().laps,
        _ => track.laps,
    }
}

/// Its name and its file, which may have a fault.
fn source(reference: TrackRef, context: &Context) -> Option<(String, Rc<str>)> {
    match reference {
        TrackRef::Shipped(_) => track(reference, context.tracks, context.profile)
            .map(|track| (track.name.clone(), Rc::clone(track.source()))),
        TrackRef::Library(id) => {
            context.profile.library_track(id).map(|held| (held.name.clone(), Rc::clone(&held.text)))
        }
    }
}

/// The friends' runs on a track, if there are any, with the course that they flew.
fn friends_on(reference: TrackRef, context: &Context) -> Option<(Course, Vec<Rc<FriendRun>>)> {
    let track = track(reference, context.tracks, context.profile)?;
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
    let saved = context.profile.keep_track(id, None, &file, context.host.now).1;
    context.report(saved);
    editing::open(Some(id), context)
}
