//! Raids in the whole game. The first country is frozen, and is held by the replays in tests/fixtures/.

use super::allocations;
use super::pages::check_layout;
use super::phone::Phone;
use super::support::{finger, fixture, profile_in};
use crate::control::{DragonControl, Wings};
use crate::input::Phase::{Down, Move, Up};
use crate::journey::Mission;
use crate::physics::dragon::{CRUISE_SPEED, GRAVITY};
use crate::profile::{MemoryStorage, ProgressKey, Setting};
use crate::rules::dragon::{Raid, HEARTS};
use crate::screen::Screen;
use crate::session::raid_tests::players::never_resting;
use crate::time::ticks;
use crate::track::Day;
use crate::ui::Command;
use glam::vec2;

#[test]
fn in_classic_the_pace_is_constant_each_tap_adds_the_same_and_nothing_glides() {
    let run = |taps: &[u32], wings| {
        let mut raid = Raid::open_sky();
        raid.setup.is_classic = true;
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
    phone.run(Command::Open(crate::ui::pages::hangar::entrance(crate::journey::Journey::Dragon, Default::default())));
    for (swatch, skin) in [("dragon-1", 1), ("dragon-2", 1)] {
        phone.press(swatch);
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
        scene.raid().setup.terrain()
    };
    assert!(country("?seed=1", 20_000) == country("?seed=2", 20_000) && country("", 20_000) != country("", 20_001));
}

#[test]
fn the_fire_zone_is_behind_the_dragon_or_upright_below_it_and_there_mirrored_for_left_handers() {
    let mut phone = Phone::open("?play=dragon");
    assert!(phone.find("fire").x < 60.0);
    phone.resize(Screen::new(390.0, 844.0));
    let right = phone.find("fire");
    phone.press_each(&["pause", "settings", "controls", "left-handed", "close", "close", "resume"]);
    assert_eq!(phone.find("fire"), vec2(390.0 - right.x, right.y));
    phone.wait_to_be_counted_in();
    phone.send(&[finger(0, Down, phone.find("fire"))]);
    assert_eq!(phone.state()["dragon"]["breathing"], true);
}

#[test]
fn a_designed_country_allocates_nothing_once_it_is_under_way() {
    let (mut raid, mut pilot) = (Raid::endless(1, false), never_resting());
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
    assert!(earlier > 0.0 && missions > 0 && phone.number("/dragon/generator") == 3.0);
    super::simulated::raid(&mut phone, 12.0);
    let present = phone.number("/dragon/score");
    assert!(present != earlier && phone.number("/best/dragon") == present);

    phone.race_earlier_record("First raid map Raid");
    assert!(phone.number("/dragon/generator") == 1.0 && phone.state()["dragon"]["ghost"].is_array());
    assert_eq!(phone.state()["mode"], "First raid map · Chasing your best");
    assert!(Mission::count_retired(phone.game.profile.progress()) >= missions);
}

#[test]
fn classic_offers_only_missions_that_it_can_do() {
    let offered = |query: &str| {
        let mut phone = Phone::open(query);
        super::simulated::raid(&mut phone, 0.0);
        phone.details()
    };
    let (usual, classic) = (offered("?play=dragon"), offered("?play=classic"));
    assert!(usual.contains("Glide 200 m") && !classic.contains("Glide") && classic.contains("Fly under 3 bridges"));
}

#[test]
fn auto_fire_leaves_the_fire_to_a_player_who_uses_the_button() {
    let breathes = |presses: bool| {
        let mut phone = Phone::open("?play=dragon&seed=1");
        super::simulated::flap_along(&mut phone, 2.0);
        if presses {
            phone.send(&[Down, Up].map(|phase| finger(1, phase, phone.find("fire"))));
        }
        super::simulated::flap_along(&mut phone, 1.0);
        (0..55).any(|_| {
            super::simulated::flap_along(&mut phone, 0.1);
            phone.raid().raid().breathing
        })
    };
    assert_eq!([breathes(false), breathes(true)], [true, false]);
}

#[test]
fn a_record_over_the_second_country_is_the_best_and_both_earlier_countries_can_be_chased() {
    let storage = super::support::storage_holding("save", &fixture("save-1.txt"));
    let mut flier = Phone::open("?play=dragon&seed=1");
    super::simulated::raid(&mut flier, 12.0);
    let run = flier.game.scene.run().unwrap();
    let run = crate::replay::RunResult { course: run.course.earlier_countries().remove(0), ..run };
    profile_in(&storage).offer_run(&crate::profile::RecordKey::of(&run.course), &run).unwrap();
    let mut phone = Phone::with("", &storage);
    assert_eq!(phone.number("/best/dragon"), f64::from(run.result));
    phone.race_earlier_record("First raid map Raid");
    phone.race_earlier_record("Second raid map Raid");
    assert!(phone.number("/dragon/generator") == 2.0 && phone.state()["dragon"]["ghost"].is_array());
    assert_eq!(phone.state()["mode"], "Second raid map · Chasing your best");
}

#[test]
fn a_stage_is_retried_from_its_boss_once_that_has_been_met() {
    let seconds_to_boss = |phone: &mut Phone| {
        while phone.state()["dragon"]["boss_hits"].is_null() {
            super::simulated::flap_along(phone, 0.5);
        }
        phone.raid().raid().time()
    };
    let mut phone = Phone::open("?stage=raven-keep");
    super::simulated::raid(&mut phone, 1.0);
    phone.press("retry");
    assert!(seconds_to_boss(&mut phone) > 10.0);
    super::simulated::raid(&mut phone, 0.0);
    assert!(
        phone.page().buttons.iter().any(|button| button.detail == "from the boss")
            && phone.number("/stage/bosses") == 0.0
    );
    phone.press("retry");
    assert!(seconds_to_boss(&mut phone) < 5.0);

    let mut phone = Phone::open("?stage=kraken&at=boss&demo=1");
    phone.wait(40.0);
    assert_eq!(phone.state()["stage"]["stars"], serde_json::json!([true, true, true]));
    assert_eq!(phone.number("/stage/bosses"), 1.0);
}
