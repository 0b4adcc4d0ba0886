//! A simulated player who flies both dailies every day, to measure and test what that does to a save.

use super::housekeeping::dailies;
use super::{Profile, RecordKey, Setting};
use crate::ai::dragon::{Autopilot, Strategy};
use crate::replay::{Course, Ghost, Recorder, RunResult};
use crate::rules::dragon::{RaidCourse, RaidSetup};
use crate::rules::Rules;
use crate::session::{RaceSession, RaceSetup, RaidSession, Seat};
use crate::time::ticks;
use crate::track::{daily, Day, Terrain, TrackId};
use std::ops::Range;

/// 1 January 2027.
pub const FIRST_DAY: Day = Day(20_819);
const RAID_SECONDS: f32 = 150.0;

/// It flies one race and one raid, and files their ghosts under every day's course.
pub struct DailyPlayer {
    race: Ghost,
    raid: Ghost,
}

impl DailyPlayer {
    pub fn new() -> Self {
        let mut session = RaceSession::new(RaceSetup::new(daily(FIRST_DAY), &[Seat::ROOKIE], 0));
        let mut recorder = Recorder::for_race(&session);
        session.run(|session| recorder.note_race(session));
        let race = recorder.race_recording(&session).expect("a race is short").ghosts.remove(0);

        let mut session = RaidSession::new(RaidSetup::new(RaidCourse::Endless(Terrain::new(0))));
        let mut recorder = Recorder::for_raid(&session);
        let mut autopilot = Autopilot::new(Strategy::Swoop);
        for _ in 0..ticks(RAID_SECONDS) {
            session.tick(autopilot.control(session.raid()));
            recorder.note_raid(&session);
        }
        let raid = recorder.raid_recording(&session).expect("this raid is short").ghosts.remove(0);
        Self { race, raid }
    }

    /// Changes a setting, and sets a record at each game.
    pub fn first_visit(&self, profile: &mut Profile) {
        let about = Setting::Haptics.about();
        profile.change_settings(|stored| stored.set_option(&about, 0, FIRST_DAY.start())).expect("there is room");
        for course in title_courses() {
            self.fly(profile, &RecordKey::of(&course), course, 0);
        }
    }

    /// Flies both dailies on each of `days`, counted from the first.
    pub fn play(&self, profile: &mut Profile, days: Range<u32>) {
        for day in days.map(|count| Day(FIRST_DAY.0 + count)) {
            for (key, course) in dailies(day) {
                self.fly(profile, &key, course, 0);
            }
        }
    }

    /// Sets a record for raids that is better than those of any lower `margin`.
    pub fn beat_record(&self, profile: &mut Profile, margin: u32) {
        let course = Course::Country(Terrain::new(0));
        self.fly(profile, &RecordKey::of(&course), course, margin);
    }

    /// Asks for what the title page shows.
    pub fn read_title(&self, profile: &Profile) {
        for course in title_courses() {
            profile.record(&RecordKey::of(&course)).expect("the first visit set it");
        }
    }

    /// Its run on `course`, better by `margin` than its usual one.
    pub fn run(&self, course: Course, margin: u32) -> RunResult {
        match course {
            Course::Track(_) => RunResult::new(course, Rules::PRESENT, 80_000 - margin, None, self.race.clone()),
            _ => RunResult::new(course, Rules::OF_RAIDS, 20_000 + margin, None, self.raid.clone()),
        }
    }

    fn fly(&self, profile: &mut Profile, key: &RecordKey, course: Course, margin: u32) {
        profile.offer_run(key, &self.run(course, margin)).expect("there is room");
    }
}

fn title_courses() -> [Course; 2] {
    [Course::Track(TrackId::FIRST.load().into()), Course::Country(Terrain::new(0))]
}
