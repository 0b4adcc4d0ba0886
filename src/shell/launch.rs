//! What the page's address asks for: `?play=dash&track=skyline&seed=7&demo=1`. See docs/commands.md.

use crate::profile::Quality;
use crate::track::{builtin, Track};
use crate::ui::Mode;

/// Characters of a faulty value that a complaint repeats.
const QUOTED: usize = 24;

/// How the game starts, and the course that it keeps to.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The game to go straight into.
    pub play: Option<Mode>,
    /// The race track.
    pub track: Option<Track>,
    /// The seed of every run. Without one, each run draws its own.
    pub seed: Option<u64>,
    /// Whether a pilot flies in the player's place.
    pub demo: bool,
    /// The quality of picture to keep to, in place of the automatic one.
    pub quality: Option<Quality>,
    /// The first thing in the address that could not be followed.
    pub complaint: Option<String>,
}

impl Launch {
    /// Reads a query string. What is faulty is left out, and parameters that belong to others are ignored.
    pub fn from_query(query: &str) -> Self {
        let mut launch = Self { play: None, track: None, seed: None, demo: false, quality: None, complaint: None };
        for (name, value) in query.trim_start_matches('?').split('&').filter_map(|pair| pair.split_once('=')) {
            if let Err(fault) = launch.set(name, value) {
                let value: String = value.chars().take(QUOTED).collect();
                launch.complaint.get_or_insert(format!("{fault} \"{value}\""));
            }
        }
        launch
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), &'static str> {
        match (name, value) {
            ("play", "dash") => self.play = Some(Mode::Dash),
            ("play", "dragon") => self.play = Some(Mode::Dragon),
            ("play", "classic") => self.play = Some(Mode::Classic),
            ("play", _) => return Err("There is no game called"),
            ("track", _) => self.track = Some(builtin(value).ok_or("There is no track called")?),
            ("seed", _) => self.seed = Some(value.parse().or(Err("The seed must be a whole number, not"))?),
            ("demo", "0" | "1") => self.demo = value == "1",
            ("demo", _) => return Err("demo must be 0 or 1, not"),
            ("quality", _) => {
                let named = Quality::ALL.into_iter().find(|quality| quality.name() == value);
                self.quality = Some(named.ok_or("There is no quality called")?);
            }
            _ => {}
        }
        Ok(())
    }
}
