//! Recordings, ghosts and links.

use super::allocations;
use super::pages::check_layout;
use super::phone::Phone;
use super::simulated::{self, NOVICE, SKILLED};
use super::subcommands::Shell;
use super::support::{finger, fixture, reseal};
use crate::ai::dragon::{Autopilot, Strategy};
use crate::format::envelope::{Cause, Fault, Kind};
use crate::format::{CHALLENGE, REPLAY, SAVE};
use crate::input::Phase::{Down, Up};
use crate::math::Rng;
use crate::profile::Opened;
use crate::replay::{verify, Course, RecordedRun, Recorder, Recording, RunResult, Verdict, MAX_LINK};
use crate::rules::dragon::{RaidCourse, RaidSetup};
use crate::rules::Rules;
use crate::scene::GhostFlight;
use crate::session::{RaceOutcome, RaidOutcome, RaidSession};
use crate::track::Terrain;
use crate::ui::Command;
use glam::vec2;
use std::rc::Rc;

/// A phone at the results of each game.
fn played() -> [Phone; 2] {
    let (mut racing, mut raiding) = (Phone::open("?play=dash&seed=2"), Phone::open("?play=dragon&seed=2"));
    SKILLED.race(&mut racing, 1);
    simulated::raid(&mut raiding, 45.0);
    [racing, raiding]
}

fn seek(phone: &mut Phone, share: f32) {
    let bar = phone.page().buttons.iter().find(|button| button.id == "seek").unwrap().rect.shrunk(24.0);
    phone.frame(0.0, &[Down, Up].map(|phase| finger(0, phase, bar.point(share, 0.0) + vec2(share - 0.5, 0.0))));
}

fn position(phone: &Phone) -> Vec<f64> {
    let state = phone.state();
    let subject = if state["drone"].is_null() { &state["dragon"] } else { &state["drone"] };
    serde_json::from_value(subject["position"].clone()).unwrap()
}

#[test]
fn every_run_is_recorded_and_verifies_after_a_round_trip() {
    for phone in played() {
        let recording = phone.game.scene.recording().unwrap();
        let reopened = Rc::new(Recording::from_text(recording.to_text().as_bytes()).unwrap());
        assert!(reopened == recording && verify(&reopened) == Ok(Verdict::Verified));
    }
}

#[test]
fn a_false_claim_is_caught_though_the_file_is_whole() {
    let [race, raid] = played().map(|phone| Recording::clone(&phone.game.scene.recording().unwrap()));
    type Forge = fn(&mut Recording);
    let forgeries: [(&Recording, Forge, &str); 4] = [
        (&race, |forged| forged.ghosts[0].splits[3] -= 1, "poses"),
        (
            &race,
            |forged| {
                if let RecordedRun::Race(_, outcome) = &mut forged.run {
                    outcome.results[0].laps[1] -= 0.01
                }
            },
            "result",
        ),
        (
            &race,
            |forged| {
                if let RecordedRun::Race(setup, _) = &mut forged.run {
                    setup.spec.max_thrust += 1.0
                }
            },
            "by 5 s",
        ),
        (
            &raid,
            |forged| {
                if let RecordedRun::Raid(_, outcome) = &mut forged.run {
                    outcome.score += 100
                }
            },
            "result",
        ),
    ];
    let shell = Shell::new("forged");
    for (honest, forge, word) in forgeries {
        let mut forged = honest.clone();
        forge(&mut forged);
        shell.write("forged.txt", forged.to_text());
        let (status, message) = shell.run("verify forged.txt");
        assert!(status == 1 && message.contains(word), "{message}");
    }
}

#[test]
fn a_replay_pauses_changes_speed_and_seeks_and_leads_back_to_the_results() {
    for mut phone in played() {
        phone.press("watch");
        check_layout(&mut phone, "replay");
        let mut ticks_in_a_second = |button| {
            phone.press(button);
            let before = phone.number("/replay/tick");
            phone.wait(1.0);
            ((phone.number("/replay/tick") - before) / 10.0).round() * 10.0
        };
        assert_eq!(
            ["pause", "resume", "speed", "speed", "speed"].map(&mut ticks_in_a_second),
            [0.0, 120.0, 240.0, 480.0, 30.0]
        );

        let visits = [0.6, 1.0, 0.1, 0.6].map(|share| {
            seek(&mut phone, share);
            phone.state()["replay"].clone()
        });
        assert!(visits[0] == visits[3] && visits[0] != visits[2] && visits[1]["tick"] == visits[1]["ticks"]);
        let (RecordedRun::Race(_, RaceOutcome { checksum, .. }) | RecordedRun::Raid(_, RaidOutcome { checksum, .. })) =
            &phone.game.scene.recording().unwrap().run;
        assert_eq!(visits[1]["checksum"], checksum.as_str());
        phone.press("close");
        assert_eq!(phone.state()["page"], "results");
    }
}

#[test]
fn under_older_rules_a_replay_is_intact_and_plays_from_its_poses() {
    let shell = Shell::new("older");
    for mut phone in played() {
        let recording = phone.game.scene.recording().unwrap();
        let mut older = Recording::clone(&recording);
        older.rules = 2;
        if let RecordedRun::Race(setup, _) = &mut older.run {
            setup.spec.max_thrust = 11.0; // Its controls would now fly it into the ground.
        }
        shell.write("older.txt", older.to_text());
        assert_eq!(shell.json("verify older.txt")["status"], "intact, under older rules");

        let mut viewer = Phone::open("");
        viewer.receive(older.to_text().as_bytes());
        viewer.send(&[]);
        phone.press("watch");
        for share in [0.3, 0.7, 1.0] {
            seek(&mut viewer, share);
            seek(&mut phone, share);
            let reach = if share < 1.0 { 0.2 } else { 3.0 };
            assert!(position(&viewer).iter().zip(position(&phone)).all(|(a, b)| (a - b).abs() < reach), "at {share}");
        }
        for field in ["/drone/finished", "/drone/place", "/drone/lap", "/dragon/score", "/dragon/alive"] {
            assert_eq!(viewer.state().pointer(field), phone.state().pointer(field), "{field}");
        }
    }
}

#[test]
fn the_best_run_flies_as_a_ghost_with_the_gap_at_each_checkpoint() {
    let [mut racing, mut raiding] = played();
    let best = racing.number("/drone/time");
    racing.press("retry");
    NOVICE.race(&mut racing, 1);
    let scene = racing.race();
    let GhostFlight::Recorded(ghost) = &scene.ghosts[0].flight else { panic!("no ghost") };
    let gaps = scene.run().unwrap().ghost.splits.into_iter().zip(&ghost.splits);
    let gaps: Vec<f64> = gaps.map(|(mine, &theirs)| (f64::from(mine) - f64::from(theirs)) / 1000.0).collect();
    let lost = racing.number("/drone/time") - best;
    assert!(gaps.len() == 34 && lost.abs() > 0.1 && (gaps[33] - lost).abs() < 0.002, "{gaps:?}");

    let flown = position(&raiding);
    raiding.press("chase-best");
    raiding.tap(200.0, 200.0);
    raiding.wait(70.0);
    assert!((raiding.number("/dragon/ghost/0") - flown[0]).abs() < 0.1);
}

#[test]
fn a_link_starts_the_same_challenge_for_anyone() {
    for (mut sender, scene) in played().into_iter().zip(["dash", "dragon"]) {
        let (link, run) = (sender.share(), sender.game.scene.run().unwrap());
        assert!(link.starts_with("https://example.test/game/#") && link.len() < MAX_LINK);

        let mut friend = Phone::open("");
        friend.open_link(format!("Try this ({link})."));
        assert!(friend.state()["scene"] == scene && friend.notice().starts_with("Beat "));
        let received = RunResult::from_text(CHALLENGE.find(&link).unwrap().as_bytes()).unwrap();
        assert!(received.course == run.course && received.result == run.result);
        for tick in (0..run.ghost.last_tick() as u32 - 60).step_by(7).map(f64::from) {
            assert!(
                received.ghost.drone(tick).position.distance(run.ghost.drone(tick).position) < 0.5,
                "{scene} at {tick}"
            );
        }
        check_layout(&mut friend, "play");
    }
}

#[test]
fn a_long_run_is_thinned_to_fit_and_a_longer_one_goes_as_a_file() {
    let terrain = Terrain::new(2);
    let (mut session, mut pilot) =
        (RaidSession::new(RaidSetup::new(RaidCourse::Endless(terrain))), Autopilot::new(Strategy::Swoop));
    let mut recorder = Recorder::for_raid(&session);
    let [long, longer] = [300, 900].map(|more_seconds| {
        for _ in 0..120 * more_seconds {
            session.raid_mut().body.hearts = 4;
            session.tick(pilot.control(session.raid()));
            recorder.note_raid(&session);
        }
        let ghost = recorder.raid_recording(&session).unwrap().ghosts.remove(0);
        RunResult::new(Course::Country(terrain), Rules::OF_RAIDS, session.raid().score(), None, ghost)
    });
    let link = long.link("https://example.test/").unwrap();
    assert!(long.to_text().unwrap().len() > MAX_LINK && link.len() < MAX_LINK);
    assert_eq!(longer.link("https://example.test/"), None);
    for shared in [link, longer.to_text().unwrap()] {
        let mut friend = Phone::open("");
        friend.receive(shared.as_bytes());
        assert!(friend.notice().starts_with("Beat "));
    }
}

fn refuses_damage<T>(kind: Kind, open: fn(&[u8]) -> Result<T, Fault>, whole: &[u8]) {
    let mut rng = Rng::new(whole.len() as u64);
    let largest = allocations::largest(|| {
        for at in (0..whole.len()).filter(|at| *at < 40 || whole.len() - at < 40 || at % 13 == 0) {
            let mut flipped = whole.to_vec();
            flipped[at] ^= 1 << rng.below(8);
            for broken in [&whole[..at], &flipped] {
                assert!(
                    matches!(open(broken).map(drop).unwrap_err().cause, Cause::Damaged | Cause::Foreign),
                    "at {at}"
                );
            }
        }
    });
    assert!(open(whole).is_ok() && largest <= 2 * whole.len());
    let huge = [whole, &vec![b'A'; kind.limit]].concat();
    assert!(allocations::largest(|| assert!(open(&huge).is_err_and(|fault| fault.cause == Cause::TooLarge))) < 99);
}

#[test]
fn cut_flipped_and_oversized_parcels_are_refused_cheaply() {
    refuses_damage(SAVE, Opened::from_text, &fixture("save-1.txt"));
    refuses_damage(CHALLENGE, RunResult::from_text, &fixture("challenge-1.txt"));
    refuses_damage(REPLAY, Recording::from_text, &fixture("replay-1-dash.txt"));
    refuses_damage(REPLAY, Recording::from_text, &fixture("replay-1-dragon.txt"));
}

#[test]
fn nonsense_with_a_good_checksum_never_panics() {
    let mut rng = Rng::new(1);
    for name in ["save-1.txt", "challenge-1.txt", "replay-1-dash.txt", "replay-1-dragon.txt"] {
        let text = String::from_utf8(fixture(name)).unwrap();
        for _ in 0..60 {
            let forged = reseal(&text, |plain| {
                for _ in 0..1 + rng.below(3) {
                    let at = [rng.below(40), rng.below(plain.len()), plain.len() - 1 - rng.below(200)][rng.below(3)];
                    plain[at] = [0, 0xff, rng.next_u64() as u8][rng.below(3)];
                }
            });
            let mut phone = Phone::open("");
            assert!(allocations::largest(|| phone.receive(forged.as_bytes())) < 2 << 20);
            phone.wait(0.5);
            assert!(!phone.notice().is_empty() || phone.state()["page"] == "replay");
        }
    }
    let bomb =
        reseal(&String::from_utf8(fixture("challenge-1.txt")).unwrap(), |plain| plain.resize(3 * CHALLENGE.limit, 0));
    let largest =
        allocations::largest(|| assert_eq!(RunResult::from_text(bomb.as_bytes()).unwrap_err().cause, Cause::TooLarge));
    assert!(largest <= 2 * CHALLENGE.limit);
}

/// If one no longer verifies, the rules have changed: add a version in rules/version.rs, and add a recording of each game under the new.
#[test]
fn every_recording_plays_and_each_game_has_one_that_verifies_under_the_present_rules() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let (mut has_race, mut has_raid) = (false, false);
    for name in names.filter(|name| name.starts_with("replay-")) {
        let recording = Rc::new(Recording::from_text(&fixture(&name)).unwrap());
        assert_eq!(verify(&recording), Ok(Verdict::Verified), "{name}");
        match &recording.run {
            RecordedRun::Race(setup, _) => has_race |= setup.rules == Rules::PRESENT,
            RecordedRun::Raid(setup, _) => has_raid |= setup.terrain().is_some_and(|it| it == Terrain::new(it.seed)),
        }
        let mut phone = Phone::open("");
        phone.receive(fixture(&name));
        phone.run(Command::Seek(recording.ticks.saturating_sub(120)));
        phone.wait(1.1);
        let (RecordedRun::Race(_, RaceOutcome { checksum, .. }) | RecordedRun::Raid(_, RaidOutcome { checksum, .. })) =
            &recording.run;
        assert_eq!(phone.state()["replay"]["checksum"], checksum.as_str(), "{name}");
    }
    assert!(has_race && has_raid, "tests/fixtures/ needs a race and a raid under the present rules");
}

#[test]
fn an_unknown_format_is_refused_and_a_newer_track_inside_is_called_newer() {
    let shell = Shell::new("formats");
    let text = String::from_utf8(fixture("replay-1-dash.txt")).unwrap();
    let as_format = |format: &str| reseal(&text.replace("replay.1.", &format!("replay.{format}.")), |_| {});
    let with_newer_track = reseal(&text, |plain| {
        let at = plain.windows(9).position(|bytes| bytes == b"format: 1").unwrap();
        plain[at + 8] = b'9';
    });
    for (text, words) in [(as_format("0"), "no format 0"), (as_format("9"), "newer"), (with_newer_track, "newer")] {
        shell.write("replay.txt", &text);
        let (status, message) = shell.run("verify replay.txt");
        assert!(status == 1 && message.contains(words), "{message}");
    }
}

#[test]
fn record_and_verify_agree() {
    let shell = Shell::new("record");
    shell.write("tap.ron", "[(t: 0.5, touch: Down(200)), (t: 0.9, touch: Move(180)), (t: 1, touch: Fire(true))]");
    for command in ["race --track square.ron", "dragon --script tap.ron", "dragon --open-sky --seconds 0"] {
        let (flown, verified) = (shell.json(&format!("{command} --record run.txt")), shell.json("verify run.txt"));
        assert!(flown.as_object().unwrap().iter().all(|(field, value)| verified[field] == *value), "{verified}");
        shell.write("cut.txt", shell.read("run.txt").split_last().unwrap().1);
        let (status, message) = shell.run("verify cut.txt");
        assert!(status == 1 && message.contains("cut.txt") && message.contains("damaged"), "{message}");
    }
}
