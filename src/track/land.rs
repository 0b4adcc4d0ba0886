//! The ground of a track: level at y = 0, with hills on it.

use crate::math::{cos, sin};
use glam::{IVec2, Vec2};
use std::f32::consts::PI;

/// A round swell of the ground. Where hills overlap, their heights add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hill {
    /// Its x and z.
    pub centre: Vec2,
    pub radius: f32,
    pub height: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Land {
    pub hills: Vec<Hill>,
}

impl Land {
    pub fn height(&self, at: Vec2) -> f32 {
        self.hills_at(at).fold(0.0, |height, (hill, angle)| height + hill.height_at(angle))
    }

    /// The height at `at`, and the metres that it rises for each metre along x and along z.
    pub fn relief(&self, at: Vec2) -> (f32, Vec2) {
        let (mut height, mut slope) = (0.0, Vec2::ZERO);
        for (hill, angle) in self.hills_at(at) {
            height += hill.height_at(angle);
            slope += (hill.centre - at).normalize_or_zero() * hill.steepness() * sin(angle);
        }
        (height, slope)
    }

    /// The heights at so many `corners` along x and z of a grid, in rows along z. They are for the picture: many times as
    /// quick as [`Land::height`], and true to a ten-thousandth of each hill's height.
    pub fn heights_on_grid(&self, origin: Vec2, cell: f32, corners: IVec2) -> Vec<f32> {
        let mut heights = vec![0.0; corners.element_product() as usize];
        for hill in &self.hills {
            let (first, step) = ((origin - hill.centre) / hill.radius, cell / hill.radius);
            for (x, row) in heights.chunks_mut(corners.y as usize).enumerate() {
                let across = first.x + x as f32 * step;
                let half_chord = (1.0 - across * across).max(0.0).sqrt();
                let [from, end] =
                    [-half_chord, half_chord].map(|z| (((z - first.y) / step).ceil() as usize).min(row.len()));
                let mut along = first.y + from as f32 * step;
                for height in &mut row[from..end] {
                    // A hill's shape is the square of a cosine, which is a short series in the square of the distance.
                    let square = across * across + along * along;
                    let cosine = (1.0 - square) * (1.0 + square * (-0.233_7 + square * (0.019_97 - square * 0.000_88)));
                    *height += hill.height * cosine * cosine;
                    along += step;
                }
            }
        }
        heights
    }

    /// The hills that reach `at`, each with an angle that goes from 0 at its top to π at its foot.
    fn hills_at(&self, at: Vec2) -> impl Iterator<Item = (&Hill, f32)> {
        let near = self.hills.iter().filter(move |hill| at.distance_squared(hill.centre) < hill.radius * hill.radius);
        near.map(move |hill| (hill, PI * at.distance(hill.centre) / hill.radius))
    }

    /// The most hills that reach the top of any one.
    pub fn most_stacked(&self) -> usize {
        self.hills.iter().map(|hill| self.hills_at(hill.centre).count()).max().unwrap_or(0)
    }

    /// The slope of its steepest hill.
    pub fn steepness(&self) -> f32 {
        self.hills.iter().map(Hill::steepness).fold(0.0, f32::max)
    }
}

impl Hill {
    fn height_at(&self, angle: f32) -> f32 {
        self.height * (1.0 + cos(angle)) / 2.0
    }

    /// Its slope half way up.
    fn steepness(&self) -> f32 {
        self.height * PI / (2.0 * self.radius)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;
    use glam::{ivec2, vec2};

    #[test]
    fn a_grid_of_heights_is_true_to_the_hills() {
        let mut rng = Rng::new(1);
        let hill = |_| Hill {
            centre: vec2(rng.spread(300.0), rng.spread(300.0)),
            radius: rng.range(10.0, 250.0),
            height: 20.0,
        };
        let (land, origin) = (Land { hills: (0..12).map(hill).collect() }, vec2(-200.0, -150.0));
        for (index, height) in land.heights_on_grid(origin, 7.0, ivec2(50, 40)).into_iter().enumerate() {
            let at = origin + vec2((index / 40) as f32, (index % 40) as f32) * 7.0;
            assert!((height - land.height(at)).abs() < 0.005, "{height} at {at}");
        }
    }
}
