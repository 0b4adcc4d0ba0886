//! How the wings answer a thumb, and that nothing grows with time.

use super::players::{never_resting, tapper};
use super::{fly, raid};
use crate::control::DragonControl;
use crate::rules::dragon::{Raid, HEARTS};
use crate::time::{ticks, DT};

#[test]
fn a_flap_gives_half_its_push_within_170_ms_and_goes_on_for_half_a_second() {
    let (mut flapping, mut falling) = (Raid::open_sky(), Raid::open_sky());
    let pushed: Vec<f32> = (0..ticks(0.6))
        .map(|tick| {
            flapping.tick(DragonControl { flap: tick == 0, ..DragonControl::default() });
            falling.tick(DragonControl::default());
            flapping.dragon.velocity.y - falling.dragon.velocity.y
        })
        .collect();
    let most = pushed.iter().copied().fold(0.0, f32::max);
    let [half, nearly_all] =
        [0.5, 0.99].map(|share| (1 + pushed.iter().position(|&so_far| so_far >= share * most).unwrap()) as f32 * DT);
    println!("half of a flap in {half:.3} s, and 99% in {nearly_all:.3} s");
    assert!(half < 0.17 && (0.4..0.55).contains(&nearly_all));
}

#[test]
fn each_faster_beat_climbs_a_little_faster() {
    let climbs = [1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0].map(|rate| {
        let [early, late] = [24.0, 48.0].map(|seconds| fly(Raid::open_sky(), seconds, tapper(rate)).dragon.position.y);
        (late - early) / 24.0
    });
    println!("m/s of climb: {climbs:.1?}");
    assert!(climbs[1].abs() < 1.5 && climbs.windows(2).all(|pair| (1.0..6.5).contains(&(pair[1] - pair[0]))));
}

#[test]
fn an_hour_of_flight_holds_no_more_than_its_first_quarter() {
    let (mut raid, mut pilot) = (raid(1), never_resting());
    let mut most_in = |minutes: f32| {
        let counts = (0..ticks(60.0 * minutes)).map(|_| {
            raid.body.hearts = HEARTS;
            raid.tick(pilot(&raid));
            let world = raid.country.world().unwrap();
            world.things.len()
                + world.coins.len()
                + world.hazards.len()
                + world.landscape.pieces().count()
                + raid.shots.len()
        });
        counts.max().unwrap()
    };
    let (early, late) = (most_in(15.0), most_in(45.0));
    println!("at most {early} entities in the first quarter of an hour, and {late} after");
    assert!(!raid.is_over() && late < early * 5 / 4, "{:?} after {} s", raid.killed_by, raid.time());
}
