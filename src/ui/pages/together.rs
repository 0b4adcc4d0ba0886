//! Choosing what to play together.

use super::primary;
use crate::journey::{Journey, Kit};
use crate::profile::Profile;
use crate::rules::drone::cup::ALL_CUPS;
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::together::Contest;
use crate::track::country::Biome;
use crate::track::{ShippedTracks, TrackId, TrackView};
use crate::ui::spread::{Spread, GAP};
use crate::ui::typeset::{CARD_CAPTION, TRACK_CAPTION};
use crate::ui::words::cup_name;
use crate::ui::{Button, Command, ContestRef, Figure, Icon, Look, Page, PartyAction, Sheet, TrackRef, Vista};
use glam::{vec2, Vec2};
use std::borrow::Cow;

const TRACKS_TO_A_PAGE: usize = 8;
/// A scribbled loop, in shares of its picture.
const SCRIBBLE: [Vec2; 9] = [
    vec2(0.14, 0.7),
    vec2(0.2, 0.28),
    vec2(0.42, 0.2),
    vec2(0.56, 0.7),
    vec2(0.8, 0.78),
    vec2(0.88, 0.4),
    vec2(0.68, 0.24),
    vec2(0.38, 0.8),
    vec2(0.14, 0.7),
];

pub fn contest_name(contest: &Contest) -> &str {
    match contest {
        Contest::DrawIt { .. } => tr!("together.draw-it"),
        Contest::Track(track) => &track.name,
        Contest::Cup(number) => cup_name(*number),
        Contest::Raid => tr!("game.dragon"),
    }
}

fn choose(contest: ContestRef) -> Command {
    Command::Party(PartyAction::Choose(contest))
}

/// The games, and the way back to a match that has yet to end.
pub fn page(screen: &Screen, profile: &Profile, tracks: &ShippedTracks) -> Page {
    let go_on = profile.party().map(|saved| {
        let round = format!("{}/{}", saved.party.rounds.len() + 1, saved.party.rounds_in_all());
        primary("continue-match", tr!("cups.continue"), Command::Party(PartyAction::Continue)).with_detail(round)
    });
    let mut spread = Spread::sheet("together", screen, go_on, Vec::new());
    spread.head(tr!("together"), tr!("together.about"));
    let [first, rest] = spread.split(if spread.is_wide { 0.44 } else { 0.55 });
    let (mut page, [track, cup, raid]) = (spread.page, [0, 1, 2].map(|index| rest.cell(index, 3, 1, GAP)));
    let sky = |card: Rect, caption: f32| Rect { size: card.size - Vec2::Y * caption, ..card };

    page.show(Figure::Vista(Vista::Forest, 0.15), first);
    page.show(Figure::Way(SCRIBBLE.map(|at| sky(first, CARD_CAPTION).point(at.x, at.y)).into(), SCRIBBLE.len()), first);
    page.show(Figure::Photo(TrackView::of(tracks.get(TrackId::FIRST))), track);
    page.show(Figure::Photo(TrackView::of_cup(0, tracks)), cup);
    page.show(Figure::Trophy(None), sky(cup, TRACK_CAPTION).shrunk(0.22 * cup.size.min_element()));
    page.show(Figure::Vista(Vista::Raid(Biome::Vale), 0.7), raid);
    page.show(Figure::Craft(Journey::Dragon, Kit::default()), sky(raid, TRACK_CAPTION).shrunk(6.0));
    let draw_it = Button::new("draw-it", tr!("together.draw-it"), Look::Card, choose(ContestRef::DrawIt));
    let cards = [
        draw_it.with_detail(tr!("together.draw-it.about")).at(first),
        Button::new("tracks", tr!("tracks"), Look::Prize(None), Command::Open(Sheet::PartyTracks(0))).at(track),
        Button::new("cups", tr!("cups"), Look::Prize(None), Command::Open(Sheet::PartyCups)).at(cup),
        Button::new("raid", tr!("mode.raid"), Look::Prize(None), choose(ContestRef::Raid)).at(raid),
    ];
    page.buttons.splice(0..0, cards);
    page
}

/// One page of the shipped tracks and the player's own.
pub fn tracks(screen: &Screen, profile: &Profile, shipped: &ShippedTracks, page: usize) -> Page {
    let own =
        (0..).zip(profile.library()).map(|(index, held)| (format!("own-{index}").into(), TrackRef::Library(held.id)));
    let all: Vec<(Cow<str>, TrackRef)> =
        TrackId::all().map(|id| (id.name().into(), TrackRef::Shipped(id))).chain(own).collect();
    let pages = all.len().div_ceil(TRACKS_TO_A_PAGE);
    let turn = |id, label, icon, step: usize| {
        Button::tile(id, label, icon, Command::Show(Sheet::PartyTracks((page + step) % pages)))
    };
    let turns = vec![
        turn("earlier", tr!("together.earlier"), Icon::Earlier, pages - 1),
        turn("later", tr!("together.more"), Icon::Onward, 1),
    ];
    let mut spread = Spread::sheet("match-tracks", screen, None, turns);
    spread.head(tr!("tracks"), &format!("{}/{pages}", page + 1));
    for (index, (id, reference)) in all.into_iter().skip(page * TRACKS_TO_A_PAGE).take(TRACKS_TO_A_PAGE).enumerate() {
        let (name, track) = match reference {
            TrackRef::Shipped(id) => (&shipped.get(id).name, Some(shipped.get(id))),
            TrackRef::Library(id) => match profile.library_track(id) {
                Some(held) => (&held.name, held.track()),
                None => continue,
            },
        };
        let card = spread.cell(index, TRACKS_TO_A_PAGE, [4, 2]);
        add_card(
            &mut spread.page,
            Button::new(id, name, Look::Prize(None), choose(ContestRef::Track(reference))).at(card),
            Figure::of_track(track),
        );
    }
    spread.page
}

pub fn cups(screen: &Screen, shipped: &ShippedTracks) -> Page {
    let mut spread = Spread::sheet("match-cups", screen, None, Vec::new());
    spread.head(tr!("cups"), "");
    for (number, cup) in ALL_CUPS.iter().enumerate() {
        let card = spread.cell(number, ALL_CUPS.len(), [5, 2]);
        add_card(
            &mut spread.page,
            Button::new(cup.id, cup_name(number), Look::Prize(None), choose(ContestRef::Cup(number))).at(card),
            Figure::Photo(TrackView::of_cup(number, shipped)),
        );
    }
    spread.page
}

fn add_card(page: &mut Page, button: Button, picture: Figure) {
    page.show(picture, button.rect);
    page.buttons.push(button);
}
