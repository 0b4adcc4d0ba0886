//! Asks for a name, and gives it to the player or to a track.

use super::context::Context;
use super::Request;
use crate::format::names;
use crate::profile::LibraryId;
use crate::text::{can_draw, tr};
use crate::ui::pages::naming::{Naming, Subject};
use crate::ui::Sheet;

pub fn ask(subject: Subject, context: &mut Context) {
    let text = match subject {
        Subject::Player | Subject::Sender => context.profile.player_name().to_owned(),
        Subject::Track(id) => context.profile.library_track(id).map(|track| track.name.clone()).unwrap_or_default(),
    };
    let naming = Naming { subject, text, is_untouched: true };
    if context.host.has_text_entry {
        let request = Request::AskName { heading: naming.heading(), name: naming.text.clone(), limit: naming.limit() };
        context.output.requests.push(request);
    } else {
        context.ui.sheets.push(Sheet::Naming);
    }
    context.ui.naming = Some(naming);
}

/// What is left to do once a name has been given.
pub enum Named {
    Done,
    /// The editor is to give it, as a step that can be undone.
    DraftInEditor(String),
    /// The run that was about to be shared can now be.
    Sender,
}

/// Takes the name that the system has `given`, or else the one that has been typed.
pub fn accept(given: Option<String>, in_editor: Option<LibraryId>, context: &mut Context) -> Named {
    context.ui.sheets.retain(|&sheet| sheet != Sheet::Naming);
    let Some(naming) = context.ui.naming.take() else { return Named::Done };
    let typed = names::clean(given.as_deref().unwrap_or(&naming.text), naming.limit());
    let name = names::clean(&typed.replace(|letter| !can_draw(letter), ""), naming.limit());
    if name != typed {
        context.ui.notices.complain(tr!("naming.left-out"));
    }
    match naming.subject {
        Subject::Player | Subject::Sender => {
            let saved = context.profile.set_player_name(name.clone(), context.host.now);
            if !name.is_empty() && name == typed {
                context.ui.notices.tell(tr!("naming.from", name = name));
            }
            context.report(saved);
        }
        Subject::Track(_) if name.is_empty() => {}
        Subject::Track(id) if in_editor == Some(id) => return Named::DraftInEditor(name),
        Subject::Track(id) => {
            let saved = context.profile.rename_track(id, name);
            context.report(saved);
        }
    }
    if naming.subject == Subject::Sender {
        Named::Sender
    } else {
        Named::Done
    }
}
