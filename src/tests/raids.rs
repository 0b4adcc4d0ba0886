//! Dragon Attack through the public library: the first country as it was released, and raids in the whole game.

use super::allocations;
use super::pages::check_layout;
use super::phone::Phone;
use super::support::profile_in;
use super::support::{finger, fixture};
use crate::ai::dragon::{has_target, Autopilot, Strategy};
use crate::control::{DragonControl, Wings};
use crate::input::gesture::{Recogniser, Touch};
use crate::input::Phase::{Down, Move, Up};
use crate::journey::Mission;
use crate::math::Rng;
use crate::physics::dragon::{Dragon, CRUISE_SPEED, GRAVITY};
use crate::profile::MemoryStorage;
use crate::profile::{ProgressKey, Setting};
use crate::rules::dragon::{Cause, Missile, Raid, RaidEvent, Site, Stat, AIMING_RANGE, HEARTS, WIND_UP};
use crate::scene::Scene;
use crate::time::ticks;
use crate::track::{Day, Kind, Terrain, REGION_LENGTH};
use glam::{dvec2, vec2, DVec2};
use std::collections::VecDeque;

const IDLE: DragonControl = DragonControl { wings: Wings::Loose, flap: false, pitch: 0, fire: false };
const GLIDE: DragonControl = DragonControl { wings: Wings::Gliding, ..IDLE };

/// Flies until the dragon dies, or for `seconds`.
fn fly(mut raid: Raid, seconds: f32, mut pilot: impl FnMut(&Raid) -> DragonControl) -> Raid {
    while raid.is_alive() && raid.time() < seconds.into() {
        raid.tick(pilot(&raid));
    }
    raid
}

fn autopilot(strategy: Strategy) -> impl FnMut(&Raid) -> DragonControl {
    let mut pilot = Autopilot::new(strategy);
    move |raid| pilot.control(raid)
}

/// A simulated novice, who sees things 300 ms late, only ever taps, never dodges, and leaves auto-fire on.
fn novice(seed: u64) -> impl FnMut(&Raid) -> DragonControl {
    let (mut seen, mut thumb, mut rng, mut rest) = (VecDeque::new(), Recogniser::default(), Rng::new(seed), 0);
    move |raid| {
        let (dragon, terrain) = (raid.dragon, raid.terrain.unwrap());
        seen.push_back((dragon.position.y as f32 - terrain.height(dragon.position.x + 20.0), dragon.velocity.y));
        let late = (seen.len() as u32 > ticks(0.3)).then(|| seen.pop_front()).flatten();
        rest -= 1;
        if rest < 0 && late.is_some_and(|(height, climb)| climb < -7.0 || height + climb < rng.range(10.0, 16.0)) {
            [Touch::Down(0.0), Touch::Up].into_iter().for_each(|touch| thumb.handle(touch));
            rest = ticks(rng.range(0.25, 0.5)) as i32;
        }
        DragonControl { fire: has_target(raid), ..thumb.tick() }
    }
}

fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values
}

/// A raid whose dragon is cruising at `offset` from the top of the first `kind` in its country.
fn near(kind: Kind, offset: DVec2) -> Raid {
    let mut raid = Raid::new(3);
    let plot = (0..).find_map(|number| raid.terrain.unwrap().plot(number).filter(|plot| plot.kind == kind)).unwrap();
    raid.dragon = Dragon::cruising(dvec2(plot.x, (plot.ground + plot.height).into()) + offset);
    raid
}

#[test]
fn the_autopilot_lasts_for_minutes_and_swooping_scores_twice_what_level_flight_does() {
    let runs = |strategy| (0..100).map(|seed| fly(Raid::new(seed), 900.0, autopilot(strategy))).collect::<Vec<_>>();
    let (swooping, level) = std::thread::scope(|scope| {
        let level = scope.spawn(|| runs(Strategy::Level));
        (runs(Strategy::Swoop), level.join().unwrap())
    });
    let times = sorted(swooping.iter().map(Raid::time));
    let [swoop_score, level_score] =
        [&swooping, &level].map(|runs| sorted(runs.iter().map(|raid| raid.score().into()))[50]);
    println!(
        "autopilot: {:.0} s at least, {:.0} s median; scores {swoop_score} and {level_score}",
        times[0], times[50]
    );
    assert!(times[0] > 45.0 && (120.0..600.0).contains(&times[50]), "{times:?}");
    assert!(swoop_score >= 2.0 * level_score);

    // Nor is that only because it lives longer.
    let in_a_minute =
        |strategy| (0..20).map(|seed| fly(Raid::new(seed), 60.0, autopilot(strategy)).score()).sum::<u32>();
    let [swoop_score, level_score] = [Strategy::Swoop, Strategy::Level].map(in_a_minute);
    println!("in the first minute: {} and {}", swoop_score / 20, level_score / 20);
    assert!(swoop_score >= 2 * level_score);
}

#[test]
fn a_novice_lasts_half_a_minute_and_no_input_crashes() {
    for classic in [false, true] {
        let raid = |seed| Raid::over(Some(Terrain::new(seed)), classic);
        let times = sorted((0..100).map(|seed| fly(raid(seed), 300.0, novice(seed)).time()));
        println!("novice: {:.0} s median, classic {classic}", times[50]);
        assert!(times[50] >= 30.0, "{times:?}");
        assert!((0..100).all(|seed| fly(raid(seed), 4.0, |_| IDLE).killed_by == Some(Cause::Impact)));
    }
}

#[test]
fn flaps_alone_cross_every_region_without_touching_it() {
    for (seed, classic) in (0..24).map(|seed| (seed, seed % 2 == 0)) {
        let (mut raid, mut pilot) = (Raid::over(Some(Terrain::new(seed)), classic), autopilot(Strategy::Level));
        while raid.distance < 4.5 * REGION_LENGTH {
            raid.tick(pilot(&raid));
            raid.shots.clear();
            assert_eq!(raid.body.hearts, HEARTS, "seed {seed} at {} m", raid.distance);
        }
    }
}

#[test]
fn an_hour_of_flight_is_as_light_and_as_smooth_as_its_first_minutes() {
    let (mut raid, mut pilot) = (Raid::new(1), autopilot(Strategy::Swoop));
    let mut minutes = |count: f32| {
        let mut entities = 0;
        let allocated = allocations::largest(|| {
            for _ in 0..ticks(60.0 * count) {
                raid.body.hearts = HEARTS;
                raid.tick(pilot(&raid));
                entities =
                    entities.max(raid.sites().count() + raid.shots.len() + raid.prizes.len() + raid.flames().count());
            }
        });
        assert!(raid.is_alive());
        (entities, allocated)
    };
    let (early, late) = (minutes(15.0), minutes(45.0));
    assert!(late.0 <= early.0 + 20 && (early.1, late.1) == (0, 0), "{early:?} {late:?}");

    let (mut far, mut home) = (raid.dragon, raid.dragon);
    home.position.x = 0.0;
    for _ in 0..ticks(1.0) {
        [&mut far, &mut home].into_iter().for_each(|dragon| dragon.fly(GLIDE, 1.0, 0.0));
        assert!((far.position.x - raid.dragon.position.x - home.position.x).abs() < 1e-6);
    }
}

#[test]
fn guards_come_one_kind_at_a_time_and_a_fortress_ends_each_region() {
    for terrain in (0..20).map(Terrain::new) {
        let plots: Vec<_> = (0..1_000).filter_map(|number| terrain.plot(number)).collect();
        let first = |kind| plots.iter().find(|plot| plot.kind == kind).unwrap().x;
        let met = [Kind::Archer, Kind::Longbow, Kind::Tower, Kind::Ballista, Kind::Catapult, Kind::Balloon].map(first);
        assert!(met[0] > 300.0 && met.windows(2).all(|pair| pair[1] > pair[0] + 150.0), "{met:?}");
        let forts = plots.iter().filter(|plot| plot.kind == Kind::Fortress).map(|plot| plot.x / REGION_LENGTH);
        assert!((0..).zip(forts).all(|(region, at)| (0.9..1.0).contains(&(at - f64::from(region)))));
    }
}

#[test]
fn every_shot_is_shown_in_view_long_before_it_is_loosed() {
    let (mut warned, mut shots) = (Vec::<(f64, u32)>::new(), 0);
    let mut pilot = autopilot(Strategy::Level);
    let mut raid = Raid::new(2);
    for tick in 0..ticks(300.0) {
        let loosed: Vec<_> = raid.sites().flat_map(Site::volley).filter(|&(_, wait)| wait == 1).collect();
        raid.body.hearts = HEARTS;
        raid.shots.clear();
        raid.tick(DragonControl { fire: false, ..pilot(&raid) });
        for shot in &raid.shots {
            assert!(loosed.iter().any(|(shown, _)| (shown.position, shown.velocity) == (shot.position, shot.velocity)));
            assert!(warned.contains(&(shot.position.x, tick - WIND_UP)));
            shots += 1;
        }
        for (shot, _) in raid.sites().flat_map(Site::volley).filter(|&(_, wait)| wait == WIND_UP) {
            assert!(AIMING_RANGE.contains(&(shot.position.x - raid.dragon.position.x)));
            warned.push((shot.position.x, tick));
        }
    }
    assert!(shots > 50);
}

#[test]
fn every_guard_hits_a_dragon_that_holds_its_course_and_misses_one_that_does_not() {
    for kind in
        [Kind::Archer, Kind::Longbow, Kind::Tower, Kind::Ballista, Kind::Catapult, Kind::Balloon, Kind::Fortress]
    {
        let is_aiming = |raid: &Raid| raid.sites().any(|site| site.plot.kind == kind && site.gunner.aim.is_some());
        // What happens when it flies level, and with this control from 300 ms after it sees the guard take aim.
        let is_hit = |dodge: Option<DragonControl>| {
            let (mut raid, mut since_aim) = (near(kind, dvec2(-62.0, 12.0)), 0);
            (0..ticks(3.5)).any(|_| {
                since_aim += u32::from(since_aim > 0 || is_aiming(&raid));
                let dodge = dodge.filter(|_| since_aim > ticks(0.3));
                if dodge.is_none() {
                    raid.dragon = Dragon::cruising(raid.dragon.position);
                }
                raid.shots.retain(|shot| shot.from == kind);
                raid.tick(dodge.map_or(GLIDE, |dodge| DragonControl { flap: since_aim % 20 == 0, ..dodge }));
                raid.events.contains(&RaidEvent::Hurt(Cause::Shot(kind)))
                    && raid.body.stuck.len() == usize::from(kind != Kind::Catapult)
            })
        };
        assert_eq!([is_hit(None), is_hit(Some(IDLE))], [true, false], "{kind:?}");
    }
}

#[test]
fn fire_burns_arrows_but_not_bodkins() {
    let mut raid = near(Kind::Archer, dvec2(-60.0, 12.0));
    while raid.shots.is_empty() {
        raid.tick(GLIDE);
    }
    for (missile, burnt) in [(Missile::Arrow, 1), (Missile::Bodkin, 0)] {
        let mut raid = raid.clone();
        (0..20).for_each(|_| raid.tick(DragonControl { fire: true, ..GLIDE }));
        let flame = *raid.flames().next().unwrap();
        (raid.shots[0].position, raid.shots[0].missile) = (flame.position, missile);
        raid.tick(GLIDE);
        assert_eq!((raid.tally.get(Stat::ArrowsBurnt), raid.shots.len()), (burnt, 1 - burnt as usize));
    }
}

#[test]
fn fire_spreads_to_a_neighbour_lifts_a_glider_and_runs_out() {
    let mut raid = near(Kind::House, dvec2(-30.0, 9.0));
    while raid.score() == 0 {
        raid.tick(DragonControl { fire: true, ..GLIDE });
        assert!(raid.is_alive());
    }
    let after = fly(raid.clone(), raid.time() as f32 + 2.5, |_| GLIDE);
    assert!(after.tally.get(Stat::Spread) > 0 && after.tally.get(Stat::SoaringTicks) > 0);
    assert_eq!(after.sites().filter(|site| site.burning.is_some()).count() as u32, after.tally.get(Stat::Burnt));
    let unlit = fly(near(Kind::House, dvec2(-30.0, 9.0)), after.time() as f32, |_| GLIDE);
    assert!(after.dragon.position.y > unlit.dragon.position.y + 1.0);

    let dry = fly(Raid::open_sky(), 3.0, |_| DragonControl { fire: true, ..GLIDE });
    assert!(!dry.breathing && dry.tank() < 0.2);
    assert_eq!(fly(dry, 7.0, |_| GLIDE).tank(), 1.0);
}

#[test]
fn a_shallow_scrape_costs_a_plate_or_a_heart_and_a_steep_impact_kills() {
    let land = |sink: f32, armour: u32| {
        let mut raid = Raid::new(1);
        raid.dragon.position.y = f64::from(raid.terrain.unwrap().height(0.0)) + 1.2;
        (raid.dragon.velocity.y, raid.body.armour) = (-sink, armour);
        let raid = fly(raid, 0.5, |_| IDLE);
        (raid.killed_by, raid.body.hearts)
    };
    assert_eq!([land(4.0, 0), land(4.0, 1)], [(None, HEARTS - 1), (None, HEARTS)]);
    assert_eq!(land(20.0, 3).0, Some(Cause::Impact));
}

#[test]
fn flying_high_for_ever_earns_nothing_and_ends_in_the_storm() {
    for seed in 0..10 {
        let climb = |raid: &Raid| DragonControl { flap: raid.dragon.ticks_since_flap() > 45, fire: true, ..IDLE };
        let raid = fly(Raid::new(seed), 90.0, climb);
        assert_eq!((raid.killed_by, raid.score()), (Some(Cause::Lightning), 0), "seed {seed}");
    }
}

#[test]
fn in_classic_the_pace_is_constant_each_tap_adds_the_same_and_nothing_glides() {
    let run = |taps: &[u32], wings| {
        let mut raid = Raid::over(None, true);
        for tick in 0..ticks(2.0) {
            raid.tick(DragonControl { flap: taps.contains(&tick), wings, pitch: 127, fire: false });
            assert_eq!(raid.dragon.velocity.x, CRUISE_SPEED);
        }
        raid.dragon.velocity.y + 2.0 * GRAVITY
    };
    let one = run(&[0], Wings::Loose);
    assert!(one > 5.0 && run(&[], Wings::Gliding).abs() < 0.01);
    assert!(
        (run(&[150], Wings::Loose) - one).abs() < 0.01 && (run(&[0, 9, 30], Wings::Loose) - 3.0 * one).abs() < 0.01
    );
}

#[test]
fn a_mission_is_done_by_flying_and_with_two_of_the_first_releases_opens_a_dragons_colours() {
    let storage = MemoryStorage::default();
    profile_in(&storage)
        .change_progress(|progress| (0..2).for_each(|id| progress.mark_done(&ProgressKey::Mission(id))))
        .unwrap();
    let mut phone = Phone::with("?seed=1", &storage);
    phone.press("play-dragon");
    assert!(phone.words().contains("Loop the loop"), "{}", phone.words());
    for _ in 0..9 {
        phone.tap(200.0, 200.0);
        phone.wait(0.3);
    }
    for (phase, y, seconds) in [(Down, 200.0, 0.2), (Move, 280.0, 0.6), (Move, 200.0, 1.0), (Move, 120.0, 3.4)] {
        phone.send(&[finger(0, phase, vec2(200.0, y))]);
        phone.wait(seconds);
    }
    assert_eq!(phone.notice(), "Done: Loop the loop");

    let mut phone = Phone::with("", &storage);
    assert!(phone.number("/hoard/coins") >= 100.0);
    phone.press("missions");
    check_layout(&mut phone, "missions");
    for skin in [1, 0] {
        phone.press("dragon");
        assert_eq!(phone.game.profile.option(Setting::Dragon), skin);
    }
}

#[test]
fn classic_has_its_own_record_and_the_day_its_own_country() {
    let mut phone = Phone::open("?play=classic&seed=1");
    super::simulated::raid(&mut phone, 12.0);
    assert!(phone.number("/best/classic") > 0.0 && phone.state()["best"]["dragon"].is_null());

    let country = |query: &str, day: u32| {
        let mut phone = Phone::open(query);
        phone.today = Day(day);
        phone.press("daily-raid");
        let scene = phone.raid();
        scene.raid().terrain
    };
    assert!(country("?seed=1", 20_000) == country("?seed=2", 20_000) && country("", 20_000) != country("", 20_001));
}

#[test]
fn the_fire_zone_is_mirrored_for_left_handers() {
    let mut phone = Phone::open("?play=dragon");
    let right = phone.find("fire");
    phone.press_each(&["pause", "settings", "controls", "left-handed", "close", "close", "resume"]);
    assert_eq!(phone.find("fire"), vec2(844.0 - right.x, right.y));
    phone.wait_to_be_counted_in();
    phone.send(&[finger(0, Down, phone.find("fire"))]);
    assert_eq!(phone.state()["dragon"]["breathing"], true);
}

#[test]
fn a_designed_country_allocates_nothing_once_it_is_under_way() {
    let (mut raid, mut pilot) = (Raid::over(Some(Terrain::newest(1)), false), autopilot(Strategy::Swoop));
    let allocated = allocations::largest(|| {
        for _ in 0..ticks(1_200.0) {
            raid.body.hearts = HEARTS;
            raid.tick(pilot(&raid));
        }
    });
    assert!(raid.is_alive() && allocated == 0, "{allocated}");
}

#[test]
fn a_record_over_the_first_country_is_the_best_until_there_is_another_and_can_be_chased_after_that() {
    let storage = super::support::storage_holding("save", &fixture("save-1.txt"));
    let mut phone = Phone::with("?play=dragon&seed=1", &storage);
    let (earlier, missions) = (phone.number("/best/dragon"), Mission::count_retired(phone.game.profile.progress()));
    assert!(earlier > 0.0 && missions > 0 && phone.number("/dragon/generator") == 2.0);
    super::simulated::raid(&mut phone, 12.0);
    let present = phone.number("/dragon/score");
    assert!(present != earlier && phone.number("/best/dragon") == present);

    phone.wait(0.8);
    phone.press_each(&["retry", "pause"]);
    check_layout(&mut phone, "paused");
    phone.press("earlier-best");
    assert!(phone.number("/dragon/generator") == 1.0 && phone.state()["dragon"]["ghost"].is_array());
    assert_eq!(phone.state()["mode"], "First country · Chasing your best");
    assert!(Mission::count_retired(phone.game.profile.progress()) >= missions);
}

#[test]
fn classic_offers_only_missions_that_it_can_do() {
    let offered = |query: &str| {
        let mut phone = Phone::open(query);
        super::simulated::raid(&mut phone, 0.0);
        phone.words()
    };
    let (usual, classic) = (offered("?play=dragon"), offered("?play=classic"));
    assert!(usual.contains("Glide 200 m") && !classic.contains("Glide") && classic.contains("Fly under 3 bridges"));
}

#[test]
fn auto_fire_leaves_the_fire_to_a_player_who_uses_the_button() {
    let burns = |presses: bool| {
        let mut phone = Phone::open("?play=dragon&seed=1");
        super::simulated::flap_along(&mut phone, 7.5);
        if presses {
            phone.send(&[Down, Up].map(|phase| finger(1, phase, phone.find("fire"))));
        }
        super::simulated::flap_along(&mut phone, 7.5);
        let scene = phone.raid();
        scene.raid().tally.get(Stat::LongestChain) > 0
    };
    assert_eq!([burns(false), burns(true)], [true, false]);
}
