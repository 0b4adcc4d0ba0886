//! Keys that give a command without a button.

use super::{Activity, Game};
use crate::input::{Event, Key};
use crate::profile::Setting;
use crate::replay::Playback;
use crate::time::ticks;
use crate::ui::Command;

/// Ticks that an arrow key skips in a replay.
const SKIP: u32 = ticks(5.0);

/// The command that `event` gives, when the page has no use for it.
pub fn find(event: Event, game: &Game) -> Option<Command> {
    let key = match event {
        Event::FocusLost => return Some(Command::Pause),
        Event::KeyDown(key) => key,
        _ => return None,
    };
    let toggle_pause = if game.pause.is_paused() { Command::Resume } else { Command::Pause };
    let replay_tick = game.scene.playback().map_or(0, Playback::tick);
    let offers = |command| game.ui.page.buttons.iter().any(|button| button.command == Some(command));
    match (key, &game.activity) {
        (Key::Pause, _) => Some(toggle_pause),
        (Key::PilotView, _) => Some(Command::Cycle(Setting::PilotView)),
        (Key::Paste, _) => Some(Command::Paste),
        (Key::Flap | Key::Confirm, Activity::Replay(_)) => Some(toggle_pause),
        (Key::Left, Activity::Replay(_)) => Some(Command::Seek(replay_tick.saturating_sub(SKIP))),
        (Key::Right, Activity::Replay(_)) => Some(Command::Seek(replay_tick + SKIP)),
        (Key::Up, Activity::Replay(_)) => Some(Command::ChangeSpeed),
        (_, Activity::Replay(_)) => None,
        (Key::Confirm, Activity::Lesson(tutorial)) if !tutorial.is_guarded() => Some(Command::Skip),
        (Key::Retry, _) if offers(Command::Retry) => Some(Command::Retry),
        (Key::Respawn, _) if game.is_in_play() => Some(Command::Respawn),
        _ => None,
    }
}
