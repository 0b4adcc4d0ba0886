//! What each command does.

use super::active_run::ActiveRun;
use super::activity::{Activity, GameState};
use super::context::context;
use super::drill::Drill;
use super::game_mode::GameMode;
use super::inbox::Offer;
use super::pause::Pause;
use super::replay_viewer::ReplayViewer;
use super::scene_builder::Destination;
use super::{cups, earlier_records, editing, file_names, hangar, naming, settings, sharing, Game, Request};
use crate::coach::Corner;
use crate::input::assist::Assist;
use crate::input::keymap::{Keycap, Keymap};
use crate::journey::Journey;
use crate::journey::StageStart;
use crate::profile::Setting;
use crate::replay::Playback;
use crate::rules::Rules;
use crate::scene::{Cue, Lesson, Scene};
use crate::text::tr;
use crate::track::Day;
use crate::ui::pages::naming::Subject;
use crate::ui::pages::track_list::first_own_row;
use crate::ui::words::date;
use crate::ui::{Command, QuickPlay, Sheet, TrackAction, TrackRef};

impl Game {
    pub fn execute(&mut self, command: Command) {
        if self.next.is_some() {
            // It was meant for a page that is already on its way out.
            return;
        }
        let today = self.host.today();
        match command {
            Command::Play(game) => self.start(self.builder.usual_mode(game, self.profile.settings())),
            Command::Stage(stage) => {
                hangar::end_try_out(&mut self.profile);
                self.start(GameMode::Stage(stage, StageStart::Beginning));
            }
            Command::StageOn(stage, assist) => {
                settings::set(Setting::Assist, assist as usize, context!(self));
                self.execute(Command::Stage(stage));
            }
            Command::Choose(journey, reward) => {
                hangar::choose(reward, context!(self));
                self.show(Sheet::Hangar(journey, reward));
            }
            Command::SaveFor(reward) => hangar::save_for(reward, context!(self)),
            Command::Try(journey, reward) => {
                let mode = hangar::try_out(journey, reward, context!(self));
                self.start(mode);
            }
            Command::ShareDay => {
                let daily = self.activity.play().and_then(|play| play.daily(&self.profile, &self.host));
                let site = self.host.facts.is_site_lasting.then_some(self.host.facts.site.as_str());
                let boast = daily.map(|daily| daily.boast(self.profile.dailies(), site));
                self.output.requests.extend(boast.map(Request::Share));
            }
            Command::Pick(track) | Command::Track(TrackAction::Race, TrackRef::Shipped(track)) => {
                self.builder.launch.track = None;
                settings::change(context!(self), |stored, now| stored.set_track(track, now));
                self.start(self.builder.usual_mode(QuickPlay::Dash, self.profile.settings()));
            }
            Command::Track(action, reference) => self.act_on_track(action, reference),
            Command::ScrollTo(row) => self.ui.scroller.glide_to(row),
            Command::Party(action) => self.act_in_party(action),
            Command::StartCup(number) => {
                let run = self.profile.begin_cup(number);
                self.start(GameMode::Cup(run));
            }
            Command::EnterCup(number) => {
                let run =
                    self.profile.cups().under_way(number).cloned().unwrap_or_else(|| self.profile.begin_cup(number));
                let race = cups::next_race(&run, context!(self));
                self.go_to_any(race.map(Destination::Play));
            }
            Command::Daily => {
                self.ui.notices.tell(tr!("daily.track-of", date = date(today)));
                self.start(GameMode::daily(Journey::Dash, today));
            }
            Command::DailyRaid => self.start(GameMode::daily(Journey::Dragon, today)),
            Command::Learn(game) => {
                let lessons = if game == QuickPlay::Dash { Lesson::DRONE } else { Lesson::DRAGON };
                self.go_to(Destination::Lessons { lessons: lessons.to_vec(), then: None });
            }
            Command::Skip => self.skip_lessons(),
            Command::Retry => self.retry(),
            Command::NextRound => self.next_round(),
            Command::Forfeit => self.forfeit(),
            Command::TakeChallenge => {
                if let Some(shared) = self.profile.challenge().cloned() {
                    self.open_offer(&Offer::Challenge { run: Box::new(shared), is_own: false });
                }
            }
            Command::ChaseBest => self.chase_best(),
            Command::Title => self.go_to(Destination::Title),
            Command::LeaveForMap(stage) => self.go_to_sheet(Sheet::Map(stage)),
            Command::Leave => self.output.requests.push(Request::Leave),

            Command::OpenEditor => {
                let editor = editing::open_latest(context!(self));
                self.go_to_any(editor);
                self.change_scene();
            }
            Command::NewTrack => {
                let editor = editing::open(None, context!(self));
                self.go_to_any(editor);
            }
            Command::Editor(action) => self.with_editor(|editor| editor.act(action)),
            Command::FlyDraft => {
                if let Scene::Editor(editor) = &mut self.scene {
                    let flight = self.editing.test_flight(editor, context!(self));
                    self.go_to_any(flight);
                }
            }
            Command::BackToEditor => {
                let editor = self.editing.resume();
                self.go_to_any(editor);
            }
            Command::LeaveEditor => self.leave_editor(),
            Command::CopyATrack => {
                self.go_to_track_list(0);
                self.ui.notices.tell(tr!("editor.how-to-copy"));
            }

            Command::Pause => self.pause(),
            Command::Resume => self.resume(),
            Command::Respawn => {
                if let Scene::Dash(scene) = &mut self.scene {
                    scene.player_mut().respawn();
                }
            }

            Command::Open(sheet) => self.open(sheet),
            Command::Show(sheet) => self.show(sheet),
            Command::Set(setting, option) => settings::set(setting, option, context!(self)),
            Command::Close => self.close(),
            Command::Cycle(setting) => settings::cycle(setting, context!(self)),
            Command::ResetKeys => {
                settings::change(context!(self), |stored, now| stored.set_keymap(Keymap::default(), now))
            }
            Command::FullScreen => self.output.requests.push(Request::ToggleFullScreen),

            Command::Watch => self.watch(None),
            Command::ShowMe => self.watch(self.activity.play().and_then(ActiveRun::worst_corner).cloned()),
            Command::FlyCorner => self.fly_corner(),
            Command::TryAssist(assist) => self.try_assist(assist),
            Command::RaceEarlier(index) => self.race_earlier(index),
            Command::ShowHighlight => self.show_highlight(),
            Command::Seek(tick) => self.seek(tick),
            Command::ChangeSpeed => {
                if let Activity::Replay(viewer) = &mut self.activity {
                    viewer.change_speed();
                }
            }

            Command::Share => self.share(),
            Command::SendLink => {
                if let Some(shared) = &self.library.shared {
                    let message = sharing::message_for(&shared.link, &self.host.facts);
                    self.output.requests.push(Request::Share(message));
                }
            }
            Command::RemoveFriend(index) => self.remove_friend(index),
            Command::NamePlayer => naming::ask(Subject::Player, context!(self)),
            Command::AcceptName => self.accept_name(None),
            Command::SaveReplay => {
                if let Some(recording) = self.scene.recording() {
                    self.output.save_file(file_names::for_replay(&recording), recording.to_text());
                }
            }
            Command::Export => sharing::export_save(context!(self)),
            Command::Carry => sharing::carry_save(context!(self)),
            Command::EmptyBin => {
                let saved = self.profile.empty_bin();
                self.ui.notices.report(saved);
                self.close();
            }
            Command::OpenFile => self.output.requests.push(Request::OpenFile),
            Command::Paste => self.output.requests.push(Request::Paste),
            Command::DeleteOldGhosts => self.delete_old_ghosts(today),
            Command::OpenWaiting => {
                if let Some(offer) = self.inbox.waiting.take() {
                    self.open_offer(&offer);
                }
            }
        }
        self.lay_out();
    }

    /// Gives the axis that the player has pushed to the stick that is waiting for one.
    pub(super) fn assign_axis(&mut self) {
        if let (Some(&Sheet::AssigningAxis(index)), Some(binding)) = (self.ui.sheets.last(), self.input.pushed_axis()) {
            settings::change(context!(self), |stored, now| {
                stored.set_pad_axes(stored.pad_axes().rebound(index, binding), now)
            });
            self.output.cues.push(Cue::Press);
            self.execute(Command::Close);
        }
    }

    /// Gives `cap` to the binding of that index.
    pub(super) fn rebind(&mut self, index: usize, cap: Keycap) {
        settings::change(context!(self), |stored, now| stored.set_keymap(stored.keymap().rebound(index, cap), now));
        self.output.cues.push(Cue::Press);
        self.execute(Command::Close);
    }

    fn start(&mut self, mode: GameMode) {
        self.go_to(Destination::Play(mode));
    }

    /// In the editor, only a track that can be flown is shared.
    fn act_on_track(&mut self, action: TrackAction, reference: TrackRef) {
        if let (TrackAction::Share, Scene::Editor(editor)) = (action, &mut self.scene) {
            if let Some(track) = self.editing.flyable_track(editor, context!(self)) {
                self.editing.note_shared(&track);
                self.library.share(&track, reference, context!(self));
            }
        } else {
            let destination = self.library.act(action, reference, context!(self));
            self.go_to_any(destination);
        }
    }

    /// To the list of tracks, where the player's now stands. With nothing drawn, the title will do.
    fn leave_editor(&mut self) {
        self.ui.notices.drop_news();
        if self.scene.editor().is_some_and(|editor| editor.track().is_some()) {
            self.go_to_track_list(first_own_row(&self.ui.screen));
        } else {
            self.go_to(Destination::Title);
        }
    }

    fn go_to_track_list(&mut self, row: usize) {
        self.go_to_sheet(Sheet::Tracks);
        self.ui.scroller.jump_to(row);
    }

    fn go_to_sheet(&mut self, sheet: Sheet) {
        self.go_to(Destination::Title);
        self.change_scene();
        self.ui.sheets.push(sheet);
    }

    fn skip_lessons(&mut self) {
        if let Activity::Lesson(tutorial) = &self.activity {
            let destination = tutorial.skip(&mut self.profile, &mut self.ui.notices);
            self.go_to(destination);
        }
    }

    fn retry(&mut self) {
        match &self.activity {
            Activity::Playing(play) => {
                let waits = matches!(self.scene, Scene::Dragon(_));
                let mode = play.retried(context!(self));
                self.go_to(mode.map_or(Destination::Title, |mode| Destination::Run { mode, waits }));
            }
            Activity::Lesson(tutorial) => self.go_to(tutorial.restart()),
            Activity::Title(_) | Activity::Replay(_) | Activity::Drill(_) | Activity::Party(_) | Activity::Editing => {}
        }
    }

    fn next_round(&mut self) {
        let Activity::Playing(play) = &self.activity else { return };
        match play.round.as_ref().map(|round| round.run.clone()) {
            Some(run) if run.cup.is_over() => self.ui.sheets = vec![Sheet::Podium],
            Some(run) => {
                let race = cups::next_race(&run, context!(self));
                self.go_to(race.map_or(Destination::Title, |mode| Destination::Run { mode, waits: true }));
            }
            None => {}
        }
    }

    /// If that was the cup's last race, the podium follows.
    fn forfeit(&mut self) {
        self.abandon_run();
        match &self.activity {
            Activity::Playing(play) if play.round.as_ref().is_some_and(|round| round.run.cup.is_over()) => {
                self.ui.sheets = vec![Sheet::Podium];
            }
            _ => self.go_to(Destination::Title),
        }
    }

    fn chase_best(&mut self) {
        if let (Activity::Playing(play), Some(run)) = (&self.activity, self.scene.run()) {
            self.start(GameMode::Chase { course: run.course, daily: play.plan.daily_raid });
        }
    }

    fn resume(&mut self) {
        if self.scene.playback().is_some_and(Playback::is_over) {
            self.seek(0);
        }
        // Behind the podium there may be a race that has been given up.
        if self.pause.is_paused() && !self.ui.sheets.contains(&Sheet::Podium) {
            self.ui.sheets.clear();
            self.pause = Pause::resuming(&self.scene);
        }
    }

    fn open(&mut self, sheet: Sheet) {
        match sheet {
            Sheet::Storage => self.ui.usage = self.profile.usage(self.host.today()),
            Sheet::AssigningAxis(_) => self.input.mark_axes(),
            Sheet::Tracks => {
                self.profile.refresh_library();
                self.ui.scroller.jump_to(0);
            }
            Sheet::EarlierRecords(0) => {
                self.library.earlier = earlier_records::list(&self.builder.tracks, &self.profile)
            }
            Sheet::Together => self.profile.refresh_library(),
            Sheet::Track(reference) => self.library.look_up(reference, context!(self)),
            Sheet::Unlock(reward) => {
                hangar::mark_shown(reward, &mut self.profile);
                self.output.cues.push(Cue::Unlocked);
            }
            _ => {}
        }
        self.ui.sheets.push(sheet);
    }

    /// Puts `sheet` in the place of the one on top.
    fn show(&mut self, sheet: Sheet) {
        self.ui.sheets.pop();
        self.open(sheet);
    }

    /// Closes the sheet on top, back to the button that opened it, or else the replay or the drill.
    fn close(&mut self) {
        if let Some(sheet) = self.ui.sheets.pop() {
            self.inbox.forget_waiting();
            self.lay_out();
            self.ui.focus_on(Command::Open(sheet));
        } else if let Activity::Replay(viewer) = &mut self.activity {
            match viewer.return_to.take() {
                Some(state) => self.next = Some(*state),
                None => self.go_to(Destination::Title),
            }
        } else if let Activity::Drill(drill) = &self.activity {
            self.next = Some(drill.return_to.clone());
        }
    }

    /// In a cup, it holds from the next race on.
    fn try_assist(&mut self, assist: Assist) {
        settings::set(Setting::Assist, assist as usize, context!(self));
        if self.activity.play().is_some_and(|play| play.round.is_some()) {
            self.ui.sheets.clear();
        } else {
            self.retry();
        }
    }

    fn race_earlier(&mut self, index: usize) {
        let mode = self.library.earlier[index].1.clone();
        let news = match mode {
            GameMode::EarlierBest { rules, .. } if rules == Rules::FIRST => Some(tr!("notice.first-rules")),
            GameMode::EarlierBest { .. } => Some(tr!("notice.second-rules")),
            _ => None,
        };
        self.start(mode);
        news.inspect(|&news| self.ui.notices.tell(news));
    }

    /// The whole of the run that has ended, or one `corner` of it.
    fn watch(&mut self, corner: Option<Corner>) {
        let Some(recording) = self.scene.recording() else {
            return self.ui.notices.complain(tr!("notice.too-long-to-record"));
        };
        let results = GameState { scene: self.scene.clone(), activity: self.activity.clone() };
        self.next = Some(match corner {
            Some(corner) => ReplayViewer::open_corner(recording, corner, results),
            None => ReplayViewer::open(recording, Some(results)),
        });
    }

    fn fly_corner(&mut self) {
        if let (Activity::Replay(viewer), Scene::Dash(scene)) = (&self.activity, &self.scene) {
            let shown = scene.shown_corner.clone().zip(viewer.return_to.clone());
            self.next = shown.and_then(|(corner, results)| Drill::open(corner, *results));
        }
    }

    fn seek(&mut self, tick: u32) {
        if let Activity::Replay(viewer) = &mut self.activity {
            viewer.seek(&mut self.scene, tick);
            self.output.cues.push(Cue::Cut);
        }
    }

    fn show_highlight(&mut self) {
        if let Activity::Replay(viewer) = &mut self.activity {
            viewer.show_highlight(&mut self.scene);
            self.output.cues.push(Cue::Cut);
            self.pause = Pause::Running;
        }
    }

    /// Takes a row out of the table that is on show: a track's, or else the run's.
    fn remove_friend(&mut self, index: usize) {
        match &mut self.activity {
            Activity::Playing(run) if !self.ui.is_on_a_tracks_page() => {
                run.remove_friend(index, &self.scene, context!(self))
            }
            _ => self.library.remove_friend(index, context!(self)),
        }
    }

    fn delete_old_ghosts(&mut self, today: Day) {
        match self.profile.delete_old_ghosts(today) {
            Ok(()) => self.ui.notices.tell(tr!("notice.ghosts-deleted")),
            not_saved => self.ui.notices.report(not_saved),
        }
        self.ui.usage = self.profile.usage(today);
        self.close();
    }
}
