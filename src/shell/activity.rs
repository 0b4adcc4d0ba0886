//! What the player is doing.

use super::play::Play;
use super::replay_viewer::ReplayViewer;
use super::Tutorial;
use crate::input::assist::Assist;
use crate::profile::Settings;
use crate::scene::{Cue, Scene};

#[derive(Clone, Debug)]
pub enum Activity {
    /// Choosing what to do, while pilots fly behind the page.
    Title,
    /// Flying a run, or reading its results.
    Playing(Box<Play>),
    /// Practising one of the controls.
    Lesson(Box<Tutorial>),
    /// Watching a recording.
    Replay(ReplayViewer),
    /// Making a track. The scene stands still, and is not shown.
    Editing,
}

/// A scene with the activity that it is for. They change together.
#[derive(Clone, Debug)]
pub struct Stage {
    pub scene: Scene,
    pub activity: Activity,
}

impl Activity {
    /// Seconds of play to a second of real time.
    pub fn speed(&self) -> f32 {
        match self {
            Self::Replay(viewer) => viewer.speed(),
            Self::Title | Self::Playing(_) | Self::Lesson(_) | Self::Editing => 1.0,
        }
    }

    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Playing(play) => Some(play),
            Self::Title | Self::Lesson(_) | Self::Replay(_) | Self::Editing => None,
        }
    }

    pub fn tutorial(&self) -> Option<&Tutorial> {
        match self {
            Self::Lesson(tutorial) => Some(tutorial),
            Self::Title | Self::Playing(_) | Self::Replay(_) | Self::Editing => None,
        }
    }

    /// What leaving now would cost, unless it would interrupt nothing.
    pub fn stake(&self, scene: &Scene) -> Option<&'static str> {
        match self {
            Self::Playing(play) => play.stake(scene),
            Self::Replay(viewer) => viewer.return_to.as_ref().and_then(|stage| stage.activity.stake(&stage.scene)),
            Self::Title | Self::Lesson(_) | Self::Editing => None,
        }
    }

    /// Advances `scene` one tick, and adds what happened to `cues`.
    pub fn tick(&mut self, scene: &mut Scene, cues: &mut Vec<Cue>) {
        match self {
            Self::Lesson(tutorial) => tutorial.tick(scene, cues),
            Self::Playing(play) => {
                scene.tick(cues);
                play.watch(scene, cues);
            }
            Self::Title | Self::Replay(_) => scene.tick(cues),
            Self::Editing => {}
        }
    }

    /// Gives `scene` the player's settings. Lessons are given with the help that a new player has.
    pub fn apply_settings(&self, scene: &mut Scene, settings: &Settings) {
        let is_lesson = matches!(self, Self::Lesson(_));
        match scene {
            Scene::Menu(_) | Scene::MenuRaid(_) => {}
            Scene::Dash(scene) => {
                scene.player.input.handling = settings.handling;
                if is_lesson {
                    scene.player.input.handling.assist = Assist::Guided;
                }
            }
            Scene::Dragon(scene) => {
                scene.auto_fire = settings.auto_fire || is_lesson;
                scene.input.inverted = settings.handling.inverted;
                scene.left_handed = settings.handling.left_handed;
            }
        }
    }
}
