//! What each button and shortcut does, and which page that leaves on show.

use super::{Game, Programme, Request};
use crate::input::keymap::Keymap;
use crate::input::{Event, Key};
use crate::menu::{lessons, pages, results, settings, tracks, words, Action, Mode, Page, Response, Sheet};
use crate::replay::Playback;
use crate::rules::drone::cup::{Cup, POINTS};
use crate::save::Setting;
use crate::scene::{Cue, Lesson, Scene, PLAYER};
use crate::time::ticks;
use crate::track::daily;
use std::rc::Rc;

/// Ticks that an arrow key skips in a replay.
const SKIP: u32 = ticks(5.0);

impl Game {
    /// Offers an event to the page, then to the shortcuts, and leaves what remains for the ticks.
    pub(super) fn route(&mut self, event: Event) {
        self.device = event.device().unwrap_or(self.device);
        let Some(event) = self.interpret(event) else { return };
        let focus = self.cursor.shown_focus();
        match self.cursor.handle(event, &self.page, self.screen.zoom()) {
            Response::Chosen(action) => {
                self.cues.extend((!matches!(action, Action::Seek(_))).then_some(Cue::Press));
                self.act(action);
            }
            Response::Taken if self.cursor.shown_focus().is_some_and(|now| Some(now) != focus) => {
                self.cues.push(Cue::Focus)
            }
            Response::Taken => {}
            Response::Passed => match self.shortcut(event) {
                Some(action) => self.act(action),
                None if self.paused || self.theatre.is_some() => {}
                None => self.queue.push(event),
            },
        }
    }

    /// Gives a keyboard's key its meaning, unless a binding is waiting for it.
    fn interpret(&mut self, event: Event) -> Option<Event> {
        let Event::Keyboard(cap, is_down) = event else { return Some(event) };
        let keymap = self.save().keymap();
        if let Some(&Sheet::Rebinding(index)) = self.sheets.last().filter(|_| is_down && cap.is_bindable()) {
            self.vault.change(|save| save.set_keymap(keymap.rebound(index, cap)));
            self.cues.push(Cue::Press);
            self.act(Action::Close);
            return None;
        }
        keymap.meaning(cap, self.page.modal).map(if is_down { Event::KeyDown } else { Event::KeyUp })
    }

    fn shortcut(&self, event: Event) -> Option<Action> {
        let key = match event {
            Event::FocusLost => return Some(Action::Pause),
            Event::KeyDown(key) => key,
            _ => return None,
        };
        Some(match (key, self.scene.playback().map(Playback::tick)) {
            (Key::Pause, _) | (Key::Flap | Key::Confirm, Some(_)) if self.paused => Action::Resume,
            (Key::Pause, _) | (Key::Flap | Key::Confirm, Some(_)) => Action::Pause,
            (Key::Left, Some(tick)) => Action::Seek(tick.saturating_sub(SKIP)),
            (Key::Right, Some(tick)) => Action::Seek(tick + SKIP),
            (Key::Up, Some(_)) => Action::ChangeSpeed,
            (Key::PilotView, _) => Action::Cycle(Setting::PilotView),
            (Key::Retry, None) if self.page.buttons.iter().any(|button| button.action == Some(Action::Retry)) => {
                Action::Retry
            }
            (Key::Confirm, None) if self.tutorial.as_ref().is_some_and(|now| !now.is_guarded()) => Action::Skip,
            (Key::Paste, _) => Action::Paste,
            (Key::Respawn, None) if self.is_in_play() => Action::Respawn,
            _ => return None,
        })
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Play(mode) => self.begin_taught(self.usual_programme(mode)),
            Action::Pick(track) => {
                self.launch.track = None;
                self.vault.change(|save| save.set(Setting::Track, track));
                self.begin_taught(self.usual_programme(Mode::Dash));
            }
            Action::StartCup(number) => self.begin_taught(Programme::Cup(Cup::new(number))),
            Action::NextRound => self.next_round(),
            Action::Daily => {
                self.tell(format!("The track of {}, the same for everyone", self.today));
                self.begin_taught(Programme::Trial(daily(self.today)));
            }
            Action::DailyRaid => self.begin_taught(Programme::DailyRaid(self.today)),
            Action::Learn(mode) => {
                self.teach(if mode == Mode::Dash { Lesson::DRONE } else { Lesson::DRAGON }.into(), None)
            }
            Action::Skip => self.advance_lessons(usize::MAX),
            Action::Retry if self.tutorial.is_some() => self.advance_lessons(0),
            Action::Retry => {
                let scene = self.new_run(false);
                self.show(scene);
            }
            Action::ChaseBest => {
                let key = self.scene.run().map(|run| self.programme.key(&run.course));
                if let Some(best) = key.and_then(|key| self.save().record(&key).cloned()) {
                    self.take_up(Rc::new(best), "Your best is");
                }
            }
            Action::Title => self.go_to_title(),
            Action::FullScreen => self.requests.push(Request::ToggleFullScreen),
            Action::ResetKeys => self.vault.change(|save| save.set_keymap(Keymap::default())),
            Action::Leave => self.requests.push(Request::Leave),
            Action::Pause => self.pause(),
            Action::Resume => self.resume(),
            Action::Respawn => {
                if let Scene::Dash(scene) = &mut self.scene {
                    scene.respawn();
                }
            }
            Action::Open(sheet) => self.sheets.push(sheet),
            Action::Close => self.close(),
            Action::Cycle(setting) => {
                let options = if setting == Setting::Dragon {
                    self.save().dragons_unlocked()
                } else {
                    setting.about().options.len()
                };
                let next = (self.save().get(setting) + 1) % options;
                self.vault.change(|save| save.set(setting, next));
            }
            Action::Watch => match self.scene.recording() {
                Some(recording) => self.watch(recording, true),
                None => self.complain("This run was too long to record"),
            },
            Action::Seek(tick) => self.seek(tick),
            Action::ChangeSpeed => self.theatre.iter_mut().for_each(|theatre| theatre.change_speed()),
            Action::Share => self.share_run(),
            Action::SaveReplay => self.scene.recording().into_iter().for_each(|recording| self.hand_out(&*recording)),
            Action::Export => {
                self.vault.change(|_| {});
                self.hand_out(&self.save().clone());
            }
            Action::OpenFile => self.requests.push(Request::OpenFile),
            Action::Paste => self.requests.push(Request::Paste),
        }
        self.lay_out(0.0);
    }

    /// Closes the sheet on top, back to the button that opened it, or else the replay.
    fn close(&mut self) {
        if let Some(sheet) = self.sheets.pop() {
            self.lay_out(0.0);
            self.cursor.focus_on(&self.page, Action::Open(sheet));
        } else if let Some(theatre) = self.theatre.take() {
            self.show(theatre.lobby);
        }
    }

    fn pause(&mut self) {
        if self.is_in_play() {
            // What is let go during the pause will not be heard of, so everything is let go now.
            self.queue.push(Event::FocusLost);
            (self.paused, self.count_in) = (true, 0);
        }
    }

    fn resume(&mut self) {
        if self.scene.playback().is_some_and(Playback::is_over) {
            self.seek(0);
        }
        if std::mem::take(&mut self.paused) {
            self.sheets.clear();
            self.begin_count_in();
        }
    }

    fn seek(&mut self, tick: u32) {
        if let Some(theatre) = self.theatre.as_mut().filter(|_| self.next.is_none()) {
            theatre.seek(&mut self.scene, tick);
            self.cues.push(Cue::Cut);
        }
    }

    pub(super) fn current_page(&self) -> Page {
        let (screen, save) = (&self.screen, self.save());
        let cup = if let Programme::Cup(cup) = &self.programme { Some(cup) } else { None };
        match (self.sheets.last(), cup) {
            (Some(Sheet::Settings), _) => return settings::index(screen, self.device),
            (Some(Sheet::Sound), _) => return settings::sound(screen, save, self.host.can_vibrate),
            (Some(Sheet::Picture), _) => return settings::picture(screen, save),
            (Some(Sheet::Controls), _) => return settings::controls(screen, save),
            (Some(Sheet::Keys), _) => return settings::keys(screen, &save.keymap()),
            (Some(&Sheet::Rebinding(index)), _) => return settings::rebinding(screen, index),
            (Some(Sheet::Transfer), _) => return settings::transfer(screen),
            (Some(Sheet::Help), _) => return lessons::help(screen, self.device, &save.keymap()),
            (Some(Sheet::Tracks), _) => return tracks::picker(screen, &self.tracks, save),
            (Some(Sheet::Missions), _) => return pages::missions(screen, save),
            (Some(Sheet::Cups), _) => return tracks::cups(screen, save),
            (Some(Sheet::Podium), Some(cup)) => return results::podium(screen, cup, PLAYER),
            (Some(Sheet::Podium) | None, _) => {}
        }
        if let Some(playback) = self.scene.playback() {
            let speed = self.theatre.as_ref().map_or(1.0, |theatre| theatre.speed());
            return pages::replay(screen, playback, speed, self.paused);
        }
        if let Some(tutorial) = self.tutorial.as_ref().filter(|_| !self.paused) {
            return self.lesson_page(tutorial);
        }
        let tally = self.tally.unwrap_or_default();
        match &self.scene {
            Scene::Menu(_) | Scene::MenuRaid(_) => {
                let best = |mode| self.best(mode).map(|best| words::result_of(&best.course, best.result));
                pages::title(
                    screen,
                    [Mode::Dash, Mode::Dragon].map(best),
                    save.is_on(Setting::Mute),
                    self.host.can_fill_screen,
                )
            }
            _ if self.tutorial.is_some() => pages::paused(screen, save, None),
            Scene::Dash(_) if self.paused => pages::paused(screen, save, Some(Setting::PilotView)),
            Scene::Dragon(_) if self.paused => pages::paused(screen, save, Some(Setting::AutoFire)),
            Scene::Dash(scene) if scene.is_over() => results::race(
                screen,
                scene.race(),
                PLAYER,
                tally,
                cup.filter(|_| scene.race().racers.len() == POINTS.len()),
            ),
            Scene::Dragon(scene) if scene.is_over() => results::raid(screen, scene.raid(), tally, &self.missions),
            Scene::Dash(scene) => pages::racing(screen, &save.handling(), scene.warning().is_some()),
            Scene::Dragon(_) => pages::raiding(screen, save.is_on(Setting::LeftHanded)),
        }
    }
}
