//! What the player is doing.

use super::active_run::ActiveRun;
use super::drill::Drill;
use super::party::PartyRun;
use super::replay_viewer::ReplayViewer;
use super::Tutorial;
use crate::input::assist::Assist;
use crate::input::drone::Handling;
use crate::input::pads::Pads;
use crate::profile::Settings;
use crate::scene::{Cue, Scene};
use crate::text::tr;

#[derive(Clone, Debug)]
pub enum Activity {
    /// Choosing what to do, while pilots fly behind the page: the scene's race, and this raid beside it.
    Title(Box<Scene>),
    /// Flying a run, or reading its results.
    Playing(Box<ActiveRun>),
    /// Practising one of the controls.
    Lesson(Box<Tutorial>),
    /// Practising one corner of a race that has ended.
    Drill(Box<Drill>),
    /// In a match with others on this device.
    Party(Box<PartyRun>),
    /// Watching a recording.
    Replay(ReplayViewer),
    Editing,
}

/// A scene with the activity that it is for. They change together.
#[derive(Clone, Debug)]
pub struct GameState {
    pub scene: Scene,
    pub activity: Activity,
}

impl Activity {
    /// Seconds of play to a second of real time. A run keeps the speed that it began at.
    pub fn speed(&self, settings: &Settings) -> f32 {
        match self {
            Self::Replay(viewer) => viewer.speed(),
            Self::Playing(run) => run.plan.speed.share(),
            Self::Lesson(_) | Self::Drill(_) | Self::Party(_) => settings.speed.share(),
            Self::Title(_) | Self::Editing => 1.0,
        }
    }

    pub fn play(&self) -> Option<&ActiveRun> {
        match self {
            Self::Playing(play) => Some(play),
            Self::Title(_) | Self::Lesson(_) | Self::Drill(_) | Self::Party(_) | Self::Replay(_) | Self::Editing => {
                None
            }
        }
    }

    pub fn party(&self) -> Option<&PartyRun> {
        match self {
            Self::Party(run) => Some(run),
            Self::Title(_) | Self::Playing(_) | Self::Lesson(_) | Self::Drill(_) | Self::Replay(_) | Self::Editing => {
                None
            }
        }
    }

    pub fn tutorial(&self) -> Option<&Tutorial> {
        match self {
            Self::Lesson(tutorial) => Some(tutorial),
            Self::Title(_) | Self::Playing(_) | Self::Drill(_) | Self::Party(_) | Self::Replay(_) | Self::Editing => {
                None
            }
        }
    }

    /// What leaving now would cost, unless it would interrupt nothing.
    pub fn stake(&self, scene: &Scene) -> Option<&'static str> {
        match self {
            Self::Playing(play) => play.stake(scene),
            Self::Replay(viewer) => viewer.return_to.as_ref().and_then(|state| state.activity.stake(&state.scene)),
            Self::Drill(drill) => drill.return_to.activity.stake(&drill.return_to.scene),
            Self::Party(run) => (!run.is_over()).then_some(tr!("stake.match")),
            Self::Title(_) | Self::Lesson(_) | Self::Editing => None,
        }
    }

    /// Whether the scene must not move yet.
    pub fn holds_scene(&self) -> bool {
        self.tutorial().is_some_and(Tutorial::is_guarded)
    }

    /// Takes note of a tick, in which `scene` may have moved.
    pub fn follow(&mut self, scene: &Scene, has_moved: bool, cues: &mut Vec<Cue>) {
        match self {
            Self::Lesson(tutorial) => tutorial.follow(scene, has_moved, cues),
            Self::Drill(drill) if has_moved => {
                if let Scene::Dash(race) = scene {
                    drill.follow(race, cues);
                }
            }
            Self::Playing(run) if has_moved => run.follow(scene),
            Self::Party(run) if has_moved => run.follow(scene),
            Self::Title(raid) => raid.tick(cues),
            Self::Playing(_) | Self::Drill(_) | Self::Party(_) | Self::Replay(_) | Self::Editing => {}
        }
    }

    /// Gives `scene` the player's settings. Lessons are given with the help that a new player has.
    pub fn apply_settings(&self, scene: &mut Scene, settings: &Settings, pads: &Pads) {
        if let Self::Party(run) = self {
            return run.apply_settings(scene, settings, pads);
        }
        let is_lesson = matches!(self, Self::Lesson(_));
        match scene {
            Scene::Editor(_) => {}
            Scene::Dash(scene) => {
                let fixed =
                    if is_lesson { Some(Assist::Guided) } else { self.play().and_then(|run| run.plan.fixed_assist) };
                let assist = fixed.unwrap_or(settings.handling.assist);
                for player in &mut scene.players {
                    player.input.handling = Handling { assist, ..settings.handling };
                }
            }
            Scene::Dragon(scene) => {
                scene.auto_fire = settings.auto_fire || is_lesson;
                scene.auto_glide = settings.auto_glide;
                scene.input.inverted = settings.handling.inverted;
                scene.left_handed = settings.handling.left_handed;
            }
        }
    }
}
