//! The names that files are offered under. They say what is inside.

use crate::replay::{Course, RecordedRun, Recording, RunResult};
use crate::track::Day;
use crate::ui::words::{race_time, slug};

pub fn for_save(today: Day) -> String {
    name("save", &today.to_string())
}

pub fn for_track(name: &str) -> String {
    match slug(name).as_str() {
        "" => "track.ron".to_owned(),
        // Windows keeps some short words for devices.
        short if short.len() <= 4 => format!("{short}-track.ron"),
        slug => format!("{slug}.ron"),
    }
}

pub fn for_challenge(run: &RunResult) -> String {
    let about = match &run.course {
        Course::Track(track) => race(&track.name, run.result),
        Course::Country(_) => raid(false, run.result),
        Course::Classic(_) => raid(true, run.result),
    };
    name("challenge", &about)
}

pub fn for_picture(course: &str, result: &str) -> String {
    format!("updraft-{}.png", slug(&format!("{course} {result}")))
}

pub fn for_replay(recording: &Recording) -> String {
    let about = match &recording.run {
        RecordedRun::Race(setup, outcome) if outcome.results[0].finished => {
            race(&setup.track.name, (outcome.results[0].laps.iter().sum::<f64>() * 1000.0) as u32)
        }
        RecordedRun::Race(setup, _) => setup.track.name.clone(),
        RecordedRun::Raid(setup, outcome) => raid(setup.is_classic, outcome.score),
    };
    name("replay", &about)
}

fn race(track: &str, milliseconds: u32) -> String {
    format!("{track} {}", race_time(milliseconds).replace(':', "m").replace('.', "s"))
}

fn raid(is_classic: bool, score: u32) -> String {
    format!("{} {score}", if is_classic { "classic" } else { "raid" })
}

fn name(kind: &str, about: &str) -> String {
    format!("updraft-{kind}-{}.txt", slug(about))
}
