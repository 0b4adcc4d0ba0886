//! Two devices and two tabs, in the whole game. `merging.rs` has the property test.

use super::phone::Phone;
use super::simulated::{self, SKILLED};
use super::support::{fixture, short_track};
use crate::editor::EditorAction;
use crate::input::{Event, Key};
use crate::profile::{MemoryStorage, Storage};
use crate::shell::{Arrival, Request, StorageLife};
use crate::ui::{Command, Sheet, TrackAction};

/// A phone on the title, with one track on which it has a time.
fn with_a_raced_track() -> Phone {
    let mut phone = Phone::open("?seed=1");
    phone.open_link(short_track("Quarry").to_text());
    SKILLED.race(&mut phone, 1);
    phone.run(Command::Title);
    phone
}

fn edit_latest(phone: &mut Phone, actions: &[EditorAction]) {
    phone.run(Command::Track(TrackAction::Edit, phone.latest_track()));
    actions.iter().for_each(|&action| phone.run(Command::Editor(action)));
    phone.run(Command::LeaveEditor);
}

fn sorted_library(phone: &Phone) -> Vec<String> {
    let mut names = phone.library();
    names.sort();
    names
}

#[test]
fn edits_that_were_made_apart_are_both_kept_with_the_times() {
    let (mut one, mut other) = (with_a_raced_track(), Phone::open(""));
    other.receive(one.export());
    edit_latest(&mut one, &[EditorAction::NextTheme]);
    one.run(Command::Track(TrackAction::Rename, one.latest_track()));
    one.type_name("Pit");
    edit_latest(&mut other, &[EditorAction::NextTheme, EditorAction::NextTheme]);
    one.receive(other.export());
    other.receive(one.export());
    for phone in [one, other] {
        assert_eq!(sorted_library(&phone), ["Pit", "Quarry", "Quarry (raced)"]);
        let profile = &phone.game.profile;
        assert!(profile.library().iter().any(|held| profile.best_on(held.track().unwrap()).is_some()));
    }
}

#[test]
fn an_editor_follows_another_tabs_edit_and_can_undo_it() {
    let mut one = Phone::open("");
    one.press("editor");
    one.draw_loop();
    let mut other = Phone::with("", &one.storage);
    other.run(Command::Track(TrackAction::Edit, other.latest_track()));
    let file = |phone: &Phone| phone.state()["editor"]["file"].take();
    let first = file(&other);
    one.run(Command::Editor(EditorAction::NextTheme));
    other.frame_with(|input| input.arrivals.push(Arrival::SaveChanged));
    assert!(file(&other) == file(&one) && file(&other) != first);
    other.press("undo");
    assert_eq!((file(&other), Phone::with("", &one.storage).library().len()), (first, 1));
}

#[test]
fn an_import_brings_a_deleted_track_back_no_farther_than_the_bin() {
    let mut phone = with_a_raced_track();
    let file = phone.export();
    phone.run(Command::Track(TrackAction::Delete, phone.latest_track()));
    let counts = |phone: &Phone| {
        let later = Phone::with("", &phone.storage);
        (later.library().len(), later.game.profile.bin().len())
    };
    for _again in 0..2 {
        phone.receive(&file);
        assert_eq!(counts(&phone), (0, 1));
        phone.run(Command::Open(Sheet::ConfirmEmptyBin));
        phone.press("confirm");
        assert_eq!(counts(&phone), (0, 0));
    }
    phone.receive(short_track("Quarry").to_text());
    assert_eq!(phone.library(), ["Quarry"], "its link can be opened afresh");
}

#[test]
fn no_twin_comes_of_an_undone_edit_a_reply_or_an_import_of_a_linked_track() {
    let mut maker = with_a_raced_track();
    edit_latest(&mut maker, &[EditorAction::NextTheme, EditorAction::Undo]);
    assert_eq!(maker.library(), ["Quarry"]);

    let mut friend = Phone::open("?demo=1");
    friend.receive(maker.game.profile.library()[0].track().unwrap().link("").unwrap());
    friend.wait_for_page("results");
    maker.receive(friend.link_as("Bo", 30_000));
    friend.receive(maker.export());
    assert_eq!([maker.library(), friend.library()], [["Quarry"]; 2]);
}

#[test]
fn coins_earned_apart_add_up_once() {
    let mut phones = [8.0, 16.0].map(|seconds| {
        let mut phone = Phone::open("?play=dragon&seed=1");
        simulated::raid(&mut phone, seconds);
        phone
    });
    let coins = phones.each_ref().map(|phone| phone.number("/hoard/coins"));
    let file = phones[1].export();
    for _again in 0..2 {
        phones[0].receive(&file);
        assert!(coins[0] > 0.0 && phones[0].number("/hoard/coins") == coins[0] + coins[1]);
    }
}

#[test]
fn an_older_tab_goes_on_with_a_cup_from_where_the_newer_one_has_taken_it() {
    let mut newer = Phone::open("?seed=1");
    newer.press_each(&["tracks", "cup-1"]);
    SKILLED.race(&mut newer, 1);
    let mut older = Phone::with("?seed=1", &newer.storage);
    newer.press("next");
    SKILLED.race(&mut newer, 1);
    older.press("continue");
    assert_eq!(older.state()["mode"], "Breeze Cup · Race 3 of 4");
}

#[test]
fn with_no_retries_left_one_reload_is_forgiven_and_the_next_is_last_place() {
    let mut phone = Phone::open("?seed=1");
    phone.press_each(&["tracks", "cup-1"]);
    SKILLED.race(&mut phone, 1);
    let mut notices = Vec::new();
    let races = [(); 6].map(|()| {
        phone = Phone::with("?seed=1", &phone.storage);
        phone.press("continue");
        notices.push(phone.notice().to_owned());
        phone.wait(4.0);
        phone.state()["mode"].as_str().unwrap().split(' ').nth_back(2).unwrap().to_owned()
    });
    assert_eq!(races, ["2", "2", "2", "2", "2", "3"], "a first try, three retries and one reload");
    assert!(notices[1].ends_with("2") && notices[4].starts_with("No retries are left"), "{notices:?}");

    // Giving up the last race leads to the podium, behind which nothing can be resumed.
    phone.press_each(&["pause", "menu", "confirm", "continue"]);
    phone.wait(4.0);
    phone.press_each(&["pause", "menu", "confirm"]);
    phone.send(&[Event::KeyDown(Key::Pause), Event::KeyUp(Key::Pause)]);
    assert_eq!(phone.page().name, "podium");
}

#[test]
fn progress_is_carried_from_a_forgetful_browser_to_the_home_screen() {
    let mut browser = Phone::open("?play=dragon&seed=1");
    browser.storage_life = StorageLife::AWeekUnused;
    simulated::raid(&mut browser, 8.0);
    browser.press_each(&["menu", "carry", "confirm"]);
    let Some(Request::Carry(save)) = browser.requests.last() else { panic!("{:?}", browser.requests) };

    let mut app = Phone::open("");
    app.storage_life = StorageLife::HomeScreen;
    app.send(&[]);
    app.press("bring");
    assert!(matches!(app.requests.last(), Some(Request::Paste)));
    app.receive(save);
    assert!(app.number("/best/dragon") == browser.number("/best/dragon") && !app.has_button("bring"));
}

#[test]
fn a_browsers_second_copy_of_an_entry_is_merged_in_and_cleared_away() {
    let mut elsewhere = Phone::open("");
    elsewhere.receive(fixture("save-2-library.txt"));
    elsewhere.game.profile.add_coins(7).unwrap();
    let storage = MemoryStorage::default();
    Phone::with("", &storage).game.profile.add_coins(5).unwrap();
    for (name, size) in elsewhere.storage.list().unwrap() {
        let text = String::from_utf8(elsewhere.storage.read(&name, size).unwrap().unwrap()).unwrap();
        storage.write(&format!("spare-{name}"), &text).unwrap();
    }
    storage.write("spares", "").unwrap();
    Phone::with("", &storage);
    assert!(storage.list().unwrap().iter().all(|(name, _)| !name.starts_with("spare")));
    let phone = Phone::with("", &storage);
    assert_eq!(phone.library(), ["Sampler"]);
    assert_eq!(phone.number("/hoard/coins"), elsewhere.number("/hoard/coins") + 5.0);
}
