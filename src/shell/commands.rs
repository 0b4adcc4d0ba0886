//! What each command does.

use super::activity::{Activity, Stage};
use super::arrivals::Received;
use super::game_mode::GameMode;
use super::pause::Pause;
use super::replay_viewer::ReplayViewer;
use super::scene_builder::Destination;
use super::PageCue;
use super::{file_names, Game, Request};
use crate::coach::Corner;
use crate::input::assist::Assist;
use crate::input::keymap::{Keycap, Keymap};
use crate::journey::{Hoard, Reward};
use crate::profile::{CupRun, Setting, StoredSettings};
use crate::replay::{Playback, SharedRun};
use crate::scene::{Cue, Lesson, Scene};
use crate::text::tr;
use crate::time::Timestamp;
use crate::track::{daily, Day, TrackId};
use crate::ui::pages::naming::Subject;
use crate::ui::words::date;
use crate::ui::{Command, Mode, Sheet};

impl Game {
    pub fn execute(&mut self, command: Command) {
        if self.next.is_some() {
            // It was meant for a page that is already on its way out.
            return;
        }
        let today = Day::of(self.host.now);
        match command {
            Command::Play(game) => self.start(self.builder.usual_mode(game, self.profile.settings())),
            Command::Stage(stage) => {
                self.end_try_out();
                self.start(GameMode::Stage(stage));
            }
            Command::Choose(journey, reward) => {
                self.choose(reward);
                self.show(Sheet::Hangar(journey, reward));
            }
            Command::Try(journey, reward) => self.try_out(journey, reward),
            Command::ShareDay => {
                let daily = self.activity.play().and_then(|play| play.daily(&self.profile));
                let boast = daily.map(|daily| daily.boast(self.profile.progress(), &self.host.facts.site));
                self.outbox.requests.extend(boast.map(Request::Share));
            }
            Command::Pick(track) => {
                self.builder.launch.track = None;
                self.change_settings(|stored, now| stored.set_track(track, now));
                self.start(self.builder.usual_mode(Mode::Dash, self.profile.settings()));
            }
            Command::Track(action, reference) => self.act_on_track(action, reference),
            Command::ScrollTo(row) => self.ui.scroller.glide_to(row),
            Command::StartCup(number) => self.start(GameMode::Cup(CupRun::new(number, self.profile.settings().level))),
            Command::EnterCup(number) => {
                let under_way = self.profile.cups().under_way(number).cloned();
                self.start(GameMode::Cup(under_way.unwrap_or(CupRun::new(number, self.profile.settings().level))));
            }
            Command::ContinueCup(number) => {
                if let Some(run) = self.profile.cups().under_way(number) {
                    self.start(GameMode::Cup(run.clone()));
                }
            }
            Command::Daily => {
                self.ui.notices.tell(tr!("daily.track-of", date = date(today)));
                self.start(GameMode::TimeTrial(daily(today)));
            }
            Command::DailyRaid => self.start(GameMode::DailyRaid(today)),
            Command::Learn(game) => {
                let lessons = if game == Mode::Dash { Lesson::DRONE } else { Lesson::DRAGON };
                self.go_to(Destination::Lessons { lessons: lessons.to_vec(), then: None });
            }
            Command::Skip => self.skip_lessons(),
            Command::Retry => self.retry(),
            Command::NextRound => self.next_round(),
            Command::Forfeit => self.forfeit(),
            Command::TakeChallenge => {
                if let Some(shared) = self.profile.challenge().cloned() {
                    self.open_received(Received::Challenge(shared));
                }
            }
            Command::ChaseBest => self.chase_best(),
            Command::ChaseEarlierBest => self.chase_earlier_best(),
            Command::Title => self.go_to(Destination::Title),
            Command::Leave => self.outbox.requests.push(Request::Leave),

            Command::OpenEditor => self.open_editor(),
            Command::NewTrack => _ = self.edit(None),
            Command::Editor(action) => self.with_editor(|editor| editor.act(action)),
            Command::FlyDraft => self.fly_draft(),
            Command::BackToEditor => self.go_to(Destination::Editor),
            Command::LeaveEditor => self.leave_editor(),
            Command::CopyATrack => self.copy_a_track(),

            Command::Pause => self.pause(),
            Command::Resume => self.resume(),
            Command::Respawn => {
                if let Scene::Dash(scene) = &mut self.scene {
                    scene.respawn();
                }
            }

            Command::Open(sheet) => self.open(sheet),
            Command::Show(sheet) => self.show(sheet),
            Command::Set(setting, option) => self.set(setting, option),
            Command::Close => self.close(),
            Command::Cycle(setting) => self.cycle(setting),
            Command::ResetKeys => self.change_settings(|stored, now| stored.set_keymap(Keymap::default(), now)),
            Command::FullScreen => self.outbox.requests.push(Request::ToggleFullScreen),

            Command::Watch => self.watch(None),
            Command::ShowMe => {
                let review = self.activity.play().and_then(|play| play.summary.as_ref()?.debrief.review.as_ref());
                self.watch(review.map(|review| review.worst.clone()));
            }
            Command::TryAssist(assist) => self.try_assist(assist),
            Command::RaceEarlierBest(id) => self.race_earlier_best(id),
            Command::Seek(tick) => self.seek(tick),
            Command::ChangeSpeed => {
                if let Activity::Replay(viewer) = &mut self.activity {
                    viewer.change_speed();
                }
            }

            Command::Share => self.share_run(),
            Command::SendLink => {
                self.outbox
                    .requests
                    .extend(self.ui.shared_track.iter().map(|shared| Request::Share(shared.link.clone())));
            }
            Command::NamePlayer => self.ask_for_name(Subject::Player),
            Command::AcceptName => self.accept_name(None),
            Command::SaveReplay => {
                if let Some(recording) = self.scene.recording() {
                    self.save_file(file_names::for_replay(&recording), recording.to_text());
                }
            }
            Command::Export => match self.profile.export().to_text() {
                Ok(text) => self.save_file(file_names::for_save(today), text),
                Err(_) => self.ui.notices.complain(tr!("notice.too-large")),
            },
            Command::OpenFile => self.outbox.requests.push(Request::OpenFile),
            Command::Paste => self.outbox.requests.push(Request::Paste),
            Command::DeleteOldGhosts => self.delete_old_ghosts(today),
            Command::OpenWaiting => {
                if let Some(received) = self.waiting.take() {
                    self.open_received(received);
                }
            }
        }
        self.lay_out();
    }

    /// Gives the axis that the player has pushed to the stick that is waiting for one.
    pub(super) fn assign_axis(&mut self) {
        if let (Some(&Sheet::AssigningAxis(index)), Some(binding)) = (self.ui.sheets.last(), self.hands.pushed_axis()) {
            self.change_settings(|stored, now| stored.set_pad_axes(stored.pad_axes().rebound(index, binding), now));
            self.outbox.cues.push(Cue::Press);
            self.execute(Command::Close);
        }
    }

    /// Gives `cap` to the binding of that index.
    pub(super) fn rebind(&mut self, index: usize, cap: Keycap) {
        self.change_settings(|stored, now| stored.set_keymap(stored.keymap().rebound(index, cap), now));
        self.outbox.cues.push(Cue::Press);
        self.execute(Command::Close);
    }

    pub(super) fn start(&mut self, mode: GameMode) {
        self.go_to(self.builder.by_way_of_lessons(mode, &self.profile));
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
                self.go_to(Destination::Run { mode: play.retried(), waits });
            }
            Activity::Lesson(tutorial) => self.go_to(tutorial.restart()),
            Activity::Title | Activity::Replay(_) | Activity::Editing => {}
        }
    }

    fn next_round(&mut self) {
        let Activity::Playing(play) = &self.activity else { return };
        match play.round.as_ref().map(|round| round.run.clone()) {
            Some(run) if run.cup.is_over() => self.ui.sheets.push(Sheet::Podium),
            Some(run) => self.go_to(Destination::Run { mode: GameMode::Cup(run), waits: true }),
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
            self.start(GameMode::Chase { course: run.course, daily: play.mode.daily_raid() });
        }
    }

    pub(super) fn pause(&mut self) {
        if self.is_in_play() {
            self.pause = Pause::paused();
        }
        self.put_away();
    }

    fn resume(&mut self) {
        if self.scene.playback().is_some_and(Playback::is_over) {
            self.seek(0);
        }
        if self.pause.is_paused() {
            self.ui.sheets.clear();
            self.pause = Pause::resuming(&self.scene);
        }
    }

    fn open(&mut self, sheet: Sheet) {
        match sheet {
            Sheet::Storage => self.ui.usage = self.profile.usage(Day::of(self.host.now)),
            Sheet::AssigningAxis(_) => self.hands.mark_axes(),
            Sheet::Tracks => {
                self.profile.refresh_library();
                self.ui.scroller.jump_to(0);
            }
            Sheet::Track(reference) => self.look_up_track(reference),
            Sheet::Unlock(reward) => {
                self.mark_shown(reward);
                self.outbox.page_cues.push(PageCue::Unlocked);
            }
            _ => {}
        }
        self.ui.sheets.push(sheet);
    }

    /// Closes the sheet on top, back to the button that opened it, or else the replay.
    fn show(&mut self, sheet: Sheet) {
        self.ui.sheets.pop();
        self.open(sheet);
    }

    fn close(&mut self) {
        if let Some(sheet) = self.ui.sheets.pop() {
            self.waiting = None;
            self.lay_out();
            self.ui.focus_on(Command::Open(sheet));
        } else if let Activity::Replay(viewer) = &mut self.activity {
            match viewer.return_to.take() {
                Some(stage) => self.next = Some(*stage),
                None => self.go_to(Destination::Title),
            }
        }
    }

    fn cycle(&mut self, setting: Setting) {
        let (hoard, count) = (Hoard::of(self.profile.progress()), setting.about().options.len());
        let is_open = |&option: &usize| setting != Setting::Dragon || hoard.opens(Reward::Skin(option));
        let next = (self.profile.option(setting) + 1..count).find(is_open).unwrap_or(0);
        self.set(setting, next);
    }

    pub(super) fn set(&mut self, setting: Setting, option: usize) {
        self.profile.set_for_visit(setting, None);
        self.change_settings(|stored, now| stored.set_option(&setting.about(), option, now));
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut StoredSettings, Timestamp)) {
        let saved = self.profile.change_settings(|stored| change(stored, self.host.now));
        self.ui.notices.report(saved);
    }

    /// In a cup, it holds from the next race on.
    fn try_assist(&mut self, assist: Assist) {
        self.set(Setting::Assist, assist as usize);
        if self.activity.play().is_some_and(|play| play.round.is_some()) {
            self.close();
        } else {
            self.retry();
        }
    }

    fn race_earlier_best(&mut self, id: Option<TrackId>) {
        let track = match (id, &self.scene) {
            (Some(id), _) => self.builder.tracks.get(id).clone(),
            (None, Scene::Dash(scene)) => scene.race().track.clone(),
            (None, _) => return,
        };
        self.start(GameMode::EarlierBest(track));
        self.ui.notices.tell(tr!("notice.first-rules"));
    }

    fn chase_earlier_best(&mut self) {
        if let Scene::Dragon(scene) = &self.scene {
            let Some(course) = scene.course() else { return };
            self.start(GameMode::Chase { course: course.over_first_country(), daily: None });
        }
    }

    /// The whole of the run that has ended, or one `corner` of it.
    fn watch(&mut self, corner: Option<Corner>) {
        let Some(recording) = self.scene.recording() else {
            return self.ui.notices.complain(tr!("notice.too-long-to-record"));
        };
        let results = Stage { scene: self.scene.clone(), activity: self.activity.clone() };
        self.next = Some(match corner {
            Some(corner) => ReplayViewer::stage_corner(recording, corner, results),
            None => ReplayViewer::stage(recording, Some(results)),
        });
    }

    fn seek(&mut self, tick: u32) {
        if let Activity::Replay(viewer) = &mut self.activity {
            viewer.seek(&mut self.scene, tick);
            self.outbox.cues.push(Cue::Cut);
        }
    }

    fn share_run(&mut self) {
        let Some(run) = self.scene.run() else { return self.ui.notices.complain(tr!("notice.too-long-to-share")) };
        let reply_to = match &self.activity {
            Activity::Playing(play) => play.mode.reply_to(),
            _ => None,
        };
        self.note_draft_shared();
        let shared = SharedRun { run, reply_to, name: self.profile.player_name().to_owned() };
        match (shared.link(&self.host.facts.site), shared.to_text()) {
            (Some(link), _) => self.outbox.requests.push(Request::Share(link)),
            (None, Ok(text)) => self.save_file(file_names::for_challenge(&shared.run), text),
            (None, Err(_)) => self.ui.notices.complain(tr!("notice.too-long-to-share")),
        }
    }

    pub(super) fn save_file(&mut self, name: String, text: String) {
        self.outbox.requests.push(Request::SaveFile { name, text });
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
