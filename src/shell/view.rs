//! One frame, as the picture and the sound are given it. They can read it, and cannot reach the game behind it.

use super::activity::Activity;
use super::frame_clock::FrameClock;
use super::pause::Pause;
use super::replay_viewer::ReplayViewer;
use super::PageCue;
use super::{Game, Tip, Tutorial};
use crate::editor::Editor;
use crate::input::keymap::Keymap;
use crate::input::Controller;
use crate::journey::Kit;
use crate::profile::{Quality, Settings};
use crate::rules::dragon::RaidCue;
use crate::scene::{CameraMode, Cue, RaceCue, Scene};
use crate::screen::Screen;
use crate::track::ShippedTracks;
use crate::ui::{Cursor, Notice, Page, Ui};

#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only the browser's build reads every field")]
pub struct FrameView<'a> {
    pub scene: &'a Scene,
    /// It is shown in the scene's place.
    pub editor: Option<&'a Editor>,
    /// What happened during the frame.
    pub cues: &'a [Cue],
    pub race_cues: &'a [RaceCue],
    pub raid_cues: &'a [RaidCue],
    pub page_cues: &'a [PageCue],
    /// The frame's length in real time.
    pub seconds: f32,
    /// Seconds of play in it: none while the scene stands still.
    pub elapsed: f32,
    /// How far the present is between the last two ticks, from 0 to 1.
    pub blend: f32,

    /// Whether a game or a replay is running, with no menu over it.
    pub is_in_play: bool,
    /// Whether the scene is standing still: paused, or being counted back in.
    pub is_stopped: bool,
    /// Whether the picture is the same as the last frame's.
    pub is_idle: bool,
    /// While the player is being counted back in: the number, and the seconds for which it has shown.
    pub count_in: Option<(u32, f32)>,
    pub tutorial: Option<&'a Tutorial>,
    /// The name of the mode that is being played.
    pub mode_name: Option<&'a str>,
    /// Which of a cup's races it is, from 1.
    pub round: Option<usize>,
    pub tip: Option<Tip>,
    /// The times that Back must be pressed to come to the title.
    pub depth: usize,

    pub screen: Screen,
    pub page: &'a Page,
    pub cursor: &'a Cursor,
    pub notice: Option<&'a Notice>,
    pub tracks: &'a ShippedTracks,

    pub settings: &'a Settings,
    /// What the player has chosen in the hangar.
    pub kit: Kit,
    /// What the player last played with.
    pub controller: Controller,
    /// Their keys as they know them, for naming.
    pub key_names: Keymap,
    pub quality: Quality,
    /// Whether to leave out shake, roll and flashes.
    pub is_calm: bool,
}

impl<'a> FrameView<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        let play = game.activity.play();
        Self {
            scene: &game.scene,
            editor: game.editor(),
            cues: &game.outbox.cues,
            race_cues: &game.outbox.race_cues,
            raid_cues: &game.outbox.raid_cues,
            page_cues: &game.outbox.page_cues,
            seconds: game.clock.seconds(),
            elapsed: game.clock.elapsed(),
            blend: game.clock.blend(),
            is_in_play: game.is_in_play(),
            is_stopped: game.pause != Pause::Running,
            is_idle: game.pause.is_idle() && game.ui.notices.current().is_none(),
            count_in: game.pause.count(),
            tutorial: game.activity.tutorial(),
            mode_name: play.map(|play| play.mode_name.as_str()),
            round: play.and_then(|play| play.mode.round()),
            tip: play.and_then(|play| play.tips.shown),
            depth: depth(game),
            screen: game.ui.screen,
            page: &game.ui.page,
            cursor: &game.ui.cursor,
            notice: game.ui.notices.current(),
            tracks: &game.builder.tracks,
            settings: game.profile.settings(),
            kit: Kit::of(&game.profile),
            controller: game.hands.controller,
            key_names: game.hands.layout.relabel(&game.profile.settings().keymap),
            quality: game.chosen_quality().unwrap_or(game.governor.quality),
            is_calm: game.is_calm(),
        }
    }
}

fn depth(game: &Game) -> usize {
    // A scene that is on its way counts already, or Back at the pause page would seem to have done nothing.
    if game.next.as_ref().is_some_and(|next| matches!(next.activity, Activity::Title)) {
        return 0;
    }
    let below_sheets = match &game.activity {
        Activity::Title => 0,
        Activity::Replay(ReplayViewer { return_to: Some(_), .. }) => 2,
        Activity::Replay(_) => 1,
        // The list of tracks lies on the way.
        Activity::Editing => 1 + usize::from(game.editor().is_some_and(|editor| editor.track().is_some())),
        Activity::Playing(_) | Activity::Lesson(_) if game.pause.is_paused() || game.scene.is_over() => 1,
        // The first pauses.
        Activity::Playing(_) | Activity::Lesson(_) => 2,
    };
    below_sheets + game.ui.sheets.len()
}

/// Brings the player's camera up to the present frame of a race.
pub fn move_camera(scene: &mut Scene, clock: &FrameClock, cues: &[Cue], ui: &Ui, settings: &Settings, is_calm: bool) {
    let is_backdrop = scene.is_backdrop();
    let (Scene::Menu(scene) | Scene::Dash(scene)) = scene else { return };
    let mount = if is_backdrop || scene.racer().progress.finished() {
        CameraMode::Spectator
    } else if settings.first_person {
        CameraMode::FirstPerson
    } else {
        CameraMode::Chase
    };
    scene.steady_camera(is_calm);
    scene.move_camera(clock.blend(), clock.elapsed(), cues, mount, ui.screen.size);
}
