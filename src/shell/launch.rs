//! What the page's address asks for: `?play=dash&track=skyline&seed=7&demo=1`. See docs/commands.md.

use crate::journey::StageId;
use crate::profile::{Quality, Setting};
use crate::text::{fill, named, Language};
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
        for (name, value) in parameters(query) {
            if let Err(fault) = launch.set(name, value) {
                let value: String = value.chars().take(QUOTED).collect();
                launch.complaint.get_or_insert(fill(fault, &[("value", &value)]));
            }
        }
        launch
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), &'static str> {
        match (name, value) {
            ("play", "dash") => self.play = Some(Mode::Dash),
            ("play", "dragon") => self.play = Some(Mode::Dragon),
            ("play", "classic") => self.play = Some(Mode::Classic),
            // See `asks_for_editor`.
            ("play", "editor") => self.play = None,
            ("play", _) => return Err(named("address", "play")),
            ("track", _) => self.track = Some(builtin(value).ok_or(named("address", "track"))?),
            ("seed", _) => self.seed = Some(value.parse().or(Err(named("address", "seed")))?),
            ("demo", "0" | "1") => self.demo = value == "1",
            ("demo", _) => return Err(named("address", "demo")),
            ("quality", _) => {
                let quality = Quality::ALL.into_iter().find(|quality| quality.name() == value);
                self.quality = Some(quality.ok_or(named("address", "quality"))?);
            }
            ("assist", _) => _ = option_named(Setting::Assist, value).ok_or(named("address", "assist"))?,
            ("level", _) => _ = option_named(Setting::Level, value).ok_or(named("address", "level"))?,
            ("lang", _) => _ = Language::preferred(value).ok_or(named("address", "lang"))?,
            ("stage", _) => _ = StageId::named(value).ok_or(named("address", "stage"))?,
            _ => {}
        }
        Ok(())
    }
}

/// The settings that a query string holds for the visit, each with its option.
#[cfg(any(feature = "window", test))]
pub fn settings_for_visit(query: &str) -> impl Iterator<Item = (Setting, usize)> + '_ {
    parameters(query).filter_map(|(name, value)| {
        if name == "lang" {
            return Some((Setting::Language, Language::preferred(value)?.number() + 1));
        }
        let setting = [Setting::Assist, Setting::Level].into_iter().find(|setting| setting.about().key == name)?;
        Some((setting, option_named(setting, value)?))
    })
}

#[cfg(any(feature = "window", test))]
pub fn asks_for_editor(query: &str) -> bool {
    parameters(query).any(|parameter| parameter == ("play", "editor"))
}

#[cfg(any(feature = "window", test))]
pub fn stage_asked_for(query: &str) -> Option<StageId> {
    parameters(query).find_map(|(name, value)| StageId::named(value).filter(|_| name == "stage"))
}

fn parameters(query: &str) -> impl Iterator<Item = (&str, &str)> {
    query.trim_start_matches('?').split('&').filter_map(|pair| pair.split_once('='))
}

fn option_named(setting: Setting, name: &str) -> Option<usize> {
    setting.about().options.iter().position(|option| option.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::assist::Assist;
    use crate::profile::{Level, MemoryStorage, Profile};

    #[test]
    fn an_assist_and_a_level_hold_for_the_visit_and_are_not_stored() {
        let mut profile = Profile::open(Box::new(MemoryStorage::default()));
        for (setting, option) in settings_for_visit("?assist=manual&level=pro&laps=1") {
            profile.set_for_visit(setting, Some(option));
        }
        profile.sync().unwrap();
        assert_eq!((profile.settings().handling.assist, profile.settings().level), (Assist::Manual, Level::Pro));
        assert_eq!(profile.export().settings, Default::default());
        assert_eq!(Launch::from_query("?level=hard").complaint.unwrap(), "There is no level called \"hard\"");
    }
}
