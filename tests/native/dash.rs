//! Drone Dash as a whole: its tracks, its modes, and how simulated players fare in it.

use crate::cli::Shell;
use crate::pages::check_layout;
use crate::simulated::{Racer, NOVICE, SKILLED};
use crate::support::{finger, Disk, Phone};
use glam::{vec2, Vec2};
use updraft::ai::Chart;
use updraft::input::assist::Assist::{self, Free, Guided};
use updraft::input::Phase::{Down, Move};
use updraft::math::Rng;
use updraft::physics::drone::DroneSpec;
use updraft::physics::solids::Margins;
use updraft::save::{Setting, Vault};
use updraft::scene::{Chase, Mount, Rival, Scene};
use updraft::session::{RaceSession, Seat};
use updraft::track::{builtin, builtin_names, daily, Day, GOLD};

const ONE_THUMB: Racer = Racer { second_thumb: crate::simulated::Pedals::Unused, ..SKILLED };

/// A phone at the start of a time trial.
pub fn trial(track: &str, disk: &Disk) -> Phone {
    let mut phone = Phone::with("?seed=1", disk);
    phone.press("tracks");
    if phone.game.page.buttons.iter().any(|button| button.id == "level") {
        phone.press("mode");
    }
    phone.press(track);
    phone
}

pub fn set_to(assist: Assist) -> Disk {
    let disk = Disk::default();
    Vault::open(Box::new(disk.clone())).change(|save| save.set(Setting::Assist, assist as usize));
    disk
}

/// Milliseconds for each of `count` time trials, from the quickest.
fn times(racer: Racer, assist: Assist, track: &str, count: u64) -> Vec<u32> {
    let flown = (0..count).map(|seed| {
        let mut phone = trial(track, &set_to(assist));
        racer.race(&mut phone, seed);
        phone.game.scene.run().unwrap().result
    });
    let mut times: Vec<u32> = flown.collect();
    times.sort();
    times
}

/// Prints what docs/tracks.md reports: `cargo test --no-default-features survey -- --ignored --nocapture`
#[test]
#[ignore = "a measurement"]
fn survey() {
    for name in builtin_names() {
        let racers = [(SKILLED, Free), (ONE_THUMB, Free), (SKILLED, Guided), (NOVICE, Guided)];
        let medians = racers.map(|(racer, assist)| f64::from(times(racer, assist, name, 9)[4]) / 1000.0);
        let pilots = [Seat::Ace, Seat::Pro, Seat::Rookie, Seat::Easy].map(|seat| {
            let mut session = RaceSession::new(builtin(name).unwrap(), DroneSpec::standard(), &[seat], 0);
            session.run(|_| {});
            session.race().racers[0].progress.finish_time().unwrap()
        });
        println!("{name:10} skilled, one thumb, guided, novice: {medians:.1?}  ace, pro, rookie, easy: {pilots:.1?}");
    }
}

#[test]
fn a_simulated_novice_takes_the_first_three_gates_and_wins_about_half_its_easy_races() {
    let (mut clean_starts, mut wins) = (0, 0);
    for seed in 0..50 {
        let (mut phone, mut is_clean) = (Phone::open(&format!("?play=dash&seed={seed}")), true);
        NOVICE.race_watched(&mut phone, seed, |scene, _| {
            let racer = &scene.race().racers[0];
            is_clean &= racer.progress.passed() >= 3 || scene.warning().is_none() && racer.respawns == 0;
        });
        clean_starts += u32::from(is_clean);
        wins += u32::from(phone.state()["drone"]["place"] == 1);
    }
    println!("of 50: {clean_starts} clean starts, {wins} wins");
    assert!(clean_starts >= 45 && (19..=31).contains(&wins), "{clean_starts} clean starts, {wins} wins");
}

#[test]
fn a_simulated_skilled_player_can_earn_gold_on_every_track_and_a_second_thumb_is_worth_about_5_percent() {
    let mut gains = Vec::new();
    for name in builtin_names() {
        let (two_thumbs, one) = (times(SKILLED, Free, name, 3)[0], times(ONE_THUMB, Free, name, 3)[0]);
        assert_eq!([two_thumbs, one].map(|time| builtin(name).unwrap().medal(time)), [GOLD, GOLD - 1], "{name}");
        assert!((60_000..105_000).contains(&one), "{name}: three laps in {one} ms");
        gains.push(f64::from(one) / f64::from(two_thumbs));
    }
    assert!((1.035..1.065).contains(&(gains.iter().sum::<f64>() / gains.len() as f64)), "{gains:?}");
}

#[test]
fn the_camera_stays_out_of_the_scenery_and_nearly_level() {
    let mut frames_pulled_in = 0;
    for name in builtin_names() {
        let (mut phone, mut rng) = (Phone::open(&format!("?play=dash&track={name}&seed=1")), Rng::new(1));
        let mut chase = None;
        phone.send(&[finger(0, Down, Vec2::splat(200.0))]);
        for frame in 0..60 * 90 {
            let swerve = [finger(0, Move, 200.0 + vec2(rng.spread(44.0), rng.range(-25.0, 44.0)))];
            phone.send(&swerve[..usize::from(frame % 70 == 0)]);
            let (game, walls) = (&phone.game, Margins { obstacle: -0.15, ground: -0.15, rim: -9.0 });
            let Scene::Dash(scene) = &game.scene else { panic!("not in a race") };
            let chase = chase.get_or_insert_with(|| Chase::new(&scene.drone(0, 1.0)));
            let camera = chase.follow(scene, 1.0, game.elapsed, &game.cues, Mount::Chase, game.screen.size);
            assert!(
                scene.race().solids.gap(camera.eye, walls) > 0.0 && camera.axes[0].y.abs() < 0.15,
                "{name}: {camera:?}"
            );
            frames_pulled_in += u32::from(camera.eye.distance(scene.drone(0, 1.0).position) < 2.0);
        }
    }
    assert!(frames_pulled_in > 0, "it never came near a wall");
}

#[test]
fn a_quick_race_is_as_the_picker_sets_it_and_one_tap_races_it_again() {
    let disk = Disk::default();
    let mut phone = Phone::with("", &disk);
    phone.press("tracks");
    check_layout(&mut phone, "tracks");
    phone.press_each(&["level", "level", "rivals", "rivals", "rivals", "rivals", "rivals", "laps", "helix"]);
    let mut later = Phone::with("", &disk);
    later.press("play-dash");
    for phone in [phone, later] {
        let Scene::Dash(scene) = &phone.game.scene else { panic!("not in a race") };
        assert_eq!(scene.session().seats(), [&[Seat::Person][..], &[Seat::Pro; 7]].concat());
        assert!(
            scene.race().track.name == "Helix" && scene.race().track.laps == 4 && scene.race().track.medals.is_none()
        );
    }
}

#[test]
fn a_time_trial_shows_laps_and_medals_and_after_gold_brings_the_aces_ghost() {
    let disk = set_to(Free);
    let mut phone = trial("skyline", &disk);
    let page =
        |phone: &Phone| phone.game.page.labels.iter().map(|label| label.text.clone()).collect::<Vec<_>>().join("|");
    ONE_THUMB.race(&mut phone, 1);
    check_layout(&mut phone, "results");
    assert!(
        ["Silver medal", "Laps", "Gold is", " s away"].iter().all(|words| page(&phone).contains(words)),
        "{}",
        page(&phone)
    );

    phone.press("retry");
    assert!(matches!(&phone.game.scene, Scene::Dash(scene) if matches!(scene.rival, Some(Rival::Ghost(_)))));
    SKILLED.race(&mut phone, 1);
    assert!(page(&phone).contains("Gold medal") && page(&phone).contains("Free"), "{}", page(&phone));

    let (mut phone, mut lead) = (trial("skyline", &disk), 0.0);
    SKILLED.race_watched(&mut phone, 1, |scene, _| lead = scene.gap().unwrap_or(lead).max(lead));
    assert!(matches!(&phone.game.scene, Scene::Dash(scene) if matches!(scene.rival, Some(Rival::Ace { .. }))));
    assert!(lead > 5.0, "the ace led by {lead} s");
}

#[test]
fn a_cup_runs_four_tracks_to_a_podium_and_keeps_the_trophy() {
    let mut phone = Phone::open("?seed=1");
    phone.press("cups");
    check_layout(&mut phone, "cups");
    phone.press("cup-1");
    for name in builtin_names().take(4) {
        assert!(
            phone.state()["drone"]["track"] == builtin(name).unwrap().name && phone.state()["drone"]["drones"] == 5
        );
        SKILLED.race(&mut phone, 1);
        check_layout(&mut phone, "results");
        phone.press("next");
    }
    check_layout(&mut phone, "podium");
    assert_eq!(phone.game.save().progress("trophy/0/0"), GOLD);
}

#[test]
fn a_year_of_daily_tracks_is_valid_and_the_rookie_finishes_each() {
    let first = Day::parse("2027-01-01").unwrap().0;
    for day in (first..first + 365).map(Day) {
        let mut session = RaceSession::new(daily(day).with_laps(1), DroneSpec::standard(), &[Seat::Rookie], 0);
        assert_eq!(Chart::complete(&session.race().track, &session.race().solids).unreachable(), None, "{day}");
        session.run(|_| {});
        assert!(session.race().all_finished() && session.race().racers[0].respawns == 0, "{day}");
    }
    assert_eq!(Shell::new("daily").json("check-track daily-2027-01-01")["name"], "Daily 2027-01-01");
}

#[test]
fn the_daily_track_follows_the_date_alone() {
    let hash = |query: &str, day: u32| {
        let mut phone = Phone::open(query);
        phone.game.today = Day(day);
        phone.press("daily");
        let Scene::Dash(scene) = &phone.game.scene else { panic!("not in a race") };
        scene.race().track.fingerprint()
    };
    assert!(hash("?seed=1", 20_900) == hash("?seed=2", 20_900) && hash("", 20_900) != hash("", 20_904));
}
