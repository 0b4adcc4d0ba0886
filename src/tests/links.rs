//! Links: finding them, their length, and the race that they start.

use super::pages::check_layout;
use super::phone::Phone;
use super::simulated::{self, NOVICE, SKILLED};
use super::support::fixture;
use crate::format::envelope::{longest_run, LONGEST_RUN};
use crate::format::CHALLENGE;
use crate::profile::MemoryStorage;
use crate::replay::{verify, Recording, RunResult, Verdict};
use crate::scene::Scene;
use crate::shell::Request;
use crate::track::{builtin_names, TrackId};
use std::rc::Rc;

#[test]
fn a_whole_link_is_found_in_any_message() {
    for name in ["challenge-1.txt", "challenge-2.txt"] {
        let link = format!("https://example.test/#{}", String::from_utf8(fixture(name)).unwrap().trim());
        let lines = |width: usize, between: &str| {
            let lines: Vec<_> = link.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            lines.join(between)
        };
        for message in [
            format!("_{link}_"),
            format!("__{link}__ wow"),
            format!("{link}-beat-that"),
            format!("{link}. Then {link}"),
            format!("{}\nsee you", lines(72, "\r\n")),
            format!("> {}", lines(30, "\n> ")),
            format!("{}… {link}", &link[..60]),
            format!("[{}...]({link})", &link[..60]),
            format!("my position: 1st (at last!) {link}"),
            format!("see updraft-save.txt and {link}"),
            link.replace('_', "\\_"),
        ] {
            let mut phone = Phone::open("");
            phone.open_link(&message);
            assert_eq!(phone.state()["mode"], "Challenge · Skyline · First rules", "{}: {message}", phone.notice());
        }
        let mut phone = Phone::open("");
        phone.open_link(format!("position: (1st) {} and more", &link[..link.len() - 5]));
        assert_eq!(phone.notice(), "This challenge is damaged or cut short");
    }
}

#[test]
fn an_ordinary_races_link_is_under_1900_characters_and_its_ghost_keeps_to_the_line() {
    for track in builtin_names().take(10).chain(["daily-2027-01-01"]) {
        let mut phone = Phone::open(&format!("?play=dash&track={track}&seed=1"));
        NOVICE.race(&mut phone, 1);
        let (link, run) = (phone.share(), phone.game.scene.run().unwrap());
        let RunResult { course, ghost, .. } = RunResult::from_text(CHALLENGE.find(&link).unwrap().as_bytes()).unwrap();
        assert_eq!(course, run.course);
        let ticks = (0..run.ghost.last_tick() as u32 - 60).step_by(7).map(f64::from);
        let mut gaps: Vec<f32> =
            ticks.map(|tick| ghost.drone(tick).position.distance(run.ghost.drone(tick).position)).collect();
        gaps.sort_by(f32::total_cmp);
        let gap = gaps[gaps.len() * 9 / 10];
        println!("{track}: {} characters, {} ms, 90% of the ghost within {gap:.2} m", link.len(), run.result);
        assert!(longest_run(&link) <= LONGEST_RUN, "{track}: {link}");
        // The longest races are thinned as far as a ghost ever is.
        let allowed = if run.result < 115_000 { 0.5 } else { 2.0 };
        assert!(link.len() < 1_900 && gap < allowed, "{track}: {} characters, {gap} m", link.len());
    }
}

#[test]
fn a_newcomer_has_the_lesson_and_then_the_countdown_waits_for_a_touch() {
    let mut phone = Phone::open("");
    phone.receive(fixture("challenge-1.txt"));
    phone.send(&[]);
    assert!(phone.page().name == "lesson" && phone.notice().starts_with("Beat "));
    phone.press("skip");
    phone.wait(10.0);
    assert!(phone.state()["waiting"] == true && phone.number("/drone/time") == 0.0);
    assert!(phone.notice().starts_with("Beat "), "what to beat stays on show");
    phone.tap(200.0, 250.0);
    phone.wait(4.0);
    assert!(phone.number("/drone/time") > 1.0);
}

#[test]
fn a_challenge_waits_on_the_title_through_a_reload_until_it_has_been_flown() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::with("", &storage);
    phone.receive(fixture("challenge-2.txt"));
    assert!(phone.notice().starts_with("Beat "), "a reply is only a challenge to someone who never raced there");
    phone.receive(fixture("save-2.txt"));

    let mut phone = Phone::with("", &storage);
    check_layout(&mut phone, "title");
    phone.press("challenge");
    NOVICE.race(&mut phone, 1);
    assert!(phone.details().contains("1 | Your friend | 1:16.60 | 2 | You"), "{}", phone.words());
    assert!(!Phone::with("", &storage).has_button("challenge"));
}

#[test]
fn the_receiver_starts_where_the_ghost_did_and_that_replay_verifies() {
    let mut sender = Phone::open("?seed=1");
    sender.press_each(&["tracks", "rivals", "rivals", "rivals", "rivals", "rivals", "skyline"]);
    let start = sender.state()["drone"]["position"].clone();
    assert_eq!(sender.number("/drone/drones"), 8.0);
    SKILLED.race(&mut sender, 1);

    let mut friend = Phone::open("");
    friend.open_link(sender.share());
    assert_eq!(friend.state()["drone"]["position"], start);
    SKILLED.race(&mut friend, 1);
    let recording = Rc::new(Recording::from_text(friend.game.scene.recording().unwrap().to_text().as_bytes()).unwrap());
    assert_eq!(verify(&recording), Ok(Verdict::Verified));
    assert!(matches!(Scene::replaying(recording), Scene::Dash(scene) if scene.drone(0, 1.0).position.x < -20.0));
}

#[test]
fn the_result_leads_with_who_won_and_a_reply_tells_the_sender() {
    for (seconds, heading, news) in [(25.0, "You win by", "Your friend beat your"), (0.0, "They win by", "You won!")] {
        let mut sender = Phone::open("?play=dragon&seed=1");
        simulated::raid(&mut sender, 12.0);
        let mut friend = Phone::open("");
        friend.open_link(sender.share());
        simulated::raid(&mut friend, seconds);
        check_layout(&mut friend, "results");
        assert!(friend.page().labels[1].text.starts_with(heading), "{}", friend.words());
        assert_eq!(friend.page().celebrates, heading == "You win by");
        sender.receive(friend.share().as_bytes());
        assert!(sender.notice().starts_with(news), "{}", sender.notice());
    }
}

#[test]
fn files_have_telling_names_whatever_a_track_is_called() {
    let name = |phone: &Phone| match phone.requests.last() {
        Some(Request::SaveFile { name, .. }) => name.clone(),
        other => panic!("{other:?}"),
    };
    let mut phone = Phone::open("?demo=1");
    phone.receive(super::support::SQUARE.replace("Square", "../My <b>Loop").as_bytes());
    phone.wait(60.0);
    phone.press_each(&["watch", "save-replay"]);
    assert!(name(&phone).starts_with("updraft-replay-my-b-loop-0m"), "{}", name(&phone));
    phone.today = crate::track::Day(20_812);
    phone.press("close");
    phone.wait(0.5);
    phone.press_each(&["menu", "settings", "transfer", "export"]);
    assert_eq!(name(&phone), "updraft-save-2026-12-25.txt");
}

#[test]
fn a_tracks_link_has_no_run_at_which_a_messenger_would_cut_it() {
    for id in TrackId::all() {
        let link = id.load().link("").unwrap();
        assert!(longest_run(&link) <= LONGEST_RUN, "{link}");
    }
}

#[test]
fn the_first_share_asks_for_a_name_and_no_later_one_does() {
    for name in ["Ada", ""] {
        let mut phone = Phone::open("?play=dragon&seed=1");
        simulated::raid(&mut phone, 8.0);
        phone.press("share");
        assert!(phone.page().name == "naming" && !matches!(phone.requests.last(), Some(Request::Share(_))));
        phone.type_name(name);
        let link = phone.handed_out();
        assert_eq!(RunResult::from_text(CHALLENGE.find(&link).unwrap().as_bytes()).unwrap().name, name);
        phone.press("share");
        assert_eq!(phone.page().name, "results");
    }
}

#[test]
fn with_no_lasting_address_a_share_says_how_to_open_it_and_opens_when_pasted() {
    let mut phone = Phone::on_site("?play=dragon&seed=1", &MemoryStorage::default(), false);
    simulated::raid(&mut phone, 8.0);
    let message = phone.share();
    assert!(message.contains("Paste a link") && !message.contains("example.test"), "{message}");
    let mut friend = Phone::open("");
    friend.open_link(message);
    assert!(friend.notice().starts_with("Beat "), "{}", friend.notice());
}

#[test]
fn a_link_from_a_newer_release_asks_for_an_update_unless_that_would_end_a_run() {
    let link = CHALLENGE.seal_unchecked(CHALLENGE.versions.end() + 1, &"jetpacks");
    for (query, updates) in [("", true), ("?play=dash", false)] {
        let mut phone = Phone::open(query);
        phone.wait(4.0);
        phone.receive(&link);
        assert!(phone.notice().contains("newer"), "{}", phone.notice());
        assert_eq!(phone.requests.iter().any(|request| matches!(request, Request::Update)), updates);
    }
}
