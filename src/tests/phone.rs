//! The test harness: the real game on a phone, with the test in the window's place.

use super::support::{finger, profile_in};
use crate::input::{Device, Event, InputEvent, Phase};
use crate::profile::MemoryStorage;
use crate::replay::RunResult;
use crate::scene::{Cue, DragonScene, DroneScene, Scene};
use crate::screen::Screen;
use crate::shell::{Arrival, FrameInput, Game, HostFacts, Launch, Request, StorageLife};
use crate::time::Timestamp;
use crate::track::Day;
use crate::ui::{Command, Page, Sheet, TrackRef};
use glam::{vec2, Vec2};
use serde_json::Value;

/// 23 March 2027.
pub const TODAY: Day = Day(20_900);
/// Seconds of play after which a wait fails its test.
const LONGEST_WAIT: u32 = 900;

pub struct Phone {
    pub game: Game,
    pub storage: MemoryStorage,
    /// All that the game has asked of the system.
    pub requests: Vec<Request>,
    /// Unless this is set, lessons are skipped.
    pub takes_lessons: bool,
    // What the system tells the game in each frame.
    pub screen: Screen,
    pub today: Day,
    /// The hour of that day in UTC, and the hours by which the player's clock is ahead of that.
    pub hour: u64,
    pub time_zone: i32,
    pub storage_life: StorageLife,
    pub wants_calm: bool,
}

impl Phone {
    /// A new player's first visit, to the address that ends in `query`.
    pub fn open(query: &str) -> Self {
        Self::with(query, &MemoryStorage::default())
    }

    pub fn with(query: &str, storage: &MemoryStorage) -> Self {
        Self::on_site(query, storage, true)
    }

    pub fn on_site(query: &str, storage: &MemoryStorage, is_site_lasting: bool) -> Self {
        let facts = HostFacts {
            device: Device::Touch,
            can_vibrate: true,
            can_fill_screen: true,
            site: "https://example.test/game/".into(),
            is_site_lasting,
            entropy: 1,
        };
        let screen = Screen::new(844.0, 390.0);
        Self {
            game: Game::new(Launch::from_query(query), screen, facts, profile_in(storage)),
            storage: storage.clone(),
            requests: Vec::new(),
            takes_lessons: false,
            screen,
            today: TODAY,
            hour: 0,
            time_zone: 0,
            storage_life: StorageLife::Lasting,
            wants_calm: false,
        }
    }

    /// One frame, in which no time passes and nothing happens unless `fill` says so.
    pub fn frame_with(&mut self, fill: impl FnOnce(&mut FrameInput)) {
        let mut input = FrameInput {
            now: Timestamp(self.today.start().0 + self.hour * 3_600_000),
            utc_offset: 60 * self.time_zone,
            storage_life: self.storage_life,
            wants_calm: self.wants_calm,
            ..FrameInput::new(self.screen)
        };
        fill(&mut input);
        self.game.begin_frame(input);
        while self.game.next_tick() {
            let controls = self.game.gestures();
            let has_moved = self.game.physics(controls);
            self.game.ai();
            self.game.follow(has_moved);
        }
        self.game.end_frame();
        self.requests.extend_from_slice(self.game.requests());
    }

    pub fn frame(&mut self, seconds: f64, events: &[Event]) {
        self.frame_with(|input| {
            input.seconds = seconds;
            input.events = events.iter().map(|&event| event.into()).collect();
        });
    }

    /// One sixtieth of a second, with these events.
    pub fn send(&mut self, events: &[Event]) {
        self.frame(1.0 / 60.0, events);
    }

    /// One sixtieth of a second, with events whose kinds do not tell their devices.
    pub fn send_from_devices(&mut self, events: &[InputEvent]) {
        self.frame_with(|input| {
            input.seconds = 1.0 / 60.0;
            input.events = events.to_vec();
        });
    }

    pub fn resize(&mut self, screen: Screen) {
        self.screen = screen;
        self.frame(0.0, &[]);
    }

    /// A link, a pasted text or a file arrives.
    pub fn receive(&mut self, bytes: impl AsRef<[u8]>) {
        self.frame_with(|input| input.arrivals.push(Arrival::Data(bytes.as_ref().to_vec())));
    }

    /// Carries out a command, as its button would.
    pub fn run(&mut self, command: Command) {
        self.frame(0.0, &[]);
        self.game.execute(command);
        self.requests.extend_from_slice(self.game.requests());
        self.send(&[]);
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.send(&[]));
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut is_done: impl FnMut(&Self) -> bool) {
        for _ in 0..60 * LONGEST_WAIT {
            if is_done(self) {
                return;
            }
            self.send(&[]);
        }
        panic!("still waiting after {LONGEST_WAIT} s, on the page {}", self.page().name);
    }

    #[track_caller]
    pub fn wait_for_page(&mut self, name: &str) {
        self.wait_until(|phone| phone.page().name == name);
    }

    #[track_caller]
    pub fn wait_to_be_counted_in(&mut self) {
        self.wait_until(|phone| phone.game.view().count_in.is_none());
    }

    pub fn page(&self) -> &Page {
        &self.game.ui.page
    }

    /// What happened in the last frame.
    pub fn cues(&self) -> &[Cue] {
        self.game.view().cues
    }

    #[track_caller]
    pub fn race(&self) -> &DroneScene {
        let Scene::Dash(scene) = &self.game.scene else { panic!("not in a race") };
        scene
    }

    #[track_caller]
    pub fn raid(&self) -> &DragonScene {
        let Scene::Dragon(scene) = &self.game.scene else { panic!("not in a raid") };
        scene
    }

    pub fn notice(&self) -> &str {
        self.game.ui.notices.current().map_or("", |notice| &notice.text)
    }

    /// The link or the file that the game has just given the player.
    pub fn handed_out(&self) -> String {
        match self.requests.last() {
            Some(Request::Share(text) | Request::SaveFile { text, .. }) => text.clone(),
            other => panic!("the last request was {other:?}"),
        }
    }

    /// Shares the run that has ended, giving no name if one is asked for. Returns what comes under the line with its result.
    pub fn share(&mut self) -> String {
        self.press("share");
        if self.page().name == "naming" {
            self.run(Command::AcceptName);
        }
        self.handed_out().split_once('\n').unwrap().1.to_owned()
    }

    /// The whole save, as a file.
    pub fn export(&mut self) -> String {
        self.run(Command::Export);
        self.handed_out()
    }

    pub fn type_name(&mut self, name: &str) {
        self.frame_with(|input| input.events.extend(name.chars().map(|letter| Event::Typed(letter).on(Device::Keys))));
        self.run(Command::AcceptName);
    }

    /// The names in the table of friends.
    pub fn friends(&self) -> Vec<String> {
        self.state()["friends"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap().to_owned()).collect()
    }

    /// A link to the run that has just ended, as if `name` had flown it to `result`.
    pub fn link_as(&self, name: &str, result: u32) -> String {
        RunResult { name: name.into(), result, ..self.game.scene.run().unwrap() }.link("").unwrap()
    }

    pub fn latest_track(&self) -> TrackRef {
        TrackRef::Library(self.game.profile.library()[0].id)
    }

    pub fn tap(&mut self, x: f32, y: f32) {
        self.send(&[Phase::Down, Phase::Up].map(|phase| finger(7, phase, vec2(x, y))));
    }

    pub fn drag(&mut self, points: &[Vec2]) {
        self.send(&[finger(7, Phase::Down, points[0])]);
        points.iter().for_each(|&at| self.send(&[finger(7, Phase::Move, at)]));
        self.send(&[finger(7, Phase::Up, points[points.len() - 1])]);
    }

    /// Draws a loop, which in the editor is a track.
    pub fn draw_loop(&mut self) {
        let at = |angle: f32| vec2(440.0 + 170.0 * crate::math::cos(angle), 190.0 + 80.0 * crate::math::sin(angle));
        let around = |step: u8| at(f32::from(step) * 0.31);
        self.drag(&(0..20).map(around).collect::<Vec<_>>());
    }

    /// The names of the player's tracks.
    pub fn library(&self) -> Vec<String> {
        serde_json::from_value(self.state()["library"].take()).unwrap()
    }

    pub fn find(&self, id: &str) -> Vec2 {
        let state = self.state();
        let button = state["buttons"].as_array().unwrap().iter().find(|button| button["id"] == id);
        let button = button.unwrap_or_else(|| panic!("no button {id} in {state}"));
        let [x, y, w, h] = ["x", "y", "w", "h"].map(|field| button[field].as_f64().unwrap() as f32);
        vec2(x + w / 2.0, y + h / 2.0)
    }

    /// Taps a button, and plays the frame after. Lessons are skipped, unless this player takes them.
    pub fn press(&mut self, id: &str) {
        self.find_way_to(id);
        let at = self.find(id);
        self.tap(at.x, at.y);
        self.send(&[]);
        if self.page().name == "lesson" && !self.takes_lessons {
            self.press("skip");
        }
    }

    /// If the title or the results have no such button, taps the way to the page behind them that has.
    fn find_way_to(&mut self, id: &str) {
        let way: &[&str] = match (self.page().name, id) {
            _ if self.page().buttons.iter().any(|button| button.id == id) => &[],
            ("title", "tracks" | "daily" | "hangar") => &["map-dash"],
            ("title", "missions" | "daily-raid") => &["map-dragon"],
            ("title", "play-dash") => &["map-dash", "tracks"],
            ("title", "play-dragon" | "play-classic") => &["map-dragon", "missions"],
            ("title", "help" | "earlier-records") => &["settings"],
            ("results", _) => &["details"],
            _ => &[],
        };
        self.press_each(way);
    }

    /// From anywhere, starts the first of the earlier records whose button says `about`.
    pub fn race_earlier_record(&mut self, about: &str) {
        self.run(Command::Title);
        self.press("earlier-records");
        super::pages::check_layout(self, "earlier-records");
        let listed =
            self.page().buttons.iter().find(|button| format!("{} {}", button.label, button.detail).contains(about));
        let id = listed.unwrap_or_else(|| panic!("no {about} in {}", self.state()["buttons"])).id.clone();
        self.press(&id);
    }

    pub fn press_each(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.press(id));
    }

    /// Opens a link, and skips the lessons that come first.
    pub fn open_link(&mut self, link: impl AsRef<[u8]>) {
        self.receive(link);
        self.send(&[]);
        self.skip_any_lesson();
    }

    pub fn skip_any_lesson(&mut self) {
        if self.page().name == "lesson" {
            self.press("skip");
        }
    }

    pub fn has_button(&self, id: &str) -> bool {
        self.state()["buttons"].as_array().unwrap().iter().any(|button| button["id"] == id)
    }

    /// All of the page's text, with the heading first.
    pub fn words(&self) -> String {
        self.page().labels.iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" | ")
    }

    /// All of the text on the results' details.
    pub fn details(&mut self) -> String {
        self.run(Command::Open(Sheet::Details));
        let words = self.words();
        self.run(Command::Close);
        self.wait(1.0);
        words
    }

    pub fn state(&self) -> Value {
        serde_json::from_str(&self.game.snapshot()).unwrap()
    }

    /// The number at a JSON pointer into the state.
    pub fn number(&self, pointer: &str) -> f64 {
        self.state().pointer(pointer).and_then(Value::as_f64).unwrap_or_else(|| panic!("no number at {pointer}"))
    }
}
