//! The whole game but for the engine: events in, ticks run, and a state to draw.

mod actions;
mod haptics;
mod launch;
mod notices;
mod programme;
mod quality;
mod runs;
mod sharing;
mod snapshot;
mod system;
mod theatre;
mod tutorial;

pub use launch::Launch;
pub use notices::Notice;
pub use quality::Quality;
pub use sharing::MAX_ARRIVAL;
pub use system::{HostFacts, Request};
pub use tutorial::Tutorial;

use crate::input::{Device, Event, EventQueue};
use crate::math::Rng;
use crate::menu::results::Tally;
use crate::menu::{Cursor, Page, Screen, Sheet};
use crate::replay::Playback;
use crate::rules::dragon::Raid;
use crate::save::{Save, Setting, Storage, Vault};
use crate::scene::{Cue, DragonScene, Scene};
use crate::time::{frame_length, ticks, Clock, DT};
use crate::track::{builtin, builtin_names, Day, Track};
use programme::Programme;
use quality::Governor;
use std::collections::VecDeque;
use theatre::Theatre;

/// Ticks in each of the three beats that count a player back into flight.
const BEAT: u32 = ticks(0.5);
/// Seconds after the last touch at which a paused page has stopped moving.
const SETTLING: f64 = 0.8;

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
    /// Whether the system asks for less motion.
    pub system_is_calm: bool,
    /// The lessons under way.
    pub tutorial: Option<Tutorial>,

    paused: bool,
    /// Ticks left of the count back into flight, during which the scene holds still.
    count_in: u32,
    /// Seconds since the player or the screen last did anything.
    undisturbed: f64,
    governor: Governor,
    tick: u64,
    clock: Clock,
    queue: EventQueue,
    /// The scene that the next frame begins, with the lessons that it is for.
    next: Option<(Scene, Option<Tutorial>)>,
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
            next: None,
            system_is_calm: false,
            tutorial: None,
            count_in: 0,
            undisturbed: 0.0,
            governor: Governor::new(),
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
        self.cues.clear();
        self.requests.clear();
        self.watch_pace(seconds, !events.is_empty() || screen != self.screen || self.notice().is_some());
        self.change_scene();
        self.fit(screen);
        for &event in events {
            self.route(event);
        }
        self.apply_settings();
        let speed = if self.paused { 0.0 } else { self.theatre.as_ref().map_or(1.0, Theatre::speed) };
        self.elapsed = seconds as f32 * speed * f32::from(self.count_in == 0);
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

    /// Whether the scene is standing still: paused, or being counted back in.
    pub fn is_stopped(&self) -> bool {
        self.paused || self.count_in > 0
    }

    /// Whether it is paused and its picture is the same from frame to frame.
    pub fn is_idle(&self) -> bool {
        self.paused && self.undisturbed > SETTLING
    }

    /// While the player is being counted back in: the number, and the seconds for which it has shown.
    pub fn count_in(&self) -> Option<(u32, f32)> {
        let beat = self.count_in.div_ceil(BEAT);
        (beat > 0).then(|| (beat, (beat * BEAT - self.count_in) as f32 * DT))
    }

    /// Whether to leave out shake, roll and flashes.
    pub fn is_calm(&self) -> bool {
        [self.system_is_calm, true, false][self.save().get(Setting::Motion)]
    }

    /// How fine the picture should be.
    pub fn quality(&self) -> Quality {
        self.chosen_quality().unwrap_or(self.governor.quality)
    }

    /// How far the present is between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        if self.count_in > 0 {
            1.0
        } else {
            self.clock.blend()
        }
    }

    /// What is remembered of the player.
    pub fn save(&self) -> &Save {
        self.vault.save()
    }

    fn chosen_quality(&self) -> Option<Quality> {
        self.save().get(Setting::Quality).checked_sub(1).map(|index| Quality::ALL[index]).or(self.launch.quality)
    }

    fn watch_pace(&mut self, seconds: f64, is_disturbed: bool) {
        if !self.paused && seconds > 0.0 && self.chosen_quality().is_none() {
            self.governor.watch(seconds);
        }
        self.undisturbed = if is_disturbed || !self.paused { 0.0 } else { self.undisturbed + seconds };
    }

    /// A player who turns the screen has moved their hands, and is counted back in.
    fn fit(&mut self, screen: Screen) {
        if std::mem::replace(&mut self.screen, screen).is_wide() != screen.is_wide() && self.is_in_play() {
            self.queue.push(Event::FocusLost);
            self.begin_count_in();
        }
    }

    fn begin_count_in(&mut self) {
        self.count_in = 3 * BEAT * u32::from(self.scene.is_in_flight());
    }

    /// Makes `scene` the next frame's.
    fn show(&mut self, scene: Scene) {
        self.next = Some((scene, None));
    }

    fn change_scene(&mut self) {
        let Some(next) = self.next.take() else { return };
        ((self.scene, self.tutorial), self.queue) = (next, EventQueue::default());
        (self.paused, self.count_in) = (false, 0);
        self.sheets.clear();
        self.cues.push(Cue::NewScene);
        self.lay_out(0.0);
    }

    fn apply_settings(&mut self) {
        let save = self.vault.save();
        match &mut self.scene {
            Scene::Menu(_) | Scene::MenuRaid(_) => {}
            Scene::Dash(scene) => scene.input.handling = save.handling(),
            Scene::Dragon(scene) => {
                (scene.auto_fire, scene.left_handed) = (save.is_on(Setting::AutoFire), save.is_on(Setting::LeftHanded))
            }
        }
        self.ease_practice();
    }

    fn run_tick(&mut self, last_of_frame: bool) {
        self.tick += 1;
        while let Some(event) = self.queue.pop(last_of_frame) {
            self.scene.handle(event, &self.screen);
        }
        if self.count_in > 0 {
            self.cues.extend(self.count_in.is_multiple_of(BEAT).then_some(Cue::Count(self.count_in / BEAT)));
            self.count_in -= 1;
            return self.scene.hold();
        }
        if self.tutorial.as_ref().is_some_and(Tutorial::is_guarded) {
            self.scene.hold();
        } else {
            self.scene.tick(&mut self.cues);
        }
        self.tick_tutorial();
    }

    fn after_ticks(&mut self) {
        self.paused |= self.scene.playback().is_some_and(Playback::is_over);
        self.change_backdrop();
        if self.scene.is_backdrop() || self.scene.playback().is_some() || self.next.is_some() {
            return;
        }
        if self.tutorial.is_none() {
            self.keep_raid_progress();
            self.keep_run();
        }
        if self.host.can_vibrate && self.save().is_on(Setting::Haptics) && self.is_in_play() {
            self.requests.extend(haptics::answer(&self.cues).map(Request::Vibrate));
        }
    }

    /// Brings the page and the notices up to date, after `seconds` more on show.
    fn lay_out(&mut self, seconds: f32) {
        self.page = self.current_page();
        self.cursor.follow(&self.page, seconds);
        self.age_notices(seconds);
    }
}
