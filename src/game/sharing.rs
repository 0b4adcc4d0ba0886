//! What leaves the game and what arrives in it: challenges, replays, tracks and exported progress.

use super::{Game, Programme, Request, Theatre};
use crate::menu::words::{result_of, with_assist};
use crate::parcel::{Fault, Parcel};
use crate::replay::{verify, Challenge, Course, Recording};
use crate::save::Save;
use crate::scene::Scene;
use crate::track::Track;
use std::rc::Rc;

/// Bytes. The most that [`Game::receive`] has a use for.
pub const MAX_ARRIVAL: usize = Recording::LIMIT;

impl Game {
    /// Takes in a link, a pasted text or a file, whatever it holds.
    pub fn receive(&mut self, bytes: &[u8]) {
        if bytes.len() > MAX_ARRIVAL {
            return self.complain("This is too large to be from Updraft");
        }
        if is_meant_as_track(bytes) {
            return self.race_own_track(bytes);
        }
        let text = String::from_utf8_lossy(bytes);
        let opened = (unpack(&text).map(|parcel| parcel.map(|challenge| self.take_up(Rc::new(challenge), "Beat"))))
            .or_else(|| unpack(&text).map(|parcel| parcel.map(|save| self.import(&save))))
            .or_else(|| unpack(&text).map(|parcel| parcel.map(|recording| self.vet(Rc::new(recording)))));
        match opened {
            Some(Ok(())) => {}
            Some(Err(fault)) => self.complain(fault.to_string()),
            None => self.complain("This is not an Updraft link, replay, save or track"),
        }
    }

    /// Starts `challenge`, and says so with a sentence that begins with `dare`.
    pub(super) fn take_up(&mut self, challenge: Rc<Challenge>, dare: &str) {
        let place =
            if let Course::Track(track) = &challenge.course { format!(" on {}", track.name) } else { String::new() };
        self.tell(format!(
            "{dare} {}{place}{}",
            result_of(&challenge.course, challenge.result),
            with_assist(challenge.assist)
        ));
        self.begin(Programme::Challenge(challenge));
    }

    fn race_own_track(&mut self, bytes: &[u8]) {
        match Track::parse(bytes) {
            Ok(track) => {
                self.tell(format!("Your track: {}", track.name));
                let laps = track.laps;
                self.begin(self.race_on(track, laps));
            }
            Err(fault) => self.complain(format!("This track cannot be used. {fault}")),
        }
    }

    fn import(&mut self, imported: &Save) {
        self.vault.change(|save| save.merge(imported));
        self.tell("Progress imported. The better of each record is kept");
    }

    fn vet(&mut self, recording: Rc<Recording>) {
        match verify(&recording) {
            Ok(_) => self.watch(recording, false),
            Err(why) => self.complain(format!("This replay is false: {why}")),
        }
    }

    /// Plays `recording`, and afterwards goes back to the present scene if `returning`, or else to the title.
    pub(super) fn watch(&mut self, recording: Rc<Recording>, returning: bool) {
        let (start, lobby) =
            (Scene::replaying(recording), if returning { self.scene.clone() } else { self.title_scene() });
        self.theatre = Some(Theatre::new(&start, lobby));
        self.show(start);
    }

    pub(super) fn share_run(&mut self) {
        let Some(run) = self.scene.run() else { return self.complain("This run is too long to share") };
        match run.link(&self.host.site) {
            Some(link) => self.requests.push(Request::Share(link)),
            None => self.hand_out(&run),
        }
    }

    /// Offers a parcel to the player as a file.
    pub(super) fn hand_out<T: Parcel>(&mut self, parcel: &T) {
        self.requests.push(Request::SaveFile { name: format!("updraft-{}.txt", T::KIND), text: parcel.seal() });
    }
}

/// The parcel of that kind in `text`, if it holds one.
fn unpack<T: Parcel>(text: &str) -> Option<Result<T, Fault>> {
    T::find(text).map(|found| T::open(found.as_bytes()))
}

/// Whether `bytes` have the look of a track file, however faulty, and in UTF-16 too.
fn is_meant_as_track(bytes: &[u8]) -> bool {
    // No parcel has a bracket in it, which spares a long replay the copy below.
    if !bytes.contains(&b'(') {
        return false;
    }
    let ascii: String =
        bytes.iter().filter(|&&byte| byte != 0 && byte.is_ascii()).map(|&byte| char::from(byte)).collect();
    ["waypoints:", "position:", "format:"].iter().any(|field| ascii.contains(field))
}
