//! One frame, as the picture and the sound are given it. They can read it, and cannot reach the game behind it.

use super::frame_clock::FrameClock;
use super::pause::Pause;
use super::{Game, Tutorial};
use crate::input::Device;
use crate::profile::{Quality, Settings};
use crate::scene::{Cue, Mount, Scene};
use crate::screen::Screen;
use crate::track::ShippedTracks;
use crate::ui::{Cursor, Notice, Page, Ui};

#[derive(Clone, Copy)]
pub struct FrameView<'a> {
    pub scene: &'a Scene,
    /// What happened during the frame.
    pub cues: &'a [Cue],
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

    pub screen: Screen,
    pub page: &'a Page,
    pub cursor: &'a Cursor,
    pub notice: Option<&'a Notice>,
    pub tracks: &'a ShippedTracks,

    pub settings: &'a Settings,
    /// What the player last played with.
    pub device: Device,
    pub quality: Quality,
    /// Whether to leave out shake, roll and flashes.
    pub is_calm: bool,
}

impl<'a> FrameView<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        Self {
            scene: &game.scene,
            cues: &game.outbox.cues,
            seconds: game.clock.seconds(),
            elapsed: game.clock.elapsed(),
            blend: game.clock.blend(),
            is_in_play: game.is_in_play(),
            is_stopped: game.pause != Pause::Running,
            is_idle: game.pause.is_idle() && game.ui.notices.current().is_none(),
            count_in: game.pause.count(),
            tutorial: game.activity.tutorial(),
            screen: game.ui.screen,
            page: &game.ui.page,
            cursor: &game.ui.cursor,
            notice: game.ui.notices.current(),
            tracks: &game.builder.tracks,
            settings: game.profile.settings(),
            device: game.device,
            quality: game.chosen_quality().unwrap_or(game.governor.quality),
            is_calm: game.is_calm(),
        }
    }
}

/// Brings the player's camera up to the present frame of a race.
pub fn move_camera(scene: &mut Scene, clock: &FrameClock, cues: &[Cue], ui: &Ui, settings: &Settings, is_calm: bool) {
    let is_backdrop = scene.is_backdrop();
    let (Scene::Menu(scene) | Scene::Dash(scene)) = scene else { return };
    let mount = if is_backdrop || scene.racer().progress.finished() {
        Mount::Spectator
    } else if settings.first_person {
        Mount::FirstPerson
    } else {
        Mount::Chase
    };
    scene.steady_camera(is_calm);
    scene.move_camera(clock.blend(), clock.elapsed(), cues, mount, ui.screen.size);
}
