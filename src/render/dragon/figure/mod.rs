//! The dragon's body, in metres round its chest. Its spine trails the path that it flew.

mod dress;
mod growths;
mod head;
mod pose;
mod wing;

pub use dress::{skin_colour, Dress, FROST};
pub use pose::Pose;

use super::fire::{draw_tongue, CORE, YELLOW};
use crate::math::{ease, lerp, ramp, sin};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{CYAN, FLAME, GOLD, WHITE};
use crate::rules::dragon::{Gift, Gifts};
use dress::Colours;
use glam::{vec2, Affine2, Vec2};
use head::Head;
use wing::Wing;

const OUTLINE: Colour = hex(0x38102c);
const HORN: Colour = hex(0xfff2d8);
/// Its belly where the tank is empty.
const COLD_BELLY: Colour = hex(0x5c2440);

/// Metres from the spine to the skin at each joint, from the back of the head to the tip of the tail.
const GIRTH: [f32; 17] =
    [0.52, 0.54, 0.64, 0.88, 1.18, 1.32, 1.28, 1.12, 0.92, 0.72, 0.56, 0.44, 0.35, 0.27, 0.2, 0.15, 0.1];
/// The joints at the middle of the chest and at the hips.
const CHEST: usize = 4;
const HIPS: usize = 8;
/// The last joint whose belly shows the tank.
const END_OF_TANK: usize = 10;
/// Metres from one joint to the next.
const LINK: f32 = 0.76;
/// Degrees by which the near wing seems lower, and the far one higher, than they are.
const PERSPECTIVE: f32 = 9.0;

/// The frame of each joint, with x toward the head.
type Spine = [Affine2; GIRTH.len()];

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

    /// Where its fire comes from.
    pub fn mouth(&self) -> Vec2 {
        self.head_frame(&self.spine(0.0)).transform_point2(head::THROAT)
    }

    /// Where the fire of its second head comes from.
    pub fn second_mouth(&self) -> Vec2 {
        self.spine(0.0)[CHEST].transform_point2(growths::SECOND_HEAD + vec2(1.2, 0.0))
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

    /// From the far wing to the near one.
    pub fn draw(&self, canvas: &mut Canvas, dress: &Dress, clock: f32) {
        let colours = dress.colours(self.pose.breed);
        let spine = self.spine(if self.pose.alive { clock } else { 0.0 });
        let edge = [OUTLINE, GOLD, WHITE][dress.swoop as usize];
        let far = Wing {
            arm: self.pose.wing + PERSPECTIVE,
            hand: self.hand + PERSPECTIVE,
            skin: colours.membrane.mix(colours.back, 0.9),
            sheen: colours.membrane.mix(colours.back, 0.4),
            bone: colours.back,
            edge,
        };
        let near = Wing {
            arm: self.pose.wing - PERSPECTIVE,
            hand: self.hand - PERSPECTIVE,
            skin: colours.membrane,
            sheen: colours.sheen,
            ..far
        };
        let Pose { jaw, alive: is_alive, .. } = self.pose;
        let head = Head { scales: colours.scales, jaw, is_alive, gifts: dress.gifts, is_ramming: dress.is_ramming };
        canvas.within(self.shoulder(&spine, vec2(0.9, 0.7)), |canvas| far.draw(canvas));
        growths::draw_behind(canvas, &spine, dress, head, near, clock);
        self.draw_spikes(canvas, &spine, dress, clock);
        canvas.within(spine[GIRTH.len() - 1], |canvas| {
            let fin = [vec2(-0.1, 0.0), vec2(0.3, 0.7), vec2(-1.4, 0.0), vec2(0.3, -0.7)];
            canvas.outlined(&fin, colours.sheen, 0.1, OUTLINE);
        });
        self.draw_trunk(canvas, &spine, &colours, dress);
        canvas.within(spine[HIPS], |canvas| draw_leg(canvas, 1.2, colours.back));
        canvas.within(spine[CHEST], |canvas| draw_leg(canvas, 0.8, colours.back));
        canvas.within(self.head_frame(&spine), |canvas| head.draw(canvas, clock));
        let shoulder = self.shoulder(&spine, vec2(0.1, 0.6));
        canvas.within(shoulder, |canvas| near.draw(canvas));
        growths::draw_on_body(canvas, &spine, dress, clock);
        growths::draw_in_front(canvas, &spine, dress, (near, shoulder), clock);
    }

    /// With the neck arched, and a wave running down the tail.
    fn spine(&self, clock: f32) -> Spine {
        let mut at = Vec2::ZERO;
        let mut spine: Spine = std::array::from_fn(|index| {
            let arch = [-0.12, 0.1, 0.34, 0.28].get(index).copied().unwrap_or(0.0);
            let wave = 0.035 * index.saturating_sub(HIPS - 2) as f32 * sin(clock * 5.0 - 0.55 * index as f32);
            let along = Vec2::from_angle(arch + wave).rotate(self.links[index]);
            let joint = Affine2::from_cols(along, along.perp(), at);
            at -= along * LINK;
            joint
        });
        let chest = spine[CHEST].translation;
        spine.iter_mut().for_each(|joint| joint.translation -= chest);
        spine
    }

    /// It lowers its head to breathe.
    fn head_frame(&self, spine: &Spine) -> Affine2 {
        spine[0] * Affine2::from_scale_angle_translation(Vec2::splat(head::SIZE), 0.1 * self.pose.jaw, Vec2::ZERO)
    }

    fn shoulder(&self, spine: &Spine, at: Vec2) -> Affine2 {
        spine[CHEST] * Affine2::from_scale_angle_translation(Vec2::splat(1.15 * self.pose.breed.span), 0.0, at)
    }

    fn girth(&self, joint: usize) -> f32 {
        GIRTH[joint] * self.pose.breed.girth
    }

    fn draw_spikes(&self, canvas: &mut Canvas, spine: &Spine, dress: &Dress, clock: f32) {
        for (joint, &frame) in spine.iter().enumerate().take(GIRTH.len() - 1).skip(1) {
            let girth = self.girth(joint);
            // They light up from the tail, which no wing hides.
            let is_lit = dress.lit_spikes > 1.0 - (joint + 1) as f32 / (GIRTH.len() - 1) as f32 + 0.01;
            let height = (0.4 + 0.35 * girth) * if is_lit { 1.9 } else { 1.0 };
            let spike = [vec2(0.34, girth - 0.1), vec2(-0.34, girth - 0.1), vec2(-0.45, girth + height)];
            canvas.within(frame, |canvas| match (is_lit, dress.is_feverish) {
                (true, true) => {
                    draw_tongue(canvas, Vec2::Y * girth * 0.6, vec2(0.75, 2.4 * height), clock + joint as f32, FLAME);
                    draw_tongue(canvas, Vec2::Y * girth * 0.6, vec2(0.45, 1.6 * height), clock + joint as f32, YELLOW);
                }
                (true, false) => canvas.outlined(&spike, CYAN, 0.09, WHITE),
                (false, _) => canvas.polygon(&spike, OUTLINE),
            });
        }
    }

    /// Its neck, its body and its tail. The belly glows for as far back as the tank is full.
    fn draw_trunk(&self, canvas: &mut Canvas, spine: &Spine, colours: &Colours, dress: &Dress) {
        // A point on the skin is a share of the girth up from the spine, and some metres more.
        let skin = |joint: usize, share: f32, more: f32| {
            spine[joint].transform_point2(Vec2::Y * (self.girth(joint) * share + more))
        };
        let joints = 0..GIRTH.len();
        for (border, colour) in [(0.27, HORN.faded(0.8)), (0.14, OUTLINE)] {
            canvas.ribbon(
                joints.clone().map(|joint| [(skin(joint, 1.0, border), colour), (skin(joint, -1.0, -border), colour)]),
            );
        }
        canvas.ribbon(
            joints
                .clone()
                .map(|joint| [(skin(joint, 1.0, 0.0), colours.back), (skin(joint, -1.0, 0.0), colours.scales)]),
        );
        let heat = |joint: usize| ramp(dress.tank * (END_OF_TANK + 1) as f32 - joint as f32, 0.0, 1.0);
        let [upper, lower] = match (dress.is_icy, dress.is_white_hot) {
            (true, _) => [WHITE, CYAN],
            (false, true) => [CORE, YELLOW],
            (false, false) => [hex(0xffb040), FLAME],
        };
        canvas.ribbon((0..=END_OF_TANK + 1).map(|joint| {
            let top = if joint > END_OF_TANK { -1.0 } else { -0.12 };
            [
                (skin(joint, top, 0.0), COLD_BELLY.mix(upper, heat(joint))),
                (skin(joint, -1.0, 0.0), COLD_BELLY.mix(lower, heat(joint))),
            ]
        }));
        for joint in 1..=END_OF_TANK {
            canvas.path(&[skin(joint, -0.12, 0.0), skin(joint, -1.0, 0.0)], 0.07, OUTLINE.faded(0.45));
        }
        for joint in (CHEST + 1..END_OF_TANK + 3).step_by(2) {
            canvas.disc(skin(joint, 0.45, 0.0), 0.2 * self.girth(joint), colours.scales.mix(colours.sheen, 0.3));
        }
    }
}

/// The head of the dragon of number `skin`, about three metres long, with its `jaw` open from 0 to 1.
pub fn draw_head_alone(canvas: &mut Canvas, skin: usize, jaw: f32) {
    Head { scales: skin_colour(skin), jaw, is_alive: true, gifts: Gifts::default(), is_ramming: false }
        .draw(canvas, 0.0);
}

/// The same, with one gift.
pub fn draw_head_with(canvas: &mut Canvas, skin: usize, jaw: f32, gift: Gift, clock: f32) {
    Head { scales: skin_colour(skin), jaw, is_alive: true, gifts: Gifts::default().with(gift), is_ramming: false }
        .draw(canvas, clock);
}

/// A raised wing, about eight metres high.
pub fn draw_wing_alone(canvas: &mut Canvas, [skin, sheen]: [Colour; 2]) {
    Wing { arm: 80.0, hand: 80.0, skin, sheen, bone: sheen, edge: OUTLINE }.draw(canvas);
}

/// A leg tucked back for flight.
fn draw_leg(canvas: &mut Canvas, size: f32, skin: Colour) {
    let bones = [(vec2(0.1, -0.5), 0.7), (vec2(0.2, -1.15), 0.38), (vec2(-0.85, -1.4), 0.24)];
    let drop = Vec2::NEG_Y * (1.2 - size) * 1.4;
    for (border, colour) in [(0.24, OUTLINE), (0.0, skin)] {
        for pair in bones.windows(2) {
            canvas.line(pair[0].0 * size + drop, pair[1].0 * size + drop, pair[0].1 * size + border, colour);
        }
    }
    let claw = [vec2(-0.8, -1.28), vec2(-0.75, -1.56), vec2(-1.5, -1.7)];
    canvas.outlined(&claw.map(|corner| corner * size + drop), HORN, 0.06, OUTLINE);
}
