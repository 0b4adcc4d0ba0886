//! Asks for a name, and gives it to the player or to a track.

use super::context::Context;
use super::Request;
use crate::format::names;
use crate::profile::{LibraryId, LibraryTrack};
use crate::text::{can_draw, tr};
use crate::track::TrackFile;
use crate::ui::pages::naming::{Naming, Subject};
use crate::ui::Sheet;

pub fn ask(subject: Subject, context: &mut Context) {
    let text = match subject {
        Subject::Player => context.profile.player_name().to_owned(),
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

/// Takes the name that the system has `given`, or else the one that has been typed. A name for the track that is
/// `in_editor` is returned instead, for the editor to give.
pub fn accept(given: Option<String>, in_editor: Option<LibraryId>, context: &mut Context) -> Option<String> {
    context.ui.sheets.retain(|&sheet| sheet != Sheet::Naming);
    let naming = context.ui.naming.take()?;
    let typed = names::clean(given.as_deref().unwrap_or(&naming.text), naming.limit());
    let name = names::clean(&typed.replace(|letter| !can_draw(letter), ""), naming.limit());
    if name != typed {
        context.ui.notices.complain(tr!("naming.left-out"));
    }
    match naming.subject {
        Subject::Player => {
            let saved = context.profile.set_player_name(name.clone(), context.host.now);
            if !name.is_empty() && name == typed {
                context.ui.notices.tell(tr!("naming.from", name = name));
            }
            context.report(saved);
        }
        Subject::Track(_) if name.is_empty() => {}
        Subject::Track(id) if in_editor == Some(id) => return Some(name),
        Subject::Track(id) => rename_track(id, name, context),
    }
    None
}

/// The track keeps its place on the list.
fn rename_track(id: LibraryId, name: String, context: &mut Context) {
    let Some(held) = context.profile.library_track(id) else { return };
    let Ok(file) = TrackFile::parse(&held.text) else { return };
    let renamed = LibraryTrack::own(id, &TrackFile { name, ..file }, held.changed).with_origin_of(held);
    let saved = context.profile.keep_track(renamed);
    context.report(saved);
}
