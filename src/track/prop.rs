//! An obstacle with all that a track's file can say of it: how it is turned, how it swings, and how it is painted.

use super::{Obstacle, Shape};
use crate::math::{cos, sin};
use glam::{vec3, Vec2, Vec3};
use std::f32::consts::TAU;

/// A motion to and fro along a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    /// Metres from the middle of the swing to one end.
    pub by: Vec3,
    /// Seconds.
    pub period: f32,
    /// The share of a period that it has done at "go".
    pub phase: f32,
}

impl Swing {
    /// Metres from the middle of the swing, `time` seconds after "go".
    pub fn offset(&self, time: f64) -> Vec3 {
        self.by * sin(self.angle(time))
    }

    pub fn velocity(&self, time: f64) -> Vec3 {
        self.by * (cos(self.angle(time)) * TAU / self.period)
    }

    fn angle(&self, time: f64) -> f32 {
        TAU * (time / f64::from(self.period) + f64::from(self.phase)).fract() as f32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    White,
    Dark,
    Red,
    Gold,
    Green,
    Cyan,
    Blue,
    Violet,
    Pink,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    /// As it would be unturned, in the middle of its swing.
    pub obstacle: Obstacle,
    /// The cosine and sine of its yaw, which is anticlockwise as seen from above.
    pub turn: Vec2,
    pub swing: Option<Swing>,
    /// A plain colour in place of its look, and whether that glows.
    pub paint: Option<Paint>,
    pub is_lit: bool,
}

impl Prop {
    /// Whether the obstacle alone says all that there is to it.
    pub fn is_plain(&self) -> bool {
        *self == self.obstacle.into()
    }

    /// As [`Obstacle::surface`], in the middle of its swing.
    pub fn surface(&self, point: Vec3) -> (f32, Vec3) {
        if self.turn == Vec2::X {
            return self.obstacle.surface(point);
        }
        let centre = self.obstacle.centre;
        let (distance, normal) =
            self.obstacle.surface(centre + yawed(point - centre, self.turn * Vec2::new(1.0, -1.0)));
        (distance, self.turned(normal))
    }

    /// The same, `time` seconds after "go".
    pub fn surface_at(&self, point: Vec3, time: f64) -> (f32, Vec3) {
        self.surface(point - self.offset(time))
    }

    /// Roughly the metres from `point` to all that it ever covers.
    pub fn sweep_distance(&self, point: Vec3) -> f32 {
        let by = self.swing.map_or(Vec3::ZERO, |swing| swing.by);
        let along = (point - self.obstacle.centre).dot(by) / by.length_squared().max(1e-6);
        self.surface(point - by * along.clamp(-1.0, 1.0)).0
    }

    pub fn offset(&self, time: f64) -> Vec3 {
        self.swing.map_or(Vec3::ZERO, |swing| swing.offset(time))
    }

    /// A vector of its own frame in the world's.
    pub fn turned(&self, vector: Vec3) -> Vec3 {
        yawed(vector, self.turn)
    }

    /// Half the extent of the box on the axes that holds it.
    pub fn half_size(&self) -> Vec3 {
        let half = self.obstacle.half_size();
        self.turned(half.with_z(0.0)).abs() + self.turned(Vec3::Z * half.z).abs()
    }

    /// The part of it that stays put through `share` of its swing, if there is one. A part that falls short of that
    /// by less than `allowance` metres is left as a sliver.
    pub fn core(&self, share: f32, allowance: f32) -> Option<Self> {
        let by = yawed(self.swing?.by, self.turn * Vec2::new(1.0, -1.0)).abs() * share;
        let shrink = match self.obstacle.shape {
            Shape::Box => by,
            Shape::Cylinder => vec3(by.with_y(0.0).length(), by.y, by.with_y(0.0).length()),
        };
        let half = self.obstacle.half_size() - shrink;
        let obstacle = Obstacle { size: 2.0 * half.max(Vec3::splat(0.001)), ..self.obstacle };
        (half.min_element() > -allowance).then_some(Self { obstacle, swing: None, ..*self })
    }
}

impl From<Obstacle> for Prop {
    fn from(obstacle: Obstacle) -> Self {
        Self { obstacle, turn: Vec2::X, swing: None, paint: None, is_lit: false }
    }
}

fn yawed(vector: Vec3, turn: Vec2) -> Vec3 {
    vec3(turn.x * vector.x + turn.y * vector.z, vector.y, turn.x * vector.z - turn.y * vector.x)
}
