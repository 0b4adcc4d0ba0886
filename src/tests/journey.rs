//! The journeys in the whole game. The ignored tests print what docs/measurements.md reports of the drone's.

use super::pages::check_layout;
use super::phone::Phone;
use super::simulated::{self, Racer, BOT, CAREFUL, CAREFUL_AND_CRAFTY, MIDDLING, MIDDLING_AND_CRAFTY, NOVICE, SKILLED};
use super::support::profile_in;
use super::support::set_to;
use super::survey::SEEDS;
use crate::input::assist::Assist::{self, Free, Guided};
use crate::journey::StageId;
use crate::journey::{Hoard, Kit};
use crate::profile::{MemoryStorage, Setting};
use crate::replay::{verify, Recording, Verdict};
use crate::track::Day;
use crate::ui::{Command, Sheet};
use std::rc::Rc;

/// Seconds that a try takes besides its race: its briefing, its countdown and its results.
const OVERHEAD: f64 = 14.0;
const LAST_DUELS: [&str; 3] = ["nova", "echo", "final"];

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
            if phone.page().name == "promotion" {
                phone.press("next");
            }
            if is_passed {
                break;
            }
            tries[index] += 1;
        }
    }
    println!("{:.0} minutes, tries {tries:?}, hoard {}", seconds / 60.0, phone.state()["hoard"]);
    (tries, seconds / 60.0)
}

fn index_of(id: &str) -> usize {
    dash_stages().iter().position(|&stage| stage == id).unwrap()
}

/// How many of so many `tries` at a stage are passed, on Guided.
fn wins(racer: Racer, id: &str, tries: u64) -> usize {
    let is_won = |&seed: &u64| {
        let mut phone = at_stage(index_of(id), Guided);
        racer.race(&mut phone, seed);
        stars(&phone)[0]
    };
    (0..tries).filter(is_won).count()
}

#[test]
fn the_careful_player_gets_through_the_first_chapter_by_aim_alone() {
    assert!(travel(CAREFUL, 5, 1).0.iter().all(|&tries| tries <= 5));
}

#[test]
fn the_last_three_duels_are_not_won_by_aim_alone() {
    assert_eq!(LAST_DUELS.map(|id| wins(CAREFUL, id, 1)), [0; 3]);
}

/// The journeys through so many stages in which one was not passed.
fn let_through(racer: Racer, stages: usize) -> usize {
    (1..=SEEDS).filter(|&seed| travel(racer, stages, seed).0.iter().any(|&tries| tries > 5)).count()
}

#[test]
#[ignore = "a survey"]
fn the_ladder_is_not_climbed_by_aim_alone() {
    assert_eq!((let_through(CAREFUL, 5), LAST_DUELS.map(|id| wins(CAREFUL, id, SEEDS))), (0, [0; 3]));
}

#[test]
#[ignore = "a survey"]
fn the_ladder_is_climbed_by_skill() {
    assert_eq!(let_through(CAREFUL_AND_CRAFTY, 20), 0);
}

#[test]
#[ignore = "a survey"]
fn the_ladder_lets_the_middling_player_through_two_chapters() {
    assert_eq!(let_through(MIDDLING_AND_CRAFTY, 10), 0);
}

#[test]
fn a_duellist_keeps_one_pace_for_each_assist_and_the_assist_holds_to_the_end() {
    let rival = |phone: &Phone| phone.race().session().setup().seats[1];
    let mut phone = at_stage(index_of("comet"), Guided);
    let on_guided = rival(&phone);
    assert!(phone.words().contains("Do try to keep up") && rival(&at_stage(index_of("comet"), Free)) != on_guided);
    NOVICE.race(&mut phone, 1);
    phone.press("retry");
    assert_eq!(rival(&phone), on_guided);
    phone.run(Command::Set(Setting::Assist, Free as usize));
    phone.wait(0.1);
    assert_eq!(phone.race().player().input.handling.assist, Guided);
}

#[test]
fn a_lost_duel_has_a_corner_to_practise() {
    let mut phone = at_stage(index_of("final"), Guided);
    NOVICE.race(&mut phone, 1);
    phone.press_each(&["show-me", "fly-corner", "close"]);
    assert!(phone.words().contains(" wins by ") && phone.has_button("retry"), "{}", phone.words());
}

#[test]
fn beating_comet_is_a_promotion_to_free() {
    let mut phone = at_stage(index_of("comet"), Guided);
    CAREFUL_AND_CRAFTY.race(&mut phone, 1);
    check_layout(&mut phone, "results");
    phone.press("next");
    check_layout(&mut phone, "promotion");
    phone.press("try-free");
    assert!(phone.state()["assist"] == "free" && phone.state()["stage"]["id"] == "wake");
}

#[test]
fn a_star_that_guided_is_too_slow_for_says_so_and_offers_the_change() {
    let mut phone = Phone::with("", &with_stars(set_to(Guided), &dash_stages()[..7], 2));
    phone.run(Command::Open(Sheet::Map(StageId::named("sprint").unwrap())));
    assert!(phone.words().contains("(needs Free)"), "{}", phone.words());
    check_layout(&mut phone, "map");
    phone.press("try-free");
    assert!(
        phone.state()["assist"] == "free"
            && phone.state()["stage"]["id"] == "sprint"
            && !phone.words().contains("Free")
    );
}

#[test]
fn the_final_leads_to_an_ending() {
    let mut phone = at_stage(index_of("final"), Free);
    BOT.race(&mut phone, 1);
    phone.press("next");
    check_layout(&mut phone, "ending");
    assert!(phone.words().contains("here to cheer") && !phone.has_button("retry"));
}

#[test]
fn what_was_passed_in_the_released_order_is_open_still() {
    let released = ["first-lap", "middles", "company", "wake", "comet", "sprint", "clean", "dart"];
    for passed in 1..=released.len() {
        let profile = profile_in(&with_stars(MemoryStorage::default(), &released[..passed], 1));
        assert!(
            released[..passed].iter().all(|id| StageId::named(id).unwrap().is_open(profile.progress())),
            "{passed}"
        );
    }
}

#[test]
#[ignore = "a survey"]
fn every_star_of_the_drones_journey_is_earned() {
    let mut lacking = Vec::new();
    for (index, id) in dash_stages().into_iter().enumerate() {
        let mut earned = [false; 3];
        let needs_free = StageId::named(id).unwrap().get().needs_free;
        let quickest = if needs_free { Free } else { Guided };
        let skilled = if needs_free { SKILLED } else { CAREFUL_AND_CRAFTY };
        let racers =
            [(skilled, quickest), (CAREFUL_AND_CRAFTY, quickest), (CAREFUL_AND_CRAFTY, Guided), (CAREFUL, Guided)];
        for (seed, (racer, assist)) in (0..12).zip(racers.into_iter().cycle()) {
            let mut phone = at_stage(index, assist);
            racer.race(&mut phone, seed);
            earned = [0, 1, 2].map(|star| earned[star] || stars(&phone)[star]);
            println!("{id}, player {}: {}", seed % 4, phone.state()["stage"]["counts"]);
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
    let index = index_of("last-out");
    let mut phone = at_stage(index, Guided);
    phone.tap(200.0, 250.0);
    phone.wait(60.0);
    assert!(phone.words().contains("You are out") && !phone.has_button("next"), "{}", phone.words());
    assert!(phone.words().ends_with("Finish in 80 s | "), "it has no time: {}", phone.words());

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
fn coins_are_spent_only_when_the_player_buys_or_has_chosen_what_to_save_for() {
    let mut phone = Phone::open("?seed=1");
    Hoard::earn(&mut phone.game.profile, 300).unwrap();
    phone.press_each(&["map-dash", "unlock"]);
    assert!(phone.words().contains("Costs 250 coins"), "{}", phone.words());
    phone.press("buy");
    assert!(phone.words().contains("It is yours now!") && Kit::of(&phone.game.profile).paint == 1);
    phone.press_each(&["choose", "trail-3", "save-for"]);
    assert!(phone.words().contains("Saving up: 50 of 1,200 coins"), "{}", phone.words());
    Hoard::earn(&mut phone.game.profile, 1_150).unwrap();
    phone.press("trail-3");
    assert_eq!((Kit::of(&phone.game.profile).trail, phone.number("/hoard/coins")), (3, 1_450.0));
}

#[test]
fn a_new_drone_is_tried_at_once_and_sets_no_standard_record_or_medal() {
    let mut phone = Phone::with("?seed=1", &with_stars(MemoryStorage::default(), &dash_stages()[..4], 3));
    phone.run(Command::Open(crate::ui::pages::hangar::entrance(crate::journey::Journey::Dash, Default::default())));
    phone.press_each(&["drone-2", "dragons", "breed-1", "close", "map-dash", "unlock"]);
    assert!(phone.words().contains("Dart"), "{}", phone.words());
    phone.press("try");
    MIDDLING.race(&mut phone, 1);
    assert!(phone.words().contains("Medals are flown with the Kestrel") && !phone.share().contains('#'));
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
        phone.run(Command::Title);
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
    phone.run(Command::Open(crate::ui::Sheet::Details));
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
