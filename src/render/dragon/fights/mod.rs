//! The six fights. Each has a file with its boss, the trail that teaches its trick, and its death.

mod frostwing;
mod keep;
mod kraken;
mod mule;
mod thunderer;
mod wyrm;

pub use frostwing::pose as frostwing_pose;
pub use keep::draw_tower;

use super::camera::Camera;
use super::figure::Figure;
use super::marks::{draw_trail, smooth};
use crate::math::{ramp, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::Colour;
use crate::render::palette::INK;
use crate::rules::dragon::{Bout, Foe, Phase, Raid, World};
use crate::track::country::{Biome, Ground};
use glam::{vec2, Affine2, DVec2, Vec2, Vec3, Vec3Swizzles};

/// Metres of the dark line round a boss.
const BORDER: f32 = 0.35;
/// Seconds without a blow after which the trail that teaches the trick comes back.
const REMINDER: f32 = 12.0;

/// A fight, and where it is seen from.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub bout: &'a Bout,
    pub raid: &'a Raid,
    pub ground: &'a Ground,
    pub camera: &'a Camera,
    /// Where the dragon is drawn.
    pub dragon: Vec2,
    /// Seconds by which the picture is behind the last tick.
    pub lag: f32,
    pub clock: f32,
}

impl Showing<'_> {
    /// Where something is drawn that the last tick left `at` this place, with this `velocity`.
    fn place(&self, at: DVec2, velocity: Vec2) -> Vec2 {
        self.camera.local(at) - velocity * self.lag
    }

    /// Seconds since it was beaten.
    fn beaten(&self) -> Option<f32> {
        (self.bout.phase == Phase::Beaten).then(|| self.bout.seconds())
    }

    /// The marks in view beyond the one at `x`, which is the next weak point, while there may be more to come.
    fn later_marks(&self, x: Option<f64>) -> impl Iterator<Item = Vec2> + '_ {
        let beyond = x.unwrap_or(self.raid.dragon.position.x + 60.0) + 1.0;
        let marks = self.raid.country.world().into_iter().flat_map(World::marks);
        marks
            .filter(move |mark| mark.x > beyond && self.camera.sees(mark.x, 12.0) && self.bout.is_on())
            .map(|mark| self.camera.local(mark))
    }

    /// From 1 just after a blow to 0 a moment later.
    fn flinch(&self) -> f32 {
        ramp(self.bout.since_wound(), 0.9, 0.0)
    }

    /// Shows the way to fly through `points`, until the player has found it.
    fn teach(&self, canvas: &mut Canvas, points: &[Vec2]) {
        if self.bout.is_on() && self.raid.is_alive() {
            let need = ramp(self.bout.since_wound(), REMINDER, REMINDER + 0.5);
            canvas.faded(need, |canvas| draw_trail(canvas, self.camera, points, self.clock));
        }
    }
}

/// What of it the land and the water hide.
pub fn draw_behind(canvas: &mut Canvas, foe: &Foe, showing: Showing) {
    match foe {
        _ if showing.bout.phase == Phase::Waiting => {}
        Foe::Mule(mule) => mule::draw(canvas, mule, showing),
        Foe::Kraken(kraken) => kraken::draw(canvas, kraken, showing),
        Foe::Thunderer(ship) => thunderer::draw(canvas, ship, showing),
        Foe::Keep(_) | Foe::Wyrm(_) | Foe::Frostwing(_) => {}
    }
}

/// The rest. `rival` is the figure of the one that is a dragon.
pub fn draw_in_front(canvas: &mut Canvas, foe: &Foe, showing: Showing, rival: &Figure) {
    match foe {
        _ if showing.bout.phase == Phase::Waiting => {}
        Foe::Keep(keep) => keep::draw(canvas, keep, showing),
        Foe::Wyrm(wyrm) => wyrm::draw(canvas, wyrm, showing),
        Foe::Frostwing(frostwing) => frostwing::draw(canvas, frostwing, showing, rival),
        Foe::Mule(mule) => mule::teach(canvas, mule, showing),
        Foe::Kraken(kraken) => kraken::teach(canvas, kraken, showing),
        Foe::Thunderer(ship) => thunderer::teach(canvas, ship, showing),
    }
}

/// The face of a region's boss, within about a metre of the origin.
pub fn draw_emblem(canvas: &mut Canvas, biome: Biome, clock: f32) {
    match biome {
        Biome::Vale => keep::draw_emblem(canvas),
        Biome::Gorge => mule::draw_emblem(canvas),
        Biome::Caves => wyrm::draw_emblem(canvas, clock),
        Biome::Coast => kraken::draw_emblem(canvas),
        Biome::Peaks => frostwing::draw_emblem(canvas, clock),
        Biome::Ember => thunderer::draw_emblem(canvas),
    }
}

fn shape(canvas: &mut Canvas, corners: &[(f32, f32)], colour: Colour) {
    canvas.outlined(&Vec::from_iter(corners.iter().copied().map(Vec2::from)), colour, BORDER, INK);
}

fn oval(canvas: &mut Canvas, centre: Vec2, radii: Vec2, colour: Colour) {
    canvas.ellipse(centre, radii + BORDER, INK);
    canvas.ellipse(centre, radii, colour);
}

/// An angry eye that looks this `way`. Its brow slopes down toward the `side` that its nose is on.
fn eye(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Colour, way: Vec2, side: f32) {
    oval(canvas, centre, vec2(radius, 0.85 * radius), colour);
    canvas.ellipse(centre + way * 0.4 * radius, vec2(0.3, 0.55) * radius, INK);
    canvas.line(centre + vec2(-1.15 * side, 1.1) * radius, centre + vec2(1.1 * side, 0.35) * radius, 0.5 * radius, INK);
}

fn dead_eye(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    for arm in [vec2(0.8, 0.8), vec2(0.8, -0.8)] {
        canvas.line(centre - arm * radius, centre + arm * radius, 0.45 * radius, INK);
    }
}

/// A rounded limb through joints whose z is their radius, shaded from its left side to its right. Returns its curve.
fn limb(canvas: &mut Canvas, joints: &[Vec3], [left, right]: [Colour; 2]) -> Vec<Vec3> {
    let curve = smooth(joints);
    for (border, left, right) in [(BORDER, INK, INK), (0.0, left, right)] {
        canvas.disc(curve[0].xy(), curve[0].z + border, left.mix(right, 0.5));
        canvas.ribbon(curve.iter().enumerate().map(|(index, joint)| {
            let across = left_of(&curve, index) * (joint.z + border);
            [(joint.xy() + across, left), (joint.xy() - across, right)]
        }));
    }
    curve
}

/// The unit vector to the left of `curve` at its joint of this `index`.
fn left_of(curve: &[Vec3], index: usize) -> Vec2 {
    (curve[(index + 1).min(curve.len() - 1)] - curve[index.saturating_sub(1)]).xy().normalize_or_zero().perp()
}

/// A rough stone round `centre`.
fn boulder(canvas: &mut Canvas, centre: Vec2, radius: f32, turn: f32, colour: Colour) {
    const OUTLINE: [(f32, f32); 6] = [(1.0, -0.2), (0.6, 0.8), (-0.4, 0.95), (-1.0, 0.2), (-0.7, -0.8), (0.4, -0.95)];
    let corners = OUTLINE.map(|corner| centre + Vec2::from_angle(turn).rotate(corner.into()) * radius);
    canvas.outlined(&corners, colour, 0.8 * BORDER, INK);
    canvas.polygon(&[corners[3], corners[4], corners[5], centre], colour.mix(INK, 0.25));
}

/// So many things that were flung from the origin `seconds` ago, at up to `speed` m/s. `draw` draws one, by its number.
fn scatter(canvas: &mut Canvas, count: u64, speed: f32, gravity: f32, seconds: f32, draw: impl Fn(&mut Canvas, u64)) {
    for number in 0..count {
        let mut rng = Rng::stream(77, number);
        let velocity = vec2(rng.spread(1.0), rng.range(-0.2, 1.0)) * speed;
        let at = (velocity - Vec2::Y * gravity * seconds / 2.0) * seconds;
        canvas.within(Affine2::from_angle_translation(rng.spread(6.0) * seconds + number as f32, at), |canvas| {
            draw(canvas, number)
        });
    }
}
