//! The table of friends' results on a course, wherever it is shown.

use super::{naming, sheet};
use crate::profile::FriendRun;
use crate::replay::Course;
use crate::screen::Screen;
use crate::text::tr;
use crate::ui::dialog::{Dialog, Row};
use crate::ui::words::{bare_result, call_sign, friend_name};
use crate::ui::{Button, Command, Figure, Look, Page, Tone};
use glam::{vec2, Vec2};
use std::rc::Rc;

/// The buttons that the smallest screen has room for.
const MOST_REMOVABLE: usize = 6;
const ROW_HEIGHT: f32 = 19.0;
/// Layout units below the top of the safe area at which the table is clear of the instruments.
const BELOW_INSTRUMENTS: f32 = 112.0;

/// A line of the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub name: String,
    pub result: String,
    pub is_own: bool,
}

/// From the best down, with the player's `own` result among them. A tie goes to the friend, who was there first.
pub fn standings(course: &Course, runs: &[Rc<FriendRun>], own: Option<u32>) -> Vec<Standing> {
    let write = |result| bare_result(course.scoring(), result);
    let theirs = |run: &Rc<FriendRun>| Standing {
        name: friend_name(&run.name).into(),
        result: write(run.result),
        is_own: false,
    };
    let mut standings: Vec<Standing> = runs.iter().map(theirs).collect();
    if let Some(own) = own {
        let place = runs.partition_point(|run| course.scoring().rank(run.result, own).is_le());
        standings.insert(place, Standing { name: call_sign(0).into(), result: write(own), is_own: true });
    }
    standings
}

pub fn rows(standings: &[Standing]) -> Vec<Row> {
    let row = |(place, standing): (usize, &Standing)| {
        Row::new(format!("{place}   {}", standing.name), &standing.result, tone(standing))
    };
    (1..).zip(standings).map(row).collect()
}

/// The whole table, with the player's own name and the ways to remove a friend.
pub fn page(screen: &Screen, mode: &str, standings: &[Standing], player_name: &str) -> Page {
    let remove = |(index, friend): (usize, &Standing)| {
        Button::new(format!("remove-{index}"), tr!("friends.remove"), Look::Choice, Command::RemoveFriend(index))
            .with_detail(if friend.name == friend_name("") { &friend.result } else { &friend.name })
            .halved()
    };
    let mut buttons = vec![naming::player_button(player_name)];
    buttons.extend(standings.iter().filter(|standing| !standing.is_own).enumerate().take(MOST_REMOVABLE).map(remove));
    Dialog { kicker: mode.into(), rows: rows(standings), ..sheet("friends", tr!("friends"), buttons) }.lay_out(screen)
}

/// Lays the table over a run that has yet to begin.
pub fn add_to_start(page: &mut Page, screen: &Screen, standings: &[Standing]) {
    if standings.is_empty() {
        return;
    }
    let size = vec2(196.0, ROW_HEIGHT * standings.len() as f32 + 12.0);
    let drop = if screen.is_wide() { BELOW_INSTRUMENTS } else { 2.5 * BELOW_INSTRUMENTS };
    let card = screen.safe().place(size, 0.0, 0.0).moved(Vec2::Y * drop);
    page.figures.push((Figure::Glass, card));
    let mut table = card.place(size - vec2(20.0, 12.0), 0.5, 0.5);
    for (place, standing) in (1..).zip(standings) {
        let mut row = table.cut_top(ROW_HEIGHT);
        page.say(&format!("{place}  {}", standing.name), row.cut_left(110.0), 15.0, 0.0, tone(standing));
        page.say(&standing.result, row, 15.0, 1.0, tone(standing));
    }
}

fn tone(standing: &Standing) -> Tone {
    if standing.is_own {
        Tone::Bright
    } else {
        Tone::Plain
    }
}
