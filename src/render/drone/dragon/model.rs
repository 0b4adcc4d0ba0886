//! The chasing dragon's parts, in metres, with its nose toward -z. Each is about the joint that it turns on.

use crate::render::colour::{hex, Colour};
use crate::render::gpu::{MeshBuilder, Surface};
use glam::{vec3, Vec3};

/// Joints on its body, the right elbow from that shoulder, and its mouth from its neck.
pub const NECK: Vec3 = vec3(0.0, 1.4, -7.0);
pub const TAIL_ROOT: Vec3 = vec3(0.0, 0.0, 3.4);
pub const SHOULDER: Vec3 = vec3(1.0, 0.6, -1.6);
pub const ELBOW: Vec3 = vec3(5.4, 0.0, -1.8);
pub const MOUTH: Vec3 = vec3(0.0, -0.3, -3.2);

const SCALES: Surface = Surface::matt(hex(0x30143c)).glowing(0.5);
const BELLY: Surface = Surface::matt(hex(0xffb040)).glowing(0.9);
const HORN: Surface = Surface::matt(hex(0xfff0d8)).glowing(0.8);
/// A wing's skin, by its bones and at its trailing edge.
const SKIN: [Colour; 2] = [hex(0x881838), hex(0xffa030)];

pub fn parts() -> [MeshBuilder; 7] {
    [body(), head(), tail(), inner_wing(-1.0), outer_wing(-1.0), inner_wing(1.0), outer_wing(1.0)]
}

/// A tube through points from nose to tail that each have a radius. It is pale below, and may have `spines`.
fn limb(mesh: &mut MeshBuilder, joints: &[(Vec3, f32)], spines: f32) {
    let outline = [(-0.55, -0.85), (0.55, -0.85), (1.0, 0.0), (0.5, 0.85), (-0.5, 0.85), (-1.0, 0.0)];
    for pair in joints.windows(2) {
        let along = (pair[1].0 - pair[0].0).normalize();
        let right = Vec3::Y.cross(along).normalize_or(Vec3::X);
        let up = along.cross(right);
        let [front, back] =
            [pair[0], pair[1]].map(|(at, radius)| outline.map(|(x, y)| at + (right * x + up * y) * radius));
        mesh.loft(&front, &back, SCALES);
        if spines > 0.0 {
            let below = |corner: Vec3| corner - up * 0.05;
            sheet(mesh, &[front[0], front[1], back[1], back[0]].map(|corner| (below(corner), BELLY)));
            let [from, to] = [pair[0], pair[1]].map(|(at, radius)| at + up * 0.8 * radius);
            sheet(mesh, &[(from, BELLY), (to, BELLY), (from.lerp(to, 0.8) + up * spines, HORN)]);
        }
    }
}

/// A flat face that shows from both sides.
fn sheet(mesh: &mut MeshBuilder, corners: &[(Vec3, Surface)]) {
    let mut vertices: Vec<_> = corners.iter().map(|&(at, surface)| surface.at(at, Vec3::Y)).collect();
    mesh.fan(&vertices);
    vertices[1..].reverse();
    mesh.fan(&vertices);
}

fn body() -> MeshBuilder {
    let mut mesh = MeshBuilder::default();
    let spine = [
        (NECK, 0.6),
        (vec3(0.0, 0.9, -5.0), 0.7),
        (vec3(0.0, 0.2, -3.2), 1.0),
        (vec3(0.0, 0.0, -1.2), 1.6),
        (vec3(0.0, 0.0, 1.4), 1.4),
        (TAIL_ROOT, 0.9),
    ];
    limb(&mut mesh, &spine, 0.9);
    for side in [-1.0, 1.0] {
        let leg =
            [(vec3(side, -0.5, 1.8), 0.75), (vec3(1.7 * side, -1.9, 2.6), 0.45), (vec3(1.6 * side, -2.3, 4.4), 0.25)];
        limb(&mut mesh, &leg, 0.0);
        for spread in [-0.4, 0.0, 0.4] {
            let root = leg[2].0;
            sheet(
                &mut mesh,
                &[root + Vec3::X * 0.2, root - Vec3::X * 0.2, root + vec3(spread, -0.9, 0.7)].map(|at| (at, HORN)),
            );
        }
    }
    mesh
}

fn head() -> MeshBuilder {
    let mut mesh = MeshBuilder::default();
    limb(&mut mesh, &[(vec3(0.0, 0.25, -3.4), 0.35), (vec3(0.0, 0.2, -1.4), 0.75), (vec3(0.0, 0.0, 0.3), 0.85)], 0.0);
    limb(&mut mesh, &[(vec3(0.0, -1.3, -2.9), 0.22), (vec3(0.0, -0.5, -0.4), 0.55)], 0.0);
    for side in [-1.0, 1.0] {
        let root = vec3(0.5 * side, 0.6, -0.2);
        for thickness in [Vec3::X, Vec3::Y] {
            sheet(
                &mut mesh,
                &[root + thickness * 0.3, root - thickness * 0.3, vec3(1.3 * side, 2.0, 2.0)].map(|at| (at, HORN)),
            );
        }
        mesh.block(vec3(0.6 * side, 0.55, -1.4), vec3(0.34, 0.22, 0.6), Surface::matt(hex(0xffffb0)).glowing(1.0));
    }
    mesh
}

fn tail() -> MeshBuilder {
    let mut mesh = MeshBuilder::default();
    let tip = vec3(0.9, 2.6, 9.0);
    limb(
        &mut mesh,
        &[
            (Vec3::ZERO, 0.9),
            (vec3(-0.4, 0.3, 2.6), 0.65),
            (vec3(-0.4, 1.0, 5.0), 0.45),
            (vec3(0.2, 1.8, 7.2), 0.3),
            (tip, 0.15),
        ],
        0.7,
    );
    let barb = [vec3(0.0, -0.3, -0.8), vec3(1.2, 0.0, 0.0), vec3(0.3, 1.2, 1.8), vec3(-1.2, 0.0, 0.2)];
    sheet(&mut mesh, &barb.map(|corner| (tip + corner, BELLY)));
    mesh
}

fn skin(share: f32) -> Surface {
    Surface::matt(SKIN[0].mix(SKIN[1], share)).glowing(1.0)
}

/// On the right with a `side` of 1, and on the left with -1.
fn inner_wing(side: f32) -> MeshBuilder {
    let (mut mesh, mirror) = (MeshBuilder::default(), vec3(side, 1.0, 1.0));
    let corners = [
        (Vec3::ZERO, 0.0),
        (ELBOW, 0.1),
        (ELBOW + Vec3::Z * 7.2, 1.0),
        (vec3(2.6, 0.0, 3.8), 0.8),
        (vec3(0.0, -0.3, 4.6), 0.6),
    ];
    sheet(&mut mesh, &corners.map(|(at, share)| (at * mirror, skin(share))));
    limb(&mut mesh, &[(Vec3::ZERO, 0.55), (ELBOW * mirror, 0.34)], 0.0);
    mesh
}

/// Its fingers spread from the elbow, and the skin is scalloped between them.
fn outer_wing(side: f32) -> MeshBuilder {
    let mut mesh = MeshBuilder::default();
    let tips = [vec3(9.0, 0.0, 1.0), vec3(7.0, 0.0, 4.6), vec3(3.8, 0.0, 6.8), vec3(0.0, 0.0, 7.2)]
        .map(|tip| tip * vec3(side, 1.0, 1.0));
    for pair in tips.windows(2) {
        let scallop = (pair[0] + pair[1]) * 0.39;
        sheet(&mut mesh, &[(Vec3::ZERO, skin(0.1)), (pair[0], skin(0.9)), (scallop, skin(1.0)), (pair[1], skin(0.9))]);
    }
    for tip in tips {
        limb(&mut mesh, &[(Vec3::ZERO, 0.3), (tip * 1.04, 0.1)], 0.0);
    }
    mesh
}
