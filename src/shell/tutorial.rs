//! Lessons before a player's first run, or from the help: each is shown, then tried in safety.

use super::activity::{Activity, GameState};
use super::game_mode::GameMode;
use super::scene_builder::Destination;
use crate::input::assist::Assist;
use crate::profile::{Profile, ProgressKey};
use crate::rules::drone::RaceEvent;
use crate::scene::{Cue, Demo, Lesson, Marks, Scene};
use crate::session::field;
use crate::time::{Timestamp, DT};
use crate::ui::Notices;

/// Seconds for which a player is praised before the next lesson.
const PRAISE: f32 = 1.0;
/// Seconds for which a new lesson ignores touches, so that a thumb that is still tapping does not rush past it.
const GUARD: f32 = 0.45;

#[derive(Clone, Debug)]
pub struct Tutorial {
    /// The present lesson, being shown.
    pub demo: Demo,
    /// How much of it the player has done.
    pub marks: Marks,
    /// Seconds since they passed it.
    pub passed: Option<f32>,
    /// Seconds for which it has been on show.
    shown: f32,
    /// Seconds for which they have been trying it.
    pub(super) tried: f32,
    /// Metres from the centre at each ring that they have passed, added up.
    off_centre: f32,
    /// It and those still to come.
    lessons: Vec<Lesson>,
    /// What they were on their way to. With nothing, the title follows.
    then: Option<GameMode>,
}

impl Tutorial {
    /// The start of the first of `lessons`.
    pub(super) fn begin(lessons: Vec<Lesson>, then: Option<GameMode>) -> GameState {
        let (scene, demo) = (lessons[0].practice(), Demo::new(lessons[0]));
        let tutorial = Self {
            demo,
            marks: Marks::default(),
            passed: None,
            shown: 0.0,
            tried: 0.0,
            off_centre: 0.0,
            lessons,
            then,
        };
        GameState { scene, activity: Activity::Lesson(Box::new(tutorial)) }
    }

    /// Whether it is too soon for touches to count.
    pub(super) fn is_guarded(&self) -> bool {
        self.shown < GUARD
    }

    pub(super) fn is_on_last_lesson(&self) -> bool {
        self.lessons.len() == 1
    }

    /// Marks the tick that the player's `practice` has just run, and moves the demonstration on.
    pub(super) fn follow(&mut self, practice: &Scene, has_moved: bool, cues: &mut Vec<Cue>) {
        if let (Scene::Dash(race), true, None) = (practice, has_moved, self.passed) {
            for &(_, event) in &race.race().events {
                if let RaceEvent::Gate(gate) = event {
                    self.off_centre += race.race().track.gate(gate).off_axis(race.racer().drone.position).length();
                }
            }
        }
        self.demo.tick();
        self.shown += DT;
        if !practice.is_waiting() {
            self.tried += DT;
        }
        self.marks.watch(self.demo.lesson, practice);
        if let Some(seconds) = &mut self.passed {
            *seconds += DT;
        } else if self.marks.share() >= 1.0 {
            self.passed = Some(0.0);
            cues.push(Cue::Success);
        }
    }

    /// Where to go, once the player has been praised or the practice has run out of room.
    pub(super) fn move_on(
        &self,
        practice: &Scene,
        profile: &mut Profile,
        notices: &mut Notices,
    ) -> Option<Destination> {
        match self.passed {
            Some(seconds) if seconds > PRAISE => {
                self.size_up(practice, profile);
                Some(self.finish(1, profile, notices))
            }
            None if self.demo.lesson.is_overrun(practice) => Some(self.restart()),
            Some(_) | None => None,
        }
    }

    /// The lesson in steering is all that there is to match a new player's first race by.
    fn size_up(&self, practice: &Scene, profile: &mut Profile) {
        if let (Scene::Dash(race), true) = (practice, self.demo.lesson == Lesson::Steer && profile.form().is_empty()) {
            let track = &race.race().track;
            let rating = field::after_lesson(self.off_centre / track.gate_count() as f32);
            // Trouble with storage is reported as the lesson is marked done.
            let _ = profile.add_outing(track, Assist::Guided, rating, Timestamp::default());
        }
    }

    pub(super) fn restart(&self) -> Destination {
        Destination::Lessons { lessons: self.lessons.clone(), then: self.then.clone() }
    }

    /// Leaves out all that remain.
    pub(super) fn skip(&self, profile: &mut Profile, notices: &mut Notices) -> Destination {
        self.finish(self.lessons.len(), profile, notices)
    }

    /// Has done with `count` lessons, which are not offered again.
    fn finish(&self, count: usize, profile: &mut Profile, notices: &mut Notices) -> Destination {
        let (done, to_come) = self.lessons.split_at(count);
        notices.report(profile.change_progress(|progress| {
            for lesson in done {
                progress.mark_done(&ProgressKey::Lesson(lesson.name()));
            }
        }));
        Destination::Lessons { lessons: to_come.to_vec(), then: self.then.clone() }
    }
}
