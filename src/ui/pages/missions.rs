//! The endless raid's page, with the missions that are on offer, and the page of those that are done.

use super::{lead_with, opener, primary};
use crate::journey::{Mission, MISSION_COINS};
use crate::profile::Profile;
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::track::country::Biome;
use crate::ui::journey_words::{goal_icon, goal_text};
use crate::ui::spread::Spread;
use crate::ui::{Button, Command, Figure, Icon, Page, QuickPlay, Sheet, Tone, Vista};
use glam::{vec2, Vec2};

/// `best` is the player's best raid, in words.
pub fn on_offer(screen: &Screen, profile: &Profile, best: Option<String>) -> Page {
    let progress = profile.progress();
    let lesser = vec![
        opener("missions-done", tr!("missions"), Icon::Check, Sheet::MissionsDone),
        Button::tile("play-classic", tr!("mode.classic"), Icon::Wing, Command::Play(QuickPlay::Classic)),
    ];
    let detail = best.map_or(tr!("missions.within").to_owned(), |best| tr!("results.your-best", result = best));
    let fly = primary("play-dragon", tr!("fly"), Command::Play(QuickPlay::Dragon)).with_detail(detail);
    let mut spread = Spread::sheet("missions", screen, Some(fly), lesser);
    spread.head(tr!("mode.raid"), &tally(profile));
    let missions = Mission::on_offer(progress, false);
    for (index, mission) in missions.iter().enumerate() {
        let card = spread.cell(index, 3, [3, 1]);
        add_card(&mut spread.page, *mission, card);
    }
    if missions.is_empty() {
        spread.page.say(tr!("missions.all-done"), spread.body, 30.0, 0.5, Tone::Bright);
    }
    spread.page
}

fn add_card(page: &mut Page, mission: Mission, card: Rect) {
    let mut area = page.card(card);
    let picture = if card.size.x > 1.6 * card.size.y {
        area.cut_left(0.42 * area.size.x)
    } else {
        area.cut_top(0.56 * area.size.y)
    };
    page.show(Figure::Vista(Vista::Raid(Biome::ALL[mission.id as usize % Biome::ALL.len()]), 0.8), picture);
    let badge = Rect::around(picture.centre(), Vec2::splat(0.66 * picture.size.min_element()));
    page.show(Figure::Glass, badge);
    page.show(Figure::Icon(goal_icon(mission.goal)), badge.shrunk(0.16 * badge.size.x));
    let mut reward = area.cut_bottom(22.0).place(vec2(74.0, 22.0), 0.5, 0.5);
    page.say(&goal_text(mission.goal), area.shrunk(4.0), 20.0, 0.5, Tone::Plain);
    lead_with(page, Figure::Icon(Icon::Coin), &mut reward, 18.0);
    page.say(&format!("+{MISSION_COINS}"), reward, 17.0, 0.0, Tone::Bright);
}

/// All of them, with a tick for each that is done.
pub fn done(screen: &Screen, profile: &Profile) -> Page {
    let progress = profile.progress();
    let mut spread = Spread::sheet("missions-done", screen, None, Vec::new());
    spread.head(tr!("missions"), &tally(profile));
    let (mut page, columns) = (spread.page, if spread.is_wide { 3 } else { 1 });
    let retired = Mission::count_retired(progress);
    if retired > 0 {
        let mut beside_back = page.buttons[0].rect.moved(Vec2::X * (page.buttons[0].rect.size.x + 12.0));
        beside_back.size.x = spread.body.end().x - beside_back.corner.x;
        page.say(&tr!("missions.retired", n = retired), beside_back, 15.0, 1.0, Tone::Bright);
    }
    page.show(Figure::Card, spread.body);
    for (index, mission) in Mission::all().iter().enumerate() {
        let mut row = spread.body.shrunk(5.0).cell(index, columns, Mission::all().len().div_ceil(columns), 1.0);
        let (icon, tone) = if mission.is_done(progress) {
            (Icon::Check, Tone::Bright)
        } else {
            (goal_icon(mission.goal), Tone::Quiet)
        };
        lead_with(&mut page, Figure::Icon(icon), &mut row, 18.0);
        page.say(&goal_text(mission.goal), row, 15.0, 0.0, tone);
    }
    page
}

fn tally(profile: &Profile) -> String {
    tr!("missions.tally", n = Mission::count_done(profile.progress()), all = Mission::all().len())
}
