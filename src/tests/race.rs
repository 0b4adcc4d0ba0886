//! The position manager and the rules of a race. Drones are put where each scenario needs them.

use super::support::{track, SQUARE};
use crate::control::DroneControl;
use crate::math::Rng;
use crate::rules::drone::{Race, RaceEvent, COUNTDOWN};
use crate::time::{ticks, DT};
use glam::{vec3, Vec3};

const HOVER: DroneControl =
    DroneControl { thrust: 83, pitch: 0, roll: 0, yaw: 0, boost: false, slide: false, respawn: false };

fn started() -> Race {
    let mut race = Race::standard(track(SQUARE), 2);
    race.skip_countdown();
    race
}

/// Has the drone in `seat` fly one tick from `from` at `velocity`, and stop.
fn hop(race: &mut Race, seat: usize, from: Vec3, velocity: Vec3) {
    (race.racers[seat].drone.position, race.racers[seat].drone.velocity) = (from, velocity);
    race.tick(&[HOVER; 2]);
    race.racers[seat].drone.velocity = Vec3::ZERO;
}

/// Flies through a gate, forward (1) or backward (-1).
fn cross(race: &mut Race, seat: usize, gate: usize, way: f32) {
    let gate = *race.track.gate(gate);
    let own_lane = Vec3::Y * 2.0 * seat as f32;
    hop(race, seat, gate.centre + own_lane - gate.forward * 0.05 * way, gate.forward * 20.0 * way);
}

fn passed(race: &Race) -> usize {
    race.racers[0].progress.passed()
}

#[test]
fn nothing_moves_during_the_countdown() {
    let mut race = Race::standard(track(SQUARE), 1);
    let waiting = race.racers[0].drone;
    assert!(race.track.gate(0).depth(waiting.position) > 0.0);
    for _ in 0..COUNTDOWN {
        race.tick(&[DroneControl { thrust: 255, pitch: 127, ..HOVER }]);
    }
    assert_eq!((race.racers[0].drone, race.time()), (waiting, 0.0));
}

#[test]
fn a_lap_ends_at_the_second_crossing_of_the_line_and_the_last_lap_ends_the_race() {
    let mut race = started();
    let laps = (0..=8).map(|gate| {
        cross(&mut race, 0, gate, 1.0);
        race.racers[0].progress.laps().len()
    });
    assert_eq!(laps.collect::<Vec<_>>(), [0, 0, 0, 0, 1, 1, 1, 1, 2]);
    assert!(race.events.contains(&(0, RaceEvent::Finish)) && !race.all_finished());
    let finish = race.racers[0].progress.finish_time().unwrap();
    assert!((finish / f64::from(DT) - 8.3).abs() < 0.01, "timed inside the tick: {finish}");
}

#[test]
fn place_follows_checkpoints_and_then_the_distance_to_the_next() {
    let mut race = started();
    cross(&mut race, 1, 0, 1.0);
    assert_eq!(race.order(), [1, 0]);
    cross(&mut race, 0, 0, 1.0);
    hop(&mut race, 0, vec3(20.0, 10.0, 10.0), Vec3::X);
    assert_eq!(race.order(), [0, 1]);
    hop(&mut race, 1, vec3(30.0, 10.0, 20.0), Vec3::X);
    assert_eq!([race.place(0), race.place(1)], [2, 1]);
}

#[test]
fn skipping_a_gate_gains_nothing() {
    let mut race = started();
    [0, 2, 3, 0].into_iter().for_each(|gate| cross(&mut race, 0, gate, 1.0));
    [0, 1].into_iter().for_each(|gate| cross(&mut race, 1, gate, 1.0));
    assert_eq!((passed(&race), race.lap(0), race.place(0)), (1, 1, 2));
}

#[test]
fn flying_backwards_gains_nothing() {
    let mut race = started();
    for _ in 0..5 {
        cross(&mut race, 0, 0, 1.0);
        cross(&mut race, 0, 0, -1.0);
    }
    cross(&mut race, 1, 0, 1.0);
    hop(&mut race, 1, vec3(20.0, 10.0, 10.0), Vec3::X);
    [3, 2, 1].into_iter().for_each(|gate| cross(&mut race, 0, gate, -1.0));
    assert_eq!((passed(&race), race.lap(0), race.place(0)), (1, 1, 2));
}

#[test]
fn a_respawn_returns_to_the_last_checkpoint_and_gains_nothing() {
    let mut race = started();
    for seat in [1, 0] {
        [0, 1].into_iter().for_each(|gate| cross(&mut race, seat, gate, 1.0));
    }
    // Both have strayed farther from the next gate than the last checkpoint is.
    hop(&mut race, 0, vec3(200.0, 10.0, 0.0), Vec3::X);
    hop(&mut race, 1, vec3(120.0, 10.0, 0.0), Vec3::X);
    race.tick(&[DroneControl { respawn: true, ..HOVER }, HOVER]);
    assert_eq!(race.racers[0].drone.position, race.track.gate(1).centre);
    for _ in 0..ticks(0.35) {
        assert_eq!((passed(&race), race.place(0), race.racers[0].respawning), (2, 2, true));
        race.tick(&[HOVER; 2]);
    }
    assert_eq!((race.racers[0].respawns, race.racers[0].respawning), (1, false));
}

#[test]
fn the_ground_bounces_a_soft_landing_and_wrecks_a_hard_one() {
    for (speed, respawns) in [(11.0, 0), (13.0, 1)] {
        let mut race = started();
        (race.racers[0].drone.position.y, race.racers[0].drone.velocity.y) = (0.45, -speed);
        for _ in 0..ticks(1.0) {
            race.tick(&[HOVER; 2]);
            assert!(race.racers[0].drone.position.y >= race.spec.radius);
        }
        let racer = &race.racers[0];
        assert_eq!((racer.contacts, racer.respawns, racer.respawning), (1, respawns, false));
    }
}

#[test]
fn no_mix_of_cutting_reversing_hovering_and_respawning_gains_a_checkpoint_or_a_place() {
    for seed in 0..200 {
        let (mut rng, mut race) = (Rng::new(seed), started());
        // The honest drone has flown the same gates, and is part of the way to the next.
        let earned = 1 + rng.below(7);
        for (gate, seat) in (0..earned).flat_map(|gate| [(gate, 1), (gate, 0)]) {
            cross(&mut race, seat, gate, 1.0);
        }
        let (last, next) = (*race.track.gate(earned - 1), *race.track.gate(earned));
        hop(&mut race, 1, last.centre.lerp(next.centre, 0.4), next.centre - last.centre);
        for _ in 0..12 {
            match rng.below(4) {
                0 => cross(&mut race, 0, earned + 2 + rng.below(2), 1.0),
                1 => cross(&mut race, 0, earned + 2 + rng.below(2), -1.0),
                2 => (0..9).for_each(|wobble| cross(&mut race, 0, earned - 1, [1.0, -1.0][wobble % 2])),
                _ => (0..ticks(0.4)).for_each(|tick| race.tick(&[DroneControl { respawn: tick == 0, ..HOVER }, HOVER])),
            }
            assert_eq!((passed(&race), race.lap(0), race.place(0)), (earned, race.lap(1), 2), "seed {seed}");
        }
    }
}

#[test]
fn a_photo_finish_is_decided_inside_the_tick() {
    for seed in 0..200 {
        let (mut rng, mut race) = (Rng::new(seed), started());
        (0..16).for_each(|step| cross(&mut race, step % 2, step / 2, 1.0));
        let needs = [0, 1].map(|seat| {
            let (speed, share) = (rng.range(10.0, 35.0), rng.range(0.05, 0.95));
            let drone = &mut race.racers[seat].drone;
            (drone.position, drone.velocity) =
                (vec3(-speed * DT * share, 10.0, 2.0 * seat as f32 - 1.0), Vec3::X * speed);
            share
        });
        race.tick(&[HOVER; 2]);
        let is_clear = (needs[0] - needs[1]).abs() > 0.005;
        assert!(race.all_finished() && (!is_clear || (race.place(0) == 1) == (needs[0] < needs[1])), "seed {seed}");
    }
}
