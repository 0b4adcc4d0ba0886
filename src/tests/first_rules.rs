//! What was set under earlier rules is kept, and is raced under the rules that it was set with.

use super::phone::Phone;
use super::simulated::CAREFUL;
use super::support::fixture;
use crate::physics::drone::DroneSpec;
use crate::profile::MemoryStorage;

fn drone_of(phone: &Phone) -> (DroneSpec, f32) {
    let scene = phone.race();
    (scene.race().spec, scene.race().racers[0].charge())
}

fn assert_first_rules(phone: &Phone) {
    let (spec, charge) = drone_of(phone);
    assert!(spec.max_thrust == 30.0 && charge == 0.0 && phone.state()["drone"]["ghost"].is_array());
    assert!(phone.state()["mode"].as_str().unwrap().contains("First rules"));
}

fn returning_player() -> MemoryStorage {
    super::support::storage_holding("save", &fixture("save-1.txt"))
}

#[test]
fn an_earlier_record_is_the_best_until_one_is_set_under_the_present_rules_and_can_be_raced_after_that() {
    let storage = returning_player();
    let mut phone = Phone::with("?play=dash&track=skyline&seed=1", &storage);
    let earlier = phone.number("/best/dash");
    assert!(phone.state()["drone"]["ghost"].is_null() && drone_of(&phone).1 > 0.0);
    CAREFUL.race(&mut phone, 1);
    let present = f64::from(phone.game.scene.run().unwrap().result);
    assert!(phone.number("/best/dash") == present && phone.words().contains("first record with slides"));

    phone.race_earlier_record(&format!("Skyline {}", crate::ui::words::stopwatch(earlier / 1000.0)));
    assert_first_rules(&phone);
    CAREFUL.race(&mut phone, 1);
    assert_eq!(phone.number("/best/dash"), present);
}

#[test]
fn a_link_is_raced_and_answered_under_the_rules_that_it_was_made_with() {
    let mut phone = Phone::open("");
    phone.open_link(fixture("challenge-1.txt"));
    assert_first_rules(&phone);
    CAREFUL.race(&mut phone, 1);
    phone.share();
    let mut friend = Phone::open("");
    friend.open_link(phone.handed_out());
    assert_first_rules(&friend);

    let mut phone = Phone::open("?play=dash&seed=1");
    CAREFUL.race(&mut phone, 1);
    phone.share();
    let mut friend = Phone::open("");
    friend.open_link(phone.handed_out());
    assert_eq!(drone_of(&friend), (DroneSpec::standard(), 0.25));
}

#[test]
fn a_link_from_before_the_slide_is_raced_with_its_own_boost_and_a_brake() {
    let mut phone = Phone::open("");
    phone.open_link(fixture("challenge-2-named.txt"));
    let (spec, charge) = drone_of(&phone);
    assert!(spec.boost.is_some_and(|boost| boost.thrust < 2.0) && spec.slide.is_none() && charge == 0.35);
    assert!(phone.race().race().airspace().bonus_rings().is_empty() && phone.state()["drone"]["ghost"].is_array());
}

#[test]
fn a_trophy_from_a_fixed_level_shows_on_matched() {
    let storage = MemoryStorage::default();
    super::support::profile_in(&storage).change_progress(|progress| progress.raise_named("trophy/1/2", 3)).unwrap();
    let mut phone = Phone::with("", &storage);
    phone.press("tracks");
    let cup = phone.page().buttons.iter().find(|button| button.id == "cup-2").unwrap();
    assert!(cup.look == crate::ui::Look::Prize(Some(crate::track::Medal::Gold)) && cup.detail == "won on Pro");
}
