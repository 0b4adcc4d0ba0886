//! The player's records under earlier rules and over earlier countries, each with the mode that races its ghost.

use super::game_mode::GameMode;
use super::library::LAPS;
use crate::profile::{Profile, Setting};
use crate::replay::Course;
use crate::text::tr;
use crate::track::{ShippedTracks, Terrain, Track};
use crate::ui::pages::earlier::EarlierRecord;
use crate::ui::raid_words::earlier_country;
use crate::ui::words::{earlier_rules, laps, race_time, result_of};
use std::rc::Rc;

/// It reads every track, so it is called only as their page opens.
pub fn list(tracks: &ShippedTracks, profile: &Profile) -> Vec<(EarlierRecord, GameMode)> {
    let shipped = tracks.iter().flat_map(|(_, track)| {
        let counts = if track.is_open { 1..=1 } else { LAPS };
        counts.map(|count| (Rc::new(Track::clone(track).with_laps(count)), count != track.laps))
    });
    let own = profile.library().iter().filter_map(|held| Some((Rc::clone(held.track()?), false)));
    let races = shipped.chain(own).flat_map(|(track, names_laps)| on_track(&track, names_laps, profile));
    raids(profile).into_iter().chain(races).collect()
}

fn on_track(track: &Rc<Track>, names_laps: bool, profile: &Profile) -> Vec<(EarlierRecord, GameMode)> {
    let mut records = Vec::new();
    for (craft, best) in profile.earlier_bests(track) {
        let mut about = vec![earlier_rules(best.rules()).to_owned()];
        about.extend((craft != 0).then(|| Setting::Drone.option_name(craft).to_owned()));
        about.extend(names_laps.then(|| laps(track.laps)));
        let record =
            EarlierRecord { name: track.name.clone(), result: race_time(best.result), about: about.join(" · ") };
        records.push((record, GameMode::EarlierBest { track: Rc::clone(track), rules: best.rules(), craft }));
    }
    records
}

fn raids(profile: &Profile) -> Vec<(EarlierRecord, GameMode)> {
    let mut records = Vec::new();
    let kinds =
        [(tr!("mode.raid"), Course::Country(Terrain::new(0))), (tr!("mode.classic"), Course::Classic(Terrain::new(0)))];
    for (name, kind) in kinds {
        for (course, best) in profile.earlier_raids(&kind) {
            let about = course.earlier_generator().map_or("", earlier_country).to_owned();
            let record = EarlierRecord { name: name.to_owned(), result: result_of(&course, best.result), about };
            records.push((record, GameMode::Chase { course, daily: None }));
        }
    }
    records
}
