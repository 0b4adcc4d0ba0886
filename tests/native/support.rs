//! What several tests set up.

use glam::{vec2, Vec2};
use serde_json::Value;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use updraft::game::{Game, HostFacts, Launch, Request};
use updraft::input::{Device, Event, Phase, Pointer};
use updraft::menu::Screen;
use updraft::save::Storage;
use updraft::track::Track;

/// Four gates round a square, flown toward +x first.
pub const SQUARE: &str = r#"(
    format: 1,
    name: "Square",
    laps: 2,
    waypoints: [
        (position: (0, 10, 0), forward: (1, 0, 0)),
        (position: (40, 10, 40), forward: (0, 0, 1)),
        (position: (0, 10, 80), forward: (-1, 0, 0)),
        (position: (-40, 10, 40), forward: (0, 0, -1)),
    ],
)"#;

pub fn track(text: &str) -> Track {
    Track::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

pub fn finger(id: u64, phase: Phase, at: Vec2) -> Event {
    Event::Pointer(Pointer { id, phase, at })
}

/// How much of a long test to run: all of it with `UPDRAFT_SURVEY=1`.
pub fn sample_or_survey(sample: usize, survey: usize) -> usize {
    std::env::var_os("UPDRAFT_SURVEY").map_or(sample, |_| survey)
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A parcel with its contents changed and its checksum made good, as docs/saves.md describes the wrapping.
pub fn reseal(text: &str, change: impl FnOnce(&mut Vec<u8>)) -> String {
    use base64::engine::{general_purpose::URL_SAFE_NO_PAD as BASE64, Engine};
    let (header, body) = text.split_at(text.rfind('.').unwrap() + 1);
    let mut plain = miniz_oxide::inflate::decompress_to_vec(&BASE64.decode(body).unwrap()).unwrap();
    change(&mut plain);
    let mut body = miniz_oxide::deflate::compress_to_vec(&plain, 1);
    body.extend(crc32fast::hash(&[header.as_bytes(), &body].concat()).to_le_bytes());
    header.to_owned() + &BASE64.encode(body)
}

/// Storage in memory. Its clones are the same disk.
#[derive(Clone, Debug, Default)]
pub struct Disk {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub full: Rc<Cell<bool>>,
}

impl Disk {
    pub fn holding(files: &[(&str, &[u8])]) -> Self {
        let files = files.iter().map(|(name, text)| (name.to_string(), text.to_vec())).collect();
        Self { files: Rc::new(RefCell::new(files)), ..Self::default() }
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.files.borrow().clone()
    }
}

impl Storage for Disk {
    fn read(&self, name: &str, _: usize) -> Result<Option<Vec<u8>>, String> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        (!self.full.get()).then(|| drop(self.files.borrow_mut().insert(name.into(), text.into()))).ok_or("full".into())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let text = self.files.borrow_mut().remove(from).unwrap();
        self.files.borrow_mut().insert(to.into(), text);
        Ok(())
    }
}

/// The whole game on a phone, with the test in the window's place.
pub struct Phone {
    pub game: Game,
    pub requests: Vec<Request>,
    pub takes_lessons: bool,
}

impl Phone {
    pub fn open(query: &str) -> Self {
        Self::with(query, &Disk::default())
    }

    pub fn with(query: &str, disk: &Disk) -> Self {
        let host = HostFacts {
            device: Device::Touch,
            can_vibrate: true,
            can_fill_screen: true,
            site: "https://example.test/game/".into(),
            entropy: 1,
        };
        let game = Game::new(Launch::from_query(query), Screen::new(844.0, 390.0), host, Box::new(disk.clone()));
        Self { game, requests: Vec::new(), takes_lessons: false }
    }

    pub fn frame(&mut self, seconds: f64, events: &[Event]) {
        self.game.frame(seconds, events, self.game.screen);
        self.requests.extend(self.game.requests.iter().cloned());
    }

    pub fn notice(&self) -> &str {
        self.game.notice().map_or("", |notice| &notice.text)
    }

    /// The link or the file that the game has just given the player.
    pub fn handed_out(&self) -> String {
        match self.requests.last() {
            Some(Request::Share(text) | Request::SaveFile { text, .. }) => text.clone(),
            other => panic!("the last request was {other:?}"),
        }
    }

    /// One frame with these events.
    pub fn send(&mut self, events: &[Event]) {
        self.frame(1.0 / 60.0, events);
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.send(&[]));
    }

    pub fn wait_to_be_counted_in(&mut self) {
        while self.game.count_in().is_some() {
            self.send(&[]);
        }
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
        let at = |angle: f32| vec2(440.0 + 170.0 * updraft::math::cos(angle), 190.0 + 80.0 * updraft::math::sin(angle));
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
        let at = self.find(id);
        self.tap(at.x, at.y);
        self.send(&[]);
        if self.game.page.name == "lesson" && !self.takes_lessons {
            self.press("skip");
        }
    }

    pub fn press_each(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.press(id));
    }

    /// Opens a link, and skips the lessons that come first.
    pub fn open_link(&mut self, link: impl AsRef<[u8]>) {
        self.game.receive(link.as_ref());
        self.send(&[]);
        if self.game.page.name == "lesson" {
            self.press("skip");
        }
    }

    pub fn has_button(&self, id: &str) -> bool {
        self.state()["buttons"].as_array().unwrap().iter().any(|button| button["id"] == id)
    }

    /// All of the page's text, with the heading first.
    pub fn words(&self) -> String {
        self.game.page.labels.iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" | ")
    }

    pub fn state(&self) -> Value {
        serde_json::from_str(&self.game.snapshot()).unwrap()
    }

    /// The number at a JSON pointer into the state.
    pub fn number(&self, pointer: &str) -> f64 {
        self.state().pointer(pointer).and_then(Value::as_f64).unwrap_or_else(|| panic!("no number at {pointer}"))
    }
}
