//! Links and files, and the space that the save takes.

use super::{not_saved_row, opener, question, sheet};
use crate::profile::Usage;
use crate::screen::Screen;
use crate::ui::dialog::{Dialog, Row};
use crate::ui::words::{grouped, size};
use crate::ui::{Button, Command, Look, Page, Sheet, Tone};

pub const TRACK_REFUSED: &str = "This track cannot be used";
/// The characters in a line of a fault, and the most lines.
const FAULT_LINE: usize = 36;
const FAULT_LINES: usize = 9;

/// Ways to bring things into the game, and to take progress out.
pub fn transfer(screen: &Screen) -> Page {
    let buttons = vec![
        Button::new("paste", "Paste a link", Look::Plain, Command::Paste),
        export(),
        Button::new("import", "Open a file", Look::Plain, Command::OpenFile),
    ];
    sheet("transfer", "Links and files", buttons).lay_out(screen)
}

/// The space used, and the way to free some.
pub fn storage(screen: &Screen, usage: &Usage) -> Page {
    let mut rows = vec![
        Row::new("Space used", size(usage.bytes), Tone::Bright),
        Row::new("Records", grouped(usage.records as u32), Tone::Plain),
        Row::new("Ghosts of past dailies", grouped(usage.old_ghosts as u32), Tone::Plain),
    ];
    rows.extend(usage.not_saved.as_ref().map(not_saved_row));
    if usage.unsaved_records > 0 {
        rows.push(Row::new("Records to export or lose", grouped(usage.unsaved_records as u32), Tone::Bright));
    }
    let mut buttons = vec![export()];
    if usage.old_ghosts > 0 {
        buttons.push(opener("delete-ghosts", "Delete old ghosts", Sheet::ConfirmDelete));
    }
    Dialog { rows, ..sheet("storage", "Storage", buttons) }.lay_out(screen)
}

/// Asks before old ghosts are deleted.
pub fn confirm_delete(screen: &Screen, usage: &Usage) -> Page {
    let rows = vec![
        Row::new("Ghosts of past dailies", grouped(usage.old_ghosts as u32), Tone::Bright),
        Row::new("Your times and scores stay.", "", Tone::Plain),
        Row::new("This cannot be undone.", "", Tone::Quiet),
    ];
    let delete = Button::new("confirm", "Delete", Look::Plain, Command::DeleteOldGhosts);
    Dialog { rows, ..question("delete-ghosts", "Delete old ghosts?", "Keep them", delete) }.lay_out(screen)
}

/// Asks before `arrival`, which has just come, ends the run that the player is on.
pub fn confirm_open(screen: &Screen, arrival: &str, consequence: &str) -> Page {
    let sentences = arrival.split_inclusive(". ").flat_map(|part| part.split_inclusive("! "));
    let mut rows: Vec<Row> = sentences.map(|sentence| Row::new(sentence.trim(), "", Tone::Bright)).take(2).collect();
    rows.push(Row::new(consequence, "", Tone::Plain));
    let open = Button::new("confirm", "Open it", Look::Plain, Command::OpenWaiting);
    Dialog { rows, ..question("open", "Open this now?", "Not now", open) }.lay_out(screen)
}

fn export() -> Button {
    Button::new("export", "Export progress", Look::Plain, Command::Export)
}

/// While a track is checked. `progress` is from 0 to 1.
pub fn checking(screen: &Screen, name: &str, progress: f32) -> Page {
    let rows = vec![
        Row::new(name, "", Tone::Plain),
        Row::new("Checkpoints reached", format!("{:.0}%", 100.0 * progress), Tone::Quiet),
    ];
    let buttons = vec![Button::new("close", "Cancel", Look::Plain, Command::Close)];
    Dialog { rows, buttons, ..sheet("checking", "Checking the track", Vec::new()) }.lay_out(screen)
}

pub fn track_fault(screen: &Screen, fault: &str) -> Page {
    let mut lines: Vec<String> = Vec::new();
    for word in fault.replace('`', "\"").split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < FAULT_LINE => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    let rows = lines.into_iter().take(FAULT_LINES).map(|line| Row::new(line, "", Tone::Plain)).collect();
    Dialog { rows, ..sheet("track-fault", TRACK_REFUSED, Vec::new()) }.lay_out(screen)
}
