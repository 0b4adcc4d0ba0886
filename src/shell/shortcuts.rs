//! Keys that give a command without a button, and their names on the buttons that do the same.

use super::{Activity, Game};
use crate::input::{pad, Device, Event, Key};
use crate::profile::Setting;
use crate::replay::Playback;
use crate::time::ticks;
use crate::ui::words::key_name;
use crate::ui::{Command, Page};

/// Ticks that an arrow key skips in a replay.
const SKIP: u32 = ticks(5.0);

/// The command that `event` gives, when the page has no use for it.
pub fn find(event: Event, game: &Game) -> Option<Command> {
    let key = match event {
        Event::FocusLost if matches!(&game.activity, Activity::Replay(viewer) if viewer.is_excerpt()) => return None,
        Event::FocusLost => return Some(Command::Pause),
        Event::KeyDown(key) => key,
        _ => return None,
    };
    let toggle_pause = if game.pause.is_paused() { Command::Resume } else { Command::Pause };
    let replay_tick = game.scene.playback().map_or(0, Playback::tick);
    let offers = |command| game.ui.page.buttons.iter().any(|button| button.command == Some(command));
    match (key, &game.activity) {
        (_, Activity::Replay(viewer)) if viewer.is_excerpt() => None,
        (Key::Pause, Activity::Drill(_)) => Some(Command::Close),
        (Key::Confirm, Activity::Editing) => Some(Command::FlyDraft),
        (Key::Paste, _) => Some(Command::Paste),
        (_, Activity::Editing) => None,
        (Key::Pause, _) => Some(toggle_pause),
        // A guest who leans on a stick must not change the owner's settings.
        (Key::PilotView, Activity::Party(_)) => None,
        (Key::PilotView, _) => Some(Command::Cycle(Setting::PilotView)),
        (Key::Flap | Key::Confirm, Activity::Replay(_)) => Some(toggle_pause),
        (Key::Left, Activity::Replay(_)) => Some(Command::Seek(replay_tick.saturating_sub(SKIP))),
        (Key::Right, Activity::Replay(_)) => Some(Command::Seek(replay_tick + SKIP)),
        (Key::Up, Activity::Replay(_)) => Some(Command::ChangeSpeed),
        (_, Activity::Replay(_)) => None,
        (Key::Confirm, Activity::Lesson(tutorial)) if !tutorial.is_guarded() => Some(Command::Skip),
        (Key::Retry, _) if offers(Command::Retry) => Some(Command::Retry),
        // Each player's own key puts their drone back.
        (Key::Respawn, Activity::Party(_)) => None,
        (Key::Respawn, _) if game.is_in_play() => Some(Command::Respawn),
        _ => None,
    }
}

/// Names the shortcut of each button that has one, for a player who is not using fingers.
pub fn label(page: &mut Page, game: &Game) {
    let keymap = game.input.layout.relabel(&game.profile.settings().keymap);
    for button in &mut page.buttons {
        let key = match button.command {
            Some(Command::Pause | Command::Resume) => Key::Pause,
            Some(Command::Retry) => Key::Retry,
            Some(Command::Respawn) => Key::Respawn,
            Some(Command::Skip | Command::FlyDraft) if !page.modal => Key::Confirm,
            Some(command) if page.back == Some(command) => Key::Back,
            _ => continue,
        };
        button.shortcut = match (game.input.device, key) {
            (Device::Touch, _) => None,
            (Device::Pad(_), _) => pad::button_name(key).map(str::to_owned),
            (_, Key::Confirm) => Some("Enter".to_owned()),
            (_, Key::Back) => Some("Esc".to_owned()),
            _ => Some(key_name(&keymap, key)),
        };
    }
}
