//! The race's place, lap and time, and what is announced when it matters, in layout units.

use super::feats::Feats;
use super::{colour_of, hints, pilot_view, sharing};
use crate::math::ramp;
use crate::render::canvas::{Canvas, Type};
use crate::render::palette::{ALARM, GAIN, GLASS, GOLD, INK, LOSS, WHITE};
use crate::render::widgets::{draw_count, draw_mode_name, pill, pop, readout};
use crate::rules::drone::{Race, RaceEvent};
use crate::scene::{Cue, DroneScene, LocalPlayer, RaceCue, Reason, Warning};
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::text::{decimal, named, tr};
use crate::ui::pages::play::{hint_line, start_prompt};
use crate::ui::words::{call_sign, hundredths, laps, ordinal, seconds, stopwatch};
use glam::{vec2, Vec2};

/// Seconds for which an announcement stays.
const BANNER_LIFE: f32 = 2.0;
/// Seconds for which a change of place is announced.
const PASS_LIFE: f32 = 1.3;
/// Seconds after each lap for which the gap to a rival is shown.
const GAP_LIFE: f32 = 3.0;
/// How near the dragon must be for a warning.
const DRAGON_NEAR: f32 = 0.35;

struct Banner {
    headline: String,
    detail: String,
    /// Seconds since it came up.
    age: f32,
}

pub struct Hud {
    banner: Option<Banner>,
    /// The player's place.
    place: usize,
    /// Seconds since that changed.
    since_overtake: f32,
    /// Seconds since the player passed a checkpoint.
    since_gate: f32,
    /// The latest change of place, and the latest reason for being put back, each with its age.
    pass: Option<(RaceCue, f32)>,
    put_back: Option<(Reason, f32)>,
    pub feats: Feats,
}

impl Hud {
    pub fn new() -> Self {
        Self {
            banner: None,
            place: 0,
            since_overtake: 0.0,
            since_gate: BANNER_LIFE,
            pass: None,
            put_back: None,
            feats: Feats::default(),
        }
    }

    pub fn update(&mut self, scene: &DroneScene, player: &LocalPlayer, frame: &FrameView) {
        let place = scene.race().place(player.seat);
        self.since_overtake = if place == self.place { self.since_overtake + frame.elapsed } else { 0.0 };
        self.place = place;
        if let Some(banner) = &mut self.banner {
            banner.age += frame.elapsed;
        }
        self.since_gate += frame.elapsed;
        self.feats.update(scene.racer_of(player), player.seat, frame);
        self.pass = self.pass.map(|(cue, age)| (cue, age + frame.elapsed)).filter(|&(_, age)| age < PASS_LIFE);
        self.put_back =
            self.put_back.map(|(why, age)| (why, age + frame.elapsed)).filter(|&(_, age)| age < BANNER_LIFE);
        for cue in frame.player_cues(player.seat) {
            match cue {
                RaceCue::Overtook(_) | RaceCue::Overtaken(_) => self.pass = Some((cue, 0.0)),
                RaceCue::PutBack(reason) => self.put_back = Some((reason, 0.0)),
                RaceCue::Collapse => {
                    self.banner =
                        Some(Banner { headline: tr!("hud.collapse").to_owned(), detail: String::new(), age: 0.0 })
                }
                RaceCue::Middle(_) | RaceCue::StreakBroken(_) | RaceCue::BoostLit | RaceCue::DragonPasses => {}
            }
        }
        for &cue in frame.cues {
            match cue {
                Cue::Race(seat, _) if seat != player.seat => {}
                Cue::Race(_, RaceEvent::Gate(_)) => self.since_gate = 0.0,
                Cue::Race(seat, RaceEvent::Lap(time)) => {
                    let headline = match scene.race().lap(seat) {
                        _ if scene.racer_of(player).progress.finished() => tr!("hud.finish").to_owned(),
                        lap if lap == scene.race().track.laps => tr!("hud.final-lap").to_owned(),
                        lap => format!("{} {lap}", tr!("hud.lap")),
                    };
                    self.banner =
                        Some(Banner { headline, detail: tr!("hud.lap-time", time = stopwatch(time)), age: 0.0 });
                }
                _ => {}
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &DroneScene, player: &LocalPlayer, frame: &FrameView, clock: f32) {
        let (race, safe) = (scene.race(), frame.screen.safe());
        let racer = scene.racer_of(player);
        // A little shade, for the figures to be read against.
        let shade =
            [(Vec2::ZERO, 0.5), (vec2(safe.corner.x + 240.0, 0.0), 0.0), (vec2(0.0, safe.corner.y + 130.0), 0.0)];
        canvas.shaded(shade.map(|(at, strength)| (at, INK.faded(strength))));
        let standing = safe.place(vec2(150.0, 54.0), 0.0, 0.0);
        canvas.giving_way(standing, |canvas| self.draw_standing(canvas, scene, player, standing));
        // An upright screen has no room for one row of instruments, so there are two. A shared one has no clocks.
        let (timer, column) = if frame.screen.is_wide() || scene.is_shared() {
            (safe.point(0.5, 0.0) + Vec2::Y * 14.0, safe.corner + vec2(6.0, 62.0))
        } else {
            (safe.corner + vec2(66.0, 72.0), safe.corner + vec2(6.0, 116.0))
        };
        if scene.is_shared() {
            sharing::draw_frame(canvas, player, frame);
        } else {
            self.draw_clock(canvas, scene, timer);
        }
        sharing::draw_closing(canvas, race, player, frame);
        if race.racers.len() > 1 {
            self.draw_gap(canvas, scene, player, frame, column);
        }
        self.feats.draw(canvas, racer, frame);

        let line = safe.point(0.5, 0.0) + Vec2::Y * hint_line(&frame.screen);
        if sharing::draw_news(canvas, scene, player, frame, clock) {
            return;
        } else if let Some(warning) = player.warning() {
            let text = match warning {
                Warning::MissedGate => {
                    tr!("hud.missed", miss = player.last_miss().map_or(tr!("miss.go-back"), hints::miss_name))
                }
                Warning::WrongWay => tr!("hud.wrong-way").to_owned(),
                Warning::Stuck => tr!("hud.stuck").to_owned(),
            };
            pill(canvas, &text, line, 20.0, ALARM);
        } else if let Some((reason @ (Reason::Crashed(_) | Reason::Caught | Reason::Strayed), age)) = self.put_back {
            let text = match reason {
                Reason::Crashed(culprit) => tr!("hud.put-back", what = named("hit", format!("{culprit:?}"))),
                Reason::Caught => tr!("hud.caught").to_owned(),
                Reason::Strayed | Reason::Asked => tr!("hud.strayed").to_owned(),
            };
            canvas.faded(ramp(age, BANNER_LIFE, BANNER_LIFE - 0.3), |canvas| {
                pill(canvas, &text, line - Vec2::Y * 14.0, 16.0, ALARM)
            });
        } else if racer.pursuit.is_some_and(|pursuit| pursuit.threat() > DRAGON_NEAR) && !racer.progress.finished() {
            pill(canvas, tr!("hud.dragon-near"), line, 16.0, ALARM);
        } else if let Some(Banner { headline, detail, age }) = &self.banner {
            pop(canvas, line, *age, BANNER_LIFE, |canvas| {
                let size = 28_f32.min(safe.size.x / canvas.measure(headline, 1.0));
                readout(canvas, headline, Vec2::NEG_Y * 12.0, Type::new(size, GOLD));
                readout(canvas, detail, Vec2::Y * 12.0, Type::new(16.0, WHITE));
            });
        }
        if frame.page.panel.is_some() {
            // A stage's briefing has the word.
            return;
        }
        draw_mode_name(canvas, frame, race.time() as f32, line - Vec2::Y * 19.0);
        if scene.is_waiting() {
            let room = Rect::around(line + Vec2::Y * 24.0, vec2(safe.size.x, 34.0));
            canvas.text_in(start_prompt(frame.device, true), room, Type::new(34.0, WHITE).bordered());
        } else {
            draw_countdown(canvas, race, frame);
        }
        if frame.settings.pilot_view {
            draw_legend(canvas, safe.place(vec2(176.0, 122.0), 0.0, 1.0));
        } else if let (Some(miss), None, true) = (player.last_miss(), player.warning(), racer.respawns > 0) {
            hints::draw_correction(canvas, miss, player.input.handling, frame);
        } else if let Some(tip) = frame.tip {
            hints::draw_tip(canvas, tip, frame);
        } else if scene.in_person() && player.needs_hint() && !frame.knows_how_to_steer {
            hints::draw_steering(canvas, &player.input, frame, clock);
        }
    }

    /// With the gap to the ghost at the latest gate under it.
    fn draw_clock(&self, canvas: &mut Canvas, scene: &DroneScene, at: Vec2) {
        let progress = &scene.racer().progress;
        readout(canvas, &stopwatch(progress.finish_time().unwrap_or(scene.race().time())), at, Type::new(27.0, WHITE));
        let (split, colour) = match scene.gap() {
            Some(gap) if gap > 0.0 => (format!("{} +{}", tr!("hud.ghost"), seconds(hundredths(gap))), LOSS),
            Some(gap) => (format!("{} −{}", tr!("hud.ghost"), seconds(hundredths(-gap))), GAIN),
            None => return,
        };
        pop(canvas, at + Vec2::Y * 24.0, self.since_gate, 1.2, |canvas| {
            readout(canvas, &split, Vec2::ZERO, Type::new(16.0, colour))
        });
    }

    /// A change of place, or after each lap the seconds to the drone ahead or, in the lead, back to the next.
    fn draw_gap(&self, canvas: &mut Canvas, scene: &DroneScene, player: &LocalPlayer, frame: &FrameView, at: Vec2) {
        let (race, seat) = (scene.race(), player.seat);
        let name = |seat| call_sign(scene.role(seat));
        let news = self.pass.and_then(|(cue, age)| match cue {
            RaceCue::Overtook(other) => Some((tr!("hud.passed", name = name(other)), GAIN, age)),
            RaceCue::Overtaken(other) => Some((tr!("hud.gets-by", name = name(other)), LOSS, age)),
            _ => None,
        });
        if let Some((text, colour, age)) = news {
            let style = Type::new(17.0, colour).aligned(0.0);
            return pop(canvas, at, age, PASS_LIFE, |canvas| readout(canvas, &text, Vec2::ZERO, style));
        }
        let (other, is_leading) = match race.place(seat) {
            1 => (race.order()[1], true),
            place => (race.order()[place - 2], false),
        };
        let since_lap = race.time() as f32 - scene.racer_of(player).progress.finish_split() as f32 / 1000.0;
        if !scene.racer_of(player).progress.laps().is_empty() && since_lap < GAP_LIFE && !race.racers[other].is_out() {
            // A drone goes on counting gates after its finish.
            let whole = race.track.gates_in_all() as f32;
            let legs = [seat, other].map(|each| race.racers[each].progress.legs_flown().min(whole));
            let time = scene.timing.gap(race, seat, other).abs();
            let gap = match (legs[0] - legs[1]).abs() as usize / race.track.gate_count() {
                0 if time < 0.1 => seconds(decimal(time, 2)),
                0 => seconds(decimal(time, 1)),
                count => laps(count as u32),
            };
            let text = if is_leading {
                tr!("hud.behind", name = name(other), gap = gap)
            } else {
                tr!("hud.ahead", name = name(other), gap = gap)
            };
            canvas.disc(at + Vec2::X * 5.0, 5.5, INK);
            canvas.disc(at + Vec2::X * 5.0, 4.0, colour_of(scene, other, frame));
            readout(canvas, &text, at + Vec2::X * 15.0, Type::new(14.0, WHITE).aligned(0.0));
        }
    }

    fn draw_standing(&self, canvas: &mut Canvas, scene: &DroneScene, player: &LocalPlayer, rect: Rect) {
        let race = scene.race();
        let (place, at) = (self.place, |x: f32, y: f32| rect.corner + vec2(x, y));
        let colour = if place == 1 { GOLD } else { WHITE };
        let (unit, done, all) = if race.track.is_open || scene.is_shared() && race.track.laps == 1 {
            (tr!("hud.gate"), scene.racer_of(player).progress.passed() as u32, race.track.gates_in_all() as u32)
        } else {
            (tr!("hud.lap"), race.lap(player.seat), race.track.laps)
        };
        let lap = format!("{done}/{all}");
        let style = |size: f32, colour| Type::new(size, colour).aligned(0.0).bordered();
        let mut left = 6.0;
        if race.racers.len() > 1 {
            let suffix = ordinal(place).trim_start_matches(|letter: char| letter.is_ascii_digit()).to_owned();
            // A player who is out keeps the field that they were last of.
            let field = race.racers.iter().filter(|racer| !racer.is_out() || scene.is_shared()).count().max(place);
            let size = 52.0 + 16.0 * ramp(self.since_overtake, 0.25, 0.0);
            canvas.text(&place.to_string(), at(22.0, 24.0), style(size, colour).aligned(0.5));
            canvas.text(&suffix, at(42.0, 13.0), style(18.0, colour));
            canvas.text(&format!("/{field}"), at(42.0, 35.0), style(16.0, WHITE));
            left = 82.0;
        }
        canvas.text(unit, at(left, 12.0), style(14.0, WHITE));
        canvas.text(&lap, at(left, 33.0), style(23.0, WHITE));
    }
}

fn draw_countdown(canvas: &mut Canvas, race: &Race, frame: &FrameView) {
    let beats = 3.0 * race.countdown();
    let (text, colour, age) = if race.started() {
        (tr!("hud.go").to_owned(), GOLD, race.time() as f32)
    } else {
        ((beats.ceil() as u32).to_string(), WHITE, beats.ceil() - beats)
    };
    if frame.count_in.is_none() {
        draw_count(canvas, &text, colour, age, &frame.screen);
    }
}

fn draw_legend(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect, 14.0, GLASS);
    for (index, (colour, meaning)) in pilot_view::LEGEND.into_iter().enumerate() {
        let at = rect.corner + vec2(12.0, 16.0 + 18.0 * index as f32);
        canvas.line(at, at + Vec2::X * 12.0, 4.0, colour);
        canvas.text_in(
            named("legend", meaning),
            Rect::new(at.x + 20.0, at.y, rect.size.x - 38.0, 0.0),
            Type::new(14.0, WHITE).aligned(0.0),
        );
    }
}
