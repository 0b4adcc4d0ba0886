//! The journey's tables and its bookkeeping. `raids.rs` has the dragon's stages flown, and `src/tests/journey.rs` the drone's.

mod goals;
mod raids;

use super::*;
use crate::physics::drone::DroneSpec;
use crate::profile::Profile;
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
    Hoard::earn(&mut profile, 300).unwrap();
    assert_eq!(Hoard::unseen(&profile, None), Some(Reward::Paint(1)));
    assert_eq!(Hoard::unseen(&profile, Some(Journey::Dragon)), None);
    profile.change_progress(|progress| Reward::Paint(1).mark_shown(progress)).unwrap();
    assert_eq!(Hoard::unseen(&profile, None), None);
    for kind in [Reward::Drone, Reward::Dragon, Reward::Paint, Reward::Skin, Reward::Trail] {
        assert!(Reward::all_of(kind).all(|reward| reward.price().is_none() == (reward == kind(0))));
    }
}

fn open_for_coins(profile: &Profile) -> Vec<Reward> {
    let all = [Reward::Paint, Reward::Skin, Reward::Trail].into_iter().flat_map(|kind| Reward::all_of(kind).skip(1));
    all.filter(|&reward| Hoard::of(profile).opens(reward)).collect()
}

#[test]
fn coins_go_toward_what_the_player_chose_and_a_new_choice_closes_nothing() {
    let mut profile = profile_in(&MemoryStorage::default());
    Hoard::earn(&mut profile, 300).unwrap();
    assert_eq!(open_for_coins(&profile), [], "nothing is bought unasked");
    Hoard::save_for(&mut profile, Reward::Paint(1)).unwrap();
    Hoard::save_for(&mut profile, Reward::Skin(4)).unwrap();
    Hoard::earn(&mut profile, 1_000).unwrap();
    assert_eq!((open_for_coins(&profile), Hoard::of(&profile).coins), (vec![Reward::Paint(1)], 1_050));
    Hoard::save_for(&mut profile, Reward::Trail(2)).unwrap();
    let hoard = Hoard::of(&profile);
    assert_eq!(
        open_for_coins(&profile),
        [Reward::Paint(1), Reward::Trail(2)],
        "what they can afford is theirs at once"
    );
    assert_eq!((hoard.coins, hoard.saving_for), (250, Some(Reward::Skin(4))));
}

#[test]
fn devices_that_saved_for_different_things_keep_both_in_a_merge() {
    let [mut one, other] = [Reward::Paint(4), Reward::Trail(3)].map(|reward| {
        let mut profile = Profile::open(Box::new(MemoryStorage::default()), reward.choice().1 as u64);
        Hoard::save_for(&mut profile, reward).unwrap();
        Hoard::earn(&mut profile, 1_210).unwrap();
        profile
    });
    one.import(&other.export()).unwrap();
    assert_eq!((open_for_coins(&one), Hoard::of(&one).coins), (vec![Reward::Paint(4), Reward::Trail(3)], 220));
}

#[test]
fn the_coins_of_a_format_2_save_open_what_they_did_whatever_is_saved_for() {
    use Reward::{Paint, Skin, Trail};
    let released = [
        (Paint(1), 250),
        (Skin(1), 550),
        (Trail(1), 950),
        (Paint(2), 1450),
        (Skin(2), 2000),
        (Paint(3), 2700),
        (Trail(2), 3500),
        (Skin(3), 4400),
        (Paint(4), 5400),
        (Trail(3), 6600),
        (Skin(4), 8000),
    ];
    for (reward, coins) in released {
        let opens = [coins - 1, coins].map(|coins| {
            let mut profile = profile_in(&MemoryStorage::default());
            profile.change_progress(|progress| progress.raise(&ProgressKey::EarlierCoins, coins)).unwrap();
            Hoard::save_for(&mut profile, Skin(4)).unwrap();
            Hoard::of(&profile).opens(reward)
        });
        assert_eq!(opens, [false, true], "{reward:?}");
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
