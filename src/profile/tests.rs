//! The profile over storage that is shared, full, cut short or years old.

use super::housekeeping::dailies;
use super::simulated::{DailyPlayer, FIRST_DAY};
use super::{profile_in as open, *};
use crate::format::envelope::Cause;
use crate::format::{v1, RECORD, SAVE};
use crate::replay::Course;
use crate::rules::Rules;
use crate::track::TrackFile;
use crate::track::{Medal, Terrain, Track, TrackId};

/// What a browser gives one site, less the prefix on each name.
const BROWSER_QUOTA: usize = 5_000_000;
const RELEASED_SAVE: &str = include_str!("../../tests/fixtures/save-1.txt");

fn day(count: u32) -> Day {
    Day(FIRST_DAY.0 + count)
}

fn raid_key() -> RecordKey {
    RecordKey::of(&Course::Country(Terrain::new(0)))
}

fn set(profile: &mut Profile, setting: Setting, option: usize, when: u64) -> Saved {
    profile.change_settings(|stored| stored.set_option(&setting.about(), option, Timestamp(when)))
}

fn texts(storage: &MemoryStorage) -> BTreeMap<String, String> {
    let text = |name: &str| String::from_utf8(storage.read(name, usize::MAX).unwrap().unwrap()).unwrap();
    storage.list().unwrap().into_iter().map(|(name, _)| (name.clone(), text(&name))).collect()
}

fn holding<'a>(texts: impl IntoIterator<Item = (&'a str, &'a str)>) -> MemoryStorage {
    let storage = MemoryStorage::default();
    texts.into_iter().for_each(|(name, text)| storage.write(name, text).unwrap());
    storage
}

fn save_of_format_1(records: impl IntoIterator<Item = (String, v1::Challenge)>, progress: &[(String, u32)]) -> String {
    let progress = progress.iter().cloned().collect();
    let save = v1::Save { settings: BTreeMap::new(), progress, records: records.into_iter().collect() };
    SAVE.seal(1, &save).unwrap()
}

fn in_format_1(run: &RunResult) -> v1::Challenge {
    let (course, assist) = ((&run.course).into(), run.assist.map(Into::into));
    v1::Challenge { course, result: run.result, assist, ghost: run.ghost.pack() }
}

/// What the release stored for `days` of dailies.
fn dailies_of_format_1(player: &DailyPlayer, days: u32) -> String {
    let records = (0..days).flat_map(|count| first_dailies(day(count)));
    save_of_format_1(records.map(|(key, course)| (key.as_str().into(), in_format_1(&player.run(course, 0)))), &[])
}

fn first_dailies(day: Day) -> [(RecordKey, Course); 2] {
    let (track, [_, raid]) = (Course::Track(crate::track::daily::circle(day).into()), dailies(day));
    [(RecordKey::under(&track, Rules::FIRST), track), raid]
}

fn has_ghosts(profile: &Profile, day: Day) -> [bool; 2] {
    let keys = if profile.record(&dailies(day)[0].0).is_some() { dailies(day) } else { first_dailies(day) };
    keys.map(|(key, _)| profile.record(&key).expect("the result is kept").ghost.is_some())
}

#[test]
fn ten_years_of_dailies_fit_and_cost_a_change_nothing_and_the_start_a_few_bytes_a_day() {
    let player = DailyPlayer::new();
    let costs = [0, 3_650].map(|days| {
        let storage = MemoryStorage::default();
        storage.set_quota(BROWSER_QUOTA / 2);
        let mut profile = open(&storage);
        player.first_visit(&mut profile);
        player.play(&mut profile, 0..days);
        if days > 0 {
            let kept = [0, days - 33, days - 32, days - 1].map(|count| has_ghosts(&profile, day(count)));
            assert_eq!(kept, [[false; 2], [false; 2], [true; 2], [true; 2]]);
        }
        storage.take_traffic();
        set(&mut profile, Setting::Mute, 1, 1).unwrap();
        let setting = storage.take_traffic();
        player.beat_record(&mut profile, 1);
        let record = storage.take_traffic();
        player.read_title(&open(&storage));
        [setting, record, storage.take_traffic()]
    });
    // All that has grown is the list of days, of which the start reads both copies.
    assert!(costs[1][..2] == costs[0][..2] && costs[1][2] <= costs[0][2] + 2 * 2 * 3_650, "{costs:?}");
}

#[test]
fn one_daily_under_a_wrong_clock_costs_one_days_ghosts_at_the_most() {
    let (player, mut profile) = (DailyPlayer::new(), open(&MemoryStorage::default()));
    player.play(&mut profile, 0..40);
    let before = profile.usage(day(400)).old_ghosts;
    player.play(&mut profile, 400..401);
    assert_eq!((before, profile.usage(day(400)).old_ghosts), (2 * 32, 2 * 31));
    assert_eq!((profile.usage(day(400)).records, has_ghosts(&profile, day(400))), (82, [true; 2]));
}

#[test]
fn only_what_changed_is_written() {
    let (player, storage) = (DailyPlayer::new(), MemoryStorage::default());
    let mut profile = open(&storage);
    assert_eq!(storage.used(), 0);
    player.first_visit(&mut profile);
    let mut changed_by = |change: &dyn Fn(&mut Profile)| {
        let before = texts(&storage);
        change(&mut profile);
        let changed = texts(&storage).into_iter().filter(|(name, text)| before.get(name) != Some(text));
        changed.map(|(name, _)| name.chars().take(7).collect()).collect::<Vec<String>>()
    };
    assert_eq!(changed_by(&|profile| set(profile, Setting::Mute, 1, 1).unwrap()), ["setting", "setting"]);
    assert_eq!(changed_by(&|profile| player.beat_record(profile, 5)), ["backup-", "record-"]);
    assert_eq!(changed_by(&|profile| player.beat_record(profile, 4)), [""; 0]);
}

#[test]
fn a_released_save_moves_whole_however_full_storage_is() {
    let player = DailyPlayer::new();
    let old = dailies_of_format_1(&player, 60);
    let whole = Opened::from_text(old.as_bytes()).unwrap().data;
    let needed = {
        let roomy = holding([("save", &*old)]);
        open(&roomy);
        roomy.used()
    };
    for (copies, quota) in [(2, usize::MAX), (2, needed + 20_000), (1, old.len() + 10), (1, needed / 2)] {
        let storage = holding([("save", &*old), ("save-backup", &*old)].into_iter().take(copies));
        storage.set_quota(quota.max(storage.used()));
        for _visit in 0..2 {
            let mut profile = open(&storage);
            assert!(profile.export() == whole, "{copies} copies in {quota} bytes");
            let has_moved = !texts(&storage).contains_key("save");
            assert_eq!((has_moved, profile.take_news().is_none()), (quota > needed, quota > needed), "{quota}");
        }
    }
}

#[test]
fn released_ghosts_stay_until_the_player_deletes_them() {
    let player = DailyPlayer::new();
    let storage = holding([("save", &*dailies_of_format_1(&player, 5))]);
    let mut profile = open(&storage);
    player.first_visit(&mut profile);
    player.play(&mut profile, 5..60);
    assert_eq!([4, 5].map(|count| has_ghosts(&profile, day(count))), [[true; 2], [false; 2]]);

    let before = profile.usage(day(59));
    profile.delete_old_ghosts(day(59)).unwrap();
    let after = profile.usage(day(59));
    assert_eq!((before.old_ghosts, after.old_ghosts, after.records), (2 * (5 + 31), 0, before.records));
    assert!(after.bytes < before.bytes / 4 && after.bytes == storage.used());
    assert_eq!([4, 59].map(|count| has_ghosts(&profile, day(count))), [[false; 2], [true; 2]]);
    assert!(profile.record(&raid_key()).unwrap().ghost.is_some());

    storage.write("save", &dailies_of_format_1(&player, 5)).unwrap();
    assert_eq!(has_ghosts(&open(&storage), day(4)), [false; 2], "an old tab does not bring them back");
}

#[test]
fn a_tab_with_the_released_version_adds_its_records_and_destroys_nothing() {
    let (player, storage) = (DailyPlayer::new(), holding([("save", RELEASED_SAVE)]));
    let mut profile = open(&storage);
    assert!(!profile.settings().haptics);
    set(&mut profile, Setting::Haptics, 1, FIRST_DAY.start().0).unwrap();
    player.beat_record(&mut profile, 1);

    // These two names are all that such a tab writes to.
    storage.write("save", RELEASED_SAVE).unwrap();
    storage.write("save-backup", &dailies_of_format_1(&player, 1)).unwrap();
    let profile = open(&storage);
    assert!(profile.settings().haptics && has_ghosts(&profile, day(0)) == [true; 2]);
    assert_eq!(profile.record(&raid_key()).unwrap().result, 20_001);
}

#[test]
fn settings_merge_by_when_they_were_changed() {
    let (mut busy, mut later) = (open(&MemoryStorage::default()), open(&MemoryStorage::default()));
    (0..50).for_each(|tap| set(&mut busy, Setting::Music, tap % 2, 1_000 + tap as u64).unwrap());
    set(&mut later, Setting::Music, 4, 2_000).unwrap();
    later.import(&busy.export()).unwrap();
    busy.import(&later.export()).unwrap();
    assert_eq!([busy.option(Setting::Music), later.option(Setting::Music)], [4, 4]);

    set(&mut busy, Setting::Music, 2, 5).unwrap();
    assert_eq!(busy.option(Setting::Music), 2, "a clock that was set back does not undo a change");
}

#[test]
fn two_tabs_keep_the_better_record_and_each_others_settings() {
    let (player, storage) = (DailyPlayer::new(), MemoryStorage::default());
    let (mut one, mut other) = (open(&storage), open(&storage));
    assert_eq!(other.record(&raid_key()), None);
    player.beat_record(&mut one, 9);
    player.beat_record(&mut other, 3);
    set(&mut one, Setting::Mute, 1, 1).unwrap();
    set(&mut other, Setting::Ghost, 0, 2).unwrap();
    for profile in [&other, &open(&storage)] {
        assert!(profile.settings().mute && !profile.settings().ghost);
        assert_eq!(profile.record(&raid_key()).unwrap().result, 20_009);
    }
}

#[test]
fn a_write_cut_at_any_byte_is_set_aside_and_loses_no_more_than_itself() {
    let storage = holding([("save", RELEASED_SAVE)]);
    let mut profile = open(&storage);
    let course = Course::Country(Terrain { seed: 0, generator: Terrain::FIRST });
    let key = RecordKey::of(&course);
    let mut better = profile.record(&key).unwrap().run(&course).unwrap();
    better.result += 1;
    type Change<'a> = &'a dyn Fn(&mut Profile) -> Saved;
    // Each with the starts of the names that it writes to, in order.
    let changes: [(Change, [&str; 2]); 3] = [
        (&|profile| set(profile, Setting::Mute, 1, 1), ["settings", "settings-backup"]),
        (&|profile| profile.change_progress(|it| it.raise_named("new", 1)), ["progress", "progress-backup"]),
        (&|profile| profile.offer_run(&key, &better), ["backup-record", "record-"]),
    ];
    for (change, order) in changes {
        let (before, mut state) = (profile.export(), texts(&storage));
        change(&mut profile).unwrap();
        let (after, written) = (profile.export(), texts(&storage));
        for (start, expected) in order.into_iter().zip([before, after]) {
            let is_it = |(name, text): &(&String, &String)| name.starts_with(start) && state.get(*name) != Some(text);
            let (name, text) = written.iter().find(is_it).unwrap();
            for length in 0..text.len() {
                let cut = holding(state.iter().map(|(name, text)| (&**name, &**text)));
                cut.write(name, &text[..length]).unwrap();
                let mut reopened = open(&cut);
                assert!(reopened.export() == expected, "{name} cut at {length}");
                if start != "backup-record" {
                    assert!(reopened.take_news().unwrap().contains("set aside"));
                    assert!(texts(&cut)
                        .iter()
                        .any(|(name, aside)| name.starts_with("damaged") && *aside == text[..length]));
                    assert!(open(&cut).export() == expected, "{name} is whole again");
                }
            }
            state.insert(name.clone(), text.clone());
        }
    }
}

#[test]
fn a_damaged_record_is_restored_or_reported_even_when_storage_is_full() {
    let player = DailyPlayer::new();
    for is_full in [false, true] {
        let storage = MemoryStorage::default();
        player.beat_record(&mut open(&storage), 1);
        player.play(&mut open(&storage), 0..1);
        for (name, text) in texts(&storage).iter().filter(|(name, _)| name.starts_with("record-")) {
            storage.write(name, &text[..text.len() - 9]).unwrap();
        }
        storage.set_quota(if is_full { storage.used() } else { usize::MAX });
        let mut profile = open(&storage);
        assert_eq!(profile.record(&raid_key()).unwrap().result, 20_001);
        assert!(profile.take_news().unwrap().contains("damaged"));
        assert_eq!(profile.record(&dailies(day(0))[1].0), None);
        assert!(profile.take_news().unwrap().contains("has no copy"));
    }
}

#[test]
fn a_released_save_cut_at_any_byte_opens_from_its_other_copy() {
    let whole = Opened::from_text(RELEASED_SAVE.as_bytes()).unwrap().data;
    for length in 0..RELEASED_SAVE.trim().len() {
        let names = [["save", "save-backup"], ["save-backup", "save"]][length % 2];
        let mut profile = open(&holding([(names[0], &RELEASED_SAVE[..length]), (names[1], RELEASED_SAVE)]));
        assert!(profile.export() == whole && profile.take_news().unwrap().contains("set aside"), "{length}");
    }
}

#[test]
fn one_bad_record_costs_that_record_alone_and_a_newer_one_is_called_newer() {
    let player = DailyPlayer::new();
    for (source, cause) in [("(format: 99, jetpacks: 2)", "newer version"), ("(format: 1, name: ", "damaged")] {
        let [(track_key, track), (raid_key, country)] = dailies(day(0));
        let mut bad = in_format_1(&player.run(track, 0));
        bad.course = v1::Course::Track(v1::Track { source: source.into(), laps: 3 });
        let good = in_format_1(&player.run(country, 0));
        let save = save_of_format_1([(track_key.as_str().into(), bad), (raid_key.as_str().into(), good)], &[]);

        let storage = holding([("save", &*save)]);
        let mut profile = open(&storage);
        assert!(profile.take_news().unwrap().contains(cause));
        assert!(profile.record(&raid_key).is_some() && profile.record(&track_key).is_none());
        assert!(texts(&storage).values().any(|text| *text == save), "the rest is not thrown away");
    }
}

#[test]
fn a_record_from_a_newer_version_is_never_written_over() {
    let (player, storage) = (DailyPlayer::new(), MemoryStorage::default());
    player.beat_record(&mut open(&storage), 1);
    let name = texts(&storage).into_keys().next_back().unwrap();
    storage.write(&name, &RECORD.seal_unchecked(3, &"jetpacks")).unwrap();
    let (before, mut profile) = (texts(&storage), open(&storage));
    let saved = profile.offer_run(&raid_key(), &player.run(Course::Country(Terrain::new(0)), 9));
    assert!(saved.unwrap_err().0.contains("newer version") && texts(&storage) == before);
    player.play(&mut profile, 0..1);
    assert_eq!(has_ghosts(&open(&storage), day(0)), [true; 2]);
}

#[test]
fn an_import_that_does_not_fit_says_so_and_is_stored_when_there_is_room() {
    let year = Opened::from_text(dailies_of_format_1(&DailyPlayer::new(), 20).as_bytes()).unwrap().data;
    let storage = MemoryStorage::default();
    storage.set_quota(30_000);
    let mut profile = open(&storage);
    for _again in 0..2 {
        assert_eq!(profile.import(&year), Err(NotSaved("storage is full".into())));
    }
    assert!(profile.export() == year && open(&storage).export() != year);
    let usage = profile.usage(day(19));
    assert!(usage.not_saved.is_some() && usage.unsaved_records > 0 && (usage.records, usage.old_ghosts) == (40, 38));
    profile.delete_old_ghosts(day(19)).unwrap();
    assert_eq!(open(&storage).usage(day(19)).records, 40);
}

#[test]
fn a_save_that_could_not_be_opened_again_is_not_written() {
    let mut data = SaveData::default();
    data.add_track(" ".repeat(SAVE.limit).into());
    assert_eq!(data.to_text().unwrap_err().cause, Cause::TooLarge);
}

/// The tracks that earlier releases had.
const RELEASED_TRACKS: usize = 16;

#[test]
fn hidden_waypoints_that_shape_solid_scenery_are_in_the_key_and_released_records_follow() {
    let with_bend = |theme: &str, x: u32| {
        let bend = format!("(position: ({x}, 9, 30), checkpoint: false)");
        let waypoints =
            format!("(position: (0, 9, 0), forward: (1, 0, 0)), {bend}, (position: (0, 9, 70), forward: (-1, 0, 0))");
        let text = format!("(format: 1, name: \"Bend\", {theme} waypoints: [{waypoints}])");
        Track::parse(text.as_bytes()).unwrap().fingerprint()
    };
    assert_ne!(with_bend("theme: City,", 60), with_bend("theme: City,", 160));
    assert_eq!(with_bend("", 60), with_bend("", 160), "without a theme, no scenery is solid");

    let player = DailyPlayer::new();
    for id in TrackId::all().take(RELEASED_TRACKS) {
        let old_key = RecordKey::in_format_1(&id.load());
        let as_released = TrackFile { bonus: Vec::new(), ..id.load().file() }.to_track().unwrap();
        let mut run = player.run(Course::Track(as_released.into()), 0);
        run.rules = Rules::FIRST;
        let medal = (ProgressKey::Medal(&old_key).to_string(), 2);
        let profile =
            open(&holding([("save", &*save_of_format_1([(old_key.as_str().into(), in_format_1(&run))], &[medal]))]));
        let key = RecordKey::on_track(&id.load(), Rules::FIRST);
        assert_eq!(profile.progress().medal_on(&id.load()), Some(Medal::Silver), "{id:?}");
        assert_eq!(profile.record(&key).unwrap().run(&run.course), Some(run), "{id:?}");
    }
}

/// If this fails, a track's key has changed, and its players would lose their records.
#[test]
fn the_keys_of_the_shipped_tracks_stay() {
    let keys: Vec<String> =
        TrackId::all().take(RELEASED_TRACKS).map(|id| id.load().fingerprint_without_bonus().to_string()).collect();
    let first_cup = "91767bd3bf82b484 7191c1658538f3ba 290ca65cd84f9dba 993666e70f449cdc";
    let second_cup = "3082d0f2f1bede0f 782c97970c7b3e3f aaff8417664c0f13 f2bd64f7b4ebb773";
    let third_cup = "daec6efc93c9a7c6 018f725a2a176278 2972291845a0ec93 4f5001737441847a";
    let fourth_cup = "72696c4adf0a1bd8 ed1ca88317bc2d43 919316aa202482de bda70bef679a077d";
    assert_eq!(keys.join(" "), [first_cup, second_cup, third_cup, fourth_cup].join(" "));
}
