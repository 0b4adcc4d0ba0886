//! The whole game but for the engine: events in, ticks run, and a state to draw.

mod haptics;
mod launch;
mod snapshot;

pub use launch::Launch;

use crate::input::{Device, Event, EventQueue, Key};
use crate::math::Rng;
use crate::menu::{pages, Action, Cursor, Mode, Page, Response, Screen};
use crate::rules::dragon::RaidEvent;
use crate::rules::drone::RaceEvent;
use crate::scene::{DragonScene, DroneScene};
use crate::session::Seat;
use crate::time::{Clock, LONGEST_FRAME};

/// Seconds for which a notice is shown.
const NOTICE_SECONDS: f32 = 6.0;

/// What is being played.
#[derive(Clone, Debug)]
pub enum Scene {
    /// The title page, over a race of pilots.
    Menu(DroneScene),
    /// Drone Dash.
    Dash(DroneScene),
    /// Dragon Attack.
    Dragon(DragonScene),
}

/// Something that happened during a frame, for the picture to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// A scene began.
    NewScene,
    /// Something happened to the drone in this seat.
    Race(usize, RaceEvent),
    /// Something happened in the raid.
    Raid(RaidEvent),
}

/// Something that the game asks of the system that it runs on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Vibrate for this many milliseconds.
    Vibrate(u8),
    /// Go back to whatever the player came from.
    Leave,
}

/// The game. The window feeds it [`Game::frame`] and draws what it then holds.
#[derive(Debug)]
pub struct Game {
    /// What is being played.
    pub scene: Scene,
    /// The page over it.
    pub page: Page,
    /// The player's place on that page.
    pub cursor: Cursor,
    /// What it is shown on.
    pub screen: Screen,
    /// What the player last played with.
    pub device: Device,
    /// Whether races show what the pilots see.
    pub pilot_view: bool,
    /// Whether haptics are on, where there are any.
    pub haptics: Option<bool>,
    /// What the last frame asks of the system.
    pub requests: Vec<Request>,
    /// What happened during the last frame.
    pub cues: Vec<Cue>,
    /// Seconds of play in the last frame: none while paused.
    pub elapsed: f32,
    next_scene: Option<Scene>,
    paused: bool,
    tick: u64,
    clock: Clock,
    queue: EventQueue,
    launch: Launch,
    seeds: Rng,
    notice: Option<(String, f32)>,
}

impl Game {
    /// A game about to show its first frame. `entropy` seeds the runs that `launch` leaves to chance.
    pub fn new(mut launch: Launch, screen: Screen, device: Device, entropy: u64) -> Self {
        let mut game = Self {
            scene: Scene::Menu(DroneScene::backdrop(launch.track.clone(), entropy)),
            page: Page::default(),
            cursor: Cursor::default(),
            screen,
            device,
            pilot_view: false,
            haptics: None,
            requests: Vec::new(),
            cues: Vec::new(),
            elapsed: 0.0,
            next_scene: None,
            paused: false,
            tick: 0,
            clock: Clock::default(),
            queue: EventQueue::default(),
            notice: launch.complaint.take().map(|complaint| (complaint, NOTICE_SECONDS)),
            launch,
            seeds: Rng::new(entropy),
        };
        if let Some(mode) = game.launch.play {
            game.scene = game.start(mode, false);
        }
        game.lay_out(0.0);
        game
    }

    /// Plays the frame in which `seconds` passed and `events` happened.
    pub fn frame(&mut self, seconds: f64, events: &[Event], screen: Screen) {
        let seconds = if seconds > 0.0 { seconds.min(LONGEST_FRAME) } else { 0.0 };
        self.screen = screen;
        self.cues.clear();
        self.requests.clear();
        self.change_scene();
        for &event in events {
            self.route(event);
        }
        let due = if self.paused { 0 } else { self.clock.advance(seconds) };
        for left in (0..due).rev() {
            self.run_tick(left == 0);
        }
        if self.haptics == Some(true) && self.is_in_play() {
            self.requests.extend(haptics::answer(&self.cues).map(Request::Vibrate));
        }
        self.elapsed = if self.paused { 0.0 } else { seconds as f32 };
        self.lay_out(seconds as f32);
    }

    /// Whether a game is being played, with no menu over it.
    pub fn is_in_play(&self) -> bool {
        !self.page.modal
    }

    /// How far the present is between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.clock.blend()
    }

    /// A message for the player, while it lasts.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
    }

    fn change_scene(&mut self) {
        if let Some(scene) = self.next_scene.take() {
            (self.scene, self.paused, self.queue) = (scene, false, EventQueue::default());
            self.cues.push(Cue::NewScene);
            self.lay_out(0.0);
        }
    }

    /// Offers an event to the page, then to the shortcuts, and leaves what remains for the ticks.
    fn route(&mut self, event: Event) {
        self.device = event.device().unwrap_or(self.device);
        match (self.cursor.handle(event, &self.page, self.screen.zoom()), event) {
            (Response::Chosen(action), _) => self.act(action),
            (Response::Taken, _) => {}
            (_, Event::KeyDown(Key::Pause)) => self.act(if self.paused { Action::Resume } else { Action::Pause }),
            (_, Event::KeyDown(Key::PilotView)) => self.act(Action::TogglePilotView),
            (_, Event::KeyDown(Key::Respawn)) if self.is_in_play() => self.act(Action::Respawn),
            (_, Event::FocusLost) => self.act(Action::Pause),
            _ if !self.paused => self.queue.push(event),
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match (action, &mut self.scene) {
            (Action::Play(mode), _) => self.next_scene = Some(self.start(mode, true)),
            (Action::Retry, Scene::Dragon(_)) => self.next_scene = Some(self.start(Mode::Dragon, false)),
            (Action::Retry, _) => self.next_scene = Some(self.start(Mode::Dash, false)),
            (Action::Title, _) => {
                let backdrop = DroneScene::backdrop(self.launch.track.clone(), self.seeds.next_u64());
                self.next_scene = Some(Scene::Menu(backdrop));
            }
            (Action::Pause, _) if !self.page.modal => {
                // What is let go during the pause will not be heard of, so everything is let go now.
                self.queue.push(Event::FocusLost);
                self.paused = true;
            }
            (Action::Resume, _) => self.paused = false,
            (Action::Respawn, Scene::Dash(scene)) => scene.respawn(),
            (Action::TogglePilotView, _) => self.pilot_view = !self.pilot_view,
            (Action::ToggleHaptics, _) => self.haptics = self.haptics.map(|on| !on),
            (Action::Leave, _) => self.requests.push(Request::Leave),
            (Action::Pause | Action::Respawn, _) => {}
        }
        self.lay_out(0.0);
    }

    fn start(&mut self, mode: Mode, from_title: bool) -> Scene {
        let seed = self.launch.seed.unwrap_or_else(|| self.seeds.next_u64());
        let seat = if self.launch.demo { Seat::Rookie } else { Seat::Person };
        match mode {
            Mode::Dash => Scene::Dash(DroneScene::new(self.launch.track.clone(), seat, seed)),
            Mode::Dragon => Scene::Dragon(DragonScene::new(seed, from_title)),
        }
    }

    fn run_tick(&mut self, last_of_frame: bool) {
        self.tick += 1;
        let events = std::iter::from_fn(|| self.queue.pop(last_of_frame));
        match &mut self.scene {
            Scene::Menu(scene) | Scene::Dash(scene) => {
                events.for_each(|event| scene.handle(event));
                scene.tick();
                self.cues.extend(scene.race().events.iter().map(|&(seat, event)| Cue::Race(seat, event)));
            }
            Scene::Dragon(scene) => {
                events.for_each(|event| scene.handle(event, &self.screen));
                scene.tick();
                self.cues.extend(scene.raid().events.iter().copied().map(Cue::Raid));
            }
        }
    }

    /// Brings the page up to date, after `seconds` more on show.
    fn lay_out(&mut self, seconds: f32) {
        self.page = match &self.scene {
            Scene::Menu(_) => pages::title(&self.screen),
            Scene::Dash(_) if self.paused => pages::paused(&self.screen, Some(self.pilot_view), self.haptics),
            Scene::Dragon(_) if self.paused => pages::paused(&self.screen, None, self.haptics),
            Scene::Dash(scene) => scene.page(&self.screen),
            Scene::Dragon(scene) => scene.page(&self.screen),
        };
        self.cursor.follow(&self.page, seconds);
        self.notice = self.notice.take().map(|(text, left)| (text, left - seconds)).filter(|(_, left)| *left > 0.0);
    }
}
