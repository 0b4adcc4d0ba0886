//! Measurements with simulated players.

use crate::dash::{set_to, trial};
use crate::simulated::*;
use updraft::input::assist::Assist::{self, Free, Guided};
use updraft::scene::Scene;

#[test]
#[ignore = "a measurement"]
fn solo() {
    let all: [(&str, Racer, Assist); 12] = [
        ("lazy", LAZY, Guided),
        ("novice", NOVICE, Guided),
        ("middling", MIDDLING, Guided),
        ("careful", CAREFUL, Guided),
        ("careful2", Racer { second_thumb: Pedals::BoostTimed, ..CAREFUL }, Guided),
        ("midfree", Racer { second_thumb: Pedals::BoostTimed, ..MIDDLING }, Free),
        ("chaser", Racer { second_thumb: Pedals::Both, ..CAREFUL }, Free),
        ("noboost", Racer { second_thumb: Pedals::Unused, ..SKILLED }, Free),
        ("atonce", Racer { second_thumb: Pedals::BoostAtOnce, ..SKILLED }, Free),
        ("nobrake", Racer { second_thumb: Pedals::BoostTimed, ..SKILLED }, Free),
        ("skilled", SKILLED, Free),
        ("bot", BOT, Free),
    ];
    let only = std::env::var("ONLY").unwrap_or_default();
    let tracks = [
        ("skyline", 46.6),
        ("pinewood", 55.3),
        ("quayside", 52.2),
        ("mesa-drop", 49.6),
        ("helix", 51.7),
        ("hollow", 47.6),
        ("dry-dock", 58.3),
        ("needle", 60.7),
    ];
    for (name, racer, assist) in all.into_iter().filter(|each| only.is_empty() || only.split(',').any(|n| n == each.0))
    {
        print!("{name:9}");
        let mut total = 0.0;
        for (track, ace) in tracks {
            let n = if name == "bot" { 1 } else { knob("N", 3.0) as u64 };
            let (mut time, mut contacts, mut respawns, mut duty, mut frames) = (0.0, 0, 0, 0, 0);
            for seed in 0..n {
                let mut phone = trial(track, &set_to(assist));
                racer.race_watched(&mut phone, seed, |scene, _| {
                    frames += 1;
                    duty += u32::from(scene.race().racers[0].is_boosting())
                });
                time += f64::from(phone.game.scene.run().unwrap().result) / 1000.0 / n as f64;
                let Scene::Dash(scene) = &phone.game.scene else { panic!() };
                if std::env::var("V").is_ok() {
                    println!("{track} {}", phone.words().split(" | ").skip(7).collect::<Vec<_>>().join("|"));
                }
                contacts += scene.race().racers[0].contacts;
                respawns += scene.race().racers[0].respawns;
            }
            total += time / ace / 8.0;
            print!("|{time:5.1} {:.2} c{contacts:<2} r{respawns:<2} d{:2}", time / ace, 100 * duty / frames);
        }
        println!("| {total:.3}");
    }
}

#[test]
#[ignore = "a measurement"]
fn matched() {
    use crate::support::Phone;
    let all: [(&str, Racer, Assist); 5] = [
        ("lazy", LAZY, Guided),
        ("novice", NOVICE, Guided),
        ("middling", MIDDLING, Guided),
        ("careful", CAREFUL, Guided),
        ("skilled", SKILLED, Free),
    ];
    let only = std::env::var("ONLY").unwrap_or_default();
    for (name, racer, assist) in all.into_iter().filter(|each| only.is_empty() || only.split(',').any(|n| n == each.0))
    {
        for track in ["skyline", "pinewood", "quayside", "mesa-drop"] {
            let disk = set_to(assist);
            let n = knob("N", 12.0) as u64;
            let (mut wins, mut view, mut changes, mut contacts, mut log) = (0, 0.0, 0, 0, String::new());
            for seed in 0..n {
                let mut phone = Phone::with(&format!("?play=dash&track={track}&seed={seed}"), &disk);

                let (mut frames, mut seen, mut place, mut held, mut change) = (0, 0, 0, 0, 0);
                racer.race_watched(&mut phone, seed, |scene, camera| {
                    let race = scene.race();
                    if !race.started() || race.racers[0].progress.finished() {
                        return;
                    }
                    frames += 1;

                    if std::env::var("V").is_ok() && seed == 4 && frames % 30 == 0 && track == "skyline" {
                        println!(
                            "{:4.1} {}",
                            race.time(),
                            race.racers
                                .iter()
                                .map(|r| {
                                    let d = r.drone.position - race.racers[0].drone.position;
                                    let a = d.dot(race.racers[0].drone.velocity.normalize());
                                    format!(
                                        "| {a:5.1} {:3.1} v{:2.0} t{:.2} {}{:.2} ",
                                        (d.length_squared() - a * a).abs().sqrt(),
                                        r.drone.velocity.length(),
                                        r.drone.thrust,
                                        if r.is_boosting() { 'B' } else { ' ' },
                                        r.charge()
                                    )
                                })
                                .collect::<String>()
                        );
                    }
                    let me = race.racers[0].drone.position;
                    seen += u32::from(
                        race.racers[1..]
                            .iter()
                            .any(|r| r.drone.position.distance(me) < 40.0 && camera.sees(r.drone.position).is_some()),
                    );
                    held = if race.place(0) == place { 0 } else { held + 1 };
                    if held > 15 {
                        place = race.place(0);
                        change += u32::from(race.time() > 10.0);
                    }
                });
                phone.wait(12.0);
                let Scene::Dash(scene) = &phone.game.scene else { panic!() };
                let t: Vec<f64> = scene.race().racers.iter().map(|r| r.progress.finish_time().unwrap_or(0.0)).collect();
                if seed < 5 {
                    log += &format!(" {:.1}({:+.1} {:+.1})", t[0], t[1] - t[0], t[2] - t[0]);
                }
                contacts += scene.race().racers[0].contacts;
                if seed >= 2 {
                    wins += u32::from(scene.race().place(0) == 1);
                    view += seen as f32 / frames as f32;
                    changes += change;
                }
            }
            let m = (n - 2) as f32;
            println!(
                "{name:9}{track:10} win {:.2} view {:.2} changes {:.1} contacts {:.1} {log}",
                wins as f32 / m,
                view / m,
                changes as f32 / m,
                contacts as f32 / n as f32
            );
        }
    }
}
