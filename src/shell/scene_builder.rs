//! Makes the scene that each activity begins with.

use super::active_run::ActiveRun;
use super::activity::{Activity, GameState};
use super::friends::FriendsTable;
use super::game_mode::GameMode;
use super::party::{PartyRun, SceneParts};
use super::replay_viewer::ReplayViewer;
use super::run_plan::{PlanInputs, RunPlan, Start};
use super::{Launch, Tutorial};
use crate::ai::dragon::{Autopilot, Strategy};
use crate::coach::Coach;
use crate::editor::Editor;
use crate::math::Rng;
use crate::profile::{Profile, ProgressKey, Settings};
use crate::replay::{Course, Recording};
use crate::rules::dragon::{RaidCourse, RaidSetup};
use crate::scene::{DragonScene, DroneScene, Lesson, Scene, SceneGhost};
use crate::screen::Screen;
use crate::session::{PlanCache, RaceSetup, Seat};
use crate::together::Party;
use crate::track::{Medal, ShippedTracks, Terrain, Track};
use crate::ui::QuickPlay;
use std::rc::Rc;

/// Seconds after which the games behind the title begin afresh.
const BACKDROP_TURN: f64 = 35.0;
/// Seconds into the race there at which planning begins. The first frames have enough to do.
const PLANNING_FROM: f64 = 2.0;

/// Where the player is going.
#[derive(Debug)]
pub enum Destination {
    Title,
    Editor(Box<Editor>),
    BackToEditor(Box<Editor>),
    /// A run, by way of any lessons for it that the player has not had.
    Play(GameMode),
    /// A run for a player who may not be ready. Even a race holds still until their first touch.
    PlayOnTouch(GameMode),
    /// Straight to a run. One that usually starts on a touch does so only if it `waits`.
    Run {
        mode: GameMode,
        waits: bool,
    },
    /// The first of `lessons`. When none is left, `then` follows, or else the title.
    Lessons {
        lessons: Vec<Lesson>,
        then: Option<GameMode>,
    },
    Replay(Rc<Recording>),
    /// Whatever a match waits for, on this screen.
    Party(Box<Party>, Screen),
}

#[derive(Debug)]
pub struct SceneBuilder {
    /// What the page's address asks for.
    pub launch: Launch,
    pub tracks: ShippedTracks,
    pub seeds: Rng,
    plans: PlanCache,
}

impl SceneBuilder {
    pub fn new(launch: Launch, entropy: u64) -> Self {
        Self { launch, tracks: ShippedTracks::default(), seeds: Rng::new(entropy), plans: PlanCache::default() }
    }

    /// What the game opens on.
    pub fn first(&mut self, profile: &Profile) -> GameState {
        match self.launch.play {
            Some(game) => self.run(self.usual_mode(game, profile.settings()), false, profile),
            None => self.title(profile.settings()),
        }
    }

    pub fn build(&mut self, to: Destination, profile: &Profile) -> GameState {
        match to {
            Destination::Editor(editor) | Destination::BackToEditor(editor) => {
                GameState { scene: Scene::Editor(editor), activity: Activity::Editing }
            }
            Destination::Play(mode) => self.play(mode, profile),
            Destination::PlayOnTouch(mode) => {
                let mut state = self.play(mode, profile);
                if let (Scene::Dash(race), Activity::Playing(_)) = (&mut state.scene, &state.activity) {
                    race.await_touch();
                }
                state
            }
            Destination::Run { mode, waits } => self.run(mode, waits, profile),
            Destination::Lessons { lessons, then } if !lessons.is_empty() => Tutorial::begin(lessons, then),
            Destination::Lessons { then: Some(mode), .. } => self.run(mode, true, profile),
            Destination::Title | Destination::Lessons { then: None, .. } => self.title(profile.settings()),
            Destination::Replay(recording) => ReplayViewer::open(recording, None),
            Destination::Party(party, screen) => PartyRun::begin(
                *party,
                SceneParts { tracks: &self.tracks, plans: &mut self.plans, screen, is_demo: self.launch.demo },
            ),
        }
    }

    /// While a race is behind the title, the pilots plan its track for the player's own race there.
    pub fn plan_behind_title(&mut self, backdrop: &Scene) {
        match backdrop {
            Scene::Dash(scene) if scene.race().time() > PLANNING_FROM => self.plans.look_ahead(scene.session().setup()),
            _ => {}
        }
    }

    /// What one tap on a game's card starts.
    pub fn usual_mode(&self, game: QuickPlay, settings: &Settings) -> GameMode {
        match game {
            QuickPlay::Dash => GameMode::race_or_trial(self.usual_track(settings), settings.laps, settings),
            QuickPlay::Dragon => GameMode::Raid { classic: false },
            QuickPlay::Classic => GameMode::Raid { classic: true },
        }
    }

    /// The player's best result at that in the drone or dragon that they have chosen, and a course of its kind.
    pub fn best_in_chosen_craft(&self, game: QuickPlay, profile: &Profile) -> Option<(Course, u32)> {
        let plan = self.plan(&self.usual_mode(game, profile.settings()), 0, profile);
        let best = if plan.is_standard() { profile.best(&plan.course) } else { profile.record(&plan.record_key()) };
        Some((plan.course, best?.result))
    }

    /// Their best at that in the standard craft.
    pub fn usual_best(&self, game: QuickPlay, profile: &Profile) -> Option<(Course, u32)> {
        let course = self.plan(&self.usual_mode(game, profile.settings()), 0, profile).course;
        let best = profile.best(&course)?;
        Some((course, best.result))
    }

    /// The address's track, or else the last that was picked.
    pub fn usual_track(&self, settings: &Settings) -> &Rc<Track> {
        self.launch.track.as_ref().unwrap_or(self.tracks.get(settings.track))
    }

    /// The address's seed, or else a new one.
    pub fn next_seed(&mut self) -> u64 {
        self.launch.seed.unwrap_or_else(|| self.seeds.next_u64())
    }

    fn title(&mut self, settings: &Settings) -> GameState {
        let race = RaceSetup::new(Rc::clone(self.usual_track(settings)), &[Seat::ROOKIE; 3], self.seeds.next_u64());
        let course = RaidCourse::Endless(Terrain::new(self.seeds.next_u64()));
        let mut raid = DragonScene::new(RaidSetup::new(course), false);
        raid.autopilot = Some(Autopilot::new(Strategy::Swoop));
        GameState { scene: DroneScene::backdrop(race).into(), activity: Activity::Title(Box::new(raid.into())) }
    }

    fn plan(&self, mode: &GameMode, seed: u64, profile: &Profile) -> RunPlan {
        RunPlan::resolve(mode, &PlanInputs { profile, tracks: &self.tracks, seed, is_demo: self.launch.demo })
    }

    fn play(&mut self, mode: GameMode, profile: &Profile) -> GameState {
        let is_due = |lesson: &Lesson| !profile.progress().is_done(&ProgressKey::Lesson(lesson.name()));
        let lessons: Vec<Lesson> = self.plan(&mode, 0, profile).lessons().iter().copied().filter(is_due).collect();
        if lessons.is_empty() {
            self.run(mode, true, profile)
        } else {
            Tutorial::begin(lessons, Some(mode))
        }
    }

    fn run(&mut self, mode: GameMode, waits: bool, profile: &Profile) -> GameState {
        let seed = self.next_seed();
        let plan = self.plan(&mode, seed, profile);
        let waits = !plan.is_demo && (plan.start == Start::OnTouch || plan.start == Start::UsuallyOnTouch && waits);
        let table = FriendsTable::of(&plan, profile);
        let friends = table.ghosts(&plan, profile.settings());
        let scene = match &plan.course {
            Course::Track(track) => race(&mut self.plans, &plan, track, friends, waits, profile).into(),
            Course::Country(terrain) | Course::Classic(terrain) => {
                raid(&plan, *terrain, friends, waits, profile).into()
            }
        };
        GameState { scene, activity: Activity::Playing(Box::new(ActiveRun::new(mode, plan, table, profile))) }
    }
}

fn race(
    plans: &mut PlanCache,
    plan: &RunPlan,
    track: &Rc<Track>,
    friends: Vec<SceneGhost>,
    waits: bool,
    profile: &Profile,
) -> DroneScene {
    let ghost = plan.ghost(profile);
    let mut scene = DroneScene::new(plans.start(plan.race_setup(track, ghost.as_ref())));
    if let Some(run) = ghost {
        let is_ace_next =
            track.medal(run.result) == Some(Medal::Gold) && profile.progress().medal_on(track) != Some(Medal::Ace);
        scene.ghosts.push(if plan.may_chase_ace && is_ace_next {
            SceneGhost::ace(scene.session().ace_alone())
        } else {
            SceneGhost::recorded(&run.name, &run.ghost, true)
        });
    }
    scene.ghosts.extend(friends);
    scene.coach = Some(Coach::default());
    if waits {
        scene.await_touch();
    }
    scene
}

fn raid(plan: &RunPlan, terrain: Terrain, friends: Vec<SceneGhost>, waits: bool, profile: &Profile) -> DragonScene {
    let mut scene = DragonScene::new(plan.raid_setup(terrain), waits);
    scene.ghosts.extend(plan.ghost(profile).map(|run| SceneGhost::recorded(&run.name, &run.ghost, true)));
    scene.ghosts.extend(friends);
    if plan.stage.is_none() {
        scene.farthest = profile.progress().get(&ProgressKey::Farthest(&plan.record_key()));
    }
    if plan.is_demo {
        scene.autopilot = Some(Autopilot::new(Strategy::Swoop));
    }
    scene
}

/// Whether the games behind the title should begin afresh.
pub fn has_had_its_turn(raid: &Scene) -> bool {
    matches!(raid, Scene::Dragon(scene) if scene.raid().time() > BACKDROP_TURN || scene.is_over())
}
