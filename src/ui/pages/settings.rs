//! The pages of settings.

use super::{naming, opener, option, plain, sheet};
use crate::input::keymap::{Binding, Keymap, BINDINGS};
use crate::input::pad_axes::STICK_AXES;
use crate::profile::{Profile, Setting};
use crate::screen::{Rect, Screen};
use crate::text::{named, tr, Language};
use crate::ui::spread::{Spread, GAP};
use crate::ui::words::key_name;
use crate::ui::{Button, Command, Figure, Icon, Look, Page, Sheet};
use glam::{vec2, Vec2};

const BUTTON_HEIGHT: f32 = 58.0;

/// The way to all the others. Keys and the gamepad are left out for a player who has only fingers.
pub fn index(screen: &Screen, has_only_fingers: bool, can_fill_screen: bool, player_name: &str) -> Page {
    let mut tiles = vec![
        opener("sound", tr!("settings.sound"), Icon::Speaker, Sheet::Sound),
        opener("picture", tr!("settings.picture"), Icon::Eye, Sheet::Picture),
        opener("controls", tr!("settings.controls"), Icon::Drag, Sheet::Controls),
        opener("access", tr!("settings.access"), Icon::Shield, Sheet::Access),
        opener("language", tr!("setting.language"), Icon::Globe, Sheet::Language)
            .with_detail(Language::chosen().name()),
        Button { look: Look::Tile(Icon::Person), ..naming::player_button(player_name) },
        opener("transfer", tr!("transfer"), Icon::Share, Sheet::Transfer),
        opener("storage", tr!("storage"), Icon::Box, Sheet::Storage),
    ];
    if !has_only_fingers {
        tiles.insert(3, opener("keys", tr!("settings.keys"), Icon::Keys, Sheet::Keys));
        tiles.insert(4, opener("gamepad", tr!("settings.gamepad"), Icon::Pad, Sheet::Gamepad));
    }
    let mut lesser = vec![
        opener("help", tr!("settings.help"), Icon::Help, Sheet::Help),
        opener("earlier-records", tr!("earlier.short"), Icon::Clock, Sheet::EarlierRecords(0)),
    ];
    if can_fill_screen {
        lesser.push(Button::tile("full-screen", tr!("title.full-screen"), Icon::FullScreen, Command::FullScreen));
    }
    let mut spread = Spread::sheet("settings", screen, None, lesser);
    spread.head(tr!("settings"), "");
    let columns = if spread.is_wide { 4 } else { 2 };
    fill(spread.page, tiles, columns, spread.body)
}

/// A page of `buttons`, beside its icon if there are few.
pub(super) fn panel(screen: &Screen, name: &'static str, heading: &str, icon: Icon, buttons: Vec<Button>) -> Page {
    let mut spread = Spread::sheet(name, screen, None, Vec::new());
    spread.head(heading, "");
    let mut area = spread.body;
    let most_rows = (((area.size.y + 4.0) / 52.0) as usize).max(1);
    let columns = buttons.len().div_ceil(most_rows).max(1);
    let height = (BUTTON_HEIGHT + GAP) * buttons.len().div_ceil(columns) as f32;
    let spare = if spread.is_wide {
        area.cut_left((area.size.x - 300.0 * columns as f32).max(0.0))
    } else {
        area.cut_top((area.size.y - height).max(0.0))
    };
    if spare.size.min_element() > 90.0 {
        spread.page.show(
            Figure::Icon(icon),
            Rect::around(spare.centre(), Vec2::splat((0.6 * spare.size.min_element()).min(130.0))),
        );
    }
    fill(spread.page, buttons, columns, area.place(vec2(area.size.x, height.min(area.size.y)), 0.5, 0.5))
}

fn fill(mut page: Page, mut buttons: Vec<Button>, columns: usize, area: Rect) -> Page {
    let rows = buttons.len().div_ceil(columns);
    let gap = if area.size.y < 56.0 * rows as f32 { 4.0 } else { GAP };
    for (index, button) in buttons.iter_mut().enumerate() {
        button.rect = area.cell(index, columns, rows, gap);
    }
    buttons.append(&mut page.buttons);
    Page { buttons, ..page }
}

/// The volumes, and vibration where there is any.
pub fn sound(screen: &Screen, profile: &Profile, can_vibrate: bool) -> Page {
    let settings =
        [Setting::Music, Setting::Effects, Setting::Mute].into_iter().chain(can_vibrate.then_some(Setting::Haptics));
    panel(
        screen,
        "sound",
        tr!("settings.sound"),
        Icon::Speaker,
        settings.map(|setting| option(setting, profile)).collect(),
    )
}

/// What is drawn, and how.
pub fn picture(screen: &Screen, profile: &Profile) -> Page {
    let settings =
        [Setting::Motion, Setting::Quality, Setting::View, Setting::FirstPerson, Setting::Ghost, Setting::RacingLine];
    panel(
        screen,
        "picture",
        tr!("settings.picture"),
        Icon::Eye,
        settings.map(|setting| option(setting, profile)).into(),
    )
}

/// How both games answer to the hands.
pub fn controls(screen: &Screen, profile: &Profile) -> Page {
    let settings = [Setting::Assist, Setting::Sensitivity, Setting::Invert, Setting::LeftHanded, Setting::AutoFire];
    let mut buttons = settings.map(|setting| option(setting, profile));
    buttons[0].label = named("about", format!("assist.{}", profile.option(Setting::Assist))).to_owned();
    panel(screen, "controls", tr!("settings.controls"), Icon::Drag, buttons.into())
}

/// What makes the games playable for more people.
pub fn access(screen: &Screen, profile: &Profile) -> Page {
    let settings = [Setting::Speed, Setting::AutoGlide, Setting::AutoFire, Setting::Motion];
    panel(
        screen,
        "access",
        tr!("settings.access"),
        Icon::Shield,
        settings.map(|setting| option(setting, profile)).into(),
    )
}

/// Each by its own name, so that it can be found from any other.
pub fn language(screen: &Screen, profile: &Profile) -> Page {
    let button = |(index, code)| {
        let look = if index == profile.option(Setting::Language) { Look::Primary } else { Look::Plain };
        Button::new(
            format!("language-{code}"),
            Setting::Language.option_name(index),
            look,
            Command::Set(Setting::Language, index),
        )
    };
    panel(
        screen,
        "language",
        tr!("setting.language"),
        Icon::Globe,
        Setting::Language.about().options.iter().enumerate().map(button).collect(),
    )
}

/// Every binding with its key.
pub fn keys(screen: &Screen, keymap: &Keymap) -> Page {
    let bindings = (0..).zip(BINDINGS).map(|(index, Binding { key, name: id, .. })| {
        Button::new(id, named("binding", id), Look::Choice, Command::Open(Sheet::Rebinding(index)))
            .with_detail(key_name(keymap, key))
    });
    let reset = plain("reset-keys", tr!("settings.reset"), Command::ResetKeys);
    panel(screen, "keys", tr!("settings.keys"), Icon::Keys, bindings.chain([reset]).collect())
}

/// Asks for a key for the binding of that index.
pub fn rebinding(screen: &Screen, index: usize) -> Page {
    waiting_for_input(screen, "rebinding", &tr!("settings.press-a-key", job = named("binding", BINDINGS[index].name)))
}

/// The dead zone, and for a gamepad with no standard mapping, the axis that each stick has.
pub fn gamepad(screen: &Screen, profile: &Profile, needs_axes: bool) -> Page {
    let mut buttons = vec![option(Setting::DeadZone, profile)];
    if needs_axes {
        for (index, (stick, binding)) in STICK_AXES.iter().zip(profile.settings().pad_axes.0).enumerate() {
            let detail = match binding {
                Some(binding) if binding.is_reversed => tr!("axis.reversed", n = binding.axis + 1),
                Some(binding) => tr!("axis.number", n = binding.axis + 1),
                None => tr!("axis.none").to_owned(),
            };
            let assign = Command::Open(Sheet::AssigningAxis(index));
            buttons.push(Button::new(stick.key, named("axis", stick.key), Look::Choice, assign).with_detail(detail));
        }
    }
    panel(screen, "gamepad", tr!("settings.gamepad"), Icon::Pad, buttons)
}

/// Asks for a push, for the stick axis of that index.
pub fn assigning_axis(screen: &Screen, index: usize) -> Page {
    waiting_for_input(screen, "assigning", named("axis", format!("{}.push", STICK_AXES[index].key)))
}

fn waiting_for_input(screen: &Screen, name: &'static str, prompt: &str) -> Page {
    let mut dialog = sheet(name, prompt, Vec::new());
    dialog.buttons[0].label = tr!("cancel").into();
    dialog.lay_out(screen)
}
