//! Finds what is hidden behind the buildings, rocks and hills that stand on the ground.
//!
//! The view is cut into upright columns, as a level camera would see them. Each column keeps the steepest line of sight
//! that is blocked: what is under that line in all its columns is hidden.

use super::piece::Bounds;
use crate::math::{lerp, Camera};
use glam::{vec2, Vec2, Vec3, Vec3Swizzles};

const COLUMNS: usize = 160;
/// The tangent of the angle from straight ahead to the outermost columns.
const HALF_WIDTH: f32 = 2.5;
/// Metres ahead. Each has a horizon of all that is nearer, as a thing can be hidden only by what is in front of it.
const DEPTHS: [f32; 14] = [7.0, 12.0, 18.0, 25.0, 33.0, 43.0, 55.0, 70.0, 88.0, 110.0, 135.0, 170.0, 215.0, 280.0];
/// Metres ahead within which nothing hides or is hidden.
const NEAREST: f32 = 1.0;

/// An upright prism that reaches down to the ground, and lies wholly within something solid.
pub struct Occluder {
    /// Convex, as seen from above.
    outline: Vec<Vec2>,
    top: f32,
    centre: Vec2,
    radius: f32,
}

impl Occluder {
    /// From the corners of its top.
    pub fn under(roof: &[Vec3]) -> Self {
        let outline: Vec<Vec2> = roof.iter().map(|corner| corner.xz()).collect();
        let centre = outline.iter().sum::<Vec2>() / outline.len() as f32;
        let radius = outline.iter().map(|corner| corner.distance(centre)).fold(0.0, f32::max);
        Self { outline, top: roof[0].y, centre, radius }
    }
}

pub struct Horizon {
    eye: Vec3,
    /// The camera's bearing.
    ahead: Vec2,
    /// For each of the depths and each column, the rise of that line for each metre ahead.
    slopes: [[f32; COLUMNS]; DEPTHS.len()],
}

impl Horizon {
    pub fn new(camera: &Camera, occluders: &[Occluder]) -> Self {
        let ahead = camera.forward().xz().try_normalize().unwrap_or(Vec2::X);
        let mut horizon = Self { eye: camera.eye, ahead, slopes: [[f32::MIN; COLUMNS]; DEPTHS.len()] };
        for occluder in occluders {
            horizon.raise(occluder);
        }
        for depth in 1..DEPTHS.len() {
            let nearer = horizon.slopes[depth - 1];
            for (slope, nearer) in horizon.slopes[depth].iter_mut().zip(nearer) {
                if nearer > *slope {
                    *slope = nearer;
                }
            }
        }
        horizon
    }

    /// The height below which all within `bounds` is hidden.
    pub fn hidden_below(&self, bounds: &Bounds) -> f32 {
        let centre = self.seen(bounds.centre.xz());
        let (near, far) = (centre.y - bounds.radius, centre.y + bounds.radius);
        let Some(depth) = DEPTHS.iter().rposition(|&depth| depth <= near) else { return f32::MIN };
        // The lines of sight that touch its circle.
        let spread = bounds.radius * (centre.x * centre.x + near * far).sqrt();
        let [first, last] = [-spread, spread].map(|spread| column((centre.x * centre.y + spread) / (near * far)));
        if first < 0.0 || last >= COLUMNS as f32 {
            return f32::MIN;
        }
        let mut slope = f32::MAX;
        for &blocked in &self.slopes[depth][first as usize..=last as usize] {
            if blocked < slope {
                slope = blocked;
            }
        }
        self.eye.y + slope * if slope > 0.0 { near } else { far }
    }

    /// Whether all of a triangle is hidden. It is worth asking of a large one whose piece is not.
    pub fn hides(&self, corners: [Vec3; 3]) -> bool {
        let seen = corners.map(|corner| self.seen(corner.xz()).extend(corner.y - self.eye.y));
        let near = seen[0].y.min(seen[1].y).min(seen[2].y);
        let Some(depth) = DEPTHS.iter().rposition(|&depth| depth <= near) else { return false };
        let [one, two, three] = seen.map(|corner| vec2(column(corner.x / corner.y), corner.z / corner.y));
        let (low, high) = (one.min(two).min(three), one.max(two).max(three));
        low.x >= 0.0
            && high.x < COLUMNS as f32
            && self.slopes[depth][low.x as usize..=high.x as usize].iter().all(|&blocked| blocked > high.y)
    }

    /// Metres to the right of the eye, and ahead of it.
    fn seen(&self, at: Vec2) -> Vec2 {
        let offset = at - self.eye.xz();
        vec2(offset.dot(self.ahead.perp()), offset.dot(self.ahead))
    }

    /// Raises the columns that the occluder fills from side to side.
    fn raise(&mut self, occluder: &Occluder) {
        let Some([left, right]) = self.widest_chord(occluder) else { return };
        let [from, to] = [left, right].map(|end| column(end.x / end.y));
        let rise = occluder.top - self.eye.y;
        // It is the reciprocal of the depth that changes evenly across the view.
        let nearness = |edge: usize| lerp(1.0 / left.y, 1.0 / right.y, (edge as f32 - from) / (to - from));
        for index in from.ceil() as usize..(to as usize).min(COLUMNS) {
            let (one, other) = (nearness(index), nearness(index + 1));
            let (least, most) = if one < other { (one, other) } else { (other, one) };
            let slope = rise * if rise > 0.0 { least } else { most };
            if let Some(depth) = DEPTHS.iter().position(|&depth| depth * least >= 1.0) {
                if slope > self.slopes[depth][index] {
                    self.slopes[depth][index] = slope;
                }
            }
        }
    }

    /// The line from the occluder's leftmost corner to its rightmost, as far as it is ahead. There is none from within
    /// its outline.
    fn widest_chord(&self, occluder: &Occluder) -> Option<[Vec2; 2]> {
        let centre = self.seen(occluder.centre);
        let far = centre.y + occluder.radius;
        let is_in_view = centre.x.abs() - occluder.radius < HALF_WIDTH * far;
        if !is_in_view || far < NEAREST || centre.y - occluder.radius > DEPTHS[DEPTHS.len() - 1] {
            return None;
        }
        let corners = || occluder.outline.iter().map(|&corner| self.seen(corner));
        let left = corners().reduce(|left, corner| if left.perp_dot(corner) > 0.0 { corner } else { left })?;
        let right = corners().reduce(|right, corner| if right.perp_dot(corner) < 0.0 { corner } else { right })?;
        let is_outside = corners().all(|corner| left.perp_dot(corner) <= 0.0);
        let clipped = |end: Vec2, other: Vec2| {
            if end.y < NEAREST {
                end.lerp(other, (NEAREST - end.y) / (other.y - end.y))
            } else {
                end
            }
        };
        (is_outside && left.y.max(right.y) > NEAREST).then(|| [clipped(left, right), clipped(right, left)])
    }
}

/// How many columns from the left a line of sight is, which goes so far to the right for each metre ahead.
fn column(tangent: f32) -> f32 {
    (tangent / HALF_WIDTH + 1.0) * (COLUMNS / 2) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;
    use crate::track::{Obstacle, Shape};
    use glam::vec3;

    fn block(rng: &mut Rng) -> Obstacle {
        let size = vec3(rng.range(5.0, 70.0), rng.range(5.0, 50.0), rng.range(5.0, 30.0));
        let centre = vec3(rng.spread(120.0), size.y / 2.0, rng.spread(120.0));
        Obstacle { turn: Vec2::from_angle(rng.spread(3.0)), ..Obstacle::new(Shape::Box, centre, size, None) }
    }

    fn occluder(block: &Obstacle) -> Occluder {
        let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];
        Occluder::under(&corners.map(|(x, z)| block.centre + block.turned(vec3(x, 0.5, z) * block.size)))
    }

    /// Marches along the line, each step as long as the room that it has.
    fn is_blocked(from: Vec3, to: Vec3, blocks: &[Obstacle]) -> bool {
        let mut gone = 0.0;
        while gone < from.distance(to) {
            let at = from + (to - from).normalize() * gone;
            let room = blocks.iter().map(|block| block.surface(at).0).fold(f32::MAX, f32::min);
            if room < 0.01 {
                return true;
            }
            gone += room;
        }
        false
    }

    #[test]
    fn much_is_hidden_in_a_town_and_no_part_of_it_can_be_seen() {
        let (mut rng, mut hidden) = (Rng::new(1), 0);
        for _ in 0..100 {
            let blocks: Vec<Obstacle> = (0..14).map(|_| block(&mut rng)).collect();
            let (eye, bearing) = (Vec3::Y * rng.range(1.0, 60.0), Vec2::from_angle(rng.spread(3.0)));
            if blocks.iter().any(|block| block.contains(eye)) {
                continue;
            }
            let forward = vec3(bearing.x, rng.spread(1.0), bearing.y).normalize();
            let camera = Camera::looking(eye, forward, 0.8, vec2(2.0, 1.0), [0.2, 1_000.0]);
            let horizon = Horizon::new(&camera, &blocks.iter().map(occluder).collect::<Vec<_>>());
            for _ in 0..100 {
                let (radius, half_height) = (rng.range(1.0, 12.0), rng.range(1.0, 20.0));
                let centre = vec3(rng.spread(250.0), half_height, rng.spread(250.0));
                let corners =
                    [(); 3].map(|()| centre + vec3(rng.spread(radius), rng.spread(half_height), rng.spread(radius)));
                if horizon.hides(corners) {
                    let inside = corners[0].lerp(corners[1], rng.range(0.0, 1.0)).lerp(corners[2], rng.range(0.0, 1.0));
                    assert!(
                        corners.into_iter().chain([inside]).all(|point| is_blocked(eye, point, &blocks)),
                        "{corners:?}"
                    );
                }
                let top = horizon.hidden_below(&Bounds { centre, radius, half_height });
                if top > 0.0 {
                    hidden += 1;
                    for _ in 0..12 {
                        let out = Vec2::from_angle(rng.spread(3.2)) * radius;
                        let point = centre.with_y(0.0) + vec3(out.x, top * rng.range(0.0, 2.0).min(1.0), out.y);
                        assert!(is_blocked(eye, point, &blocks), "{point} can be seen from {eye}");
                    }
                }
            }
        }
        assert!(hidden > 400, "{hidden}");
    }
}
