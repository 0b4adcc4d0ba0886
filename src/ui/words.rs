//! Numbers and names as players read them.

use crate::ai::characters::CHARACTERS;
use crate::coach::Culprit;
use crate::input::assist::Assist;
use crate::profile::Setting;
use crate::replay::Course;

/// The drones' call signs, by seat. The player's seat is the first.
pub const CALL_SIGNS: [&str; 8] = {
    let mut names = ["You"; 8];
    let mut rival = 0;
    while rival < CHARACTERS.len() {
        names[rival + 1] = CHARACTERS[rival].name;
        rival += 1;
    }
    names
};

pub(crate) fn culprit_name(culprit: Culprit) -> &'static str {
    match culprit {
        Culprit::Rim => "the rim",
        Culprit::Ground => "the ground",
        Culprit::Rival => "a rival",
        Culprit::Swinging => "a swinging load",
        Culprit::Scenery => "the scenery",
    }
}

/// What to call the pilot of a run that came with this name, which may be empty.
pub fn friend_name(name: &str) -> &str {
    if name.is_empty() {
        "Your friend"
    } else {
        name
    }
}

/// Seconds as `m:ss.hh`, rounded down as a stopwatch does.
pub fn stopwatch(seconds: f64) -> String {
    let hundredths = (seconds * 100.0 + 1e-6) as u64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// A result on `course`: a time or a score.
pub fn result_of(course: &Course, result: u32) -> String {
    match course {
        Course::Track(_) => race_time(result),
        Course::Country(_) | Course::Classic(_) => format!("{} points", grouped(result)),
    }
}

/// Seconds as `s.hh`.
pub fn hundredths(seconds: f64) -> String {
    let hundredths = (seconds * 100.0 + 1e-6) as u64;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// The assist that a record was set with, to follow its time.
pub fn with_assist(assist: Option<Assist>) -> String {
    assist.map_or(String::new(), |assist| format!(" · {}", Setting::Assist.about().options[assist as usize]))
}

/// A whole number with commas between its thousands.
pub fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// Milliseconds as `m:ss.hh`.
pub fn race_time(milliseconds: u32) -> String {
    stopwatch(f64::from(milliseconds) / 1000.0)
}

/// A name in lower-case letters, digits and hyphens, which is safe in the name of a file.
pub fn slug(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// A size in kB or MB.
pub fn size(bytes: usize) -> String {
    match bytes.div_ceil(1_000) {
        kilobytes @ ..1_000 => format!("{kilobytes} kB"),
        kilobytes => format!("{:.1} MB", kilobytes as f32 / 1_000.0),
    }
}

/// The letters that follow a place on the grid.
pub fn place_suffix(place: usize) -> &'static str {
    match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopwatch_never_shows_sixty_seconds() {
        assert_eq!([0.0, 59.999, 61.5].map(stopwatch), ["0:00.00", "0:59.99", "1:01.50"]);
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0, 999, 12_040, 1_000_005].map(grouped), ["0", "999", "12,040", "1,000,005"]);
    }
}
