//! Watching a replay: its speed, and seeking in it.

use super::activity::{Activity, GameState};
use crate::coach::{Corner, Sample};
use crate::replay::{Playback, Recording};
use crate::rules::drone::COUNTDOWN;
use crate::scene::Scene;
use crate::time::ticks;
use std::ops::Range;
use std::rc::Rc;

/// The speeds that the button goes round.
const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];
const EXCERPT_SPEED: f32 = 0.55;
/// Ticks between the scenes that are kept to seek back to.
const BOOKMARK_INTERVAL: u32 = ticks(20.0);

#[derive(Clone, Debug)]
pub struct ReplayViewer {
    /// What to go back to afterwards. With nothing, the title follows.
    pub return_to: Option<Box<GameState>>,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The ticks that it keeps to, and the scene at the first of them.
    excerpt: Option<(Range<u32>, Box<Scene>)>,
    bookmarks: Vec<Scene>,
}

impl ReplayViewer {
    pub fn open(recording: Rc<Recording>, return_to: Option<GameState>) -> GameState {
        let scene = Scene::replaying(recording);
        let viewer =
            Self { return_to: return_to.map(Box::new), speed: 0, excerpt: None, bookmarks: vec![scene.clone()] };
        GameState { scene, activity: Activity::Replay(viewer) }
    }

    /// The coach's `corner` of `recording`, over and over, and slowly.
    pub fn open_corner(recording: Rc<Recording>, corner: Corner, return_to: GameState) -> GameState {
        let tick_of = |sample: &Sample| COUNTDOWN + ticks(sample.time);
        let excerpt = corner.flown.first().map_or(0, tick_of)..corner.flown.last().map_or(0, tick_of);
        let mut scene = Scene::replaying(recording);
        if let Scene::Dash(race) = &mut scene {
            race.shown_corner = Some(Rc::new(corner));
        }
        let mut viewer =
            Self { return_to: Some(Box::new(return_to)), speed: 0, excerpt: None, bookmarks: vec![scene.clone()] };
        viewer.seek(&mut scene, excerpt.start);
        viewer.excerpt = Some((excerpt, Box::new(scene.clone())));
        GameState { scene, activity: Activity::Replay(viewer) }
    }

    /// Takes `scene` back to the start of the excerpt, if it has come to the end of one. Returns whether it had.
    pub fn repeat_excerpt(&self, scene: &mut Scene) -> bool {
        let Some((ticks, start)) = &self.excerpt else { return false };
        let is_at_end = scene.playback().is_some_and(|playback| playback.tick() >= ticks.end || playback.is_over());
        if is_at_end {
            scene.clone_from(start);
        }
        is_at_end
    }

    /// Whether it shows one corner, and so has nothing to pause or to seek.
    pub fn is_excerpt(&self) -> bool {
        self.excerpt.is_some()
    }

    pub fn speed(&self) -> f32 {
        if self.is_excerpt() {
            EXCERPT_SPEED
        } else {
            SPEEDS[self.speed]
        }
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
        while scene.playback().is_some_and(|playback| playback.tick() < tick && !playback.is_over()) {
            scene.tick_unseen();
            if place(scene) == self.bookmarks.len() as u32 * BOOKMARK_INTERVAL {
                self.bookmarks.push(scene.clone());
            }
        }
    }
}
