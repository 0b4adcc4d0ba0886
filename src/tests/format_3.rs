//! What format 3 of the track file adds, from the text to the race and into links.

use super::phone::Phone;
use super::simulated::CAREFUL;
use super::support::{finger, fixture, set_to, track};
use crate::control::DroneControl;
use crate::input::assist::Assist::{Free, Guided};
use crate::input::Phase::{Down, Move};
use crate::rules::drone::{Race, RaceEvent};
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::track::{builtin, Track};
use glam::{vec2, vec3, Vec3};

const RING: &str = "bonus: [(position: (30, 10, 9), forward: (1, 0, 0))],";
const SLAB: &str =
    "obstacles: [(shape: Box, center: (90, 40, 0), size: (4, 20, 30), moves: (by: (0, -30, 0), at: 1, seconds: 1))],";

/// A straight sprint along x, with `more` fields.
fn sprint(more: &str) -> String {
    format!(
        "(format: 3, name: \"Sprint\", open: true, {more}
          waypoints: [(position: (0, 10, 0)), (position: (60, 10, 0)), (position: (140, 10, 0))])"
    )
}

/// What happens in the tick in which the drone flies along x through `place`.
fn fly_through(race: &mut Race, place: Vec3) -> Vec<RaceEvent> {
    let drone = &mut race.racers[0].drone;
    (drone.position, drone.velocity) = (place - Vec3::X * 0.05, Vec3::X * 20.0);
    race.tick(&[DroneControl::default()]);
    race.events.iter().map(|&(_, event)| event).collect()
}

fn started(more: &str) -> Race {
    let mut race = Race::standard(track(&sprint(more)), 1);
    race.skip_countdown();
    fly_through(&mut race, vec3(0.0, 10.0, 0.0));
    race
}

#[test]
fn a_bonus_ring_pays_once_and_its_rim_is_not_solid() {
    let mut race = started(RING);
    let before = race.racers[0].charge();
    assert_eq!(fly_through(&mut race, vec3(30.0, 11.6, 9.0)), []);
    assert_eq!(fly_through(&mut race, vec3(30.0, 11.0, 9.0)), [RaceEvent::Bonus(0)]);
    assert_eq!(fly_through(&mut race, vec3(30.0, 10.0, 9.0)), []);
    assert!((0.4..=race.spec.earnings.bonus).contains(&(race.racers[0].charge() - before)));
}

#[test]
fn what_moves_is_in_the_way_only_once_it_has_and_every_pilot_goes_round_it() {
    let mut race = started(SLAB);
    let wall = vec3(87.6, 10.0, 0.0);
    assert_eq!(fly_through(&mut race, wall), []);
    while race.time() < 2.1 {
        fly_through(&mut race, vec3(20.0, 10.0, 0.0));
    }
    assert!(matches!(fly_through(&mut race, wall)[..], [RaceEvent::Crash(_)]));

    for seat in Seat::PILOTS {
        let mut session = RaceSession::new(RaceSetup::new(track(&sprint(SLAB)), &[seat], 0));
        session.run(|_| {});
        assert!(session.race().all_finished() && session.race().racers[0].contacts == 0, "{seat:?}");
    }
}

#[test]
fn the_dragon_catches_a_drone_that_stands_still_and_no_pilot() {
    let mut race = started("dragon: 14,");
    while !fly_through(&mut race, vec3(5.0, 10.0, 0.0)).contains(&RaceEvent::Caught) {
        assert!(race.time() < 20.0 && race.racers[0].respawns == 0);
        race.racers[0].drone.velocity = Vec3::ZERO;
        race.tick(&[DroneControl::default(); 1]);
    }
    let mut session = RaceSession::new(RaceSetup::new(builtin("firestorm").unwrap(), &[Seat::ROOKIE], 0));
    session.run(|_| {});
    assert!(session.race().all_finished() && session.race().racers[0].respawns == 0);
}

#[test]
fn each_feature_needs_the_format_and_makes_another_track_for_records() {
    for (more, field) in [(RING, "`bonus`"), (SLAB, "`moves`"), ("dragon: 14,", "`dragon`")] {
        assert_ne!(track(&sprint(more)).fingerprint(), track(&sprint("")).fingerprint());
        let message = Track::parse(sprint(more).replace("format: 3", "format: 2").as_bytes()).unwrap_err().to_string();
        assert!(message.contains(field) && message.contains("needs `format: 3`"), "{message}");
    }
}

#[test]
fn its_file_its_link_and_its_challenge_open_as_the_same_track() {
    let original = Track::parse(&fixture("track-3.ron")).unwrap();
    assert!(original.bonus.len() == 1 && original.dragon.is_some() && original.obstacles[0].travel.is_some());
    assert!(fixture("challenge-3.txt").starts_with(b"updraft-challenge.3."));
    for name in ["track-3.ron", "track-link-3.txt", "challenge-3.txt"] {
        let mut phone = Phone::open("");
        phone.open_link(fixture(name));
        phone.wait_until(|phone| ["lesson", "play"].contains(&phone.page().name));
        phone.skip_any_lesson();
        assert_eq!(phone.race().race().track.fingerprint(), original.fingerprint(), "{name}");
    }
}

#[test]
fn the_plunge_is_flown_at_200_kmh_on_either_assist() {
    for assist in [Guided, Free] {
        let (mut phone, mut top) = (super::dash::trial("high-dive", &set_to(assist)), 0.0_f32);
        CAREFUL.race_watched(&mut phone, 1, |scene, camera| {
            let drone = &scene.racer().drone;
            top = top.max(3.6 * drone.velocity.length());
            assert!(!(80.0..280.0).contains(&drone.position.y) || camera.axes[0].z > 0.9, "the view spins");
        });
        assert!(top >= 200.0 && phone.race().racer().respawns == 0, "{assist:?}: {top} km/h");
    }
}

#[test]
fn a_thumb_that_stays_down_from_the_dive_does_not_pull_the_drone_into_the_tower() {
    let mut phone = super::dash::trial("high-dive", &set_to(Guided));
    CAREFUL.race_until(&mut phone, 1, |phone| phone.race().racer().drone.position.y < 280.0, |_, _| {});
    phone.send(&[finger(0, Down, vec2(200.0, 200.0)), finger(0, Move, vec2(200.0, 262.0))]);
    phone.wait_until(|phone| phone.race().racer().drone.position.y < 70.0 || phone.race().racer().contacts > 0);
    assert_eq!((phone.race().racer().contacts, phone.race().racer().progress.passed()), (0, 9));
}
