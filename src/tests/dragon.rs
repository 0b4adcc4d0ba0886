//! The dragon's rules. Every flight here is flown by touches, through the gesture recogniser.

use crate::input::gesture::Touch::{self, Cancel, Down, Fire, Move, Up};
use crate::math::{atan2, Rng};
use crate::physics::dragon::{Dragon, CRUISE_SPEED, GRAVITY};
use crate::rules::dragon::{fire_reach, Raid, RaidEvent};
use crate::session::Script;
use crate::time::{ticks, DT};
use glam::Vec2;

/// A raid at every tick, from the start.
struct Flight(Vec<Raid>);

impl Flight {
    fn over(raid: Raid, seconds: f32, touches: &[(f32, Touch)]) -> Self {
        let (mut script, mut states) = (Script::new(touches.to_vec()), vec![raid]);
        for _ in 0..ticks(seconds) {
            let mut raid = states[states.len() - 1].clone();
            raid.tick(script.tick());
            states.push(raid);
        }
        Self(states)
    }

    fn new(seconds: f32, touches: &[(f32, Touch)]) -> Self {
        Self::over(Raid::open_sky(), seconds, touches)
    }

    fn at(&self, time: f32) -> &Dragon {
        &self.0[ticks(time) as usize].dragon
    }

    fn dragons(&self) -> impl Iterator<Item = &Dragon> {
        self.0.iter().map(|raid| &raid.dragon)
    }

    /// Degrees above the horizontal.
    fn course(&self, time: f32) -> f32 {
        atan2(self.at(time).velocity.y, self.at(time).velocity.x).to_degrees()
    }

    /// The acceleration in the tick that begins at `time`, without gravity.
    fn push(&self, time: f32) -> Vec2 {
        (self.at(time + DT).velocity - self.at(time).velocity) / DT + Vec2::Y * GRAVITY
    }

    fn flaps(&self) -> usize {
        self.0.iter().filter(|raid| raid.events.contains(&RaidEvent::Flap)).count()
    }
}

fn energy(dragon: &Dragon) -> f32 {
    dragon.velocity.length_squared() / 2.0 + GRAVITY * dragon.position.y as f32
}

/// A finger that lands at once and is dragged up by `pixels`.
fn drag(pixels: f32) -> Vec<(f32, Touch)> {
    vec![(0.0, Down(200.0)), (0.0, Move(200.0 - pixels))]
}

fn taps(count: usize, interval: f32) -> Vec<(f32, Touch)> {
    (0..count)
        .map(|tap| tap as f32 * interval)
        .flat_map(|t| [(t, Down(200.0)), (t + interval.min(0.2) / 3.0, Up)])
        .collect()
}

#[test]
fn doing_nothing_is_a_ballistic_fall() {
    let fall = Flight::new(1.0, &[]);
    let moved = (fall.at(1.0).position - fall.at(0.0).position).as_vec2();
    assert!(moved.abs_diff_eq(Vec2::new(CRUISE_SPEED, -GRAVITY / 2.0), 0.4), "{moved}");
}

#[test]
fn a_tap_pushes_from_its_release_for_half_a_second_without_a_jerk() {
    let (tap, fall) = (Flight::new(1.5, &[(0.2, Down(200.0)), (0.35, Up)]), Flight::new(1.5, &[]));
    assert_eq!(tap.at(0.35).velocity, fall.at(0.35).velocity);
    assert!(tap.at(0.35 + DT).velocity.y > fall.at(0.35 + DT).velocity.y);
    assert!([0.4, 0.6, 0.7].iter().all(|&time| tap.push(time).y > 5.0) && tap.push(0.8).y > 2.0);
    assert!(tap.push(0.87).length() < 1.0);
    // It takes several frames to come to its full force.
    let jerk = |time| tap.push(time).distance(tap.push(time + DT));
    assert!((0..170).all(|tick| jerk(tick as f32 * DT) < 0.33 * tap.push(0.4).length()));
}

#[test]
fn a_flap_pushes_between_the_velocity_and_straight_up() {
    for time in [0.0, 1.0] {
        let (tap, fall) = (Flight::new(2.0, &[(time, Down(200.0)), (time, Up)]), Flight::new(2.0, &[]));
        let push = tap.push(time + 0.2) - fall.push(time + 0.2);
        assert!(tap.at(time + 0.2).velocity.perp_dot(push) > 0.0 && push.x > 0.0 && push.y > 0.0, "{push}");
    }
}

#[test]
fn a_touch_is_a_tap_up_to_180_ms_and_a_glide_after() {
    let held = |seconds| Flight::new(1.0, &[(0.0, Down(200.0)), (seconds, Up)]);
    assert_eq!([0.0, 0.1, 0.175, 0.2, 0.8].map(|seconds| held(seconds).flaps()), [1, 1, 1, 0, 0]);
    assert!(held(1.0).at(1.0).velocity.y > 0.4 * Flight::new(1.0, &[]).at(1.0).velocity.y);
}

#[test]
fn a_drag_of_12_pixels_glides_at_once() {
    let dragged = |pixels| Flight::new(0.5, &[drag(pixels), vec![(0.1, Up)]].concat());
    assert_eq!([11.0, 12.0, -12.0].map(|pixels| dragged(pixels).flaps()), [1, 0, 0]);
    assert!(dragged(12.0).course(0.1) > dragged(11.0).course(0.1) + 2.0);
}

#[test]
fn dragging_further_curves_faster_either_way() {
    let courses = [-70.0, -40.0, -15.0, 15.0, 40.0, 70.0].map(|pixels| Flight::new(0.4, &drag(pixels)).course(0.4));
    assert!(courses.windows(2).all(|pair| pair[1] > pair[0] + 5.0), "{courses:?}");
    assert!(courses[2] < 0.0 && courses[3] > 0.0);
}

#[test]
fn pitching_neither_adds_nor_removes_energy() {
    // Tick for tick, a pitching dragon has the energy of one that glides on from the same state with a centred finger.
    for pixels in [-70.0, -20.0, 30.0, 70.0] {
        for pair in Flight::new(3.0, &drag(pixels)).0.windows(2) {
            let centred = Flight::over(pair[0].clone(), DT, &[drag(12.0), vec![(0.0, Move(200.0))]].concat());
            assert!((energy(&pair[1].dragon) - energy(centred.at(DT))).abs() < 1e-3);
        }
    }
}

#[test]
fn a_centred_finger_sags_gently_and_never_levels_a_dive() {
    let glide = Flight::new(2.0, &[drag(12.0), vec![(0.0, Move(200.0))]].concat());
    assert!((-12.0..-2.0).contains(&glide.course(2.0)), "{}", glide.course(2.0));
    let dive = Flight::new(6.0, &[drag(-70.0), vec![(0.3, Move(200.0))]].concat());
    assert!(dive.course(0.3) < -35.0 && dive.course(2.3) > dive.course(0.3) - 10.0);
    assert!((ticks(0.3)..ticks(6.0)).map(|tick| tick as f32 * DT).all(|t| dive.course(t + DT) <= dive.course(t)));
}

#[test]
fn a_displaced_finger_keeps_turning() {
    let turn = Flight::new(1.5, &drag(-25.0));
    assert!([0.0, 0.5, 1.0].iter().all(|&time| turn.course(time + 0.5) < turn.course(time) - 15.0));
}

#[test]
fn a_slow_dragon_stalls_and_never_hovers() {
    for pixels in [10.0, 20.0, 40.0, 70.0] {
        let flight = Flight::new(40.0, &drag(pixels));
        assert!(flight.at(40.0).position.y < flight.at(10.0).position.y - 20.0, "{pixels} px");
    }
    let climb = Flight::new(4.0, &drag(25.0));
    assert!(climb.dragons().any(|dragon| dragon.velocity.length() < 12.0) && climb.course(3.0) < 0.0);
}

#[test]
fn after_a_loop_it_rights_itself_and_heads_on() {
    let pull = [drag(-70.0), vec![(0.5, Move(200.0)), (4.0, Move(130.0))]].concat();
    let whole_loop = Flight::new(7.5, &pull);
    assert!(whole_loop.dragons().any(|dragon| dragon.heading().x < -0.99));
    for (release, touch) in [5.4, 5.9, 6.4].into_iter().flat_map(|time| [(time, Up), (time, Move(200.0))]) {
        let flight = Flight::new(9.0, &[pull.clone(), vec![(release, touch)]].concat());
        assert!(
            flight.at(release).velocity.x < 0.0 && flight.at(release + 1.2).velocity.x > 5.0,
            "let go at {release}"
        );
    }
}

#[test]
fn drag_caps_diving_and_flapping() {
    let dive = Flight::new(40.0, &[drag(-70.0), vec![(0.6, Move(200.0))]].concat());
    assert!((dive.at(40.0).velocity.length() - dive.at(20.0).velocity.length()).abs() < 0.2);
    for flight in [dive, Flight::new(40.0, &taps(2_000, 0.02)), Flight::new(40.0, &taps(100, 0.4))] {
        assert!(flight.dragons().all(|dragon| dragon.velocity.length() < 57.0));
    }
}

#[test]
fn steady_tapping_climbs_and_keeps_up_speed() {
    let flight = Flight::new(20.0, &taps(50, 0.4));
    assert!(flight.at(20.0).position.y > flight.at(0.0).position.y + 50.0 && flight.at(20.0).velocity.x > 15.0);
}

#[test]
fn wings_start_down_on_touch_with_no_force_and_stop_at_30_degrees() {
    let (held, fall) = (Flight::new(2.0, &[(0.5, Down(200.0))]), Flight::new(2.0, &[]));
    assert!(held.at(0.5 + DT).wing() < held.at(0.5).wing());
    assert_eq!(held.at(0.67).velocity, fall.at(0.67).velocity);
    assert!(held.dragons().all(|dragon| dragon.wing() >= 30.0));
    assert_eq!([held.at(0.7).wing(), held.at(2.0).wing()], [30.0; 2]);
}

#[test]
fn a_release_carries_the_stroke_on_into_the_flap() {
    let tap = Flight::new(1.0, &[(0.0, Down(200.0)), (0.1, Up)]);
    let wings: Vec<f32> = tap.dragons().map(Dragon::wing).collect();
    let bottom = wings.windows(2).position(|pair| pair[1] >= pair[0]).unwrap();
    assert!(wings[bottom] < -30.0, "the stroke stopped at {}", wings[bottom]);
    assert_eq!(wings.last(), wings.first());
}

#[test]
fn ending_a_glide_or_a_cancelled_touch_does_not_flap() {
    for touches in [[(0.0, Down(200.0)), (0.5, Up)], [(0.0, Down(200.0)), (0.05, Cancel)]] {
        let flight = Flight::new(1.5, &touches);
        assert!(flight.flaps() == 0 && flight.dragons().all(|dragon| dragon.wing() >= 30.0));
    }
}

#[test]
fn quick_taps_are_never_lost() {
    for interval in [0.0, 0.004, 0.05, 0.12] {
        assert_eq!(Flight::new(1.5, &taps(5, interval)).flaps(), 5, "{interval} s apart");
    }
    let climbs = [1, 2, 3].map(|count| Flight::new(1.0, &taps(count, 0.1)).at(1.0).velocity.y);
    assert!(climbs[1] > climbs[0] + 6.0 && climbs[2] > climbs[1] + 3.0, "{climbs:?}");
}

#[test]
fn a_swoop_at_least_doubles_the_fire_and_lengthens_it_on_screen() {
    let swoop = [drag(-70.0), vec![(0.4, Move(200.0)), (0.0, Fire(true))]].concat();
    let (slow, fast) = (Flight::new(2.0, &[(0.0, Down(200.0)), (0.0, Fire(true))]), Flight::new(2.4, &swoop));
    assert!(fast.at(0.0).position.y - fast.at(2.4).position.y < 60.0, "the dive fits under the ceiling");
    assert!(fire_reach(fast.at(2.4)) > 2.0 * fire_reach(slow.at(0.0)));
    let length = |raid: &Raid| raid.flames().next().unwrap().position.distance(raid.dragon.position);
    assert!(length(fast.0.last().unwrap()) > 1.4 * length(slow.0.last().unwrap()));
}

#[test]
fn a_flame_inherits_the_velocity_and_travels_the_reach() {
    let flight = Flight::new(2.0, &[(1.0, Fire(true)), (1.0, Fire(false))]);
    let path: Vec<_> = flight.0.iter().filter_map(|raid| raid.flames().next()).collect();
    let dragon = flight.at(1.0 + DT);
    assert!((path[0].velocity - dragon.velocity).dot(dragon.heading()) > 10.0);
    let travelled = path[0].position.distance(path[path.len() - 1].position) as f32;
    assert!((travelled - fire_reach(dragon)).abs() < 0.01);
}

#[test]
fn fire_burns_each_thing_once_and_the_ground_ends_the_raid() {
    let mut raid = Raid::endless(3, false);
    let first =
        raid.country.things().filter(|thing| thing.is_target()).min_by_key(|thing| thing.foot.x as i64).unwrap();
    raid.place_dragon(Dragon::cruising(first.top() + glam::dvec2(-30.0, 8.0)));
    let ignitions = |flight: &Flight| {
        let events = flight.0.iter().flat_map(|raid| &raid.events);
        Vec::from_iter(
            events.filter_map(|event| if let RaidEvent::Ignite { at, .. } = event { Some(*at) } else { None }),
        )
    };
    assert_eq!(ignitions(&Flight::over(raid.clone(), 1.0, &[(0.0, Down(200.0))])), []);

    let flight = Flight::over(raid, 20.0, &[(0.0, Down(200.0)), (0.0, Fire(true)), (2.0, Up)]);
    let end = flight.0.last().unwrap();
    let mut places = ignitions(&flight);
    let count = places.len();
    places.sort_by(|one, other| one.x.total_cmp(&other.x));
    places.dedup();
    assert!(count >= 2 && places.len() == count && !end.is_alive(), "{count} {places:?}");
    assert_eq!(flight.0.iter().filter(|raid| raid.events.contains(&RaidEvent::Crash)).count(), 1);
}

#[test]
fn a_seed_is_one_country() {
    let country =
        |seed| Raid::endless(seed, false).country.things().map(|thing| (thing.kind, thing.foot)).collect::<Vec<_>>();
    assert!(country(1) == country(1) && country(1) != country(2));
}

#[test]
fn no_touches_give_unbounded_speed_or_nan() {
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let (pace, mut time) = ([0.004, 0.05, 0.4, 2.0][seed as usize % 4], 0.0);
        let touches = std::iter::from_fn(|| {
            time += rng.range(0.0, pace);
            let y = [rng.range(100.0, 300.0), rng.spread(1e6)][usize::from(rng.chance(0.1))];
            let touch = [Down(y), Down(y), Move(y), Move(y), Up, Up, Cancel, Fire(rng.chance(0.5))][rng.below(8)];
            (time < 40.0).then_some((time, touch))
        });
        let (mut script, mut raid) = (Script::new(touches), Raid::open_sky());
        for _ in 0..ticks(40.0) {
            raid.tick(script.tick());
            let dragon = &raid.dragon;
            assert!(dragon.velocity.length() < 60.0 && dragon.position.is_finite(), "seed {seed}: {dragon:?}");
            assert!((-45.0..=60.0).contains(&dragon.wing()), "seed {seed}: {dragon:?}");
        }
    }
}
