//! Playing together: the lobby, the shared screen, turns, and what is kept. `matches.rs` plays whole matches.

use super::matches::{build, party, race_together, start_match};
use super::phone::Phone;
use super::simulated::{self, CAREFUL, MIDDLING};
use super::support::{finger, fixture};
use crate::input::assist::Assist;
use crate::input::keymap::Keycap;
use crate::input::pad::Pad;
use crate::input::pads::PadReport;
use crate::input::{Device, Devices, Event, Phase};
use crate::math::{turn_between, Rng};
use crate::profile::{MemoryStorage, Storage};
use crate::replay::{verify, Recording, Verdict};
use crate::screen::Screen;
use crate::together::{Next, SavedParty};
use crate::ui::Command;
use glam::{vec2, Vec2};
use std::rc::Rc;

const SPACE: Keycap = Keycap::of(' ');
const ENTER: Keycap = Keycap(0xff0d);
const RIGHT: Keycap = Keycap(0xff53);

fn type_key(phone: &mut Phone, cap: Keycap) {
    [true, false].into_iter().for_each(|is_down| phone.send(&[Event::Keyboard(cap, is_down)]));
}

/// A frame with these gamepads connected, each as its id, its model and its buttons.
fn with_pads(phone: &mut Phone, pads: &[(u32, u32, u16)]) {
    let report = |&(id, model, buttons): &(u32, u32, u16)| PadReport {
        id,
        model,
        pad: Pad { buttons, ..Pad::default() },
        raw_axes: None,
    };
    phone.frame_with(|input| {
        input.seconds = 1.0 / 60.0;
        input.pads = pads.iter().map(report).collect();
    });
}

/// Radians to the right of the start that each player's drone faces.
fn turns(phone: &Phone) -> Vec<f32> {
    let (scene, ahead) = (phone.race(), phone.race().race().track.gate(0).forward);
    scene.players.iter().map(|player| turn_between(ahead, scene.racer_of(player).drone.facing())).collect()
}

fn devices(phone: &Phone) -> Vec<Devices> {
    phone.race().players.iter().map(|player| player.devices).collect()
}

/// A drawn match at its first table.
fn after_one_round(storage: &MemoryStorage) -> Phone {
    let mut phone = Phone::with("?seed=3", storage);
    start_match(&mut phone, &["draw-it"], 2);
    build(&mut phone, &mut Rng::new(1));
    phone.press("next");
    race_together(&mut phone, &[CAREFUL, MIDDLING], 1);
    phone
}

#[test]
fn the_race_waits_for_each_player_and_a_thumb_that_strays_over_the_line_stays_theirs() {
    let mut phone = Phone::open("?play=together&players=2&track=pinewood");
    phone.send(&[finger(0, Phase::Down, vec2(400.0, 250.0))]);
    phone.wait(4.0);
    assert!(phone.state()["waiting"] == true && phone.state()["players"][1]["view"]["x"] == 422.0);
    phone.tap(600.0, 250.0);
    phone.wait(2.5);
    phone.send(&[finger(0, Phase::Move, vec2(465.0, 250.0))]);
    phone.wait(0.6);
    assert!(turns(&phone)[0] > 0.3 && turns(&phone)[1].abs() < 0.1, "{:?}", turns(&phone));
}

#[test]
fn players_who_face_each_other_each_steer_by_their_own_right() {
    for (screen, landings, rights) in [
        (Screen::new(360.0, 640.0), [vec2(180.0, 560.0), vec2(180.0, 80.0)], [Vec2::X, Vec2::NEG_X]),
        (Screen::new(844.0, 390.0), [vec2(80.0, 195.0), vec2(760.0, 195.0)], [Vec2::Y, Vec2::NEG_Y]),
    ] {
        let mut phone = Phone::open("");
        phone.resize(screen);
        start_match(&mut phone, &["tracks", "skyline", "face-to-face"], 2);
        phone.send(&[0, 1].map(|index| finger(index as u64, Phase::Down, landings[index])));
        phone.wait(2.5);
        phone.send(&[0, 1].map(|index| finger(index as u64, Phase::Move, landings[index] + 60.0 * rights[index])));
        phone.wait(0.6);
        assert!(turns(&phone).iter().all(|&turn| turn > 0.3), "{:?}", turns(&phone));
    }
}

#[test]
fn the_halves_of_a_keyboard_join_choose_assists_and_fly_apart() {
    let mut phone = Phone::open("");
    phone.press_each(&["together", "tracks", "skyline"]);
    for cap in [SPACE, ENTER, Keycap(0xffe2), SPACE] {
        type_key(&mut phone, cap);
    }
    phone.send(&[Event::Keyboard(Keycap::of('A'), true), Event::Keyboard(RIGHT, true)]);
    phone.wait(3.2);
    assert!(turns(&phone)[0] < -0.2 && turns(&phone)[1] > 0.2, "{:?}", turns(&phone));
    let assists = phone.race().players.iter().map(|player| player.input.handling.assist);
    assert_eq!(
        (assists.collect::<Vec<_>>(), phone.state()["assist"].take()),
        (vec![Assist::Guided, Assist::Free], "guided".into())
    );
}

#[test]
fn a_gamepad_that_drops_out_pauses_the_game_and_gets_its_own_seat_back() {
    let mut phone = Phone::open("?play=together&players=2");
    for pads in [[(0, 70, 1), (1, 80, 0)], [(0, 70, 0), (1, 80, 1)]] {
        with_pads(&mut phone, &pads);
    }
    with_pads(&mut phone, &[(1, 80, 0)]);
    assert!(phone.words().contains("Orange’s gamepad has gone"), "{}", phone.words());
    with_pads(&mut phone, &[]);
    // They come back in each other's slots.
    for pads in [[(0, 80, 4), (1, 70, 0)], [(0, 80, 0), (1, 70, 4)]] {
        with_pads(&mut phone, &pads);
    }
    assert_eq!(devices(&phone), [1, 0].map(|id| Devices::Only(Some(Device::Pad(id)))));
    assert!(phone.page().name == "paused" && !phone.words().contains("gone"));
}

#[test]
fn nobody_waits_ten_seconds_for_the_last_player_and_the_race_has_a_replay() {
    let mut phone = Phone::open("");
    start_match(&mut phone, &["tracks", "skyline", "laps", "laps", "pilots"], 2);
    phone.tap(600.0, 250.0);
    race_together(&mut phone, &[CAREFUL], 1);
    let race = phone.race().race();
    let waited = race.time() - 1.0 - race.racers[0].progress.finish_time().unwrap();
    assert!(race.racers.len() == 6 && race.racers[1].is_out() && (8.0..10.0).contains(&waited), "{waited}");
    phone.press_each(&["watch", "save-replay"]);
    assert_eq!(phone.state()["players"].as_array().unwrap().len(), 2);
    assert_eq!(verify(&Rc::new(Recording::from_text(phone.handed_out().as_bytes()).unwrap())), Ok(Verdict::Verified));
    phone.press_each(&["close"]);
    phone.wait(1.0);
    phone.press("retry");
    assert!(phone.game.scene.is_waiting() && party(&phone).rounds.is_empty());
}

#[test]
fn one_who_never_steers_is_helped_from_gate_to_gate_and_is_far_slower_for_it() {
    let mut phone = Phone::open("?seed=3");
    start_match(&mut phone, &["draw-it"], 2);
    build(&mut phone, &mut Rng::new(1));
    phone.press("next");
    phone.tap(600.0, 250.0);
    race_together(&mut phone, &[MIDDLING], 1);
    let [flown, helped] = [0, 1].map(|seat| phone.race().race().racers[seat].progress.passed());
    assert!(helped >= 4 && 3 * helped < 2 * flown, "{helped} of {flown}");
}

#[test]
fn a_cup_adds_up_its_four_races() {
    let mut phone = Phone::open("?demo=1");
    start_match(&mut phone, &["cups", "cup-1", "laps", "laps"], 3);
    let mut tracks = Vec::new();
    while party(&phone).next() != Next::Podium {
        tracks.push(phone.race().race().track.name.clone());
        phone.wait_until(|phone| phone.page().modal);
        phone.wait(1.0);
        if phone.has_button("next") {
            phone.press("next");
        }
    }
    assert_eq!(tracks, ["Skyline", "Pinewood", "Quayside", "Mesa Drop"]);
    assert_eq!((0..3).map(|guest| party(&phone).points(guest)).sum::<u32>(), 4 * (10 + 7 + 5));
}

#[test]
fn the_last_one_home_adds_to_the_track_in_their_colour_and_the_leader_starts_late() {
    let mut phone = after_one_round(&MemoryStorage::default());
    let [winner, loser] = [0, 1].map(|place| party(&phone).rounds[0].finishes[place].entrant);
    phone.press_each(&["next", "add-wall"]);
    // A second try takes the place of the first.
    for x in [300.0, 540.0] {
        phone.tap(x, 200.0);
    }
    phone.wait(10.0);
    phone.press("next");
    let paints: Vec<_> = phone.race().race().track.obstacles.iter().map(|obstacle| obstacle.paint).collect();
    assert_eq!(paints, [Some(crate::together::COLOURS[loser])]);
    [200.0, 600.0].into_iter().for_each(|x| phone.tap(x, 250.0));
    phone.wait(2.4 + 0.4);
    let is_moving = |seat: usize| phone.race().race().racers[seat].drone.velocity.length() > 1.0;
    assert!(is_moving(loser) && !is_moving(winner));
}

#[test]
fn keys_alone_draw_a_track() {
    let mut phone = Phone::open("");
    start_match(&mut phone, &["draw-it"], 2);
    phone.send(&[Event::Keyboard(SPACE, true)]);
    for cap in ['D', 'S', 'A', 'W'].map(Keycap::of) {
        phone.send(&[Event::Keyboard(cap, true)]);
        phone.wait(0.5);
        phone.send(&[Event::Keyboard(cap, false)]);
    }
    phone.send(&[Event::Keyboard(SPACE, false)]);
    phone.wait_for_page("play");
    let track = &phone.race().race().track;
    assert!(!track.is_open && (550.0..700.0).contains(&track.length()), "{}", track.length());
}

#[test]
fn a_reload_comes_back_to_the_round_and_a_match_that_was_left_waits_to_be_continued() {
    let storage = MemoryStorage::default();
    let before = party(&after_one_round(&storage)).clone();
    let reload = |query: &str, hour: u64| {
        let mut phone = Phone { hour, ..Phone::with(query, &storage) };
        phone.send(&[]);
        phone
    };
    assert_eq!([reload("?seed=4", 0).page().name, reload("?seed=3", 2).page().name], ["title"; 2]);
    let mut phone = reload("?seed=3", 0);
    assert!(phone.page().name == "building" && *party(&phone) == before);
    phone.press_each(&["pause", "menu"]);
    let mut phone = reload("?seed=3", 0);
    phone.press_each(&["together", "continue-match"]);
    assert_eq!(*party(&phone), before);
}

#[test]
fn guests_change_nothing_of_the_owners() {
    let storage = MemoryStorage::default();
    let mut phone = after_one_round(&storage);
    phone.run(Command::Title);
    phone.press_each(&["together", "raid", "start"]);
    for _ in 0..2 {
        simulated::flap_along(&mut phone, 6.0);
        phone.wait_until(|phone| phone.page().modal);
        phone.wait(4.0);
        phone.press(if phone.has_button("next") { "next" } else { "menu" });
    }
    assert_eq!(phone.page().name, "title");
    assert_eq!(phone.export(), Phone::open("").export());
    assert!(storage.list().unwrap().iter().all(|(name, _)| name != "match"));
}

#[test]
fn in_turns_each_flies_against_the_ghosts_of_those_before_even_after_a_reload() {
    let storage = MemoryStorage::default();
    let mut phone = Phone::with("", &storage);
    start_match(&mut phone, &["tracks", "skyline", "laps", "laps", "take-turns"], 3);
    for (turn, racer) in [MIDDLING, CAREFUL, simulated::NOVICE].into_iter().enumerate() {
        assert_eq!(phone.race().ghosts.iter().map(|ghost| &ghost.name).collect::<Vec<_>>(), ["Orange", "Blue"][..turn]);
        racer.race(&mut phone, 1);
        if turn < 2 {
            assert!(phone.page().name == "standings" && phone.words().contains("Orange"));
            phone = Phone::with("", &storage);
            phone.send(&[]);
        }
    }
    assert!(phone.page().name == "podium" && phone.words().starts_with("Blue wins!"), "{}", phone.words());
}

#[test]
fn a_stored_match_opens_and_its_track_is_kept_and_shared_at_the_end() {
    let storage = MemoryStorage::default();
    storage.write("match", include_str!("../../tests/fixtures/match-3.txt")).unwrap();
    let mut phone = Phone::with("", &storage);
    phone.press_each(&["together", "continue-match"]);
    assert_eq!((party(&phone).rounds.len(), party(&phone).next()), (6, Next::Race));
    race_together(&mut phone, &[CAREFUL, MIDDLING], 1);
    let raced = phone.race().race().track.fingerprint();
    phone.press_each(&["keep", "keep", "share"]);
    assert_eq!(phone.library().len(), 1);
    let mut friend = Phone::open("");
    friend.open_link(phone.handed_out());
    friend.wait_until(|friend| ["lesson", "play"].contains(&friend.page().name));
    friend.skip_any_lesson();
    assert_eq!(friend.race().race().track.fingerprint(), raced);
}

#[test]
fn a_stored_match_that_could_not_have_come_about_is_refused() {
    let whole = SavedParty::from_text(&fixture("match-3.txt")).unwrap();
    let faults: [fn(&mut SavedParty); 3] = [
        |saved| saved.party.guests.truncate(1),
        |saved| saved.party.guests[0].colour = 6,
        |saved| saved.party.rounds[0].finishes[0].entrant = 2,
    ];
    for spoil in faults {
        let mut saved = whole.clone();
        spoil(&mut saved);
        assert!(SavedParty::from_text(saved.to_text().unwrap().as_bytes()).is_err());
    }
}
