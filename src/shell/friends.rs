//! The friends who have flown the course of a run.

use super::game_mode::GameMode;
use crate::profile::{FriendRun, Profile, Settings};
use crate::replay::Course;
use crate::scene::Friends;
use crate::ui::pages::friends::{standings, Standing};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Table {
    course: Rc<Course>,
    /// From the best down.
    runs: Vec<Rc<FriendRun>>,
}

impl Table {
    pub fn empty(course: &Course) -> Self {
        Self { course: Rc::new(course.clone()), runs: Vec::new() }
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The run that a challenge is against is in it, even if it was not good enough to be kept.
    pub fn of(mode: &GameMode, course: &Course, profile: &Profile) -> Self {
        let mut runs = if mode.round().is_some() { Vec::new() } else { profile.friends(course, mode.era()) };
        if let GameMode::Challenge { shared, .. } = mode {
            if !runs.iter().any(|run| run.is_by(&shared.name, shared.run.result) && run.result == shared.run.result) {
                let place = runs.partition_point(|run| !shared.run.beats(run.result));
                runs.insert(place, Rc::new(FriendRun::of(shared)));
            }
        }
        Self { course: Rc::new(course.clone()), runs }
    }

    /// The ghosts that fly with the player. A race has rivals enough without them.
    pub fn flying_along(&self, mode: &GameMode, settings: &Settings) -> Friends {
        match mode {
            GameMode::Challenge { shared, .. } => {
                let others = self.runs.iter().filter(|run| !run.is_by(&shared.name, shared.run.result));
                Friends { challenger: shared.name.clone(), others: others.cloned().collect() }
            }
            GameMode::Race(_) => Friends::default(),
            _ if settings.ghost => Friends { others: self.runs.clone(), ..Friends::default() },
            _ => Friends::default(),
        }
    }

    pub fn is_of_a_race(&self) -> bool {
        matches!(*self.course, Course::Track(_))
    }

    /// With the player's `own` result among them. There are none without a friend.
    pub fn standings(&self, own: Option<u32>) -> Vec<Standing> {
        standings(&self.course, &self.runs, own.filter(|_| !self.runs.is_empty()))
    }
}
