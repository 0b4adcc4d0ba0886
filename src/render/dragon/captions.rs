//! One line at the foot of the screen, under the action: a region's rule, a boss's name, or a hint.

use crate::math::ramp;
use crate::render::canvas::Canvas;
use crate::render::colour::Colour;
use crate::render::palette::{ALARM, GLASS, GOOD};
use crate::render::widgets::{draw_mode_name, pill};
use crate::rules::dragon::first::Region;
use crate::rules::dragon::{Choice, Fight, Raid, RaidEvent, FEVER_AFTER};
use crate::shell::FrameView;
use crate::text::{named, tr};
use crate::ui::raid_words::{boss_line, choice_words, region};
use glam::Vec2;

/// Seconds for which one shows.
const LIFE: f32 = 3.6;
/// Seconds into a raid before its first region is named, which its mode's name has.
const OPENING: f64 = 1.5;
/// Times in a raid that a hint is given.
const HINTS: usize = 2;
/// The sine of a dive that is steeper than any needs to be.
const STEEP: f32 = -0.95;
/// Seconds for which a boss's name and weakness show, unless it is hit first.
const BOSS_LIFE: f32 = 10.0;
/// Seconds of a fight without a blow after which its trick is put in words.
const STUCK: f32 = 20.0;

struct Caption {
    words: String,
    ground: Colour,
    /// The seconds for which it has shown, and will.
    age: f32,
    life: f32,
}

#[derive(Default)]
pub struct Captions {
    shown: Option<Caption>,
    region: Option<&'static str>,
    /// Each hint that has been given in this raid, as often as it has.
    hints: Vec<&'static str>,
}

impl Captions {
    pub fn update(&mut self, raid: &Raid, frame: &FrameView) {
        // It waits behind a notice.
        if let Some(caption) = self.shown.as_mut().filter(|_| frame.notice.is_none()) {
            caption.age += frame.elapsed;
        }
        self.shown.take_if(|caption| caption.age > caption.life);
        self.name_region(raid);
        let Some(world) = raid.country.world() else { return };
        let either = |usual, in_classic| if raid.setup.is_classic { in_classic } else { usual };
        for cue in frame.raid_events() {
            match (cue, world.boss()) {
                (RaidEvent::Winded, _) => {
                    self.show(either(tr!("hint.thin-air"), tr!("hint.thin-air.classic")).to_owned(), GLASS, LIFE);
                }
                (RaidEvent::Plunge, _) => {
                    self.show(either(tr!("hint.plunge"), tr!("hint.plunge.classic")).to_owned(), ALARM, LIFE);
                }
                (RaidEvent::Glanced(_), _) if raid.country.fight().is_some() && world.fight.is_some() => {}
                (RaidEvent::Glanced(_), _) => self.hint(either(tr!("hint.too-slow"), tr!("hint.too-slow.classic"))),
                (RaidEvent::TooHigh, _) if raid.tally.perfects < FEVER_AFTER => self.hint(tr!("hint.too-high")),
                (RaidEvent::Perfect(1), _) if raid.tally.perfects < FEVER_AFTER => self.hint(tr!("hint.perfect")),
                (RaidEvent::BossArrived, Some(boss)) => {
                    self.hints.clear();
                    // A fight shows its trick, and a plain boss tells it.
                    let (moment, life) = if world.fight.is_some() { ("name", LIFE) } else { ("arrives", BOSS_LIFE) };
                    self.show(boss_line(boss.kind, moment).to_owned(), ALARM, life);
                }
                (RaidEvent::BossHit(_), _) => self.shown = None,
                (RaidEvent::Chose(choice @ Choice::Gift(gift)), _) => {
                    let (name, line) = choice_words(choice, raid.powers.gifts);
                    self.show(format!("{name}: {line}"), if raid.has(gift.partner()) { GOOD } else { GLASS }, LIFE);
                }
                (RaidEvent::BossBeaten { .. }, Some(boss)) => {
                    self.show(boss_line(boss.kind, "falls").to_owned(), GOOD, LIFE)
                }
                (RaidEvent::BossEscaped, Some(boss)) => {
                    self.show(boss_line(boss.kind, "escapes").to_owned(), GLASS, LIFE)
                }
                _ => {}
            }
        }
        if let Some(Fight { bout, .. }) = world.fight.as_ref().filter(|fight| fight.bout.is_on()) {
            if bout.seconds().min(bout.since_wound()) > STUCK {
                self.hint(boss_line(bout.design.kind, "trick"));
            }
        }
        if raid.tank() == 0.0 {
            self.hint(tr!("hint.short-breaths"));
        }
        if raid.is_alive() && raid.dragon.heading().y < STEEP && !raid.setup.is_classic && world.fight.is_none() {
            self.hint(tr!("hint.vertical"));
        }
    }

    pub fn is_showing(&self) -> bool {
        self.shown.is_some()
    }

    fn name_region(&mut self, raid: &Raid) {
        let line = match raid.country.world() {
            Some(world) => region(world.landscape.piece_at(raid.distance).biome, raid.setup.is_classic),
            None => named("region", format!("first.{}", Region::at(raid.distance).0 as usize)),
        };
        let is_on_the_way = raid
            .country
            .world()
            .is_some_and(|world| world.landscape.piece_at(raid.distance).encounter.role.holds_chain());
        if self.region != Some(line) && !is_on_the_way && raid.time() > OPENING && self.shown.is_none() {
            self.region = Some(line);
            self.show(line.to_owned(), GLASS, LIFE);
        }
    }

    /// Shows `hint`, unless something else is showing or it has been said enough.
    fn hint(&mut self, hint: &'static str) {
        if self.shown.is_none() && self.hints.iter().filter(|&&given| given == hint).count() < HINTS {
            self.hints.push(hint);
            self.show(hint.to_owned(), GLASS, LIFE);
        }
    }

    fn show(&mut self, words: String, ground: Colour, life: f32) {
        self.shown = Some(Caption { words, ground, age: 0.0, life });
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
        if self.shown.is_none() && frame.page.panel.is_none() {
            draw_mode_name(canvas, frame, raid.time() as f32, centre);
        }
        if let Some(Caption { words, ground, age, life }) = &self.shown {
            let room = safe.size.x - if is_beside_button { 230.0 } else { 26.0 };
            let size = 16_f32.min(room / canvas.measure(words, 1.0));
            canvas.faded(ramp(*age, 0.0, 0.15) * ramp(*age, *life, life - 0.3), |canvas| {
                pill(canvas, words, centre, size, *ground)
            });
        }
    }
}
