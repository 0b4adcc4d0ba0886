//! The editor and the library, by touch, in the whole game.

use super::pages::check_layout;
use super::phone::Phone;
use super::support::{finger, SQUARE};
use crate::input::keymap::Keycap;
use crate::input::{Event, Key, KeyboardLayout, Phase};
use crate::math::Rng;
use crate::profile::MemoryStorage;
use crate::screen::Screen;
use glam::{vec2, Vec2};
use serde_json::Value;

fn editor(phone: &Phone) -> Value {
    phone.state()["editor"].take()
}

fn thing(phone: &Phone, index: usize) -> Vec2 {
    let [x, y] = serde_json::from_value(editor(phone)["things"][index].take()).unwrap();
    vec2(x, y)
}

#[test]
fn one_tap_flies_the_track_and_one_returns_to_the_same_view_from_anywhere_in_the_race() {
    let mut phone = Phone::open("?demo=1");
    phone.press("editor");
    phone.draw_loop();
    phone.drag(&[vec2(150.0, 100.0), vec2(190.0, 120.0)]);
    let gate = thing(&phone, 2);
    phone.tap(gate.x, gate.y);
    let view = |phone: &Phone| ["eye", "selected", "file"].map(|field| editor(phone)[field].take());
    let before = view(&phone);
    for (seconds, presses) in [(1.0, &["edit"][..]), (5.0, &["pause", "edit"]), (90.0, &["edit"])] {
        phone.press("fly");
        assert_eq!(phone.state()["drone"]["drones"], 3);
        phone.wait(seconds);
        phone.press_each(presses);
        assert_eq!((phone.page().name, view(&phone)), ("editor", before.clone()));
    }
    phone.press("undo");
    assert!(phone.library().is_empty(), "the history outlasts the races");
}

#[test]
fn a_faulty_track_is_kept_but_neither_flown_nor_shared() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::with("", &storage);
    phone.press("editor");
    phone.draw_loop();
    phone.wait(1.0);
    let (gate, beside) = (thing(&phone, 2), vec2(440.0, 190.0));
    phone.press("tool-place");
    phone.tap(beside.x, beside.y);
    let block = thing(&phone, editor(&phone)["gates"].as_u64().unwrap() as usize);
    phone.drag(&[block, gate + Vec2::Y * 4.0]);
    assert_eq!(editor(&phone)["fault"], 2);
    for button in ["fly", "share"] {
        phone.press(button);
        assert_eq!((phone.page().name, phone.notice()), ("editor", "Gate 3 is inside an obstacle"));
    }

    let mut later = Phone::with("", &storage);
    later.press_each(&["tracks", "your-tracks"]);
    later.wait(1.0);
    later.press("own-0");
    assert_eq!((&editor(&later)["file"], &editor(&later)["fault"]), (&editor(&phone)["file"], &2.into()));
}

#[test]
fn the_editors_pages_fit_every_screen() {
    let mut phone = Phone::open("");
    phone.press("editor");
    check_layout(&mut phone, "editor");
    phone.draw_loop();
    phone.wait(3.0);
    let tour = [
        ("tool-place", "editor"),
        ("tool-scene", "editor"),
        ("share", "share-track"),
        ("close", "editor"),
        ("rename", "naming"),
        ("close", "editor"),
        ("close", "tracks"),
        ("about-own-0", "track"),
    ];
    for (button, page) in tour {
        phone.press(button);
        check_layout(&mut phone, page);
    }
}

/// After every round it is closed without warning, and opened again on what it had stored.
#[test]
fn a_monkey_in_the_editor_never_panics_or_loses_a_track() {
    let (storage, mut rng, mut most) = (MemoryStorage::default(), Rng::new(17), 0);
    Phone::with("", &storage).open_link(SQUARE);
    for round in 0..super::support::sample_or_survey(12, 30) {
        let mut phone = Phone::with("", &storage);
        let before = phone.library();
        phone.press("editor");
        for _ in 0..250 {
            meddle(&mut phone, &mut rng);
        }
        phone.screen = Screen::new(844.0, 390.0);
        phone.frame(0.02, &[Event::FocusLost]);
        let mut later = Phone::with("", &storage);
        assert_eq!(later.library(), phone.library(), "round {round}");
        let after = later.library();
        assert!(after.len() >= before.len() && after.contains(&"Square".into()), "{before:?} became {after:?}");
        if editor(&phone)["gates"].as_u64() > Some(0) {
            later.press("editor");
            assert_eq!(editor(&later)["file"], editor(&phone)["file"], "round {round}");
        }
        most = most.max(editor(&phone)["things"].as_array().map_or(0, Vec::len));
    }
    assert!(Phone::with("", &storage).library().len() > 5 && most > 20, "{most}");
}

fn meddle(phone: &mut Phone, rng: &mut Rng) {
    let (size, page) = (phone.screen.size, phone.page().name);
    let anywhere = |rng: &mut Rng| vec2(rng.range(-0.1, 1.1), rng.range(-0.1, 1.1)) * size;
    let button = phone.page().buttons[rng.below(phone.page().buttons.len())].rect.centre() * phone.screen.zoom();
    let things = editor(phone)["things"].as_array().map_or(0, Vec::len);
    match rng.below(20) {
        _ if page == "title" => phone.press("editor"),
        _ if page != "editor" => phone.send(&[Event::KeyDown(Key::Back)]),
        0..5 => phone.tap(button.x, button.y),
        5..7 => phone.drag(&[button, anywhere(rng)]),
        7..10 if things > 0 => phone.drag(&[thing(phone, rng.below(things)), anywhere(rng)][..1 + rng.below(2)]),
        10..13 => phone.drag(&(0..1 + rng.below(6)).map(|_| anywhere(rng)).collect::<Vec<_>>()),
        13..16 => {
            let phase = [Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Cancel][rng.below(5)];
            phone.send(&[finger(rng.below(3) as u64, phase, anywhere(rng))]);
        }
        19 if rng.chance(0.3) => {
            let (width, height) =
                [(844.0, 390.0), (360.0, 740.0), (568.0, 280.0), (2560.0, 1440.0), (1.0, 1.0)][rng.below(5)];
            phone.resize(Screen::new(width, height));
        }
        _ => {
            let keys =
                [b"WASDQECNZYF1234".map(u16::from).as_slice(), &[0xff51, 0xff52, 0xff53, 0xff54, 0xffff]].concat();
            phone.send(&[Event::Keyboard(Keycap(keys[rng.below(keys.len())]), rng.chance(0.7))]);
        }
    }
}

#[test]
fn its_keys_go_by_the_letters_that_are_printed_on_them() {
    let mut phone = Phone::open("");
    phone.press("editor");
    phone.draw_loop();
    phone.frame_with(|input| input.layout = Some(KeyboardLayout::parse("WZZW")));
    for (place, gates_left) in [(b'Z', true), (b'W', false)] {
        phone.send(&[true, false].map(|is_down| Event::Keyboard(Keycap(place.into()), is_down)));
        assert_eq!(editor(&phone)["gates"] != 0, gates_left);
    }
}
