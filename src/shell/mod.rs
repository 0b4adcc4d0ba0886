//! The whole game but for the engine: events in, ticks run, and a view to draw.
//!
//! [`Game`] owns the parts. `frame.rs` has the steps of a frame, `routing.rs` says who gets each event, `commands.rs`
//! what each button does, and `navigation.rs` how one scene gives way to the next.

mod active_run;
mod activity;
mod arrivals;
mod commands;
mod context;
mod cups;
mod debrief;
mod drill;
mod earlier_records;
mod earnings;
mod editing;
mod file_names;
mod frame;
mod frame_clock;
mod friends;
mod game_mode;
mod hangar;
mod haptics;
mod host;
mod inbox;
mod input_state;
mod launch;
mod library;
mod naming;
mod navigation;
mod pages;
mod party;
mod pause;
mod postcard;
mod quality;
mod replay_viewer;
mod routing;
mod run_pages;
mod run_plan;
mod scene_builder;
mod settings;
mod sharing;
mod shortcuts;
mod snapshot;
mod tips;
mod tutorial;
mod view;

pub use host::{Arrival, FrameInput, HostFacts, Request, StorageLife};
pub use launch::Launch;
pub use postcard::Postcard;
pub use tips::Tip;
pub use tutorial::Tutorial;
pub use view::FrameView;

use crate::profile::{Profile, Quality};
use crate::scene::Scene;
use crate::screen::Screen;
use crate::together::Lobby;
use crate::ui::Ui;
use activity::{Activity, GameState};
use context::context;
use editing::EditorSession;
use frame_clock::FrameClock;
use game_mode::GameMode;
use host::{FrameOutput, HostState};
use inbox::Inbox;
use input_state::InputState;
use library::Library;
use pause::Pause;
use quality::AutoQuality;
use scene_builder::{Destination, SceneBuilder};

#[derive(Debug)]
pub struct Game {
    pub scene: Scene,
    /// What the player is doing with the scene.
    pub activity: Activity,
    /// The scene and activity that the next frame begins.
    next: Option<GameState>,
    pause: Pause,
    pub ui: Ui,
    pub profile: Profile,

    library: Library,
    editing: EditorSession,
    inbox: Inbox,
    lobby: Lobby,

    pub input: InputState,
    clock: FrameClock,
    auto_quality: AutoQuality,
    builder: SceneBuilder,
    host: HostState,
    output: FrameOutput,
}

impl Game {
    /// A game about to show its first frame.
    pub fn new(mut launch: Launch, screen: Screen, facts: HostFacts, mut profile: Profile) -> Self {
        for &(setting, option) in &launch.settings {
            profile.set_for_visit(setting, Some(option));
        }
        let mut ui = Ui::new(screen);
        if let Some(complaint) = launch.complaint.take() {
            ui.notices.complain(complaint);
        }
        let mut builder = SceneBuilder::new(launch, facts.entropy);
        let GameState { scene, activity } = builder.first(&profile);
        let mut game = Self {
            scene,
            activity,
            next: None,
            pause: Pause::Running,
            ui,
            profile,
            library: Library::default(),
            editing: EditorSession::default(),
            inbox: Inbox::default(),
            lobby: Lobby::default(),
            input: InputState::new(facts.device),
            clock: FrameClock::default(),
            auto_quality: AutoQuality::new(),
            builder,
            host: HostState::new(facts),
            output: FrameOutput::default(),
        };
        if let Some(stage) = game.builder.launch.stage {
            game.go_to(Destination::Run { mode: GameMode::Stage(stage, game.builder.launch.stage_start), waits: true });
        } else if game.builder.launch.editor {
            let editor = editing::open_latest(context!(game));
            game.go_to_any(editor);
        } else if game.builder.launch.together {
            game.race_together();
        }
        game.change_scene();
        game.lay_out();
        game
    }

    /// What the picture and the sound are made from.
    pub fn view(&self) -> FrameView<'_> {
        FrameView::of(self)
    }

    /// What the last frame asks of the system.
    pub fn requests(&self) -> &[Request] {
        &self.output.requests
    }

    /// Stores all that would be lost if there were never another frame.
    pub fn flush_save(&mut self) {
        if let Activity::Playing(run) = &mut self.activity {
            run.keep_raid_so_far(&self.scene, context!(self));
        }
        self.profile.catch_up();
    }

    pub fn snapshot(&self) -> String {
        snapshot::to_json(self)
    }

    /// Whether a game, a match or a replay is running, with no menu over it.
    fn is_in_play(&self) -> bool {
        !self.ui.page.modal && !self.pause.is_paused() && !matches!(self.activity, Activity::Editing)
    }

    fn is_calm(&self) -> bool {
        self.profile.settings().motion.is_reduced(self.host.wants_calm)
    }

    /// The quality that the player or the address has asked for.
    fn chosen_quality(&self) -> Option<Quality> {
        self.profile.settings().quality.or(self.builder.launch.quality)
    }

    /// Lays the page out afresh, so that it is always true to the game and to the screen.
    fn lay_out(&mut self) {
        settings::choose_language(&self.profile, &self.host);
        self.ui.show(pages::current(self));
        if let Some(news) = self.profile.take_news() {
            self.ui.notices.complain(news);
        }
    }
}
