//! The race's instruments and announcements, in layout units.

use super::{pilot_view, route};
use crate::game::Game;
use crate::input::Device;
use crate::math::{ramp, sin};
use crate::menu::words::{place_suffix, stopwatch};
use crate::menu::{pages, Rect, TARGET};
use crate::render::canvas::{Canvas, Type};
use crate::render::palette::{ALARM, GLASS, GOLD, GOOD, INK, LIVERIES, MIST, WHITE};
use crate::render::ui::{draw_knob, pill, pop};
use crate::rules::drone::{Race, RaceEvent};
use crate::save::Setting;
use crate::scene::{Cue, DroneScene, Warning, PLAYER};
use crate::track::Track;
use glam::{vec2, Vec2, Vec3Swizzles};

/// Seconds for which an announcement stays.
const BANNER_LIFE: f32 = 2.0;
const MAP_SIZE: Vec2 = vec2(96.0, 64.0);

/// A headline, a line under it, and the seconds since it came up.
struct Banner(String, String, f32);

pub struct Hud {
    /// The course from above, and the box round it.
    outline: Vec<Vec2>,
    bounds: Rect,
    banner: Option<Banner>,
    /// The player's place, and the seconds since it changed.
    place: (usize, f32),
    /// Seconds since the player passed a checkpoint.
    since_gate: f32,
}

impl Hud {
    pub fn new(track: &Track) -> Self {
        let outline: Vec<Vec2> = route::curve(track, 40.0).iter().map(|point| point.xz()).collect();
        let corner = outline.iter().copied().fold(Vec2::MAX, Vec2::min);
        let size = outline.iter().copied().fold(Vec2::MIN, Vec2::max) - corner;
        Self {
            outline,
            bounds: Rect { corner, size: size.max(Vec2::ONE) },
            banner: None,
            place: (0, 0.0),
            since_gate: BANNER_LIFE,
        }
    }

    pub fn update(&mut self, race: &Race, game: &Game) {
        let place = race.place(PLAYER);
        self.place = (place, if place == self.place.0 { self.place.1 + game.elapsed } else { 0.0 });
        if let Some(Banner(.., age)) = &mut self.banner {
            *age += game.elapsed;
        }
        self.since_gate += game.elapsed;
        for cue in &game.cues {
            if let Cue::Race(PLAYER, RaceEvent::Gate(_)) = cue {
                self.since_gate = 0.0;
            }
            if let Cue::Race(PLAYER, RaceEvent::Lap(time)) = cue {
                let headline = match race.lap(PLAYER) {
                    _ if race.racers[PLAYER].progress.finished() => "FINISH!".to_owned(),
                    lap if lap == race.track.laps => "FINAL LAP".to_owned(),
                    lap => format!("LAP {lap}"),
                };
                self.banner = Some(Banner(headline, stopwatch(*time), 0.0));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &DroneScene, game: &Game, clock: f32) {
        let (race, safe) = (scene.race(), game.screen.safe());
        let racer = &race.racers[PLAYER];
        self.draw_standing(canvas, race, safe.place(vec2(150.0, 54.0), 0.0, 0.0));
        // An upright screen has no room for one row of instruments, so there are two.
        let (timer, map) = if game.screen.is_wide() {
            (safe.place(vec2(132.0, 40.0), 0.5, 0.0), vec2(-TARGET - 8.0, 0.0))
        } else {
            (safe.place(vec2(150.0, 40.0), 0.0, 0.0).moved(vec2(0.0, 62.0)), vec2(0.0, 62.0))
        };
        canvas.rounded(timer, 14.0, GLASS);
        let time = racer.progress.finish_time().unwrap_or(race.time());
        canvas.text_in(&stopwatch(time), timer.shrunk(8.0), Type::new(25.0, WHITE));
        if let Some(gap) = scene.gap() {
            let (sign, colour) = if gap > 0.0 { ('+', ALARM) } else { ('−', GOOD) };
            let (hundredths, at) = ((gap.abs() * 100.0).round() as u32, timer.point(1.0, 0.5) + Vec2::X * 46.0);
            let text = format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100);
            pop(canvas, at, self.since_gate, BANNER_LIFE, |canvas| pill(canvas, &text, Vec2::ZERO, 17.0, colour));
        }
        self.draw_map(canvas, race, safe.place(MAP_SIZE, 1.0, 0.0).moved(map));

        let speed = format!("{}", (racer.drone.velocity.length() * 3.6) as u32);
        let corner = safe.end() - Vec2::Y * if scene.playback().is_some() { TARGET + 6.0 } else { 0.0 };
        canvas.text(&speed, corner - vec2(48.0, 16.0), Type::new(30.0, WHITE).aligned(1.0).bordered());
        canvas.text("km/h", corner - vec2(6.0, 10.0), Type::new(14.0, WHITE).aligned(1.0).bordered());

        let line = safe.point(0.5, 0.0) + Vec2::Y * pages::hint_line(&game.screen);
        if let Some(warning) = scene.warning() {
            pill(
                canvas,
                if warning == Warning::MissedGate { "Missed the gate!" } else { "Wrong way!" },
                line,
                20.0,
                ALARM,
            );
        } else if let Some(Banner(headline, detail, age)) = &self.banner {
            pop(canvas, line, *age, BANNER_LIFE, |canvas| {
                canvas.text(headline, Vec2::ZERO, Type::new(38.0, GOLD).bordered());
                canvas.text(detail, vec2(0.0, 32.0), Type::new(20.0, WHITE).bordered());
            });
        }
        draw_countdown(canvas, race, line + Vec2::Y * 22.0);
        if game.save().is_on(Setting::PilotView) {
            draw_legend(canvas, safe.place(vec2(150.0, 122.0), 0.0, 1.0));
        } else if scene.needs_hint() {
            draw_hint(canvas, game, clock);
        }
    }

    fn draw_standing(&self, canvas: &mut Canvas, race: &Race, rect: Rect) {
        let (place, at) = (self.place.0, |x: f32, y: f32| rect.corner + vec2(x, y));
        let colour = if place == 1 { GOLD } else { WHITE };
        canvas.rounded(rect, 14.0, GLASS);
        canvas.text(&place.to_string(), at(26.0, 27.0), Type::new(44.0 + 16.0 * ramp(self.place.1, 0.25, 0.0), colour));
        canvas.text(place_suffix(place), at(43.0, 17.0), Type::new(17.0, colour).aligned(0.0));
        canvas.text(&format!("/{}", race.racers.len()), at(43.0, 37.0), Type::new(15.0, MIST).aligned(0.0));
        canvas.text("LAP", at(110.0, 15.0), Type::new(14.0, MIST));
        canvas.text(&format!("{}/{}", race.lap(PLAYER), race.track.laps), at(110.0, 36.0), Type::new(23.0, WHITE));
    }

    fn draw_map(&self, canvas: &mut Canvas, race: &Race, rect: Rect) {
        canvas.rounded(rect, 14.0, GLASS);
        let (scale, inner) = ((rect.shrunk(11.0).size / self.bounds.size).min_element(), rect.shrunk(6.0));
        let spot = |at: Vec2| (rect.centre() + (at - self.bounds.centre()) * scale).clamp(inner.corner, inner.end());
        for (&from, &to) in self.outline.iter().zip(self.outline.iter().cycle().skip(1)) {
            canvas.line(spot(from), spot(to), 2.0, MIST);
        }
        canvas.rect(Rect::around(spot(self.outline[0]), Vec2::splat(6.0)), WHITE);
        for (seat, racer) in race.racers.iter().enumerate().rev() {
            let (at, radius) = (spot(racer.drone.position.xz()), if seat == PLAYER { 4.5 } else { 3.2 });
            canvas.disc(at, radius + 1.6, if seat == PLAYER { WHITE } else { INK });
            canvas.disc(at, radius, LIVERIES[seat]);
        }
    }
}

fn draw_countdown(canvas: &mut Canvas, race: &Race, at: Vec2) {
    let beats = 3.0 * race.countdown();
    let (text, colour, age) = match race.started() {
        false => ((beats.ceil() as u32).to_string(), WHITE, beats.ceil() - beats),
        true => ("GO!".to_owned(), GOLD, race.time() as f32),
    };
    pop(canvas, at, age, 1.0, |canvas| canvas.text(&text, Vec2::ZERO, Type::new(76.0, colour).bordered()));
}

fn draw_hint(canvas: &mut Canvas, game: &Game, clock: f32) {
    let safe = game.screen.safe();
    let text = match game.device {
        Device::Touch => "Drag anywhere to steer through the gold rings",
        Device::Desk => "Steer through the gold rings: arrows, WASD or drag",
    };
    let size = 16_f32.min(16.0 * (safe.size.x - 30.0) / canvas.measure(text, 16.0));
    let lift = if safe.size.x < 640.0 { 54.0 } else { 16.0 };
    pill(canvas, text, safe.point(0.5, 1.0) - Vec2::Y * lift, size, GLASS);
    if game.device == Device::Touch {
        let centre = safe.point(0.0, 1.0) + vec2(90.0, -70.0 - lift);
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
