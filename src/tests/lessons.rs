//! The first minute: lessons, and the demonstrations in them.

use super::pages::check_layout;
use super::phone::Phone;
use super::simulated::NOVICE;
use super::support::finger;
use crate::input::Phase::{Down, Move, Up};
use crate::journey::{Mission, StageId};
use crate::profile::MemoryStorage;
use crate::rules::dragon::{fire_reach, HEARTS};
use crate::scene::{Demo, Lesson, Scene};
use crate::ui::Command;
use glam::vec2;

fn newcomer(query: &str, storage: &MemoryStorage) -> Phone {
    Phone { takes_lessons: true, ..Phone::with(query, storage) }
}

fn lesson(phone: &Phone) -> Option<Lesson> {
    phone.game.view().tutorial.map(|tutorial| tutorial.demo.lesson)
}

/// Holds a finger at each of these heights above where it landed, for so many seconds.
fn drag(phone: &mut Phone, moves: &[(f32, f64)]) {
    phone.send(&[finger(1, Down, vec2(200.0, 250.0))]);
    for &(lift, seconds) in moves {
        phone.send(&[finger(1, Move, vec2(200.0, 250.0 - lift))]);
        phone.wait(seconds);
    }
    phone.send(&[finger(1, Up, vec2(200.0, 250.0))]);
}

/// Every moment of one showing.
fn showing(lesson: Lesson) -> Vec<Demo> {
    let mut demo = Demo::new(lesson);
    let moments = std::iter::from_fn(|| {
        demo.tick();
        (demo.time() > 0.0).then(|| demo.clone())
    });
    moments.collect()
}

#[test]
fn each_demonstration_does_what_its_caption_says() {
    let flights = |lesson| {
        let raid =
            |demo: Demo| if let Scene::Dragon(scene) = demo.scene { scene.raid().clone() } else { unreachable!() };
        showing(lesson).into_iter().map(raid).collect::<Vec<_>>()
    };
    assert!(flights(Lesson::Flap).iter().all(|raid| raid.dragon.position.y > 40.0));
    assert!(flights(Lesson::Glide)[300].dragon.velocity.y > -8.0);
    let climbs: Vec<f32> = flights(Lesson::Pitch).iter().map(|raid| raid.dragon.velocity.y).collect();
    assert!(climbs.iter().any(|&climb| climb < -8.0) && climbs.iter().any(|&climb| climb > 8.0));
    let reaches: Vec<f32> =
        flights(Lesson::Swoop).iter().filter(|raid| raid.breathing).map(|raid| fire_reach(&raid.dragon)).collect();
    assert!(reaches[reaches.len() - 1] > 1.5 * reaches[0], "{reaches:?}");

    let Scene::Dash(end) = showing(Lesson::Steer).pop().unwrap().scene else { unreachable!() };
    let racer = &end.race().racers[0];
    assert_eq!((racer.progress.passed(), racer.contacts, racer.respawns), (5, 0, 0));

    let racers = showing(Lesson::Slide).into_iter().map(|demo| match demo.scene {
        Scene::Dash(scene) => scene.racer().clone(),
        _ => unreachable!(),
    });
    let moments: Vec<_> = racers.map(|racer| (racer.slide.step(), racer.is_boosting(), racer.respawns)).collect();
    assert!(moments.contains(&(2, false, 0)) && moments.contains(&(0, true, 0)) && moments[moments.len() - 1].2 == 0);
}

#[test]
fn the_dragons_lessons_are_passed_by_doing_and_are_given_once() {
    let storage = MemoryStorage::default();
    let mut phone = newcomer("", &storage);
    phone.press("play-dragon");
    check_layout(&mut phone, "lesson");
    phone.wait(20.0);
    assert_eq!((lesson(&phone), phone.number("/lesson/done")), (Some(Lesson::Flap), 0.0));
    for _ in 0..4 {
        phone.tap(200.0, 250.0);
        phone.wait(0.5);
    }
    check_layout(&mut phone, "lesson");
    let steps: [(_, &[_]); 3] = [
        (Lesson::Glide, &[(0.0, 1.8)]),
        (Lesson::Pitch, &[(-40.0, 0.4), (40.0, 0.4)]),
        (Lesson::Swoop, &[(-45.0, 0.45), (0.0, 1.1), (50.0, 0.55), (0.0, 1.5)]),
    ];
    for (due, moves) in steps {
        phone.wait(3.5);
        assert_eq!(lesson(&phone), Some(due));
        drag(&mut phone, moves);
    }
    phone.wait(1.0);
    assert_eq!((lesson(&phone), phone.page().name, phone.number("/dragon/score")), (None, "play", 0.0));
    assert!(phone.state()["best"]["dragon"].is_null() && Mission::count_done(phone.game.profile.progress()) == 0);

    let mut phone = newcomer("", &storage);
    phone.press("play-dragon");
    assert_eq!(lesson(&phone), None);
}

#[test]
fn the_drones_lesson_has_a_stick_even_where_the_pedals_will_be() {
    let mut phone = newcomer("", &MemoryStorage::default());
    phone.press("play-dash");
    phone.send(&[finger(1, Down, vec2(790.0, 330.0))]);
    phone.wait(1.0);
    assert!(!phone.game.scene.is_waiting());
}

#[test]
fn the_slide_is_taught_before_its_stage_and_passed_by_two_kicks_with_one_thumb() {
    let mut phone = newcomer("", &MemoryStorage::default());
    phone.press_each(&["play-dash", "skip"]);
    phone.run(Command::Stage(StageId::named("clean").unwrap()));
    phone.wait(1.0);
    assert_eq!(lesson(&phone), Some(Lesson::Slide));
    check_layout(&mut phone, "lesson");
    phone.send(&[finger(1, Down, vec2(200.0, 250.0))]);
    let mut marks = Vec::new();
    while marks.last() != Some(&1.0) {
        for (across, seconds) in [(0.0, 2.0), (110.0, 1.3), (0.0, 0.2)] {
            phone.send(&[finger(1, Move, vec2(200.0 + across, 250.0))]);
            phone.wait(seconds);
        }
        marks.push(phone.number("/lesson/done"));
        assert!(marks[0] == 0.5 && marks.len() < 6, "{marks:?}");
    }
    phone.wait(1.5);
    assert_eq!((lesson(&phone), &phone.state()["stage"]["id"]), (None, &"clean".into()));
}

#[test]
fn nothing_hurts_in_practice() {
    let mut phone = newcomer("", &MemoryStorage::default());
    phone.press("play-dragon");
    phone.wait(1.0);
    drag(&mut phone, &[(-70.0, 0.6)]);
    for _ in 0..120 {
        phone.wait(0.5);
        assert_eq!((lesson(&phone), phone.number("/dragon/hearts")), (Some(Lesson::Flap), HEARTS.into()));
        assert_eq!(phone.state()["dragon"]["alive"], true);
    }
}

#[test]
fn a_simulated_novice_is_through_the_drones_lesson_in_half_a_minute() {
    for seed in 0..10 {
        let mut phone = newcomer("", &MemoryStorage::default());
        phone.press("play-dash");
        check_layout(&mut phone, "lesson");
        NOVICE.race_until(&mut phone, seed, |phone| lesson(phone).is_none(), |_, _| {});
        assert!(
            phone.number("/tick") < 30.0 * 120.0 && phone.state()["drone"]["track"] == "Skyline",
            "{}",
            phone.state()
        );
    }
}

#[test]
fn lessons_can_be_skipped_and_found_again_and_links_go_past_them() {
    let mut phone = newcomer("", &MemoryStorage::default());
    phone.press_each(&["play-classic", "skip"]);
    assert_eq!((lesson(&phone), &phone.state()["dragon"]["classic"]), (None, &true.into()));
    phone.press_each(&["pause", "menu", "play-dragon"]);
    assert_eq!(lesson(&phone), Some(Lesson::Glide));
    phone.press_each(&["skip", "pause", "menu", "help"]);
    check_layout(&mut phone, "help");
    phone.press_each(&["learn-dragon", "pause", "retry"]);
    assert_eq!(lesson(&phone), Some(Lesson::Flap));
    phone.press("skip");
    assert_eq!((lesson(&phone), phone.page().name), (None, "title"));
    for query in ["?play=dash", "?play=dragon", "?play=classic"] {
        assert_eq!(newcomer(query, &MemoryStorage::default()).page().name, "play");
    }
}

#[test]
fn a_thumb_that_is_still_down_from_the_lesson_does_not_skip_the_first_stages_goals() {
    let mut phone = newcomer("", &MemoryStorage::default());
    phone.press("journey-dash");
    NOVICE.race_until(&mut phone, 1, |phone| phone.number("/lesson/done") >= 1.0, |_, _| {});
    phone.send(&[finger(3, Down, vec2(200.0, 250.0))]);
    phone.wait_until(|phone| lesson(phone).is_none());
    for step in 0..60 {
        phone.send(&[finger(3, Move, vec2(200.0 + step as f32, 250.0))]);
    }
    assert!(phone.game.scene.is_waiting() && phone.state()["stage"]["id"] == "first-lap");
    phone.send(&[finger(3, Up, vec2(260.0, 250.0))]);
    phone.tap(200.0, 250.0);
    phone.wait(0.1);
    assert!(!phone.game.scene.is_waiting());
}
