//! The part of `updraft bench` that shows what years of daily play cost the save. See docs/measurements.md.

use super::speed::quickest;
use crate::format::json::Number;
use crate::profile::simulated::DailyPlayer;
use crate::profile::{MemoryStorage, Profile, Setting};
use crate::time::Timestamp;
use nanoserde::SerJson;
use std::fmt;

const DAYS: [u32; 3] = [0, 365, 3_650];
/// A change is too quick to time alone.
const REPEATS: u32 = 100;

#[derive(SerJson)]
pub struct Saving {
    ages: Vec<Age>,
}

/// A save after so many days.
#[derive(SerJson)]
struct Age {
    days: u32,
    stored_bytes: usize,
    setting: Cost,
    record: Cost,
    start: Cost,
}

#[derive(SerJson)]
struct Cost {
    seconds: Number<f64>,
    /// Read and written.
    bytes: usize,
}

impl Saving {
    pub fn measure() -> Self {
        let player = DailyPlayer::new();
        Self { ages: DAYS.map(|days| Age::measure(&player, days)).into() }
    }
}

impl Age {
    fn measure(player: &DailyPlayer, days: u32) -> Self {
        let storage = MemoryStorage::default();
        let mut profile = Profile::open(Box::new(storage.clone()), 0);
        player.first_visit(&mut profile);
        player.play(&mut profile, 0..days);
        let stored_bytes = storage.used();
        let start = Cost::measure(&storage, |_| player.read_title(&Profile::open(Box::new(storage.clone()), 0)));
        let setting = Cost::measure(&storage, |count| {
            let about = Setting::Mute.about();
            let saved = profile.change_settings(|stored| stored.set_option(&about, count as usize % 2, Timestamp(0)));
            saved.expect("memory does not fill up");
        });
        let record = Cost::measure(&storage, |count| player.beat_record(&mut profile, count));
        Self { days, stored_bytes, setting, record, start }
    }
}

impl Cost {
    /// `work` is told how often it has been called.
    fn measure(storage: &MemoryStorage, mut work: impl FnMut(u32)) -> Self {
        let mut count = 0;
        let (seconds, bytes) = quickest(|| {
            storage.take_traffic();
            for _ in 0..REPEATS {
                count += 1;
                work(count);
            }
            storage.take_traffic()
        });
        Self { seconds: Number(seconds / f64::from(REPEATS)), bytes: bytes / REPEATS as usize }
    }

    fn beside(&self, first: &Self) -> String {
        format!("{:.0} µs ({:.2} ×), {} B", self.seconds.0 * 1e6, self.seconds.0 / first.seconds.0, self.bytes)
    }
}

impl fmt::Display for Saving {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let first = &self.ages[0];
        for Age { days, stored_bytes, setting, record, start } in &self.ages {
            write!(out, "save after {days} days: {} kB; ", stored_bytes / 1000)?;
            write!(out, "a setting {}; a record {}; ", setting.beside(&first.setting), record.beside(&first.record))?;
            writeln!(out, "start-up {}", start.beside(&first.start))?;
        }
        Ok(())
    }
}
