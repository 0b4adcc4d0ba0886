//! What the player sends out: a run, a track, a day's result, or their whole save.

use super::context::Context;
use super::{file_names, naming, Request};
use crate::profile::ProgressKey;
use crate::replay::RunResult;
use crate::text::tr;
use crate::ui::pages::naming::Subject;

/// At the first share it asks for a name instead, and is called again with the answer.
pub fn share_run(run: RunResult, reply_to: Option<u32>, context: &mut Context) {
    let has_asked = context.profile.progress().is_done(&ProgressKey::AskedName);
    if context.profile.player_name().is_empty() && !has_asked {
        // If this is not stored, the player is only asked again at their next visit.
        let _ = context.profile.change_progress(|progress| progress.mark_done(&ProgressKey::AskedName));
        return naming::ask(Subject::Sender, context);
    }
    let shared = RunResult { reply_to, name: context.profile.player_name().to_owned(), ..run };
    match (shared.link(&context.host.facts.site), shared.to_text()) {
        (Some(link), _) => send_link(&link, context),
        (None, Ok(text)) => context.output.save_file(file_names::for_challenge(&shared), text),
        (None, Err(_)) => return context.ui.notices.complain(tr!("notice.too-long-to-share")),
    }
    // If this is not stored, a reply that comes in a later visit reads as a plain challenge.
    let _ = context.profile.note_sent(&shared);
}

/// With no address that a friend could open, the link's code goes alone, under a line on how to open it.
pub fn send_link(link: &str, context: &mut Context) {
    let message = match link.rsplit_once('#') {
        Some((_, code)) if !context.host.facts.is_site_lasting => format!("{}\n\n{code}", tr!("share.how-to-open")),
        _ => link.to_owned(),
    };
    context.output.requests.push(Request::Share(message));
}

pub fn export_save(context: &mut Context) {
    if let Some(text) = whole_save(context) {
        context.output.save_file(file_names::for_save(context.today()), text);
    }
}

/// Sends the save out of a browser's storage that will forget it.
pub fn carry_save(context: &mut Context) {
    let Some(text) = whole_save(context) else { return };
    context.output.requests.push(Request::Carry(text));
    // If this is not stored, the title only goes on offering it.
    let _ = context.profile.change_progress(|progress| progress.mark_done(&ProgressKey::Carried));
}

fn whole_save(context: &mut Context) -> Option<String> {
    let text = context.profile.export().to_text().ok();
    if text.is_none() {
        context.ui.notices.complain(tr!("notice.too-large"));
    }
    text
}
