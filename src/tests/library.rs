//! The library of tracks and the friends' tables, in the whole game.

use super::phone::{Phone, TODAY};
use super::support::{profile_in, short_track, storage_holding};
use crate::editor::EditorAction;
use crate::format::{v1, SAVE};
use crate::profile::{LibraryId, MemoryStorage, RecordKey, SaveData, Storage};
use crate::replay::Course;
use crate::rules::Rules;
use crate::scene::Scene;
use crate::shell::Request;
use crate::time::Timestamp;
use crate::track::{daily, Day, Track, TrackFile, TrackId};
use crate::ui::{Command, Sheet, TrackAction, TrackRef};
use glam::vec2;

/// With a pilot at the controls.
fn demo() -> Phone {
    Phone::open("?demo=1")
}

#[test]
fn a_track_is_renamed_copied_exported_deleted_and_restored_and_all_of_that_is_stored() {
    let mut phone = demo();
    phone.receive(short_track("Quarry").to_text());
    phone.receive(short_track("Quarry").to_track().unwrap().link("").unwrap());
    assert_eq!(phone.library(), ["Quarry"], "the same track is kept once");
    phone.run(Command::Title);
    let quarry = phone.latest_track();
    phone.run(Command::Track(TrackAction::Rename, quarry));
    phone.type_name(" ../<b>Pit</b>\u{202e} ");
    phone.run(Command::Track(TrackAction::Copy, quarry));
    assert_eq!(phone.page().name, "editor");
    phone.run(Command::LeaveEditor);
    let mut names = phone.library();
    names.sort();
    assert_eq!(names, ["../<b>Pit</b>", "../<b>Pit</b> 2"]);

    phone.game.execute(Command::Track(TrackAction::Export, quarry));
    let [Request::SaveFile { name, text }] = phone.game.requests() else { panic!() };
    assert_eq!((name.as_str(), TrackFile::parse(text)), ("b-pit-b.ron", Ok(short_track("../<b>Pit</b>"))));

    phone.run(Command::Open(Sheet::Track(quarry)));
    phone.run(Command::Track(TrackAction::Delete, quarry));
    assert_eq!(Phone::with("", &phone.storage).library(), ["../<b>Pit</b> 2"]);
    let mut phone = Phone::with("", &phone.storage);
    phone.run(Command::Open(Sheet::Tracks));
    phone.run(Command::ScrollTo(9));
    phone.wait(1.0);
    let undo = phone.page().buttons.iter().find(|button| button.detail == "Restore").unwrap().command.unwrap();
    phone.run(undo);
    assert_eq!(Phone::with("", &phone.storage).library(), phone.library());
    assert_eq!(phone.library().len(), 2);
}

#[test]
fn a_tracks_page_has_the_ace_set_its_medals() {
    let mut phone = demo();
    phone.receive(short_track("Quarry").to_text());
    phone.run(Command::Title);
    phone.run(Command::Open(Sheet::Track(phone.latest_track())));
    let has_gold = |phone: &Phone| phone.page().labels.iter().any(|label| label.text == "Gold");
    assert!(!has_gold(&phone));
    phone.wait(10.0);
    assert!(has_gold(&phone));
    assert!(Phone::with("", &phone.storage).game.profile.library()[0].ace.is_some());
}

#[test]
fn five_hundred_tracks_cost_nothing_at_the_start_and_only_those_on_show_are_read() {
    let storage = MemoryStorage::default();
    let mut profile = profile_in(&storage);
    for number in 0..500 {
        let file = short_track(&format!("No. {number}"));
        profile.keep_track(LibraryId(number), None, &file, Timestamp(number)).1.unwrap();
    }
    assert!(storage.used() < 400_000, "{}", storage.used());
    storage.take_traffic();
    let mut phone = Phone::with("", &storage);
    assert!(storage.take_traffic() < 2_000);

    phone.run(Command::Open(Sheet::Tracks));
    let is_shown = |phone: &Phone, name: &str| phone.page().buttons.iter().any(|button| button.label == name);
    let mut swipes = 0;
    while !is_shown(&phone, "No. 0") {
        assert!(swipes < 100, "the last track never comes into view");
        phone.drag(&[290.0, 160.0, 30.0].map(|y| vec2(300.0, y)));
        assert_eq!(phone.page().name, "tracks", "a swipe presses nothing");
        storage.take_traffic();
        phone.wait(1.0);
        assert_eq!(storage.take_traffic(), 0);
        assert!(phone.page().buttons.len() < 32);
        swipes += 1;
        assert!(swipes < 30);
    }
}

#[test]
fn the_library_the_friends_and_the_name_travel_with_exported_progress() {
    let mut phone = demo();
    phone.run(Command::NamePlayer);
    phone.type_name("Ada");
    phone.receive(short_track("Quarry").to_text());
    phone.wait_for_page("results");
    phone.receive(phone.link_as("Bo", 30_000));
    phone.run(Command::Export);

    let mut other = demo();
    other.receive(short_track("Mine").to_text());
    (0..2).for_each(|_| other.receive(phone.handed_out()));
    let mut other = Phone::with("?demo=1", &other.storage);
    assert_eq!((other.library().len(), other.game.profile.player_name()), (2, "Ada"));
    let quarry = other.game.profile.library().iter().find(|track| track.name == "Quarry").unwrap().id;
    other.run(Command::Track(TrackAction::RaceFriends, TrackRef::Library(quarry)));
    assert_eq!(other.friends(), ["Bo"]);
}

#[test]
fn each_friend_has_one_line_with_their_best_and_their_ghosts_fly_together_on_the_dailies_too() {
    for (command, better) in [(Command::Daily, -1_i32), (Command::DailyRaid, 1)] {
        let mut sender = demo();
        sender.run(command);
        sender.wait(3.0);
        if let Scene::Dragon(scene) = &mut sender.game.scene {
            scene.autopilot = None;
        }
        sender.wait_for_page("results");
        let mut phone = demo();
        for (name, skill) in [("Bo", 1), ("Cy", 2), ("bo", 3), ("Cy", 0), ("", 0)] {
            phone.run(Command::Title);
            phone.receive(sender.link_as(name, (90_000 + 1_000 * skill * better) as u32));
        }
        let mut phone = Phone::with("?demo=1", &phone.storage);
        phone.run(command);
        assert_eq!(phone.friends(), ["bo", "Cy", "Your friend"]);
        let ghosts = match &phone.game.scene {
            Scene::Dash(scene) => scene.friends_ghosts(1.0).count(),
            Scene::Dragon(scene) => scene.ghost_poses(1.0).count(),
            Scene::Editor(_) => 0,
        };
        assert_eq!(ghosts, 3);
        assert!(phone.library().is_empty(), "a day's track is not the player's");
        assert!(phone.game.profile.friends(&Course::Track(daily(Day(TODAY.0 + 1)).into()), Rules::PRESENT).is_empty());
    }
}

#[test]
fn a_table_keeps_the_best_few_in_whatever_order_they_come() {
    let mut sender = demo();
    sender.receive(short_track("Quarry").to_text());
    sender.wait_for_page("results");
    let links: Vec<String> = (0..9).map(|friend| sender.link_as(&format!("F{friend}"), 20_000 + friend)).collect();
    let tables = [links.clone(), links.into_iter().rev().collect()].map(|links| {
        let mut phone = demo();
        for link in &links {
            phone.run(Command::Title);
            phone.receive(link);
        }
        assert_eq!(phone.library(), ["Quarry"]);
        phone.run(Command::Track(TrackAction::RaceFriends, phone.latest_track()));
        phone.friends()
    });
    assert_eq!(tables[0], ["F0", "F1", "F2", "F3", "F4", "F5"]);
    assert_eq!(tables[0], tables[1]);
}

#[test]
fn a_track_that_does_not_fit_in_storage_is_told_of_and_stored_once_there_is_room() {
    let mut phone = demo();
    phone.storage.set_quota(phone.storage.used());
    phone.run(Command::NewTrack);
    phone.run(Command::Editor(EditorAction::Surprise));
    assert!(phone.game.ui.notices.current().unwrap().text.contains("storage is full"));
    assert_eq!((phone.library().len(), phone.game.profile.export().library.len()), (1, 1));
    phone.storage.set_quota(usize::MAX);
    phone.game.flush_save();
    assert_eq!(Phone::with("", &phone.storage).library(), phone.library());
}

#[test]
fn a_write_that_is_cut_short_loses_no_track() {
    let mut phone = demo();
    phone.run(Command::Track(TrackAction::Copy, TrackRef::Shipped(TrackId::FIRST)));
    phone.run(Command::Editor(EditorAction::NextTheme));
    let (name, _) = phone.storage.list().unwrap().into_iter().find(|(name, _)| name.starts_with("library-")).unwrap();
    phone.storage.write(&name, "updraft-library.2.abc").unwrap();
    assert_eq!(Phone::with("", &phone.storage).game.profile.library(), phone.game.profile.library());
}

#[test]
fn records_on_drafts_that_are_gone_are_forgotten_when_the_editor_is_left() {
    let mut phone = demo();
    phone.receive(short_track("Quarry").to_text());
    phone.run(Command::Track(TrackAction::Copy, phone.latest_track()));
    for _ in 0..2 {
        phone.run(Command::Editor(EditorAction::NextTheme));
        phone.run(Command::FlyDraft);
        phone.wait_for_page("results");
        let run = phone.game.scene.run().unwrap();
        phone.game.profile.offer_run(&RecordKey::of(&run.course), &run).unwrap();
        phone.run(Command::BackToEditor);
    }
    let kept = |phone: &Phone| {
        let SaveData { records, tracks, .. } = phone.game.profile.export();
        (records.len(), tracks.len())
    };
    assert_eq!(kept(&phone), (2, 2));
    phone.run(Command::LeaveEditor);
    assert_eq!(kept(&phone), (1, 1));
    assert!(phone.game.profile.best_on(phone.game.profile.library()[0].track().unwrap()).is_some());
}

#[test]
fn a_track_that_the_release_kept_only_inside_a_record_is_in_the_library_with_its_best_time() {
    let released = include_bytes!("../../tests/fixtures/save-1.txt");
    let mut save: v1::Save = SAVE.open(released, |contents| contents.decode()).unwrap();
    let (_, mut run) = save.records.pop_first().unwrap();
    let v1::Course::Track(stored) = &mut run.course else { panic!() };
    stored.source = stored.source.replace("Skyline", "Rooftops").replace("radius: 5.5", "radius: 6");
    let track = Track::parse(stored.source.as_bytes()).unwrap();
    save.records.insert(RecordKey::in_format_1(&track).as_str().to_owned(), run);

    for (text, expected) in [(SAVE.seal(1, &save).unwrap().into_bytes(), &["Rooftops"][..]), (released.into(), &[])] {
        let storage = storage_holding("save", &text);
        Phone::with("", &storage);
        let phone = Phone::with("", &storage);
        assert_eq!(phone.library(), expected);
        for held in phone.game.profile.library() {
            assert_eq!(phone.game.profile.best_on(held.track().unwrap()).unwrap().result, 76_748);
        }
    }
}

#[test]
fn the_fixtures_of_a_track_link_a_library_and_a_named_challenge_open_whole() {
    let mut phone = demo();
    phone.receive(include_str!("../../tests/fixtures/track-link-2.txt"));
    let sampler = TrackFile::parse(include_str!("../../tests/fixtures/sampler.ron")).unwrap();
    assert_eq!(TrackFile::parse(&phone.game.profile.library()[0].text), Ok(sampler));

    let mut phone = demo();
    phone.receive(include_str!("../../tests/fixtures/save-2-library.txt"));
    assert_eq!((phone.library(), phone.game.profile.player_name()), (vec!["Sampler".to_owned()], "Ада"));
    phone.receive(include_str!("../../tests/fixtures/challenge-2-named.txt"));
    assert_eq!((phone.friends(), phone.library().len()), (vec!["Cy".to_owned(), "Bo".to_owned()], 1));
}

#[test]
fn an_edit_leaves_a_tracks_times_with_the_version_that_they_were_set_on() {
    let mut phone = demo();
    phone.receive(short_track("Quarry").to_text());
    phone.wait_for_page("results");
    for link in [phone.link_as("", 30_000), phone.link_as("Bo", 30_000)] {
        phone.run(Command::Title);
        phone.receive(&link);
    }
    phone.run(Command::Track(TrackAction::Edit, phone.latest_track()));
    (0..2).for_each(|_| phone.run(Command::Editor(EditorAction::NextTheme)));
    phone.run(Command::LeaveEditor);
    assert_eq!(phone.library().len(), 2);
    let raced = phone.game.profile.library().iter().find(|track| track.name == "Quarry (raced)").unwrap().id;
    phone.run(Command::Track(TrackAction::RaceFriends, TrackRef::Library(raced)));
    assert_eq!(phone.friends(), ["Bo"]);
}
