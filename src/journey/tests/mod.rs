//! The journey's tables and its bookkeeping. `raids.rs` has the dragon's stages flown, and `src/tests/journey.rs` the drone's.

mod goals;
mod raids;

use super::*;
use crate::physics::drone::DroneSpec;
use crate::profile::{profile_in, MemoryStorage, Progress, ProgressKey};
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::track::{Day, Medal, TrackId};
use std::collections::BTreeSet;

#[test]
fn every_stage_and_mission_has_an_id_of_its_own() {
    let stages: Vec<StageId> = Journey::BOTH.into_iter().flat_map(Journey::stages).collect();
    assert_eq!(BTreeSet::from_iter(stages.iter().map(|stage| &stage.get().id)).len(), 2 * 4 * CHAPTER);
    assert_eq!(
        BTreeSet::from_iter(Mission::all().iter().map(|mission| mission.id).filter(|&id| id >= 24)).len(),
        Mission::all().len()
    );
}

#[test]
fn a_stage_opens_when_the_one_before_is_passed_or_has_been_failed_five_times() {
    let (mut progress, stages) = (Progress::default(), Vec::from_iter(Journey::Dash.stages()));
    stages[0].note_try([true, false, true], &mut progress);
    stages[0].note_try([false; 3], &mut progress);
    for _ in 0..5 {
        assert_eq!(Journey::Dash.next(&progress), stages[1]);
        stages[1].note_try([false; 3], &mut progress);
    }
    assert_eq!((Journey::Dash.next(&progress), Journey::Dash.stars(&progress)), (stages[2], 2));
    stages[2..].iter().for_each(|stage| stage.note_try([true; 3], &mut progress));
    assert_eq!(Journey::Dash.next(&progress), stages[1], "what was skipped comes before a missing star");
}

#[test]
fn the_hoard_opens_rewards_once_and_the_first_releases_dragons_stay_open() {
    let mut profile = profile_in(&MemoryStorage::default());
    profile.change_progress(|progress| (0..8).for_each(|id| progress.mark_done(&ProgressKey::Mission(id)))).unwrap();
    let hoard = Hoard::of(&profile);
    assert_eq!(
        (Vec::from_iter(Reward::all_of(Reward::Skin).map(|skin| hoard.opens(skin))), Hoard::unseen(&profile, None)),
        (vec![true, true, true, false, false], None)
    );
    profile.earn(300).unwrap();
    assert_eq!(Hoard::unseen(&profile, None), Some(Reward::Paint(1)));
    assert_eq!(Hoard::unseen(&profile, Some(Journey::Dragon)), None);
    profile.change_progress(|progress| Reward::Paint(1).mark_shown(progress)).unwrap();
    assert_eq!(Hoard::unseen(&profile, None), None);
    for kind in [Reward::Drone, Reward::Dragon, Reward::Paint, Reward::Skin, Reward::Trail] {
        assert!(Reward::all_of(kind).all(|reward| reward.price().is_none() == (reward == kind(0))));
    }
}

#[test]
fn a_streak_forgives_one_missed_day_and_is_not_frozen_by_a_day_in_the_future() {
    let mut profile = profile_in(&MemoryStorage::default());
    let mut fly = |day, journey, medal| Diary::write(&mut profile, journey, Day(day), medal).0;
    let coins = [
        (100, Journey::Dash),
        (100, Journey::Dragon),
        (465, Journey::Dash),
        (101, Journey::Dragon),
        (103, Journey::Dash),
    ]
    .map(|(day, journey)| fly(day, journey, Some(Medal::Silver)));
    assert_eq!((coins, fly(103, Journey::Dash, None)), ([20, 0, 20, 40, 60], 0));
    let diary = Diary(profile.dailies());
    assert_eq!((profile.coins(), [103, 105, 106].map(|today| diary.streak(Day(today)))), (140, [3, 3, 0]));
    assert_eq!(
        [102, 103].map(|day| diary.entry(Journey::Dash, Day(day))),
        [None, Some(Entry { medal: Some(Medal::Silver) })]
    );
}

/// The ace's seconds for a lap of `track` in each drone.
fn laps(track: TrackId) -> Vec<f64> {
    let lap = |&spec: &DroneSpec| {
        let mut session = RaceSession::new(RaceSetup::new(track.load().with_laps(2), &[Seat::ACE], 0).with_drone(spec));
        session.run(|_| ());
        *session.race().racers[0].progress.laps().last().unwrap()
    };
    let laps: Vec<f64> = DroneSpec::models().iter().map(lap).collect();
    println!("{}: {laps:.2?}", track.name());
    laps
}

#[test]
#[ignore = "a survey"]
fn every_drone_beats_the_standard_one_on_some_track_and_loses_to_it_on_another() {
    let all: Vec<Vec<f64>> = TrackId::all().map(laps).collect();
    for drone in 1..DroneSpec::models().len() {
        let wins = all.iter().filter(|laps| laps[drone] < laps[0]).count();
        assert!((2..=all.len() - 2).contains(&wins), "drone {drone} wins on {wins}");
    }
}
