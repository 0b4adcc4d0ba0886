//! One frame, as the picture and the sound are given it. They can read it, and cannot reach the game behind it.

use super::activity::Activity;
use super::game_mode::GameMode;
use super::pause::Pause;
use super::replay_viewer::ReplayViewer;
use super::{Game, Postcard, Tip, Tutorial};
use crate::input::assist::Assist;
use crate::input::keymap::Keymap;
use crate::input::{Device, Devices};
use crate::journey::Kit;
use crate::profile::{Quality, Settings};
use crate::rules::dragon::RaidEvent;
use crate::scene::{Cue, DragonScene, LocalPlayer, RaceCue, Scene};
use crate::screen::Screen;
use crate::track::ShippedTracks;
use crate::ui::{Cursor, Notice, Page};

#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only the browser's build reads every field")]
pub struct FrameView<'a> {
    pub scene: &'a Scene,
    /// Whether the scene is only there behind the title.
    pub is_backdrop: bool,
    /// The raid that is there beside it.
    pub title_raid: Option<&'a DragonScene>,
    /// What to take a picture of, in the frame in which the player shares a run.
    pub postcard: Option<&'a Postcard>,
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
    /// The mode that is being played.
    pub mode: Option<&'a GameMode>,
    pub tip: Option<Tip>,
    /// Whether the player has flown well enough to need no hint on steering with their assist.
    pub knows_how_to_steer: bool,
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
    pub device: Device,
    has_touch_screen: bool,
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
            is_backdrop: matches!(game.activity, Activity::Title(_)),
            title_raid: match &game.activity {
                Activity::Title(raid) => raid.dragon(),
                _ => None,
            },
            postcard: game.output.postcard.as_ref(),
            cues: &game.output.cues,
            seconds: game.clock.seconds(),
            elapsed: game.clock.elapsed(),
            blend: game.clock.blend(),
            is_in_play: game.is_in_play(),
            is_stopped: game.pause != Pause::Running,
            is_idle: game.pause.is_idle() && game.ui.notices.current().is_none(),
            count_in: game.pause.count(),
            tutorial: game.activity.tutorial(),
            mode: play.map(|play| &play.mode),
            tip: play.and_then(|play| play.tips.shown),
            knows_how_to_steer: game.profile.settings().handling.assist != Assist::Manual
                && game.profile.progress().is_done(&Tip::Middles.key()),
            depth: depth(game),
            screen: game.ui.screen,
            page: &game.ui.page,
            cursor: &game.ui.cursor,
            notice: game.ui.notices.current(),
            tracks: &game.builder.tracks,
            settings: game.profile.settings(),
            kit: Kit::of(&game.profile),
            device: game.input.device,
            has_touch_screen: [game.host.facts.device, game.input.device].contains(&Device::Touch),
            key_names: game.input.layout.relabel(&game.profile.settings().keymap),
            quality: game.chosen_quality().unwrap_or(game.auto_quality.quality),
            is_calm: game.is_calm(),
        }
    }

    /// Itself as `player` has it, with their pane for a screen and their own device. Keys that are nobody's yet could be
    /// either half of the keyboard, so no keys are named to a player who has none.
    pub fn for_player(&self, player: &LocalPlayer) -> Self {
        let device = match player.devices {
            Devices::All => self.device,
            Devices::Only(Some(device)) => device,
            Devices::Only(None) if self.has_touch_screen => Device::Touch,
            Devices::Only(None) => Device::Mouse,
        };
        Self { screen: player.pane.within(&self.screen), device, ..*self }
    }

    /// One of the frames that lead up to a `postcard`'s picture.
    pub fn of_postcard(&self, postcard: &'a Postcard, (scene, cues): &'a (Scene, Vec<Cue>)) -> Self {
        let (page, cursor) = (&postcard.page, &postcard.cursor);
        Self { scene, cues, page, cursor, elapsed: Postcard::FRAME, blend: 1.0, notice: None, postcard: None, ..*self }
    }

    /// The frame's moments for the local player in `seat`.
    pub fn player_cues(&self, seat: usize) -> impl Iterator<Item = RaceCue> + 'a {
        self.cues.iter().filter_map(move |&cue| match cue {
            Cue::Player(whose, cue) if whose == seat => Some(cue),
            _ => None,
        })
    }

    pub fn raid_events(&self) -> impl Iterator<Item = RaidEvent> + 'a {
        self.cues.iter().filter_map(|&cue| match cue {
            Cue::Raid(event) => Some(event),
            _ => None,
        })
    }
}

fn depth(game: &Game) -> usize {
    // A scene that is on its way counts already, or Back at the pause page would seem to have done nothing.
    if game.next.as_ref().is_some_and(|next| matches!(next.activity, Activity::Title(_))) {
        return 0;
    }
    let below_sheets = match &game.activity {
        Activity::Title(_) => 0,
        Activity::Replay(ReplayViewer { return_to: Some(_), .. }) | Activity::Drill(_) => 2,
        Activity::Replay(_) => 1,
        // The list of tracks lies on the way.
        Activity::Editing => 1 + usize::from(game.scene.editor().is_some_and(|editor| editor.track().is_some())),
        Activity::Playing(_) | Activity::Lesson(_) | Activity::Party(_)
            if game.pause.is_paused() || game.scene.is_over() =>
        {
            1
        }
        // The first pauses.
        Activity::Playing(_) | Activity::Lesson(_) | Activity::Party(_) => 2,
    };
    below_sheets + game.ui.sheets.len()
}
