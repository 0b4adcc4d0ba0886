//! Files that are dropped on the desktop's window.

use macroquad::miniquad::window;
use std::path::PathBuf;

/// Seconds between looks, each of which copies the files.
const INTERVAL: f64 = 0.25;

/// Each file's path and contents.
type Dropped = Vec<(PathBuf, Vec<u8>)>;

/// On Windows the engine keeps the last drop but never reports it, so a new one is told by being different.
#[derive(Default)]
pub struct DropWatcher {
    last: Dropped,
    next_look: f64,
}

impl DropWatcher {
    /// The files that have been dropped since this was last asked, `now` seconds into the game.
    pub fn take(&mut self, now: f64) -> Vec<PathBuf> {
        if cfg!(windows) {
            let file = |index| window::dropped_file_path(index).zip(window::dropped_file_bytes(index));
            self.poll(now, || (0..window::dropped_file_count()).filter_map(file).collect())
        } else {
            macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
        }
    }

    fn poll(&mut self, now: f64, last_drop: impl FnOnce() -> Dropped) -> Vec<PathBuf> {
        if now < self.next_look {
            return Vec::new();
        }
        self.next_look = now + INTERVAL;
        let dropped = last_drop();
        if dropped == self.last {
            return Vec::new();
        }
        self.last = dropped;
        self.last.iter().map(|(path, _)| path.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drop_is_taken_once_and_again_when_the_file_has_been_edited() {
        let mut watcher = DropWatcher::default();
        let looks = [(0.0, "first"), (1.0, "first"), (1.1, "edited"), (2.0, "edited"), (3.0, "edited")];
        let taken = looks.map(|(now, text)| watcher.poll(now, || vec![("track.ron".into(), text.into())]).len());
        assert_eq!(taken, [1, 0, 0, 1, 0]);
    }
}
