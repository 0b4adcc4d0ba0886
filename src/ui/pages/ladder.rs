//! The drone's ladder: what its duellists say, the promotion to Free, and the end of a journey.

use super::{plain, primary, to_title};
use crate::input::assist::Assist;
use crate::journey::{Journey, Kit, StageId};
use crate::profile::Profile;
use crate::screen::{Rect, Screen};
use crate::text::{named, tr};
use crate::ui::journey_words::stage_name;
use crate::ui::spread::Spread;
use crate::ui::words::call_sign;
use crate::ui::{Button, Command, Figure, Icon, Page, Sheet, Tone};
use glam::{vec2, Vec2};

/// The height of a face with its words.
pub const SPEECH_HEIGHT: f32 = 62.0;

/// What a duellist says.
#[derive(Clone, Copy, Debug)]
pub struct Speech {
    role: usize,
    words: &'static str,
    is_beaten: bool,
}

impl Speech {
    pub fn at(stage: StageId, is_beaten: bool) -> Option<Self> {
        let role = stage.duellist()?;
        let line = format!("{}.{}", stage.get().id, if is_beaten { "beaten" } else { "dare" });
        Some(Self { role, words: named("stage", line), is_beaten })
    }

    pub fn add_to(self, page: &mut Page, mut area: Rect) {
        page.show(
            Figure::Face { role: self.role, is_beaten: self.is_beaten },
            area.cut_left(area.size.y.min(0.18 * area.size.x)),
        );
        area.cut_left(6.0);
        page.say(call_sign(self.role), area.cut_top(17.0), 14.0, 0.0, Tone::Bright);
        page.say(self.words, area, 15.0, 0.0, Tone::Plain);
    }
}

/// Flies `stage` on Free, if the player is on Guided and lacks a star of it that takes Free.
pub fn offer_free(stage: StageId, profile: &Profile) -> Option<Button> {
    let is_held_back = stage.takes_free(profile) && stage.is_passed(profile.progress());
    let command = Command::StageOn(stage, Assist::Free);
    is_held_back.then(|| Button::tile("try-free", tr!("coach.try-free"), Icon::Boost, command))
}

/// Either choice leads on to the `next` stage.
pub fn promotion(screen: &Screen, next: StageId, profile: &Profile) -> Page {
    let accept = primary("try-free", tr!("promotion.accept"), Command::StageOn(next, Assist::Free));
    let decline = plain("next", tr!("promotion.decline"), Command::Stage(next));
    let spread = Spread::sheet("promotion", screen, Some(accept.with_detail(stage_name(next))), vec![decline]);
    let words = [tr!("promotion"), tr!("promotion.accept"), tr!("promotion.about")];
    let (mut page, picture) = celebration(spread, words);
    page.show(Figure::Craft(Journey::Dash, Kit::of(profile)), picture);
    page
}

pub fn ending(screen: &Screen, journey: Journey, profile: &Profile) -> Page {
    let (stars, all) = (journey.stars(profile.progress()), 3 * journey.stages().count());
    let map = Command::Show(Sheet::Map(journey.next(profile.progress())));
    let onward = primary("map", tr!("map"), map).with_detail(tr!("map.stars", n = stars, all = all));
    let spread = Spread::sheet("ending", screen, Some(onward), vec![to_title()]);
    let words = [tr!("stage.journey-done"), tr!("ending"), named("ending", journey.key())];
    let (mut page, mut picture) = celebration(spread, words);
    let beaten: Vec<usize> = journey.stages().filter_map(StageId::duellist).collect();
    if !beaten.is_empty() {
        let row = picture.cut_bottom(0.3 * picture.size.y);
        for (index, &role) in beaten.iter().enumerate() {
            page.show(Figure::Face { role, is_beaten: true }, row.cell(index, beaten.len(), 1, 2.0));
        }
    }
    page.show(Figure::Craft(journey, Kit::of(profile)), picture);
    page
}

/// Sets a kicker, a heading and a few lines beside rays. Returns the room for a picture on those.
fn celebration(spread: Spread, [kicker, heading, lines]: [&str; 3]) -> (Page, Rect) {
    let [picture, side] = spread.split(0.5);
    let mut page = Page { celebrates: true, ..spread.page };
    page.show(Figure::Rays, Rect::around(picture.centre(), Vec2::splat(1.2 * picture.size.min_element())));
    let mut words = side.place(vec2(side.size.x - 16.0, side.size.y.min(200.0)), 0.5, 0.5);
    page.say(kicker, words.cut_top(26.0), 20.0, 0.0, Tone::Bright);
    page.say(heading, words.cut_top(58.0), 52.0, 0.0, Tone::Plain);
    page.say(lines, words, 17.0, 0.0, Tone::Plain);
    (page, picture.shrunk(0.08 * picture.size.min_element()))
}
