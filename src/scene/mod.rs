//! A game as the window plays it: a session, the players' hands on it, and enough of its past to draw between ticks.
//!
//! A tick has four steps, which `Game` calls in order: [`Scene::gestures`], [`Scene::physics`], [`Scene::ai`] and
//! [`Scene::follow`].

mod camera;
mod cue;
mod demo;
mod dragon;
mod drone;
mod framing;
mod ghosts;
mod guidance;
mod highlight;
mod lesson;
mod player;
mod race_cues;
mod recording_state;
mod timing;

pub use camera::{slide_lean, CameraFrame, CameraMode};
#[cfg(test)]
pub use camera::{Chase, Subject};
pub use cue::Cue;
pub use demo::Demo;
pub use dragon::DragonScene;
pub use drone::DroneScene;
pub use framing::Framing;
pub use ghosts::{GhostFlight, SceneGhost};
pub use guidance::{Miss, Warning};
pub use highlight::{Highlight, LEAD_IN};
pub use lesson::{Lesson, Marks};
pub use player::LocalPlayer;
pub use race_cues::{RaceCue, Reason, DRAGON_PASS};

use crate::control::{DragonControl, DroneControl};
use crate::editor::Editor;
use crate::input::InputEvent;
use crate::replay::{Playback, RecordedRun, Recording, RunResult};
use crate::rules::drone::MAX_SEATS;
use crate::screen::Screen;
use crate::session::RaceSession;
use recording_state::RecordingState;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub enum Scene {
    Dash(Box<DroneScene>),
    Dragon(Box<DragonScene>),
    /// The track editor. It has no physics, and takes events as they come unless it is a turn in a match.
    Editor(Box<Editor>),
}

/// What the local players ask for in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controls {
    /// Each player's, by their index.
    Dash([DroneControl; MAX_SEATS]),
    Dragon(DragonControl),
}

impl Scene {
    /// The start of a replay.
    pub fn replaying(recording: Rc<Recording>) -> Self {
        let playing = RecordingState::Playing(Playback::new(Rc::clone(&recording)));
        match &recording.run {
            RecordedRun::Race(setup, _) => {
                let mut scene = DroneScene::new(RaceSession::new(setup.clone()));
                scene.recording_state = playing;
                scene.into()
            }
            RecordedRun::Raid(setup, _) => {
                let mut scene = DragonScene::new(setup.clone(), false);
                scene.recording_state = playing;
                scene.into()
            }
        }
    }

    /// Gives an event on `screen` to the player whose device it came from. Nobody steers a replay.
    pub fn handle(&mut self, input: InputEvent, screen: &Screen) {
        if self.playback().is_some() {
            return;
        }
        match self {
            Self::Dash(scene) => scene.handle(input, screen),
            Self::Dragon(scene) => scene.handle(input, screen),
            Self::Editor(editor) => editor.handle_in_turn(input),
        }
    }

    /// Turns what the players' hands are doing into the coming tick's controls. There are none while the scene holds
    /// still: before the first touch, at the end of a replay, and in the editor.
    pub fn gestures(&mut self) -> Option<Controls> {
        if self.playback().is_some_and(Playback::is_over) {
            return None;
        }
        match self {
            Self::Dash(scene) => scene.gestures().map(Controls::Dash),
            Self::Dragon(scene) => scene.gestures().map(Controls::Dragon),
            Self::Editor(_) => None,
        }
    }

    /// Lets a tick pass with the scene held still. Hands may come to the controls, and taps are not saved up.
    pub fn discard_gestures(&mut self) {
        match self {
            Self::Dash(scene) => scene.players.iter_mut().for_each(|player| _ = player.input.tick()),
            Self::Dragon(scene) => _ = scene.input.tick(),
            Self::Editor(_) => {}
        }
    }

    /// One tick of the physics and the rules.
    pub fn physics(&mut self, controls: &Controls) {
        match (self, controls) {
            (Self::Dash(scene), Controls::Dash(players)) => scene.physics(players),
            (Self::Dragon(scene), Controls::Dragon(control)) => scene.physics(*control),
            _ => unreachable!("controls come from the same scene's gestures"),
        }
    }

    /// Has the pilots choose their controls for the next tick.
    pub fn ai(&mut self) {
        match self {
            Self::Dash(scene) => scene.ai(),
            Self::Dragon(scene) => scene.ai(),
            Self::Editor(_) => {}
        }
    }

    /// Shows the tick that has just run to all that only read it, and adds what happened in it to `cues`.
    pub fn follow(&mut self, cues: &mut Vec<Cue>) {
        match self {
            Self::Dash(scene) => scene.follow(cues),
            Self::Dragon(scene) => scene.follow(cues),
            Self::Editor(_) => {}
        }
    }

    /// All four steps, for a scene that is not the game's own.
    pub fn tick(&mut self, cues: &mut Vec<Cue>) {
        if let Some(controls) = self.gestures() {
            self.physics(&controls);
            self.ai();
            self.follow(cues);
        }
    }

    /// A whole tick that nobody hears or sees, as in seeking through a replay.
    pub fn tick_unseen(&mut self) {
        self.tick(&mut Vec::new());
    }

    /// Takes over the players' thumbs from the race that it follows, with each stick centred where it was. Returns
    /// whether it could.
    pub fn take_hands_from(&mut self, before: &Self) -> bool {
        let (Self::Dash(next), Self::Dash(before)) = (self, before) else { return false };
        let can_take = before.in_person()
            && next.in_person()
            && before.players.len() == next.players.len()
            && before.player().pane == next.player().pane;
        if can_take {
            for (player, earlier) in next.players.iter_mut().zip(&before.players) {
                player.input = earlier.input.clone();
            }
        }
        can_take
    }

    /// Whether it holds still until the player's first touch.
    pub fn is_waiting(&self) -> bool {
        match self {
            Self::Dash(scene) => scene.is_waiting(),
            Self::Dragon(scene) => scene.is_waiting(),
            Self::Editor(_) => false,
        }
    }

    /// Whether a person has the controls, and not a pilot or a recording.
    pub fn is_in_person(&self) -> bool {
        match self {
            Self::Dash(scene) => scene.in_person(),
            Self::Dragon(scene) => scene.autopilot.is_none() && scene.playback().is_none(),
            Self::Editor(_) => false,
        }
    }

    /// Whether a person is flying at this moment, and so would suffer from a surprise.
    pub fn is_in_flight(&self) -> bool {
        let is_flying = match self {
            Self::Dash(scene) => {
                scene.race().started() && scene.players.iter().any(|player| scene.racer_of(player).end_time().is_none())
            }
            Self::Dragon(scene) => !scene.raid().is_over(),
            Self::Editor(_) => false,
        };
        is_flying && self.is_in_person() && !self.is_waiting()
    }

    /// Where the replay has got to, if this is one.
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Dash(scene) => scene.playback(),
            Self::Dragon(scene) => scene.playback(),
            Self::Editor(_) => None,
        }
    }

    /// The run so far.
    pub fn recording(&self) -> Option<Rc<Recording>> {
        match self {
            Self::Dash(scene) => scene.recording(),
            Self::Dragon(scene) => scene.recording(),
            Self::Editor(_) => None,
        }
    }

    /// The player's run, once it has ended.
    pub fn run(&self) -> Option<RunResult> {
        match self {
            Self::Dash(scene) => scene.run(),
            Self::Dragon(scene) => scene.run(),
            Self::Editor(_) => None,
        }
    }

    /// Whether it is time for the results.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Dash(scene) => scene.is_over(),
            Self::Dragon(scene) => scene.is_over(),
            Self::Editor(_) => false,
        }
    }

    pub fn dragon(&self) -> Option<&DragonScene> {
        match self {
            Self::Dragon(scene) => Some(scene),
            Self::Dash(_) | Self::Editor(_) => None,
        }
    }

    pub fn editor(&self) -> Option<&Editor> {
        match self {
            Self::Editor(editor) => Some(editor),
            Self::Dash(_) | Self::Dragon(_) => None,
        }
    }
}

impl From<DroneScene> for Scene {
    fn from(scene: DroneScene) -> Self {
        Self::Dash(Box::new(scene))
    }
}

impl From<DragonScene> for Scene {
    fn from(scene: DragonScene) -> Self {
        Self::Dragon(Box::new(scene))
    }
}
