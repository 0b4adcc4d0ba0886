//! What the game needs of a system.

use super::Picture;
use crate::format::APP_ADDRESS;
use crate::input::pads::PadReport;
use crate::input::{Device, Event, KeyboardLayout};
use crate::profile::Storage;
use crate::screen::Insets;
use crate::shell::{Arrival, Game, Request, StorageLife};
use macroquad::miniquad::conf::Conf;
use quad_snd::AudioContext;
use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Instant;

/// The length of a frame in a paused game, where it must be drawn all the same.
const IDLE_FRAME: std::time::Duration = std::time::Duration::from_millis(80);

/// What differs from one system to the next. The defaults suit a system that has no such thing.
pub trait Host {
    /// Whether quad-snd decodes on the thread that calls it, and cannot be told when to start a sound.
    const NEEDS_SOUND_THREAD: bool = true;
    /// Whether it grants [`Request::AskName`].
    const HAS_TEXT_ENTRY: bool = false;

    /// Whether the program was started to be played, and not to run a subcommand.
    fn wants_window() -> bool {
        true
    }

    /// Readies the system for the window, and has the last word on its settings.
    fn prepare(_conf: &mut Conf) -> Result<(), String> {
        Ok(())
    }

    /// Connects to the system, once the window is open.
    fn new() -> Self;

    /// Seconds on a clock that never runs backwards.
    fn now(&self) -> f64;

    /// Minutes by which the player's clock is ahead of UTC.
    fn utc_offset(&self) -> i32;

    /// A number from the system's own source of randomness.
    fn random_number(&self) -> u64 {
        RandomState::new().hash_one(0)
    }

    /// Physical pixels to a logical one.
    fn pixel_ratio(&self) -> f32;

    /// The pixel ratio of touches' places, where those are not given in the picture's pixels.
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

    /// Seconds on the clock by which sounds are cued.
    fn sound_clock() -> f64 {
        static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
        STARTED.elapsed().as_secs_f64()
    }

    /// Has the next sound that is played wait for a time on that clock. It is not called where sound has a thread.
    fn start_next_sound_at(_time: f64) {}

    /// Whether the engine can play a sound now.
    fn is_playable(_sound: &quad_snd::Sound) -> bool {
        true
    }

    /// Stops the speakers, or starts them again.
    fn suspend_sound(_speakers: &mut AudioContext, _is_suspended: bool) {}

    /// The player's languages, the best first, as tags with commas between.
    fn languages(&self) -> String;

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

    /// How long it is kept there.
    fn storage_life(&self) -> StorageLife {
        StorageLife::Lasting
    }

    /// The address that links lead to, unless the build has named a site.
    fn own_address(&self) -> String {
        APP_ADDRESS.to_owned()
    }

    /// Whether a friend can open that address, now and later.
    fn has_lasting_address(&self) -> bool {
        false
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
    fn publish(&self, _game: Rc<RefCell<Game>>) {}

    /// Every gamepad that is connected, as it is now.
    fn pads(&mut self) -> Vec<PadReport>;

    /// The keyboard's layout, if more of it is known than when this was last asked.
    fn keyboard_layout(&mut self) -> Option<KeyboardLayout> {
        None
    }

    /// Adds what has happened that the engine does not report.
    fn add_events(&mut self, _events: &mut Vec<Event>) {}

    /// Does what the game asks, if this system can.
    fn grant(&mut self, request: &Request);

    /// Offers both through the share sheet. With none, it copies the message and saves the picture.
    fn share_picture(&mut self, message: &str, picture: &Picture);

    /// The next thing that has arrived.
    fn arrival(&mut self) -> Option<Arrival>;

    /// Keeps up with the game, after each frame.
    fn follow(&mut self, _game: &Game) {}

    /// Asks for another frame, where they do not come by themselves.
    fn ask_for_frame(&self) {}
}
