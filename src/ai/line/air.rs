//! The winds as the optimiser sees them: with soft edges, which have a slope to follow.

use crate::track::Wind;
use glam::{DMat3, DVec3};

/// Metres over which a wind sets in.
const EDGE: f64 = 6.0;

pub struct Air<'a> {
    pub winds: &'a [Wind],
    /// The share of their strength at which they blow.
    pub strength: f64,
}

impl Air<'_> {
    /// The wind at `point`, and how it changes as that moves.
    pub fn at(&self, point: DVec3) -> (DVec3, DMat3) {
        let (mut sum, mut shear) = (DVec3::ZERO, DMat3::ZERO);
        for wind in self.winds {
            let inside = (wind.depths(point.as_vec3()).as_dvec3() / EDGE + 0.5).min(DVec3::ONE);
            if inside.min_element() > 0.0 {
                let (share, velocity) =
                    (inside * inside * (3.0 - 2.0 * inside), wind.velocity.as_dvec3() * self.strength);
                let blowing = velocity * share.element_product();
                let growth = 6.0 * inside * (1.0 - inside) / EDGE / share * (wind.centre.as_dvec3() - point).signum();
                sum += blowing;
                shear += DMat3::from_cols(blowing * growth.x, blowing * growth.y, blowing * growth.z);
            }
        }
        (sum, shear)
    }
}
