//! The gates. The next is thick and gold, and the one after it is cyan.

use crate::math::Camera;
use crate::math::{ramp, Disc};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{circle, Edge, Gpu, Level, Mesh, MeshBuilder, Placement, Sprites, Surface};
use crate::render::palette::{CYAN, GOLD, INK, WHITE};
use crate::rules::drone::charge::middle_of;
use crate::rules::drone::{Race, Racer};
use crate::track::frame::gate_axes;
use crate::track::{GateKind, Rim};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};

/// The pieces and the sides of a frame, near and far.
const DETAIL: [(usize, usize); 2] = [(32, 4), (16, 4)];
/// The same for one that is marked, and so comes close. With fewer sides, the frame under it would show through.
const MARKED_DETAIL: [(usize, usize); 2] = [(48, 8), (24, 3)];
/// Radii from the eye beyond which a frame is far.
const FAR: f32 = 11.0;
/// Round the start and the finish.
const CHEQUERS: usize = 16;
/// Round a gate of air.
const SPARKS: usize = 20;

/// Adds every frame as it looks when unmarked. The start and the finish are chequered. A gate of air has none.
pub fn build(mesh: &mut MeshBuilder, race: &Race) {
    let track = &race.track;
    for frame in track.frames() {
        let Rim { ring, tube } = Rim::around(&frame.opening, race.spec.radius);
        let is_line = frame.first_gate == 0 || frame == track.frame(track.gates_in_all() - 1);
        let surface = |piece: usize, pieces: usize| {
            if is_line {
                Surface::matt(if (piece * CHEQUERS / pieces).is_multiple_of(2) { WHITE } else { INK }).glowing(0.5)
            } else {
                Surface::matt(hex(0xe4defa)).glowing(0.2)
            }
        };
        for (level, detail) in Level::either_side(ring.centre.xz(), FAR * ring.radius).into_iter().zip(DETAIL) {
            mesh.cut_at_level(level);
            add_frame(mesh, frame.kind, &ring, 0.8 * tube, detail, |piece| surface(piece, detail.0));
        }
    }
}

fn add_frame(
    mesh: &mut MeshBuilder,
    kind: GateKind,
    ring: &Disc,
    tube: f32,
    (pieces, sides): (usize, usize),
    surface: impl Fn(usize) -> Surface,
) {
    match kind {
        GateKind::Ring => mesh.torus(ring, tube, (pieces, sides), surface),
        GateKind::Square => mesh.square_tube(ring, tube, (pieces / 4, sides), surface),
        GateKind::Air => {}
    }
}

/// Frames of radius 1 and no thickness, near and far, which are fitted over the player's next gates.
pub struct MarkedFrames {
    rings: [Mesh; 2],
    squares: [Mesh; 2],
}

impl MarkedFrames {
    pub fn new(gpu: &mut Gpu) -> Self {
        let [rings, squares] = [GateKind::Ring, GateKind::Square].map(|kind| {
            MARKED_DETAIL.map(|detail| {
                let (mut mesh, ring) =
                    (MeshBuilder::default(), Disc { centre: Vec3::ZERO, forward: Vec3::Z, radius: 1.0 });
                add_frame(&mut mesh, kind, &ring, 0.0, detail, |_| Surface::matt(WHITE).glowing(0.8).tinted());
                gpu.upload(&mesh)
            })
        });
        Self { rings, squares }
    }

    /// A gate of air has none.
    pub fn over(&self, gate: &Upcoming, eye: Vec3, placement: Placement) -> Option<(&Mesh, Placement)> {
        let Rim { ring, tube } = gate.rim;
        let [near, far] = match gate.kind {
            GateKind::Ring => &self.rings,
            GateKind::Square => &self.squares,
            GateKind::Air => return None,
        };
        let [across, down] = plane(&ring, ring.radius).map(|axis| axis.extend(0.0));
        let to_world = Mat4::from_cols(across, down, ring.forward.extend(0.0) * ring.radius, ring.centre.extend(1.0));
        let mesh = if ring.centre.distance(eye) < FAR * ring.radius { near } else { far };
        Some((mesh, Placement { to_world, swell: 0.85 * tube, tint: gate.colour, ..placement }))
    }
}

/// One of the player's next gates.
pub struct Upcoming {
    pub kind: GateKind,
    pub rim: Rim,
    pub colour: Colour,
    pub is_next: bool,
}

/// The next two, the farther first. One frame is not marked twice.
pub fn upcoming<'a>(race: &'a Race, racer: &Racer) -> impl Iterator<Item = Upcoming> + 'a {
    let passed = racer.progress.passed();
    let is_due = move |&(number, _): &(usize, Colour)| {
        number < race.track.gates_in_all() && (number == passed || race.track.frame(number) != race.track.frame(passed))
    };
    [(passed + 1, CYAN), (passed, GOLD)].into_iter().filter(is_due).map(move |(number, colour)| {
        let frame = race.track.frame(number);
        Upcoming {
            kind: frame.kind,
            rim: Rim::around(&frame.opening, race.spec.radius),
            colour,
            is_next: number == passed,
        }
    })
}

/// The part of the player's next gate that gives charge. It brightens while they are heading for it.
pub fn draw_middle(sprites: &mut Sprites, camera: &Camera, race: &Race, racer: &Racer) {
    if race.spec.boost.is_none() || racer.progress.finished() {
        return;
    }
    let middle = middle_of(race.track.gate(racer.progress.passed()));
    let distance = middle.centre.distance(camera.eye);
    let seen = ramp(distance, 6.0, 14.0) * ramp(distance, 55.0, 35.0);
    let is_on_target = middle.ray_hit(racer.drone.position, racer.drone.velocity).is_some();
    let axes = plane(&middle, middle.radius);
    let width = (0.05 + 0.0045 * distance / middle.radius).min(0.4);
    sprites.blot(middle.centre, axes, GOLD.light(0.2 * seen * f32::from(is_on_target)), Edge::disc(0.05));
    sprites.hoop(
        middle.centre,
        axes.map(|axis| axis * (1.0 + 0.5 * width)),
        INK.faded(0.3 * seen),
        Edge::ring(1.0 - 1.8 * width, 0.03),
    );
    sprites.hoop(
        middle.centre,
        axes,
        if is_on_target { WHITE } else { GOLD }.faded(0.95 * seen),
        Edge::ring(1.0 - width, 0.03),
    );
}

/// The radii of a disc in the plane of `ring`.
pub fn plane(ring: &Disc, radius: f32) -> [Vec3; 2] {
    gate_axes(ring).map(|axis| axis * radius)
}

/// A band along a gate's frame.
fn band(sprites: &mut Sprites, kind: GateKind, ring: &Disc, half_width: f32, softness: f32, colour: Colour) {
    if kind != GateKind::Square {
        let outer = ring.radius + half_width;
        let edge = Edge::ring((ring.radius - half_width) / outer, softness * half_width / outer);
        return sprites.hoop(ring.centre, plane(ring, outer), colour, edge);
    }
    let [across, down] = plane(ring, 1.0);
    let corners = [across + down, down - across, -across - down, across - down, across + down];
    let rung = |corner: Vec3| {
        let place = |side: f32| ring.centre + corner * (ring.radius + side * half_width);
        [-1.0, 1.0].map(|side| Edge::disc(softness).vertex(place(side), Vec2::X * side, colour))
    };
    sprites.grid(2, corners.into_iter().flat_map(rung));
}

/// A thin likeness of the gate, brought up close to the eye. The gate itself covers it, so it shows only on what hides that.
pub fn draw_through_walls(sprites: &mut Sprites, camera: &Camera, gate: &Upcoming) {
    let (ring, tube) = (gate.rim.ring, gate.rim.tube);
    let shrink = (3.0 / ring.centre.distance(camera.eye)).min(1.0);
    let near = Disc { centre: camera.eye.lerp(ring.centre, shrink), radius: ring.radius * shrink, ..ring };
    band(sprites, gate.kind, &near, 0.7 * tube * shrink, 0.4, gate.colour.faded(0.75));
}

/// A dark border that sets a marked gate off from any background, its glow, and a beam down to the `ground`. A gate of
/// air is a wheel of sparks.
pub fn draw_halo(sprites: &mut Sprites, camera: &Camera, gate: &Upcoming, ground: f32, clock: f32) {
    let &Upcoming { kind, rim: Rim { ring, tube }, colour, .. } = gate;
    // The border keeps its width on the screen, or a far ring would be lost against a pale sky.
    let border = 0.95 * tube + 0.008 * ring.centre.distance(camera.eye);
    if gate.is_next || kind == GateKind::Air {
        band(sprites, kind, &ring, 3.2 * border, 1.0, colour.light(0.45));
    }
    if kind == GateKind::Air {
        band(sprites, kind, &ring, 0.45 * border, 0.5, colour);
        let ([across, down], spin) = (plane(&ring, ring.radius), Vec2::from_angle(0.6 * clock));
        for spark in
            circle(SPARKS).skip(1).map(|at| spin.rotate(at)).map(|at| ring.centre + across * at.x + down * at.y)
        {
            sprites.blot(spark, camera.facing(1.3 * border), colour, Edge::disc(0.6));
            sprites.blot(spark, camera.facing(0.6 * border), WHITE, Edge::disc(0.4));
        }
    } else {
        band(sprites, kind, &ring, border, 0.15, INK.faded(0.9));
        // Its colour, unhazed, and a white-hot core, on the side of the tube that is toward the camera.
        let near = Disc { centre: ring.centre + (camera.eye - ring.centre).normalize_or_zero() * 1.3 * tube, ..ring };
        let shrink = near.centre.distance(camera.eye) / ring.centre.distance(camera.eye).max(0.1);
        let near = Disc { radius: ring.radius * shrink, ..near };
        band(
            sprites,
            kind,
            &near,
            0.8 * border * shrink,
            0.15,
            colour.faded(ramp(ring.centre.distance(camera.eye), 15.0, 35.0)),
        );
        band(sprites, kind, &near, 0.42 * border * shrink, 0.8, WHITE);
    }

    let (foot, bottom) = (ring.centre.with_y(ground + 0.05), ring.centre - Vec3::Y * ring.radius);
    if bottom.y > ground {
        sprites.streak(camera.eye, &[(bottom, 0.2, colour.light(0.15)), (foot, 0.35, colour.light(0.6))]);
    }
    sprites.blot(foot, [Vec3::X * 4.0, Vec3::Z * 4.0], colour.light(0.45), Edge::GLOW);
}
