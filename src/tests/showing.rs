//! What there is to show for a run: its best moment, its picture and its message. And the settings that make a game easier.

use super::phone::Phone;
use crate::rules::dragon::RaidEvent;
use crate::scene::{Cue, Scene};
use crate::shell::Postcard;
use crate::ui::Command;

type Frames = Vec<(Scene, Vec<Cue>)>;

/// Shares, with no name. Returns the message, and the words and the frames of its picture.
fn share(phone: &mut Phone) -> (String, Vec<String>, Frames) {
    phone.wait_until(|phone| phone.has_button("share"));
    phone.game.execute(Command::Share);
    if phone.page().name == "naming" {
        phone.game.execute(Command::AcceptName);
    }
    phone.requests.extend_from_slice(phone.game.requests());
    let Postcard { page, frames, .. } = phone.game.view().postcard.expect("a picture goes with it");
    (phone.handed_out(), page.labels.iter().map(|label| label.text.clone()).collect(), frames.clone())
}

#[test]
fn a_race_is_shared_with_its_time_in_words_and_on_a_picture_of_full_flight() {
    let mut phone = Phone::open("?play=dash&demo=1&seed=1&track=high-dive");
    let (message, words, frames) = share(&mut phone);
    let time = crate::ui::words::race_time(phone.game.scene.run().unwrap().result);
    let start = format!("Updraft · Race · High Dive · {time}\nhttps://example.test/game/#updraft-challenge.");
    assert!(message.starts_with(&start), "{message}");
    assert_eq!(words, ["UPDRAFT", "Race · High Dive", &time]);
    let Some((Scene::Dash(pictured), _)) = frames.last() else { panic!("not of a race") };
    let drone = pictured.racer().drone;
    let is_rival_near =
        pictured.race().racers[1..].iter().any(|rival| rival.drone.position.distance(drone.position) < 8.0);
    assert!(drone.velocity.length() > 20.0 && is_rival_near || drone.velocity.length() > 45.0);
}

#[test]
fn a_boss_stage_is_shared_with_its_fall_and_the_replay_goes_there_slowly() {
    let is_fall = |cue: &Cue| matches!(cue, Cue::Raid(RaidEvent::BossBeaten { .. }));
    let mut phone = Phone::open("?stage=iron-mule&at=boss&demo=1");
    let (message, _, frames) = share(&mut phone);
    assert!(message.ends_with("of 3 stars\nhttps://example.test/game/?stage=iron-mule"), "{message}");
    assert!(frames.iter().rev().take(8).any(|(_, cues)| cues.iter().any(is_fall)));

    phone.run(Command::Watch);
    phone.press("highlight");
    let mut frames = 0;
    phone.wait_until(|phone| {
        frames += 1;
        phone.cues().iter().any(is_fall)
    });
    assert!((200..260).contains(&frames), "{frames}");
}

#[test]
fn a_slower_game_earns_stars_and_keeps_its_records_apart() {
    let mut phone = Phone::open("?seed=1");
    phone.press_each(&["settings", "access", "game-speed", "game-speed", "close", "close", "play-dragon"]);
    phone.tap(400.0, 200.0);
    phone.wait(1.0);
    assert!((phone.raid().raid().time() - 0.7).abs() < 0.03);
    super::simulated::raid(&mut phone, 12.0);
    let (message, ..) = share(&mut phone);
    assert!(message.starts_with("Updraft · Raid · 70% · ") && !message.contains('#'), "{message}");
    assert!(phone.words().contains("first record") && phone.state()["best"]["dragon"].is_null());

    phone.run(Command::Title);
    phone.press("journey-dash");
    super::simulated::CAREFUL.race(&mut phone, 1);
    assert!(phone.number("/hoard/stars") > 0.0);
}

#[test]
fn with_auto_glide_a_dragon_that_is_let_go_glides() {
    let height_after = |presses: &[&str]| {
        let mut phone = Phone::open("?play=dragon&seed=1");
        phone.press("pause");
        phone.press_each(presses);
        phone.press("resume");
        phone.wait_to_be_counted_in();
        let start = phone.number("/dragon/position/1");
        phone.wait(1.2);
        phone.number("/dragon/position/1") - start
    };
    let [falling, gliding] = [&[][..], &["auto-glide"]].map(height_after);
    assert!(falling < -6.0 && gliding > -3.0, "{falling} {gliding}");
}
