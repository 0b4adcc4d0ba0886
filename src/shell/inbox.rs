//! What becomes of each link or file that arrives. It is kept at once, a track is checked a little in each frame, and
//! then it is offered to be flown or watched.

use super::arrivals::{self, Carrier, Received, Refusal};
use super::context::Context;
use super::game_mode::{daily_raid_of, GameMode};
use super::scene_builder::Destination;
use crate::ai::TrackCheck;
use crate::editor::Trouble;
use crate::journey::Hoard;
use crate::profile::{is_built_in, LibraryTrack, NotSaved, Opened, RecordKey, Settings};
use crate::replay::{Course, Recording, RunResult};
use crate::text::tr;
use crate::track::fault::Fault;
use crate::track::{Day, Track};
use crate::ui::pages::editor::trouble_at;
use crate::ui::words::dare;
use crate::ui::{Notices, Sheet, Ui};
use std::fmt::Display;
use std::rc::Rc;

/// Steps of a track's check in a frame. Most tracks take fewer in all.
const CHECK_STEPS: u32 = 5;

#[derive(Debug, Default)]
pub struct Inbox {
    /// What waits for the player's word.
    pub waiting: Option<Offer>,
    /// The check of a track that has arrived, while it is under way.
    pub check: Option<(TrackCheck, Carrier)>,
    /// What is wrong with the last track that was refused.
    pub track_fault: String,
}

/// What the inbox asks of the game.
#[must_use]
pub enum Delivery {
    Nothing,
    /// A page has opened over whatever was going on, which should pause.
    Interruption,
    /// What has arrived is from a later release.
    NeedsUpdate,
    Ready(Offer),
}

/// Something that has arrived, and would end what the player is doing.
#[derive(Debug)]
pub enum Offer {
    Challenge { run: Box<RunResult>, is_own: bool },
    Replay(Rc<Recording>),
    Track { track: Rc<Track>, carrier: Carrier, is_kept: bool, fault: Option<Fault> },
}

impl Inbox {
    pub fn receive(&mut self, bytes: &[u8], context: &mut Context) -> Delivery {
        match arrivals::read(bytes) {
            Ok(Received::Challenge(mut run)) => {
                keep_challenge(&mut run, context);
                Delivery::Ready(Offer::Challenge { is_own: context.profile.has_sent(&run), run })
            }
            Ok(Received::Replay(recording)) => Delivery::Ready(Offer::Replay(recording)),
            Ok(Received::Track(track, carrier)) => self.start_track_check(*track, carrier, context),
            Ok(Received::Save(save)) => {
                import(&save, context);
                Delivery::Nothing
            }
            Err(Refusal::Track(fault)) => self.refuse_track(fault, context.ui),
            Err(Refusal::Newer(complaint)) => {
                context.ui.notices.complain(complaint);
                Delivery::NeedsUpdate
            }
            Err(Refusal::Other(complaint)) => {
                context.ui.notices.complain(complaint);
                Delivery::Nothing
            }
        }
    }

    /// One frame's work on the check. It is given up once its page has been closed.
    pub fn step_track_check(&mut self, context: &mut Context) -> Delivery {
        let is_wanted = context.ui.sheets.last() == Some(&Sheet::Checking);
        let Some((mut check, carrier)) = self.check.take().filter(|_| is_wanted) else { return Delivery::Nothing };
        let Some(verdict) = check.advance(CHECK_STEPS) else {
            self.check = Some((check, carrier));
            return Delivery::Nothing;
        };
        context.ui.sheets.pop();
        match verdict {
            Err(fault) if !fault.cause.still_opens() => self.refuse_track(fault, context.ui),
            _ => {
                let (track, is_kept) = (Rc::clone(check.track()), keep_track(check.track(), context));
                Delivery::Ready(Offer::Track { track, carrier, is_kept, fault: verdict.err() })
            }
        }
    }

    /// Asks the player whether to open `offer`.
    pub fn ask_about(&mut self, offer: Offer, ui: &mut Ui) {
        self.waiting = Some(offer);
        ui.sheets = vec![Sheet::ConfirmOpen];
    }

    pub fn forget_waiting(&mut self) {
        self.waiting = None;
    }

    fn start_track_check(&mut self, track: Track, carrier: Carrier, context: &mut Context) -> Delivery {
        self.check = Some((TrackCheck::new(Rc::new(track)), carrier));
        context.ui.bring_to_top(Sheet::Checking);
        match self.step_track_check(context) {
            Delivery::Nothing => Delivery::Interruption,
            done => done,
        }
    }

    /// Says what is wrong with a track, until that is dismissed.
    fn refuse_track(&mut self, fault: impl Display, ui: &mut Ui) -> Delivery {
        self.track_fault = fault.to_string();
        ui.bring_to_top(Sheet::TrackFault);
        Delivery::Interruption
    }
}

impl Offer {
    pub fn destination(&self, today: Day, settings: &Settings) -> Destination {
        match self {
            Self::Challenge { run, .. } => Destination::Play(GameMode::challenge(RunResult::clone(run), today)),
            Self::Replay(recording) => Destination::Replay(Rc::clone(recording)),
            Self::Track { track, carrier, .. } => {
                let mode = GameMode::race_or_trial(track, track.laps, settings);
                match carrier {
                    Carrier::File => Destination::Run { mode, waits: true },
                    Carrier::Link if settings.time_trial => Destination::PlayOnTouch(mode),
                    Carrier::Link => Destination::PlayOnTouch(GameMode::SharedRace(Rc::clone(track))),
                }
            }
        }
    }

    /// What it is, for a player who is asked about it.
    pub fn describe(&self) -> String {
        match self {
            Self::Challenge { run, is_own } => dare(run, *is_own),
            Self::Replay(_) => tr!("open.replay").to_owned(),
            Self::Track { track, .. } => tr!("notice.your-track", name = track.name),
        }
    }

    /// Tells the player what has just opened.
    pub fn announce(&self, notices: &mut Notices) {
        match self {
            Self::Replay(_) => {}
            Self::Track { track, fault: Some(fault), .. } => {
                let (waypoint, trouble) = Trouble::at_waypoint(fault);
                notices.complain(format!("{}. {}", self.describe(), trouble_at(track, waypoint, trouble)));
            }
            Self::Track { track, carrier: Carrier::File, .. } if !track.warnings.is_empty() => {
                notices.complain(format!("{}. {}", self.describe(), track.warnings[0]));
            }
            Self::Track { track, carrier: Carrier::Link, is_kept: true, .. } => {
                notices.tell(tr!("notice.kept", name = track.name))
            }
            Self::Track { .. } | Self::Challenge { .. } => notices.tell(self.describe()),
        }
    }
}

/// Keeps a friend's run for the title page and in its course's table, and its track if the player does not have that.
fn keep_challenge(run: &mut RunResult, context: &mut Context) {
    // Another tab may have sent the run that this one answers.
    context.profile.catch_up();
    let profile = &context.profile;
    // Save format 2 did not note what was sent, so the player's best counts as sent too.
    let key = RecordKey::of_run(&run.course, run.rules, daily_raid_of(&run.course, context.today()));
    let own_best = profile.record(&key).and_then(|record| record.run(&run.course));
    let own_best = own_best.filter(|best| best.course.is_same(&run.course)).map(|best| best.result);
    let is_players_own = profile.has_sent(run) || run.name == profile.player_name() && own_best == Some(run.result);
    // A reply in a group chat is read by others than the one that it answers.
    if is_players_own || !(profile.is_answered_by(run) || run.reply_to == own_best) {
        run.reply_to = None;
    }
    if let Course::Track(track) = &run.course {
        let fingerprint = Some(track.fingerprint().value());
        let is_held = |held: &Rc<LibraryTrack>| held.fingerprint == fingerprint;
        if !is_built_in(track) && !context.profile.library().iter().any(is_held) {
            keep_track(track, context);
        }
    }
    if !is_players_own {
        context.profile.keep_challenge(run.clone());
        if let Err(NotSaved(why)) = context.profile.keep_friends_run(run) {
            context.ui.notices.complain(tr!("notice.friend-not-kept", why = why));
        }
    }
}

/// Returns whether it is in storage.
fn keep_track(track: &Track, context: &mut Context) -> bool {
    context.profile.refresh_library();
    let saved = context.profile.keep_received_track(track, context.host.now);
    context.report(saved.clone());
    saved.is_ok()
}

fn import(save: &Opened, context: &mut Context) {
    let saved = context.profile.import(&save.data).and(Hoard::spend(context.profile));
    let (has_binned, binned) = context.profile.bin_destroyed_tracks(&save.data);
    let notices = &mut context.ui.notices;
    match (saved.and(binned), save.complaint()) {
        (Ok(()), None) if has_binned => notices.tell(tr!("import.binned")),
        (Ok(()), None) => notices.tell(tr!("import.done")),
        (Ok(()), Some(complaint)) => notices.complain(tr!("import.rest", complaint = complaint)),
        (Err(not_saved), _) => notices.complain(tr!("import.keep-file", complaint = not_saved.to_string())),
    }
}
