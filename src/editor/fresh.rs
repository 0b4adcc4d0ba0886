//! How a track begins: from a stroke, or as a surprise.

use super::{scribble, Draft, Editor, EditorEvent, Tool};
use crate::math::Rng;
use crate::profile::LibraryId;
use crate::text::tr;
use crate::track::{grow, Theme, TrackFile};
use glam::Vec2;
use std::rc::Rc;

/// Layout units across the smallest stroke that is taken for a track.
pub const LEAST_STROKE: f32 = 24.0;
/// Metres that the scenery keeps from a drawn course.
const VERGE: f32 = 18.0;

/// A page with nothing on it.
pub fn blank() -> TrackFile {
    TrackFile { format: 2, theme: Some(Theme::Forest), verge: Some(VERGE), ..TrackFile::default() }
}

impl Editor {
    pub(super) fn draw(&mut self, stroke: &[Vec2]) {
        let ground: Vec<Vec2> = stroke.iter().map(|&at| self.orbit.now.ground_at(at, 10.0, &self.screen)).collect();
        let mut file = TrackFile { theme: self.file().theme.or(blank().theme), time: self.file().time, ..blank() };
        if scribble::span(stroke) >= LEAST_STROKE
            && scribble::draw(&mut file, &ground, scribble::Lengths::USUAL, &mut self.rng)
            && file.preview().is_ok()
        {
            self.tool = Tool::Gate;
            self.events.extend(self.tool.hint().map(EditorEvent::Hint));
            self.begin(file);
        } else {
            self.hint(tr!("editor.too-small"));
        }
    }

    pub(super) fn surprise(&mut self) {
        let mut tries =
            std::iter::repeat_with(|| grow("", Theme::FIRST[self.rng.below(Theme::FIRST.len())], &mut self.rng));
        let track = tries.find_map(Result::ok).expect("it tries for ever");
        self.begin(track.file());
    }

    /// Puts `file` in the place of the present track. One that has had any work stays in the library.
    fn begin(&mut self, mut file: TrackFile) {
        let mut id = self.draft().id;
        if self.has_had_work && self.track().is_some() {
            self.events.push(EditorEvent::Shelved(self.file().name.clone()));
            self.taken_names.push(self.file().name.clone());
            id = LibraryId(self.rng.next_u64());
        } else if self.track().is_some() {
            self.hint(tr!("editor.replaces"));
        }
        file.name = self.new_name(file.is_open());
        self.history.push(Draft { id, file: Rc::new(file) });
        self.selected = None;
        self.take_up_draft();
        self.has_had_work = false;
        self.show_all();
    }

    pub(super) fn new_name(&mut self, is_open: bool) -> String {
        let first_words = tr!("editor.names.first");
        let second_words = if is_open { tr!("editor.names.sprint") } else { tr!("editor.names.loop") };
        let name = |rng: &mut Rng| tr!("editor.names", first = pick(first_words, rng), kind = pick(second_words, rng));
        let free = (0..20).map(|_| name(&mut self.rng)).find(|name| !self.taken_names.contains(name));
        free.unwrap_or_else(|| format!("{} {}", name(&mut self.rng), self.taken_names.len() + 1))
    }
}

fn pick(words: &'static str, rng: &mut Rng) -> &'static str {
    let words: Vec<&str> = words.split_whitespace().collect();
    words[rng.below(words.len())]
}
