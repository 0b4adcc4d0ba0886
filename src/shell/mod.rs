//! The whole game but for the engine: events in, ticks run, and a view to draw.
//!
//! [`Game`] only owns the parts and passes work between them. Its frame is here, and its commands are in `commands.rs`.

mod activity;
mod arrivals;
mod checking;
mod commands;
mod debrief;
mod earnings;
mod editing;
mod file_names;
mod frame_clock;
mod friends;
mod game_mode;
mod hands;
mod hangar;
mod haptics;
mod host;
mod keeper;
mod launch;
mod library;
mod naming;
mod pages;
mod pause;
mod play;
mod quality;
mod receiving;
mod replay_viewer;
mod routing;
mod run_pages;
mod scene_builder;
mod shortcuts;
mod snapshot;
mod tips;
mod tutorial;
mod view;

pub use arrivals::MAX_ARRIVAL;
pub use host::PageCue;
#[cfg(feature = "window")]
pub use host::StorageLife;
pub use host::{Arrival, FrameInput, HostFacts, Request};
pub use launch::Launch;
pub use tips::Tip;
pub use tutorial::Tutorial;
pub use view::FrameView;

use crate::ai::TrackCheck;
use crate::editor::{Editor, Trial};
use crate::profile::{Profile, ProgressKey, Quality};
use crate::replay::Playback;
use crate::scene::{Cue, Scene};
use crate::screen::Screen;
use crate::text::Language;
use crate::ui::Ui;
use activity::{Activity, Stage};
use arrivals::{Carrier, Received};
use editing::EditorSession;
use frame_clock::FrameClock;
use hands::InputState;
use host::{FrameOutput, HostState};
use keeper::RewardContext;
use pause::Pause;
use play::Play;
use quality::AutoQuality;
use scene_builder::{Destination, SceneBuilder};

/// The game. Each frame is [`Game::input`], then [`Game::physics`] and [`Game::ai`] for each tick that is due, and then
/// [`Game::end_frame`].
#[derive(Debug)]
pub struct Game {
    /// What is in the air.
    pub scene: Scene,
    /// What the player is doing with it.
    pub activity: Activity,
    /// The scene and activity that the next frame begins.
    next: Option<Stage>,
    /// A link or a file that waits for the player's word.
    waiting: Option<Received>,
    /// Of a track that has arrived.
    check: Option<(TrackCheck, Carrier)>,
    /// Of the track whose page is open, by the ace.
    trial: Option<Trial>,
    /// The editor, from when it opens until the player is back at the title.
    workshop: Option<EditorSession>,
    pause: Pause,
    pub ui: Ui,
    pub profile: Profile,

    pub hands: InputState,
    clock: FrameClock,
    governor: AutoQuality,
    builder: SceneBuilder,
    host: HostState,
    outbox: FrameOutput,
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
        let Stage { scene, activity } = builder.first(&profile);
        let mut game = Self {
            scene,
            activity,
            next: None,
            waiting: None,
            check: None,
            trial: None,
            workshop: None,
            pause: Pause::Running,
            ui,
            profile,
            hands: InputState::new(facts.device.into()),
            clock: FrameClock::default(),
            governor: AutoQuality::new(),
            builder,
            host: HostState::new(facts),
            outbox: FrameOutput::default(),
        };
        if let Some(stage) = game.builder.launch.stage {
            game.go_to(Destination::Run { mode: game_mode::GameMode::Stage(stage), waits: true });
            game.change_stage();
        } else if game.builder.launch.editor {
            game.open_editor();
        }
        game.lay_out();
        game
    }

    /// Begins a frame: takes in what has happened since the last, and works out how many ticks are due.
    pub fn input(&mut self, mut input: FrameInput) {
        self.outbox.clear();
        self.host.follow(&input);
        self.follow_language();
        self.hands.read_devices(&mut input, self.profile.settings());
        self.watch_pace(&input);
        self.change_stage();
        self.go_on_checking();
        self.go_on_timing();
        for arrival in input.arrivals {
            self.receive(arrival);
        }
        self.change_stage();
        self.fit(input.screen);
        self.type_in(&input.typed);
        for event in input.events {
            self.route(event);
        }
        self.turn_wheel(input.wheel);
        self.assign_axis();
        self.activity.apply_settings(&mut self.scene, self.profile.settings());
        if self.pause.is_paused() {
            // No tick will take these, and what is pressed or let go in a pause must hold after it.
            self.hands.feed(&mut self.scene, &self.ui.screen, true);
            self.scene.hold();
        }
        self.clock.begin_frame(input.seconds, self.activity.speed(), self.pause);
    }

    /// Moves on to the frame's next tick, if one is due.
    pub fn next_tick(&mut self) -> bool {
        self.clock.next_tick()
    }

    /// One tick of the world: the controls go to the physics, and the rules judge what comes of them.
    pub fn physics(&mut self) {
        self.hands.feed(&mut self.scene, &self.ui.screen, self.clock.is_last_tick());
        if self.pause.is_counting_in() {
            self.outbox.cues.extend(self.pause.count_down().map(Cue::Count));
            self.scene.hold();
            return;
        }
        self.activity.tick(&mut self.scene, &mut self.outbox.cues);
        match &mut self.scene {
            Scene::Menu(_) => {}
            Scene::Dash(scene) => self.outbox.race_cues.extend(scene.take_cues()),
            Scene::MenuRaid(scene) | Scene::Dragon(scene) => self.outbox.raid_cues.extend(scene.take_cues()),
        }
    }

    /// The pilots look at the world as that tick left it, and choose their controls for the next.
    pub fn ai(&mut self) {
        match self.activity {
            // The ace's trial takes a frame's share of work, however many ticks that frame has.
            Activity::Editing if self.clock.is_last_tick() => self.with_editor(Editor::plan),
            Activity::Editing => {}
            _ => self.scene.plan(),
        }
    }

    /// Acts on what the frame's ticks came to, and readies the [`FrameView`].
    pub fn end_frame(&mut self) {
        if self.next.is_none() {
            self.follow_activity();
        }
        let is_calm = self.is_calm();
        view::move_camera(&mut self.scene, &self.clock, &self.outbox.cues, &self.ui, self.profile.settings(), is_calm);
        self.lay_out();
        if self.ui.notices.has_fresh_complaint() && self.clock.seconds() > 0.0 {
            self.outbox.cues.push(Cue::Fault);
        }
        self.ui.pass_time(self.clock.seconds());
    }

    /// What the picture and the sound are made from.
    pub fn view(&self) -> FrameView<'_> {
        FrameView::of(self)
    }

    /// What the last frame asks of the system.
    pub fn requests(&self) -> &[Request] {
        &self.outbox.requests
    }

    /// Stores all that would be lost if there were never another frame.
    pub fn put_away(&mut self) {
        self.with_play(|play, scene, keeper| _ = play.keep_raid_so_far(scene, keeper));
        // Whatever could not be stored has been reported already.
        let _ = self.profile.sync();
    }

    /// The present state, as JSON.
    pub fn snapshot(&self) -> String {
        snapshot::to_json(self)
    }

    /// Whether a game or a replay is running, with no menu over it.
    fn is_in_play(&self) -> bool {
        !self.ui.page.modal && !self.pause.is_paused() && !matches!(self.activity, Activity::Editing)
    }

    fn follow_language(&mut self) {
        let language = self.profile.settings().language.or(self.host.language).unwrap_or(Language::ENGLISH);
        if language != Language::chosen() {
            language.choose();
            if let Activity::Playing(play) = &mut self.activity {
                play.mode_name = play.mode.name();
            }
        }
    }

    fn is_calm(&self) -> bool {
        self.profile.settings().motion.is_reduced(self.host.wants_calm)
    }

    /// The quality that the player or the address has asked for.
    fn chosen_quality(&self) -> Option<Quality> {
        self.profile.settings().quality.or(self.builder.launch.quality)
    }

    fn watch_pace(&mut self, input: &FrameInput) {
        if !self.pause.is_paused() && self.chosen_quality().is_none() {
            self.governor.watch(input.seconds);
        }
        let is_disturbed = !input.events.is_empty() || input.screen != self.ui.screen;
        self.pause.watch_for_idleness(input.seconds, is_disturbed || self.ui.notices.current().is_some());
    }

    fn change_stage(&mut self) {
        let Some(Stage { mut scene, activity }) = self.next.take() else { return };
        self.hands.move_over(&self.scene, &mut scene);
        self.scene = scene;
        self.activity = activity;
        self.pause = Pause::Running;
        self.waiting = None;
        self.ui.sheets.clear();
        self.ui.deleted.clear();
        self.outbox.cues.push(Cue::NewScene);
        self.lay_out();
    }

    /// A player who turns the screen has moved their hands, and is counted back in.
    fn fit(&mut self, screen: Screen) {
        let has_turned = screen.is_wide() != self.ui.screen.is_wide();
        self.ui.screen = screen;
        self.with_editor(|editor| editor.fit(screen));
        if has_turned {
            self.hands.screen_turned();
            if self.is_in_play() {
                self.pause = Pause::resuming(&self.scene);
            }
        }
    }

    fn follow_activity(&mut self) {
        let is_felt = self.host.facts.can_vibrate && self.profile.settings().haptics && self.is_in_play();
        match &mut self.activity {
            Activity::Title => {
                if scene_builder::has_had_its_turn(&self.scene) && self.ui.sheets.is_empty() {
                    self.go_to(Destination::Title);
                }
                return;
            }
            Activity::Editing => {
                let seconds = self.clock.seconds();
                return self.with_editor(|editor| editor.pass_time(seconds));
            }
            Activity::Replay(viewer) => {
                if viewer.repeat_excerpt(&mut self.scene) {
                    self.outbox.cues.push(Cue::Cut);
                } else if self.scene.playback().is_some_and(Playback::is_over) && !self.pause.is_paused() {
                    self.pause = Pause::paused();
                }
                return;
            }
            Activity::Playing(play) => {
                let has_record = play.summary.as_ref().is_some_and(|summary| summary.is_record);
                let seconds = self.clock.elapsed();
                self.with_play(|play, scene, keeper| play.follow(scene, keeper, seconds));
                if has_record && self.scene.is_over() {
                    self.warn_of_forgetful_storage();
                }
            }
            Activity::Lesson(tutorial) => {
                if let Some(destination) = tutorial.move_on(&self.scene, &mut self.profile, &mut self.ui.notices) {
                    self.go_to(destination);
                }
            }
        }
        if is_felt {
            self.outbox.requests.extend(haptics::answer(&self.outbox, &self.scene).map(Request::Vibrate));
        }
    }

    /// Once, when the player first has something to lose.
    fn warn_of_forgetful_storage(&mut self) {
        let Some(warning) = self.host.storage_life.warning() else { return };
        if !self.profile.progress().is_done(&ProgressKey::StorageWarning) {
            self.ui.notices.tell(warning);
            let saved = self.profile.change_progress(|progress| progress.mark_done(&ProgressKey::StorageWarning));
            self.ui.notices.report(saved);
        }
    }

    /// Makes `destination` the next frame's.
    fn go_to(&mut self, destination: Destination) {
        self.abandon_run();
        if matches!(destination, Destination::Title) {
            self.close_workshop();
            self.end_try_out();
        }
        // This only catches up. Whatever could not be stored has been reported already.
        let _ = self.profile.sync();
        self.next = Some(self.builder.build(destination, &self.scene, &self.profile));
    }

    fn abandon_run(&mut self) {
        self.with_play(|play, scene, keeper| play.abandon(scene, keeper));
    }

    /// Calls `act` if a run is being played, with what it needs to keep what that earns.
    fn with_play(&mut self, act: impl FnOnce(&mut Play, &mut Scene, &mut RewardContext)) {
        if let Activity::Playing(play) = &mut self.activity {
            let (notices, cues) = (&mut self.ui.notices, &mut self.outbox.cues);
            act(
                play,
                &mut self.scene,
                &mut RewardContext {
                    profile: &mut self.profile,
                    notices,
                    cues,
                    now: self.host.now,
                    is_demo: self.builder.launch.demo,
                },
            );
        }
    }

    /// Lays the page out afresh, so that it is always true to the game and to the screen.
    fn lay_out(&mut self) {
        self.follow_language();
        self.ui.show(pages::current(self));
        if let Some(news) = self.profile.take_news() {
            self.ui.notices.complain(news);
        }
    }
}
