//! Racing in a pack: Matched, passing, and the start.

use super::phone::Phone;
use super::simulated::{Aim, Racer, CAREFUL, LAZY, MIDDLING, NOVICE, SKILLED};
use super::subcommands::Shell;
use super::support::set_to;
use super::survey::{career, first_race, mean, share_in_view, Outing};
use crate::input::assist::Assist::{Free, Guided};
use crate::profile::MemoryStorage;
use crate::scene::Scene;

#[test]
fn on_matched_every_player_wins_some_and_loses_some_in_a_close_pack() {
    // The skilled player falls short of a third in the survey too: see docs/measurements.md.
    for (racer, assist, least_view) in
        [(NOVICE, Guided, 1.0 / 3.0), (MIDDLING, Guided, 1.0 / 3.0), (SKILLED, Free, 0.27)]
    {
        let outings: Vec<Outing> =
            ["skyline", "mesa-drop"].iter().flat_map(|track| career(racer, assist, track, 9)).collect();
        let wins = outings.iter().filter(|outing| outing.has_won).count();
        let (view, changes) = (mean(&outings, share_in_view), mean(&outings, |outing| outing.changes as f32));
        assert!((3..=11).contains(&wins) && view > least_view && changes >= 3.0, "{wins} of 14, {view}, {changes}");
        assert!(outings.iter().filter(|outing| outing.is_clean_start).count() >= 13);
    }
}

#[test]
fn the_first_race_is_close_for_a_novice_and_for_a_careful_player() {
    for racer in [NOVICE, CAREFUL] {
        let firsts: Vec<Outing> = (0..3).map(|seed| first_race(racer, seed)).collect();
        let (nearest, view) = (mean(&firsts, |outing| outing.nearest), mean(&firsts, share_in_view));
        assert!(nearest < 70.0 && view > 0.3, "{nearest} m apart, in view for {view}");
    }
}

#[test]
fn steering_only_left_and_right_does_not_get_round() {
    let mut phone = Phone::with("?play=dash&seed=1", &set_to(Guided));
    let is_late = |phone: &Phone| matches!(&phone.game.scene, Scene::Dash(scene) if scene.race().time() > 85.0);
    Racer { aim: Aim::LeftAndRight, ..LAZY }.race_until(&mut phone, 1, is_late, |_, _| {});
    assert!(phone.state()["drone"]["place"] == 3 && phone.state()["drone"]["finished"] == false);
}

#[test]
fn nor_does_it_finish_any_track_of_the_third_and_fourth_cups() {
    for name in crate::track::builtin_names().skip(8).take(8) {
        let mut phone = super::dash::trial(name, &set_to(Guided));
        let is_late = |phone: &Phone| matches!(&phone.game.scene, Scene::Dash(scene) if scene.race().time() > 100.0);
        Racer { aim: Aim::LeftAndRight, ..LAZY }.race_until(&mut phone, 1, is_late, |_, _| {});
        assert!(phone.state()["drone"]["lap"] == 1 && phone.state()["drone"]["finished"] == false, "{name}");
    }
}

#[test]
fn an_ace_passes_a_pro_within_a_lap_of_catching_it() {
    let gate = |index: u32| {
        let (sin, cos) = libm::sincosf(index as f32 * std::f32::consts::TAU / 12.0);
        format!("(position: ({}, 8, {})),", 80.0 * cos, 80.0 * sin)
    };
    let shell = Shell::new("passing");
    shell.write(
        "circle.ron",
        format!("(format: 1, name: \"Circle\", laps: 16, waypoints: [{}])", (0..12).map(gate).collect::<String>()),
    );
    shell.write("plain.ron", include_str!("../../assets/bench/drone.ron"));
    for drone in ["", "--drone plain.ron"] {
        for seed in 0..3 {
            let report = shell.json(&format!("race --track circle.ron --pilots pro,ace --seed {seed} {drone}"));
            let laps = |seat: usize| {
                report["results"][seat]["laps"].as_array().unwrap().iter().skip(1).map(|lap| lap.as_f64().unwrap())
            };
            let pros_lap = laps(0).sum::<f64>() / laps(0).count() as f64;
            let held_up: Vec<bool> = laps(1).map(|lap| lap > 0.95 * pros_lap).collect();
            assert!(!held_up.windows(2).any(|pair| pair == [true, true]), "{drone} seed {seed}: {report}");
            assert!(laps(0).sum::<f64>() > laps(1).sum::<f64>() + pros_lap, "it laps the pro");
        }
    }
}

#[test]
fn eight_drones_get_away_from_the_grid_in_view_and_without_a_jam() {
    let mut phone = Phone::with("?seed=2", &MemoryStorage::default());
    phone.press_each(&["tracks", "rivals", "rivals", "rivals", "rivals", "rivals", "skyline"]);
    let is_away = |phone: &Phone| phone.number("/drone/time") > 4.0;
    CAREFUL.race_until(&mut phone, 1, is_away, |scene, camera| {
        let race = scene.race();
        if (0.05..0.9).contains(&race.countdown()) {
            let seen: Vec<_> =
                race.racers.iter().map(|racer| camera.sees(racer.drone.position).expect("in view")).collect();
            assert!(
                seen.iter().all(|one| seen.iter().filter(|other| one.distance(**other) < 14.0).count() == 1),
                "{seen:?}"
            );
        }
        assert!(
            race.racers.len() == 8
                && (race.time() < 1.5 || race.racers.iter().all(|racer| racer.drone.velocity.length() > 12.0))
        );
    });
}
