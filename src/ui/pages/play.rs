//! The buttons over a race, a raid or a replay, and the pause page.

use super::goals::{add_list, Task};
use super::{opener, option, plain, primary, question, to_title};
use crate::input::drone::Handling;
use crate::input::{zones, Device};
use crate::profile::{Profile, Setting};
use crate::replay::Playback;
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::ui::dialog::{table, Dialog, Row};
use crate::ui::spread::Spread;
use crate::ui::{Button, Command, Icon, Look, Page, Sheet, Tone, TARGET};
use glam::{vec2, Vec2};

/// Layout units between Restart and Pause. A thumb that misses Pause must not wipe the race.
const RESTART_GAP: f32 = 32.0;

/// Whether a run may be begun again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    Free,
    /// For one of a cup's retries, of which so many are left.
    Costs(u32),
    /// The cup has no retries left.
    NoneLeft,
    /// The cup's race has yet to start, or has been scored and stands.
    NotOffered,
}

/// The buttons over a race. A player who is `lost` is offered the way back.
pub fn racing(screen: &Screen, handling: &Handling, can_slide: bool, lost: bool, restart: Restart) -> Page {
    let mut page = playing(screen);
    let beside_pause = corner(screen).moved(Vec2::NEG_X * (TARGET + RESTART_GAP));
    let retry = Button::new("retry", tr!("restart"), Look::Round(Icon::Again), Command::Retry).at(beside_pause);
    match restart {
        Restart::Free => page.buttons.push(retry),
        Restart::Costs(left) => page.buttons.push(retry.with_detail(left.to_string())),
        Restart::NoneLeft | Restart::NotOffered => {}
    }
    add_pedals(&mut page, screen, handling, can_slide);
    if lost {
        let rect = screen.safe().place(vec2(180.0, TARGET), 0.5, 0.0).moved(vec2(0.0, hint_line(screen) + 22.0));
        page.buttons.push(Button::new("respawn", tr!("play.back-to-ring"), Look::Primary, Command::Respawn).at(rect));
    }
    page
}

/// Under earlier rules the second is only a brake.
pub fn add_pedals(page: &mut Page, screen: &Screen, handling: &Handling, can_slide: bool) {
    let (pedals, label) = (zones::pedals(screen, handling), if can_slide { tr!("slide") } else { tr!("brake") });
    page.buttons.push(Button::zone("boost", tr!("boost"), Look::Boost, pedals.boost));
    page.buttons.extend(pedals.brake.map(|rect| Button::zone("brake", label, Look::Brake, rect)));
}

/// Layout units below the top of the safe area at which warnings are shown, clear of the instruments.
pub fn hint_line(screen: &Screen) -> f32 {
    if screen.is_wide() {
        76.0
    } else {
        170.0
    }
}

/// What ends the wait before a race or a raid.
pub fn start_prompt(device: Device, is_race: bool) -> &'static str {
    match (device, is_race) {
        (Device::Touch, _) => tr!("start.touch"),
        (Device::Mouse, _) => tr!("start.click"),
        (_, true) => tr!("start.steer"),
        (_, false) => tr!("start.flap"),
    }
}

pub fn raiding(screen: &Screen, left_handed: bool) -> Page {
    let mut page = Page { is_over_tapping: true, ..playing(screen) };
    page.buttons.push(Button::zone("fire", tr!("fire"), Look::Fire, zones::fire_zone(screen, left_handed)));
    page
}

pub(super) fn playing(screen: &Screen) -> Page {
    let pause = Button::new("pause", tr!("pause"), Look::Round(Icon::Pause), Command::Pause).at(corner(screen));
    Page { name: "play", buttons: vec![pause], back: Some(Command::Pause), ..Page::default() }
}

pub(super) fn corner(screen: &Screen) -> Rect {
    screen.safe().place(Vec2::splat(TARGET), 1.0, 0.0)
}

pub fn replay(screen: &Screen, playback: &Playback, speed: f32, paused: bool) -> Page {
    let play = if paused {
        Button::new("resume", tr!("replay.play"), Look::Round(Icon::Play), Command::Resume)
    } else {
        Button::new("pause", tr!("pause"), Look::Round(Icon::Pause), Command::Pause)
    };
    let timeline = Look::Timeline { played: playback.tick(), length: playback.recording().ticks };
    let mut bar = screen.safe().place(vec2(screen.safe().size.x, TARGET), 0.0, 1.0);
    let mut place =
        |width: f32, button: Button| button.at(Rect { size: vec2(width, TARGET), ..bar.cut_left(width + 6.0) });
    let buttons = vec![
        place(TARGET, play),
        place(
            screen.safe().size.x - 2.0 * TARGET - 88.0,
            Button::new("seek", tr!("replay.seek"), timeline, Command::Seek(0)),
        ),
        place(
            70.0,
            Button::new(
                "speed",
                crate::text::with_local_point(&format!("{speed}×")),
                Look::Plain,
                Command::ChangeSpeed,
            ),
        ),
        place(TARGET, Button::new("save-replay", tr!("replay.save"), Look::Round(Icon::Save), Command::SaveReplay)),
        Button::new("highlight", tr!("replay.highlight"), Look::Pill(Icon::Star), Command::ShowHighlight)
            .at(screen.safe().place(vec2(140.0, TARGET), 0.0, 1.0).moved(Vec2::NEG_Y * (TARGET + 6.0))),
        Button::new("close", tr!("close"), Look::Round(Icon::Close), Command::Close).at(corner(screen)),
    ];
    Page { name: "replay", buttons, back: Some(Command::Close), ..Page::default() }
}

/// All that the pause page can have.
pub struct Paused<'a> {
    pub mode: &'a str,
    pub restart: Restart,
    /// The settings that the player is most likely to want. A lesson's page has none, and the way out in their place.
    pub settings: &'a [Setting],
    pub tasks: Vec<Task>,
    pub friends: Vec<Row>,
    /// The way to a daily's calendar.
    pub more: Option<Button>,
}

impl Paused<'_> {
    pub fn page(self, screen: &Screen, profile: &Profile) -> Page {
        let leave =
            if self.restart == Restart::NoneLeft { Command::Open(Sheet::ConfirmForfeit) } else { Command::Title };
        let retry = |label: &str| Some(Button::tile("retry", label, Icon::Again, Command::Retry));
        let (retry, warning) = match self.restart {
            Restart::Free => (retry(tr!("restart")), String::new()),
            Restart::Costs(left) => (retry(tr!("restart")), tr!("pause.costs", n = left)),
            Restart::NoneLeft => (None, tr!("pause.none-left").to_owned()),
            Restart::NotOffered => (None, String::new()),
        };
        let settings = opener("settings", tr!("settings"), Icon::Sliders, Sheet::Settings);
        let lesser = [Some(Button { command: Some(leave), ..to_title() }), Some(settings), retry];
        let resume = primary("resume", tr!("pause.resume"), Command::Resume);
        let spread = Spread::new("paused", screen, Some(resume), lesser.into_iter().flatten().collect());
        let [own, side] = spread.split(if spread.is_wide { 0.54 } else { 0.5 });
        let mut page = Page { back: Some(leave), ..spread.page };

        let mut buttons: Vec<Button> =
            self.settings.iter().map(|&setting| option(setting, profile)).chain(self.more).collect();
        if buttons.is_empty() {
            buttons.push(plain("skip", tr!("pause.skip"), Command::Skip));
        }
        let count = buttons.len();
        let column = side.place(side.size.min(vec2(300.0, 58.0 * count as f32)), 0.5, 0.5);
        page.buttons.extend((0..).zip(buttons).map(|(index, button)| button.at(column.cell(index, 1, count, 4.0))));

        let rows = self.tasks.len() + self.friends.len() + 2 * usize::from(!warning.is_empty());
        let mut area = own.place(vec2(own.size.x - 20.0, own.size.y.min(76.0 + 34.0 * rows as f32)), 0.5, 0.5);
        page.say(tr!("pause.heading"), area.cut_top(44.0), 42.0, 0.0, Tone::Plain);
        page.say(self.mode, area.cut_top(28.0), 17.0, 0.0, Tone::Quiet);
        if !warning.is_empty() {
            page.say(&warning, area, 17.0, 0.0, Tone::Bright);
        } else if self.friends.is_empty() {
            add_list(&mut page, &self.tasks, &mut area);
        } else {
            page.labels.extend(table(self.friends, area));
        }
        page
    }
}

pub fn to_calendar() -> Button {
    plain("calendar", tr!("daily.calendar"), Command::Open(Sheet::Calendar))
}

/// Asks before a cup's race is left with no retry to pay for it.
pub fn confirm_forfeit(screen: &Screen) -> Page {
    let rows = vec![Row::text(tr!("pause.none-left"), Tone::Plain)];
    let forfeit = plain("confirm", tr!("forfeit.give-up"), Command::Forfeit);
    Dialog { rows, ..question("forfeit", tr!("forfeit.heading"), tr!("forfeit.stay"), forfeit) }.lay_out(screen)
}
