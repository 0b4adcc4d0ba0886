//! What several tests set up.

use glam::{vec2, Vec2};
use serde_json::Value;
use updraft::game::{Game, Launch};
use updraft::input::{Device, Event, Phase, Pointer};
use updraft::menu::Screen;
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

/// The whole game on a phone, with the test in the window's place.
pub struct Phone {
    pub game: Game,
}

impl Phone {
    pub fn open(query: &str) -> Self {
        Self { game: Game::new(Launch::from_query(query), Screen::new(844.0, 390.0), Device::Touch, 1) }
    }

    pub fn frame(&mut self, seconds: f64, events: &[Event]) {
        self.game.frame(seconds, events, self.game.screen);
    }

    /// One frame with these events.
    pub fn send(&mut self, events: &[Event]) {
        self.frame(1.0 / 60.0, events);
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.send(&[]));
    }

    pub fn tap(&mut self, x: f32, y: f32) {
        self.send(&[Phase::Down, Phase::Up].map(|phase| finger(7, phase, vec2(x, y))));
    }

    pub fn find(&self, id: &str) -> Vec2 {
        let button = self.game.page.buttons.iter().find(|button| button.id == id);
        button.unwrap_or_else(|| panic!("no button {id} in {}", self.state())).rect.centre() * self.game.screen.zoom()
    }

    /// Taps a button, and plays the frame after.
    pub fn press(&mut self, id: &str) {
        let at = self.find(id);
        self.tap(at.x, at.y);
        self.send(&[]);
    }

    pub fn state(&self) -> Value {
        serde_json::from_str(&self.game.snapshot()).unwrap()
    }

    /// The number at a JSON pointer into the state.
    pub fn number(&self, pointer: &str) -> f64 {
        self.state().pointer(pointer).and_then(Value::as_f64).unwrap_or_else(|| panic!("no number at {pointer}"))
    }
}
