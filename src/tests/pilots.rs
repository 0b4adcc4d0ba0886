//! The pilots on whole tracks. The rookie's steps are tested one by one beside their code.

use super::subcommands::Shell;
use super::support::{track, SQUARE};
use crate::math::{Disc, Rng};
use crate::physics::drone::DroneSpec;
use crate::rules::drone::Race;
use crate::session::{trials, RaceSession, RaceSetup, Seat};
use crate::track::{builtin, builtin_names, generate, Track};
use glam::{vec3, Vec3};
use std::ops::Range;

fn race(track: Track, spec: DroneSpec, seats: &[Seat], seed: u64) -> Race {
    let mut session = RaceSession::new(RaceSetup::new(track, seats, seed).with_drone(spec));
    session.run(|_| {});
    session.race().clone()
}

fn finish_times(race: &Race) -> Vec<f64> {
    race.racers.iter().map(|racer| racer.progress.finish_time().unwrap()).collect()
}

/// The square, with boxes of these centres and sizes.
fn square_with(boxes: &[([f32; 3], [f32; 3])]) -> String {
    let each = boxes
        .iter()
        .map(|([x, y, z], [w, h, d])| format!("(shape: Box, center: ({x}, {y}, {z}), size: ({w}, {h}, {d})),"));
    SQUARE.replace("laps: 2", &format!("laps: 2, obstacles: [{}]", each.collect::<String>()))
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
fn on_every_shipped_track_the_ace_beats_the_pro_and_the_pro_the_rookie() {
    for name in builtin_names() {
        let race = race(builtin(name).unwrap(), DroneSpec::standard(), &Seat::PILOTS, 0);
        assert!(race.order() == [2, 1, 0] && race.all_finished(), "{name}");
        assert!(race.racers.iter().all(|racer| racer.respawns == 0), "{name}");
    }
}

#[test]
fn the_benchmark_meets_its_targets() {
    let report = Shell::new("bench").json("bench --races 12 --shoves 12");
    for course in report["courses"].as_array().unwrap() {
        let (name, pilots) = (course["name"].as_str().unwrap(), course["pilots"].as_array().unwrap());
        let bands =
            if name.starts_with("loop") { [1.5..1.8, 1.2..1.3, 1.0..1.05] } else { [1.5..2.1, 1.2..1.45, 1.0..1.15] };
        for (solo, band) in pilots.iter().zip(bands) {
            let ratio = solo["lap"].as_f64().unwrap() / course["limit"].as_f64().unwrap();
            assert!(
                band.contains(&ratio) && solo["contacts"] == 0 && solo["respawns"] == 0,
                "{name}: {ratio} for {solo}"
            );
        }
        assert!(course["planning_ticks"].as_u64() < Some(288), "{name}: the line is ready by the end of the countdown");
    }
    let none = serde_json::json!([]);
    assert!(
        report["generated"]["laps"] == 108 && report["generated"]["with_respawn"] == none,
        "{}",
        report["generated"]
    );
    assert!(report["shoved"]["laps"] == 108 && report["shoved"]["contacts"] != 0, "{}", report["shoved"]);
}

#[test]
fn the_shipped_drone_also_gets_round_generated_tracks() {
    let sample = trials::sample(DroneSpec::standard(), trials::Hazard::None, 100..108);
    assert!(sample.unfinished.is_empty() && sample.with_respawn.is_empty(), "{sample:?}");
}

#[test]
fn every_pilot_gets_through_a_slot_a_window_and_a_tunnel_and_over_a_wall() {
    // Each cuts the square in two at z = 20, and is far too wide to go round.
    let side = |x: f32, gap: f32, depth: f32| {
        ([x + (250.0 + gap / 2.0).copysign(x - 20.5), 150.0, 20.0], [500.0, 300.0, depth])
    };
    let low = ([-240.0, 8.0, 20.0], [480.0, 16.0, 2.0]);
    let cases = [
        vec![([20.0, 12.0, 20.0], [900.0, 24.0, 2.0])],
        vec![side(26.0, 3.0, 2.0), ([12.25, 150.0, 20.0], [24.5, 300.0, 2.0]), low],
        vec![
            side(22.0, 5.0, 14.0),
            ([9.75, 150.0, 20.0], [19.5, 300.0, 14.0]),
            ([22.0, 160.0, 20.0], [6.0, 292.0, 14.0]),
            low,
        ],
        vec![
            ([100.0, 4.0, 20.0], [200.0, 8.0, 2.0]),
            ([100.0, 110.5, 20.0], [200.0, 200.0, 2.0]),
            ([-200.0, 100.0, 20.0], [350.0, 200.0, 2.0]),
        ],
    ];
    for (case, boxes) in cases.iter().enumerate() {
        for seat in Seat::PILOTS {
            let racer = &race(track(&square_with(boxes)), DroneSpec::standard(), &[seat], 1).racers[0];
            assert!(
                racer.progress.finished() && racer.respawns == 0 && racer.contacts <= 4,
                "case {case}, {seat:?}: {racer:?}"
            );
        }
    }
}

#[test]
fn a_sealed_checkpoint_is_reported_and_does_not_hang_a_race() {
    let walls =
        [[-7.0, 0.0, 0.0], [7.0, 0.0, 0.0], [0.0, -7.0, 0.0], [0.0, 7.0, 0.0], [0.0, 0.0, -7.0], [0.0, 0.0, 7.0]].map(
            |[x, y, z]: [f32; 3]| {
                ([x, 10.0 + y, 80.0 + z], [x, y, z].map(|offset| if offset == 0.0 { 15.0 } else { 1.0 }))
            },
        );
    let shell = Shell::new("sealed");
    shell.write("sealed.ron", square_with(&walls));
    let (status, message) = shell.run("check-track sealed.ron");
    assert!(status == 1 && message.contains("waypoint 3") && message.contains("unreachable"), "{message}");
    let report = shell.json("race --track sealed.ron --pilots rookie,pro,ace");
    assert!(report["results"].as_array().unwrap().iter().all(|result| result["finished"] == false));

    // With the lid off it can be flown, from above.
    shell.write("open.ron", square_with(&[&walls[..3], &walls[4..]].concat()));
    let report = shell.json("race --track open.ron --pilots rookie,pro,ace");
    assert!(
        shell.run("check-track open.ron").0 == 0
            && report["results"].as_array().unwrap().iter().all(|result| result["finished"] == true)
    );
}

#[test]
fn a_full_grid_overtakes_without_a_crash() {
    let seats = [Seat::ROOKIE, Seat::ROOKIE, Seat::ROOKIE, Seat::PRO, Seat::PRO, Seat::PRO, Seat::ACE, Seat::ACE];
    for seed in 0..3 {
        let race = race(generate(seed, 1), DroneSpec::standard(), &seats, seed);
        let mean_place =
            |seats: Range<usize>| seats.clone().map(|seat| race.place(seat)).sum::<usize>() as f32 / seats.len() as f32;
        let skills = [6..8, 3..6, 0..3].map(mean_place);
        assert!(
            skills.is_sorted() && race.racers.iter().all(|racer| racer.respawns == 0 && racer.contacts <= 6),
            "seed {seed}: {skills:?} {:?}",
            race.racers.iter().map(|racer| (racer.contacts, racer.respawns)).collect::<Vec<_>>()
        );
    }
}

#[test]
fn seeds_vary_the_rookie_and_the_pro_and_not_the_ace() {
    let time = |seat, seed| finish_times(&race(track(SQUARE), DroneSpec::standard(), &[seat], seed))[0];
    assert_eq!(Seat::PILOTS.map(|seat| time(seat, 1) == time(seat, 2)), [false, false, true]);
}

#[test]
fn a_pilot_flies_the_same_whether_it_leads_or_trails() {
    // A second drone, parked far away, is either behind or a lap ahead.
    let flown = |rival_leads: bool| {
        Seat::PILOTS.map(|seat| {
            let mut session = RaceSession::new(RaceSetup::new(track(SQUARE), &[seat, Seat::Person(0)], 1));
            let mut laps = Vec::new();
            session.run(|session| {
                let race = session.race_mut();
                let gate = *race.track.gate(race.racers[1].progress.passed());
                let is_racing = rival_leads && race.time() > 3.0 && race.racers[1].progress.passed() < 8;
                let drone = &mut race.racers[1].drone;
                (drone.position, drone.velocity) = if is_racing {
                    (gate.centre - gate.forward * 0.05 + Vec3::Y * 2.5, gate.forward * 20.0)
                } else {
                    (Vec3::splat(900.0), Vec3::ZERO)
                };
                if race.racers[0].progress.laps().len() > laps.len() {
                    laps.push((race.racers[0].progress.finish_split(), race.place(0)));
                }
            });
            laps[0]
        })
    };
    for (leading, trailing) in flown(false).into_iter().zip(flown(true)) {
        assert!(leading.0 == trailing.0 && (leading.1, trailing.1) == (1, 2), "{leading:?} {trailing:?}");
    }
}

#[test]
fn every_pilot_finishes_any_open_track_in_any_drone() {
    let standard = DroneSpec::standard();
    let frictionless = DroneSpec { linear_drag: 0.0, quadratic_drag: 0.0, max_tilt: 3.1, radius: 0.15, ..standard };
    let sluggish = DroneSpec { max_thrust: 17.0, max_tilt: 0.7, max_tilt_rate: 2.5, max_yaw_rate: 1.6, ..standard };
    let seeds = std::env::var("UPDRAFT_SEEDS").map_or(90, |count| count.parse().unwrap());
    let stuck = (0..seeds).filter_map(|seed| {
        let text = scatter(&mut Rng::new(seed));
        let gates: Vec<_> = track(&text).gates().copied().collect();
        let apart = |a: &Disc, b: &Disc| a == b || a.centre.distance(b.centre) > a.radius + b.radius + 3.0;
        if !gates.iter().all(|a| gates.iter().all(|b| apart(a, b))) {
            return None;
        }
        let race = race(
            track(&text),
            [standard, frictionless, sluggish][seed as usize % 3],
            &[Seat::PILOTS[seed as usize / 3 % 3]],
            seed,
        );
        let racer = &race.racers[0];
        (!race.all_finished())
            .then(|| format!("seed {seed}, gate {}: {:?}\n{text}\n", racer.progress.passed(), racer.drone))
    });
    let stuck: Vec<_> = stuck.collect();
    assert!(stuck.is_empty(), "{} stuck, such as {}", stuck.len(), stuck[..stuck.len().min(4)].concat());
}
