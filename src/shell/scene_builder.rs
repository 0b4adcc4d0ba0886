//! Makes the scene that each activity begins with.

use super::activity::{Activity, Stage};
use super::friends::Table;
use super::game_mode::GameMode;
use super::play::Play;
use super::{Launch, Tutorial};
use crate::ai::dragon::{Autopilot, Strategy};
use crate::ai::{Rating, Skill};
use crate::coach::Coach;
use crate::journey::{Kit, Mission, Route, StageAttempt, StageId};
use crate::math::Rng;
use crate::physics::breed::Breed;
use crate::physics::craft::Craft;
use crate::profile::{Profile, ProgressKey, Settings};
use crate::replay::{Challenge, Course};
use crate::rules::dragon::Raid;
use crate::rules::drone::nearest_place;
use crate::scene::{DragonScene, DroneScene, Lesson, Rival, Scene};
use crate::session::field::{self, Expectation};
use crate::session::{Entrant, RaceSession, RaceSetup, Seat};
use crate::track::{Medal, ShippedTracks, Terrain, Track, TrackId, GOLD};
use crate::ui::pages::results::Best;
use crate::ui::Mode;
use std::rc::Rc;

/// Seconds for which each game plays behind the title.
const BACKDROP_TURN: f64 = 16.0;

/// Where the player is going.
#[derive(Debug)]
pub enum Destination {
    Title,
    Editor,
    /// A dragon or a challenge that `waits` holds still until the first touch.
    Run {
        mode: GameMode,
        waits: bool,
    },
    /// The first of `lessons`. When none is left, `then` follows, or else the title.
    Lessons {
        lessons: Vec<Lesson>,
        then: Option<GameMode>,
    },
}

#[derive(Debug)]
pub struct SceneBuilder {
    /// What the page's address asks for.
    pub launch: Launch,
    pub tracks: ShippedTracks,
    seeds: Rng,
}

impl SceneBuilder {
    pub fn new(launch: Launch, entropy: u64) -> Self {
        Self { launch, tracks: ShippedTracks::load(), seeds: Rng::new(entropy) }
    }

    /// What the game opens on.
    pub fn first(&mut self, profile: &Profile) -> Stage {
        match self.launch.play {
            Some(game) => self.run(self.usual_mode(game, profile.settings()), false, profile),
            None => self.title_race(profile.settings()),
        }
    }

    pub fn build(&mut self, destination: Destination, leaving: &Scene, profile: &Profile) -> Stage {
        match destination {
            // Behind the title goes the game that was just left, or the one whose turn it is.
            Destination::Title => match leaving {
                Scene::Dragon(_) | Scene::Menu(_) => self.title_raid(),
                Scene::Dash(_) | Scene::MenuRaid(_) => self.title_race(profile.settings()),
            },
            Destination::Editor => {
                let setup =
                    RaceSetup::new(self.tracks.get(TrackId::FIRST).clone(), Craft::standard(), &[Seat::Rookie], 0);
                Stage { scene: Scene::Menu(DroneScene::new(RaceSession::set_up(setup))), activity: Activity::Editing }
            }
            Destination::Run { mode, waits } => self.run(mode, waits, profile),
            Destination::Lessons { lessons, then } => match (lessons.first(), then) {
                (Some(lesson), then) => Stage {
                    scene: lesson.practice(),
                    activity: Activity::Lesson(Box::new(Tutorial::new(lessons, then))),
                },
                (None, Some(mode)) => self.run(mode, true, profile),
                (None, None) => self.build(Destination::Title, leaving, profile),
            },
        }
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// The way to `mode`, through any lessons for it that the player has not had.
    pub fn by_way_of_lessons(&self, mode: GameMode, profile: &Profile) -> Destination {
        let is_due =
            |lesson: &Lesson| !self.launch.demo && !profile.progress().is_done(&ProgressKey::Lesson(lesson.name()));
        let lessons: Vec<Lesson> = mode.lessons().iter().copied().filter(is_due).collect();
        if lessons.is_empty() {
            Destination::Run { mode, waits: true }
        } else {
            Destination::Lessons { lessons, then: Some(mode) }
        }
    }

    /// What one tap on a game's card starts.
    pub fn usual_mode(&self, game: Mode, settings: &Settings) -> GameMode {
        match game {
            Mode::Dash => GameMode::race_or_trial(self.usual_track(settings).clone(), settings.laps, settings),
            Mode::Dragon => GameMode::Raid { classic: false },
            Mode::Classic => GameMode::Raid { classic: true },
        }
    }

    /// The player's best result at that, and a course of its kind.
    pub fn usual_best(&self, game: Mode, profile: &Profile) -> Option<(Course, u32)> {
        let course = self.course(&self.usual_mode(game, profile.settings()), 0);
        let best = profile.best(&course)?;
        Some((course, best.result))
    }

    /// The address's track, or else the last that was picked.
    fn usual_track(&self, settings: &Settings) -> &Track {
        self.launch.track.as_ref().unwrap_or(self.tracks.get(settings.track))
    }

    fn title_race(&mut self, settings: &Settings) -> Stage {
        let track = self.usual_track(settings).clone();
        let session =
            RaceSession::set_up(RaceSetup::new(track, Craft::standard(), &[Seat::Rookie; 3], self.seeds.next_u64()));
        Stage { scene: Scene::Menu(DroneScene::backdrop(session)), activity: Activity::Title }
    }

    fn title_raid(&mut self) -> Stage {
        let mut scene = DragonScene::new(Raid::over(Some(Terrain::newest(self.seeds.next_u64())), false), false);
        scene.autopilot = Some(Autopilot::new(Strategy::Swoop));
        Stage { scene: Scene::MenuRaid(scene), activity: Activity::Title }
    }

    fn run(&mut self, mode: GameMode, waits: bool, profile: &Profile) -> Stage {
        let seed = self.launch.seed.unwrap_or_else(|| self.seeds.next_u64());
        let course = self.course(&mode, seed);
        let craft = mode.craft(Kit::of(profile));
        if let GameMode::Stage(stage) = mode {
            return self.stage(stage, course, craft, seed, profile);
        }
        let key = mode.record_key(&course).in_craft(craft);
        let record = profile.record(&key);
        let best_run = record.as_ref().and_then(|record| record.run(&course));
        let course = match (&mode, &best_run) {
            (GameMode::Chase { .. }, Some(best)) => best.course.clone(),
            _ => course,
        };
        let ghost = match &mode {
            GameMode::Challenge { shared, .. } => Some(shared.run.clone()),
            GameMode::Chase { .. } | GameMode::EarlierBest(_) => best_run,
            GameMode::Cup(_) => None,
            _ => best_run.filter(|best| profile.settings().ghost && best.course.is_same(&course)),
        };
        let table = Table::of(&mode, &course, profile);
        let friends = table.flying_along(&mode, profile.settings());
        let waits = waits && !self.launch.demo;
        let mut missions = Vec::new();
        let scene = match course {
            Course::Track(track) => {
                let mut scene = self.race(track, &mode, seed, ghost, profile);
                scene.friends = friends;
                if waits && matches!(mode, GameMode::Challenge { .. }) {
                    scene.await_touch();
                }
                Scene::Dash(scene)
            }
            Course::Country(terrain) | Course::Classic(terrain) => {
                let raid =
                    Raid::over(Some(terrain), matches!(course, Course::Classic(_))).flown_by(&Breed::all()[craft]);
                let mut scene = DragonScene::new(raid, waits);
                scene.farthest = profile.progress().get(&ProgressKey::Farthest(&key));
                scene.rival = ghost.map(Rc::new);
                scene.friends = friends;
                if self.launch.demo {
                    scene.autopilot = Some(Autopilot::new(Strategy::Swoop));
                } else {
                    missions = Mission::on_offer(profile.progress(), scene.raid().classic);
                }
                Scene::Dragon(scene)
            }
        };
        let best = record.map(|record| Best { result: record.result, assist: record.assist });
        Stage { scene, activity: Activity::Playing(Box::new(Play::new(mode, craft, missions, best, table))) }
    }

    /// It waits for a touch at every try, with its goals on show.
    fn stage(&self, stage: StageId, course: Course, craft: usize, seed: u64, profile: &Profile) -> Stage {
        let (mode, attempt) = (GameMode::Stage(stage), StageAttempt::new(stage));
        let table = Table::empty(&course);
        let scene = if let Course::Track(track) = course {
            let mut scene = self.race(track, &mode, seed, None, profile);
            scene.await_touch();
            Scene::Dash(scene)
        } else {
            let mut scene = DragonScene::new(attempt.raid(&Breed::all()[craft]), !self.launch.demo);
            scene.finish_line = attempt.finish_line;
            scene.autopilot = self.launch.demo.then(|| Autopilot::new(Strategy::Swoop));
            Scene::Dragon(scene)
        };
        let mut play = Play::new(mode, craft, Vec::new(), None, table);
        play.attempt = Some(attempt);
        Stage { scene, activity: Activity::Playing(Box::new(play)) }
    }

    fn course(&self, mode: &GameMode, seed: u64) -> Course {
        match mode {
            GameMode::Race(track) | GameMode::TimeTrial(track) | GameMode::EarlierBest(track) => {
                Course::Track(track.clone())
            }
            GameMode::Cup(run) => {
                let track = run.cup.next_track().expect("a cup that is over is not started");
                Course::Track(self.tracks.get(track).clone())
            }
            GameMode::Stage(stage) => match &stage.get().route {
                Route::Race { track, laps, .. } => {
                    let id = TrackId::named(track).expect("the tests fly every stage");
                    Course::Track(self.tracks.get(id).clone().with_laps(*laps))
                }
                Route::Raid { .. } => Course::Country(Terrain::newest(seed)),
            },
            GameMode::Challenge { shared, .. } => shared.run.course.clone(),
            GameMode::Chase { course, .. } => course.clone(),
            GameMode::Raid { classic: false } => Course::Country(Terrain::newest(seed)),
            GameMode::Raid { classic: true } => Course::Classic(Terrain::newest(seed)),
            GameMode::DailyRaid(day) => Course::Country(Terrain::daily(*day)),
        }
    }

    fn race(
        &self,
        track: Track,
        mode: &GameMode,
        seed: u64,
        ghost: Option<Challenge>,
        profile: &Profile,
    ) -> DroneScene {
        let craft = match mode.craft(Kit::of(profile)) {
            0 => mode.era().craft(),
            model => Craft::models()[model],
        };
        let first_rival = match mode.route() {
            Some(Route::Race { favourite, .. }) => *favourite,
            _ => 0,
        };
        let mut entrants = vec![Entrant::Plain(if self.launch.demo { Seat::Pro } else { Seat::Person })];
        entrants.extend(self.rivals(&track, mode, profile));
        // The ghost may have started behind rivals, and a fair race starts where it did.
        let empty_places = match (mode, &ghost) {
            (GameMode::Challenge { .. } | GameMode::EarlierBest(_), Some(run)) => {
                nearest_place(&track, &craft.spec, run.ghost.drone(0.0).position)
            }
            _ => 0,
        };
        let is_chasing_ace = profile.progress().medal_on(&track) != Some(Medal::Ace)
            && ghost.as_ref().is_some_and(|best| track.medal(best.result) == GOLD);
        let session = RaceSession::set_up(RaceSetup { track, craft, entrants, seed, empty_places, first_rival });
        let rival = if matches!(mode, GameMode::TimeTrial(_)) && is_chasing_ace {
            Some(Rival::ace(session.ace_alone()))
        } else {
            ghost.map(|run| Rival::Ghost(Rc::new(run)))
        };
        let mut scene = DroneScene::new(session);
        scene.rival = rival;
        scene.coach = Some(Coach::default());
        scene
    }

    fn rivals(&self, track: &Track, mode: &GameMode, profile: &Profile) -> Vec<Entrant> {
        let settings = profile.settings();
        let expected = match self.launch.demo {
            true => Expectation::Known(Rating::of(Skill::Pro)),
            false => profile.form().expected(track, settings.handling.assist),
        };
        let (level, count, quickest) = match (mode, mode.route()) {
            (_, Some(&Route::Race { rivals: rivals @ 1.., edge, .. })) => {
                return field::quickened(field::matched(expected, rivals, 0), edge)
            }
            (GameMode::Race(_), _) => (settings.level, settings.rivals, 1),
            // Each cup has its own favourite.
            (GameMode::Cup(run), _) => (run.level, run.cup.standings.len() - 1, 1 + run.cup.number),
            _ => return Vec::new(),
        };
        match (level.skill(), mode) {
            (Some(skill), GameMode::Race(_)) => vec![Entrant::Plain(Seat::of(skill)); count],
            (Some(skill), _) => field::at_level(Rating::of(skill), count, quickest),
            (None, _) => field::matched(expected, count, quickest),
        }
    }
}

/// Whether the game behind the title should give way to the other.
pub fn has_had_its_turn(backdrop: &Scene) -> bool {
    let seconds = match backdrop {
        Scene::Menu(scene) | Scene::Dash(scene) => scene.race().time(),
        Scene::MenuRaid(scene) | Scene::Dragon(scene) => scene.raid().time(),
    };
    seconds > BACKDROP_TURN
}
