//! The dragon's body, in metres round its chest. Its spine trails the path that it flew.

use super::wing;
use crate::math::{ease, lerp, sin};
use crate::physics::breed::Breed;
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::replay::DragonPose;
use crate::rules::dragon::Raid;
use glam::{vec2, Affine2, Vec2};

/// How many times as large as its figure the dragon is, which puts its mouth where the fire begins.
pub const STATURE: f32 = 1.15;

const OUTLINE: Colour = hex(0x43102c);
const BELLY: Colour = hex(0xffcf7e);
const HORN: Colour = hex(0xfff2d8);
/// Each dragon's back, its scales, and the sheen of its wings.
const SKINS: [[u32; 3]; 6] = [
    [0xb81838, 0xf83040, 0xffd080],
    [0x1c7a48, 0x48b850, 0xd4ec68],
    [0x5090d8, 0xb8e4ff, 0xffffff],
    [0x402078, 0x7c44c4, 0xff78d0],
    [0xc08018, 0xffcc38, 0xfff8c0],
    [0x141c60, 0x2c50b8, 0xa0f0ff],
];
/// Each kind of dragon but the standard one has wings of its own colours, whatever its skin.
const WINGS: [Option<[u32; 2]>; 5] = [
    None,
    Some([0x14b8c4, 0xa8fff0]),
    Some([0xf2d9a0, 0xffffff]),
    Some([0x5c6680, 0xc0cce0]),
    Some([0x2c1c30, 0xffb020]),
];
/// The last is the rival's.
pub const FROST: usize = SKINS.len() - 1;

/// Metres from the spine to the skin at each joint, from the back of the head to the tip of the tail.
const GIRTH: [f32; 17] =
    [0.36, 0.38, 0.46, 0.66, 0.92, 1.02, 0.98, 0.86, 0.7, 0.54, 0.42, 0.33, 0.26, 0.2, 0.15, 0.11, 0.07];
/// The joints at the middle of the chest and at the hips.
const CHEST: usize = 4;
const HIPS: usize = 8;
/// Metres from one joint to the next.
const LINK: f32 = 0.68;
/// Degrees by which the near wing seems lower, and the far one higher, than they are.
const PERSPECTIVE: f32 = 9.0;

/// What the dragon is doing at one moment.
#[derive(Clone, Copy)]
pub struct Pose {
    pub breed: &'static Breed,
    pub heading: Vec2,
    /// m/s.
    pub speed: f32,
    /// Degrees above the horizontal.
    pub wing: f32,
    /// From shut (0) to wide open (1).
    pub jaw: f32,
    pub alive: bool,
}

impl Pose {
    pub fn of(raid: &Raid) -> Self {
        let dragon = &raid.dragon;
        let floors = raid
            .has_landed()
            .then(|| raid.country.floor(dragon.position.x + 2.0).zip(raid.country.floor(dragon.position.x - 4.0)));
        match floors.flatten() {
            Some((ahead, behind)) => {
                let slope = (ahead - behind).clamp(-6.0, 6.0);
                Self {
                    breed: dragon.breed,
                    heading: vec2(6.0, slope).normalize(),
                    speed: 14.0,
                    wing: 22.0,
                    jaw: 0.4,
                    alive: false,
                }
            }
            None => Self {
                breed: dragon.breed,
                heading: dragon.heading(),
                speed: dragon.velocity.length(),
                wing: dragon.wing(),
                jaw: f32::from(raid.breathing),
                alive: raid.is_alive(),
            },
        }
    }

    pub fn of_ghost(ghost: &DragonPose, alive: bool) -> Self {
        let heading = ghost.velocity.try_normalize().filter(|_| alive).unwrap_or(Vec2::X);
        Self {
            breed: Breed::standard(),
            heading,
            speed: ghost.velocity.length(),
            wing: ghost.wing,
            jaw: ghost.breathing.into(),
            alive,
        }
    }

    /// Beating time in level flight.
    pub fn idling(breed: &'static Breed, clock: f32) -> Self {
        Self { breed, heading: Vec2::X, speed: 20.0, wing: 16.0 + 46.0 * sin(clock * 5.0), jaw: 0.0, alive: true }
    }
}

/// A pose, and the parts that lag behind it.
pub struct Figure {
    pose: Pose,
    /// The direction of each link, toward the head.
    links: [Vec2; GIRTH.len()],
    hand: f32,
}

impl Figure {
    /// A dragon that has been in `pose` for a while, with its wing tips at `hand` degrees.
    pub fn holding(pose: Pose, hand: f32) -> Self {
        Self { pose, links: [pose.heading; GIRTH.len()], hand }
    }

    /// The way that its chest points.
    pub fn heading(&self) -> Vec2 {
        self.links[CHEST]
    }

    pub fn follow(&mut self, pose: Pose, elapsed: f32) {
        self.pose = Pose { jaw: lerp(self.pose.jaw, pose.jaw, ease(30.0, elapsed)), ..pose };
        self.hand = lerp(self.hand, pose.wing, ease(22.0, elapsed));
        // Each link comes round to the one before it in the time that it takes to fly its own length.
        let (mut leader, share) = (pose.heading, ease(pose.speed.max(12.0) / LINK, elapsed));
        for link in &mut self.links {
            *link = link.lerp(leader, share).try_normalize().unwrap_or(leader);
            leader = *link;
        }
    }

    /// Draws the dragon of number `skin`.
    pub fn draw(&self, canvas: &mut Canvas, skin: usize, clock: f32) {
        let [back, scales, sheen] = SKINS[skin].map(hex);
        let [membrane, edge] =
            WINGS[self.pose.breed.number()].map_or([scales.mix(sheen, 0.5), sheen], |wings| wings.map(hex));
        let girths = GIRTH.map(|girth| girth * self.pose.breed.girth);
        let joints = self.joints(if self.pose.alive { clock } else { 0.0 });
        let frame = |index: usize| Affine2::from_cols(joints[index].1, joints[index].1.perp(), joints[index].0);
        let draw_wing = |canvas: &mut Canvas, shoulder: Vec2, tilt: f32, colours| {
            let angles = (self.pose.wing + tilt, self.hand + tilt);
            canvas.within(
                frame(CHEST) * Affine2::from_scale_angle_translation(Vec2::splat(self.pose.breed.span), 0.0, shoulder),
                |canvas| wing::draw(canvas, angles, colours),
            );
        };
        draw_wing(canvas, vec2(0.7, 0.5), PERSPECTIVE, [OUTLINE, membrane.mix(back, 0.8), membrane.mix(back, 0.3)]);
        for (index, girth) in (1..GIRTH.len() - 1).zip(&girths[1..]) {
            let size = 0.3 + 0.35 * girth;
            let spike = [vec2(0.3, girth - 0.1), vec2(-0.3, girth - 0.1), vec2(-0.35, girth + size)];
            canvas.within(frame(index), |canvas| canvas.polygon(&spike, OUTLINE));
        }
        canvas.within(frame(GIRTH.len() - 1), |canvas| {
            canvas.polygon(&[vec2(-0.2, 0.0), vec2(0.35, 0.62), vec2(-1.4, 0.0), vec2(0.35, -0.62)], OUTLINE);
        });

        let mut skin = |high: (f32, f32), low: (f32, f32), colours: (Colour, Colour)| {
            canvas.band(joints.iter().zip(girths).map(|(&(at, along), girth)| {
                let out = |(share, extra): (f32, f32)| at + along.perp() * (girth * share + extra);
                [(out(high), colours.0), (out(low), colours.1)]
            }));
        };
        skin((1.0, 0.26), (-1.0, -0.26), (HORN, HORN));
        skin((1.0, 0.11), (-1.0, -0.11), (OUTLINE, OUTLINE));
        skin((1.0, 0.0), (-0.4, 0.0), (back, scales));
        skin((-0.4, 0.0), (-1.0, 0.0), (BELLY, hex(0xf2a45c)));
        canvas.within(frame(HIPS), |canvas| draw_leg(canvas, 1.0, back));
        canvas.within(frame(CHEST), |canvas| draw_leg(canvas, 0.72, back));
        canvas.within(frame(0) * Affine2::from_scale(Vec2::splat(1.2)), |canvas| self.draw_head(canvas, scales));
        draw_wing(canvas, vec2(0.1, 0.45), -PERSPECTIVE, [OUTLINE, membrane, edge]);
    }

    /// Each joint's place and direction, with the neck arched and a wave running down the tail.
    fn joints(&self, clock: f32) -> [(Vec2, Vec2); GIRTH.len()] {
        let mut at = Vec2::ZERO;
        let mut joints: [_; GIRTH.len()] = std::array::from_fn(|index| {
            let arch = [-0.12, 0.1, 0.34, 0.28].get(index).copied().unwrap_or(0.0);
            let wave = 0.035 * index.saturating_sub(HIPS - 2) as f32 * sin(clock * 5.0 - 0.55 * index as f32);
            let along = Vec2::from_angle(arch + wave).rotate(self.links[index]);
            at -= along * LINK;
            (at + along * LINK, along)
        });
        let chest = joints[CHEST].0;
        joints.iter_mut().for_each(|(at, _)| *at -= chest);
        joints
    }

    fn draw_head(&self, canvas: &mut Canvas, scales: Colour) {
        const SKULL: [Vec2; 6] =
            [vec2(-0.35, -0.3), vec2(-0.3, 0.42), vec2(0.5, 0.62), vec2(0.95, 0.32), vec2(1.85, 0.2), vec2(1.9, -0.16)];
        const JAW: [Vec2; 4] = [vec2(-0.2, 0.1), vec2(1.6, 0.05), vec2(1.5, -0.17), vec2(0.0, -0.32)];
        let outlined = |canvas: &mut Canvas, corners: &[Vec2], colour: Colour| {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                canvas.line(from, to, 0.2, OUTLINE);
            }
            canvas.polygon(corners, colour);
        };
        canvas.within(Affine2::from_angle_translation(-0.65 * self.pose.jaw, vec2(0.1, -0.22)), |canvas| {
            outlined(canvas, &JAW, BELLY);
            for x in [0.85, 1.3] {
                canvas.polygon(&[vec2(x, 0.05), vec2(x + 0.22, 0.05), vec2(x + 0.14, 0.3)], HORN);
            }
        });
        outlined(canvas, &[vec2(-0.2, 0.15), vec2(0.0, 0.42), vec2(-1.1, 0.62)], HORN);
        outlined(canvas, &[vec2(0.05, 0.4), vec2(0.45, 0.52), vec2(-0.85, 1.35)], HORN);
        outlined(canvas, &SKULL, scales);
        canvas.disc(vec2(1.62, 0.07), 0.06, OUTLINE);
        let eye = vec2(0.55, 0.24);
        if self.pose.alive {
            canvas.disc(eye, 0.19, hex(0xfff06a));
            canvas.ellipse(eye + Vec2::X * 0.04, vec2(0.06, 0.14), OUTLINE);
            canvas.line(eye + vec2(-0.24, 0.24), eye + vec2(0.28, 0.06), 0.11, OUTLINE);
        } else {
            for arm in [vec2(0.15, 0.15), vec2(0.15, -0.15)] {
                canvas.line(eye - arm, eye + arm, 0.09, OUTLINE);
            }
        }
    }
}

/// A leg tucked back for flight.
fn draw_leg(canvas: &mut Canvas, size: f32, skin: Colour) {
    let bones =
        [(vec2(0.1, -0.35), 0.7), (vec2(0.15, -1.05), 0.36), (vec2(-0.85, -1.25), 0.22), (vec2(-1.3, -1.6), 0.0)];
    for (border, colour) in [(0.2, OUTLINE), (0.0, skin)] {
        for pair in bones.windows(2) {
            let drop = Vec2::NEG_Y * (1.0 - size);
            canvas.line(pair[0].0 * size + drop, pair[1].0 * size + drop, pair[0].1 * size + border, colour);
        }
    }
}

pub fn skin_colour(skin: usize) -> Colour {
    hex(SKINS[skin][1])
}
