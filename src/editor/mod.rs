//! The track editor: its state, and what fingers, keys and buttons do to it. See docs/editor.md.
//!
//! It works on a track's file, so that nothing is lost from one that was written by hand. It stores nothing and draws
//! nothing: the game acts on its events, and the picture reads its state.

mod drafting;
mod edit;
mod fresh;
mod handles;
mod hazard;
mod history;
mod item;
mod keys;
mod orbit;
mod picking;
mod piece;
mod scribble;
#[cfg(test)]
mod tests;
mod touch;
mod trial;
mod turn;

pub use handles::{stage, Handle, BAR};
pub use hazard::Hazard;
pub use history::Draft;
pub use item::Item;
pub use orbit::Orbit;
pub use piece::Piece;
pub use trial::{Lap, Trial, Trouble, Verdict};

use crate::input::{Event, Key};
use crate::math::Camera;
use crate::math::Rng;
use crate::profile::LibraryId;
use crate::screen::Screen;
use crate::text::tr;
use crate::track::fault::Fault;
use crate::track::{Track, TrackFile};
use edit::Edit;
use glam::{Vec2, Vec3Swizzles};
use history::History;
use keys::HeldKey;
use std::mem::discriminant;
use std::rc::Rc;
use touch::Touch;
use turn::Turn;

/// What one finger does on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    /// A tap on the line adds a gate.
    Gate,
    Place(Piece),
    /// It only looks, while the setting is chosen.
    Scene,
}

impl Tool {
    fn hint(self) -> Option<&'static str> {
        match self {
            Self::Draw => Some(tr!("editor.draw.hint")),
            Self::Gate => Some(tr!("editor.gate.hint")),
            Self::Place(_) => Some(tr!("editor.place.hint")),
            Self::Scene => None,
        }
    }
}

/// What a button or a key asks of the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    Choose(Tool),
    Undo,
    Redo,
    Surprise,
    /// In a match's turn.
    ChooseHazard(Hazard),
    NextTheme,
    NextTime,
    NextLaps,
    ToggleOpen,
    SelectNext,
    Deselect,
    Change,
    Delete,
    /// Bring the whole track into view.
    ShowAll,
    /// Go to the gate that is at fault, or else show all.
    ShowVerdict,
}

/// What the editor has to tell the game.
#[derive(Clone, Debug, PartialEq)]
pub enum EditorEvent {
    /// This is the track now, and is to be kept.
    Changed(Draft),
    /// The making of this track has been undone.
    Unmade(LibraryId),
    /// The track of this name has been left as it is, for a new one.
    Shelved(String),
    Selected,
    /// The ace has flown this track in so many milliseconds.
    Timed(Rc<Track>, u32),
    Hint(&'static str),
}

/// A file with what it describes.
#[derive(Clone, Debug)]
struct Shown {
    file: Rc<TrackFile>,
    /// Unless nothing has been drawn.
    track: Option<Rc<Track>>,
    /// A gate that is where none may be.
    misplaced: Option<Fault>,
}

impl Shown {
    fn of(file: Rc<TrackFile>) -> Result<Self, Fault> {
        Self::by(file, TrackFile::preview)
    }

    /// For an edit that is not kept yet.
    fn in_passing(file: Rc<TrackFile>) -> Result<Self, Fault> {
        Self::by(file, TrackFile::quick_preview)
    }

    fn by(
        file: Rc<TrackFile>,
        preview: impl Fn(&TrackFile) -> Result<(Track, Option<Fault>), Fault>,
    ) -> Result<Self, Fault> {
        if file.waypoints.is_empty() {
            return Ok(Self { file, track: None, misplaced: None });
        }
        let (track, misplaced) = preview(&file)?;
        Ok(Self { file, track: Some(Rc::new(track)), misplaced })
    }
}

#[derive(Clone, Debug)]
pub struct Editor {
    pub tool: Tool,
    pub selected: Option<Item>,
    pub orbit: Orbit,
    /// Seconds for which it has been open.
    pub clock: f32,
    /// With this, it is one turn at a match's track, and takes its events through [`Editor::handle_in_turn`].
    pub turn: Option<Turn>,
    history: History,
    /// The present draft, and what a drag that is under way would make of it.
    kept: Shown,
    dragged: Option<Shown>,
    trial: Option<Trial>,
    /// Whether the track is more than a first stroke, and so is not to be drawn over.
    has_had_work: bool,
    /// The names that a new track should not be given.
    taken_names: Vec<String>,
    screen: Screen,
    touch: Touch,
    held_key: Option<HeldKey>,
    rng: Rng,
    events: Vec<EditorEvent>,
}

impl Editor {
    /// Opens on `draft`, or else on nothing. It fails on a file whose fault is not one that it can show.
    pub fn open(draft: Option<Draft>, taken_names: Vec<String>, screen: Screen, seed: u64) -> Result<Self, Fault> {
        let mut rng = Rng::new(seed);
        let draft = draft.unwrap_or_else(|| Draft { id: LibraryId(rng.next_u64()), file: Rc::new(fresh::blank()) });
        let kept = Shown::of(Rc::clone(&draft.file))?;
        let mut editor = Self {
            tool: if kept.track.is_some() { Tool::Gate } else { Tool::Draw },
            selected: None,
            orbit: Orbit::default(),
            clock: 0.0,
            turn: None,
            history: History::new(draft),
            has_had_work: kept.track.is_some(),
            kept,
            dragged: None,
            trial: None,
            taken_names,
            screen,
            touch: Touch::default(),
            held_key: None,
            rng,
            events: Vec::new(),
        };
        editor.call_the_ace();
        editor.frame_afresh();
        Ok(editor)
    }

    pub fn draft(&self) -> &Draft {
        self.history.present()
    }

    /// The file as it is on show, which in a drag is not yet the draft's.
    pub fn file(&self) -> &TrackFile {
        &self.shown().file
    }

    /// What that describes, whatever is wrong with it.
    pub fn track(&self) -> Option<&Rc<Track>> {
        self.shown().track.as_ref()
    }

    pub fn verdict(&self) -> Verdict {
        match (self.shown(), &self.trial) {
            (Shown { track: None, .. }, _) => Verdict::Empty,
            (Shown { misplaced: Some(fault), .. }, _) => Verdict::of_fault(fault),
            (_, Some(trial)) if self.dragged.is_none() => trial.verdict,
            _ => Verdict::Checking,
        }
    }

    /// The ace's lap of the track that is on show.
    pub fn lap(&self) -> Option<&Lap> {
        self.trial.as_ref().filter(|_| matches!(self.verdict(), Verdict::Flyable(Some(_)))).map(|trial| &trial.lap)
    }

    /// Its viewport is in layout units.
    pub fn camera(&self) -> Camera {
        self.orbit.now.camera(&self.screen)
    }

    /// What is being drawn, in layout units.
    pub fn stroke(&self) -> &[Vec2] {
        self.turn.as_ref().map_or(self.touch.stroke(), Turn::stroke)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn take_events(&mut self) -> Vec<EditorEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn fit(&mut self, screen: Screen) {
        let has_turned = screen.is_wide() != self.screen.is_wide();
        self.screen = screen;
        if has_turned {
            self.let_go();
            self.frame_afresh();
        }
    }

    /// Takes in an event that no button has used up.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Pointer(pointer) => self.point(pointer),
            Event::Keyboard(cap, true) => self.press_key(cap),
            Event::Keyboard(cap, false) => self.release_key(cap),
            Event::KeyDown(Key::Fire) => self.touch.is_right_button_down = true,
            Event::KeyUp(Key::Fire) => self.touch.is_right_button_down = false,
            Event::KeyDown(Key::Undo) => self.act(EditorAction::Undo),
            Event::KeyDown(Key::Redo) => self.act(EditorAction::Redo),
            Event::FocusLost => self.let_go(),
            _ => {}
        }
    }

    pub fn act(&mut self, action: EditorAction) {
        self.let_go();
        match action {
            EditorAction::Choose(tool) => self.choose(tool),
            EditorAction::Undo => self.undo(),
            EditorAction::Redo => self.redo(),
            EditorAction::Surprise if self.turn.is_some() => self.surprise_in_turn(),
            EditorAction::Surprise => self.surprise(),
            EditorAction::ChooseHazard(hazard) => self.choose_hazard(hazard),
            EditorAction::NextTheme => self.edit(&Edit::NextTheme),
            EditorAction::NextTime => self.edit(&Edit::NextTime),
            EditorAction::NextLaps => self.edit(&Edit::NextLaps),
            EditorAction::ToggleOpen => self.edit(&Edit::ToggleOpen),
            EditorAction::SelectNext => {
                let after = Item::all(self.file()).skip_while(|&item| Some(item) != self.selected).nth(1);
                self.go_to(after.or(Item::all(self.file()).next()));
            }
            EditorAction::Deselect => self.select(None),
            EditorAction::Change => self.selected.into_iter().for_each(|item| self.edit(&Edit::Change(item))),
            EditorAction::Delete => self.selected.into_iter().for_each(|item| self.edit(&Edit::Delete(item))),
            EditorAction::ShowAll => self.show_all(),
            EditorAction::ShowVerdict => match self.verdict() {
                Verdict::Faulty(waypoint, _) => self.go_to(Some(Item::Gate(waypoint))),
                _ => self.show_all(),
            },
        }
    }

    pub fn rename(&mut self, name: String) {
        self.let_go();
        self.edit(&Edit::Rename(name));
    }

    /// The track has been flown or shared, and so is worth keeping when another is drawn.
    pub fn cherish(&mut self) {
        self.has_had_work = true;
    }

    /// Calls off whatever a finger or a key is in the middle of.
    pub fn let_go(&mut self) {
        self.touch.let_go();
        self.turn.iter_mut().for_each(Turn::let_go);
        self.held_key = None;
        self.dragged = None;
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.clock += seconds;
        self.orbit.glide(seconds);
        self.repeat_key(seconds);
        self.pass_time_in_turn(seconds);
    }

    /// The share of its trial that the ace has flown.
    pub fn trial_progress(&self) -> f32 {
        self.trial.as_ref().map_or(0.0, Trial::progress)
    }

    /// Gives the ace one frame's work, unless a drag is about to undo that.
    pub fn plan(&mut self) {
        let is_settled = self.dragged.is_none() && self.held_key.is_none();
        let Some(trial) = self.trial.as_mut().filter(|trial| is_settled && trial.verdict == Verdict::Checking) else {
            return;
        };
        trial.advance();
        if let Verdict::Flyable(Some(time)) = trial.verdict {
            self.events.push(EditorEvent::Timed(Rc::clone(&trial.track), time));
        }
    }

    fn shown(&self) -> &Shown {
        self.dragged.as_ref().unwrap_or(&self.kept)
    }

    fn choose(&mut self, tool: Tool) {
        if self.track().is_none() && tool != Tool::Draw {
            return self.hint(tr!("editor.draw-first"));
        }
        let is_another_kind = discriminant(&tool) != discriminant(&self.tool);
        self.tool = tool;
        self.selected = None;
        if tool == Tool::Draw {
            self.orbit.make_room();
        }
        if let Some(hint) = tool.hint().filter(|_| is_another_kind) {
            self.hint(hint);
        }
    }

    fn select(&mut self, item: Option<Item>) {
        self.selected = item;
        self.events.push(EditorEvent::Selected);
    }

    /// Selects `item`, and looks at it.
    fn go_to(&mut self, item: Option<Item>) {
        let (Some(item), Some(track)) = (item, self.track()) else { return };
        let anchor = item.anchor(self.file(), track);
        self.orbit.send(|view| view.focus = anchor.xz());
        if self.tool == Tool::Draw {
            self.tool = Tool::Gate;
        }
        self.select(Some(item));
    }

    fn show_all(&mut self) {
        if let Some(track) = &self.kept.track {
            self.orbit.frame(track, stage(&self.screen), &self.screen);
        }
    }

    fn frame_afresh(&mut self) {
        if let Some(track) = &self.kept.track {
            self.orbit.frame_afresh(track, stage(&self.screen), &self.screen);
            self.orbit.arrive();
        }
    }

    fn hint(&mut self, words: &'static str) {
        self.events.push(EditorEvent::Hint(words));
    }
}
