//! The six bosses against six players that each know one trick, and against the blind rhythm.

use super::players::{trickster, Beat};
use crate::ai::dragon::Trick;
use crate::control::DragonControl;
use crate::rules::dragon::{Phase, Raid};
use crate::track::country::{Biome, Catalogue, Role, Stop};

const SEEDS: u64 = 10;

/// A raid that begins at the boss of `biome`, as the region of this number.
pub fn at_boss(biome: Biome, region: usize, seed: u64) -> Raid {
    let stop = |role| Stop { encounter: Catalogue::newest().only(biome, role), biome, region };
    let mut raid = Raid::through(&[stop(Role::Interlude), stop(Role::Lair)], seed, false);
    let mut dragon = raid.dragon;
    dragon.position.y = raid.country.ground().unwrap().at(0.0).line.into();
    raid.place_dragon(dragon);
    raid
}

/// The raid when the fight is over.
fn fight(mut raid: Raid, mut player: impl FnMut(&Raid) -> DragonControl) -> Raid {
    while raid.is_alive()
        && raid.country.boss().is_none_or(|boss| matches!(boss.phase, Phase::Waiting | Phase::Fighting))
    {
        raid.tick(player(&raid));
        assert!(raid.time() < 120.0);
    }
    raid
}

#[test]
fn each_trick_beats_its_own_boss_and_two_others_at_the_most() {
    let mut faults = Vec::new();
    for own in Biome::ALL {
        let trick = Trick::against(own.boss());
        let wins = Biome::ALL.map(|biome| {
            let fights: Vec<Raid> =
                (0..SEEDS).map(|seed| fight(at_boss(biome, 1, seed), trickster(trick, seed))).collect();
            if biome == own {
                let about = |raid: &Raid| {
                    (raid.time().round(), raid.country.boss().unwrap().hits, raid.body.hearts, raid.killed_by)
                };
                println!("  seconds, blows, hearts left: {:?}", Vec::from_iter(fights.iter().map(about)));
            }
            fights.iter().filter(|raid| raid.tally.bosses == 1).count()
        });
        println!("{trick:?} wins {wins:?} of {SEEDS}");
        let others = Biome::ALL.into_iter().filter(|&biome| biome != own && wins[biome as usize] > 0).count();
        if wins[own as usize] < 7 || others > 2 {
            faults.push(trick);
        }
    }
    assert_eq!(faults, []);
}

/// Blind beats of every length, each begun at several heights and at three points of its round.
#[test]
fn the_blind_rhythm_beats_the_first_boss_and_at_no_height_any_other() {
    let mut beats = Vec::new();
    for climb in [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0] {
        for dive in [0.0, 0.3, 0.6, 1.0] {
            for height in [-8.0, 0.0, 10.0, 20.0] {
                beats.extend([0.0, 0.5, 0.9].map(|share| (Beat { climb, dive, offset: share * climb }, height)));
            }
        }
    }
    let wins = Biome::ALL.map(|biome| {
        let wins = |&&(beat, height): &&(Beat, f64)| {
            let mut raid = at_boss(biome, 1, 0);
            raid.dragon.position.y += height;
            fight(raid, beat.player()).tally.bosses == 1
        };
        beats.iter().filter(wins).count()
    });
    println!("of {} blind beats, {wins:?} win", beats.len());
    assert!(wins[0] > 0 && wins[1..] == [0; 5]);
}
