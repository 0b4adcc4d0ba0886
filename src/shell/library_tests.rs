//! The library and the friends' tables, with what only a platform can do: answering for a name, and a storage that fills.

use super::*;
use crate::editor::EditorAction;
use crate::format::{v1, SAVE};
use crate::input::{Device, Event, Phase, Pointer};
use crate::profile::{LibraryId, LibraryTrack, MemoryStorage, RecordKey, SaveData, Storage};
use crate::replay::{Challenge, Course, SharedRun};
use crate::rules::Era;
use crate::time::Timestamp;
use crate::track::{daily, Day, Track, TrackFile, TrackId};
use crate::ui::{Command, Sheet, TrackAction, TrackRef};
use glam::{vec2, Vec2};

const TODAY: Day = Day(20_900);

pub(crate) struct Visit {
    pub game: Game,
    storage: MemoryStorage,
    handed_out: String,
}

impl Visit {
    pub fn open(query: &str, storage: &MemoryStorage) -> Self {
        let site = "https://example.test/".into();
        let facts = HostFacts { device: Device::Touch, can_vibrate: false, can_fill_screen: false, site, entropy: 1 };
        let profile = Profile::open(Box::new(storage.clone()));
        let game = Game::new(Launch::from_query(query), Screen::new(844.0, 390.0), facts, profile);
        let mut visit = Self { game, storage: storage.clone(), handed_out: String::new() };
        visit.frame(|_| ());
        visit
    }

    /// With a pilot at the controls.
    fn fresh() -> Self {
        Self::open("?demo=1", &MemoryStorage::default())
    }

    pub fn frame(&mut self, fill: impl FnOnce(&mut FrameInput)) {
        let mut input = FrameInput { seconds: 0.05, now: TODAY.start(), ..FrameInput::new(self.game.ui.screen) };
        fill(&mut input);
        self.game.input(input);
        while self.game.next_tick() {
            self.game.physics();
            self.game.ai();
        }
        self.game.end_frame();
    }

    pub fn run(&mut self, command: Command) {
        self.game.execute(command);
        if let Some(Request::Share(text) | Request::SaveFile { text, .. }) = self.game.requests().last() {
            self.handed_out = text.clone();
        }
        self.frame(|_| ());
    }

    pub fn receive(&mut self, text: &str) {
        self.frame(|input| input.arrivals.push(Arrival::Data(text.into())));
    }

    fn type_name(&mut self, command: Command, name: &str) {
        self.run(command);
        self.frame(|input| input.typed = name.into());
        self.run(Command::AcceptName);
    }

    fn swipe(&mut self, from: Vec2, to: Vec2) {
        for (phase, share) in [(Phase::Down, 0.0), (Phase::Move, 0.5), (Phase::Move, 1.0), (Phase::Up, 1.0)] {
            self.frame(|input| input.events.push(Event::Pointer(Pointer { id: 1, phase, at: from.lerp(to, share) })));
        }
    }

    pub fn fly_to_results(&mut self) {
        while self.game.ui.page.name != "results" {
            self.frame(|_| ());
        }
    }

    fn names(&self) -> Vec<String> {
        self.game.profile.library().iter().map(|track| track.name.clone()).collect()
    }

    pub fn latest(&self) -> TrackRef {
        TrackRef::Library(self.game.profile.library()[0].id)
    }

    fn table(&self) -> Vec<String> {
        self.game.activity.play().unwrap().standings().into_iter().map(|standing| standing.name).collect()
    }

    /// A link to the run that it has just flown, as if `name` had flown it to `result`.
    pub fn link_as(&self, name: &str, result: u32) -> String {
        let run = Challenge { result, ..self.game.scene.run().unwrap() };
        SharedRun { name: name.into(), ..SharedRun::unsigned(run) }.link("").unwrap()
    }
}

pub(super) fn short_track(name: &str) -> TrackFile {
    TrackFile { name: name.into(), laps: Some(1), medals: None, ..TrackId::FIRST.load().file() }
}

#[test]
fn a_track_is_renamed_copied_exported_deleted_and_restored_and_all_of_that_is_stored() {
    let mut visit = Visit::fresh();
    visit.receive(&short_track("Quarry").to_text());
    visit.receive(&short_track("Quarry").to_track().unwrap().link("").unwrap());
    assert_eq!(visit.names(), ["Quarry"], "the same track is kept once");
    visit.run(Command::Title);
    let quarry = visit.latest();
    visit.type_name(Command::Track(TrackAction::Rename, quarry), " ../<b>Pit</b>\u{202e} ");
    visit.run(Command::Track(TrackAction::Copy, quarry));
    assert_eq!(visit.game.ui.page.name, "editor");
    visit.run(Command::LeaveEditor);
    let mut names = visit.names();
    names.sort();
    assert_eq!(names, ["../<b>Pit</b>", "../<b>Pit</b> 2"]);

    visit.game.execute(Command::Track(TrackAction::Export, quarry));
    let [Request::SaveFile { name, text }] = visit.game.requests() else { panic!() };
    assert_eq!((name.as_str(), TrackFile::parse(text)), ("b-pit-b.ron", Ok(short_track("../<b>Pit</b>"))));

    visit.run(Command::Open(Sheet::Track(quarry)));
    visit.run(Command::Track(TrackAction::Delete, quarry));
    assert_eq!(Visit::open("", &visit.storage).names(), ["../<b>Pit</b> 2"]);
    let undo = visit.game.ui.page.buttons.iter().find(|button| button.detail == "Undo").unwrap().command.unwrap();
    visit.run(undo);
    assert_eq!(Visit::open("", &visit.storage).names(), visit.names());
    assert_eq!(visit.names().len(), 2);
}

#[test]
fn a_tracks_page_has_the_ace_set_its_medals() {
    let mut visit = Visit::fresh();
    visit.receive(&short_track("Quarry").to_text());
    visit.run(Command::Title);
    visit.run(Command::Open(Sheet::Track(visit.latest())));
    let has_gold = |visit: &Visit| visit.game.ui.page.labels.iter().any(|label| label.text == "Gold");
    assert!(!has_gold(&visit));
    (0..200).for_each(|_| visit.frame(|_| ()));
    assert!(has_gold(&visit));
    assert!(Visit::open("", &visit.storage).game.profile.library()[0].ace.is_some());
}

#[test]
fn five_hundred_tracks_cost_nothing_at_the_start_and_only_those_on_show_are_read() {
    let storage = MemoryStorage::default();
    let mut profile = Profile::open(Box::new(storage.clone()));
    for number in 0..500 {
        profile
            .keep_track(LibraryTrack::own(LibraryId(number), &short_track(&format!("No. {number}")), Timestamp(number)))
            .unwrap();
    }
    assert!(storage.used() < 400_000, "{}", storage.used());
    storage.take_traffic();
    let mut visit = Visit::open("", &storage);
    assert!(storage.take_traffic() < 2_000);

    visit.run(Command::Open(Sheet::Tracks));
    let is_shown = |visit: &Visit, name: &str| visit.game.ui.page.buttons.iter().any(|button| button.label == name);
    let mut swipes = 0;
    while !is_shown(&visit, "No. 0") {
        visit.swipe(vec2(300.0, 290.0), vec2(300.0, 30.0));
        assert_eq!(visit.game.ui.page.name, "tracks", "a swipe presses nothing");
        storage.take_traffic();
        (0..20).for_each(|_| visit.frame(|_| ()));
        assert_eq!(storage.take_traffic(), 0);
        assert!(visit.game.ui.page.buttons.len() < 32);
        swipes += 1;
        assert!(swipes < 30);
    }
}

#[test]
fn the_library_the_friends_and_the_name_travel_with_exported_progress() {
    let mut visit = Visit::fresh();
    visit.type_name(Command::NamePlayer, "Ada");
    visit.receive(&short_track("Quarry").to_text());
    visit.fly_to_results();
    visit.receive(&visit.link_as("Bo", 30_000));
    visit.run(Command::Export);

    let mut other = Visit::fresh();
    other.receive(&short_track("Mine").to_text());
    (0..2).for_each(|_| other.receive(&visit.handed_out));
    let mut other = Visit::open("?demo=1", &other.storage);
    assert_eq!((other.names().len(), other.game.profile.player_name()), (2, "Ada"));
    let quarry = other.game.profile.library().iter().find(|track| track.name == "Quarry").unwrap().id;
    other.run(Command::Track(TrackAction::RaceFriends, TrackRef::Library(quarry)));
    assert_eq!(other.table(), ["Bo"]);
}

#[test]
fn each_friend_has_one_line_with_their_best_and_their_ghosts_fly_together_on_the_dailies_too() {
    for (command, better) in [(Command::Daily, -1), (Command::DailyRaid, 1)] {
        let mut sender = Visit::fresh();
        sender.run(command);
        (0..60).for_each(|_| sender.frame(|_| ()));
        if let Scene::Dragon(scene) = &mut sender.game.scene {
            scene.autopilot = None;
        }
        sender.fly_to_results();
        let mut visit = Visit::fresh();
        for (name, skill) in [("Bo", 1), ("Cy", 2), ("bo", 3), ("Cy", 0), ("", 0)] {
            visit.run(Command::Title);
            visit.receive(&sender.link_as(name, (90_000 + 1_000 * skill * better) as u32));
        }
        let mut visit = Visit::open("?demo=1", &visit.storage);
        visit.run(command);
        assert_eq!(visit.table(), ["bo", "Cy", "Your friend"]);
        let ghosts = match &visit.game.scene {
            Scene::Menu(scene) | Scene::Dash(scene) => scene.friends_ghosts(1.0).count(),
            Scene::MenuRaid(scene) | Scene::Dragon(scene) => scene.ghosts(1.0).count(),
        };
        assert_eq!(ghosts, 3);
        assert!(visit.names().is_empty(), "a day's track is not the player's");
        assert!(visit.game.profile.friends(&Course::Track(daily(Day(TODAY.0 + 1))), Era::PRESENT).is_empty());
    }
}

#[test]
fn a_table_keeps_the_best_few_in_whatever_order_they_come() {
    let mut sender = Visit::fresh();
    sender.receive(&short_track("Quarry").to_text());
    sender.fly_to_results();
    let links: Vec<String> = (0..9).map(|friend| sender.link_as(&format!("F{friend}"), 20_000 + friend)).collect();
    let tables = [links.clone(), links.into_iter().rev().collect()].map(|links| {
        let mut visit = Visit::fresh();
        for link in &links {
            visit.run(Command::Title);
            visit.receive(link);
        }
        assert_eq!(visit.names(), ["Quarry"]);
        visit.run(Command::Track(TrackAction::RaceFriends, visit.latest()));
        visit.table()
    });
    assert_eq!(tables[0], ["F0", "F1", "F2", "F3", "F4", "F5"]);
    assert_eq!(tables[0], tables[1]);
}

#[test]
fn a_track_that_does_not_fit_in_storage_is_told_of_and_stored_once_there_is_room() {
    let mut visit = Visit::fresh();
    visit.storage.set_quota(visit.storage.used());
    visit.run(Command::NewTrack);
    visit.run(Command::Editor(EditorAction::Surprise));
    assert!(visit.game.ui.notices.current().unwrap().text.contains("storage is full"));
    assert_eq!((visit.names().len(), visit.game.profile.export().library.len()), (1, 1));
    visit.storage.set_quota(usize::MAX);
    visit.game.put_away();
    assert_eq!(Visit::open("", &visit.storage).names(), visit.names());
}

#[test]
fn a_write_that_is_cut_short_loses_no_track() {
    let mut visit = Visit::fresh();
    visit.run(Command::Track(TrackAction::Copy, TrackRef::Shipped(TrackId::FIRST)));
    visit.run(Command::Editor(EditorAction::NextTheme));
    let (name, _) = visit.storage.list().unwrap().into_iter().find(|(name, _)| name.starts_with("library-")).unwrap();
    visit.storage.write(&name, "updraft-library.2.abc").unwrap();
    assert_eq!(Visit::open("", &visit.storage).game.profile.library(), visit.game.profile.library());
}

#[test]
fn records_on_drafts_that_are_gone_are_forgotten_when_the_editor_is_left() {
    let mut visit = Visit::fresh();
    visit.receive(&short_track("Quarry").to_text());
    visit.run(Command::Track(TrackAction::Copy, visit.latest()));
    for _ in 0..2 {
        visit.run(Command::Editor(EditorAction::NextTheme));
        visit.run(Command::FlyDraft);
        visit.fly_to_results();
        let run = visit.game.scene.run().unwrap();
        visit.game.profile.offer_run(&RecordKey::of(&run.course), &run, Timestamp(0)).unwrap();
        visit.run(Command::BackToEditor);
    }
    let kept = |visit: &Visit| {
        let SaveData { records, tracks, .. } = visit.game.profile.export();
        (records.len(), tracks.len())
    };
    assert_eq!(kept(&visit), (2, 2));
    visit.run(Command::LeaveEditor);
    assert_eq!(kept(&visit), (1, 1));
    assert!(visit.game.profile.best_on(visit.game.profile.library()[0].track().unwrap()).is_some());
}

#[test]
fn a_track_that_the_release_kept_only_inside_a_record_is_in_the_library_with_its_best_time() {
    let released = include_bytes!("../../tests/fixtures/save-1.txt");
    let mut save: v1::Save = SAVE.open(released, |contents| contents.decode()).unwrap();
    let (_, mut run) = save.records.pop_first().unwrap();
    let v1::Course::Track(stored) = &mut run.course else { panic!() };
    stored.source = stored.source.replace("Skyline", "Rooftops").replace("radius: 5.5", "radius: 6");
    let track = Track::parse(stored.source.as_bytes()).unwrap();
    save.records.insert(RecordKey::in_format_1(&track).as_str().to_owned(), run);

    for (text, expected) in [(SAVE.seal(1, &save).unwrap().into_bytes(), &["Rooftops"][..]), (released.into(), &[])] {
        let storage = MemoryStorage::default();
        storage.write("save", std::str::from_utf8(&text).unwrap()).unwrap();
        Visit::open("", &storage);
        let visit = Visit::open("", &storage);
        assert_eq!(visit.names(), expected);
        for held in visit.game.profile.library() {
            assert_eq!(visit.game.profile.best_on(held.track().unwrap()).unwrap().result, 76_748);
        }
    }
}

#[test]
fn the_fixtures_of_a_track_link_a_library_and_a_named_challenge_open_whole() {
    let mut visit = Visit::fresh();
    visit.receive(include_str!("../../tests/fixtures/track-link-2.txt"));
    let sampler = TrackFile::parse(include_str!("../../tests/fixtures/sampler.ron")).unwrap();
    assert_eq!(TrackFile::parse(&visit.game.profile.library()[0].text), Ok(sampler));

    let mut visit = Visit::fresh();
    visit.receive(include_str!("../../tests/fixtures/save-2-library.txt"));
    assert_eq!((visit.names(), visit.game.profile.player_name()), (vec!["Sampler".to_owned()], "Ада"));
    visit.receive(include_str!("../../tests/fixtures/challenge-2-named.txt"));
    assert_eq!((visit.table(), visit.names().len()), (vec!["Cy".to_owned(), "Bo".to_owned()], 1));
}

#[test]
fn an_edit_leaves_a_tracks_times_with_the_version_that_they_were_set_on() {
    let mut visit = Visit::fresh();
    visit.receive(&short_track("Quarry").to_text());
    visit.fly_to_results();
    for link in [visit.link_as("", 30_000), visit.link_as("Bo", 30_000)] {
        visit.run(Command::Title);
        visit.receive(&link);
    }
    visit.run(Command::Track(TrackAction::Edit, visit.latest()));
    (0..2).for_each(|_| visit.run(Command::Editor(EditorAction::NextTheme)));
    visit.run(Command::LeaveEditor);
    assert_eq!(visit.names().len(), 2);
    let raced = visit.game.profile.library().iter().find(|track| track.name == "Quarry (raced)").unwrap().id;
    visit.run(Command::Track(TrackAction::RaceFriends, TrackRef::Library(raced)));
    assert_eq!(visit.table(), ["Bo"]);
}
