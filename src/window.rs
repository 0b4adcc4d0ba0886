//! The loop.

use crate::audio::output::Audio;
use crate::platform::{self, Host, Platform};
use crate::profile::Profile;
use crate::render::Renderer;
use crate::shell::{Game, Launch};
use macroquad::window::next_frame;
use std::cell::RefCell;
use std::io::Write;
use std::process::ExitCode;
use std::rc::Rc;

fn frame(game: &mut Game, platform: &mut Platform, audio: &mut Audio, renderer: &mut Renderer) {
    game.begin_frame(platform.poll());
    while game.next_tick() {
        let controls = game.gestures();
        let has_moved = game.physics(controls);
        game.ai();
        game.follow(has_moved);
    }
    game.end_frame();
    let view = game.view();
    audio.play(&view, platform);
    renderer.render(&view, platform);
    platform.serve(game);
}

async fn play() {
    let mut platform = Platform::new();
    let query = platform.system.query();
    // Trouble with the save is put into words as it opens, before the game can know the player's own choice.
    platform.language.inspect(|language| language.choose());
    let profile = Profile::open(platform.system.storage(), platform.system.random_number());
    let game = Game::new(Launch::from_query(&query), platform.screen(), platform.facts(), profile);
    // It is shared with the scripts that ask for its state between frames.
    let game = Rc::new(RefCell::new(game));
    platform.system.publish(Rc::clone(&game));
    let mut audio = Audio::default();
    let mut renderer = Renderer::default();
    loop {
        frame(&mut game.borrow_mut(), &mut platform, &mut audio, &mut renderer);
        next_frame().await;
    }
}

/// Whether the program was started to be played, and not to run a subcommand.
pub fn wants_window() -> bool {
    platform::System::wants_window()
}

/// Opens the window and plays until it is closed.
pub fn run_window() -> ExitCode {
    match platform::window_config() {
        Ok(config) => {
            // The `macroquad::main` attribute would open a window for the subcommands too.
            macroquad::Window::from_config(config, play());
            ExitCode::SUCCESS
        }
        Err(cause) => {
            let _ = writeln!(std::io::stderr(), "updraft: {cause}");
            ExitCode::FAILURE
        }
    }
}
