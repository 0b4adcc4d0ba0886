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
use glam::{vec2, Vec2};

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
    phone
}

fn assert_names(phone: &Phone, gates: &[u64], lap: u32, cause: &str) {
    let coach = &phone.state()["coach"];
    let is_right = gates.contains(&coach["gate"].as_u64().unwrap()) && phone.words().contains(cause);
    assert!(is_right && phone.words().contains(&format!("Lap {lap}: ")), "{coach} {}", phone.words());
}

/// Seconds until the drone comes to its next gate.
fn to_gate(scene: &DroneScene) -> f32 {
    let racer = &scene.race().racers[0];
    scene.race().track.gate(racer.progress.passed()).centre.distance(racer.drone.position)
        / racer.drone.velocity.length()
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
    assert_names(&phone, &[5, 6], 2, "the rim");
}

#[test]
fn it_names_a_corner_that_was_boosted_into() {
    let phone = run_with("skyline", |scene, passed, thumbs| {
        if passed == 24 && to_gate(scene) < 0.9 || passed == 25 && to_gate(scene) > 1.25 {
            *thumbs = Thumbs { boosts: true, brakes: false, stick: thumbs.stick * vec2(0.6, 1.0) };
        }
    });
    assert_names(&phone, &[3], 3, "too fast in");
}

#[test]
fn it_names_a_detour() {
    let phone = run_with("quayside", |scene, passed, thumbs| {
        // It turns in late for the long right-hander, with its speed down.
        let since_gate = scene.race().time() - f64::from(scene.race().racers[0].progress.last_split()) / 1000.0;
        thumbs.boosts &= !(4..=5).contains(&passed);
        if passed == 5 && since_gate < 0.45 {
            thumbs.stick = Vec2::ZERO;
        }
    });
    assert_names(&phone, &[5], 1, "wide of the best line");
}

#[test]
fn it_names_boost_that_was_left_unspent() {
    let phone = run_with("quayside", |scene, passed, thumbs| {
        thumbs.boosts &= passed % 12 != 2 && (passed % 12 != 1 || to_gate(scene) > 0.5);
    });
    let coach = phone.state()["coach"].clone();
    assert!(coach["gate"] == 2 && phone.words().contains("s of boost unspent"), "{coach} {}", phone.words());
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
fn guided_offers_free_to_a_player_who_is_ready_and_to_no_other() {
    let storage = MemoryStorage::default();
    let mut phone = trial("skyline", &storage);
    for (racer, is_offered) in [(CAREFUL, false), (NOVICE, false), (NOVICE, false), (CAREFUL, true)] {
        racer.race(&mut phone, 1);
        assert_eq!(phone.has_button("try-free"), is_offered);
        if !is_offered {
            phone.press("retry");
        }
    }
    assert!(phone.words().contains("Gold needs the Free assist"));
    check_layout(&mut phone, "results");
    phone.press("try-free");
    assert!(phone.page().name == "play" && Phone::with("", &storage).state()["assist"] == "free");

    CAREFUL.race_meddled(&mut phone, 1, |phone| phone.game.scene.is_over(), |_, _, thumbs| thumbs.brakes = true);
    phone.press("try-guided");
    assert_eq!(phone.state()["assist"], "guided");
}
