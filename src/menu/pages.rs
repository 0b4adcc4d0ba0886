//! What each page holds.

use super::dialog::Dialog;
use super::{Action, Button, Icon, Label, Look, Mode, Page, Rect, Screen, Sheet, Tone, TARGET};
use crate::replay::Playback;
use crate::save::{Save, Setting};
use glam::{vec2, Vec2};

/// Layout units from the safe area's lower right corner that the fire zone takes.
const FIRE_ZONE: f32 = 150.0;

/// The first page: one tap from either game. It shows the player's best at each, where they have one.
pub fn title(screen: &Screen, bests: [Option<String>; 2]) -> Page {
    let (columns, rows, size) = if screen.is_wide() { (2, 1, vec2(600.0, 300.0)) } else { (1, 2, vec2(330.0, 520.0)) };
    let mut area = screen.safe().place(size.min(screen.safe().size), 0.5, 0.45);
    let rect = area.cut_top(100.0);
    let rect = Rect::around(rect.centre(), rect.size.min(screen.safe().size - Vec2::X * 2.0 * TARGET));
    let logo = Label { text: "UPDRAFT".into(), rect, size: 64.0, align: 0.5, tone: Tone::Logo };
    let cards = [
        ("play-dash", "Drone Dash", Mode::Dash, "Three laps. Beat your rivals."),
        ("play-dragon", "Dragon Attack", Mode::Dragon, "Climb, swoop, burn."),
    ];
    let cards = (0..).zip(cards).zip(bests).map(|((index, (id, label, mode, blurb)), best)| Button {
        detail: best.map_or(blurb.to_owned(), |best| format!("Best: {best}")),
        ..Button::new(id, label, Look::Card(mode), Action::Play(mode)).at(area.cell(index, columns, rows, 20.0))
    });
    let settings = Button::new("settings", "Settings", Look::Icon(Icon::Settings), Action::Open(Sheet::Settings));
    let buttons = cards.chain([in_corner(screen, settings)]).collect();
    Page { name: "title", modal: true, labels: vec![logo], buttons, back: Some(Action::Leave), ..Page::default() }
}

/// The buttons over a race. A player who is `lost` is offered the way back.
pub fn racing(screen: &Screen, lost: bool) -> Page {
    let mut page = playing(screen);
    if lost {
        let rect = screen.safe().place(vec2(180.0, TARGET), 0.5, 0.0).moved(vec2(0.0, hint_line(screen) + 22.0));
        page.buttons.push(Button::new("respawn", "Back to gate", Look::Primary, Action::Respawn).at(rect));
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
pub fn raiding(screen: &Screen) -> Page {
    let mut page = playing(screen);
    let fire = Button::new("fire", "Fire", Look::Fire, Action::Pause).at(fire_zone(screen));
    page.buttons.push(Button { action: None, ..fire });
    page
}

/// Where a finger breathes fire and does not fly. It runs to the screen's edges, so that a thumb cannot overshoot.
pub fn fire_zone(screen: &Screen) -> Rect {
    let corner = screen.safe().end() - FIRE_ZONE;
    Rect { corner, size: screen.whole().end() - corner }
}

fn playing(screen: &Screen) -> Page {
    let pause = Button::new("pause", "Pause", Look::Icon(Icon::Pause), Action::Pause);
    Page { name: "play", buttons: vec![in_corner(screen, pause)], back: Some(Action::Pause), ..Page::default() }
}

fn in_corner(screen: &Screen, button: Button) -> Button {
    button.at(screen.safe().place(Vec2::splat(TARGET), 1.0, 0.0))
}

/// The controls of a replay.
pub fn replay(screen: &Screen, playback: &Playback, speed: f32, paused: bool) -> Page {
    let play = match paused {
        true => Button::new("resume", "Play", Look::Icon(Icon::Play), Action::Resume),
        false => Button::new("pause", "Pause", Look::Icon(Icon::Pause), Action::Pause),
    };
    let timeline = Look::Timeline(playback.tick(), playback.recording().ticks);
    let mut bar = screen.safe().place(vec2(screen.safe().size.x, TARGET), 0.0, 1.0);
    let mut place =
        |width: f32, button: Button| button.at(Rect { size: vec2(width, TARGET), ..bar.cut_left(width + 6.0) });
    let buttons = vec![
        place(TARGET, play),
        place(screen.safe().size.x - 2.0 * TARGET - 88.0, Button::new("seek", "Seek", timeline, Action::Seek(0))),
        place(70.0, Button::new("speed", format!("{speed}×"), Look::Plain, Action::ChangeSpeed)),
        place(TARGET, Button::new("save-replay", "Save", Look::Icon(Icon::Save), Action::SaveReplay)),
        in_corner(screen, Button::new("close", "Close", Look::Icon(Icon::Close), Action::Close)),
    ];
    Page { name: "replay", buttons, back: Some(Action::Close), ..Page::default() }
}

/// The pause page. A race passes whether its pilot view is on.
pub fn paused(screen: &Screen, pilot_view: Option<bool>) -> Page {
    let mut buttons = vec![
        Button::new("resume", "Resume", Look::Primary, Action::Resume),
        Button::new("retry", "Restart", Look::Plain, Action::Retry),
    ];
    buttons.extend(pilot_view.map(|on| switch(Setting::PilotView, "Pilot view", on)));
    buttons.push(Button::new("settings", "Settings", Look::Plain, Action::Open(Sheet::Settings)).halved());
    buttons.push(to_title().halved());
    let back = Some(Action::Title);
    Dialog { name: "paused", heading: "Paused".into(), buttons, back, ..Dialog::default() }.lay_out(screen)
}

/// The settings.
pub fn settings(screen: &Screen, save: &Save, can_vibrate: bool) -> Page {
    let mut buttons = vec![switch(Setting::Ghost, "Your best as a ghost", save.is_on(Setting::Ghost))];
    buttons.extend(can_vibrate.then(|| switch(Setting::Haptics, "Vibration", save.is_on(Setting::Haptics))));
    buttons.push(Button::new("transfer", "Links and files", Look::Plain, Action::Open(Sheet::Transfer)));
    sheet(screen, "settings", "Settings", buttons)
}

/// Ways to bring things into the game, and to take progress out.
pub fn transfer(screen: &Screen) -> Page {
    let buttons = vec![
        Button::new("paste", "Paste a challenge link", Look::Plain, Action::Paste),
        Button::new("export", "Export progress", Look::Plain, Action::Export),
        Button::new("import", "Import progress or a replay", Look::Plain, Action::OpenFile),
    ];
    sheet(screen, "transfer", "Links and files", buttons)
}

fn sheet(screen: &Screen, name: &'static str, heading: &str, mut buttons: Vec<Button>) -> Page {
    buttons.push(Button::new("close", "Done", Look::Primary, Action::Close));
    Dialog { name, heading: heading.into(), buttons, back: Some(Action::Close), ..Dialog::default() }.lay_out(screen)
}

fn switch(setting: Setting, label: &str, on: bool) -> Button {
    Button::new(setting.key(), label, Look::Switch(on), Action::Toggle(setting))
}

pub(super) fn to_title() -> Button {
    Button::new("menu", "Menu", Look::Plain, Action::Title)
}
