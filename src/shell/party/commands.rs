//! What the buttons of a match and of its lobby do, and the storing that lets a match outlast the page.

use super::Step;
use crate::input::Device;
use crate::profile::LibraryId;
use crate::scene::Scene;
use crate::shell::activity::Activity;
use crate::shell::context::context;
use crate::shell::scene_builder::Destination;
use crate::shell::{editing, library, Game};
use crate::text::tr;
use crate::together::{Contest, Guest, Next, Party, SavedParty, Sharing};
use crate::track::TrackFile;
use crate::ui::{ContestRef, PartyAction, Sheet};
use std::rc::Rc;

/// Milliseconds for which a match that was open comes back by itself. After that it waits on the Together page.
const STAYS_OPEN: u64 = 3_600_000;

impl Game {
    pub(in crate::shell) fn act_in_party(&mut self, action: PartyAction) {
        match action {
            PartyAction::Choose(contest) => self.open_lobby(contest),
            PartyAction::ShareBy(sharing) => self.lobby.sharing = sharing,
            PartyAction::TouchSeat(seat) => self.lobby.touch(seat),
            PartyAction::Vacate(seat) => self.lobby.vacate(seat),
            PartyAction::ChangeLaps => self.lobby.change_laps(),
            PartyAction::TogglePilots => self.lobby.has_pilots ^= true,
            PartyAction::Start => {
                let party = self.lobby.party(self.builder.next_seed());
                self.go_on_with(party);
            }
            PartyAction::Continue => self.go_on_with(self.profile.party().map(|saved| saved.party.clone())),
            PartyAction::GoOn => self.go_on_with(self.party_as_it_stands()),
            PartyAction::Rematch => {
                let seed = self.builder.next_seed();
                self.go_on_with(self.activity.party().map(|run| run.party.rematch(seed)));
            }
            PartyAction::ChangeAssist(guest) => {
                if let Activity::Party(run) = &mut self.activity {
                    run.party.guests[guest].change_assist();
                }
            }
            PartyAction::KeepTrack => self.keep_drawn_track(),
        }
    }

    /// The one race that `play=together` asks for. The address brings it back, so it is not stored.
    pub(in crate::shell) fn race_together(&mut self) {
        let track = Rc::clone(self.builder.usual_track(self.profile.settings()));
        let guests = (0..self.builder.launch.players())
            .map(|colour| Guest { assist: self.builder.launch.assist(), ..Guest::new(colour) });
        let (laps, contest) = (self.profile.settings().laps, Contest::Track(track));
        let party =
            Party { laps, ..Party::new(guests.collect(), Sharing::SideBySide, contest, self.builder.next_seed()) };
        self.go_to(Destination::Party(Box::new(party), self.ui.screen));
    }

    /// Takes up the match that was open at this same address a moment ago, as after a reload.
    pub(in crate::shell) fn reopen_party(&mut self) {
        let Some(SavedParty { party, open_at: Some((query, time)) }) = self.profile.party() else { return };
        if *query == self.builder.launch.query && self.host.now.0.abs_diff(time.0) < STAYS_OPEN {
            self.go_on_with(Some(party.clone()));
        }
    }

    /// The players are leaving their match. It stays on offer, and no longer comes back by itself.
    pub(in crate::shell) fn set_party_aside(&mut self) {
        let seed = self.activity.party().map(|run| run.party.seed);
        if let Some(saved) = self.profile.party().filter(|saved| Some(saved.party.seed) == seed).cloned() {
            let saved = self.profile.keep_party(SavedParty { open_at: None, ..saved });
            self.ui.notices.report(saved);
        }
    }

    pub(in crate::shell) fn settle_party(&mut self) {
        let Activity::Party(run) = &mut self.activity else { return };
        if self.pause.is_paused() {
            return;
        }
        let has_pointer = matches!(self.input.device, Device::Touch | Device::Mouse);
        if run.end_frame(&mut self.scene, self.clock.seconds(), has_pointer, context!(self)) {
            let party = run.party.clone();
            self.store_party(party);
        } else if run.is_due_to_race() {
            self.act_in_party(PartyAction::GoOn);
        }
    }

    fn open_lobby(&mut self, reference: ContestRef) {
        let contest = match reference {
            ContestRef::DrawIt => Contest::BLANK_PAGE,
            ContestRef::Cup(number) => Contest::Cup(number),
            ContestRef::Raid => Contest::Raid,
            ContestRef::Track(track) => match library::track(track, &self.builder.tracks, &self.profile) {
                Some(track) => Contest::Track(track),
                None => return self.ui.notices.complain(tr!("track.refused")),
            },
        };
        self.lobby.choose(contest, self.input.device == Device::Touch && !self.ui.screen.is_wide());
        self.ui.sheets.push(Sheet::Lobby);
    }

    /// The match, with any track that has just been made. There is none while that cannot be raced.
    fn party_as_it_stands(&self) -> Option<Party> {
        let run = self.activity.party()?;
        let mut party = run.party.clone();
        if let (Step::Building { .. }, Scene::Editor(editor)) = (run.step, &self.scene) {
            party.take_track(Rc::clone(editor.turns_track()?));
        }
        Some(party)
    }

    fn go_on_with(&mut self, party: Option<Party>) {
        if let Some(party) = party {
            self.ui.notices.drop_news();
            self.store_party(party.clone());
            self.go_to(Destination::Party(Box::new(party), self.ui.screen));
        }
    }

    fn store_party(&mut self, party: Party) {
        let saved = if party.next() == Next::Podium {
            self.profile.forget_party(party.seed)
        } else {
            self.profile
                .keep_party(SavedParty { party, open_at: Some((self.builder.launch.query.clone(), self.host.now)) })
        };
        self.ui.notices.report(saved);
    }

    /// Puts the match's track in the library, once.
    fn keep_drawn_track(&mut self) {
        let Activity::Party(run) = &mut self.activity else { return };
        let Some(track) = run.party.drawn_track().filter(|_| !run.is_track_kept) else { return };
        let id = LibraryId(editing::seed_for_tracks(context!(self)));
        let file = TrackFile { name: self.profile.free_track_name(&track.name), ..track.file() };
        match self.profile.keep_track(id, None, &file, self.host.now).1 {
            Ok(()) => self.ui.notices.tell(tr!("notice.kept", name = file.name)),
            not_saved => self.ui.notices.report(not_saved),
        }
        run.is_track_kept = true;
    }
}
