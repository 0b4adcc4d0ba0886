//! The coach, given a good run with one mistake planted in it.

use super::dash::trial;
use super::pages::check_layout;
use super::phone::Phone;
use super::simulated::{Thumbs, CAREFUL, NOVICE, SKILLED};
use super::support::set_to;
use crate::input::assist::Assist::{Free, Guided};
use crate::math::right_of;
use crate::profile::MemoryStorage;
use crate::scene::DroneScene;
use crate::ui::{Command, Sheet};
use glam::Vec2;

/// The skilled player's trial, with `mistake` given the legs that it has flown and its thumbs.
fn run_with(track: &str, mut mistake: impl FnMut(&DroneScene, usize, &mut Thumbs)) -> Phone {
    let mut phone = trial(track, &set_to(Free));
    SKILLED.race_meddled(
        &mut phone,
        1,
        |phone| phone.game.scene.is_over(),
        |scene, _, thumbs| {
            mistake(scene, scene.race().racers[0].progress.passed(), thumbs);
        },
    );
    phone.run(Command::Open(Sheet::Details));
    phone
}

fn assert_names(phone: &Phone, gates: &[u64], cause: &str) {
    let coach = &phone.state()["coach"];
    let is_right = gates.contains(&coach["gate"].as_u64().unwrap()) && phone.words().contains(cause);
    assert!(is_right, "{coach} {}", phone.words());
}

#[test]
fn it_names_a_rim_that_was_hit() {
    // Skyline has 11 gates, so this is the way to gate 5 on the second lap.
    let phone = run_with("skyline", |scene, passed, thumbs| {
        let (racer, gate) = (&scene.race().racers[0], scene.race().track.gate(passed));
        if passed == 16 && racer.contacts == 0 {
            let to_rim = gate.centre + right_of(gate.forward) * (gate.radius + 0.7) - racer.drone.position;
            thumbs.stick.x = 450.0 * crate::math::turn_between(racer.drone.velocity, to_rim);
            thumbs.stick = thumbs.stick.clamp_length_max(62.0);
            thumbs.boosts = false;
        }
    });
    assert_names(&phone, &[5, 6], "Lap 2: you hit the rim");
}

/// On every lap it turns in late for Skyline's `gate`.
fn turning_in_late(gate: usize) -> Phone {
    run_with("skyline", |scene, passed, thumbs| {
        let since_gate = scene.race().time() - f64::from(scene.racer().progress.last_split()) / 1000.0;
        thumbs.boosts &= !(gate - 1..=gate).contains(&(passed % 11));
        if passed % 11 == gate && since_gate < 0.55 {
            thumbs.stick = Vec2::ZERO;
        }
    })
}

#[test]
fn it_names_a_corner_that_was_entered_too_fast() {
    assert_names(&turning_in_late(4), &[4], "too fast in");
}

#[test]
fn it_names_a_detour() {
    assert_names(&turning_in_late(8), &[8], "wide of the best line");
}

#[test]
fn it_names_boost_that_was_left_unspent() {
    let phone = run_with("skyline", |_, _, thumbs| thumbs.boosts = false);
    assert!(phone.words().contains("s of boost unspent"), "{}", phone.words());
}

#[test]
fn it_names_a_slide_that_was_held_too_long_and_one_that_was_left_out() {
    let phone = run_with("skyline", |scene, _, thumbs| {
        let slide = scene.racer().slide;
        thumbs.brakes |= slide.is_on() && slide.angle().abs() < 2.4;
    });
    assert!(phone.words().contains("s too long"), "{}", phone.words());

    let mut phone = trial("pinewood", &set_to(Guided));
    CAREFUL.race(&mut phone, 1);
    assert!(phone.details().contains("the ace slid, and got a kick"), "{}", phone.words());
}

#[test]
fn show_me_goes_round_the_worst_corner_beside_the_better_line_and_comes_back() {
    let mut phone = trial("skyline", &set_to(Guided));
    NOVICE.race(&mut phone, 1);
    let (results, coach) = (phone.words(), phone.state()["coach"].clone());
    let leg = 11 * (coach["lap"].as_u64().unwrap() - 1) + (coach["gate"].as_u64().unwrap() + 10) % 11 + 1;
    phone.press("show-me");
    check_layout(&mut phone, "show-me");
    let (mut legs, mut with_ghost) = (Vec::new(), 0);
    for _ in 0..100 {
        phone.wait(0.2);
        legs.push(phone.state()["drone"]["gates"].as_u64().unwrap());
        if phone.state()["drone"]["ghost"].is_array() {
            with_ghost += 1;
        }
    }
    legs.dedup();
    assert!(
        legs.starts_with(&[leg - 1, leg, leg + 1, leg - 1, leg]) && with_ghost > 70,
        "leg {leg}: {legs:?}, {with_ghost}"
    );
    phone.press("close");
    assert_eq!(phone.words(), results);
}

#[test]
fn the_worst_corner_is_flown_again_and_again_from_a_flying_start_and_changes_no_record() {
    let mut phone = trial("skyline", &set_to(Guided));
    NOVICE.race(&mut phone, 1);
    let (results, best) = (phone.words(), phone.state()["best"].clone());
    phone.press_each(&["show-me", "fly-corner"]);
    check_layout(&mut phone, "drill");
    let start = phone.race().racer().drone;
    phone.wait(2.0);
    assert!(phone.race().racer().drone == start && start.velocity.length() > 15.0, "it waits for a touch");

    let mut at_start = Vec::new();
    CAREFUL.race_until(
        &mut phone,
        1,
        |phone| phone.words().contains("Try 4"),
        |scene, _| {
            at_start.push(scene.racer().drone.position.distance(start.position) < 2.0);
        },
    );
    at_start.dedup();
    assert!(
        at_start.starts_with(&[true, false, true, false, true, false])
            && phone.words().contains("best ")
            && phone.state()["drone"]["drones"] == 1,
        "{}",
        phone.words()
    );
    check_layout(&mut phone, "drill");
    phone.press("close");
    assert_eq!((phone.words(), &phone.state()["best"]), (results, &best));
}

#[test]
fn guided_offers_free_to_a_player_who_is_ready_and_to_no_other() {
    let storage = MemoryStorage::default();
    let mut phone = trial("skyline", &storage);
    for (racer, is_offered) in [(CAREFUL, false), (NOVICE, false), (NOVICE, false), (CAREFUL, true)] {
        racer.race(&mut phone, 1);
        phone.press("details");
        assert_eq!(phone.has_button("try-free"), is_offered);
        if !is_offered {
            phone.press("retry");
        }
    }
    check_layout(&mut phone, "details");
    phone.press("close");
    phone.wait(1.0);
    assert!(phone.words().contains("Gold needs the Free assist"));
    phone.press("try-free");
    assert!(phone.page().name == "play" && Phone::with("", &storage).state()["assist"] == "free");

    CAREFUL.race_meddled(&mut phone, 1, |phone| phone.game.scene.is_over(), |_, _, thumbs| thumbs.brakes = true);
    phone.press("try-guided");
    assert_eq!(phone.state()["assist"], "guided");
}
