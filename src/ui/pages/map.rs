//! A game's own page: its journey's map a chapter at a time, the stage that is chosen on it, and its other ways to play.

use super::goals::{add_list, Task};
use super::ladder::offer_free;
use super::{hangar, opener, primary};
use crate::journey::{Diary, Journey, Kit, StageId, CHAPTER};
use crate::profile::Profile;
use crate::screen::{Rect, Screen};
use crate::text::{named, tr};
use crate::track::{Day, ShippedTracks};
use crate::ui::journey_words::{goal_icon, stage_hint, stage_name, stage_picture};
use crate::ui::spread::Spread;
use crate::ui::{Button, Command, Figure, Icon, Look, Page, Sheet, Tone, TARGET};
use glam::{vec2, Vec2};

/// Where a chapter's stages stand, as shares of the room for them.
const PLACES: [Vec2; CHAPTER] = [vec2(0.0, 0.9), vec2(0.25, 0.15), vec2(0.5, 1.0), vec2(0.75, 0.35), vec2(1.0, 0.0)];
const NODE: f32 = 52.0;
/// The share of the picture's height that is sky.
const HORIZON: f32 = 0.44;

pub fn page(screen: &Screen, chosen: StageId, profile: &Profile, tracks: &ShippedTracks, today: Day) -> Page {
    let (progress, journey) = (profile.progress(), chosen.journey);
    let first = StageId { index: chosen.index - chosen.index % CHAPTER, ..chosen };
    let lesser = other_ways(journey, profile, today).into_iter().chain(offer_free(chosen, profile));
    let fly = if chosen.is_open(progress) {
        primary("fly", tr!("fly"), Command::Stage(chosen))
    } else {
        primary("fly", tr!("map.go-on"), Command::Stage(journey.next(progress)))
            .with_detail(stage_name(journey.next(progress)))
    };
    let mut spread = Spread::sheet("map", screen, Some(fly), lesser.collect());
    let chapter = named("chapter", format!("{}.{}", journey.key(), first.index / CHAPTER));
    spread.head(chapter, &tr!("map.stars", n = journey.stars(progress), all = 3 * journey.stages().count()));
    let [picture, side] = spread.split(0.58);
    let mut page = spread.page;
    page.show(stage_picture(chosen, tracks, HORIZON), picture);
    if journey == Journey::Dash {
        page.show(Figure::Shade, picture);
    }
    add_stages(&mut page, first, chosen, profile, picture);
    add_card(&mut page, chosen, profile, side);
    let turns = [
        ("earlier", tr!("map.earlier"), Icon::Earlier, -1),
        ("later", tr!("map.later"), Icon::Onward, CHAPTER as isize),
    ];
    for (index, (id, label, icon, steps)) in turns.into_iter().enumerate() {
        let place = picture.shrunk(4.0).place(Vec2::splat(TARGET), index as f32, 0.0);
        let turn = |stage| Button::new(id, label, Look::Round(icon), Command::Show(Sheet::Map(stage))).at(place);
        page.buttons.extend(first.along(steps).map(turn));
    }
    page
}

fn other_ways(journey: Journey, profile: &Profile, today: Day) -> [Button; 3] {
    let is_done = Diary(profile.dailies()).entry(journey, today).is_some();
    let daily =
        |id, command| Button::tile(id, tr!("title.daily"), if is_done { Icon::Check } else { Icon::Calendar }, command);
    let hangar = hangar::gift(profile, Some(journey))
        .unwrap_or_else(|| opener("hangar", tr!("hangar"), Icon::Box, hangar::entrance(journey, Kit::of(profile))));
    match journey {
        Journey::Dash => {
            [opener("tracks", tr!("races"), Icon::Flag, Sheet::Tracks), daily("daily", Command::Daily), hangar]
        }
        Journey::Dragon => [
            opener("missions", tr!("mode.raid"), Icon::Flame, Sheet::Missions),
            daily("daily-raid", Command::DailyRaid),
            hangar,
        ],
    }
}

fn add_stages(page: &mut Page, first: StageId, chosen: StageId, profile: &Profile, picture: Rect) {
    let progress = profile.progress();
    let mut room = picture.shrunk(NODE / 2.0 + 12.0);
    room.cut_top((HORIZON * picture.size.y - 26.0).max(42.0));
    let stages: Vec<StageId> = first.journey.stages().skip(first.index).take(CHAPTER).collect();
    let points: Vec<Vec2> = PLACES.iter().map(|place| room.point(place.x, place.y)).collect();
    page.show(Figure::Way(points.clone(), stages.iter().filter(|stage| stage.is_open(progress)).count()), picture);
    for (stage, at) in stages.into_iter().zip(points) {
        let (stars, is_open) = (stage.stars(progress), stage.is_open(progress));
        let look = Look::Node { icon: goal_icon(stage.get().goals[0]), stars, is_open, is_chosen: stage == chosen };
        let command = if stage == chosen && is_open { Command::Stage(stage) } else { Command::Show(Sheet::Map(stage)) };
        page.buttons.push(
            Button::new(format!("stage-{}", stage.index + 1), stage_name(stage), look, command)
                .at(Rect::around(at, Vec2::splat(NODE))),
        );
        if stage == chosen && is_open {
            page.show(
                Figure::Craft(stage.journey, Kit::of(profile)),
                Rect::around(at - Vec2::Y * 50.0, vec2(76.0, 42.0)),
            );
        }
    }
}

fn add_card(page: &mut Page, stage: StageId, profile: &Profile, rect: Rect) {
    let (mut area, progress) = (page.card(rect), profile.progress());
    let line = 0.18 * area.size.y;
    let mut heading = area.cut_top(line);
    if let Some(role) = stage.duellist() {
        page.show(Figure::Face { role, is_beaten: stage.is_passed(progress) }, heading.cut_right(line));
    }
    page.say(&stage_name(stage), heading, 24.0, 0.0, Tone::Plain);
    let hint = if stage.is_open(progress) { stage_hint(stage) } else { tr!("map.locked") };
    page.say(hint, area.cut_top(1.4 * line), 16.0, 0.0, Tone::Quiet);
    let tasks = [0, 1, 2].map(|star| Task::star(stage, star, stage.stars(progress)[star], None, profile));
    add_list(page, &tasks, &mut area);
}
