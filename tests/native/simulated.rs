//! Simulated players, who act only through touches.

use crate::support::{finger, Phone};
use glam::{vec2, Vec2};
use updraft::input::Phase::{Down, Move, Up};
use updraft::math::{flat, turn_between, Rng};
use updraft::scene::Scene;

const THUMB: Vec2 = vec2(200.0, 250.0);

/// Races to the results. A `wobble` of more than nothing weaves, and so loses time.
pub fn race(phone: &mut Phone, wobble: f32) {
    phone.send(&[finger(0, Down, THUMB)]);
    for frame in 0..60 * 300 {
        let Scene::Dash(scene) = &phone.game.scene else { panic!("not in a race") };
        if scene.is_over() {
            phone.send(&[finger(0, Up, THUMB)]);
            return phone.wait(0.5);
        }
        if scene.warning().is_some() {
            phone.press("respawn");
            continue;
        }
        let racer = &scene.race().racers[0];
        let to_gate = scene.race().track.gate(racer.progress.passed()).centre - racer.drone.position;
        let weave = if frame / 12 % 2 == 0 { wobble } else { -wobble };
        let stick = vec2(
            2.6 * turn_between(racer.drone.velocity, to_gate) + weave,
            -5.0 * to_gate.y / flat(to_gate).length().max(10.0),
        );
        phone.send(&[finger(0, Move, THUMB + 43.0 * stick.clamp(Vec2::NEG_ONE, Vec2::ONE))]);
    }
    panic!("never finished: {}", phone.state());
}

/// Flaps along low with the fire on for `seconds`, and then falls to the results.
pub fn raid(phone: &mut Phone, seconds: f64) {
    let (fire, mut rng) = (phone.find("fire"), Rng::new(1));
    phone.send(&[finger(1, Down, fire)]);
    for _ in 0..(seconds * 5.0) as u32 {
        let Scene::Dragon(scene) = &phone.game.scene else { panic!("not in a raid") };
        let (dragon, terrain) = (scene.raid().dragon, scene.raid().terrain.unwrap());
        let ground = [0.0, 15.0, 30.0]
            .map(|ahead| terrain.height(dragon.position.x + ahead))
            .into_iter()
            .fold(f32::MIN, f32::max);
        if dragon.position.y as f32 + 0.7 * dragon.velocity.y
            < ground + 11.0 + dragon.position.x.min(2_000.0) as f32 / 100.0
        {
            phone.tap(THUMB.x, THUMB.y);
        }
        phone.wait(rng.range(0.1, 0.3).into());
    }
    phone.send(&[finger(1, Up, fire)]);
    while phone.game.page.name != "results" {
        phone.send(&[]);
    }
    phone.wait(0.5);
}
