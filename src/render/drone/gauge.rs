//! The boost's charge, shown beside the drone where the eyes already are, with a word for each gain.

use crate::math::{ease, lerp, ramp};
use crate::render::canvas::{Canvas, Type};
use crate::render::palette::{CYAN, FLAME, GOLD, INK, MIST, WHITE};
use crate::render::widgets::{arc, tag};
use crate::scene::{DroneScene, RaceCue};
use crate::shell::FrameView;
use crate::text::tr;
use glam::Vec2;

/// Layout units from the drone to the gauge, and the radians below and above its right at which that ends.
const RADIUS: f32 = 104.0;
const EMPTY: f32 = 0.42;
const FULL: f32 = -0.36;
/// Seconds for which a ring's word stays.
const WORD_LIFE: f32 = 0.9;

#[derive(Default)]
pub struct Gauge {
    /// The charge as it was a moment ago. What has come since is drawn bright.
    settled: f32,
    /// The last ring's word, and its age.
    ring: Option<(RaceCue, f32)>,
    /// How strongly the words for a wake and for skimming show.
    wake: f32,
    skim: f32,
}

impl Gauge {
    pub fn update(&mut self, scene: &DroneScene, frame: &FrameView) {
        let tank = &scene.racer().tank;
        let settling = if scene.race().started() { ease(3.5, frame.elapsed) } else { 1.0 };
        self.settled = lerp(self.settled, tank.charge, settling).min(tank.charge);
        self.wake = lerp(self.wake, ramp(tank.wake, 0.0, 0.15), ease(12.0, frame.elapsed));
        self.skim = lerp(self.skim, ramp(tank.skim, 0.0, 0.15), ease(12.0, frame.elapsed));
        self.ring = self.ring.map(|(cue, age)| (cue, age + frame.elapsed));
        let is_of_ring = |cue: &RaceCue| matches!(cue, RaceCue::Middle(_) | RaceCue::StreakBroken(_));
        if let Some(cue) = frame.player_cues(scene.player().seat).filter(is_of_ring).last() {
            self.ring = Some((cue, 0.0));
        }
    }

    /// In layout units.
    pub fn draw(&self, canvas: &mut Canvas, scene: &DroneScene, frame: &FrameView) {
        let racer = scene.racer();
        if scene.race().spec.boost.is_none() || racer.progress.finished() || racer.wrecked() {
            return;
        }
        // It keeps its place while the drone sways, and in first person.
        let centre = frame.screen.whole().centre() + Vec2::Y * 0.14 * frame.screen.whole().size.min_element();
        let radius = RADIUS * (frame.screen.whole().size.min_element() / 390.0).min(1.0);
        let angle = |charge: f32| lerp(EMPTY, FULL, charge);
        let width = if racer.is_boosting() { 5.5 } else { 4.0 };
        arc(canvas, centre, radius, [EMPTY, FULL], 2.0, WHITE.faded(0.4));
        if racer.charge() > 0.01 {
            arc(canvas, centre, radius, [EMPTY, angle(racer.charge())], width + 3.0, INK.faded(0.6));
            arc(canvas, centre, radius, [EMPTY, angle(racer.charge())], width, WHITE);
            arc(
                canvas,
                centre,
                radius,
                [EMPTY, angle(self.settled)],
                width,
                if racer.is_boosting() { FLAME } else { GOLD },
            );
        }
        let below = centre + Vec2::Y * (radius - 18.0);
        match self.ring.filter(|&(_, age)| age < WORD_LIFE) {
            Some((RaceCue::Middle(streak), age)) => canvas.faded(ramp(age, WORD_LIFE, WORD_LIFE - 0.2), |canvas| {
                let text = if streak > 1 { tr!("hud.middles", n = streak) } else { tr!("hud.middle").to_owned() };
                tag(canvas, &text, below, Type::new(15.0, WHITE));
            }),
            Some((RaceCue::StreakBroken(_), age)) => canvas.faded(ramp(age, WORD_LIFE, WORD_LIFE - 0.25), |canvas| {
                tag(canvas, tr!("hud.off-centre"), below + Vec2::Y * 12.0 * age, Type::new(14.0, MIST));
            }),
            _ => {
                let (source, strength) =
                    if self.wake >= self.skim { (tr!("hud.wake"), self.wake) } else { (tr!("hud.skim"), self.skim) };
                canvas.faded(strength, |canvas| tag(canvas, source, below, Type::new(15.0, CYAN)));
            }
        }
    }
}
