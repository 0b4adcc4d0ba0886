//! The loop: events, then the game's frame, then the picture.

use crate::game::{Game, Launch};
use crate::platform::{self, Frame, Host, Platform};
use crate::render::Renderer;
use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

/// Whether the program was started to be played, and not to run a subcommand.
pub fn is_wanted() -> bool {
    platform::System::wants_window()
}

/// Opens the window and plays until it is closed.
pub fn run() -> ExitCode {
    match platform::open(start) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("updraft: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn start(platform: &Platform) -> Frame {
    let launch = Launch::from_query(&platform.system.query());
    let game = Game::new(launch, platform.screen(), platform.facts(), platform.system.storage());
    let game = Rc::new(RefCell::new(game));
    let mut renderer = Renderer::new();
    let shown = Rc::clone(&game);
    platform.system.publish(Box::new(move || shown.borrow().snapshot()));

    Box::new(move |platform| {
        let game = &mut *game.borrow_mut();
        platform.deliver(game);
        game.frame(platform.frame_seconds(), &platform.events(), platform.screen());
        renderer.draw(game, platform.system.pixel_ratio());
        platform.end_frame(game);
    })
}
