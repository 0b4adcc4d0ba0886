//! What the page's address asks for: `?play=dash&track=skyline&seed=7&demo=1`. See docs/commands.md.

use crate::input::assist::Assist;
use crate::journey::{StageId, StageStart};
use crate::profile::{Quality, Setting};
use crate::rules::drone::together::MOST_PEOPLE;
use crate::text::{fill, named, Language};
use crate::track::{builtin, Track};
use crate::ui::QuickPlay;
use std::rc::Rc;

/// Characters of a faulty value that a complaint repeats.
const QUOTED: usize = 24;

/// How the game starts, and the course that it keeps to.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The game to go straight into. A stage comes before the editor, and the editor before that game.
    pub play: Option<QuickPlay>,
    pub stage: Option<StageId>,
    pub stage_start: StageStart,
    pub editor: bool,
    /// Whether to go straight into a race on a shared screen, and for how many.
    pub together: bool,
    players: Option<usize>,
    pub track: Option<Rc<Track>>,
    /// The seed of every run. Without one, each run draws its own.
    pub seed: Option<u64>,
    /// Whether a pilot flies in the player's place.
    pub demo: bool,
    /// The quality of picture to keep to, in place of the automatic one.
    pub quality: Option<Quality>,
    /// Settings that hold for this visit and are not stored, each with its option.
    pub settings: Vec<(Setting, usize)>,
    /// The first thing in the address that could not be followed.
    pub complaint: Option<String>,
    /// All of it, as it was given.
    pub query: String,
}

impl Launch {
    /// Reads a query string. What is faulty is left out, and parameters that belong to others are ignored.
    pub fn from_query(query: &str) -> Self {
        let mut launch = Self { query: query.to_owned(), ..Self::default() };
        for (name, value) in parameters(query) {
            if launch.set(name, value).is_none() {
                let value: String = value.chars().take(QUOTED).collect();
                launch.complaint.get_or_insert(fill(named("address", name), &[("value", &value)]));
            }
        }
        launch
    }

    pub fn players(&self) -> usize {
        self.players.unwrap_or(2)
    }

    /// The assist that it asks for, or else a newcomer's.
    pub fn assist(&self) -> Assist {
        let asked = self.settings.iter().rfind(|(setting, _)| *setting == Setting::Assist);
        asked.map_or(Assist::Guided, |&(_, option)| Assist::ALL[option])
    }

    /// Returns `None` for a value that the parameter cannot have.
    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        match (name, value) {
            ("play", "dash") => self.play = Some(QuickPlay::Dash),
            ("play", "dragon") => self.play = Some(QuickPlay::Dragon),
            ("play", "classic") => self.play = Some(QuickPlay::Classic),
            ("play", "editor") => self.editor = true,
            ("play", "together") => self.together = true,
            ("players", _) => {
                self.players = Some(value.parse().ok().filter(|count| (2..=MOST_PEOPLE).contains(count))?)
            }
            ("demo", "0" | "1") => self.demo = value == "1",
            ("at", "boss") => self.stage_start = StageStart::Boss,
            ("play" | "demo" | "at", _) => return None,
            ("stage", _) => self.stage = Some(StageId::named(value)?),
            ("track", _) => self.track = Some(Rc::new(builtin(value)?)),
            ("seed", _) => self.seed = Some(value.parse().ok()?),
            ("quality", _) => self.quality = Some(Quality::ALL.into_iter().find(|quality| quality.name() == value)?),
            ("assist", _) => self.settings.push((Setting::Assist, option_named(Setting::Assist, value)?)),
            ("level", _) => self.settings.push((Setting::Level, option_named(Setting::Level, value)?)),
            ("lang", _) => self.settings.push((Setting::Language, Language::preferred(value)?.number() + 1)),
            _ => {}
        }
        Some(())
    }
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
    use crate::profile::{Level, MemoryStorage, Profile};

    #[test]
    fn an_assist_and_a_level_hold_for_the_visit_and_are_not_stored() {
        let mut profile = Profile::open(Box::new(MemoryStorage::default()), 0);
        for (setting, option) in Launch::from_query("?assist=manual&level=pro&laps=1").settings {
            profile.set_for_visit(setting, Some(option));
        }
        profile.sync().unwrap();
        assert_eq!((profile.settings().handling.assist, profile.settings().level), (Assist::Manual, Level::Pro));
        assert_eq!(profile.export().settings, Default::default());
        assert_eq!(Launch::from_query("?level=hard").complaint.unwrap(), "There is no level called \"hard\"");
    }
}
