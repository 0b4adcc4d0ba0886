//! The drone's controls, by thumb, key and gamepad, in each of their settings.

use super::pages::check_layout;
use super::phone::Phone;
use super::support::finger;
use crate::input::assist::Assist;
use crate::input::pad::{Pad, PadReader};
use crate::input::Phase::{Down, Move, Up};
use crate::input::{Device, Event, Key};
use glam::{vec2, Vec2, Vec3};

const LEFT: Vec2 = vec2(300.0, 250.0);
const RIGHT: Vec2 = vec2(560.0, 250.0);

/// A phone at "go" in a time trial, after pressing these on the page of controls.
fn set_up(presses: &[&str]) -> Phone {
    let mut phone = Phone::open("?seed=1");
    phone.press_each(&["settings", "controls"]);
    check_layout(&mut phone, "controls");
    phone.press_each(presses);
    phone.press_each(&["close", "close", "tracks", "mode", "skyline"]);
    check_layout(&mut phone, "play");
    phone.wait(2.4);
    phone
}

fn drag(id: u64, from: Vec2, x: f32, y: f32) -> Vec<Event> {
    vec![finger(id, Down, from), finger(id, Move, from + vec2(x, -y))]
}

fn pad(sticks: [Vec2; 2], buttons: u16) -> Vec<Event> {
    let mut events = Vec::new();
    PadReader::default().read(Pad { sticks, buttons }, Device::Pad(0), &mut events);
    events.into_iter().map(|input| input.event).collect()
}

/// The velocity after `events` have been held for a while. The drone starts along +x, with +z to its right.
fn velocity(presses: &[&str], events: &[Event], seconds: f64) -> Vec3 {
    let mut phone = set_up(presses);
    phone.send(events);
    phone.wait(seconds);
    let scene = phone.race();
    scene.race().racers[0].drone.velocity
}

#[test]
fn boost_and_brake_work_by_thumb_key_and_gamepad_on_either_side() {
    let cruise = velocity(&[], &[], 1.0).x;
    for hand in [&[][..], &["left-handed"]] {
        let [boost, brake] = ["boost", "brake"].map(|id| set_up(hand).find(id));
        assert_eq!(boost.x < 200.0, !hand.is_empty());
        for events in [vec![finger(1, Down, boost)], vec![Event::KeyDown(Key::Flap)], pad([Vec2::ZERO; 2], 1 << 7)] {
            assert!(velocity(hand, &events, 1.0).x > 1.15 * cruise);
        }
        for events in [vec![finger(1, Down, brake)], vec![Event::KeyDown(Key::Fire)], pad([Vec2::ZERO; 2], 1 << 6)] {
            assert!(velocity(hand, &events, 1.0).x < 0.7 * cruise);
        }
    }
}

#[test]
fn invert_and_sensitivity_do_as_they_say() {
    let climb = |presses: &[&str]| velocity(&[&["assist"], presses].concat(), &drag(0, LEFT, 0.0, 25.0), 0.8).y;
    assert!(climb(&["sensitivity"]) > 1.3 * climb(&[]) && climb(&["sensitivity", "sensitivity"]) < 0.8 * climb(&[]));
    assert!(climb(&[]) > 1.5 && climb(&["invert"]) < -1.5);
    assert!(velocity(&[], &pad([vec2(0.75, 0.75), Vec2::ZERO], 0), 1.0).cmpgt(Vec3::splat(3.0)).all());
}

#[test]
fn the_pull_helps_a_thumb_that_is_trying_and_does_nothing_for_one_that_rests() {
    // It flies on past the second gate, so that the third is well to its right.
    let drift = |presses: &[&str], push: f32| {
        let mut phone = set_up(presses);
        phone.wait_until(|phone| phone.number("/drone/gates") >= 2.0);
        phone.send(&drag(0, LEFT, push, 0.0));
        phone.wait(0.1);
        phone.send(&[finger(0, Move, LEFT)]);
        phone.wait(1.2);
        phone.number("/drone/velocity/2")
    };
    assert!(drift(&[], 14.0) > 3.0 && drift(&["assist"], 14.0) < 1.0);
    assert!(drift(&[], 0.0).abs() < 0.01 && drift(&[], -14.0) < 0.0);
}

#[test]
fn by_hand_the_camera_follows_the_nose() {
    let mut phone = set_up(&["assist", "assist"]);
    phone.send(&drag(0, RIGHT, 62.0, 0.0));
    phone.wait(0.7);
    let scene = phone.race();
    let drone = scene.drone(0, 1.0);
    let camera = scene.player().camera;
    assert!(drone.velocity.z > 10.0 && camera.axes[0].z > 0.99, "sliding right is toward the picture's right");
}

#[test]
fn by_hand_two_sticks_give_throttle_yaw_pitch_and_roll() {
    let manual = ["assist", "assist"];
    assert!(velocity(&manual, &[], 1.0).length() < 0.2, "let go, it hovers");
    let keys = |keys: &[Key]| keys.iter().copied().map(Event::KeyDown).collect::<Vec<_>>();
    let cases = [
        ([drag(0, LEFT, 0.0, 62.0), keys(&[Key::W]), pad([Vec2::Y, Vec2::ZERO], 0)], Vec3::Y),
        ([drag(0, RIGHT, 0.0, 62.0), keys(&[Key::Up]), pad([Vec2::ZERO, Vec2::Y], 0)], Vec3::X),
        ([drag(0, RIGHT, 62.0, 0.0), keys(&[Key::Right]), pad([Vec2::ZERO, Vec2::X], 0)], Vec3::Z),
    ];
    for (ways, direction) in cases {
        assert!(
            ways.iter().all(|events| velocity(&manual, events, 0.7).normalize().dot(direction) > 0.95),
            "{direction}"
        );
    }
    let turning = velocity(&manual, &[drag(0, LEFT, 62.0, 0.0), drag(1, RIGHT, 0.0, 40.0)].concat(), 1.0);
    assert!(turning.z > turning.x && turning.z > 3.0, "yaw turns the lean with it: {turning}");
    assert!(velocity(&["assist", "assist", "left-handed"], &drag(0, RIGHT, 0.0, 62.0), 0.7).y > 5.0);
}

#[test]
fn a_record_names_the_most_helpful_assist_that_was_on() {
    let mut phone = set_up(&["assist"]);
    phone.wait(0.3);
    phone.press_each(&["pause", "settings", "controls", "assist", "assist", "close", "close", "resume"]);
    phone.wait(1.6);
    phone.press_each(&["pause", "settings", "controls", "assist", "close", "close", "resume"]);
    super::simulated::SKILLED.race(&mut phone, 1);
    assert_eq!(phone.game.scene.run().unwrap().assist, Some(Assist::Guided));
    phone.press("retry");
    super::simulated::SKILLED.race(&mut phone, 1);
    assert_eq!(phone.game.scene.run().unwrap().assist, Some(Assist::Free));
}

#[test]
fn retry_takes_one_tap_and_a_steering_thumb_cannot_hit_it() {
    let mut phone = set_up(&[]);
    let retry = phone.find("retry");
    phone.send(&[finger(0, Down, RIGHT), finger(0, Move, retry), finger(0, Up, retry)]);
    phone.wait(0.5);
    assert!(phone.number("/drone/time") > 0.5);
    phone.press("retry");
    assert_eq!(phone.number("/drone/time"), 0.0);
}

#[test]
fn a_gamepad_works_the_menus() {
    let (mut phone, mut reader) = (Phone::open(""), PadReader::default());
    let rest = [Vec2::ZERO; 2];
    // The stick right to the game's page, and A. The d-pad left three times to Races, and A. Right to the second track, and A.
    let (left, right, a) = ((rest, 1 << 14), (rest, 1 << 15), (rest, 1));
    let to_a_race = [([Vec2::X, Vec2::ZERO], 0), a, left, left, left, a, right, right, right, a];
    // Start, up to skip the lesson, A, and Start again.
    for (sticks, buttons) in to_a_race.into_iter().chain([(rest, 1 << 9), (rest, 1 << 12), (rest, 1), (rest, 1 << 9)]) {
        for pad in [Pad { sticks, buttons }, Pad { sticks, buttons }, Pad::default()] {
            let mut events = Vec::new();
            reader.read(pad, Device::Pad(0), &mut events);
            phone.send_from_devices(&events);
        }
    }
    assert!(phone.state()["drone"]["track"] == "Pinewood" && phone.state()["paused"] == true, "{}", phone.state());
}
