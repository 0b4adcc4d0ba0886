//! What format 2 of the track file adds, from the text to the race.

use super::subcommands::Shell;
use super::support::track;
use crate::control::DroneControl;
use crate::physics::solids::{Margins, Solids};
use crate::rules::drone::Race;
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::track::Track;
use glam::{vec3, Vec3};

/// A straight sprint along x, whose second gate has `gate` in it, and with `more` fields.
fn sprint(gate: &str, more: &str) -> String {
    format!(
        "(format: 2, name: \"Sprint\", open: true, {more}
          waypoints: [(position: (0, 10, 0)), (position: (60, 10, 0), {gate}), (position: (120, 10, 0))])"
    )
}

/// A race that has started, and whose drone has passed the start and is at `position`.
fn under_way(text: &str, position: Vec3, velocity: Vec3) -> Race {
    let mut race = Race::standard(track(text), 1);
    race.skip_countdown();
    for (position, velocity) in [(vec3(-0.01, 10.0, 0.0), Vec3::X * 5.0), (position, velocity)] {
        race.racers[0].drone.position = position;
        race.racers[0].drone.velocity = velocity;
        race.tick(&[DroneControl::default()]);
    }
    race
}

fn drift(race: &mut Race, ticks: u32) {
    (0..ticks).for_each(|_| race.tick(&[DroneControl::default()]));
}

fn gap(text: &str, point: Vec3) -> f32 {
    Solids::new(&track(text), 0.4).gap(point, Margins::NONE)
}

#[test]
fn a_sprint_has_one_time_and_its_pilots_stop_after_it() {
    let mut session = RaceSession::new(RaceSetup::new(track(&sprint("", "")).with_laps(3), &Seat::PILOTS, 0));
    session.run(|_| {});
    (0..1_200).for_each(|_| session.tick(&[]));
    for racer in &session.race().racers {
        assert!(racer.progress.laps().len() == 1 && racer.progress.passed() == 3 && racer.respawns == 0);
        assert!(racer.drone.velocity.length() < 0.5 && racer.drone.position.x > 120.0);
    }
}

#[test]
fn a_squares_corner_counts_and_only_a_gate_of_air_has_no_rim() {
    let through = |kind: &str, aside: f32| {
        let mut race =
            under_way(&sprint(&format!("gate: {kind}"), ""), vec3(58.0, 10.0 + aside, aside), Vec3::X * 30.0);
        drift(&mut race, 20);
        (race.racers[0].progress.passed(), race.racers[0].contacts)
    };
    assert_eq!([through("Square", 2.7), through("Air", 2.7), through("Ring", 2.7)], [(2, 0), (1, 0), (1, 1)]);
    assert_eq!([through("Square", 3.5), through("Air", 1.0)], [(1, 1), (2, 0)]);
}

#[test]
fn hills_add_up_and_a_turned_box_is_where_its_yaw_puts_it() {
    let hills =
        sprint("", "hills: [(center: (60, 80), radius: 40, height: 20), (center: (60, 80), radius: 10, height: 5)],");
    assert!((gap(&hills, vec3(60.0, 27.0, 80.0)) - 1.6).abs() < 1e-3);
    assert!((gap(&hills, vec3(80.0, 10.0, 80.0)) + 0.4).abs() < 1e-3);

    let turned = sprint("", "obstacles: [(shape: Box, center: (0, 20, 80), size: (20, 40, 2), yaw: 30)],");
    assert!(gap(&turned, vec3(7.0, 20.0, 76.0)) < 0.0 && gap(&turned, vec3(7.0, 20.0, 84.0)) > 5.0);
}

#[test]
fn wind_acts_through_drag_inside_its_box_and_is_in_the_trace() {
    let text = sprint("", "winds: [(center: (30, 20, 0), size: (20, 40, 20), velocity: (0, 15, 0))],");
    let fall = |x: f32| under_way(&text, vec3(x, 20.0, 0.0), Vec3::ZERO).racers[0].drone.velocity.y * 120.0;
    assert!((fall(30.0) - fall(41.0) - (0.15 + 0.024 * 15.0) * 15.0).abs() < 1e-3);

    let shell = Shell::new("wind");
    shell.write("wind.ron", &text);
    shell.json("race --track wind.ron --pilots ace --trace trace.jsonl");
    assert!(String::from_utf8(shell.read("trace.jsonl")).unwrap().contains("\"wind\":[0.0,15.0,0.0]"));
}

#[test]
fn a_swinging_box_hits_what_is_in_its_way_when_it_gets_there() {
    let text = sprint(
        "",
        "obstacles: [(shape: Box, center: (30, 200, 0), size: (4, 300, 4), swing: (by: (0, 0, 8), period: 4))],",
    );
    let mut race = under_way(&text, vec3(30.0, 300.0, 6.4), Vec3::ZERO);
    let is_hit = (0..120).any(|_| {
        drift(&mut race, 1);
        race.racers[0].contacts > 0
    });
    assert!(is_hit);
    // It has gone half way by a twelfth of its period, at 10.9 m/s.
    assert!((race.time() - 4.0 / 12.0).abs() < 0.02 && race.racers[0].drone.velocity.z > 10.0);
}

#[test]
fn every_pilot_waits_for_a_door_that_slides_across_a_gate() {
    for period in [3.0, 4.5, 7.0] {
        let door = format!("obstacles: [(shape: Box, center: (57, 10, 0), size: (1, 10, 7), swing: (by: (0, 0, 11), period: {period}))],");
        for seat in Seat::PILOTS {
            let mut session = RaceSession::new(RaceSetup::new(track(&sprint("", &door)), &[seat], 0));
            session.run(|_| {});
            let racer = &session.race().racers[0];
            assert!(racer.progress.finished() && racer.contacts == 0, "{seat:?}, every {period} s");
        }
    }
}

#[test]
fn one_frame_is_flown_there_and_back() {
    let text = "(format: 2, name: \"Back\", waypoints: [(position: (0, 8, 0), forward: (0, 0, 1)),
        (position: (30, 8, 30), forward: (1, 0, 0), gate: Square, radius: 2), (position: (30, 8, 30), forward: (-1, 0, 0)),
        (position: (-30, 8, 10))])";
    assert_eq!(track(text).gate(2).radius, 2.0);
    assert!(gap(text, vec3(30.0, 9.8, 31.8)) > 0.0, "the second checkpoint has no ring of its own");
    let mut session = RaceSession::new(RaceSetup::new(track(text), &Seat::PILOTS, 0));
    session.run(|_| {});
    assert!(session.race().all_finished());
}

#[test]
fn each_feature_makes_another_track_for_records_and_the_light_does_not() {
    let fingerprint = |gate, more| track(&sprint(gate, more)).fingerprint();
    let others = [
        ("gate: Air", ""),
        ("", "hills: [(center: (0, 90), radius: 9, height: 3)],"),
        ("", "winds: [(center: (0, 0, 0), size: (1, 1, 1), velocity: (1, 0, 0))],"),
        ("", "obstacles: [(shape: Box, center: (0, 0, 90), size: (1, 1, 1), yaw: 5)],"),
    ];
    assert!(others.iter().all(|(gate, more)| fingerprint(gate, more) != fingerprint("", "")));
    assert_eq!(fingerprint("", "time: Night,"), fingerprint("", ""));
}

#[test]
fn a_fault_in_one_is_named() {
    let faults = [
        (sprint("", "").replace("format: 2", "format: 1"), "`open` needs `format: 2`"),
        (sprint("", "hills: [(center: (60, 0), radius: 30, height: 12)],"), "waypoint 2 of 3: it is underground"),
        (sprint("", "hills: [(center: (60, 0), radius: 0, height: 12)],"), "hill 1 of 1: `radius` is 0"),
        (
            sprint("", "winds: [(center: (0, 0, 0), size: (1, 1, 1), velocity: (99, 0, 0))],"),
            "wind 1 of 1: `velocity` is 99",
        ),
        (
            sprint("", "").replace("(120, 10, 0)", "(120, 10, 0), checkpoint: false"),
            "waypoint 3 of 3: an open track ends",
        ),
    ];
    for (text, words) in faults {
        let message = Track::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn the_manuals_example_is_flown_by_steering_straight_at_each_gate() {
    let manual = include_str!("../../docs/files.md");
    let example = manual.split("```ron\n").nth(1).unwrap().split("```").next().unwrap();
    let mut phone = super::phone::Phone::open("");
    phone.press_each(&["tracks", "mode", "close"]);
    phone.open_link(example);
    super::simulated::MIDDLING.race(&mut phone, 0);
    let scene = phone.race();
    assert_eq!((scene.race().racers[0].contacts, scene.race().racers[0].respawns), (0, 0));
}
