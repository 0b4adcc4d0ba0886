//! The journeys in the whole game. The ignored tests print what docs/journey.md reports of the drone's.

use super::phone::Phone;
use super::simulated::{self, Racer, BOT, CAREFUL, MIDDLING, NOVICE, SKILLED};
use super::support::profile_in;
use super::support::set_to;
use crate::input::assist::Assist::{self, Free, Guided};
use crate::profile::MemoryStorage;
use crate::replay::{verify, Recording, Verdict};
use crate::track::Day;
use crate::ui::Command;
use std::rc::Rc;

/// Seconds that a try takes besides its race: its briefing, its countdown and its results.
const OVERHEAD: f64 = 14.0;

fn stage_ids(file: &str) -> Vec<&str> {
    file.split("id: \"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

fn dash_stages() -> Vec<&'static str> {
    stage_ids(include_str!("../../assets/journey/dash.ron"))
}

fn with_stars(storage: MemoryStorage, stages: &[&str], stars: usize) -> MemoryStorage {
    let keys = stages.iter().flat_map(|id| (0..stars).map(move |star| format!("star/{id}/{star}")));
    profile_in(&storage).change_progress(|progress| keys.for_each(|key| progress.raise_named(&key, 1))).unwrap();
    storage
}

fn at_stage(index: usize, assist: Assist) -> Phone {
    let mut phone = Phone::with("", &with_stars(set_to(assist), &dash_stages()[..index], 1));
    phone.press("journey-dash");
    phone
}

fn stars(phone: &Phone) -> [bool; 3] {
    serde_json::from_value(phone.state()["stage"]["stars"].take()).unwrap()
}

/// The tries at each of the first `count` stages, by way of the results' own buttons, and the minutes that they all took.
/// Six stands for the five failures after which the next stage opens.
fn travel(racer: Racer, count: usize, seed: u64) -> (Vec<u64>, f64) {
    let (mut phone, mut tries, mut seconds) = (at_stage(0, Guided), vec![0; count], 0.0);
    for (index, id) in dash_stages().into_iter().enumerate().take(count) {
        for attempt in 1..=5 {
            tries[index] = attempt;
            assert!(phone.state()["stage"]["id"] == id, "{tries:?}");
            racer.race(&mut phone, 1_000 * seed + 20 * index as u64 + tries[index]);
            seconds += phone.number("/drone/time") + OVERHEAD;
            let is_passed = stars(&phone)[0];
            phone.press(if phone.has_button("next") { "next" } else { "retry" });
            if is_passed {
                break;
            }
            tries[index] += 1;
        }
    }
    println!("{:.0} minutes, tries {tries:?}, hoard {}", seconds / 60.0, phone.state()["hoard"]);
    (tries, seconds / 60.0)
}

#[test]
fn the_novice_gets_through_the_first_five_stages() {
    assert!(travel(NOVICE, 5, 1).0.iter().all(|&tries| tries <= 5));
}

#[test]
#[ignore = "a survey"]
fn the_middling_player_finishes_the_drones_journey() {
    for seed in 1..=5 {
        let (tries, minutes) = travel(MIDDLING, 20, seed);
        assert!(tries.iter().filter(|&&tries| tries > 5).count() <= 2 && (45.0..65.0).contains(&minutes));
    }
}

#[test]
#[ignore = "a survey"]
fn every_star_of_the_drones_journey_is_earned() {
    let mut lacking = Vec::new();
    for (index, id) in dash_stages().into_iter().enumerate() {
        let mut earned = [false; 3];
        let racers = [(SKILLED, Free), (CAREFUL, Guided), (BOT, Free)];
        for (seed, (racer, assist)) in (0..12).zip(racers.into_iter().cycle()) {
            let mut phone = at_stage(index, assist);
            racer.race(&mut phone, seed);
            earned = [0, 1, 2].map(|star| earned[star] || stars(&phone)[star]);
            println!("{id}, player {}: {}", seed % 3, phone.state()["stage"]["counts"]);
            if earned == [true; 3] {
                break;
            }
        }
        lacking.extend((earned != [true; 3]).then_some((id, earned)));
    }
    assert_eq!(lacking, []);
}

#[test]
fn whoever_is_last_at_the_end_of_a_lap_is_out() {
    let index = dash_stages().iter().position(|&id| id == "last-out").unwrap();
    let mut phone = at_stage(index, Guided);
    phone.tap(200.0, 250.0);
    phone.wait(60.0);
    assert!(phone.words().contains("You are out") && !phone.has_button("next"), "{}", phone.words());
    assert!(phone.words().ends_with("Finish in 85 s | "), "it has no time: {}", phone.words());

    let mut phone = at_stage(index, Free);
    BOT.race(&mut phone, 1);
    assert!(stars(&phone)[0] && phone.has_button("next"));
}

#[test]
fn a_raids_stage_ends_at_its_line_and_its_stars_and_coins_outlast_the_game() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::with("", &storage);
    phone.press("journey-dragon");
    simulated::raid(&mut phone, 60.0);
    assert!(stars(&phone)[0] && phone.state()["dragon"]["alive"] == true && phone.state()["best"]["dragon"].is_null());
    let mut later = Phone::with("", &storage);
    assert!(later.state()["hoard"] == phone.state()["hoard"] && later.number("/hoard/coins") > 25.0);
    later.press("journey-dragon");
    assert_eq!(later.state()["stage"]["id"], "coin-trail");
}

#[test]
fn a_new_drone_is_tried_at_once_and_sets_no_standard_record_or_medal() {
    let mut phone = Phone::with("?seed=1", &with_stars(MemoryStorage::default(), &dash_stages()[..4], 3));
    phone.press_each(&["hangar", "drone-2", "dragons", "breed-1", "close", "unlock"]);
    assert!(phone.words().contains("Dart"), "{}", phone.words());
    phone.press("try");
    MIDDLING.race(&mut phone, 1);
    assert!(phone.words().contains("Medals are flown with the Kestrel") && !phone.has_button("share"));
    assert!(phone.state()["best"]["dash"].is_null());
    phone.press("retry");
    assert!(phone.state()["drone"]["ghost"].is_array(), "it has a record of its own");

    phone.press_each(&["pause", "menu", "play-dash"]);
    assert!(phone.state()["drone"]["ghost"].is_null(), "a try does not choose it");
    phone.press_each(&["pause", "menu", "play-dragon"]);
    assert_eq!(phone.state()["dragon"]["hearts"], 3);
    simulated::raid(&mut phone, 6.0);
    phone.wait(1.0);
    phone.press_each(&["watch", "save-replay"]);
    let mut other = Phone::open("");
    other.open_link(phone.handed_out());
    assert_eq!((other.page().name, other.number("/dragon/hearts")), ("replay", 3.0), "{}", other.notice());

    phone.press("close");
    phone.wait(1.0);
    phone.press_each(&["menu", "daily-raid"]);
    assert_eq!(phone.state()["dragon"]["hearts"], 4);
}

#[test]
fn a_dailys_result_has_its_date_and_the_streak() {
    let mut phone = Phone::open("?seed=1");
    for day in [20_900, 20_902] {
        phone.today = Day(day);
        phone.press("daily-raid");
        simulated::raid(&mut phone, 25.0);
        phone.wait(1.0);
        phone.press("share-day");
        phone.press("menu");
    }
    let boast = phone.handed_out();
    assert!(
        boast.starts_with("Updraft · Dragon Attack · 25 Mar 2027 · ")
            && boast.ends_with("2 days\nhttps://example.test/game/"),
        "{boast}"
    );
}

#[test]
fn lap_times_add_up_and_a_rival_that_still_flies_has_an_estimate() {
    let mut phone = Phone::with("?play=dash&seed=1", &set_to(Free));
    BOT.race(&mut phone, 1);
    let words = phone.words();
    let laps = words.split(" | ").find_map(|label| label.strip_prefix("Laps")).unwrap();
    let sum: u32 = laps.split_whitespace().map(|lap| lap.replace('.', "").parse::<u32>().unwrap()).sum();
    assert!(sum == phone.game.scene.run().unwrap().result / 10 && words.contains("≈ +"), "{words}");
}

/// Watches the replay that the results offer to its end. Returns it as read back from its file, and verified.
fn replayed(phone: &mut Phone) -> Rc<Recording> {
    phone.wait(1.0);
    phone.press_each(&["watch", "save-replay"]);
    let recording = Rc::new(Recording::from_text(phone.handed_out().as_bytes()).unwrap());
    assert_eq!(verify(&recording), Ok(Verdict::Verified));
    phone.run(Command::Seek(recording.ticks));
    recording
}

#[test]
fn an_elimination_is_the_same_at_any_frame_rate_and_in_its_replay() {
    let put_out = |phone: &Phone| Vec::from_iter(phone.race().race().racers.iter().map(|racer| racer.end_time()));
    let [mut smooth, slow] = [1.0 / 60.0, 0.1].map(|frame: f64| {
        let mut phone = Phone::open("?stage=last-out&demo=1&seed=1");
        (0..(200.0 / frame) as u32).for_each(|_| phone.frame(frame, &[]));
        phone
    });
    let times = put_out(&smooth);
    assert!(times == put_out(&slow) && smooth.race().race().racers.iter().any(|racer| racer.is_out()), "{times:?}");
    replayed(&mut smooth);
    assert_eq!(put_out(&smooth), times);
}

#[test]
fn the_replay_of_a_raids_stage_ends_in_its_win() {
    let mut phone = Phone::open("");
    phone.press("journey-dragon");
    simulated::raid(&mut phone, 60.0);
    let recording = replayed(&mut phone);
    assert!(phone.raid().raid().has_won() && recording.to_text().starts_with("updraft-replay.3."));
}
