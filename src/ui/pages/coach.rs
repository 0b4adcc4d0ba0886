//! What the coach has to say, and the card and the replay that say it.

use super::results::{seconds_apart, Debrief};
use super::{line, play};
use crate::coach::{Cause, Corner, Culprit, Review, Shape};
use crate::screen::{Rect, Screen};
use crate::ui::words::culprit_name;
use crate::ui::{Button, Command, Figure, Icon, Look, Page, Tone, TARGET};
use glam::{vec2, Vec2};
use std::rc::Rc;

const PADDING: f32 = 10.0;
const LINE_HEIGHT: f32 = 20.0;
const BUTTON: Vec2 = vec2(104.0, TARGET);
/// Seconds. A smaller loss is none to speak of.
const LEAST_LOSS: f32 = 0.03;

/// Adds the card for a race of `time` milliseconds to `page`.
pub fn add_card(page: &mut Page, debrief: &Debrief, time: u32, area: Rect) {
    let Some(review) = &debrief.review else { return };
    page.figures.push((Figure::Card, area));
    let mut text = area.shrunk(PADDING);
    let mut picture = text.cut_top(text.size.y - 3.0 * LINE_HEIGHT - 4.0);
    let map = picture.cut_left(picture.size.x - BUTTON.x - 4.0);
    page.figures.push((Figure::LossMap(Rc::clone(review)), map));

    let mut place = picture.place(BUTTON, 1.0, 1.0).moved(Vec2::NEG_Y * 4.0);
    let has_a_fault = review.losses[review.worst.gate] >= LEAST_LOSS;
    let heading = if has_a_fault { headline(review, debrief, time) } else { "Ahead of the ace everywhere".to_owned() };
    page.labels.push(line(heading, text.cut_top(LINE_HEIGHT + 4.0), 19.0, 0.0, Tone::Bright));
    if has_a_fault {
        page.labels.push(line(finding(&review.worst), text.cut_top(LINE_HEIGHT), 15.0, 0.0, Tone::Plain));
        page.labels.push(line(remedy(review.worst.cause, debrief.is_guided), text, 15.0, 0.0, Tone::Quiet));
        page.buttons.push(Button::new("show-me", "Show me", Look::Plain, Command::ShowMe).at(place));
        place = place.moved(Vec2::NEG_Y * (TARGET + 8.0));
    }
    if debrief.offers_free {
        let offer = Button::new("try-free", "You're ready:", Look::Choice, Command::TryFree);
        page.buttons.push(offer.with_detail("Try Free").at(place));
    }
}

/// The card on a page of its own.
pub fn sheet(screen: &Screen, debrief: &Debrief, time: u32) -> Page {
    let mut page = Page { name: "coach", modal: true, back: Some(Command::Close), ..Page::default() };
    let mut area = screen.safe().place(vec2(460.0, 380.0).min(screen.safe().size), 0.5, 0.5);
    let card = area.cut_top(area.size.y - TARGET - 8.0);
    let done = Button::new("close", "Done", Look::Primary, Command::Close);
    page.buttons.push(done.at(area.place(vec2(area.size.x, TARGET), 0.0, 1.0)));
    add_card(&mut page, debrief, time, card);
    page
}

/// The page over the replay of the worst corner.
pub fn showing(screen: &Screen, corner: &Corner) -> Page {
    let close = Button::new("close", "Close", Look::Icon(Icon::Close), Command::Close).at(play::corner(screen));
    let card = screen.safe().place(vec2(screen.safe().size.x.min(420.0), 2.0 * LINE_HEIGHT + 12.0), 0.5, 1.0);
    let mut text = card.shrunk(6.0);
    let labels = vec![
        line(finding(corner), text.cut_top(LINE_HEIGHT), 16.0, 0.5, Tone::Bright),
        line("Orange is your way. Green is the better line.", text, 14.0, 0.5, Tone::Plain),
    ];
    let figures = vec![(Figure::Card, card)];
    Page { name: "show-me", labels, figures, buttons: vec![close], back: Some(Command::Close), ..Page::default() }
}

/// It promises the next medal only if that one place cost as much as the medal is away.
fn headline(review: &Review, debrief: &Debrief, time: u32) -> String {
    let place = match review.worst.shape {
        Shape::Hairpin => "in the hairpin",
        Shape::LeftBend => "in this left-hander",
        Shape::RightBend => "in this right-hander",
        Shape::Climb => "on the climb",
        Shape::Dive => "in the dive",
        Shape::Straight => "on this straight",
    };
    let lost = (review.losses[review.worst.gate] * 1000.0) as u32;
    match debrief.medals.map(|times| times.next(time)) {
        Some((medal, mark)) if time > mark && lost >= time - mark => format!("{} is {place}", medal.name()),
        _ => format!("{} lost {place}", seconds_apart(lost)),
    }
}

fn finding(corner: &Corner) -> String {
    let kmh = |speed: f32| (speed * 3.6).round();
    let fact = match corner.cause {
        Cause::Crashed(culprit) => format!("you crashed into {}", culprit_name(culprit)),
        Cause::Hit(culprit) => format!("you hit {}", culprit_name(culprit)),
        Cause::MissedRing => "you flew past the ring".to_owned(),
        Cause::WentBack => "you had to go back to the last ring".to_owned(),
        Cause::TooFastIn { excess, metres } => format!("{} km/h too fast in, so {metres:.0} m wide", kmh(excess)),
        Cause::Wide { metres } => format!("you went {metres:.0} m wide of the best line"),
        Cause::Slowed { speed, aces } => format!("you fell to {} km/h, the ace to {}", kmh(speed), kmh(aces)),
        Cause::BoostUnspent { seconds } => format!("you left {seconds:.1} s of boost unspent"),
        Cause::TankEmpty => "you had no boost left for it".to_owned(),
        Cause::Slow { speed, aces } => format!("you did {} km/h, the ace {}", kmh(speed), kmh(aces)),
    };
    format!("Lap {}: {fact}.", corner.lap)
}

fn remedy(cause: Cause, is_guided: bool) -> &'static str {
    match cause {
        Cause::Crashed(Culprit::Rival) | Cause::Hit(Culprit::Rival) => "Pull out of the wake before you catch up.",
        Cause::Crashed(Culprit::Rim) | Cause::Hit(Culprit::Rim) => "Put the marker on the middle early.",
        Cause::Crashed(_) | Cause::Hit(_) => "Leave it more room.",
        Cause::MissedRing | Cause::WentBack => "Begin the turn at the ring before.",
        Cause::TooFastIn { .. } => "Slow first, and boost on the way out.",
        Cause::Wide { .. } => "Look on to the cyan ring, and turn sooner.",
        Cause::Slowed { .. } => "One smooth turn keeps your speed.",
        Cause::BoostUnspent { .. } => "Spend it here. The next rings refill it.",
        Cause::TankEmpty => "Take the ring before through the middle.",
        Cause::Slow { .. } if is_guided => "Middles in a row give more boost. Free is faster.",
        Cause::Slow { .. } => "Steer less, and save more boost for here.",
    }
}
