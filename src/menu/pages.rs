//! What each page holds.

use super::dialog::{Dialog, Row};
use super::{Action, Button, Icon, Label, Look, Mode, Ornament, Page, Rect, Screen, Sheet, Tone, TARGET};
use crate::input::assist::Assist;
use crate::input::drone::{Handling, Job};
use crate::replay::Playback;
use crate::rules::dragon::missions::{MISSIONS, UNLOCKS};
use crate::save::{Save, Setting, SWITCH, VOLUME};
use glam::{vec2, Vec2};

/// Layout units from the safe area's lower corner that the fire zone takes.
const FIRE_ZONE: f32 = 150.0;

/// The first page: one tap from either game. It shows the player's best at each, where they have one.
pub fn title(screen: &Screen, bests: [Option<String>; 2], is_muted: bool, can_fill_screen: bool) -> Page {
    let (columns, rows, size) = if screen.is_wide() { (2, 1, vec2(600.0, 350.0)) } else { (1, 2, vec2(330.0, 620.0)) };
    // The corner buttons flank the name on a wide screen, and stand above it on an upright one.
    let mut room = screen.safe();
    let (corners, above) = if screen.is_wide() { (4.0 * TARGET + 16.0, 0.0) } else { (0.0, TARGET) };
    room.cut_top(above);
    let mut area = room.place(size.min(room.size), 0.5, 0.45);
    let rect = area.cut_top((if screen.is_wide() { 0.24 } else { 0.14 } * area.size.y).min(100.0));
    let rect = Rect::around(rect.centre(), rect.size.min(room.size - Vec2::X * corners));
    let logo = Label { text: "UPDRAFT".into(), rect, size: 0.72 * rect.size.y, align: 0.5, tone: Tone::Logo };
    let games = [
        ("play-dash", "Drone Dash", Mode::Dash, "Three laps. Beat your rivals."),
        ("play-dragon", "Dragon Attack", Mode::Dragon, "Climb, swoop, burn."),
    ];
    let shelves = [
        [
            ("tracks", "Tracks", Action::Open(Sheet::Tracks)),
            ("cups", "Cups", Action::Open(Sheet::Cups)),
            ("daily", "Daily", Action::Daily),
        ],
        [
            ("missions", "Missions", Action::Open(Sheet::Missions)),
            ("play-classic", "Classic", Action::Play(Mode::Classic)),
            ("daily-raid", "Daily", Action::DailyRaid),
        ],
    ];
    let mut buttons = Vec::new();
    for (index, ((id, label, mode, blurb), best)) in games.into_iter().zip(bests).enumerate() {
        let mut column = area.cell(index, columns, rows, 20.0);
        let card = Button::new(id, label, Look::Card(mode), Action::Play(mode))
            .at(column.cut_top(column.size.y - TARGET - 12.0));
        buttons.push(Button { detail: best.map_or(blurb.to_owned(), |best| format!("Best: {best}")), ..card });
        let shelf = column.place(vec2(column.size.x, TARGET), 0.0, 1.0);
        let more = (0..).zip(shelves[index]);
        buttons.extend(more.map(|(at, (id, label, action))| {
            Button::new(id, label, Look::Plain, action).at(shelf.cell(at, 3, 1, 6.0))
        }));
    }
    let icon = |id, label, icon, action, side: f32, inward: f32| {
        let corner = screen.safe().place(Vec2::splat(TARGET), side, 0.0);
        Button::new(id, label, Look::Icon(icon), action).at(corner.moved(Vec2::X * inward * (TARGET + 6.0)))
    };
    buttons.extend([
        icon("settings", "Settings", Icon::Settings, Action::Open(Sheet::Settings), 1.0, 0.0),
        icon("help", "Help", Icon::Help, Action::Open(Sheet::Help), 0.0, 0.0),
        icon("mute", "Mute", Icon::Speaker(!is_muted), Action::Cycle(Setting::Mute), 0.0, 1.0),
    ]);
    buttons.extend(
        can_fill_screen.then(|| icon("full-screen", "Full screen", Icon::FullScreen, Action::FullScreen, 1.0, -1.0)),
    );
    Page { name: "title", modal: true, labels: vec![logo], buttons, back: Some(Action::Leave), ..Page::default() }
}

/// The buttons over a race. A player who is `lost` is offered the way back.
pub fn racing(screen: &Screen, handling: &Handling, lost: bool) -> Page {
    let mut page = playing(screen);
    let beside_pause = page.buttons[0].rect.moved(Vec2::NEG_X * (TARGET + 8.0));
    page.buttons.push(Button::new("retry", "Restart", Look::Icon(Icon::Retry), Action::Retry).at(beside_pause));
    if let Some([boost, brake]) = pedals(screen, handling) {
        page.buttons.push(Button::zone("boost", "Boost", Look::Pedal(1.0), boost));
        page.buttons.push(Button::zone("brake", "Brake", Look::Pedal(-1.0), brake));
    }
    if lost {
        let rect = screen.safe().place(vec2(180.0, TARGET), 0.5, 0.0).moved(vec2(0.0, hint_line(screen) + 22.0));
        page.buttons.push(Button::new("respawn", "Back to gate", Look::Primary, Action::Respawn).at(rect));
    }
    page
}

/// Where boost and brake are, unless both thumbs are on sticks.
fn pedals(screen: &Screen, handling: &Handling) -> Option<[Rect; 2]> {
    let (side, inward) = if handling.left_handed { (0.0, 1.0) } else { (1.0, -1.0) };
    let (boost, brake) =
        (screen.safe().place(Vec2::splat(104.0), side, 1.0), screen.safe().place(Vec2::splat(76.0), side, 1.0));
    (handling.assist != Assist::Manual).then_some([boost, brake.moved(Vec2::X * 104.0 * inward)])
}

/// What a finger that lands `at` in a race does.
pub fn job_at(screen: &Screen, handling: &Handling, at: Vec2) -> Job {
    match pedals(screen, handling) {
        Some([boost, _]) if boost.contains(at) => Job::Boost,
        Some([_, brake]) if brake.contains(at) => Job::Brake,
        Some(_) => Job::Stick(0),
        None => Job::Stick(usize::from((at.x < screen.whole().centre().x) != handling.left_handed)),
    }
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
    let mut page = playing(screen);
    page.buttons.push(Button::zone("fire", "Fire", Look::Fire, fire_zone(screen, left_handed)));
    page
}

/// Where a finger breathes fire and does not fly. It runs to the screen's edges, so that a thumb cannot overshoot.
pub fn fire_zone(screen: &Screen, left_handed: bool) -> Rect {
    let (side, whole) = (f32::from(!left_handed), screen.whole());
    let beyond_safe = (whole.point(side, 1.0) - screen.safe().point(side, 1.0)).abs();
    whole.place(beyond_safe + FIRE_ZONE, side, 1.0)
}

pub(super) fn playing(screen: &Screen) -> Page {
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

/// The pause page, with the setting that a player is most likely to want. A lesson's has the way out in its place.
pub fn paused(screen: &Screen, save: &Save, setting: Option<Setting>) -> Page {
    let mut buttons = vec![
        Button::new("resume", "Resume", Look::Primary, Action::Resume),
        Button::new("retry", "Restart", Look::Plain, Action::Retry),
        setting.map_or(Button::new("skip", "Skip the lessons", Look::Plain, Action::Skip), |setting| {
            option(setting, save)
        }),
    ];
    buttons.push(Button::new("settings", "Settings", Look::Plain, Action::Open(Sheet::Settings)).halved());
    buttons.push(to_title().halved());
    let back = Some(Action::Title);
    Dialog { name: "paused", heading: "Paused".into(), buttons, back, ..Dialog::default() }.lay_out(screen)
}

/// The missions on offer, and the choice of dragon.
pub fn missions(screen: &Screen, save: &Save) -> Page {
    let mut rows: Vec<Row> =
        save.open_missions().into_iter().map(|number| Row::new(MISSIONS[number].0, "", Tone::Plain)).collect();
    let next = UNLOCKS.get(save.dragons_unlocked()).map_or(String::new(), |needed| format!("next dragon at {needed}"));
    rows.push(Row::new(format!("{} of {} done", save.missions_done(), MISSIONS.len()), next, Tone::Bright));
    let choice = (save.dragons_unlocked() > 1).then(|| option(Setting::Dragon, save));
    let ornament = Some(Ornament::Dragon(save.get(Setting::Dragon)));
    Dialog { rows, ornament, ..sheet("missions", "Missions", choice.into_iter().collect()) }.lay_out(screen)
}

pub(super) fn sheet(name: &'static str, heading: &str, mut buttons: Vec<Button>) -> Dialog {
    buttons.push(Button::new("close", "Done", Look::Primary, Action::Close));
    Dialog { name, heading: heading.into(), buttons, back: Some(Action::Close), ..Dialog::default() }
}

/// The button that shows a setting, and moves it on.
pub(super) fn option(setting: Setting, save: &Save) -> Button {
    let about = setting.about();
    let look = match about.options {
        SWITCH => Look::Switch(save.is_on(setting)),
        VOLUME => Look::Volume(save.get(setting)),
        _ => Look::Choice,
    };
    Button {
        detail: about.options[save.get(setting)].into(),
        ..Button::new(about.key, about.label, look, Action::Cycle(setting))
    }
}

pub(super) fn to_title() -> Button {
    Button::new("menu", "Menu", Look::Plain, Action::Title)
}
