//! Links and files, and the space that the save takes.

use super::{not_saved_row, plain, question, settings, sheet};
use crate::profile::Usage;
use crate::screen::Screen;
use crate::text::tr;
use crate::ui::dialog::{Dialog, Row};
use crate::ui::words::{grouped, size};
use crate::ui::{Button, Command, Icon, Look, Page, Sheet, Tone};

/// Ways to bring things into the game, and to take progress out.
pub fn transfer(screen: &Screen, is_forgetful: bool) -> Page {
    let mut buttons = vec![
        Button::new("paste", tr!("transfer.paste"), Look::Plain, Command::Paste),
        export(),
        Button::new("import", tr!("transfer.open"), Look::Plain, Command::OpenFile),
    ];
    if is_forgetful {
        buttons.push(plain("carry", tr!("carry.keep"), Command::Open(Sheet::Carry)));
    }
    settings::panel(screen, "transfer", tr!("transfer"), Icon::Share, buttons)
}

/// How to take progress from a browser that forgets it to the home screen, or out of a frame.
pub fn carry(screen: &Screen, is_in_a_frame: bool) -> Page {
    let (steps, label) = if is_in_a_frame {
        (tr!("carry.from-frame"), tr!("carry.open-tab"))
    } else {
        (tr!("carry.to-home-screen"), tr!("carry.copy"))
    };
    let buttons = vec![Button::new("confirm", label, Look::Primary, Command::Carry), export()];
    Dialog { rows: vec![Row::text(steps, Tone::Plain)], ..sheet("carry", tr!("carry.keep"), buttons) }.lay_out(screen)
}

/// The space used, and the way to free some.
pub fn storage(screen: &Screen, usage: &Usage) -> Page {
    let mut rows = vec![
        Row::new(tr!("storage.used"), size(usage.bytes), Tone::Bright),
        Row::new(tr!("storage.records"), grouped(usage.records as u32), Tone::Plain),
        Row::new(tr!("storage.ghosts"), grouped(usage.old_ghosts as u32), Tone::Plain),
    ];
    rows.extend(usage.not_saved.as_ref().map(not_saved_row));
    if usage.unsaved_records > 0 {
        rows.push(Row::new(tr!("storage.unsaved"), grouped(usage.unsaved_records as u32), Tone::Bright));
    }
    let mut buttons = vec![export()];
    if usage.old_ghosts > 0 {
        buttons.push(plain("delete-ghosts", tr!("storage.delete"), Command::Open(Sheet::ConfirmDelete)));
    }
    Dialog { rows, ..sheet("storage", tr!("storage"), buttons) }.lay_out(screen)
}

/// Asks before old ghosts are deleted.
pub fn confirm_delete(screen: &Screen, usage: &Usage) -> Page {
    let rows = vec![
        Row::new(tr!("storage.ghosts"), grouped(usage.old_ghosts as u32), Tone::Bright),
        Row::new(tr!("storage.stay"), "", Tone::Plain),
        Row::new(tr!("storage.final"), "", Tone::Quiet),
    ];
    let delete = Button::new("confirm", tr!("delete"), Look::Plain, Command::DeleteOldGhosts);
    Dialog { rows, ..question("delete-ghosts", tr!("storage.ask"), tr!("storage.keep"), delete) }.lay_out(screen)
}

/// Asks before `arrival`, which has just come, ends the run that the player is on.
pub fn confirm_open(screen: &Screen, arrival: &str, consequence: &str) -> Page {
    let rows = vec![Row::text(arrival, Tone::Bright), Row::text(consequence, Tone::Plain)];
    let open = Button::new("confirm", tr!("open.confirm"), Look::Plain, Command::OpenWaiting);
    Dialog { rows, ..question("open", tr!("open.ask"), tr!("open.not-now"), open) }.lay_out(screen)
}

fn export() -> Button {
    Button::new("export", tr!("transfer.export"), Look::Plain, Command::Export)
}

/// While a track is checked. `progress` is from 0 to 1.
pub fn checking(screen: &Screen, name: &str, progress: f32) -> Page {
    let rows = vec![
        Row::new(name, "", Tone::Plain),
        Row::new(tr!("checking.reached"), tr!("unit.percent", n = (100.0 * progress) as u32), Tone::Quiet),
    ];
    let buttons = vec![Button::new("close", tr!("cancel"), Look::Plain, Command::Close)];
    Dialog { rows, buttons, ..sheet("checking", tr!("checking"), Vec::new()) }.lay_out(screen)
}

pub fn track_fault(screen: &Screen, fault: &str) -> Page {
    let rows = vec![Row::text(fault.replace('`', "\"").split_whitespace().collect::<Vec<_>>().join(" "), Tone::Plain)];
    Dialog { rows, ..sheet("track-fault", tr!("track.refused"), Vec::new()) }.lay_out(screen)
}
