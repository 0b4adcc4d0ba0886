//! What makes the game playable by more people: their own keys, less motion, and time to get ready.

use super::pages::check_layout;
use super::phone::Phone;
use super::support::finger;
use crate::input::keymap::{Keycap, Keymap};
use crate::input::{Event, Phase, MOUSE};
use crate::profile::MemoryStorage;
use crate::rules::drone::RaceEvent;
use crate::scene::{CameraMode, Chase, Cue, Subject};
use crate::screen::Screen;
use crate::time::ticks;
use glam::{vec2, Vec2};

const SPACE: Keycap = Keycap::of(' ');
const ESCAPE: Keycap = Keycap(0xff1b);

fn strike(phone: &mut Phone, cap: Keycap) {
    phone.send(&[true, false].map(|is_down| Event::Keyboard(cap, is_down)));
    phone.send(&[]);
}

#[test]
fn a_rebound_key_works_is_kept_and_never_has_two_jobs() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::with("", &storage);
    phone.press("settings");
    strike(&mut phone, Keycap::of('Q'));
    check_layout(&mut phone, "settings");
    phone.send(&[Phase::Down, Phase::Up].map(|phase| finger(MOUSE, phase, phone.find("keys"))));
    check_layout(&mut phone, "keys");
    phone.press("key-fire");
    check_layout(&mut phone, "rebinding");
    strike(&mut phone, ESCAPE);
    assert_eq!((phone.page().name, phone.game.profile.settings().keymap), ("keys", Keymap::default()));
    phone.press("key-flap");
    strike(&mut phone, Keycap::of('F'));
    strike(&mut phone, Keycap(0xff0d));
    assert!(phone.page().labels[0].text.contains("Flap"), "the focus came back to the same button");

    let mut phone = Phone::with("?play=dragon&seed=1", &storage);
    strike(&mut phone, Keycap::of('F'));
    phone.wait(0.4);
    assert!(phone.number("/dragon/velocity/1") > 2.0);
    phone.send(&[Event::Keyboard(SPACE, true)]);
    assert_eq!(phone.state()["dragon"]["breathing"], true, "Space took fire in exchange");
    strike(&mut phone, ESCAPE);
    strike(&mut phone, SPACE);
    assert_eq!(phone.state()["paused"], false, "and still works the menus");
}

#[test]
fn a_player_is_counted_back_in_after_a_pause_or_a_turn_of_the_screen() {
    let pause = |phone: &mut Phone| {
        phone.send(&[Event::FocusLost]);
        phone.press("resume");
    };
    let turn = |phone: &mut Phone| phone.resize(Screen::new(390.0, 844.0));
    for interrupt in [pause, turn] {
        let mut phone = Phone::open("?play=dragon&seed=1");
        phone.wait(0.5);
        interrupt(&mut phone);
        let (before, mut counted) = (phone.state(), Vec::new());
        for _ in 0..ticks(5.0) {
            let Some((beat, _)) = phone.game.view().count_in else { break };
            assert_eq!(phone.state()["dragon"], before["dragon"]);
            counted.push(beat);
            phone.frame(1.0 / 120.0, &[Phase::Down, Phase::Up].map(|phase| finger(1, phase, vec2(99.0, 300.0))));
        }
        counted.dedup();
        assert!(counted == [3, 2, 1] && phone.number("/tick") > before["tick"].as_f64().unwrap() + 150.0);
        phone.wait(0.4);
        assert!(phone.number("/dragon/velocity/1") < -8.0, "taps in the count are not saved up");
    }
}

#[test]
fn reduced_motion_follows_the_system_unless_it_is_set_and_steadies_the_camera() {
    let mut phone = Phone::open("?play=dash&demo=1");
    phone.press_each(&["pause", "settings", "picture"]);
    check_layout(&mut phone, "picture");
    for expected in [[false, true], [true, true], [false, false]] {
        let is_calm = |system| {
            phone.wants_calm = system;
            phone.send(&[]);
            phone.game.view().is_calm
        };
        assert_eq!([false, true].map(is_calm), expected);
        phone.press("motion");
    }

    let motion = |is_steady| {
        let (mut phone, mut chases, mut roll, mut shake) =
            (Phone::open("?play=dash&demo=1&seed=1"), None, 0.0_f32, 0.0_f32);
        for _ in 0..900 {
            phone.send(&[]);
            let scene = phone.race();
            let mut chase = Chase::new(&scene.drone(0, 1.0));
            chase.is_steady = is_steady;
            let [calm, bumped] = chases.get_or_insert([chase.clone(), chase]);
            let bump = [Cue::Race(0, RaceEvent::Bump(scene.drone(0, 1.0).position))];
            let [calm, bumped] = [(calm, &[][..]), (bumped, &bump)].map(|(chase, cues)| {
                chase.watch(
                    &Subject::of(scene.race(), 0, scene.drone(0, 1.0)),
                    1.0 / 60.0,
                    cues,
                    CameraMode::Chase,
                    Vec2::ONE,
                )
            });
            roll = roll.max(calm.axes[0].y.abs());
            shake = shake.max(calm.eye.distance(bumped.eye));
        }
        (roll > 1e-4, shake > 1e-4)
    };
    assert_eq!([false, true].map(motion), [(true, true), (false, false)]);
}
