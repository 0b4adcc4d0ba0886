//! The rookie on whole tracks. Its steps are tested one by one beside their code.

use crate::support::track;
use glam::{vec3, Vec3};
use updraft::control::DroneControl;
use updraft::math::Rng;
use updraft::physics::drone::DroneSpec;
use updraft::rules::drone::Race;
use updraft::session::{RaceSession, Seat};
use updraft::track::{builtin, builtin_names, Track};

fn race(track: Track, spec: DroneSpec, seats: usize, seed: u64) -> Race {
    let limit = f64::from(track.laps) * (f64::from(track.length()) / 4.0 + 8.0 * track.waypoints.len() as f64);
    let mut session = RaceSession::new(track, spec, &vec![Seat::Rookie; seats], seed);
    while !session.race().all_finished() && session.race().time() < limit {
        session.tick(DroneControl::default());
    }
    session.race().clone()
}

/// Waypoints thrown anywhere, of any size and facing any way, straight up and down included.
fn scatter(rng: &mut Rng) -> String {
    let reach = [15.0, 50.0, 120.0][rng.below(3)];
    let waypoints = (0..3 + rng.below(5)).map(|index| {
        let position = vec3(rng.spread(reach), rng.range(3.0, 35.0), rng.spread(reach));
        let any = vec3(rng.spread(1.0), rng.spread(1.0), rng.spread(1.0));
        let Vec3 { x, y, z } = [any, any * vec3(1.0, 0.1, 1.0), Vec3::Y, Vec3::NEG_Y][rng.below(7) % 4];
        let forward = if rng.chance(0.6) { format!("forward: ({x}, {y}, {z}),") } else { String::new() };
        let (radius, checkpoint) = ([0.5, 1.0, 3.0, 6.0][rng.below(4)], index < 2 || rng.chance(0.8));
        let Vec3 { x, y, z } = position;
        format!("(position: ({x}, {y}, {z}), {forward} radius: {radius}, checkpoint: {checkpoint}),\n")
    });
    format!("(format: 1, name: \"Scatter\", laps: 2, waypoints: [\n{}])", waypoints.collect::<String>())
}

#[test]
fn rookies_fly_every_shipped_track_cleanly() {
    for name in builtin_names() {
        for racer in race(builtin(name).unwrap(), DroneSpec::standard(), 3, 0).racers {
            assert!(racer.progress.finished() && racer.respawns == 0, "{name}");
        }
    }
}

#[test]
fn it_finishes_any_open_track_in_any_drone() {
    let standard = DroneSpec::standard();
    let frictionless = DroneSpec { linear_drag: 0.0, quadratic_drag: 0.0, max_tilt: 3.1, radius: 0.15, ..standard };
    let sluggish = DroneSpec { max_thrust: 17.0, max_tilt: 0.7, max_tilt_rate: 2.5, max_yaw_rate: 1.6, ..standard };
    let seeds = std::env::var("UPDRAFT_SEEDS").map_or(150, |count| count.parse().unwrap());
    let stuck = (0..seeds).filter_map(|seed| {
        let text = scatter(&mut Rng::new(seed));
        let race = race(track(&text), [standard, frictionless, sluggish][seed as usize % 3], 1, seed);
        let racer = &race.racers[0];
        (!race.all_finished())
            .then(|| format!("seed {seed}, gate {}: {:?}\n{text}\n", racer.progress.passed(), racer.drone))
    });
    let stuck: Vec<_> = stuck.collect();
    assert!(stuck.is_empty(), "{} stuck, such as {}", stuck.len(), stuck[..stuck.len().min(4)].concat());
}
