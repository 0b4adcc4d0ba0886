//! How an edit becomes the draft: it is shown first, and kept when the finger lifts.

use super::{Draft, Edit, Editor, EditorEvent, Item, Shown, Tool, Trial};
use crate::profile::LibraryId;
use crate::text::tr;
use crate::track::fault::Cause;
use crate::track::TrackFile;
use std::rc::Rc;

impl Editor {
    /// Makes `edit` as one step.
    pub(super) fn edit(&mut self, edit: &Edit) {
        match self.try_out(edit) {
            Ok(shown) => self.dragged = Some(shown),
            Err(refusal) => return self.hint(refusal),
        }
        if matches!(edit, Edit::Delete(_)) {
            self.selected = None;
            self.hint(tr!("editor.deleted"));
        }
        self.keep_preview();
    }

    /// Makes an edit that adds `item`, and selects that.
    pub(super) fn add(&mut self, edit: &Edit, item: Item) {
        self.edit(edit);
        self.selected = Item::all(self.file()).find(|&each| each == item);
    }

    /// Shows the draft with `edit` made. If that cannot be, the last that could be stays on show.
    pub(super) fn preview(&mut self, edit: &Edit) {
        if let Ok(shown) = self.try_out(edit) {
            self.dragged = Some(shown);
        }
    }

    pub(super) fn keep_preview(&mut self) {
        self.commit_preview(false);
    }

    /// Makes what is on show the draft, as a new step or as more of the last. Returns whether that changed anything.
    pub(super) fn commit_preview(&mut self, is_more_of_the_last: bool) -> bool {
        let Some(shown) = self.dragged.take().filter(|shown| shown.file != self.kept.file) else { return false };
        let draft = Draft { id: self.draft().id, file: shown.file };
        if is_more_of_the_last {
            self.history.amend(draft);
        } else {
            self.history.push(draft);
        }
        self.take_up_draft();
        true
    }

    /// Takes `file` as a step, unless that is the draft already.
    pub fn take_outside_edit(&mut self, file: TrackFile) {
        let file = Rc::new(file);
        if file != self.draft().file && Shown::of(Rc::clone(&file)).is_ok() {
            self.let_go();
            self.history.push(Draft { id: self.draft().id, file });
            self.revisit_draft();
        }
    }

    /// The library now lists the draft under `id`, as another version of it has its old one.
    pub fn change_id(&mut self, id: LibraryId) {
        self.history.change_id(id);
    }

    pub(super) fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        let undone = self.draft().id;
        self.history.undo();
        if self.draft().id != undone || self.draft().file.waypoints.is_empty() {
            self.events.push(EditorEvent::Unmade(undone));
        }
        self.revisit_draft();
    }

    pub(super) fn redo(&mut self) {
        if self.can_redo() {
            self.history.redo();
            self.revisit_draft();
        }
    }

    /// Shows the draft that the history has come to, and has it kept.
    pub(super) fn take_up_draft(&mut self) {
        self.kept = Shown::of(Rc::clone(&self.draft().file)).expect("a file is shown before it is a draft");
        self.has_had_work = true;
        self.call_the_ace();
        if self.kept.track.is_some() {
            self.events.push(EditorEvent::Changed(self.draft().clone()));
        }
    }

    /// Begins a new trial, unless the track flies the same as in the last.
    pub(super) fn call_the_ace(&mut self) {
        let track = self.kept.track.clone().filter(|_| self.kept.misplaced.is_none());
        if self.trial.as_ref().map(|trial| trial.track.fingerprint()) != track.as_ref().map(|track| track.fingerprint())
        {
            self.trial = track.map(Trial::new);
        }
    }

    /// After an undo or a redo. The selection stays only if no list has shifted under it.
    fn revisit_draft(&mut self) {
        let (count, was_empty, name) =
            (Item::all(self.file()).count(), self.track().is_none(), self.file().name.clone());
        self.take_up_draft();
        let is_another = self.file().name != name;
        if is_another || Item::all(self.file()).count() != count {
            self.selected = None;
        }
        if is_another {
            self.show_all();
        }
        match self.track() {
            None => self.tool = Tool::Draw,
            Some(_) if was_empty => self.tool = Tool::Gate,
            Some(_) => {}
        }
    }

    fn try_out(&self, edit: &Edit) -> Result<Shown, &'static str> {
        let track = self.kept.track.as_ref().ok_or(tr!("editor.draw-first"))?;
        Shown::in_passing(Rc::new(edit.apply(&self.kept.file, track)?)).map_err(|fault| match fault.cause {
            Cause::TooMany { .. } => tr!("editor.no-room"),
            _ => tr!("editor.would-break"),
        })
    }
}
