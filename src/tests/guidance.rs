//! "Wrong way" and straying, on a course whose real way leads away from the next gate.

use super::phone::Phone;
use super::support::finger;
use crate::input::Phase::{Down, Move};
use crate::math::turn_between;
use crate::scene::Warning;
use glam::{vec2, vec3, Vec2, Vec3};

const THUMB: Vec2 = vec2(200.0, 250.0);
const WAY: [Vec3; 6] = [
    vec3(135.0, 8.0, 0.0),
    vec3(135.0, 8.0, 30.0),
    vec3(0.0, 8.0, 30.0),
    vec3(-135.0, 8.0, 30.0),
    vec3(-135.0, 8.0, 0.0),
    vec3(20.0, 8.0, 0.0),
];

/// Two gates with a long wall between them. The way round is marked with hidden waypoints, or left to be found.
fn hairpin(is_marked: bool) -> Phone {
    let hidden = |x: i32, from: i32, to: i32| {
        if is_marked {
            format!("(position: ({x}, 8, {from}), checkpoint: false), (position: ({x}, 8, {to}), checkpoint: false),")
        } else {
            String::new()
        }
    };
    let mut phone = Phone::open("?seed=1");
    phone.press_each(&["tracks", "mode", "close"]);
    phone.open_link(format!(
        "(format: 1, name: \"Hairpin\", laps: 1, obstacles: [(shape: Box, center: (0, 150, 15), size: (240, 300, 4))],
          waypoints: [(position: (0, 8, 0), forward: (1, 0, 0), radius: 5), {} (position: ({}, 8, 30), forward: (-1, 0, 0), radius: 5), {}])",
        hidden(135, 0, 30),
        if is_marked { 0 } else { 10 },
        if is_marked { hidden(-135, 30, 0) } else { "(position: (-135, 8, 15), forward: (0, 0, -1), radius: 14),".into() },
    ));
    phone.wait_for_page("play");
    phone.send(&[finger(0, Down, THUMB)]);
    phone
}

/// Flies by `corners` for up to `seconds`, and returns the warnings that it was given.
fn fly_by(phone: &mut Phone, corners: &[Vec3], seconds: u32) -> Vec<Warning> {
    let (mut corners, mut warnings) = (corners.iter().peekable(), Vec::new());
    for _ in 0..60 * seconds {
        let drone = phone.race().race().racers[0].drone;
        corners.next_if(|corner| corner.distance(drone.position) < 12.0);
        let Some(&&corner) = corners.peek() else { break };
        let turn = turn_between(drone.velocity + drone.facing(), corner - drone.position);
        phone.send(&[finger(0, Move, THUMB + Vec2::X * (200.0 * turn).clamp(-62.0, 62.0))]);
        warnings.extend(phone.race().player().warning());
    }
    warnings
}

#[test]
fn a_player_on_the_marked_way_is_left_alone_and_finishes() {
    let mut phone = hairpin(true);
    assert_eq!(fly_by(&mut phone, &WAY, 60), []);
    let racer = &phone.race().race().racers[0];
    assert!(racer.progress.finished() && racer.respawns == 0);
}

#[test]
fn so_is_one_on_a_way_that_only_the_pilots_have_found() {
    let mut phone = hairpin(false);
    assert_eq!(fly_by(&mut phone, &[WAY[0], WAY[1], vec3(-10.0, 8.0, 30.0)], 40), []);
    assert!(
        phone.state()["drone"]["gates"] == 2 && phone.race().race().racers[0].respawns == 0,
        "{}",
        phone.state()["drone"]
    );
}

#[test]
fn one_who_turns_back_is_told_and_one_who_leaves_is_put_back() {
    let mut phone = hairpin(true);
    let warnings = fly_by(&mut phone, &[vec3(90.0, 8.0, 0.0), vec3(80.0, 8.0, -30.0), vec3(-40.0, 8.0, -25.0)], 20);
    assert!(warnings.contains(&Warning::WrongWay) && phone.race().race().racers[0].respawns == 0);
    fly_by(&mut phone, &[vec3(0.0, 8.0, -500.0)], 5);
    assert_eq!(phone.race().race().racers[0].respawns, 1);
}
