//! Undo and redo. A track's file is small, so each step keeps the whole of it.

use crate::profile::LibraryId;
use crate::track::TrackFile;
use std::rc::Rc;

/// One state of the track that is being made.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Its place in the library.
    pub id: LibraryId,
    pub file: Rc<TrackFile>,
}

#[derive(Clone, Debug)]
pub struct History {
    /// From the first. There is always one.
    drafts: Vec<Draft>,
    present: usize,
}

impl History {
    pub fn new(first: Draft) -> Self {
        Self { drafts: vec![first], present: 0 }
    }

    pub fn present(&self) -> &Draft {
        &self.drafts[self.present]
    }

    pub fn push(&mut self, draft: Draft) {
        self.present += 1;
        self.drafts.truncate(self.present);
        self.drafts.push(draft);
    }

    /// Makes `draft` part of the last step.
    pub fn amend(&mut self, draft: Draft) {
        self.undo();
        self.push(draft);
    }

    /// Gives `id` to every step of the present track.
    pub fn change_id(&mut self, id: LibraryId) {
        let old = self.present().id;
        for draft in self.drafts.iter_mut().filter(|draft| draft.id == old) {
            draft.id = id;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.present > 0
    }

    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.drafts.len()
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.present -= 1;
        }
    }

    pub fn redo(&mut self) {
        if self.can_redo() {
            self.present += 1;
        }
    }
}
