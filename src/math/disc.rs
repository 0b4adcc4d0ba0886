//! One-way discs, tested against the whole segment travelled so that no speed skips one.

use glam::Vec3;

/// A flat disc that can be entered only from behind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// Its middle, in metres.
    pub centre: Vec3,
    /// The unit vector along which it is crossed.
    pub forward: Vec3,
    /// In metres.
    pub radius: f32,
}

impl Disc {
    /// How far `point` is behind the disc's plane: negative once past it.
    pub fn depth(&self, point: Vec3) -> f32 {
        (self.centre - point).dot(self.forward)
    }

    /// The offset of `point` from the disc's axis.
    pub fn off_axis(&self, point: Vec3) -> Vec3 {
        (point - self.centre).reject_from_normalized(self.forward)
    }

    /// The fraction of the way from `from` to `to` at which that segment passes forward through the disc.
    pub fn crossing(&self, from: Vec3, to: Vec3) -> Option<f32> {
        self.ray_hit(from, to - from).filter(|_| self.depth(to) <= 0.0).map(|fraction| fraction.min(1.0))
    }

    pub fn is_crossed_either_way(&self, from: Vec3, to: Vec3) -> bool {
        self.crossing(from, to).or_else(|| self.crossing(to, from)).is_some()
    }

    /// How many lengths of `direction` a ray from `origin` travels before it passes forward through the disc.
    pub fn ray_hit(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        let (depth, closing) = (self.depth(origin), direction.dot(self.forward));
        if depth <= 0.0 || closing <= 0.0 {
            return None;
        }
        let reach = depth / closing;
        ((origin - self.centre + direction * reach).length() <= self.radius).then_some(reach)
    }

    /// This disc with its radius multiplied by `share`.
    pub fn scaled(&self, share: f32) -> Self {
        Self { radius: self.radius * share, ..*self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    const DISC: Disc = Disc { centre: vec3(10.0, 5.0, 0.0), forward: Vec3::X, radius: 2.0 };

    #[test]
    fn a_crossing_is_placed_inside_the_segment() {
        assert_eq!(DISC.crossing(vec3(9.0, 5.0, 1.0), vec3(13.0, 5.0, 1.0)), Some(0.25));
    }

    #[test]
    fn short_wide_and_backward_segments_do_not_cross() {
        assert_eq!(DISC.crossing(vec3(8.0, 5.0, 0.0), vec3(9.0, 5.0, 0.0)), None);
        assert_eq!(DISC.crossing(vec3(9.0, 5.0, 2.1), vec3(11.0, 5.0, 2.1)), None);
        assert_eq!(DISC.crossing(vec3(11.0, 5.0, 0.0), vec3(9.0, 5.0, 0.0)), None);
    }
}
