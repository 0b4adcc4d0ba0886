//! The boxes and cylinders that stand, swing or move on a track.

use super::{Look, Paint};
use crate::math::{cos, direction_or, flat, ramp, sin};
use glam::{vec3, Mat3, Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Box,
    /// Upright, as wide as its size in x.
    Cylinder,
}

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

/// A motion that is made once, at an even speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Travel {
    /// Metres.
    pub by: Vec3,
    /// Seconds from "go" to its start, and from there to its end.
    pub at: f32,
    pub seconds: f32,
}

impl Travel {
    /// The share of it that is done, `time` seconds after "go".
    pub fn share(&self, time: f64) -> f32 {
        ramp(time as f32, self.at, self.at + self.seconds)
    }

    fn velocity(&self, time: f64) -> Vec3 {
        match self.share(time) {
            0.0 | 1.0 => Vec3::ZERO,
            _ => self.by / self.seconds,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    pub shape: Shape,
    /// Metres. One that swings is here in the middle of its swing, and one that travels starts here.
    pub centre: Vec3,
    /// Its full extent in metres, before it is turned.
    pub size: Vec3,
    /// The cosine and sine of its yaw, which is anticlockwise as seen from above.
    pub turn: Vec2,
    pub swing: Option<Swing>,
    pub travel: Option<Travel>,
    /// `None` leaves the look to the track's theme.
    pub look: Option<Look>,
    pub paint: Option<Paint>,
    /// Whether its paint glows.
    pub is_lit: bool,
}

impl Obstacle {
    /// A plain obstacle: see [`Self::is_plain`].
    pub fn new(shape: Shape, centre: Vec3, size: Vec3, look: Option<Look>) -> Self {
        Self { shape, centre, size, look, turn: Vec2::X, swing: None, travel: None, paint: None, is_lit: false }
    }

    /// Whether it is unturned, still and unpainted, as every obstacle of track format 1 is.
    pub fn is_plain(&self) -> bool {
        self.turn == Vec2::X && self.is_still() && self.paint.is_none() && !self.is_lit
    }

    pub fn is_still(&self) -> bool {
        self.swing.is_none() && self.travel.is_none()
    }

    /// The most metres that it is ever from its `centre`.
    pub fn range(&self) -> f32 {
        self.swing_by().length() + self.travel_by().length()
    }

    /// Itself as it is once it has travelled.
    pub fn settled(&self) -> Self {
        Self { centre: self.centre + self.travel_by(), travel: None, ..*self }
    }

    /// Half its extent along each of its own axes.
    pub fn half_size(&self) -> Vec3 {
        match self.shape {
            Shape::Box => self.size / 2.0,
            Shape::Cylinder => self.size.xyx() / 2.0,
        }
    }

    /// Half the extent of the box on the world's axes that holds it.
    pub fn half_bounds(&self) -> Vec3 {
        let half = self.half_size();
        self.turned(half.with_z(0.0)).abs() + self.turned(Vec3::Z * half.z).abs()
    }

    /// Whether `point` is in it or on it, in the middle of its swing. Far points are ruled out quickly.
    pub fn contains(&self, point: Vec3) -> bool {
        (point.x - self.centre.x).abs() <= self.size.x + self.size.z && self.surface(point).0 <= 0.0
    }

    /// Metres from its surface to `point`, negative inside, and the unit vector that leads out. One that swings is
    /// taken in the middle of its swing.
    pub fn surface(&self, point: Vec3) -> (f32, Vec3) {
        if self.turn == Vec2::X {
            return self.unturned_surface(point);
        }
        let (distance, normal) = self.unturned_surface(self.centre + self.unturned(point - self.centre));
        (distance, self.turned(normal))
    }

    /// [`Self::surface`], where the obstacle is `time` seconds after "go".
    pub fn surface_at(&self, point: Vec3, time: f64) -> (f32, Vec3) {
        self.surface(point - self.offset(time))
    }

    /// Roughly the metres from `point` to all that it ever covers.
    pub fn sweep_distance(&self, point: Vec3) -> f32 {
        let along = |by: Vec3, point: Vec3| (point - self.centre).dot(by) / by.length_squared().max(1e-6);
        let (swing, travel) = (self.swing_by(), self.travel_by());
        let point = point - travel * along(travel, point).clamp(0.0, 1.0);
        self.surface(point - swing * along(swing, point).clamp(-1.0, 1.0)).0
    }

    /// A still box round all that it ever covers: on its own axes or along its motion, whichever is the smaller.
    pub fn sweep(&self) -> Self {
        let (swing, half_travel) = (self.swing_by(), self.travel_by() / 2.0);
        let by = if self.swing.is_some() { swing } else { half_travel };
        let turned_to = |turn: Vec2| {
            let frame =
                Self { shape: Shape::Box, centre: self.centre + half_travel, turn, swing: None, travel: None, ..*self };
            let within = match self.shape {
                Shape::Box => Self { turn: self.turn.rotate(turn * Vec2::new(1.0, -1.0)), ..*self }.half_bounds(),
                Shape::Cylinder => self.half_size(),
            };
            Self { size: 2.0 * (within + frame.unturned(swing).abs() + frame.unturned(half_travel).abs()), ..frame }
        };
        let [own, along] = [self.turn, Vec2::new(by.x, -by.z).normalize_or(self.turn)].map(turned_to);
        if along.size.element_product() < own.size.element_product() {
            along
        } else {
            own
        }
    }

    /// Metres from its `centre`, `time` seconds after "go".
    pub fn offset(&self, time: f64) -> Vec3 {
        let swung = self.swing.map_or(Vec3::ZERO, |swing| swing.offset(time));
        self.travel.map_or(swung, |travel| swung + travel.by * travel.share(time))
    }

    pub fn velocity(&self, time: f64) -> Vec3 {
        let swinging = self.swing.map_or(Vec3::ZERO, |swing| swing.velocity(time));
        self.travel.map_or(swinging, |travel| swinging + travel.velocity(time))
    }

    /// Takes a vector from its own axes to the world's.
    pub fn turned(&self, vector: Vec3) -> Vec3 {
        yawed(vector, self.turn)
    }

    /// The part of it that stays put through `share` of its swing, if there is one. A part that falls short of that
    /// by less than `allowance` metres is left as a sliver.
    pub fn core(&self, share: f32, allowance: f32) -> Option<Self> {
        let by = self.unturned(self.swing.filter(|_| self.travel.is_none())?.by).abs() * share;
        let shrink = match self.shape {
            Shape::Box => by,
            Shape::Cylinder => vec3(by.with_y(0.0).length(), by.y, by.with_y(0.0).length()),
        };
        let half = self.half_size() - shrink;
        let size = 2.0 * half.max(Vec3::splat(0.001));
        (half.min_element() > -allowance).then_some(Self { size, swing: None, ..*self })
    }

    fn swing_by(&self) -> Vec3 {
        self.swing.map_or(Vec3::ZERO, |swing| swing.by)
    }

    fn travel_by(&self) -> Vec3 {
        self.travel.map_or(Vec3::ZERO, |travel| travel.by)
    }

    fn unturned(&self, vector: Vec3) -> Vec3 {
        yawed(vector, self.turn * Vec2::new(1.0, -1.0))
    }

    fn unturned_surface(&self, point: Vec3) -> (f32, Vec3) {
        let (offset, half) = (point - self.centre, self.half_size());
        // How far beyond each pair of faces it is, and the way out through those.
        let (beyond, ways) = match self.shape {
            Shape::Box => (offset.abs() - half, Mat3::from_diagonal(offset.signum())),
            Shape::Cylinder => (
                vec3(flat(offset).length() - half.x, offset.y.abs() - half.y, f32::MIN),
                Mat3::from_cols(direction_or(flat(offset), Vec3::X), Vec3::Y * offset.y.signum(), Vec3::ZERO),
            ),
        };
        let (outside, least_deep) = (beyond.max(Vec3::ZERO), beyond.max_element());
        match outside.length() {
            distance if distance > 1e-6 => (distance, ways * outside / distance),
            _ => (least_deep, ways.col(beyond.to_array().iter().position(|&depth| depth == least_deep).unwrap_or(1))),
        }
    }
}

fn yawed(vector: Vec3, turn: Vec2) -> Vec3 {
    vec3(turn.x * vector.x + turn.y * vector.z, vector.y, turn.x * vector.z - turn.y * vector.x)
}
