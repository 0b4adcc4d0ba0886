//! One line at the foot of the screen, under the action: a region's rule, a boss's name, or a hint.

use crate::math::ramp;
use crate::render::canvas::Canvas;
use crate::render::colour::Colour;
use crate::render::palette::{ALARM, GLASS, GOOD};
use crate::render::widgets::{draw_mode_name, pill};
use crate::rules::dragon::{Raid, RaidCue};
use crate::shell::FrameView;
use crate::track::Region;
use crate::ui::raid_words::{self, boss_hint, region};
use glam::Vec2;

/// Seconds for which one shows.
const LIFE: f32 = 3.6;
/// Seconds into a raid before its first region is named, which its mode's name has.
const OPENING: f64 = 1.5;
/// Times in a raid that a hint about fire is given.
const HINTS: u32 = 2;

#[derive(Default)]
pub struct Captions {
    /// The words, what they are on, and the seconds for which they have shown.
    shown: Option<(String, Colour, f32)>,
    region: Option<&'static str>,
    stone_hints: u32,
    breath_hints: u32,
}

impl Captions {
    pub fn update(&mut self, raid: &Raid, frame: &FrameView) {
        // It waits behind a notice.
        if let Some((_, _, age)) = self.shown.as_mut().filter(|_| frame.notice.is_none()) {
            *age += frame.elapsed;
        }
        self.shown.take_if(|(_, _, age)| *age > LIFE);
        self.name_region(raid);
        let Some(world) = raid.world() else { return };
        let either = |usual: &str, in_classic: &str| if raid.classic { in_classic } else { usual }.to_owned();
        for cue in frame.raid_cues {
            match (cue, &world.boss) {
                (RaidCue::Winded, _) => self.show(either(raid_words::THIN_AIR, raid_words::THIN_AIR_IN_CLASSIC), GLASS),
                (RaidCue::Glanced(_), _) if self.shown.is_none() && self.stone_hints < HINTS => {
                    self.stone_hints += 1;
                    self.show(either(raid_words::TOO_SLOW, raid_words::TOO_SLOW_IN_CLASSIC), GLASS);
                }
                (RaidCue::BossArrived, Some(boss)) => {
                    self.stone_hints = 0;
                    self.show(format!("{}: {}", boss.name(), boss_hint(boss.design.kind)), ALARM);
                }
                (RaidCue::BossBeaten { .. }, Some(boss)) => self.show(format!("{} is down!", boss.name()), GOOD),
                (RaidCue::BossEscaped, Some(boss)) => {
                    self.show(format!("{} {}", boss.name(), if boss.moves() { "got away" } else { "held out" }), GLASS);
                }
                _ => {}
            }
        }
        if raid.tank() == 0.0 && self.shown.is_none() && self.breath_hints < HINTS {
            self.breath_hints += 1;
            self.show(raid_words::SHORT_BREATHS.to_owned(), GLASS);
        }
    }

    fn name_region(&mut self, raid: &Raid) {
        let words = raid.world().map(|world| region(world.country.piece_at(raid.distance).biome));
        let first = ["Lowlands", "Hills", "Canyons", "Mountains"][Region::at(raid.distance).0 as usize];
        let name = words.as_ref().map_or(first, |words| words.name);
        if self.region != Some(name) && raid.time() > OPENING && self.shown.is_none() {
            self.region = Some(name);
            let rule = words.map(|words| words.classic_rule.filter(|_| raid.classic).unwrap_or(words.rule));
            self.show(rule.map_or(name.to_owned(), |rule| format!("{name}: {rule}")), GLASS);
        }
    }

    fn show(&mut self, words: String, ground: Colour) {
        self.shown = Some((words, ground, 0.0));
    }

    /// In layout units.
    pub fn draw(&self, canvas: &mut Canvas, raid: &Raid, frame: &FrameView) {
        if frame.notice.is_some() {
            return;
        }
        let safe = frame.screen.safe();
        let is_beside_button = frame.screen.is_wide() && frame.page.is_over_tapping;
        let lift = if is_beside_button {
            14.0
        } else if frame.screen.is_wide() {
            70.0
        } else {
            122.0
        };
        let centre = safe.point(0.5, 1.0) - Vec2::Y * lift;
        draw_mode_name(canvas, frame, raid.time() as f32, centre);
        if let Some((words, ground, age)) = &self.shown {
            let room = safe.size.x - if is_beside_button { 230.0 } else { 26.0 };
            let size = 16_f32.min(room / canvas.measure(words, 1.0));
            canvas.faded(ramp(*age, 0.0, 0.15) * ramp(*age, LIFE, LIFE - 0.3), |canvas| {
                pill(canvas, words, centre, size, *ground)
            });
        }
    }
}
