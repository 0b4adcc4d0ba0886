//! The music follows whole games, flown by a pilot.

use super::soundtrack::Soundtrack;
use super::synth::Sound;
use crate::profile::MemoryStorage;
use crate::shell::library_tests::Visit;

/// The songs in the order they come, and whether the drums ever came up, until `songs` have been heard.
fn listen(query: &str, songs: usize) -> (Vec<Sound>, bool) {
    let mut visit = Visit::open(query, &MemoryStorage::default());
    let (mut heard, mut has_driven) = (Vec::new(), false);
    while heard.len() < songs && visit.game.view().page.name != "results" {
        visit.frame(|_| ());
        let soundtrack = Soundtrack::of(visit.game.view().scene);
        has_driven |= soundtrack.is_driving;
        if heard.last() != Some(&soundtrack.song) {
            heard.push(soundtrack.song);
        }
    }
    (heard, has_driven)
}

#[test]
fn a_race_has_its_themes_song_drums_for_a_boost_and_another_song_for_the_last_lap() {
    assert_eq!(listen("?play=dash&track=pinewood&demo=1", 2), (vec![Sound::TideMusic, Sound::LastLapMusic], true));
}

#[test]
fn a_raid_changes_its_song_for_a_boss_until_the_fight_is_over() {
    let (songs, _) = listen("?play=dragon&seed=1&demo=1", 3);
    assert_eq!(songs[..2], [Sound::DragonMusic, Sound::BossMusic]);
    assert_ne!(songs[2], Sound::BossMusic);
}
