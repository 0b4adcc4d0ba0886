//! What was earned is kept, however the player leaves.

use super::pages::check_layout;
use super::phone::Phone;
use super::simulated::{self, SKILLED};
use super::support::fixture;
use crate::input::{Event, Key};
use crate::profile::MemoryStorage;
use crate::track::Medal;

/// At the start of the Breeze Cup's second race, with the first won.
fn second_race(storage: &MemoryStorage) -> Phone {
    let mut phone = Phone::with("?seed=1", storage);
    phone.press_each(&["tracks", "level", "cup-1"]);
    SKILLED.race(&mut phone, 1);
    phone.press("next");
    phone
}

fn cross_the_line(phone: &mut Phone) {
    SKILLED.race_until(phone, 1, |phone| phone.state()["drone"]["finished"] == true, |_, _| {});
}

fn retries(phone: &Phone) -> Option<String> {
    let restart = phone.page().buttons.iter().find(|button| button.id == "retry");
    restart.map(|button| button.detail.clone())
}

#[test]
fn a_cup_outlasts_a_reload_and_its_trophy_is_given_at_the_line_for_the_level_it_began_on() {
    let storage = MemoryStorage::default();
    let mut phone = second_race(&storage);
    phone.press_each(&["pause", "menu", "tracks", "level"]);
    check_layout(&mut phone, "tracks");
    phone.press("cup-1");
    check_layout(&mut phone, "new-cup");

    for race in 2..=4 {
        let mut phone = Phone::with("?seed=1", &storage);
        check_layout(&mut phone, "title");
        phone.press("continue");
        assert_eq!(phone.state()["mode"], format!("Breeze Cup · Race {race} of 4"));
        cross_the_line(&mut phone);
        assert_eq!(phone.page().name, "play", "it is left before the results");
    }
    let phone = Phone::with("", &storage);
    assert_eq!(
        ["trophy/0/0", "trophy/0/1"].map(|name| phone.game.profile.progress().get_named(name)),
        [Medal::Gold.level(), 0]
    );
    assert!(!phone.has_button("continue"));
}

#[test]
fn a_finished_cup_race_stands() {
    let mut phone = second_race(&MemoryStorage::default());
    cross_the_line(&mut phone);
    phone.send(&[Event::KeyDown(Key::Retry), Event::KeyUp(Key::Retry)]);
    assert!(!phone.has_button("retry"));
    phone.press("pause");
    assert!(!phone.has_button("retry") && phone.state()["drone"]["finished"] == true);
    phone.press_each(&["menu", "tracks", "continue-cup-1"]);
    assert_eq!(phone.state()["mode"], "Breeze Cup · Race 3 of 4");
}

#[test]
fn a_cup_has_three_retries_however_a_race_is_left_and_then_leaving_is_last_place() {
    let storage = MemoryStorage::default();
    let mut phone = second_race(&storage);
    let leaves: [fn(&mut Phone, &MemoryStorage); 3] = [
        |phone, _| phone.press("retry"),
        |phone, _| {
            phone.press("pause");
            check_layout(phone, "paused");
            phone.send(&[Event::KeyDown(Key::Back)]);
            phone.send(&[]);
            phone.press("continue");
        },
        |phone, storage| {
            *phone = Phone::with("?seed=1", storage);
            phone.press("continue");
        },
    ];
    for (left, leave) in ["3", "2", "1"].into_iter().zip(leaves) {
        phone.wait(4.0);
        assert!(retries(&phone).as_deref() == Some(left) && phone.state()["mode"] == "Breeze Cup · Race 2 of 4");
        leave(&mut phone, &storage);
    }
    phone.wait(4.0);
    assert_eq!(retries(&phone), None);
    phone.press("pause");
    assert!(phone.words().contains("last place"));
    phone.send(&[Event::KeyDown(Key::Back)]);
    check_layout(&mut phone, "forfeit");
    phone.press_each(&["confirm", "continue"]);
    SKILLED.race(&mut phone, 1);
    assert!(phone.details().contains("1 | You | (+10)  20"), "two wins and a last place: {}", phone.words());
    phone.press("next");
    phone.wait(4.0);
    phone.press_each(&["pause", "menu", "confirm"]);
    assert!(phone.page().name == "podium" && phone.words().contains("20 pts"), "{}", phone.words());
}

#[test]
fn a_raid_that_is_given_up_or_interrupted_keeps_its_record() {
    let leaves: [fn(&mut Phone); 3] = [
        |phone| phone.press_each(&["pause", "menu"]),
        |phone| phone.press_each(&["pause", "retry"]),
        |phone| phone.send(&[Event::FocusLost]),
    ];
    for leave in leaves {
        let storage = MemoryStorage::default();
        let mut phone = Phone::with("?play=dragon&seed=1", &storage);
        simulated::flap_along(&mut phone, 9.0);
        let score = phone.number("/dragon/score");
        assert!(score > 0.0 && phone.state()["dragon"]["alive"] == true);
        leave(&mut phone);
        assert!(Phone::with("", &storage).number("/best/dragon") >= score);
    }
}

#[test]
fn a_raid_that_was_paused_is_still_praised_against_the_best_before_it() {
    let mut phone = Phone::open("?play=dragon&seed=1");
    simulated::flap_along(&mut phone, 9.0);
    phone.press_each(&["pause", "resume"]);
    simulated::raid(&mut phone, 0.0);
    assert!(phone.words().contains("Your first record!"), "{}", phone.words());
}

#[test]
fn a_link_a_replay_or_a_track_asks_before_it_ends_a_run_or_a_cup() {
    let in_flight = |query: &str| {
        let mut phone = Phone::open(query);
        phone.wait(if query.contains("dash") { 4.0 } else { 0.3 });
        phone
    };
    let arrivals = [fixture("challenge-1.txt"), fixture("replay-1-dragon.txt"), super::support::SQUARE.into()];
    let phones = [in_flight("?play=dragon"), in_flight("?play=dash"), second_race(&MemoryStorage::default())];
    for (mut phone, arrival) in phones.into_iter().zip(arrivals) {
        let before = phone.state();
        phone.receive(&arrival);
        phone.wait(2.0);
        check_layout(&mut phone, "open");
        phone.press("close");
        assert_eq!([&phone.state()["drone"], &phone.state()["dragon"]], [&before["drone"], &before["dragon"]]);
        assert_eq!(phone.page().name, "paused");
        phone.receive(&arrival);
        phone.send(&[]);
        phone.press("confirm");
        assert_ne!(phone.state()["mode"], before["mode"]);
    }
}

#[test]
fn the_days_raid_has_a_record_of_its_own_which_a_chase_raises_and_then_aims_at() {
    let mut phone = Phone::open("");
    phone.press("daily-raid");
    assert_eq!(phone.state()["mode"], "Daily raid · 23 Mar 2027");
    simulated::raid(&mut phone, 7.0);
    let first = phone.number("/dragon/score");
    phone.press("chase-best");
    assert_eq!(phone.state()["mode"], "Daily raid · Chasing your best");
    simulated::raid(&mut phone, 45.0);
    let best = phone.number("/dragon/score");
    assert!(best > first && phone.page().labels[1].text == "You beat it!");
    assert!(phone.number("/best/daily_raid") == best && phone.state()["best"]["dragon"].is_null());

    phone.press("retry");
    simulated::raid(&mut phone, 25.0);
    let worse = phone.number("/dragon/score");
    assert!(first < worse && worse < best, "{first} {worse} {best}");
    assert!(phone.page().labels[1].text == "Not this time" && !phone.page().celebrates);

    let mut friend = Phone::open("");
    friend.open_link(phone.game.scene.run().unwrap().to_text().unwrap());
    simulated::raid(&mut friend, 12.0);
    assert!(friend.number("/best/daily_raid") > 0.0 && friend.state()["best"]["dragon"].is_null());
}
