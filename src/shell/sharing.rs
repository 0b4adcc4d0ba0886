//! What the player sends out: a run or a match with its picture, a track, a day's result, or their whole save.

use super::activity::Activity;
use super::context::{context, Context};
use super::{file_names, naming, Game, HostFacts, Postcard, Request};
use crate::profile::ProgressKey;
use crate::replay::{Course, RunResult};
use crate::text::tr;
use crate::ui::pages::naming::Subject;
use crate::ui::pages::party;
use crate::ui::pages::postcard::Caption;
use crate::ui::pages::raid_results::grown_dragon;
use crate::ui::pages::stage_results::StageSummary;
use crate::ui::words::result_of;

impl Game {
    /// Shares the run or the match that has ended.
    pub(super) fn share(&mut self) {
        let site = self.host.facts.is_site_lasting.then(|| self.host.facts.site.clone());
        let (result, course, link) = match &self.activity {
            Activity::Party(run) => {
                let [verdict, course] = party::outcome(&run.party);
                let track = run.party.drawn_track().and_then(|track| track.link(&self.host.facts.site).ok());
                (verdict, course, track.map(|link| message_for(&link, &self.host.facts)).or(site))
            }
            Activity::Playing(play) => match (&play.stage_summary, self.scene.run()) {
                (Some(StageSummary { stage, stars, .. }), _) => {
                    let result = tr!("map.stars", n = stars.iter().filter(|&&star| star).count(), all = stars.len());
                    (result, play.name(), site.map(|site| format!("{site}?stage={}", stage.get().id)))
                }
                (None, Some(run)) if play.plan.is_standard() => return self.share_challenge(run),
                // Its ghost would be no fair match for a friend.
                (None, Some(run)) => (result_of(&run.course, run.result), play.name(), site),
                (None, None) => return self.ui.notices.complain(tr!("notice.too-long-to-share")),
            },
            _ => return,
        };
        self.send_with_picture(result, course, link);
    }

    /// At the first share it asks for a name instead, and is called again with the answer.
    fn share_challenge(&mut self, run: RunResult) {
        let Some(play) = self.activity.play() else { return };
        if self.profile.player_name().is_empty() && !self.profile.progress().is_done(&ProgressKey::AskedName) {
            // If this is not stored, the player is only asked again at their next visit.
            let _ = self.profile.change_progress(|progress| progress.mark_done(&ProgressKey::AskedName));
            return naming::ask(Subject::Sender, context!(self));
        }
        if let Course::Track(track) = &run.course {
            self.editing.note_shared(track);
        }
        let reply_to = play.plan.challenge().filter(|challenge| !self.profile.has_sent(challenge)).map(|it| it.result);
        let run = if reply_to.is_some() { play.best_with(run, &self.profile) } else { run };
        let shared = RunResult { reply_to, name: self.profile.player_name().to_owned(), ..run };
        match (shared.link(&self.host.facts.site), shared.to_text()) {
            (Some(link), _) => {
                let link = message_for(&link, &self.host.facts);
                self.send_with_picture(result_of(&shared.course, shared.result), play.name(), Some(link));
            }
            (None, Ok(text)) => self.output.save_file(file_names::for_challenge(&shared), text),
            (None, Err(_)) => return self.ui.notices.complain(tr!("notice.too-long-to-share")),
        }
        // If this is not stored, a reply that comes in a later visit reads as a plain challenge.
        let _ = self.profile.note_sent(&shared);
    }

    /// The message is a line with the result, and then the link.
    fn send_with_picture(&mut self, result: String, course: String, link: Option<String>) {
        let words = format!("Updraft · {course} · {result}");
        self.output.requests.push(Request::Share(link.map_or(words.clone(), |link| format!("{words}\n{link}"))));
        let figure = self.scene.dragon().map(|scene| grown_dragon(scene.raid(), &self.profile));
        let postcard = |recording| Postcard::new(recording, Caption { result, course, figure }, self.ui.screen);
        self.output.postcard = self.scene.recording().map(postcard);
    }
}

/// With no address that a friend could open, the link's code goes alone, under a line on how to open it.
pub fn message_for(link: &str, host: &HostFacts) -> String {
    match link.rsplit_once('#') {
        Some((_, code)) if !host.is_site_lasting => format!("{}\n\n{code}", tr!("share.how-to-open")),
        _ => link.to_owned(),
    }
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
