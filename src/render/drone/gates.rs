//! The checkpoint rings. The next is thick, gold and turning, and the one after it is cyan.

use crate::math::{ramp, right_of, Disc};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Edge, MeshBuilder, Placement, Sprites, Surface};
use crate::render::palette::{CYAN, GOLD, INK, WHITE};
use crate::rules::drone::charge::middle_of;
use crate::rules::drone::Race;
use crate::scene::{Camera, DroneScene};
use crate::track::Rim;
use glam::{Mat4, Quat, Vec3};

/// The pieces and the sides of an unmarked ring, and of one that is marked and so comes close.
const DETAIL: [(usize, usize); 2] = [(32, 4), (48, 8)];

/// Adds every ring as it looks when unmarked. The start line's is chequered.
pub fn build(mesh: &mut MeshBuilder, race: &Race) {
    for (number, opening) in race.track.gates().enumerate() {
        let Rim { ring, tube } = Rim::around(opening, race.spec.radius);
        mesh.cut();
        mesh.torus(&ring, 0.8 * tube, DETAIL[0], |piece| match number {
            0 => Surface::matt(if piece / 2 % 2 == 0 { WHITE } else { INK }).glowing(0.5),
            _ => Surface::matt(hex(0xe4defa)).glowing(0.2),
        });
    }
}

/// A ring of radius 1 and no thickness, which [`place`] fits over a gate.
pub fn marked() -> MeshBuilder {
    let mut mesh = MeshBuilder::default();
    mesh.torus(&Disc { centre: Vec3::ZERO, forward: Vec3::Z, radius: 1.0 }, 0.0, DETAIL[1], |piece| {
        let surface = Surface::matt(WHITE).glowing(0.92);
        if piece % 8 == 0 {
            surface
        } else {
            surface.tinted()
        }
    });
    mesh
}

/// The player's next two gates with their colours, the farther first.
pub fn upcoming(scene: &DroneScene) -> impl Iterator<Item = (Rim, Colour)> + '_ {
    let race = scene.race();
    let passed = scene.racer().progress.passed();
    let last = race.track.gate_count() * race.track.laps as usize;
    let due = [(passed + 1, CYAN), (passed, GOLD)].into_iter().filter(move |&(number, _)| number <= last);
    due.map(|(number, colour)| (Rim::around(race.track.gate(number), race.spec.radius), colour))
}

/// The part of the player's next gate that gives charge. It brightens while they are heading for it.
pub fn draw_middle(sprites: &mut Sprites, camera: &Camera, scene: &DroneScene) {
    let (race, racer) = (scene.race(), scene.racer());
    if race.craft().boost.is_none() || racer.progress.finished() {
        return;
    }
    let middle = middle_of(race.track.gate(racer.progress.passed()));
    let distance = middle.centre.distance(camera.eye);
    let seen = ramp(distance, 3.0, 9.0);
    let is_on_target = middle.ray_hit(racer.drone.position, racer.drone.velocity).is_some();
    let axes = plane(&middle, middle.radius);
    let width = (0.05 + 0.0045 * distance / middle.radius).min(0.4);
    sprites.blot(middle.centre, axes, GOLD.faded(seen * if is_on_target { 0.34 } else { 0.1 }), Edge::disc(0.05));
    sprites.blot(
        middle.centre,
        axes.map(|axis| axis * (1.0 + 0.5 * width)),
        INK.faded(0.45 * seen),
        Edge::ring(1.0 - 1.8 * width, 0.03),
    );
    sprites.blot(
        middle.centre,
        axes,
        if is_on_target { WHITE } else { GOLD }.faded(0.95 * seen),
        Edge::ring(1.0 - width, 0.03),
    );
}

pub fn place(rim: &Rim, clock: f32, placement: Placement) -> Placement {
    let spin = if placement.tint == GOLD { clock * 0.9 } else { 0.0 };
    let rotation = Quat::from_rotation_arc(Vec3::Z, rim.ring.forward) * Quat::from_rotation_z(spin);
    let to_world = Mat4::from_scale_rotation_translation(Vec3::splat(rim.ring.radius), rotation, rim.ring.centre);
    Placement { to_world, swell: rim.tube, ..placement }
}

/// The radii of a disc in the plane of `ring`.
pub fn plane(ring: &Disc, radius: f32) -> [Vec3; 2] {
    let across = right_of(ring.forward);
    [across * radius, ring.forward.cross(across) * radius]
}

/// A dark border that sets a marked gate off from any background, its glow, and a beam down to the ground.
pub fn draw_halo(sprites: &mut Sprites, camera: &Camera, &Rim { ring, tube }: &Rim, colour: Colour) {
    let mut band = |half_width: f32, softness: f32, colour: Colour| {
        let outer = ring.radius + half_width;
        let edge = Edge::ring((ring.radius - half_width) / outer, softness * half_width / outer);
        sprites.blot(ring.centre, plane(&ring, outer), colour, edge);
    };
    if colour == GOLD {
        band(4.5 * tube, 1.0, colour.light(0.4));
    }
    // The border keeps its width on the screen, or a far ring would be lost against a pale sky.
    band(1.3 * tube + 0.0065 * ring.centre.distance(camera.eye), 0.15, INK.faded(0.9));

    let (foot, bottom) = (Vec3 { y: 0.05, ..ring.centre }, ring.centre - Vec3::Y * ring.radius);
    if bottom.y > 0.0 {
        sprites.streak(camera.eye, &[(bottom, 0.2, colour.light(0.15)), (foot, 0.35, colour.light(0.6))]);
    }
    sprites.blot(foot, [Vec3::X * 4.0, Vec3::Z * 4.0], colour.light(0.45), Edge::GLOW);
}
