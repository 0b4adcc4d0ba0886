//! The game as it was released: one call to a frame, and its state in public fields.

pub use crate::profile::Quality;
pub use crate::shell::{HostFacts, Launch, Request, Tutorial, MAX_ARRIVAL};
pub use crate::ui::Notice;

use super::menu::{Cursor, Page};
use super::save::{Save, Storage};
use super::sound::{Mix, Sound};
use super::storage::Indexed;
use crate::input::{Device, Event};
use crate::profile::Profile;
use crate::scene::Cue;
use crate::screen::Screen;
use crate::shell::{self, Arrival, FrameInput, FrameView};
use crate::track::{Day, Track};
use std::cell::OnceCell;
use std::ops::{Deref, DerefMut};

/// Its fields are copied from the game after each frame. `today`, `system_is_calm` and `device` go to it before.
#[derive(Debug)]
pub struct Game {
    pub page: Page,
    pub cursor: Cursor,
    pub screen: Screen,
    pub device: Device,
    pub cues: Vec<Cue>,
    pub requests: Vec<Request>,
    pub elapsed: f32,
    pub today: Day,
    pub tracks: Vec<Track>,
    pub system_is_calm: bool,
    pub tutorial: Option<Tutorial>,
    game: shell::Game,
    save: OnceCell<Save>,
}

impl Game {
    pub fn new(launch: Launch, screen: Screen, host: HostFacts, storage: Box<dyn Storage>) -> Self {
        let game = shell::Game::new(launch, screen, host, Profile::open(Indexed::boxed(storage)));
        Self {
            page: game.view().page.into(),
            cursor: Cursor::default(),
            screen,
            device: game.view().controller.device(),
            cues: Vec::new(),
            requests: Vec::new(),
            elapsed: 0.0,
            today: Day::default(),
            tracks: game.view().tracks.iter().map(|(_, track)| track.clone()).collect(),
            system_is_calm: false,
            tutorial: None,
            game,
            save: OnceCell::new(),
        }
    }

    pub fn frame(&mut self, seconds: f64, events: &[Event], screen: Screen) {
        if self.device != self.game.hands.controller.device() {
            self.game.hands.controller = self.device.into();
        }
        self.game.input(FrameInput {
            seconds,
            events: events.to_vec(),
            now: self.today.start(),
            wants_calm: self.system_is_calm,
            ..FrameInput::new(screen)
        });
        while self.game.next_tick() {
            self.game.physics();
            self.game.ai();
        }
        self.game.end_frame();
        self.copy_fields();
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        // One byte too many is enough for it to be refused.
        self.game.receive(Arrival::Data(bytes[..bytes.len().min(MAX_ARRIVAL + 1)].to_vec()));
        self.save.take();
    }

    pub fn snapshot(&self) -> String {
        self.game.snapshot()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.game.view().notice
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.game.ui.notices.tell(text);
    }

    pub fn complain(&mut self, text: impl Into<String>) {
        self.game.ui.notices.complain(text);
    }

    pub fn is_in_play(&self) -> bool {
        self.game.view().is_in_play
    }

    pub fn is_stopped(&self) -> bool {
        self.game.view().is_stopped
    }

    pub fn is_idle(&self) -> bool {
        self.game.view().is_idle
    }

    pub fn count_in(&self) -> Option<(u32, f32)> {
        self.game.view().count_in
    }

    pub fn is_calm(&self) -> bool {
        self.game.view().settings.motion.is_reduced(self.system_is_calm)
    }

    pub fn quality(&self) -> Quality {
        self.game.view().quality
    }

    pub fn blend(&self) -> f32 {
        self.game.view().blend
    }

    pub fn save(&self) -> &Save {
        self.save.get_or_init(|| Save::holding(self.game.profile.export()))
    }

    fn copy_fields(&mut self) {
        let view = self.game.view();
        self.page = view.page.into();
        self.cursor = Cursor(view.cursor.clone());
        self.screen = view.screen;
        self.device = view.controller.device();
        self.cues = view.cues.to_vec();
        self.requests = self.game.requests().to_vec();
        self.elapsed = view.elapsed;
        self.tutorial = view.tutorial.cloned();
        self.save.take();
    }
}

/// For the field `scene`, which is too large to copy.
impl Deref for Game {
    type Target = shell::Game;

    fn deref(&self) -> &shell::Game {
        &self.game
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut shell::Game {
        &mut self.game
    }
}

#[doc(hidden)]
impl Mix {
    pub fn song(game: &Game) -> Sound {
        super::sound::theme(&game.scene)
    }

    pub fn follow(&mut self, game: &Game, seconds: f32) {
        self.update(&FrameView { seconds, cues: &game.cues, ..game.game.view() });
    }
}
