//! What is held stays held, and what is tapped does only what it was meant to.

use super::phone::Phone;
use super::simulated;
use super::support::finger;
use crate::input::keymap::Keycap;
use crate::input::pad::{Pad, PadReader};
use crate::input::Phase::{Down, Move, Up};
use crate::input::{Device, Event, Key, MOUSE};
use crate::rules::dragon::RaidEvent;
use crate::scene::Cue;
use crate::screen::Screen;
use glam::{vec2, Vec2};

const THUMB: Vec2 = vec2(200.0, 250.0);
const UP_ARROW: Keycap = Keycap(0xff52);
/// The wing's angle in a glide.
const GLIDING: f64 = 30.0;

fn key(sign: char, is_down: bool) -> Event {
    Event::Keyboard(Keycap::of(sign), is_down)
}

fn strike(phone: &mut Phone, sign: char) {
    phone.send(&[key(sign, true), key(sign, false)]);
    phone.send(&[]);
}

fn flapped(phone: &Phone) -> bool {
    phone.cues().contains(&Cue::Raid(RaidEvent::Flap))
}

/// m/s upward, a moment after the race is next under way.
fn climb(phone: &mut Phone) -> f64 {
    phone.wait_until(|phone| !phone.game.view().is_stopped && phone.number("/drone/time") > 0.0);
    phone.wait(0.6);
    phone.number("/drone/velocity/1")
}

#[test]
fn a_thumb_or_a_key_steers_on_through_the_lesson_a_restart_and_a_pause() {
    let thumb = [finger(0, Down, THUMB), finger(0, Move, THUMB - Vec2::Y * 50.0)];
    let arrow = [Event::Keyboard(UP_ARROW, true)];
    for (hold, let_go) in [(&thumb[..], finger(0, Up, THUMB)), (&arrow, Event::Keyboard(UP_ARROW, false))] {
        let mut phone = Phone::open("?seed=1");
        phone.takes_lessons = true;
        phone.press("play-dash");
        phone.wait(0.6);
        phone.send(hold);
        phone.press("skip");
        assert!(climb(&mut phone) > 4.0, "from the lesson");
        strike(&mut phone, 'T');
        assert!(climb(&mut phone) > 4.0, "through a restart");
        strike(&mut phone, 'T');
        strike(&mut phone, 'P');
        strike(&mut phone, 'P');
        assert!(climb(&mut phone) > 4.0, "through a pause");
        strike(&mut phone, 'T');
        strike(&mut phone, 'P');
        phone.send(&[let_go]);
        strike(&mut phone, 'P');
        assert!(climb(&mut phone) < 1.5, "let go in a pause");
    }
}

#[test]
fn a_thumb_that_lands_on_the_title_or_on_the_pause_page_steers_what_follows() {
    let blank = vec2(12.0, 300.0);
    for (query, before, after) in [("?seed=1", &[][..], "play-dash"), ("?play=dash&seed=1", &["pause"], "resume")] {
        let mut phone = Phone::open(query);
        phone.press_each(before);
        phone.send(&[finger(0, Down, blank)]);
        phone.press(after);
        phone.send(&[finger(0, Move, blank - Vec2::Y * 50.0)]);
        assert!(climb(&mut phone) > 4.0, "{query}");
    }
}

#[test]
fn a_thumb_outlasts_a_turn_of_the_phone_and_its_jump_is_not_a_drag() {
    let mut phone = Phone::open("?play=dragon&seed=1");
    phone.send(&[finger(0, Down, THUMB)]);
    phone.wait(0.4);
    phone.resize(Screen::new(390.0, 844.0));
    phone.send(&[finger(0, Move, vec2(140.0, 600.0))]);
    phone.wait_to_be_counted_in();
    phone.wait(0.3);
    assert!(phone.number("/dragon/wing") == GLIDING && phone.number("/dragon/velocity/1").abs() < 4.0);
    phone.send(&[finger(0, Move, vec2(140.0, 530.0))]);
    phone.wait(0.4);
    assert!(phone.number("/dragon/velocity/1") > 4.0);
}

#[test]
fn a_job_is_held_until_the_last_of_its_keys_buttons_or_fingers_is_let_go() {
    let mut phone = Phone::open("?play=dragon&seed=1");
    phone.send(&[key('F', true), key('X', true), key('F', false)]);
    assert_eq!(phone.state()["dragon"]["breathing"], true);
    phone.send(&[key('X', false)]);
    phone.send(&[]);
    assert_eq!(phone.state()["dragon"]["breathing"], false);

    let (mut reader, mut events) = (PadReader::default(), Vec::new());
    for buttons in [1 | 1 << 7, 1] {
        reader.read(Pad { buttons, ..Pad::default() }, Device::Pad(0), &mut events);
    }
    assert!(!events.contains(&Event::KeyUp(Key::Flap).on(Device::Pad(0))));

    let mut phone = Phone::open("?play=dash");
    let boost = phone.find("boost");
    phone.send(&[finger(0, Down, THUMB), finger(1, Down, boost), finger(2, Down, THUMB * 2.0), finger(2, Up, THUMB)]);
    assert!(phone.race().player().input.boost() == 1.0);
}

#[test]
fn a_key_that_was_let_go_under_cmd_does_not_stick() {
    let mut phone = Phone::open("?play=dragon&seed=1");
    phone.send(&[key('F', true)]);
    phone.send(&[Event::Keyboard(Keycap(0xffeb), false)]);
    phone.send(&[]);
    assert_eq!(phone.state()["dragon"]["breathing"], false);
}

#[test]
fn a_second_finger_never_ends_a_glide_and_takes_over_when_the_first_lifts() {
    let mut phone = Phone::open("?play=dragon&seed=1");
    let near_miss = phone.find("fire") - Vec2::X * 56.0;
    phone.send(&[finger(0, Down, THUMB)]);
    phone.wait(0.4);
    phone.send(&[finger(1, Down, near_miss)]);
    phone.send(&[finger(0, Move, THUMB - Vec2::Y * 70.0)]);
    phone.wait(0.4);
    assert!(phone.number("/dragon/wing") == GLIDING && phone.number("/dragon/velocity/1") > 4.0);
    phone.send(&[finger(0, Up, THUMB)]);
    phone.wait(0.3);
    assert_eq!(phone.number("/dragon/wing"), GLIDING);
}

#[test]
fn the_fire_zone_is_its_disc_and_using_it_leaves_auto_fire_on() {
    for (offset, fires) in [(vec2(42.0, 0.0), true), (vec2(46.0, 0.0), false), (vec2(37.0, -37.0), false)] {
        let mut phone = Phone::open("?play=dragon&seed=1");
        let at = phone.find("fire") + offset;
        phone.tap(at.x, at.y);
        assert_eq!((phone.state()["dragon"]["breathing"] == true, flapped(&phone)), (fires, !fires), "{offset}");
        simulated::raid(&mut phone, 9.0);
        assert!(phone.game.profile.settings().auto_fire && phone.number("/dragon/score") > 0.0);
    }
}

#[test]
fn tapping_that_goes_on_after_death_presses_nothing_and_fly_again_waits_for_a_flap() {
    let taps: [fn(&mut Phone); 2] = [|phone| phone.tap(700.0, 355.0), |phone| strike(phone, ' ')];
    for tap in taps {
        let mut phone = Phone::open("?play=dragon&seed=1");
        phone.wait_until(|phone| !phone.raid().raid().is_alive());
        for _ in 0..6 {
            tap(&mut phone);
            phone.wait(0.5);
        }
        assert_eq!(phone.page().name, "results");
        phone.wait(0.3);
        tap(&mut phone);
        phone.wait(5.0);
        assert!(phone.state()["waiting"] == true && phone.number("/dragon/position/0") == 0.0, "{}", phone.state());
    }
}

#[test]
fn a_player_who_never_stops_tapping_gets_to_fly_again_in_the_end() {
    let mut phone = Phone::open("?play=dragon&seed=1");
    phone.wait_until(|phone| !phone.raid().raid().is_alive());
    for _ in 0..10 {
        phone.tap(700.0, 355.0);
        phone.wait(0.5);
    }
    assert_eq!(phone.state()["dragon"]["alive"], true);
}

#[test]
fn a_thumb_that_drags_takes_the_stick_from_a_resting_palm_but_not_from_a_steering_thumb() {
    let palm = vec2(30.0, 370.0);
    let lifted = [finger(0, Up, palm)];
    let steering = [finger(0, Move, palm + Vec2::Y * 25.0)];
    for (first_finger, climbs) in [(&[][..], true), (&lifted, true), (&steering, false)] {
        let mut phone = Phone::open("?play=dash&seed=1");
        phone.send(&[finger(0, Down, palm), finger(1, Down, THUMB)]);
        phone.send(first_finger);
        phone.send(&[finger(1, Move, THUMB - Vec2::Y * 55.0)]);
        assert_eq!(climb(&mut phone) > 4.0, climbs, "{first_finger:?}");
    }
}

#[test]
fn invert_works_for_the_dragon() {
    let mut phone = Phone::open("?seed=1");
    phone.press_each(&["settings", "controls", "invert", "close", "close", "play-dragon"]);
    phone.send(&[finger(0, Down, THUMB), finger(0, Move, THUMB + Vec2::Y * 70.0)]);
    phone.wait(0.5);
    assert!(phone.number("/dragon/velocity/1") > 4.0);
}

#[test]
fn a_stick_that_rests_off_centre_does_nothing() {
    let mut events = Vec::new();
    PadReader::default().read(
        Pad { sticks: [Vec2::splat(0.2), Vec2::splat(-0.2)], buttons: 0 },
        Device::Pad(0),
        &mut events,
    );
    assert_eq!(events, []);
}

#[test]
fn a_mouse_is_taught_the_mouse_and_buttons_name_their_keys_to_all_but_fingers() {
    let mut phone = Phone::open("");
    phone.send(&[Down, Up].map(|phase| finger(MOUSE, phase, phone.find("journey-dragon"))));
    phone.wait(0.1);
    let shortcuts = |phone: &Phone| {
        let buttons = phone.state()["buttons"].as_array().unwrap().clone();
        buttons.iter().filter_map(|button| button["shortcut"].as_str().map(str::to_owned)).collect::<Vec<_>>()
    };
    assert!(phone.words() == "Click to flap" && shortcuts(&phone) == ["P", "Enter"]);
    strike(&mut phone, 'F');
    assert_eq!(phone.words(), "Tap Space to flap");
    phone.tap(THUMB.x, THUMB.y);
    assert!(phone.words() == "Tap to flap" && shortcuts(&phone).is_empty());
}

#[test]
fn a_key_that_one_players_devices_both_hold_is_down_until_both_let_go() {
    let mut phone = Phone::open("?play=dash");
    let (down, up) = (Event::KeyDown(Key::Flap), Event::KeyUp(Key::Flap));
    let events = [down.on(Device::Keys), down.on(Device::Pad(0)), up.on(Device::Keys), up.on(Device::Pad(0))];
    let boosts = events.map(|event| {
        phone.send_from_devices(&[event]);
        phone.race().player().input.boost()
    });
    assert_eq!(boosts, [1.0, 1.0, 1.0, 0.0]);
}
