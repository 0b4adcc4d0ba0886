//! Asks for a name, and gives it to the player or to a track.

use super::Game;
use crate::format::names;
use crate::text::can_draw;
use crate::text::tr;
use crate::ui::pages::naming::{Naming, Subject};
use crate::ui::Sheet;

impl Game {
    pub(super) fn ask_for_name(&mut self, subject: Subject) {
        let text = match subject {
            Subject::Player => self.profile.player_name().to_owned(),
            Subject::Track(id) => self.profile.library_track(id).map(|track| track.name.clone()).unwrap_or_default(),
        };
        self.ui.naming = Some(Naming { subject, text, is_untouched: true });
        if self.host.has_text_entry {
            self.outbox.wants_name = true;
        } else {
            self.ui.sheets.push(Sheet::Naming);
        }
    }

    /// What the system's own text entry is to ask for, in the frame that opens it.
    pub fn name_wanted(&self) -> Option<&Naming> {
        self.ui.naming.as_ref().filter(|_| self.outbox.wants_name)
    }

    pub(super) fn is_typing(&self) -> bool {
        self.ui.sheets.last() == Some(&Sheet::Naming)
    }

    pub(super) fn type_in(&mut self, typed: &str) {
        if let (true, Some(naming)) = (self.is_typing(), &mut self.ui.naming) {
            typed.chars().for_each(|letter| naming.type_in(letter));
        }
    }

    /// Takes the name that has come from the system, or else the one that has been typed.
    pub(super) fn accept_name(&mut self, given: Option<String>) {
        self.ui.sheets.retain(|&sheet| sheet != Sheet::Naming);
        let Some(naming) = self.ui.naming.take() else { return };
        let typed = names::clean(given.as_deref().unwrap_or(&naming.text), naming.limit());
        let name = names::clean(&typed.replace(|letter| !can_draw(letter), ""), naming.limit());
        if name != typed {
            self.ui.notices.complain(tr!("naming.left-out"));
        }
        match naming.subject {
            Subject::Player => {
                let saved = self.profile.set_player_name(name.clone(), self.host.now);
                if !name.is_empty() && name == typed {
                    self.ui.notices.tell(tr!("naming.from", name = name));
                }
                self.ui.notices.report(saved);
            }
            Subject::Track(_) if name.is_empty() => {}
            Subject::Track(id) if self.editor().is_some_and(|editor| editor.draft().id == id) => {
                self.with_editor(|editor| editor.rename(name));
            }
            Subject::Track(id) => self.rename_track(id, name),
        }
    }
}
