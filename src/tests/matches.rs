//! Whole matches of "Draw it, race it" between simulated players. The survey prints what docs/measurements.md reports.

use super::phone::Phone;
use super::simulated::{Hands, Racer, CAREFUL, MIDDLING, NOVICE};
use super::support::finger;
use crate::editor::{stage, EditorAction, Hazard};
use crate::input::Phase::{Down, Move, Up};
use crate::math::Rng;
use crate::scene::Scene;
use crate::together::{Next, Party};
use crate::ui::Command;
use glam::{vec2, Vec2};

/// Seconds that people are taken to spend: on a table, on a try at the track, and on getting ready to race.
const READING: f64 = 4.0;
const DECIDING: f64 = 5.0;
const GETTING_READY: f64 = 2.0;

pub fn party(phone: &Phone) -> &Party {
    &phone.game.activity.party().expect("not in a match").party
}

/// By way of the pages, with a touch on each seat.
pub fn start_match(phone: &mut Phone, choices: &[&str], guests: usize) {
    phone.press("together");
    phone.press_each(choices);
    (1..=guests).for_each(|seat| phone.press(&format!("seat-{seat}")));
    phone.press("start");
}

/// Each of `racers` flies with one thumb in their own pane, until the table is up and takes presses.
pub fn race_together(phone: &mut Phone, racers: &[Racer], seed: u64) {
    let mut hands: Vec<Hands> = (0..).zip(racers).map(|(index, &racer)| Hands::new(racer, 10 * seed + index)).collect();
    let (screen, panes) = (phone.screen, Vec::from_iter(phone.race().players.iter().map(|player| player.pane)));
    let thumb = |index: usize, phase, stick: Vec2| {
        let in_pane = panes[index].within(&screen).size * vec2(0.4, 0.7) + stick;
        finger(index as u64, phase, panes[index].placement(&screen).transform_point2(in_pane))
    };
    phone.send(&Vec::from_iter((0..racers.len()).map(|index| thumb(index, Down, Vec2::ZERO))));
    while phone.page().name == "play" {
        let Scene::Dash(scene) = &mut phone.game.scene else { panic!("not in a race") };
        assert!(scene.race().time() < 400.0, "never finished");
        let mut events = Vec::new();
        for (index, hands) in hands.iter_mut().enumerate() {
            // A simulated player looks through the first player's eyes.
            scene.players.swap(0, index);
            events.extend(hands.react(scene).map(|_| thumb(index, Move, hands.thumbs.stick)));
            scene.players.swap(0, index);
        }
        phone.send(&events);
    }
    phone.send(&Vec::from_iter((0..racers.len()).map(|index| thumb(index, Up, Vec2::ZERO))));
    phone.wait(1.0);
}

/// Draws a wobbly loop or line, or adds anything anywhere, until the ace has approved of a try. Returns the frames
/// that each try took to judge.
pub fn build(phone: &mut Phone, rng: &mut Rng) -> Vec<u32> {
    let (room, mut waits) = (stage(&phone.screen), Vec::new());
    while !phone.has_button("next") {
        if party(phone).next() != Next::Draw {
            phone.run(Command::Editor(EditorAction::ChooseHazard(Hazard::ALL[rng.below(Hazard::ALL.len())])));
            let at = room.point(rng.range(0.2, 0.8), rng.range(0.0, 1.0));
            phone.drag(&[at, at + vec2(rng.spread(40.0), rng.spread(40.0))]);
        } else if rng.chance(0.5) {
            phone.press("surprise");
        } else {
            let (turns, seed) = (rng.range(0.6, 1.0), rng.next_u64());
            let point = |step: u8| {
                let share = f32::from(step) / 30.0;
                let reach = 0.33 + 0.15 * crate::math::noise(seed, 7.0 * f64::from(share));
                room.centre() + crate::math::bearing(std::f32::consts::TAU * turns * share) * reach * room.size
            };
            phone.drag(&(0..=30).map(point).collect::<Vec<_>>());
        }
        let mut frames = 0;
        phone.wait_until(|phone| {
            frames += 1;
            let editor = phone.game.scene.editor().unwrap();
            editor.turns_track().is_some() || !editor.has_taken_turn()
        });
        waits.push(frames);
        assert!(waits.len() < 20, "nothing can be added");
    }
    waits
}

/// What a match was like.
#[derive(Debug, Default)]
struct Account {
    winner: usize,
    lead_changes: usize,
    minutes: f64,
    /// For each race: its seconds from the countdown to the table, and how many finished it.
    races: Vec<(f64, usize)>,
    waits: Vec<u32>,
    traps: usize,
}

fn play_match(racers: &[Racer], seed: u64) -> Account {
    let (mut phone, mut rng, mut account) = (Phone::open(&format!("?seed={seed}")), Rng::new(seed), Account::default());
    start_match(&mut phone, &["draw-it"], racers.len());
    while party(&phone).next() != Next::Podium {
        let waits = build(&mut phone, &mut rng);
        phone.press("next");
        race_together(&mut phone, racers, 100 * seed + account.races.len() as u64);
        let (round, leader) = (party(&phone).rounds.last().unwrap(), party(&phone).standings()[0].entrant);
        // It has waited a second at the table.
        let seconds = crate::time::seconds(phone.race().race().ticks()) - 1.0;
        account.lead_changes += usize::from(!account.races.is_empty() && leader != account.winner);
        account.winner = leader;
        account.races.push((seconds, round.finishes.iter().filter(|finish| finish.result.is_some()).count()));
        account.traps += round.traps.len();
        let building: f64 = waits.iter().map(|&frames| DECIDING + f64::from(frames) / 60.0).sum();
        account.minutes += (building + GETTING_READY + seconds + READING) / 60.0;
        account.waits.extend(waits);
        if phone.has_button("next") {
            phone.press("next");
        }
    }
    account
}

#[test]
fn a_match_of_three_is_flown_to_its_podium_in_five_to_eight_minutes() {
    let account = play_match(&[NOVICE, CAREFUL, MIDDLING], 1);
    assert!(account.races.len() == 7 && (5.0..8.0).contains(&account.minutes), "{account:?}");
    assert!(account.races.iter().all(|&(seconds, finishers)| seconds < 60.0 && finishers > 0), "{account:?}");
}

/// Half of the survey. The careful player sits on the left in one, and on the right in the other.
fn survey(careful_seat: usize) {
    let (mut racers, first_seed) = ([MIDDLING; 2], 1_000 * careful_seat as u64);
    racers[careful_seat] = CAREFUL;
    let accounts: Vec<Account> = (first_seed..first_seed + MATCHES).map(|seed| play_match(&racers, seed)).collect();
    let count = |is_so: &dyn Fn(&Account) -> bool| accounts.iter().filter(|account| is_so(account)).count();
    let range = |mut values: Vec<f64>| {
        values.sort_by(f64::total_cmp);
        [0, values.len() / 2, values.len() - 1].map(|index| values[index])
    };
    let races = || accounts.iter().flat_map(|account| &account.races);
    let (wins, changes) =
        (count(&|account| account.winner == careful_seat), count(&|account| account.lead_changes > 0));
    let finishers = [0, 1, 2].map(|count| races().filter(|race| race.1 == count).count());
    let (seconds, minutes) =
        (range(races().map(|race| race.0).collect()), range(accounts.iter().map(|account| account.minutes).collect()));
    let waits: Vec<f64> = accounts.iter().flat_map(|account| &account.waits).map(|&frames| f64::from(frames)).collect();
    println!("of {MATCHES} matches, the careful player won {wins}, and the lead changed in {changes}");
    println!(
        "races that 0, 1 and 2 finished: {finishers:?}; catches: {}",
        accounts.iter().map(|account| account.traps).sum::<usize>()
    );
    println!("least, median and most: {seconds:.1?} s a race, {minutes:.1?} minutes a match");
    println!("{} tries at the track, judged in {:?} frames", waits.len(), range(waits.clone()));
    assert!(finishers[0] == 0 && seconds[2] < 60.0 && 3 * changes >= accounts.len() && 2 * wins > accounts.len());
}

const MATCHES: u64 = 100;

#[test]
#[ignore = "a survey"]
fn matches_are_close_with_the_careful_player_on_the_left() {
    survey(0);
}

#[test]
#[ignore = "a survey"]
fn matches_are_close_with_the_careful_player_on_the_right() {
    survey(1);
}
