//! Reading tracks.

use super::phone::Phone;
use super::support::{track, SQUARE};
use crate::track::Track;
use glam::vec3;

#[test]
fn defaults_follow_the_format() {
    let track = track(
        r#"(format: 1, name: "Defaults", waypoints: [
            (position: (0, 8, 0)), (position: (30, 8, 0), radius: 1, checkpoint: false), (position: (30, 8, 40), radius: 2.5),
        ])"#,
    );
    let each = |field: fn(&crate::track::Waypoint) -> f32| track.waypoints.iter().map(field).collect::<Vec<_>>();
    assert_eq!((track.laps, track.gate_count()), (3, 2));
    assert_eq!(each(|waypoint| waypoint.disc.radius), [3.0, 1.0, 2.5]);
    assert_eq!(each(|waypoint| waypoint.altitude_threshold), [2.0, 0.2, 1.5]);
    assert_eq!(each(|waypoint| waypoint.next as f32), [1.0, 2.0, 0.0]);
    assert!(track.waypoints[1].disc.forward.abs_diff_eq(vec3(0.6, 0.0, 0.8), 1e-6));
}

#[test]
fn a_track_means_the_same_however_it_was_saved() {
    let utf16 =
        |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{SQUARE}").encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let texts = [
        format!("\u{feff}{SQUARE}"),
        SQUARE.replace('\n', " // note\r\n"),
        SQUARE.replace('\n', " // note\r"),
        format!("Track{SQUARE}"),
        SQUARE.replace("80", "8E+1").replace("laps: 2", "laps: Some(2)"),
        SQUARE.replace("\"Square\"", "“Square”").replace(": ", ":\u{a0}").replace('-', "−"),
        SQUARE.replace("(0, 10, 80)", "[0, 10, 80]"),
        SQUARE.replace("format: 1", "format: 2, open: False"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(Track::parse(&bytes).map(|track| track.fingerprint()), Ok(track(SQUARE).fingerprint()));
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let boxed = "laps: 2, obstacles: [(shape: Box, center: (0, 10, 80), size: (4, 4, 4))]";
    let faults = [
        ("position: (40,", "positon: (40,", ["line 7", "positon"]),
        ("laps: 2,", "laps: 2", ["line 5", "comma"]),
        ("laps: 2,", "laps: 2, laps: 3,", ["line 4", "duplicate"]),
        ("],\n)", "],\n) more", ["line 11", "trailing"]),
        ("(0, 10, 80)", "(0, 10, 1e39)", ["waypoint 3", "inf"]),
        ("(0, 10, 80)", "(0, -1, 80)", ["waypoint 3", "underground"]),
        ("(0, 10, 80)", "(40, 10, 40)", ["waypoint 2", "same place"]),
        ("(0, 0, 1)", "(0, 0, 0)", ["waypoint 2", "`forward` is zero"]),
        ("(0, 0, 1)", "(0, 0, 1), radius: -2", ["waypoint 2", "`radius` is -2"]),
        ("(1, 0, 0)", "(1, 0, 0), checkpoint: false", ["waypoint 1", "must be a checkpoint"]),
        ("laps: 2", boxed, ["waypoint 3", "inside obstacle 1"]),
        ("laps: 2", "theme: Moon", ["line 4", "`Moon` is not one of City, Canyon"]),
        ("laps: 2", "laps: 0", ["`laps`", "from 1"]),
        ("format: 1,", "format: 4, rain: 3,", ["`format` is 4", "newer"]),
        ("(0, 0, 1)", "(0, 0, 1), radius: 4,5", ["`radius` has a comma in 4,5", "type 4.5"]),
        ("(0, 10, 80)", "(0, 10,5, 80)", ["`position` has a comma in 10,5", "type 10.5"]),
        ("\"Square\"", "'Square'", ["`name`", "single quotes"]),
        ("laps: 2,", "laps: 2;", ["`laps`", "type a comma"]),
        ("(0, 0, 1)", "(0, 0, 1), radius: 1,000", ["`radius`", "type 1000 or 1.000"]),
        ("(0, 10, 80)", "(0, 80)", ["`position`", "three numbers"]),
        ("laps: 2", "hills: [(center: (30, 0, 70), radius: 60, height: 4)]", ["`center`", "two numbers"]),
        ("laps: 2", "time: 18:00", ["`time` takes one of", "Sunset"]),
        ("(0, 0, 1)", "(0, 0, 1), gate: None", ["line 7", "type Air"]),
    ];
    for (right, wrong, words) in faults {
        let message = Track::parse_typed(SQUARE.replace(right, wrong).as_bytes()).unwrap_err().to_string();
        assert!(words.iter().all(|word| message.contains(word)), "{wrong}: {message}");
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    assert!((0..SQUARE.trim_end().len()).all(|length| Track::parse(&SQUARE.as_bytes()[..length]).is_err()));
}

#[test]
fn a_shape_is_read_in_any_letter_case() {
    let with = |shape| {
        track(
            &SQUARE.replace("laps: 2", &format!("obstacles: [(shape: {shape}, center: (0, 5, 40), size: (4, 9, 4))]")),
        )
    };
    assert_eq!(
        ["box", "\"BOX\"", "cYLINDER"].map(|shape| with(shape).obstacles),
        ["Box", "Box", "Cylinder"].map(|shape| with(shape).obstacles)
    );
    assert_ne!(with("box").obstacles, with("cylinder").obstacles);
}

#[test]
fn a_file_beyond_the_limits_is_refused_with_the_limit() {
    let crowded = SQUARE.replace("waypoints: [", &format!("waypoints: [{}", "(position: (1, 1, 1)),".repeat(2_000)));
    let (padded, nested) = (
        SQUARE.to_owned() + &" ".repeat(4 << 20),
        SQUARE.replace("laps: 2", &format!("wind: {}", "[".repeat(100_000))),
    );
    for (text, words) in [(crowded, "the limit is 2000"), (padded, "larger than 4 MB"), (nested, "wind")] {
        assert!(Track::parse(text.as_bytes()).unwrap_err().to_string().contains(words), "{words}");
    }
}

#[test]
fn a_track_that_is_dropped_on_the_game_is_raced_and_a_faulty_one_only_pauses_the_race() {
    let (mut phone, text) = (Phone::open(""), SQUARE.replace("Square", "Carré"));
    phone.receive(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    phone.wait(3.0);
    phone.receive(text.replace("position: (40,", "positon: (40,").as_bytes());
    phone.wait(1.0);
    let said = phone.state()["notice"].to_string();
    assert!(said.contains("line 7") && said.contains("positon"), "{said}");
    phone.press("close");
    assert!(phone.state()["drone"]["track"] == "Carré" && phone.page().name == "paused");
}

#[test]
fn what_does_nothing_is_warned_of() {
    let hidden = "(position: (30, 10, 70), checkpoint: false, gate: Square), (position: (0, 10, 80)";
    let changes = [
        ("laps: 2", "winds: [(center: (9, -120, 9), size: (24, 24, 24), velocity: (0, 9, 0))]", "underground"),
        ("laps: 2", "obstacles: [(shape: Cylinder, center: (0, 5, 40), size: (4, 9, 4), yaw: 30)]", "`yaw`"),
        ("(position: (0, 10, 80)", hidden, "`gate`"),
    ];
    for (right, idle, words) in changes {
        let warnings: Vec<String> = track(&SQUARE.replace("format: 1", "format: 2").replace(right, idle))
            .warnings
            .iter()
            .map(ToString::to_string)
            .collect();
        assert!(
            matches!(&warnings[..], [only] if only.contains(words) && only.contains("does nothing")),
            "{warnings:?}"
        );
    }
}

#[test]
fn a_script_is_read_in_any_letter_case() {
    let shell = super::subcommands::Shell::new("case");
    let outcomes = ["Down(200)), (t: 0.4, touch: Up", "down(200)), (t: 0.4, touch: UP"].map(|touches| {
        shell.write("tap.ron", format!("[(t: 0.3, touch: {touches})]"));
        shell.json("dragon --script tap.ron --seconds 2")
    });
    assert_eq!(outcomes[0], outcomes[1]);
}
