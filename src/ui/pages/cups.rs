//! A cup's card on the list of races, and the podium that ends one.

use super::results::{add_row, GUARD};
use super::{lead_with, not_saved_text, plain, primary, question, to_title};
use crate::journey::CUP_COINS;
use crate::profile::{CupRun, NotSaved, Profile};
use crate::rules::drone::cup::{CupTable, ALL_CUPS, ROUNDS};
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::track::{Medal, ShippedTracks, TrackView};
use crate::ui::dialog::{Dialog, Row};
use crate::ui::spread::Spread;
use crate::ui::typeset::TRACK_CAPTION;
use crate::ui::words::{call_sign, cup_name, ordinal};
use crate::ui::{Button, Command, Counter, Figure, Icon, Look, Ornament, Page, Sheet, Tone, TARGET};
use glam::{vec2, Vec2};

/// With the trophy that the player holds at the chosen level, or else at another. A tap on a cup that is under way goes on
/// with it, and a button beside that begins it again.
pub(super) fn add_card(page: &mut Page, cup: usize, mut card: Rect, shipped: &ShippedTracks, profile: &Profile) {
    let (info, level) = (&ALL_CUPS[cup], profile.settings().level);
    let trophy = profile.progress().trophy(cup, level);
    let medal = trophy.map(|(medal, _)| medal);
    page.show(Figure::Photo(TrackView::of_cup(cup, shipped)), card);
    let sky = Rect { size: card.size - Vec2::Y * TRACK_CAPTION, ..card };
    let Some(run) = profile.cups().under_way(cup) else {
        page.show(Figure::Trophy(medal), sky.shrunk(6.0).place(Vec2::splat(0.5 * sky.size.min_element()), 0.0, 1.0));
        let elsewhere = trophy.filter(|&(_, won_at)| won_at != level);
        let detail =
            elsewhere.map_or(tr!("cups.races", n = ROUNDS), |(_, won_at)| tr!("cups.won-on", level = won_at.name()));
        let button = Button::new(info.id, cup_name(cup), Look::Prize(medal), Command::StartCup(cup));
        return page.buttons.push(button.with_detail(detail).at(card));
    };
    let again =
        Button::new(info.id, tr!("cups.again"), Look::Round(Icon::Again), Command::Open(Sheet::ConfirmNewCup(cup)));
    let side = card.cut_right(TARGET).cut_top(TARGET);
    page.show(
        Figure::Icon(Icon::Play),
        Rect::around(vec2(card.centre().x, sky.centre().y), Vec2::splat(sky.size.y.min(32.0))),
    );
    let go_on = Button::new(info.continue_id, cup_name(cup), Look::LibraryTrack, Command::EnterCup(cup));
    page.buttons.push(go_on.with_detail(tr!("cups.race", n = run.cup.round + 1, all = ROUNDS)).at(card));
    page.buttons.push(again.at(side));
}

/// Asks before a cup that is under way is begun again.
pub fn confirm_new(screen: &Screen, run: &CupRun) -> Page {
    let rows = vec![
        Row::new(tr!("cups.flown"), format!("{}/{ROUNDS}", run.cup.round), Tone::Plain),
        Row::new(tr!("setting.level"), run.level.name(), Tone::Plain),
        Row::text(tr!("cups.gives-up"), Tone::Quiet),
    ];
    let again = Button::new("confirm", tr!("cups.again"), Look::Plain, Command::StartCup(run.cup.number));
    let heading = tr!("cups.under-way", cup = cup_name(run.cup.number));
    Dialog { rows, ..question("new-cup", &heading, tr!("cups.keep"), again) }.lay_out(screen)
}

pub(super) fn continue_cup(id: &'static str, cup: &CupTable) -> Button {
    let label = tr!("cups.continue-cup", cup = cup_name(cup.number), race = format!("{}/{ROUNDS}", cup.round + 1));
    plain(id, &label, Command::EnterCup(cup.number))
}

/// The end of a cup, for the player in `seat`.
pub fn podium(screen: &Screen, cup: &CupTable, seat: usize, not_saved: Option<&NotSaved>) -> Page {
    let place = cup.place(seat);
    let onward = if place <= 3 { (cup.number + 1) % ALL_CUPS.len() } else { cup.number };
    let next = primary("next-cup", cup_name(onward), Command::EnterCup(onward));
    let mut spread = Spread::new("podium", screen, Some(next), vec![to_title()]);
    let heading =
        if place == 1 { tr!("cups.champion").to_owned() } else { tr!("results.place", place = ordinal(place)) };
    spread.head(&heading, cup_name(cup.number));
    let [mut stand, side] = spread.split(0.58);
    let mut page = Page { back: Some(Command::Title), guard: GUARD, celebrates: place <= 3, ..spread.page };
    if let Some(not_saved) = not_saved {
        page.say(&not_saved_text(not_saved), stand.cut_top(30.0), 15.0, 0.0, Tone::Bright);
    }
    if Medal::for_place(place).is_some() {
        page.show(Figure::Rays, Rect::around(stand.point(0.5, 0.4), Vec2::splat(1.2 * stand.size.min_element())));
    }
    page.ornament = Some((Ornament::Podium([0, 1, 2].map(|step| Some(cup.standings[step].0))), stand.shrunk(8.0)));
    let mut table = page.card(side);
    let mut prize = table.cut_bottom(0.18 * table.size.y).place(vec2(100.0, 24.0), 0.55, 0.7);
    lead_with(&mut page, Figure::Icon(Icon::Coin), &mut prize, 24.0);
    page.count_up(Counter::Gain(CUP_COINS[place - 1]), prize, 0.0, Tone::Bright);
    add_standings(&mut page, cup, seat, table);
    page
}

pub(super) fn add_standings(page: &mut Page, cup: &CupTable, seat: usize, table: Rect) {
    for (index, &(whose, points)) in cup.standings.iter().enumerate() {
        let points = tr!("cups.points", n = points);
        add_row(
            page,
            table.cell(index, 1, cup.standings.len(), 0.0),
            index + 1,
            Some(whose),
            [call_sign(whose), &points],
            whose == seat,
        );
    }
}
