//! The steps of a frame, in the order in which `window.rs` calls them.

use super::activity::Activity;
use super::context::context;
use super::pause::Pause;
use super::scene_builder::{has_had_its_turn, Destination};
use super::{haptics, settings, FrameInput, Game, Request};
use crate::editor::Editor;
use crate::replay::Playback;
use crate::scene::{CameraFrame, CameraMode, Controls, Cue, Scene};
use crate::screen::Screen;

impl Game {
    /// Takes in what has happened since the last frame, and works out how many ticks are due. Pages act on their events
    /// here. The rest wait in a queue for [`Game::gestures`].
    pub fn begin_frame(&mut self, mut input: FrameInput) {
        self.output.clear();
        let is_first_frame = !self.host.knows_the_time();
        self.host.follow(&input);
        if is_first_frame {
            self.reopen_party();
        }
        settings::choose_language(&self.profile, &self.host);
        let guests = self.activity.party().map_or(&[][..], |run| &run.party.guests);
        self.input.read_devices(&mut input, self.profile.settings(), |pad| {
            guests.iter().any(|guest| guest.device == Some(pad))
        });
        self.watch_pace(&input);
        self.change_scene();

        self.library.step_ace_trial(context!(self));
        let checked = self.inbox.step_track_check(context!(self));
        self.deliver(checked);
        for arrival in input.arrivals {
            self.receive(arrival);
        }
        self.change_scene();

        self.fit(input.screen);
        for event in input.events {
            self.route(event);
        }
        self.assign_axis();
        self.activity.apply_settings(&mut self.scene, self.profile.settings(), &self.input.pads);
        if self.pause.is_paused() {
            // No tick will take these, and what is pressed or let go in a pause must hold after it.
            self.input.feed(&mut self.scene, &self.ui.screen, true);
            self.scene.discard_gestures();
        }
        self.clock.begin_frame(input.seconds, self.activity.speed(self.profile.settings()), self.pause);
    }

    /// Moves on to the frame's next tick, if one is due.
    pub fn next_tick(&mut self) -> bool {
        self.clock.next_tick()
    }

    /// Turns the tick's touches, keys and sticks into each local player's control. There are none while the scene
    /// holds still.
    pub fn gestures(&mut self) -> Option<Controls> {
        self.input.feed(&mut self.scene, &self.ui.screen, self.clock.is_last_tick());
        if self.pause.is_counting_in() || self.activity.holds_scene() {
            self.scene.discard_gestures();
            return None;
        }
        self.scene.gestures()
    }

    /// One tick of the physics and the rules. Returns whether the scene has moved.
    pub fn physics(&mut self, controls: Option<Controls>) -> bool {
        let Some(controls) = controls else { return false };
        self.scene.physics(&controls);
        true
    }

    /// The pilots look at the world as that tick left it, and choose their controls for the next.
    pub fn ai(&mut self) {
        self.scene.ai();
        // The ace's trial of an edited track takes a frame's share of work, however many ticks that frame has.
        if self.clock.is_last_tick() {
            self.with_editor(Editor::plan);
        }
    }

    /// Shows the tick to all that only read it: the recorder, the coach, a run's goals and a lesson's marks.
    pub fn follow(&mut self, has_moved: bool) {
        if self.pause.is_counting_in() {
            self.output.cues.extend(self.pause.count_down().map(Cue::Count));
            return;
        }
        if has_moved {
            self.scene.follow(&mut self.output.cues);
        }
        self.activity.follow(&self.scene, has_moved, &mut self.output.cues);
    }

    /// Acts on what the frame's ticks came to, and readies the [`FrameView`](super::FrameView).
    pub fn end_frame(&mut self) {
        if self.next.is_none() {
            self.settle_activity();
            self.vibrate();
        }
        self.move_cameras();
        self.lay_out();
        if self.ui.notices.has_fresh_complaint() && self.clock.seconds() > 0.0 {
            self.output.cues.push(Cue::Fault);
        }
        self.ui.pass_time(self.clock.seconds());
    }

    fn watch_pace(&mut self, input: &FrameInput) {
        if !self.pause.is_paused() && self.chosen_quality().is_none() {
            self.auto_quality.watch(input.seconds);
        }
        let is_disturbed = !input.events.is_empty() || input.screen != self.ui.screen;
        self.pause.watch_for_idleness(input.seconds, is_disturbed || self.ui.notices.current().is_some());
    }

    /// A player who turns the screen has moved their hands, and is counted back in.
    fn fit(&mut self, screen: Screen) {
        let has_turned = screen.is_wide() != self.ui.screen.is_wide();
        self.ui.screen = screen;
        self.with_editor(|editor| editor.fit(screen));
        if has_turned {
            self.input.screen_turned();
            if self.is_in_play() {
                self.pause = Pause::resuming(&self.scene);
            }
        }
    }

    fn settle_activity(&mut self) {
        match &mut self.activity {
            Activity::Title(raid) => {
                self.builder.plan_behind_title(&self.scene);
                if has_had_its_turn(raid) && self.ui.sheets.is_empty() {
                    self.go_to(Destination::Title);
                }
            }
            Activity::Editing => {
                let seconds = self.clock.seconds();
                self.with_editor(|editor| editor.pass_time(seconds));
            }
            Activity::Replay(viewer) => {
                viewer.end_slow_motion(&self.scene);
                if viewer.repeat_excerpt(&mut self.scene) {
                    self.output.cues.push(Cue::Cut);
                } else if self.scene.playback().is_some_and(Playback::is_over) && !self.pause.is_paused() {
                    self.pause = Pause::paused();
                }
            }
            Activity::Drill(drill) => {
                // With nothing at stake, it has no page to pause on.
                if self.pause.is_paused() && self.ui.sheets.is_empty() {
                    self.pause = Pause::Running;
                }
                if let Scene::Dash(race) = &mut self.scene {
                    self.output.cues.extend(drill.repeat(race).then_some(Cue::Cut));
                }
            }
            Activity::Playing(run) => run.end_frame(&mut self.scene, self.clock.elapsed(), context!(self)),
            Activity::Party(_) => self.settle_party(),
            Activity::Lesson(tutorial) => {
                let destination = tutorial.move_on(&self.scene, &mut self.profile, &mut self.ui.notices);
                self.go_to_any(destination);
            }
        }
    }

    fn vibrate(&mut self) {
        let is_flying = matches!(
            self.activity,
            Activity::Playing(_) | Activity::Lesson(_) | Activity::Drill(_) | Activity::Party(_)
        ) && self.is_in_play();
        if is_flying && self.host.facts.can_vibrate && self.profile.settings().haptics {
            let milliseconds = haptics::answer(&self.output.cues, &self.scene);
            self.output.requests.extend(milliseconds.map(Request::Vibrate));
        }
    }

    fn move_cameras(&mut self) {
        let mode = match self.activity {
            Activity::Title(_) | Activity::Party(_) => CameraMode::Chase,
            _ if self.profile.settings().first_person => CameraMode::FirstPerson,
            _ => CameraMode::Chase,
        };
        let frame = CameraFrame {
            elapsed: self.clock.elapsed(),
            blend: self.clock.blend(),
            cues: &self.output.cues,
            mode,
            screen: self.ui.screen,
            is_calm: self.is_calm(),
            view_scale: self.profile.settings().view_scale,
        };
        if let Scene::Dash(scene) = &mut self.scene {
            scene.move_cameras(&frame);
        }
    }
}
