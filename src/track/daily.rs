//! The day's track, which is the same for everyone.

use super::generate::{ring_of_gates, write_track, Part};
use super::{grown, Theme, Track};
use crate::math::{right_of, Rng};
use crate::time::Timestamp;
use glam::{vec3, Vec3};
use std::fmt;

const MILLISECONDS_A_DAY: u64 = 86_400_000;
/// The first day whose track is grown with hills, winds and things that swing.
const FIRST_GROWN_DAY: Day = Day(20_812);

/// A date, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Day(pub u32);

impl Day {
    pub fn of(moment: Timestamp) -> Self {
        Self((moment.0 / MILLISECONDS_A_DAY) as u32)
    }

    /// Its midnight in UTC.
    pub fn start(self) -> Timestamp {
        Timestamp(u64::from(self.0) * MILLISECONDS_A_DAY)
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let years = text.get(..4)?.parse::<u32>().ok()?.checked_sub(1970)?;
        (years * 365..(years + 1) * 366).map(Self).find(|day| day.to_string() == text)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Years are counted from March, which puts the leap day last, and in eras of 400, after which the calendar repeats.
        let days = u64::from(self.0) + 719_468;
        let (era, day) = (days / 146_097, days % 146_097);
        let year = (day - day / 1_460 + day / 36_524 - day / 146_096) / 365;
        let day = day - (365 * year + year / 4 - year / 100);
        let month = (5 * day + 2) / 153;
        write!(
            out,
            "{}-{:02}-{:02}",
            400 * era + year + month / 10,
            (month + 2) % 12 + 1,
            day - (153 * month + 2) / 5 + 1
        )
    }
}

impl Track {
    /// The day whose track this is, if it is one's.
    pub fn day(&self) -> Option<Day> {
        let day = Day::parse(self.name.strip_prefix("Daily ")?)?;
        (daily(day).source == self.source || circle(day).source == self.source).then_some(day)
    }
}

/// The track of `day`. Nothing that stays put is on the straight way from gate to gate, so it can always be finished.
pub fn daily(day: Day) -> Track {
    if day.0 < FIRST_GROWN_DAY.0 {
        return circle(day);
    }
    let theme = [Theme::City, Theme::Forest, Theme::Harbour, Theme::Canyon][day.0 as usize % 4];
    grown::grow(&format!("Daily {day}"), theme, &mut Rng::stream(day.0.into(), 2))
        .expect("the tests grow years of tracks")
}

/// The track of an earlier day. A version that has no other gives it for any day.
pub fn circle(day: Day) -> Track {
    let mut rng = Rng::stream(day.0.into(), 1);
    let mut gates = ring_of_gates(11 + rng.below(3), 104.0, 17.0, &mut rng);
    if rng.chance(0.5) {
        gates.reverse();
    }
    let mut pillars: Vec<Part> = Vec::new();
    for leg in gates.windows(2) {
        let (beside, girth) = (right_of(leg[1] - leg[0]) * [-11.0, 11.0][rng.below(2)], rng.range(5.0, 8.0).round());
        let centre = Vec3 { y: 18.0, ..leg[0].lerp(leg[1], 0.5) + beside }.round();
        pillars.extend(rng.chance(0.6).then_some(("Cylinder", centre, vec3(girth, 36.0, girth))));
    }
    let theme = ["City", "Forest", "Harbour", "Canyon"][day.0 as usize % 4];
    write_track(&format!("name: \"Daily {day}\", theme: {theme}"), gates.into_iter().map(|gate| (gate, 4.5)), &pillars)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Links name a day's track by its date alone. A new generator goes beside this one.
    #[test]
    fn a_days_track_never_changes() {
        assert_eq!(circle(Day(20_819)).fingerprint().to_string(), "de3edc70f98270ee");
        assert_eq!(circle(Day(20_819)).day(), Some(Day(20_819)));
        assert_eq!(daily(Day(20_819)).fingerprint().to_string(), "c0f077051b7fa712");
        assert_eq!(daily(Day(20_811)), circle(Day(20_811)));
    }

    #[test]
    fn days_have_their_dates() {
        let dates = [(0, "1970-01-01"), (11_016, "2000-02-29"), (20_812, "2026-12-25"), (47_541, "2100-03-01")];
        assert!(dates.iter().all(|&(day, date)| Day(day).to_string() == date && Day::parse(date) == Some(Day(day))));
        assert_eq!(["2027-02-29", "1969-12-31", "soon"].map(Day::parse), [None; 3]);
    }
}
