//! The pages of settings.

use super::{naming, opener, option, sheet};
use crate::input::assist::Assist;
use crate::input::keymap::{Keymap, BINDINGS};
use crate::input::pad_axes::STICK_AXES;
use crate::profile::{Profile, Setting};
use crate::screen::Screen;
use crate::ui::{Button, Command, Look, Page, Sheet};

/// The way to all the others. Keys and the gamepad are left out for a player who has only fingers.
pub fn index(screen: &Screen, has_only_fingers: bool, player_name: &str) -> Page {
    let mut buttons = vec![
        opener("sound", "Sound", Sheet::Sound).halved(),
        opener("picture", "Picture", Sheet::Picture).halved(),
        opener("controls", "Controls", Sheet::Controls).halved(),
    ];
    if !has_only_fingers {
        buttons.push(opener("keys", "Keys", Sheet::Keys).halved());
        buttons.push(opener("gamepad", "Gamepad", Sheet::Gamepad).halved());
    }
    buttons.push(opener("storage", "Storage", Sheet::Storage).halved());
    buttons.push(naming::player_button(player_name));
    buttons.push(opener("transfer", "Links and files", Sheet::Transfer));
    sheet("settings", "Settings", buttons).lay_out(screen)
}

/// The volumes, and vibration where there is any.
pub fn sound(screen: &Screen, profile: &Profile, can_vibrate: bool) -> Page {
    let settings =
        [Setting::Music, Setting::Effects, Setting::Mute].into_iter().chain(can_vibrate.then_some(Setting::Haptics));
    sheet("sound", "Sound", settings.map(|setting| option(setting, profile)).collect()).lay_out(screen)
}

/// What is drawn, and how.
pub fn picture(screen: &Screen, profile: &Profile) -> Page {
    let settings = [Setting::Motion, Setting::Quality, Setting::FirstPerson, Setting::Ghost, Setting::RacingLine];
    sheet("picture", "Picture", settings.map(|setting| option(setting, profile)).into()).lay_out(screen)
}

/// How both games answer to the hands.
pub fn controls(screen: &Screen, profile: &Profile) -> Page {
    let settings = [Setting::Assist, Setting::Sensitivity, Setting::Invert, Setting::LeftHanded, Setting::AutoFire];
    let mut buttons = settings.map(|setting| option(setting, profile));
    buttons[0].label += match profile.settings().handling.assist {
        Assist::Guided => ": helped, and slower",
        Assist::Free => ": no help, full speed",
        Assist::Manual => ": two sticks, full speed",
    };
    sheet("controls", "Controls", buttons.into()).lay_out(screen)
}

/// Every binding with its key.
pub fn keys(screen: &Screen, keymap: &Keymap) -> Page {
    let bindings = (0..).zip(BINDINGS).map(|(index, (key, id, label, _))| Button {
        detail: keymap.name(key),
        ..Button::new(id, label, Look::Choice, Command::Open(Sheet::Rebinding(index)))
    });
    let reset = Button::new("reset-keys", "Reset", Look::Plain, Command::ResetKeys);
    let mut dialog = sheet("keys", "Keys", bindings.chain([reset]).collect());
    dialog.buttons = dialog.buttons.into_iter().map(Button::halved).collect();
    dialog.lay_out(screen)
}

/// Asks for a key for the binding of that index.
pub fn rebinding(screen: &Screen, index: usize) -> Page {
    let (_, _, label, _) = BINDINGS[index];
    waiting_for_input(screen, "rebinding", &format!("Press a key for {label}"))
}

/// The dead zone, and for a gamepad with no standard mapping, the axis that each stick has.
pub fn gamepad(screen: &Screen, profile: &Profile, needs_axes: bool) -> Page {
    let mut buttons = vec![option(Setting::DeadZone, profile)];
    if needs_axes {
        for (index, (stick, binding)) in STICK_AXES.iter().zip(profile.settings().pad_axes.0).enumerate() {
            let detail = match binding {
                Some(binding) if binding.is_reversed => format!("Axis {}, reversed", binding.axis + 1),
                Some(binding) => format!("Axis {}", binding.axis + 1),
                None => "Not set".to_owned(),
            };
            let assign = Command::Open(Sheet::AssigningAxis(index));
            buttons.push(Button::new(stick.key, stick.label, Look::Choice, assign).with_detail(detail));
        }
    }
    sheet("gamepad", "Gamepad", buttons).lay_out(screen)
}

/// Asks for a push, for the stick axis of that index.
pub fn assigning_axis(screen: &Screen, index: usize) -> Page {
    waiting_for_input(screen, "assigning", STICK_AXES[index].prompt)
}

fn waiting_for_input(screen: &Screen, name: &'static str, prompt: &str) -> Page {
    let mut dialog = sheet(name, prompt, Vec::new());
    dialog.buttons[0].label = "Cancel".into();
    dialog.lay_out(screen)
}
