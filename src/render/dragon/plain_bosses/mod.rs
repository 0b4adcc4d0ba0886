//! The plain bosses of Classic and of the second country.

mod beasts;
mod castle;
mod machines;

pub use beasts::{draw_arm, draw_kraken};

use super::camera::Camera;
use super::figure::{Dress, Figure, Pose, FROST};
use super::look::Look;
use super::{fire, weather};
use crate::math::ramp;
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::rules::dragon::{Phase, PlainBoss};
use crate::time::DT;
use crate::track::country::{BossKind, Ground};
use glam::{DVec2, Vec2};

/// A boss, and where it is seen from.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub boss: &'a PlainBoss,
    pub ground: &'a Ground,
    pub camera: &'a Camera,
    /// Metres by which it is drawn behind where the last tick left it.
    pub lag: Vec2,
    pub clock: f32,
}

impl Showing<'_> {
    fn spine(&self, along: f32) -> Vec2 {
        self.camera.local(self.boss.spine(along - self.lag.x, self.ground))
    }

    /// Seconds since the weak point of this number was broken, and where.
    fn wound(&self, number: usize) -> Option<(DVec2, f32)> {
        self.boss.wounds[number].map(|(at, age)| (at, age as f32 * DT))
    }

    /// Seconds since it was beaten.
    fn beaten(&self) -> Option<f32> {
        (self.boss.phase == Phase::Beaten).then_some(self.boss.age as f32 * DT)
    }

    /// The way that its gun points.
    fn aim(&self) -> Vec2 {
        self.boss.gunner.aim.map_or(Vec2::new(-0.8, 0.6), |(shot, _)| shot.velocity.normalize_or_zero())
    }
}

/// What of it stands behind the land.
pub fn draw_behind(canvas: &mut Canvas, showing: Showing, look: &Look) {
    match showing.boss.design.kind {
        BossKind::Castle => castle::draw(canvas, showing, look),
        BossKind::Kraken => beasts::draw_far_arms(canvas, showing, look),
        BossKind::Train => machines::draw_rails(canvas, showing),
        BossKind::Wyrm | BossKind::Rival | BossKind::Airship => {}
    }
}

/// `rival` is the figure of the one that is a dragon.
pub fn draw(canvas: &mut Canvas, showing: Showing, rival: &Figure) {
    let Showing { boss, camera, clock, .. } = showing;
    if !camera.sees(boss.body.position.x, 110.0) {
        return;
    }
    match boss.design.kind {
        BossKind::Train => machines::draw_train(canvas, showing),
        BossKind::Airship => machines::draw_airship(canvas, showing),
        BossKind::Wyrm => {
            // It never leaves its cave, and so gets away into the dark.
            let gone = if showing.boss.phase == Phase::Escaped { showing.boss.age as f32 * DT } else { 0.0 };
            canvas.faded(ramp(gone, 0.6, 0.0), |canvas| beasts::draw_wyrm(canvas, showing));
        }
        BossKind::Rival if boss.phase != Phase::Waiting => {
            let at = camera.local(boss.body.position) - showing.lag;
            weather::draw_speed(canvas, camera, at, Vec2::X * 1.6 * boss.body.velocity.x);
            canvas.glow(at, 13.0, hex(0x203080).faded(0.35));
            canvas.at(at, 1.5, |canvas| rival.draw(canvas, &Dress::plain(FROST), clock));
            if let Some((_, seconds)) = (0..boss.hits()).last().and_then(|number| showing.wound(number)) {
                let blaze =
                    fire::Blaze { size: Vec2::splat(2.0 + 1.5 * boss.hits() as f32), seconds, seed: 1, smokes: true };
                canvas.at(at - Vec2::X * 3.0, 1.0, |canvas| blaze.draw(canvas, clock, true));
            }
        }
        _ => {}
    }
}

pub fn rival_pose(boss: &PlainBoss) -> Pose {
    let (body, alive) = (&boss.body, boss.phase != Phase::Beaten);
    let heading = body.velocity.try_normalize().unwrap_or(Vec2::X);
    Pose {
        breed: body.breed,
        heading,
        speed: body.velocity.length(),
        wing: body.wing(),
        jaw: boss.gunner.aim.is_some().into(),
        alive,
    }
}
