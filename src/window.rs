//! The loop: events, then the game's frame, then the sound and the picture.

use crate::audio::Audio;
use crate::game::{Game, Launch};
use crate::platform::{self, App, Host, Platform};
use crate::render::Renderer;
use crate::time::frame_length;
use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

/// Whether the program was started to be played, and not to run a subcommand.
pub fn is_wanted() -> bool {
    platform::System::wants_window()
}

/// Opens the window and plays until it is closed.
pub fn run() -> ExitCode {
    match platform::open(Window::start) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("updraft: {cause}");
            ExitCode::FAILURE
        }
    }
}

struct Window {
    /// Shared with the scripts that ask for its state between frames.
    game: Rc<RefCell<Game>>,
    audio: Audio,
    /// There is none while the graphics card has been taken away, as all that was on it is gone.
    renderer: Option<Renderer>,
}

impl Window {
    fn start(platform: &Platform) -> Box<dyn App> {
        let launch = Launch::from_query(&platform.system.query());
        let game = Game::new(launch, platform.screen(), platform.facts(), platform.system.storage());
        let game = Rc::new(RefCell::new(game));
        let shown = Rc::clone(&game);
        platform.system.publish(Box::new(move || shown.borrow().snapshot()));
        Box::new(Self { game, audio: Audio::new(), renderer: None })
    }
}

impl App for Window {
    fn frame(&mut self, platform: &mut Platform) {
        let (game, seconds) = (&mut *self.game.borrow_mut(), platform.frame_seconds());
        platform.deliver(game);
        game.frame(seconds, &platform.events(), platform.screen());
        self.audio.suspend(!platform.is_in_front());
        self.audio.follow(game, frame_length(seconds) as f32, &platform.system);
        if platform.system.has_lost_graphics() {
            self.renderer = None;
        } else if self.renderer.is_none() || platform.needs_picture(game) {
            self.renderer.get_or_insert_with(Renderer::new).draw(game, platform.system.pixel_ratio());
        }
        platform.end_frame(game);
    }

    fn leave_front(&mut self) {
        self.audio.suspend(true);
    }
}
