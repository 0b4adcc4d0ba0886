//! The whole game but for the engine: events in, ticks run, and a state to draw.

mod actions;
mod haptics;
mod launch;
mod programme;
mod runs;
mod sharing;
mod snapshot;
mod system;
mod theatre;

pub use launch::Launch;
pub use sharing::MAX_ARRIVAL;
pub use system::{HostFacts, Request};

use crate::input::{Device, Event, EventQueue};
use crate::math::Rng;
use crate::menu::results::Tally;
use crate::menu::{Cursor, Page, Screen, Sheet};
use crate::replay::Playback;
use crate::rules::dragon::Raid;
use crate::save::{Save, Setting, Storage, Vault};
use crate::scene::{Cue, DragonScene, Scene};
use crate::time::{frame_length, Clock};
use crate::track::{builtin, builtin_names, Day, Track};
use programme::Programme;
use std::collections::VecDeque;
use theatre::Theatre;

/// Seconds for which a notice is shown: good news, and bad.
const NOTICE_SECONDS: (f32, f32) = (3.0, 6.0);

/// A message for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// The words.
    pub text: String,
    /// Whether something went wrong.
    pub is_bad: bool,
    /// Seconds on show.
    pub age: f32,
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
    /// What happened during the last frame.
    pub cues: Vec<Cue>,
    /// What the last frame asks of the system.
    pub requests: Vec<Request>,
    /// Seconds of play in the last frame: none while paused.
    pub elapsed: f32,
    /// The date, for the daily track.
    pub today: Day,
    /// The tracks that ship.
    pub tracks: Vec<Track>,

    paused: bool,
    tick: u64,
    clock: Clock,
    queue: EventQueue,
    next_scene: Option<Scene>,
    /// Pages opened over the scene's own, the topmost last.
    sheets: Vec<Sheet>,
    notices: VecDeque<Notice>,

    host: HostFacts,
    launch: Launch,
    seeds: Rng,
    vault: Vault,
    programme: Programme,
    /// The missions that were on offer when the present raid began.
    missions: Vec<usize>,
    /// How the present run compares, once it has ended.
    tally: Option<Tally>,
    theatre: Option<Theatre>,
}

impl Game {
    /// A game about to show its first frame.
    pub fn new(launch: Launch, screen: Screen, host: HostFacts, storage: Box<dyn Storage>) -> Self {
        let mut game = Self {
            scene: Scene::Dragon(DragonScene::new(Raid::open_sky(), true)),
            page: Page::default(),
            cursor: Cursor::default(),
            screen,
            device: host.device,
            cues: Vec::new(),
            requests: Vec::new(),
            elapsed: 0.0,
            paused: false,
            tick: 0,
            clock: Clock::default(),
            queue: EventQueue::default(),
            next_scene: None,
            sheets: Vec::new(),
            notices: VecDeque::new(),
            seeds: Rng::new(host.entropy),
            host,
            launch,
            vault: Vault::open(storage),
            programme: Programme::Raid { classic: false },
            missions: Vec::new(),
            today: Day::default(),
            tracks: builtin_names().filter_map(builtin).collect(),
            tally: None,
            theatre: None,
        };
        game.launch.complaint.take().into_iter().for_each(|complaint| game.complain(complaint));
        game.scene = match game.launch.play {
            Some(mode) => {
                game.programme = game.usual_programme(mode);
                game.new_run(false)
            }
            None => game.title_scene(),
        };
        game.lay_out(0.0);
        game
    }

    /// Plays the frame in which `seconds` passed and `events` happened.
    pub fn frame(&mut self, seconds: f64, events: &[Event], screen: Screen) {
        let seconds = frame_length(seconds);
        self.screen = screen;
        self.cues.clear();
        self.requests.clear();
        self.change_scene();
        for &event in events {
            self.route(event);
        }
        self.apply_settings();
        let speed = if self.paused { 0.0 } else { self.theatre.as_ref().map_or(1.0, Theatre::speed) };
        self.elapsed = seconds as f32 * speed;
        for left in (0..self.clock.advance(seconds, speed)).rev() {
            self.run_tick(left == 0);
        }
        self.after_ticks();
        self.lay_out(seconds as f32);
    }

    /// Whether a game or a replay is running, with no menu over it.
    pub fn is_in_play(&self) -> bool {
        !self.page.modal && !self.paused
    }

    /// How far the present is between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.clock.blend()
    }

    /// What is remembered of the player.
    pub fn save(&self) -> &Save {
        self.vault.save()
    }

    /// The message on show.
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.front()
    }

    /// Tells the player something. It gives way to any later message.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), is_bad: false, age: 0.0 });
    }

    /// Tells the player that something went wrong. It stays for its full time.
    pub fn complain(&mut self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), is_bad: true, age: 0.0 });
    }

    fn post(&mut self, notice: Notice) {
        self.notices.retain(|waiting| waiting.is_bad && waiting.text != notice.text);
        self.notices.push_front(notice);
    }

    fn change_scene(&mut self) {
        let Some(scene) = self.next_scene.take() else { return };
        (self.scene, self.paused, self.queue) = (scene, false, EventQueue::default());
        self.sheets.clear();
        self.cues.push(Cue::NewScene);
        self.lay_out(0.0);
    }

    fn apply_settings(&mut self) {
        let save = self.vault.save();
        match &mut self.scene {
            Scene::Menu(_) => {}
            Scene::Dash(scene) => scene.input.handling = save.handling(),
            Scene::Dragon(scene) => {
                (scene.auto_fire, scene.left_handed) = (save.is_on(Setting::AutoFire), save.is_on(Setting::LeftHanded))
            }
        }
    }

    fn run_tick(&mut self, last_of_frame: bool) {
        self.tick += 1;
        while let Some(event) = self.queue.pop(last_of_frame) {
            self.scene.handle(event, &self.screen);
        }
        self.scene.tick(&mut self.cues);
    }

    fn after_ticks(&mut self) {
        self.paused |= self.scene.playback().is_some_and(Playback::is_over);
        if matches!(self.scene, Scene::Menu(_)) || self.scene.playback().is_some() || self.next_scene.is_some() {
            return;
        }
        self.keep_raid_progress();
        self.keep_run();
        if self.host.can_vibrate && self.save().is_on(Setting::Haptics) && self.is_in_play() {
            self.requests.extend(haptics::answer(&self.cues).map(Request::Vibrate));
        }
    }

    /// Brings the page and the notices up to date, after `seconds` more on show.
    fn lay_out(&mut self, seconds: f32) {
        self.page = self.current_page();
        self.cursor.follow(&self.page, seconds);
        self.vault.take_news().into_iter().for_each(|news| self.complain(news));
        if let Some(notice) = self.notices.front_mut() {
            notice.age += seconds;
        }
        self.notices.retain(|notice| notice.age < if notice.is_bad { NOTICE_SECONDS.1 } else { NOTICE_SECONDS.0 });
    }
}
