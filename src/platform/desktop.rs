//! Linux, macOS and Windows.

use super::drops::DropWatcher;
use super::folder::{read_file, Folder};
use super::{Host, Picture};
use crate::format::envelope::MAX_TEXT;
use crate::input::pads::PadReport;
use crate::input::Device;
use crate::profile::Storage;
use crate::shell::{Arrival, Game, Request};
use crate::text::tr;
use macroquad::miniquad::conf::{Conf, LinuxBackend};
use macroquad::miniquad::window;
use std::collections::VecDeque;
use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

pub struct Desktop {
    started: Instant,
    #[cfg(feature = "desktop-gamepad")]
    gamepads: Option<super::gamepad::Gamepads>,
    has_speakers: bool,
    is_full_screen: bool,
    arrivals: VecDeque<Arrival>,
    drops: DropWatcher,
    /// The page that was last logged, if `UPDRAFT_LOG` asks for a log.
    logged: Option<&'static str>,
}

impl Host for Desktop {
    fn wants_window() -> bool {
        env::args_os().len() <= 1 || to_open().is_some()
    }

    fn prepare(conf: &mut Conf) -> Result<(), String> {
        conf.platform.linux_backend = LinuxBackend::X11WithWaylandFallback;
        conf.platform.linux_wm_class = "updraft";
        if cfg!(target_os = "linux") && variable("DISPLAY").or(variable("WAYLAND_DISPLAY")).is_none() {
            return Err("there is no display to open a window on; `updraft --help` lists what runs without".to_owned());
        }
        Ok(())
    }

    fn languages(&self) -> String {
        sys_locale::get_locales().collect::<Vec<_>>().join(",")
    }

    fn new() -> Self {
        let arrival = to_open().map(|given| match given.to_str() {
            Some(link) if link.contains('#') && !given.exists() => Arrival::Data(link.into()),
            _ => open(&given),
        });
        Self {
            started: Instant::now(),
            #[cfg(feature = "desktop-gamepad")]
            gamepads: super::gamepad::Gamepads::new(),
            #[cfg(target_os = "linux")]
            has_speakers: super::alsa::has_device(),
            #[cfg(not(target_os = "linux"))]
            has_speakers: true,
            is_full_screen: false,
            arrivals: arrival.into_iter().collect(),
            drops: DropWatcher::default(),
            logged: variable("UPDRAFT_LOG").map(|_| ""),
        }
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn utc_offset(&self) -> i32 {
        chrono::Local::now().offset().local_minus_utc() / 60
    }

    fn pixel_ratio(&self) -> f32 {
        window::dpi_scale()
    }

    fn allows_sound(&self) -> bool {
        self.has_speakers
    }

    fn can_fill_screen(&self) -> bool {
        true
    }

    fn device(&self) -> Device {
        Device::Keys
    }

    fn pads(&mut self) -> Vec<PadReport> {
        #[cfg(feature = "desktop-gamepad")]
        if let Some(gamepads) = &mut self.gamepads {
            return gamepads.poll();
        }
        Vec::new()
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(Folder(data_folder()))
    }

    fn grant(&mut self, request: &Request) {
        self.arrivals.push_back(match request {
            Request::Vibrate(_) | Request::Leave | Request::AskName { .. } | Request::Carry(_) | Request::Update => {
                return
            }
            Request::ToggleFullScreen => {
                self.is_full_screen ^= true;
                return window::set_fullscreen(self.is_full_screen);
            }
            Request::Share(link) => {
                window::clipboard_set(link);
                Arrival::News(tr!("news.copied").to_owned())
            }
            Request::SaveFile { name, text } => Arrival::News(save(name, text.as_bytes())),
            Request::OpenFile => Arrival::News(tr!("news.drop-it").to_owned()),
            Request::Paste => Arrival::Data(window::clipboard_get().unwrap_or_default().into()),
        });
    }

    fn share_picture(&mut self, message: &str, picture: &Picture) {
        window::clipboard_set(message);
        let news = format!("{}. {}", tr!("news.copied"), save(&picture.name, &picture.png));
        self.arrivals.push_back(Arrival::News(news));
    }

    fn arrival(&mut self) -> Option<Arrival> {
        let dropped = self.drops.take(self.now());
        self.arrivals.extend(dropped.iter().map(|path| open(path)));
        self.arrivals.pop_front()
    }

    fn follow(&mut self, game: &Game) {
        if self.logged.is_some_and(|page| page != game.view().page.name) {
            self.logged = Some(game.view().page.name);
            // A log that nobody reads any more is no reason to stop.
            let _ = writeln!(io::stdout(), "{}", game.snapshot());
        }
    }
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// The argument of `updraft open`, or a track file that is named alone.
fn to_open() -> Option<PathBuf> {
    match &env::args_os().collect::<Vec<_>>()[..] {
        [_, command, given] if command == "open" && given != "--help" => Some(given.into()),
        [_, given] if Path::new(given).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) => {
            Some(given.into())
        }
        _ => None,
    }
}

fn open(path: &Path) -> Arrival {
    read_file(path, MAX_TEXT).map_or_else(|error| Arrival::News(format!("{}: {error}", path.display())), Arrival::Data)
}

fn data_folder() -> Option<PathBuf> {
    let usual = match env::consts::OS {
        "windows" => variable("APPDATA"),
        "macos" => env::home_dir().map(|home| home.join("Library/Application Support")),
        _ => env::home_dir().map(|home| home.join(".local/share")),
    };
    Some(variable("XDG_DATA_HOME").or(usual)?.join("updraft"))
}

/// Returns what to tell the player.
fn save(name: &str, contents: &[u8]) -> String {
    match download(name, contents) {
        Ok(path) => tr!("news.saved-as", path = path.display().to_string()),
        Err(error) => format!("{}: {error}", tr!("news.not-saved")),
    }
}

/// Writes a new file in the downloads folder, or else in the game's own. It never replaces one.
fn download(name: &str, contents: &[u8]) -> io::Result<PathBuf> {
    let downloads = env::home_dir().map(|home| home.join("Downloads")).filter(|folder| folder.is_dir());
    let folder = downloads.or_else(data_folder).ok_or_else(|| io::Error::other("there is no folder for it"))?;
    fs::create_dir_all(&folder)?;
    let mut path = folder.join(name);
    for copy in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path.set_file_name(name.replace('.', &format!("-{copy}.")))
            }
            created => return created?.write_all(contents).map(|()| path),
        }
    }
    unreachable!("some name is free")
}
