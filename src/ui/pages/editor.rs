//! The editor's bars and handles, and the way back to it from a race.

use super::play;
use crate::editor::{stage, Editor, EditorAction, Handle, Item, Piece, Tool, Trouble, Verdict, BAR};
use crate::input::Device;
use crate::screen::{Rect, Screen};
use crate::text::{fill, named, tr};
use crate::track::{Track, TrackFile};
use crate::ui::words::{metres, race_time};
use crate::ui::{Button, Command, Figure, Icon, Look, Mood, Page, TrackAction, TrackRef, TARGET};
use glam::{vec2, Vec2};

const GAP: f32 = BAR - TARGET;
/// The widest that these are.
const NAME_WIDTH: f32 = 200.0;
const VERDICT_WIDTH: f32 = 260.0;
const TAB_WIDTH: f32 = 84.0;
/// Options, on an upright screen.
const MOST_IN_A_ROW: usize = 4;
const OPTION_WIDTH: f32 = 104.0;
/// From the pause button to the way back: past Restart on a wide screen, and past the map on an upright one.
const BESIDE_PAUSE: Vec2 = vec2(-3.0 * TARGET, 0.0);
const BELOW_PAUSE: Vec2 = vec2(0.0, 200.0);

pub fn page(screen: &Screen, editor: &Editor, device: Device) -> Page {
    let back = if editor.selected.is_some() { Command::Editor(EditorAction::Deselect) } else { Command::LeaveEditor };
    let mut page = Page { name: "editor", back: Some(back), ..Page::default() };
    add_top_bar(&mut page, screen, editor);
    add_bottom_bar(&mut page, screen, editor);
    if editor.selected.is_none() && editor.stroke().len() < 2 {
        add_options(&mut page, screen, editor);
    }
    for (handle, rect) in editor.handles() {
        let shortcut = handle.keys().filter(|_| matches!(device, Device::Keys | Device::Mouse)).map(str::to_owned);
        page.buttons.push(Button { shortcut, ..handle_button(handle, rect, editor) });
    }
    page
}

fn action(id: &'static str, label: &str, look: Look, action: EditorAction) -> Button {
    Button::new(id, label, look, Command::Editor(action))
}

fn add_top_bar(page: &mut Page, screen: &Screen, editor: &Editor) {
    let mut bar = screen.safe().cut_top(TARGET);
    let second_row = bar.moved(Vec2::Y * BAR);
    let square = |bar: &mut Rect| Rect { size: Vec2::splat(TARGET), ..bar.cut_left(BAR) };
    page.buttons.push(
        Button::new("close", tr!("back"), Look::Tool(Icon::Back, true), Command::LeaveEditor).at(square(&mut bar)),
    );
    let mut middle = bar.cut_left(bar.size.x - 2.0 * BAR);
    bar.cut_left(GAP);
    page.buttons.push(
        action("undo", tr!("undo"), Look::Tool(Icon::Undo, editor.can_undo()), EditorAction::Undo).at(square(&mut bar)),
    );
    page.buttons.push(
        action("redo", tr!("redo"), Look::Tool(Icon::Redo, editor.can_redo()), EditorAction::Redo).at(square(&mut bar)),
    );

    let name = middle.cut_left(if screen.is_wide() { NAME_WIDTH.min(0.4 * middle.size.x) } else { middle.size.x });
    middle.cut_left(GAP);
    let room = if screen.is_wide() { middle } else { second_row };
    let (words, mood) = verdict(editor);
    let rect =
        room.place(vec2(room.size.x.min(VERDICT_WIDTH + 60.0 * f32::from(mood != Mood::Good)), TARGET), 0.5, 0.0);
    page.buttons.push(action("verdict", &words, Look::Verdict(mood), EditorAction::ShowVerdict).at(rect));
    if editor.track().is_some() {
        let rename = Command::Track(TrackAction::Rename, TrackRef::Library(editor.draft().id));
        page.buttons.push(Button::new("rename", &editor.file().name, Look::Name, rename).at(name));
    }
}

fn verdict(editor: &Editor) -> (String, Mood) {
    match (editor.verdict(), editor.track()) {
        (Verdict::Flyable(Some(time)), _) => (tr!("editor.flyable", time = race_time(time)), Mood::Good),
        (Verdict::Flyable(None), _) => (tr!("editor.flyable-untimed").to_owned(), Mood::Good),
        (Verdict::Faulty(waypoint, trouble), Some(track)) => (trouble_at(track, waypoint, trouble), Mood::Bad),
        (Verdict::Checking, _) => {
            let flown = tr!("unit.percent", n = (100.0 * editor.trial_progress()) as u32);
            (format!("{} {flown}", tr!("editor.trying")), Mood::Waiting)
        }
        _ => (tr!("editor.draw-one").to_owned(), Mood::Waiting),
    }
}

/// What is wrong at a waypoint, by the number that it has on screen.
pub fn trouble_at(track: &Track, waypoint: usize, trouble: Trouble) -> String {
    let number = track.waypoints[..=waypoint].iter().filter(|each| each.checkpoint).count();
    let which = match number {
        _ if !track.waypoints[waypoint].checkpoint => tr!("editor.point-after", n = number),
        1 => tr!("editor.the-start").to_owned(),
        _ => tr!("editor.gate-number", n = number),
    };
    fill(named("trouble", format!("{trouble:?}")), &[("gate", &which)])
}

fn add_bottom_bar(page: &mut Page, screen: &Screen, editor: &Editor) {
    let mut bar = screen.safe().place(vec2(screen.safe().size.x, TARGET), 0.0, 1.0);
    let tabs = if screen.is_wide() {
        bar.cut_left((4.0 * TAB_WIDTH).min(0.58 * bar.size.x))
    } else {
        bar.moved(Vec2::NEG_Y * BAR)
    };
    let placing = if let Tool::Place(piece) = editor.tool { piece } else { Piece::Block };
    let tools = [
        ("tool-draw", tr!("editor.draw"), Tool::Draw),
        ("tool-gate", tr!("editor.gate"), Tool::Gate),
        ("tool-place", tr!("editor.place"), Tool::Place(placing)),
        ("tool-scene", tr!("editor.scene"), Tool::Scene),
    ];
    page.figures.push((Figure::Glass, tabs));
    for (index, (id, label, tool)) in tools.into_iter().enumerate() {
        let tab = action(id, label, Look::Tab(tool == editor.tool), EditorAction::Choose(tool));
        page.buttons.push(tab.at(tabs.cell(index, tools.len(), 1, 0.0)));
    }
    if editor.track().is_none() {
        return;
    }
    let width = if screen.is_wide() { (bar.size.x - 2.0 * GAP).min(270.0) } else { bar.size.x };
    let mut right = bar.place(vec2(width, TARGET), 1.0, 0.0);
    let share = Command::Track(TrackAction::Share, TrackRef::Library(editor.draft().id));
    page.buttons.push(Button::new("share", tr!("share"), Look::Plain, share).at(right.cut_left(0.4 * width)));
    right.cut_left(GAP);
    page.buttons.push(Button::new("fly", tr!("editor.fly"), Look::Primary, Command::FlyDraft).at(right));
}

/// What goes with the tool: down the side of a wide screen, and above the tabs on an upright one.
fn add_options(page: &mut Page, screen: &Screen, editor: &Editor) {
    let piece = |piece: Piece| {
        let ((id, label), tool) = (piece_words(piece), Tool::Place(piece));
        action(id, label, Look::Tab(tool == editor.tool), EditorAction::Choose(tool))
    };
    let buttons = match (editor.tool, editor.track()) {
        (Tool::Place(_), _) => Piece::ALL.map(piece).into(),
        (Tool::Draw, _) => vec![
            action("surprise", tr!("editor.surprise"), Look::Plain, EditorAction::Surprise),
            Button::new("tracks", tr!("editor.copy-one"), Look::Plain, Command::CopyATrack),
        ],
        (Tool::Scene, Some(track)) => scene_choices(editor.file(), track),
        (Tool::Gate | Tool::Scene, _) => return,
    };
    let (stage, are_tabs) = (stage(screen), matches!(editor.tool, Tool::Place(_)));
    let gap = if are_tabs { 0.0 } else { GAP };
    let rows = if screen.is_wide() {
        (((stage.size.y + gap) / (TARGET + gap)) as usize).clamp(1, buttons.len())
    } else {
        buttons.len().div_ceil(MOST_IN_A_ROW)
    };
    let columns = buttons.len().div_ceil(rows);
    let rows = buttons.len().div_ceil(columns);
    let size = vec2(OPTION_WIDTH + gap, TARGET + gap) * vec2(columns as f32, rows as f32) - gap;
    let rect = stage.place(size.min(stage.size), 0.0, 1.0);
    page.figures.extend(are_tabs.then_some((Figure::Glass, rect)));
    page.buttons.extend((0..).zip(buttons).map(|(index, button)| button.at(rect.cell(index, columns, rows, gap))));
}

fn piece_words(piece: Piece) -> (&'static str, &'static str) {
    match piece {
        Piece::Block => ("place-block", tr!("piece.block")),
        Piece::Pillar => ("place-pillar", tr!("piece.pillar")),
        Piece::Hill => ("place-hill", tr!("piece.hill")),
        Piece::Updraft => ("place-updraft", tr!("piece.updraft")),
        Piece::Downdraft => ("place-downdraft", tr!("piece.downdraft")),
        Piece::Bonus => ("place-bonus", tr!("piece.bonus")),
        Piece::Swinger => ("place-swinger", tr!("piece.swinger")),
    }
}

fn scene_choices(file: &TrackFile, track: &Track) -> Vec<Button> {
    let choice = |id, label, detail: String, next| action(id, label, Look::Choice, next).with_detail(detail);
    let mut choices = vec![
        choice(
            "setting",
            tr!("editor.setting"),
            named("theme", format!("{:?}", file.theme.unwrap_or_default())).to_owned(),
            EditorAction::NextTheme,
        ),
        choice(
            "time",
            tr!("editor.time"),
            named("time", format!("{:?}", track.time_of_day())).to_owned(),
            EditorAction::NextTime,
        ),
        choice(
            "shape",
            tr!("editor.shape"),
            if track.is_open { tr!("sprint") } else { tr!("editor.loop") }.to_owned(),
            EditorAction::ToggleOpen,
        ),
    ];
    choices.extend(
        (!track.is_open).then(|| choice("laps", tr!("setting.laps"), track.laps.to_string(), EditorAction::NextLaps)),
    );
    choices
}

/// Its touches go on to the editor. Its detail is the figure that it changes.
fn handle_button(handle: Handle, rect: Rect, editor: &Editor) -> Button {
    let (id, label) = match handle {
        Handle::Raise => ("raise", tr!("handle.raise")),
        Handle::Turn => ("turn", tr!("handle.turn")),
        Handle::Resize => ("resize", tr!("handle.resize")),
        Handle::Change => ("change", tr!("handle.change")),
        Handle::Delete => ("delete", tr!("delete")),
        Handle::Orbit => ("orbit", tr!("handle.orbit")),
    };
    let detail = editor.selected.zip(editor.track()).map(|(item, track)| match (handle, item) {
        (Handle::Raise, _) => metres(item.height(editor.file(), track).round() as u32),
        (Handle::Resize, _) => metres(item.width(editor.file(), track).round() as u32),
        (Handle::Change, Item::Gate(index)) if !track.waypoints[index].checkpoint => tr!("gate.hidden").to_owned(),
        (Handle::Change, Item::Gate(index)) => {
            named("gate", format!("{:?}", editor.file().waypoints[index].gate.unwrap_or_default())).to_owned()
        }
        _ => String::new(),
    });
    Button::zone(id, label, Look::Handle(handle), rect).with_detail(detail.unwrap_or_default())
}

/// Gives a page of a race on the editor's track the way back. On a menu that takes the place of the way onward.
pub fn add_way_back(page: &mut Page, screen: &Screen) {
    let edit = |look| Button::new("edit", tr!("edit"), look, Command::BackToEditor);
    if !page.modal {
        let place = play::corner(screen).moved(if screen.is_wide() { BESIDE_PAUSE } else { BELOW_PAUSE });
        return page.buttons.push(edit(Look::Tool(Icon::Pencil, true)).at(place));
    }
    let onward = ["tracks", "menu"].into_iter().find_map(|id| page.buttons.iter().position(|button| button.id == id));
    if let Some(index) = onward {
        page.buttons[index] = edit(Look::Tile(Icon::Pencil)).at(page.buttons[index].rect);
        page.back = Some(Command::BackToEditor);
    }
}
