//! A raid's goals count what their words say.

use crate::control::{DragonControl, Wings};
use crate::journey::StageStart;
use crate::journey::{Journey, RunStats, Stat};
use crate::physics::dragon::Dragon;
use crate::rules::dragon::{Raid, RaidEvent, RaidSetup};
use crate::session::raid_tests::players::autopilot;
use crate::time::ticks;
use crate::track::country::{Biome, Stop};
use glam::{dvec2, vec2};

const GLIDE: DragonControl = DragonControl { wings: Wings::Gliding, flap: false, pitch: 0, fire: false };

fn fly(raid: &mut Raid, stats: &mut RunStats, control: DragonControl) {
    raid.tick(control);
    stats.watch_raid(raid, control.wings);
}

fn from_on_high(speed: f32, control: DragonControl) -> RunStats {
    let (mut raid, mut stats) = (Raid::open_sky(), RunStats::default());
    raid.dragon.velocity = vec2(speed, 0.0);
    (0..ticks(20.0)).for_each(|_| fly(&mut raid, &mut stats, control));
    stats
}

#[test]
fn a_fall_is_no_glide() {
    let [glide, fall] =
        [Wings::Gliding, Wings::Loose].map(|wings| from_on_high(25.0, DragonControl { wings, ..GLIDE }));
    assert!(glide.get(Stat::Glide) > 200 && fall.get(Stat::Glide) == 0);
}

#[test]
fn a_stall_is_no_loop() {
    let loops = [55.0, 14.0].map(|speed| from_on_high(speed, DragonControl { pitch: 127, ..GLIDE }).get(Stat::Loops));
    assert!(loops[0] > 0 && loops[1] == 0, "{loops:?}");
}

#[test]
fn coins_in_a_row_go_on_from_trail_to_trail_and_end_at_a_miss() {
    let file = "(line: [(0, 45), (700, 45)], ground: [(0, 0), (700, 0)], coins: [(20, 80), (400, 460)])";
    let encounter = Box::leak(Box::new(crate::format::text_file::parse(file.as_bytes()).unwrap()));
    // The dragon is carried along the line, but over so many coins from the fourth on.
    let [(taken, in_a_row), (taken_with_a_miss, in_a_row_with_a_miss)] = [0.0, 15.0].map(|skipped| {
        let (mut raid, mut stats) =
            (Raid::through(&[Stop { encounter, biome: Biome::Vale, region: 0 }], 0, false), RunStats::default());
        let first = raid.country.coins()[0];
        for step in 0..3_000 {
            let x = first.x - 10.0 + 0.19 * f64::from(step);
            let lift = if (25.0..25.0 + skipped).contains(&(x - first.x)) { 20.0 } else { 0.0 };
            raid.place_dragon(Dragon::cruising(dvec2(x, first.y + lift)));
            fly(&mut raid, &mut stats, GLIDE);
        }
        (stats.get(Stat::Coins), stats.get(Stat::CoinRun))
    });
    assert!(taken > 12 && in_a_row == taken, "{in_a_row} of {taken}");
    assert!(in_a_row_with_a_miss < taken_with_a_miss && taken_with_a_miss < taken);
}

#[test]
fn nothing_costs_a_stage_once_its_boss_has_fallen() {
    let stage = Journey::Dragon.stages().nth(4).unwrap();
    let (mut raid, mut stats, mut pilot) = (
        Raid::new(RaidSetup::new(stage.raid_course(StageStart::Beginning).unwrap())),
        RunStats::default(),
        autopilot(),
    );
    while !raid.events.iter().any(|event| matches!(event, RaidEvent::BossBeaten { .. })) {
        assert!(!raid.is_over() && raid.time() < 400.0);
        let control = pilot(&raid);
        fly(&mut raid, &mut stats, control);
    }
    let hits = stats.get(Stat::Hits);
    for _ in 0..ticks(3.5) {
        raid.dragon.velocity = vec2(5.0, -50.0);
        fly(&mut raid, &mut stats, GLIDE);
    }
    assert!(raid.has_won() && raid.is_alive() && stats.get(Stat::Hits) == hits);
}
