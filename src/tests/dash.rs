//! Drone Dash as a whole: its tracks, its modes, and how simulated players fare in it.

use super::pages::check_layout;
use super::phone::Phone;
use super::racecraft::Slides;
use super::simulated::{Aim, Pedals, Racer, BOT, CAREFUL, CAREFUL_AND_CRAFTY, LAZY, MIDDLING, NOVICE, SKILLED};
use super::subcommands::Shell;
use super::support::finger;
use super::support::set_to;
use super::survey::{pilot, solo};
use crate::ai::NavGraph;
use crate::input::assist::Assist::{Free, Guided};
use crate::input::Phase::{Down, Move};
use crate::math::Rng;
use crate::physics::solids::Margins;
use crate::profile::MemoryStorage;
use crate::scene::GhostFlight;
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::track::{
    builtin, builtin_names, daily, Day,
    Medal::{Bronze, Gold, Silver},
};
use glam::{vec2, Vec2};
use std::cell::RefCell;

/// A phone at the start of a time trial.
pub fn trial(track: &str, storage: &MemoryStorage) -> Phone {
    let mut phone = Phone::with("?seed=1", storage);
    phone.press("tracks");
    if phone.page().buttons.iter().any(|button| button.id == "level") {
        phone.press("mode");
    }
    for _ in 0..2 {
        if !phone.has_button(track) {
            // Two rows, and then a rest so that the list is not flung.
            phone.drag(&[[vec2(300.0, 305.0)].as_slice(), &[vec2(300.0, 5.0); 30]].concat());
            phone.wait(1.0);
        }
    }
    phone.press(track);
    phone
}

#[test]
fn a_simulated_novice_takes_the_first_three_gates() {
    let is_clean = |&seed: &u64| {
        let (mut phone, mut is_clean) = (Phone::open(&format!("?play=dash&seed={seed}")), true);
        NOVICE.race_until(
            &mut phone,
            seed,
            |phone| phone.number("/drone/gates") >= 3.0,
            |scene, _| {
                is_clean &= scene.player().warning().is_none() && scene.race().racers[0].respawns == 0;
            },
        );
        is_clean
    };
    assert!((0..30).filter(is_clean).count() >= 27);
}

#[test]
fn each_medal_is_within_reach_of_its_simulated_player_on_every_track() {
    for name in builtin_names() {
        let medal = |racer, assist| builtin(name).unwrap().medal((1000.0 * solo(racer, assist, name, 0)) as u32);
        // The racing line is too fine for a simulated hand on some tracks, and its kicks too fierce on others.
        let styles =
            [SKILLED, Racer { slides: Slides::Never, ..SKILLED }, Racer { aim: Aim::RingAfterRing, ..SKILLED }];
        let gold = styles.into_iter().map(|racer| medal(racer, Free)).find(|&medal| medal == Some(Gold)).flatten();
        let medals = [gold, medal(CAREFUL, Guided), medal(MIDDLING, Guided)];
        assert!(
            medals[..2] == [Some(Gold), Some(Silver)] && matches!(medals[2], Some(Bronze | Silver)),
            "{name}: {medals:?}"
        );
    }
}

#[test]
fn care_timing_and_a_second_thumb_all_pay() {
    let total = |racer, assist| ["skyline", "quayside"].iter().map(|track| solo(racer, assist, track, 1)).sum::<f64>();
    let with = |second_thumb, racer| Racer { second_thumb, ..racer };
    let (careful, skilled) = (total(CAREFUL, Guided), total(SKILLED, Free));
    assert!(careful < 0.97 * total(LAZY, Guided) && total(CAREFUL_AND_CRAFTY, Guided) < 0.92 * total(LAZY, Guided));
    assert!((0.97..1.0).contains(&(total(with(Pedals::BoostTimed, CAREFUL), Guided) / careful)));
    assert!(skilled < total(with(Pedals::BoostHeld, SKILLED), Free));

    let ace = pilot("ace", "skyline") + pilot("ace", "quayside");
    assert!(skilled < 1.08 * ace && total(BOT, Free) < 1.03 * ace);
}

#[test]
fn the_pedals_are_taught_in_the_first_race_and_not_again_once_they_have_been_used() {
    let storage = MemoryStorage::default();
    let tips = |racer: Racer| {
        let (mut phone, tips) = (Phone::with("?play=dash&seed=1", &storage), RefCell::new(Vec::new()));
        let is_done = |phone: &Phone| {
            tips.borrow_mut().extend(phone.state()["tip"].as_str().map(str::to_owned));
            phone.number("/drone/lap") > 1.0
        };
        racer.race_until(&mut phone, 1, is_done, |_, _| {});
        tips.borrow_mut().dedup();
        tips.take()
    };
    let first = tips(CAREFUL);
    assert!(["middles", "bonus", "slide-tip", "boost"].iter().all(|tip| first.contains(&tip.to_string())), "{first:?}");
    for _ in 0..2 {
        tips(Racer { second_thumb: Pedals::BoostTimed, ..CAREFUL_AND_CRAFTY });
    }
    assert!(tips(CAREFUL).is_empty());
}

#[test]
fn the_camera_stays_out_of_the_scenery_and_leans_no_more_than_a_little() {
    let mut frames_pulled_in = 0;
    for name in builtin_names() {
        let (mut phone, mut rng) = (Phone::open(&format!("?play=dash&track={name}&seed=1")), Rng::new(1));
        phone.send(&[finger(0, Down, Vec2::splat(200.0))]);
        for frame in 0..60 * 90 {
            let swerve = [finger(0, Move, 200.0 + vec2(rng.spread(44.0), rng.range(-25.0, 44.0)))];
            phone.send(&swerve[..usize::from(frame % 70 == 0)]);
            let walls = Margins { obstacle: -0.15, ground: -0.15, rim: -9.0, sweep: 0.0 };
            let scene = phone.race();
            let camera = scene.player().camera;
            assert!(
                scene.race().solids.gap(camera.eye, walls) > 0.0 && camera.axes[0].y.abs() < 0.2,
                "{name}: {camera:?}"
            );
            if camera.eye.distance(scene.drone(0, 1.0).position) < 2.0 {
                frames_pulled_in += 1;
            }
        }
    }
    assert!(frames_pulled_in > 0, "it never came near a wall");
}

#[test]
fn a_quick_race_is_as_the_picker_sets_it_and_one_tap_races_it_again() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::with("", &storage);
    phone.press("tracks");
    check_layout(&mut phone, "tracks");
    phone.press_each(&["level", "level", "level", "rivals", "rivals", "rivals", "rivals", "rivals", "laps", "helix"]);
    let mut later = Phone::with("", &storage);
    later.press("play-dash");
    for phone in [phone, later] {
        let scene = phone.race();
        assert_eq!(scene.session().setup().seats, [&[Seat::Person(0)][..], &[Seat::PRO; 7]].concat());
        assert!(
            scene.race().track.name == "Helix" && scene.race().track.laps == 4 && scene.race().track.medals.is_none()
        );
    }
}

#[test]
fn a_time_trial_shows_laps_and_medals_and_after_gold_brings_the_aces_ghost() {
    let storage = set_to(Free);
    let mut phone = trial("skyline", &storage);
    let cautious = Racer { second_thumb: Pedals::Unused, ..CAREFUL };
    let page = |phone: &Phone| phone.page().labels.iter().map(|label| label.text.clone()).collect::<Vec<_>>().join("|");
    let is_over = |phone: &Phone| phone.game.scene.is_over();
    cautious.race_meddled(&mut phone, 1, is_over, |scene, _, thumbs| thumbs.brakes = scene.race().time() < 8.0);
    check_layout(&mut phone, "results");
    assert!(phone.details().contains("Laps"));
    assert!(["Silver|", "Gold is", " s away"].iter().all(|words| page(&phone).contains(words)), "{}", page(&phone));

    phone.press("retry");
    assert!(matches!(phone.race().ghosts[0].flight, GhostFlight::Recorded(_)));
    Racer { second_thumb: Pedals::Unused, ..SKILLED }.race(&mut phone, 1);
    assert!(page(&phone).contains("Gold|") && page(&phone).contains("The ace is"), "{}", page(&phone));

    let (mut phone, mut lead) = (trial("skyline", &storage), 0.0);
    cautious.race_watched(&mut phone, 1, |scene, _| lead = scene.gap().unwrap_or(lead).max(lead));
    assert!(matches!(phone.race().ghosts[0].flight, GhostFlight::Ace { .. }));
    assert!(lead > 5.0, "the ace led by {lead} s");

    phone.press("retry");
    BOT.race(&mut phone, 1);
    assert!(page(&phone).contains("Ace|") && page(&phone).contains("You beat the ace by"), "{}", page(&phone));
}

#[test]
fn a_cup_runs_four_tracks_to_a_podium_and_keeps_the_trophy() {
    let mut phone = Phone::open("?seed=1");
    phone.press("tracks");
    check_layout(&mut phone, "tracks");
    phone.press_each(&["level", "cup-1"]);
    for name in builtin_names().take(4) {
        assert!(
            phone.state()["drone"]["track"] == builtin(name).unwrap().name && phone.state()["drone"]["drones"] == 6
        );
        SKILLED.race(&mut phone, 1);
        check_layout(&mut phone, "results");
        phone.press("details");
        check_layout(&mut phone, "details");
        assert!(["Breeze Cup after", "Nova", "dives for apexes"].iter().all(|words| phone.words().contains(words)));
        phone.press("coach");
        check_layout(&mut phone, "coach");
        phone.press_each(&["close"]);
        phone.wait(0.5);
        phone.press("next");
    }
    check_layout(&mut phone, "podium");
    assert_eq!(phone.game.profile.progress().get_named("trophy/0/0"), Gold.level());
}

#[test]
fn a_year_of_daily_tracks_is_valid_and_the_rookie_finishes_each() {
    let first = Day::parse("2027-01-01").unwrap().0;
    for day in (first..first + 365).map(Day) {
        let mut session = RaceSession::new(RaceSetup::new(daily(day).with_laps(1), &[Seat::ROOKIE], 0));
        assert_eq!(NavGraph::complete(session.race().airspace()).unreachable(), None, "{day}");
        session.run(|_| {});
        assert!(session.race().all_finished() && session.race().racers[0].respawns == 0, "{day}");
    }
    assert_eq!(Shell::new("daily").json("check-track daily-2027-01-01")["name"], "Daily 2027-01-01");
}

#[test]
fn the_daily_track_follows_the_date_alone() {
    let hash = |query: &str, day: u32| {
        let mut phone = Phone::open(query);
        phone.today = Day(day);
        phone.press("daily");
        let scene = phone.race();
        scene.race().track.fingerprint()
    };
    assert!(hash("?seed=1", 20_900) == hash("?seed=2", 20_900) && hash("", 20_900) != hash("", 20_904));
}

#[test]
fn in_the_later_cups_each_gate_is_in_sight_for_most_of_a_second_before_it_is_reached() {
    let walls = Margins { obstacle: -0.4, ground: -0.4, rim: -9.0, sweep: 0.0 };
    for name in builtin_names().skip(8) {
        let count = builtin(name).unwrap().gate_count();
        let (mut phone, mut frames_seen) = (trial(name, &set_to(Guided)), vec![0; count]);
        let is_round = |phone: &Phone| phone.number("/drone/gates") >= count as f64;
        CAREFUL.race_until(&mut phone, 0, is_round, |scene, camera| {
            let (race, passed) = (scene.race(), scene.race().racers[0].progress.passed());
            let gate = race.track.gate(passed).centre;
            frames_seen[passed] +=
                u32::from(camera.sees(gate).is_some() && race.solids.is_clear(camera.eye, gate, walls));
        });
        assert!(frames_seen.iter().all(|&frames| frames >= 48), "{name}: {frames_seen:?}");
    }
}
