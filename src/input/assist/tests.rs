//! How each assist answers, in the open sky with all the charge that it wants.

use super::Sticks;
use super::{Assist, Copilot};
use crate::control::DroneControl;
use crate::math::{flat, turn_between};
use crate::physics::drone::{Drone, DroneSpec};
use crate::rules::drone::Race;
use crate::rules::Rules;
use crate::time::{ticks, DT};
use crate::track::{builtin, Track};
use glam::{vec2, Vec2, Vec3};

#[derive(Clone)]
struct Flight {
    race: Race,
    copilot: Copilot,
    assist: Assist,
    is_refilled: bool,
}

impl Flight {
    /// Straight and level, at the speed that it settles to.
    fn cruising(assist: Assist) -> Self {
        let race = Race::standard(builtin("skyline").unwrap(), 1);
        let mut flight = Self { race, copilot: Copilot::default(), assist, is_refilled: true };
        flight.race.racers[0].drone.position.y = 900.0;
        flight.hold(Vec2::ZERO, 0.0, 8.0);
        flight
    }

    fn drone(&self) -> Drone {
        self.race.racers[0].drone
    }

    fn send(&mut self, sticks: Sticks, seconds: f32) -> Drone {
        for _ in 0..ticks(seconds) {
            if self.is_refilled {
                self.race.racers[0].tank.charge = 1.0;
            }
            let command = self.copilot.control(self.assist, &sticks, &self.race, 0);
            self.race.tick(&[command]);
        }
        self.drone()
    }

    fn hold(&mut self, main: Vec2, boost: f32, seconds: f32) -> Drone {
        self.send(Sticks { main, boost, ..Sticks::default() }, seconds)
    }

    /// Seconds until `is_done`, with the stick and the pedal held.
    fn time_until(&mut self, main: Vec2, boost: f32, is_done: impl Fn(&Drone) -> bool) -> f32 {
        (1..ticks(20.0)).find(|_| is_done(&self.hold(main, boost, DT))).unwrap() as f32 * DT
    }
}

#[test]
fn free_flies_at_the_drones_top_speed_and_boost_adds_half_or_more_to_either_assist() {
    let top = DroneSpec::standard().top_speed();
    assert!(Flight::cruising(Assist::Free).drone().velocity.length() > 0.995 * top);
    for assist in [Assist::Guided, Assist::Free] {
        let mut flight = Flight::cruising(assist);
        let before = flight.drone().velocity.length();
        let gain = flight.hold(Vec2::ZERO, 1.0, 2.5).velocity.length() / before;
        assert!((1.5..1.7).contains(&gain), "{assist:?}: {gain}");
    }
}

#[test]
fn a_climb_reaches_half_its_rate_within_a_quarter_of_a_second() {
    for assist in [Assist::Guided, Assist::Free] {
        let rate = Flight::cruising(assist).hold(Vec2::Y, 0.0, 3.0).velocity.y;
        let seconds = Flight::cruising(assist).time_until(Vec2::Y, 0.0, |drone| drone.velocity.y >= rate / 2.0);
        println!("{assist:?} climbs at {rate} m/s, and at half that after {seconds} s");
        assert!(rate > 8.5 && seconds <= 0.25, "{assist:?}: {rate} m/s, half after {seconds} s");
    }
}

#[test]
fn a_boosted_turn_is_wider() {
    for (assist, stick) in [(Assist::Guided, 0.5), (Assist::Free, 0.5), (Assist::Free, 1.0)] {
        let radius = |boost: f32| {
            let mut flight = Flight::cruising(assist);
            let [before, after] = [2.0, 0.2].map(|seconds| flight.hold(Vec2::X * stick, boost, seconds).velocity);
            after.length() * 0.2 / turn_between(before, after)
        };
        assert!(radius(1.0) > 1.25 * radius(0.0), "{assist:?} at {stick}: {} m and {} m", radius(1.0), radius(0.0));
    }
}

/// Round a post that is 40 m ahead and 8 m to the right, and back, from the best place to turn in.
#[test]
fn braking_wins_a_hairpin() {
    let lap_of_post = |lead: f32, braking: f32| {
        let mut flight = Flight::cruising(Assist::Free);
        let start = flight.drone().position;
        let (post, end) = (start + Vec3::new(40.0, 0.0, 8.0), start + Vec3::Z * 16.0);
        let mut seconds = flight.time_until(Vec2::ZERO, 0.0, |drone| drone.position.x > post.x - lead);
        let (mut farthest, began) = (f32::MIN, seconds);
        while flat(flight.drone().position - end).length() > 3.0 && seconds < 20.0 {
            let drone = flight.drone();
            let turn =
                if drone.velocity.x > 0.0 { 1.0 } else { 4.0 * turn_between(drone.velocity, end - drone.position) };
            flight.hold(Vec2::X * turn, if seconds - began < braking { -1.0 } else { 0.0 }, DT);
            farthest = farthest.max(drone.position.x);
            seconds += DT;
        }
        (farthest > post.x).then_some(seconds)
    };
    let best = |brakings: &[f32]| {
        let tries =
            brakings.iter().flat_map(|&braking| (2..36).filter_map(move |lead| lap_of_post(lead as f32, braking)));
        tries.fold(f32::MAX, f32::min)
    };
    let (without, with) = (best(&[0.0]), best(&[0.4, 0.7, 1.0, 1.3]));
    println!("a hairpin takes {without} s with no brake, and {with} s with");
    assert!(with < without - 0.1, "{with} s against {without} s");
}

#[test]
fn a_pedal_that_has_run_the_tank_dry_must_be_pressed_again() {
    let mut flight = Flight { is_refilled: false, ..Flight::cruising(Assist::Free) };
    flight.hold(Vec2::ZERO, 1.0, 3.5);
    flight.race.racers[0].tank.charge = 0.5;
    flight.hold(Vec2::ZERO, 1.0, 0.5);
    assert!(flight.race.racers[0].charge() == 0.5 && flight.copilot.needs_fresh_press());
    flight.hold(Vec2::ZERO, 0.0, DT);
    flight.hold(Vec2::ZERO, 1.0, DT);
    assert!(flight.race.racers[0].is_boosting());
}

#[test]
fn manual_has_all_the_thrust_and_holds_its_height_when_let_go() {
    let mut flight = Flight::cruising(Assist::Manual);
    let height = flight.drone().position.y;
    let flat_out = flight.hold(Vec2::Y, 0.0, 5.0);
    assert!(flat_out.velocity.length() > 0.99 * DroneSpec::standard().top_speed());
    assert!((flight.hold(Vec2::ZERO, 0.0, 10.0).position.y - height).abs() < 1.0);

    let climbing = flight.send(Sticks { other: vec2(0.0, 0.5), main: Vec2::Y, ..Sticks::default() }, 2.0);
    let stopped = flight.hold(Vec2::ZERO, 0.0, 1.5);
    assert!(
        climbing.velocity.y > 1.0 && stopped.position.y - climbing.position.y < 3.0 && stopped.velocity.y.abs() < 0.1
    );
}

#[test]
fn in_manual_forward_with_roll_does_not_turn_the_nose() {
    for roll in [-1.0, -0.5, 0.5, 1.0] {
        let mut flight = Flight::cruising(Assist::Manual);
        let facing = flight.drone().facing();
        for step in 0..320 {
            let side = if step / 80 % 2 == 0 { roll } else { -roll };
            let twist = turn_between(facing, flight.hold(vec2(side, 1.0), 0.0, 0.025).facing());
            assert!(twist.abs() < 0.05, "{twist} radians at step {step} of a roll of {roll}");
        }
        assert!(turn_between(facing, flight.hold(Vec2::ZERO, 0.0, 2.0).facing()).abs() < 0.02);
    }
}

/// The seconds for two laps between two rings, by a thumb that turns to the next one or else asks to be put back.
fn there_and_back(rules: Rules, assist: Assist, goes_back: bool) -> f64 {
    let file = r#"(format: 2, name: "There and back", laps: 2, waypoints: [
        (position: (0, 10, 0), forward: (1, 0, 0), radius: 7, gate: Air),
        (position: (-90, 10, 0), forward: (-1, 0, 0), radius: 7, gate: Air),
    ])"#;
    let (mut race, mut copilot) = (Race::standard(Track::parse(file.as_bytes()).unwrap(), 1), Copilot::default());
    race.rules = rules;
    let mut passed = 0;
    while !race.is_over() {
        assert!(race.time() < 90.0, "{assist:?} never finishes");
        let (drone, now_passed) = (race.racers[0].drone, race.racers[0].progress.passed());
        let to_ring = race.track.gate(now_passed).centre - drone.position;
        let turn = turn_between(drone.velocity, to_ring);
        let main = vec2(2.0 * turn, 0.1 * to_ring.y).clamp_length_max(1.0);
        let sticks = Sticks { main, boost: if turn.abs() > 1.0 { -1.0 } else { 0.0 }, ..Sticks::default() };
        let respawn = goes_back && now_passed > passed && now_passed > 1;
        passed = now_passed;
        race.tick(&[DroneControl { respawn, ..copilot.control(assist, &sticks, &race, 0) }]);
    }
    race.time()
}

#[test]
fn going_back_to_a_ring_is_quicker_than_turning_only_under_the_released_rules() {
    for assist in [Assist::Guided, Assist::Free] {
        let turning = there_and_back(Rules::PRESENT, assist, false);
        let [then, now] = [Rules::BOOST, Rules::PRESENT].map(|rules| there_and_back(rules, assist, true));
        println!("{assist:?}: {turning:.2} s by turning, and by going back {then:.2} s then and {now:.2} s now");
        assert!(then < turning && turning < now);
    }
}

impl Flight {
    /// With an empty tank, so that any boost is a kick.
    fn drained(assist: Assist) -> Self {
        let mut flight = Self { is_refilled: false, ..Self::cruising(assist) };
        flight.race.racers[0].tank.charge = 0.0;
        flight
    }

    fn sparks(&self) -> u8 {
        self.race.racers[0].slide.step()
    }

    /// Lets go, and returns the seconds of boost that follow.
    fn kick(&mut self) -> f32 {
        let is_boosted = |_: &u32| {
            self.hold(Vec2::ZERO, 0.0, DT);
            self.race.racers[0].is_boosting()
        };
        (0..ticks(2.0)).filter(is_boosted).count() as f32 * DT
    }
}

#[test]
fn a_slide_builds_sparks_in_two_steps_and_each_is_a_longer_kick() {
    let by_pedal = Sticks { main: Vec2::X, boost: -1.0, ..Sticks::default() };
    let past_the_rim = Sticks { main: Vec2::X, is_past_rim: true, ..Sticks::default() };
    for (assist, sticks) in [(Assist::Guided, by_pedal), (Assist::Free, by_pedal), (Assist::Guided, past_the_rim)] {
        let kicks = [0, 1, 2].map(|step| {
            let mut flight = Flight::drained(assist);
            flight.send(sticks, 0.1);
            while flight.sparks() < step {
                flight.send(sticks, DT);
                assert!(flight.race.time() < 12.0);
            }
            flight.kick()
        });
        assert!(kicks[0] == 0.0 && kicks[1] > 0.3 && kicks[2] > 1.8 * kicks[1], "{assist:?}: {kicks:?}");
    }
}

#[test]
fn held_with_no_steering_the_slide_brakes_and_weaving_earns_nothing() {
    let mut flight = Flight::drained(Assist::Free);
    let cruising = flight.drone().velocity.length();
    assert!(flight.hold(Vec2::ZERO, -1.0, 1.5).velocity.length() < 0.6 * cruising && flight.kick() == 0.0);

    let mut flight = Flight::drained(Assist::Free);
    flight.hold(Vec2::X * 0.5, 0.0, 0.35);
    for side in [-1.0, 1.0, -1.0, 1.0] {
        flight.hold(Vec2::X * 0.5 * side, -1.0, 0.7);
        assert_eq!(flight.sparks(), 0);
        flight.hold(Vec2::ZERO, 0.0, DT);
    }
}

#[test]
fn a_slide_that_hits_something_is_lost() {
    let mut flight = Flight::drained(Assist::Free);
    flight.hold(Vec2::X, -1.0, 1.0);
    assert!(flight.sparks() > 0);
    let drone = &mut flight.race.racers[0].drone;
    (drone.position, drone.velocity.y) = (Vec3::new(900.0, 0.42, 900.0), -4.0);
    flight.hold(Vec2::X, -1.0, 0.05);
    assert!(flight.race.racers[0].contacts == 1 && flight.sparks() == 0 && !flight.race.racers[0].slide.is_on());
}
