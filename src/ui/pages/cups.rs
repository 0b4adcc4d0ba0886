//! The cups, and the podium that ends one.

use super::results::{add_row, GUARD};
use super::{lead_with, not_saved_text, option, primary, question, to_title};
use crate::journey::CUP_COINS;
use crate::profile::{CupRun, NotSaved, Profile, Setting};
use crate::rules::drone::cup::{CupTable, ALL_CUPS, ROUNDS};
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::track::{Medal, ShippedTracks};
use crate::ui::dialog::{Dialog, Row};
use crate::ui::spread::Spread;
use crate::ui::typeset::TRACK_CAPTION;
use crate::ui::words::{call_sign, cup_name, ordinal};
use crate::ui::{Button, Command, Counter, Figure, Icon, Look, Ornament, Page, Sheet, Tone, Vista, TARGET};
use glam::{vec2, Vec2};

/// The race of each cup whose place is on its card.
pub(super) const PICTURED: [usize; ALL_CUPS.len()] = [1, 3, 1, 3, 2];

/// The cups, each with the trophy that the player holds at the chosen level, or else at another.
pub fn page(screen: &Screen, profile: &Profile, tracks: &ShippedTracks) -> Page {
    let level = profile.settings().level;
    let mut spread = Spread::sheet("cups", screen, None, vec![option(Setting::Level, profile)]);
    spread.head(tr!("cups"), tr!("cups.about"));
    let mut cards = Vec::new();
    for (cup, info) in ALL_CUPS.iter().enumerate() {
        let (mut card, mut command) = (spread.cell(cup, ALL_CUPS.len(), [5, 2]), Command::StartCup(cup));
        if let Some(run) = profile.cups().under_way(cup) {
            let go_on = primary(info.continue_id, tr!("cups.continue"), Command::EnterCup(cup));
            cards.push(
                go_on
                    .with_detail(format!("{}/{ROUNDS}", run.cup.round + 1))
                    .at(card.cut_bottom(TARGET + 5.0).cut_bottom(TARGET)),
            );
            command = Command::Open(Sheet::ConfirmNewCup(cup));
        }
        let trophy = profile.progress().trophy(cup, level);
        if let Some((_, track)) = tracks.iter().nth(cup * ROUNDS + PICTURED[cup]) {
            spread.page.show(Figure::Vista(Vista::of(track), 0.72), card);
        }
        let sky = Rect { size: card.size - Vec2::Y * TRACK_CAPTION, ..card };
        spread.page.show(
            Figure::Trophy(trophy.map(|(medal, _)| medal)),
            Rect::around(sky.point(0.5, 0.56), Vec2::splat(0.6 * sky.size.min_element())),
        );
        let elsewhere =
            trophy.filter(|&(_, won_at)| won_at != level).map(|(_, won_at)| tr!("cups.won-on", level = won_at.name()));
        let button = Button::new(info.id, cup_name(cup), Look::Prize(trophy.map(|(medal, _)| medal)), command);
        cards.push(button.with_detail(elsewhere.unwrap_or_default()).at(card));
    }
    cards.append(&mut spread.page.buttons);
    Page { buttons: cards, ..spread.page }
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
    primary(id, &label, Command::EnterCup(cup.number))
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
    for (index, &(whose, points)) in cup.standings.iter().enumerate() {
        let points = tr!("cups.points", n = points);
        add_row(
            &mut page,
            table.cell(index, 1, cup.standings.len(), 0.0),
            index + 1,
            Some(whose),
            [call_sign(whose), &points],
            whose == seat,
        );
    }
    page
}
