//! What the game is told about the system that it runs on, and what it asks of it.

use super::Postcard;
use crate::input::pads::PadReport;
use crate::input::{Device, InputEvent, KeyboardLayout};
use crate::scene::Cue;
use crate::screen::Screen;
use crate::text::tr;
use crate::text::Language;
use crate::time::Timestamp;
use crate::track::Day;

/// What is known of the system at the start.
#[derive(Clone, Debug)]
pub struct HostFacts {
    /// What the player will probably play with.
    pub device: Device,
    /// Whether it can vibrate.
    pub can_vibrate: bool,
    /// Whether it can be asked to fill the screen.
    pub can_fill_screen: bool,
    /// The address that links lead to.
    pub site: String,
    /// Whether a friend can open that address. They cannot open an app's, or that of a frame on a portal.
    pub is_site_lasting: bool,
    /// Seeds the runs that are left to chance.
    pub entropy: u64,
}

/// All that reaches the game in one frame.
#[derive(Debug)]
pub struct FrameInput {
    /// Since the last frame.
    pub seconds: f64,
    pub events: Vec<InputEvent>,
    /// Whether the system has its own way to ask for a name.
    pub has_text_entry: bool,
    pub arrivals: Vec<Arrival>,
    pub screen: Screen,
    pub now: Timestamp,
    /// Minutes by which the player's clock is ahead of UTC.
    pub utc_offset: i32,
    /// Whether the player has asked the system for less motion.
    pub wants_calm: bool,
    /// Every gamepad that is connected, as it is now.
    pub pads: Vec<PadReport>,
    /// The keyboard's layout, when more of it has become known.
    pub layout: Option<KeyboardLayout>,
    pub storage_life: StorageLife,
    /// The system's language, if the game has that.
    pub language: Option<Language>,
}

#[cfg(test)]
impl FrameInput {
    /// A frame in which no time passes and nothing happens.
    pub fn new(screen: Screen) -> Self {
        Self {
            seconds: 0.0,
            events: Vec::new(),
            has_text_entry: false,
            arrivals: Vec::new(),
            screen,
            now: Timestamp::default(),
            utc_offset: 0,
            wants_calm: false,
            pads: Vec::new(),
            layout: None,
            storage_life: StorageLife::Lasting,
            language: None,
        }
    }
}

/// How long the system keeps what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "only a browser forgets")]
pub enum StorageLife {
    Lasting,
    AWeekUnused,
    UntilItQuits,
    /// It lasts, but began empty: an iPhone gives a site on its home screen a storage of its own.
    HomeScreen,
}

impl StorageLife {
    /// What a player who has something to lose should be told.
    pub fn warning(self) -> Option<&'static str> {
        match self {
            Self::Lasting | Self::HomeScreen => None,
            Self::AWeekUnused => Some(tr!("notice.forgets-in-a-week")),
            Self::UntilItQuits => Some(tr!("notice.forgets-at-quit")),
        }
    }
}

/// Something that has come from outside the game.
#[derive(Debug)]
pub enum Arrival {
    /// A link, a pasted text or a file.
    Data(Vec<u8>),
    /// Word of how a request went.
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only a platform sends it"))]
    News(String),
    /// The name that was asked for.
    #[allow(dead_code, reason = "only a phone or a browser sends it")]
    Name(String),
    /// Another tab has changed the save.
    #[cfg_attr(not(test), allow(dead_code, reason = "only a browser sends it"))]
    SaveChanged,
}

/// What is known of the system now.
#[derive(Debug)]
pub struct HostState {
    pub facts: HostFacts,
    pub now: Timestamp,
    utc_offset: i32,
    pub wants_calm: bool,
    pub has_text_entry: bool,
    pub storage_life: StorageLife,
    /// The system's language, if the game has that.
    pub language: Option<Language>,
}

impl HostState {
    pub fn new(facts: HostFacts) -> Self {
        Self {
            facts,
            now: Timestamp::default(),
            utc_offset: 0,
            wants_calm: false,
            has_text_entry: false,
            storage_life: StorageLife::Lasting,
            language: None,
        }
    }

    /// It does from the first frame on.
    pub fn knows_the_time(&self) -> bool {
        self.now != Timestamp::default()
    }

    /// The date on the player's own calendar.
    pub fn today(&self) -> Day {
        Day::of(self.local_time())
    }

    /// Rounded up.
    pub fn minutes_to_midnight(&self) -> u32 {
        (Day(self.today().0 + 1).start().0 - self.local_time().0).div_ceil(60_000) as u32
    }

    fn local_time(&self) -> Timestamp {
        Timestamp(self.now.0.saturating_add_signed(i64::from(self.utc_offset) * 60_000))
    }

    pub fn follow(&mut self, input: &FrameInput) {
        self.now = input.now;
        self.utc_offset = input.utc_offset;
        self.wants_calm = input.wants_calm;
        self.has_text_entry = input.has_text_entry;
        self.storage_life = input.storage_life;
        self.language = input.language;
    }
}

/// What the present frame has to say.
#[derive(Debug, Default)]
pub struct FrameOutput {
    /// To the picture and the sound.
    pub cues: Vec<Cue>,
    /// To the system.
    pub requests: Vec<Request>,
    /// The picture that goes with a request to share.
    pub postcard: Option<Postcard>,
}

impl FrameOutput {
    pub fn clear(&mut self) {
        self.cues.clear();
        self.requests.clear();
        self.postcard = None;
    }

    pub fn save_file(&mut self, name: String, text: String) {
        self.requests.push(Request::SaveFile { name, text });
    }
}

/// Something that the game asks for. What it brings comes back as an arrival.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Vibrate for this many milliseconds.
    Vibrate(u8),
    /// Fill the screen, or stop doing so.
    ToggleFullScreen,
    /// Go back to whatever the player came from.
    Leave,
    /// Offer this link or message through the share sheet, or else the clipboard. The frame's postcard goes with it.
    Share(String),
    SaveFile {
        /// The name to suggest.
        name: String,
        text: String,
    },
    /// Ask the player for a file.
    OpenFile,
    /// Take this save to where it will last: into a tab of its own from a frame, and otherwise to the clipboard.
    Carry(String),
    /// Fetch the newest release, and open what has just arrived in that.
    Update,
    /// Fetch the clipboard's text.
    Paste,
    /// Open the system's text entry on `name`, for at most `limit` characters.
    AskName { heading: &'static str, name: String, limit: usize },
}
