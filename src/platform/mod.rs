//! The machine that the game runs on: its window, its clock and its events. Every `cfg(target…)` lives here.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod drops;
mod events;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(all(feature = "desktop-gamepad", not(any(target_arch = "wasm32", target_os = "android"))))]
mod gamepad;
mod host;
mod picture;
#[cfg(target_arch = "wasm32")]
mod web;
mod worker;

#[cfg(target_os = "android")]
pub use android::Android as System;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use desktop::Desktop as System;
#[cfg(target_arch = "wasm32")]
pub use web::Web as System;

pub use host::Host;
pub use picture::Picture;
pub use worker::spawn_worker;

use crate::format::named_site;
use crate::input::InputEvent;
use crate::screen::Screen;
use crate::shell::{FrameInput, FrameView, Game, HostFacts, Request};
use crate::text::Language;
use crate::time::Timestamp;
use events::Subscriber;
use glam::Vec2;
use macroquad::conf::Conf;
use macroquad::miniquad;
use quad_snd::AudioContext;
use std::sync::Mutex;

/// There are none until the system allows sound, and never on one that has no device. They are a static for two of
/// Android's reasons: its activity stops them from another thread, and dropping them makes the app crash as it closes.
pub static SPEAKERS: Mutex<Option<AudioContext>> = Mutex::new(None);

pub fn window_config() -> Result<Conf, String> {
    let mut miniquad_conf = miniquad::conf::Conf {
        window_title: "Updraft".to_owned(),
        window_width: 1280,
        window_height: 640,
        high_dpi: true,
        sample_count: 4,
        icon: None,
        ..Default::default()
    };
    System::prepare(&mut miniquad_conf)?;
    Ok(Conf { miniquad_conf, ..Conf::default() })
}

pub struct Platform {
    pub system: System,
    subscriber: Subscriber,
    last_frame: Option<f64>,
    /// The size in pixels at which the picture was last drawn.
    drawn_size: (f32, f32),
    /// The system's, if the game has that.
    pub language: Option<Language>,
    /// What the renderer has taken in this frame, to go with a share.
    pub picture: Option<Picture>,
}

impl Platform {
    pub fn new() -> Self {
        // A window that is closed then has one more frame, in which to store a raid.
        macroquad::input::prevent_quit();
        let system = System::new();
        Self {
            language: Language::preferred(&system.languages()),
            system,
            subscriber: Subscriber::register(),
            last_frame: None,
            drawn_size: (0.0, 0.0),
            picture: None,
        }
    }

    pub fn facts(&self) -> HostFacts {
        HostFacts {
            device: self.system.device(),
            can_vibrate: self.system.can_vibrate(),
            can_fill_screen: self.system.can_fill_screen(),
            site: named_site().map_or_else(|| self.system.own_address(), str::to_owned),
            is_site_lasting: named_site().is_some() || self.system.has_lasting_address(),
            entropy: miniquad::date::now().to_bits(),
        }
    }

    pub fn screen(&self) -> Screen {
        let size = Vec2::from(miniquad::window::screen_size()) / self.system.pixel_ratio();
        Screen { size: size.max(Vec2::ONE), insets: self.system.insets() }
    }

    /// All that has happened since the last frame.
    pub fn poll(&mut self) -> FrameInput {
        let mut events = self.subscriber.take_events(self.system.touch_ratio());
        let mut from_system = Vec::new();
        self.system.add_events(&mut from_system);
        events.extend(from_system.into_iter().map(InputEvent::from));
        // macroquad's own frame time is in whole milliseconds in a browser, and runs backwards with the calendar.
        let now = self.system.now();
        FrameInput {
            seconds: now - self.last_frame.replace(now).unwrap_or(now),
            events,
            has_text_entry: System::HAS_TEXT_ENTRY,
            arrivals: std::iter::from_fn(|| self.system.arrival()).collect(),
            screen: self.screen(),
            now: Timestamp((miniquad::date::now() * 1000.0) as u64),
            utc_offset: self.system.utc_offset(),
            wants_calm: self.system.is_calm(),
            pads: self.system.pads(),
            layout: self.system.keyboard_layout(),
            storage_life: self.system.storage_life(),
            language: self.language,
        }
    }

    /// Whether the player has had the game before them for the whole of this frame.
    pub fn is_in_front(&self) -> bool {
        !self.subscriber.has_been_away && !self.system.is_covered()
    }

    /// Whether `frame` must be drawn. One that is idle need not be, where the last picture stays.
    pub fn needs_picture(&mut self, frame: &FrameView) -> bool {
        let size = miniquad::window::screen_size();
        let may_be_wiped = size != self.drawn_size || self.subscriber.has_come_back;
        self.drawn_size = size;
        may_be_wiped || !(frame.is_idle && self.system.idle())
    }

    /// Does what `game` asked for in the frame that it has just played.
    pub fn serve(&mut self, game: &mut Game) {
        if macroquad::input::is_quit_requested() {
            game.flush_save();
            miniquad::window::order_quit();
        }
        for request in game.requests() {
            match (request, &self.picture) {
                (Request::Share(message), Some(picture)) => self.system.share_picture(message, picture),
                _ => self.system.grant(request),
            }
        }
        self.picture = None;
        self.system.follow(game);
        if !self.subscriber.is_away {
            self.system.ask_for_frame();
        }
    }
}
