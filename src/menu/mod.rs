//! Pages of buttons and text as plain data: what is on them, where, and which button was pressed.
//!
//! A page is laid out afresh each frame, so it is always true to the game and to the screen.

mod cursor;
mod dialog;
pub mod lessons;
pub mod pages;
pub mod results;
mod screen;
pub mod settings;
pub mod tracks;
pub mod words;

pub use cursor::{Cursor, Response};
pub use screen::{Insets, Rect, Screen};

use crate::save::Setting;

/// Layout units. The least width and height of anything that is pressed.
pub const TARGET: f32 = 48.0;

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Drone Dash.
    Dash,
    /// Dragon Attack.
    Dragon,
    /// Dragon Attack, by the classic scheme.
    Classic,
}

/// A page that opens over another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    /// The settings.
    Settings,
    /// The settings of the drone's controls.
    Controls,
    /// The volumes.
    Sound,
    /// The settings of the picture.
    Picture,
    /// What each key does.
    Keys,
    /// Waits for a key to give to the binding of this index.
    Rebinding(usize),
    /// The controls in brief, and the lessons.
    Help,
    /// The track picker.
    Tracks,
    /// The cups.
    Cups,
    /// The dragon's missions, and the dragons that they unlock.
    Missions,
    /// The end of a cup.
    Podium,
    /// Links and files, in and out.
    Transfer,
}

/// What a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Start a game.
    Play(Mode),
    /// Race the shipped track of this number.
    Pick(usize),
    /// Start the cup of this number.
    StartCup(usize),
    /// Go on to the cup's next race, or its podium.
    NextRound,
    /// Fly the day's track.
    Daily,
    /// Raid the day's country.
    DailyRaid,
    /// Take a game's lessons again.
    Learn(Mode),
    /// Leave out the lessons that remain.
    Skip,
    /// Give every key its usual job.
    ResetKeys,
    /// Fill the screen, or stop doing so.
    FullScreen,
    /// Stop the clock.
    Pause,
    /// Start it again.
    Resume,
    /// Start the same game afresh.
    Retry,
    /// Go to the title page.
    Title,
    /// Put the drone back at its last checkpoint.
    Respawn,
    /// Fly the country of the best raid, beside its ghost.
    ChaseBest,
    /// Open a page over this one.
    Open(Sheet),
    /// Close the page on top, or the replay.
    Close,
    /// Move a setting on to its next option.
    Cycle(Setting),
    /// Watch the run that has just ended.
    Watch,
    /// Go to this tick of the replay.
    Seek(u32),
    /// Play the replay at the next speed.
    ChangeSpeed,
    /// Share the run as a challenge.
    Share,
    /// Keep the replay as a file.
    SaveReplay,
    /// Keep all progress as a file.
    Export,
    /// Open a file.
    OpenFile,
    /// Open what is on the clipboard.
    Paste,
    /// Leave the game.
    Leave,
}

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
    /// The card of the shipped track of this number, with this medal.
    Track(usize, u32),
    /// A plain one with this medal on it.
    Prize(u32),
    /// The drone's boost (1) or brake (-1).
    Pedal(f32),
    /// A game's picture, with the button's detail below its name.
    Card(Mode),
    /// A sign in a disc.
    Icon(Icon),
    /// A replay's timeline, with the ticks played and the ticks in all. It seeks to wherever it is touched.
    Timeline(u32, u32),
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

/// Something to press.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Its name for scripts. These are part of the page's public interface, so they never change.
    pub id: &'static str,
    /// Its name for people.
    pub label: String,
    /// A line more about it, for looks that have room.
    pub detail: String,
    /// How it is drawn.
    pub look: Look,
    /// What it does on release. With none, its touches go on to the game.
    pub action: Option<Action>,
    /// Where it is.
    pub rect: Rect,
    /// Whether it shares a dialog's row with the next or the last.
    is_half: bool,
}

impl Button {
    /// A button that has yet to be given its place.
    pub fn new(id: &'static str, label: impl Into<String>, look: Look, action: Action) -> Self {
        let (label, detail, rect) = (label.into(), String::new(), Rect::default());
        Self { id, label, detail, look, action: Some(action), rect, is_half: false }
    }

    /// One whose touches go on to the game.
    fn zone(id: &'static str, label: &str, look: Look, rect: Rect) -> Self {
        Self { action: None, rect, ..Self::new(id, label, look, Action::Pause) }
    }

    fn halved(self) -> Self {
        Self { is_half: true, ..self }
    }

    fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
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
    /// A medal of this level.
    Medal(u32),
    /// These seats on the steps, from the top down.
    Podium([usize; 3]),
    /// The dragon of this number.
    Dragon(usize),
    /// The lesson that is being shown.
    Lesson,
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
    /// Whether it brings good news.
    pub celebrates: bool,
    /// The sheet behind its contents.
    pub panel: Option<Rect>,
    /// Its picture.
    pub ornament: Option<(Ornament, Rect)>,
    /// Its text.
    pub labels: Vec<Label>,
    /// Its buttons. The first has the focus at first.
    pub buttons: Vec<Button>,
    /// What the Back key does.
    pub back: Option<Action>,
}
