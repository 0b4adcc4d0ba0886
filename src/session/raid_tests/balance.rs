//! How long each kind of player lasts, and what it scores.

use super::players::{autopilot, novice, tapper, Beat};
use super::{fly, median, raid, sorted};
use crate::ai::dragon::has_target;
use crate::control::DragonControl;
use crate::rules::dragon::{Raid, HEARTS};

fn mean_in_a_minute<Pilot: FnMut(&Raid) -> DragonControl>(seeds: u64, pilot: impl Fn() -> Pilot) -> f64 {
    (0..seeds).map(|seed| f64::from(fly(raid(seed), 60.0, pilot()).score())).sum::<f64>() / seeds as f64
}

#[test]
fn no_blind_beat_scores_a_third_of_the_autopilot() {
    let mut best = (0.0, None);
    for climb in [1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0] {
        for dive in [0.0, 0.3, 0.6, 1.0, 1.4] {
            for share in [0.0, 0.5, 0.9] {
                let beat = Beat { climb, dive, offset: share * climb };
                let score = mean_in_a_minute(20, || beat.player());
                if score > best.0 {
                    best = (score, Some(beat));
                }
            }
        }
    }
    let piloted = mean_in_a_minute(20, autopilot);
    println!("first minute: the autopilot {piloted:.0}, the best blind beat {best:.0?}");
    assert!(best.0 < piloted / 3.0 && best.0 > 1_000.0);
}

#[test]
fn timed_fire_beats_auto_fire_which_beats_holding_it_down() {
    let with = |fire: fn(&Raid, bool) -> bool| {
        let scores = (0..60).map(|seed| {
            let mut pilot = autopilot();
            let flown = fly(raid(seed), 90.0, |raid| {
                let control = pilot(raid);
                DragonControl { fire: fire(raid, control.fire), ..control }
            });
            f64::from(flown.score())
        });
        scores.sum::<f64>() / 60.0
    };
    let (timed, auto, held) = (with(|_, timely| timely), with(|raid, _| has_target(raid)), with(|_, _| true));
    println!("in 90 s: timed {timed:.0}, auto-fire {auto:.0}, held {held:.0}");
    assert!(timed > 1.3 * held && (held..timed).contains(&auto));
}

#[test]
fn a_steady_tapper_is_brought_back_down_and_burns_something() {
    for rate in [2.0, 2.5, 3.0, 5.0] {
        let runs: Vec<Raid> = (0..100).map(|seed| fly(raid(seed), 300.0, tapper(rate))).collect();
        let (times, scores) = (sorted(runs.iter().map(Raid::time)), sorted(runs.iter().map(|run| run.score().into())));
        let burns_early = |&seed: &u64| {
            let tally = fly(raid(seed), 60.0, tapper(rate)).tally;
            tally.longest_chain > 0
        };
        let burners = (0..100).filter(burns_early).count();
        println!(
            "{rate} taps a second: {:.0} s at least, {:.0} s and {} points median, {burners} burn within a minute",
            times[0], times[50], scores[50]
        );
        assert!(times[0] >= 25.0 && burners >= 95);
    }
}

#[test]
fn a_novice_lasts_a_minute_or_two_and_meets_danger_soon() {
    for classic in [false, true] {
        let mut first_dangers = Vec::new();
        let times = (0..100).map(|seed| {
            let (mut pilot, mut danger) = (novice(seed), None);
            let flown = fly(Raid::endless(seed, classic), 600.0, |raid| {
                if raid.country.things().any(|thing| thing.gunner.aim.is_some()) {
                    danger.get_or_insert(raid.time());
                }
                pilot(raid)
            });
            first_dangers.push(danger.unwrap_or(f64::MAX));
            flown.time()
        });
        let (lasts, latest) = (median(times), sorted(first_dangers)[99]);
        println!("novice, classic {classic}: {lasts:.0} s median, first aimed at by {latest:.1} s");
        assert!(lasts > 45.0 && (lasts < 120.0 || classic) && latest < 15.0);
    }
}

#[test]
fn the_autopilot_never_dies_early() {
    assert!((0..100).all(|seed| fly(raid(seed), 45.0, autopilot()).is_alive()));
}

/// Returns the number of raids that it won.
fn survey_autopilot(seeds: u64) -> usize {
    let runs: Vec<Raid> = (0..seeds).map(|seed| fly(raid(seed), 1_800.0, autopilot())).collect();
    let (times, wins) = (sorted(runs.iter().map(Raid::time)), runs.iter().filter(|run| run.has_won()).count());
    let (middle, score) = (times[times.len() / 2], median(runs.iter().map(|run| run.score().into())));
    println!("autopilot: wins {wins} of {seeds}; {:.0} s at least, {middle:.0} s and {score} points median", times[0]);
    assert!((180.0..600.0).contains(&middle), "{times:?}");
    wins
}

#[test]
fn the_autopilot_lasts_some_minutes() {
    survey_autopilot(4);
}

#[test]
#[ignore = "a survey"]
fn the_autopilot_can_win_a_raid_and_does_on_fewer_than_half_of_sixty_seeds() {
    assert!((1..30).contains(&survey_autopilot(60)));
}

#[test]
fn the_eighth_minute_still_has_news() {
    let (mut raid, mut pilot) = (raid(0), autopilot());
    let (mut seen, mut latest_news) = (Vec::new(), 0.0);
    while raid.time() < 540.0 {
        raid.body.hearts = HEARTS;
        raid.tick(pilot(&raid));
        let name = &raid.country.world().unwrap().landscape.piece_at(raid.distance).encounter.name;
        if !seen.contains(&name.as_str()) {
            seen.push(name.as_str());
            latest_news = raid.time();
        }
    }
    assert!(latest_news > 480.0, "{latest_news}");
}
