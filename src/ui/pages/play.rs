//! The buttons over a race, a raid or a replay, and the pause page.

use super::friends::{self, Standing};
use super::{opener, option, question, to_title};
use crate::input::drone::Handling;
use crate::input::zones;
use crate::profile::{Profile, Setting};
use crate::replay::Playback;
use crate::screen::{Rect, Screen};
use crate::ui::dialog::{Dialog, Row};
use crate::ui::words::{grouped, race_time};
use crate::ui::{Button, Command, Icon, Look, Page, Sheet, Tone, TARGET};
use glam::{vec2, Vec2};

/// Layout units between Restart and Pause. A thumb that misses Pause must not wipe the race.
const RESTART_GAP: f32 = 32.0;

/// Whether a run may be begun again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    Free,
    /// For one of a cup's retries, of which so many are left.
    Costs(u32),
    /// The cup has no retries left.
    NoneLeft,
    /// The cup's race has yet to start, or has been scored and stands.
    NotOffered,
}

/// The buttons over a race. A player who is `lost` is offered the way back.
pub fn racing(screen: &Screen, handling: &Handling, lost: bool, restart: Restart) -> Page {
    let mut page = playing(screen);
    let beside_pause = corner(screen).moved(Vec2::NEG_X * (TARGET + RESTART_GAP));
    let retry = Button::new("retry", "Restart", Look::Icon(Icon::Retry), Command::Retry).at(beside_pause);
    match restart {
        Restart::Free => page.buttons.push(retry),
        Restart::Costs(left) => page.buttons.push(retry.with_detail(left.to_string())),
        Restart::NoneLeft | Restart::NotOffered => {}
    }
    let pedals = zones::pedals(screen, handling);
    page.buttons.push(Button::zone("boost", "Boost", Look::Boost, pedals.boost));
    page.buttons.extend(pedals.brake.map(|rect| Button::zone("brake", "Brake", Look::Brake, rect)));
    if lost {
        let rect = screen.safe().place(vec2(180.0, TARGET), 0.5, 0.0).moved(vec2(0.0, hint_line(screen) + 22.0));
        page.buttons.push(Button::new("respawn", "Back to ring", Look::Primary, Command::Respawn).at(rect));
    }
    page
}

/// Layout units below the top of the safe area at which warnings are shown, clear of the instruments.
pub fn hint_line(screen: &Screen) -> f32 {
    if screen.is_wide() {
        76.0
    } else {
        170.0
    }
}

/// The buttons over a raid.
pub fn raiding(screen: &Screen, left_handed: bool) -> Page {
    let mut page = Page { is_over_tapping: true, ..playing(screen) };
    page.buttons.push(Button::zone("fire", "Fire", Look::Fire, zones::fire_zone(screen, left_handed)));
    page
}

pub(super) fn playing(screen: &Screen) -> Page {
    let pause = Button::new("pause", "Pause", Look::Icon(Icon::Pause), Command::Pause).at(corner(screen));
    Page { name: "play", buttons: vec![pause], back: Some(Command::Pause), ..Page::default() }
}

pub(super) fn corner(screen: &Screen) -> Rect {
    screen.safe().place(Vec2::splat(TARGET), 1.0, 0.0)
}

/// The controls of a replay.
pub fn replay(screen: &Screen, playback: &Playback, speed: f32, paused: bool) -> Page {
    let play = if paused {
        Button::new("resume", "Play", Look::Icon(Icon::Play), Command::Resume)
    } else {
        Button::new("pause", "Pause", Look::Icon(Icon::Pause), Command::Pause)
    };
    let timeline = Look::Timeline { played: playback.tick(), length: playback.recording().ticks };
    let mut bar = screen.safe().place(vec2(screen.safe().size.x, TARGET), 0.0, 1.0);
    let mut place =
        |width: f32, button: Button| button.at(Rect { size: vec2(width, TARGET), ..bar.cut_left(width + 6.0) });
    let buttons = vec![
        place(TARGET, play),
        place(screen.safe().size.x - 2.0 * TARGET - 88.0, Button::new("seek", "Seek", timeline, Command::Seek(0))),
        place(70.0, Button::new("speed", format!("{speed}×"), Look::Plain, Command::ChangeSpeed)),
        place(TARGET, Button::new("save-replay", "Save", Look::Icon(Icon::Save), Command::SaveReplay)),
        Button::new("close", "Close", Look::Icon(Icon::Close), Command::Close).at(corner(screen)),
    ];
    Page { name: "replay", buttons, back: Some(Command::Close), ..Page::default() }
}

/// The pause page, with the setting that a player is most likely to want. A lesson's has the way out in its place.
pub fn paused(screen: &Screen, profile: &Profile, mode: &str, setting: Option<Setting>, restart: Restart) -> Page {
    pause_dialog(profile, mode, setting, restart).lay_out(screen)
}

/// A race's, which also offers the racing line, the assist, and the player's `earlier_best` on the track under the first rules.
pub fn paused_race(
    screen: &Screen,
    profile: &Profile,
    mode: &str,
    restart: Restart,
    earlier_best: Option<u32>,
    friends: &[Standing],
) -> Page {
    let mut dialog = pause_dialog(profile, mode, Some(Setting::PilotView), restart);
    dialog.rows.extend(friends::rows(friends));
    let before_way_out = dialog.buttons.len() - 2;
    let earlier = earlier_best.map(|time| {
        Button::new("earlier-best", "Race your first-rules best", Look::Choice, Command::RaceEarlierBest(None))
            .with_detail(race_time(time))
    });
    dialog.buttons.splice(
        before_way_out..before_way_out,
        [Setting::RacingLine, Setting::Assist].map(|setting| option(setting, profile)).into_iter().chain(earlier),
    );
    dialog.lay_out(screen)
}

/// A raid's, which also offers the player's `earlier_best` over the first country.
pub fn paused_raid(
    screen: &Screen,
    profile: &Profile,
    mode: &str,
    earlier_best: Option<u32>,
    friends: &[Standing],
) -> Page {
    let mut dialog = pause_dialog(profile, mode, Some(Setting::AutoFire), Restart::Free);
    dialog.rows.extend(friends::rows(friends));
    if let Some(score) = earlier_best {
        let chase = Button::new("earlier-best", "First country", Look::Choice, Command::ChaseEarlierBest);
        dialog.buttons.insert(dialog.buttons.len() - 2, chase.with_detail(format!("Best {}", grouped(score))));
    }
    dialog.lay_out(screen)
}

fn pause_dialog(profile: &Profile, mode: &str, setting: Option<Setting>, restart: Restart) -> Dialog {
    let mut buttons = vec![Button::new("resume", "Resume", Look::Primary, Command::Resume)];
    let retry = |label: String| Button::new("retry", label, Look::Plain, Command::Retry);
    let mut rows = Vec::new();
    match restart {
        Restart::Free => buttons.push(retry("Restart".into())),
        Restart::Costs(left) => {
            buttons.push(retry(format!("Restart ({left} left)")));
            rows.push(Row::new("Retries left", left.to_string(), Tone::Bright));
            rows.push(Row::new("Restarting or leaving this race uses one.", "", Tone::Plain));
        }
        Restart::NoneLeft => {
            rows.push(Row::new("Retries left", "0", Tone::Bright));
            rows.push(Row::new("Leaving this race counts as last place.", "", Tone::Plain));
        }
        Restart::NotOffered => {}
    }
    let leave = if restart == Restart::NoneLeft { Command::Open(Sheet::ConfirmForfeit) } else { Command::Title };
    buttons.extend([
        match setting {
            Some(setting) => option(setting, profile),
            None => Button::new("skip", "Skip the lessons", Look::Plain, Command::Skip),
        },
        opener("settings", "Settings", Sheet::Settings).halved(),
        Button { command: Some(leave), ..to_title() }.halved(),
    ]);
    let back = Some(leave);
    Dialog { name: "paused", kicker: mode.into(), heading: "Paused".into(), rows, buttons, back, ..Dialog::default() }
}

/// Asks before a cup's race is left with no retry to pay for it.
pub fn confirm_forfeit(screen: &Screen) -> Page {
    let rows = vec![
        Row::new("You have no retries left,", "", Tone::Plain),
        Row::new("so it counts as last place.", "", Tone::Plain),
    ];
    let forfeit = Button::new("confirm", "Give it up", Look::Plain, Command::Forfeit);
    Dialog { rows, ..question("forfeit", "Leave this race?", "Stay in it", forfeit) }.lay_out(screen)
}
