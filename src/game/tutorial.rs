//! Lessons before a player's first run, or from the help: each is shown, then tried in safety.

use super::{Game, Programme};
use crate::input::assist::Assist;
use crate::input::{Device, Key};
use crate::menu::{lessons, Page};
use crate::scene::{Cue, Demo, Lesson, Marks, Scene};
use crate::time::DT;

/// Seconds for which a player is praised before the next lesson.
const PRAISE: f32 = 1.0;
/// Seconds for which a new lesson ignores touches, so that a thumb that is still tapping does not rush past it.
const GUARD: f32 = 0.45;

/// A course of lessons under way.
#[derive(Debug)]
pub struct Tutorial {
    /// The present lesson, being shown.
    pub demo: Demo,
    /// How much of it the player has done.
    pub marks: Marks,
    /// Seconds since they passed it.
    pub passed: Option<f32>,
    /// Seconds for which it has been on show, and for which they have been trying it.
    shown: f32,
    tried: f32,
    /// It and those still to come.
    lessons: Vec<Lesson>,
    /// What they were on their way to. With nothing, the title follows.
    then: Option<Programme>,
}

impl Tutorial {
    /// Whether it is too soon for touches to count.
    pub(super) fn is_guarded(&self) -> bool {
        self.shown < GUARD
    }
}

impl Game {
    /// Sets out on `programme`, by way of any lessons for it that the player has not had.
    pub(super) fn begin_taught(&mut self, programme: Programme) {
        let course = match programme {
            Programme::Race(_) | Programme::Trial(_) | Programme::Cup(_) => Lesson::DRONE,
            Programme::Raid { classic: true } => &Lesson::DRAGON[..1],
            Programme::Raid { classic: false } | Programme::DailyRaid(_) => Lesson::DRAGON,
            Programme::Challenge(_) => &[],
        };
        let is_due = |&lesson: &Lesson| !self.launch.demo && self.save().progress(&filed(lesson)) == 0;
        self.teach(course.iter().copied().filter(is_due).collect(), Some(programme));
    }

    /// Begins the first of `lessons`, or with none left goes on to `then`.
    pub(super) fn teach(&mut self, lessons: Vec<Lesson>, then: Option<Programme>) {
        match (lessons.first(), then) {
            (Some(&lesson), then) => {
                let (demo, marks) = (Demo::new(lesson), Marks::default());
                let tutorial = Tutorial { demo, marks, passed: None, shown: 0.0, tried: 0.0, lessons, then };
                self.theatre = None;
                self.next = Some((lesson.practice(), Some(tutorial)));
            }
            (None, Some(programme)) => self.begin(programme),
            (None, None) => self.go_to_title(),
        }
    }

    /// Goes on by `count` lessons, which are not offered again. By none, the present one starts afresh.
    pub(super) fn advance_lessons(&mut self, count: usize) {
        let Some(tutorial) = &self.tutorial else { return };
        let (mut lessons, then) = (tutorial.lessons.clone(), tutorial.then.clone());
        let to_come = lessons.split_off(count.min(lessons.len()));
        self.vault.change(|save| lessons.iter().for_each(|&lesson| save.reach(&filed(lesson), 1)));
        self.teach(to_come, then);
    }

    pub(super) fn tick_tutorial(&mut self) {
        let Some(tutorial) = self.tutorial.as_mut().filter(|_| self.next.is_none()) else { return };
        let lesson = tutorial.demo.lesson;
        tutorial.demo.tick();
        tutorial.shown += DT;
        tutorial.tried += DT * f32::from(!self.scene.is_waiting());
        tutorial.marks.watch(lesson, &self.scene);
        match &mut tutorial.passed {
            Some(seconds) if *seconds > PRAISE => self.advance_lessons(1),
            Some(seconds) => *seconds += DT,
            None if tutorial.marks.share() >= 1.0 => {
                tutorial.passed = Some(0.0);
                self.cues.push(Cue::Success);
            }
            None if lesson.is_overrun(&self.scene) => self.advance_lessons(0),
            None => {}
        }
    }

    /// Lessons are given with the help that a new player has.
    pub(super) fn ease_practice(&mut self) {
        match (&mut self.scene, &self.tutorial) {
            (Scene::Dash(scene), Some(_)) => scene.input.handling.assist = Assist::Guided,
            (Scene::Dragon(scene), Some(_)) => scene.auto_fire = true,
            _ => {}
        }
    }

    pub(super) fn lesson_page(&self, tutorial: &Tutorial) -> Page {
        let (lesson, keys) = (tutorial.demo.lesson, self.save().keymap());
        let flap = if self.device == Device::Pad { "A".to_owned() } else { keys.name(Key::Flap) };
        let caption = match (lesson, self.device) {
            _ if tutorial.passed.is_some() && tutorial.lessons.len() == 1 => "You are ready!".to_owned(),
            _ if tutorial.passed.is_some() => "Well done!".to_owned(),
            (Lesson::Steer, Device::Touch) => "Drag to steer".to_owned(),
            (Lesson::Steer, _) => "Steer through the rings".to_owned(),
            (Lesson::Flap, Device::Touch) => "Tap to flap".to_owned(),
            (Lesson::Flap, _) => format!("Tap {flap} to flap"),
            (Lesson::Glide, Device::Touch) => "Hold to glide".to_owned(),
            (Lesson::Glide, _) => format!("Hold {flap} to glide"),
            (Lesson::Pitch, Device::Touch) => "Drag down, then up".to_owned(),
            (Lesson::Pitch, _) => "Pitch down, then up".to_owned(),
            (Lesson::Swoop, _) => "Dive for longer fire".to_owned(),
        };
        lessons::lesson(&self.screen, self.save(), lesson == Lesson::Steer, caption, tutorial.tried)
    }
}

/// What having had a lesson is filed under.
fn filed(lesson: Lesson) -> String {
    format!("lesson/{}", lesson.name())
}
