//! Watching a replay: its speed, and seeking in it.

use crate::replay::Playback;
use crate::scene::Scene;
use crate::time::ticks;

/// The speeds that the button goes round.
const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];
/// Ticks between the scenes that are kept to seek back to.
const BOOKMARK_INTERVAL: u32 = ticks(20.0);

#[derive(Debug)]
pub struct Theatre {
    /// The scene to go back to afterwards.
    pub lobby: Scene,
    speed: usize,
    bookmarks: Vec<Scene>,
}

impl Theatre {
    pub fn new(start: &Scene, lobby: Scene) -> Self {
        Self { lobby, speed: 0, bookmarks: vec![start.clone()] }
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
