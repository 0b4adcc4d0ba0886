//! The rules of the designed country, each in a scene of its own.

mod gifts;

use super::*;
use crate::format::text_file::parse;
use crate::math::Rng;
use crate::time::ticks;
use crate::track::country::{Biome, Catalogue, Danger, EntityKind, Stop};
use crate::track::Terrain;
use glam::vec2;

const IDLE: DragonControl = DragonControl { wings: Wings::Loose, flap: false, pitch: 0, fire: false };
const GLIDE: DragonControl = DragonControl { wings: Wings::Gliding, ..IDLE };
const BREATHE: DragonControl = DragonControl { fire: true, ..GLIDE };

/// A raid over flat ground with `fields` on it, whose dragon is `height` up and flying at `velocity`.
fn scene(biome: Biome, fields: &str, height: f64, velocity: Vec2) -> Raid {
    let ground = if fields.contains("ground:") { "" } else { "ground: [(0, 0), (700, 0)]," };
    let file = format!("(line: [(0, 45), (700, 45)], {ground} {fields})");
    let encounter = Box::leak(Box::new(parse(file.as_bytes()).unwrap()));
    let mut raid = Raid::through(&[Stop { encounter, biome, region: 0 }], 0, false);
    let mut dragon = Dragon::cruising(dvec2(0.0, f64::from(raid.country.floor(0.0).unwrap()) + height));
    dragon.velocity = velocity;
    raid.place_dragon(dragon);
    raid
}

/// Flies on for `seconds`, and returns its cues.
fn fly(raid: &mut Raid, seconds: f32, control: DragonControl) -> Vec<RaidEvent> {
    let mut cues = Vec::new();
    for _ in 0..ticks(seconds) {
        raid.tick(control);
        cues.extend(&raid.events);
    }
    cues
}

/// Holds the dragon where it is for `seconds`.
fn wait(raid: &mut Raid, seconds: f32) -> Vec<RaidEvent> {
    let dragon = raid.dragon;
    let tick = |_| {
        raid.dragon = dragon;
        fly(raid, 0.01, GLIDE)
    };
    (0..ticks(seconds)).flat_map(tick).collect()
}

fn burnt(raid: &Raid) -> Vec<EntityKind> {
    raid.country.things().filter(|thing| thing.burning().is_some()).map(|thing| thing.kind).collect()
}

#[test]
fn kegs_blow_up_in_a_chain_that_fells_a_tower_on_a_house() {
    let things = "things: {Keg: [26, 35, 44, 53, 140], Tower: [62], House: [78, 120]}";
    let mut raid = scene(Biome::Gorge, things, 9.0, vec2(20.0, 0.0));
    fly(&mut raid, 0.1, BREATHE);
    let cues = wait(&mut raid, 3.0);
    assert!(cues.iter().any(|cue| matches!(cue, RaidEvent::Blast { chain: 3.., .. })));
    assert_eq!(burnt(&raid), [&[EntityKind::House][..], &[EntityKind::Keg; 4], &[EntityKind::Tower]].concat());
}

#[test]
fn stone_takes_a_swoop_and_is_solid_until_it_falls() {
    let pass = |speed: f32, control| {
        let mut raid = scene(Biome::Gorge, "things: {Pillar: [44]}", 17.0, vec2(speed, 0.0));
        let cues = fly(&mut raid, 2.6, control);
        (burnt(&raid).len(), cues.iter().any(|cue| matches!(cue, RaidEvent::Glanced(_))), raid.body.hearts)
    };
    assert_eq!([pass(22.0, BREATHE), pass(36.0, BREATHE)], [(0, true, HEARTS - 1), (1, false, HEARTS)]);
    assert_eq!(pass(36.0, GLIDE), (0, false, HEARTS - 1));
}

#[test]
fn fire_spreads_only_in_the_vale_and_never_to_sheep() {
    let lit = |biome| {
        let mut raid = scene(biome, "things: {Wheat: [26, 34, 42, 50, 58, 66], Sheep: [28]}", 8.0, vec2(20.0, 0.0));
        fly(&mut raid, 0.1, BREATHE);
        wait(&mut raid, 3.0);
        burnt(&raid)
    };
    assert!(lit(Biome::Vale) == [EntityKind::Wheat; 6] && (1..=2).contains(&lit(Biome::Gorge).len()));
}

#[test]
fn each_region_has_its_own_air() {
    let after = |biome, fields: &str, height: f64| {
        let mut raid = scene(biome, fields, height, vec2(22.0, 0.0));
        fly(&mut raid, 1.2, GLIDE);
        assert_eq!(raid.body.hearts, HEARTS);
        raid.dragon.velocity
    };
    let (still, arch) = (after(Biome::Vale, "", 10.0), "rocks: [(from: 0, to: 90, top: 30, bottom: 20)]");
    assert!(after(Biome::Gorge, arch, 10.0).x > 33.0 && after(Biome::Peaks, arch, 10.0) == still);
    assert!(
        after(Biome::Coast, "water: [(0, 200)]", 3.0).x > 33.0
            && after(Biome::Coast, "water: [(0, 200)]", 10.0) == still
    );
    assert!(after(Biome::Ember, "lava: [(0, 200)]", 10.0).y > 10.0);
    assert!(after(Biome::Peaks, "winds: [(from: 0, to: 200, push: (0, -12))]", 30.0).y < still.y - 8.0);
}

#[test]
fn a_cliff_a_bridge_and_a_roof_cost_one_heart_and_a_plunge_two() {
    let walls = [
        "ground: [(0, 0), (20, 0), (24, 32), (700, 32)]",
        "bridges: [(from: 20, to: 30, top: 13)]",
        "roofs: [[(20, 90), (24, 60), (30, 60)]]",
    ];
    for (wall, height) in walls.into_iter().zip([12.0, 11.0, 75.0]) {
        let mut raid = scene(Biome::Vale, wall, height, vec2(22.0, 0.0));
        fly(&mut raid, 2.9, GLIDE);
        assert!(raid.body.hearts == HEARTS - 1 && raid.distance > 26.0, "{wall}: {:?}", raid.dragon);
    }
    let land = |fields, sink: f32| {
        let mut raid = scene(Biome::Vale, fields, 1.5, vec2(20.0, -sink));
        fly(&mut raid, 0.5, IDLE);
        (raid.killed_by, raid.body.hearts)
    };
    assert_eq!([land("water: [(0, 99)]", 10.0), land("", 10.0)], [(None, HEARTS), (None, HEARTS - 1)]);
    assert_eq!(land("", 28.0), (None, HEARTS - 2));
}

#[test]
fn three_perfect_pull_outs_in_a_row_start_a_fever_and_a_high_one_ends_the_row() {
    let mut raid = scene(Biome::Vale, "", 0.0, Vec2::X);
    let mut swoop = |height: f64| {
        raid.dragon.position.x += 40.0;
        raid.dragon.position.y = f64::from(raid.country.floor(raid.distance).unwrap()) + height;
        raid.dragon.velocity = vec2(22.0, -22.0);
        let mut cues = fly(&mut raid, 0.4, GLIDE);
        cues.extend(fly(&mut raid, 0.45, DragonControl { pitch: 127, ..GLIDE }));
        (cues, raid.swoop.is_feverish())
    };
    let perfect = |number| (vec![RaidEvent::Perfect(number)], false);
    assert_eq!([swoop(20.0), swoop(20.0), swoop(40.0)], [perfect(1), perfect(2), (vec![RaidEvent::TooHigh], false)]);
    assert_eq!([swoop(20.0), swoop(20.0)], [perfect(1), perfect(2)]);
    assert_eq!(swoop(20.0), (vec![RaidEvent::Perfect(3), RaidEvent::Fever], true));
}

#[test]
fn a_fall_does_no_mission_and_a_dive_does() {
    let mut raid = Raid::endless(1, false);
    let mut diver = raid.clone();
    fly(&mut raid, 15.0, DragonControl { fire: true, ..IDLE });
    assert_eq!((raid.is_alive(), raid.tally.top_speed, raid.tally.swooped), (false, 0.0, 0));
    for (seconds, pitch) in [(0.4, -127), (0.6, 0), (0.6, 127)] {
        fly(&mut diver, seconds, DragonControl { pitch, ..GLIDE });
    }
    assert!(diver.tally.top_speed >= 28.0 && diver.is_alive());
}

#[test]
fn every_guard_hits_a_dragon_that_holds_its_course_and_misses_one_that_does_not() {
    use EntityKind::{Archer, Ballista, Catapult, Longbow, Tower};
    for kind in [Archer, Longbow, Tower, Ballista, Catapult] {
        // With a dodge, it flaps from 300 ms after the guard takes aim.
        let is_hit = |dodges: bool| {
            let height = f64::from(Catalogue::newest().traits(kind).size.1) + 10.0;
            let mut raid = scene(Biome::Vale, &format!("things: {{{kind:?}: [80]}}"), height, vec2(20.0, 0.0));
            let mut since_aim = 0;
            (0..ticks(4.0)).any(|_| {
                if since_aim > 0 || raid.country.things().any(|thing| thing.gunner.aim.is_some()) {
                    since_aim += 1;
                }
                if dodges && since_aim > ticks(0.3) {
                    raid.tick(DragonControl { flap: since_aim % 20 == 0, ..IDLE });
                } else {
                    raid.dragon = Dragon::cruising(raid.dragon.position);
                    raid.tick(GLIDE);
                }
                raid.events.contains(&RaidEvent::Hurt(Cause::Shot(kind)))
            })
        };
        assert_eq!([false, true].map(is_hit), [true, false], "{kind:?}");
    }
}

#[test]
fn every_shot_is_loosed_as_it_was_shown_and_long_after() {
    let mut raid = scene(Biome::Vale, "things: {Archer: [80, 120], Ballista: [160]}", 16.0, vec2(20.0, 0.0));
    let (mut shown, mut loosed) = (Vec::new(), 0);
    for tick in 0..ticks(8.0) {
        raid.dragon = Dragon::cruising(raid.dragon.position);
        raid.shots.clear();
        raid.tick(GLIDE);
        for shot in &raid.shots {
            assert!(shown.contains(&(shot.position, shot.velocity, tick - WIND_UP)));
            loosed += 1;
        }
        for thing in raid.country.things() {
            shown.extend(thing.gunner.volley().map(|(shot, _)| (shot.position, shot.velocity, tick)));
        }
    }
    assert!(loosed >= 3);
}

#[test]
fn fire_burns_arrows_but_not_bodkins() {
    let mut aimed_at = scene(Biome::Vale, "things: {Archer: [70]}", 22.0, vec2(20.0, 0.0));
    assert!((0..ticks(3.0)).any(|_| fly(&mut aimed_at, 0.01, GLIDE).contains(&RaidEvent::Loose(Missile::Arrow))));
    fly(&mut aimed_at, 0.15, BREATHE);
    for (missile, left) in [(Missile::Arrow, 0), (Missile::Bodkin, 1)] {
        let mut raid = aimed_at.clone();
        let flame = *raid.flames().next().unwrap();
        raid.shots[0].position = flame.position;
        raid.shots[0].missile = missile;
        raid.tick(GLIDE);
        assert_eq!(raid.shots.len(), left, "{missile:?}");
    }
}

#[test]
fn the_tank_runs_dry_and_fills_again() {
    let mut raid = Raid::open_sky();
    fly(&mut raid, 3.0, BREATHE);
    assert!(!raid.breathing && raid.tank() < 0.2);
    fly(&mut raid, 4.0, GLIDE);
    assert_eq!(raid.tank(), 1.0);
}

#[test]
fn a_plate_takes_a_hit_in_place_of_a_heart() {
    let mut raid = scene(Biome::Vale, "", 1.5, vec2(20.0, -10.0));
    raid.body.armour = 1;
    fly(&mut raid, 0.5, IDLE);
    assert_eq!((raid.body.hearts, raid.body.armour), (HEARTS, 0));
}

#[test]
fn a_stage_with_no_encounters_or_an_unknown_one_is_refused() {
    let check = |encounters: &[&str]| {
        let encounters = encounters.iter().map(|&name| name.to_owned()).collect();
        let stage = StageCourse { terrain: Terrain::new(0), encounters, guards: 0, gifts: Gifts::default() };
        RaidSetup::new(RaidCourse::Stage(stage)).check().is_ok()
    };
    assert_eq!([check(&["vale/terraces"]), check(&[]), check(&["vale/moon"])], [true, false, false]);
}

#[test]
fn a_hazard_marks_its_place_in_sight_and_hurts_only_there() {
    let pass = |height: f64| {
        let mut raid = scene(Biome::Vale, "things: {Geyser: [50]}", height, vec2(26.0, 0.0));
        let cues = fly(&mut raid, 3.0, DragonControl { pitch: 3, ..GLIDE });
        assert_eq!(cues[..2], [RaidEvent::Warning, RaidEvent::Struck(Danger::Geyser)]);
        raid.body.hearts
    };
    assert_eq!([pass(14.0), pass(32.0)], [HEARTS - 1, HEARTS]);
}

#[test]
fn no_stretch_is_empty_for_a_hundred_metres() {
    // Classic has the same encounters, a little longer, and needs no fight to go on.
    let mut empty = std::collections::BTreeMap::new();
    for seed in 0..12 {
        let (mut world, mut last) = (World::new(Terrain::new(seed), true, &[]), 0.0);
        for x in (0..16_000).step_by(2).map(f64::from) {
            world.follow(x);
            let is_here = |at: f64| (x..x + 2.0).contains(&at);
            let has_thing = world.things.iter().any(|thing| is_here(thing.foot.x));
            if has_thing || world.coins.iter().any(|coin| is_here(coin.x)) || world.ground().at(x).slab.is_some() {
                last = x;
            }
            let piece = world.landscape.piece_at(x);
            if x - last > 100.0 {
                empty.insert(&piece.encounter.name, piece.share(x));
            }
        }
    }
    assert!(empty.is_empty(), "{empty:?}");
}

#[test]
fn no_flailing_leaves_the_dragon_stuck_or_inside_rock() {
    for (biome, seed) in Biome::ALL.into_iter().zip(0..) {
        let stops: Vec<Stop> =
            Catalogue::newest().region(biome).iter().map(|encounter| Stop { encounter, biome, region: 3 }).collect();
        for classic in [false, true] {
            let (mut raid, mut rng) = (Raid::through(&stops, seed, classic), Rng::new(seed));
            raid.sheltered = true;
            while raid.distance < 2_400.0 {
                let before = raid.distance;
                for _ in 0..24 {
                    let control = [IDLE, DragonControl { pitch: rng.spread(60.0) as i8, ..BREATHE }][rng.below(2)];
                    fly(&mut raid, 0.01, DragonControl { flap: rng.chance(0.6), ..control });
                    fly(&mut raid, 0.24, control);
                    let at = raid.dragon.position;
                    assert!(raid.country.ground().unwrap().at(at.x).clearance(at.y as f32) > -1.0, "{biome:?} at {at}");
                }
                assert!(raid.distance > before + 10.0, "{biome:?} at {}", raid.dragon.position);
            }
        }
    }
}

#[test]
fn loops_on_the_spot_score_once_and_smoke_turns_back_a_dragon_that_flies_the_wrong_way() {
    let mut raid = scene(Biome::Vale, "", 20.0, vec2(22.0, -22.0));
    raid.dragon.position.x = 50.0;
    let start = raid.dragon;
    for _ in 0..5 {
        raid.dragon = start;
        fly(&mut raid, 0.4, GLIDE);
        fly(&mut raid, 0.45, DragonControl { pitch: 127, ..GLIDE });
    }
    assert_eq!((raid.tally.perfects, raid.score()), (1, 100));

    for speed in [20.0, 55.0] {
        let mut raid = scene(Biome::Vale, "", 30.0, vec2(-speed, 0.0));
        let mut hindmost: f64 = 0.0;
        while raid.time() < 8.0 {
            raid.tick(DragonControl { pitch: if raid.dragon.velocity.y < 0.0 { -20 } else { 20 }, ..GLIDE });
            hindmost = hindmost.min(raid.dragon.position.x);
        }
        let edge = raid.country.world().unwrap().edge(0.0).unwrap();
        assert!((edge - 3.0..edge + f64::from(SMOKE_DEPTH)).contains(&hindmost), "{hindmost} at {speed} m/s");
    }
}

#[test]
fn a_house_comes_apart_when_it_is_flown_through_and_does_no_harm() {
    let mut raid = scene(Biome::Gorge, "villages: [(30, 50)]", 6.0, vec2(30.0, 0.0));
    fly(&mut raid, 2.0, DragonControl { pitch: 3, ..GLIDE });
    assert!(raid.tally.buildings >= 4 && raid.body.hearts == HEARTS && raid.flames().count() == 0);
}
