//! Every page, in every language and on every shape of screen.

use super::phone::Phone;
use super::support::short_track;
use crate::editor::{EditorAction, Piece, Tool};
use crate::input::keymap::Keycap;
use crate::input::{Device, Event};
use crate::journey::CHAPTER;
use crate::journey::{Journey, Kit, Reward, StageId};
use crate::profile::{ProgressKey, Setting};
use crate::scene::Scene;
use crate::screen::{Rect, Screen};
use crate::shell::StorageLife;
use crate::text::Language;
use crate::together::Sharing;
use crate::track::TrackId;
use crate::ui::pages::hangar;
use crate::ui::{Command, ContestRef, PartyAction, QuickPlay, Sheet, TrackAction, TrackRef};
use glam::Vec2;
use std::collections::BTreeSet;

const SCREENS: [(f32, f32); 4] = [(568.0, 280.0), (360.0, 640.0), (844.0, 390.0), (1920.0, 1080.0)];

struct Tour {
    phone: Phone,
    faults: BTreeSet<String>,
}

impl Tour {
    fn open(query: &str) -> Self {
        Self { phone: Phone::open(query), faults: BTreeSet::new() }
    }

    /// Checks the page on show.
    fn check(&mut self, name: &str) {
        let (phone, usual) = (&mut self.phone, Screen::new(844.0, 390.0));
        for (language, (width, height)) in Language::all().flat_map(|language| SCREENS.map(|size| (language, size))) {
            phone.game.profile.set_for_visit(Setting::Language, Some(language.number() + 1));
            phone.resize(Screen::new(width, height));
            assert_eq!(phone.page().name, name);
            let place = format!("{name} at {width}×{height} in {}", language.code());
            self.faults.extend(faults(&phone.game.ui).into_iter().map(|fault| format!("{place}: {fault}")));
        }
        phone.game.profile.set_for_visit(Setting::Language, None);
        phone.resize(usual);
    }

    fn go(&mut self, command: Command, name: &str) {
        self.phone.run(command);
        self.check(name);
    }

    fn look_at(&mut self, sheet: Sheet, name: &str) {
        self.go(Command::Open(sheet), name);
        self.phone.run(Command::Close);
    }

    /// Checks a run's pause page, and then its results. A dragon is left to fall.
    fn finish(&mut self) {
        self.phone.send(&[]);
        self.go(Command::Pause, "paused");
        self.phone.run(Command::Resume);
        if let Scene::Dragon(scene) = &mut self.phone.game.scene {
            scene.autopilot = None;
        }
        self.phone.wait_for_page("results");
        self.check("results");
        assert!(self.phone.page().buttons.len() <= 5);
        if self.phone.has_button("details") {
            self.look_at(Sheet::Details, "details");
        }
    }

    fn end(self) {
        assert!(self.faults.is_empty(), "\n{}", Vec::from_iter(self.faults).join("\n"));
    }
}

fn faults(ui: &crate::ui::Ui) -> Vec<String> {
    let (page, safe, mut faults) = (&ui.page, ui.screen.safe().shrunk(-0.1), Vec::new());
    let overlap = |one: Rect, other: Rect| {
        (one.end().min(other.end()) - one.corner.max(other.corner)).cmpgt(Vec2::splat(0.1)).all()
    };
    let is_inside = |rect: Rect| safe.contains(rect.corner) && safe.contains(rect.end());
    for (index, line) in page.lines.iter().enumerate() {
        let mut fault = |is_so: bool, what: &str| faults.extend(is_so.then(|| format!("{:?} {what}", line.text)));
        fault(line.is_cut, "is cut");
        fault(line.rect.size.y * ui.screen.zoom() < 12.0, "is too small");
        fault(!is_inside(line.rect), "is off the screen");
        fault(page.lines[..index].iter().any(|other| overlap(other.rect, line.rect)), "overlaps other text");
        fault(
            line.button.is_none() && page.buttons.iter().any(|button| overlap(button.rect, line.rect)),
            "is under a button",
        );
    }
    for (index, button) in page.buttons.iter().enumerate() {
        let mut fault = |is_so: bool, what: &str| faults.extend(is_so.then(|| format!("button {} {what}", button.id)));
        fault(button.rect.size.min_element() * ui.screen.zoom() < 47.99, "is too small");
        fault(!is_inside(button.rect), "is off the screen");
        fault(page.buttons[..index].iter().any(|other| overlap(other.rect, button.rect)), "overlaps another");
    }
    faults
}

#[test]
fn the_menus_fit() {
    let mut tour = Tour::open("");
    for is_new_player in [true, false] {
        tour.check("title");
        assert_eq!(tour.phone.page().buttons.len(), if is_new_player { 8 } else { 10 });
        let sheets = [
            (Sheet::Settings, "settings"),
            (Sheet::Sound, "sound"),
            (Sheet::Picture, "picture"),
            (Sheet::Controls, "controls"),
            (Sheet::Access, "access"),
            (Sheet::Language, "language"),
            (Sheet::Keys, "keys"),
            (Sheet::Rebinding(11), "rebinding"),
            (Sheet::Gamepad, "gamepad"),
            (Sheet::AssigningAxis(2), "assigning"),
            (Sheet::Transfer, "transfer"),
            (Sheet::Storage, "storage"),
            (Sheet::ConfirmEmptyBin, "empty-bin"),
            (Sheet::ConfirmDelete, "delete-ghosts"),
            (Sheet::ConfirmForfeit, "forfeit"),
            (Sheet::Help, "help"),
            (Sheet::Tracks, "tracks"),
            (Sheet::Track(TrackRef::Shipped(TrackId::FIRST)), "track"),
            (Sheet::Missions, "missions"),
            (Sheet::MissionsDone, "missions-done"),
            (Sheet::EarlierRecords(0), "earlier-records"),
        ];
        sheets.into_iter().for_each(|(sheet, name)| tour.look_at(sheet, name));
        for journey in Journey::BOTH {
            journey.stages().for_each(|stage| tour.look_at(Sheet::Map(stage), "map"));
            tour.look_at(Sheet::Ending(journey), "ending");
            tour.look_at(Sheet::Promotion(journey.stages().nth(CHAPTER).unwrap()), "promotion");
            tour.look_at(hangar::entrance(journey, Kit::default()), "hangar");
        }
        for reward in [Reward::Drone, Reward::Dragon, Reward::Paint, Reward::Skin, Reward::Trail]
            .into_iter()
            .flat_map(Reward::all_of)
        {
            tour.look_at(Sheet::Hangar(reward.journey().unwrap_or(Journey::Dash), reward), "hangar");
            if is_new_player {
                tour.go(Command::Show(Sheet::Unlock(reward)), "unlock");
                tour.phone.run(Command::Close);
            }
        }
        tour.phone.receive(include_str!("../../tests/fixtures/save-2.txt"));
        tour.phone.receive(include_str!("../../tests/fixtures/challenge-2.txt"));
        tour.phone.run(Command::Title);
        tour.phone.game.input.device = Device::Keys;
        let all_stars = |progress: &mut _| {
            Journey::BOTH.into_iter().flat_map(Journey::stages).for_each(|stage| stage.note_try([true; 3], progress))
        };
        tour.phone.game.profile.change_progress(all_stars).unwrap();
        let others = [ProgressKey::Mission(1), ProgressKey::Mission(25), ProgressKey::EarlierCoins];
        tour.phone
            .game
            .profile
            .change_progress(|progress| others.iter().for_each(|key| progress.raise(key, 123_456)))
            .unwrap();
    }
    tour.look_at(Sheet::ConfirmNewCup(0), "new-cup");
    tour.end();
}

#[test]
fn the_ways_to_carry_progress_fit() {
    let mut tour = Tour::open("");
    tour.phone.storage_life = StorageLife::HomeScreen;
    tour.check("title");
    tour.phone.game.profile.add_coins(5).unwrap();
    for life in [StorageLife::AWeekUnused, StorageLife::UntilItQuits] {
        tour.phone.storage_life = life;
        tour.check("title");
        tour.look_at(Sheet::Transfer, "transfer");
        tour.look_at(Sheet::Carry, "carry");
    }
    tour.end();
}

#[test]
fn the_pages_of_runs_fit() {
    let mut tour = Tour::open("?demo=1&seed=1");
    for command in
        [Command::Play(QuickPlay::Dash), Command::Play(QuickPlay::Dragon), Command::Daily, Command::DailyRaid]
    {
        tour.go(command, "play");
        tour.finish();
    }
    tour.look_at(Sheet::Calendar, "calendar");
    tour.go(Command::Watch, "replay");
    tour.phone.run(Command::Title);
    tour.phone.receive(short_track("Quarry").to_text());
    tour.finish();
    tour.look_at(Sheet::Coach, "coach");
    tour.go(Command::ShowMe, "show-me");
    tour.go(Command::FlyCorner, "drill");
    tour.phone.run(Command::Close);
    tour.go(Command::ShowMe, "show-me");
    tour.phone.run(Command::Close);
    let links = ["Ada", "Александра", "Cy", ""].map(|name| tour.phone.link_as(name, 20_000 + name.len() as u32));
    links.iter().for_each(|link| (tour.phone.run(Command::Title), tour.phone.receive(link)).1);
    tour.check("play");
    tour.phone.wait(4.0);
    tour.finish();
    tour.look_at(Sheet::Friends, "friends");
    tour.go(Command::Open(Sheet::Track(tour.phone.latest_track())), "track");
    tour.look_at(Sheet::Friends, "friends");
    tour.phone.run(Command::StartCup(0));
    for _ in 0..4 {
        tour.phone.wait(4.0);
        tour.finish();
        tour.phone.run(Command::NextRound);
    }
    tour.check("podium");
    for id in ["first-lap", "convoy"] {
        tour.go(Command::Stage(StageId::named(id).unwrap()), "play");
        tour.phone.wait(4.0);
        tour.check("play");
        tour.finish();
    }
    tour.end();
}

#[test]
fn the_pages_of_a_match_fit() {
    let mut tour = Tour::open("?demo=1&seed=1");
    let act = Command::Party;
    tour.go(Command::Open(Sheet::Together), "together");
    (0..3).for_each(|page| tour.look_at(Sheet::PartyTracks(page), "match-tracks"));
    tour.look_at(Sheet::PartyCups, "match-cups");
    tour.go(act(PartyAction::Choose(ContestRef::Cup(0))), "lobby");
    tour.phone.run(act(PartyAction::TogglePilots));
    (0..3).for_each(|seat| tour.go(act(PartyAction::TouchSeat(seat)), "lobby"));
    tour.phone.send(&[Event::Keyboard(Keycap::of(' '), true)]);
    tour.check("lobby");
    tour.go(act(PartyAction::Start), "play");
    tour.go(Command::Pause, "paused");
    tour.phone.run(Command::Resume);
    tour.phone.wait_for_page("standings");
    tour.check("standings");
    tour.phone.run(Command::Title);
    tour.go(Command::Open(Sheet::Together), "together");
    tour.phone.run(act(PartyAction::Choose(ContestRef::DrawIt)));
    tour.phone.run(act(PartyAction::ShareBy(Sharing::Turns)));
    (4..6).for_each(|seat| tour.go(act(PartyAction::TouchSeat(seat)), "lobby"));
    tour.go(act(PartyAction::Start), "building");
    tour.go(Command::Pause, "paused");
    tour.phone.run(Command::Resume);
    tour.phone.run(Command::Editor(EditorAction::Surprise));
    for round in 0..2 {
        tour.phone.wait_until(|phone| phone.has_button("next"));
        tour.check("building");
        for turn in 0..6 {
            tour.go(act(PartyAction::GoOn), "play");
            tour.phone.wait_until(|phone| phone.page().modal);
            tour.check(if (round, turn) == (1, 5) { "podium" } else { "standings" });
        }
        if round == 0 {
            tour.go(act(PartyAction::GoOn), "building");
            tour.phone.tap(400.0, 200.0);
        }
    }
    tour.end();
}

#[test]
fn briefings_lessons_and_the_editor_fit() {
    let mut tour = Tour::open("");
    for mode in [QuickPlay::Dash, QuickPlay::Dragon] {
        tour.go(Command::Play(mode), "lesson");
        tour.go(Command::Pause, "paused");
        tour.phone.run(Command::Skip);
    }
    tour.check("play");
    for stage in Journey::BOTH.into_iter().flat_map(Journey::stages) {
        if stage.get().teaches_slide {
            tour.go(Command::Stage(stage), "lesson");
            tour.phone.run(Command::Skip);
        }
        tour.go(Command::Stage(stage), "play");
        tour.go(Command::Pause, "paused");
    }
    tour.phone.receive("(format: 1, name: \"Slip\", waypoints: [(position: (0, 8))])");
    tour.check("track-fault");
    tour.go(Command::NewTrack, "editor");
    for action in
        [EditorAction::Surprise, EditorAction::Choose(Tool::Place(Piece::Hill)), EditorAction::Choose(Tool::Scene)]
    {
        tour.go(Command::Editor(action), "editor");
    }
    tour.phone.wait(10.0);
    tour.check("editor");
    let track = tour.phone.latest_track();
    tour.go(Command::Track(TrackAction::Share, track), "share-track");
    tour.go(Command::NamePlayer, "naming");
    tour.phone.run(Command::Close);
    tour.go(Command::LeaveEditor, "tracks");
    tour.go(Command::Open(Sheet::Track(track)), "track");
    tour.phone.run(Command::Track(TrackAction::Delete, track));
    tour.phone.run(Command::ScrollTo(9));
    tour.phone.wait(1.0);
    tour.check("tracks");
    tour.end();
}

#[test]
fn the_address_chooses_a_language_and_a_stage_for_the_visit() {
    let mut phone = Phone::open("");
    phone.frame_with(|input| input.language = Language::preferred("pl-PL"));
    assert_eq!(Language::chosen().code(), "pl");
    let state = Phone::open("?lang=de&stage=convoy").state();
    assert_eq!([&state["language"], &state["stage"]["id"]], ["de", "convoy"]);
    assert!(!state["texts"].to_string().contains("Touch to start") && state["texts"][0]["size"].as_f64() > Some(12.0));
}
