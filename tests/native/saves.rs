//! Progress is never lost.

use crate::pages::check_layout;
use crate::simulated::{self, SKILLED};
use crate::support::{fixture, Disk, Phone};
use updraft::math::Rng;
use updraft::parcel::Parcel;
use updraft::save::{Save, Setting, Vault};
use updraft::track::Day;

fn reopened(disk: &Disk) -> Save {
    Vault::open(Box::new(disk.clone())).save().clone()
}

fn random_save(rng: &mut Rng) -> Save {
    let (mut save, released) = (Save::default(), Save::open(&fixture("save-1.txt")).unwrap());
    for _ in 0..rng.below(8) {
        let mut run = released.record("dragon/1").unwrap().clone();
        (run.result, run.ghost.splits) = (rng.below(3) as u32, vec![rng.below(3) as u32]);
        match rng.below(3) {
            0 => save.set([Setting::Ghost, Setting::Haptics][rng.below(2)], rng.below(2)),
            1 => save.reach(["a", "b"][rng.below(2)], rng.below(9) as u32),
            _ => save.offer("dragon/1", &run),
        }
    }
    save
}

#[test]
fn records_and_settings_outlast_the_game() {
    let disk = Disk::default();
    let mut phone = Phone::with("?play=dash&seed=1", &disk);
    SKILLED.race(&mut phone, 1);
    let time = phone.number("/drone/time");
    phone.press_each(&["menu", "settings"]);
    check_layout(&mut phone, "settings");
    phone.press_each(&["sound", "haptics"]);
    check_layout(&mut phone, "sound");
    phone.press_each(&["close", "transfer"]);
    check_layout(&mut phone, "transfer");

    let phone = Phone::with("", &disk);
    assert_eq!(phone.number("/best/dash"), (time * 1000.0).floor());
    assert!(!phone.game.save().is_on(Setting::Haptics));
}

#[test]
fn a_worse_run_and_a_demo_leave_the_record_alone() {
    let disk = Disk::default();
    let mut phone = Phone::with("?play=dash&demo=1", &disk);
    phone.wait(100.0);
    assert!(phone.state()["page"] == "results" && phone.state()["best"]["dash"].is_null());

    let mut phone = Phone::with("?play=dragon&seed=1", &disk);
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
        let saves: [Save; 3] = std::array::from_fn(|_| random_save(&mut rng));
        assert_eq!(Save::open(saves[0].seal().as_bytes()).as_ref(), Ok(&saves[0]));
        let merged = |order: &[usize]| {
            let mut all = Save::default();
            order.iter().for_each(|&index| all.merge(&saves[index]));
            all
        };
        assert_eq!(merged(&[0, 1, 2]), merged(&[2, 0, 1, 0]), "seed {seed}");
    }
}

#[test]
fn a_save_from_a_newer_version_is_never_overwritten() {
    #[derive(serde::Serialize, serde::Deserialize)]
    struct Future(String);
    impl Parcel for Future {
        const KIND: &'static str = Save::KIND;
        const FORMAT: u32 = Save::FORMAT + 1;
        const LIMIT: usize = 99;
        fn check(&self) -> Result<(), String> {
            Ok(())
        }
    }
    for name in ["save", "save-backup"] {
        let disk = Disk::holding(&[(name, Future("jetpacks".into()).seal().as_bytes())]);
        let (before, mut phone) = (disk.files(), Phone::with("?play=dragon&seed=1", &disk));
        assert!(phone.notice().contains("newer version"));
        simulated::raid(&mut phone, 8.0);
        assert!(phone.number("/best/dragon") > 0.0 && disk.files() == before);
    }
}

#[test]
fn with_storage_full_it_plays_on_says_so_every_time_and_catches_up_later() {
    let disk = Disk::default();
    disk.full.set(true);
    let mut phone = Phone::with("", &disk);
    phone.press_each(&["settings", "sound", "haptics"]);
    assert!(phone.notice().contains("cannot be saved"));
    phone.wait(6.1);
    assert_eq!(phone.notice(), "");
    phone.press("mute");
    assert!(phone.notice().contains("cannot be saved"));
    phone.wait(6.1);
    phone.game.receive(&fixture("save-1.txt"));
    assert!(phone.notice().contains("cannot be saved") && !phone.notice().contains("imported"));

    disk.full.set(false);
    phone.press_each(&["close", "close", "play-dash"]);
    assert!(!reopened(&disk).is_on(Setting::Haptics) && reopened(&disk).is_on(Setting::Mute));
    assert!(reopened(&disk).record("dragon/1").is_some());
}

#[test]
fn the_results_of_every_run_that_was_not_stored_say_so() {
    let disk = Disk::default();
    let mut phone = Phone::with("?play=dragon&seed=1", &disk);
    for (is_full, seconds) in [(true, 8.0), (true, 16.0), (false, 0.0)] {
        disk.full.set(is_full);
        simulated::raid(&mut phone, seconds);
        phone.wait(10.0);
        assert_eq!(phone.game.page.labels.iter().any(|label| label.text.starts_with("Not saved:")), is_full);
        check_layout(&mut phone, "results");
        phone.press("retry");
    }
}

#[test]
fn the_storage_page_shows_the_space_used_and_deletes_old_ghosts_when_asked_twice() {
    let mut phone = Phone::open("?seed=1");
    for day in [20_900, 20_901] {
        phone.game.today = Day(day);
        phone.press("daily-raid");
        simulated::raid(&mut phone, 8.0);
        phone.press("menu");
    }
    let has_ghost = |phone: &Phone, day| phone.game.save().record(&format!("{}/dragon/2", Day(day))).is_some();
    phone.press_each(&["settings", "storage"]);
    check_layout(&mut phone, "storage");
    assert!(phone.game.page.labels.iter().any(|label| label.text.ends_with(" kB")));
    phone.press("delete-ghosts");
    check_layout(&mut phone, "delete-ghosts");
    phone.press("close");
    assert!(has_ghost(&phone, 20_900));
    phone.press_each(&["delete-ghosts", "confirm"]);
    assert!(!has_ghost(&phone, 20_900) && has_ghost(&phone, 20_901) && phone.game.page.name == "storage");
}

#[test]
fn two_tabs_keep_each_others_records() {
    let disk = Disk::default();
    let (mut racing, mut raiding) = (Phone::with("?play=dash", &disk), Phone::with("?play=dragon&seed=1", &disk));
    SKILLED.race(&mut racing, 1);
    simulated::raid(&mut raiding, 8.0);
    let third = Phone::with("", &disk);
    assert_eq!(third.number("/best/dash"), racing.number("/best/dash"));
    assert_eq!(third.number("/best/dragon"), raiding.number("/dragon/score"));
}

#[test]
fn an_export_adds_to_the_progress_on_another_device() {
    let (mut old, mut new) = (Phone::open("?play=dash"), Phone::open("?play=dragon&seed=1"));
    SKILLED.race(&mut old, 1);
    simulated::raid(&mut new, 8.0);
    old.press_each(&["menu", "settings", "transfer", "export"]);
    new.game.receive(old.handed_out().as_bytes());
    assert!(new.number("/best/dash") == old.number("/best/dash") && new.number("/best/dragon") > 0.0);
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let save = reopened(&Disk::holding(&[("save", &fixture("save-1.txt"))]));
    assert!(!save.is_on(Setting::Haptics) && save.progress("farthest/dragon/1") == 371);
    let results = ["dash/9de573b59d04c408", "dragon/1"]
        .map(|key| save.record(key).map(|run| (run.result, run.ghost.splits.len())));
    assert_eq!(results, [Some((76748, 34)), Some((800, 0))]);
}

#[test]
fn a_save_of_format_2_opens_whole() {
    let mut phone = Phone::open("");
    phone.game.today = Day(20_812);
    phone.game.receive(&fixture("save-2.txt"));
    phone.send(&[]);
    assert!(!phone.game.save().is_on(Setting::Haptics) && phone.game.save().progress("farthest/dragon/1") == 371);
    assert!(phone.number("/best/dragon") == 800.0 && phone.number("/best/daily_raid") > 0.0);
    phone.press("continue");
    assert_eq!(phone.state()["mode"], "Breeze Cup · Race 2 of 4");
    phone.press_each(&["pause", "menu", "play-dash", "pause", "earlier-best"]);
    assert!(phone.state()["drone"]["ghost"].is_array());
}
