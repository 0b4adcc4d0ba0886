//! The machine that the game runs on: its window, its clock and its events. Every `cfg(target…)` lives here.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
mod events;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(all(feature = "desktop-gamepad", not(any(target_arch = "wasm32", target_os = "android"))))]
mod gamepad;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_os = "android")]
pub use android::Android as System;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use desktop::Desktop as System;
#[cfg(target_arch = "wasm32")]
pub use web::Web as System;

use crate::game::{Game, HostFacts, Request};
use crate::input::pad::{Pad, PadReader};
use crate::input::{Device, Event};
use crate::menu::{Insets, Screen};
use crate::save::Storage;
use crate::track::Day;
use events::Handler;
use glam::Vec2;
use macroquad::miniquad::{self, conf::Conf};
use quad_snd::AudioContext;

/// The length of a frame in a paused game, where it must be drawn all the same.
const IDLE_FRAME: std::time::Duration = std::time::Duration::from_millis(80);

/// Something that has come from outside the game.
pub enum Arrival {
    /// A link, a pasted text or a file.
    Data(Vec<u8>),
    /// Word of how a request went.
    News(String),
}

/// What differs from one system to the next. The defaults suit a system that has no such thing.
pub trait Host {
    /// Whether the program was started to be played, and not to run a subcommand.
    fn wants_window() -> bool {
        true
    }

    /// Readies the system for the window, and has the last word on its settings.
    fn prepare(conf: &mut Conf) -> Result<(), String>;

    /// Connects to the system, once the window is open.
    fn new() -> Self;

    /// Seconds on a clock that never runs backwards.
    fn now(&self) -> f64;

    /// Physical pixels to a logical one.
    fn pixel_ratio(&self) -> f32;

    /// The same for the places of touches, where those are not given in the picture's pixels.
    fn touch_ratio(&self) -> f32 {
        self.pixel_ratio()
    }

    /// Whether the graphics card has been taken away, now or since this was last asked.
    fn has_lost_graphics(&mut self) -> bool {
        false
    }

    /// Spends little on a frame in which nothing changes, and returns whether the last picture stays on the screen.
    fn idle(&self) -> bool {
        std::thread::sleep(IDLE_FRAME);
        false
    }

    /// Whether something lies over a window that the engine takes to be in front, as a lock screen does.
    fn is_covered(&self) -> bool {
        false
    }

    /// Whether sound can be played yet.
    fn allows_sound(&self) -> bool {
        true
    }

    /// Whether the engine can play a sound now.
    fn is_playable(_sound: &quad_snd::Sound) -> bool {
        true
    }

    /// Stops the speakers, or starts them again.
    fn suspend_sound(_speakers: &mut AudioContext, _is_suspended: bool) {}

    /// Whether the player has asked the system for less motion.
    fn is_calm(&self) -> bool {
        false
    }

    /// Whether it can be asked to fill the screen.
    fn can_fill_screen(&self) -> bool {
        false
    }

    /// What the player will probably play with.
    fn device(&self) -> Device;

    /// Whether it can be asked to vibrate.
    fn can_vibrate(&self) -> bool {
        false
    }

    /// Where the save is kept.
    fn storage(&self) -> Box<dyn Storage>;

    /// The address that links lead to. Without a site to name at build time, they lead to the app.
    fn site(&self) -> String {
        option_env!("UPDRAFT_SITE").unwrap_or("updraft://play/").to_owned()
    }

    /// The query string that the game was opened with.
    fn query(&self) -> String {
        String::new()
    }

    /// The edges that notches and system bars may cover.
    fn insets(&self) -> Insets {
        Insets::default()
    }

    /// Lets scripts ask for the game's state.
    fn publish(&self, _snapshot: Box<dyn Fn() -> String>) {}

    /// The gamepad as it is now.
    fn pad(&mut self) -> Pad;

    /// Adds what has happened that the engine does not report.
    fn add_events(&mut self, _events: &mut Vec<Event>) {}

    /// Does what the game asks, if this system can.
    fn grant(&mut self, request: &Request);

    /// Takes the files that the engine says were dropped on the window.
    fn take_dropped_files(&mut self) {}

    /// The next thing that has arrived.
    fn arrival(&mut self) -> Option<Arrival>;

    /// Keeps up with the game, after each frame.
    fn follow(&mut self, _game: &Game) {}

    /// Asks for another frame, where they do not come by themselves.
    fn ask_for_frame(&self) {}
}

/// What runs in the window.
pub trait App {
    /// Plays and draws a frame.
    fn frame(&mut self, platform: &mut Platform);

    /// The window has gone to the background, where there may be no frames.
    fn leave_front(&mut self);
}

/// Opens the window, and runs the app that `start` makes until it is closed.
///
/// It starts macroquad's window layer directly. macroquad's own loop would bring its batcher, its widgets and its font,
/// none of which the game uses, and which would take a sixth of the download.
pub fn open(start: fn(&Platform) -> Box<dyn App>) -> Result<(), String> {
    let mut conf = Conf {
        window_title: "Updraft".to_owned(),
        window_width: 1280,
        window_height: 640,
        high_dpi: true,
        sample_count: 4,
        icon: None,
        ..Conf::default()
    };
    System::prepare(&mut conf)?;
    miniquad::start(conf, move || {
        let platform = Platform {
            system: System::new(),
            events: Vec::new(),
            pad: PadReader::default(),
            in_background: false,
            last_frame: None,
            is_resized: false,
        };
        Box::new(Handler { app: start(&platform), platform })
    });
    Ok(())
}

/// The open window.
pub struct Platform {
    pub system: System,
    events: Vec<Event>,
    in_background: bool,
    pad: PadReader,
    last_frame: Option<f64>,
    /// Whether the window has changed size, and so lost its picture, since it was last drawn.
    is_resized: bool,
}

impl Platform {
    pub fn facts(&self) -> HostFacts {
        let (system, entropy) = (&self.system, miniquad::date::now().to_bits());
        HostFacts {
            device: system.device(),
            can_vibrate: system.can_vibrate(),
            can_fill_screen: system.can_fill_screen(),
            site: system.site(),
            entropy,
        }
    }

    /// Hands `game` the date, the system's wishes, and whatever has arrived.
    pub fn deliver(&mut self, game: &mut Game) {
        game.today = Day((miniquad::date::now() / 86_400.0) as u32);
        game.system_is_calm = self.system.is_calm();
        while let Some(arrival) = self.system.arrival() {
            match arrival {
                Arrival::Data(bytes) => game.receive(&bytes),
                Arrival::News(text) => game.tell(text),
            }
        }
    }

    /// Seconds since this was last asked.
    pub fn frame_seconds(&mut self) -> f64 {
        let now = self.system.now();
        now - self.last_frame.replace(now).unwrap_or(now)
    }

    /// What has happened since this was last asked.
    pub fn events(&mut self) -> Vec<Event> {
        self.pad.read(self.system.pad(), &mut self.events);
        self.system.add_events(&mut self.events);
        std::mem::take(&mut self.events)
    }

    pub fn is_in_front(&self) -> bool {
        !self.in_background && !self.system.is_covered()
    }

    /// Whether `game` must be drawn. One that is idle need not be, where its last picture stays.
    pub fn needs_picture(&mut self, game: &Game) -> bool {
        std::mem::take(&mut self.is_resized) || !(game.is_idle() && self.system.idle())
    }

    /// Acts on the frame that `game` has just played.
    pub fn end_frame(&mut self, game: &Game) {
        game.requests.iter().for_each(|request| self.system.grant(request));
        self.system.follow(game);
        if !self.in_background {
            self.system.ask_for_frame();
        }
    }

    pub fn screen(&self) -> Screen {
        let size = Vec2::from(miniquad::window::screen_size()) / self.system.pixel_ratio();
        Screen { size: size.max(Vec2::ONE), insets: self.system.insets() }
    }
}
