//! The flight model, and the assist that flies it for the player.

use super::support::{track, SQUARE};
use crate::control::DroneControl;
use crate::input::assist::{Assist, Copilot, Sticks};
use crate::math::{atan2, turn_between, Rng};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use crate::rules::drone::Race;
use crate::time::{ticks, DT};
use glam::{vec2, vec3, Vec2, Vec3};

fn angle(a: Vec3, b: Vec3) -> f32 {
    atan2(a.cross(b).length(), a.dot(b))
}

fn hovering() -> Drone {
    Drone::hovering(&DroneSpec::standard(), vec3(0.0, 40.0, 0.0), Vec3::X)
}

/// After so many `seconds` with Free's stick held there, far from anything to hit.
fn steered(drone: Drone, stick: Vec2, seconds: f32) -> Drone {
    let far_off = Vec3::Z * 1_000.0;
    let (mut race, mut copilot) = (Race::standard(track(SQUARE), 1), Copilot::default());
    race.skip_countdown();
    race.racers[0].drone = Drone { position: drone.position + far_off, ..drone };
    for _ in 0..ticks(seconds) {
        let control = copilot.control(Assist::Free, &Sticks { main: stick, ..Sticks::default() }, &race, 0);
        race.tick(&[control]);
    }
    let racer = &race.racers[0];
    assert_eq!(racer.contacts, 0);
    Drone { position: racer.drone.position - far_off, ..racer.drone }
}

#[test]
fn no_control_breaks_the_flight_model_or_its_limits() {
    let spec = DroneSpec::standard();
    for seed in 0..200 {
        let (mut rng, mut drone) = (Rng::new(seed), hovering());
        for _ in 0..20 {
            let [thrust, pitch, roll, yaw, ..] = rng.next_u64().to_le_bytes();
            let control = DroneControl {
                thrust,
                pitch: pitch as i8,
                roll: roll as i8,
                yaw: yaw as i8,
                boost: false,
                slide: rng.chance(0.5),
                respawn: false,
            };
            for _ in 0..rng.below(60) {
                let before = drone;
                drone.fly(&spec, control, Vec3::ZERO);
                let speed = before.velocity.length();
                let drag = (spec.linear_drag + spec.quadratic_drag * speed) * before.velocity;
                let expected = drone.thrust * spec.max_thrust * drone.up() - GRAVITY * Vec3::Y - drag;
                assert!(((drone.velocity - before.velocity) / DT).abs_diff_eq(expected, 0.01));
                assert!(angle(drone.up(), Vec3::Y) <= spec.max_tilt + 1e-4);
                assert!(angle(drone.up(), before.up()) <= spec.max_tilt_rate * DT * 1.002);
            }
        }
    }
}

#[test]
fn an_upright_drone_cannot_move_sideways() {
    let mut drone = hovering();
    (0..240).for_each(|_| {
        drone.fly(&DroneSpec::standard(), DroneControl { thrust: 255, yaw: 90, ..Default::default() }, Vec3::ZERO)
    });
    assert!(drone.position.y > 60.0 && drone.position.x.abs() + drone.position.z.abs() < 1e-3);
}

#[test]
fn the_stick_turns_climbs_and_dives_the_way_that_it_points() {
    let cruising = steered(hovering(), Vec2::ZERO, 3.0);
    for side in [-1.0, 1.0] {
        let (turned, pitched) = (steered(cruising, vec2(side, 0.0), 1.0), steered(cruising, vec2(0.0, side), 1.0));
        assert!(side * turn_between(cruising.velocity, turned.velocity) > 0.8);
        assert!((turned.position.y - cruising.position.y).abs() < 1.0, "a turn holds its height");
        assert!(side * pitched.velocity.y > 5.0 && turn_between(cruising.velocity, pitched.velocity).abs() < 0.02);
    }
}

#[test]
fn letting_go_flies_straight_and_level() {
    let settled = steered(steered(hovering(), vec2(1.0, -0.6), 2.5), Vec2::ZERO, 1.0);
    let later = steered(settled, Vec2::ZERO, 4.0);
    assert!(turn_between(settled.velocity, later.velocity).abs() < 0.03);
    assert!((later.position.y - settled.position.y).abs() < 0.3 && later.velocity.length() > 20.0);
}

#[test]
fn a_held_dive_levels_out_above_the_ground() {
    let mut drone = hovering();
    for _ in 0..100 {
        drone = steered(drone, vec2(0.5, -1.0), 0.1);
        assert!(drone.position.y > DroneSpec::standard().radius);
    }
    assert!(drone.position.y < 2.0);
}
