//! The dragon's stages and missions, flown by simulated players. The ignored tests print what docs/measurements.md reports.

use crate::ai::dragon::Trick;
use crate::control::{DragonControl, Wings};
use crate::journey::{Journey, Mission, RunStats, StageId, StageStart, Stat};
use crate::physics::breed::Breed;
use crate::rules::dragon::{Raid, RaidCourse, RaidSetup};
use crate::session::raid_tests::players::{autopilot, in_spells, middling, novice, tapper, trickster, Beat, Follower};
use crate::track::country::Biome;
use crate::track::Terrain;

/// Seconds that a try takes besides its flight: its briefing and its results.
const OVERHEAD: u32 = 12;

type Player = Box<dyn FnMut(&Raid) -> DragonControl>;

fn fly(course: RaidCourse, breed: usize, seconds: f64, mut player: Player) -> RunStats {
    let mut raid = Raid::new(RaidSetup { breed: &Breed::all()[breed], ..RaidSetup::new(course) });
    let mut stats = RunStats::default();
    while !raid.is_over() && raid.time() < seconds {
        let control = player(&raid);
        raid.tick(control);
        stats.watch_raid(&raid, control.wings);
    }
    stats
}

fn try_stage(stage: StageId, start: StageStart, player: Player) -> ([bool; 3], RunStats) {
    let stats = fly(stage.raid_course(start).unwrap(), stage.get().lends.unwrap_or(0), 400.0, player);
    (stage.stars_earned(&stats), stats)
}

fn endless(breed: usize, seed: u64, seconds: f64, player: Player) -> RunStats {
    fly(RaidCourse::Endless(Terrain::new(seed)), breed, seconds, player)
}

fn counts(stage: StageId, stats: &RunStats) -> String {
    format!("{:?}{}", stage.get().goals.map(|goal| stats.get(goal.stat)), if stats.has_finished() { "" } else { "†" })
}

/// A player who reads the goal stops flapping when it says so, and flies a boss's trick, though without dodging.
fn middling_at(stage: StageId, seed: u64) -> Player {
    match stage.get().goals[0].stat {
        Stat::Flaps => Box::new(Follower { flaps: false, ..Follower::MIDDLING }.player(seed)),
        Stat::Bosses => {
            let (mut on_the_way, mut tricks) =
                (middling(seed), Biome::ALL.map(|biome| trickster(Trick::against(biome.boss()), seed)));
            Box::new(move |raid| match raid.country.fight().and(raid.country.biome_at(raid.distance)) {
                Some(biome) => tricks[biome as usize](raid),
                None => on_the_way(raid),
            })
        }
        _ => Box::new(middling(seed)),
    }
}

/// The tries that it took, and their seconds. Six stands for the five failures after which the next stage opens.
fn pass(stage: StageId, player: impl Fn(u64) -> Player) -> (u64, u32) {
    let (mut seconds, mut start) = (0, StageStart::Beginning);
    for tries in 1..=5 {
        let (stars, stats) = try_stage(stage, start, player(tries));
        if stats.has_met_boss() {
            start = StageStart::Boss;
        }
        seconds += stats.get(Stat::Time) + OVERHEAD;
        if stars[0] {
            return (tries, seconds);
        }
    }
    (6, seconds)
}

/// Better and better players, in several styles.
fn expert(number: u64) -> Player {
    let careful = Follower { offset: [0.0, -3.0, 2.0, -5.0, 5.0][number as usize / 4 % 5], ..Follower::CAREFUL };
    match number % 4 {
        0 if number == 0 => Box::new(autopilot()),
        0 | 1 => Box::new(in_spells(careful, 0.9, number)),
        2 => Box::new(in_spells(careful, 0.3 * (number / 20) as f32, number)),
        _ => Box::new(Follower { flaps: false, ..careful }.player(number)),
    }
}

fn lacks_a_star(stage: StageId) -> bool {
    let (mut earned, mut seen) = ([false; 3], Vec::new());
    for number in 0..60 {
        let (stars, stats) = try_stage(stage, StageStart::Beginning, expert(number));
        earned = [0, 1, 2].map(|star| earned[star] || stars[star]);
        seen.push(counts(stage, &stats));
        if earned == [true; 3] {
            break;
        }
    }
    println!(
        "{} {:?}: {earned:?} in {} tries: {}",
        stage.get().id,
        stage.get().goals,
        seen.len(),
        seen[..seen.len().min(14)].join(" ")
    );
    earned != [true; 3]
}

#[test]
fn the_novice_passes_the_first_five_stages() {
    for stage in Journey::Dragon.stages().take(5) {
        let (tries, _) = pass(stage, |seed| Box::new(novice(seed)));
        println!("{}: {tries} tries", stage.get().id);
        assert!(tries <= 5, "{}", stage.get().id);
    }
}

#[test]
fn every_star_is_earned() {
    assert_eq!(Vec::from_iter(Journey::Dragon.stages().filter(|&stage| lacks_a_star(stage))), []);
}

#[test]
#[ignore = "a survey"]
fn the_middling_player_finishes_the_journey() {
    for journey in 0..9 {
        let passes: Vec<_> = Journey::Dragon
            .stages()
            .map(|stage| pass(stage, |seed| middling_at(stage, 100 * journey + seed)))
            .collect();
        let tries: Vec<u64> = passes.iter().map(|pass| pass.0).collect();
        println!("{} minutes, tries {tries:?}", passes.iter().map(|pass| pass.1).sum::<u32>() / 60);
        assert!(tries.iter().filter(|&&tries| tries > 5).count() <= 2);
    }
}

#[test]
fn blind_players_do_no_mission() {
    let mut done = Vec::new();
    for seed in 0..24 {
        let beat = Beat { climb: 1.5 + 0.5 * (seed % 4) as f32, dive: 0.2 * (seed / 4 % 3) as f32, offset: 0.0 };
        let players: [Player; 2] = [Box::new(beat.player()), Box::new(tapper(1.25 + 0.25 * (seed % 6) as f32))];
        for stats in players.map(|player| endless(0, seed, 300.0, player)) {
            done.extend(
                Mission::all()
                    .iter()
                    .map(|mission| mission.goal)
                    .filter(|goal| goal.is_met(&stats))
                    .map(|goal| (goal.stat, stats.get(goal.stat))),
            );
        }
    }
    assert_eq!(done, []);
}

/// Climbs, dives, and pulls up until it has come round.
fn looper() -> Player {
    Box::new(|raid| match raid.time() {
        ..3.0 => DragonControl { flap: raid.dragon.ticks_since_flap() > 30, ..DragonControl::default() },
        time => DragonControl {
            wings: Wings::Gliding,
            pitch: if time < 3.7 {
                -127
            } else if time < 4.8 {
                0
            } else {
                127
            },
            ..DragonControl::default()
        },
    })
}

#[test]
fn every_mission_can_be_done() {
    let mut left = Mission::all().to_vec();
    for seed in 0..24 {
        let mut silent = expert(4 * seed + 1);
        let players =
            [expert(0), expert(seed), looper(), Box::new(move |raid| DragonControl { fire: false, ..silent(raid) })];
        for stats in players.map(|player| endless(if seed < 12 { 0 } else { 2 }, seed, 450.0, player)) {
            left.retain(|mission| !mission.goal.is_met(&stats));
        }
        println!("after seed {seed}: {left:?}");
        if left.is_empty() {
            return;
        }
    }
    panic!("{left:?}");
}

#[test]
fn every_dragon_is_better_than_each_other_one_at_something() {
    let merits = |breed: &Breed| [breed.pitch, breed.flap, breed.support, breed.dive, breed.reach, breed.hearts as f32];
    for (one, other) in Breed::all().iter().flat_map(|one| Breed::all().iter().map(move |other| (one, other))) {
        assert!(one == other || merits(one).into_iter().zip(merits(other)).any(|(own, theirs)| own > theirs));
    }
}

#[test]
#[ignore = "a survey"]
fn every_dragon_scores_within_a_third_of_the_standard_one() {
    let medians = |breed: usize| {
        let raids: Vec<RunStats> = (0..60).map(|seed| endless(breed, seed, 600.0, Box::new(middling(seed)))).collect();
        let medians = [Stat::Time, Stat::Score, Stat::Glide, Stat::Perfects].map(|stat| {
            let mut counts: Vec<u32> = raids.iter().map(|stats| stats.get(stat)).collect();
            counts.sort_unstable();
            counts[counts.len() / 2]
        });
        println!("dragon {breed}: seconds, score, longest glide and perfect swoops are {medians:?}");
        medians
    };
    let [_, standard, ..] = medians(0);
    for breed in 1..Breed::all().len() {
        let [seconds, score, ..] = medians(breed);
        assert!(seconds > 30 && 3 * score.abs_diff(standard) < standard, "dragon {breed}: {seconds} s, {score} points");
    }
}
