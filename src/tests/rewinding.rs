//! A copy of a race or a raid is its whole state: run on from any tick, it ends as the original did.

use super::allocations;
use crate::ai::dragon::{Autopilot, Strategy};
use crate::control::{DragonControl, DroneControl};
use crate::math::Rng;
use crate::rules::dragon::{RaidCourse, RaidSetup};
use crate::rules::drone::RaceKind;
use crate::session::{RaceSession, RaceSetup, RaidSession, Seat};
use crate::time::ticks;
use crate::track::{builtin, Terrain};

const REWINDS: usize = 5;

/// Plays `controls` from `state`, and then again from copies that were taken at random ticks. Returns every ending.
fn endings<State: Clone, Control>(
    mut state: State,
    controls: &[Control],
    tick: impl Fn(&mut State, &Control),
    rng: &mut Rng,
) -> Vec<State> {
    let moments = [(); REWINDS].map(|()| rng.below(controls.len()));
    let mut copies = Vec::new();
    for (now, control) in controls.iter().enumerate() {
        if moments.contains(&now) {
            copies.push((now, state.clone()));
        }
        tick(&mut state, control);
    }
    let mut endings = vec![state];
    for (then, mut copy) in copies {
        controls[then..].iter().for_each(|control| tick(&mut copy, control));
        endings.push(copy);
    }
    endings
}

#[test]
fn a_race_that_is_rewound_ends_with_the_same_checksum() {
    for (seed, track, seconds) in [(1, "skyline", 3.0), (2, "skyline", 40.0), (3, "chimney", 40.0)] {
        let mut rng = Rng::new(seed);
        let seats = [Seat::Person(0), Seat::ACE, Seat::PRO, Seat::ROOKIE];
        let setup = RaceSetup { kind: RaceKind::Elimination, ..RaceSetup::new(builtin(track).unwrap(), &seats, seed) };
        let flail = |_| {
            let [thrust, pitch, roll, yaw, buttons, ..] = rng.next_u64().to_le_bytes();
            DroneControl {
                thrust,
                pitch: pitch as i8,
                roll: roll as i8,
                yaw: yaw as i8,
                boost: buttons > 99,
                slide: buttons % 8 > 2,
                respawn: buttons == 0,
            }
        };
        let controls: Vec<DroneControl> = (0..ticks(seconds)).map(flail).collect();
        let all = endings(RaceSession::new(setup), &controls, |session, &control| session.tick(&[control]), &mut rng);
        assert!(all.len() > 1 && all.iter().all(|ending| ending.outcome() == all[0].outcome()), "{track}");
    }
}

#[test]
fn a_raid_that_is_rewound_ends_with_the_same_checksum() {
    for terrain in [Terrain::new(1), Terrain { seed: 2, generator: 2 }, Terrain { seed: 3, generator: 1 }] {
        let start = RaidSession::new(RaidSetup::new(RaidCourse::Endless(terrain)));
        let (mut flown, mut pilot) = (start.clone(), Autopilot::new(Strategy::Swoop));
        let fly = |_| {
            flown.tick(pilot.control(flown.raid()));
            flown.control()
        };
        let controls: Vec<DragonControl> = (0..ticks(120.0)).map(fly).collect();
        let all = endings(start, &controls, |session, &control| session.tick(control), &mut Rng::new(terrain.seed));
        assert!(all.len() > 1 && all.iter().all(|ending| ending.outcome() == flown.outcome()), "{terrain:?}");
    }
}

#[test]
fn a_copy_of_a_race_shares_its_track_and_its_lines() {
    let mut session = RaceSession::new(RaceSetup::new(builtin("chimney").unwrap(), &[Seat::ACE; 8], 0));
    (0..ticks(10.0)).for_each(|_| session.tick(&[]));
    assert!(session.track_plan().is_complete());
    let (largest, seats) = (allocations::largest(|| drop(session.clone())), session.race().racers.len());
    assert!(largest <= 2_000 * seats, "{largest} bytes at once");
    let line = |session: &RaceSession| std::ptr::from_ref(session.track_plan().line(crate::ai::Skill::Ace).unwrap());
    let copy = session.clone();
    assert!(line(&copy) == line(&session) && std::rc::Rc::ptr_eq(&copy.race().track, &session.race().track));
}
