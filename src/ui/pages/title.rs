//! The first page: one tap from the next stage of either journey, and from every other way to play.

use super::cups::continue_cup;
use super::{hangar, opener, plain, primary};
use crate::journey::{Diary, Hoard, Journey, Kit, Mission};
use crate::profile::{Profile, Setting};
use crate::replay::Course;
use crate::screen::{Rect, Screen};
use crate::text::{named, tr};
use crate::track::{Day, ShippedTracks};
use crate::ui::journey_words::{stage_name, stage_vista};
use crate::ui::typeset::CARD_CAPTION;
use crate::ui::words::{grouped, medal_name, result_of};
use crate::ui::{Button, Command, Figure, Icon, Look, Page, QuickPlay, Sheet, Tone, TARGET};
use glam::{vec2, Vec2};

const GAP: f32 = 6.0;
const HOARD_WIDTH: f32 = 100.0;
const TOGETHER_WIDTH: f32 = 84.0;
const MAP_WIDTH: f32 = 62.0;
/// The height of a shelf whose tiles have room for a detail.
const TALL_SHELF: f32 = 64.0;

pub struct Title<'a> {
    pub profile: &'a Profile,
    pub tracks: &'a ShippedTracks,
    /// The player's best in a quick race and in an endless raid, in words.
    pub bests: [Option<String>; 2],
    pub today: Day,
    pub can_fill_screen: bool,
    pub carrying: Option<Carrying>,
}

/// Which way progress should be carried, between a browser that forgets it and the home screen.
#[derive(Clone, Copy, Debug)]
pub enum Carrying {
    Out,
    In,
}

impl Title<'_> {
    pub fn page(&self, screen: &Screen) -> Page {
        let mut page = Page { name: "title", modal: true, back: Some(Command::Leave), ..Page::default() };
        let mut room = screen.safe();
        let top = room.cut_top(TARGET);
        room.cut_top(GAP);
        let (columns, rows, size) =
            if screen.is_wide() { (2, 1, vec2(800.0, 306.0)) } else { (1, 2, vec2(380.0, 680.0)) };
        let mut area = room.place(size.min(room.size), 0.5, 0.6);
        let upright_logo =
            (!screen.is_wide()).then(|| area.cut_top((0.11 * area.size.y).max(TARGET + GAP)).shrunk(GAP / 2.0));
        for (index, (journey, extra)) in Journey::BOTH.into_iter().zip(self.extras()).enumerate() {
            self.add_column(&mut page, journey, extra, area.cell(index, columns, rows, 16.0));
        }
        let between = self.add_corners(&mut page, top);
        let mut logo = upright_logo.unwrap_or(between);
        let together = opener("together", tr!("together"), Icon::People, Sheet::Together);
        page.buttons.push(together.at(logo.cut_right(TOGETHER_WIDTH + GAP).place(
            vec2(TOGETHER_WIDTH, TARGET),
            0.5,
            0.5,
        )));
        page.say("UPDRAFT", logo, logo.size.y, 0.5, Tone::Logo);
        page
    }

    /// A button for each column, or none. The way to carry progress takes a place that is left.
    fn extras(&self) -> [Option<Button>; 2] {
        let mut extras = self.unfinished();
        if let (Some(carrying), Some(free)) = (self.carrying, extras.iter_mut().rfind(|extra| extra.is_none())) {
            *free = Some(match carrying {
                Carrying::Out => plain("carry", tr!("carry.keep"), Command::Open(Sheet::Carry)),
                Carrying::In => plain("bring", tr!("carry.bring"), Command::Paste),
            });
        }
        extras
    }

    /// The cup under way and the challenge that waits. A challenge goes under its own game if the cup has left room.
    fn unfinished(&self) -> [Option<Button>; 2] {
        let cup = self.profile.cups().latest().map(|run| continue_cup("continue", &run.cup));
        let Some(shared) = self.profile.challenge() else { return [cup, None] };
        let label = tr!("title.challenge", result = result_of(&shared.course, shared.result));
        let challenge = Some(primary("challenge", &label, Command::TakeChallenge));
        match (&cup, &shared.course) {
            (None, Course::Track(_)) => [challenge, None],
            _ => [cup, challenge],
        }
    }

    fn add_column(&self, page: &mut Page, journey: Journey, extra: Option<Button>, mut area: Rect) {
        let shelf = area.cut_bottom(if area.size.y > 250.0 { TALL_SHELF } else { TARGET });
        let extra = extra.map(|extra| extra.at(area.cut_bottom(TARGET + GAP).cut_top(TARGET)));
        area.cut_bottom(GAP);
        let map = area.cut_right(MAP_WIDTH);
        area.cut_right(GAP);

        let progress = self.profile.progress();
        let next = journey.next(progress);
        page.show(Figure::Vista(stage_vista(next, self.tracks), 1.0 - (CARD_CAPTION + 10.0) / area.size.y), area);
        let sky = Rect { size: area.size - Vec2::Y * CARD_CAPTION, ..area };
        if sky.size.y > 50.0 {
            page.show(Figure::Craft(journey, Kit::of(self.profile)), sky.shrunk(0.12 * sky.size.y));
        }
        let [card_id, map_id] =
            if journey == Journey::Dash { ["journey-dash", "map-dash"] } else { ["journey-dragon", "map-dragon"] };
        let card = Button::new(card_id, named("game", journey.key()), Look::Card(journey.into()), Command::Stage(next));
        page.buttons.push(card.with_detail(stage_name(next)).at(area));
        let stars = format!("{}/{}", journey.stars(progress), 3 * journey.stages().count());
        page.buttons.push(opener(map_id, tr!("map"), Icon::Map, Sheet::Map(next)).with_detail(stars).at(map));
        page.buttons.extend(extra);
        let tiles = self.shelf(journey);
        let count = tiles.len();
        page.buttons.extend((0..).zip(tiles).map(|(index, tile)| tile.at(shelf.cell(index, count, 1, 4.0))));
    }

    /// Five tiles are the most that are wide enough to press on the smallest screen.
    fn shelf(&self, journey: Journey) -> Vec<Button> {
        let progress = self.profile.progress();
        let best = self.bests[journey as usize].clone().unwrap_or_default();
        let diary = Diary(self.profile.dailies());
        let day = match (diary.entry(journey, self.today), diary.streak(self.today)) {
            (Some(entry), _) => entry.medal.map_or(tr!("done"), medal_name).to_owned(),
            (None, 0) => String::new(),
            (None, days) => tr!("count.days", n = days),
        };
        let daily = |id, command| Button::tile(id, tr!("title.daily"), Icon::Calendar, command).with_detail(&day);
        match journey {
            Journey::Dash => {
                let is_alone = self.profile.settings().time_trial;
                let icon = if is_alone { Icon::Clock } else { Icon::Flag };
                vec![
                    Button::tile(
                        "play-dash",
                        Setting::TimeTrial.option_name(is_alone.into()),
                        icon,
                        Command::Play(QuickPlay::Dash),
                    )
                    .with_detail(best),
                    opener("tracks", tr!("tracks"), Icon::Tracks, Sheet::Tracks),
                    opener("cups", tr!("cups"), Icon::Cup, Sheet::Cups),
                    daily("daily", Command::Daily),
                    Button::tile("editor", tr!("title.editor"), Icon::Pencil, Command::OpenEditor),
                ]
            }
            Journey::Dragon => {
                let done = format!("{}/{}", Mission::count_done(progress), Mission::all().len());
                vec![
                    Button::tile("play-dragon", tr!("title.endless"), Icon::Flame, Command::Play(QuickPlay::Dragon))
                        .with_detail(best),
                    opener("missions", tr!("missions"), Icon::Target, Sheet::Missions).with_detail(done),
                    Button::tile("play-classic", tr!("mode.classic"), Icon::Wing, Command::Play(QuickPlay::Classic)),
                    daily("daily-raid", Command::DailyRaid),
                    hangar::gift(self.profile, None).unwrap_or_else(|| {
                        opener("dragons", tr!("hangar"), Icon::Box, hangar::entrance(journey, Kit::of(self.profile)))
                    }),
                ]
            }
        }
    }

    /// Returns the room that they leave between them.
    fn add_corners(&self, page: &mut Page, mut row: Rect) -> Rect {
        let icon = |id: &'static str, label: &str, icon, command| Button::new(id, label, Look::Round(icon), command);
        let is_loud = !self.profile.settings().mute;
        let left = [
            icon("help", tr!("help"), Icon::Help, Command::Open(Sheet::Help)),
            icon(
                "mute",
                tr!("setting.mute"),
                if is_loud { Icon::Speaker } else { Icon::Muted },
                Command::Cycle(Setting::Mute),
            ),
        ];
        let settings = icon("settings", tr!("settings"), Icon::Settings, Command::Open(Sheet::Settings));
        let full_screen = icon("full-screen", tr!("title.full-screen"), Icon::FullScreen, Command::FullScreen);
        page.buttons.extend(left.map(|button| button.at(row.cut_left(TARGET + 2.0).cut_left(TARGET))));
        for button in [Some(settings), self.can_fill_screen.then_some(full_screen)].into_iter().flatten() {
            page.buttons.push(button.at(row.cut_right(TARGET + 2.0).cut_right(TARGET)));
        }
        let hoard = Hoard::of(self.profile);
        let way_in = Command::Open(hangar::entrance(Journey::Dash, Kit::of(self.profile)));
        let chip = Button::new("hangar", grouped(hoard.stars), Look::Hoard, way_in).with_detail(grouped(hoard.coins));
        page.buttons.push(chip.at(row.cut_right(HOARD_WIDTH)));
        row
    }
}
