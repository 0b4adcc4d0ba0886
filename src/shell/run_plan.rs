//! A mode, resolved once into a plain value. The rest of the game reads the plan, and never matches on the mode.
//!
//! docs/architecture.md has the steps for adding a mode.

use super::game_mode::GameMode;
use crate::ai::{Rating, Skill};
use crate::input::assist::Assist;
use crate::journey::{Journey, Kit, Route, StageId, StageStart};
use crate::physics::breed::Breed;
use crate::profile::{CupRun, Profile, RecordKey, Speed};
use crate::replay::{Course, RunResult};
use crate::rules::dragon::{RaidCourse, RaidSetup};
use crate::rules::drone::{nearest_place, RaceKind};
use crate::rules::Rules;
use crate::scene::Lesson;
use crate::session::field::{self, Expectation};
use crate::session::{RaceSetup, Seat};
use crate::track::{Day, ShippedTracks, Terrain, Track, TrackId};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct RunPlan {
    pub course: Course,
    pub rules: Rules,
    /// The index in the hangar of the drone or dragon. Whatever is compared with others takes the standard one, 0.
    pub craft: usize,
    pub speed: Speed,
    /// Draws a race's grid.
    pub seed: u64,
    pub race_kind: RaceKind,
    pub rivals: Vec<Seat>,
    /// The index of the character who is the first of the rivals.
    pub first_rival: usize,
    /// The assist that the rivals' pace is fixed for. It holds to the end of the run.
    pub fixed_assist: Option<Assist>,
    /// Whether a pilot flies in the player's place, which earns nothing.
    pub is_demo: bool,

    pub opponent: Opponent,
    pub friends: FriendsShown,
    /// Whether the ace's ghost takes the place of a best that has won gold.
    pub may_chase_ace: bool,

    /// A stage earns stars, and sets no record.
    pub stage: Option<StageId>,
    pub stage_start: StageStart,
    /// The cup that it is a race of, as that stands before it.
    pub cup: Option<CupRun>,
    /// The day whose raid it is flown over.
    pub daily_raid: Option<Day>,

    pub start: Start,
    /// Whether a new player is taught the controls first.
    pub has_lessons: bool,
}

/// The ghost to beat.
#[derive(Clone, Debug)]
pub enum Opponent {
    Nobody,
    /// The player's best on the very same course, if they have ghosts turned on.
    BestIfWanted,
    /// Their best, over its own country and from its own place on the grid. The results say whether it was beaten if
    /// it `is_target`.
    Best {
        is_target: bool,
    },
    /// A run from a link, likewise.
    Challenge(Rc<RunResult>),
}

/// How much is seen of the friends who have flown the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FriendsShown {
    Nothing,
    Table,
    /// Their ghosts too, if the player has ghosts turned on.
    GhostsIfWanted,
    Ghosts,
}

/// When the run holds still until the first touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    AtOnce,
    /// Unless the player has come straight from the address, or from another try at a race.
    UsuallyOnTouch,
    OnTouch,
}

/// All that a plan depends on besides its mode.
pub struct PlanInputs<'a> {
    pub profile: &'a Profile,
    pub tracks: &'a ShippedTracks,
    pub seed: u64,
    pub is_demo: bool,
}

impl RunPlan {
    pub fn resolve(mode: &GameMode, inputs: &PlanInputs) -> Self {
        let plan = Self::of_mode(mode, inputs);
        // A slower game's results are not ranked among friends'.
        Self { friends: if plan.speed == Speed::FULL { plan.friends } else { FriendsShown::Nothing }, ..plan }
    }

    fn of_mode(mode: &GameMode, inputs: &PlanInputs) -> Self {
        let (settings, kit) = (inputs.profile.settings(), Kit::of(inputs.profile));
        let on = |track: &Rc<Track>| Self::solo(Course::Track(Rc::clone(track)), inputs);
        match mode {
            GameMode::Race(track) => Self {
                craft: kit.drone,
                rivals: match settings.level.skill() {
                    Some(skill) => vec![Seat::Pilot(skill); settings.rivals],
                    None => field::matched(inputs.expected(track), settings.rivals, 1),
                },
                // A race has rivals enough without friends' ghosts.
                friends: FriendsShown::Table,
                ..on(track)
            },
            GameMode::SharedRace(track) => {
                Self { craft: 0, ..Self::of_mode(&GameMode::Race(Rc::clone(track)), inputs) }
            }
            GameMode::TimeTrial(track) => Self { may_chase_ace: true, ..on(track) },
            GameMode::Cup(run) => Self::cup_race(run, inputs),
            GameMode::Stage(stage, start) => Self { stage_start: *start, ..Self::stage(*stage, kit, inputs) },
            GameMode::EarlierBest { track, rules, craft } => Self {
                rules: *rules,
                craft: *craft,
                opponent: Opponent::Best { is_target: false },
                has_lessons: false,
                ..on(track)
            },
            GameMode::Raid { classic: false } => {
                Self { craft: kit.dragon, ..Self::solo(Course::Country(Terrain::new(inputs.seed)), inputs) }
            }
            GameMode::Raid { classic: true } => Self::solo(Course::Classic(Terrain::new(inputs.seed)), inputs),
            GameMode::DailyRaid(day) => {
                Self { daily_raid: Some(*day), ..Self::solo(Course::Country(Terrain::daily(*day)), inputs) }
            }
            GameMode::Chase { course, daily } => Self::chase(course, *daily, kit, inputs),
            GameMode::Challenge { shared, daily } => Self {
                rules: shared.rules,
                opponent: Opponent::Challenge(Rc::clone(shared)),
                friends: FriendsShown::Ghosts,
                daily_raid: *daily,
                start: Start::UsuallyOnTouch,
                ..Self::solo(shared.course.clone(), inputs)
            },
        }
    }

    /// The player alone over `course` in the standard craft, for a record. Every mode begins as this.
    fn solo(course: Course, inputs: &PlanInputs) -> Self {
        Self {
            start: if matches!(course, Course::Track(_)) { Start::AtOnce } else { Start::UsuallyOnTouch },
            course,
            rules: Rules::PRESENT,
            craft: 0,
            speed: inputs.profile.settings().speed,
            seed: inputs.seed,
            race_kind: RaceKind::Plain,
            rivals: Vec::new(),
            first_rival: 0,
            fixed_assist: None,
            is_demo: inputs.is_demo,
            opponent: Opponent::BestIfWanted,
            friends: FriendsShown::GhostsIfWanted,
            may_chase_ace: false,
            stage: None,
            stage_start: StageStart::Beginning,
            cup: None,
            daily_raid: None,
            has_lessons: true,
        }
    }

    fn cup_race(run: &CupRun, inputs: &PlanInputs) -> Self {
        let track = inputs.tracks.get(run.cup.next_track().expect("a cup that is over is not started"));
        // Each cup has its own favourite.
        let (count, favourite) = (run.cup.standings.len() - 1, 1 + run.cup.number);
        Self {
            rivals: match run.level.skill() {
                Some(skill) => field::at_level(Rating::of(skill), count, favourite),
                None => field::matched(inputs.expected(track), count, favourite),
            },
            opponent: Opponent::Nobody,
            friends: FriendsShown::Nothing,
            cup: Some(run.clone()),
            ..Self::solo(Course::Track(Rc::clone(track)), inputs)
        }
    }

    /// It waits for a touch at every try, with its goals on show.
    fn stage(stage: StageId, kit: Kit, inputs: &PlanInputs) -> Self {
        let plan = match &stage.get().route {
            Route::Race { track, laps, rivals, favourite, edge, pace } => {
                let id = TrackId::named(track).expect("the tests fly every stage");
                let track = Track::clone(inputs.tracks.get(id)).with_laps(*laps);
                let assist = inputs.profile.settings().handling.assist;
                Self {
                    race_kind: stage.race_kind(),
                    rivals: match pace {
                        Some(pace) => field::at_level(Rating::new(pace[assist as usize]), *rivals, 0),
                        None => field::quickened(field::matched(inputs.expected(&track), *rivals, 0), *edge),
                    },
                    fixed_assist: pace.map(|_| assist),
                    first_rival: *favourite,
                    ..Self::solo(Course::Track(Rc::new(track)), inputs)
                }
            }
            Route::Raid { .. } => Self::solo(Course::Country(stage.terrain()), inputs),
        };
        Self {
            craft: stage.get().lends.unwrap_or(kit.craft(stage.journey)),
            opponent: Opponent::Nobody,
            friends: FriendsShown::Nothing,
            stage: Some(stage),
            start: Start::OnTouch,
            ..plan
        }
    }

    /// Over the country of the player's best raid of the kind of `course`.
    fn chase(course: &Course, daily: Option<Day>, kit: Kit, inputs: &PlanInputs) -> Self {
        let has_own_dragon =
            matches!(course, Course::Country(_)) && daily.is_none() && course.earlier_generator().is_none();
        let mut plan = Self {
            craft: if has_own_dragon { kit.dragon } else { 0 },
            opponent: Opponent::Best { is_target: true },
            daily_raid: daily,
            has_lessons: false,
            ..Self::solo(course.clone(), inputs)
        };
        if let Some(best) = plan.best_run(inputs.profile) {
            plan.course = best.course;
        }
        plan
    }

    pub fn record_key(&self) -> RecordKey {
        RecordKey::of_run(&self.course, self.rules, self.daily_raid).in_craft(self.craft).at_speed(self.speed)
    }

    /// Whether its result can be set against other players'.
    pub fn is_standard(&self) -> bool {
        self.craft == 0 && self.speed == Speed::FULL
    }

    /// The game and the day, if it is a daily.
    pub fn daily(&self) -> Option<(Journey, Day)> {
        match &self.course {
            Course::Track(track) if self.rules == Rules::PRESENT => Some((Journey::Dash, track.day()?)),
            _ => Some((Journey::Dragon, self.daily_raid?)),
        }
    }

    pub fn challenge(&self) -> Option<&RunResult> {
        match &self.opponent {
            Opponent::Challenge(run) => Some(run),
            Opponent::Nobody | Opponent::BestIfWanted | Opponent::Best { .. } => None,
        }
    }

    /// What a player should have been taught first.
    pub fn lessons(&self) -> &'static [Lesson] {
        match self.course {
            _ if !self.has_lessons || self.is_demo => &[],
            Course::Track(_) if self.stage.is_some_and(|stage| stage.get().teaches_slide) => Lesson::DRONE,
            Course::Track(_) => &[Lesson::Steer],
            Course::Country(_) => Lesson::DRAGON,
            Course::Classic(_) => &[Lesson::Flap],
        }
    }

    /// The run whose ghost is the one to beat.
    pub fn ghost(&self, profile: &Profile) -> Option<RunResult> {
        match &self.opponent {
            Opponent::Nobody => None,
            Opponent::BestIfWanted => {
                self.best_run(profile).filter(|best| profile.settings().ghost && best.course.is_same(&self.course))
            }
            Opponent::Best { .. } => self.best_run(profile),
            Opponent::Challenge(run) => Some(RunResult::clone(run)),
        }
    }

    pub fn race_setup(&self, track: &Rc<Track>, ghost: Option<&RunResult>) -> RaceSetup {
        let spec = self.rules.drone(self.craft);
        let mut seats = vec![if self.is_demo { Seat::PRO } else { Seat::Person(0) }];
        seats.extend(&self.rivals);
        // The ghost may have started behind rivals, and a fair race starts where it did.
        let empty_places = match (&self.opponent, ghost) {
            (Opponent::Best { .. } | Opponent::Challenge(_), Some(run)) => {
                nearest_place(track, &spec, run.ghost.drone(0.0).position)
            }
            _ => 0,
        };
        RaceSetup {
            track: Rc::clone(track),
            spec,
            rules: self.rules,
            kind: self.race_kind,
            seats,
            seed: self.seed,
            empty_places,
            first_rival: self.first_rival,
        }
    }

    pub fn raid_setup(&self, terrain: Terrain) -> RaidSetup {
        RaidSetup {
            course: self
                .stage
                .and_then(|stage| stage.raid_course(self.stage_start))
                .unwrap_or(RaidCourse::Endless(terrain)),
            is_classic: matches!(self.course, Course::Classic(_)),
            breed: &Breed::all()[self.craft],
        }
    }

    fn best_run(&self, profile: &Profile) -> Option<RunResult> {
        profile.record(&self.record_key())?.run(&self.course)
    }
}

impl PlanInputs<'_> {
    /// What the player can be expected to do on `track`.
    fn expected(&self, track: &Track) -> Expectation {
        if self.is_demo {
            Expectation::Known(Rating::of(Skill::Pro))
        } else {
            self.profile.form().expected(track, self.profile.settings().handling.assist)
        }
    }
}
