//! Numbers and names as players read them.

use crate::ai::characters::CHARACTERS;
use crate::input::assist::Assist;
use crate::input::keymap::Keymap;
use crate::input::Key;
use crate::profile::Setting;
use crate::profile::Speed;
use crate::replay::{Course, RunResult, Scoring};
use crate::rules::Rules;
use crate::text::{decimal, find, named, tr, with_local_point};
use crate::together::guest_colour;
use crate::track::{Day, Medal};

pub use crate::text::grouped;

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

/// What to call whoever has this role in a race.
pub fn call_sign(role: usize) -> &'static str {
    match guest_colour(role) {
        Some(colour) => named("guest", colour),
        None if role == 0 => tr!("you"),
        None => CALL_SIGNS[role],
    }
}

pub fn medal_name(medal: Medal) -> &'static str {
    named("medal", medal.level())
}

pub fn cup_name(number: usize) -> &'static str {
    named("cup", number)
}

pub fn ordinal(place: usize) -> String {
    tr!("ordinal", n = place)
}

/// Seconds, which have been written already.
pub fn seconds(written: String) -> String {
    tr!("unit.seconds", n = written)
}

pub fn metres(distance: u32) -> String {
    tr!("unit.metres", n = distance)
}

pub fn laps(count: u32) -> String {
    tr!("count.laps", n = count)
}

/// The year, the month from 1, and the day of the month.
pub fn calendar_date(day: Day) -> [u32; 3] {
    let written = day.to_string();
    let mut parts = written.split('-').map(|part| part.parse().unwrap_or(1));
    [(); 3].map(|()| parts.next().unwrap_or(1))
}

pub fn date(day: Day) -> String {
    let [year, month, day] = calendar_date(day);
    let month = tr!("date.months").split(' ').nth(month as usize - 1).unwrap_or_default();
    tr!("date", day = day, month = month, year = year.to_string())
}

/// What a gamepad's or a keyboard's key is called.
pub fn key_name(keymap: &Keymap, key: Key) -> String {
    let name = keymap.name(key);
    find("keycap", &slug(&name)).map_or(name, str::to_owned)
}

/// What to call the pilot of a run that came with this name, which may be empty.
pub fn friend_name(name: &str) -> &str {
    if name.is_empty() {
        tr!("your-friend")
    } else {
        name
    }
}

/// Seconds as `m:ss.hh`, rounded down as a stopwatch does.
pub fn stopwatch(seconds: f64) -> String {
    let hundredths = (seconds * 100.0 + 1e-6) as u64;
    with_local_point(&format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100))
}

/// A result on `course`: a time or a score.
pub fn result_of(course: &Course, result: u32) -> String {
    match course.scoring() {
        Scoring::Time => race_time(result),
        Scoring::Points => tr!("count.points", n = result),
    }
}

/// A result with no word for its unit, as tables have it.
pub fn bare_result(scoring: Scoring, result: u32) -> String {
    match scoring {
        Scoring::Time => race_time(result),
        Scoring::Points => grouped(result),
    }
}

/// How far apart two results are. Times are taken as they read, so that the sum works out, unless they read the same.
pub fn margin(scoring: Scoring, [one, other]: [u32; 2]) -> String {
    match (scoring, (one / 10).abs_diff(other / 10)) {
        (Scoring::Points, _) => grouped(one.abs_diff(other)),
        (Scoring::Time, 0) => seconds(decimal(one.abs_diff(other) as f32 / 1000.0, 3)),
        (Scoring::Time, apart) => seconds(hundredths(f64::from(apart) / 100.0)),
    }
}

/// Seconds as `s.hh`.
pub fn hundredths(seconds: f64) -> String {
    let hundredths = (seconds * 100.0 + 1e-6) as u64;
    with_local_point(&format!("{}.{:02}", hundredths / 100, hundredths % 100))
}

/// The assist that a record was set with, to follow its time.
pub fn with_assist(assist: Option<Assist>) -> String {
    assist.map_or(String::new(), |assist| format!(" · {}", Setting::Assist.option_name(assist as usize)))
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
        kilobytes @ ..1_000 => tr!("unit.kilobytes", n = kilobytes),
        kilobytes => tr!("unit.megabytes", n = decimal(kilobytes as f32 / 1_000.0, 1)),
    }
}

/// What a link asks of whoever opens it, or tells whoever sent the one that it answers.
pub fn dare(run: &RunResult, is_own: bool) -> String {
    let name = friend_name(&run.name);
    let theirs = result_of(&run.course, run.result);
    if is_own {
        return tr!("dare.beat-own", result = theirs);
    }
    let Some(answered) = run.reply_to else {
        let result = match &run.course {
            Course::Track(track) => tr!("dare.on-track", result = theirs, track = track.name),
            Course::Country(_) | Course::Classic(_) => theirs,
        };
        let dare = if run.name.is_empty() {
            tr!("dare.beat", result = result)
        } else {
            tr!("dare.beat-name", name = name, result = result)
        };
        return dare + &with_assist(run.assist);
    };
    let yours = result_of(&run.course, answered);
    if run.beats(answered) {
        tr!("dare.lost", name = name, yours = yours, theirs = theirs)
    } else if run.result == answered {
        tr!("dare.tied", name = name, yours = yours)
    } else {
        tr!("dare.won", name = name, yours = yours, theirs = theirs)
    }
}

/// The name of a version of the rules that came before the present one.
pub fn earlier_rules(rules: Rules) -> &'static str {
    if rules == Rules::FIRST {
        tr!("mode.first-rules")
    } else {
        tr!("mode.second-rules")
    }
}

/// The mark on whatever was flown at less than the game's full speed.
pub fn at_speed(speed: Speed) -> String {
    match speed {
        Speed::FULL => String::new(),
        Speed(percent) => format!(" · {percent}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_margin_is_the_difference_of_the_times_as_they_read() {
        let margins = [[76_469, 72_021], [72_021, 72_025]].map(|times| margin(Scoring::Time, times));
        assert_eq!(margins, ["4.44 s", "0.004 s"]);
    }

    #[test]
    fn a_stopwatch_never_shows_sixty_seconds() {
        assert_eq!([0.0, 59.999, 61.5].map(stopwatch), ["0:00.00", "0:59.99", "1:01.50"]);
    }
}
