//! What the air moves: flags, birds, leaves, and the dust or spray under a low drone.

use super::Moment;
use crate::math::{cos, flat, ramp, right_of, sin, Rng};
use crate::physics::drone::Drone;
use crate::render::colour::{hex, Colour};
use crate::render::drone::route::Route;
use crate::render::gpu::{Edge, Sprites};
use crate::render::palette::{INK, WHITE};
use crate::track::Theme;
use glam::{vec3, Vec2, Vec3};

/// None is gold or cyan, which are the gates'.
const CLOTHS: [Colour; 3] = [hex(0xff5878), hex(0xfff4f0), hex(0x9878ff)];
const FALLEN: [Colour; 2] = [hex(0xe88038), hex(0x90c048)];
const EMBERS: [Colour; 2] = [hex(0xff9030), hex(0xffd890)];
const PETAL: Colour = hex(0xffc0d8);
/// Metres: from which flags and birds are seen, up a flagpole, and from a gate's rim to one.
const RANGE: f32 = 150.0;
const POLE: f32 = 6.5;
const BESIDE: f32 = 4.5;
/// Posts of the route from one flock to the next, and the birds in one.
const FLOCK_SPACING: usize = 30;
const FLOCK: usize = 7;
/// Metres along each side of the box of leaves that travels with the camera, and the leaves in it.
const LEAF_BOX: f32 = 30.0;
const LEAVES: usize = 46;
/// Metres from a drone within which its rotors stir leaves, and the ground.
const WASH: f32 = 6.0;

/// One on either side of each gate.
pub fn draw_flags(sprites: &mut Sprites, moment: &Moment) {
    for (number, gate) in moment.track.gates().enumerate() {
        let Some(distance) = moment.sees(gate.centre, RANGE).filter(|_| moment.theme_look.theme != Theme::Foundry)
        else {
            continue;
        };
        let opacity = ramp(distance, RANGE, 0.8 * RANGE);
        for side in [-1.0, 1.0] {
            let (out, spot) =
                (right_of(gate.forward) * side, gate.centre + right_of(gate.forward) * side * (gate.radius + BESIDE));
            let foot = spot.with_y(moment.track.ground_under(spot));
            let (top, pole) = (foot + Vec3::Y * POLE, moment.theme_look.seen(WHITE, distance).faded(opacity));
            sprites.streak(moment.camera.eye, &[(foot, 0.1, pole), (top, 0.08, pole)]);
            let cloth = (0..6).flat_map(|step| {
                let (along, wave) = (step as f32 / 5.0, sin(7.0 * moment.clock - 1.3 * step as f32 + number as f32));
                let middle =
                    top + out * 3.2 * along + gate.forward * 0.5 * wave * along + Vec3::Y * (0.3 * wave * along - 0.9);
                let colour =
                    moment.theme_look.seen(CLOTHS[number % 3].mix(INK, 0.12 + 0.12 * wave), distance).faded(opacity);
                [-1.0, 1.0]
                    .map(|edge| Edge::SOLID.vertex(middle + Vec3::Y * edge * (0.9 - 0.7 * along), Vec2::ZERO, colour))
            });
            sprites.grid(2, cloth);
        }
    }
}

/// Flocks that wheel over the course.
pub fn draw_birds(sprites: &mut Sprites, moment: &Moment, route: &Route) {
    let plumage = if moment.theme_look.theme == Theme::Harbour { WHITE } else { INK };
    if !moment.theme_look.is_night && moment.theme_look.theme != Theme::Foundry {
        for post in (FLOCK_SPACING / 2..route.stretches()).step_by(FLOCK_SPACING) {
            let mut rng = Rng::new(post as u64);
            let roost = route.at(post, rng.spread(12.0));
            let centre = roost.with_y(moment.track.ground_under(roost) + rng.range(22.0, 32.0));
            let Some(distance) = moment.sees(centre, RANGE) else { continue };
            let colour = moment.theme_look.seen(plumage, distance).faded(ramp(distance, RANGE, 0.8 * RANGE));
            for _ in 0..FLOCK {
                let (angle, radius) = (0.5 * moment.clock + rng.spread(1.0), rng.range(7.0, 14.0));
                let at = centre + vec3(cos(angle) * radius, rng.spread(3.0), sin(angle) * radius);
                let ([right, up], beat) = (moment.camera.axes, sin(9.0 * moment.clock + rng.spread(3.0)));
                for side in [-1.0, 1.0] {
                    let [wrist, tip] =
                        [(0.45, 0.2 + 0.2 * beat), (1.1, 0.55 * beat)].map(|(x, y)| at + right * side * x + up * y);
                    sprites.face(&[wrist, tip, wrist - up * 0.2, at - up * 0.22, at], colour);
                }
            }
        }
    }
}

/// Leaves, snow or embers. They drift, and are flung aside by any drone that comes near.
pub fn draw_leaves(sprites: &mut Sprites, moment: &Moment, drones: &[Drone]) {
    let (colours, fall) = match moment.theme_look.theme {
        _ if moment.theme_look.is_ablaze => (EMBERS, -2.5),
        Theme::Foundry => (EMBERS, -2.5),
        Theme::Mountain => ([WHITE; 2], 1.6),
        Theme::Forest => (FALLEN, 1.1),
        Theme::City if !moment.theme_look.is_night => ([PETAL; 2], 1.1),
        _ => return,
    };
    let (eye, [right, up], mut rng) = (moment.camera.eye, moment.camera.axes, Rng::new(8));
    for leaf in 0..LEAVES {
        let home = vec3(rng.range(0.0, 1.0), rng.range(0.0, 1.0), rng.range(0.0, 1.0)) * LEAF_BOX;
        let drifted = home + vec3(0.8, -fall, 0.4) * moment.clock;
        let mut at = eye + (drifted - eye).rem_euclid(Vec3::splat(LEAF_BOX)) - LEAF_BOX / 2.0;
        let Some(distance) = moment.sees(at, LEAF_BOX / 2.0) else { continue };
        let mut spin = 3.0 * moment.clock + leaf as f32;
        for drone in drones {
            let stir = ramp(at.distance(drone.position), WASH, 0.0);
            let away = (at - drone.position).normalize_or_zero();
            at += (away + away.cross(drone.velocity.normalize_or_zero())) * 2.5 * stir;
            spin += 9.0 * stir;
        }
        let along = (right * cos(spin) + up * sin(spin)) * 0.2;
        let across = (up * cos(spin) - right * sin(spin)) * 0.11 * cos(1.7 * spin);
        let colour = colours[leaf % 2].faded(ramp(distance, LEAF_BOX / 2.0, LEAF_BOX / 3.0) * ramp(distance, 1.5, 3.0));
        sprites.face(&[at - along, at + across, at + along, at - across], colour);
    }
}

/// Rings of dust or spray, which spread out behind it.
pub fn draw_wash(sprites: &mut Sprites, moment: &Moment, drone: &Drone) {
    let strength = ramp(drone.position.y - moment.track.ground_under(drone.position), 1.5 * WASH, 1.0);
    if strength > 0.0 {
        for ring in 0..4 {
            let age = (3.0 * moment.clock + ring as f32 / 4.0).fract();
            let at = drone.position - flat(drone.velocity) * 0.2 * age;
            let axes = [Vec3::X, Vec3::Z].map(|axis| axis * (0.8 + 2.8 * age));
            let colour = moment.theme_look.ground[2].faded(0.7 * strength * (1.0 - age));
            sprites.blot(at.with_y(moment.track.ground_under(at) + 0.2), axes, colour, Edge::ring(0.55, 0.22));
        }
    }
}
