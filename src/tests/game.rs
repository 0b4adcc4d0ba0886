//! The whole frame, from events to the state that scripts read.

use super::pages::check_layout;
use super::phone::Phone;
use super::support::finger;
use crate::input::Phase::{Cancel, Down, Move, Up};
use crate::input::{Event, Key};
use crate::math::Rng;
use crate::rules::dragon::RaidEvent;
use crate::scene::{Cue, Scene};
use glam::{vec2, Vec2};

const THUMB: Vec2 = vec2(200.0, 250.0);

fn keystroke(key: Key) -> [Event; 2] {
    [Event::KeyDown(key), Event::KeyUp(key)]
}

fn flapped(phone: &Phone) -> bool {
    phone.cues().contains(&Cue::Raid(RaidEvent::Flap))
}

#[test]
fn the_same_controls_give_the_same_checksum_at_30_60_and_144_frames_a_second() {
    for query in ["?play=dash&seed=5", "?play=dragon&seed=5"] {
        let checksum = |rate: u32, seed: u64| {
            let (mut phone, mut rng) = (Phone::open(query), Rng::new(seed));
            // A nudge past the first tick's edge, so that rounding cannot move a later one across a frame's.
            phone.frame(1e-5, &[finger(0, Down, THUMB), finger(0, Move, THUMB - 20.0)]);
            phone.frame(1.0 / 120.0, &[]);
            // The three rates share a frame boundary every sixth of a second, and the finger moves at those.
            for _ in 0..60 {
                let moved = [finger(0, Move, THUMB + vec2(rng.spread(40.0), rng.range(-25.0, 10.0)))];
                (0..rate / 6).for_each(|frame| phone.frame(1.0 / f64::from(rate), &moved[..usize::from(frame == 0)]));
            }
            assert_eq!(phone.number("/tick"), 1201.0);
            match &phone.game.scene {
                Scene::Dash(scene) => scene.session().checksum(),
                Scene::Dragon(scene) => scene.session().checksum(),
                Scene::Editor(_) => unreachable!(),
            }
        };
        assert_eq!([checksum(30, 1), checksum(144, 1)], [checksum(60, 1); 2], "{query}");
        assert_ne!(checksum(60, 2), checksum(60, 1), "{query}");
    }
}

#[test]
fn a_tap_waits_for_a_tick_and_survives_a_slow_frame() {
    let mut phone = Phone::open("?play=dragon");
    phone.frame(0.001, &[finger(0, Down, THUMB), finger(0, Up, THUMB)]);
    assert!(!flapped(&phone));
    phone.send(&[]);
    assert!(flapped(&phone));

    phone.frame(0.2, &[finger(0, Down, THUMB)]);
    phone.frame(0.2, &[finger(0, Up, THUMB)]);
    assert!(flapped(&phone));
}

#[test]
fn the_fire_zone_fires_and_anywhere_else_flies_whichever_finger_came_first() {
    for fire_first in [true, false] {
        let mut phone = Phone::open("?play=dragon");
        let (fire, fly) = (finger(1, Down, phone.find("fire")), finger(2, Down, THUMB));
        phone.send(&if fire_first { [fire, fly] } else { [fly, fire] });
        phone.send(&[finger(2, Move, THUMB - Vec2::Y * 60.0), finger(1, Move, THUMB)]);
        phone.wait(0.4);
        assert!(phone.state()["dragon"]["breathing"] == true && phone.number("/dragon/velocity/1") > 5.0);
        phone.send(&[finger(1, Up, THUMB)]);
        assert!(phone.state()["dragon"]["breathing"] == false && phone.number("/dragon/wing") == 30.0);
    }
}

#[test]
fn a_scene_changes_at_the_next_frame_and_the_dragon_waits_for_the_first_touch() {
    let mut phone = Phone::open("");
    let card = phone.find("journey-dragon");
    phone.tap(card.x, card.y);
    assert_eq!(phone.state()["scene"], "menu");
    phone.wait(5.0);
    assert!(phone.state()["scene"] == "dragon" && phone.number("/dragon/position/0") == 0.0);
    phone.tap(THUMB.x, THUMB.y);
    assert!(flapped(&phone) && phone.number("/dragon/position/0") > 0.0);
}

#[test]
fn a_button_needs_both_the_press_and_the_release() {
    let mut phone = Phone::open("");
    let (card, outside) = (phone.find("journey-dash"), Vec2::ONE);
    for ends in [[(Down, card), (Up, outside)], [(Down, outside), (Up, card)], [(Down, card), (Cancel, card)]] {
        phone.send(&ends.map(|(phase, at)| finger(0, phase, at)));
        phone.wait(0.1);
        assert_eq!(phone.state()["scene"], "menu");
    }
}

#[test]
fn the_tick_stops_only_for_a_pause_and_never_resets() {
    let mut phone = Phone::open("?play=dragon");
    let mut last = 0.0;
    for (button, wait) in
        [("pause", 1.0), ("resume", 8.0), ("retry", 6.0), ("pause", 1.0), ("menu", 1.0), ("play-dash", 1.0)]
    {
        phone.press(button);
        let before = phone.number("/tick");
        phone.wait(wait);
        let expected = if button == "pause" { 0.0 } else { wait * 120.0 };
        assert!(before >= last && (phone.number("/tick") - before - expected).abs() <= 1.0, "after {button}");
        last = phone.number("/tick");
    }
}

#[test]
fn losing_focus_pauses_and_lets_go_of_everything() {
    let mut phone = Phone::open("?play=dragon");
    phone.send(&[Event::KeyDown(Key::Fire), Event::KeyDown(Key::Up), finger(0, Down, THUMB)]);
    phone.send(&[Event::FocusLost]);
    assert_eq!(phone.state()["paused"], true);
    phone.press("resume");
    phone.wait_to_be_counted_in();
    phone.wait(0.3);
    assert!(phone.state()["dragon"]["breathing"] == false && phone.number("/dragon/wing") == 60.0);
}

#[test]
fn keys_work_the_menus_and_back_goes_up_a_level_at_a_time() {
    let mut phone = Phone::open("");
    let mut step = |key| {
        phone.send(&keystroke(key));
        phone.wait(0.5);
        format!("{} {}", phone.state()["scene"], phone.state()["page"]).replace('"', "")
    };
    let seen = [Key::Right, Key::Right, Key::Confirm, Key::Confirm, Key::Pause, Key::Pause, Key::Back, Key::Back]
        .map(&mut step);
    assert_eq!(
        seen,
        [
            "menu title",
            "menu title",
            "dragon lesson",
            "dragon play",
            "dragon paused",
            "dragon play",
            "dragon paused",
            "menu title"
        ]
    );
}

#[test]
fn results_ignore_a_thumb_that_is_still_tapping() {
    let mut phone = Phone::open("?play=dragon");
    phone.wait_for_page("results");
    phone.press("retry");
    assert_eq!(phone.page().name, "results");
    phone.wait(0.5);
    phone.press("retry");
    assert_eq!(phone.state()["dragon"]["alive"], true);
}

#[test]
fn a_player_who_misses_a_gate_is_offered_the_way_back_and_then_brought_back() {
    for presses in [true, false] {
        let mut phone = Phone::open("?play=dash&seed=1");
        phone.wait(8.5);
        check_layout(&mut phone, "play");
        let (missed, _offer) = (phone.number("/drone/gates"), phone.find("respawn"));
        if presses {
            phone.press("respawn");
        }
        for _ in 0..if presses { 0 } else { 600 } {
            if phone.number("/drone/velocity/0") > 0.0 {
                phone.send(&[]);
            }
        }
        assert_eq!((phone.number("/drone/position/0"), phone.number("/drone/gates")), (52.0, missed));
    }
}

#[test]
fn a_faulty_address_is_named_and_the_rest_is_followed() {
    for (query, scene, word) in [
        ("?play=chess", "menu", "chess"),
        ("?track=moon&play=dash", "dash", "moon"),
        ("?play=dragon&seed=x1", "dragon", "x1"),
    ] {
        let state = Phone::open(query).state();
        assert!(state["scene"] == scene && state["notice"].as_str().unwrap().contains(word), "{state}");
    }
    assert!(Phone::open("?play=dash&utm_source=mail").state()["notice"].is_null());
}

#[test]
fn both_games_play_behind_the_title_and_leave_an_open_sheet_and_the_save_alone() {
    let mut phone = Phone::open("");
    let mut seconds_after = |buttons: &[&str], seconds| {
        phone.press_each(buttons);
        phone.wait(seconds);
        assert_eq!(phone.state()["scene"], "menu");
        [phone.race().race().time(), phone.game.view().title_raid.unwrap().raid().time()]
    };
    assert!(seconds_after(&[], 12.0).iter().all(|&time| time > 11.0));
    assert!(seconds_after(&["settings"], 30.0)[0] > 40.0);
    assert!(seconds_after(&["close"], 1.0).iter().all(|&time| time < 3.0));
    assert_eq!(phone.game.profile.export(), Default::default());
}
