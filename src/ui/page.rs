//! Pages of buttons and text as plain data: what is on them, where, and which button was pressed.
//!
//! A page is laid out afresh each frame, so it is always true to the game and to the screen.

use super::{Command, Mode, QrCode, ScrollArea};
use crate::coach::Review;
use crate::editor::Handle;
use crate::screen::Rect;
use crate::track::{Medal, MedalTimes, Track, TrackId};
use std::borrow::Cow;
use std::rc::Rc;

/// Layout units. The least width and height of anything that is pressed.
pub const TARGET: f32 = 48.0;

/// How a button is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// The one that most players want.
    Primary,
    /// Any other.
    Plain,
    /// A setting that is on or off.
    Switch(bool),
    /// A setting with several options, whose present one is the button's detail.
    Choice,
    /// A volume at this step.
    Volume(usize),
    /// The caption on a shipped track's picture. The medal is drawn by the button beside it.
    Track(TrackId, Option<Medal>),
    /// The same for one of the player's.
    LibraryTrack,
    /// Three dots under the player's medal, at the side of a track's picture.
    More(Option<Medal>),
    /// One of several, of which it is the chosen one or not.
    Tab(bool),
    /// A name that can be changed.
    Name,
    /// The editor's verdict.
    Verdict(Mood),
    /// A sign on a plate, which is dim if it would do nothing.
    Sign(Sign, bool),
    /// One of the editor's handles, with its detail beside it.
    Handle(Handle),
    /// A plain one with a medal on it, or the place for one.
    Prize(Option<Medal>),
    /// The drone's boost.
    Boost,
    /// The drone's brake.
    Brake,
    /// A game's picture, with the button's detail below its name.
    Card(Mode),
    /// A sign in a disc.
    Icon(Icon),
    /// A replay's timeline, in ticks. It seeks to wherever it is touched.
    Timeline { played: u32, length: u32 },
    /// The dragon's fire zone.
    Fire,
}

/// A sign on a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    /// Two bars.
    Pause,
    /// A triangle.
    Play,
    /// A cross.
    Close,
    /// An arrow in a circle.
    Retry,
    /// A cog.
    Settings,
    /// An arrow into a tray.
    Save,
    /// A question mark.
    Help,
    /// A loudspeaker, sounding or struck out.
    Speaker(bool),
    /// Four corners.
    FullScreen,
}

/// The signs that came after the released icons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Back,
    Undo,
    Redo,
    Edit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Waiting,
    Good,
    Bad,
}

/// Something to press.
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
    /// How it is drawn.
    pub look: Look,
    /// What it does on release. With none, its touches go on to the game.
    pub command: Option<Command>,
    /// Where it is.
    pub rect: Rect,
    /// Whether it shares a dialog's row with the next or the last.
    pub is_half: bool,
}

impl Button {
    /// A button that has yet to be given its place.
    pub fn new(id: impl Into<Cow<'static, str>>, label: impl Into<String>, look: Look, command: Command) -> Self {
        Self { command: Some(command), ..Self::zone(id, label, look, Rect::default()) }
    }

    /// One whose touches go on to the game.
    pub fn zone(id: impl Into<Cow<'static, str>>, label: impl Into<String>, look: Look, rect: Rect) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            detail: String::new(),
            shortcut: None,
            look,
            command: None,
            rect,
            is_half: false,
        }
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

/// How much a label stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The game's name.
    Logo,
    /// Ordinary text.
    Plain,
    /// Supporting text.
    Quiet,
    /// The player's own line, or good news.
    Bright,
}

/// A line of text. It shrinks if it would not fit its box.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// The words.
    pub text: String,
    /// Its box.
    pub rect: Rect,
    /// The type size.
    pub size: f32,
    /// From 0 at the box's left to 1 at its right.
    pub align: f32,
    /// How much it stands out.
    pub tone: Tone,
}

/// A picture on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ornament {
    /// A medal.
    Medal(Medal),
    /// These seats on the steps, from the top down.
    Podium([usize; 3]),
    /// The dragon of this number.
    Dragon(usize),
    /// The lesson that is being shown.
    Lesson,
}

/// Something that is drawn under a page's text.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A ground for one part of the page.
    Card,
    /// A band behind the player's own row.
    Highlight,
    /// The drone of this seat.
    Drone(usize),
    /// The medals in a row, and how far along them a `time` in milliseconds has come.
    Ladder {
        times: MedalTimes,
        time: u32,
    },
    /// The track, coloured by the time lost on each leg.
    LossMap(Rc<Review>),
    /// A track from above, on the colours of its setting. One with a fault has no picture.
    TrackPicture {
        track: Option<Rc<Track>>,
        has_caption: bool,
    },
    /// A dark ground for tabs or for words over the world.
    Glass,
    /// How far down a list is.
    ScrollThumb,
    QrCode(Rc<QrCode>),
}

/// All that can be read or pressed over the scene, in layout units.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// Tells one page from another.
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
    /// Its picture.
    pub ornament: Option<(Ornament, Rect)>,
    /// From the back to the front.
    pub figures: Vec<(Figure, Rect)>,
    /// Its text.
    pub labels: Vec<Label>,
    /// Its buttons. The first has the focus at first.
    pub buttons: Vec<Button>,
    /// The part of it that scrolls.
    pub scroll: Option<ScrollArea>,
    /// What the Back key does.
    pub back: Option<Command>,
}
