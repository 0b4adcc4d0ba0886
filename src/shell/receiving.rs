//! What becomes of each thing that arrives.

use super::activity::{Activity, Stage};
use super::arrivals::{self, Carrier, Received, Refusal};
use super::game_mode::{dare, GameMode};
use super::replay_viewer::ReplayViewer;
use super::scene_builder::Destination;
use super::{Arrival, Game};
use crate::profile::Opened;
use crate::scene::Scene;
use crate::text::tr;
use crate::track::Day;
use crate::ui::Sheet;

impl Game {
    pub fn receive(&mut self, arrival: Arrival) {
        let bytes = match arrival {
            Arrival::Data(bytes) => bytes,
            Arrival::News(text) => return self.ui.notices.tell(text),
            Arrival::Name(name) => return self.accept_name(Some(name)),
        };
        let mut received = arrivals::read(&bytes);
        if let Ok(Received::Challenge(shared)) = &mut received {
            // A reply may be read by others than the one that it answers.
            let mode = GameMode::challenge(shared.clone(), Day::of(self.host.now));
            if self.profile.record(&mode.record_key(&shared.run.course)).is_none() {
                shared.reply_to = None;
            }
            self.profile.keep_challenge(shared.clone());
            self.keep_arrived_run(shared);
        }
        match received {
            Ok(Received::Save(save)) => self.import(&save),
            Ok(Received::Track(track, carrier)) => self.check_track(track, carrier),
            Ok(received) => self.offer(received),
            Err(Refusal::Track(fault)) => self.refuse_track(fault),
            Err(Refusal::Other(complaint)) => self.ui.notices.complain(complaint),
        }
    }

    /// Opens it, or asks first if that would cost the player something.
    pub(super) fn offer(&mut self, received: Received) {
        if self.next.is_none() && self.activity.stake(&self.scene).is_some() {
            self.pause();
            self.waiting = Some(received);
            self.ui.sheets = vec![Sheet::ConfirmOpen];
            self.lay_out();
        } else {
            self.open_received(received);
        }
    }

    pub(super) fn open_received(&mut self, received: Received) {
        match received {
            Received::Challenge(shared) => {
                let dare = dare(&shared);
                self.start(GameMode::challenge(shared, Day::of(self.host.now)));
                self.ui.notices.tell(dare);
            }
            Received::Save(save) => self.import(&save),
            Received::Replay(recording) => {
                self.abandon_run();
                self.next = Some(ReplayViewer::stage(recording, None));
            }
            Received::Track(track, carrier) => {
                match track.warnings.first() {
                    Some(warning) => {
                        self.ui.notices.complain(format!("{}. {warning}", tr!("notice.your-track", name = track.name)))
                    }
                    None if carrier == Carrier::Link => self.ui.notices.tell(tr!("notice.kept", name = track.name)),
                    None => self.ui.notices.tell(tr!("notice.your-track", name = track.name)),
                }
                let laps = track.laps;
                let mode = GameMode::race_or_trial(track, laps, self.profile.settings());
                match carrier {
                    Carrier::File => self.go_to(Destination::Run { mode, waits: true }),
                    Carrier::Link => self.start_on_a_touch(mode),
                }
            }
        }
    }

    fn start_on_a_touch(&mut self, mode: GameMode) {
        self.start(mode);
        if let Some(Stage { scene: Scene::Dash(scene), activity: Activity::Playing(_) }) = &mut self.next {
            scene.await_touch();
        }
    }

    fn import(&mut self, save: &Opened) {
        let saved = self.profile.import(&save.data);
        match (saved, save.complaint()) {
            (Ok(()), None) => self.ui.notices.tell(tr!("import.done")),
            (Ok(()), Some(complaint)) => self.ui.notices.complain(tr!("import.rest", complaint = complaint)),
            (Err(not_saved), _) => {
                self.ui.notices.complain(tr!("import.keep-file", complaint = not_saved.to_string()));
            }
        }
    }
}
