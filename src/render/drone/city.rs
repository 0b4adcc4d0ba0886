//! The city round a track. It is grown from the track alone, and stands well clear of the course.

use super::patterns::WINDOWS;
use super::sky::SUNSET;
use crate::math::{flat, lerp, ramp, Rng};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{MeshBuilder, Surface};
use crate::track::{Shape, Track};
use glam::{vec2, vec3, Vec2, Vec3, Vec3Swizzles};

pub const WINDOW_LIGHT: Colour = hex(0xffe2a0);
pub const STREET_LIGHT: Colour = hex(0xb9c8ff);
const WALLS: [Colour; 6] = [hex(0x6f9fe0), hex(0x8f7fdc), hex(0xc783c4), hex(0x62b0cf), hex(0xe39aa6), hex(0x7a86d8)];
const TRIMS: [Colour; 3] = [hex(0x7df3ff), hex(0xff8fd0), hex(0xfff0f6)];
const LEAVES: [Colour; 3] = [hex(0x45c0a0), hex(0xff9fc4), hex(0x3aa6a8)];
const PAVING: Colour = hex(0x6f68b8);
const SHADE: Colour = hex(0x514c9e);

/// Metres along a block, on tracks of ordinary size.
const BLOCK: f32 = 28.0;
/// The most blocks along each side of the city. Larger tracks get larger blocks.
const MOST_BLOCKS: f32 = 64.0;
/// Metres from the course to the nearest wall, and to the nearest tree.
const CLEARANCE: (f32, f32) = (17.0, 15.0);
/// Metres from the course within which there are towers.
const OUTSKIRTS: f32 = 210.0;
/// Metres from one window to the next.
const STOREY: Vec2 = vec2(3.0, 3.4);

struct Tower {
    base: Vec3,
    size: Vec3,
}

/// The ground, and what stands on it.
pub fn build(track: &Track) -> (MeshBuilder, MeshBuilder) {
    let centres = || track.waypoints.iter().map(|waypoint| waypoint.disc.centre.xz());
    let low = centres().fold(Vec2::MAX, Vec2::min) - SUNSET.visibility;
    let high = centres().fold(Vec2::MIN, Vec2::max) + SUNSET.visibility;
    let block = BLOCK.max((high - low).max_element() / MOST_BLOCKS);
    let (first, last) = ((low / block).floor().as_ivec2(), (high / block).ceil().as_ivec2());

    let (mut ground, mut scenery, mut towers) = (MeshBuilder::default(), MeshBuilder::default(), Vec::new());
    for (x, z) in (first.x..last.x).flat_map(|x| (first.y..last.y).map(move |z| (x, z))) {
        let middle = vec3(x as f32 + 0.5, 0.0, z as f32 + 0.5) * block;
        pave(&mut ground, &footprint(middle, Vec3::splat(block)), PAVING, block);
        let mut rng = Rng::stream(x as u64, z as u64);
        let size = vec3(rng.range(0.55, 0.76), 0.0, rng.range(0.55, 0.76)) * block;
        let room = footprint(middle, size).map(|corner| room_at(track, corner)).into_iter().fold(f32::MAX, f32::min);
        if room < CLEARANCE.0 + 0.1 * block {
            plant(&mut scenery, track, middle, block, &mut rng);
        } else if room < OUTSKIRTS && rng.chance(lerp(0.9, 0.45, room / OUTSKIRTS)) {
            let tallness = rng.range(0.0, 1.0);
            // The skyline dips toward the sun, to leave the sunset in view.
            let sunward = (middle.xz() - (low + high) / 2.0).normalize_or_zero().dot(SUNSET.sun.xz().normalize());
            let tallest = lerp(48.0, 105.0, ramp(room, CLEARANCE.0, 130.0));
            let height = lerp(12.0, lerp(tallest, 22.0, ramp(sunward, 0.55, 0.9)), tallness * tallness);
            let tower = Tower { base: middle, size: size + Vec3::Y * height };
            tower.build(&mut scenery, &mut rng);
            towers.extend((room < 60.0).then_some(tower));
        }
    }
    for tower in &towers {
        tower.cast_shadow(&mut ground, block);
    }
    for obstacle in &track.obstacles {
        let (surface, radius) = (Surface::matt(hex(0xf2e6f0)), obstacle.size.x / 2.0);
        let base = obstacle.centre - Vec3::Y * obstacle.size.y / 2.0;
        match obstacle.shape {
            Shape::Box => scenery.block(obstacle.centre, obstacle.size, surface),
            Shape::Cylinder => scenery.column(base, obstacle.size.y, (radius, radius), 20, surface),
        }
    }
    (ground, scenery)
}

/// Metres over the ground from `point` to the edge of the course.
fn room_at(track: &Track, point: Vec3) -> f32 {
    let gaps = track.links().map(|(from, to)| {
        let (leg, offset) = (flat(to.disc.centre - from.disc.centre), flat(point - from.disc.centre));
        let along = (offset.dot(leg) / leg.length_squared().max(1e-3)).clamp(0.0, 1.0);
        offset.distance(leg * along) - (from.disc.radius.max(to.disc.radius) - 5.0).max(0.0)
    });
    gaps.fold(f32::MAX, f32::min)
}

/// The corners of a rectangle, anticlockwise from above.
fn footprint(centre: Vec3, size: Vec3) -> [Vec3; 4] {
    [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)].map(|(x, z)| centre + vec3(x, 0.0, z) * size)
}

fn pave(ground: &mut MeshBuilder, corners: &[Vec3; 4], colour: Colour, block: f32) {
    ground.fan(&corners.map(|corner| Surface::matt(colour).vertex(corner, Vec3::Y, corner.xz() / block)));
}

fn plant(scenery: &mut MeshBuilder, track: &Track, middle: Vec3, block: f32, rng: &mut Rng) {
    for spot in footprint(middle, Vec3::splat(0.5 * block)) {
        let (base, size) = (spot + vec3(rng.spread(2.5), 0.0, rng.spread(2.5)), rng.range(1.7, 2.5));
        let leaves = Surface::matt(LEAVES[rng.below(LEAVES.len())]);
        if room_at(track, base) > CLEARANCE.1 {
            scenery.column(base, size, (0.3, 0.22), 4, Surface::matt(hex(0x4a3566)));
            scenery.column(base + Vec3::Y * size * 0.8, size * 0.6, (size * 0.45, size), 6, leaves);
            scenery.column(base + Vec3::Y * size * 1.4, size * 1.1, (size, size * 0.3), 6, leaves);
        }
    }
}

impl Tower {
    /// Builds it in one tier or two, each with a lit cornice.
    fn build(&self, mesh: &mut MeshBuilder, rng: &mut Rng) {
        let wall = WALLS[rng.below(WALLS.len())];
        let trim = Surface::matt(TRIMS[rng.below(TRIMS.len())]).glowing(0.85);
        let tiers: &[_] =
            if self.size.y > 34.0 && rng.chance(0.6) { &[(1.0, 0.7), (0.68, 0.3)] } else { &[(1.0, 1.0)] };
        let mut base = self.base;
        for &(girth, share) in tiers {
            let size = self.size * vec3(girth, share, girth);
            walls(mesh, base, size, wall, rng);
            base.y += size.y;
            mesh.block(base, vec3(size.x + 0.5, 0.7, size.z + 0.5), trim);
            mesh.face(&footprint(base + Vec3::Y * 0.6, size - 1.0), Surface::matt(wall.mix(SHADE, 0.5)));
        }
        if self.size.y > 55.0 {
            mesh.column(base, rng.range(8.0, 18.0), (0.6, 0.1), 4, trim);
        } else {
            let offset = vec3(rng.spread(3.0), 1.6, rng.spread(3.0));
            mesh.block(base + offset, vec3(rng.range(3.0, 6.0), 3.0, rng.range(3.0, 6.0)), Surface::matt(wall));
        }
    }

    fn cast_shadow(&self, ground: &mut MeshBuilder, block: f32) {
        let reach = -flat(SUNSET.sun) * self.size.y.min(45.0);
        let near = footprint(self.base, self.size);
        for (from, to) in [(near[0], near[1]), (near[3], near[0])] {
            pave(ground, &[from, to, to + reach, from + reach], SHADE, block);
        }
    }
}

/// Four walls with a whole number of windows each way, darker toward the street.
fn walls(mesh: &mut MeshBuilder, base: Vec3, size: Vec3, colour: Colour, rng: &mut Rng) {
    let corners = footprint(base, size);
    for (from, to) in (0..4).map(|index| (corners[index], corners[(index + 1) % 4])) {
        let normal = (to - from).cross(Vec3::Y).normalize();
        let first = vec2(rng.below(WINDOWS) as f32, rng.below(WINDOWS) as f32);
        let count = (vec2(from.distance(to), size.y) / STOREY).round();
        mesh.fan(&[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(along, up)| {
            let at = from.lerp(to, along) + Vec3::Y * size.y * up;
            let surface = Surface::matt(colour.mix(SHADE, 0.55 * ramp(at.y, 20.0, 0.0)));
            surface.vertex(at, normal, (first + count * vec2(along, up)) / WINDOWS as f32)
        }));
    }
}
