//! More than one local player in a race.

use super::phone::Phone;
use super::support::finger;
use crate::input::{Device, Event, Key, Phase};
use crate::math::turn_between;
use crate::replay::{verify, Recording, Verdict};
use crate::scene::DroneScene;
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::track::builtin;
use glam::{vec2, Vec2};
use std::rc::Rc;

/// Just after "go", with a pilot in the seat between the two.
fn two_players() -> Phone {
    let mut phone = Phone::open("?play=dash");
    let seats = [Seat::Person(0), Seat::ROOKIE, Seat::Person(1)];
    phone.game.scene = DroneScene::new(RaceSession::new(RaceSetup::new(builtin("skyline").unwrap(), &seats, 1))).into();
    phone.wait(2.5);
    phone
}

#[test]
fn a_thumb_steers_one_drone_and_a_gamepad_the_other() {
    let mut phone = two_players();
    let ahead = phone.race().race().track.gate(0).forward;
    phone.send(&[finger(0, Phase::Down, vec2(200.0, 250.0)), finger(0, Phase::Move, vec2(140.0, 250.0))]);
    let on_the_pad = [Event::Pad([Vec2::X, Vec2::ZERO]), Event::KeyDown(Key::Flap)];
    phone.send_from_devices(&on_the_pad.map(|event| event.on(Device::Pad(0))));
    phone.wait(0.6);

    let scene = phone.race();
    let [thumb, pad] = [0, 2].map(|seat| &scene.race().racers[seat]);
    assert!(turn_between(ahead, thumb.drone.facing()) < -0.2 && turn_between(ahead, pad.drone.facing()) > 0.2);
    assert_eq!([0, 1].map(|player| scene.players[player].input.boost()), [0.0, 1.0]);
    for player in &scene.players {
        assert!(player.camera.sees(scene.race().racers[player.seat].drone.position).is_some());
        assert_eq!(player.camera.viewport, vec2(422.0, 390.0));
    }

    let recording = Rc::new(Recording::from_text(scene.recording().unwrap().to_text().as_bytes()).unwrap());
    assert_eq!((verify(&recording), &recording), (Ok(Verdict::Verified), &scene.recording().unwrap()));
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
