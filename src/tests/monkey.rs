//! A seeded monkey at the controls.

use super::phone::Phone;
use super::support::{finger, fixture, SQUARE};
use crate::audio::mix::Mix;
use crate::audio::soundtrack::Soundtrack;
use crate::input::keymap::{Keycap, BINDINGS};
use crate::input::{Event, Key, Phase, MOUSE};
use crate::math::Rng;
use crate::screen::Screen;
use glam::vec2;
use std::collections::BTreeSet;

/// Events between the checks that it can still get out.
const ROUND: usize = 250;
const PAGES: &str = "controls editor gamepad hangar help keys language lesson map missions open paused picture play \
                     podium rebinding replay results settings sound storage title track tracks transfer";

fn pick<T: Clone>(rng: &mut Rng, among: &[T]) -> T {
    among[rng.below(among.len())].clone()
}

fn meddle(phone: &mut Phone, rng: &mut Rng) {
    let mut screen = phone.screen;
    let (id, anywhere) = (pick(rng, &[0, 1, 2, MOUSE]), vec2(rng.range(-0.1, 1.1), rng.range(-0.1, 1.1)) * screen.size);
    let events = match rng.below(1000) {
        0..250 => {
            let at = pick(rng, &phone.page().buttons).rect.centre() * screen.zoom();
            vec![finger(id, Phase::Down, at), finger(id, Phase::Up, at)]
        }
        250..700 => vec![finger(id, pick(rng, &[Phase::Down, Phase::Move, Phase::Up, Phase::Cancel]), anywhere)],
        700..900 => {
            let other = pick(rng, &[Keycap(0xff0d), Keycap(0xff1b), Keycap::of('J'), Keycap(0x1ff)]);
            vec![Event::Keyboard(if rng.chance(0.2) { other } else { pick(rng, &BINDINGS).usual }, rng.chance(0.5))]
        }
        900..975 => {
            vec![Event::Pad([(); 2].map(|()| vec2(rng.spread(1.0), rng.spread(1.0)))), Event::Nudge(anywhere - 200.0)]
        }
        975..985 => vec![Event::FocusLost],
        985..995 => {
            let (width, height) =
                pick(rng, &[(844.0, 390.0), (360.0, 740.0), (568.0, 320.0), (2560.0, 1440.0), (1.0, 1.0)]);
            screen = Screen::new(width, height);
            Vec::new()
        }
        995..998 => return phone.wait(5.0),
        _ => {
            let name = pick(rng, &["challenge-1.txt", "replay-1-dragon.txt", "replay-1-dash.txt", "save-1.txt", ""]);
            return phone.receive(&if name.is_empty() { SQUARE.into() } else { fixture(name) });
        }
    };
    phone.screen = screen;
    phone.frame(pick(rng, &[0.0, 0.004, 0.016, 0.016, 0.05, 60.0, -1.0]), &events);
}

/// The end of a cup, which chance alone would never come to.
fn podium() -> Phone {
    let mut phone = Phone::open("?demo=1");
    phone.press_each(&["tracks", "cup-1"]);
    for _ in 0..4 {
        phone.wait_for_page("results");
        phone.wait(1.0);
        phone.press("next");
    }
    phone
}

#[test]
fn a_monkey_neither_panics_nor_gets_stuck() {
    let (mut rng, mut phone, mut mix, mut seen) = (Rng::new(1), podium(), Mix::default(), BTreeSet::new());
    for round in 0..super::support::sample_or_survey(50_000, 100_000) / ROUND {
        for _ in 0..ROUND {
            seen.insert(phone.page().name);
            meddle(&mut phone, &mut rng);
            mix.update(&phone.game.view(), Soundtrack::of(&phone.game.view()));
            assert!(mix.loops.iter().chain(&mix.shots).all(|(_, gain)| (0.0..=1.0).contains(gain)), "round {round}");
        }
        // Back leads to the title from anywhere, and from there a game starts and runs.
        phone.screen = Screen::new(844.0, 390.0);
        phone.frame(0.02, &[Event::FocusLost]);
        for _ in 0..8 {
            phone.send(&[Event::KeyDown(Key::Back)]);
        }
        phone.send(&[]);
        assert_eq!(phone.page().name, "title", "round {round}");
        phone.press(pick(&mut rng, &["play-dragon", "play-dash"]));
        let tick = phone.number("/tick");
        phone.wait(0.1);
        assert!(phone.game.view().is_in_play && phone.number("/tick") > tick, "round {round}");
        if rng.chance(0.2) {
            phone = Phone::open("");
        } else if rng.chance(0.1) {
            // A dragon that is left alone comes to its results.
            phone.tap(400.0, 200.0);
            phone.wait_until(|phone| phone.game.scene.dragon().is_none() || phone.page().modal);
        }
    }
    assert!(seen.is_superset(&PAGES.split_whitespace().collect()), "{seen:?}");
}
