//! A present page as a released one. A button for something newer is there, with no action.

use super::{Action, Button, Look, Ornament, Page, Rect, Setting, Sheet};
use crate::track::Medal;
use crate::ui::{self, Command};
use std::borrow::Cow;

impl From<&ui::Page> for Page {
    fn from(page: &ui::Page) -> Self {
        Self {
            name: page.name,
            modal: page.modal,
            guard: page.guard,
            celebrates: page.celebrates,
            panel: page.panel,
            ornament: page
                .ornament
                .map(|(each, rect)| (ornament(each), rect))
                .or_else(|| page.figures.iter().find_map(medal)),
            labels: page.labels.clone(),
            buttons: page.buttons.iter().map(button).collect(),
            back: page.back.and_then(action),
        }
    }
}

/// As much of a released page as the cursor looks at.
pub fn outline(page: &Page) -> ui::Page {
    let buttons = page.buttons.iter().map(|button| {
        let look = match button.look {
            Look::Timeline(played, length) => ui::Look::Timeline { played, length },
            _ => ui::Look::Plain,
        };
        let command = button.action.and(Some(Command::Close));
        ui::Button { command, ..ui::Button::zone(button.id, "", look, button.rect) }
    });
    ui::Page { name: page.name, modal: page.modal, guard: page.guard, buttons: buttons.collect(), ..Default::default() }
}

fn button(button: &ui::Button) -> Button {
    Button {
        id: match button.id {
            Cow::Borrowed(id) => id,
            Cow::Owned(_) => "track",
        },
        label: button.label.clone(),
        detail: button.detail.clone(),
        look: look(button.look),
        action: button.command.and_then(action),
        rect: button.rect,
    }
}

fn look(look: ui::Look) -> Look {
    let level = |medal: Option<Medal>| medal.map_or(0, |medal| medal.min(Medal::Gold).level());
    match look {
        ui::Look::Primary => Look::Primary,
        ui::Look::Plain
        | ui::Look::LibraryTrack
        | ui::Look::More(_)
        | ui::Look::Tab(_)
        | ui::Look::Name
        | ui::Look::Tile(_)
        | ui::Look::Gift
        | ui::Look::Hoard
        | ui::Look::Node { .. }
        | ui::Look::Swatch { .. }
        | ui::Look::Verdict(_)
        | ui::Look::Sign(..)
        | ui::Look::Handle(_) => Look::Plain,
        ui::Look::Switch(on) => Look::Switch(on),
        ui::Look::Choice => Look::Choice,
        ui::Look::Volume(step) => Look::Volume(step),
        ui::Look::Card(mode) => Look::Card(mode),
        ui::Look::Icon(icon) => Look::Icon(icon),
        ui::Look::Fire => Look::Fire,
        ui::Look::Track(id, medal) => Look::Track(id.number() as usize, level(medal)),
        ui::Look::Prize(medal) => Look::Prize(level(medal)),
        ui::Look::Boost => Look::Pedal(1.0),
        ui::Look::Brake => Look::Pedal(-1.0),
        ui::Look::Timeline { played, length } => Look::Timeline(played, length),
    }
}

fn medal((figure, rect): &(ui::Figure, Rect)) -> Option<(Ornament, Rect)> {
    let ui::Figure::Medal(Some(medal)) = *figure else { return None };
    Some((Ornament::Medal(medal.min(Medal::Gold).level()), *rect))
}

fn ornament(ornament: ui::Ornament) -> Ornament {
    match ornament {
        ui::Ornament::Podium(seats) => Ornament::Podium(seats),
        ui::Ornament::Lesson => Ornament::Lesson,
    }
}

fn action(command: Command) -> Option<Action> {
    Some(match command {
        Command::Pick(id) => Action::Pick(id.number() as usize),
        Command::Open(each) => Action::Open(sheet(each)?),
        Command::Cycle(setting) => Action::Cycle(Setting::released(setting)?),
        Command::Play(mode) => Action::Play(mode),
        Command::StartCup(number) => Action::StartCup(number),
        Command::NextRound => Action::NextRound,
        Command::Daily => Action::Daily,
        Command::DailyRaid => Action::DailyRaid,
        Command::Learn(mode) => Action::Learn(mode),
        Command::Skip => Action::Skip,
        Command::ResetKeys => Action::ResetKeys,
        Command::FullScreen => Action::FullScreen,
        Command::Pause => Action::Pause,
        Command::Resume => Action::Resume,
        Command::Retry => Action::Retry,
        Command::Title => Action::Title,
        Command::Respawn => Action::Respawn,
        Command::ChaseBest => Action::ChaseBest,
        Command::Close => Action::Close,
        Command::Watch => Action::Watch,
        Command::Seek(tick) => Action::Seek(tick),
        Command::ChangeSpeed => Action::ChangeSpeed,
        Command::Share => Action::Share,
        Command::SaveReplay => Action::SaveReplay,
        Command::Export => Action::Export,
        Command::OpenFile => Action::OpenFile,
        Command::Paste => Action::Paste,
        Command::Leave => Action::Leave,
        _ => return None,
    })
}

fn sheet(sheet: ui::Sheet) -> Option<Sheet> {
    Some(match sheet {
        ui::Sheet::Settings => Sheet::Settings,
        ui::Sheet::Controls => Sheet::Controls,
        ui::Sheet::Sound => Sheet::Sound,
        ui::Sheet::Picture => Sheet::Picture,
        ui::Sheet::Keys => Sheet::Keys,
        ui::Sheet::Rebinding(index) => Sheet::Rebinding(index),
        ui::Sheet::Help => Sheet::Help,
        ui::Sheet::Tracks => Sheet::Tracks,
        ui::Sheet::Cups => Sheet::Cups,
        ui::Sheet::Missions => Sheet::Missions,
        ui::Sheet::Podium => Sheet::Podium,
        ui::Sheet::Transfer => Sheet::Transfer,
        _ => return None,
    })
}
