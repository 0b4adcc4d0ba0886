//! The pages of settings.

use super::pages::{option, sheet};
use super::{Action, Button, Look, Page, Screen, Sheet};
use crate::input::keymap::{Keymap, BINDINGS};
use crate::input::Device;
use crate::save::{Save, Setting};

/// The way to all the others. Keys are left out for a player who is using fingers.
pub fn index(screen: &Screen, device: Device) -> Page {
    let open = |id, label, sheet| Button::new(id, label, Look::Plain, Action::Open(sheet));
    let mut buttons = vec![
        open("sound", "Sound", Sheet::Sound).halved(),
        open("picture", "Picture", Sheet::Picture).halved(),
        open("controls", "Controls", Sheet::Controls).halved(),
    ];
    buttons.extend((device != Device::Touch).then(|| open("keys", "Keys", Sheet::Keys).halved()));
    buttons.push(open("transfer", "Links and files", Sheet::Transfer));
    sheet("settings", "Settings", buttons).lay_out(screen)
}

/// The volumes, and vibration where there is any.
pub fn sound(screen: &Screen, save: &Save, can_vibrate: bool) -> Page {
    let settings =
        [Setting::Music, Setting::Effects, Setting::Mute].into_iter().chain(can_vibrate.then_some(Setting::Haptics));
    sheet("sound", "Sound", settings.map(|setting| option(setting, save)).collect()).lay_out(screen)
}

/// What is drawn, and how.
pub fn picture(screen: &Screen, save: &Save) -> Page {
    let settings = [Setting::Motion, Setting::Quality, Setting::FirstPerson, Setting::Ghost];
    sheet("picture", "Picture", settings.map(|setting| option(setting, save)).into()).lay_out(screen)
}

/// The drone's controls.
pub fn controls(screen: &Screen, save: &Save) -> Page {
    let settings = [Setting::Assist, Setting::Sensitivity, Setting::Invert, Setting::LeftHanded];
    let mut buttons = settings.map(|setting| option(setting, save));
    buttons[0].label +=
        [": a pull to the ring", ": no pull, and faster", ": two sticks, no limit"][save.get(Setting::Assist)];
    sheet("controls", "Controls", buttons.into()).lay_out(screen)
}

/// Every binding with its key.
pub fn keys(screen: &Screen, keymap: &Keymap) -> Page {
    let bindings = (0..).zip(BINDINGS).map(|(index, (key, id, label, _))| Button {
        detail: keymap.name(key),
        ..Button::new(id, label, Look::Choice, Action::Open(Sheet::Rebinding(index)))
    });
    let reset = Button::new("reset-keys", "Reset", Look::Plain, Action::ResetKeys);
    let mut dialog = sheet("keys", "Keys", bindings.chain([reset]).collect());
    dialog.buttons = dialog.buttons.into_iter().map(Button::halved).collect();
    dialog.lay_out(screen)
}

/// Asks for a key for the binding of that index.
pub fn rebinding(screen: &Screen, index: usize) -> Page {
    let mut dialog = sheet("rebinding", &format!("Press a key for {}", BINDINGS[index].2), Vec::new());
    dialog.buttons[0].label = "Cancel".into();
    dialog.lay_out(screen)
}

/// Ways to bring things into the game, and to take progress out.
pub fn transfer(screen: &Screen) -> Page {
    let buttons = vec![
        Button::new("paste", "Paste a challenge link", Look::Plain, Action::Paste),
        Button::new("export", "Export progress", Look::Plain, Action::Export),
        Button::new("import", "Open a file", Look::Plain, Action::OpenFile),
    ];
    sheet("transfer", "Links and files", buttons).lay_out(screen)
}
