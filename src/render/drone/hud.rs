//! The race's instruments and announcements, in layout units.

use super::{map, pilot_view};
use crate::input::assist::Assist;
use crate::input::Controller;
use crate::math::{ramp, sin};
use crate::render::canvas::{Canvas, Type};
use crate::render::palette::{ALARM, GLASS, GOLD, GOOD, INK, LIVERIES, MIST, WHITE};
use crate::render::widgets::{draw_count, draw_knob, draw_mode_name, pill, pop};
use crate::rules::drone::{Race, RaceEvent};
use crate::scene::{Cue, DroneScene, Warning};
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::ui::pages::play::hint_line;
use crate::ui::words::{hundredths, place_suffix, stopwatch};
use crate::ui::TARGET;
use glam::{vec2, Vec2};

/// Seconds for which an announcement stays.
const BANNER_LIFE: f32 = 2.0;
const MAP_SIZE: Vec2 = vec2(96.0, 64.0);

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
}

impl Hud {
    pub fn new() -> Self {
        Self { banner: None, place: 0, since_overtake: 0.0, since_gate: BANNER_LIFE }
    }

    pub fn update(&mut self, scene: &DroneScene, frame: &FrameView) {
        let place = scene.race().place(scene.player.seat);
        self.since_overtake = if place == self.place { self.since_overtake + frame.elapsed } else { 0.0 };
        self.place = place;
        if let Some(banner) = &mut self.banner {
            banner.age += frame.elapsed;
        }
        self.since_gate += frame.elapsed;
        for &cue in frame.cues {
            match cue {
                Cue::Race(seat, _) if seat != scene.player.seat => {}
                Cue::Race(_, RaceEvent::Gate(_)) => self.since_gate = 0.0,
                Cue::Race(seat, RaceEvent::Lap(time)) => {
                    let headline = match scene.race().lap(seat) {
                        _ if scene.racer().progress.finished() => "FINISH!".to_owned(),
                        lap if lap == scene.race().track.laps => "FINAL LAP".to_owned(),
                        lap => format!("LAP {lap}"),
                    };
                    self.banner = Some(Banner { headline, detail: stopwatch(time), age: 0.0 });
                }
                _ => {}
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &DroneScene, frame: &FrameView, clock: f32) {
        let (race, safe) = (scene.race(), frame.screen.safe());
        let racer = scene.racer();
        self.draw_standing(canvas, scene, safe.place(vec2(150.0, 54.0), 0.0, 0.0));
        // An upright screen has no room for one row of instruments, so there are two.
        let (timer, map) = if frame.screen.is_wide() {
            (safe.place(vec2(132.0, 40.0), 0.5, 0.0), vec2(0.0, TARGET + 8.0))
        } else {
            (safe.place(vec2(150.0, 40.0), 0.0, 0.0).moved(vec2(0.0, 62.0)), vec2(0.0, 62.0))
        };
        canvas.rounded(timer, 14.0, GLASS);
        let time = racer.progress.finish_time().unwrap_or(race.time());
        canvas.text_in(&stopwatch(time), timer.shrunk(8.0), Type::new(25.0, WHITE));
        let (split, colour) = match scene.gap() {
            Some(gap) if gap > 0.0 => (format!("+{}", hundredths(gap)), ALARM),
            Some(gap) => (format!("−{}", hundredths(-gap)), GOOD),
            None => {
                (hundredths(f64::from(racer.progress.last_split() - racer.progress.finish_split()) / 1000.0), GLASS)
            }
        };
        let beside = timer.point(1.0, 0.5) + Vec2::X * 44.0;
        // At the end of a lap the banner has its time.
        if scene.gap().is_some() || racer.progress.last_split() > racer.progress.finish_split() {
            pop(canvas, beside, self.since_gate, 1.2, |canvas| pill(canvas, &split, Vec2::ZERO, 17.0, colour));
        }
        self.draw_map(canvas, scene, safe.place(MAP_SIZE, 1.0, 0.0).moved(map));

        let speed = format!("{}", (racer.drone.velocity.length() * 3.6) as u32);
        let corner = safe.corner + vec2(62.0, if frame.screen.is_wide() { 74.0 } else { 122.0 });
        canvas.text(&speed, corner, Type::new(26.0, WHITE).aligned(1.0).bordered());
        canvas.text("km/h", corner + 4.0, Type::new(14.0, WHITE).aligned(0.0).bordered());

        let line = safe.point(0.5, 0.0) + Vec2::Y * hint_line(&frame.screen);
        if let Some(warning) = scene.warning() {
            let text = match warning {
                Warning::MissedGate => "Missed the gate!",
                Warning::WrongWay => "Wrong way!",
                Warning::Stuck => "Stuck?",
            };
            pill(canvas, text, line, 20.0, ALARM);
        } else if let Some(Banner { headline, detail, age }) = &self.banner {
            pop(canvas, line, *age, BANNER_LIFE, |canvas| {
                canvas.text(headline, Vec2::ZERO, Type::new(38.0, GOLD).bordered());
                canvas.text(detail, vec2(0.0, 32.0), Type::new(20.0, WHITE).bordered());
            });
        }
        draw_mode_name(canvas, frame, race.time() as f32, line - Vec2::Y * 19.0);
        if scene.is_waiting() {
            let prompt = match frame.controller {
                Controller::Touch => "Touch to start",
                Controller::Mouse => "Click to start",
                Controller::Keys | Controller::Pad => "Steer to start",
            };
            canvas.text(prompt, line + Vec2::Y * 24.0, Type::new(34.0, WHITE).bordered());
        } else {
            draw_countdown(canvas, race, frame);
        }
        if frame.settings.pilot_view {
            draw_legend(canvas, safe.place(vec2(150.0, 122.0), 0.0, 1.0));
        } else if scene.needs_hint() {
            draw_hint(canvas, frame, clock);
        }
    }

    fn draw_standing(&self, canvas: &mut Canvas, scene: &DroneScene, rect: Rect) {
        let race = scene.race();
        let (place, at) = (self.place, |x: f32, y: f32| rect.corner + vec2(x, y));
        let colour = if place == 1 { GOLD } else { WHITE };
        canvas.rounded(rect, 14.0, GLASS);
        let lap = format!("{}/{}", race.lap(scene.player.seat), race.track.laps);
        if race.racers.len() == 1 {
            return canvas.text(&format!("LAP {lap}"), rect.centre(), Type::new(26.0, WHITE));
        }
        canvas.text(
            &place.to_string(),
            at(26.0, 27.0),
            Type::new(44.0 + 16.0 * ramp(self.since_overtake, 0.25, 0.0), colour),
        );
        canvas.text(place_suffix(place), at(43.0, 17.0), Type::new(17.0, colour).aligned(0.0));
        canvas.text(&format!("/{}", race.racers.len()), at(43.0, 37.0), Type::new(15.0, MIST).aligned(0.0));
        canvas.text("LAP", at(110.0, 15.0), Type::new(14.0, MIST));
        canvas.text(&lap, at(110.0, 36.0), Type::new(23.0, WHITE));
    }

    fn draw_map(&self, canvas: &mut Canvas, scene: &DroneScene, rect: Rect) {
        let race = scene.race();
        canvas.rounded(rect, 14.0, GLASS);
        map::draw_outline(canvas, &race.track, rect.shrunk(11.0));
        let spot = map::placer(&race.track, rect.shrunk(11.0));
        for (seat, racer) in race.racers.iter().enumerate().rev() {
            let (at, radius) = (spot(racer.drone.position), if seat == scene.player.seat { 4.5 } else { 3.2 });
            canvas.disc(at, radius + 1.6, if seat == scene.player.seat { WHITE } else { INK });
            canvas.disc(at, radius, LIVERIES[seat]);
        }
    }
}

fn draw_countdown(canvas: &mut Canvas, race: &Race, frame: &FrameView) {
    let beats = 3.0 * race.countdown();
    let (text, colour, age) = match race.started() {
        false => ((beats.ceil() as u32).to_string(), WHITE, beats.ceil() - beats),
        true => ("GO!".to_owned(), GOLD, race.time() as f32),
    };
    if frame.count_in.is_none() {
        draw_count(canvas, &text, colour, age, &frame.screen);
    }
}

fn draw_hint(canvas: &mut Canvas, frame: &FrameView, clock: f32) {
    let safe = frame.screen.safe();
    let handling = frame.settings.handling;
    let text = match (frame.controller, handling.assist) {
        (_, Assist::Manual) if handling.left_handed => "Left: pitch and roll. Right: throttle and yaw",
        (_, Assist::Manual) => "Left: throttle and yaw. Right: pitch and roll",
        (Controller::Touch, _) if safe.size.x < 720.0 => "Drag to steer",
        (Controller::Touch, _) => "Drag to steer through the gold rings",
        (Controller::Mouse, _) => "Click and drag to steer",
        (Controller::Keys, _) => "Steer with the keys, or drag",
        (Controller::Pad, _) => "Steer with a stick",
    };
    let size = 16_f32.min(16.0 * (safe.size.x - 30.0) / canvas.measure(text, 16.0));
    // It stays between the stick and the pedals where there is room.
    let lift = if canvas.measure(text, size) > safe.size.x - 400.0 { 122.0 } else { 16.0 };
    pill(canvas, text, safe.point(0.5, 1.0) - Vec2::Y * lift, size, GLASS);
    if frame.controller == Controller::Touch {
        let centre = safe.place(Vec2::splat(130.0), handling.left_handed.into(), 1.0).centre();
        canvas.ring(centre, Vec2::splat(46.0), 2.0, WHITE.faded(0.6));
        draw_knob(canvas, centre + vec2(sin(clock * 2.4) * 28.0, sin(clock * 4.8) * 12.0));
    }
}

fn draw_legend(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect, 14.0, GLASS);
    for (index, (colour, meaning)) in pilot_view::LEGEND.into_iter().enumerate() {
        let at = rect.corner + vec2(12.0, 16.0 + 18.0 * index as f32);
        canvas.line(at, at + Vec2::X * 12.0, 4.0, colour);
        canvas.text(meaning, at + Vec2::X * 20.0, Type::new(14.0, WHITE).aligned(0.0));
    }
}
