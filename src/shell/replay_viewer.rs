//! Watching a replay: its speed, and seeking in it.

use super::activity::{Activity, Stage};
use crate::replay::{Playback, Recording};
use crate::scene::Scene;
use crate::time::ticks;
use std::rc::Rc;

/// The speeds that the button goes round.
const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];
/// Ticks between the scenes that are kept to seek back to.
const BOOKMARK_INTERVAL: u32 = ticks(20.0);

#[derive(Clone, Debug)]
pub struct ReplayViewer {
    /// What to go back to afterwards. With nothing, the title follows.
    pub return_to: Option<Box<Stage>>,
    /// An index into [`SPEEDS`].
    speed: usize,
    bookmarks: Vec<Scene>,
}

impl ReplayViewer {
    /// The start of `recording`.
    pub fn stage(recording: Rc<Recording>, return_to: Option<Stage>) -> Stage {
        let scene = Scene::replaying(recording);
        let viewer = Self { return_to: return_to.map(Box::new), speed: 0, bookmarks: vec![scene.clone()] };
        Stage { scene, activity: Activity::Replay(viewer) }
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// Takes `scene` to `tick`, or to its end.
    pub fn seek(&mut self, scene: &mut Scene, tick: u32) {
        let place = |scene: &Scene| scene.playback().map_or(0, Playback::tick);
        let bookmark = &self.bookmarks[((tick / BOOKMARK_INTERVAL) as usize).min(self.bookmarks.len() - 1)];
        if !(place(bookmark)..=tick).contains(&place(scene)) {
            *scene = bookmark.clone();
        }
        let mut unseen = Vec::new();
        while scene.playback().is_some_and(|playback| playback.tick() < tick && !playback.is_over()) {
            scene.tick(&mut unseen);
            if place(scene) == self.bookmarks.len() as u32 * BOOKMARK_INTERVAL {
                self.bookmarks.push(scene.clone());
            }
        }
    }
}
