//! Pages of buttons and text as plain data: what is on them, where, and which button was pressed.
//!
//! A page is laid out afresh each frame, so it is always true to the game and to the screen.

use super::{Command, Counter, Figure, Icon, Line, ScrollArea};
use crate::editor::Handle;
use crate::journey::Reward;
use crate::screen::Rect;
use crate::track::{Medal, TrackId};
use std::borrow::Cow;

/// Layout units. The least width and height of anything that is pressed.
pub const TARGET: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// The one that most players want.
    Primary,
    Plain,
    /// A setting that is on or off.
    Switch(bool),
    /// A setting with several options, whose present one is the button's detail.
    Choice,
    /// A volume at this step.
    Volume(usize),
    /// The caption on a shipped track's picture. The medal is drawn by the button beside it.
    Track(TrackId, Option<Medal>),
    /// The caption on the picture of one of the player's tracks.
    LibraryTrack,
    /// Three dots under the player's medal, at the side of a track's picture.
    More(Option<Medal>),
    /// One of several, of which it is the chosen one or not.
    Tab(bool),
    /// A name that can be changed.
    Name,
    Verdict(Mood),
    /// An icon on a plate, which is dim if it would do nothing.
    Tool(Icon, bool),
    /// One of the editor's handles, with its detail beside it.
    Handle(Handle),
    /// The caption on the picture of a cup, in which the player holds this trophy.
    Prize(Option<Medal>),
    /// An icon over its name.
    Tile(Icon),
    /// A tile in gold, for something new.
    Gift,
    /// An icon beside its name, on glass.
    Pill(Icon),
    /// A stage on the map.
    Node {
        icon: Icon,
        stars: [bool; 3],
        is_open: bool,
        is_chosen: bool,
    },
    /// Something in the hangar.
    Swatch {
        reward: Reward,
        /// One that is not yet open has a lock, or a coin if it is being saved for.
        badge: Option<Icon>,
        is_chosen: bool,
    },
    /// A seat in a match for the guest of this role, and whether it is taken.
    Seat(usize, bool),
    Boost,
    Brake,
    /// The caption on a game's picture, with the button's detail below its name.
    Card,
    /// An icon in a disc.
    Round(Icon),
    /// A replay's timeline, in ticks. It seeks to wherever it is touched.
    Timeline {
        played: u32,
        length: u32,
    },
    /// The dragon's fire zone.
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Waiting,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Its name for scripts. These are part of the page's public interface, so they never change.
    pub id: Cow<'static, str>,
    /// Its name for people.
    pub label: String,
    /// A line more about it, for looks that have room.
    pub detail: String,
    /// The key that does the same, if the player has one to hand.
    pub shortcut: Option<String>,
    pub look: Look,
    /// What it does on release. With none, its touches go on to the game.
    pub command: Option<Command>,
    pub rect: Rect,
    /// Whether it shares a dialog's row with the next or the last.
    pub is_half: bool,
}

impl Button {
    /// A button that has yet to be given its place.
    pub fn new(id: impl Into<Cow<'static, str>>, label: impl Into<String>, look: Look, command: Command) -> Self {
        Self::of(id.into(), label.into(), look, Some(command))
    }

    /// One whose touches go on to the game.
    pub fn zone(id: impl Into<Cow<'static, str>>, label: impl Into<String>, look: Look, rect: Rect) -> Self {
        Self::of(id.into(), label.into(), look, None).at(rect)
    }

    fn of(id: Cow<'static, str>, label: String, look: Look, command: Option<Command>) -> Self {
        Self { id, label, detail: String::new(), shortcut: None, look, command, rect: Rect::default(), is_half: false }
    }

    pub fn tile(id: &'static str, label: &str, icon: Icon, command: Command) -> Self {
        Self::new(id, label, Look::Tile(icon), command)
    }

    pub fn halved(self) -> Self {
        Self { is_half: true, ..self }
    }

    pub fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    pub fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The game's name.
    Logo,
    Plain,
    /// Supporting text.
    Quiet,
    /// The player's own line, or good news.
    Bright,
}

/// Text, which shrinks or wraps if it would not fit its box.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub rect: Rect,
    pub size: f32,
    /// From 0 at the box's left to 1 at its right.
    pub align: f32,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ornament {
    /// These roles on the steps, from the top down.
    Podium([Option<usize>; 3]),
    /// The lesson that is being shown.
    Lesson,
}

/// All that can be read or pressed over the scene, in layout units.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub name: &'static str,
    /// Whether it takes all input. Otherwise it lies over play, and takes only the touches on its buttons.
    pub modal: bool,
    /// Seconds for which a new page ignores presses, so that a thumb that is still playing hits nothing.
    pub guard: f32,
    /// Whether what lies under it is played by tapping, which may go on into the next page.
    pub is_over_tapping: bool,
    /// Whether it brings good news.
    pub celebrates: bool,
    /// The sheet behind its contents.
    pub panel: Option<Rect>,
    pub ornament: Option<(Ornament, Rect)>,
    /// From the back to the front.
    pub figures: Vec<(Figure, Rect)>,
    pub labels: Vec<Label>,
    /// The labels that count up, each by its index.
    pub counters: Vec<(usize, Counter)>,
    /// Its labels and its buttons' captions as they are set, once it is on show.
    pub lines: Vec<Line>,
    /// The first has the focus at first.
    pub buttons: Vec<Button>,
    pub scroll: Option<ScrollArea>,
    /// What the Back key does.
    pub back: Option<Command>,
}

impl Page {
    /// Adds text. `align` is from 0 at the left of `rect` to 1 at its right.
    pub fn say(&mut self, text: &str, rect: Rect, size: f32, align: f32, tone: Tone) {
        self.labels.push(Label { text: text.to_owned(), rect, size, align, tone });
    }

    /// Adds a number that counts up as the page opens.
    pub fn count_up(&mut self, counter: Counter, rect: Rect, align: f32, tone: Tone) {
        self.counters.push((self.labels.len(), counter));
        self.say(&counter.at(1.0), rect, rect.size.y, align, tone);
    }

    pub fn show(&mut self, figure: Figure, rect: Rect) {
        self.figures.push((figure, rect));
    }

    /// Adds a card, and returns the room on it.
    pub fn card(&mut self, rect: Rect) -> Rect {
        self.show(Figure::Card, rect);
        rect.shrunk(10.0)
    }
}
