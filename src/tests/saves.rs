//! Progress is never lost.

use super::pages::check_layout;
use super::phone::Phone;
use super::simulated::{self, SKILLED};
use super::support::fixture;
use super::support::{profile_in, storage_holding};
use crate::format::SAVE;
use crate::journey::{Diary, Hoard, Journey, Reward};
use crate::math::Rng;
use crate::profile::MemoryStorage;
use crate::profile::{CourseRef, Record};
use crate::profile::{Opened, RecordKey, SaveData, Setting, Storage};
use crate::replay::RunResult;
use crate::replay::{read_track, Course};
use crate::time::Timestamp;
use crate::track::Day;

/// The whole run that is filed under `key`, if it still has its ghost.
fn run_in(save: &SaveData, key: &str) -> Option<RunResult> {
    run_of(save, save.records.get(&RecordKey::from_stored(key))?)
}

fn random_save(rng: &mut Rng) -> SaveData {
    let mut save = SaveData::default();
    let released = Opened::from_text(&fixture("save-1.txt")).unwrap().data;
    for _ in 0..rng.below(8) {
        let mut run = run_in(&released, "dragon/1").unwrap();
        run.result = rng.below(3) as u32;
        run.ghost.splits = vec![rng.below(3) as u32];
        let setting = [Setting::Ghost, Setting::Haptics][rng.below(2)];
        match rng.below(3) {
            0 => save.settings.set_option(&setting.about(), rng.below(2), Timestamp(0)),
            1 => save.progress.raise_named(["a", "b"][rng.below(2)], rng.below(9) as u32),
            _ => _ = save.offer_run(&RecordKey::from_stored("dragon/1"), &run),
        }
    }
    save
}

#[test]
fn records_and_settings_outlast_the_game() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::with("?play=dash&seed=1", &storage);
    SKILLED.race(&mut phone, 1);
    let time = phone.number("/drone/time");
    phone.press_each(&["menu", "settings"]);
    check_layout(&mut phone, "settings");
    phone.press_each(&["sound", "haptics"]);
    check_layout(&mut phone, "sound");
    phone.press_each(&["close", "transfer"]);
    check_layout(&mut phone, "transfer");

    let phone = Phone::with("", &storage);
    assert_eq!(phone.number("/best/dash"), (time * 1000.0).floor());
    assert!(!phone.game.profile.settings().haptics);
}

#[test]
fn a_worse_run_and_a_demo_leave_the_record_alone() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::with("?play=dash&demo=1", &storage);
    phone.wait(100.0);
    assert!(phone.state()["page"] == "results" && phone.state()["best"]["dash"].is_null());

    let mut phone = Phone::with("?play=dragon&seed=1", &storage);
    simulated::raid(&mut phone, 12.0);
    let best = phone.number("/dragon/score");
    phone.press("retry");
    simulated::raid(&mut phone, 0.0);
    assert!(best > 0.0 && phone.number("/best/dragon") == best);
}

#[test]
fn saves_round_trip_and_merge_alike_in_any_order() {
    for seed in 0..200 {
        let mut rng = Rng::new(seed);
        let saves: [SaveData; 3] = std::array::from_fn(|_| random_save(&mut rng));
        assert_eq!(Opened::from_text(saves[0].to_text().unwrap().as_bytes()).unwrap().data, saves[0]);
        let merged = |order: &[usize]| {
            let mut all = SaveData::default();
            order.iter().for_each(|&index| all.merge(&saves[index]));
            all
        };
        assert_eq!(merged(&[0, 1, 2]), merged(&[2, 0, 1, 0]), "seed {seed}");
    }
}

#[test]
fn a_save_from_a_newer_version_is_never_overwritten() {
    let future = SAVE.seal_unchecked(SAVE.versions.end() + 1, &"jetpacks");
    let contents = |storage: &MemoryStorage| {
        let texts = storage.list().unwrap().into_iter().map(|(name, size)| (storage.read(&name, size), name));
        texts.collect::<Vec<_>>()
    };
    for name in ["save", "save-backup"] {
        let storage = storage_holding(name, future.as_bytes());
        let (before, mut phone) = (contents(&storage), Phone::with("?play=dragon&seed=1", &storage));
        assert!(phone.notice().contains("newer version"));
        simulated::raid(&mut phone, 8.0);
        assert!(phone.number("/best/dragon") > 0.0 && contents(&storage) == before);
    }
}

#[test]
fn with_storage_full_it_plays_on_says_so_every_time_and_catches_up_later() {
    let storage = MemoryStorage::default();
    storage.set_quota(0);
    let mut phone = Phone::with("", &storage);
    phone.press_each(&["settings", "sound", "haptics"]);
    assert!(phone.notice().contains("cannot be saved"));
    phone.wait(6.1);
    assert_eq!(phone.notice(), "");
    phone.press("mute");
    assert!(phone.notice().contains("cannot be saved"));
    phone.wait(6.1);
    phone.receive(fixture("save-1.txt"));
    assert!(phone.notice().contains("cannot be saved") && !phone.notice().contains("imported"));

    storage.set_quota(usize::MAX);
    phone.press_each(&["close", "close", "play-dash"]);
    let stored = profile_in(&storage);
    assert!(!stored.settings().haptics && stored.settings().mute);
    assert!(run_in(&stored.export(), "dragon/1").is_some());
}

#[test]
fn the_results_of_every_run_that_was_not_stored_say_so() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::with("?play=dragon&seed=1", &storage);
    for (is_full, seconds) in [(true, 8.0), (true, 16.0), (false, 0.0)] {
        storage.set_quota(if is_full { 0 } else { usize::MAX });
        simulated::raid(&mut phone, seconds);
        phone.wait(10.0);
        assert_eq!(phone.page().labels.iter().any(|label| label.text.starts_with("Not saved:")), is_full);
        check_layout(&mut phone, "results");
        phone.press("retry");
    }
}

#[test]
fn the_storage_page_shows_the_space_used_and_deletes_old_ghosts_when_asked_twice() {
    let mut phone = Phone::open("?seed=1");
    for day in [20_900, 20_901] {
        phone.today = Day(day);
        phone.press("daily-raid");
        simulated::raid(&mut phone, 8.0);
        phone.press("menu");
    }
    let has_ghost =
        |phone: &Phone, day| run_in(&phone.game.profile.export(), &format!("{}/dragon/3", Day(day))).is_some();
    phone.press_each(&["settings", "storage"]);
    check_layout(&mut phone, "storage");
    assert!(phone.page().labels.iter().any(|label| label.text.ends_with(" kB")));
    phone.press("delete-ghosts");
    check_layout(&mut phone, "delete-ghosts");
    phone.press("close");
    assert!(has_ghost(&phone, 20_900));
    phone.press_each(&["delete-ghosts", "confirm"]);
    assert!(!has_ghost(&phone, 20_900) && has_ghost(&phone, 20_901) && phone.page().name == "storage");
}

#[test]
fn two_tabs_keep_each_others_records() {
    let storage = MemoryStorage::default();
    let (mut racing, mut raiding) = (Phone::with("?play=dash", &storage), Phone::with("?play=dragon&seed=1", &storage));
    SKILLED.race(&mut racing, 1);
    simulated::raid(&mut raiding, 8.0);
    let third = Phone::with("", &storage);
    assert_eq!(third.number("/best/dash"), racing.number("/best/dash"));
    assert_eq!(third.number("/best/dragon"), raiding.number("/dragon/score"));
}

#[test]
fn an_export_adds_to_the_progress_on_another_device() {
    let (mut old, mut new) = (Phone::open("?play=dash"), Phone::open("?play=dragon&seed=1"));
    SKILLED.race(&mut old, 1);
    simulated::raid(&mut new, 8.0);
    old.press_each(&["menu", "settings", "transfer", "export"]);
    new.receive(old.handed_out().as_bytes());
    assert!(new.number("/best/dash") == old.number("/best/dash") && new.number("/best/dragon") > 0.0);
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let profile = profile_in(&storage_holding("save", &fixture("save-1.txt")));
    assert!(!profile.settings().haptics && profile.progress().get_named("farthest/dragon/1") == 371);
    let results = ["dash/91767bd3bf82b484", "dragon/1"]
        .map(|key| run_in(&profile.export(), key).map(|run| (run.result, run.ghost.splits.len())));
    assert_eq!(results, [Some((76748, 34)), Some((800, 0))]);
}

#[test]
fn a_save_of_format_2_opens_whole() {
    let mut phone = Phone::open("");
    phone.today = Day(20_812);
    phone.receive(fixture("save-2.txt"));
    phone.send(&[]);
    assert!(
        !phone.game.profile.settings().haptics && phone.game.profile.progress().get_named("farthest/dragon/1") == 371
    );
    assert!(phone.number("/best/dragon") == 800.0 && phone.number("/best/daily_raid") > 0.0);
    phone.press("continue");
    assert_eq!(phone.state()["mode"], "Breeze Cup · Race 2 of 4");
    phone.race_earlier_record("rules");
    assert!(phone.state()["drone"]["ghost"].is_array());
}

/// The whole run of `record`, if its ghost and its course are there.
fn run_of(save: &SaveData, record: &Record) -> Option<RunResult> {
    let course = match record.course {
        CourseRef::Track { laps, .. } => {
            Course::Track(read_track(save.track_of(record)?).ok()?.with_checked_laps(laps).ok()?.into())
        }
        CourseRef::Country(terrain) => Course::Country(terrain),
        CourseRef::Classic(terrain) => Course::Classic(terrain),
    };
    record.run(&course)
}

#[test]
fn a_save_of_format_3_opens_whole() {
    let mut phone = Phone::open("");
    phone.receive(fixture("save-3.txt"));
    phone.send(&[]);
    let bin = Vec::from_iter(phone.game.profile.bin().iter().map(|track| track.name.as_str()));
    assert_eq!((phone.library(), bin), (vec!["Quarry".to_owned()], vec!["Square"]));
    assert!(phone.number("/streaks/dragon") == 1.0 && phone.number("/hoard/coins") == 282.0);
    phone.press("continue");
    assert_eq!(phone.state()["mode"], "Breeze Cup · Race 2 of 4");
}

/// A game opened on all that a browser held after some play.
fn opened_on(name: &str) -> Phone {
    let storage = MemoryStorage::default();
    let entries: std::collections::BTreeMap<String, String> = serde_json::from_slice(&fixture(name)).unwrap();
    for (name, text) in entries {
        storage.write(&name, &text).unwrap();
    }
    let phone = Phone::with("", &storage);
    assert!(phone.state()["notice"].is_null(), "{}", phone.state()["notice"]);
    phone
}

fn bought(phone: &Phone) -> [bool; 3] {
    [Reward::Paint(1), Reward::Paint(2), Reward::Trail(3)].map(|reward| Hoard::of(&phone.game.profile).opens(reward))
}

#[test]
fn the_entries_that_the_second_release_stored_open_whole() {
    let mut phone = opened_on("storage-2.json");
    let numbers = ["/hoard/stars", "/hoard/coins", "/best/dash", "/best/dragon"].map(|path| phone.number(path));
    assert_eq!((numbers, bought(&phone)), ([3.0, 415.0, 71_108.0, 3_680.0], [true, false, false]));
    assert_eq!(phone.library(), ["Gusty Ring"]);
    phone.press("continue");
    phone.skip_any_lesson();
    assert_eq!(phone.state()["mode"], "Breeze Cup · Race 2 of 4");
}

#[test]
fn the_entries_of_format_3_open_whole() {
    let mut phone = opened_on("storage-3.json");
    let (profile, day) = (&phone.game.profile, Day(20_819));
    let hoard = Hoard::of(profile);
    assert_eq!((hoard.coins, hoard.saving_for, bought(&phone)), (6, Some(Reward::Trail(3)), [true, true, false]));
    assert_eq!(Diary(profile.dailies()).streak_in(Journey::Dragon, day), 1);
    assert!(profile.export().records.keys().any(|key| key.as_str().ends_with("/speed-85")));
    assert_eq!(phone.library(), ["Rocket Ring", "Gusty Ring"]);
    phone.press("continue");
    phone.skip_any_lesson();
    assert!(phone.state()["mode"].as_str().unwrap().contains("Breeze Cup · Race 3 of 4"));
}
