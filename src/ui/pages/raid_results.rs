//! The page that ends an endless raid: the score, and the missions or the day's calendar.

use super::goals::{add_list, Task};
use super::results::{add_friends, Headline, RunSummary};
use super::{hangar, lead_with};
use crate::journey::{raid_medal, Journey, Kit, LEAST_RAID};
use crate::profile::Profile;
use crate::replay::Scoring;
use crate::rules::dragon::{Choice, Gifts, Raid};
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::track::country::Biome;
use crate::track::Medal;
use crate::ui::raid_words::fate;
use crate::ui::words::{grouped, medal_name, metres};
use crate::ui::{Button, Command, Counter, Figure, Icon, Page, Tone};

pub fn page(screen: &Screen, raid: &Raid, summary: &RunSummary, missions: &[Task], profile: &Profile) -> Page {
    let has_best = summary.is_record || summary.best.is_some_and(|best| best.result > 0);
    let chase = Button::tile("chase-best", tr!("results.chase"), Icon::Ghost, Command::ChaseBest);
    let again = summary.again(tr!("results.fly-again"));
    let spread = summary.spread(
        screen,
        Journey::Dragon,
        profile,
        again,
        (has_best && summary.target.is_none()).then_some(chase),
    );
    let [mut own, side] = spread.split(0.5);
    let (medal, next_medal) = if summary.daily.is_some() { raid_medal(raid.score()) } else { (None, None) };
    let mut page =
        Page { celebrates: summary.celebrates(medal.is_some()) || raid.country.is_conquered(), ..spread.page };

    let kit = Kit { dragon: raid.dragon.breed.number(), ..Kit::of(profile) };
    let has_grown = raid.powers.gifts != Gifts::default();
    let prize = match (medal, has_grown) {
        (None, false) => Figure::Craft(Journey::Dragon, kit),
        (None, true) if raid.country.is_conquered() => Figure::Trophy(Some(Medal::Gold)),
        (None, true) => Figure::Icon(Icon::Flame),
        (Some(_), _) => Figure::Medal(medal),
    };
    let verdict = summary
        .verdict(raid.score(), Scoring::Points)
        .filter(|_| !raid.country.is_conquered() || summary.target.is_some());
    let heading = verdict.unwrap_or_else(|| fate(raid).to_owned());
    summary.add_headline(
        &mut page,
        Headline { prize, heading: &heading, result: Counter::Points(raid.score()) },
        Scoring::Points,
        &mut own,
    );
    own.cut_top(6.0);
    if let Some((medal, mark)) = next_medal {
        let (aim, mark) =
            if raid.score() < LEAST_RAID { (tr!("daily.the-day"), LEAST_RAID) } else { (medal_name(medal), mark) };
        page.say(&tr!("results.medal-at", medal = aim, result = mark), own.cut_top(20.0), 15.0, 0.0, Tone::Plain);
        page.show(Figure::Bar(raid.score() as f32 / mark as f32), own.cut_top(14.0).shrunk(3.0));
    }
    if !summary.standings.is_empty() {
        add_friends(&mut page, &summary.standings, own);
    } else if has_grown {
        add_grown_dragon(&mut page, raid, kit, own);
    } else {
        add_figures(&mut page, raid, own);
    }

    if let Some(daily) = &summary.daily {
        daily.add_card(&mut page, profile.dailies(), side);
    } else {
        let mut area = page.card(side);
        hangar::add_coming(&mut page, profile, Journey::Dragon, None, area.cut_bottom(0.3 * area.size.y));
        page.say(tr!("missions"), area.cut_top(0.2 * area.size.y), 21.0, 0.0, Tone::Plain);
        add_list(&mut page, missions, &mut area);
    }
    page
}

/// The dragon that the player made, and beside it the six bosses, of which those that it beat are lit.
fn add_grown_dragon(page: &mut Page, raid: &Raid, kit: Kit, mut area: Rect) {
    let beaten = raid.country.world().map_or([false; 6], |world| world.quest.beaten);
    let side = (0.15 * area.size.x).min(area.size.y / 3.0).min(44.0);
    let bosses = area.cut_right(2.0 * side).place(glam::vec2(2.0, 3.0) * side, 0.5, 0.5);
    for (index, biome) in Biome::ALL.into_iter().enumerate() {
        page.show(Figure::Choice(Choice::Region(biome), beaten[index]), bosses.cell(index, 2, 3, 0.0));
    }
    page.show(Figure::GrownDragon(kit, raid.powers.gifts), area);
}

fn add_figures(page: &mut Page, raid: &Raid, area: Rect) {
    let tally = &raid.tally;
    let figures = [
        (Icon::Flag, metres(raid.distance as u32), tr!("stat.flown")),
        (Icon::Flame, grouped(tally.buildings + tally.guards), tr!("stat.burnt")),
        (Icon::Target, grouped(tally.perfects), tr!("stat.perfects")),
        (Icon::Star, grouped(tally.longest_chain), tr!("stat.chain")),
    ];
    for (index, (icon, figure, name)) in figures.into_iter().enumerate() {
        let cell = area.cell(index, 2, 2, 4.0);
        let mut words = cell.place(cell.size.min(glam::vec2(cell.size.x, 46.0)), 0.0, 0.5);
        lead_with(page, Figure::Icon(icon), &mut words, 28.0);
        page.say(&figure, words.cut_top(0.56 * words.size.y), 23.0, 0.0, Tone::Plain);
        page.say(name, words, 14.0, 0.0, Tone::Quiet);
    }
}
