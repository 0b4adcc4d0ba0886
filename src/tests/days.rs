//! Dailies and streaks, by the player's own calendar.

use super::phone::{Phone, TODAY};
use super::simulated;
use super::support::fixture;
use crate::track::Day;
use crate::ui::Command;

const LOS_ANGELES: i32 = -8;

fn fly_daily_raid(phone: &mut Phone) {
    phone.run(Command::Title);
    phone.press("daily-raid");
    simulated::raid(phone, 20.0);
}

#[test]
fn monday_afternoon_and_wednesday_evening_in_los_angeles_are_one_streak() {
    let mut phone = Phone::open("");
    phone.time_zone = LOS_ANGELES;
    for (utc_day, hour, date) in [(0, 23, "2027-03-23"), (3, 1, "2027-03-25")] {
        (phone.today, phone.hour) = (Day(TODAY.0 + utc_day), hour);
        fly_daily_raid(&mut phone);
        assert_eq!(phone.state()["today"], date);
    }
    assert_eq!(phone.state()["streaks"], serde_json::json!({ "dash": 0, "dragon": 2 }));
    assert!(phone.details().contains("The next comes in 7 h 0 min"), "{}", phone.words());
}

#[test]
fn the_same_date_is_the_same_course_in_every_time_zone() {
    let fingerprints = [(1, 6, LOS_ANGELES), (0, 0, 0), (-1, 11, 14)].map(|(utc_day, hour, time_zone)| {
        let mut phone = Phone::open("");
        (phone.today, phone.hour, phone.time_zone) = (Day(TODAY.0.wrapping_add_signed(utc_day)), hour, time_zone);
        phone.press("daily");
        phone.race().race().track.fingerprint()
    });
    assert_eq!(fingerprints, [crate::track::daily(TODAY).fingerprint(); 3]);
}

#[test]
fn again_on_a_daily_left_open_overnight_is_todays() {
    let mut phone = Phone::open("");
    fly_daily_raid(&mut phone);
    phone.today = Day(TODAY.0 + 1);
    phone.send(&[]);
    assert!(phone.page().buttons.iter().any(|button| button.label == "Fly today's"));
    phone.press("retry");
    assert_eq!(phone.state()["mode"], "Daily raid · 24 Mar 2027");
}

#[test]
fn streaks_from_two_released_saves_join_up_in_either_order() {
    let saves = ["save-2-streak-of-3.txt", "save-2-streak-of-1.txt"];
    for order in [[0, 1], [1, 0]] {
        let mut phone = Phone::open("");
        phone.today = Day::parse("2027-02-04").unwrap();
        order.into_iter().for_each(|index| phone.receive(fixture(saves[index])));
        assert_eq!(Phone::with("", &phone.storage).game.profile.dailies().streak(&[0, 1], phone.today), 4);
        assert_eq!(phone.number("/streaks/dragon"), 4.0);
    }
}
