//! Watching a replay: its speed, and seeking in it.

use super::activity::{Activity, GameState};
use crate::coach::{Corner, Sample};
use crate::replay::{Playback, Recording};
use crate::rules::drone::COUNTDOWN;
use crate::scene::{Highlight, Scene, LEAD_IN};
use crate::time::ticks;
use std::ops::Range;
use std::rc::Rc;

/// The speeds that the button goes round.
const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];
const EXCERPT_SPEED: f32 = 0.55;
const SLOW_MOTION: f32 = 0.3;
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
    /// The best moment, once it has been asked for, and the ticks round it that are still to be shown slowly.
    highlight: Option<Highlight>,
    slow_motion: Option<Range<u32>>,
}

impl ReplayViewer {
    pub fn open(recording: Rc<Recording>, return_to: Option<GameState>) -> GameState {
        let scene = Scene::replaying(recording);
        let viewer = Self::at_start_of(&scene, return_to);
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
        let mut viewer = Self::at_start_of(&scene, Some(return_to));
        viewer.seek(&mut scene, excerpt.start);
        viewer.excerpt = Some((excerpt, Box::new(scene.clone())));
        GameState { scene, activity: Activity::Replay(viewer) }
    }

    fn at_start_of(scene: &Scene, return_to: Option<GameState>) -> Self {
        let (return_to, bookmarks) = (return_to.map(Box::new), vec![scene.clone()]);
        Self { return_to, speed: 0, excerpt: None, bookmarks, highlight: None, slow_motion: None }
    }

    /// Takes `scene` to just before its best moment, and slows it until that has passed.
    pub fn show_highlight(&mut self, scene: &mut Scene) {
        let Some(recording) = scene.recording() else { return };
        let Highlight { tick, start } = self.highlight.get_or_insert_with(|| Highlight::find(recording)).clone();
        let span = tick.saturating_sub(LEAD_IN)..tick + LEAD_IN / 2;
        scene.clone_from(&start);
        self.seek(scene, span.start);
        self.slow_motion = Some(span);
    }

    pub fn end_slow_motion(&mut self, scene: &Scene) {
        self.slow_motion.take_if(|span| !span.contains(&scene.playback().map_or(0, Playback::tick)));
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
        } else if self.slow_motion.is_some() {
            SLOW_MOTION
        } else {
            SPEEDS[self.speed]
        }
    }

    pub fn change_speed(&mut self) {
        if self.slow_motion.take().is_none() {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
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
