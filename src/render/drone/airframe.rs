//! The four drones' shapes. A model is one drone radius to the unit, with its nose toward -z.

use crate::math::right_of;
use crate::render::colour::hex;
use crate::render::gpu::{MeshBuilder, Surface};
use crate::render::palette::{FLAME, GOLD, WHITE};
use glam::{vec3, Vec3};

const SHELL: Surface = Surface::matt(hex(0xfaf6ff)).glowing(0.45);
const FRAME: Surface = Surface::matt(hex(0x2b2458));
const LIVERY: Surface = Surface::matt(WHITE).tinted().glowing(0.5);
const SIDES: [f32; 2] = [-1.0, 1.0];

pub struct Airframe {
    front: FanPair,
    rear: FanPair,
    build_body: fn(&mut MeshBuilder),
}

struct FanPair {
    /// The hub of the one on the right.
    hub: Vec3,
    radius: f32,
}

/// In the order of the hangar: the standard drone, the Dart, the Wren and the Bolt.
pub const AIRFRAMES: [Airframe; 4] = [
    Airframe {
        front: FanPair { hub: vec3(0.95, 0.2, -0.85), radius: 0.56 },
        rear: FanPair { hub: vec3(1.2, 0.05, 0.7), radius: 0.56 },
        build_body: standard,
    },
    Airframe {
        front: FanPair { hub: vec3(0.55, 0.1, -1.05), radius: 0.26 },
        rear: FanPair { hub: vec3(1.4, 0.16, 0.8), radius: 0.38 },
        build_body: dart,
    },
    Airframe {
        front: FanPair { hub: vec3(1.05, 0.55, -0.8), radius: 0.76 },
        rear: FanPair { hub: vec3(1.25, 0.3, 0.75), radius: 0.76 },
        build_body: wren,
    },
    Airframe {
        front: FanPair { hub: vec3(1.05, 0.05, -0.85), radius: 0.36 },
        rear: FanPair { hub: vec3(1.4, 0.0, 0.45), radius: 0.4 },
        build_body: bolt,
    },
];

impl Airframe {
    /// The hub and the radius of each fan, front pair first.
    pub fn fans(&self) -> [(Vec3, f32); 4] {
        [(&self.front, -1.0), (&self.front, 1.0), (&self.rear, -1.0), (&self.rear, 1.0)]
            .map(|(pair, side)| (pair.hub.with_x(side * pair.hub.x), pair.radius))
    }

    pub fn rear_hubs(&self) -> [Vec3; 2] {
        SIDES.map(|side| self.rear.hub.with_x(side * self.rear.hub.x))
    }

    pub fn hull(&self) -> MeshBuilder {
        let mut mesh = MeshBuilder::default();
        (self.build_body)(&mut mesh);
        for (hub, _) in self.fans() {
            let root = vec3(0.0, -0.02, hub.z * 0.35);
            let across = right_of(hub - root);
            let section =
                |at: Vec3, size: f32| [across * 1.6, -Vec3::Y, -across * 1.6, Vec3::Y].map(|out| at + out * size);
            mesh.loft(&section(root, 0.11), &section(hub, 0.06), FRAME);
            mesh.column(hub - Vec3::Y * 0.13, 0.24, (0.11, 0.14), 6, FRAME);
        }
        mesh
    }
}

/// A plain hull with two small fins.
fn standard(mesh: &mut MeshBuilder) {
    let (shoulders, hips) = (rib(-0.4, 0.56, -0.22, 0.28), rib(0.85, 0.56, -0.18, 0.2));
    skin(mesh, &[rib(-1.35, 0.12, -0.06, 0.04), shoulders, hips], SHELL);
    skin(mesh, &[hips, rib(1.02, 0.44, -0.14, 0.13)], FRAME);
    skin(mesh, &[rib(-0.95, 0.1, 0.0, 0.18), rib(-0.3, 0.2, 0.0, 0.4)], FRAME);
    skin(mesh, &[rib(-0.3, 0.2, 0.0, 0.4), rib(0.9, 0.16, 0.0, 0.24)], LIVERY);
    mesh.block(vec3(0.0, 0.0, 1.03), vec3(0.5, 0.1, 0.05), SHELL.glowing(1.0));
    for side in SIDES {
        mesh.loft(&chord(side * 0.42, 0.1, 0.4, 0.9), &chord(side * 0.62, 0.48, 0.9, 1.15), LIVERY);
    }
}

/// A needle on a delta wing, with one fin.
fn dart(mesh: &mut MeshBuilder) {
    let neck = rib(-1.5, 0.16, -0.1, 0.12);
    skin(mesh, &[rib(-2.3, 0.02, -0.02, 0.01), neck], LIVERY);
    skin(mesh, &[neck, rib(-0.3, 0.32, -0.16, 0.26), rib(1.1, 0.26, -0.12, 0.2)], SHELL);
    skin(mesh, &[rib(-1.2, 0.06, 0.0, 0.17), rib(-0.55, 0.16, 0.0, 0.4), rib(0.1, 0.1, 0.0, 0.26)], FRAME);
    skin(mesh, &[rib(-0.9, 0.22, -0.04, 0.04), rib(0.8, 1.4, -0.06, 0.1), rib(1.1, 1.3, -0.02, 0.03)], LIVERY);
    mesh.loft(&chord(0.0, 0.15, 0.1, 1.0), &chord(0.0, 0.68, 0.95, 1.25), LIVERY);
}

/// A round bird with a beak and a cocked tail, under four large fans.
fn wren(mesh: &mut MeshBuilder) {
    let (brow, waist) = (hoop(vec3(0.0, 0.12, -0.6), 0.52), hoop(vec3(0.0, 0.1, -0.1), 0.68));
    let hips = hoop(vec3(0.0, 0.1, 0.45), 0.58);
    skin(mesh, &[hoop(vec3(0.0, 0.1, -1.3), 0.02), hoop(vec3(0.0, 0.1, -0.85), 0.17)], SHELL.toward(GOLD, 1.0));
    skin(mesh, &[hoop(vec3(0.0, 0.12, -0.9), 0.22), brow], SHELL);
    skin(mesh, &[brow, waist, hips], LIVERY);
    skin(mesh, &[hips, hoop(vec3(0.0, 0.14, 0.85), 0.28)], SHELL);
    for side in SIDES {
        mesh.block(vec3(side * 0.3, 0.33, -0.72), Vec3::splat(0.17), FRAME);
    }
    for feather in [-0.3, 0.0, 0.3] {
        let vane = |centre: Vec3, width: f32| {
            [(-1.0, -0.03), (-1.0, 0.03), (1.0, 0.03), (1.0, -0.03)].map(|(x, z)| centre + vec3(x * width, 0.0, z))
        };
        mesh.loft(&vane(vec3(0.2 * feather, 0.3, 0.7), 0.06), &vane(vec3(feather, 0.82, 1.1), 0.13), SHELL);
    }
}

/// A flat wedge that carries two rockets.
fn bolt(mesh: &mut MeshBuilder) {
    skin(mesh, &[rib(-1.3, 0.5, -0.05, 0.02), rib(-0.3, 0.8, -0.2, 0.18), rib(1.0, 0.85, -0.18, 0.14)], FRAME);
    skin(mesh, &[rib(-1.25, 0.2, 0.0, 0.07), rib(-0.3, 0.26, 0.0, 0.34), rib(0.9, 0.14, 0.0, 0.2)], SHELL);
    for side in SIDES {
        let ring = |z: f32, radius: f32| hoop(vec3(side * 0.56, 0.5, z), radius);
        skin(mesh, &[ring(-1.0, 0.03), ring(-0.7, 0.26), ring(-0.35, 0.38)], SHELL);
        skin(mesh, &[ring(-0.35, 0.38), ring(0.7, 0.38)], LIVERY);
        skin(mesh, &[ring(0.7, 0.28), ring(1.1, 0.4)], FRAME);
        skin(mesh, &[ring(1.1, 0.3), ring(1.14, 0.28)], SHELL.toward(FLAME, 1.0).glowing(1.0));
        skin(mesh, &[ring(1.14, 0.17), ring(1.18, 0.14)], SHELL.toward(GOLD, 0.6).glowing(1.0));
    }
}

/// The solid through cross-sections, from front to back. Each runs anticlockwise as seen from behind.
fn skin<const CORNERS: usize>(mesh: &mut MeshBuilder, sections: &[[Vec3; CORNERS]], surface: Surface) {
    for pair in sections.windows(2) {
        mesh.loft(&pair[0], &pair[1], surface);
    }
}

/// A flat cross-section.
fn rib(z: f32, half_width: f32, bottom: f32, top: f32) -> [Vec3; 6] {
    [(-0.6, bottom), (0.6, bottom), (1.0, 0.0), (0.55, top), (-0.55, top), (-1.0, 0.0)]
        .map(|(x, y)| vec3(x * half_width, y, z))
}

/// A round cross-section.
fn hoop(centre: Vec3, radius: f32) -> [Vec3; 10] {
    std::array::from_fn(|corner| {
        centre + glam::Vec2::from_angle(std::f32::consts::TAU * corner as f32 / 10.0).extend(0.0) * radius
    })
}

/// A level cut through a fin.
fn chord(x: f32, y: f32, front: f32, back: f32) -> [Vec3; 4] {
    [(-0.04, front), (-0.04, back), (0.04, back), (0.04, front)].map(|(aside, z)| vec3(x + aside, y, z))
}
