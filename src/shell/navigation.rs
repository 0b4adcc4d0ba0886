//! How one scene gives way to the next. A change is asked for at any time, and made before the next tick.

use super::activity::{Activity, GameState};
use super::context::context;
use super::inbox::{Delivery, Offer};
use super::naming::Named;
use super::pause::Pause;
use super::scene_builder::Destination;
use super::{hangar, naming, Arrival, Game, Request};
use crate::editor::Editor;
use crate::scene::{Cue, Scene};
use crate::ui::Command;

impl Game {
    pub(super) fn go_to(&mut self, destination: Destination) {
        self.abandon_run();
        if !matches!(destination, Destination::Party(..)) {
            self.set_party_aside();
        }
        if matches!(destination, Destination::Title | Destination::Editor(_)) {
            self.editing.close(context!(self));
        }
        if matches!(destination, Destination::Title) {
            hangar::end_try_out(&mut self.profile);
        }
        self.profile.catch_up();
        self.next = Some(self.builder.build(destination, &self.profile));
    }

    pub(super) fn go_to_any(&mut self, destination: Option<Destination>) {
        if let Some(destination) = destination {
            self.go_to(destination);
        }
    }

    pub(super) fn abandon_run(&mut self) {
        if let Activity::Playing(run) = &mut self.activity {
            run.abandon(&self.scene, context!(self));
        }
    }

    pub(super) fn change_scene(&mut self) {
        let Some(GameState { mut scene, activity }) = self.next.take() else { return };
        let stage_of = |activity: &Activity| activity.play().and_then(|run| run.plan.stage);
        let has_goals_to_read = stage_of(&activity).is_some() && stage_of(&activity) != stage_of(&self.activity);
        self.input.move_over(&self.scene, &mut scene);
        self.input.awaits_fresh_press = has_goals_to_read && scene.is_waiting();
        let left = std::mem::replace(&mut self.scene, scene);
        if let (
            Scene::Editor(editor),
            Activity::Editing,
            Activity::Playing(_) | Activity::Lesson(_) | Activity::Replay(_),
        ) = (left, &self.activity, &activity)
        {
            self.editing.set_aside(editor);
        }
        self.activity = activity;
        self.pause = Pause::Running;
        self.inbox.forget_waiting();
        self.ui.sheets.clear();
        self.output.cues.push(Cue::NewScene);
        self.lay_out();
    }

    pub(super) fn pause(&mut self) {
        if self.is_in_play() {
            self.pause = Pause::paused();
        }
        self.flush_save();
    }

    /// Takes in something that has come from outside the game.
    pub(super) fn receive(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Data(bytes) => {
                let delivery = self.inbox.receive(&bytes, context!(self));
                self.deliver(delivery);
            }
            Arrival::SaveChanged => {
                self.profile.refresh_library();
                self.profile.catch_up();
            }
            Arrival::News(text) => self.ui.notices.tell(text),
            Arrival::Name(name) => self.accept_name(Some(name)),
        }
    }

    /// Opens what has arrived, or asks first if that would cost the player something.
    pub(super) fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Nothing => return,
            // An update reloads the game, which must not end a run.
            Delivery::NeedsUpdate if self.activity.stake(&self.scene).is_some() => return,
            Delivery::NeedsUpdate => return self.output.requests.push(Request::Update),
            Delivery::Interruption => self.pause(),
            Delivery::Ready(offer) if self.next.is_none() && self.activity.stake(&self.scene).is_some() => {
                self.pause();
                self.inbox.ask_about(offer, &mut self.ui);
            }
            Delivery::Ready(offer) => self.open_offer(&offer),
        }
        self.lay_out();
    }

    pub(super) fn open_offer(&mut self, offer: &Offer) {
        let destination = offer.destination(self.host.today(), self.profile.settings());
        self.go_to(destination);
        offer.announce(&mut self.ui.notices);
    }

    /// Calls `act` if the editor is on show, and stores what comes of it. A match's track is not the library's.
    pub(super) fn with_editor(&mut self, act: impl FnOnce(&mut Editor)) {
        if let Scene::Editor(editor) = &mut self.scene {
            act(editor);
            if editor.turn.is_none() {
                self.editing.follow(editor, context!(self));
            }
        }
    }

    /// Takes the name that has come from the system, or else the one that has been typed.
    pub(super) fn accept_name(&mut self, given: Option<String>) {
        let open_track = self.scene.editor().map(|editor| editor.draft().id);
        match naming::accept(given, open_track, context!(self)) {
            Named::Done => {}
            Named::DraftInEditor(name) => self.with_editor(|editor| editor.rename(name)),
            Named::Sender => self.execute(Command::Share),
        }
    }
}
