//! What the coach has to say, and the card and the replay that say it.

use super::results::Debrief;
use super::{play, primary};
use crate::coach::{Cause, Corner, Culprit, Review, Shape};
use crate::input::assist::Assist;
use crate::input::drone::Handling;
use crate::screen::{Rect, Screen};
use crate::text::{decimal, named, tr};
use crate::track::Medal;
use crate::ui::spread::Spread;
use crate::ui::words::{medal_name, seconds};
use crate::ui::{Button, Command, Figure, Icon, Look, Page, Tone, TARGET};
use glam::{vec2, Vec2};
use std::rc::Rc;

const PADDING: f32 = 10.0;
const LINE_HEIGHT: f32 = 20.0;
const BUTTON: Vec2 = vec2(116.0, TARGET);
/// Seconds. A smaller loss is none to speak of.
const LEAST_LOSS: f32 = 0.05;

/// Adds the card for a race of `time` milliseconds to `page`.
pub fn add_card(page: &mut Page, debrief: &Debrief, time: u32, area: Rect) {
    let Some(review) = &debrief.review else { return };
    page.figures.push((Figure::Card, area));
    let mut text = area.shrunk(PADDING);
    let mut picture = text.cut_top(text.size.y - 4.1 * LINE_HEIGHT);
    let has_a_fault = review.losses[review.worst.gate] >= LEAST_LOSS;
    let is_in_a_row = has_a_fault && debrief.offer.is_some() && picture.size.y < 2.0 * TARGET + 8.0;
    let step = if is_in_a_row { vec2(BUTTON.x + 8.0, 0.0) } else { vec2(0.0, TARGET + 8.0) };
    let map = picture.cut_left(picture.size.x - BUTTON.x - step.x - 4.0);
    if map.size.x > TARGET {
        page.figures.push((Figure::LossMap(Rc::clone(review)), map));
    }

    let mut place = picture.place(BUTTON, 1.0, 1.0).moved(Vec2::NEG_Y * 4.0);
    let heading = if has_a_fault { headline(review, debrief, time) } else { praise(debrief, time) };
    page.say(&heading, text.cut_top(1.35 * LINE_HEIGHT), 19.0, 0.0, Tone::Bright);
    if has_a_fault {
        page.say(&finding(&review.worst), text.cut_top(1.4 * LINE_HEIGHT), 15.0, 0.0, Tone::Plain);
        page.say(remedy(review.worst.cause, debrief.is_guided), text, 15.0, 0.0, Tone::Quiet);
        page.buttons.push(Button::new("show-me", tr!("coach.show-me"), Look::Plain, Command::ShowMe).at(place));
        place = place.moved(-step);
    }
    page.buttons.extend(debrief.offer.map(|assist| {
        let (id, label, detail) = match assist {
            Assist::Guided => ("try-guided", tr!("coach.too-fast-offer"), tr!("option.assist.0")),
            Assist::Free | Assist::Manual => ("try-free", tr!("coach.ready"), tr!("coach.try-free")),
        };
        Button::new(id, label, Look::Choice, Command::TryAssist(assist)).with_detail(detail).at(place)
    }));
}

/// The card on a page of its own.
pub fn sheet(screen: &Screen, debrief: &Debrief, time: u32) -> Page {
    let mut spread = Spread::sheet("coach", screen, None, Vec::new());
    add_card(&mut spread.page, debrief, time, spread.body.place(spread.body.size.min(vec2(560.0, 400.0)), 0.5, 0.5));
    spread.page
}

/// How a player is getting on with one corner.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tries {
    pub count: u32,
    /// Seconds behind the better line: in the last try if that got through, and in the best.
    pub last: Option<f32>,
    pub best: Option<f32>,
}

impl Tries {
    pub fn note(&mut self, behind: Option<f32>) {
        let best = self.best.into_iter().chain(behind).reduce(f32::min);
        *self = Self { count: self.count + 1, last: behind, best };
    }
}

fn closer(screen: &Screen) -> Button {
    Button::new("close", tr!("close"), Look::Round(Icon::Close), Command::Close).at(play::corner(screen))
}

/// The page over the player's own tries at the worst corner. Until the first, it has a `prompt`.
pub fn drill(screen: &Screen, handling: &Handling, tries: Tries, prompt: Option<&str>) -> Page {
    let mut page =
        Page { name: "drill", buttons: vec![closer(screen)], back: Some(Command::Close), ..play::playing(screen) };
    play::add_pedals(&mut page, screen, handling, true);
    let gap = |behind: f32| format!("{}{}", if behind > 0.0 { "+" } else { "−" }, seconds(decimal(behind.abs(), 2)));
    let heading = match (tries.count, tries.last) {
        (0, _) => prompt.unwrap_or(tr!("drill.follow")).to_owned(),
        (_, Some(behind)) => gap(behind),
        (_, None) => tr!("drill.missed").to_owned(),
    };
    let best = tries.best.map(|best| format!(" · {}", tr!("drill.best", time = gap(best)))).unwrap_or_default();
    let card = screen.safe().place(vec2((screen.safe().size.x - TARGET - 8.0).min(230.0), 3.0 * LINE_HEIGHT), 0.0, 0.0);
    let mut text = card.shrunk(6.0);
    page.show(Figure::Glass, card);
    page.say(&heading, text.cut_top(1.4 * LINE_HEIGHT), 24.0, 0.5, Tone::Bright);
    page.say(&(tr!("drill.try", n = tries.count + 1) + &best), text, 14.0, 0.5, Tone::Plain);
    page
}

/// The page over the replay of the worst corner.
pub fn showing(screen: &Screen, corner: &Corner) -> Page {
    let fly = primary("fly-corner", tr!("coach.fly-corner"), Command::FlyCorner);
    let buttons = vec![fly.at(screen.safe().place(vec2(210.0, TARGET + 8.0), 0.0, 0.0)), closer(screen)];
    let card = screen.safe().place(vec2(screen.safe().size.x.min(420.0), 3.0 * LINE_HEIGHT + 12.0), 0.5, 1.0);
    let mut text = card.shrunk(6.0);
    let mut page = Page { name: "show-me", buttons, back: Some(Command::Close), ..Page::default() };
    page.show(Figure::Card, card);
    page.say(&finding(corner), text.cut_top(1.5 * LINE_HEIGHT), 16.0, 0.5, Tone::Bright);
    page.say(tr!("coach.legend"), text, 14.0, 0.5, Tone::Plain);
    page
}

/// For a race that lost nothing to speak of against the pace that it was set beside.
fn praise(debrief: &Debrief, time: u32) -> String {
    match debrief.medals.map(|times| times.next(time).0) {
        None | Some(Medal::Ace) => tr!("coach.ahead").to_owned(),
        Some(medal) => tr!("coach.on-pace", medal = medal_name(medal)),
    }
}

/// It blames the place for the next medal only if it cost as much as that medal is away.
fn headline(review: &Review, debrief: &Debrief, time: u32) -> String {
    let place = named("coach", format!("{:?}", review.worst.shape));
    let lost = review.losses[review.worst.gate];
    match (debrief.medals.map(|times| times.next(time)), review.laps) {
        (Some((medal, mark)), _) if time > mark && lost * 1000.0 >= (time - mark) as f32 => {
            tr!("coach.cost-medal", place = place, medal = medal_name(medal))
        }
        _ if review.laps == 1 || review.worst.shape == Shape::Start => {
            tr!("coach.cost", place = place, time = decimal(lost, 1))
        }
        (_, laps) => tr!("coach.cost-over", place = place, time = decimal(lost, 1), n = laps),
    }
}

fn finding(corner: &Corner) -> String {
    let (kmh, whole) = (|speed: f32| (speed * 3.6).round() as u32, |metres: f32| metres.round() as u32);
    let fact = match corner.cause {
        Cause::Crashed(culprit) | Cause::Hit(culprit) => named("hit", format!("{culprit:?}")).to_owned(),
        Cause::MissedRing => tr!("coach.missed").to_owned(),
        Cause::WentBack => tr!("coach.went-back").to_owned(),
        Cause::TooFastIn { excess, metres } => tr!("coach.too-fast", speed = kmh(excess), n = whole(metres)),
        Cause::Wide { metres } => tr!("coach.wide", n = whole(metres)),
        Cause::OtherWay { metres } => tr!("coach.other-way", n = whole(metres)),
        Cause::Slowed { speed, aces } => tr!("coach.slowed", speed = kmh(speed), ace = kmh(aces)),
        Cause::BoostUnspent { seconds } => tr!("coach.unspent", time = decimal(seconds, 1)),
        Cause::NoSlide => tr!("coach.no-slide").to_owned(),
        Cause::SlideTooShort => tr!("coach.slide-short").to_owned(),
        Cause::SlideTooLong { seconds } => tr!("coach.slide-long", time = decimal(seconds, 1)),
        Cause::NoBonusRing => tr!("coach.no-bonus").to_owned(),
        Cause::TankEmpty => tr!("coach.empty").to_owned(),
        Cause::Slow { speed, aces } => tr!("coach.slow", speed = kmh(speed), ace = kmh(aces)),
    };
    if corner.is_on_sprint {
        tr!("coach.here", fact = fact)
    } else {
        tr!("coach.on-lap", n = corner.lap, fact = fact)
    }
}

fn remedy(cause: Cause, is_guided: bool) -> &'static str {
    match cause {
        Cause::Crashed(Culprit::Rival) | Cause::Hit(Culprit::Rival) => tr!("remedy.rival"),
        Cause::Crashed(Culprit::Swinging) | Cause::Hit(Culprit::Swinging) => tr!("remedy.swinging"),
        Cause::Crashed(Culprit::Rim) | Cause::Hit(Culprit::Rim) => tr!("remedy.rim"),
        Cause::Crashed(_) | Cause::Hit(_) => tr!("remedy.room"),
        Cause::MissedRing | Cause::WentBack => tr!("remedy.missed"),
        Cause::OtherWay { .. } => tr!("remedy.other-way"),
        Cause::TooFastIn { .. } => tr!("remedy.too-fast"),
        Cause::Wide { .. } => tr!("remedy.wide"),
        Cause::Slowed { .. } => tr!("remedy.slowed"),
        Cause::BoostUnspent { .. } => tr!("remedy.unspent"),
        Cause::NoSlide => tr!("remedy.no-slide"),
        Cause::SlideTooShort => tr!("remedy.slide-short"),
        Cause::SlideTooLong { .. } => tr!("remedy.slide-long"),
        Cause::NoBonusRing => tr!("remedy.no-bonus"),
        Cause::TankEmpty => tr!("remedy.empty"),
        Cause::Slow { .. } if is_guided => tr!("remedy.guided"),
        Cause::Slow { .. } => tr!("remedy.slow"),
    }
}
