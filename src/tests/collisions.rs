//! Drones against the ground, obstacles, rims and each other.

use super::support::{track, SQUARE};
use crate::control::DroneControl;
use crate::math::Rng;
use crate::physics::drone::DroneSpec;
use crate::physics::solids::Margins;
use crate::rules::drone::{Race, RaceEvent};
use crate::time::ticks;
use crate::track::{generate, Rim, Track};
use glam::{vec3, Vec3};

const HOVER: DroneControl =
    DroneControl { thrust: 83, pitch: 0, roll: 0, yaw: 0, boost: false, slide: false, respawn: false };

/// A race that has begun, with its drones at these positions and velocities.
fn launched(track: Track, drones: &[(Vec3, Vec3)]) -> Race {
    let mut race = Race::standard(track, drones.len());
    race.skip_countdown();
    for (racer, &(position, velocity)) in race.racers.iter_mut().zip(drones) {
        racer.drone.position = position;
        racer.drone.velocity = velocity;
    }
    race
}

fn events(race: &mut Race, seconds: f32) -> Vec<RaceEvent> {
    let each_tick = (0..ticks(seconds)).flat_map(|_| {
        race.tick(&[HOVER; 2]);
        race.events.clone()
    });
    each_tick.filter(|&(seat, _)| seat == 0).map(|(_, event)| event).collect()
}

fn with_obstacle(obstacle: &str) -> Track {
    track(&SQUARE.replace("laps: 2", &format!("obstacles: [({obstacle})]")))
}

#[test]
fn nothing_tunnels_through_a_thin_wall_a_wire_a_rim_or_a_drone() {
    let (speed, rim) = (Vec3::X * 200.0, Rim::around(track(SQUARE).gate(0), DroneSpec::standard().radius));
    for step in 0..20 {
        let start = vec3(-3.0 - 0.1 * step as f32, 10.0, 40.0);
        let mut races = [
            launched(with_obstacle("shape: Box, center: (0, 10, 40), size: (0.01, 9, 9)"), &[(start, speed)]),
            launched(with_obstacle("shape: Cylinder, center: (0, 10, 40), size: (0.02, 20, 0.02)"), &[(start, speed)]),
            launched(track(SQUARE), &[(Vec3 { z: rim.ring.radius, ..start }, speed)]),
            launched(track(SQUARE), &[(start, speed), (start * vec3(-1.0, 1.0, 1.0), -speed)]),
        ];
        for (case, race) in races.iter_mut().enumerate() {
            assert!(matches!(events(race, 0.1)[..], [RaceEvent::Crash(at)] if at.x < 0.0), "case {case}, step {step}");
        }
    }
}

#[test]
fn a_graze_deflects_and_costs_speed_and_a_crash_respawns_within_a_second() {
    let wall = || with_obstacle("shape: Box, center: (0, 10, 40), size: (60, 20, 2)");
    let [mut grazing, mut free, mut crashing] = [(38.0, 6.0), (30.0, 6.0), (38.0, 14.0)]
        .map(|(z, speed)| launched(wall(), &[(vec3(-20.0, 10.0, z), vec3(25.0, 0.0, speed))]));
    assert!(matches!(events(&mut grazing, 0.5)[..], [RaceEvent::Bump(_)]) && events(&mut free, 0.5).is_empty());
    let [grazed, unhindered] = [grazing, free].map(|race| race.racers[0].drone.velocity);
    assert!(grazed.z < 0.0 && (15.0..unhindered.x - 2.0).contains(&grazed.x), "{grazed}");
    assert!(
        matches!(events(&mut crashing, 1.0)[..], [RaceEvent::Crash(_), RaceEvent::Respawn])
            && !crashing.racers[0].respawning
    );
}

#[test]
fn the_whole_opening_of_a_gate_is_free() {
    let mut race = launched(track(SQUARE), &[(vec3(-2.0, 10.0, 2.98), Vec3::X * 30.0)]);
    assert_eq!(events(&mut race, 0.3), [RaceEvent::Gate(0)]);
}

#[test]
fn a_bump_treats_both_drones_alike_and_keeps_their_momentum() {
    let drones = [(vec3(0.0, 10.0, 40.0), Vec3::X * 8.0), (vec3(0.8, 10.0, 40.3), Vec3::ZERO)];
    let (mut race, mut swapped) = (launched(track(SQUARE), &drones), launched(track(SQUARE), &[drones[1], drones[0]]));
    [&mut race, &mut swapped].into_iter().for_each(|race| race.tick(&[HOVER; 2]));
    let [one, other] = [0, 1].map(|seat| race.racers[seat].drone.velocity);
    assert!(other.x > 3.0 && (one + other).abs_diff_eq(Vec3::X * 8.0, 0.05) && one.length() < 5.0);
    assert!(
        swapped.racers[1].drone.velocity.abs_diff_eq(one, 1e-4) && race.racers.iter().all(|racer| racer.contacts == 1)
    );
}

#[test]
fn no_controls_get_a_drone_inside_anything() {
    for seed in 0..30 {
        let (mut rng, track) = (Rng::new(seed), generate(seed, 1));
        let target = track.obstacles[0];
        let start = target.centre + Vec3::Y * (target.size.y / 2.0 + 1.0);
        let mut race = launched(track, &[(start, Vec3::ZERO)]);
        for _ in 0..60 {
            let [thrust, pitch, roll, yaw, ..] = rng.next_u64().to_le_bytes();
            let pull = (target.centre - race.racers[0].drone.position).clamp_length_max(9.0);
            race.racers[0].drone.velocity += pull;
            for _ in 0..30 {
                race.tick(&[DroneControl {
                    thrust,
                    pitch: pitch as i8,
                    roll: roll as i8,
                    yaw: yaw as i8,
                    boost: false,
                    slide: false,
                    respawn: false,
                }]);
                assert!(race.solids.gap(race.racers[0].drone.position, Margins::NONE) > -0.02, "seed {seed}");
            }
        }
        assert!(race.racers[0].contacts > 0, "seed {seed}");
    }
}
