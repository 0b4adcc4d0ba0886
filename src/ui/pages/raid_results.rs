//! The page that ends an endless raid: the score and the dragon that was grown. Its details have the missions or the day's calendar.

use super::goals::{add_list, Task};
use super::results::{add_friends, Headline, Prize, RunSummary};
use super::{hangar, lead_with};
use crate::journey::{raid_medal, Journey, Kit, LEAST_RAID};
use crate::profile::Profile;
use crate::replay::Scoring;
use crate::rules::dragon::{Choice, Raid};
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::track::country::Biome;
use crate::ui::raid_words::fate;
use crate::ui::words::{grouped, medal_name, metres};
use crate::ui::{Button, Command, Counter, Figure, Icon, Page, Tone};

pub fn page(screen: &Screen, raid: &Raid, summary: &RunSummary, profile: &Profile) -> Page {
    let aim = match summary.daily.as_ref().and(raid_medal(raid.score()).1) {
        Some(_) if raid.score() < LEAST_RAID => tr!("daily.counts-from", n = LEAST_RAID),
        Some((medal, mark)) => tr!("results.medal-at", medal = medal_name(medal), result = mark),
        None => String::new(),
    };
    let (again, gift) = (summary.again(tr!("results.fly-again")), hangar::gift(profile, Some(Journey::Dragon)));
    summary.page(screen, headline(raid, summary, profile), &aim, again, gift)
}

pub fn details(screen: &Screen, raid: &Raid, summary: &RunSummary, missions: &[Task], profile: &Profile) -> Page {
    let has_best = summary.is_record || summary.best.is_some_and(|best| best.result > 0);
    let chase = Button::tile("chase-best", tr!("results.chase"), Icon::Ghost, Command::ChaseBest);
    let (again, chase) =
        (summary.again(tr!("results.fly-again")), (has_best && summary.target.is_none()).then_some(chase));
    let (mut page, [mut own, side]) = summary.details(screen, headline(raid, summary, profile), again, chase, profile);
    if summary.standings.is_empty() {
        add_bosses(&mut page, raid, own.cut_bottom(0.26 * own.size.y));
        add_figures(&mut page, raid, own);
    } else {
        add_friends(&mut page, &summary.standings, own);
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

/// The dragon as the raid left it, with all that it grew.
pub fn grown_dragon(raid: &Raid, profile: &Profile) -> Figure {
    Figure::GrownDragon(Kit { dragon: raid.dragon.breed.number(), ..Kit::of(profile) }, raid.powers.gifts)
}

fn headline(raid: &Raid, summary: &RunSummary, profile: &Profile) -> Headline {
    let medal = summary.daily.as_ref().and(raid_medal(raid.score()).0);
    let verdict = summary.verdict(raid.score(), Scoring::Points);
    Headline {
        prize: Prize::Picture(if medal.is_some() { Figure::Medal(medal) } else { grown_dragon(raid, profile) }),
        heading: verdict.unwrap_or_else(|| fate(raid).to_owned()),
        result: Counter::Points(raid.score()),
        is_good_news: summary.celebrates(medal.is_some()) || raid.country.is_conquered(),
    }
}

/// The six, of which those that were beaten are lit.
fn add_bosses(page: &mut Page, raid: &Raid, area: Rect) {
    let Some(world) = raid.country.world() else { return };
    for (index, biome) in Biome::ALL.into_iter().enumerate() {
        page.show(
            Figure::Choice(Choice::Region(biome), world.quest.beaten[index]),
            area.cell(index, Biome::ALL.len(), 1, 0.0),
        );
    }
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
