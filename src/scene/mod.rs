//! A game as the window plays it: a session, the player's hands on it, and enough of its past to draw between ticks.

mod camera;
mod demo;
mod dragon;
mod drone;
mod friend;
mod guidance;
mod lesson;
mod player;
mod race_cues;
mod recording_state;
mod rival;
mod timing;

pub use camera::{Camera, CameraMode, Chase};
pub use demo::Demo;
pub use dragon::DragonScene;
pub use drone::DroneScene;
pub use friend::Friends;
pub use guidance::Miss;
pub use guidance::Warning;
pub use lesson::{Lesson, Marks};
pub use player::LocalPlayer;
pub use race_cues::RaceCue;
#[cfg(feature = "window")]
pub use race_cues::Reason;
pub use rival::Rival;

use crate::input::Event;
use crate::replay::{Challenge, Playback, Recording, Run};
use crate::rules::dragon::RaidEvent;
use crate::rules::drone::RaceEvent;
use crate::screen::Screen;
use recording_state::RecordingState;
use std::rc::Rc;

/// What is being played.
#[derive(Clone, Debug)]
pub enum Scene {
    /// The title page, over a race of pilots.
    Menu(DroneScene),
    /// The title page, over a raid by the autopilot.
    MenuRaid(DragonScene),
    /// Drone Dash.
    Dash(DroneScene),
    /// Dragon Attack.
    Dragon(DragonScene),
}

/// Something that happened during a frame, for the picture and the sound to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// A scene began.
    NewScene,
    /// A replay jumped to another moment.
    Cut,
    /// A button was pressed.
    Press,
    /// The focus moved to another button.
    Focus,
    /// A countdown came to this number. 0 is "go".
    Count(u32),
    /// The player achieved something.
    Success,
    /// Something went wrong.
    Fault,
    /// Something happened to the drone in this seat.
    Race(usize, RaceEvent),
    /// Something happened in the raid.
    Raid(RaidEvent),
}

impl Scene {
    /// The start of a replay.
    pub fn replaying(recording: Rc<Recording>) -> Self {
        let recording_state = RecordingState::Playing(Playback::new(Rc::clone(&recording)));
        match &recording.run {
            Run::Race { .. } => {
                let mut scene = DroneScene::new(recording.race_start().expect("it is of a race"));
                scene.recording_state = recording_state;
                Self::Dash(scene)
            }
            Run::Raid { .. } => {
                let mut scene = DragonScene::new(recording.raid_start().expect("it is of a raid"), false);
                scene.recording_state = recording_state;
                Self::Dragon(scene)
            }
        }
    }

    /// Takes over the player's thumbs from the race that it follows, with each stick centred where it was. Returns
    /// whether it could.
    pub fn take_hands_from(&mut self, before: &Self) -> bool {
        let (Self::Dash(next), Self::Dash(before)) = (self, before) else { return false };
        let can_take = before.playback().is_none() && next.playback().is_none();
        if can_take {
            next.player.input = before.player.input.clone();
        }
        can_take
    }

    /// Takes in an event that happened on `screen`.
    pub fn handle(&mut self, event: Event, screen: &Screen) {
        match self {
            Self::Menu(_) | Self::MenuRaid(_) => {}
            Self::Dash(scene) => scene.handle(event, screen),
            Self::Dragon(scene) => scene.handle(event, screen),
        }
    }

    /// Advances one tick, and adds what happened to `cues`. A replay that has ended stands still.
    pub fn tick(&mut self, cues: &mut Vec<Cue>) {
        if self.playback().is_some_and(Playback::is_over) {
            return;
        }
        match self {
            Self::Menu(scene) | Self::Dash(scene) => {
                let (beat, was_lost) = (scene.beat(), scene.warning().is_some());
                scene.tick();
                cues.extend(scene.beat().filter(|&now| Some(now) != beat).map(Cue::Count));
                cues.extend((scene.warning().is_some() && !was_lost).then_some(Cue::Fault));
                cues.extend(scene.race().events.iter().map(|&(seat, event)| Cue::Race(seat, event)));
            }
            Self::MenuRaid(scene) | Self::Dragon(scene) => {
                scene.tick();
                cues.extend(scene.raid().events.iter().copied().map(Cue::Raid));
            }
        }
    }

    /// Has the pilots choose their controls for the next tick.
    pub fn plan(&mut self) {
        match self {
            Self::Menu(scene) | Self::Dash(scene) => scene.plan(),
            Self::MenuRaid(scene) | Self::Dragon(scene) => scene.plan(),
        }
    }

    /// Lets a tick pass with the world held still. Hands may come to the controls, and taps are not saved up.
    pub fn hold(&mut self) {
        match self {
            Self::Menu(_) | Self::MenuRaid(_) => {}
            Self::Dash(scene) => _ = scene.player.input.tick(),
            Self::Dragon(scene) => _ = scene.input.tick(),
        }
    }

    /// Whether it is only there behind the title.
    pub fn is_backdrop(&self) -> bool {
        matches!(self, Self::Menu(_) | Self::MenuRaid(_))
    }

    /// Whether it holds still until the player's first touch.
    pub fn is_waiting(&self) -> bool {
        match self {
            Self::Menu(scene) | Self::Dash(scene) => scene.is_waiting(),
            Self::MenuRaid(scene) | Self::Dragon(scene) => scene.is_waiting(),
        }
    }

    /// Whether a person has the controls, and not a pilot or a recording.
    pub fn is_in_person(&self) -> bool {
        match self {
            Self::Menu(_) | Self::MenuRaid(_) => false,
            Self::Dash(scene) => scene.in_person(),
            Self::Dragon(scene) => scene.autopilot.is_none() && scene.playback().is_none(),
        }
    }

    /// Whether a person is flying at this moment, and so would suffer from a surprise.
    pub fn is_in_flight(&self) -> bool {
        let is_flying = match self {
            Self::Menu(scene) | Self::Dash(scene) => scene.race().started() && !scene.racer().progress.finished(),
            Self::MenuRaid(scene) | Self::Dragon(scene) => scene.raid().is_alive(),
        };
        is_flying && self.is_in_person() && !self.is_waiting()
    }

    /// Where the replay has got to, if this is one.
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Menu(scene) | Self::Dash(scene) => scene.playback(),
            Self::MenuRaid(scene) | Self::Dragon(scene) => scene.playback(),
        }
    }

    /// The run so far.
    pub fn recording(&self) -> Option<Rc<Recording>> {
        match self {
            Self::Menu(scene) | Self::Dash(scene) => scene.recording(),
            Self::MenuRaid(scene) | Self::Dragon(scene) => scene.recording(),
        }
    }

    /// The player's run, once it has ended.
    pub fn run(&self) -> Option<Challenge> {
        match self {
            Self::Menu(scene) | Self::Dash(scene) => scene.run(),
            Self::MenuRaid(scene) | Self::Dragon(scene) => scene.run(),
        }
    }

    /// Whether it is time for the results.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Menu(_) | Self::MenuRaid(_) => false,
            Self::Dash(scene) => scene.is_over(),
            Self::Dragon(scene) => scene.is_over(),
        }
    }
}
