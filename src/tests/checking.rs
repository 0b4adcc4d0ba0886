//! Whether a track can be flown: by `check-track`, on the page, and by the pilots.

use super::phone::Phone;
use super::subcommands::Shell;
use super::support::track;
use crate::ai::{Skill, TrackPlan};
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::time::ticks;

/// Two gates 30 m apart, with these obstacles, and these `hidden` waypoints on the way out and the way back.
fn there_and_back(obstacles: &str, hidden: [&str; 2]) -> String {
    format!(
        "(format: 1, name: \"Two\", laps: 1, obstacles: [{obstacles}], waypoints: [
          (position: (0, 8, 0), forward: (1, 0, 0)), {} (position: (0, 8, 30), forward: (-1, 0, 0)), {}])",
        hidden[0], hidden[1]
    )
}

fn block(centre: [i32; 3], size: [i32; 3]) -> String {
    format!("(shape: Box, center: {centre:?}, size: {size:?}),")
}

/// Shuts the second gate in.
fn cell() -> String {
    let walls =
        [([6, 8, 30], [1, 16, 13]), ([-6, 8, 30], [1, 16, 13]), ([0, 8, 24], [13, 16, 1]), ([0, 8, 36], [13, 16, 1])];
    walls.into_iter().chain([([0, 16, 30], [13, 1, 13])]).map(|(centre, size)| block(centre, size)).collect()
}

fn times_alone(text: &str) -> [f64; 3] {
    Seat::PILOTS.map(|seat| {
        let mut session = RaceSession::new(RaceSetup::new(track(text), &[seat], 0));
        session.run(|_| {});
        let racer = &session.race().racers[0];
        assert_eq!(racer.respawns, 0, "{seat:?}");
        racer.progress.finish_time().unwrap()
    })
}

fn verdict(name: &str, text: &str) -> String {
    let shell = Shell::new(name);
    shell.write("track.ron", text);
    let (status, printed) = shell.run("check-track track.ron");
    assert_eq!(status, 1, "{printed}");
    printed
}

#[test]
fn a_way_is_found_round_a_great_wall() {
    let [rookie, pro, ace] = times_alone(&there_and_back(&block([0, 60, 15], [200, 120, 4]), ["", ""]));
    assert!(rookie > pro && pro > ace);
}

#[test]
fn a_gate_that_is_shut_in_has_no_way_and_the_page_says_the_same_until_it_is_dismissed() {
    let text = there_and_back(&cell(), ["", ""]);
    let words = "waypoint 2 of 2: it is unreachable: there is no way";
    assert!(verdict("shut-in", &text).contains(words));

    let mut phone = Phone::open("");
    phone.open_link(text);
    assert_eq!(phone.page().name, "checking");
    phone.wait(40.0);
    assert!(phone.page().name == "track-fault" && phone.state()["notice"].as_str().unwrap().contains(words));
    phone.press("close");
    assert_eq!(phone.page().name, "title");
}

#[test]
fn a_search_that_gives_up_says_so_and_hidden_waypoints_show_it_the_way() {
    // The only way past this wall is a slot 3 km off.
    let wall = block([-3_500, 5_000, 15], [13_000, 10_000, 4]) + &block([6_503, 5_000, 15], [7_000, 10_000, 4]);
    assert!(verdict("gives-up", &there_and_back(&wall, ["", ""])).contains("the search gave up"));

    let hint = |z: i32| format!("(position: (3001.5, 8, {z}), checkpoint: false),");
    let shell = Shell::new("hinted");
    shell.write("track.ron", there_and_back(&wall, [&(hint(5) + &hint(25)), &(hint(26) + &hint(4))]));
    assert_eq!(shell.json("check-track track.ron")["checkpoints"], 2);
}

#[test]
fn a_check_can_be_given_up() {
    let mut phone = Phone::open("");
    phone.open_link(there_and_back(&cell(), ["", ""]));
    phone.press("close");
    phone.wait(10.0);
    assert_eq!((phone.page().name, phone.notice()), ("title", ""));
}

#[test]
fn a_cylinders_depth_is_warned_of() {
    let shell = Shell::new("oval");
    shell.write("oval.ron", there_and_back("(shape: Cylinder, center: (40, 5, 0), size: (4, 10, 9))", ["", ""]));
    assert!(shell.json("check-track oval.ron")["warnings"][0]
        .as_str()
        .unwrap()
        .starts_with("obstacle 1 of 1: a cylinder"));
}

#[test]
fn wide_rings_and_a_tunnel_of_close_ones_keep_the_pilots_in_order() {
    for (count, reach, radius) in [(6, 60.0, 20), (100, 50.0, 3)] {
        let gate = |index: u32| {
            let (sin, cos) = libm::sincosf(index as f32 * std::f32::consts::TAU / count as f32);
            format!("(position: ({}, 8, {}), radius: {radius}),", reach * cos, reach * sin)
        };
        let gates: String = (0..count).map(gate).collect();
        let [rookie, pro, ace] = times_alone(&format!("(format: 1, name: \"Round\", laps: 1, waypoints: [{gates}])"));
        assert!(rookie > pro && pro > ace, "{count} gates: {rookie} {pro} {ace}");
    }
}

#[test]
fn in_a_hall_of_small_gates_the_ace_flies_what_it_plans() {
    let shell = Shell::new("halls");
    for seed in [0, 10, 20, 30, 40, 50] {
        let name = format!("ordeal-{seed}");
        if shell.json(&format!("check-track {name}"))["open"] == false {
            let drone = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/bench/drone.ron");
            let course = &shell.json(&format!("bench --track {name} --drone {drone}"))["courses"][0];
            let (planned, flown) = (course["planned"].as_f64().unwrap(), course["pilots"][2]["lap"].as_f64().unwrap());
            assert!(flown < 1.03 * planned, "{name}: {flown} for {planned}");
        }
    }
}

#[test]
fn every_shipped_tracks_line_is_ready_soon_after_go() {
    for name in crate::track::builtin_names() {
        let session = RaceSession::new(RaceSetup::new(crate::track::builtin(name).unwrap(), &[Seat::ACE], 0));
        let mut track_plan = TrackPlan::new(session.race(), &[Skill::Ace]);
        (0..ticks(4.0)).for_each(|_| track_plan.advance(session.race()));
        assert!(track_plan.line(Skill::Ace).is_some(), "{name}");
    }
}
