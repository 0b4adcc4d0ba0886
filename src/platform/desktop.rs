//! Linux, macOS and Windows.

use super::Host;
use crate::game::Game;
use crate::input::Device;
use macroquad::miniquad::conf::{Conf, LinuxBackend};
use std::time::Instant;

pub struct Desktop {
    started: Instant,
    /// The page that was last logged, if `UPDRAFT_LOG` asks for a log.
    logged: Option<&'static str>,
}

impl Host for Desktop {
    const HAS_COMMAND_LINE: bool = true;

    fn prepare(conf: &mut Conf) -> Result<(), String> {
        conf.platform.linux_backend = LinuxBackend::X11WithWaylandFallback;
        conf.platform.linux_wm_class = "updraft";
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
            return Err("there is no display to open a window on; `updraft --help` lists what runs without".to_owned());
        }
        Ok(())
    }

    fn new() -> Self {
        Self { started: Instant::now(), logged: std::env::var_os("UPDRAFT_LOG").map(|_| "") }
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn pixel_ratio(&self) -> f32 {
        macroquad::miniquad::window::dpi_scale()
    }

    fn device(&self) -> Device {
        Device::Desk
    }

    fn follow(&mut self, game: &Game) {
        if self.logged.is_some_and(|page| page != game.page.name) {
            self.logged = Some(game.page.name);
            println!("{}", game.snapshot());
        }
    }
}
