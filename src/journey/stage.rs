//! The stages of the two journeys, and how far a player has come along each.

use super::{Goal, RunStats, Stat, TABLES};
use crate::input::assist::Assist;
use crate::profile::{Profile, Progress, ProgressKey};
use crate::rules::dragon::{Gift, RaidCourse, StageCourse};
use crate::rules::drone::RaceKind;
use crate::track::Terrain;
use serde::Deserialize;

/// The stages on one sheet of the map.
pub const CHAPTER: usize = 5;
/// What a star brings the first time.
pub const STAR_COINS: u32 = 25;
/// Failed tries after which the next stage opens all the same.
const PATIENCE: u32 = 5;
/// How the names of a region's boss and of the quiet stretch before it end.
const BOSS_FILE: &str = "/boss";
const RUN_UP_FILE: &str = "/interlude";

/// Where a try at a stage begins. The goals of a boss's stage are all about the fight, so each start can earn every star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StageStart {
    #[default]
    Beginning,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Journey {
    Dash,
    Dragon,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// What saves and strings know it by. It is the stage's for good.
    pub id: String,
    pub route: Route,
    /// One to a star. The first passes the stage, and the others count only with it.
    pub goals: [Goal; 3],
    /// The number of the drone or dragon that it is flown with, whichever the player has chosen.
    pub lends: Option<usize>,
    /// Whether its last star is beyond the pace of Guided.
    #[serde(default)]
    pub needs_free: bool,
    /// Whether the slide's lesson comes before it, and whether the promotion to Free comes after.
    #[serde(default)]
    pub teaches_slide: bool,
    #[serde(default)]
    pub promotes: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Route {
    Race {
        track: String,
        laps: u32,
        #[serde(default)]
        rivals: usize,
        /// The index of the character who leads them.
        #[serde(default)]
        favourite: usize,
        /// The share by which they are quicker than Matched would make them.
        #[serde(default)]
        edge: f32,
        /// A duellist's rating against each assist. With this, the rivals are not matched to the player.
        pace: Option<[f32; 3]>,
    },
    Raid {
        /// Encounters by the names of their files.
        stops: Vec<String>,
        /// They are guarded as in the region of this number in an endless raid.
        #[serde(default)]
        guards: usize,
        /// Those that the dragon starts with.
        #[serde(default)]
        gifts: Vec<Gift>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageId {
    pub journey: Journey,
    pub index: usize,
}

impl Journey {
    pub const BOTH: [Self; 2] = [Self::Dash, Self::Dragon];

    /// What saves and strings know it by.
    pub fn key(self) -> &'static str {
        match self {
            Self::Dash => "dash",
            Self::Dragon => "dragon",
        }
    }

    pub fn stages(self) -> impl DoubleEndedIterator<Item = StageId> {
        (0..self.table().len()).map(move |index| StageId { journey: self, index })
    }

    /// The stage to fly next: the farthest that is open, or with that passed, the first that lacks a star.
    pub fn next(self, progress: &Progress) -> StageId {
        let farthest = self.stages().rfind(|stage| stage.is_open(progress)).expect("the first is always open");
        let lacking = |star: usize| self.stages().find(|stage| !stage.has_star(star, progress));
        if farthest.is_passed(progress) {
            (0..3).find_map(lacking).unwrap_or(farthest)
        } else {
            farthest
        }
    }

    pub fn stars(self, progress: &Progress) -> u32 {
        self.stages().flat_map(|stage| stage.stars(progress)).map(u32::from).sum()
    }

    fn table(self) -> &'static [Stage] {
        match self {
            Self::Dash => &TABLES.dash,
            Self::Dragon => &TABLES.dragon,
        }
    }
}

impl StageId {
    pub fn named(id: &str) -> Option<Self> {
        Journey::BOTH.into_iter().flat_map(Journey::stages).find(|stage| stage.get().id == id)
    }

    pub fn get(self) -> &'static Stage {
        &self.journey.table()[self.index]
    }

    pub fn race_kind(self) -> RaceKind {
        if self.get().goals.iter().any(|goal| goal.stat == Stat::Survive) {
            RaceKind::Elimination
        } else {
            RaceKind::Plain
        }
    }

    /// The role of the rival who flies it at a fixed pace, if one does.
    pub fn duellist(self) -> Option<usize> {
        match self.get().route {
            Route::Race { favourite, pace: Some(_), .. } => Some(favourite + 1),
            Route::Race { .. } | Route::Raid { .. } => None,
        }
    }

    /// Whether it has a star left that the player cannot earn with their present assist.
    pub fn takes_free(self, profile: &Profile) -> bool {
        let is_guided = profile.settings().handling.assist == Assist::Guided;
        self.get().needs_free && is_guided && !self.has_star(2, profile.progress())
    }

    /// A raid's stage is the same country at every try.
    pub fn terrain(self) -> Terrain {
        Terrain::new(self.index as u64)
    }

    pub fn has_boss(self) -> bool {
        matches!(&self.get().route, Route::Raid { stops, .. } if stops.last().is_some_and(|stop| stop.ends_with(BOSS_FILE)))
    }

    pub fn raid_course(self, start: StageStart) -> Option<RaidCourse> {
        let Route::Raid { stops, guards, gifts } = &self.get().route else { return None };
        let encounters = match (start, stops.last()) {
            (StageStart::Boss, Some(boss)) if self.has_boss() => {
                vec![boss.replace(BOSS_FILE, RUN_UP_FILE), boss.clone()]
            }
            _ => stops.clone(),
        };
        let gifts = gifts.iter().copied().collect();
        Some(RaidCourse::Stage(StageCourse { terrain: self.terrain(), encounters, guards: *guards, gifts }))
    }

    /// The stars of a try that came to `stats`.
    pub fn stars_earned(self, stats: &RunStats) -> [bool; 3] {
        let goals = self.get().goals;
        goals.map(|goal| stats.has_finished() && goals[0].is_met(stats) && goal.is_met(stats))
    }

    /// The stage that is so many `steps` on, or back.
    pub fn along(self, steps: isize) -> Option<Self> {
        self.journey.stages().nth(self.index.checked_add_signed(steps)?)
    }

    pub fn stars(self, progress: &Progress) -> [bool; 3] {
        [0, 1, 2].map(|star| self.has_star(star, progress))
    }

    pub fn is_passed(self, progress: &Progress) -> bool {
        self.has_star(0, progress)
    }

    /// All is open up to the stage after the farthest that the player has done with, in whatever order they came to it.
    pub fn is_open(self, progress: &Progress) -> bool {
        let is_done_with = |stage: Self| {
            stage.is_passed(progress) || progress.get(&ProgressKey::Failures(&stage.get().id)) >= PATIENCE
        };
        self.index == 0 || self.journey.stages().skip(self.index - 1).any(is_done_with)
    }

    /// Keeps the stars of a try, or else counts it as failed.
    pub fn note_try(self, stars: [bool; 3], progress: &mut Progress) {
        let id = &self.get().id;
        progress.add(&ProgressKey::Failures(id), u32::from(!stars[0]));
        for star in (0..3).filter(|&star| stars[star]) {
            progress.mark_done(&ProgressKey::Star(id, star));
        }
    }

    fn has_star(self, star: usize, progress: &Progress) -> bool {
        progress.is_done(&ProgressKey::Star(&self.get().id, star))
    }
}
