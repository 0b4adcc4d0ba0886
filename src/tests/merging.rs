//! A property test: whatever two devices with two tabs each do, and whatever their clocks say, a merge loses nothing.

use super::support::{fixture, short_track};
use crate::journey::{Diary, Journey};
use crate::math::Rng;
use crate::profile::simulated::{DailyPlayer, FIRST_DAY};
use crate::profile::{
    LibraryId, LibraryTrack, MemoryStorage, Opened, Profile, RecordKey, SaveData, Setting, Shelf, Storage,
};
use crate::replay::{Course, RunResult};
use crate::time::Timestamp;
use crate::track::{Day, Terrain};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

const STEPS: u64 = 60;
const YEAR: u64 = 365 * 86_400_000;
const RELEASED_SAVES: [&str; 4] = ["save-1.txt", "save-2.txt", "save-2-library.txt", "save-2-streak-of-3.txt"];

struct Tab {
    storage: MemoryStorage,
    profile: Profile,
}

/// What has been done anywhere, kept apart from the code under test. Every version of a track has a name of its own.
#[derive(Default)]
struct Ledger {
    coins: u32,
    days: BTreeSet<u32>,
    best_raid: u32,
    friends: BTreeMap<String, u32>,
    /// Under each attempt at a cup, the most races that it has had.
    cup_rounds: BTreeMap<u64, usize>,
    made: BTreeSet<String>,
    replaced: BTreeSet<String>,
    binned: BTreeSet<String>,
    restored: BTreeSet<String>,
}

struct World<'a> {
    rng: Rng,
    player: &'a DailyPlayer,
    tabs: Vec<Tab>,
    /// Every export that has been made. Any may be imported, however old.
    files: Vec<SaveData>,
    ledger: Ledger,
}

fn visit(storage: &MemoryStorage, rng: &mut Rng) -> Profile {
    Profile::open(Box::new(storage.clone()), rng.next_u64())
}

fn raid() -> Course {
    Course::Country(Terrain::new(7))
}

fn through_a_file(save: &SaveData) -> SaveData {
    Opened::from_text(save.to_text().unwrap().as_bytes()).unwrap().data
}

fn pick(rng: &mut Rng, tracks: &[Rc<LibraryTrack>]) -> Option<Rc<LibraryTrack>> {
    let made: Vec<_> = tracks.iter().filter(|track| track.name.starts_with("Step")).collect();
    made.get(rng.below(made.len().max(1))).map(|&track| Rc::clone(track))
}

impl<'a> World<'a> {
    fn new(seed: u64, player: &'a DailyPlayer) -> Self {
        let (mut rng, mut tabs) = (Rng::new(seed), Vec::new());
        for _device in 0..2 {
            let storage = MemoryStorage::default();
            storage.write("save", std::str::from_utf8(&fixture(RELEASED_SAVES[rng.below(4)])).unwrap()).unwrap();
            tabs.extend([(); 2].map(|()| Tab { profile: visit(&storage, &mut rng), storage: storage.clone() }));
        }
        let files = RELEASED_SAVES.map(|name| Opened::from_text(&fixture(name)).unwrap().data).into();
        Self { rng, player, tabs, files, ledger: Ledger::default() }
    }

    /// One tab does one thing, going by what it last read, and by a clock that may be a year out.
    fn step(&mut self, step: u64) {
        let Self { rng, ledger, .. } = self;
        let Tab { storage, profile } = &mut self.tabs[rng.below(4)];
        let now = Timestamp(FIRST_DAY.start().0 + step + YEAR * rng.below(3) as u64 - YEAR);
        let name = format!("Step{step}");
        let (held, binned) = (pick(rng, profile.library()), pick(rng, profile.bin()));
        match (rng.below(15), held, binned) {
            (0, ..) => {
                profile.add_coins(step as u32).unwrap();
                ledger.coins += step as u32;
            }
            (1, ..) => {
                let day = Day(Day::of(now).0 + rng.below(5) as u32);
                ledger.coins += Diary::write(profile, Journey::Dash, day, None).0;
                ledger.days.insert(day.0);
            }
            (2, ..) => {
                let run = self.player.run(raid(), rng.below(5) as u32 + 900_000);
                profile.offer_run(&RecordKey::of(&raid()), &run).unwrap();
                ledger.best_raid = ledger.best_raid.max(run.result);
            }
            (3, ..) => {
                let name = ["Bo", "Cy"][rng.below(2)].to_owned();
                let run = RunResult { name, ..self.player.run(raid(), rng.below(5) as u32) };
                profile.keep_friends_run(&run).unwrap();
                let best = ledger.friends.entry(run.name).or_default();
                *best = run.result.max(*best);
            }
            (4, ..) => {
                let run = profile.cups().under_way(1).cloned().unwrap_or_else(|| profile.begin_cup(1));
                let run = run.after(&run.cup.standings.iter().map(|&(seat, _)| seat).collect::<Vec<_>>());
                profile.keep_cup(&run, now).unwrap();
                let round = ledger.cup_rounds.entry(run.attempt).or_default();
                *round = run.cup.round.max(*round);
            }
            (5, ..) => {
                profile
                    .change_settings(|stored| stored.set_option(&Setting::Music.about(), rng.below(4), now))
                    .unwrap();
                profile.set_player_name(name, now).unwrap();
            }
            (6, ..) => profile.keep_received_track(&short_track("Linked").to_track().unwrap(), now).unwrap(),
            (7, ..) => *profile = visit(storage, rng),
            (8, ..) => self.files.push(through_a_file(&profile.export())),
            (9, ..) => profile.import(&self.files[self.files.len() - 1 - rng.below(4)]).unwrap(),
            (10, Some(held), _) => {
                profile.move_track(&held, Shelf::Bin).1.unwrap();
                ledger.binned.insert(held.name.clone());
            }
            (11, _, Some(binned)) => {
                profile.move_track(&binned, Shelf::Library).1.unwrap();
                ledger.restored.insert(binned.name.clone());
            }
            (11..=13, Some(held), _) => {
                let has_caught_up = rng.chance(0.5);
                if has_caught_up {
                    profile.refresh_library();
                }
                profile.keep_track(held.id, Some(&held), &short_track(&name), now).1.unwrap();
                assert!(!has_caught_up || profile.library()[0].name == name, "the latest edit comes first");
                ledger.replaced.insert(held.name.clone());
                ledger.made.insert(name);
            }
            _ => {
                profile.keep_track(LibraryId(step), None, &short_track(&name), now).1.unwrap();
                ledger.made.insert(name);
            }
        }
    }
}

impl Ledger {
    fn check(&self, profile: &Profile, released_coins: u32) {
        assert_eq!(profile.coins(), released_coins + self.coins);
        assert!(self.days.iter().all(|&day| Diary(profile.dailies()).entry(Journey::Dash, Day(day)).is_some()));
        assert!(profile.record(&RecordKey::of(&raid())).map_or(0, |record| record.result) >= self.best_raid);
        let friends = profile.friends(&raid(), crate::rules::Rules::OF_RAIDS);
        assert_eq!(BTreeMap::from_iter(friends.iter().map(|run| (run.name.clone(), run.result))), self.friends);
        if let Some(run) = profile.cups().under_way(1) {
            assert_eq!(run.cup.round, self.cup_rounds[&run.attempt]);
        }

        let names = |tracks: &[Rc<LibraryTrack>]| Vec::from_iter(tracks.iter().map(|track| track.name.clone()));
        let (library, bin) = (names(profile.library()), names(profile.bin()));
        assert!(library.iter().all(|name| !name.contains(' ')), "a twin has been given a number: {library:?}");
        for name in self.made.difference(&self.replaced) {
            assert!(library.contains(name) || self.binned.contains(name) && bin.contains(name), "{name} is lost");
        }
        for name in self.replaced.union(&self.binned).filter(|&name| !self.restored.contains(name)) {
            assert!(!library.contains(name), "{name} has come back");
        }
    }
}

#[test]
fn merges_agree_in_any_order_and_any_number_of_times_and_lose_nothing() {
    let player = DailyPlayer::new();
    for seed in 0..40 {
        println!("seed {seed}");
        let mut world = World::new(seed, &player);
        let released = world.files.clone();
        (1..=STEPS).for_each(|step| world.step(step));
        let mut files = world.files;
        files.extend(world.tabs.iter().map(|tab| through_a_file(&tab.profile.export())));

        let mut merged = Vec::new();
        for tab in &mut world.tabs {
            let mut order: Vec<&SaveData> = files.iter().chain(&files[..world.rng.below(files.len())]).collect();
            while !order.is_empty() {
                tab.profile.import(order.swap_remove(world.rng.below(order.len()))).unwrap();
            }
            let reopened = visit(&tab.storage, &mut world.rng);
            let released_coins = released.iter().map(|save| save.progress.get_named("coins")).max().unwrap();
            world.ledger.check(&reopened, released_coins);
            let mut whole = reopened.export();
            // The text of a track whose record has been beaten is not needed, and may or may not have been stored.
            whole.drop_unused_tracks();
            merged.push((whole, reopened.library().to_vec()));
        }
        assert!(merged.iter().all(|each| *each == merged[0]));
    }
}
