//! What the coach has to say, and the card and the replay that say it.

use super::results::Debrief;
use super::{line, play};
use crate::coach::{Cause, Corner, Culprit, Review, Shape};
use crate::input::assist::Assist;
use crate::screen::{Rect, Screen};
use crate::ui::words::culprit_name;
use crate::ui::{Button, Command, Figure, Icon, Look, Page, Tone, TARGET};
use glam::{vec2, Vec2};
use std::rc::Rc;

const PADDING: f32 = 10.0;
const LINE_HEIGHT: f32 = 20.0;
const BUTTON: Vec2 = vec2(104.0, TARGET);
/// Seconds. A smaller loss is none to speak of.
const LEAST_LOSS: f32 = 0.05;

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
    page.buttons.extend(debrief.offer.map(|assist| {
        let (id, label, detail) = match assist {
            Assist::Guided => ("try-guided", "Too fast?", "Guided"),
            Assist::Free | Assist::Manual => ("try-free", "You're ready:", "Try Free"),
        };
        Button::new(id, label, Look::Choice, Command::TryAssist(assist)).with_detail(detail).at(place)
    }));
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

/// It blames the place for the next medal only if it cost as much as that medal is away.
fn headline(review: &Review, debrief: &Debrief, time: u32) -> String {
    let place = match review.worst.shape {
        Shape::Hairpin => "The hairpin",
        Shape::LeftBend => "This left turn",
        Shape::RightBend => "This right turn",
        Shape::Climb => "The climb",
        Shape::Dive => "The dive",
        Shape::Straight => "This straight",
    };
    let lost = review.losses[review.worst.gate];
    match (debrief.medals.map(|times| times.next(time)), review.laps) {
        (Some((medal, mark)), _) if time > mark && lost * 1000.0 >= (time - mark) as f32 => {
            format!("{place} cost you {}", medal.name())
        }
        (_, 1) => format!("{place} cost {lost:.1} s"),
        (_, laps) => format!("{place} cost {lost:.1} s over {laps} laps"),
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
        Cause::OtherWay { metres } => format!("the ace took a way {metres:.0} m shorter"),
        Cause::Slowed { speed, aces } => format!("you fell to {} km/h, the ace to {}", kmh(speed), kmh(aces)),
        Cause::BoostUnspent { seconds } => format!("you left {seconds:.1} s of boost unspent"),
        Cause::TankEmpty => "you ran out of boost".to_owned(),
        Cause::Slow { speed, aces } => format!("you did {} km/h, the ace {}", kmh(speed), kmh(aces)),
    };
    if corner.is_on_sprint {
        format!("Here {fact}.")
    } else {
        format!("Lap {}: {fact}.", corner.lap)
    }
}

fn remedy(cause: Cause, is_guided: bool) -> &'static str {
    match cause {
        Cause::Crashed(Culprit::Rival) | Cause::Hit(Culprit::Rival) => "Pull out of the wake before you catch up.",
        Cause::Crashed(Culprit::Swinging) | Cause::Hit(Culprit::Swinging) => "Fly over it, or where it has just been.",
        Cause::Crashed(Culprit::Rim) | Cause::Hit(Culprit::Rim) => "Put the marker on the middle early.",
        Cause::Crashed(_) | Cause::Hit(_) => "Leave it more room.",
        Cause::MissedRing | Cause::WentBack => "Begin the turn at the ring before.",
        Cause::OtherWay { .. } => "Press Show me to see it.",
        Cause::TooFastIn { .. } => "Slow first, and boost on the way out.",
        Cause::Wide { .. } => "Look on to the cyan ring, and turn sooner.",
        Cause::Slowed { .. } => "One smooth turn keeps your speed.",
        Cause::BoostUnspent { .. } => "Spend it here. The next rings refill it.",
        Cause::TankEmpty => "Take the ring before through the middle.",
        Cause::Slow { .. } if is_guided => "Guided holds you back. Free is faster.",
        Cause::Slow { .. } => "Steer less, and save more boost for here.",
    }
}
