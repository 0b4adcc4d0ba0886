//! Pilots among winds and things that swing, safe respawns, and the one verdict on a track that has them.

use super::phone::Phone;
use super::subcommands::Shell;
use super::support::track;
use crate::ai::{NavGraph, TrackCheck};
use crate::control::DroneControl;
use crate::editor::{Trial, Trouble, Verdict};
use crate::rules::drone::{Race, RaceEvent, Racer};
use crate::rules::Rules;
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::time::ticks;
use crate::track::ordeal;
use std::rc::Rc;

/// Three gates in a row, 70 m apart and 12 m up, with `more` fields. Alone, the ace takes about 5 s.
fn sprint(more: &str) -> String {
    let gates = [0, 70, 140].map(|x| format!("(position: ({x}, 12, 0), radius: 3),")).concat();
    format!("(format: 2, name: \"Row\", open: true, waypoints: [{gates}], {more})")
}

fn load(centre: [i32; 3], side: i32, by: [i32; 3], period: f32) -> String {
    format!("(shape: Box, center: {centre:?}, size: {:?}, swing: (by: {by:?}, period: {period})),", [side; 3])
}

/// A cube of 30 m round the gate at `x`.
fn wind(x: i32, velocity: [i32; 3]) -> String {
    format!("(center: ({x}, 15, 0), size: (30, 30, 30), velocity: {velocity:?}),")
}

fn raced(text: &str, seats: &[Seat]) -> Vec<Racer> {
    let mut session = RaceSession::new(RaceSetup::new(track(text), seats, 1));
    session.run(|_| {});
    session.race().racers.clone()
}

/// Each pilot finishes alone without a wreck and within `limit` seconds, the ace no later than the pro. So does a pack.
fn assert_flown(text: &str, limit: f64) {
    assert_eq!(TrackCheck::run(&Rc::new(track(text))), Ok(()));
    let alone = Seat::PILOTS.map(|seat| raced(text, &[seat]).remove(0));
    let times = alone.each_ref().map(|racer| racer.progress.finish_time().unwrap_or(f64::MAX));
    assert!(times.iter().all(|&time| time < limit) && times[2] <= times[1], "{times:?}");
    assert_eq!(alone.map(|racer| racer.respawns), [0; 3]);
    assert!(raced(text, &[Seat::PILOTS, Seat::PILOTS].concat()).iter().all(|racer| racer.progress.finished()));
}

#[test]
fn a_load_that_swings_along_a_leg_is_gone_round() {
    assert_flown(&sprint(&format!("obstacles: [{}]", load([35, 12, 0], 6, [14, 0, 0], 4.0))), 9.0);
}

#[test]
fn so_is_one_that_is_too_quick_to_time() {
    assert_flown(&sprint(&format!("obstacles: [{}]", load([100, 12, 0], 3, [0, 0, 3], 0.4))), 9.0);
}

#[test]
fn a_load_is_waited_for_when_the_way_round_is_long() {
    let walls = [-52, 52].map(|z| format!("(shape: Box, center: (35, 40, {z}), size: (2, 80, 96)),")).concat();
    let lintel =
        "(shape: Box, center: (35, 49, 0), size: (2, 62, 8)), (shape: Box, center: (35, 3, 0), size: (2, 6, 8)),";
    let text = sprint(&format!("obstacles: [{walls} {lintel} {}]", load([29, 12, 0], 9, [0, 0, 25], 5.0)));
    let race = Race::standard(track(&text), 1);
    let graph = NavGraph::complete(race.airspace());
    assert!(graph.leg(1).unwrap().length() < 75.0 && graph.hazards(1).is_swept);
    assert_flown(&text, 14.0);
}

#[test]
fn a_gate_that_a_load_swings_to_and_fro_through_is_taken_from_the_side() {
    assert_flown(&sprint(&format!("obstacles: [{}]", load([76, 12, 0], 8, [15, 0, 0], 5.0))), 22.0);
}

#[test]
fn a_gate_in_an_updraft_that_cannot_be_hovered_in_is_taken_with_a_run_up() {
    for x in [0, 70] {
        assert_flown(&sprint(&format!("winds: [{}]", wind(x, [0, 13, 0]).repeat(2))), 18.0);
    }
}

#[test]
fn a_gale_between_two_gates_is_gone_round() {
    assert_flown(&sprint("winds: [(center: (35, 15, 0), size: (40, 30, 30), velocity: (-55, 0, 0))]"), 13.0);
}

#[test]
fn a_pack_takes_turns_at_a_small_gate_that_it_must_turn_back_from() {
    let text = "(format: 2, name: \"Spur\", laps: 3, waypoints: [(position: (0, 2, 0), forward: (1, 0, 0), radius: 2),
        (position: (40, 2, 0), forward: (1, 0, 0), radius: 0.5, gate: Square), (position: (0, 2, 12), forward: (-1, 0, 0))])";
    let slowest_alone = raced(text, &[Seat::ROOKIE])[0].progress.finish_time().unwrap();
    for racer in raced(text, &[Seat::ROOKIE, Seat::PRO, Seat::ACE, Seat::PRO]) {
        assert!(racer.progress.finish_time().unwrap() < 1.3 * slowest_alone, "{:?}", racer.progress.laps());
    }
}

/// The wrecks of a player who is put back at the middle gate `wait` ticks after "go", and then only hovers.
fn wrecks_after_respawn(text: &str, rules: Rules, wait: u32) -> usize {
    let setup = RaceSetup { rules, ..RaceSetup::new(track(text), &[Seat::Person(0)], 0) };
    let mut race = RaceSession::new(setup).race().resumed_after(2);
    let mut wrecks = 0;
    for tick in 0..wait + ticks(8.0) {
        let hover = crate::ai::flight::steer(&race.in_air(0), &race.spec, -4.0 * race.racers[0].drone.velocity, 0.0);
        race.tick(&[DroneControl { respawn: tick == wait, ..hover }]);
        wrecks +=
            race.events.iter().filter(|(_, event)| matches!(event, RaceEvent::Crash(_) | RaceEvent::Bump(_))).count();
    }
    let from_gate = race.racers[0].drone.position - race.track.gate(1).centre;
    assert!(
        wrecks > 0 || from_gate.x < 0.5 && from_gate.length() < 3.0 + 5.0,
        "it stays by its gate, and gains nothing"
    );
    wrecks
}

#[test]
fn a_player_is_put_back_out_of_a_loads_way_but_under_earlier_rules_where_they_were() {
    let text = sprint(&format!("obstacles: [{}]", load([70, 12, 4], 5, [0, 0, 9], 2.0)));
    for wait in [50, 110, 170] {
        assert_eq!(wrecks_after_respawn(&text, Rules::PRESENT, wait), 0);
    }
    assert!(wrecks_after_respawn(&text, Rules::BOOST, 50) > 0);
}

#[test]
fn with_no_shelter_by_the_gate_a_player_is_held_until_the_load_has_gone_by() {
    let text = sprint(&format!("obstacles: [{}]", load([70, 12, 12], 20, [0, 0, 30], 6.0)));
    for wait in (0..ticks(6.0)).step_by(60) {
        let mut race = Race::standard(track(&text), 1).resumed_after(2);
        // A drone that is asked to go back at once is never in the air meanwhile.
        for _ in 0..wait {
            race.tick(&[DroneControl { respawn: true, ..DroneControl::default() }]);
        }
        while race.racers[0].respawning || wait == 0 && race.time() < 0.1 {
            race.tick(&[DroneControl::default()]);
        }
        for _ in 0..ticks(0.5) {
            race.tick(&[DroneControl::default()]);
            assert!(!race.racers[0].touching, "{wait} ticks after go");
        }
    }
}

fn editors_verdict(text: &str) -> Verdict {
    let mut trial = Trial::new(Rc::new(track(text)));
    while trial.verdict == Verdict::Checking {
        trial.advance();
    }
    trial.verdict
}

#[test]
fn a_gate_in_a_gale_has_one_verdict_and_still_opens_with_that_named() {
    let text = sprint(
        "winds: [(center: (0, 90, 0), size: (9, 9, 9), velocity: (3, 0, 0)),
        (center: (70, 25, 0), size: (50, 50, 50), velocity: (-58, 0, 0))]",
    );
    let shell = Shell::new("gale");
    shell.write("track.ron", &text);
    let (status, printed) = shell.run("check-track track.ron");
    assert!(status == 1 && printed.contains("waypoint 2 of 3: no run at it gets through wind 2"), "{printed}");
    assert_eq!(editors_verdict(&text), Verdict::Faulty(1, Trouble::Gale));

    for arrival in [track(&text).link("https://example.org/").unwrap(), text] {
        let mut phone = Phone::open("");
        phone.open_link(arrival);
        while phone.page().name == "checking" {
            phone.wait(0.1);
        }
        assert_eq!(phone.state()["notice"], "Your track: Row. Gate 2: the wind is too strong");
        phone.skip_any_lesson();
        assert_eq!((phone.race().race().track.name.as_str(), phone.game.profile.library().len()), ("Row", 1));
    }
}

#[test]
fn the_editor_times_the_ace_as_a_race_does_however_its_practice_is_shared_out() {
    let text = sprint(&format!("obstacles: [{}]", load([76, 12, 0], 8, [15, 0, 0], 5.0)));
    let mut session = RaceSession::new(RaceSetup::new(track(&text), &[Seat::ACE], 0));
    session.run(|_| {});
    assert_eq!(editors_verdict(&text), Verdict::Flyable(Some(session.race().racers[0].progress.finish_split())));
}

#[test]
fn ordeals_have_pieces_on_gates_and_some_that_cannot_be_hovered_in() {
    let races: Vec<Race> = (0..40).map(|seed| Race::standard(ordeal(seed), 1)).collect();
    let count = |is_so: &dyn Fn(&Race, glam::Vec3) -> bool| {
        races.iter().filter(|race| race.track.gates().any(|gate| is_so(race, gate.centre))).count()
    };
    assert!(count(&|race, gate| race.solids.sweep_gap(gate) < 0.0) >= 10);
    assert!(count(&|race, gate| !race.spec.can_hold(-race.track.wind_at(gate))) >= 3);
}

#[test]
fn a_sample_of_ordeals_is_finished_with_the_ace_ahead() {
    let ordeals = &Shell::new("ordeals").json("bench --track skyline --ordeals 12")["ordeals"];
    let counts = ["refused", "unfinished", "ace_behind"].map(|list| ordeals[list].as_array().unwrap().len());
    assert!(ordeals["races"] == 12 && counts == [0; 3], "{ordeals}");
}
