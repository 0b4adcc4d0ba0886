//! What the pages say is so.

use super::dash::trial;
use super::phone::Phone;
use super::simulated::LAZY;
use super::simulated::{self, Thumbs, SKILLED};
use super::support::{set_to, short_track};
use crate::input::assist::Assist::Free;
use crate::journey::{Journey, Kit, Reward, StageId};
use crate::profile::{MemoryStorage, Setting};
use crate::track::TrackId;
use crate::ui::pages::hangar;
use crate::ui::{Command, Figure, Sheet, TrackAction, TrackRef};
use glam::vec2;

/// A player to whom every drone and dragon is open.
fn rich_player() -> Phone {
    let mut phone = Phone::open("?seed=1");
    let stages = || Journey::BOTH.into_iter().flat_map(Journey::stages);
    phone
        .game
        .profile
        .change_progress(|progress| stages().for_each(|stage| stage.note_try([true; 3], progress)))
        .unwrap();
    phone.game.profile.add_coins(1_000_000).unwrap();
    phone
}

fn choose(phone: &mut Phone, setting: Setting, option: usize) {
    let choose =
        |stored: &mut crate::profile::StoredSettings| stored.set_option(&setting.about(), option, Default::default());
    phone.game.profile.change_settings(choose).unwrap();
    phone.send(&[]);
}

fn all_text(phone: &Phone) -> String {
    phone.page().lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" | ")
}

#[test]
fn the_coach_sees_time_that_was_lost_before_the_first_ring() {
    let mut phone = trial("skyline", &set_to(Free));
    SKILLED.race_meddled(
        &mut phone,
        1,
        |phone| phone.game.scene.is_over(),
        |scene, _, thumbs| {
            if scene.race().time() < 14.0 {
                *thumbs = Thumbs { stick: vec2(62.0, 0.0), boosts: false, brakes: true };
            }
        },
    );
    assert!(phone.details().contains("The start cost"), "{}", phone.words());
}

#[test]
fn a_failed_stages_advice_is_about_its_goal() {
    let mut phone = rich_player();
    phone.run(Command::Stage(StageId::named("bullseye").unwrap()));
    phone.skip_any_lesson();
    LAZY.race(&mut phone, 1);
    phone.wait_for_page("results");
    assert!(phone.words().contains("aim for each ring's centre"), "{}", phone.words());
}

#[test]
fn stars_that_have_been_won_show_on_a_stages_card() {
    let mut phone = rich_player();
    phone.run(Command::Stage(StageId::named("company").unwrap()));
    phone.skip_any_lesson();
    let is_won = |(figure, _): &&(Figure, _)| matches!(figure, Figure::Star { is_earned: true, .. });
    assert_eq!(phone.page().figures.iter().filter(is_won).count(), 3);
}

#[test]
fn a_record_over_other_laps_or_in_another_drone_is_on_the_tracks_page() {
    let mut phone = rich_player();
    choose(&mut phone, Setting::Drone, 1);
    choose(&mut phone, Setting::Laps, 0);
    phone.press_each(&["tracks", "skyline"]);
    SKILLED.race(&mut phone, 1);
    let time = crate::ui::words::race_time(phone.race().racer().progress.finish_split());
    phone.run(Command::Title);
    phone.run(Command::Open(Sheet::Track(TrackRef::Shipped(TrackId::FIRST))));
    assert!(
        [&time, "1 lap", "Times for 3 laps"].iter().all(|words| phone.words().contains(words)),
        "{}",
        phone.words()
    );

    choose(&mut phone, Setting::Drone, 0);
    assert!(!phone.words().contains(&time));
    phone.press("track-records");
    assert!(phone.words().contains(&format!("1 lap: Dart\u{a0}{time}")), "{}", phone.words());
}

#[test]
fn the_raids_page_shows_the_record_of_the_dragon_that_is_chosen() {
    let mut phone = rich_player();
    phone.press("play-dragon");
    simulated::raid(&mut phone, 12.0);
    let score = crate::ui::words::grouped(phone.number("/dragon/score") as u32);
    phone.run(Command::Title);
    phone.press("missions");
    assert!(all_text(&phone).contains(&score), "{}", all_text(&phone));
    choose(&mut phone, Setting::Breed, 1);
    assert!(!all_text(&phone).contains(&score));
}

#[test]
fn the_hangar_flies_the_drone_that_it_names_and_a_friends_track_takes_the_standard_one() {
    let mut phone = rich_player();
    choose(&mut phone, Setting::TimeTrial, 1);
    phone.run(Command::Open(hangar::entrance(Journey::Dash, Kit::default())));
    phone.run(Command::Choose(Journey::Dash, Reward::Drone(1)));
    phone.press("fly");
    assert_eq!(phone.race().race().spec, crate::physics::drone::DroneSpec::models()[1]);

    phone.run(Command::Title);
    choose(&mut phone, Setting::TimeTrial, 0);
    phone.open_link(short_track("Quarry").to_track().unwrap().link("").unwrap());
    SKILLED.race(&mut phone, 1);
    assert!(phone.share().contains("updraft-challenge"));
}

#[test]
fn a_reply_tells_only_the_one_whom_it_answers_and_nobody_is_their_own_friend() {
    let [mut sender, mut reader] = [12.0, 8.0].map(|seconds| {
        let mut phone = Phone::open("?play=dragon&seed=1");
        simulated::raid(&mut phone, seconds);
        phone
    });
    let (link, mut friend) = (sender.share(), Phone::open(""));
    friend.open_link(&link);
    simulated::raid(&mut friend, 0.0);
    let reply = friend.share();
    reader.receive(&reply);
    assert!(reader.notice().starts_with("Beat "), "{}", reader.notice());

    sender.receive(&link);
    sender.send(&[]);
    assert!(sender.friends().is_empty() && sender.notice().starts_with("This is your own run"));
    sender.receive(&reply);
    assert!(sender.notice().starts_with("You won!"), "{}", sender.notice());
}

#[test]
fn a_friend_who_is_removed_stays_out_through_an_import_until_their_link_is_opened_again() {
    let mut sender = Phone::open("?demo=1");
    sender.receive(short_track("Quarry").to_text());
    sender.wait_for_page("results");
    let mut phone = Phone::open("?demo=1");
    for name in ["Bo", "Cy"] {
        phone.receive(sender.link_as(name, 30_000));
        phone.run(Command::Title);
    }
    let file = phone.export();
    phone.run(Command::Open(Sheet::Track(phone.latest_track())));
    phone.press_each(&["friends", "remove-0"]);
    phone.receive(file);
    phone.run(Command::Track(TrackAction::RaceFriends, phone.latest_track()));
    assert_eq!(phone.friends(), ["Cy"]);
    phone.receive(sender.link_as("Bo", 30_000));
    phone.send(&[]);
    assert_eq!(phone.friends(), ["Bo", "Cy"]);
}

#[test]
fn with_storage_full_a_link_says_what_is_not_kept() {
    let mut sender = Phone::open("?play=dragon&seed=1");
    simulated::raid(&mut sender, 8.0);
    let links = [
        (short_track("Quarry").to_track().unwrap().link("").unwrap(), "cannot be saved"),
        (sender.share(), "will be gone"),
    ];
    for (link, complaint) in links {
        let storage = MemoryStorage::default();
        storage.set_quota(0);
        let (mut phone, mut said) = (Phone::with("", &storage), String::new());
        phone.receive(link);
        for _second in 0..20 {
            said += phone.notice();
            phone.wait(1.0);
        }
        assert!(said.contains(complaint) && !said.contains("is kept"), "{said}");
    }
}

#[test]
fn after_a_worse_try_the_table_and_the_reply_have_the_players_best() {
    let mut sender = Phone::open("?play=dragon&seed=1");
    simulated::raid(&mut sender, 8.0);
    let mut friend = Phone::open("");
    friend.open_link(sender.share());
    simulated::raid(&mut friend, 25.0);
    friend.press("retry");
    simulated::raid(&mut friend, 0.0);
    assert_eq!(friend.friends(), ["You", "Your friend"]);
    sender.receive(friend.share());
    assert!(sender.notice().starts_with("Your friend beat your"), "{}", sender.notice());
}
