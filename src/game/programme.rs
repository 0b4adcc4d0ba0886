//! What the player has set out to fly, and the scene that each run of it begins with.

use super::Game;
use crate::ai::dragon::{Autopilot, Strategy};
use crate::menu::Mode;
use crate::physics::drone::DroneSpec;
use crate::replay::{Challenge, Course};
use crate::rules::dragon::Raid;
use crate::rules::drone::cup::{Cup, POINTS};
use crate::save::Setting;
use crate::scene::{DragonScene, DroneScene, Rival, Scene};
use crate::session::{RaceSession, Seat};
use crate::track::{Day, Terrain, Track, GOLD};
use std::rc::Rc;

/// Seconds for which each game plays behind the title.
const BACKDROP_TURN: f64 = 16.0;
/// The rivals at each level.
const LEVELS: [Seat; 4] = [Seat::Easy, Seat::Rookie, Seat::Pro, Seat::Ace];

#[derive(Clone, Debug)]
pub enum Programme {
    /// Against rivals.
    Race(Track),
    /// Alone, against a ghost.
    Trial(Track),
    Cup(Cup),
    /// Against a run from a link, or the player's own best.
    Challenge(Rc<Challenge>),
    /// Over a new country each time.
    Raid {
        classic: bool,
    },
    DailyRaid(Day),
}

impl Programme {
    /// What the record for `course` is filed under. Each day's raid has its own.
    pub fn key(&self, course: &Course) -> String {
        match self {
            Self::DailyRaid(day) => format!("{day}/{}", course.key()),
            _ => course.key(),
        }
    }
}

impl Game {
    /// The track that one tap races: the address's, or else the last that was picked.
    pub(super) fn usual_track(&self) -> &Track {
        self.launch.track.as_ref().unwrap_or(&self.tracks[self.save().get(Setting::Track)])
    }

    pub(super) fn usual_programme(&self, mode: Mode) -> Programme {
        match mode {
            Mode::Dash => self.race_on(self.usual_track().clone(), self.save().get(Setting::Laps) as u32 + 1),
            Mode::Dragon | Mode::Classic => Programme::Raid { classic: mode == Mode::Classic },
        }
    }

    /// A race of so many `laps` on `track`, or its time trial if that is the player's mode.
    pub(super) fn race_on(&self, track: Track, laps: u32) -> Programme {
        if self.save().is_on(Setting::TimeTrial) {
            Programme::Trial(track)
        } else {
            Programme::Race(track.with_laps(laps))
        }
    }

    /// What goes behind the title: a race at first, then the game that was just left, or the one whose turn it is.
    pub(super) fn title_scene(&mut self) -> Scene {
        let seed = self.seeds.next_u64();
        if matches!(self.scene, Scene::Menu(_) | Scene::Dragon(_)) && self.tick > 0 {
            let mut scene = DragonScene::new(Raid::new(seed), false);
            scene.autopilot = Some(Autopilot::new(Strategy::Swoop));
            return Scene::MenuRaid(scene);
        }
        let track = self.usual_track().clone();
        Scene::Menu(DroneScene::backdrop(RaceSession::new(track, DroneSpec::standard(), &[Seat::Rookie; 3], seed)))
    }

    /// The two games take turns behind the title.
    pub(super) fn change_backdrop(&mut self) {
        let shown = match &self.scene {
            Scene::Menu(scene) => scene.race().time(),
            Scene::MenuRaid(scene) => scene.raid().time(),
            Scene::Dash(_) | Scene::Dragon(_) => return,
        };
        if shown > BACKDROP_TURN && self.sheets.is_empty() && self.next.is_none() {
            self.go_to_title();
        }
    }

    /// Sets out on `programme` at the next frame.
    pub(super) fn begin(&mut self, programme: Programme) {
        (self.programme, self.theatre) = (programme, None);
        let scene = self.new_run(true);
        self.show(scene);
    }

    pub(super) fn go_to_title(&mut self) {
        let scene = self.title_scene();
        self.show(scene);
    }

    /// The start of a run of the programme. A dragon that `waits` needs a first touch.
    pub(super) fn new_run(&mut self, waits: bool) -> Scene {
        self.vault.change(|_| {});
        self.tally = None;
        let seed = self.launch.seed.unwrap_or_else(|| self.seeds.next_u64());
        let (course, rivals) = match &self.programme {
            Programme::Race(track) => (Course::Track(track.clone()), self.save().get(Setting::Rivals) + 1),
            Programme::Trial(track) => (Course::Track(track.clone()), 0),
            Programme::Cup(cup) => (Course::Track(self.tracks[cup.track()].clone()), POINTS.len() - 1),
            Programme::Challenge(challenge) => (challenge.course.clone(), 0),
            Programme::Raid { classic: false } => (Course::Country(Terrain::new(seed)), 0),
            Programme::Raid { classic: true } => (Course::Classic(Terrain::new(seed)), 0),
            Programme::DailyRaid(day) => (Course::Country(Terrain::new(day.0.into())), 0),
        };
        let (ghost, medal) = (self.ghost_for(&course), self.save().progress(&format!("medal/{}", course.key())));
        match course {
            Course::Track(track) => {
                let mut seats = vec![LEVELS[self.save().get(Setting::Level)]; 1 + rivals];
                seats[0] = if self.launch.demo { Seat::Pro } else { Seat::Person };
                let session = |seats: &[Seat]| RaceSession::new(track.clone(), DroneSpec::standard(), seats, seed);
                let mut scene = DroneScene::new(session(&seats));
                let has_outgrown_ghost = matches!(self.programme, Programme::Trial(_)) && medal == GOLD;
                scene.rival =
                    if has_outgrown_ghost { Some(Rival::ace(session(&[Seat::Ace]))) } else { ghost.map(Rival::Ghost) };
                Scene::Dash(scene)
            }
            Course::Country(terrain) | Course::Classic(terrain) => {
                let raid = Raid::over(Some(terrain), matches!(course, Course::Classic(_)));
                let mut scene = DragonScene::new(raid, waits && !self.launch.demo);
                scene.autopilot = self.launch.demo.then(|| Autopilot::new(Strategy::Swoop));
                scene.farthest = self.save().progress(&format!("farthest/{}", course.key()));
                self.missions = if self.launch.demo { Vec::new() } else { self.save().open_missions() };
                scene.rival = ghost;
                Scene::Dragon(scene)
            }
        }
    }

    fn ghost_for(&self, course: &Course) -> Option<Rc<Challenge>> {
        let best = self.save().record(&self.programme.key(course)).filter(|best| best.course.is_same(course));
        match &self.programme {
            Programme::Challenge(challenge) => Some(Rc::clone(challenge)),
            Programme::Cup(_) => None,
            _ => best.filter(|_| self.save().is_on(Setting::Ghost)).cloned().map(Rc::new),
        }
    }
}
