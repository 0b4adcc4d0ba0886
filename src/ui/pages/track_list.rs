//! The list of races: each cup with its tracks, and then the player's own. Only the rows that are on show are laid out.

use super::track::Listed;
use super::{cups, option, plain, primary, question};
use crate::profile::{LibraryTrack, Profile, Setting};
use crate::rules::drone::cup::{ALL_CUPS, ROUNDS};
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::track::{ShippedTracks, TrackId};
use crate::ui::dialog::{Dialog, Row};
use crate::ui::typeset::TRACK_CAPTION;
use crate::ui::{
    Button, Command, Figure, Icon, Look, Page, QuickPlay, ScrollArea, Sheet, Tone, TrackAction, TrackRef, TARGET,
};
use glam::{vec2, Vec2};
use std::borrow::Cow;

const GAP: f32 = 8.0;
/// Layout units of the next row that show, so that there is seen to be more.
const PEEK: f32 = 16.0;
/// The side of the little map on a card.
const OUTLINE: f32 = 28.0;
/// The width in which a cup and its tracks fit one row.
const ROOM_FOR_A_CUP: f32 = 680.0;

/// One place on the list.
enum Slot<'a> {
    Cup(usize),
    Shipped(TrackId),
    New,
    /// With its index in the library.
    Library(usize, &'a LibraryTrack),
    Deleted(&'a LibraryTrack),
    EmptyBin,
}

/// How the list is cut into rows.
struct Grid {
    /// The cards in each row of a cup, and in each of the player's own.
    cup: &'static [usize],
    own: usize,
    /// The rows that are on show at once.
    shown: usize,
}

impl Grid {
    fn of(screen: &Screen) -> Self {
        if screen.is_wide() && screen.safe().size.x > ROOM_FOR_A_CUP {
            Self { cup: &[1 + ROUNDS], own: 4, shown: 2 }
        } else if screen.is_wide() {
            Self { cup: &[1, ROUNDS], own: 4, shown: 2 }
        } else {
            Self { cup: &[1, 2, 2], own: 2, shown: 4 }
        }
    }

    /// The cards in each row, for ever.
    fn widths(&self) -> impl Iterator<Item = usize> {
        self.cup.repeat(ALL_CUPS.len()).into_iter().chain(std::iter::repeat(self.own))
    }
}

/// The row with which the player's own part begins.
pub fn first_own_row(screen: &Screen) -> usize {
    ALL_CUPS.len() * Grid::of(screen).cup.len()
}

/// The list, with the row of the index `top` at the top, over the options for racing. A tap on a track starts it.
pub fn page(screen: &Screen, shipped: &ShippedTracks, profile: &Profile, top: f32) -> Page {
    let (size, option_rows) = if screen.is_wide() { (vec2(800.0, 400.0), 1) } else { (vec2(400.0, 760.0), 2) };
    let mut area = screen.safe().place(size.min(screen.safe().size), 0.5, 0.5);
    let rect = area.cut_top(area.size.y - (TARGET + GAP) * option_rows as f32);
    area.cut_top(GAP);

    let (slots, grid) = (slots(profile), Grid::of(screen));
    let own_slots = slots.len() - ALL_CUPS.len() * (1 + ROUNDS);
    let (rows, shown_rows) = (first_own_row(screen) + own_slots.div_ceil(grid.own), grid.shown);
    let pitch = ((rect.size.y - PEEK) / shown_rows as f32).max(1.0);
    let list = ScrollArea { rect, pitch, last_row: rows.saturating_sub(shown_rows) };
    let top = top.min(list.last_row as f32);
    let mut page =
        Page { name: "tracks", modal: true, scroll: Some(list), back: Some(Command::Close), ..Page::default() };
    let mut slots = slots.iter();
    for (index, width) in grid.widths().enumerate().take(top as usize + shown_rows + 2) {
        // A card that is on its way out is squeezed against the edge.
        let y = rect.corner.y + (index as f32 - top) * pitch;
        let (upper, lower) = (y.max(rect.corner.y), (y + pitch - GAP).min(rect.end().y));
        let row = Rect::new(rect.corner.x, upper, rect.size.x, lower - upper);
        for (column, slot) in slots.by_ref().take(width).enumerate().filter(|_| row.size.y > 2.0) {
            add_card(&mut page, slot, row.cell(column, width, 1, GAP), shipped, profile);
        }
    }
    let thumb = vec2(4.0, (rect.size.y * shown_rows as f32 / rows as f32).max(24.0));
    let track_of_thumb = rect.moved(Vec2::X * 7.0);
    page.figures.push((Figure::ScrollThumb, track_of_thumb.place(thumb, 1.0, top / list.last_row.max(1) as f32)));

    let corner = Rect { size: vec2(TARGET, TARGET), ..area.cut_left(TARGET + GAP) };
    page.buttons.push(Button::new("close", tr!("back"), Look::Round(Icon::Close), Command::Close).at(corner));
    let own_row = first_own_row(screen).min(list.last_row);
    let options = options(shipped, profile, Some(own_row).filter(|&row| top.round() < row as f32));
    let across = grid.own.max(options.len().div_ceil(option_rows));
    for (index, button) in options.into_iter().enumerate() {
        page.buttons.push(button.at(area.cell(index, across, option_rows, GAP)));
    }
    page
}

/// The bin comes last.
fn slots(profile: &Profile) -> Vec<Slot<'_>> {
    let cup = |number| {
        let tracks = TrackId::all().skip(number * ROUNDS).take(ROUNDS).map(Slot::Shipped);
        std::iter::once(Slot::Cup(number)).chain(tracks)
    };
    let mut slots: Vec<Slot> = (0..ALL_CUPS.len()).flat_map(cup).chain([Slot::New]).collect();
    slots.extend(profile.library().iter().enumerate().map(|(index, track)| Slot::Library(index, track)));
    slots.extend(profile.bin().iter().map(|track| Slot::Deleted(track)));
    if !profile.bin().is_empty() {
        slots.push(Slot::EmptyBin);
    }
    slots
}

fn add_card(page: &mut Page, slot: &Slot, mut rect: Rect, shipped: &ShippedTracks, profile: &Profile) {
    let is_pressable = rect.size.y >= TARGET;
    let (id, listed) = match *slot {
        Slot::Shipped(id) => (Cow::Borrowed(id.name()), Listed::shipped(id, shipped, profile)),
        Slot::Library(index, track) => (format!("own-{index}").into(), Listed::of_library(track, profile)),
        Slot::Cup(_) | Slot::New | Slot::Deleted(_) | Slot::EmptyBin if !is_pressable => {
            return page.figures.push((Figure::Card, rect))
        }
        Slot::Cup(number) => return cups::add_card(page, number, rect, shipped, profile),
        Slot::New => {
            return page
                .buttons
                .push(Button::new("new-track", tr!("tracks.new"), Look::Plain, Command::NewTrack).at(rect))
        }
        Slot::EmptyBin => {
            return page
                .buttons
                .push(plain("empty-bin", tr!("bin.empty"), Command::Open(Sheet::ConfirmEmptyBin)).at(rect))
        }
        Slot::Deleted(track) => {
            let restore = Command::Track(TrackAction::Restore, TrackRef::Library(track.id));
            let button = Button::new(format!("restore-{:x}", track.id.0), &track.name, Look::Choice, restore);
            return page.buttons.push(button.with_detail(tr!("bin.restore")).at(rect));
        }
    };
    page.show(Figure::of_track(listed.track.as_ref()), rect);
    if let Some(track) = listed.track.clone().filter(|_| rect.size.y > TRACK_CAPTION + 2.0 * OUTLINE) {
        page.show(Figure::Outline(track), rect.shrunk(10.0).place(Vec2::splat(OUTLINE), 0.0, 0.0));
    }
    if !is_pressable {
        return;
    }
    let (look, command) = match listed.reference {
        TrackRef::Shipped(id) => (Look::Track(id, listed.medal), Command::Pick(id)),
        own if listed.track.is_some() => (Look::LibraryTrack, Command::Track(TrackAction::Race, own)),
        own => (Look::LibraryTrack, Command::Track(TrackAction::Edit, own)),
    };
    let more = Command::Open(Sheet::Track(listed.reference));
    let more =
        Button::new(format!("about-{id}"), tr!("tracks.about", name = listed.name), Look::More(listed.medal), more);
    let main = rect.cut_left((rect.size.x - TARGET).max(0.0));
    page.buttons.push(Button::new(id, &listed.name, look, command).with_detail(listed.caption()).at(main));
    page.buttons.push(more.at(rect));
}

/// `own_row` is where the player's tracks begin, unless the list is there already.
fn options(shipped: &ShippedTracks, profile: &Profile, own_row: Option<usize>) -> Vec<Button> {
    let settings: &[Setting] = if profile.settings().time_trial {
        &[Setting::TimeTrial]
    } else {
        &[Setting::TimeTrial, Setting::Level, Setting::Rivals, Setting::Laps]
    };
    let mut options: Vec<Button> = settings.iter().map(|&setting| option(setting, profile)).collect();
    let jump = match own_row {
        Some(row) => Button::new("your-tracks", tr!("tracks.go-to"), Look::Choice, Command::ScrollTo(row))
            .with_detail(tr!("track.yours")),
        None => Button::new("first-tracks", tr!("tracks.go-to"), Look::Choice, Command::ScrollTo(0))
            .with_detail(tr!("tracks.top")),
    };
    let race = primary("play-dash", tr!("fly"), Command::Play(QuickPlay::Dash));
    options.extend([jump, race.with_detail(&shipped.get(profile.settings().track).name)]);
    options
}

pub fn confirm_empty_bin(screen: &Screen, count: usize) -> Page {
    let rows =
        vec![Row::new(tr!("tracks"), count.to_string(), Tone::Bright), Row::text(tr!("storage.final"), Tone::Quiet)];
    let empty = plain("confirm", tr!("delete"), Command::EmptyBin);
    Dialog { rows, ..question("empty-bin", tr!("bin.empty"), tr!("storage.keep"), empty) }.lay_out(screen)
}
