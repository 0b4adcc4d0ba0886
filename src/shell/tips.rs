//! Boost, slides, winds and swings are taught in the race itself: each tip is shown when it applies, until the player has done as it says.

use crate::input::assist::{is_plunging, Assist};
use crate::profile::{Progress, ProgressKey};
use crate::scene::DroneScene;

/// Seconds for which a tip is shown in one race, at most.
const PATIENCE: f32 = 9.0;
/// The charge at which boosting is worth trying.
const WORTH_TRYING: f32 = 0.2;
/// Seconds ahead that a place to slide is told of.
const WARNING: f64 = 1.2;
/// Metres ahead that a wind or a swing is told of.
const LOOKOUT: f32 = 75.0;
/// Seconds on a pedal that show that the player has found it.
const FOUND: f32 = 0.35;
/// Seconds in which a tip that asks for nothing has been read.
const READ: f32 = 3.0;

/// In the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Middles,
    Boost,
    Slide,
    Bonus,
    Wake,
    Updraft,
    Gale,
    Swing,
}

impl Tip {
    const ALL: [Self; 8] =
        [Self::Middles, Self::Boost, Self::Slide, Self::Bonus, Self::Wake, Self::Updraft, Self::Gale, Self::Swing];

    pub fn name(self) -> &'static str {
        match self {
            Self::Middles => "middles",
            Self::Boost => "boost",
            Self::Slide => "slide-tip",
            Self::Bonus => "bonus",
            Self::Wake => "wake",
            Self::Updraft => "updraft",
            Self::Gale => "gale",
            Self::Swing => "swing",
        }
    }

    pub fn key(self) -> ProgressKey<'static> {
        ProgressKey::Lesson(self.name())
    }

    /// Whether it is about what lies just ahead, and so cannot wait.
    fn is_urgent(self) -> bool {
        matches!(self, Self::Bonus | Self::Updraft | Self::Gale | Self::Swing)
    }

    fn applies(self, scene: &DroneScene) -> bool {
        let (race, drone) = (scene.race(), &scene.racer().drone);
        let ahead = drone.position + drone.velocity.normalize_or_zero() * LOOKOUT;
        match self {
            Self::Middles => !scene.player().needs_hint() || scene.race().time() > 4.0,
            Self::Boost => scene.racer().charge() >= WORTH_TRYING && scene.racer().progress.passed() > 1,
            Self::Slide => scene.player().input.handling.assist != Assist::Manual && is_slide_ahead(scene),
            Self::Bonus => race
                .airspace()
                .bonus_rings()
                .iter()
                .any(|ring| ring.centre.distance(ahead.lerp(drone.position, 0.4)) < 20.0),
            Self::Wake => scene.racer().tank.wake > 0.3,
            Self::Updraft => race.track.winds_along(drone.position, ahead).any(|wind| wind.y > 0.7 * wind.length()),
            Self::Gale => race.track.has_gale_between(drone.position, ahead),
            Self::Swing => race.solids.moving().iter().any(|obstacle| {
                (1..8_u8).any(|step| obstacle.sweep_distance(drone.position.lerp(ahead, f32::from(step) / 8.0)) < 3.0)
            }),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tips {
    pub shown: Option<Tip>,
    /// Seconds for which each has been shown, and for which the player has done as it says.
    shown_for: [f32; Tip::ALL.len()],
    obeyed_for: [f32; Tip::ALL.len()],
}

impl Tips {
    /// Follows `seconds` of a race, and returns a tip that the player has just learnt.
    pub fn follow(&mut self, scene: &DroneScene, progress: &Progress, seconds: f32) -> Option<Tip> {
        let racer = scene.racer();
        if scene.race().spec.boost.is_none()
            || !scene.in_person()
            || !scene.race().started()
            || racer.progress.finished()
            || is_plunging(&racer.drone, &scene.race().track)
        {
            self.shown = None;
            return None;
        }
        let pedal = scene.player().input.boost();
        let is_obeyed = |tip| match tip {
            Tip::Middles => racer.tank.streak >= 2,
            Tip::Boost => pedal > 0.0 && racer.is_boosting(),
            Tip::Slide => racer.tank.is_kicking(),
            Tip::Bonus | Tip::Wake | Tip::Updraft | Tip::Gale | Tip::Swing => self.shown_for[tip as usize] > READ,
        };
        let to_learn = || Tip::ALL.into_iter().filter(|tip| !progress.is_done(&tip.key()));
        let obeyed = Tip::ALL.map(is_obeyed);
        for tip in to_learn().filter(|&tip| obeyed[tip as usize]) {
            self.obeyed_for[tip as usize] += seconds;
        }
        let is_due = |&tip: &Tip| {
            self.shown_for[tip as usize] < PATIENCE
                && (self.shown == Some(tip) && tip != Tip::Slide || tip.applies(scene))
        };
        // One that is up is left to be read, unless another cannot wait.
        self.shown = to_learn().filter(is_due).min_by_key(|&tip| (!tip.is_urgent(), self.shown != Some(tip)));
        if let Some(tip) = self.shown {
            self.shown_for[tip as usize] += seconds;
        }
        to_learn().find(|&tip| self.obeyed_for[tip as usize] >= FOUND)
    }
}

fn is_slide_ahead(scene: &DroneScene) -> bool {
    let (racer, Some(line)) = (scene.racer(), scene.racing_line(scene.player().seat)) else { return false };
    let place = line.find_time(racer.progress.passed(), racer.drone.position);
    (0..4).any(|step| line.note(place + WARNING * f64::from(step) / 3.0).slide > 0)
}
