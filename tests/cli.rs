//! The subcommands, run as a user runs them.

use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const SQUARE: &str = include_str!("fixtures/square.ron");

/// A folder of a test's own, in which to run the program.
struct Shell(PathBuf);

impl Shell {
    fn new(name: &str) -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        let shell = Self(folder);
        shell.write("square.ron", SQUARE);
        shell
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    /// The exit status, and what was printed: on stdout for a success, and on stderr otherwise.
    fn run(&self, arguments: &str) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_updraft"));
        command.current_dir(&self.0).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let output = command.args(arguments.split_whitespace()).output().unwrap();
        let printed = if output.status.success() { output.stdout } else { output.stderr };
        (output.status.code().unwrap(), String::from_utf8(printed).unwrap())
    }

    fn json(&self, arguments: &str) -> Value {
        let (status, printed) = self.run(&format!("{arguments} --json"));
        assert_eq!(status, 0, "{printed}");
        serde_json::from_str(&printed).unwrap()
    }

    fn trace(&self, name: &str) -> Vec<Value> {
        serde_json::Deserializer::from_slice(&self.read(name)).into_iter().map(Result::unwrap).collect()
    }
}

#[test]
fn a_broken_track_exits_1_naming_the_file_and_the_line_or_waypoint() {
    let shell = Shell::new("broken");
    assert_eq!(shell.json("check-track square.ron")["checkpoints"], 4);
    for (wrong, place) in [("(0, 10)", "line 8"), ("(0, -10, 80)", "waypoint 3")] {
        shell.write("bad.ron", SQUARE.replace("(0, 10, 80)", wrong));
        for command in ["check-track bad.ron", "race --track bad.ron"] {
            let (status, message) = shell.run(command);
            assert!(status == 1 && message.contains("bad.ron") && message.contains(place), "{message}");
        }
    }
}

#[test]
fn bad_input_exits_1_and_bad_usage_exits_2() {
    let shell = Shell::new("usage");
    let cases = [
        ("check-track missing.ron", 1, "missing.ron"),
        ("race --track nowhere", 1, "skyline"),
        ("race --track skyline --drone square.ron", 1, "format"),
        ("race --track square.ron --trace square.ron", 1, "destroy"),
        ("dragon --script square.ron", 1, "line 1"),
        ("race", 2, "--track"),
        ("race --track skyline --pilots rookie,baron", 2, "baron"),
        ("race --track skyline --seed -1", 2, "--seed"),
        ("dragon --seconds nan", 2, "--seconds"),
        ("dragon --generator 4", 2, "--generator is 4"),
        ("dragon --loud", 2, "--loud"),
        ("fly", 2, "fly"),
    ];
    for (arguments, expected, word) in cases {
        let (status, message) = shell.run(arguments);
        assert!(
            status == expected && message.lines().next().unwrap().contains(word),
            "{arguments}: {status} {message}"
        );
    }
    assert_eq!(shell.read("square.ron"), SQUARE.as_bytes());
}

#[test]
fn a_race_reports_each_seat_and_traces_each_tick() {
    let shell = Shell::new("race");
    let report = shell.json("race --track square.ron --pilots rookie,rookie --seed 4 --trace race.jsonl");
    let total =
        |result: &Value| result["laps"].as_array().unwrap().iter().map(|lap| lap.as_f64().unwrap()).sum::<f64>();
    let [first, second] = [0, 1].map(|seat| &report["results"][seat]);
    assert!(first["finished"] == true && first["pilot"] == "rookie" && second["laps"][1].is_number());
    assert_eq!(first["place"] == 1, total(first) < total(second));

    let trace = shell.trace("race.jsonl");
    assert_eq!(trace[0]["drones"][1]["velocity"], serde_json::json!([0.0, 0.0, 0.0]));
    assert!(trace
        .iter()
        .enumerate()
        .all(|(tick, line)| (line["t"].as_f64().unwrap() * 120.0 - tick as f64).abs() < 1e-6));
    assert_eq!(trace.len() - 1, (total(first).max(total(second)) * 120.0).ceil() as usize);
}

#[test]
fn a_seed_is_one_race() {
    let shell = Shell::new("seed");
    let checksum = |seed: u32| shell.json(&format!("race --track square.ron --seed {seed}"))["checksum"].clone();
    assert!(checksum(1) == checksum(1) && checksum(1) != checksum(2));
}

#[test]
fn a_script_flies_the_dragon() {
    let shell = Shell::new("dragon");
    shell.write("idle.ron", "[]");
    shell.write("tap.ron", "[(t: 0.5, touch: Down(200)), (t: 0.6, touch: Up), (t: 1, touch: Fire(true))]");
    let (idle, tapped) = (shell.json("dragon --script idle.ron"), shell.json("dragon --script tap.ron"));
    assert!(idle["alive"] == false && tapped["seconds"].as_f64() > idle["seconds"].as_f64());

    let open = shell.json("dragon --script tap.ron --open-sky --seconds 9 --trace dragon.jsonl");
    let trace = shell.trace("dragon.jsonl");
    assert!(open["alive"] == true && open["seconds"] == 9.0 && trace.len() == 9 * 120 + 1);
    assert_eq!((&trace[0]["velocity"], &trace[0]["wing"]), (&serde_json::json!([20.0, 0.0]), &60.0.into()));
}

#[test]
fn a_command_that_fails_leaves_its_outputs_as_they_were_and_no_litter() {
    let shell = Shell::new("outputs");
    shell.write("old.txt", "precious");
    let mut faults = vec!["--trace old.txt --record no/such/folder", "--trace old.txt --record ./old.txt"];
    if cfg!(target_os = "linux") {
        faults.extend(["--trace /dev/full --record old.txt", "--trace old.txt --record /dev/full"]);
    }
    for command in ["race --track square.ron", "dragon --seconds 5"] {
        for fault in faults.iter().chain(&["--trace new.txt --record new.txt"]) {
            assert_eq!(shell.run(&format!("{command} {fault}")).0, 1, "{fault}");
            assert!(shell.read("old.txt") == b"precious" && fs::read_dir(&shell.0).unwrap().count() == 2, "{fault}");
        }
    }
    shell.json("dragon --seconds 1 --trace old.txt");
    assert_eq!(shell.trace("old.txt").len(), 121);
}

#[test]
fn an_error_written_to_a_closed_pipe_keeps_its_status() {
    for (argument, status) in [("verify", 2), ("check-track nothing.ron", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_updraft"));
        assert_eq!(command.args(argument.split(' ')).stderr(writer).status().unwrap().code(), Some(status));
    }
}

#[test]
fn each_generator_flies_its_own_country_with_its_own_wings_and_its_recordings_verify() {
    let shell = Shell::new("generators");
    let runs = ["--generator 1", "--generator 2", "--generator 3", "", "--generator 1 --open-sky", "--open-sky"];
    let [first, second, third, default, first_sky, sky] = runs.map(|flags| {
        let flown = shell.json(&format!("dragon --seed 3 --seconds 20 --record run.txt {flags}"));
        let verified = shell.json("verify run.txt");
        assert!(verified["status"] == "verified" && verified["checksum"] == flown["checksum"], "{flags}");
        flown["checksum"].clone()
    });
    assert!(first != second && second != third && third == default && first_sky != sky);
}
